//! Groups: who is in each, whom it invites, and where it wants them. A member says which group it is in, and the
//! group's list follows from that, so losing any member or the group itself leaves nothing dangling.

use glam::Vec3;

use crate::base::Handle;
use crate::mind::{Creature, News, Ties};
use crate::space::{Address, Kind, Subject};
use crate::species::Group;
use crate::steer::Formation;
use crate::world::{World, context};

/// Ticks between rounds of invitations, which is also how long a place is held for an answer.
const ROUND: u64 = 10;

/// Ticks before one who has not joined is asked again.
const TACT: u64 = 150;

/// Members aim at where their place will be in so many seconds, or they would always trail it.
const FORESIGHT: f32 = 0.5;

impl World {
    pub(crate) fn ties(&self, who: Handle) -> Option<&Ties> {
        let Address { kind: Kind::Species(herd), row } = self.scene.registry.get(who)? else { return None };
        self.herds[usize::from(herd)].minds.mind[row as usize].ties.as_deref()
    }

    pub(crate) fn with_creature<R>(&mut self, who: Handle, work: impl FnOnce(&mut Creature) -> R) -> Option<R> {
        let Address { kind: Kind::Species(herd), row } = self.scene.registry.get(who)? else { return None };
        let context = context(&self.piece, &self.scene, herd.into(), self.tick);
        Some(work(&mut self.herds[usize::from(herd)].minds.creature(row as usize, &context)))
    }

    pub(crate) fn group_of(&self, who: Handle) -> Option<Handle> {
        self.ties(who)?.membership.as_ref().map(|membership| membership.group)
    }

    /// With those who have accepted since the last roll call.
    pub(crate) fn members_of(&self, group: Handle) -> impl Iterator<Item = Handle> {
        let listed = self
            .ties(group)
            .into_iter()
            .flat_map(|ties| ties.members.iter().copied().chain(ties.invited.iter().map(|invited| invited.0)));
        listed.filter(move |&member| self.group_of(member) == Some(group))
    }

    pub(crate) fn dismiss(&mut self, member: Handle, group: Handle) {
        self.with_creature(member, |me| {
            if me.mind.ties().membership.take_if(|membership| membership.group == group).is_some() {
                me.receive(News::Dismissal, Subject::Someone(group));
            }
        });
    }

    pub(crate) fn disband(&mut self, group: Handle) {
        let members: Vec<Handle> = self.members_of(group).collect();
        members.into_iter().for_each(|member| self.dismiss(member, group));
    }

    /// After a resume, for members whose group's species is gone, or is no longer a group.
    pub(crate) fn dismiss_the_groupless(&mut self) {
        let is_group = |who| self.row_of(who).is_some_and(|(herd, _)| self.piece.species[herd].group.is_some());
        let all = self.scene.herds.iter().flat_map(|bodies| &bodies.handle);
        let members = all.filter_map(|&who| Some((who, self.group_of(who).filter(|&group| !is_group(group))?)));
        Vec::from_iter(members).into_iter().for_each(|(member, group)| self.dismiss(member, group));
    }

    pub(crate) fn update_groups(&mut self) {
        let piece = self.piece.clone();
        for (herd, plan) in
            piece.species.iter().enumerate().filter_map(|(herd, species)| Some((herd, species.group.as_ref()?)))
        {
            for row in 0..self.scene.herds[herd].len() {
                let group = self.scene.herds[herd].handle[row];
                let ties = self.herds[herd].minds.mind[row].ties();
                let (mut members, mut invited) = (std::mem::take(&mut ties.members), std::mem::take(&mut ties.invited));
                self.update_members(group, plan, &mut members, &mut invited);
                let state = piece.species[herd].state(self.herds[herd].minds.layers.row(row)[0].state);
                self.arrange((herd, row), plan, &members, state.steer.is_empty());
                if state.invites && (self.tick + row as u64).is_multiple_of(ROUND) {
                    self.invite((herd, row), plan, members.len(), &mut invited);
                }
                let ties = self.herds[herd].minds.mind[row].ties();
                (ties.members, ties.invited) = (members, invited);
            }
        }
    }

    fn update_members(
        &mut self,
        group: Handle,
        plan: &Group,
        members: &mut Vec<Handle>,
        invited: &mut Vec<(Handle, u64)>,
    ) {
        invited.retain(|&(who, when)| {
            let accepted = self.group_of(who) == Some(group);
            members.extend((accepted && !members.contains(&who)).then_some(who));
            !accepted && self.tick - when < TACT
        });
        members.retain(|&member| self.with_creature(member, |me| stays_in(me, group)).unwrap_or_default());
        while members.len() > self.piece.numbers[..][plan.size] as usize {
            members.pop().into_iter().for_each(|extra| self.dismiss(extra, group));
        }
    }

    /// A group that does not steer itself goes wherever its leader does. One that does draws the leader after it.
    fn arrange(&mut self, (herd, row): (usize, usize), plan: &Group, members: &[Handle], is_led: bool) {
        let Some(leader) = members.first().and_then(|&leader| self.view(leader)).map(|leader| leader.body) else {
            return;
        };
        let bodies = &mut self.scene.herds[herd];
        if is_led {
            (bodies.position[row], bodies.velocity[row]) = (leader.position, Vec3::ZERO);
            (bodies.body[row].forward, bodies.body[row].clearance) = (leader.forward, 0.0);
        }
        let own = bodies.position[row] + bodies.velocity[row] * FORESIGHT;
        for (rank, &member) in members.iter().enumerate() {
            let place = match rank {
                0 => (!is_led).then_some(own),
                _ => self.place_of(plan, rank, members),
            };
            self.with_creature(member, |me| {
                me.mind.ties().membership.iter_mut().for_each(|membership| membership.place = place)
            });
        }
    }

    /// Each in a file trails the one ahead as if on a string, so the file snakes. Other shapes turn with the leader.
    fn place_of(&self, plan: &Group, rank: usize, members: &[Handle]) -> Option<Vec3> {
        let outside = |rank: usize| self.view(members[rank]).map(|member| member.body);
        let guide = outside(if plan.formation == Formation::File { rank - 1 } else { 0 })?;
        let spacings = match plan.formation {
            Formation::File => {
                (self.piece.room.bounds.offset(guide.position, outside(rank)?.position).normalize_or_zero()
                    - guide.forward)
                    .normalize_or(-guide.forward)
            }
            shape => shape.spacings(rank as u32, members.len() as u32 - 1, guide.forward),
        };
        Some(guide.position + guide.velocity * FORESIGHT + spacings * self.piece.numbers[..][plan.spacing])
    }

    fn invite(&mut self, (herd, row): (usize, usize), plan: &Group, members: usize, invited: &mut Vec<(Handle, u64)>) {
        let mut vacancies = (self.piece.numbers[..][plan.size] as usize).saturating_sub(members);
        let mut near = std::mem::take(&mut self.nearby);
        near.clear();
        let context = context(&self.piece, &self.scene, herd, self.tick);
        for &species in plan.invites.iter().filter(|_| vacancies > 0) {
            context
                .viewer(row)
                .each(Kind::Species(species), context.numbers[plan.within], true, |other| near.push(other));
        }
        near.sort_unstable_by(|a, b| a.offset.length_squared().total_cmp(&b.offset.length_squared()));
        let (kind, group) = (context.kind, Subject::Someone(context.bodies.handle[row]));
        for other in &near {
            let Subject::Someone(who) = other.subject else { continue };
            let is_free = vacancies > 0 && self.group_of(who).is_none() && invited.iter().all(|asked| asked.0 != who);
            if is_free && self.with_creature(who, |me| me.receive(News::Invitation(kind), group)) == Some(true) {
                invited.push((who, self.tick));
                vacancies -= 1;
            }
        }
        self.nearby = near;
    }
}

/// Leaving the state that its invitation led to is leaving the group.
fn stays_in(me: &mut Creature, group: Handle) -> bool {
    let (species, layers, membership) = (me.context.species, &*me.layers, &mut me.mind.ties().membership);
    let has_left = |name: &str| {
        species
            .find_state(name)
            .is_none_or(|state| !Creature::is_in(species, layers, species.state(state).parent.unwrap_or(state)))
    };
    membership.take_if(|membership| membership.group == group && membership.state.as_deref().is_some_and(has_left));
    membership.as_ref().is_some_and(|membership| membership.group == group)
}
