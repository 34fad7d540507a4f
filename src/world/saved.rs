//! The stored form of a world and of its creatures. The names of these fields are in users' files.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

use crate::base::{Digest, Handle, Name, pack, unpack};
use crate::mind::SavedMinds;
use crate::piece::{Memories, Piece};

/// All of a world that should outlast a power cut. Visitors come again from their trackers, and each `run` starts from
/// its top.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: u64,
    pub seed: u64,
    /// The number, in the room's journal, of the last arrival that it holds.
    #[serde(rename = "landed")]
    pub last_arrival: u64,
    #[serde(rename = "company")]
    pub creatures: SavedCreatures,
    pub counters: BirthCounters,
    /// What each `populate` asked for, by species, so that a count that has been edited since takes effect.
    pub declared: BTreeMap<Name, Vec<usize>>,
    #[serde(flatten)]
    pub fields: SavedFields,
}

/// The state of the creature numbering, and of the random stream that places newborns.
#[derive(Serialize, Deserialize)]
pub struct BirthCounters {
    pub last_id: u32,
    pub ever_born: u64,
    pub stream: u64,
}

#[derive(Serialize, Deserialize)]
pub struct SavedCreatures {
    #[serde(rename = "rolls")]
    pub species: Vec<SavedSpecies>,
    pub memories: Memories,
    #[serde(rename = "strangers")]
    pub absent: Vec<AbsentCreature>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedSpecies {
    #[serde(rename = "species")]
    pub name: Name,
    /// A digest of its file, by which it is known if that has only been renamed.
    #[serde(default)]
    pub text: u64,
    pub bodies: Vec<SavedBody>,
    pub minds: SavedMinds,
    /// Empty on a machine that runs alone.
    pub passports: Vec<Passport>,
    #[serde(flatten)]
    pub fields: SavedFields,
}

/// Its handle, id, age, position, velocity, forward and metres travelled, and whether it is in the air.
#[derive(Serialize, Deserialize)]
pub struct SavedBody(pub Handle, pub u32, pub u64, pub Vec3, pub Vec3, pub Vec3, pub f64, pub bool);

/// Someone who is referred to but not saved, and so is `gone` after a restore.
#[derive(Serialize, Deserialize)]
pub struct AbsentCreature {
    pub handle: Handle,
    /// `None` for a visitor.
    pub species: Option<Name>,
    pub id: u32,
    pub position: Vec3,
}

/// Names a creature in every room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Passport {
    pub number: u64,
    /// How often the creature has changed rooms. Of two records of it, the one with more hops is the later.
    pub hops: u32,
}

/// What systems have saved, each under names of its own.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedFields(BTreeMap<String, SavedField>);

#[derive(Deserialize)]
#[serde(from = "rmpv::Value")]
enum SavedField {
    /// Serialises a copy of the value when it is called, which is off the tick loop.
    Saved(Box<dyn Fn() -> Vec<u8> + Send + Sync>),
    Read(rmpv::Value),
}

impl From<rmpv::Value> for SavedField {
    fn from(value: rmpv::Value) -> Self {
        Self::Read(value)
    }
}

impl Serialize for SavedField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Saved(pack) => {
                unpack::<rmpv::Value>(&pack()).map_err(serde::ser::Error::custom)?.serialize(serializer)
            }
            Self::Read(value) => value.serialize(serializer),
        }
    }
}

impl SavedFields {
    pub fn put(&mut self, name: &str, value: impl Serialize + Send + Sync + 'static) {
        self.0.insert(name.into(), SavedField::Saved(Box::new(move || pack(&value))));
    }

    /// Returns the default if the field is missing, as when an earlier release saved the file.
    pub fn get<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        self.0.get(name).and_then(|field| unpack(&pack(field)).ok()).unwrap_or_default()
    }
}

impl SavedCreatures {
    /// The species of `piece` that the saved creatures are restored as.
    pub fn successor(&self, saved: &SavedSpecies, piece: &Piece) -> Option<usize> {
        let is_new = |name: &Name| self.species.iter().all(|known| known.name != *name);
        let renamed =
            || piece.species.iter().position(|own| is_new(&own.name) && Digest::of(&own.source.text) == saved.text);
        piece.species.iter().position(|own| own.name == saved.name).or_else(renamed)
    }

    /// The saved name of the creatures that are restored as this species.
    pub fn former_name(&self, species_id: usize, piece: &Piece) -> Option<&Name> {
        self.species.iter().find(|saved| self.successor(saved, piece) == Some(species_id)).map(|saved| &saved.name)
    }

    /// How many creatures, feelings, traits and remembered values it holds: what would be lost with it.
    pub fn size(&self) -> usize {
        let own = self.species.iter().map(|saved| saved.bodies.len() + saved.minds.quality_count());
        own.chain(self.memories.tables.iter().map(Vec::len)).sum()
    }

    pub fn passports(&self) -> impl Iterator<Item = Passport> {
        self.species.iter().flat_map(|saved| saved.passports.iter().copied())
    }
}

/// Makes a vector finite and bounded, since a stored one may have come over a network.
pub fn sane(vector: Vec3) -> Vec3 {
    if vector.is_finite() { vector.clamp(Vec3::splat(-1e7), Vec3::splat(1e7)) } else { Vec3::ZERO }
}
