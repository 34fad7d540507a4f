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

/// Ticks between two entries, at least.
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
            && self.piece.nav_graphs.is_same(&other.piece.nav_graphs)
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
    pub packed_frame: PackedFrame,
    /// By look.
    pub state_counts: Vec<u32>,
    by_species: Vec<SpeciesColumns>,
    /// Since the entry before, each batch with the piece that it was made under.
    decided: Vec<(Arc<Piece>, Vec<DecisionRecord>)>,
    bytes: usize,
    /// Counts up with each new version.
    version: usize,
}

impl HistoryEntry {
    /// Its species, its states and its feelings.
    fn creature(&self, id: u32) -> Option<(usize, &[u16], &[u8])> {
        let (index, species_id, row) = self.by_species.iter().enumerate().find_map(|(index, species_id)| {
            Some((index, species_id, species_id.ids.iter().position(|&own| own == id)?))
        })?;
        let (layers, feelings) =
            (species_id.states.len() / species_id.ids.len(), species_id.feelings.len() / species_id.ids.len());
        Some((index, &species_id.states[row * layers..][..layers], &species_id.feelings[row * feelings..][..feelings]))
    }

    /// Those in a state, or in any state inside it.
    pub fn members(&self, species_id: usize, state: u16) -> Vec<u32> {
        let Some(columns) = self.by_species.get(species_id).filter(|columns| !columns.ids.is_empty()) else {
            return Vec::new();
        };
        let species = &self.packed_frame.piece.species[species_id];
        let is_inside =
            |&own: &u16| std::iter::successors(Some(own), |&own| species.state(own).parent).any(|own| own == state);
        let rows = columns.ids.iter().zip(columns.states.chunks(columns.states.len() / columns.ids.len()));
        rows.filter(|(_, states)| states.iter().any(is_inside)).map(|row| *row.0).collect()
    }
}

#[derive(Default)]
pub struct History {
    pub entries: VecDeque<HistoryEntry>,
    pending: Vec<(Arc<Piece>, Vec<DecisionRecord>)>,
    bytes: usize,
}

impl History {
    /// The tick on which the next entry should be kept. A large piece keeps fewer, so as to cover the same time.
    pub fn due(&self) -> u64 {
        let step = |last: &HistoryEntry| {
            (last.packed_frame.packed.len() as u64 * 3 * SPAN / limits::HISTORY_BYTES as u64).clamp(STEP, 150)
        };
        self.entries.back().map_or(0, |last| last.packed_frame.tick + step(last))
    }

    pub fn note(&mut self, piece: &Arc<Piece>, decided: Vec<DecisionRecord>) {
        self.pending.extend((!decided.is_empty()).then(|| (piece.clone(), decided)));
    }

    pub fn keep(&mut self, frame: &Frame, packed_frame: PackedFrame) {
        let (firsts, species) = (view::first_looks(&frame.piece), &frame.piece.species);
        let mut by_species: Vec<SpeciesColumns> = species.iter().map(|_| SpeciesColumns::default()).collect();
        let mut state_counts = vec![0; species.iter().map(|species| species.states.len()).sum()];
        for creature in frame.all(false).chain(frame.all(true)) {
            let species_id = &mut by_species[creature.species_id];
            species_id.ids.push(creature.id());
            species_id.feelings.extend(creature.feelings().map(|feeling| (feeling.1 * 255.0 + 0.5) as u8));
            for state in (0..creature.species.layers.len()).map(|layer| creature.state_index(layer)) {
                species_id.states.push(state);
                state_counts[firsts[creature.species_id] + usize::from(state)] += 1;
            }
        }
        let decided = std::mem::take(&mut self.pending);
        let columns = by_species.iter().map(|species_id| {
            species_id.ids.capacity() * 4 + species_id.states.capacity() * 2 + species_id.feelings.capacity()
        });
        let last = self.entries.back();
        let lots = decided.iter().map(|lot| lot.1.capacity() * size_of::<DecisionRecord>());
        let pieces =
            decided.iter().filter(|lot| !Arc::ptr_eq(&lot.0, &packed_frame.piece)).map(|lot| piece_bytes(&lot.0));
        let bytes =
            packed_frame.bytes(last.map(|last| &last.packed_frame)) + columns.chain(lots).chain(pieces).sum::<usize>();
        let version =
            last.map_or(0, |last| last.version + usize::from(!packed_frame.is_same_version(&last.packed_frame)));
        self.bytes += bytes;
        self.entries.push_back(HistoryEntry { packed_frame, state_counts, by_species, decided, bytes, version });
        while let Some(oldest) = self.entries.front().filter(|_| self.entries.len() > 1)
            && (self.bytes > limits::HISTORY_BYTES
                || oldest.version + limits::HISTORY_VERSIONS <= version
                || oldest.packed_frame.tick + SPAN < frame.tick())
        {
            self.bytes -= self.entries.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }

    /// Those up to a tick, or all, the latest first.
    pub fn until(&self, tick: Option<u64>) -> impl Iterator<Item = &HistoryEntry> + Clone {
        let count = self.entries.partition_point(|entry| tick.is_none_or(|tick| entry.packed_frame.tick <= tick));
        self.entries.iter().take(count.max(1)).rev()
    }

    /// How a creature was at a tick, or is now, with the feelings and decisions that led there.
    pub fn creature_history(&self, id: u32, tick: Option<u64>) -> Option<Value> {
        let (entries, then) = (self.until(tick), self.until(tick).next()?);
        let (species_id, states, feelings) = then.creature(id)?;
        let lots = self
            .pending
            .iter()
            .rev()
            .filter(|_| tick.is_none())
            .chain(entries.clone().flat_map(|entry| entry.decided.iter().rev()));
        let own = lots.flat_map(|(piece, lot)| {
            lot.iter().rev().filter(|decided| decided.id == id).map(move |decided| (piece, decided))
        });
        let decisions = own.take(DECISIONS).map(|(piece, DecisionRecord { species_id, decision, .. })| {
            let (what, cause, scores) = decision.parts(&piece.species[*species_id]);
            json!({ "tick": decision.tick, "what": what, "cause": cause, "scores": scores, "place": piece.span_of(decision.origin) })
        });
        let recent =
            entries.take_while(|entry| entry.packed_frame.tick + SPAN / 3 >= then.packed_frame.tick).step_by(2);
        let course = recent.map_while(|entry| {
            Some((entry.packed_frame.tick, entry.creature(id).filter(|past| past.2.len() == feelings.len())?.2))
        });
        Some(
            json!({ "id": id, "herd": species_id, "tick": then.packed_frame.tick, "states": states, "decisions": Vec::from_iter(decisions), "course": Vec::from_iter(course) }),
        )
    }
}
