//! Moves things with whatever holds them, and turns their falls and contacts into events.

use arrayvec::ArrayVec;
use glam::{Vec3, Vec3Swizzles};

use super::ThingContext;
use super::furniture::{Furniture, Support};
use super::{Grip, Rest, ThingEvent, ThingState};
use crate::base::{Handle, limits};
use crate::cause::{Extent, Verb};
use crate::space::Subject;

/// Edges that are this near have met.
const CONTACT: f32 = 0.03;

/// What goes sideways faster than this, in m/s, strikes what is in its way.
const THROWN: f32 = 1.0;

/// Contents lie this far above a container's foot.
const BASE: f32 = 0.02;

impl ThingContext<'_> {
    pub(super) fn rest_things(&mut self) {
        let furniture = &mut Furniture::default();
        for species_id in 0..self.core.minds.len() {
            let count = self.thing_of(species_id).map_or(0, |_| self.core.space.by_species[species_id].len());
            self.things.states.fit(species_id, count);
            for row in 0..count {
                let (bodies, state) = (&self.core.space.by_species[species_id], self.things.states.of(species_id)[row]);
                let (who, is_airborne) = (bodies.handle[row], bodies.body[row].airborne);
                match state.rest {
                    _ if state.slide != glam::Vec2::ZERO => self.slide_on(who),
                    Rest::Unsettled => self.settle(who, furniture),
                    Rest::Fixed(foot) if self.thing_of(species_id).is_some_and(|thing| thing.is_fixed) => {
                        self.pin(who, foot)
                    }
                    Rest::Fixed(_) => self.state_mut(species_id, row).rest = Rest::Free,
                    Rest::Held(..) => self.keep_with_holders(who),
                    Rest::Free if (is_airborne || state.speed.is_some()) && self.is_loose(who) => {
                        self.fly(who, species_id, row, furniture);
                    }
                    Rest::Free if self.thing_of(species_id).is_some_and(|thing| thing.is_fixed) => {
                        self.settle(who, furniture)
                    }
                    Rest::Free => {}
                }
            }
        }
    }

    /// The outermost holder is placed first, since each thing has fallen a little in this tick's move.
    fn keep_with_holders(&mut self, who: Handle) {
        let holder =
            |&who: &Handle| if let Rest::Held(holder, ..) = self.state_of(who).rest { Some(holder) } else { None };
        let nest: ArrayVec<Handle, { limits::NESTING }> =
            std::iter::successors(Some(who), holder).take(limits::NESTING).collect();
        for &who in nest.iter().rev() {
            match self.state_of(who).rest {
                Rest::Fixed(foot) => self.pin(who, foot),
                Rest::Held(holder, _, offset) => match self.point_on(holder, offset) {
                    Some(foot) => self.pin(who, foot),
                    None => self.change_state(who, |state| state.rest = Rest::Free),
                },
                Rest::Unsettled | Rest::Free => {}
            }
        }
    }

    /// Gives things that have just been born their places, before anything has made them fall.
    pub fn settle_newborn(&mut self) {
        let furniture = &mut Furniture::default();
        for species_id in 0..self.core.minds.len() {
            for row in 0..self.thing_of(species_id).map_or(0, |_| self.core.space.by_species[species_id].len()) {
                let who = self.core.space.by_species[species_id].handle[row];
                match self.things.states.of(species_id).get(row).map_or(Rest::Unsettled, |state| state.rest) {
                    Rest::Unsettled => self.settle(who, furniture),
                    // A snapshot records the grip only on the thing, so the user's side is rebuilt here.
                    Rest::Held(user, Grip::Hand, _) => self.change_state(user, |state| state.grasped = Some(who)),
                    _ => {}
                }
            }
        }
    }

    /// A thing born over a surface rests on the top that is nearest in height, and one born in a container stays in it.
    fn settle(&mut self, who: Handle, furniture: &mut Furniture) {
        let (Some(thing), Some(own)) = (self.thing(who).cloned(), self.extent(who)) else { return };
        let is_new = matches!(self.state_of(who).rest, Rest::Unsettled);
        self.change_state(who, |state| state.rest = if thing.is_fixed { Rest::Fixed(own.foot()) } else { Rest::Free });
        if self.is_loose(who) {
            let floor = self.core.space.room.ground(own.centre);
            let under = furniture.under(own.centre, self).into_iter();
            // A tray may have been lifted onto a table since it was listed.
            let under = under.filter_map(|it| Some((it.holder, self.extent(it.holder)?, it.grip)));
            let places = under.filter_map(|(holder, it, grip)| match grip {
                Grip::In if own.low > floor + BASE && (it.low..it.high).contains(&own.low) => {
                    Some((holder, grip, own.low))
                }
                Grip::On => Some((holder, grip, it.high)),
                _ => None,
            });
            let mut places = Vec::from_iter(places);
            places.sort_by(|a, b| (a.2 - own.low).abs().total_cmp(&(b.2 - own.low).abs()));
            if let Some((holder, grip, z)) = places.into_iter().find(|place| !self.is_within(place.0, who)) {
                self.hold(who, holder, grip, own.centre.extend(z));
            }
        }
        if is_new {
            self.attach_parts(who, &thing.parts, furniture);
        }
    }

    fn attach_parts(&mut self, whole: Handle, parts: &[(u16, [crate::base::Slot; 3])], furniture: &mut Furniture) {
        for &(species, at) in parts {
            let offset = Vec3::from(at.map(|slot| self.core.piece.numbers[..][slot]));
            let Some(foot) = self.point_on(whole, offset).filter(|_| self.core.creatures() < limits::CREATURES) else {
                return;
            };
            let heading = self.frame_of(whole).map(|(_, forward)| crate::world::core::heading(forward));
            let part = self.core.give_birth(species.into(), Subject::Point(foot), heading);
            self.hold(part, whole, Grip::Part, foot);
            furniture.add(part, self);
            self.attach_parts(part, &self.thing(part).map(|thing| thing.parts.clone()).unwrap_or_default(), furniture);
        }
    }

    /// A body's foot, and the direction that it faces.
    pub(super) fn frame_of(&self, who: Handle) -> Option<(Vec3, Vec3)> {
        let address = self.core.space.registry.get(who)?;
        let forward = self.core.space.bodies(address.kind).body[address.row as usize].forward;
        Some((self.extent(who)?.foot(), forward.with_z(0.0).normalize_or(Vec3::X)))
    }

    pub(super) fn point_on(&self, holder: Handle, offset: Vec3) -> Option<Vec3> {
        self.frame_of(holder).map(|(foot, forward)| foot + forward.xy().rotate(offset.xy()).extend(offset.z))
    }

    /// Whether `who` is `outer`, or is held by it directly or indirectly.
    pub(super) fn is_within(&self, who: Handle, outer: Handle) -> bool {
        let holder =
            |&who: &Handle| if let Rest::Held(holder, ..) = self.state_of(who).rest { Some(holder) } else { None };
        std::iter::successors(Some(who), holder).any(|who| who == outer)
    }

    pub(super) fn hold(&mut self, who: Handle, holder: Handle, grip: Grip, foot: Vec3) {
        let Some((base, forward)) = self.frame_of(holder).filter(|_| !self.is_within(holder, who)) else { return };
        let offset = foot - base;
        let offset = Vec3::new(offset.xy().dot(forward.xy()), forward.xy().perp_dot(offset.xy()), offset.z);
        self.change_state(who, |state| {
            *state = ThingState {
                rest: Rest::Held(holder, grip, offset),
                last_effect: state.last_effect,
                ..ThingState::default()
            }
        });
        self.pin(who, foot);
    }

    pub(super) fn pin(&mut self, who: Handle, foot: Vec3) {
        let Some((species_id, row)) = self.thing_row(who) else { return };
        let (centre_height, bodies) = (
            self.core.piece.species[species_id].centre_height(&self.core.piece.numbers, &self.core.space.room),
            &mut self.core.space.by_species[species_id],
        );
        let before = std::mem::replace(&mut bodies.position[row], foot + Vec3::Z * centre_height);
        bodies.longest_step = bodies.longest_step.max(bodies.position[row].distance(bodies.body[row].previous));
        (bodies.velocity[row], bodies.body[row].airborne) = (Vec3::ZERO, false);
        bodies.body[row].clearance -= before.xy().distance(foot.xy());
    }

    /// Releases a thing with the velocity that takes it to `to` in `seconds`, or else in the time of a plain fall.
    pub(super) fn launch(&mut self, who: Handle, to: Vec3, seconds: Option<f32>) {
        let (Some((species_id, row)), Some(own)) = (self.thing_row(who), self.extent(who)) else { return };
        let gravity = self.core.piece.numbers[..][self.core.piece.species[species_id].body_settings.gravity];
        let time = seconds.unwrap_or((2.0 * (own.low - to.z).max(0.1) / gravity.max(1.0)).sqrt());
        let velocity = (to - own.foot()) / time + Vec3::Z * gravity * time / 2.0;
        let bodies = &mut self.core.space.by_species[species_id];
        (bodies.velocity[row], bodies.body[row].airborne) = (velocity, gravity > 0.0);
        self.change_state(who, |state| {
            (state.rest, state.speed, state.is_toppled) = (Rest::Free, Some(velocity.length()), seconds.is_none())
        });
    }

    fn fly(&mut self, who: Handle, species_id: usize, row: usize, furniture: &mut Furniture) {
        let (bodies, state) = (&self.core.space.by_species[species_id], self.things.states.of(species_id)[row]);
        let (velocity, body) = (bodies.velocity[row], bodies.body[row]);
        let own = self.extent_of(species_id, bodies.position[row], body.forward);
        let (was, speed) = (
            own.low + body.previous.z - bodies.position[row].z,
            state.speed.unwrap_or_default().max(velocity.length()),
        );
        let is_met = |it: &Support| {
            let is_open = it.grip == Grip::On || !self.is_shut(it.holder);
            !state.is_toppled
                && is_open
                && (own.low..=was + 1e-3).contains(&it.extent.high)
                && !self.is_within(it.holder, who)
        };
        let met = furniture.under(own.centre, self).into_iter().filter(is_met);
        if let Some(Support { holder, extent: it, grip, .. }) =
            met.max_by(|a, b| a.extent.high.total_cmp(&b.extent.high))
        {
            let (z, verb) = if grip == Grip::In { (it.low + BASE, Verb::In) } else { (it.high, Verb::On) };
            self.hold(who, holder, grip, own.centre.extend(z));
            return self.things.events.push(ThingEvent { verb, thing: who, other: Some(holder), speed });
        }
        if own.low <= self.core.space.room.ground(own.centre) + 1e-3 {
            self.core.space.by_species[species_id].velocity[row] *= Vec3::Z;
            self.change_state(who, |state| (state.speed, state.is_toppled) = (None, false));
            return self.things.events.push(ThingEvent { verb: Verb::Hit, thing: who, other: None, speed });
        }
        self.state_mut(species_id, row).speed = Some(velocity.length());
        if !state.is_toppled && velocity.xy().length() > THROWN {
            self.strike(who, &own, velocity);
        }
    }

    /// A thrown thing stops at the first thing that it is heading into.
    fn strike(&mut self, who: Handle, own: &Extent, velocity: Vec3) {
        let is_in_the_way = |other: &Handle| {
            let is_ahead = self.extent(*other).is_some_and(|it| (it.centre - own.centre).dot(velocity.xy()) > 0.0);
            is_ahead && !self.is_within(*other, who) && self.thing(*other).is_some_and(|it| !it.is_area)
        };
        let near = self.things_near(own, velocity.length() * crate::base::time::DT / 2.0);
        let (Some(other), Some((species_id, row))) =
            (near.into_iter().map(|it| it.1).find(is_in_the_way), self.thing_row(who))
        else {
            return;
        };
        self.core.space.by_species[species_id].velocity[row] *= Vec3::Z;
        let hit = |thing, other| ThingEvent { verb: Verb::Hit, thing, other: Some(other), speed: velocity.length() };
        self.things.events.extend([hit(other, who), hit(who, other)]);
    }

    pub(super) fn detect_contacts(&mut self) {
        let mut contacts = Vec::new();
        let users = self.kinds_of_user().flat_map(|kind| &self.core.space.bodies(kind).handle);
        for (user, own) in users.filter_map(|&user| Some((user, self.extent(user)?))) {
            // A contact lasts until the gap is wider, or a body that trembles would touch the thing again and again.
            let lasts = |&(gap, thing): &(f32, Handle)| {
                gap <= CONTACT || self.things.contacts.binary_search(&(user, thing)).is_ok()
            };
            let near = self.things_near(&own, 4.0 * CONTACT).into_iter().filter(lasts);
            contacts.extend(near.filter(|it| !self.is_within(it.1, user)).map(|(_, thing)| (user, thing)));
        }
        contacts.sort_unstable();
        let before = std::mem::replace(&mut self.things.contacts, contacts.clone());
        for (now, other, begins) in [(&contacts, &before, true), (&before, &contacts, false)] {
            for &(user, thing) in now.iter().filter(|pair| other.binary_search(pair).is_err()) {
                let verb = match (self.thing(thing).map(|thing| thing.is_area), begins) {
                    (Some(true), true) => Verb::In,
                    (Some(true), false) => Verb::Out,
                    (Some(false), true) => Verb::Touch,
                    _ => continue,
                };
                let Some(address) = self.core.space.registry.get(user) else { continue };
                let speed = self.core.space.bodies(address.kind).velocity[address.row as usize].xy().length();
                self.things.events.push(ThingEvent { verb, thing, other: Some(user), speed });
            }
        }
    }
}
