//! Ground that rises and falls.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Bounds;

/// Heights from 0 to 1, in rows from the lowest y.
pub struct Heightmap {
    pub columns: usize,
    pub values: Vec<f32>,
}

#[derive(Clone)]
pub struct Terrain {
    pub map: Arc<Heightmap>,
    /// The height of the brightest value, in metres.
    pub height: f32,
}

impl Terrain {
    /// The map covers the room, with each value at the middle of its pixel.
    pub fn at(&self, point: Vec2, room: &Bounds) -> f32 {
        let Heightmap { columns, values } = &*self.map;
        let last = Vec2::new(*columns as f32, (values.len() / columns) as f32) - 1.0;
        let pixel = ((point - room.low.xy()) / room.size.xy() * (last + 1.0) - 0.5).clamp(Vec2::ZERO, last);
        let (low, high) = (pixel.floor(), pixel.ceil());
        let value = |x: f32, y: f32| values[y as usize * columns + x as usize];
        let line = |y: f32| value(low.x, y) + (value(high.x, y) - value(low.x, y)) * (pixel.x - low.x);
        room.low.z + (line(low.y) + (line(high.y) - line(low.y)) * (pixel.y - low.y)) * self.height
    }

    pub fn normal(&self, point: Vec2, room: &Bounds) -> Vec3 {
        let step = room.size.x / self.map.columns as f32 / 2.0;
        let fall = |way: Vec2| self.at(point - way * step, room) - self.at(point + way * step, room);
        Vec3::new(fall(Vec2::X), fall(Vec2::Y), step * 2.0).normalize_or(Vec3::Z)
    }
}
