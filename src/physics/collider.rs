//! The shapes of solid bodies, and where two of them meet. parry does all but the overlap of two balls.

use glam::{Vec3, Vec3Swizzles};
use parry3d::math::{Pose, Rotation, Vector};
use parry3d::query;
use parry3d::shape::{Ball, Cuboid, Shape};

const MOST_ADVANCES: usize = 8;

/// A gap in metres that counts as none.
const TOUCHING: f32 = 1e-4;

#[derive(Clone, Copy, PartialEq)]
pub enum Collider {
    Ball(f32),
    /// A box, by half its length, width and height. It stays upright, and turns with its heading.
    Block(Vec3),
}

/// Two colliders, each with its heading, and the offset from the first to the second.
pub struct ColliderPair {
    pub bodies: [(Collider, Vec3); 2],
    pub offset: Vec3,
}

fn vector(vector: Vec3) -> Vector {
    vector.to_array().into()
}

impl Collider {
    /// The radius of a ball that contains the collider.
    pub fn reach(self) -> f32 {
        match self {
            Self::Ball(radius) => radius,
            Self::Block(half) => half.length(),
        }
    }

    /// The radius of a ball that fits inside the collider.
    pub fn core(self) -> f32 {
        match self {
            Self::Ball(radius) => radius,
            Self::Block(half) => half.min_element(),
        }
    }

    fn with<R>(self, work: impl FnOnce(&dyn Shape) -> R) -> R {
        match self {
            Self::Ball(radius) => work(&Ball::new(radius)),
            Self::Block(half) => work(&Cuboid::new(vector(half))),
        }
    }
}

impl ColliderPair {
    fn ask<R>(&self, question: impl FnOnce(&Pose, &dyn Shape, &Pose, &dyn Shape) -> R) -> R {
        let pose = |at: Vec3, heading: Vec3| {
            let half_turn = (heading.xy().normalize_or(glam::Vec2::X) + glam::Vec2::X).normalize_or(glam::Vec2::Y);
            Pose::from_parts(vector(at), Rotation::from_xyzw(0.0, 0.0, half_turn.y, half_turn.x))
        };
        let [(first, heading), (second, other_heading)] = self.bodies;
        first.with(|first| {
            second.with(|second| question(&pose(Vec3::ZERO, heading), first, &pose(self.offset, other_heading), second))
        })
    }

    /// If the gap is less than `within`, returns it (below 0 for an overlap) and the direction from the first body to
    /// the second. The direction is zero for two on the same point.
    #[inline(always)]
    pub fn gap(&self, within: f32) -> Option<(f32, Vec3)> {
        let contact = self.bodies[0].0.reach() + self.bodies[1].0.reach();
        if self.offset.length_squared() >= (contact + within) * (contact + within) {
            return None;
        }
        if let [(Collider::Ball(_), _), (Collider::Ball(_), _)] = self.bodies {
            return Some((self.offset.length() - contact, self.offset.normalize_or_zero()));
        }
        self.gap_between_shapes(within)
    }

    #[inline(never)]
    fn gap_between_shapes(&self, within: f32) -> Option<(f32, Vec3)> {
        let contact =
            self.ask(|here, first, there, second| query::contact(here, first, there, second, within)).ok()??;
        Some((contact.dist, Vec3::from(contact.normal1.to_array()).normalize_or_zero())).filter(|gap| gap.0.is_finite())
    }

    /// How many seconds until they touch, if that is within `time`, given the second's velocity less the first's.
    ///
    /// This uses conservative advancement, because parry's own cast can miss a thin box that is hit squarely.
    #[inline]
    pub fn time_to_touch(mut self, velocity: Vec3, time: f32) -> Option<f32> {
        let mut passed = 0.0;
        for _ in 0..MOST_ADVANCES {
            let (gap, normal) =
                self.gap(velocity.length() * (time - passed) + TOUCHING).filter(|gap| gap.1.dot(velocity) < 0.0)?;
            if gap < TOUCHING {
                break;
            }
            let free = Some(gap / -normal.dot(velocity)).filter(|free| passed + free <= time)?;
            (passed, self.offset) = (passed + free, self.offset + velocity * free);
        }
        Some(passed)
    }
}
