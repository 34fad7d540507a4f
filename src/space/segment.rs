//! Straight lines, in double precision so that no rounding lets a fast body slip past a wall.

use glam::{DVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: DVec2,
    pub to: DVec2,
}

impl Segment {
    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self { from: from.as_dvec2(), to: to.as_dvec2() }
    }

    pub fn along(line: &[Vec2]) -> impl Iterator<Item = Self> + Clone {
        line.windows(2).map(|ends| Self::new(ends[0], ends[1]))
    }

    pub fn round(corners: &[Vec2]) -> impl Iterator<Item = Self> + Clone {
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| Self::new(from, to))
    }

    pub fn length(&self) -> f64 {
        self.from.distance(self.to)
    }

    pub fn at(&self, share: f64) -> DVec2 {
        self.from + (self.to - self.from) * share
    }

    #[inline]
    pub fn closest(&self, point: DVec2) -> DVec2 {
        let along = self.to - self.from;
        self.at(((point - self.from).dot(along) / along.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0))
    }

    /// Above 0 for a point on its left.
    #[inline]
    pub fn side(&self, point: DVec2) -> f64 {
        (self.to - self.from).perp_dot(point - self.from)
    }

    /// Whether `path` starts on one side of this segment and ends on it or beyond.
    #[inline]
    pub fn is_crossed_by(&self, path: &Self) -> bool {
        let start = self.side(path.from);
        start != 0.0 && start * self.side(path.to) <= 0.0 && path.side(self.from) * path.side(self.to) <= 0.0
    }

    /// What share of `path` comes before it crosses.
    pub fn crossing(&self, path: &Self) -> Option<f64> {
        self.is_crossed_by(path).then(|| self.side(path.from) / (self.side(path.from) - self.side(path.to)))
    }

    /// The least distance between the two.
    pub fn gap(&self, other: &Self) -> f64 {
        let ends = [(self, other.from), (self, other.to), (other, self.from), (other, self.to)];
        let least =
            ends.map(|(line, end)| line.closest(end).distance_squared(end)).into_iter().fold(f64::MAX, f64::min);
        if self.is_crossed_by(other) { 0.0 } else { least.sqrt() }
    }

    /// Whether the box round it comes within `margin` of another box.
    #[inline]
    pub fn is_near(&self, (low, high): (DVec2, DVec2), margin: f64) -> bool {
        (self.from.min(self.to) - margin).cmple(high).all() && (self.from.max(self.to) + margin).cmpge(low).all()
    }

    pub fn bounds(&self) -> (DVec2, DVec2) {
        (self.from.min(self.to), self.from.max(self.to))
    }
}

pub fn bounds_of(corners: &[Vec2]) -> (Vec2, Vec2) {
    corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &corner| (low.min(corner), high.max(corner)))
}
