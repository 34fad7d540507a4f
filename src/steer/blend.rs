//! Adds up the pulls on a batch of creatures.

use glam::Vec3;

use super::limits::VelocityLimits;
use super::situation::approach;
use super::{Agent, Pull, Situation, SteeringContext};
use crate::base::{Gather, time::DT};
use crate::physics::{MotorRequest, accelerate_all};

/// How many neighbouring rows are steered together. Their working data fits the fastest cache.
pub const BATCH: usize = 128;

/// A velocity this far from the one that is wanted pulls at full length.
pub const FULL_PULL: f32 = 0.25;

/// How the words of one state are put together.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum BlendMode {
    #[default]
    Sum,
    /// Each word in turn gets what the earlier ones have left of the body's force.
    Priority,
    /// Each word names a point, and the body heads for their weighted average, as in the Emergence paper.
    Goals,
}

/// A word that pulls along one of a sweep's sums.
#[derive(Clone, Copy)]
pub struct SweepPull {
    pub sweep: usize,
    pub sum: Gather,
    pub weight: f32,
}

pub struct Blend {
    forces: [Vec3; BATCH],
    mix: BlendMode,
    /// For the state being blended: the force spent so far (`Priority`), or the goals' weighted sum and
    /// total weight (`Goals`).
    mix_totals: [(Vec3, f32); BATCH],
    limits: VelocityLimits,
    motor_requests: Vec<(usize, MotorRequest)>,
}

/// The pull that brings a velocity to what is wanted. A heavy word must not overshoot that within one tick.
#[inline(always)]
fn towards(change: Vec3, weight: f32) -> Vec3 {
    change * change.length().max(FULL_PULL).max(weight.abs() * DT).recip()
}

impl Blend {
    pub const fn new() -> Self {
        let (forces, mix_totals) = ([Vec3::ZERO; BATCH], [(Vec3::ZERO, 0.0); BATCH]);
        Self { forces, mix: BlendMode::Sum, mix_totals, limits: VelocityLimits::new(), motor_requests: Vec::new() }
    }

    /// Blends the words that `apply` adds for `agents`, by the mode `mix`.
    #[inline]
    pub fn mixing(
        &mut self,
        mix: BlendMode,
        context: &SteeringContext,
        agents: &[Agent],
        apply: impl FnOnce(&mut Self),
    ) {
        self.mix = mix;
        apply(self);
        self.mix = BlendMode::Sum;
        for agent in agents.iter().filter(|_| mix != BlendMode::Sum) {
            let (goals, weight) = std::mem::take(&mut self.mix_totals[agent.row % BATCH]);
            if mix == BlendMode::Goals && weight > 0.0 {
                let wanted = approach(context.level(goals / weight), context.max_force, agent.max_speed);
                let change = context.level(wanted - context.bodies.velocity[agent.row]);
                self.forces[agent.row % BATCH] += towards(change, context.max_force) * context.max_force;
            }
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, pull: Pull, me: &Situation) {
        let (lane, level) = (me.agent.row % BATCH, |vector: Vec3| me.context.level(vector));
        let pull = match pull {
            Pull::None => return,
            Pull::Force(_) | Pull::Velocity(_) | Pull::Goal(_) if self.mix == BlendMode::Goals => {
                return self.add_goal(pull, me);
            }
            // Rounding may make a unit vector slightly too long, which is not worth a square root.
            Pull::Force(force) if force.length_squared() < 1.00001 => level(force),
            Pull::Force(force) => level(force).clamp_length_max(1.0),
            Pull::Velocity(wanted) => towards(level(wanted - me.velocity()), me.weight),
            Pull::Goal(goal) if !goal.is_finite() => return,
            Pull::Goal(goal) => towards(level(me.approach(me.offset_to(goal)) - me.velocity()), me.weight),
            Pull::LimitAlong { direction, speed } => {
                return self.limits.add(lane, Some(level(direction).normalize_or_zero()), speed);
            }
            other => return self.add_other(other, me),
        };
        if pull.length_squared() < 2.0 {
            let force = pull * me.weight;
            let force = if self.mix == BlendMode::Sum { force } else { self.add_within_budget(force, me) };
            self.forces[lane] += force;
        }
    }

    #[inline(never)]
    fn add_within_budget(&mut self, force: Vec3, me: &Situation) -> Vec3 {
        let spent = &mut self.mix_totals[me.agent.row % BATCH].1;
        let force = force.clamp_length_max((me.context.max_force - *spent).max(0.0));
        *spent += force.length();
        force
    }

    /// A word that names no point counts as naming where it would take the creature in a second.
    #[inline(never)]
    fn add_goal(&mut self, pull: Pull, me: &Situation) {
        let offset = match pull {
            Pull::Force(force) if force != Vec3::ZERO => force.clamp_length_max(1.0) * me.max_speed(),
            Pull::Velocity(wanted) => wanted,
            Pull::Goal(goal) => me.offset_to(goal),
            _ => return,
        };
        if offset.length_squared() < 1e18 {
            let (goals, weight) = &mut self.mix_totals[me.agent.row % BATCH];
            (*goals, *weight) = (*goals + offset * me.weight, *weight + me.weight.abs());
        }
    }

    #[inline(never)]
    fn add_other(&mut self, pull: Pull, me: &Situation) {
        let lane = me.agent.row % BATCH;
        let direction = |vector: Vec3| me.context.level(vector).normalize_or_zero();
        match pull {
            Pull::SpeedLimit(speed) => self.limits.add(lane, None, speed),
            Pull::Face(way) => {
                self.motor_requests.push((lane, MotorRequest { face: direction(way) * me.weight, jump: 0.0 }))
            }
            Pull::Jump(height) if height > 0.0 => {
                self.motor_requests.push((lane, MotorRequest { face: Vec3::ZERO, jump: height.min(1e3) }))
            }
            _ => {}
        }
    }

    pub(super) fn force_on(&self, row: usize) -> Vec3 {
        self.forces[row % BATCH]
    }

    /// Adds a flocking word, whose pulls the sweep has already computed, so that only the weight is left to apply.
    /// Creatures on the same point as another are handed to `part`.
    #[inline]
    pub fn add_swept(
        &mut self,
        word: SweepPull,
        context: &SteeringContext,
        first: usize,
        lanes: &[u8],
        part: impl Fn(&mut Self, u8),
    ) {
        let (sums, entries) = (&context.sums[word.sweep], &context.bodies.grid.entry[first..]);
        let weights = context.level(Vec3::splat(word.weight));
        for &lane in lanes {
            match &sums[entries[usize::from(lane)] as usize] {
                sum if sum.stacked => part(self, lane),
                sum => {
                    let pull = match word.sum {
                        Gather::Crowding => &sum.crowding,
                        Gather::Velocity => &sum.velocity,
                        Gather::Offset => &sum.offset,
                    };
                    self.forces[usize::from(lane) % BATCH] += *pull * weights;
                }
            }
        }
    }

    pub(super) fn wants_goals(&self) -> bool {
        self.mix == BlendMode::Goals
    }

    /// Computes the batch's `next` velocities and its `motor_requests`, and empties the blend for the next batch.
    /// Returns whether there were any motor requests.
    pub fn finish(
        &mut self,
        context: &SteeringContext,
        first: usize,
        max_speeds: &[f32; BATCH],
        next: &mut [Vec3],
        motor_requests: &mut [MotorRequest],
    ) -> bool {
        let mut most = *max_speeds;
        for ((next, &velocity), most) in next.iter_mut().zip(&context.bodies.velocity[first..]).zip(&mut most) {
            *next = context.level(velocity);
            if context.coasts {
                *most = most.max(next.length());
            }
        }
        accelerate_all::<BATCH>(next, &self.forces, context.max_force, &most);
        self.forces[..next.len()].fill(Vec3::ZERO);
        self.limits.enforce(next, max_speeds);
        for &(lane, motor_request) in &self.motor_requests {
            motor_requests[lane] = MotorRequest {
                face: motor_requests[lane].face + motor_request.face,
                jump: motor_requests[lane].jump.max(motor_request.jump),
            };
        }
        self.motor_requests.drain(..).count() > 0
    }
}
