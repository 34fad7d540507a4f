//! The room from above, with each creature's latest trail coloured by state.

use std::collections::{BTreeMap, VecDeque};

use glam::{Vec2, Vec3Swizzles};
use tiny_skia::PathBuilder;

use super::VISITOR;
use super::canvas::{Canvas, Ink};
use super::room::{draw_floor, draw_scents, draw_walls};
use super::scene::ProjectedScene;
use crate::formats::palette;
use crate::piece::Piece;
use crate::space::Room;
use crate::world::{Creature, Frame};

/// Ticks between the points of a trail.
const STRIDE: u64 = 3;

/// Points in all trails together. More than this is a tangle, so a crowd gets short trails and a few get long ones.
const POINTS: usize = 7000;

#[derive(Clone, Copy)]
struct TrailPoint {
    position: Vec2,
    color: [u8; 3],
}

/// Collects trails as a run goes by.
pub struct TrailPicture {
    /// By whether it is a visitor, then by id.
    trails: BTreeMap<(bool, u32), VecDeque<TrailPoint>>,
    length: usize,
    last_tick: u64,
    scene: ProjectedScene,
    /// Whether the piece says anything of how it looks.
    has_looks: bool,
}

impl TrailPicture {
    pub fn new(piece: &Piece, creatures: usize, last_tick: u64) -> Self {
        let mut states = piece.species.iter().flat_map(|species| &species.states);
        let has_looks = states.any(|state| state.look.is_declared) || !piece.projection.marks.is_empty();
        let length = (POINTS / creatures.max(1)).clamp(4, 1200);
        Self { trails: BTreeMap::new(), length, last_tick, scene: ProjectedScene::new(false), has_looks }
    }

    fn is_in_trail(&self, tick: u64) -> bool {
        let left = self.last_tick.saturating_sub(tick);
        left.is_multiple_of(STRIDE) && left / STRIDE < self.length as u64
    }

    fn is_in_run_up(&self, tick: u64) -> bool {
        self.has_looks && tick + ProjectedScene::RUN_UP >= self.last_tick
    }

    pub fn wants(&self, tick: u64) -> bool {
        self.is_in_trail(tick) || self.is_in_run_up(tick)
    }

    /// `tick` counts from the start of this run.
    pub fn add(&mut self, tick: u64, frame: &Frame) {
        if self.is_in_run_up(tick) {
            self.scene.follow(frame);
        }
        if !self.is_in_trail(tick) {
            return;
        }
        let colors = palette::colors(&frame.piece);
        let creatures = frame
            .creatures()
            .map(|creature| ((false, creature.id()), creature.position(), color_of(&creature, &colors)));
        for (who, position, color) in
            creatures.chain(frame.visitors().map(|visitor| ((true, visitor.id), visitor.position, VISITOR)))
        {
            self.trails.entry(who).or_default().push_back(TrailPoint { position: position.xy(), color });
        }
    }

    pub fn png(mut self, frame: &Frame) -> Option<Vec<u8>> {
        let (room, colors) = (&frame.room, palette::colors(&frame.piece));
        let mut canvas = Canvas::new(&room.bounds, legend(frame, &colors))?;
        self.scene.follow(frame);
        draw_floor(&mut canvas, room);
        self.scene.draw(&mut canvas, frame, |order| order < 0.0);
        draw_scents(&mut canvas, frame);
        self.trails.values().for_each(|trail| draw_trail(&mut canvas, trail, room));
        for (visitor, circle) in frame.circles() {
            canvas.disc(visitor.position.xy() + circle.offset, circle.radius, Ink(VISITOR, 0.85));
        }
        for creature in frame.creatures().filter(|creature| !self.scene.shows(creature.id())) {
            draw_creature(&mut canvas, &creature, &frame.piece.numbers, color_of(&creature, &colors));
        }
        self.scene.draw(&mut canvas, frame, |order| order >= 0.0);
        self.scene.draw_blackout(&mut canvas, frame);
        draw_walls(&mut canvas, room);
        canvas.png()
    }
}

fn color_of(creature: &Creature, colors: &[Vec<[u8; 3]>]) -> [u8; 3] {
    colors[creature.species_id][usize::from(creature.state_index(0))]
}

fn legend(frame: &Frame, colors: &[Vec<[u8; 3]>]) -> Vec<(String, [u8; 3])> {
    let mut counts: Vec<Vec<usize>> = colors.iter().map(|states| vec![0; states.len()]).collect();
    frame.creatures().for_each(|creature| counts[creature.species_id][usize::from(creature.state_index(0))] += 1);
    let states = frame.piece.species.iter().enumerate().flat_map(|(species_id, species)| {
        let (counts, main) =
            (&counts, species.states.iter().enumerate().filter(|(_, state)| state.layer == 0 && !species.is_unseen()));
        main.map(move |(index, state)| {
            (format!("{} {} {}", species.name, state.name, counts[species_id][index]), colors[species_id][index])
        })
    });
    states
        .take(40)
        .chain([(format!("visitors {} at {:.1} s", frame.visitors().count(), frame.time()), VISITOR)])
        .collect()
}

fn draw_trail(canvas: &mut Canvas, trail: &VecDeque<TrailPoint>, room: &Room) {
    for (index, (from, to)) in trail.iter().zip(trail.iter().skip(1)).enumerate() {
        let age = (index + 1) as f32 / trail.len() as f32;
        let step = room.bounds.offset(from.position.extend(0.0), to.position.extend(0.0)).xy();
        canvas.line(&[to.position - step, to.position], 0.8 + age, Ink(to.color, 0.1 + 0.5 * age * age));
    }
}

fn draw_creature(canvas: &mut Canvas, creature: &Creature, numbers: &[f32], color: [u8; 3]) {
    let (centre, radius) = (creature.position().xy(), creature.species.radius(numbers).max(canvas.metres(1.0)));
    if let Some([length, width, _]) =
        creature.species.body_settings.block.map(|sides| sides.map(|side| numbers[side] / 2.0))
    {
        let corners =
            [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(x, y)| Vec2::new(length * x, width * y));
        return canvas.area(&corners.map(|corner| centre + creature.forward().xy().rotate(corner)), Ink(color, 0.95));
    }
    if creature.species.shape != "fish" || radius < canvas.metres(2.0) {
        return canvas.disc(centre, radius, Ink(color, 0.95));
    }
    let ahead = creature.forward().xy().normalize_or(Vec2::X) * radius;
    let at = |along: f32, across: f32| canvas.pixel(centre + ahead * along + ahead.perp() * across);
    let mut body = PathBuilder::new();
    body.move_to(at(1.4, 0.0).x, at(1.4, 0.0).y);
    for (control, end) in [
        (at(0.9, 1.15), at(-1.3, 0.1)),
        (at(-1.6, 0.2), at(-2.1, 0.6)),
        (at(-1.6, 0.0), at(-2.1, -0.6)),
        (at(-1.6, -0.2), at(-1.3, -0.1)),
        (at(0.9, -1.15), at(1.4, 0.0)),
    ] {
        body.quad_to(control.x, control.y, end.x, end.y);
    }
    canvas.fill(body, Ink(color, 1.0));
}
