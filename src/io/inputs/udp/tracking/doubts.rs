//! Senders whose packets keep coming, and in which nobody is understood.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use super::PacketOrigin;
use super::source::TrackerSource;
use crate::base::{Diagnostic, limits};
use crate::formats::report::TrackerHealth;
use crate::formats::trackers::UnreadCause;

/// Seconds for which such packets must keep coming, and without which they are forgotten.
const PERSISTENT: f64 = 1.0;
const FORGOTTEN: f64 = 5.0;

/// Its address, and the port that it sends to. The port that it sends from may differ each time.
type SenderId = (IpAddr, u16);

fn sender(line: PacketOrigin) -> SenderId {
    (line.from.ip(), line.port)
}

struct UnreadStreak {
    cause: UnreadCause,
    first: f64,
    last: f64,
    packets: u64,
}

#[derive(Default)]
pub struct UnreadSenders {
    spells: BTreeMap<SenderId, UnreadStreak>,
    /// Each cause is logged once for each port.
    told: BTreeSet<(u16, UnreadCause)>,
}

impl UnreadSenders {
    pub fn note(&mut self, line: PacketOrigin, cause: UnreadCause, now: f64) {
        if self.spells.len() < limits::TRACKERS || self.spells.contains_key(&sender(line)) {
            let spell =
                self.spells.entry(sender(line)).or_insert(UnreadStreak { cause, first: now, last: now, packets: 0 });
            (spell.last, spell.packets) = (now, spell.packets + 1);
        }
    }

    /// Gives the warnings that have come due.
    pub fn review(&mut self, sources: &mut [TrackerSource], now: f64) -> Vec<Diagnostic> {
        for source in sources.iter_mut() {
            source.doubt.take().into_iter().for_each(|cause| self.note(source.line, cause, source.heard));
        }
        self.spells.retain(|from, spell| {
            let is_understood =
                |source: &TrackerSource| sender(source.line) == *from && source.has_placed && source.is_alive;
            now - spell.last < FORGOTTEN && !sources.iter().any(is_understood)
        });
        let due =
            self.spells.iter().filter(|(from, spell)| spell.persists() && self.told.insert((from.1, spell.cause)));
        let warning = |((from, port), spell): (&SenderId, &UnreadStreak)| {
            let (cause, advice) = spell.cause.describe();
            Diagnostic::warning(format!("nobody is understood in what {from} sends to port {port}: {cause}"))
                .note(advice)
        };
        due.map(warning).collect()
    }

    pub fn about(&self, source: &TrackerSource) -> Option<&'static str> {
        self.spells.get(&sender(source.line)).filter(|spell| spell.persists()).map(|spell| spell.cause.describe().0)
    }

    /// Of the senders that are no known tracker.
    pub fn strangers(&self, sources: &[TrackerSource]) -> impl Iterator<Item = TrackerHealth> {
        let is_known = |from: &SenderId| sources.iter().any(|source| sender(source.line) == *from);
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

impl UnreadStreak {
    fn persists(&self) -> bool {
        self.last - self.first >= PERSISTENT
    }
}
