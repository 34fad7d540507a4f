//! What a tick sends out for sound and light.

use glam::Vec3;

use crate::base::{Name, limits};
use crate::piece::Refusal;
use crate::world::core::Core;
use crate::world::system::System;

/// What a script has emitted.
#[derive(Clone)]
pub struct Cue {
    pub id: u32,
    pub species_id: usize,
    pub position: Vec3,
    pub name: Name,
    pub value: f32,
}

/// A sound's name, where it was made, and how loudly.
pub type Sound = (Name, Vec3, f32);

#[derive(Default)]
pub struct Cues {
    cues: Vec<Cue>,
    sounds: Vec<Sound>,
}

impl System for Cues {}

impl Cues {
    pub fn clear(&mut self) {
        self.cues.clear();
        self.sounds.clear();
    }

    pub fn of_tick(&self) -> (&Vec<Cue>, &Vec<Sound>) {
        (&self.cues, &self.sounds)
    }

    pub fn emit(
        &mut self,
        core: &Core,
        (species_id, row): (usize, usize),
        name: Name,
        value: f32,
    ) -> Result<(), Refusal> {
        if self.cues.len() >= limits::CUES {
            return Err(Refusal::new("too many cues in one tick", format!("the limit is {}", limits::CUES)));
        }
        let bodies = &core.space.by_species[species_id];
        self.cues.push(Cue { id: bodies.id[row], species_id, position: bodies.position[row], name, value });
        Ok(())
    }

    /// Queues a sound for the web pages to play, if the piece has audio of that name.
    pub fn play(&mut self, core: &Core, (species_id, row): (usize, usize), name: &Name, loudness: f32) {
        if self.sounds.len() < limits::SOUNDS && core.piece.scenery.audio.iter().any(|audio| audio.name == *name) {
            self.sounds.push((name.clone(), core.space.by_species[species_id].position[row], loudness));
        }
    }
}
