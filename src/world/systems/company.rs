//! Works out what events ask about several bodies at once: who is in which state, how many there are, and which
//! visitors have come together.

use std::collections::BTreeMap;

use crate::base::{Handle, limits, time};
use crate::mind::InboxItem;
use crate::piece::{HeadCount, Pairing};
use crate::space::{BodyKind, STANDING_TICKS, Space, Subject};
use crate::world::core::Core;
use crate::world::system::System;

/// Two have parted once they are this many times as far apart as made them a pair.
const PARTED: f32 = 1.5;

/// Takes the place of a count of ticks, once a pair has been told of.
const TOLD: u64 = u64::MAX;

#[derive(Default)]
pub struct Company {
    /// For each of the piece's pairings: the ticks for which each two have been close, the earlier visitor first.
    pairs: Vec<BTreeMap<[Handle; 2], u64>>,
}

impl System for Company {}

impl Company {
    /// The grids must have just been built.
    pub fn update(&mut self, core: &mut Core) {
        let queries = core.piece.company.clone();
        (0..core.minds.len()).for_each(|species_id| note_watched_states(core, species_id));
        let mut counts = std::mem::take(&mut core.space.head_counts);
        counts.clear();
        counts.extend(queries.head_counts.iter().map(|query| head_count(&core.space, query)));
        core.space.head_counts = counts;
        self.pairs.resize_with(queries.pairings.len(), BTreeMap::new);
        for ((pairs, pairing), index) in self.pairs.iter_mut().zip(&queries.pairings).zip(0..) {
            *pairs = close_pairs(core, pairing, pairs);
            let due = time::ticks(core.piece.numbers[..][pairing.seconds].into());
            for (pair, ticks) in pairs.iter_mut().filter(|(_, ticks)| (due..TOLD).contains(ticks)) {
                *ticks = TOLD;
                announce(core, pairing.listener, index, *pair);
            }
        }
    }
}

fn note_watched_states(core: &mut Core, species_id: usize) {
    let (species, watched) = (&core.piece.species[species_id], &core.piece.company.watched_states);
    let mut column = std::mem::take(&mut core.space.by_species[species_id].watched_states);
    column.clear();
    if watched.iter().any(|name| species.find_state(name).is_some()) {
        let own: Vec<_> =
            watched.iter().enumerate().filter_map(|(bit, name)| Some((bit, species.find_state(name)?))).collect();
        let bits_of =
            |state: u16| own.iter().fold(0u64, |bits, own| bits | u64::from(species.is_within(state, own.1)) << own.0);
        let by_state: Vec<u64> = (0..species.states.len() as u16).map(bits_of).collect();
        let (minds, is_secret) = (&core.minds[species_id], species.secrets.iter().any(|secret| &**secret == "state"));
        column.extend(core.space.by_species[species_id].handle.iter().enumerate().map(|(row, &who)| {
            let is_hidden = (is_secret || minds.mind[row].secrets().is_some())
                && core.view(who).is_some_and(|view| view.hides("state"));
            minds
                .layers
                .row(row)
                .iter()
                .filter(|_| !is_hidden)
                .fold(0, |bits, layer| bits | by_state[usize::from(layer.state)])
        }));
    }
    core.space.by_species[species_id].watched_states = column;
}

fn head_count(space: &Space, query: &HeadCount) -> (u32, Subject) {
    let (bodies, zone) = (space.bodies(query.kind), query.zone.map(|zone| &space.room.zones[usize::from(zone)].shape));
    let rows = (0..bodies.len()).filter(|&row| {
        zone.is_none_or(|zone| zone.contains(bodies.position[row].truncate()))
            && query.state.is_none_or(|bit| bodies.watched_states.get(row).is_some_and(|bits| bits >> bit & 1 == 1))
    });
    let first = rows.clone().min_by_key(|&row| (bodies.born[row], bodies.id[row]));
    (rows.count() as u32, first.map_or(Subject::Nothing, |row| Subject::Someone(bodies.handle[row])))
}

fn close_pairs(core: &Core, pairing: &Pairing, before: &BTreeMap<[Handle; 2], u64>) -> BTreeMap<[Handle; 2], u64> {
    let (visitors, within, mut pairs) = (&core.space.visitors, core.piece.numbers[..][pairing.within], BTreeMap::new());
    let is_still = |row: usize| !pairing.are_standing || visitors.stood[row] >= STANDING_TICKS;
    for one in 0..visitors.len() {
        visitors.grid.within(visitors.position[one], within * PARTED, &core.space.room.bounds, |other, offset| {
            let pair = [visitors.handle[one], visitors.handle[other]];
            let ticks = match before.get(&pair) {
                Some(&TOLD) => Some(TOLD),
                _ if pairs.len() >= limits::PAIRS || visitors.id[one] >= visitors.id[other] => None,
                ticks => (offset.length() <= within && is_still(one) && is_still(other))
                    .then(|| ticks.map_or(0, |ticks| ticks + 1)),
            };
            pairs.extend(ticks.map(|ticks| (pair, ticks)));
        });
    }
    pairs
}

/// To each creature that senses either of the two, on any side.
fn announce(core: &mut Core, listener: BodyKind, index: u16, pair: [Handle; 2]) {
    let BodyKind::Species(species_id) = listener else { return };
    let (minds, context) = core.minds_in_context(species_id.into());
    for row in 0..context.bodies.len() {
        let perceiver = context.perceiver(row);
        let senses = |who: &Handle| {
            perceiver
                .locate(Subject::Someone(*who), true)
                .is_some_and(|one| perceiver.notices(&one, context.senses.visitors))
        };
        if pair.iter().any(senses) {
            minds.creature(row, &context).receive(InboxItem::Pair(index, pair[1]), Subject::Someone(pair[0]));
        }
    }
}
