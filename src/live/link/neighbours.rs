//! Which other rooms are there.

use std::collections::BTreeMap;
use std::time::Duration;

use super::parts::PartAssembler;
use crate::base::{Diagnostic, Name, limits};
use crate::process::say;
use crate::show::clock;

/// How often a room says that it is there, and how long without that until it is not.
pub const ANNOUNCE_EVERY: Duration = Duration::from_millis(250);
const SILENCE: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Neighbour {
    pub species: Vec<Name>,
    pub takes_parts: bool,
    pub parts: PartAssembler,
    heard: Duration,
    /// How often the oldest parcel for it has been sent again.
    pub resent: u32,
    /// The number of the last parcel sent to it.
    pub sent: u64,
    /// When the wait for its next receipt began.
    pub waiting_since: Duration,
}

#[derive(Default)]
pub struct Neighbours {
    pub there: BTreeMap<Name, Neighbour>,
    /// When another machine last spoke under this room's name.
    duplicate: Option<Duration>,
}

impl Neighbours {
    pub fn note_present(&mut self, room: Name, species: Vec<Name>, takes_parts: bool) {
        if !self.there.contains_key(&room) {
            if self.there.len() == limits::ROOMS {
                return;
            }
            say(&Diagnostic::remark(format!("the room {room} is there")));
        }
        let neighbour = self.there.entry(room).or_default();
        (neighbour.species, neighbour.takes_parts, neighbour.heard) = (species, takes_parts, clock::now());
    }

    pub fn note_duplicate(&mut self, room: &str) {
        if self.duplicate.replace(clock::now()).is_none() {
            let duplicate =
                Diagnostic::warning(format!("another machine is also the room {room}, so no creature comes or goes"));
            say(&duplicate.note("give each its own --room"));
        }
    }

    pub fn has_duplicate(&self) -> bool {
        self.duplicate.is_some()
    }

    pub fn drop_silent(&mut self, is_connected: bool) {
        self.duplicate.take_if(|heard| clock::now() >= *heard + SILENCE);
        self.there.retain(|room, neighbour| {
            let is_there = is_connected && clock::now() < neighbour.heard + SILENCE;
            if !is_there {
                say(&Diagnostic::warning(format!("the room {room} has gone"))
                    .note("creatures stay here until it is back"));
            }
            is_there
        });
    }
}
