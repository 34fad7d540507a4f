//! References to things in the room: kinds of body, subjects and targets.

use glam::Vec3;

use crate::base::{Handle, Number, NumberInputs};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BodyKind {
    Visitor,
    Species(u16),
}

/// What a creature attends to: its `it`, or a target whose numbers have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Subject {
    #[default]
    Nothing,
    Someone(Handle),
    /// The nearest body of this kind that is sensed.
    Any(BodyKind),
    Point(Vec3),
    Place(u16),
    /// Also a path, a door or an obstacle.
    Zone(u16),
    Scent(u16),
}

/// A target as it was declared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    It,
    Point([Number; 3]),
    Named(Subject),
    /// One of the creature's own. Without a default, it is `it` until it is given.
    Own {
        key: u64,
        default: Option<Subject>,
    },
}

/// The targets that one creature has by name: its parent, and those that its states were entered with.
pub type OwnTargets = [(u64, Subject)];

impl Target {
    /// The key of the creature that spawned this one.
    pub const PARENT: u64 = 0;

    #[inline]
    pub fn subject(&self, it: Subject, values: &NumberInputs, own: &OwnTargets) -> Subject {
        match self {
            Self::Own { key, default } => {
                own.iter().find(|own| own.0 == *key).map(|own| own.1).or(*default).unwrap_or(it)
            }
            Self::It => it,
            Self::Point(axes) => Subject::Point(axes.map(|axis| values.get(axis)).into()),
            Self::Named(subject) => *subject,
        }
    }
}
