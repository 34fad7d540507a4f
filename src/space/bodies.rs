//! The bodies of one species, or of the visitors, in packed columns.

use std::sync::Arc;

use glam::Vec3;

use super::Spine;
use super::contour::{self, Contour};
use super::grid::Grid;
use crate::base::{Handle, swap_rows};

/// The state that a body carries from one move to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    /// Where it was before its last move.
    pub previous: Vec3,
    /// The first axis of its local frame. It is kept when the body stops.
    pub forward: Vec3,
    /// The body's edge is at least this far from every wall, so most moves need not look for one.
    pub clearance: f32,
    /// The speed at which it hit a wall on its last move.
    pub impact: f32,
    pub on_wall: bool,
    pub was_on_wall: bool,
    /// It is falling, or has jumped.
    pub airborne: bool,
    /// Degrees by which it leans into a turn, above 0 to its left.
    pub bank: f32,
    /// Metres since birth. An `f32` would stop counting within a week.
    pub travelled: f64,
}

#[derive(Default)]
pub struct Bodies {
    /// The radius of every body or, for visitors, of the widest contour.
    pub radius: f32,
    /// Groups and backstage agents are sensed by nobody.
    pub unseen: bool,
    pub solid: bool,
    /// These bodies stay on the ground, so they ignore the height of a target point.
    pub grounded: bool,
    /// Some state of this species uses `dodge`, so others need take only half the avoiding action.
    pub dodges: bool,
    pub handle: Vec<Handle>,
    pub id: Vec<u32>,
    pub born: Vec<u64>,
    pub position: Vec<Vec3>,
    pub velocity: Vec<Vec3>,
    pub body: Vec<Body>,
    /// Only visitors have these, one each.
    pub contours: Vec<Contour>,
    /// How far each body trails behind its head. For most species it is 0, and there are no spines.
    pub length: f32,
    /// For each: as it is, and as it was before the last move.
    pub spines: Vec<[Spine; 2]>,
    /// Only visitors have this: the ticks for which each has stood.
    pub stood: Vec<u32>,
    /// How many creatures attend to each, as of the start of the tick. It is empty while nobody does.
    pub attention: Vec<u32>,
    /// For each, a bit for each of the piece's watched states that it is in. It is empty if the species has none of them.
    pub watched_states: Vec<u64>,
    /// No body went further than this in the last tick.
    pub longest_step: f32,
    /// It is shared only with a sweep that runs while scripts have the bodies.
    pub grid: Arc<Grid>,
}

/// The radius of a visitor whose tracker gives no contour.
pub const VISITOR_RADIUS: f32 = 0.25;

/// Ticks for which a visitor must be slow to count as standing.
pub const STANDING_TICKS: u32 = 15;

impl Bodies {
    pub fn radius_of(&self, row: usize) -> f32 {
        self.contours.get(row).map_or(self.radius, |own| contour::extent(own).unwrap_or(VISITOR_RADIUS))
    }

    /// The radius to subtract from the distance to a body's centre, `offset` away, to get the distance to its edge.
    #[inline]
    pub fn radius_towards(&self, row: usize, offset: Vec3) -> f32 {
        let Some(own) = self.contours.get(row) else { return self.radius };
        let from = -offset.truncate();
        contour::nearest(own, from)
            .map_or(VISITOR_RADIUS, |circle| from.length() - circle.offset.distance(from) + circle.radius)
    }

    pub fn len(&self) -> usize {
        self.id.len()
    }

    pub fn push(&mut self, handle: Handle, id: u32, born: u64, position: Vec3, forward: Vec3) {
        self.handle.push(handle);
        self.id.push(id);
        self.born.push(born);
        self.position.push(position);
        self.velocity.push(Vec3::ZERO);
        self.body.push(Body { previous: position, forward, ..Body::default() });
        self.spines.extend((self.length > 0.0).then(|| [Spine::straight(forward, self.length); 2]));
    }

    pub fn swap_rows(&mut self, swaps: &[[usize; 2]]) {
        let count = self.len();
        swap_rows(&mut self.handle, count, swaps);
        swap_rows(&mut self.id, count, swaps);
        swap_rows(&mut self.born, count, swaps);
        swap_rows(&mut self.position, count, swaps);
        swap_rows(&mut self.velocity, count, swaps);
        swap_rows(&mut self.body, count, swaps);
        if self.length > 0.0 {
            swap_rows(&mut self.spines, count, swaps);
        }
    }

    pub fn swap_remove(&mut self, row: usize) {
        self.handle.swap_remove(row);
        self.id.swap_remove(row);
        self.born.swap_remove(row);
        self.position.swap_remove(row);
        self.velocity.swap_remove(row);
        self.body.swap_remove(row);
        if self.length > 0.0 {
            self.spines.swap_remove(row);
        }
    }
}
