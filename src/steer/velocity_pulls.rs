//! Turns the velocities that a word wants into forces. Each takes roots and divisions that wait on one another, so they
//! are collected, and done side by side in a loop that the compiler vectorises.

use glam::Vec3;

use crate::base::{BATCH, time::DT};

/// A velocity this far from the one that is wanted pulls at full length.
pub const FULL_PULL: f32 = 0.25;

/// The pull that brings a velocity to what is wanted. A heavy word must not overshoot that within one tick.
#[inline(always)]
pub fn towards(change: Vec3, weight: f32) -> Vec3 {
    let larger = |one: f32, other: f32| if one > other { one } else { other };
    change * larger(change.length(), larger(weight.abs() * DT, FULL_PULL)).recip()
}

/// The velocity of that speed along a heading of any length.
#[inline(always)]
pub fn along(heading: Vec3, speed: f32) -> Vec3 {
    let scale = speed / heading.length();
    heading * if scale < f32::INFINITY { scale } else { 0.0 }
}

type AxisColumns = [[f32; BATCH]; 3];

pub struct VelocityPulls {
    count: usize,
    lanes: [u8; BATCH],
    /// The change of velocity is `speed` along `heading`, and then `rest`.
    heading: AxisColumns,
    speed: [f32; BATCH],
    rest: AxisColumns,
    weight: [f32; BATCH],
}

impl VelocityPulls {
    pub const fn new() -> Self {
        let zeros = [0.0; BATCH];
        Self { count: 0, lanes: [0; BATCH], heading: [zeros; 3], speed: zeros, rest: [zeros; 3], weight: zeros }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.count == BATCH
    }

    #[inline(always)]
    pub fn push(&mut self, lane: usize, (heading, speed): (Vec3, f32), rest: Vec3, weight: f32) {
        let place = self.count % BATCH;
        (self.lanes[place], self.speed[place], self.weight[place]) = (lane as u8, speed, weight);
        for axis in 0..3 {
            (self.heading[axis][place], self.rest[axis][place]) = (heading[axis], rest[axis]);
        }
        self.count += 1;
    }

    /// Adds all that have been collected to the `forces` of their lanes.
    pub fn flush(&mut self, is_level: bool, forces: &mut [Vec3; BATCH]) {
        let (count, lift) = (std::mem::take(&mut self.count).min(BATCH), f32::from(!is_level));
        let read =
            |columns: &AxisColumns, place: usize| Vec3::new(columns[0][place], columns[1][place], columns[2][place]);
        for place in 0..count.next_multiple_of(4).min(BATCH) {
            let change = along(read(&self.heading, place), self.speed[place]) + read(&self.rest, place);
            let pull = towards(change.with_z(change.z * lift), self.weight[place]);
            // What is not finite fails the test, and counts as no pull.
            let force = |axis: f32| if pull.length_squared() < 2.0 { axis * self.weight[place] } else { 0.0 };
            [self.rest[0][place], self.rest[1][place], self.rest[2][place]] =
                [force(pull.x), force(pull.y), force(pull.z)];
        }
        for (place, &lane) in self.lanes[..count].iter().enumerate() {
            forces[usize::from(lane)] += read(&self.rest, place);
        }
    }
}
