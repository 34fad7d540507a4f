//! People who have each been given an avatar. One is known by a key that their page made up, and keeps the avatar for
//! as long as commands come with that key, in whichever room it is.

use std::collections::BTreeMap;

use crate::base::{Handle, Name};
use crate::world::core::Core;
use crate::world::saved::SavedSpecies;
use crate::world::system::{Restored, System};

/// Long enough for a phone to find the network again, or to load another room's page.
const SILENT_TICKS: u64 = 300;

#[derive(Clone)]
pub enum AvatarPlace {
    Here(Handle),
    InRoom(Name),
}

#[derive(Default)]
pub struct ParticipantRoster {
    /// By key: where the avatar is, and the tick of the last command.
    pub by_key: BTreeMap<String, (AvatarPlace, u64)>,
}

impl System for ParticipantRoster {
    fn save_rows(&self, core: &Core, species_id: usize, rows: &[usize], saved: &mut SavedSpecies) {
        let place = |who: Handle| rows.iter().position(|&row| core.space.by_species[species_id].handle[row] == who);
        let own = self.here().filter(|own| core.row_of(own.1).is_some_and(|at| at.0 == species_id));
        let keys = Vec::from_iter(own.filter_map(|(key, who)| Some((place(who)?, key.to_owned()))));
        if !keys.is_empty() {
            saved.fields.put("participants", keys);
        }
    }

    fn restore_rows(&mut self, core: &Core, &Restored { species_id, rows, saved, .. }: &Restored) {
        for (place, key) in saved.fields.get::<Vec<(usize, String)>>("participants") {
            if let Some(&Some(row)) = rows.get(place) {
                self.by_key.insert(key, (AvatarPlace::Here(core.space.by_species[species_id].handle[row]), core.tick));
            }
        }
    }
}

impl ParticipantRoster {
    pub fn here(&self) -> impl Iterator<Item = (&str, Handle)> {
        self.by_key
            .iter()
            .filter_map(|(key, own)| if let AvatarPlace::Here(who) = own.0 { Some((&**key, who)) } else { None })
    }

    pub fn has_avatar(&self, who: Handle) -> bool {
        self.here().any(|own| own.1 == who)
    }

    pub fn note_departure(&mut self, creatures: &[Handle], room: &Name) {
        let leaving =
            self.by_key.values_mut().filter(|own| matches!(own.0, AvatarPlace::Here(who) if creatures.contains(&who)));
        leaving.for_each(|own| own.0 = AvatarPlace::InRoom(room.clone()));
    }

    /// Forgets those who have not been heard from, and gives their avatars.
    pub fn take_silent(&mut self, tick: u64) -> Vec<Handle> {
        let silent = self.by_key.extract_if(.., |_, own| tick > own.1 + SILENT_TICKS);
        silent.filter_map(|(_, own)| if let AvatarPlace::Here(who) = own.0 { Some(who) } else { None }).collect()
    }
}
