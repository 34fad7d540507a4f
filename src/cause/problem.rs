//! The objects round one event, what effects would do to them, and how much danger would come of it.

use std::sync::Arc;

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
    /// For each effect, what it spills.
    pub spills: Vec<Option<CauseObject>>,
    pub objects: Vec<CauseObject>,
    pub user: Option<u8>,
    /// The user has a hand or a foot on the first object.
    pub in_contact: bool,
    /// Where the user stands, or else the first object.
    pub floor: Vec3,
}

/// The objects part of the way along a chain.
#[derive(Default)]
pub(super) struct ChainState {
    pub objects: Vec<CauseObject>,
    pub threats: Vec<Threat>,
    /// The total danger of the hazards that have got worse since the event.
    pub danger: f32,
    /// The objects that the last step involved. The next step must be linked to one of them.
    pub anchors: [u8; 3],
}

impl ChainProblem {
    pub(super) fn start(&self) -> ChainState {
        let threats = (0..self.levels.len()).map(|hazard| self.threat(hazard, &self.objects)).collect();
        ChainState { objects: self.objects.clone(), threats, danger: 0.0, anchors: [0; 3] }
    }

    #[inline]
    fn link(&self, objects: &[CauseObject], one: u8, other: u8) -> f32 {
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
                    consider(self.link(objects, place, by) * self.link(objects, by, user), Some(place));
                }
            }
            if is_primary || accessory.fits(object.terms) {
                consider(self.policy.potential * self.link(objects, place, user), None);
            }
        }
        worst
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

    pub(super) fn take(&self, step: ChainStep, first: &[Threat], before: &ChainState, after: &mut ChainState) {
        let effect = &self.table.effects[usize::from(step.effect)];
        after.objects.clone_from(&before.objects);
        after.threats.clone_from(&before.threats);
        after.anchors = [step.subject, step.other.unwrap_or(step.subject), step.subject];

        let subject = &mut after.objects[usize::from(step.subject)];
        let landing = self.landing(subject.extent.centre);
        subject.terms = effect.becomes.applied_to(subject.terms);
        if effect.falls && self.can_fall(subject) {
            subject.extent = subject.extent.standing_at(landing);
        }
        if let Some(other) = step.other.map(|other| &mut after.objects[usize::from(other)]) {
            other.terms = effect.makes.applied_to(other.terms);
        }
        if let Some(spill) = self.spills[usize::from(step.effect)] {
            after.anchors[2] = after.objects.len() as u8;
            after.objects.push(CauseObject { extent: spill.extent.standing_at(landing), ..spill });
        }
        for hazard in (0..first.len()).filter(|hazard| effect.hazard_mask >> hazard & 1 == 1) {
            after.threats[hazard] = self.threat(hazard, &after.objects);
        }
        let worse = after.threats.iter().zip(first).filter(|(now, first)| now.danger > first.danger);
        after.danger = worse.map(|(now, _)| now.danger).sum();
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
