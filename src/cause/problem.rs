//! The objects round one event, what effects would do to them, and how much danger would come of it.

use std::sync::{Arc, OnceLock};

use glam::{Vec2, Vec3};

use super::{CausePolicy, CauseTable, Extent, TermMask};

/// What falls or spills lands this far towards the user, or at their feet, so that it clears the edge of a table.
const SCATTER: f32 = 0.8;

/// What is less than this above the floor has nowhere to fall.
const LOW: f32 = 0.2;

#[derive(Clone, Copy, Default)]
pub struct CauseObject {
    pub terms: TermMask,
    pub can_become: TermMask,
    pub extent: Extent,
    pub is_loose: bool,
    /// `None` for a visitor.
    pub species: Option<u16>,
    /// The object that it is in or on, if that takes part.
    pub holder: Option<u8>,
    /// The surface that it rests on, whether or not that takes part.
    pub support: Option<Extent>,
    /// The species that it would spill if it were emptied now.
    pub contains: Option<u16>,
    /// A step has made it or moved it, so its links are not those of the problem.
    pub has_moved: bool,
}

/// An effect applied to objects, which are given by index. Anything that it spills is appended to the objects.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ChainStep {
    pub effect: u16,
    pub subject: u8,
    pub other: Option<u8>,
}

/// The worst way in which one hazard holds.
#[derive(Clone, Copy, Default)]
pub struct Threat {
    pub danger: f32,
    /// The object that meets its primary condition, unless the hazard is only half made.
    pub source: Option<u8>,
}

#[derive(Clone, Default)]
pub struct Chain {
    pub steps: Vec<ChainStep>,
    /// The weights of its links, multiplied.
    pub plausibility: f32,
    pub risk: f32,
}

/// The first object is the one that the event happened to.
pub struct ChainProblem {
    pub table: Arc<CauseTable>,
    pub policy: CausePolicy<f32>,
    /// The level of each hazard.
    pub levels: Vec<f32>,
    /// For each species, what one is like when it is spilled.
    pub newborn: Vec<Option<CauseObject>>,
    /// For each effect, how far it makes a thing slide.
    pub slides: Vec<f32>,
    pub objects: Vec<CauseObject>,
    pub user: Option<u8>,
    /// The user has a hand or a foot on the first object.
    pub in_contact: bool,
    /// Where the user stands, or else the first object.
    pub floor: Vec3,
    /// From each of the objects to each, worked out when they are first needed.
    pub links: OnceLock<Vec<f32>>,
}

/// The objects part of the way along a chain.
#[derive(Default)]
pub(super) struct ChainState {
    pub objects: Vec<CauseObject>,
    pub threats: Vec<Threat>,
    /// The total danger of the hazards that have got worse since the event.
    pub danger: f32,
    /// The objects that the last step involved. The next step must be linked to one of them.
    pub anchors: [u8; 4],
}

impl ChainProblem {
    pub(super) fn start(&self) -> ChainState {
        let threats = (0..self.levels.len()).map(|hazard| self.threat(hazard, &self.objects)).collect();
        ChainState { objects: self.objects.clone(), threats, danger: 0.0, anchors: [0; 4] }
    }

    #[inline]
    fn link(&self, objects: &[CauseObject], one: u8, other: u8) -> f32 {
        let count = self.objects.len();
        if objects[usize::from(one)].has_moved || objects[usize::from(other)].has_moved {
            return self.weigh(objects, one, other);
        }
        let all =
            || (0..count * count).map(|at| self.weigh(&self.objects, (at / count) as u8, (at % count) as u8)).collect();
        self.links.get_or_init(all)[usize::from(one) * count + usize::from(other)]
    }

    fn weigh(&self, objects: &[CauseObject], one: u8, other: u8) -> f32 {
        match one == other {
            true => 1.0,
            false if self.in_contact && one.min(other) == 0 && Some(one.max(other)) == self.user => {
                self.policy.weights[0]
            }
            false => self.policy.weigh(&objects[usize::from(one)].extent, &objects[usize::from(other)].extent),
        }
    }

    pub fn threat(&self, index: usize, objects: &[CauseObject]) -> Threat {
        let (hazard, mut worst) = (&self.table.hazards[index], Threat::default());
        let Some(user) = self.user else { return worst };
        let mut consider = |nearness: f32, source| {
            if nearness * self.levels[index] > worst.danger {
                worst = Threat { danger: nearness * self.levels[index], source };
            }
        };
        for (object, place) in objects.iter().zip(0..) {
            let is_primary = hazard.primary.fits(object.terms);
            let Some(accessory) = &hazard.accessory else {
                if is_primary {
                    consider(self.link(objects, place, user), Some(place));
                }
                continue;
            };
            if is_primary {
                for (_, by) in objects.iter().zip(0..).filter(|(by, _)| accessory.fits(by.terms)) {
                    let to_user = self.link(objects, by, user);
                    if to_user > 0.0 {
                        consider(self.link(objects, place, by) * to_user, Some(place));
                    }
                }
            }
            if is_primary || accessory.fits(object.terms) {
                consider(self.policy.potential * self.link(objects, place, user), None);
            }
        }
        worst
    }

    /// Whether the first object does harm to whoever touches it: as a hazard's source, or as an accessory that is
    /// touching one.
    pub fn harms_by_contact(&self, index: usize, objects: &[CauseObject]) -> bool {
        let (hazard, [own, others @ ..]) = (&self.table.hazards[index], objects) else { return false };
        let is_source = |other: &CauseObject| {
            hazard.primary.fits(other.terms) && self.policy.are_touching(&own.extent, &other.extent)
        };
        let conducts =
            hazard.accessory.is_some_and(|accessory| accessory.fits(own.terms)) && others.iter().any(is_source);
        conducts || self.threat(index, objects).source == Some(0)
    }

    /// For each hazard, the most danger that any chain could give it, if distance were no object.
    pub(super) fn ceilings(&self) -> Vec<f32> {
        let effects = || self.table.effects.iter().filter(|effect| effect.is_searched);
        let spilled =
            effects().filter_map(|effect| effect.spills).chain(self.objects.iter().filter_map(|it| it.contains));
        let objects =
            self.objects.iter().chain(spilled.filter_map(|species| self.newborn[usize::from(species)].as_ref()));
        let gained = effects().fold(0, |terms, effect| terms | effect.becomes.all | effect.makes.all);
        let could_be = |pattern: &super::TermPattern| {
            objects.clone().any(|it| pattern.all & !(it.terms | it.can_become & gained) == 0)
        };
        let share = |hazard: &super::Hazard| match (could_be(&hazard.primary), hazard.accessory.as_ref().map(could_be))
        {
            (true, None | Some(true)) => 1.0,
            (false, None | Some(false)) => 0.0,
            _ => self.policy.potential,
        };
        self.table.hazards.iter().zip(&self.levels).map(|(hazard, level)| share(hazard) * level).collect()
    }

    /// Whether a step's conditions hold, whatever the distances.
    #[inline]
    pub fn allows(&self, objects: &[CauseObject], step: ChainStep) -> bool {
        let effect = &self.table.effects[usize::from(step.effect)];
        let suits = |place: u8, before: super::TermPattern, after: super::TermPattern| {
            objects.get(usize::from(place)).is_some_and(|it| before.fits(it.terms) && after.all & !it.can_become == 0)
        };
        suits(step.subject, effect.on, effect.becomes)
            && effect.to.is_none_or(|to| step.other.is_some_and(|other| suits(other, to, effect.makes)))
    }

    pub fn can_fall(&self, object: &CauseObject) -> bool {
        object.is_loose && object.extent.low > self.floor.z + LOW
    }

    /// Whether a step is allowed and would change something.
    #[inline]
    pub(super) fn is_open(&self, objects: &[CauseObject], step: ChainStep) -> bool {
        let effect = &self.table.effects[usize::from(step.effect)];
        let object = |place: u8| &objects[usize::from(place)];
        self.allows(objects, step)
            && if effect.falls {
                self.can_fall(object(step.subject))
            } else {
                effect.spills.is_some()
                    || effect.slides.is_some() && object(step.subject).is_loose
                    || effect.empties
                        && (object(step.subject).contains.is_some()
                            || objects.iter().any(|it| it.holder == Some(step.subject)))
                    || !effect.becomes.fits(object(step.subject).terms)
                    || step.other.is_some_and(|other| !effect.makes.fits(object(other).terms))
            }
    }

    /// The weight of the best link from the last step's objects to `subject`.
    #[inline]
    pub(super) fn approach(&self, state: &ChainState, subject: u8) -> f32 {
        let [first, rest @ ..] = state.anchors;
        let others = rest.into_iter().filter(|&anchor| anchor != first);
        others.fold(self.link(&state.objects, subject, first), |best, anchor| {
            best.max(self.link(&state.objects, subject, anchor))
        })
    }

    /// The weight of the link from a step's subject to its other object.
    #[inline]
    pub(super) fn onward(&self, state: &ChainState, step: ChainStep) -> f32 {
        step.other.map_or(1.0, |other| self.link(&state.objects, step.subject, other))
    }

    pub fn landing(&self, from: Vec2) -> Vec3 {
        (from + (self.floor.truncate() - from).clamp_length_max(SCATTER)).extend(self.floor.z)
    }

    /// The way that a thing goes if an effect makes it slide.
    pub fn slide(&self, effect: u16, object: &CauseObject) -> Vec2 {
        let distance = if object.is_loose { self.slides[usize::from(effect)] } else { 0.0 };
        (self.floor.truncate() - object.extent.centre).clamp_length_max(distance)
    }

    fn drop_to(object: &mut CauseObject, landing: Vec3) {
        *object = CauseObject {
            extent: object.extent.standing_at(landing),
            holder: None,
            support: None,
            has_moved: true,
            ..*object
        };
    }

    pub(super) fn take(&self, step: ChainStep, first: &[Threat], before: &ChainState, after: &mut ChainState) {
        let effect = &self.table.effects[usize::from(step.effect)];
        after.objects.clone_from(&before.objects);
        after.threats.clone_from(&before.threats);
        after.anchors = [step.subject, step.other.unwrap_or(step.subject), step.subject, step.subject];

        let subject = &mut after.objects[usize::from(step.subject)];
        let landing = self.landing(subject.extent.centre);
        subject.terms = effect.becomes.applied_to(subject.terms);
        if effect.falls && self.can_fall(subject) {
            Self::drop_to(subject, landing);
        } else if effect.slides.is_some() {
            (subject.extent.centre, subject.has_moved) =
                (subject.extent.centre + self.slide(step.effect, subject), true);
            if subject.support.is_some_and(|support| !support.covers(subject.extent.centre)) {
                Self::drop_to(subject, subject.extent.centre.extend(self.floor.z));
            }
        }
        let contents = subject.contains.take_if(|_| effect.empties);
        subject.terms &= !contents.map_or(0, |_| self.table.filled);
        if let Some(other) = step.other.map(|other| &mut after.objects[usize::from(other)]) {
            other.terms = effect.makes.applied_to(other.terms);
        }
        if effect.empties {
            after
                .objects
                .iter_mut()
                .filter(|it| it.holder == Some(step.subject))
                .for_each(|held| Self::drop_to(held, landing));
        }
        for (anchor, species) in [(2, effect.spills), (3, contents)] {
            if let Some(spill) = species.and_then(|species| self.newborn[usize::from(species)]) {
                after.anchors[anchor] = after.objects.len() as u8;
                after.objects.push(CauseObject { extent: spill.extent.standing_at(landing), has_moved: true, ..spill });
            }
        }
        let hazard_mask = effect.hazard_mask & self.hazards_touched(&before.objects, &after.objects);
        for hazard in (0..first.len()).filter(|hazard| hazard_mask >> hazard & 1 == 1) {
            after.threats[hazard] = self.threat(hazard, &after.objects);
        }
        let worse = after.threats.iter().zip(first).filter(|(now, first)| now.danger > first.danger);
        after.danger = worse.map(|(now, _)| now.danger).sum();
    }

    /// A bit for each hazard in which an object that a step has changed has a part, or had one.
    fn hazards_touched(&self, before: &[CauseObject], after: &[CauseObject]) -> u64 {
        let mut touched = 0;
        for (place, new) in after.iter().enumerate() {
            let old = before.get(place);
            let has_moved = new.has_moved
                && old.is_none_or(|old| old.extent.foot() != new.extent.foot() || old.extent.high != new.extent.high);
            let terms = [old.unwrap_or(new).terms, new.terms];
            if has_moved && self.user == Some(place as u8) {
                return u64::MAX;
            }
            for (index, hazard) in
                self.table.hazards.iter().enumerate().take_while(|_| has_moved || terms[0] != terms[1])
            {
                let has_part = |&terms: &TermMask| {
                    hazard.primary.fits(terms) || hazard.accessory.is_some_and(|own| own.fits(terms))
                };
                touched |= u64::from(terms.iter().any(has_part)) << index;
            }
        }
        touched
    }

    /// Rates a chain afresh, and gives the objects as it would leave them, unless some step no longer holds.
    pub fn follow(&self, steps: &[ChainStep]) -> Option<(Chain, Vec<CauseObject>)> {
        let (mut state, mut next, mut plausibility) = (self.start(), ChainState::default(), 1.0);
        let first = state.threats.clone();
        for &step in steps {
            if !self.allows(&state.objects, step) {
                return None;
            }
            plausibility *= self.approach(&state, step.subject) * self.onward(&state, step);
            self.take(step, &first, &state, &mut next);
            std::mem::swap(&mut state, &mut next);
        }
        Some((Chain { steps: steps.into(), plausibility, risk: plausibility * state.danger }, state.objects))
    }
}
