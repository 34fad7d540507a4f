//! What the studio's pages are sent. `docs/reference/formats.md` has the layout, and `src/web/pages/protocol.js` the fields.

pub mod effects;
pub mod lights;
pub mod piece;
mod projection;
pub mod room;
pub mod solid;

use std::f32::consts::TAU;

use crate::base::Number;
use crate::piece::{Look, Piece};
use crate::world::{Creature, Frame};

const VERSION: u32 = 1;

/// In 32-bit words.
const HEADER: usize = 6;
const CREATURE: usize = 6;

/// The metres at which a creature's distance starts again, so that 32 bits keep it fine.
const ODOMETER: f64 = 1000.0;

/// A look is one state of one species. This gives the number of each species' first.
pub fn first_looks(piece: &Piece) -> Vec<usize> {
    piece
        .species
        .iter()
        .scan(0, |first, species| Some(std::mem::replace(first, *first + species.states.len())))
        .collect()
}

/// Numbers every creature's look. Those that mix several layers' come after all the states'.
pub struct LookNumbers {
    firsts: Vec<usize>,
    first_mixes: Vec<usize>,
}

impl LookNumbers {
    pub fn of(piece: &Piece) -> Self {
        let states = piece.species.iter().map(|species| species.states.len()).sum();
        let first_mixes = piece
            .species
            .iter()
            .scan(states, |first, species| Some(std::mem::replace(first, *first + species.look_mixes.looks.len())));
        Self { firsts: first_looks(piece), first_mixes: first_mixes.collect() }
    }

    pub fn get<'a>(&self, creature: &Creature<'a>) -> (&'a Look, usize) {
        let ((look, mix), species_id) = (creature.look_and_mix(), creature.species_id);
        (
            look,
            mix.map_or(self.firsts[species_id] + usize::from(creature.state_index(0)), |mix| {
                self.first_mixes[species_id] + mix
            }),
        )
    }
}

pub fn pack(frame: &Frame) -> Vec<u8> {
    let (looks, numbers) = (LookNumbers::of(&frame.piece), &frame.piece.numbers[..]);
    let (mut words, mut creatures) = (vec![0; HEADER], 0);
    for creature in frame.creatures() {
        let ((look, look_number), values, forward, position) =
            (looks.get(&creature), creature.values(numbers), creature.forward(), creature.position());
        let byte = |number: Option<Number>, usual: f32, most: f32| {
            (number.map_or(usual, |number| values.get(number)) / most * 255.0 + 0.5) as u8
        };
        let heading = (forward.y.atan2(forward.x) / TAU * 65536.0) as i32 as u32;
        // One beat of the tail for each so many radii.
        let stroke = (creature.travelled() / f64::from(creature.species.radius(numbers).max(1e-3) * 9.0) * 65536.0)
            as u64 as u32;
        words.extend([
            creature.id(),
            look_number as u32 & 0xffff | heading << 16,
            position.x.to_bits(),
            position.y.to_bits(),
            u32::from_le_bytes([
                byte(look.tinted, 0.0, 1.0),
                byte(look.glow, 0.0, 1.0),
                byte(look.opacity, 1.0, 1.0),
                byte(look.size, 1.0, 8.0),
            ]),
            u32::from(byte(look.trail, 0.0, 10.0)) | stroke << 16,
        ]);
        creatures += 1;
    }
    let circles = frame.circles().flat_map(|(visitor, circle)| {
        let centre = visitor.position.truncate() + circle.offset;
        [visitor.id, centre.x.to_bits(), centre.y.to_bits(), circle.radius.to_bits()]
    });
    words.extend(circles);
    let circles = (words.len() - HEADER - creatures * CREATURE) / 4;
    if frame.has_pictures() {
        let travelled = |creature: Creature| ((creature.travelled() % ODOMETER) as f32).to_bits();
        words.extend(frame.creatures().flat_map(|creature| [creature.picture_key(numbers), travelled(creature)]));
    }
    words[..HEADER].copy_from_slice(&[
        VERSION,
        frame.tick() as u32,
        creatures as u32,
        frame.visitors().count() as u32,
        circles as u32,
        frame.flash.to_bits(),
    ]);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}
