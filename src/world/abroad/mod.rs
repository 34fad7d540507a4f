//! A world's dealings with other rooms. Each creature has one owner; all that comes from the others is an input.

mod copies;
mod crossing;
mod relay;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::copies::Glimpses;
pub use self::relay::{Relayed, Saying};
use super::World;
use super::company::Company;
use crate::base::{Digest, Name, Value};
use crate::species::Scripts;

/// Which room a world is.
#[derive(Clone, Serialize, Deserialize)]
pub struct Home {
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
pub struct Papers {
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
    pub company: Company,
    at: Option<Name>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tidings {
    Peers(Vec<Peer>),
    /// With its number in the journal.
    Arrival(u64, Arc<Parcel>),
    /// These left after the snapshot that was resumed.
    Left(Vec<Passport>),
    Glimpses(Vec<Glimpses>),
    Relayed(Vec<Relayed>),
}

pub enum Outgoing {
    /// To a room. It must not be lost.
    Parcel(Name, Arc<Parcel>),
    Glimpses(Name, Vec<Glimpses>),
    Relayed(Vec<Relayed>),
    /// To an MQTT topic.
    Post(Name, Value),
}

#[derive(Default)]
pub struct Abroad {
    /// `None` on a machine that runs alone.
    pub home: Option<Home>,
    pub peers: Vec<Peer>,
    /// What this tick has to send.
    pub outbox: Vec<Outgoing>,
    pub(super) landed: u64,
    /// By passport.
    copies: BTreeMap<u64, copies::Likeness>,
    relayed: Vec<Relayed>,
    /// From other rooms. They wait for the grids, by which those who overhear are found.
    incoming: Vec<Relayed>,
}

impl Abroad {
    pub(super) fn papers(&self, ever_born: u64) -> Option<Papers> {
        let number = Digest::default().number(self.home.as_ref()?.epoch).number(ever_born).finish();
        Some(Papers { passport: Passport { number, hops: 0 }, is_in_portal: false })
    }
}

impl World {
    pub(super) fn hear(&mut self, tidings: &Tidings, scripts: &mut dyn Scripts) {
        match tidings {
            Tidings::Peers(peers) => self.abroad.peers.clone_from(peers),
            Tidings::Arrival(serial, parcel) => {
                self.welcome(parcel, scripts);
                self.abroad.landed = *serial;
            }
            Tidings::Left(passports) => self.remove_earlier(passports.iter().copied()),
            Tidings::Glimpses(all) => self.see_glimpses(all),
            Tidings::Relayed(all) => all.iter().for_each(|relayed| self.take_relayed(relayed)),
        }
    }

    pub(super) fn deal_abroad(&mut self, scripts: &mut dyn Scripts) {
        let Some(home) = self.abroad.home.as_ref().map(|home| home.room.clone()) else { return };
        self.move_copies();
        self.see_off(&home, scripts);
        self.send_glimpses();
        if !self.abroad.relayed.is_empty() {
            self.abroad.outbox.push(Outgoing::Relayed(std::mem::take(&mut self.abroad.relayed)));
        }
    }
}
