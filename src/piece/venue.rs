//! What a piece declares of the building around it: opening hours, other rooms and sensors.

use glam::Vec2;

use crate::base::{Name, Slot};
use crate::space::{BodyKind, Room, Subject};

#[derive(Clone, Debug, PartialEq)]
pub struct Hours {
    pub scene: Name,
    /// The days on which it begins, from Monday.
    pub days: [bool; 7],
    /// Minutes after midnight. An end that is not after the start is on the next day.
    pub from: u16,
    pub to: u16,
}

#[derive(Clone)]
pub struct Portal {
    pub zone: u16,
    /// The only room in which it is open.
    pub from: Option<Name>,
    pub to: Name,
    /// A zone or a place of that room.
    pub at: Option<Name>,
    /// Empty for all.
    pub species: Vec<BodyKind>,
}

/// The part of one floor that a room owns.
#[derive(Clone)]
pub struct Territory {
    pub room: Name,
    pub zone: u16,
    /// Metres beyond the zone within which the room sees other rooms' creatures.
    pub margin: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sensor {
    pub message: String,
    pub topic: String,
    /// A species, or `"all"`.
    pub to: String,
}

/// What each participant is given.
#[derive(Clone)]
pub struct AvatarRules {
    pub species: u16,
    pub at: Subject,
    pub most: Slot,
    /// Other rooms, each with the address of its studio.
    pub rooms: Vec<(Name, String)>,
}

#[derive(Default)]
pub struct Venue {
    pub avatars: Option<AvatarRules>,
    pub hours: Vec<Hours>,
    pub portals: Vec<Portal>,
    pub territories: Vec<Territory>,
}

impl Venue {
    /// The nearest territory, with the metres to it. So floor that is in none has one owner too.
    pub fn owner(&self, room: &Room, point: Vec2) -> Option<(&Territory, f32)> {
        let all = self.territories.iter().map(|land| (land, room.zones[usize::from(land.zone)].shape.distance(point)));
        all.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

pub const ROOM_NAMES: &str = "use up to 64 letters, digits, hyphens and underscores";

/// A room's name is also a folder and a part of a topic.
pub fn is_room_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
}

/// Whether a script may send to a topic, or with `is_filter` listen to it. Rooms keep `bestiary/` to themselves.
pub fn is_topic(topic: &str, is_filter: bool) -> bool {
    let last = topic.split('/').count() - 1;
    let fits = |(place, level): (usize, &str)| {
        !level.contains(['+', '#']) || is_filter && (level == "+" || level == "#" && place == last)
    };
    (1..=256).contains(&topic.len())
        && !topic.starts_with("bestiary/")
        && !topic.contains(char::is_control)
        && topic.split('/').enumerate().all(fits)
}
