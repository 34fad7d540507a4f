//! A room for the studio, with what lies over its floor.

use glam::{Vec2, Vec3Swizzles};
use serde_json::{Value, json};

use crate::space::{Bounds, Edges, Room, Shape, Zone, ZoneRole};
use crate::world::Frame;

/// Cells along the longer side, in a map of scents or of heat.
const CELLS: f32 = 96.0;

pub fn walls(room: &Room) -> Value {
    json!({
        "type": "room", "low": room.bounds.low, "size": room.bounds.size, "walled": room.bounds.edges == Edges::Wall,
        "walls": room.walls.fixed.lines, "solids": room.walls.fixed.solids,
    })
}

/// These change with tunings, and doors and obstacles during life.
pub fn landmarks(room: &Room) -> Value {
    let zones = room.zones.iter().map(|Zone { name, shape, role }| {
        let role = match role {
            ZoneRole::Area => "area",
            ZoneRole::Path => "path",
            ZoneRole::Mask => "mask",
            ZoneRole::Barrier { closed: true } => "closed",
            ZoneRole::Barrier { closed: false } => "open",
        };
        match shape {
            Shape::Circle { centre, radius } => {
                json!({ "name": name, "role": role, "middle": centre, "radius": radius })
            }
            _ => json!({ "name": name, "role": role, "middle": shape.middle(), "outline": shape.outline() }),
        }
    });
    let places = room.places.iter().map(|(name, position)| json!({ "name": name, "position": position }));
    let spots = OverlayGrid::over(&room.bounds, CELLS / 2.0).middles().filter(|_| !room.flows.is_empty());
    let flows = spots.map(|at| (at, room.flow_at(at.extend(room.ground(at))).xy())).filter(|flow| flow.1 != Vec2::ZERO);
    json!({ "type": "landmarks", "zones": Vec::from_iter(zones), "places": Vec::from_iter(places), "flows": Vec::from_iter(flows) })
}

/// Cells over the floor, in rows from low y.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct OverlayGrid {
    low: Vec2,
    size: Vec2,
    count: glam::USizeVec2,
}

impl OverlayGrid {
    pub fn fine(room: &Bounds) -> Self {
        Self::over(room, CELLS)
    }

    fn over(room: &Bounds, cells: f32) -> Self {
        let count = (room.size.xy() / room.size.xy().max_element() * cells).round().max(Vec2::ONE);
        Self { low: room.low.xy(), size: room.size.xy() / count, count: count.as_usizevec2() }
    }

    pub fn cells(&self) -> usize {
        self.count.element_product()
    }

    pub fn index(&self, point: Vec2) -> usize {
        let cell = ((point - self.low) / self.size).as_usizevec2().min(self.count - 1);
        cell.y * self.count.x + cell.x
    }

    pub fn columns(&self) -> usize {
        self.count.x
    }

    pub fn middles(self) -> impl Iterator<Item = Vec2> {
        (0..self.cells()).map(move |cell| {
            self.low + (Vec2::new((cell % self.count.x) as f32, (cell / self.count.x) as f32) + 0.5) * self.size
        })
    }

    /// From 0 to 255, on a curve that lets faint levels show beside strong ones.
    pub fn map(&self, name: &str, levels: impl Iterator<Item = f32> + Clone) -> Value {
        let most = levels.clone().fold(f32::MIN_POSITIVE, f32::max);
        json!({ "name": name, "columns": self.count.x, "levels": Vec::from_iter(levels.map(|level| ((level / most).powf(0.45) * 255.0) as u8)) })
    }
}

pub fn scents(frame: &Frame) -> Vec<Value> {
    let grid = OverlayGrid::fine(&frame.room.bounds);
    let scents = frame.room.scents.iter().zip(&frame.scents);
    scents
        .map(|(scent, levels)| {
            grid.map(&scent.name, Vec::from_iter(grid.middles().map(|at| scent.cells.smooth(levels, at))).into_iter())
        })
        .collect()
}
