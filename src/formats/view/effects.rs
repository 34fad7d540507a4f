//! What a projector's page needs beside each frame: marks, sounds, labels, and scents for shaders.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::room::OverlayGrid;
use crate::base::limits;
use crate::world::{Creature, Frame};

/// What happens on one tick only, if there is any.
pub fn events(frame: &Frame) -> Option<Value> {
    let marks = frame.marks.iter().map(|mark| (mark.style, mark.position.x, mark.position.y, mark.heading, mark.size));
    let is_quiet = frame.marks.is_empty() && frame.sounds.is_empty();
    (!is_quiet).then(|| json!({ "tick": frame.tick(), "marks": Vec::from_iter(marks), "sounds": Vec::from_iter(frame.sounds.iter().filter(|sound| sound.3.is_none())) }))
}

/// The cues of one tick that go out as MIDI notes, each with its value, if there are any.
pub fn midi_cues(frame: &Frame) -> Option<Value> {
    let is_bound = |name: &str| frame.piece.lighting.midi.iter().any(|own| own.kind == "cue" && own.name == name);
    let cues = Vec::from_iter(frame.cues.iter().filter(|cue| is_bound(&cue.name)).map(|cue| (&cue.name, cue.value)));
    (!cues.is_empty()).then(|| json!(cues))
}

/// What holds until the next frame.
pub fn state(frame: &Frame) -> Value {
    let labels = frame.with_look(|_| false).filter_map(|creature| Some((creature.id(), creature.label()?)));
    let colors = frame.with_look(|_| false).filter_map(|creature| Some((creature.id(), creature.own_color()?)));
    json!({
        "type": "effects",
        "colors": Vec::from_iter(colors.take(limits::COLORED)),
        "labels": Vec::from_iter(labels.take(limits::LABELS)),
        "loops": loops(frame),
        "scents": Value::from_iter(BTreeSet::from_iter(frame.piece.projection.scents()).into_iter().map(|id| scent(frame, id))),
    })
}

/// Each with its sound, its place and its volume. A backstage creature has no place.
fn loops(frame: &Frame) -> Value {
    let volume = |creature: &Creature| {
        creature.look().volume.map_or(1.0, |volume| creature.values(&frame.piece.numbers).get(volume).clamp(0.0, 1.0))
    };
    let sounding = frame.with_look(|look| look.sound.is_some()).filter_map(|creature| {
        let place = (!creature.species.is_unseen()).then(|| creature.position());
        Some((creature.look().sound.as_ref()?, place, volume(&creature))).filter(|own| own.2 > 0.0)
    });
    let mut loops = Vec::from_iter(sounding);
    loops.sort_by(|a, b| b.2.total_cmp(&a.2));
    loops.truncate(limits::LOOPS);
    json!(loops)
}

/// A byte for each cell, in rows from the room's low corner. A level of 1 is half of the most.
fn scent(frame: &Frame, id: u16) -> (String, Value) {
    let (grid, cells) = (OverlayGrid::fine(&frame.room.bounds), &frame.room.scents[usize::from(id)].cells);
    let levels = grid.middles().map(|at| cells.smooth(&frame.scents[usize::from(id)], at));
    let bytes = Vec::from_iter(levels.map(|level| (level / (1.0 + level) * 255.0 + 0.5) as u8));
    (id.to_string(), json!({ "columns": grid.columns(), "levels": BASE64_STANDARD.encode(bytes) }))
}
