//! What each creature keeps beside its layers, feelings and traits.

use std::collections::VecDeque;

use super::social::CallerState;
use super::{SocialState, TopicValues};
use crate::base::{Rng, Value};
use crate::space::{OwnTargets, Subject};

/// A one-tick event that is waiting to be answered.
pub struct QueuedEvent {
    pub layer: u16,
    /// The event's key.
    pub event: u64,
    pub subject: Subject,
    /// Its value, and whom it was for if it is overheard.
    pub carried: (Value, Subject),
}

pub struct Mind {
    pub rng: Rng,
    pub inbox: VecDeque<QueuedEvent>,
    /// The strongest rule, and the one last applied. They differ while the creature is too busy to switch.
    pub winner: Option<u16>,
    pub applied_rule: Option<u16>,
    pub social: Option<Box<SocialState>>,
}

impl Mind {
    /// The steering weights that it has set for itself.
    #[inline]
    pub fn weights(&self) -> &[(&'static str, f32)] {
        self.social.as_ref().map_or(&[], |social| &social.weights)
    }

    #[inline]
    pub fn targets(&self) -> &OwnTargets {
        self.social.as_ref().map_or(&[], |social| &social.targets)
    }

    /// The state that a layer comes back to when all its `call`s have returned.
    pub(super) fn outermost_caller(&self, layer: usize) -> Option<&CallerState> {
        self.social.as_ref()?.callers.iter().find(|caller| caller.index == layer)
    }

    /// `None` unless it has hidden or revealed something for itself.
    pub fn secrets(&self) -> Option<&TopicValues> {
        self.social.as_ref().map(|social| &social.secrets).filter(|secrets| !secrets.is_empty())
    }

    pub fn social(&mut self) -> &mut SocialState {
        self.social.get_or_insert_default()
    }
}

/// What the world needs to know of every creature on every tick. It has a column of its own, to be quick to scan.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct MindFlags {
    /// Ticks for which it has needed Lua, counting this one.
    pub waited: u16,
    pub near_visitor: bool,
    /// Only a `run` needs Lua: its events and rules have all been tried on this tick.
    pub only_runs: bool,
    pub is_flickering: bool,
    pub overflowed: bool,
    /// The piece is overloaded, and it neither looks round nor steers on this tick.
    pub is_shed: bool,
    /// Its events have emitted cues that have yet to go out.
    pub has_cues: bool,
    /// How many of its decisions no observer has been told of.
    pub unreported: u8,
    /// This is a copy of a creature in another room, which does its deciding.
    pub is_ghost: bool,
}

/// The last answer of a strength that is a function.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    pub strength: f32,
    /// Ticks until it is asked again.
    pub cooldown: u16,
}
