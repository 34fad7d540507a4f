//! Things: where they rest, what is done to them, and what comes of it.

mod furniture;
mod hands;
mod pending;
mod playing;
mod resting;
mod verdict;

use std::collections::VecDeque;

use glam::{Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

pub use self::hands::Handling;
pub use self::verdict::Verdict;
use crate::base::time::DT;
use crate::base::{Digest, Handle};
use crate::cause::{Extent, Object, Thing, Verb};
use crate::mind::Renaming;
use crate::space::{Kind, VISITOR_RADIUS};
use crate::world::World;

const VISITOR_HEIGHT: f32 = 1.8;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grip {
    Part,
    On,
    In,
    Hand,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Rest {
    #[default]
    Unsettled,
    Free,
    Fixed(Vec3),
    /// With where its foot is, in the holder's frame.
    Held(Handle, Grip, Vec3),
}

/// What one thing keeps.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct ThingState {
    rest: Rest,
    /// On its last move, if it is in the air.
    speed: Option<f32>,
    /// It is on its way to the floor, past any table.
    is_toppled: bool,
    /// How many effects in a row have led to its present state, and the tick of the last.
    #[serde(skip)]
    last_effect: (usize, u64),
    /// What a user last took in its hand, which spares a search of all things.
    #[serde(skip)]
    grasped: Option<Handle>,
}

impl ThingState {
    /// One whose holder has not come along is let go.
    pub fn renamed(self, renaming: &Renaming) -> Self {
        let Rest::Held(holder, grip, foot) = self.rest else { return self };
        Self { rest: renaming.get(&holder).map_or(Rest::Free, |&holder| Rest::Held(holder, grip, foot)), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct ThingEvent {
    verb: Verb,
    thing: Handle,
    /// Who did it, or what it met.
    other: Option<Handle>,
    speed: f32,
}

#[derive(Default)]
pub struct Things {
    /// Those of this tick.
    events: Vec<ThingEvent>,
    /// Users, each with what it touches, in order.
    contacts: Vec<(Handle, Handle)>,
    pending: VecDeque<pending::PendingEvent>,
    playing: Vec<playing::PlayingChain>,
    /// Above the declared level.
    pub disruption: f32,
    /// How many events have been settled, and the latest of them.
    settled: u64,
    pub verdicts: VecDeque<Verdict>,
}

impl World {
    pub(crate) fn thing_of(&self, herd: usize) -> Option<&Thing> {
        self.piece.causes.as_ref()?.things[herd].as_ref()
    }

    /// The herd and row of a thing that is here.
    fn thing_row(&self, who: Handle) -> Option<(usize, usize)> {
        self.row_of(who).filter(|&(herd, _)| self.thing_of(herd).is_some())
    }

    fn thing(&self, who: Handle) -> Option<&Thing> {
        self.thing_of(self.thing_row(who)?.0)
    }

    fn state_of(&self, who: Handle) -> ThingState {
        self.thing_row(who).and_then(|(herd, row)| self.herds[herd].lots.get(row).copied()).unwrap_or_default()
    }

    fn change_state(&mut self, who: Handle, change: impl FnOnce(&mut ThingState)) {
        if let Some((herd, row)) = self.thing_row(who) {
            self.herds[herd].lots.resize(self.scene.herds[herd].len(), ThingState::default());
            change(&mut self.herds[herd].lots[row]);
        }
    }

    fn extent_of(&self, herd: usize, position: Vec3, forward: Vec3) -> Extent {
        let (species, numbers) = (&self.piece.species[herd], &self.piece.numbers[..]);
        let (low, block) = (position.z - species.lift(numbers, &self.scene.room), species.half_block(numbers));
        let height = self.thing_of(herd).and_then(|thing| thing.height).map(|height| numbers[height]);
        let along = forward.xy().abs();
        Extent {
            centre: position.xy(),
            half: block.map_or(Vec2::ZERO, |half| along * half.x + along.yx() * half.y),
            radius: if block.is_some() { 0.0 } else { numbers[species.radius] },
            low,
            high: low + height.unwrap_or(2.0 * block.map_or(numbers[species.radius], |half| half.z)),
        }
    }

    fn extent(&self, who: Handle) -> Option<Extent> {
        let address = self.scene.registry.get(who)?;
        let (bodies, row) = (self.scene.bodies(address.kind), address.row as usize);
        let (centre, low) = (bodies.position[row].xy(), self.scene.room.ground(bodies.position[row].xy()));
        Some(match address.kind {
            Kind::Species(herd) => self.extent_of(herd.into(), bodies.position[row], bodies.body[row].forward),
            Kind::Visitor => {
                Extent { centre, half: Vec2::ZERO, radius: VISITOR_RADIUS, low, high: low + VISITOR_HEIGHT }
            }
        })
    }

    fn facts(&self, herd: usize, row: usize) -> &[f32] {
        self.herds[herd].minds.feelings.row(row)
    }

    /// A thing or a visitor, as the search sees it.
    fn object(&self, who: Handle) -> Option<Object> {
        let extent = self.extent(who)?;
        let Some((herd, row)) = self.thing_row(who) else {
            let is_visitor = self.scene.registry.get(who)?.kind == Kind::Visitor;
            return is_visitor.then_some(Object {
                terms: self.piece.causes.as_ref()?.visitor,
                extent,
                ..Object::default()
            });
        };
        let (thing, facts) = (self.thing_of(herd)?, self.facts(herd, row));
        let holding = thing.facts.iter().filter(|fact| facts[usize::from(fact.feeling)] > 0.5);
        let terms = holding.fold(thing.terms, |terms, fact| terms | fact.term);
        Some(Object {
            terms,
            can_become: thing.can_become,
            extent,
            is_loose: self.is_loose(who),
            species: Some(herd as u16),
        })
    }

    fn is_loose(&self, who: Handle) -> bool {
        let Some((herd, thing)) = self.thing_row(who).map(|shelf| shelf.0).zip(self.thing(who)) else { return false };
        let is_attached = thing.is_fixed || matches!(self.state_of(who).rest, Rest::Held(_, Grip::Part, _));
        !(is_attached || thing.is_area || thing.reach.is_some() || self.piece.species[herd].physique.solid)
    }

    fn is_shut(&self, who: Handle) -> bool {
        let shut = self.thing_row(who).zip(self.thing(who).and_then(|thing| thing.shut));
        shut.is_some_and(|((herd, row), shut)| self.facts(herd, row)[usize::from(shut)] > 0.5)
    }

    fn is_shut_in(&self, who: Handle) -> bool {
        matches!(self.state_of(who).rest, Rest::Held(holder, Grip::In, _) if self.is_shut(holder))
    }

    /// The things whose edges are within `range` of an extent's, nearest first, unless they are shut in.
    fn things_near(&self, around: &Extent, range: f32) -> Vec<(f32, Handle)> {
        let (mut near, numbers) = (Vec::new(), &self.piece.numbers[..]);
        let size = around.half.length() + around.radius + around.high - around.low;
        for (herd, bodies) in self.scene.herds.iter().enumerate().filter(|(_, bodies)| bodies.len() > 0) {
            let Some(thing) = self.thing_of(herd) else { continue };
            let own = 2.0 * bodies.radius
                + thing.height.map_or(self.piece.species[herd].lift(numbers, &self.scene.room), |it| numbers[it]);
            // The grid is from the start of the tick.
            let far = range + size + own + bodies.longest_step;
            bodies.grid.within(around.foot(), far, &self.scene.room.bounds, |row, _| {
                let Some(&position) = bodies.position.get(row) else { return };
                let distance = self.extent_of(herd, position, bodies.body[row].forward).distance(around);
                near.extend((distance <= range).then_some((distance, bodies.handle[row])));
            });
        }
        near.retain(|&(_, who)| !self.is_shut_in(who));
        near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        near
    }

    fn let_facts_lapse(&mut self) {
        let (Some(table), numbers) = (&self.piece.causes, &self.piece.numbers[..]) else { return };
        for (herd, thing) in self.herds.iter_mut().zip(&table.things).filter_map(|(it, own)| Some((it, own.as_ref()?)))
        {
            for (feeling, [rest, seconds]) in thing.facts.iter().filter_map(|it| Some((it.feeling, it.lasts?))) {
                let step = 0.5 * DT / numbers[seconds];
                for value in herd.minds.feelings.values.iter_mut().skip(feeling.into()).step_by(thing.facts.len()) {
                    *value += (numbers[rest].clamp(0.0, 1.0) - *value).clamp(-step, step);
                }
            }
        }
    }

    pub(crate) fn move_things(&mut self) {
        if self.piece.causes.is_some() {
            self.let_facts_lapse();
            self.rest_things();
            self.feel_contacts();
        }
    }

    pub(crate) fn digest_things(&self, digest: &mut Digest) {
        if self.piece.causes.is_none() {
            return;
        }
        let Things { pending: cases, playing: plays, disruption, settled, .. } = &self.things;
        digest.floats(&[*disruption]).number(*settled).number(cases.len() as u64).number(plays.len() as u64);
        for lot in self.herds.iter().flat_map(|herd| &herd.lots) {
            digest.number(if let Rest::Held(holder, ..) = lot.rest { holder.bits() } else { u64::MAX });
        }
    }
}
