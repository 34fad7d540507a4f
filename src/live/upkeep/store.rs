//! The folder in which a show keeps its last good scripts, and each room its snapshots and its journal.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::base::{Diagnostic, limits};
use crate::formats::sealed::{PIECE, SNAPSHOT};
use crate::live::folder::read_limited;
use crate::live::{Folder, say};
use crate::species::Draft;
use crate::world::Snapshot;

const LAST_GOOD: &str = "last-good.piece";

pub struct Store {
    root: PathBuf,
    room: PathBuf,
    /// Held for as long as the process lives.
    _lock: Option<File>,
}

/// After a power cut the file is as it was or as it should be, never between.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub fn read_snapshot(path: &Path) -> Result<Snapshot, String> {
    let bytes = read_limited(path, limits::STORED_BYTES).map_err(|error| format!("cannot be read: {error}"));
    bytes.and_then(|bytes| SNAPSHOT.open(&bytes)).map_err(|cause| format!("{} {cause}", path.display()))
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

    /// `None` if another process is that room. A folder that cannot be written is still read, and each write says so.
    pub fn open(root: &Path, room: &str) -> Option<Self> {
        let (is_new, room) = (!root.exists(), root.join(room));
        if std::fs::create_dir_all(&room).is_ok() && is_new {
            let _ = std::fs::write(root.join(".gitignore"), "*\n");
        }
        let lock = File::options().create(true).append(true).open(room.join("lock")).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return None;
        }
        // What a kill in mid-write has left.
        for entry in room.read_dir().into_iter().flatten().flatten() {
            if [".snapshot-", ".journal."].iter().any(|start| entry.file_name().to_string_lossy().starts_with(start)) {
                let _ = std::fs::remove_file(entry.path());
            }
        }
        Some(Self { root: root.into(), room, _lock: lock })
    }

    /// A run that does not resume soon displaces every snapshot, so the last of one that did is copied aside.
    pub fn note_start(&self, resumes: bool) {
        let (marker, aside) = (self.room.join("resumed"), self.room.join("set-aside"));
        if resumes {
            let _ = File::create(marker);
        } else if let Some(&newest) = self.numbers().first().filter(|_| marker.exists())
            && std::fs::copy(self.snapshot(newest), &aside).and_then(|_| std::fs::remove_file(marker)).is_ok()
        {
            let afresh = Diagnostic::remark(format!("starting afresh; the last world is in {}", aside.display()));
            say(&afresh.note("to go back to it, rename that to snapshot-90000000 and run with --resume"));
        }
    }

    pub fn journal(&self) -> PathBuf {
        self.room.join("journal")
    }

    fn snapshot(&self, number: u64) -> PathBuf {
        self.room.join(format!("snapshot-{number:08}"))
    }

    /// The newest first. They go by number, since the clock may jump.
    fn numbers(&self) -> Vec<u64> {
        let names = self.room.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let mut numbers: Vec<u64> =
            names.filter_map(|name| name.to_str()?.strip_prefix("snapshot-")?.parse().ok()).collect();
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        numbers
    }

    /// The newest that can be read.
    pub fn latest(&self) -> Option<Snapshot> {
        self.numbers().into_iter().find_map(|number| {
            let tell = |cause: String| say(&Diagnostic::warning(cause).note("the one before is tried"));
            read_snapshot(&self.snapshot(number)).map_err(tell).ok()
        })
    }

    pub fn keep_snapshot(&self, snapshot: &Snapshot) -> io::Result<()> {
        let numbers = self.numbers();
        write_whole(
            &self.snapshot(numbers.first().map_or(1, |last| last.saturating_add(1))),
            &SNAPSHOT.close(snapshot),
        )?;
        numbers.iter().skip(Self::KEPT - 1).try_for_each(|&old| std::fs::remove_file(self.snapshot(old)))
    }

    pub fn keep_piece(&self, draft: &Draft) -> io::Result<()> {
        write_whole(&self.root.join(LAST_GOOD), &PIECE.close(draft))
    }

    pub fn failure(&self, error: &io::Error) -> Diagnostic {
        Diagnostic::warning(format!("cannot write in {}: {error}", self.room.display()))
            .note("the show goes on, and it is tried again")
    }
}
