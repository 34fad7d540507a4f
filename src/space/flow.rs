//! Currents, which carry a body without turning it.

use glam::{Vec3, Vec3Swizzles};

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
}

impl Flow {
    pub fn at(&self, point: Vec3) -> Vec3 {
        match &self.shape {
            _ if point.z < self.heights[0] || point.z > self.heights[1] => Vec3::ZERO,
            Shape::Line(path) => path.nearest(point.xy(), self.width / 2.0).map_or(Vec3::ZERO, |path_point| {
                let inside = 1.0 - path_point.position.xy().distance(point.xy()) * 2.0 / self.width.max(1e-6);
                (path_point.direction * self.speed + self.velocity) * (inside / EDGE_FADE_SHARE).clamp(0.0, 1.0)
            }),
            area if area.contains(point.xy()) => self.velocity,
            _ => Vec3::ZERO,
        }
    }
}
