//! `/bestiary/visitor`, and any other OSC as a piece says to read it.

use std::collections::BTreeMap;

use glam::Vec2;

use super::{Blob, Message, TrackerEvent, UnreadCause, id, point};
use crate::base::{Digest, limits};
use crate::formats::PacketFault;
use crate::piece::OscMapping;

/// A name will do for an id.
fn id_or_name(message: &Message, place: usize) -> Result<u64, PacketFault> {
    message.text(place).map_or_else(|| id(message, place), |name| Ok(Digest::of(name)))
}

pub fn plain(message: &Message, events: &mut Vec<TrackerEvent>) -> Result<(), PacketFault> {
    let key = id_or_name(message, 0).map(|id| (0, id));
    events.push(match message.address.trim_end_matches('/').rsplit('/').next() {
        Some("leave") => TrackerEvent::Left(key?, None),
        Some("count") => TrackerEvent::Count(message.number(0)? as usize),
        _ => TrackerEvent::Seen(Blob { key: key?, position: point(message, 1)?, ..Blob::default() }),
    });
    Ok(())
}

/// If the address fits the pattern: what stands for `{id}`, and for `{field}`.
fn captures<'a>(pattern: &str, mut address: &'a str) -> Option<[Option<&'a str>; 2]> {
    let (mut found, mut parts) = ([None; 2], pattern.split('{'));
    address = address.strip_prefix(parts.next()?)?;
    for (name, after) in parts.map(|part| part.split_once('}').unwrap_or((part, ""))) {
        let within = address.find('/').unwrap_or(address.len());
        let length = if after.is_empty() { Some(within) } else { address.find(after).filter(|&at| at <= within) }?;
        (found[usize::from(name != "id")], address) = (Some(&address[..length]), &address[length + after.len()..]);
    }
    address.is_empty().then_some(found)
}

pub fn is_mapped(mapping: &OscMapping, address: &str) -> bool {
    [&mapping.address].into_iter().chain(&mapping.leave).any(|pattern| captures(pattern, address).is_some())
}

/// The x and y of those whose coordinates come one to a message.
#[derive(Default)]
pub struct PartialPositions(BTreeMap<u64, [Option<f32>; 2]>);

impl PartialPositions {
    pub fn read(
        &mut self,
        mapping: &OscMapping,
        message: &Message,
        events: &mut Vec<TrackerEvent>,
    ) -> Result<(), PacketFault> {
        if let Some([named, _]) = mapping.leave.as_ref().and_then(|leave| captures(leave, &message.address)) {
            let id = named.map_or_else(|| id_or_name(message, 0), |name| Ok(id_in(name)))?;
            self.0.remove(&id);
            events.push(TrackerEvent::Left((0, id), None));
            return Ok(());
        }
        let [named, field] = captures(&mapping.address, &message.address).ok_or(PacketFault::Unknown)?;
        if let Some(field) = field {
            return self.half(named.map_or(0, id_in), field, message, events);
        }
        let place = |field: &str| mapping.fields.iter().position(|known| known == field);
        let people = if named.is_some() { 1 } else { (message.arguments.len() / mapping.fields.len()).max(1) };
        for (person, first) in (0..people).map(|person| (person, person * mapping.fields.len())) {
            let number = |field: &str| {
                message.number(first + place(field).ok_or(PacketFault::Arguments)?).map(|number| number as f32)
            };
            let id = place("id")
                .map_or(Ok(named.map_or(person as u64, id_in)), |place| id_or_name(message, first + place))?;
            events.push(TrackerEvent::Seen(Blob {
                key: (0, id),
                position: Vec2::new(number("x")?, number("y")?),
                radius: number("radius").ok(),
                ..Blob::default()
            }));
        }
        Ok(())
    }

    fn half(
        &mut self,
        id: u64,
        field: &str,
        message: &Message,
        events: &mut Vec<TrackerEvent>,
    ) -> Result<(), PacketFault> {
        let Some(axis) = [["x", "tx", "u"], ["y", "ty", "v"]].iter().position(|names| names.contains(&field)) else {
            events.push(TrackerEvent::Doubt(UnreadCause::Unplaced));
            return Ok(());
        };
        if self.0.len() > limits::TRACKED {
            self.0.pop_first();
        }
        let both = self.0.entry(id).or_default();
        both[axis] = Some(message.number(0)? as f32);
        events.extend(
            both[0]
                .zip(both[1])
                .map(|at| TrackerEvent::Seen(Blob { key: (0, id), position: at.into(), ..Blob::default() })),
        );
        Ok(())
    }
}

fn id_in(name: &str) -> u64 {
    name.parse().unwrap_or_else(|_| Digest::of(name))
}
