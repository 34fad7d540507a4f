//! What trackers send, turned into events that say who is where, in the tracker's own coordinates.

mod augmenta3;
mod mapped;
mod people;
pub mod psn;
mod tuio1;
mod tuio2;

use glam::Vec2;

use super::osc::Message;
use crate::base::{facing, limits};
use crate::formats::PacketFault;
use crate::piece::Tracker;

/// Why nobody comes of what a sender says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnreadCause {
    Dropped(PacketFault),
    Unplaced,
    Invalid,
}

impl UnreadCause {
    /// The cause, and what to do about it.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Dropped(PacketFault::Unknown) => (
                "its addresses are of no known dialect",
                "`bestiary listen` shows them, and `tracker { address = … }` says how to read them",
            ),
            Self::Dropped(_) => ("its packets cannot be read", "`bestiary listen` shows what is wrong with them"),
            Self::Unplaced => (
                "it tells of people, but gives no position in a known form",
                "`bestiary listen` shows what arrives; set the tracker to its usual addresses",
            ),
            Self::Invalid => (
                "it gives each position a validity of 0",
                "if it never fills that in, write `validity = false` in its `tracker`",
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Tuio1,
    Tuio2,
    Augmenta1,
    Augmenta2,
    Augmenta3,
    Tsps,
    Psn,
    Plain,
    Mapped,
}

impl Dialect {
    pub fn of(address: &str) -> Option<Self> {
        let mut parts = address.trim_matches('/').split('/');
        Some(match (parts.next()?, parts.next()) {
            ("tuio", Some(_)) => Self::Tuio1,
            ("tuio2", Some(_)) => Self::Tuio2,
            ("au", Some("personEntered" | "personUpdated" | "personMoved" | "personWillLeave")) => Self::Augmenta1,
            ("au", Some(part)) if part == "frame" || part.parse::<u32>().is_ok() => Self::Augmenta3,
            ("au", Some("scene")) => parts.next().map_or(Self::Augmenta1, |_| Self::Augmenta3),
            ("object", Some("enter" | "update" | "leave")) | ("scene" | "fusion", None) => Self::Augmenta2,
            ("TSPS", Some(_)) => Self::Tsps,
            ("bestiary", Some("visitor")) => Self::Plain,
            _ => return None,
        })
    }

    pub fn name(self) -> &'static str {
        [
            "TUIO 1.1",
            "TUIO 2.0",
            "Augmenta v1",
            "Augmenta v2",
            "Augmenta v3",
            "TSPS",
            "PosiStageNet",
            "/bestiary/visitor",
            "mapped OSC",
        ][self as usize]
    }

    /// It counts from 0 to 1, y from the top, and not in metres.
    pub fn is_normalised(self) -> bool {
        !matches!(self, Self::Augmenta3 | Self::Psn | Self::Plain | Self::Mapped)
    }

    /// It lists all who are there, so it need say nothing more of one who stands still.
    pub fn lists_everyone(self) -> bool {
        matches!(self, Self::Tuio1 | Self::Tuio2 | Self::Augmenta3)
    }
}

/// One tracker's name for someone: which of its lists they are in, and their id there.
pub type TrackKey = (u8, u64);

#[derive(Clone, Debug, Default)]
pub struct Blob {
    pub key: TrackKey,
    pub position: Vec2,
    pub outline: Vec<Vec2>,
    /// It counts where there is no outline.
    pub oval: Option<Oval>,
    /// In the units of x, where there is no outline.
    pub radius: Option<f32>,
    /// Something that counts up, by which a late packet is known.
    pub stamp: Option<i64>,
}

#[derive(Debug)]
pub enum TrackerEvent {
    Seen(Blob),
    Left(TrackKey, Option<i64>),
    /// All of one list, in order.
    Roll(u8, Vec<u64>),
    /// How many there are.
    Count(usize),
    /// It is alive, and has nothing new to say.
    Pulse,
    Doubt(UnreadCause),
}

/// What has to be remembered of one sender from message to message.
#[derive(Default)]
pub struct Decoder {
    tuio1: tuio1::Tuio1Profiles,
    tuio2: tuio2::Tuio2Frames,
    augmenta3: augmenta3::Augmenta3Frames,
    halves: mapped::PartialPositions,
}

impl Decoder {
    /// `now` is in seconds from any moment.
    pub fn read(
        &mut self,
        dialect: Dialect,
        rule: &Tracker,
        message: &Message,
        now: f64,
        events: &mut Vec<TrackerEvent>,
    ) -> Result<(), PacketFault> {
        match (dialect, &rule.mapping) {
            (Dialect::Tuio1, _) => self.tuio1.read(message, now, events),
            (Dialect::Tuio2, _) => self.tuio2.read(message, now, events),
            (Dialect::Augmenta3, _) => self.augmenta3.read(message, rule.z_up, now, events),
            (Dialect::Mapped, Some(mapping)) => self.halves.read(mapping, message, events),
            (Dialect::Plain, _) => mapped::plain(message, events),
            _ => people::read(dialect, message, events),
        }
    }

    /// Some senders leave a frame open at the end of its bundle.
    pub fn end_bundle(&mut self, events: &mut Vec<TrackerEvent>) {
        self.tuio1.close_all(events);
    }
}

pub use mapped::is_mapped;

/// The name that a TUIO message gives its sender, if it is one that does.
pub fn source_in<'a>(message: &'a Message) -> Option<&'a str> {
    match Dialect::of(&message.address)? {
        Dialect::Tuio1 if message.text(0) == Some("source") => message.text(1),
        Dialect::Tuio2 if message.address == "/tuio2/frm" => message.text(3),
        _ => None,
    }
}

fn point(message: &Message, place: usize) -> Result<Vec2, PacketFault> {
    let point = Vec2::new(message.number(place)? as f32, message.number(place + 1)? as f32);
    if point.abs().max_element() < 1e7 { Ok(point) } else { Err(PacketFault::NotReal) }
}

/// Ids are unsigned, and may come as floats.
fn id(message: &Message, place: usize) -> Result<u64, PacketFault> {
    message.number(place).map(|id| if id < 0.0 { u64::from(id as i32 as u32) } else { id as u64 })
}

fn roll(message: &Message, first: usize) -> Result<Vec<u64>, PacketFault> {
    let mut ids = (first..message.arguments.len()).map(|place| id(message, place)).collect::<Result<Vec<_>, _>>()?;
    ids.sort_unstable();
    Ok(ids)
}

/// The pairs from `first` on, thinned to the limit. Any that cannot be read spoil the outline, not the person.
fn outline(message: &Message, first: usize) -> Vec<Vec2> {
    let pairs = message.arguments.len().saturating_sub(first) / 2;
    let places = (0..pairs).step_by(pairs.div_ceil(limits::CONTOUR_POINTS).max(1));
    places.map(|pair| point(message, first + pair * 2)).collect::<Result<_, _>>().unwrap_or_default()
}

/// The oval in a box.
#[derive(Clone, Copy, Debug)]
pub struct Oval {
    centre: Vec2,
    /// As it would measure along x and y if it were not turned.
    size: Vec2,
    /// In degrees from x towards y.
    turn: f32,
}

impl Oval {
    fn new(centre: Vec2, size: Result<Vec2, PacketFault>, degrees: f64) -> Option<Self> {
        Some(Self { centre, size: size.ok().filter(|size| size.min_element() > 0.0)?, turn: degrees as f32 })
    }

    /// In the tracker's coordinates, which `place` takes to metres. It is turned in metres, since a unit of x and a
    /// unit of y are seldom the same length.
    pub fn outline(&self, place: impl Fn(Vec2) -> Option<Vec2>) -> Option<Vec<Vec2>> {
        let across = |axis: Vec2| {
            let half = axis * self.size / 2.0;
            Some(place(self.centre + half)?.distance(place(self.centre - half)?))
        };
        let metres = Vec2::new(across(Vec2::X)?, across(Vec2::Y)?);
        let rim = (0..12u8).map(|step| facing(self.turn).rotate(facing(f32::from(step) * 30.0) * metres / 2.0));
        Some(rim.map(|offset| self.centre + offset * self.size / metres).collect())
    }
}

/// Frame numbers, with TUIO's rule for which are late.
#[derive(Default)]
struct Sequence {
    /// The latest, and when it came.
    last: Option<(f64, f64)>,
}

impl Sequence {
    /// A number that is far behind, or comes after a second of silence, is from a sender that has started again.
    fn accepts(&mut self, number: f64, now: f64) -> bool {
        let is_late =
            self.last.is_some_and(|(last, when)| (1.0..=100.0).contains(&(last - number)) && now - when < 1.0);
        if number > 0.0 && !is_late {
            self.last = Some((number, now));
        }
        number <= 0.0 || !is_late
    }
}
