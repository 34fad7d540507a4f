//! Every crossing in and out, on disk before it is acknowledged or sent. It is a run of sealed pages, each whole or
//! not there.

use std::collections::{BTreeMap, VecDeque};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Name, limits};
use crate::formats::sealed::JOURNAL;
use crate::live::folder::read_limited;
use crate::live::upkeep::write_whole;
use crate::world::{Parcel, Tidings};

/// Parcels between two rooms are numbered, so that a few counters tell a repeat from a new one for ever.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Tells this journal's numbering from that of one which has been deleted.
    pub identity: u64,
    /// Of the last entry.
    pub serial: u64,
    /// For each room, the last number given out, and the last that it has signed for.
    sent: BTreeMap<Name, (u64, u64)>,
    /// For each room, its identity and the last number taken in.
    heard: BTreeMap<Name, (u64, u64)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub serial: u64,
    /// The room, and the parcel's number. `None` for one that came in.
    pub to: Option<(Name, u64)>,
    pub parcel: Arc<Parcel>,
}

#[derive(Serialize, Deserialize)]
struct Page {
    ledger: Ledger,
    entries: Vec<Entry>,
}

/// What a snapshot holds: arrivals up to the first serial, and departures up to the second.
pub type Mark = (u64, u64);

pub struct Journal {
    /// `None` keeps it only in memory.
    path: Option<PathBuf>,
    /// `None` until the file has been written afresh, as after a failure.
    file: Option<File>,
    pub ledger: Ledger,
    pub entries: VecDeque<Entry>,
    /// The serial of the last entry on disk.
    durable: u64,
}

impl Journal {
    /// With what a world that has resumed after arrival `landed` has missed. One that starts afresh has missed nothing.
    pub fn open(path: Option<PathBuf>, landed: Option<u64>) -> (Self, Vec<Tidings>) {
        let bytes = path.as_ref().and_then(|path| read_limited(path, limits::STORED_BYTES).ok()).unwrap_or_default();
        let ledger = Ledger { identity: RandomState::new().hash_one(0), ..Ledger::default() };
        let (mut journal, mut rest) =
            (Self { path, file: None, ledger, entries: VecDeque::new(), durable: 0 }, &bytes[..]);
        while let Some(page) = next_page(&mut rest) {
            journal.ledger = page.ledger;
            journal.entries.extend(page.entries);
        }
        journal.ledger.serial = journal.ledger.serial.max(landed.unwrap_or_default());
        let Some(landed) = landed else {
            journal.prune((u64::MAX, u64::MAX));
            return (journal, Vec::new());
        };
        let missed = journal.entries.iter().filter_map(|entry| match entry.to {
            Some(_) => Some(Tidings::Left(entry.parcel.company.passports().collect())),
            None => (entry.serial > landed).then(|| Tidings::Arrival(entry.serial, entry.parcel.clone())),
        });
        let missed = missed.collect();
        (journal, missed)
    }

    fn add(&mut self, to: Option<(Name, u64)>, parcel: Arc<Parcel>) {
        self.ledger.serial += 1;
        self.entries.push_back(Entry { serial: self.ledger.serial, to, parcel });
    }

    pub fn depart(&mut self, to: Name, parcel: Arc<Parcel>) {
        let (last, _) = self.ledger.sent.entry(to.clone()).or_default();
        *last += 1;
        let number = *last;
        self.add(Some((to, number)), parcel);
    }

    /// Takes a parcel if it is the next from that room, whose parcels up to `signed` are known to have arrived.
    pub fn arrive(&mut self, from: &Name, identity: u64, (signed, number): (u64, u64), parcel: Arc<Parcel>) {
        let heard = self.ledger.heard.entry(from.clone()).or_default();
        *heard = (identity, if heard.0 == identity { heard.1.max(signed) } else { signed });
        if heard.1.checked_add(1) == Some(number) {
            heard.1 = number;
            self.add(None, parcel);
        }
    }

    /// That room's identity, and the number of its last parcel that is here.
    pub fn receipt(&self, from: &Name) -> Option<(u64, u64)> {
        self.ledger.heard.get(from).copied()
    }

    pub fn signed(&self, room: &Name) -> u64 {
        self.ledger.sent.get(room).map_or(0, |sent| sent.1)
    }

    /// Says whether that is news.
    pub fn sign(&mut self, room: &Name, number: u64) -> bool {
        let sent = self.ledger.sent.get_mut(room).filter(|sent| sent.1 < number && number <= sent.0);
        sent.map(|sent| sent.1 = number).is_some()
    }

    /// Each with its room and its number.
    pub fn unsigned(&self) -> impl Iterator<Item = (&Name, u64, &Arc<Parcel>)> {
        let departures =
            self.entries.iter().filter_map(|entry| entry.to.as_ref().map(|to| (&to.0, to.1, &entry.parcel)));
        departures.filter(|(room, number, _)| *number > self.signed(room))
    }

    /// Forgets what even the oldest snapshot holds.
    pub fn prune(&mut self, (landed, left): Mark) {
        let mut entries = std::mem::take(&mut self.entries);
        entries.retain(|entry| match &entry.to {
            Some((room, number)) => entry.serial > left || *number > self.signed(room),
            None => entry.serial > landed,
        });
        (self.entries, self.file) = (entries, None);
    }

    pub fn commit(&mut self) -> io::Result<()> {
        let Some(path) = self.path.as_ref().filter(|_| self.file.is_none() || self.durable < self.ledger.serial) else {
            return Ok(());
        };
        let first =
            if self.file.is_some() { self.entries.partition_point(|entry| entry.serial <= self.durable) } else { 0 };
        let page = JOURNAL
            .close(&Page { ledger: self.ledger.clone(), entries: self.entries.range(first..).cloned().collect() });
        let bytes = [&(page.len() as u64).to_le_bytes()[..], &page].concat();
        self.file = Some(match self.file.take() {
            Some(mut file) => file.write_all(&bytes).and_then(|()| file.sync_data()).map(|()| file)?,
            None => write_whole(path, &bytes).and_then(|()| File::options().append(true).open(path))?,
        });
        self.durable = self.ledger.serial;
        Ok(())
    }
}

fn next_page(bytes: &mut &[u8]) -> Option<Page> {
    let length = u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
    JOURNAL.open(bytes.split_off(..usize::try_from(length).ok()?)?).ok()
}
