//! Currents, which carry a body without turning it.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Shape;

/// The share of a stream's half width over which it dies away at its banks.
const EDGE_FADE_SHARE: f32 = 0.25;

#[derive(Clone)]
pub struct Flow {
    /// A line to run along, or an area to cover.
    pub shape: Shape,
    pub speed: f32,
    pub width: f32,
    pub velocity: Vec3,
    /// The range of z in which the flow acts.
    pub heights: [f32; 2],
    /// It is multiplied by `speed`.
    pub map: Option<Arc<VectorGrid>>,
}

/// Vectors on a regular grid, in rows from the lowest y.
pub struct VectorGrid {
    pub columns: usize,
    pub vectors: Vec<Vec2>,
    /// Where the first and the last are. A picture has no place of its own, and is stretched over the flow's area.
    pub corners: Option<[Vec2; 2]>,
}

impl VectorGrid {
    /// Half a cell beyond the grid there is no flow.
    fn at(&self, point: Vec2, (low, high): (Vec2, Vec2)) -> Vec2 {
        let size = Vec2::new(self.columns as f32, (self.vectors.len() / self.columns) as f32);
        let cell = match self.corners {
            Some([first, last]) => (point - first) / (last - first) * (size - 1.0),
            None => (point - low) / (high - low) * size - 0.5,
        };
        if !(cell.cmpge(Vec2::splat(-0.5)) & cell.cmple(size - 0.5)).all() {
            return Vec2::ZERO;
        }
        let cell = cell.clamp(Vec2::ZERO, size - 1.0);
        let (before, after) = (cell.floor(), cell.ceil());
        let vector = |x: f32, y: f32| self.vectors[y as usize * self.columns + x as usize];
        let line = |y| vector(before.x, y).lerp(vector(after.x, y), cell.x - before.x);
        line(before.y).lerp(line(after.y), cell.y - before.y)
    }
}

impl Flow {
    pub fn at(&self, point: Vec3) -> Vec3 {
        match &self.shape {
            _ if point.z < self.heights[0] || point.z > self.heights[1] => Vec3::ZERO,
            Shape::Line(path) => path.nearest(point.xy(), self.width / 2.0).map_or(Vec3::ZERO, |path_point| {
                let inside = 1.0 - path_point.position.xy().distance(point.xy()) * 2.0 / self.width.max(1e-6);
                (path_point.direction * self.speed + self.velocity) * (inside / EDGE_FADE_SHARE).clamp(0.0, 1.0)
            }),
            area if area.contains(point.xy()) => match &self.map {
                Some(map) => self.velocity + (map.at(point.xy(), area.bounds()) * self.speed).extend(0.0),
                None => self.velocity,
            },
            _ => Vec3::ZERO,
        }
    }
}
