//! The trace: a line of JSON for each tick, with nothing in it that depends on the wall clock.

use std::io::{self, Write};

use glam::Vec3;
use serde::{Serialize, Serializer};

use crate::world::{Creature, Frame};

#[derive(Serialize)]
struct TickLine<'a> {
    tick: u64,
    time: f64,
    creatures: Vec<CreatureLine<'a>>,
    visitors: Vec<VisitorLine>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    backstage: Vec<CreatureLine<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<&'a str>,
}

#[derive(Serialize)]
struct CreatureLine<'a> {
    id: u32,
    species: &'a str,
    state: &'a str,
    #[serde(serialize_with = "layers")]
    states: Creature<'a>,
    position: Vec3,
    velocity: Vec3,
    heading: f32,
    bank: f32,
    travelled: f32,
    #[serde(serialize_with = "feelings")]
    feelings: Creature<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<u64>,
}

#[derive(Serialize)]
struct VisitorLine {
    id: u32,
    position: Vec3,
    velocity: Vec3,
}

fn layers<S: Serializer>(creature: &Creature, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(creature.layers())
}

fn feelings<S: Serializer>(creature: &Creature, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(creature.feelings())
}

fn lines_of(frame: &Frame, unseen: bool) -> Vec<CreatureLine<'_>> {
    let creatures = frame.all(unseen).map(|creature| CreatureLine {
        id: creature.id(),
        species: creature.species(),
        state: creature.state(),
        states: creature,
        position: creature.position(),
        velocity: creature.velocity(),
        heading: creature.heading(),
        bank: creature.bank(),
        travelled: creature.travelled() as f32,
        feelings: creature,
        drawing: creature.drawing().map(|drawing| drawing.id),
    });
    let mut lines: Vec<_> = creatures.collect();
    lines.sort_by_key(|creature| creature.id);
    lines
}

pub fn write(out: &mut impl Write, frame: &Frame) -> io::Result<()> {
    let visitors = frame.visitors().map(|visitor| VisitorLine {
        id: visitor.id,
        position: visitor.position,
        velocity: visitor.velocity,
    });
    let mut line = TickLine {
        tick: frame.tick(),
        time: frame.time(),
        creatures: lines_of(frame, false),
        backstage: lines_of(frame, true),
        scene: frame.scene(),
        visitors: visitors.collect(),
    };

    line.visitors.sort_by_key(|visitor| visitor.id);
    serde_json::to_writer(&mut *out, &line)?;
    out.write_all(b"\n")
}
