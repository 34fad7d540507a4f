//! The tick's one batch of Lua: whose turn comes when.

use crate::base::{Diagnostic, limits};
use crate::mind::ScriptTurn;
use crate::piece::SourceLine;
use crate::world::core::Core;
use crate::world::system::System;

/// A creature near a visitor goes ahead of those that have waited up to this many ticks longer. Any who have waited
/// more than that go ahead of it, so nobody starves.
const HEAD_START: u16 = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedTurn {
    /// The urgency with its bits inverted, so that the most urgent sorts first.
    patience: u16,
    species_id: u16,
    row: u32,
}

#[derive(Default)]
pub struct ScriptQueue {
    tickets: Vec<QueuedTurn>,
    pub turn: ScriptTurn,
    /// The most ticks that anyone has waited for Lua.
    longest_wait: u16,
    /// The pairs of lines that have already had a warning about flicker.
    blamed: Vec<[SourceLine; 2]>,
}

impl System for ScriptQueue {}

impl ScriptQueue {
    /// The species and row of the creature at this place in the queue.
    #[inline]
    pub fn address(&self, place: usize) -> Option<(usize, usize)> {
        self.tickets.get(place).map(|ticket| (ticket.species_id.into(), ticket.row as usize))
    }

    pub fn longest_wait(&self) -> u64 {
        self.longest_wait.into()
    }

    /// Queues the creatures that need Lua, the most urgent first.
    pub fn fill(&mut self, core: &mut Core) {
        self.read_signals(core);
        self.tickets.sort_unstable();
        self.turn.begin();
    }

    fn read_signals(&mut self, core: &mut Core) {
        self.tickets.clear();
        for species_id in 0..core.minds.len() {
            for row in 0..core.minds[species_id].signals.len() {
                let signals = core.minds[species_id].signals[row];
                if signals.waited > 0 {
                    self.longest_wait = self.longest_wait.max(signals.waited - 1);
                    let urgency = signals.waited.saturating_add(HEAD_START * u16::from(signals.near_visitor));
                    self.tickets.push(QueuedTurn {
                        patience: !urgency,
                        species_id: species_id as u16,
                        row: row as u32,
                    });
                }
                if signals.has_one_tick_events || signals.overflowed {
                    self.warn_about(core, species_id, row);
                }
            }
        }
    }

    fn warn_about(&mut self, core: &mut Core, species_id: usize, row: usize) {
        let (species, minds) = (&core.piece.species[species_id], &mut core.minds[species_id]);
        if std::mem::take(&mut minds.signals[row].overflowed) {
            let title =
                format!("more happens to a {} than it can answer, so the newest events are dropped", species.name);
            core.log.report(Diagnostic::warning(title).note(format!("the limit is {} waiting", limits::INBOX)));
        }
        let has_one_tick_events = std::mem::take(&mut minds.signals[row].has_one_tick_events);
        let Some(layer) =
            minds.layers.row(row).iter().max_by_key(|layer| layer.needs_check).filter(|_| has_one_tick_events)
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
