//! PosiStageNet 2: little-endian chunks within chunks.

use glam::Vec2;

use super::{Blob, TrackerEvent, UnreadCause};
use crate::formats::PacketFault;
use crate::piece::Tracker;

const DATA: u16 = 0x6755;
const INFO: u16 = 0x6756;

/// Stamps count in this many microseconds, so that a packet up to a second old is known to be late.
const STAMP: u64 = 10_000;

pub fn is_psn(packet: &[u8]) -> bool {
    packet.first_chunk().is_some_and(|id| [DATA, INFO].contains(&u16::from_le_bytes(*id)))
}

/// Each with its id.
fn chunks(mut rest: &[u8]) -> impl Iterator<Item = Result<(u16, &[u8]), PacketFault>> {
    std::iter::from_fn(move || {
        let header = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        let body = rest.split_off(..(header >> 16 & 0x7fff) as usize).ok_or(PacketFault::Truncated);
        rest = if body.is_ok() { rest } else { &[] };
        Some(body.map(|body| (header as u16, body)))
    })
}

fn find(within: &[u8], wanted: u16) -> Result<Option<&[u8]>, PacketFault> {
    chunks(within).find_map(|chunk| chunk.map(|(id, body)| (id == wanted).then_some(body)).transpose()).transpose()
}

/// The floor is x and z, unless the rule says `z_up`.
pub fn read(packet: &[u8], rule: &Tracker, events: &mut Vec<TrackerEvent>) -> Result<(), PacketFault> {
    let (kind, body) = chunks(packet).next().ok_or(PacketFault::Truncated)??;
    if kind == INFO {
        events.push(TrackerEvent::Pulse);
        return Ok(());
    }
    let stamp =
        find(body, 0)?.and_then(|header| header.first_chunk()).map(|time| (u64::from_le_bytes(*time) / STAMP) as i64);
    for tracker in chunks(find(body, 1)?.unwrap_or_default()) {
        let (id, fields) = tracker?;
        let validity = find(fields, 3)?.and_then(|bytes| bytes.first_chunk()).map(|bytes| f32::from_le_bytes(*bytes));
        if validity.is_some_and(|validity| validity <= 0.0) && !rule.ignores_validity {
            events.extend([TrackerEvent::Left((0, id.into()), stamp), TrackerEvent::Doubt(UnreadCause::Invalid)]);
            continue;
        }
        let Some(position) = find(fields, 0)? else { continue };
        let axis = |axis: usize| {
            position.as_chunks().0.get(axis).map(|bytes| f32::from_le_bytes(*bytes)).ok_or(PacketFault::Truncated)
        };
        let position = Vec2::new(axis(0)?, axis(if rule.z_up { 1 } else { 2 })?);
        events.push(TrackerEvent::Seen(Blob { key: (0, id.into()), position, stamp, ..Blob::default() }));
    }
    Ok(())
}
