//! TUIO 1.1. What is gathered may come in one bundle, in several, or a message at a time.

use super::{Blob, Message, Oval, Sequence, TrackerEvent, id, point, roll};
use crate::base::limits;
use crate::formats::PacketFault;

/// A profile's name, and the places of x, of the angle, and of the width, among the arguments of its `set`.
type ProfileLayout = (&'static str, usize, Option<(usize, usize)>);

const PROFILES: [ProfileLayout; 9] = [
    ("2Dcur", 2, None),
    ("25Dcur", 2, None),
    ("3Dcur", 2, None),
    ("2Dobj", 3, None),
    ("25Dobj", 3, None),
    ("3Dobj", 3, None),
    ("2Dblb", 2, Some((4, 5))),
    ("25Dblb", 2, Some((5, 6))),
    ("3Dblb", 2, Some((7, 8))),
];

#[derive(Default)]
struct Tuio1Profile {
    /// From the last frame that was accepted.
    alive: Option<Vec<u64>>,
    /// These two are of the frame that is open.
    roll: Option<Vec<u64>>,
    sets: Vec<Blob>,
    sequence: Sequence,
}

#[derive(Default)]
pub struct Tuio1Profiles([Tuio1Profile; PROFILES.len()]);

impl Tuio1Profiles {
    pub fn read(&mut self, message: &Message, now: f64, events: &mut Vec<TrackerEvent>) -> Result<(), PacketFault> {
        let name = message.address.trim_end_matches('/').rsplit('/').next();
        let list = PROFILES.iter().position(|known| Some(known.0) == name).ok_or(PacketFault::Unknown)?;
        let (profile, (_, x, size)) = (&mut self.0[list], PROFILES[list]);
        match message.text(0).ok_or(PacketFault::Arguments)? {
            "alive" => {
                // A sender that never closes a frame does so by opening the next.
                if profile.roll.is_some() {
                    profile.close(list, events);
                }
                profile.roll = Some(roll(message, 1)?);
            }
            "set" if profile.sets.len() > limits::TRACKED => return Err(PacketFault::TooMany),
            "set" => {
                let (key, position) = ((list as u8, id(message, 1)?), point(message, x)?);
                let oval = size.and_then(|(angle, width)| {
                    Oval::new(position, point(message, width), message.number(angle).unwrap_or_default().to_degrees())
                });
                profile.sets.push(Blob { key, position, oval, ..Blob::default() });
            }
            "fseq" if profile.sequence.accepts(message.number(1)?, now) => profile.close(list, events),
            "fseq" => (profile.roll, profile.sets) = Default::default(),
            _ => {}
        }
        Ok(())
    }

    pub fn close_all(&mut self, events: &mut Vec<TrackerEvent>) {
        let open =
            self.0.iter_mut().enumerate().filter(|(_, profile)| profile.roll.is_some() || !profile.sets.is_empty());
        open.for_each(|(list, profile)| profile.close(list, events));
    }
}

impl Tuio1Profile {
    fn close(&mut self, list: usize, events: &mut Vec<TrackerEvent>) {
        events.extend(self.roll.clone().map(|ids| TrackerEvent::Roll(list as u8, ids)));
        self.alive = self.roll.take().or(self.alive.take());
        let is_alive = |blob: &Blob| self.alive.as_ref().is_none_or(|alive| alive.binary_search(&blob.key.1).is_ok());
        events.extend(self.sets.drain(..).filter(is_alive).map(TrackerEvent::Seen));
    }
}
