//! The tick's one batch of Lua: whose turn comes when.

use crate::base::{Diagnostic, limits, prefetch};
use crate::mind::ScriptTurn;
use crate::piece::SourceLine;
use crate::world::core::Core;
use crate::world::system::System;

/// A creature near a visitor goes ahead of those that have waited up to this many ticks longer. Any who have waited
/// more than that go ahead of it, so nobody starves.
const HEAD_START: u16 = 4;

/// How many turns early a creature is fetched from memory.
const FETCHED_AHEAD: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedTurn {
    /// The urgency with its bits inverted, so that the most urgent sorts first.
    inverted_urgency: u16,
    species_id: u16,
    row: u32,
}

#[derive(Default)]
pub struct ScriptQueue {
    queue: Vec<QueuedTurn>,
    /// The place whose turn it is, or was last.
    reached: usize,
    pub turn: ScriptTurn,
    /// The most ticks that anyone has waited for Lua.
    longest_wait: u16,
    present_wait: u16,
    /// The pairs of lines that have already had a warning about flicker.
    blamed: Vec<[SourceLine; 2]>,
}

impl System for ScriptQueue {}

impl ScriptQueue {
    /// The species and row of the creature at this place in the queue.
    #[inline]
    pub fn address(&self, place: usize) -> Option<(usize, usize)> {
        self.queue.get(place).map(|ticket| (ticket.species_id.into(), ticket.row as usize))
    }

    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    /// The rows of a species whose turns have come on this tick.
    pub fn called(&self, species_id: usize) -> impl Iterator<Item = usize> + Clone {
        let turns = self.queue.iter().take(self.reached + 1);
        turns.filter(move |turn| usize::from(turn.species_id) == species_id).map(|turn| turn.row as usize)
    }

    /// Begins the turn at this place, and asks for the memory of one that is coming.
    #[inline]
    pub fn begin_turn(&mut self, core: &Core, place: usize) {
        self.reached = place;
        self.turn.begin();
        if let Some((species_id, row)) = self.address(place + FETCHED_AHEAD) {
            core.minds[species_id].prefetch(row);
            prefetch(&core.space.by_species[species_id].handle[row]);
        }
    }

    pub fn longest_wait(&self) -> u64 {
        self.longest_wait.into()
    }

    /// The ticks for which the first in this tick's queue had been waiting.
    pub fn present_wait(&self) -> u16 {
        self.present_wait
    }

    /// Queues the creatures that need Lua, the most urgent first.
    pub fn fill(&mut self, core: &mut Core) {
        self.present_wait = 0;
        self.read_flags(core);
        self.longest_wait = self.longest_wait.max(self.present_wait);
        self.queue.sort_unstable();
        self.begin_turn(core, 0);
    }

    fn read_flags(&mut self, core: &mut Core) {
        self.queue.clear();
        for species_id in 0..core.minds.len() {
            let count =
                if core.piece.species[species_id].is_mindless() { 0 } else { core.minds[species_id].flags.len() };
            for row in 0..count {
                let flags = core.minds[species_id].flags[row];
                if flags.waited > 0 {
                    self.present_wait = self.present_wait.max(flags.waited - 1);
                    let urgency = flags.waited.saturating_add(HEAD_START * u16::from(flags.near_visitor));
                    self.queue.push(QueuedTurn {
                        inverted_urgency: !urgency,
                        species_id: species_id as u16,
                        row: row as u32,
                    });
                }
                if flags.is_flickering || flags.overflowed {
                    self.warn_about(core, species_id, row);
                }
            }
        }
    }

    fn warn_about(&mut self, core: &mut Core, species_id: usize, row: usize) {
        let (species, minds) = (&core.piece.species[species_id], &mut core.minds[species_id]);
        if std::mem::take(&mut minds.flags[row].overflowed) {
            let title =
                format!("more happens to a {} than it can answer, so the newest events are dropped", species.name);
            core.log.report(Diagnostic::warning(title).note(format!("the limit is {} waiting", limits::INBOX)));
        }
        let is_flickering = std::mem::take(&mut minds.flags[row].is_flickering);
        let Some(layer) = minds.layers.row(row).iter().max_by_key(|layer| layer.brief_stays).filter(|_| is_flickering)
        else {
            return;
        };
        let mut lines = layer.moved_by;
        lines.sort();
        if core.log.problems.is_empty() {
            self.blamed.clear();
        }
        let (Some(one), Some(other)) = (core.piece.span_of(lines[0]), core.piece.span_of(lines[1])) else { return };
        if !self.blamed.contains(&lines) && self.blamed.len() < limits::PROBLEMS {
            self.blamed.push(lines);
            let title = format!("a {} flickers between states, because of {one} and {other}", species.name);
            let flicker =
                Diagnostic::warning(title).at(&one, "this moves it").at(&other, "and this moves it straight on");
            core.log.report(flicker.note("leave a gap between the two conditions, or make one state `busy = true`"));
        }
    }
}
