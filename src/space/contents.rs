//! The space: the room, the bodies in it, and everything else that can be sensed.

use std::sync::Arc;

use glam::Vec3;

use super::{Bodies, BodyKind, Room, ScentLevels, Subject, ZoneRole};
use crate::base::{Handle, Registry};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyAddress {
    pub kind: BodyKind,
    pub row: u32,
}

/// A collision between two solid bodies, from the side of `who`.
#[derive(Clone, Copy)]
pub struct Contact {
    pub who: Handle,
    pub other: Handle,
    pub position: Vec3,
    pub speed: f32,
}

pub struct Space {
    /// The room, with its doors and obstacles as they are now.
    pub room: Arc<Room>,
    /// One for each of the room's scents.
    pub scents: Vec<ScentLevels>,
    /// The last tick's contacts, sorted by `who`.
    pub contacts: Vec<Contact>,
    pub visitors: Bodies,
    /// One for each species.
    pub by_species: Vec<Bodies>,
    pub registry: Registry<BodyAddress>,
    /// The timeline's current scene, which every creature can read.
    pub scene: u16,
    /// How much sensing is left out under overload. At 0, none is.
    pub shed_level: u8,
    /// For each of the piece's head counts: how many there are, and who has been here longest.
    pub head_counts: Vec<(u32, Subject)>,
}

impl Space {
    pub fn new(room: Arc<Room>) -> Self {
        let (scents, contacts, visitors, by_species, registry) = Default::default();
        Self {
            room,
            scents,
            contacts,
            visitors,
            by_species,
            registry,
            scene: 0,
            shed_level: 0,
            head_counts: Vec::new(),
        }
    }

    pub fn attention_of(&self, subject: Subject) -> u32 {
        let address = if let Subject::Someone(who) = subject { self.registry.get(who) } else { None };
        address.and_then(|at| self.bodies(at.kind).attention.get(at.row as usize).copied()).unwrap_or_default()
    }

    /// `bit` is a place among the piece's watched states.
    pub fn is_in_watched_state(&self, subject: Subject, bit: u8) -> bool {
        let address = if let Subject::Someone(who) = subject { self.registry.get(who) } else { None };
        address
            .and_then(|at| self.bodies(at.kind).watched_states.get(at.row as usize))
            .is_some_and(|bits| bits >> bit & 1 == 1)
    }

    /// The position of a body that is present, or of a point, a place or a zone.
    #[inline]
    pub fn position_of(&self, subject: Subject) -> Option<Vec3> {
        match subject {
            Subject::Someone(who) => self.registry.get(who).map(|at| self.bodies(at.kind).position[at.row as usize]),
            Subject::Point(point) => Some(point),
            Subject::Place(index) => Some(self.room.places[usize::from(index)].1),
            Subject::Zone(index) => {
                Some(self.room.zones[usize::from(index)].shape.middle()).map(|at| at.extend(self.room.ground(at)))
            }
            Subject::Nothing | Subject::Any(_) | Subject::Scent(_) => None,
        }
    }

    /// Whether it is a door or an obstacle that is closed.
    #[inline]
    pub fn is_barrier(&self, subject: Subject) -> bool {
        matches!(subject, Subject::Zone(zone) if self.room.zones[usize::from(zone)].role == ZoneRole::Barrier { closed: true })
    }

    pub fn scent_at(&self, scent: u16, point: Vec3) -> f32 {
        let scent = usize::from(scent);
        self.scents[scent].at(&self.room.scents[scent].cells, point.truncate(), &self.room.walls)
    }

    pub fn deposit(&mut self, scent: u16, point: Vec3, amount: f32) {
        let scent = usize::from(scent);
        self.scents[scent].deposit(&self.room.scents[scent].cells, point.truncate(), amount, &self.room.walls);
    }

    #[inline]
    pub fn bodies(&self, kind: BodyKind) -> &Bodies {
        match kind {
            BodyKind::Visitor => &self.visitors,
            BodyKind::Species(index) => &self.by_species[usize::from(index)],
        }
    }

    fn bodies_mut(&mut self, kind: BodyKind) -> &mut Bodies {
        match kind {
            BodyKind::Visitor => &mut self.visitors,
            BodyKind::Species(index) => &mut self.by_species[usize::from(index)],
        }
    }

    pub fn add(&mut self, kind: BodyKind, id: u32, born: u64, position: Vec3, forward: Vec3) -> Handle {
        let row = self.bodies(kind).len() as u32;
        let handle = self.registry.insert(BodyAddress { kind, row });
        self.bodies_mut(kind).push(handle, id, born, position, forward);
        handle
    }

    /// The last body of the same kind takes over the row.
    pub fn remove(&mut self, address: BodyAddress) {
        let row = address.row as usize;
        let bodies = self.bodies_mut(address.kind);
        let leaving = bodies.handle[row];
        bodies.swap_remove(row);
        if let Some(&moved) = bodies.handle.get(row) {
            self.registry.relocate(moved, address);
        }
        self.registry.remove(leaving);
    }
}
