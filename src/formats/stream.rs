//! The packed stream for renderers. `docs/reference/formats.md` has the layout.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use glam::Vec3;

use super::outgoing::{FrameEncoder, FrameEvent, FrameEventKind, OutputView};
use super::palette;
use crate::base::{Digest, limits};
use crate::piece::{OUTPUT_FIELDS, Piece};
use crate::world::{Creature, Frame};

const MAGIC: &[u8] = b"BSTY";
const VERSION: u8 = 1;
const HEADER: usize = 24;

/// Ticks between two tellings of the names, so that a late joiner has two chances in each second.
const NAMES_EVERY: u64 = 10;

/// In how many frames each event is sent, since a lost one would otherwise never be known.
const EVENT_REPEATS: usize = 3;

/// A longer pose takes several records.
const POSE_VALUES: usize = 160;

/// How many layers after the main one a creature's record has room for.
const LAYERS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum DatagramKind {
    Creatures = 1,
    Circles,
    Events,
    Names,
    End,
    Poses,
    Channels,
    CreaturePictures,
    Pictures,
}

/// A look is one state of one species.
#[derive(Default)]
struct LookTable {
    of: Option<Arc<Piece>>,
    /// For each species, the number of its first.
    firsts: Vec<u16>,
    records: Vec<Vec<u8>>,
    /// Changes when they do.
    edition: u16,
}

#[derive(Default)]
pub struct StreamEncoder {
    datagram: usize,
    /// Tells one run of the program from the next.
    session: u32,
    looks: LookTable,
    names_told: Option<u64>,
    /// The records of the last few frames' events.
    events: VecDeque<Vec<Vec<u8>>>,
    serial: u32,
    bytes: Vec<u8>,
    /// Where each datagram starts, and what it holds.
    parts: Vec<(usize, DatagramKind, u16)>,
    record: Vec<u8>,
}

fn put_floats(record: &mut Vec<u8>, floats: impl IntoIterator<Item = f32>) {
    floats.into_iter().for_each(|float| record.extend_from_slice(&float.to_le_bytes()));
}

fn put_text(record: &mut Vec<u8>, text: &str) {
    record.push(text.len() as u8);
    record.extend(text.as_bytes());
}

#[inline(always)]
fn put_creature(
    record: &mut Vec<u8>,
    view: &OutputView,
    creature: &Creature,
    first_look: u16,
    wanted: [bool; OUTPUT_FIELDS.len()],
) {
    let [position, velocity, acceleration, orientation, travelled, layers, values] = wanted;
    let (transform, look) = (view.transform, |layer: usize| first_look.wrapping_add(creature.state_index(layer)));
    let put_shorts = |record: &mut Vec<u8>, numbers: Vec3| {
        record.extend_from_slice(numbers.round().as_i16vec3().to_array().map(i16::to_le_bytes).as_flattened())
    };
    record.extend_from_slice(&creature.id().to_le_bytes());
    record.extend_from_slice(&look(0).to_le_bytes());
    if position {
        record.extend_from_slice(transform.point(creature.position()).to_array().map(f32::to_le_bytes).as_flattened());
    }
    if velocity {
        put_floats(record, transform.vector(creature.velocity()).to_array());
    }
    if acceleration {
        put_shorts(record, transform.direction(view.acceleration(creature)) * 100.0);
    }
    if orientation {
        put_shorts(record, Vec3::from(transform.orientation(creature)) * 50.0);
    }
    if travelled {
        put_floats(record, [transform.odometer(creature)]);
    }
    if layers {
        let looks =
            (1..=LAYERS).map(|layer| if layer < creature.species.layers.len() { look(layer) } else { u16::MAX });
        record.extend(looks.flat_map(u16::to_le_bytes));
    }
    if values {
        put_floats(
            record,
            creature.published().iter().copied().chain([0.0; limits::PUBLISHED]).take(limits::PUBLISHED),
        );
    }
}

impl LookTable {
    /// Says whether they have changed.
    fn update(&mut self, piece: &Arc<Piece>) -> bool {
        if self.of.replace(piece.clone()).is_some_and(|known| Arc::ptr_eq(&known, piece)) {
            return false;
        }
        (self.firsts, self.records) = Default::default();
        for (species, colors) in piece.species.iter().zip(palette::colors(piece)) {
            self.firsts.push(self.records.len() as u16);
            for (state, color) in species.states.iter().zip(colors) {
                let mut record = Vec::from((self.records.len() as u16).to_le_bytes());
                put_floats(&mut record, [species.radius(&piece.numbers)]);
                record.extend(color.into_iter().chain([species.published.len() as u8]));
                let names = [&species.name, &species.layers[usize::from(state.layer)].name, &state.name];
                names
                    .into_iter()
                    .chain(species.published.iter().map(|value| &value.0))
                    .for_each(|name| put_text(&mut record, name));
                self.records.push(record);
            }
        }
        let edition =
            self.records.iter().fold(&mut Digest::default(), |digest, record| digest.bytes(record)).finish() as u16;
        std::mem::replace(&mut self.edition, edition) != edition
    }
}

impl StreamEncoder {
    pub fn new(session: u32) -> Self {
        Self { session, ..Self::default() }
    }

    /// Counts a record of that length into a datagram of its kind.
    #[inline]
    fn make_room(&mut self, kind: DatagramKind, length: usize) {
        match self.parts.last_mut() {
            Some((start, open, count)) if *open == kind && self.bytes.len() - *start + length < self.datagram => {
                *count += 1
            }
            _ => {
                self.parts.push((self.bytes.len(), kind, 1));
                self.bytes.extend([0; HEADER]);
            }
        }
    }

    /// Adds the record in hand.
    fn add(&mut self, kind: DatagramKind) {
        self.make_room(kind, self.record.len());
        self.bytes.append(&mut self.record);
    }

    /// Gives how many there are.
    fn add_creatures(&mut self, view: &OutputView, fields: u8) -> u32 {
        let wanted: [bool; OUTPUT_FIELDS.len()] = std::array::from_fn(|field| fields >> field & 1 == 1);
        let (firsts, mut length, mut count) = (std::mem::take(&mut self.looks.firsts), None, 0);
        view.creatures().for_each(|creature| {
            // All are as long as the first, so the rest are written in place.
            let length = *length.get_or_insert_with(|| {
                put_creature(&mut self.record, view, &creature, 0, wanted);
                self.record.drain(..).len()
            });
            self.make_room(DatagramKind::Creatures, length);
            put_creature(&mut self.bytes, view, &creature, firsts[creature.species_id], wanted);
            count += 1;
        });
        self.looks.firsts = firsts;
        count
    }

    fn add_channels(&mut self, view: &OutputView) {
        for species in view.frame.piece.species.iter().filter(|_| view.output.poses) {
            for (channel, place) in species.rig.channels.iter().zip(0u16..) {
                let (name, axis) = species.rig.describe(*channel);
                self.record.extend(place.to_le_bytes());
                [&species.name, name, axis].into_iter().for_each(|text| put_text(&mut self.record, text));
                self.add(DatagramKind::Channels);
            }
        }
    }

    /// Those of the piece's creatures, and the drawings.
    fn add_picture_names(&mut self, frame: &Frame) {
        let own = frame.piece.body_pictures().map(|picture| (picture.key, (picture.durations.len(), &*picture.name)));
        let drawings = frame.drawings.values().map(|drawing| (drawing.key, (0, &*drawing.name)));
        for (key, (frames, name)) in BTreeMap::from_iter(own.chain(drawings)) {
            self.record.extend(key.to_le_bytes().into_iter().chain((frames as u16).to_le_bytes()));
            put_text(&mut self.record, &name[name.ceil_char_boundary(name.len().saturating_sub(255))..]);
            self.add(DatagramKind::Pictures);
        }
    }

    fn add_creature_pictures(&mut self, view: &OutputView) {
        for creature in view.creatures() {
            let key = creature.picture_key(&view.frame.piece.numbers);
            if key != 0 {
                self.record.extend([creature.id(), key].into_iter().flat_map(u32::to_le_bytes));
                self.add(DatagramKind::CreaturePictures);
            }
        }
    }

    fn add_pose(&mut self, creature: &Creature) {
        for (values, first) in creature.pose().chunks(POSE_VALUES).zip((0u16..).step_by(POSE_VALUES)) {
            self.record.extend(
                creature
                    .id()
                    .to_le_bytes()
                    .into_iter()
                    .chain([first, values.len() as u16].into_iter().flat_map(u16::to_le_bytes)),
            );
            put_floats(&mut self.record, values.iter().copied());
            self.add(DatagramKind::Poses);
        }
    }

    fn record_of(&mut self, view: &OutputView, event: &FrameEvent) -> Vec<u8> {
        self.serial = self.serial.wrapping_add(1);
        let (what, value, texts) = match &event.kind {
            FrameEventKind::Born => (1, 0.0, ["", "", ""]),
            FrameEventKind::Died => (2, 0.0, ["", "", ""]),
            FrameEventKind::State { layer, from, to } => (3, 0.0, [&**to, from, layer]),
            FrameEventKind::Cue { name, value, text } => {
                (4, *value, [&**name, text.as_deref().unwrap_or_default(), ""])
            }
        };
        let mut record: Vec<u8> = [self.serial, event.id].into_iter().flat_map(u32::to_le_bytes).collect();
        put_floats(&mut record, view.transform.point(event.position).to_array().into_iter().chain([value]));
        record.push(what);
        [&*event.species].into_iter().chain(texts).for_each(|text| put_text(&mut record, text));
        record
    }

    fn add_all<'a>(&mut self, kind: DatagramKind, records: impl IntoIterator<Item = &'a Vec<u8>>) {
        for record in records {
            self.record.extend(record);
            self.add(kind);
        }
    }
}

impl FrameEncoder for StreamEncoder {
    fn encode(&mut self, view: &OutputView, send: &mut dyn FnMut(&[u8])) {
        self.datagram = view.output.datagram;
        let (tick, fields) = (
            view.frame.tick(),
            view.output.fields.as_ref().map_or(0x7f, |fields| fields.iter().fold(0, |bits, field| bits | 1 << field)),
        );
        self.bytes.clear();
        self.parts.clear();
        if self.looks.update(&view.frame.piece) | self.names_told.is_none_or(|told| tick - told >= NAMES_EVERY) {
            let looks = std::mem::take(&mut self.looks.records);
            self.add_all(DatagramKind::Names, &looks);
            self.add_channels(view);
            self.add_picture_names(view.frame);
            (self.looks.records, self.names_told) = (looks, Some(tick));
        }
        let creatures = self.add_creatures(view, fields);
        if view.frame.has_pictures() {
            self.add_creature_pictures(view);
        }
        if view.output.poses && view.frame.piece.species.iter().any(|species| !species.rig.channels.is_empty()) {
            view.creatures().for_each(|creature| self.add_pose(&creature));
        }
        for (visitor, centre, radius) in view.circles() {
            self.record.extend(visitor.to_le_bytes());
            put_floats(&mut self.record, centre.extend(radius).to_array());
            self.add(DatagramKind::Circles);
        }
        let mut events = std::mem::take(&mut self.events);
        events.drain(..(events.len() + 1).saturating_sub(EVENT_REPEATS));
        events.push_back(view.events.iter().map(|event| self.record_of(view, event)).collect());
        self.add_all(DatagramKind::Events, events.iter().flatten());
        self.events = events;
        self.record.extend(creatures.to_le_bytes());
        self.add(DatagramKind::End);

        for (part, &(start, kind, count)) in self.parts.iter().enumerate() {
            let end = self.parts.get(part + 1).map_or(self.bytes.len(), |next| next.0);
            let shorts = [count, part as u16, self.parts.len() as u16, self.looks.edition].map(u16::to_le_bytes);
            let header = [
                MAGIC,
                &[VERSION, kind as u8, fields, 0],
                &self.session.to_le_bytes(),
                &(tick as u32).to_le_bytes(),
                shorts.as_flattened(),
            ];
            self.bytes[start..start + HEADER]
                .iter_mut()
                .zip(header.into_iter().flatten())
                .for_each(|(byte, value)| *byte = *value);
            send(&self.bytes[start..end]);
        }
    }
}
