//! Adds up the pulls on a batch of creatures.

use glam::Vec3;

use super::{Pull, Situation};
use crate::base::time::DT;
use crate::physics::accelerate;

/// How many neighbouring rows are steered together. Their working data fits the fastest cache.
pub const BATCH: usize = 128;

/// A velocity this far from the one that is wanted pulls at full length.
pub const FULL_PULL: f32 = 0.25;

#[derive(Clone, Copy)]
struct Limit {
    lane: usize,
    direction: Option<Vec3>,
    speed: f32,
}

pub struct Blend {
    forces: [Vec3; BATCH],
    limits: Vec<Limit>,
}

impl Blend {
    pub const fn new() -> Self {
        Self { forces: [Vec3::ZERO; BATCH], limits: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, pull: Pull, me: &Situation) {
        let lane = me.agent.row % BATCH;
        let level = |vector: Vec3| if me.is_flat() { vector.with_z(0.0) } else { vector };
        let towards = |wanted: Vec3| {
            let change = level(wanted) - me.velocity();
            // A heavy word must not overshoot what it wants within one tick.
            change / change.length().max(FULL_PULL).max(me.weight.abs() * DT)
        };
        let pull = match pull {
            // A unit vector may be a hair too long, which is not worth a square root.
            Pull::Force(force) if force.length_squared() < 1.00001 => level(force),
            Pull::Force(force) => level(force).clamp_length_max(1.0),
            Pull::Velocity(wanted) => towards(wanted),
            Pull::Goal(goal) if !goal.is_finite() => return,
            Pull::Goal(goal) => towards(me.approach(me.around.scene.room.bounds.offset(me.position(), goal))),
            Pull::SpeedLimit(speed) => return self.limits.push(Limit { lane, direction: None, speed }),
            Pull::LimitAlong { direction, speed } => {
                return self.limits.push(Limit { lane, direction: Some(level(direction).normalize_or_zero()), speed });
            }
            Pull::None => return,
        };
        if pull.length_squared() < 2.0 {
            self.forces[lane] += pull * me.weight;
        }
    }

    /// Works out the batch's `next` velocities, and leaves the blend empty for another.
    pub fn finish(&mut self, velocities: &[Vec3], max_force: f32, max_speeds: &[f32], next: &mut [Vec3]) {
        for (((next, velocity), force), max_speed) in
            next.iter_mut().zip(velocities).zip(&mut self.forces).zip(max_speeds)
        {
            *next = accelerate(*velocity, std::mem::take(force), max_force, *max_speed);
        }
        for Limit { lane, direction, speed } in self.limits.drain(..).filter(|limit| limit.speed.is_finite()) {
            let limited = match direction {
                Some(direction) => next[lane] - direction * (next[lane].dot(direction) - speed).max(0.0),
                None => next[lane].clamp_length_max(speed.max(0.0)),
            };
            if limited.length_squared().is_finite() {
                next[lane] = limited.clamp_length_max(max_speeds[lane]);
            }
        }
    }
}
