//! What rooms say to each other. `docs/reference/formats.md` has the topics.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::Receipt;
use super::parts::PacketPart;
use crate::base::Name;
use crate::world::{GhostUpdates, Parcel, Relayed};

#[derive(Serialize, Deserialize)]
pub struct RoomPacket {
    pub from: Name,
    pub epoch: u64,
    pub body: RoomPacketBody,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomPacketBody {
    /// With the species that it takes in.
    Here {
        species: Vec<Name>,
        /// The first release does not.
        #[serde(default)]
        takes_parts: bool,
    },
    Parcel {
        known: Receipt,
        number: u64,
        parcel: Arc<Parcel>,
    },
    Receipt(Receipt),
    #[serde(rename = "glimpses")]
    Ghosts(Vec<GhostUpdates>),
    Relayed(Vec<Relayed>),
    /// Of a packed `RoomPacket`.
    Part(PacketPart),
}
