//! What a steering word may know about the creature that it steers. Nothing is worked out until it is asked for.

use glam::Vec3;

use super::Steer;
use crate::base::{Digest, Values, noise, time};
use crate::space::{Bodies, Gathered, Kind, Scene, Senses, Sighting, Subject, Viewer};

/// What is the same for a whole species on one tick.
pub struct Surroundings<'a> {
    pub scene: &'a Scene,
    pub bodies: &'a Bodies,
    pub kind: Kind,
    pub senses: Senses,
    pub max_force: f32,
    /// The results of each of the species' sweeps.
    pub sums: &'a [Vec<Gathered>],
    pub seed: u64,
    pub tick: u64,
}

/// What is particular to one creature in one layer.
pub struct Agent<'a> {
    pub row: usize,
    pub it: &'a Subject,
    pub values: Values<'a>,
    pub max_speed: f32,
    /// The weights that this creature has set for itself, by word.
    pub weights: &'a [(&'static str, f32)],
}

/// One creature, as a [`Steering`](crate::Steering) sees it. Units are metres and seconds; z is up.
pub struct Situation<'a> {
    pub(super) steer: &'a Steer,
    pub(super) around: &'a Surroundings<'a>,
    pub(super) agent: &'a Agent<'a>,
    pub(super) weight: f32,
}

impl Situation<'_> {
    /// Where its centre is.
    #[inline]
    pub fn position(&self) -> Vec3 {
        self.around.bodies.position[self.agent.row]
    }

    /// How it is moving.
    #[inline]
    pub fn velocity(&self) -> Vec3 {
        self.around.bodies.velocity[self.agent.row]
    }

    /// The way it faces, of length 1 even when it stands still.
    #[inline]
    pub fn forward(&self) -> Vec3 {
        self.around.bodies.body[self.agent.row].forward
    }

    /// The size of its body.
    #[inline]
    pub fn radius(&self) -> f32 {
        self.around.bodies.radius
    }

    /// Its top speed in its present state.
    #[inline]
    pub fn max_speed(&self) -> f32 {
        self.agent.max_speed
    }

    /// The value of one of the word's numbers for this creature, be it fixed, drawn, a trait or a feeling.
    ///
    /// # Panics
    /// If the word has no number of that name.
    #[inline]
    pub fn number(&self, name: &str) -> f32 {
        let word = &self.steer.primitive.word;
        let mut numbers = word.params.iter().zip(&self.steer.numbers);
        match numbers.find(|(param, _)| param.name == name) {
            Some((param, Some(number))) => self.agent.values.get(*number).max(param.range.0).min(param.range.1),
            _ => panic!("the word `{}` has no number called `{name}`", word.name),
        }
    }

    /// The word's target, if there is one now. A species or `"visitor"` means the nearest that is sensed.
    #[inline]
    pub fn target(&self) -> Option<Sighting> {
        self.viewer().locate(self.subject(), self.steer.primitive.word.all_round)
    }

    /// Visits everything that the word's target could mean whose centre is within `range`, in a repeatable order.
    #[inline]
    pub fn neighbours(&self, range: f32, mut visit: impl FnMut(Sighting)) {
        match self.subject() {
            Subject::Any(kind) => self.viewer().each(kind, range, self.steer.primitive.word.all_round, visit),
            _ => self.target().into_iter().filter(|one| self.viewer().distance(one) <= range).for_each(&mut visit),
        }
    }

    /// The way to the nearest wall, if one is within so many metres of the creature's edge.
    #[inline]
    pub fn nearest_wall(&self, within: f32) -> Option<Vec3> {
        self.viewer().nearest_wall(within)
    }

    /// A smooth, seeded signal between -1 and 1 that changes course `rate` times a second. Each creature has its own
    /// for each `channel`.
    #[inline]
    pub fn noise(&self, channel: u32, rate: f32) -> f32 {
        let key = u64::from(channel) << 32 | u64::from(self.around.bodies.id[self.agent.row]);
        noise(
            Digest::default().number(self.around.seed).finish() ^ key,
            time::seconds(self.around.tick) * f64::from(rate),
        )
    }

    /// The velocity at which to close a gap so as to stop at its end, given how hard this word can brake.
    #[inline]
    pub fn approach(&self, gap: Vec3) -> Vec3 {
        let braking = self.weight.abs().min(self.around.max_force);
        let distance = gap.length();
        // Half the braking is held in reserve, and the last stretch eases in so as not to swing about the end.
        let speed = (braking * distance).sqrt().min(distance * braking.clamp(0.5, 4.0)).min(self.max_speed());
        gap.normalize_or_zero() * speed
    }

    #[inline]
    pub(super) fn is_flat(&self) -> bool {
        self.around.scene.room.bounds.is_flat()
    }

    /// The sums over the neighbours of a flocking word.
    #[inline]
    pub(super) fn gathered(&self) -> Gathered {
        match self.steer.sweep {
            Some(sweep) => self.around.sums[sweep][self.around.bodies.grid.entry[self.agent.row] as usize],
            None => self.gathered_from_one(),
        }
    }

    fn gathered_from_one(&self) -> Gathered {
        let mut sums = Gathered::default();
        self.neighbours(self.number("distance"), |one| sums = Gathered::of_one(one.offset, one.velocity));
        sums
    }

    #[inline]
    fn subject(&self) -> Subject {
        self.steer.target.subject(*self.agent.it, &self.agent.values)
    }

    #[inline]
    fn viewer(&self) -> Viewer<'_> {
        let Surroundings { scene, bodies, kind, ref senses, .. } = *self.around;
        Viewer { scene, bodies, senses, kind, row: self.agent.row }
    }
}
