//! What saving and restoring minds need to know of the world.

use std::collections::HashMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::base::{Handle, Name};
use crate::piece::{Piece, Species};
use crate::space::Subject;

/// Maps saved handles to those of this world.
pub type HandleMap = HashMap<Handle, Handle>;

/// One species in one world, at one moment.
pub struct SpeciesAtTick<'a> {
    pub piece: &'a Piece,
    pub species: &'a Species,
    pub tick: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedSubject {
    Nothing,
    Someone(Handle),
    Point(Vec3),
    Named(Name),
}

impl SavedSubject {
    pub fn of(subject: Subject, piece: &Piece) -> Self {
        match subject {
            Subject::Nothing => Self::Nothing,
            Subject::Someone(who) => Self::Someone(who),
            Subject::Point(point) => Self::Point(point),
            named => piece.name_of(named).cloned().map_or(Self::Nothing, Self::Named),
        }
    }

    pub fn handle(&self) -> Option<Handle> {
        if let Self::Someone(who) = self { Some(*who) } else { None }
    }

    pub fn restore(&self, piece: &Piece, handle_map: &HandleMap) -> Subject {
        let subject = match self {
            Self::Nothing => None,
            Self::Someone(who) => handle_map.get(who).copied().map(Subject::Someone),
            Self::Point(point) => {
                (point.abs().max_element() <= 1e7 && point.is_finite()).then_some(Subject::Point(*point))
            }
            Self::Named(name) => piece.named(name),
        };
        subject.unwrap_or_default()
    }
}
