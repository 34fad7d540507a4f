//! What events ask about several bodies at once. The world works each out once a tick, for all who ask.

use crate::base::{Name, Number, Slot};
use crate::space::BodyKind;

#[derive(Default)]
pub struct CompanyQueries {
    /// The names of the states that events look for in others.
    pub watched_states: Vec<Name>,
    pub head_counts: Vec<HeadCount>,
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct HeadCount {
    pub kind: BodyKind,
    pub zone: Option<u16>,
    /// A place among the watched states.
    pub state: Option<u8>,
}

pub struct Pairing {
    pub within: Slot,
    pub seconds: Slot,
    pub are_standing: bool,
    /// The species that listens for it.
    pub listener: BodyKind,
}

/// Which of those that an event senses count.
#[derive(Clone, Default)]
pub struct SenseFilter {
    /// If there are any, they take the place of its one target.
    pub kinds: Vec<BodyKind>,
    /// A place among the watched states.
    pub state: Option<u8>,
    /// At least so many of its kind, with itself, are within so many metres of it.
    pub together: Option<(Number, Number)>,
}
