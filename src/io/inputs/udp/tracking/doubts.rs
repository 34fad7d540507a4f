//! Senders whose packets keep coming, and in which nobody is understood.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use super::Line;
use super::source::Source;
use crate::base::{Diagnostic, limits};
use crate::formats::report::TrackerHealth;
use crate::formats::trackers::Doubt;

/// Seconds for which such packets must keep coming, and without which they are forgotten.
const PERSISTENT: f64 = 1.0;
const FORGOTTEN: f64 = 5.0;

/// Its address, and the port that it sends to. The port that it sends from may differ each time.
type Sender = (IpAddr, u16);

fn sender(line: Line) -> Sender {
    (line.from.ip(), line.port)
}

struct Spell {
    cause: Doubt,
    first: f64,
    last: f64,
    packets: u64,
}

#[derive(Default)]
pub struct Doubts {
    spells: BTreeMap<Sender, Spell>,
    /// Each cause is logged once for each port.
    told: BTreeSet<(u16, Doubt)>,
}

impl Doubts {
    pub fn note(&mut self, line: Line, cause: Doubt, now: f64) {
        if self.spells.len() < limits::TRACKERS || self.spells.contains_key(&sender(line)) {
            let spell = self.spells.entry(sender(line)).or_insert(Spell { cause, first: now, last: now, packets: 0 });
            (spell.last, spell.packets) = (now, spell.packets + 1);
        }
    }

    /// Gives the warnings that have come due.
    pub fn review(&mut self, sources: &mut [Source], now: f64) -> Vec<Diagnostic> {
        for source in sources.iter_mut() {
            source.doubt.take().into_iter().for_each(|cause| self.note(source.line, cause, source.heard));
        }
        self.spells.retain(|from, spell| {
            let is_understood = |source: &Source| sender(source.line) == *from && source.has_placed && source.is_alive;
            now - spell.last < FORGOTTEN && !sources.iter().any(is_understood)
        });
        let due =
            self.spells.iter().filter(|(from, spell)| spell.persists() && self.told.insert((from.1, spell.cause)));
        let warning = |((from, port), spell): (&Sender, &Spell)| {
            let (cause, advice) = spell.cause.describe();
            Diagnostic::warning(format!("nobody is understood in what {from} sends to port {port}: {cause}"))
                .note(advice)
        };
        due.map(warning).collect()
    }

    pub fn about(&self, source: &Source) -> Option<&'static str> {
        self.spells.get(&sender(source.line)).filter(|spell| spell.persists()).map(|spell| spell.cause.describe().0)
    }

    /// Of the senders that are no known tracker.
    pub fn strangers(&self, sources: &[Source]) -> impl Iterator<Item = TrackerHealth> {
        let is_known = |from: &Sender| sources.iter().any(|source| sender(source.line) == *from);
        let strangers = self.spells.iter().filter(move |(from, spell)| spell.persists() && !is_known(from));
        strangers.map(|((from, port), spell)| TrackerHealth {
            name: format!("{from} on port {port}"),
            alive: true,
            problem: Some(spell.cause.describe().0),
            packets: spell.packets,
            ..TrackerHealth::default()
        })
    }
}

impl Spell {
    fn persists(&self) -> bool {
        self.last - self.first >= PERSISTENT
    }
}
