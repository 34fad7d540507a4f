//! Adds up the pulls on a batch of creatures.

use glam::{Vec3, Vec3Swizzles};

use super::limits::VelocityLimits;
use super::situation::approach;
use super::velocity_pulls::{VelocityPulls, along, towards};
use super::{Agent, Pull, Situation, SteeringContext};
use crate::base::BATCH;
use crate::physics::{MotorRequest, accelerate_all};
use crate::space::NeighbourSums;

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

/// Words that pull along the sums of one sweep.
#[derive(Clone, Copy)]
pub struct SweepPull {
    pub sweep: usize,
    /// For each of its sums.
    pub weights: Vec3,
}

pub struct Blend {
    forces: [Vec3; BATCH],
    mix: BlendMode,
    /// For the state being blended: the force spent so far (`Priority`), or the goals' weighted sum and
    /// total weight (`Goals`).
    mix_totals: [(Vec3, f32); BATCH],
    velocity_pulls: VelocityPulls,
    limits: VelocityLimits,
    motor_requests: Vec<(usize, MotorRequest)>,
}

impl Blend {
    pub const fn new() -> Self {
        Self {
            forces: [Vec3::ZERO; BATCH],
            mix: BlendMode::Sum,
            mix_totals: [(Vec3::ZERO, 0.0); BATCH],
            velocity_pulls: VelocityPulls::new(),
            limits: VelocityLimits::new(),
            motor_requests: Vec::new(),
        }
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

    /// Once a word has given all its pulls, [`Self::end_word`] must follow.
    #[inline(always)]
    pub(super) fn add(&mut self, pull: Pull, me: &Situation) {
        let level = |vector: Vec3| me.context.level(vector);
        match pull {
            Pull::None => {}
            Pull::Force(_) | Pull::Velocity(_) | Pull::Heading(_) | Pull::Goal(_) if self.mix == BlendMode::Goals => {
                self.add_goal(pull, me)
            }
            // Rounding may make a unit vector slightly too long, which is not worth a square root.
            Pull::Force(force) if force.length_squared() < 1.00001 => self.add_force(level(force), me),
            Pull::Force(force) => self.add_force(level(force).clamp_length_max(1.0), me),
            Pull::Velocity(wanted) => self.add_change((Vec3::ZERO, 0.0), wanted - me.velocity(), me),
            Pull::Heading(heading) => self.add_change((heading, me.max_speed()), -me.velocity(), me),
            Pull::Goal(goal) if !goal.is_finite() => {}
            Pull::Goal(goal) => self.add_change((Vec3::ZERO, 0.0), me.approach(me.offset_to(goal)) - me.velocity(), me),
            Pull::LimitAlong { direction, speed } => {
                self.limits.add(me.agent.row % BATCH, Some(level(direction)), speed)
            }
            other => self.add_other(other, me),
        }
    }

    #[inline]
    pub(super) fn end_word(&mut self, context: &SteeringContext) {
        self.velocity_pulls.flush(context.is_level, &mut self.forces);
    }

    /// Pulls for a change of velocity: a speed along a heading, and then `rest`.
    #[inline(always)]
    fn add_change(&mut self, heading: (Vec3, f32), rest: Vec3, me: &Situation) {
        if self.mix != BlendMode::Sum {
            return self.add_force(towards(me.context.level(along(heading.0, heading.1) + rest), me.weight), me);
        }
        if self.velocity_pulls.is_full() {
            self.end_word(me.context);
        }
        self.velocity_pulls.push(me.agent.row % BATCH, heading, rest, me.weight);
    }

    #[inline(always)]
    fn add_force(&mut self, pull: Vec3, me: &Situation) {
        if pull.length_squared() < 2.0 {
            let force = pull * me.weight;
            let force = if self.mix == BlendMode::Sum { force } else { self.add_within_budget(force, me) };
            self.forces[me.agent.row % BATCH] += force;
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
            Pull::Heading(heading) => along(heading, me.max_speed()),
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

    /// Adds flocking words, whose pulls the sweep has already computed, so that only the weights are left to apply.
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
        let (sums, entries) = (&context.sums[word.sweep][..], &context.bodies.grid.entry[first..]);
        let sum_of = |lane: u8| &sums[entries[usize::from(lane)] as usize];
        if add_weighted(&mut self.forces, lanes, (sums, entries), word.weights, context.is_level) {
            lanes.iter().filter(|&&lane| sum_of(lane).stacked).for_each(|&lane| part(self, lane));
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

/// Adds each lane's three sums to its force. Returns whether any was left out, for being on the same point as another.
#[inline(never)]
fn add_weighted(
    forces: &mut [Vec3; BATCH],
    lanes: &[u8],
    (sums, entries): (&[NeighbourSums], &[u32]),
    weights: Vec3,
    is_level: bool,
) -> bool {
    let ([crowding, velocity, offset], mut any_stacked) = (weights.to_array(), false);
    for lane in lanes.iter().map(|&lane| usize::from(lane)) {
        let sum = &sums[entries[lane] as usize];
        if sum.stacked {
            any_stacked = true;
        } else if is_level {
            let pull = sum.crowding.xy() * crowding + sum.velocity.xy() * velocity + sum.offset.xy() * offset;
            (forces[lane].x, forces[lane].y) = (forces[lane].xy() + pull).into();
        } else {
            forces[lane] += sum.crowding * crowding + sum.velocity * velocity + sum.offset * offset;
        }
    }
    any_stacked
}
