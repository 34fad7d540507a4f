//! A world's dealings with other rooms. Each creature has one owner; all that comes from the others is an input.

mod crossing;
mod ghosts;
mod relay;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::crossing::Departure;
pub use self::ghosts::GhostUpdates;
pub use self::relay::{Relayed, RelayedContent};
use crate::base::{Digest, Handle, Name, Value};
use crate::world::core::{Column, Core, Rows};
use crate::world::saved::{Passport, SavedCreatures, SavedSpecies};
use crate::world::system::{Restored, System};

#[derive(Clone, Copy, Default)]
struct NetworkIdentity {
    /// `None` for a creature that was born here and has never changed rooms.
    passport: Option<Passport>,
    /// It has to step out of the portal that it arrived in before any takes it again.
    is_in_portal: bool,
}

/// Another room that is online, and the species that it accepts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Peer {
    pub room: Name,
    pub species: Vec<Name>,
}

/// Creatures in transit between rooms.
#[derive(Serialize, Deserialize)]
pub struct Parcel {
    #[serde(rename = "company")]
    pub creatures: SavedCreatures,
    pub at: Option<Name>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomMessage {
    Peers(Vec<Peer>),
    /// A parcel, with its number in the journal.
    Arrival(u64, Arc<Parcel>),
    /// These creatures left after the snapshot that was resumed.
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
    pub peers: Vec<Peer>,
    /// The journal's number for the last parcel that arrived.
    pub last_arrival: u64,
    identities: Column<NetworkIdentity>,
    /// What this tick has to send.
    outbox: Vec<Outgoing>,
    /// Keyed by passport number.
    ghosts: BTreeMap<u64, ghosts::Ghost>,
    relayed: Vec<Relayed>,
    /// Messages from other rooms. They wait until the grids are built, which finding overhearers needs.
    incoming: Vec<Relayed>,
}

impl System for Network {
    fn columns(&mut self, visit: &mut dyn FnMut(&mut dyn Rows)) {
        visit(&mut self.identities);
    }

    fn save_rows(&self, core: &Core, species_id: usize, rows: &[usize], saved: &mut SavedSpecies) {
        saved.passports = rows.iter().map_while(|&row| self.passport(core, species_id, row)).collect();
    }

    fn restore_rows(&mut self, core: &Core, &Restored { species_id, rows, saved, .. }: &Restored) {
        for (row, &passport) in rows.iter().zip(&saved.passports).filter(|_| core.home.is_some()) {
            let identity = NetworkIdentity { passport: Some(passport), is_in_portal: true };
            row.iter().for_each(|&row| *self.identity(core, species_id, row) = identity);
        }
    }
}

impl Network {
    pub fn clear_outbox(&mut self) {
        self.outbox.clear();
    }

    pub fn take_outgoing(&mut self) -> impl Iterator<Item = Outgoing> {
        self.outbox.drain(..)
    }

    fn identity(&mut self, core: &Core, species_id: usize, row: usize) -> &mut NetworkIdentity {
        &mut self.identities.fit(species_id, core.space.by_species[species_id].len())[row]
    }

    /// `None` on a machine that runs alone.
    fn passport(&self, core: &Core, species_id: usize, row: usize) -> Option<Passport> {
        let (epoch, birth) = (core.home.as_ref()?.epoch, core.births.numbers.of(species_id)[row]);
        let native = || Passport { number: Digest::default().number(epoch).number(birth).finish(), hops: 0 };
        Some(self.identities.of(species_id).get(row).and_then(|own| own.passport).unwrap_or_else(native))
    }

    /// The passports of this room's own creatures.
    fn own_passports(&self, core: &Core) -> impl Iterator<Item = (Handle, Passport)> {
        let rows = (0..core.minds.len()).flat_map(|id| (0..core.space.by_species[id].len()).map(move |row| (id, row)));
        let own = rows.filter(|&(id, row)| !core.minds[id].flags[row].is_ghost);
        own.filter_map(|(id, row)| Some((core.space.by_species[id].handle[row], self.passport(core, id, row)?)))
    }
}

/// Whether a species can change rooms. Things, groups and backstage agents cannot.
fn can_change_rooms(core: &Core, species_id: usize) -> bool {
    !core.piece.species[species_id].is_unseen() && core.piece.thing(species_id).is_none()
}
