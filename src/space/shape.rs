//! Segments and the outlines of zones.

use glam::{DVec2, Vec2};

/// In double precision, so that no rounding lets a fast body slip past a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: DVec2,
    pub to: DVec2,
}

impl Segment {
    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self { from: from.as_dvec2(), to: to.as_dvec2() }
    }

    pub fn closest(&self, point: DVec2) -> DVec2 {
        let along = self.to - self.from;
        let share = (point - self.from).dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
        self.from + along * share.clamp(0.0, 1.0)
    }

    /// Whether `path` starts on one side of this segment and ends on it or beyond.
    pub fn is_crossed_by(&self, path: &Self) -> bool {
        let side = |line: &Self, point: DVec2| (line.to - line.from).perp_dot(point - line.from);
        let start = side(self, path.from);
        start != 0.0 && start * side(self, path.to) <= 0.0 && side(path, self.from) * side(path, self.to) <= 0.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Circle { centre: Vec2, radius: f32 },
    Polygon { corners: Vec<Vec2>, middle: Vec2 },
}

impl Shape {
    pub fn rectangle(low: Vec2, size: Vec2) -> Self {
        Self::polygon(vec![low, low + size.with_y(0.0), low + size, low + size.with_x(0.0)])
    }

    pub fn polygon(corners: Vec<Vec2>) -> Self {
        Self::Polygon { middle: middle_of(&corners), corners }
    }

    /// A point well inside, to steer for.
    pub fn middle(&self) -> Vec2 {
        match self {
            Self::Circle { centre: middle, .. } | Self::Polygon { middle, .. } => *middle,
        }
    }

    pub fn bounds(&self) -> (Vec2, Vec2) {
        match self {
            Self::Circle { centre, radius } => (*centre - *radius, *centre + *radius),
            Self::Polygon { corners, .. } => bounds_of(corners),
        }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Circle { centre, radius } => centre.distance_squared(point) <= radius * radius,
            Self::Polygon { corners, .. } => crossings(corners, point.y).filter(|&x| x > point.x).count() % 2 == 1,
        }
    }

    /// How far `point` is from the shape; 0 inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        match self {
            Self::Circle { centre, radius } => (centre.distance(point) - radius).max(0.0),
            Self::Polygon { .. } if self.contains(point) => 0.0,
            Self::Polygon { corners, .. } => {
                let point = point.as_dvec2();
                sides(corners).map(|side| side.closest(point).distance(point)).fold(f64::MAX, f64::min) as f32
            }
        }
    }

    /// Whether a path that starts and ends outside goes in and out again.
    pub fn is_pierced_by(&self, path: &Segment) -> bool {
        match self {
            Self::Circle { centre, radius } => path.closest(centre.as_dvec2()).as_vec2().distance(*centre) < *radius,
            Self::Polygon { corners, .. } => sides(corners).filter(|side| side.is_crossed_by(path)).count() >= 2,
        }
    }
}

fn ring(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn sides(corners: &[Vec2]) -> impl Iterator<Item = Segment> {
    ring(corners).map(|(from, to)| Segment::new(from, to))
}

fn bounds_of(corners: &[Vec2]) -> (Vec2, Vec2) {
    corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &corner| (low.min(corner), high.max(corner)))
}

/// The x of each place where the outline crosses the level `y`.
fn crossings(corners: &[Vec2], y: f32) -> impl Iterator<Item = f32> {
    let spanning = ring(corners).filter(move |(a, b)| (a.y > y) != (b.y > y));
    spanning.map(move |(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
}

/// The centre of the widest stretch at half height, which unlike the centroid is inside a bent shape too.
fn middle_of(corners: &[Vec2]) -> Vec2 {
    let (low, high) = bounds_of(corners);
    let centre = low.midpoint(high);
    let mut edges: Vec<f32> = crossings(corners, centre.y).collect();
    edges.sort_by(f32::total_cmp);
    let widest = edges.chunks_exact(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
    widest.map_or(centre, |stretch| centre.with_x(stretch[0].midpoint(stretch[1])))
}
