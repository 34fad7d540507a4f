//! What a tick sends out for sound and light.

use glam::{Vec2, Vec3};

use crate::base::{Diagnostic, Name, Value, limits, time};
use crate::piece::{Refusal, VisitorLook};
use crate::world::core::{Core, heading};
use crate::world::system::System;

/// What a script has emitted.
#[derive(Clone)]
pub struct Cue {
    pub id: u32,
    pub species: Name,
    pub position: Vec3,
    pub name: Name,
    pub value: f32,
    pub text: Option<Name>,
}

impl Cue {
    /// As a test sees it.
    pub fn value(&self) -> Value {
        Value::record([
            ("name", Value::text(&self.name)),
            ("value", Value::decimal(self.value)),
            ("text", self.text.as_ref().map_or(Value::Nil, |text| Value::text(text))),
            ("species", Value::text(&self.species)),
            ("position", Value::Vector(self.position)),
        ])
    }
}

/// A sound's name, where it was made, how loudly, and the id of the only creature that it is for.
pub type Sound = (Name, Vec3, f32, Option<u32>);

/// Something that projectors show until it has faded.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Its place among the piece's marks.
    pub style: usize,
    pub position: Vec2,
    pub heading: f32,
    /// Multiplies the style's.
    pub size: f32,
}

#[derive(Default)]
pub struct Cues {
    marks: Vec<Mark>,
    cues: Vec<Cue>,
    sounds: Vec<Sound>,
}

impl System for Cues {}

impl Cues {
    pub fn clear(&mut self) {
        self.cues.clear();
        self.sounds.clear();
        self.marks.clear();
    }

    pub fn of_tick(&self) -> (&Vec<Cue>, &Vec<Sound>, &Vec<Mark>) {
        (&self.cues, &self.sounds, &self.marks)
    }

    pub fn leave(&mut self, mark: Mark) {
        self.marks.extend((self.marks.len() < limits::MARKS).then_some(mark));
    }

    /// Leaves the marks that `visitor_look` asks for. Each visitor's count from when they came.
    pub fn mark_visitors(&mut self, core: &Core) {
        let Some(&VisitorLook { mark: Some(style), every, .. }) = core.piece.projection.visitors.as_ref() else {
            return;
        };
        let (visitors, period) = (&core.space.visitors, time::ticks(core.piece.numbers[..][every].into()).max(1));
        for row in (0..visitors.len()).filter(|&row| (core.tick - visitors.born[row]) % period == 1 % period) {
            let (position, heading) = (visitors.position[row].truncate(), heading(visitors.body[row].forward));
            self.leave(Mark { style, position, heading, size: 1.0 });
        }
    }

    pub fn emit(
        &mut self,
        core: &Core,
        (species_id, row): (usize, usize),
        name: Name,
        value: f32,
        text: Option<Name>,
    ) -> Result<(), Refusal> {
        if self.cues.len() >= limits::CUES {
            return Err(Refusal::new("too many cues in one tick", format!("the limit is {}", limits::CUES)));
        }
        let (bodies, species) = (&core.space.by_species[species_id], core.piece.species[species_id].name.clone());
        self.cues.push(Cue { id: bodies.id[row], species, position: bodies.position[row], name, value, text });
        Ok(())
    }

    /// Sends out what creatures' events have emitted.
    pub fn gather(&mut self, core: &mut Core) {
        for species_id in 0..core.minds.len() {
            let mut events = core.piece.species[species_id].states.iter().flat_map(|state| &state.events);
            for row in 0..if events.any(|event| event.emits.is_some()) { core.minds[species_id].flags.len() } else { 0 }
            {
                let minds = &mut core.minds[species_id];
                let names = std::mem::take(&mut minds.flags[row].has_cues)
                    .then(|| std::mem::take(&mut minds.mind[row].social().cues));
                for name in names.into_iter().flatten() {
                    if let Err(Refusal { problem, fix }) = self.emit(core, (species_id, row), name, 0.0, None) {
                        core.log.report(Diagnostic::warning(problem).note(fix));
                    }
                }
            }
        }
    }

    /// Queues a sound for the web pages to play, if the piece has audio of that name.
    pub fn play(
        &mut self,
        core: &Core,
        (species_id, row): (usize, usize),
        name: &Name,
        loudness: f32,
        to: Option<u32>,
    ) {
        if self.sounds.len() < limits::SOUNDS && core.piece.scenery.audio.iter().any(|audio| audio.name == *name) {
            self.sounds.push((name.clone(), core.space.by_species[species_id].position[row], loudness, to));
        }
    }
}
