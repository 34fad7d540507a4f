//! The outlines of zones, paths, doors and obstacles.

use glam::{Vec2, Vec3Swizzles};

use super::ring::Ring;
use super::{Path, Segment, bounds_of};
use crate::base::facing;

/// The sides of the polygon that stands for a circle, where straight lines are needed.
const SIDES: u8 = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Circle { centre: Vec2, radius: f32 },
    Polygon { corners: Vec<Vec2>, ring: Ring, middle: Vec2 },
    Line(Path),
}

impl Shape {
    pub fn rectangle(low: Vec2, size: Vec2) -> Self {
        Self::polygon(vec![low, low + size.with_y(0.0), low + size, low + size.with_x(0.0)])
    }

    pub fn polygon(corners: Vec<Vec2>) -> Self {
        let ring = Ring::new(&corners);
        Self::Polygon { middle: middle_of(&corners, &ring), ring, corners }
    }

    /// A point well inside, to steer for.
    pub fn middle(&self) -> Vec2 {
        match self {
            Self::Circle { centre: middle, .. } | Self::Polygon { middle, .. } => *middle,
            Self::Line(path) => path.at(path.length() / 2.0).position.xy(),
        }
    }

    pub fn bounds(&self) -> (Vec2, Vec2) {
        match self {
            Self::Circle { centre, radius } => (*centre - *radius, *centre + *radius),
            Self::Polygon { corners, .. } | Self::Line(Path { floor: corners, .. }) => bounds_of(corners),
        }
    }

    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Circle { centre, radius } => centre.distance_squared(point) <= radius * radius,
            Self::Polygon { ring, .. } => match self.as_rectangle() {
                Some((low, high)) => point.cmpge(low).all() & point.cmplt(high).all(),
                None => ring.contains(point),
            },
            Self::Line(_) => false,
        }
    }

    /// The lowest and highest corners, if it is a rectangle that is not turned. Only the low sides count as inside.
    #[inline]
    pub fn as_rectangle(&self) -> Option<(Vec2, Vec2)> {
        let Self::Polygon { corners, .. } = self else { return None };
        let [low, b, high, d] = corners[..] else { return None };
        (low.cmplt(high).all() && b == low.with_x(high.x) && d == low.with_y(high.y)).then_some((low, high))
    }

    /// The nearest point of its outline.
    pub fn closest(&self, point: Vec2) -> Vec2 {
        match self {
            Self::Circle { centre, radius } => *centre + (point - *centre).normalize_or(Vec2::X) * *radius,
            Self::Polygon { ring, .. } => ring.closest(point),
            Self::Line(path) => path.nearest(point, f32::MAX).map_or(point, |path_point| path_point.position.xy()),
        }
    }

    /// True only if `point` is inside, and further than `margin` from the outline. It is far quicker than `closest`.
    #[inline]
    pub fn is_surely_well_inside(&self, point: Vec2, margin: f32) -> bool {
        matches!(self, Self::Polygon { ring, .. } if ring.clearance(point) > margin)
    }

    /// How far `point` is from the shape; 0 inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        if self.contains(point) { 0.0 } else { self.closest(point).distance(point) }
    }

    /// Whether a path that starts and ends outside goes in and out again. Crossing a line is both.
    pub fn is_pierced_by(&self, path: &Segment) -> bool {
        match self {
            Self::Circle { centre, radius } => path.closest(centre.as_dvec2()).as_vec2().distance(*centre) < *radius,
            Self::Polygon { corners, .. } => {
                Segment::round(corners).filter(|side| side.is_crossed_by(path)).count() >= 2
            }
            Self::Line(line) => Segment::along(&line.floor).any(|leg| leg.is_crossed_by(path)),
        }
    }

    /// How many metres of `path` are inside.
    pub fn length_within(&self, path: &Segment) -> f64 {
        match self {
            Self::Circle { centre, radius } => {
                let (from, along) = (centre.as_dvec2() - path.from, (path.to - path.from).normalize_or_zero());
                let half = (f64::from(*radius).powi(2) - along.perp_dot(from).powi(2)).max(0.0).sqrt();
                let [start, end] = [-half, half].map(|end| (along.dot(from) + end).clamp(0.0, path.length()));
                end - start
            }
            // Each crossing of the infinite line through `path` toggles everything after it between inside and outside.
            Self::Polygon { corners, .. } => {
                let after = Segment::round(corners).filter_map(|side| {
                    let (from, to) = (path.side(side.from), path.side(side.to));
                    let at = ((from > 0.0) != (to > 0.0)).then(|| side.at(from / (from - to)))?;
                    let before = (at - path.from).dot(path.to - path.from) / path.length();
                    Some((path.length() - before.clamp(0.0, path.length())).copysign(from - to))
                });
                after.sum::<f64>().abs()
            }
            Self::Line(_) => 0.0,
        }
    }

    /// The outline as a polyline, which is closed if the shape has an inside.
    pub fn outline(&self) -> Vec<Vec2> {
        match self {
            Self::Circle { centre, radius } => (0..=SIDES)
                .map(|side| *centre + facing(f32::from(side % SIDES) * 360.0 / f32::from(SIDES)) * *radius)
                .collect(),
            Self::Polygon { corners, .. } => corners.iter().chain(corners.first()).copied().collect(),
            Self::Line(path) => path.floor.clone(),
        }
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        match self {
            Self::Circle { centre, radius } => Self::Circle { centre: *centre + by, radius: *radius },
            Self::Polygon { corners, middle, .. } => {
                let corners: Vec<Vec2> = corners.iter().map(|corner| *corner + by).collect();
                Self::Polygon { ring: Ring::new(&corners), corners, middle: *middle + by }
            }
            Self::Line(path) => {
                Self::Line(Path::new(path.points.iter().map(|point| *point + by.extend(0.0)).collect()))
            }
        }
    }
}

/// The centre of the widest stretch at half height, which unlike the centroid is inside a bent shape too.
fn middle_of(corners: &[Vec2], ring: &Ring) -> Vec2 {
    let (low, high) = bounds_of(corners);
    let centre = low.midpoint(high);
    let mut edges = Vec::new();
    ring.crossings(centre.y, |x| edges.push(x));
    edges.sort_by(f32::total_cmp);
    let widest = edges.chunks_exact(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
    widest.map_or(centre, |stretch| centre.with_x(stretch[0].midpoint(stretch[1])))
}
