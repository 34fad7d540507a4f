//! The room: its bounds, walls, zones and places.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::walls::Walls;
use super::{Segment, Shape};
use crate::base::{Name, Rng, facing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    Wall,
    Wrap,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: Vec3,
    /// A flat room has no height.
    pub size: Vec3,
    pub edges: Edges,
}

impl Bounds {
    pub fn high(&self) -> Vec3 {
        self.low + self.size
    }

    pub fn is_flat(&self) -> bool {
        self.size.z == 0.0
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.low.xy()).all() && point.cmple(self.high().xy()).all()
    }

    /// The shortest way from one point to another, which may be across a wrapping edge.
    #[inline]
    pub fn offset(&self, from: Vec3, to: Vec3) -> Vec3 {
        let mut offset = to - from;
        if self.edges == Edges::Wrap {
            let shorten =
                |span: f32, size: f32| if span.abs() * 2.0 > size { span - (span / size).round() * size } else { span };
            (offset.x, offset.y) = (shorten(offset.x, self.size.x), shorten(offset.y, self.size.y));
        }
        if self.is_flat() { offset.with_z(0.0) } else { offset }
    }

    /// Brings a point that has left the room back in, where the edges say it must be.
    #[inline]
    pub fn confine(&self, point: Vec3) -> Vec3 {
        // Beyond this an f32 position is coarser than a metre.
        const FAR: f32 = 1e7;
        let (low, high) = (self.low.xy(), self.high().xy());
        let floor = match self.edges {
            _ if point.xy().cmpge(low).all() && point.xy().cmplt(high).all() => point.xy(),
            Edges::Wall => point.xy().clamp(low, high),
            Edges::Wrap => (low + (point.xy() - low).rem_euclid(self.size.xy())).clamp(low, high.map(f32::next_down)),
            Edges::Open => point.xy().clamp(Vec2::splat(-FAR), Vec2::splat(FAR)),
        };
        floor.extend(point.z.max(self.low.z).min(self.high().z))
    }
}

pub struct Room {
    pub bounds: Bounds,
    /// The walls as the artist drew them.
    pub drawn: Vec<Vec<Vec2>>,
    /// Those, and the edges if they are walls.
    pub walls: Walls,
    pub zones: Vec<(Name, Shape)>,
    pub places: Vec<(Name, Vec3)>,
}

impl Room {
    pub fn new(bounds: Bounds, drawn: Vec<Vec<Vec2>>, zones: Vec<(Name, Shape)>, places: Vec<(Name, Vec3)>) -> Self {
        let strokes = || drawn.iter().flat_map(|line| line.windows(2));
        let shifted = |by: Vec2| strokes().map(move |ends| Segment::new(ends[0] + by, ends[1] + by));
        let (low, high) = (bounds.low.xy(), bounds.high().xy());
        let corners = [low, low.with_x(high.x), high, low.with_y(high.y), low];
        let segments = match bounds.edges {
            Edges::Open => shifted(Vec2::ZERO).collect(),
            Edges::Wall => shifted(Vec2::ZERO).chain(corners.windows(2).map(|c| Segment::new(c[0], c[1]))).collect(),
            // A body that is crossing an edge meets the walls on the far side.
            Edges::Wrap => (0..9)
                .flat_map(|i| shifted(Vec2::new((i % 3 - 1) as f32, (i / 3 - 1) as f32) * bounds.size.xy()))
                .collect(),
        };
        Self { bounds, walls: Walls::new(segments), drawn, zones, places }
    }

    fn is_free(&self, point: Vec2, radius: f32) -> bool {
        let inside = self.bounds.edges != Edges::Wall || self.bounds.contains(point);
        inside && self.walls.nearest(point.as_dvec2(), f64::from(radius * 0.999).max(1e-4)).is_none()
    }

    /// `point` if a body fits there, or else a free spot close by, on the same side of the walls if there is one.
    pub fn free_spot_near(&self, point: Vec3, radius: f32) -> Vec3 {
        let point = self.bounds.confine(point);
        if self.is_free(point.xy(), radius) {
            return point;
        }
        let step = radius.max(0.004) / 4.0;
        let turns = |ring: u8| (0..16u8).map(move |turn| (ring, f32::from(turn) * 22.5));
        let spots = (1..=24).flat_map(turns).map(|(ring, turn)| point.xy() + facing(turn) * step * f32::from(ring));
        let mut free = spots.filter(|&spot| self.is_free(spot, radius));
        let spot =
            free.clone().find(|&spot| !self.walls.block(&Segment::new(point.xy(), spot))).or_else(|| free.next());
        spot.map_or(point, |spot| self.bounds.confine(spot.extend(point.z)))
    }

    /// Anywhere that a body fits, within `zone` if there is one.
    pub fn random_spot(&self, zone: Option<&Shape>, radius: f32, rng: &mut Rng) -> Vec3 {
        let room = (self.bounds.low.xy(), self.bounds.high().xy());
        let (low, high) = match zone.map(Shape::bounds) {
            Some(zone) if self.bounds.edges == Edges::Open => zone,
            Some((low, high)) => (low.max(room.0), high.min(room.1)),
            None => room,
        };
        let height = rng.between(self.bounds.low.z, self.bounds.high().z);
        let mut spots = (0..200).map(|_| Vec2::new(rng.between(low.x, high.x), rng.between(low.y, high.y)));
        let spot = spots.find(|&spot| zone.is_none_or(|zone| zone.contains(spot)) && self.is_free(spot, radius));
        let fallback = || self.free_spot_near(zone.map_or(low.midpoint(high), Shape::middle).extend(height), radius);
        spot.map_or_else(fallback, |spot| self.bounds.confine(spot.extend(height)))
    }
}
