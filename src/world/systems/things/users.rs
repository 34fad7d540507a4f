//! What users do by walking about: coming near a hazard, and for visitors, using what they reach or stay by. It keeps
//! visitors' facts too.

use glam::Vec3Swizzles;

use super::{ThingContext, ThingEvent};
use crate::base::{Handle, Name, time};
use crate::cause::{CauseObject, CausePolicy, CauseTable, Extent, TermPattern, Verb, VisitorFact};
use crate::space::{BodyKind, STANDING_TICKS};

/// A thing stays near until it is this many times as far as made it near.
const SLACK: f32 = 1.25;

/// In m/s. One who is slower has not walked up to anything.
const WALKING: f32 = 0.2;

#[derive(Default)]
pub struct UserState {
    near: Vec<Handle>,
    /// The tick from which walking may start a search again.
    next_approach: u64,
    /// What a visitor has used and is still by, and the ticks that they have stood by something else.
    used: Vec<Handle>,
    stayed: u64,
    /// A visitor's facts that effects have changed: each with whether it holds, and the tick of the change.
    facts: Vec<(Name, bool, u64)>,
}

impl ThingContext<'_> {
    pub(super) fn visitor_has(&self, who: Handle, fact: &VisitorFact) -> bool {
        let numbers = &self.core.piece.numbers[..];
        let changed = self.things.users.get(&who).and_then(|user| user.facts.iter().find(|own| own.0 == fact.name));
        let lasts =
            |since: u64| fact.lasts.is_none_or(|seconds| self.core.tick < since + time::ticks(numbers[seconds].into()));
        changed.filter(|own| lasts(own.2)).map_or(fact.start.is_some_and(|start| numbers[start] > 0.5), |own| own.1)
    }

    pub(super) fn change_visitor_facts(&mut self, who: Handle, change: TermPattern) {
        let facts = self.core.piece.causes.iter().flat_map(|table| &table.visitor.facts);
        for fact in facts.filter(|fact| fact.term & change.mentions() != 0) {
            let own = &mut self.things.users.entry(who).or_default().facts;
            own.retain(|own| own.0 != fact.name);
            own.push((fact.name.clone(), fact.term & change.all != 0, self.core.tick));
        }
    }

    pub(super) fn watch_users(&mut self) {
        let Some(table) = self.core.piece.causes.clone() else { return };
        let policy = table.policy.map(|slot| self.core.piece.numbers[..][slot]);
        let users = self.kinds_of_user().flat_map(|kind| {
            let bodies = self.core.space.bodies(kind);
            (0..bodies.len()).map(move |row| (kind, row, bodies.handle[row], bodies.velocity[row].xy().length()))
        });
        for (kind, row, who, speed) in Vec::from_iter(users) {
            let Some(own) = self.extent(who) else { continue };
            let mut user = self.things.users.remove(&who).unwrap_or_default();
            let approached = self
                .approached(&mut user, &own, &table, &policy)
                .filter(|_| speed > WALKING && self.core.tick >= user.next_approach);
            if approached.is_some() {
                user.next_approach = self.core.tick + time::ticks(policy.approach_every.into());
            }
            let is_standing =
                (kind == BodyKind::Visitor).then(|| self.core.space.visitors.stood[row] >= STANDING_TICKS);
            let used = is_standing.and_then(|is_standing| self.used(&mut user, &own, is_standing, &table, &policy));
            for (verb, thing) in [(Verb::Use, used), (Verb::Near, approached.filter(|_| used.is_none()))] {
                self.things.events.extend(thing.map(|thing| ThingEvent { verb, thing, other: Some(who), speed }));
            }
            self.things.users.insert(who, user);
        }
        self.things.users.retain(|&who, _| self.core.space.registry.get(who).is_some());
    }

    /// A thing that has just come near and is a part of a hazard, or else one that could be.
    fn approached(
        &self,
        user: &mut UserState,
        own: &Extent,
        table: &CauseTable,
        policy: &CausePolicy<f32>,
    ) -> Option<Handle> {
        let follows =
            || table.effects.iter().filter(|effect| effect.after.contains(&Verb::Near)).map(|effect| effect.on);
        let patterns =
            table.hazards.iter().flat_map(|hazard| [Some(hazard.primary), hazard.accessory]).flatten().chain(follows());
        patterns.clone().next().filter(|_| policy.approach > 0.0)?;
        let near = self.things_near(own, policy.approach * SLACK).into_iter();
        let near =
            Vec::from_iter(near.filter(|it| it.0 <= policy.approach || user.near.contains(&it.1)).map(|it| it.1));
        let before = std::mem::replace(&mut user.near, near);
        let new = user.near.iter().filter(|&&thing| !before.contains(&thing) && !self.is_user(thing));
        let new = new.filter_map(|&thing| Some((thing, self.object(thing)?)));
        let is = |it: &CauseObject| patterns.clone().any(|pattern| pattern.fits(it.terms));
        let could_be =
            |it: &CauseObject| patterns.clone().any(|pattern| pattern.all & !(it.terms | it.can_become) == 0);
        new.clone().find(|it| is(&it.1)).or_else(|| new.clone().find(|it| could_be(&it.1))).map(|it| it.0)
    }

    /// What a visitor uses now. Each thing is used once, until they have gone away from it.
    fn used(
        &self,
        user: &mut UserState,
        own: &Extent,
        is_standing: bool,
        table: &CauseTable,
        policy: &CausePolicy<f32>,
    ) -> Option<Handle> {
        let uses = table.effects.iter().filter(|effect| effect.after.contains(&Verb::Use));
        uses.clone().next()?;
        let near = self.things_near(own, policy.reach * SLACK);
        user.used.retain(|used| near.iter().any(|it| it.1 == *used));
        let has_use = |thing| self.object(thing).is_some_and(|it| uses.clone().any(|effect| effect.on.fits(it.terms)));
        let next = near.into_iter().find(|it| it.0 <= policy.reach && !user.used.contains(&it.1) && has_use(it.1));
        user.stayed = if next.is_some() && is_standing { user.stayed + 1 } else { 0 };
        let (_, thing) = next.filter(|it| {
            it.0 <= policy.touch_within || is_standing && user.stayed >= time::ticks(policy.stay.into())
        })?;
        user.stayed = 0;
        user.used.push(thing);
        Some(thing)
    }
}
