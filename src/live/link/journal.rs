//! Every crossing in and out, on disk before it is acknowledged or sent. It is a run of checksummed pages, each whole or
//! not there.

use std::collections::{BTreeMap, VecDeque};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Diagnostic, Name, limits};
use crate::formats::stored::JOURNAL;
use crate::process::say;
use crate::process::{set_aside, write_whole};
use crate::show::files;
use crate::show::files::read_limited;
use crate::world::{Parcel, RoomMessage};

/// Parcels between two rooms are numbered, so that a few counters tell a repeat from a new one for ever.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct JournalCounters {
    /// Tells this journal's numbering from that of one which has been deleted.
    pub identity: u64,
    /// Of the last entry.
    pub serial: u64,
    sent: BTreeMap<Name, Sent>,
    heard: BTreeMap<Name, Receipt>,
}

/// The numbers of the last parcel for a room, and of the last that it has acknowledged.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Sent {
    given: u64,
    signed: u64,
}

/// All of one journal's parcels up to a number are here.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Receipt {
    pub identity: u64,
    pub number: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct JournalEntry {
    pub serial: u64,
    /// The room, and the parcel's number. `None` for one that came in.
    pub to: Option<(Name, u64)>,
    pub parcel: Arc<Parcel>,
}

#[derive(Serialize, Deserialize)]
struct Page {
    ledger: JournalCounters,
    entries: Vec<JournalEntry>,
}

/// The serials up to which a snapshot holds arrivals, and lacks those who have left.
#[derive(Clone, Copy)]
pub struct Coverage {
    pub landed: u64,
    pub left: u64,
}

impl Coverage {
    pub const ALL: Self = Self { landed: u64::MAX, left: u64::MAX };
}

pub struct Journal {
    /// `None` keeps it only in memory.
    path: Option<PathBuf>,
    /// `None` until the file has been written afresh, as after a failure.
    file: Option<File>,
    pub ledger: JournalCounters,
    pub entries: VecDeque<JournalEntry>,
    /// The serial of the last entry on disk.
    durable: u64,
    /// No departure before this serial is unacknowledged.
    settled: u64,
}

impl Journal {
    /// With what a world that has resumed after arrival `landed` has missed. One that starts afresh has missed nothing.
    pub fn open(path: Option<PathBuf>, landed: Option<u64>) -> (Self, Vec<RoomMessage>) {
        let read = path.as_ref().filter(|path| path.exists()).map(|path| read_limited(path, limits::STORED_BYTES));
        let mut damage =
            read.as_ref().and_then(|read| read.as_ref().err()).map(|error| format!("cannot be read ({error})"));
        let bytes = read.and_then(Result::ok).unwrap_or_default();
        let ledger = JournalCounters { identity: RandomState::new().hash_one(0), ..JournalCounters::default() };
        let (mut journal, mut rest) =
            (Self { path, file: None, ledger, entries: VecDeque::new(), durable: 0, settled: 0 }, &bytes[..]);
        while let Some(sealed) = next_page(&mut rest).filter(|_| damage.is_none()) {
            match JOURNAL.open::<Page>(sealed) {
                Ok(page) => {
                    journal.ledger = page.ledger;
                    journal.entries.extend(page.entries);
                }
                Err(cause) => damage = Some(cause.to_string()),
            }
        }
        if let Some((path, cause)) = journal.path.as_ref().zip(damage) {
            let _ = set_aside(path, "damaged");
            let damaged = Diagnostic::warning(format!("{} {cause}", path.display()));
            say(&damaged.note("it is set aside; creatures that crossed since the last snapshot may be lost or doubled"));
            // Numbers that were given out on the lost pages must not be given again under the same identity.
            journal.ledger.identity = RandomState::new().hash_one(1);
            journal.ledger.sent.values_mut().for_each(|sent| sent.signed = sent.given);
        }
        journal.ledger.serial = journal.ledger.serial.max(landed.unwrap_or_default());
        let Some(landed) = landed else {
            journal.prune(Coverage::ALL);
            return (journal, Vec::new());
        };
        let missed = journal.entries.iter().filter_map(|entry| match entry.to {
            Some(_) => Some(RoomMessage::Left(entry.parcel.creatures.passports().collect())),
            None => (entry.serial > landed).then(|| RoomMessage::Arrival(entry.serial, entry.parcel.clone())),
        });
        let missed = missed.collect();
        (journal, missed)
    }

    fn add(&mut self, to: Option<(Name, u64)>, parcel: Arc<Parcel>) {
        self.ledger.serial += 1;
        self.entries.push_back(JournalEntry { serial: self.ledger.serial, to, parcel });
    }

    pub fn depart(&mut self, to: Name, parcel: Arc<Parcel>) {
        let sent = self.ledger.sent.entry(to.clone()).or_default();
        sent.given += 1;
        let number = sent.given;
        self.add(Some((to, number)), parcel);
    }

    /// Takes a parcel if it is the next from that room. `known` is what the sender has had a receipt for.
    pub fn arrive(&mut self, from: &Name, known: Receipt, number: u64, parcel: Arc<Parcel>) {
        let heard = self.ledger.heard.entry(from.clone()).or_default();
        if heard.identity != known.identity || heard.number < known.number {
            *heard = known;
        }
        if heard.number.checked_add(1) == Some(number) {
            heard.number = number;
            self.add(None, parcel);
        }
    }

    pub fn receipt(&self, from: &Name) -> Option<Receipt> {
        self.ledger.heard.get(from).copied()
    }

    pub fn signed(&self, room: &Name) -> u64 {
        self.ledger.sent.get(room).map_or(0, |sent| sent.signed)
    }

    /// Says whether that is news.
    pub fn acknowledge(&mut self, room: &Name, Receipt { identity, number }: Receipt) -> bool {
        let is_news =
            |sent: &&mut Sent| identity == self.ledger.identity && sent.signed < number && number <= sent.given;
        let Some(sent) = self.ledger.sent.get_mut(room).filter(is_news) else { return false };
        sent.signed = number;
        let first = self.unacknowledged().next().map(|unacknowledged| unacknowledged.serial);
        self.settled = first.unwrap_or(self.ledger.serial);
        true
    }

    pub fn unacknowledged(&self) -> impl Iterator<Item = &JournalEntry> {
        let recent = self.entries.range(self.entries.partition_point(|entry| entry.serial < self.settled)..);
        recent.filter(|entry| entry.to.as_ref().is_some_and(|(room, number)| *number > self.signed(room)))
    }

    /// Forgets what even the oldest snapshot holds.
    pub fn prune(&mut self, Coverage { landed, left }: Coverage) {
        let mut entries = std::mem::take(&mut self.entries);
        entries.retain(|entry| match &entry.to {
            Some((room, number)) => entry.serial > left || *number > self.signed(room),
            None => entry.serial > landed,
        });
        (self.entries, self.file) = (entries, None);
    }

    pub fn commit(&mut self) -> io::Result<()> {
        self.file.take_if(|file| self.path.as_ref().is_some_and(|path| !files::is_at(file, path)));
        let Some(path) = self.path.as_ref().filter(|_| self.file.is_none() || self.durable < self.ledger.serial) else {
            return Ok(());
        };
        let first =
            if self.file.is_some() { self.entries.partition_point(|entry| entry.serial <= self.durable) } else { 0 };
        let page = JOURNAL
            .write(&Page { ledger: self.ledger.clone(), entries: self.entries.range(first..).cloned().collect() });
        let bytes = [&(page.len() as u64).to_le_bytes()[..], &page].concat();
        self.file = Some(match self.file.take() {
            Some(mut file) => file.write_all(&bytes).and_then(|()| file.sync_data()).map(|()| file)?,
            None => write_whole(path, &bytes).and_then(|()| File::options().append(true).open(path))?,
        });
        self.durable = self.ledger.serial;
        Ok(())
    }
}

/// `None` at the end, and at a page that a power cut has left short or as zeros, which was never acted on.
fn next_page<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
    bytes.split_off(..usize::try_from(length).ok().filter(|&length| length > 0)?)
}
