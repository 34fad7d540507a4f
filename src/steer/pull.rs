//! A steering word's answer.

use glam::Vec3;

/// A steering word's answer. The first four become a pull no longer than 1, which the word's `weight` scales to m/s².
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pull {
    /// Accelerate this way.
    Force(Vec3),
    /// Come to move at this velocity.
    Velocity(Vec3),
    /// Come to move this way at top speed. It may be of any length, and zero asks it to stop.
    Heading(Vec3),
    /// Come to rest at this position.
    Goal(Vec3),
    /// Whatever the other words want, go no faster than this many m/s.
    SpeedLimit(f32),
    /// Whatever the other words want, go no faster than `speed` in one direction.
    LimitAlong {
        /// The direction to limit, of any length.
        direction: Vec3,
        /// In m/s.
        speed: f32,
    },
    /// Turn to look this way. A body that cannot step sideways does so only while it stands.
    Face(Vec3),
    /// Leap so many metres high, if the body has weight and is on the ground.
    Jump(f32),
    /// Nothing to ask.
    None,
}

impl Pull {
    #[inline]
    pub(super) fn has_nan(&self) -> bool {
        match *self {
            Self::Force(vector) | Self::Velocity(vector) | Self::Goal(vector) | Self::Face(vector) => vector.is_nan(),
            Self::Heading(vector) => vector.is_nan(),
            Self::SpeedLimit(number) | Self::Jump(number) => number.is_nan(),
            Self::LimitAlong { direction, speed } => direction.is_nan() || speed.is_nan(),
            Self::None => false,
        }
    }
}
