//! Frames as OSC bundles. They are encoded by hand because this runs for every creature on every tick.

use std::ops::Range;

use crate::world::{Creature, Frame};

/// Each datagram is shorter than this, so no network has to split it.
const DATAGRAM: usize = 1400;

/// `#bundle`, and the time tag that means "immediately".
const BUNDLE: &[u8] = b"#bundle\0\0\0\0\0\0\0\0\x01";

enum Argument<'a> {
    Int(u32),
    Float(f32),
    Text(&'a str),
}
use Argument::{Float, Int, Text};

fn write_text(bytes: &mut Vec<u8>, text: &str) {
    bytes.extend(text.as_bytes());
    bytes.extend(&[0; 4][text.len() % 4..]);
}

fn write_message(bytes: &mut Vec<u8>, address: &str, tags: &str, arguments: &[Argument]) {
    let start = bytes.len();
    bytes.extend([0; 4]);
    write_text(bytes, address);
    write_text(bytes, tags);
    for argument in arguments {
        match argument {
            // Receivers read a signed number, and the tick passes 2^31 in the third year.
            Int(number) => bytes.extend((number & 0x7fff_ffff).to_be_bytes()),
            Float(number) => bytes.extend(number.to_be_bytes()),
            Text(text) => write_text(bytes, text),
        }
    }
    let length = (bytes.len() - start - 4) as u32;
    bytes[start..start + 4].copy_from_slice(&length.to_be_bytes());
}

#[derive(Default)]
pub struct Encoder {
    bytes: Vec<u8>,
    /// Where each datagram starts, and where its count of parts goes.
    parts: Vec<(usize, usize)>,
    /// The messages that are to stay together if they can.
    group: Vec<u8>,
    tick: u32,
}

impl Encoder {
    pub fn encode(&mut self, frame: &Frame) -> impl Iterator<Item = &[u8]> {
        self.bytes.clear();
        self.parts.clear();
        self.tick = frame.tick() as u32;
        self.open_part();
        let sent = frame.creatures().map(|creature| self.add(&creature)).count() as u32;
        write_message(&mut self.group, "/bestiary/end", ",ii", &[Int(self.tick), Int(sent)]);
        self.flush_group();

        for &(_, count) in &self.parts {
            self.bytes[count..count + 4].copy_from_slice(&(self.parts.len() as u32).to_be_bytes());
        }
        let starts = self.parts.iter().map(|part| part.0);
        starts.clone().zip(starts.skip(1).chain([self.bytes.len()])).map(|(start, end)| &self.bytes[start..end])
    }

    fn add(&mut self, creature: &Creature) {
        let ([x, y, z], [vx, vy, vz]) =
            (creature.position().to_array().map(Float), creature.velocity().to_array().map(Float));
        let (id, species, state) = (Int(creature.id()), Text(creature.species()), Text(creature.state()));
        write_message(
            &mut self.group,
            "/bestiary/creature",
            ",issfffffff",
            &[id, species, state, x, y, z, vx, vy, vz, Float(creature.heading())],
        );
        for (layer, state) in creature.layers() {
            write_message(&mut self.group, "/bestiary/layer", ",iss", &[Int(creature.id()), Text(layer), Text(state)]);
        }
        self.flush_group();
    }

    fn open_part(&mut self) {
        let start = self.bytes.len();
        self.bytes.extend(BUNDLE);
        write_message(
            &mut self.bytes,
            "/bestiary/frame",
            ",iii",
            &[Int(self.tick), Int(self.parts.len() as u32), Int(0)],
        );
        self.parts.push((start, self.bytes.len() - 4));
    }

    fn make_room(&mut self, length: usize) {
        let (start, count) = self.parts[self.parts.len() - 1];
        if self.bytes.len() - start + length >= DATAGRAM && self.bytes.len() > count + 4 {
            self.open_part();
        }
    }

    /// Only a creature whose layers alone overfill a datagram is spread over two.
    fn flush_group(&mut self) {
        self.make_room(self.group.len());
        let mut message: Range<usize> = 0..0;
        while let Some(length) = self.group[message.end..].first_chunk() {
            message = message.end..message.end + 4 + u32::from_be_bytes(*length) as usize;
            self.make_room(message.len());
            self.bytes.extend(&self.group[message.clone()]);
        }
        self.group.clear();
    }
}
