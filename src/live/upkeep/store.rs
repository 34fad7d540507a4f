//! The folder in which a show keeps its last good scripts, and each room its snapshots and its journal.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::base::{Diagnostic, limits};
use crate::formats::stored::{PIECE, SNAPSHOT};
use crate::piece::Draft;
use crate::process::{say, set_aside, write_whole};
use crate::show::files::read_limited;
use crate::show::{Folder, files};
use crate::world::Snapshot;

const LAST_GOOD: &str = "last-good.piece";
const SNAPSHOTS: &str = "snapshot-";
/// Copies of worlds that gave way to emptier ones, and how many of those are kept.
const FULLER: (&str, usize) = ("fuller-", 10);
const GOING_BACK: &str = "to go back to it, rename that to snapshot-90000000 and run with --resume";

pub struct Store {
    root: PathBuf,
    room: PathBuf,
    /// The piece's own folder, if the store is inside it.
    within: Option<PathBuf>,
    /// Held for as long as the process lives.
    lock: Option<File>,
    /// How much is in each snapshot that has been read or written, by its number.
    sizes: BTreeMap<u64, usize>,
}

pub fn read_snapshot(path: &Path) -> Result<Snapshot> {
    let bytes = read_limited(path, limits::STORED_BYTES).map_err(|error| anyhow!("cannot be read: {error}"));
    bytes.and_then(|bytes| SNAPSHOT.open(&bytes)).map_err(|cause| anyhow!("{} {cause}", path.display()))
}

impl Store {
    /// How many snapshots are kept.
    pub const KEPT: usize = 3;

    /// A built-in piece has none.
    pub fn usual_place(folder: &Folder) -> Option<PathBuf> {
        let hidden = folder.path()?.join(".bestiary").join("state");
        Some(if folder.is_lone() { hidden.join(format!("{}.lone", folder.name)) } else { hidden })
    }

    pub fn last_good(root: &Path) -> Option<Draft> {
        PIECE.open(&read_limited(&root.join(LAST_GOOD), limits::STORED_BYTES).ok()?).ok()
    }

    /// Writes out the last good text of a file that has been lost, and says where.
    pub fn recover(root: &Path, path: &str, text: &str) -> io::Result<PathBuf> {
        let copy = root.join("recovered").join(path.replace(['/', '\\', ':'], "-"));
        std::fs::create_dir_all(root.join("recovered"))?;
        std::fs::write(&copy, text).map(|()| copy)
    }

    /// `None` if another process is that room. A folder that cannot be written is still read, and each write says so.
    pub fn open(root: &Path, room: &str, piece: Option<&Path>) -> Option<Self> {
        let within = piece.filter(|piece| root.starts_with(piece)).map(Path::to_owned);
        let mut store = Self { root: root.into(), room: root.join(room), within, lock: None, sizes: BTreeMap::new() };
        (!store.claim().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)).then_some(store)
    }

    /// Makes the folder and locks it, unless that still holds. Says whether it had to.
    pub fn claim(&mut self) -> io::Result<bool> {
        let path = self.room.join("lock");
        if self.lock.as_ref().is_some_and(|lock| files::is_at(lock, &path)) {
            return Ok(false);
        }
        // Making the piece's folder between `rm -r piece` and `cp -r new piece` would have the copy land inside it.
        self.within.iter().try_for_each(|piece| piece.metadata().map(drop))?;
        let is_new = !self.root.exists();
        std::fs::create_dir_all(&self.room)?;
        if is_new {
            let _ = std::fs::write(self.root.join(".gitignore"), "*\n");
        }
        // Windows does not lock a file that is open only for appending.
        let lock = File::options().create(true).read(true).write(true).truncate(false).open(path)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(io::Error::new(io::ErrorKind::WouldBlock, "another bestiary is using it"));
        }
        (self.lock, self.sizes) = (Some(lock), BTreeMap::new());
        // What a kill in mid-write has left.
        for entry in self.room.read_dir().into_iter().flatten().flatten() {
            if [".snapshot-", ".journal."].iter().any(|start| entry.file_name().to_string_lossy().starts_with(start)) {
                let _ = std::fs::remove_file(entry.path());
            }
        }
        let last_good = self.root.join(LAST_GOOD);
        if last_good.exists() && Self::last_good(&self.root).is_none() {
            let _ = set_aside(&last_good, "unreadable");
        }
        Ok(true)
    }

    /// A run that does not resume soon displaces every snapshot, so the last of one that did is copied aside.
    pub fn note_start(&self, resumes: bool) {
        let (marker, aside) = (self.room.join("resumed"), self.room.join("set-aside"));
        if resumes {
            let _ = File::create(marker);
        } else if let Some(&newest) = self.numbers(SNAPSHOTS).first().filter(|_| marker.exists())
            && std::fs::copy(self.file(SNAPSHOTS, newest), &aside).and_then(|_| std::fs::remove_file(marker)).is_ok()
        {
            say(&Diagnostic::remark(format!("starting afresh; the last world is in {}", aside.display()))
                .note(GOING_BACK));
        }
    }

    pub fn drawings(&self) -> PathBuf {
        self.room.join("drawings")
    }

    pub fn journal(&self) -> PathBuf {
        self.room.join("journal")
    }

    fn file(&self, kind: &str, number: u64) -> PathBuf {
        self.room.join(format!("{kind}{number:08}"))
    }

    /// The newest first. They go by number, since the clock may jump.
    fn numbers(&self, kind: &str) -> Vec<u64> {
        let names = self.room.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let mut numbers: Vec<u64> = names.filter_map(|name| name.to_str()?.strip_prefix(kind)?.parse().ok()).collect();
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        numbers
    }

    /// One that cannot be read is set aside.
    fn read(&mut self, number: u64, next: &str) -> Option<Snapshot> {
        let path = self.file(SNAPSHOTS, number);
        let tell = |cause: anyhow::Error| {
            let kept = set_aside(&path, "unreadable").map(|place| format!("it is set aside as {}", place.display()));
            say(&kept.into_iter().fold(Diagnostic::warning(cause.to_string()), Diagnostic::note).note(next));
        };
        let snapshot = read_snapshot(&path).map_err(tell).ok()?;
        self.sizes.insert(number, snapshot.creatures.size());
        Some(snapshot)
    }

    /// The newest that can be read.
    pub fn latest(&mut self) -> Option<Snapshot> {
        self.numbers(SNAPSHOTS).into_iter().find_map(|number| self.read(number, "the one before is tried"))
    }

    /// Copies the fullest snapshot aside, if it has more in it than `size`.
    pub fn copy_fuller_than(&mut self, size: usize) -> io::Result<()> {
        let fullest = self.sizes.iter().max_by_key(|known| known.1).filter(|known| *known.1 > size);
        let (Some((&number, _)), copies) = (fullest, self.numbers(FULLER.0)) else { return Ok(()) };
        let copy = self.file(FULLER.0, copies.first().map_or(1, |last| last.saturating_add(1)));
        write_whole(&copy, &read_limited(&self.file(SNAPSHOTS, number), limits::STORED_BYTES)?)?;
        let emptier = format!("the world has become emptier, so the fuller one is kept in {}", copy.display());
        say(&Diagnostic::remark(emptier).note(GOING_BACK));
        self.sizes.values_mut().for_each(|size| *size = 0);
        // The first stays whatever comes after, since a fault that repeats would otherwise displace it.
        let later = copies.iter().take(copies.len().saturating_sub(1)).skip(FULLER.1 - 2);
        later.for_each(|&old| _ = std::fs::remove_file(self.file(FULLER.0, old)));
        Ok(())
    }

    pub fn keep_snapshot(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        self.claim()?;
        let found = self.numbers(SNAPSHOTS);
        self.sizes.retain(|number, _| found.contains(number));
        for &number in &found {
            if !self.sizes.contains_key(&number) {
                self.read(number, "the show goes on");
            }
        }
        self.copy_fuller_than(snapshot.creatures.size() * 2)?;
        let number = found.first().map_or(1, |last| last.saturating_add(1));
        write_whole(&self.file(SNAPSHOTS, number), &SNAPSHOT.write(snapshot))?;
        self.sizes.insert(number, snapshot.creatures.size());
        self.sizes.keys().rev().skip(Self::KEPT).try_for_each(|&old| std::fs::remove_file(self.file(SNAPSHOTS, old)))
    }

    pub fn keep_piece(&mut self, draft: &Draft) -> io::Result<()> {
        self.claim()?;
        write_whole(&self.root.join(LAST_GOOD), &PIECE.write(draft))
    }

    pub fn failure(&self, error: &io::Error) -> Diagnostic {
        Diagnostic::warning(format!("cannot write in {}: {error}", self.room.display()))
            .note("the show goes on, and it is tried again")
    }
}
