//! Brokers limit the size of a packet, and drop the connection of a client that sends more. So a large one goes in parts.

use serde::{Deserialize, Serialize};

use crate::base::limits;

#[derive(Serialize, Deserialize)]
pub struct PacketPart {
    /// The sender's count of the packets that it has split.
    post: u64,
    /// Where this part starts in the whole, and how long that is.
    start: usize,
    length: usize,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

pub fn split(whole: &[u8], post: u64) -> impl Iterator<Item = PacketPart> {
    let parts = whole.chunks(limits::MQTT_PART_BYTES).zip((0..).step_by(limits::MQTT_PART_BYTES));
    parts.map(move |(bytes, start)| PacketPart { post, start, length: whole.len(), bytes: bytes.into() })
}

/// Puts one sender's parts together. A packet that lacks a part is dropped, as a whole one may be.
#[derive(Default)]
pub struct PartAssembler {
    post: u64,
    bytes: Vec<u8>,
}

impl PartAssembler {
    /// Gives the whole packet with its last part.
    pub fn add(&mut self, PacketPart { post, start, length, bytes }: PacketPart) -> Option<Vec<u8>> {
        if start == 0 {
            *self = Self { post, bytes: Vec::new() };
        }
        if post == self.post && start == self.bytes.len() && start + bytes.len() <= length.min(limits::MQTT_BYTES) {
            self.bytes.extend(bytes);
            return (self.bytes.len() == length).then(|| std::mem::take(&mut self.bytes));
        }
        None
    }
}
