//! A world's dealings with other rooms. Each creature has one owner; all that comes from the others is an input.

mod crossing;
mod ghosts;
mod relay;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::ghosts::GhostUpdates;
pub use self::relay::{Relayed, RelayedContent};
use crate::base::{Digest, Name, Value};
use crate::species::Scripts;
use crate::world::World;
use crate::world::persist::creatures::SavedCreatures;

/// Which room a world is.
#[derive(Clone, Serialize, Deserialize)]
pub struct RoomIdentity {
    pub room: Name,
    /// Differs on each start, so that no two creatures ever get one passport.
    pub epoch: u64,
}

/// Names a creature in every room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Passport {
    pub number: u64,
    /// How often it has crossed. Of two sightings, the one with more is the later.
    pub hops: u32,
}

#[derive(Clone, Copy)]
pub struct NetworkIdentity {
    pub passport: Passport,
    /// It has to step out of the portal that it arrived in before any takes it again.
    pub is_in_portal: bool,
}

/// A room that is there, and the species that it takes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Peer {
    pub room: Name,
    pub species: Vec<Name>,
}

/// Creatures on their way.
#[derive(Serialize, Deserialize)]
pub struct Parcel {
    #[serde(rename = "company")]
    pub creatures: SavedCreatures,
    at: Option<Name>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomMessage {
    Peers(Vec<Peer>),
    /// With its number in the journal.
    Arrival(u64, Arc<Parcel>),
    /// These left after the snapshot that was resumed.
    Left(Vec<Passport>),
    #[serde(rename = "glimpses")]
    Ghosts(Vec<GhostUpdates>),
    Relayed(Vec<Relayed>),
}

pub enum Outgoing {
    /// To a room. It must not be lost.
    Parcel(Name, Arc<Parcel>),
    Ghosts(Name, Vec<GhostUpdates>),
    Relayed(Vec<Relayed>),
    /// To an MQTT topic.
    Post(Name, Value),
}

#[derive(Default)]
pub struct Network {
    /// `None` on a machine that runs alone.
    pub home: Option<RoomIdentity>,
    pub peers: Vec<Peer>,
    /// What this tick has to send.
    pub outbox: Vec<Outgoing>,
    pub(crate) last_arrival: u64,
    /// By passport.
    ghosts: BTreeMap<u64, ghosts::Ghost>,
    relayed: Vec<Relayed>,
    /// From other rooms. They wait for the grids, by which those who overhear are found.
    incoming: Vec<Relayed>,
}

impl Network {
    pub(crate) fn papers(&self, ever_born: u64) -> Option<NetworkIdentity> {
        let number = Digest::default().number(self.home.as_ref()?.epoch).number(ever_born).finish();
        Some(NetworkIdentity { passport: Passport { number, hops: 0 }, is_in_portal: false })
    }
}

impl World {
    pub(crate) fn hear(&mut self, tidings: &RoomMessage, scripts: &mut dyn Scripts) {
        match tidings {
            RoomMessage::Peers(peers) => self.abroad.peers.clone_from(peers),
            RoomMessage::Arrival(serial, parcel) => {
                self.admit_parcel(parcel, scripts);
                self.abroad.last_arrival = *serial;
            }
            RoomMessage::Left(passports) => self.remove_earlier(passports.iter().copied()),
            RoomMessage::Ghosts(all) => self.update_ghosts(all),
            RoomMessage::Relayed(all) => all.iter().for_each(|relayed| self.take_relayed(relayed)),
        }
    }

    pub(crate) fn deal_abroad(&mut self, scripts: &mut dyn Scripts) {
        let Some(home) = self.abroad.home.as_ref().map(|home| home.room.clone()) else { return };
        self.move_ghosts();
        self.send_departures(&home, scripts);
        self.send_ghosts();
        if !self.abroad.relayed.is_empty() {
            self.abroad.outbox.push(Outgoing::Relayed(std::mem::take(&mut self.abroad.relayed)));
        }
    }
}
