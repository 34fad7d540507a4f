//! Groups: who is in each, whom it invites, and where it wants them. A member says which group it is in, and the
//! group's list follows from that, so losing any member or the group itself leaves nothing dangling.

use glam::Vec3;

use crate::base::Handle;
use crate::mind::{CreatureMind, InboxItem};
use crate::piece::Group;
use crate::space::{BodyKind, Sighting, Subject};
use crate::steer::Formation;
use crate::world::core::Core;
use crate::world::system::System;

/// Ticks between rounds of invitations, which is also how long a place is held for an answer.
const ROUND: u64 = 10;

/// Ticks before a creature that has not joined is invited again.
const REINVITE_TICKS: u64 = 150;

/// Members aim at where their place will be in so many seconds, or they would always trail it.
const LEAD_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Groups {
    /// Scratch for one search of neighbours.
    nearby: Vec<Sighting>,
}

impl System for Groups {}

impl Groups {
    pub fn update(&mut self, core: &mut Core) {
        let piece = core.piece.clone();
        for (species_id, plan) in piece
            .species
            .iter()
            .enumerate()
            .filter_map(|(species_id, species)| Some((species_id, species.group.as_ref()?)))
        {
            for row in 0..core.space.by_species[species_id].len() {
                let group = core.space.by_species[species_id].handle[row];
                let social = core.minds[species_id].mind[row].social();
                let (mut members, mut invited) =
                    (std::mem::take(&mut social.members), std::mem::take(&mut social.invited));
                update_members(core, group, plan, &mut members, &mut invited);
                let state = piece.species[species_id].state(core.minds[species_id].layers.row(row)[0].state);
                arrange(core, (species_id, row), plan, &members, state.steer.is_empty());
                if state.invites && (core.tick + row as u64).is_multiple_of(ROUND) {
                    self.invite(core, (species_id, row), plan, members.len(), &mut invited);
                }
                let social = core.minds[species_id].mind[row].social();
                (social.members, social.invited) = (members, invited);
            }
        }
    }

    fn invite(
        &mut self,
        core: &mut Core,
        (species_id, row): (usize, usize),
        plan: &Group,
        members: usize,
        invited: &mut Vec<(Handle, u64)>,
    ) {
        let mut vacancies = (core.piece.numbers[..][plan.size] as usize).saturating_sub(members);
        let mut near = std::mem::take(&mut self.nearby);
        near.clear();
        let context = core.context(species_id);
        for &species in plan.invites.iter().filter(|_| vacancies > 0) {
            context
                .perceiver(row)
                .each(BodyKind::Species(species), context.numbers[plan.within], true, |other| near.push(other));
        }
        near.sort_unstable_by(|a, b| a.offset.length_squared().total_cmp(&b.offset.length_squared()));
        let (kind, group) = (context.kind, Subject::Someone(context.bodies.handle[row]));
        for other in &near {
            let Subject::Someone(who) = other.subject else { continue };
            let is_free = vacancies > 0 && group_of(core, who).is_none() && invited.iter().all(|asked| asked.0 != who);
            if is_free && core.with_creature(who, |me| me.receive(InboxItem::Invitation(kind), group)) == Some(true) {
                invited.push((who, core.tick));
                vacancies -= 1;
            }
        }
        self.nearby = near;
    }
}

pub fn group_of(core: &Core, who: Handle) -> Option<Handle> {
    core.social(who)?.membership.as_ref().map(|membership| membership.group)
}

/// A group's members, including those that have accepted since its list was last updated.
pub fn members_of(core: &Core, group: Handle) -> impl Iterator<Item = Handle> {
    let listed = core
        .social(group)
        .into_iter()
        .flat_map(|social| social.members.iter().copied().chain(social.invited.iter().map(|invited| invited.0)));
    listed.filter(move |&member| group_of(core, member) == Some(group))
}

pub fn dismiss(core: &mut Core, member: Handle, group: Handle) {
    core.with_creature(member, |me| {
        if me.mind.social().membership.take_if(|membership| membership.group == group).is_some() {
            me.receive(InboxItem::Dismissal, Subject::Someone(group));
        }
    });
}

pub fn disband(core: &mut Core, group: Handle) {
    let members: Vec<Handle> = members_of(core, group).collect();
    members.into_iter().for_each(|member| dismiss(core, member, group));
}

/// After a resume, dismisses members whose group's species is gone, or is no longer a group.
pub fn dismiss_the_groupless(core: &mut Core) {
    let is_group = |who| core.row_of(who).is_some_and(|(species_id, _)| core.piece.species[species_id].group.is_some());
    let all = core.space.by_species.iter().flat_map(|bodies| &bodies.handle);
    let members = all.filter_map(|&who| Some((who, group_of(core, who).filter(|&group| !is_group(group))?)));
    Vec::from_iter(members).into_iter().for_each(|(member, group)| dismiss(core, member, group));
}

fn update_members(
    core: &mut Core,
    group: Handle,
    plan: &Group,
    members: &mut Vec<Handle>,
    invited: &mut Vec<(Handle, u64)>,
) {
    invited.retain(|&(who, when)| {
        let accepted = group_of(core, who) == Some(group);
        members.extend((accepted && !members.contains(&who)).then_some(who));
        !accepted && core.tick - when < REINVITE_TICKS
    });
    members.retain(|&member| core.with_creature(member, |me| stays_in(me, group)).unwrap_or_default());
    while members.len() > core.piece.numbers[..][plan.size] as usize {
        members.pop().into_iter().for_each(|extra| dismiss(core, extra, group));
    }
}

/// A group that does not steer itself goes wherever its leader does. One that does draws the leader after it.
fn arrange(core: &mut Core, (species_id, row): (usize, usize), plan: &Group, members: &[Handle], is_led: bool) {
    let Some(leader) = members.first().and_then(|&leader| core.view(leader)).map(|leader| leader.body) else {
        return;
    };
    let bodies = &mut core.space.by_species[species_id];
    if is_led {
        (bodies.position[row], bodies.velocity[row]) = (leader.position, Vec3::ZERO);
        (bodies.body[row].forward, bodies.body[row].clearance) = (leader.forward, 0.0);
    }
    let own = bodies.position[row] + bodies.velocity[row] * LEAD_SECONDS;
    for (rank, &member) in members.iter().enumerate() {
        let place = match rank {
            0 => (!is_led).then_some(own),
            _ => place_of(core, plan, rank, members),
        };
        core.with_creature(member, |me| {
            me.mind.social().membership.iter_mut().for_each(|membership| membership.place = place)
        });
    }
}

/// A member's place. In a file each trails the one ahead as if on a string, so the file snakes. Other
/// shapes turn with the leader.
fn place_of(core: &Core, plan: &Group, rank: usize, members: &[Handle]) -> Option<Vec3> {
    let outside = |rank: usize| core.view(members[rank]).map(|member| member.body);
    let guide = outside(if plan.formation == Formation::File { rank - 1 } else { 0 })?;
    let spacings = match plan.formation {
        Formation::File => (core.piece.room.bounds.offset(guide.position, outside(rank)?.position).normalize_or_zero()
            - guide.forward)
            .normalize_or(-guide.forward),
        shape => shape.spacings(rank as u32, members.len() as u32 - 1, guide.forward),
    };
    Some(guide.position + guide.velocity * LEAD_SECONDS + spacings * core.piece.numbers[..][plan.spacing])
}

/// Leaving the state that its invitation led to is leaving the group.
fn stays_in(me: &mut CreatureMind, group: Handle) -> bool {
    let (species, layers, membership) = (me.context.species, &*me.layers, &mut me.mind.social().membership);
    let has_left = |name: &str| {
        species
            .find_state(name)
            .is_none_or(|state| !CreatureMind::is_in(species, layers, species.state(state).parent.unwrap_or(state)))
    };
    membership.take_if(|membership| membership.group == group && membership.state.as_deref().is_some_and(has_left));
    membership.as_ref().is_some_and(|membership| membership.group == group)
}
