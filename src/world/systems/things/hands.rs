//! What scripts and avatars do with things, and ask about them.

use glam::{Vec3, Vec3Swizzles};

use super::ThingContext;
use super::{Grip, Rest, ThingEvent};
use crate::base::{Handle, Value, did_you_mean, limits};
use crate::cause::{Extent, Verb};
use crate::piece::{Quality, Refusal};
use crate::space::{BodyKind, Segment, Subject, VISITOR_RADIUS};

/// The horizontal speed of a throw, in m/s.
const THROW: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    Use,
    Grasp,
    Hit,
    Touch,
    Put,
    Throw,
}

impl Handling {
    const NAMES: [&str; 6] = ["use", "grasp", "hit", "touch", "put", "throw"];

    pub fn named(name: &str) -> Result<Self, Refusal> {
        let all = [Self::Use, Self::Grasp, Self::Hit, Self::Touch, Self::Put, Self::Throw];
        let unknown =
            || Refusal::new(format!("a thing cannot be handled by \"{name}\""), did_you_mean(name, Self::NAMES));
        Self::NAMES.iter().position(|known| *known == name).map(|index| all[index]).ok_or_else(unknown)
    }
}

impl ThingContext<'_> {
    /// The species that can use things, and the visitors.
    pub(super) fn kinds_of_user(&self) -> impl Iterator<Item = BodyKind> {
        let by_species = (0..self.core.minds.len())
            .filter(|&species_id| self.thing_of(species_id).is_some_and(|thing| thing.reach.is_some()));
        by_species.map(|species_id| BodyKind::Species(species_id as u16)).chain([BodyKind::Visitor])
    }

    pub(super) fn is_user(&self, who: Handle) -> bool {
        self.core.space.registry.get(who).is_some_and(|address| self.kinds_of_user().any(|kind| kind == address.kind))
    }

    /// The nearest user of things, measured between edges.
    pub(super) fn nearest_user(&self, to: &Extent, within: f32) -> Option<Handle> {
        let (bounds, mut nearest) = (&self.core.space.room.bounds, None);
        for (order, bodies) in self.kinds_of_user().map(|kind| self.core.space.bodies(kind)).enumerate() {
            // The grid is from the start of the tick, and knows only centres, at any height.
            let far =
                within + to.half.length() + to.radius + 2.0 * bodies.radius.max(VISITOR_RADIUS) + bodies.longest_step;
            bodies.grid.runs(to.centre, to.centre, far, bounds, |entries, _| {
                for row in bodies.grid.row[entries].iter().map(|&row| row as usize) {
                    let gap = self.extent(bodies.handle[row]).map(|it| it.distance(to)).filter(|&gap| gap <= within);
                    let found = gap.map(|gap| (gap.to_bits(), order, row, bodies.handle[row]));
                    nearest = nearest.into_iter().chain(found).min();
                }
            });
        }
        nearest.map(|nearest| nearest.3)
    }

    /// Returns whether the handling could be done. With no target, it is done to the nearest suitable thing.
    pub fn handle(&mut self, user: Handle, how: Handling, target: Subject) -> Result<bool, Refusal> {
        let handless = || Refusal::new("this species cannot handle things", "write thing { reach = 1 } in its file");
        let reach = self.core.piece.numbers[..][self.thing(user).and_then(|thing| thing.reach).ok_or_else(handless)?];
        if self.things.events.len() >= limits::CASES {
            return Err(Refusal::new(
                "too many things are handled in one tick",
                format!("the limit is {}", limits::CASES),
            ));
        }
        let named = if let Subject::Someone(thing) = target { Some(thing) } else { None };
        let thing = match target {
            Subject::Nothing => self.nearest_suitable_thing(user, how, reach),
            _ => named.filter(|&thing| {
                let gap = self.extent(user).zip(self.extent(thing)).map(|(own, other)| own.distance(&other));
                thing != user
                    && self.thing(thing).is_some()
                    && !self.is_shut_in(thing)
                    && gap.is_some_and(|gap| gap <= reach)
            }),
        };
        let verb = match how {
            Handling::Put => return Ok((thing.is_some() || named.is_none()) && self.put(user, thing).is_some()),
            Handling::Throw => return Ok(self.throw(user, self.core.space.position_of(target)).is_some()),
            Handling::Grasp if thing.and_then(|thing| self.grasp(user, thing)).is_none() => return Ok(false),
            Handling::Grasp => Verb::Grasp,
            Handling::Use => Verb::Use,
            Handling::Hit => Verb::Hit,
            Handling::Touch => Verb::Touch,
        };
        let Some(thing) = thing else { return Ok(false) };
        self.change_state(thing, |state| state.last_effect.0 = 0);
        self.things.events.push(ThingEvent {
            verb,
            thing,
            other: Some(user),
            speed: if verb == Verb::Hit { THROW } else { 0.0 },
        });
        Ok(true)
    }

    /// The ways of handling a thing that would do something for this user, once they were near it.
    pub fn handlings_for(&self, user: Handle, thing: Handle) -> Vec<&'static str> {
        let has_hands = self.thing(user).is_some_and(|own| own.reach.is_some());
        let Some(((it, kind), table)) =
            self.object(thing).zip(self.thing(thing)).zip(self.core.piece.causes.as_ref()).filter(|_| has_hands)
        else {
            return Vec::new();
        };
        let has_use = table.effects.iter().any(|effect| effect.after.contains(&Verb::Use) && effect.on.fits(it.terms));
        let (is_holding, takes) =
            (self.holding(user).is_some(), kind.is_surface || kind.is_container && !self.is_shut(thing));
        let ways = [
            ("use", has_use),
            ("grasp", it.is_loose && !is_holding),
            ("put", is_holding && takes),
            ("hit", !kind.is_area),
        ];
        ways.into_iter().filter(|way| way.1).map(|way| way.0).collect()
    }

    /// Handles a thing for an avatar, where one key both picks up and puts down.
    pub fn handle_by_key(&mut self, user: Handle, how: Handling) {
        let how = if how == Handling::Grasp && self.holding(user).is_some() { Handling::Put } else { how };
        // A creature with no hands ignores the keys.
        _ = self.handle(user, how, Subject::Nothing);
    }

    /// The thing that suits the handling and is nearest to a spot just ahead of the user.
    fn nearest_suitable_thing(&self, user: Handle, how: Handling, reach: f32) -> Option<Handle> {
        let (own, table) = (self.extent(user)?, self.core.piece.causes.as_ref()?);
        let spot = self.point_on(user, Vec3::X * (own.radius + reach / 2.0))?.xy();
        let suits = |&thing: &Handle| match how {
            Handling::Grasp => self.is_loose(thing),
            Handling::Put => {
                self.thing(thing).is_some_and(|it| it.is_surface || it.is_container && !self.is_shut(thing))
            }
            Handling::Use => self.object(thing).is_some_and(|it| {
                table.effects.iter().any(|effect| effect.after.contains(&Verb::Use) && effect.on.fits(it.terms))
            }),
            _ => self.thing(thing).is_some_and(|it| !it.is_area),
        };
        let near = self.things_near(&own, reach).into_iter().map(|it| it.1).filter(|&it| !self.is_within(it, user));
        let spots = near.filter(suits).filter_map(|thing| Some((self.extent(thing)?.centre.distance(spot), thing)));
        spots.min_by(|a, b| a.0.total_cmp(&b.0)).map(|nearest| nearest.1)
    }

    fn grasp(&mut self, user: Handle, thing: Handle) -> Option<()> {
        let (own, before) = (self.extent(user)?, self.state_of(thing).rest);
        let is_taken = matches!(before, Rest::Held(_, Grip::Hand, _));
        (self.is_loose(thing) && !is_taken && self.holding(user).is_none()).then_some(())?;
        let hand = Vec3::new(own.radius + 0.15, -own.radius * 0.6, (own.high - own.low) * 0.6);
        self.hold(thing, user, Grip::Hand, self.point_on(user, hand)?);
        self.change_state(user, |state| state.grasped = Some(thing));
        if let Rest::Held(container, Grip::In, _) = before {
            self.things.events.push(ThingEvent { verb: Verb::Out, thing, other: Some(container), speed: 0.0 });
        }
        Some(())
    }

    /// Puts the held thing into an open container or onto a surface. With no `place`, it is dropped.
    fn put(&mut self, user: Handle, place: Option<Handle>) -> Option<()> {
        let (thing, own) = (self.pull_in(user)?, self.extent(user)?);
        let from = self.extent(thing)?;
        let Some(holder) = place else {
            self.launch(thing, from.centre.extend(own.low), Some((from.low - own.low).max(0.1).sqrt() * 0.45));
            return Some(());
        };
        let (kind, it) = (self.thing(holder).filter(|_| !self.is_within(holder, thing))?, self.extent(holder)?);
        let (grip, verb, z) = match kind.is_container && !self.is_shut(holder) {
            true => (Grip::In, Verb::In, (it.low + it.high) / 2.0),
            false => kind.is_surface.then_some((Grip::On, Verb::On, it.high))?,
        };
        let room = (it.half + it.radius * 0.7 - from.radius).max(glam::Vec2::ZERO) * 0.8;
        self.hold(thing, holder, grip, (it.centre + (from.centre - it.centre).clamp(-room, room)).extend(z));
        self.things.events.push(ThingEvent { verb, thing, other: Some(holder), speed: 0.0 });
        Some(())
    }

    fn throw(&mut self, user: Handle, at: Option<Vec3>) -> Option<()> {
        let thing = self.pull_in(user)?;
        let (from, to) = (self.extent(thing)?.foot(), at.or(self.point_on(user, Vec3::X * 4.0))?);
        let way = (to - from).clamp_length_max(30.0);
        self.launch(thing, from + way, Some((way.xy().length() / THROW).max(0.15)));
        Some(())
    }

    /// The thing in the user's hand, brought back to the user's side of any wall that the hand reaches through.
    fn pull_in(&mut self, user: Handle) -> Option<Handle> {
        let thing = self.holding(user)?;
        let (own, held) = (self.extent(user)?, self.extent(thing)?);
        if self.core.space.room.walls.block(&Segment::new(own.centre, held.centre)) {
            self.pin(thing, own.centre.extend(held.low));
        }
        Some(thing)
    }

    /// The thing in the user's hand.
    pub fn holding(&self, user: Handle) -> Option<Handle> {
        let is_held =
            |&thing: &Handle| matches!(self.state_of(thing).rest, Rest::Held(by, Grip::Hand, _) if by == user);
        self.state_of(user).grasped.filter(is_held)
    }

    /// What holds it, and how.
    pub fn holder(&self, thing: Handle) -> Value {
        let Rest::Held(holder, grip, _) = self.state_of(thing).rest else { return Value::list([]) };
        Value::list([Value::Someone(holder), Value::text(["part", "on", "in", "hand"][grip as usize])])
    }

    fn check_term(&self, name: &str) -> Result<(), Refusal> {
        let known = self.core.piece.causes.iter().flat_map(|table| &table.names).map(|name| &**name);
        match known.clone().any(|known| known == name) {
            true => Ok(()),
            false => Err(Refusal::new(format!("no kind or fact called \"{name}\""), did_you_mean(name, known))),
        }
    }

    fn has_term(&self, who: Handle, name: &str) -> bool {
        let is_visitor = self.core.space.registry.get(who).is_some_and(|address| address.kind == BodyKind::Visitor);
        if let Some(kind) = self.core.piece.causes.as_ref().map(|table| &table.visitor).filter(|_| is_visitor) {
            return kind.kinds.iter().any(|kind| **kind == *name)
                || kind.facts.iter().any(|fact| *fact.name == *name && self.visitor_has(who, fact));
        }
        self.thing_row(who).zip(self.thing(who)).is_some_and(|((species_id, row), thing)| {
            let fact = Quality::find(&self.core.piece.species[species_id].feelings, name);
            thing.is(name) || fact.is_some_and(|fact| self.facts(species_id, row)[fact] > 0.5)
        })
    }

    pub fn is_a(&self, who: Handle, name: &str) -> Result<bool, Refusal> {
        self.check_term(name).map(|()| self.has_term(who, name))
    }

    /// Also returns how many things were examined.
    pub fn things_around(&self, who: Handle, name: &str, range: f32) -> Result<(Value, usize), Refusal> {
        self.check_term(name)?;
        let near = self.extent(who).map(|own| self.things_near(&own, range)).unwrap_or_default();
        let looked_at = near.len();
        let fitting = near.into_iter().map(|it| it.1).filter(|&thing| thing != who && self.has_term(thing, name));
        Ok((Value::list(fitting.take(limits::NEARBY).map(Value::Someone)), looked_at))
    }
}
