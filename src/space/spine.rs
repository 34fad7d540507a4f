//! A long body: a chain of circles that trails behind its head.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Bounds;

const LINKS: usize = 12;

/// From the head's centre to each circle's, the head's own first.
#[derive(Clone, Copy, Default)]
pub struct Spine(pub [Vec3; LINKS + 1]);

impl Spine {
    pub fn straight(forward: Vec3, length: f32) -> Self {
        Self(std::array::from_fn(|link| -forward * length * link as f32 / LINKS as f32))
    }

    /// The spine once its head has gone from `from` to `to`. Each circle is drawn after the one before it.
    pub fn dragged(mut self, [from, to]: [Vec3; 2], length: f32, bounds: &Bounds) -> Self {
        let step = bounds.offset(from, to);
        for link in 1..=LINKS {
            let way = (self.0[link] - step - self.0[link - 1]).normalize_or(Vec3::X);
            self.0[link] = self.0[link - 1] + way * length / LINKS as f32;
        }
        self
    }

    /// The corners of the box round it on the floor, from the head's centre.
    #[inline]
    pub fn extent(&self) -> (Vec2, Vec2) {
        self.0.iter().fold((Vec2::ZERO, Vec2::ZERO), |(low, high), at| (low.min(at.xy()), high.max(at.xy())))
    }

    /// Given the way from a point to the head, the way from there to the nearest part. The circles count as joined.
    pub fn nearest(&self, to_head: Vec3) -> Vec3 {
        let on_link = |ends: &[Vec3]| {
            let (start, along) = (to_head + ends[0], ends[1] - ends[0]);
            start + along * (-start.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0)
        };
        self.0
            .windows(2)
            .map(on_link)
            .fold(to_head, |best, way| if way.length_squared() < best.length_squared() { way } else { best })
    }
}
