//! The room as it was declared: numbers in slots, from which it is built again when one is tuned.

use glam::{Vec2, Vec3};

use crate::base::{Name, Slot};
use crate::space::{Bounds, Edges, Room, Shape};

pub type Point = [Slot; 3];

pub enum Outline {
    Rectangle([Slot; 4]),
    Circle([Slot; 3]),
    Polygon(Vec<Point>),
}

pub struct Plan {
    pub origin: Point,
    pub size: Point,
    pub edges: Edges,
    pub walls: Vec<Vec<Point>>,
    pub zones: Vec<(Name, Outline)>,
    pub places: Vec<(Name, Point)>,
}

pub fn point_at(point: Point, numbers: &[f32]) -> Vec3 {
    point.map(|axis| numbers[axis]).into()
}

impl Plan {
    pub fn build(&self, numbers: &[f32]) -> Room {
        let pair = |x: Slot, y: Slot| Vec2::new(numbers[x], numbers[y]);
        let line = |points: &Vec<Point>| points.iter().map(|&[x, y, _]| pair(x, y)).collect();
        let shape = |outline: &Outline| match *outline {
            Outline::Rectangle([x, y, width, depth]) => Shape::rectangle(pair(x, y), pair(width, depth)),
            Outline::Circle([x, y, radius]) => Shape::Circle { centre: pair(x, y), radius: numbers[radius] },
            Outline::Polygon(ref corners) => Shape::polygon(line(corners)),
        };
        let size = point_at(self.size, numbers).max(Vec3::new(0.01, 0.01, 0.0));
        Room::new(
            Bounds { low: point_at(self.origin, numbers), size, edges: self.edges },
            self.walls.iter().map(line).collect(),
            self.zones.iter().map(|(name, outline)| (name.clone(), shape(outline))).collect(),
            self.places.iter().map(|(name, point)| (name.clone(), point_at(*point, numbers))).collect(),
        )
    }
}
