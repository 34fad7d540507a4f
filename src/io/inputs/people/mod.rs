//! From what any kind of tracker sees to visitors.

mod merger;
mod track;

use glam::{Vec2, Vec3Swizzles};

pub use self::merger::{Person, PersonMerger, ReportedPeople, TrackList};
pub use self::track::Track;
use crate::piece::{Piece, TrackingSettings};
use crate::space::{Shape, ZoneRole};

/// What a piece says that bears on all of its trackers.
#[derive(Clone, PartialEq)]
pub struct FloorLayout {
    low: Vec2,
    size: Vec2,
    pub masks: Vec<Shape>,
    pub tracking: TrackingSettings,
}

impl Default for FloorLayout {
    fn default() -> Self {
        Self { low: Vec2::ZERO, size: Vec2::ONE, masks: Vec::new(), tracking: TrackingSettings::default() }
    }
}

impl FloorLayout {
    pub fn of(piece: &Piece) -> Self {
        let (bounds, masks) = (&piece.room.bounds, piece.room.zones.iter().filter(|zone| zone.role == ZoneRole::Mask));
        let masks = masks.map(|zone| zone.shape.clone()).collect();
        Self { low: bounds.low.xy(), size: (bounds.high() - bounds.low).xy(), masks, tracking: piece.tracking }
    }

    /// From numbers that run from 0 to 1 over the room, y from the top.
    pub fn place_of(&self, normalised: Vec2) -> Vec2 {
        self.low + self.size * normalised.with_y(1.0 - normalised.y)
    }

    pub fn contains(&self, place: Vec2) -> bool {
        place.cmpge(self.low).all() && place.cmple(self.low + self.size).all()
    }
}
