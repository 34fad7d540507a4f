//! How near two objects are: touching, below, above, near or distant.

use glam::{Vec2, Vec3};

use super::CausePolicy;

/// An upright box with rounded corners, which covers balls, people and furniture.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub centre: Vec2,
    pub half: Vec2,
    pub radius: f32,
    pub low: f32,
    pub high: f32,
}

impl Extent {
    /// The gap between their edges, as seen from above.
    #[inline]
    pub fn gap(&self, other: &Self) -> f32 {
        let apart = ((self.centre - other.centre).abs() - self.half - other.half).max(Vec2::ZERO);
        (apart.length() - self.radius - other.radius).max(0.0)
    }

    /// The vertical gap, from the top of the lower to the bottom of the higher.
    #[inline]
    pub fn rise(&self, other: &Self) -> f32 {
        (self.low - other.high).max(other.low - self.high).max(0.0)
    }

    #[inline]
    pub fn distance(&self, other: &Self) -> f32 {
        Vec2::new(self.gap(other), self.rise(other)).length()
    }

    pub fn covers(&self, point: Vec2) -> bool {
        self.gap(&Self { centre: point, ..Self::default() }) == 0.0
    }

    pub fn foot(&self) -> Vec3 {
        self.centre.extend(self.low)
    }

    pub fn standing_at(self, foot: Vec3) -> Self {
        Self { centre: foot.truncate(), low: foot.z, high: foot.z + self.high - self.low, ..self }
    }
}

impl CausePolicy<f32> {
    pub fn are_touching(&self, one: &Extent, other: &Extent) -> bool {
        one.gap(other) <= self.touch_within && one.rise(other) <= self.touch_within
    }

    /// The weight of a link from `one` to `other`. It is 0 if they are too far apart for the current disruption.
    #[inline]
    pub fn weigh(&self, one: &Extent, other: &Extent) -> f32 {
        let [touch, below, above, near, distant] = self.weights;
        match (one.gap(other), one.rise(other)) {
            (gap, rise) if gap <= self.touch_within && rise <= self.touch_within => touch,
            (gap, _) if gap <= self.touch_within && one.low > other.low => above,
            (gap, _) if gap <= self.touch_within => below,
            (gap, rise) => match Vec2::new(gap, rise).length() - self.near_within {
                ..=0.0 => near,
                further if further <= self.disruption * (self.radius - self.near_within) => distant,
                _ => 0.0,
            },
        }
    }
}
