//! What a steering word may know about the creature that it steers. Nothing is worked out until it is asked for.

use std::cell::RefCell;
use std::sync::atomic::AtomicU32;

use glam::Vec3;

use super::{Pull, SteerArguments, SteeringHost};
use crate::base::{NumberInputs, facing, noise, time, unit_at};
use crate::nav::Journey;
use crate::space::{
    Bodies, BodyKind, NeighbourSums, OwnTargets, Perceiver, Room, ScalarNeighbours, Segment, Senses, Shape, Sighting,
    Space, Subject,
};

thread_local! {
    pub static NEIGHBOUR_SCRATCH: RefCell<ScalarNeighbours> = const { RefCell::new(ScalarNeighbours::new()) };
}

/// What is the same for a whole species on one tick.
#[derive(Clone, Copy)]
pub struct SteeringContext<'a> {
    pub space: &'a Space,
    pub bodies: &'a Bodies,
    pub kind: BodyKind,
    pub senses: Senses,
    pub numbers: &'a [f32],
    pub max_force: f32,
    /// The results of each of the species' sweeps, in the grid's order.
    pub sums: &'a [Vec<NeighbourSums>],
    /// A digest of the seed.
    pub noise_key: u64,
    pub seconds: f64,
    pub tick: u64,
    /// The species steers only along the floor.
    pub is_level: bool,
    pub coasts: bool,
    /// All the species' journeys, and how many each creature has.
    pub journeys: (&'a [Journey], usize),
    pub ranks: &'a [FormationRank],
    pub host: &'a dyn SteeringHost,
    pub species_id: usize,
    /// The pulls are only to be shown, so nothing may change.
    pub is_preview: bool,
}

impl SteeringContext<'_> {
    #[inline(always)]
    pub fn level(&self, vector: Vec3) -> Vec3 {
        if self.is_level { vector.with_z(0.0) } else { vector }
    }
}

/// The velocity at which to close a gap so as to stop at its end.
#[inline]
pub(super) fn approach(gap: Vec3, braking: f32, max_speed: f32) -> Vec3 {
    let distance = gap.length();
    // Half the braking is held in reserve, and the last stretch eases in so as not to swing about the end.
    let speed = (braking * distance).sqrt().min(distance * braking.clamp(0.5, 4.0)).min(max_speed);
    gap.normalize_or_zero() * speed
}

/// What is particular to one creature in one layer.
pub struct Agent<'a> {
    pub row: usize,
    pub it: &'a Subject,
    pub values: NumberInputs<'a>,
    pub max_speed: f32,
    /// The weights that this creature has set for itself, by word.
    pub weights: &'a [(&'static str, f32)],
    pub targets: &'a OwnTargets,
}

/// One creature, as a [`Steering`](crate::Steering) sees it. Units are metres and seconds; z is up.
pub struct Situation<'a> {
    pub(super) steer: &'a SteerArguments,
    pub(super) context: &'a SteeringContext<'a>,
    pub(super) agent: &'a Agent<'a>,
    pub(super) weight: f32,
    /// The creature's state blends by averaging goal points.
    pub(super) wants_goal: bool,
    /// What the word keeps for the whole species.
    pub(super) kept: &'a [AtomicU32],
    /// The sum of the words before this one.
    pub(super) force_so_far: Vec3,
}

impl Situation<'_> {
    /// Where its centre is.
    #[inline]
    pub fn position(&self) -> Vec3 {
        self.context.bodies.position[self.agent.row]
    }

    /// How it is moving.
    #[inline]
    pub fn velocity(&self) -> Vec3 {
        self.context.bodies.velocity[self.agent.row]
    }

    /// The way it faces, of length 1 even when it stands still.
    #[inline]
    pub fn forward(&self) -> Vec3 {
        self.context.bodies.body[self.agent.row].forward
    }

    /// The size of its body.
    #[inline]
    pub fn radius(&self) -> f32 {
        self.context.bodies.radius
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
    #[inline(always)]
    pub fn number(&self, name: &str) -> f32 {
        self.given(name).unwrap_or_else(|| panic!("the word `{}` has no number called `{name}`", self.steer.word.name))
    }

    #[inline(always)]
    pub(super) fn given(&self, name: &str) -> Option<f32> {
        let given = self.steer.number(name)?;
        let value = self.agent.values.get(given.number);
        // Unlike `clamp`, this turns NaN into the least.
        let value = if value > given.range.0 { value } else { given.range.0 };
        Some(if value < given.range.1 { value } else { given.range.1 })
    }

    /// The word's target, if there is one now. A species or `"visitor"` means the nearest that is sensed.
    #[inline]
    pub fn target(&self) -> Option<Sighting> {
        self.perceiver().locate(self.subject(), self.steer.word.all_round)
    }

    /// Visits everything that the word's target could mean whose centre is within `range`, in a repeatable order.
    #[inline]
    pub fn neighbours(&self, range: f32, mut visit: impl FnMut(Sighting)) {
        match (self.subject(), self.context.senses.neighbours) {
            (Subject::Any(kind), None) => self.perceiver().each(kind, range, self.steer.word.all_round, visit),
            (Subject::Any(kind), Some(most)) => self.nearest_few(kind, range, most, visit),
            _ => self.target().into_iter().filter(|one| self.perceiver().distance(one) <= range).for_each(&mut visit),
        }
    }

    /// The way to the nearest wall, if one is within so many metres of the creature's edge.
    #[inline]
    pub fn nearest_wall(&self, within: f32) -> Option<Vec3> {
        self.perceiver().nearest_wall(within)
    }

    /// A smooth, seeded signal between -1 and 1 that changes course `rate` times a second. Each creature has its own
    /// for each `channel`.
    #[inline(always)]
    pub fn noise(&self, channel: u32, rate: f32) -> f32 {
        let key = u64::from(channel) << 32 | u64::from(self.context.bodies.id[self.agent.row]);
        noise(self.context.noise_key ^ key, self.context.seconds * f64::from(rate))
    }

    /// The velocity at which to close a gap so as to stop at its end, given how hard this word can brake.
    #[inline]
    pub fn approach(&self, gap: Vec3) -> Vec3 {
        approach(gap, self.braking(), self.max_speed())
    }

    #[inline]
    pub(super) fn braking(&self) -> f32 {
        if self.wants_goal { self.context.max_force } else { self.weight.abs().min(self.context.max_force) }
    }

    #[inline]
    pub(super) fn is_flat(&self) -> bool {
        self.context.is_level
    }

    #[inline]
    pub(super) fn room(&self) -> &Room {
        &self.context.space.room
    }

    #[inline]
    pub(super) fn offset_to(&self, point: Vec3) -> Vec3 {
        self.context.level(self.room().bounds.offset(self.position(), point))
    }

    /// Heads along `offset` at full speed, or names the point itself where goals are averaged.
    #[inline]
    pub(super) fn head_for(&self, offset: Vec3) -> Pull {
        match self.wants_goal {
            true => Pull::Goal(self.position() + offset),
            false => Pull::Heading(self.context.level(offset)),
        }
    }

    /// Comes to rest at a spot that is itself moving.
    #[inline]
    pub(super) fn keep_to(&self, offset: Vec3, velocity: Vec3) -> Pull {
        match self.wants_goal {
            true => Pull::Goal(self.position() + offset),
            false => Pull::Velocity(velocity + self.approach(self.context.level(offset))),
        }
    }

    /// Where another will be by the time that this one could get there, looking at most `ahead` seconds on.
    #[inline]
    pub(super) fn predict(&self, other: &Sighting) -> Vec3 {
        other.offset + other.velocity * (other.offset.length() / self.max_speed().max(1e-6)).min(self.number("ahead"))
    }

    pub(super) fn nearest_few(&self, kind: BodyKind, range: f32, most: usize, visit: impl FnMut(Sighting)) {
        let ranges = (range, if self.steer.word.all_round { f32::INFINITY } else { 0.0 });
        NEIGHBOUR_SCRATCH.with(|scratch| {
            // `visit` may ask for neighbours again, and that call then has scratch of its own.
            let (mut kept, mut own) = (scratch.try_borrow_mut(), None);
            let scalar = kept.as_deref_mut().unwrap_or_else(|_| own.insert(ScalarNeighbours::new()));
            scalar.nearest(&self.perceiver(), kind, ranges, most).for_each(visit);
        });
    }

    /// Limits its speed towards each wall to what would get it there in so many seconds.
    #[inline]
    pub(super) fn keep_off_walls(&self, seconds: f32, give: &mut dyn FnMut(Pull)) {
        // Just over the smallest gap that collision with walls leaves.
        const SPARE: f32 = 0.0015;
        let reach =
            self.max_speed().min(self.velocity().length() + self.context.max_force * time::DT) * seconds + SPARE;
        if self.context.bodies.body[self.agent.row].clearance < reach {
            let here = Segment::new(self.position().truncate(), self.position().truncate());
            self.room().walls.along(&here, f64::from(reach.min(10.0) + self.radius()), |wall| {
                let offset = (wall.closest(here.from) - here.from).as_vec2().extend(0.0);
                let gap = offset.length() - self.radius();
                give(if gap < reach {
                    Pull::LimitAlong { direction: offset, speed: (gap - SPARE).max(0.0) / seconds }
                } else {
                    Pull::None
                });
            });
        }
    }

    pub(super) fn other(&self) -> Option<Sighting> {
        self.perceiver().locate(self.steer.other?.subject(*self.agent.it, &self.agent.values, self.agent.targets), true)
    }

    pub(super) fn shape_of(&self, subject: Subject) -> Option<&Shape> {
        if let Subject::Zone(zone) = subject { Some(&self.room().zones[usize::from(zone)].shape) } else { None }
    }

    /// Turns a way of escape to the left and to the right by turns, if the word has a `zigzag`.
    #[inline]
    pub(super) fn zigzag(&self, away: Vec3) -> Vec3 {
        let Some(degrees) = self.given("zigzag") else { return away };
        let legs = self.context.seconds / f64::from(self.given("every").unwrap_or(0.5));
        let own = unit_at(self.context.noise_key ^ u64::from(self.context.bodies.id[self.agent.row])) * 2.0;
        let side = if ((legs + f64::from(own)) as u64).is_multiple_of(2) { 1.0 } else { -1.0 };
        away.truncate().rotate(facing(degrees * side)).extend(away.z)
    }

    /// The way from a point that leads away from a zone, and its distance from the edge, which is below 0 inside.
    pub(super) fn clear_of(&self, zone: &Shape, point: Vec3) -> (Vec3, f32) {
        let (from_edge, side) = (
            point.truncate() - zone.closest(point.truncate()),
            if zone.contains(point.truncate()) { -1.0 } else { 1.0 },
        );
        ((from_edge.normalize_or_zero() * side).extend(0.0), from_edge.length() * side)
    }

    pub(super) fn is_held_up(&self) -> bool {
        let (journeys, each) = self.context.journeys;
        journeys[self.agent.row * each..][..each].iter().any(Journey::is_held_up)
    }

    pub(super) fn journey(&self) -> Option<&Journey> {
        let (journeys, each) = self.context.journeys;
        journeys.get(self.agent.row * each + self.steer.journey?)
    }

    /// The sums over the neighbours of a flocking word.
    #[inline(always)]
    pub(super) fn gathered(&self) -> NeighbourSums {
        match self.steer.sweep {
            Some(sweep) => self.context.sums[sweep][self.context.bodies.grid.entry[self.agent.row] as usize],
            None => self.gathered_from_one(),
        }
    }

    #[inline(never)]
    fn gathered_from_one(&self) -> NeighbourSums {
        let mut sums = NeighbourSums::default();
        self.neighbours(self.number("distance"), |one| sums.add(one.offset, one.velocity, [f32::MAX; 3], true));
        sums.directions()
    }

    #[inline]
    pub(super) fn subject(&self) -> Subject {
        self.steer.target.subject(*self.agent.it, &self.agent.values, self.agent.targets)
    }

    #[inline]
    pub(super) fn perceiver(&self) -> Perceiver<'_> {
        let SteeringContext { space, bodies, kind, ref senses, .. } = *self.context;
        Perceiver { space, bodies, senses, kind, row: self.agent.row }
    }
}

/// A creature's place in its formation, from 0, and the formation's size.
#[derive(Clone, Copy, Default)]
pub struct FormationRank {
    pub place: u32,
    pub count: u32,
}
