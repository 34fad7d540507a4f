//! Augmenta's OSC v3: a message for each fact about each numbered slot, in frames that may span several bundles.

use std::collections::BTreeMap;

use glam::Vec2;

use super::{Blob, Message, Oval, Sequence, TrackerEvent, id, point, roll};
use crate::base::limits;
use crate::formats::PacketFault;

#[derive(Default)]
struct ObjectSlot {
    /// A slot passes from one person to another, and this does not.
    uid: Option<u64>,
    /// Until it has been told.
    position: Option<Vec2>,
    centre: Option<Vec2>,
    size: Option<Vec2>,
    turn: f64,
    is_in_frame: bool,
}

#[derive(Default)]
pub struct Augmenta3Frames {
    sequence: Sequence,
    frame: Option<u64>,
    is_late: bool,
    slots: BTreeMap<u64, ObjectSlot>,
    /// The slots that this frame has listed.
    listed: Option<Vec<u64>>,
}

impl Augmenta3Frames {
    /// The floor is x and z, unless `z_up`.
    pub fn read(
        &mut self,
        message: &Message,
        z_up: bool,
        now: f64,
        events: &mut Vec<TrackerEvent>,
    ) -> Result<(), PacketFault> {
        let floor = || Ok(if z_up { point(message, 0)? } else { point(message, 0)?.with_y(point(message, 1)?.y) });
        let path = message.address.trim_matches('/').strip_prefix("au/");
        match path.and_then(|path| path.split_once('/')).ok_or(PacketFault::Unknown)? {
            ("scene", _) => events.push(TrackerEvent::Pulse),
            ("frame", "id") => {
                let frame = id(message, 0)?;
                self.is_late = !self.sequence.accepts(frame as f64, now);
                if !self.is_late && self.frame.replace(frame).is_some_and(|last| last != frame) {
                    self.close(events);
                }
            }
            _ if self.is_late => {}
            ("frame", "objList") => {
                let listed = roll(message, 0)?;
                // Each part of a split frame has the whole list, and who is in a slot is known only from its part.
                if listed.iter().all(|number| self.slots.get(number).is_some_and(|slot| slot.is_in_frame)) {
                    events.push(self.roll(&listed));
                }
                self.tell(&listed, events);
                self.listed = Some(listed);
            }
            ("frame", _) => {}
            (number, fact) => {
                let number = number.parse().map_err(|_| PacketFault::Unknown)?;
                if self.slots.len() >= limits::TRACKED && !self.slots.contains_key(&number) {
                    return Err(PacketFault::TooMany);
                }
                let slot = self.slots.entry(number).or_default();
                slot.is_in_frame = true;
                match fact {
                    "uid" => slot.uid = Some(id(message, 0)?),
                    "pos" => slot.position = Some(floor()?),
                    "box/pos" => slot.centre = Some(floor()?),
                    "box/size" => slot.size = Some(floor()?),
                    "box/rot" => slot.turn = message.number(0)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// The last part of a frame may be lost, and its list with it.
    fn close(&mut self, events: &mut Vec<TrackerEvent>) {
        let heard = || self.slots.iter().filter(|slot| slot.1.is_in_frame).map(|slot| *slot.0).collect();
        let listed = self.listed.take().unwrap_or_else(heard);
        events.push(self.roll(&listed));
        self.tell(&listed, events);
        self.slots.retain(|number, slot| {
            slot.is_in_frame = false;
            listed.binary_search(number).is_ok()
        });
    }

    fn roll(&self, listed: &[u64]) -> TrackerEvent {
        let uid = |number: &u64| self.slots.get(number).and_then(|slot| slot.uid).unwrap_or(*number);
        let mut ids: Vec<u64> = listed.iter().map(uid).collect();
        ids.sort_unstable();
        TrackerEvent::Roll(0, ids)
    }

    fn tell(&mut self, listed: &[u64], events: &mut Vec<TrackerEvent>) {
        for (number, slot) in self.slots.iter_mut().filter(|slot| listed.binary_search(slot.0).is_ok()) {
            let Some(position) = slot.position.take() else { continue };
            let size = slot.size.take().ok_or(PacketFault::Arguments);
            let oval = Oval::new(slot.centre.take().unwrap_or(position), size, slot.turn);
            events.push(TrackerEvent::Seen(Blob {
                key: (0, slot.uid.unwrap_or(*number)),
                position,
                oval,
                ..Blob::default()
            }));
        }
    }
}
