//! The room as other programs have their space.

use glam::Vec3;

use crate::piece::{Axes, Output};
use crate::space::Bounds;
use crate::world::Creature;

#[derive(Clone, Copy)]
pub struct AxisTransform {
    axes: Axes,
    /// Units a metre.
    pub scale: f32,
    origin: Vec3,
}

impl AxisTransform {
    pub fn new(output: &Output, room: &Bounds) -> Self {
        let scale =
            output.scale.unwrap_or(if matches!(output.axes, Axes::Unreal | Axes::Pixels) { 100.0 } else { 1.0 });
        let origin = if output.axes == Axes::Pixels { room.low.with_y(room.high().y) } else { Vec3::ZERO };
        Self { axes: output.axes, scale, origin }
    }

    /// Turned, and not scaled. Each keeps the room's picture from above as it is, and does not mirror it.
    pub fn direction(&self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        match self.axes {
            Axes::Room => Vec3::new(x, y, z),
            Axes::Unity => Vec3::new(x, z, y),
            Axes::Unreal | Axes::Pixels => Vec3::new(x, -y, z),
            Axes::YUp => Vec3::new(x, z, -y),
        }
    }

    pub fn vector(&self, vector: Vec3) -> Vec3 {
        self.direction(vector) * self.scale
    }

    pub fn point(&self, point: Vec3) -> Vec3 {
        self.vector(point - self.origin)
    }

    /// Metres, which start again at 10,000 so that a 32-bit float keeps their millimetres.
    pub fn odometer(&self, creature: &Creature) -> f32 {
        (creature.travelled() % 10_000.0) as f32
    }

    /// Degrees about the upward axis, as that program turns things, from 0 up to 360.
    pub fn heading(&self, creature: &Creature) -> f32 {
        match self.axes {
            Axes::Room | Axes::YUp => creature.heading(),
            Axes::Unity => (450.0 - creature.heading()) % 360.0,
            Axes::Unreal | Axes::Pixels => (360.0 - creature.heading()) % 360.0,
        }
    }

    /// That, then degrees of climb, and of lean to its left.
    pub fn orientation(&self, creature: &Creature) -> [f32; 3] {
        [self.heading(creature), creature.forward().z.clamp(-1.0, 1.0).asin().to_degrees(), creature.bank()]
    }
}
