//! Everything that can be sensed, and the ways of pointing at it.

use std::sync::Arc;

use glam::Vec3;

use super::{Bodies, Room};
use crate::base::{Handle, Number, Registry, Values};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Visitor,
    Species(u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address {
    pub kind: Kind,
    pub row: u32,
}

/// What a creature attends to: its `it`, or a target whose numbers have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Subject {
    #[default]
    Nothing,
    Someone(Handle),
    /// Whichever of them is sensed.
    Any(Kind),
    Point(Vec3),
    Place(u16),
    Zone(u16),
}

/// A target as it was declared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    It,
    Point([Number; 3]),
    Named(Subject),
}

impl Target {
    #[inline]
    pub fn subject(&self, it: Subject, values: &Values) -> Subject {
        match self {
            Self::It => it,
            Self::Point(axes) => Subject::Point(axes.map(|axis| values.get(axis)).into()),
            Self::Named(subject) => *subject,
        }
    }
}

pub struct Scene {
    pub room: Arc<Room>,
    pub visitors: Bodies,
    /// One for each species.
    pub herds: Vec<Bodies>,
    pub registry: Registry<Address>,
    /// Where the piece's timeline is, which every creature can tell.
    pub chapter: u16,
}

impl Scene {
    pub fn new(room: Arc<Room>) -> Self {
        Self { room, visitors: Bodies::default(), herds: Vec::new(), registry: Registry::default(), chapter: 0 }
    }

    #[inline]
    pub fn bodies(&self, kind: Kind) -> &Bodies {
        match kind {
            Kind::Visitor => &self.visitors,
            Kind::Species(index) => &self.herds[usize::from(index)],
        }
    }

    fn bodies_mut(&mut self, kind: Kind) -> &mut Bodies {
        match kind {
            Kind::Visitor => &mut self.visitors,
            Kind::Species(index) => &mut self.herds[usize::from(index)],
        }
    }

    pub fn add(&mut self, kind: Kind, id: u32, born: u64, position: Vec3, forward: Vec3) -> Handle {
        let row = self.bodies(kind).len() as u32;
        let handle = self.registry.insert(Address { kind, row });
        self.bodies_mut(kind).push(handle, id, born, position, forward);
        handle
    }

    /// The last body of the same kind takes over the row.
    pub fn remove(&mut self, address: Address) {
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
