//! The tick's one batch of Lua: whose turn comes when.

use crate::base::{Diagnostic, limits};
use crate::mind::Turn;
use crate::species::{Budget, Origin, Scripts, Spent};
use crate::world::World;

/// A creature near a visitor goes ahead of those that have waited up to this many ticks longer. Any who have waited
/// more than that go ahead of it, so nobody starves.
const HEAD_START: u16 = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    /// Counts down, so that the most urgent sorts first.
    patience: u16,
    herd: u16,
    row: u32,
}

#[derive(Default)]
pub struct ScriptQueue {
    tickets: Vec<Ticket>,
    pub turn: Turn,
    /// The most ticks that anyone has waited for Lua.
    pub longest_wait: u16,
    /// The pairs of lines that have been blamed for a flicker.
    blamed: Vec<[Origin; 2]>,
}

impl ScriptQueue {
    /// The herd and row of whoever has this place.
    #[inline]
    pub fn address(&self, place: usize) -> Option<(usize, usize)> {
        self.tickets.get(place).map(|ticket| (ticket.herd.into(), ticket.row as usize))
    }
}

impl World {
    pub fn longest_wait(&self) -> u64 {
        self.rota.longest_wait.into()
    }

    pub(crate) fn think(&mut self, scripts: &mut dyn Scripts, budget: &Budget) -> Spent {
        self.read_signals();
        self.rota.tickets.sort_unstable();
        self.rota.turn.begin();
        scripts.think(&mut self.stage(), budget)
    }

    fn read_signals(&mut self) {
        self.rota.tickets.clear();
        for herd in 0..self.herds.len() {
            for row in 0..self.herds[herd].minds.signals.len() {
                let signals = self.herds[herd].minds.signals[row];
                if signals.waited > 0 {
                    self.rota.longest_wait = self.rota.longest_wait.max(signals.waited - 1);
                    let urgency = signals.waited.saturating_add(HEAD_START * u16::from(signals.near_visitor));
                    self.rota.tickets.push(Ticket { patience: !urgency, herd: herd as u16, row: row as u32 });
                }
                if signals.flickers || signals.overflowed {
                    self.warn_about(herd, row);
                }
            }
        }
    }

    fn warn_about(&mut self, herd: usize, row: usize) {
        let (species, minds) = (&self.piece.species[herd], &mut self.herds[herd].minds);
        if std::mem::take(&mut minds.signals[row].overflowed) {
            let title =
                format!("more happens to a {} than it can answer, so the newest events are dropped", species.name);
            self.journal.report(Diagnostic::warning(title).note(format!("the limit is {} waiting", limits::INBOX)));
        }
        let flickers = std::mem::take(&mut minds.signals[row].flickers);
        let Some(layer) = minds.layers.row(row).iter().max_by_key(|layer| layer.restless).filter(|_| flickers) else {
            return;
        };
        let mut lines = layer.moved_by;
        lines.sort();
        if self.journal.problems.is_empty() {
            self.rota.blamed.clear();
        }
        let (Some(one), Some(other)) = (self.piece.span_of(lines[0]), self.piece.span_of(lines[1])) else { return };
        if !self.rota.blamed.contains(&lines) && self.rota.blamed.len() < limits::PROBLEMS {
            self.rota.blamed.push(lines);
            let title = format!("a {} flickers between states, because of {one} and {other}", species.name);
            let flicker =
                Diagnostic::warning(title).at(&one, "this moves it").at(&other, "and this moves it straight on");
            self.journal
                .report(flicker.note("leave a gap between the two conditions, or make one state `busy = true`"));
        }
    }
}
