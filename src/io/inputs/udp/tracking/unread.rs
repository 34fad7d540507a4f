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

fn sender(origin: PacketOrigin) -> SenderId {
    (origin.from.ip(), origin.port)
}

struct UnreadStreak {
    cause: UnreadCause,
    first: f64,
    last: f64,
    packets: u64,
}

#[derive(Default)]
pub struct UnreadSenders {
    streaks: BTreeMap<SenderId, UnreadStreak>,
    /// Each cause is logged once for each port.
    told: BTreeSet<(u16, UnreadCause)>,
}

impl UnreadSenders {
    pub fn note(&mut self, origin: PacketOrigin, cause: UnreadCause, now: f64) {
        if self.streaks.len() < limits::TRACKERS || self.streaks.contains_key(&sender(origin)) {
            let streak =
                self.streaks.entry(sender(origin)).or_insert(UnreadStreak { cause, first: now, last: now, packets: 0 });
            (streak.last, streak.packets) = (now, streak.packets + 1);
        }
    }

    /// Gives the warnings that have come due.
    pub fn review(&mut self, sources: &mut [TrackerSource], now: f64) -> Vec<Diagnostic> {
        for source in sources.iter_mut() {
            source.unread_cause.take().into_iter().for_each(|cause| self.note(source.origin, cause, source.heard));
        }
        self.streaks.retain(|from, streak| {
            let is_understood =
                |source: &TrackerSource| sender(source.origin) == *from && source.has_placed && source.is_alive;
            now - streak.last < FORGOTTEN && !sources.iter().any(is_understood)
        });
        let due =
            self.streaks.iter().filter(|(from, streak)| streak.persists() && self.told.insert((from.1, streak.cause)));
        let warning = |((from, port), streak): (&SenderId, &UnreadStreak)| {
            let (cause, advice) = streak.cause.describe();
            Diagnostic::warning(format!("nobody is understood in what {from} sends to port {port}: {cause}"))
                .note(advice)
        };
        due.map(warning).collect()
    }

    pub fn about(&self, source: &TrackerSource) -> Option<&'static str> {
        self.streaks
            .get(&sender(source.origin))
            .filter(|streak| streak.persists())
            .map(|streak| streak.cause.describe().0)
    }

    /// Of the senders that are no known tracker.
    pub fn unknown_senders(&self, sources: &[TrackerSource]) -> impl Iterator<Item = TrackerHealth> {
        let is_known = |from: &SenderId| sources.iter().any(|source| sender(source.origin) == *from);
        let unknown_senders = self.streaks.iter().filter(move |(from, streak)| streak.persists() && !is_known(from));
        unknown_senders.map(|((from, port), streak)| TrackerHealth {
            name: format!("{from} on port {port}"),
            alive: true,
            problem: Some(streak.cause.describe().0),
            packets: streak.packets,
            ..TrackerHealth::default()
        })
    }
}

impl UnreadStreak {
    fn persists(&self) -> bool {
        self.last - self.first >= PERSISTENT
    }
}
