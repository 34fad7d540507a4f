//! The last few minutes, for rewinding and for asking why.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::body::Bytes;
use serde_json::{Value, json};

use crate::base::limits;
use crate::base::time::TICKS_PER_SECOND;
use crate::formats::view;
use crate::piece::Piece;
use crate::space::Room;
use crate::world::{DecisionRecord, Frame};

const SPAN: u64 = 180 * TICKS_PER_SECOND as u64;

/// Ticks between two moments, at least.
const STEP: u64 = 3;

/// So many of a creature's decisions are told.
const DECISIONS: usize = 12;

/// The frame that a page is shown.
#[derive(Clone)]
pub struct PackedFrame {
    pub tick: u64,
    pub piece: Arc<Piece>,
    pub room: Arc<Room>,
    pub packed: Bytes,
}

impl PackedFrame {
    fn is_same_version(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.piece.tunables, &other.piece.tunables)
            && Arc::ptr_eq(&self.room.walls.fixed, &other.room.walls.fixed)
            && self.piece.atlas.is_same(&other.piece.atlas)
    }

    /// Roughly what it holds that the one `before` does not. A fade makes a new piece on each tick, and an obstacle
    /// that moves a new room.
    fn bytes(&self, before: Option<&Self>) -> usize {
        let room = |room: &Room| {
            let scents = room.scents.iter().map(|scent| scent.cells.count.element_product() as usize);
            let shapes = room.zones.iter().map(|zone| 256 + zone.shape.outline().len() * 64);
            size_of::<Room>() + scents.chain(shapes).sum::<usize>()
        };
        let is_new =
            |own: &Arc<Room>| before.is_none_or(|it| !Arc::ptr_eq(own, &it.room) && !Arc::ptr_eq(own, &it.piece.room));
        let rooms = [&self.room, &self.piece.room].into_iter().filter(|own| is_new(own)).map(|own| room(own));
        let is_same_piece = before.is_some_and(|before| Arc::ptr_eq(&self.piece, &before.piece));
        self.packed.len() + rooms.sum::<usize>() + if is_same_piece { 0 } else { piece_bytes(&self.piece) }
    }
}

/// Of the parts that a tuning copies.
fn piece_bytes(piece: &Piece) -> usize {
    size_of::<Piece>() + piece.numbers.len() * 4 + (piece.files.len() + piece.names.len() + piece.assets.len()) * 128
}

#[derive(Default)]
struct SpeciesColumns {
    ids: Vec<u32>,
    states: Vec<u16>,
    feelings: Vec<u8>,
}

pub struct HistoryEntry {
    pub picture: PackedFrame,
    /// By look.
    pub census: Vec<u32>,
    herds: Vec<SpeciesColumns>,
    /// Since the moment before, each lot with the piece that it was made under.
    decided: Vec<(Arc<Piece>, Vec<DecisionRecord>)>,
    bytes: usize,
    /// Counts up with each new version.
    version: usize,
}

impl HistoryEntry {
    /// Its herd, its states and its feelings.
    fn creature(&self, id: u32) -> Option<(usize, &[u16], &[u8])> {
        let (index, herd, row) = self
            .herds
            .iter()
            .enumerate()
            .find_map(|(index, herd)| Some((index, herd, herd.ids.iter().position(|&own| own == id)?)))?;
        let (layers, feelings) = (herd.states.len() / herd.ids.len(), herd.feelings.len() / herd.ids.len());
        Some((index, &herd.states[row * layers..][..layers], &herd.feelings[row * feelings..][..feelings]))
    }

    pub fn members(&self, herd: usize, state: u16) -> Vec<u32> {
        let Some(herd) = self.herds.get(herd).filter(|herd| !herd.ids.is_empty()) else { return Vec::new() };
        let rows = herd.ids.iter().zip(herd.states.chunks(herd.states.len() / herd.ids.len()));
        rows.filter(|(_, states)| states.contains(&state)).map(|row| *row.0).take(48).collect()
    }
}

#[derive(Default)]
pub struct History {
    pub moments: VecDeque<HistoryEntry>,
    pending: Vec<(Arc<Piece>, Vec<DecisionRecord>)>,
    bytes: usize,
}

impl History {
    /// The tick on which the next moment should be kept. A large piece keeps fewer, so as to cover the same time.
    pub fn due(&self) -> u64 {
        let step = |last: &HistoryEntry| {
            (last.picture.packed.len() as u64 * 3 * SPAN / limits::HISTORY_BYTES as u64).clamp(STEP, 150)
        };
        self.moments.back().map_or(0, |last| last.picture.tick + step(last))
    }

    pub fn note(&mut self, piece: &Arc<Piece>, decided: Vec<DecisionRecord>) {
        self.pending.extend((!decided.is_empty()).then(|| (piece.clone(), decided)));
    }

    pub fn keep(&mut self, frame: &Frame, picture: PackedFrame) {
        let (firsts, species) = (view::first_looks(&frame.piece), &frame.piece.species);
        let mut herds: Vec<SpeciesColumns> = species.iter().map(|_| SpeciesColumns::default()).collect();
        let mut census = vec![0; species.iter().map(|species| species.states.len()).sum()];
        for creature in frame.all(false).chain(frame.all(true)) {
            let herd = &mut herds[creature.herd];
            herd.ids.push(creature.id());
            herd.feelings.extend(creature.feelings().map(|feeling| (feeling.1 * 255.0 + 0.5) as u8));
            for state in (0..creature.species.layers.len()).map(|layer| creature.state_index(layer)) {
                herd.states.push(state);
                census[firsts[creature.herd] + usize::from(state)] += 1;
            }
        }
        let decided = std::mem::take(&mut self.pending);
        let columns =
            herds.iter().map(|herd| herd.ids.capacity() * 4 + herd.states.capacity() * 2 + herd.feelings.capacity());
        let last = self.moments.back();
        let lots = decided.iter().map(|lot| lot.1.capacity() * size_of::<DecisionRecord>());
        let pieces = decided.iter().filter(|lot| !Arc::ptr_eq(&lot.0, &picture.piece)).map(|lot| piece_bytes(&lot.0));
        let bytes = picture.bytes(last.map(|last| &last.picture)) + columns.chain(lots).chain(pieces).sum::<usize>();
        let version = last.map_or(0, |last| last.version + usize::from(!picture.is_same_version(&last.picture)));
        self.bytes += bytes;
        self.moments.push_back(HistoryEntry { picture, census, herds, decided, bytes, version });
        while let Some(oldest) = self.moments.front().filter(|_| self.moments.len() > 1)
            && (self.bytes > limits::HISTORY_BYTES
                || oldest.version + limits::HISTORY_VERSIONS <= version
                || oldest.picture.tick + SPAN < frame.tick())
        {
            self.bytes -= self.moments.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }

    /// Those up to a tick, or all, the latest first.
    pub fn until(&self, tick: Option<u64>) -> impl Iterator<Item = &HistoryEntry> + Clone {
        let count = self.moments.partition_point(|moment| tick.is_none_or(|tick| moment.picture.tick <= tick));
        self.moments.iter().take(count.max(1)).rev()
    }

    /// How a creature was at a tick, or is now, with the feelings and decisions that led there.
    pub fn story(&self, id: u32, tick: Option<u64>) -> Option<Value> {
        let (moments, then) = (self.until(tick), self.until(tick).next()?);
        let (herd, states, feelings) = then.creature(id)?;
        let lots = self
            .pending
            .iter()
            .rev()
            .filter(|_| tick.is_none())
            .chain(moments.clone().flat_map(|moment| moment.decided.iter().rev()));
        let own = lots.flat_map(|(piece, lot)| {
            lot.iter().rev().filter(|decided| decided.id == id).map(move |decided| (piece, decided))
        });
        let decisions = own.take(DECISIONS).map(|(piece, DecisionRecord { herd, decision, .. })| {
            let (what, cause, scores) = decision.parts(&piece.species[*herd]);
            json!({ "tick": decision.tick, "what": what, "cause": cause, "scores": scores, "place": piece.span_of(decision.origin) })
        });
        let recent = moments.take_while(|moment| moment.picture.tick + SPAN / 3 >= then.picture.tick).step_by(2);
        let course = recent.map_while(|moment| {
            Some((moment.picture.tick, moment.creature(id).filter(|past| past.2.len() == feelings.len())?.2))
        });
        Some(
            json!({ "id": id, "herd": herd, "tick": then.picture.tick, "states": states, "decisions": Vec::from_iter(decisions), "course": Vec::from_iter(course) }),
        )
    }
}
