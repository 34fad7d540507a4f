//! The box that the room fills, and what happens at its edges.

use glam::{Vec2, Vec3, Vec3Swizzles};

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
