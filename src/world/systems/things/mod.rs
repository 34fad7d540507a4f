//! Things: where they rest, what is done to them, and what comes of it.

mod chain_report;
mod furniture;
mod hands;
mod pending;
mod playing;
mod resting;
mod sliding;
mod users;

use std::collections::{BTreeMap, VecDeque};

use glam::{Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

pub use self::chain_report::ChainReport;
pub use self::hands::Handling;
use super::cues::Cues;
use super::mail::Mail;
use crate::base::time::DT;
use crate::base::{Digest, Handle};
use crate::cause::{CauseObject, Extent, Thing, Verb};
use crate::mind::HandleMap;
use crate::space::{BodyKind, VISITOR_RADIUS};
use crate::world::core::{Column, Core, Rows};
use crate::world::saved::{SavedFields, SavedSpecies};
use crate::world::system::{Restored, System};

const VISITOR_HEIGHT: f32 = 1.8;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Grip {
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
    /// The holder, the grip, and where the thing's foot is in the holder's frame.
    Held(Handle, Grip, Vec3),
}

/// The state of one thing.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct ThingState {
    rest: Rest,
    /// Its speed on its last move, if it is in the air.
    speed: Option<f32>,
    /// It is on its way to the floor, past any table.
    is_toppled: bool,
    /// How many effects in a row have led to its present state, and the tick of the last.
    #[serde(skip)]
    last_effect: (usize, u64),
    /// What a user last took in its hand, which spares a search of all things.
    #[serde(skip)]
    grasped: Option<Handle>,
    /// How much further it has to slide.
    #[serde(skip)]
    slide: Vec2,
}

impl ThingState {
    /// Maps the holder's handle after a restore. A thing whose holder was not restored is let go.
    fn renamed(self, handle_map: &HandleMap) -> Self {
        let Rest::Held(holder, grip, foot) = self.rest else { return self };
        Self { rest: handle_map.get(&holder).map_or(Rest::Free, |&holder| Rest::Held(holder, grip, foot)), ..self }
    }
}

#[derive(Clone, Copy)]
struct ThingEvent {
    verb: Verb,
    thing: Handle,
    /// Who did it, or what it met.
    other: Option<Handle>,
    speed: f32,
}

#[derive(Default)]
pub struct Things {
    /// Empty for a species that is no thing.
    states: Column<ThingState>,
    /// This tick's events.
    events: Vec<ThingEvent>,
    /// Each user with a thing that it touches, sorted.
    contacts: Vec<(Handle, Handle)>,
    users: BTreeMap<Handle, users::UserState>,
    pending: VecDeque<pending::PendingEvent>,
    playing: Vec<playing::PlayingChain>,
    /// How far disruption has risen above the declared level.
    disruption: f32,
    /// How many events have been settled, and the latest of them.
    settled: u64,
    chain_reports: VecDeque<ChainReport>,
}

impl System for Things {
    fn columns(&mut self, visit: &mut dyn FnMut(&mut dyn Rows)) {
        visit(&mut self.states);
    }

    fn save(&self, _: &Core, fields: &mut SavedFields) {
        fields.put("disruption", self.disruption);
    }

    fn restore(&mut self, _: &mut Core, fields: &SavedFields) {
        self.disruption = fields.get("disruption");
    }

    fn save_rows(&self, _: &Core, species_id: usize, rows: &[usize], saved: &mut SavedSpecies) {
        saved
            .fields
            .put("lots", Vec::from_iter(rows.iter().map_while(|&row| self.states.of(species_id).get(row).copied())));
    }

    fn restore_rows(&mut self, core: &Core, &Restored { species_id, rows, saved, handle_map }: &Restored) {
        let states: Vec<ThingState> = saved.fields.get("lots");
        for (row, state) in rows.iter().zip(states).filter_map(|(row, state)| Some(((*row)?, state))) {
            if core.piece.causes.is_some() {
                self.states.fit(species_id, core.space.by_species[species_id].len())[row] = state.renamed(handle_map);
            }
        }
    }

    fn digest(&self, core: &Core, digest: &mut Digest) {
        if core.piece.causes.is_none() {
            return;
        }
        digest.floats(&[self.disruption]).number(self.settled);
        digest.number(self.pending.len() as u64).number(self.playing.len() as u64);
        for state in (0..core.minds.len()).flat_map(|species_id| self.states.of(species_id)) {
            digest.number(if let Rest::Held(holder, ..) = state.rest { holder.bits() } else { u64::MAX });
        }
    }
}

impl Things {
    /// The latest first.
    pub fn chain_reports(&self) -> impl Iterator<Item = &ChainReport> {
        self.chain_reports.iter()
    }
}

/// All that the things' passes may touch. Their effects send messages and cues.
pub struct ThingContext<'a> {
    pub core: &'a mut Core,
    pub things: &'a mut Things,
    pub mail: &'a mut Mail,
    pub cues: &'a mut Cues,
}

impl ThingContext<'_> {
    fn thing_of(&self, species_id: usize) -> Option<&Thing> {
        self.core.piece.thing(species_id)
    }

    fn state_mut(&mut self, species_id: usize, row: usize) -> &mut ThingState {
        &mut self.things.states.fit(species_id, self.core.space.by_species[species_id].len())[row]
    }

    /// The species and row of a thing that is here.
    fn thing_row(&self, who: Handle) -> Option<(usize, usize)> {
        self.core.row_of(who).filter(|&(species_id, _)| self.thing_of(species_id).is_some())
    }

    fn thing(&self, who: Handle) -> Option<&Thing> {
        self.thing_of(self.thing_row(who)?.0)
    }

    fn state_of(&self, who: Handle) -> ThingState {
        self.thing_row(who)
            .and_then(|(species_id, row)| self.things.states.of(species_id).get(row).copied())
            .unwrap_or_default()
    }

    fn change_state(&mut self, who: Handle, change: impl FnOnce(&mut ThingState)) {
        if let Some((species_id, row)) = self.thing_row(who) {
            change(self.state_mut(species_id, row));
        }
    }

    fn extent_of(&self, species_id: usize, position: Vec3, forward: Vec3) -> Extent {
        let (species, numbers) = (&self.core.piece.species[species_id], &self.core.piece.numbers[..]);
        let (low, block) =
            (position.z - species.centre_height(numbers, &self.core.space.room), species.half_block(numbers));
        let height = self.thing_of(species_id).and_then(|thing| thing.height).map(|height| numbers[height]);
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
        let address = self.core.space.registry.get(who)?;
        let (bodies, row) = (self.core.space.bodies(address.kind), address.row as usize);
        let (centre, low) = (bodies.position[row].xy(), self.core.space.room.ground(bodies.position[row].xy()));
        Some(match address.kind {
            BodyKind::Species(species_id) => {
                self.extent_of(species_id.into(), bodies.position[row], bodies.body[row].forward)
            }
            BodyKind::Visitor => {
                Extent { centre, half: Vec2::ZERO, radius: VISITOR_RADIUS, low, high: low + VISITOR_HEIGHT }
            }
        })
    }

    fn facts(&self, species_id: usize, row: usize) -> &[f32] {
        self.core.minds[species_id].feelings.row(row)
    }

    /// A thing or a visitor, as the search sees it.
    fn object(&self, who: Handle) -> Option<CauseObject> {
        let extent = self.extent(who)?;
        let Some((species_id, row)) = self.thing_row(who) else {
            let is_visitor = self.core.space.registry.get(who)?.kind == BodyKind::Visitor;
            let kind = &self.core.piece.causes.as_ref().filter(|_| is_visitor)?.visitor;
            let holding = kind.facts.iter().filter(|fact| self.visitor_has(who, fact));
            let terms = holding.fold(kind.terms, |terms, fact| terms | fact.term);
            let can_become = kind.facts.iter().fold(0, |terms, fact| terms | fact.term);
            return Some(CauseObject { terms, can_become, extent, ..CauseObject::default() });
        };
        let (thing, facts) = (self.thing_of(species_id)?, self.facts(species_id, row));
        let holding = thing.facts.iter().filter(|fact| facts[usize::from(fact.feeling)] > 0.5);
        let terms = holding.fold(thing.terms, |terms, fact| terms | fact.term);
        Some(CauseObject {
            terms,
            can_become: thing.can_become,
            extent,
            is_loose: self.is_loose(who),
            species: Some(species_id as u16),
            holder: None,
            has_moved: false,
            support: if let Rest::Held(holder, Grip::On, _) = self.state_of(who).rest {
                self.extent(holder)
            } else {
                None
            },
            contains: thing.contains.filter(|_| thing.filled.is_none_or(|filled| facts[usize::from(filled)] > 0.5)),
        })
    }

    fn is_loose(&self, who: Handle) -> bool {
        let Some((species_id, thing)) = self.thing_row(who).map(|place| place.0).zip(self.thing(who)) else {
            return false;
        };
        let is_attached = thing.is_fixed || matches!(self.state_of(who).rest, Rest::Held(_, Grip::Part, _));
        !(is_attached
            || thing.is_area
            || thing.reach.is_some()
            || self.core.piece.species[species_id].body_settings.solid)
    }

    fn is_shut(&self, who: Handle) -> bool {
        let shut = self.thing_row(who).zip(self.thing(who).and_then(|thing| thing.shut));
        shut.is_some_and(|((species_id, row), shut)| self.facts(species_id, row)[usize::from(shut)] > 0.5)
    }

    fn is_shut_in(&self, who: Handle) -> bool {
        matches!(self.state_of(who).rest, Rest::Held(holder, Grip::In, _) if self.is_shut(holder))
    }

    /// The things whose edges are within `range` of an extent's, nearest first, unless they are shut in.
    fn things_near(&self, around: &Extent, range: f32) -> Vec<(f32, Handle)> {
        let (mut near, numbers) = (Vec::new(), &self.core.piece.numbers[..]);
        let size = around.half.length() + around.radius + around.high - around.low;
        for (species_id, bodies) in self.core.space.by_species.iter().enumerate().filter(|(_, bodies)| bodies.len() > 0)
        {
            let Some(thing) = self.thing_of(species_id) else { continue };
            let own = 2.0 * bodies.radius
                + thing
                    .height
                    .map_or(self.core.piece.species[species_id].centre_height(numbers, &self.core.space.room), |it| {
                        numbers[it]
                    });
            // The grid is from the start of the tick.
            let far = range + size + own + bodies.longest_step;
            bodies.grid.within(around.foot(), far, &self.core.space.room.bounds, |row, _| {
                let Some(&position) = bodies.position.get(row) else { return };
                let distance = self.extent_of(species_id, position, bodies.body[row].forward).distance(around);
                near.extend((distance <= range).then_some((distance, bodies.handle[row])));
            });
        }
        near.retain(|&(_, who)| !self.is_shut_in(who));
        near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        near
    }

    fn let_facts_lapse(&mut self) {
        let (Some(table), numbers) = (&self.core.piece.causes, &self.core.piece.numbers[..]) else { return };
        for (minds, thing) in
            self.core.minds.iter_mut().zip(&table.things).filter_map(|(it, own)| Some((it, own.as_ref()?)))
        {
            for (feeling, [rest, seconds]) in thing.facts.iter().filter_map(|it| Some((it.feeling, it.lasts?))) {
                let step = 0.5 * DT / numbers[seconds];
                for value in minds.feelings.values.iter_mut().skip(feeling.into()).step_by(thing.facts.len()) {
                    *value += (numbers[rest].clamp(0.0, 1.0) - *value).clamp(-step, step);
                }
            }
        }
    }

    pub fn follow_holders(&mut self) {
        if self.core.piece.causes.is_some() {
            self.let_facts_lapse();
            self.rest_things();
            self.detect_contacts();
            self.watch_users();
        }
    }
}
