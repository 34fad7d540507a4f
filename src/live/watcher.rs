//! Watches a piece's folder, and checks each save off the loop.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, select};
use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use same_file::Handle;

use crate::formats::file_name::ENDINGS;
use crate::process::threads;
use crate::show::files::FileStamp;
use crate::show::{FolderContents, PieceLoader, ReloadResult};

/// A save is over when the folder has been quiet this long.
const SETTLE: Duration = Duration::from_millis(80);

/// How much longer to wait for the rest of a save that looks unfinished.
const GRACE: Duration = Duration::from_millis(700);

/// No writer, however slow or busy, holds up a look at the folder for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// Events are only hints, and some disks give none, so the files' stamps are compared this often anyway.
const RESCAN: Duration = Duration::from_secs(1);

/// Watching ends when this is dropped.
pub struct FolderWatch {
    pub results: Receiver<ReloadResult>,
    _alive: Sender<()>,
}

struct Watcher {
    loader: PieceLoader,
    hints: Receiver<Event>,
    /// Without it, as when the system has run out of watches, rescanning does all the work.
    notifier: Option<RecommendedWatcher>,
    /// Each with the folder that had that name, since a watch stays with the folder.
    watched: BTreeMap<PathBuf, Handle>,
    stamps: BTreeMap<String, FileStamp>,
    /// Files that have been written to and not yet closed.
    open: BTreeSet<PathBuf>,
}

pub fn watch(loader: PieceLoader) -> std::io::Result<FolderWatch> {
    let ((hint, hints), (announce, results), (alive, ended)) = (bounded(1024), bounded(4), bounded::<()>(0));
    let own = hint.clone();
    let notifier = notify::recommended_watcher(move |event: notify::Result<Event>| {
        drop(event.ok().filter(matters).map(|event| hint.try_send(event)))
    });
    let (notifier, (watched, stamps, open)) = (notifier.ok(), Default::default());
    let mut watcher = Watcher { loader, hints, notifier, watched, stamps, open };
    watcher.follow_folders();
    threads::spawn("watcher", move |has_panicked| {
        // Keeps the channel open when there is no notifier.
        let _own = &own;
        if has_panicked {
            // The save that did it is not tried again.
            watcher.loader.seen = watcher.loader.folder.read();
        }
        let hint = select! {
            recv(watcher.hints) -> hint => hint.ok(),
            recv(ended) -> _ => return ControlFlow::Break(()),
            default(RESCAN) => None,
        };
        if watcher.look(hint).is_some_and(|result| announce.send(result).is_err()) {
            return ControlFlow::Break(());
        }
        watcher.follow_folders();
        ControlFlow::Continue(())
    })?;
    Ok(FolderWatch { results, _alive: alive })
}

/// Reading the files makes events too, and so does a trace that is written beside them.
fn matters(event: &Event) -> bool {
    let is_reading = matches!(event.kind, EventKind::Access(kind) if kind != AccessKind::Close(AccessMode::Write));
    let is_read =
        |ending: &std::ffi::OsStr| ["lua"].iter().chain(ENDINGS).any(|known| ending.eq_ignore_ascii_case(known));
    !is_reading && event.paths.iter().any(|path| path.extension().is_some_and(is_read) || path.is_dir())
}

impl Watcher {
    /// Folders, not files, since many editors save by renaming a new file over the old.
    fn follow_folders(&mut self) {
        let Some(notifier) = &mut self.notifier else { return };
        self.watched.retain(|folder, handle| {
            let is_same = folder.is_dir() && Handle::from_path(folder).is_ok_and(|named| named == *handle);
            if !is_same {
                let _ = notifier.unwatch(folder);
            }
            is_same
        });
        for folder in self.loader.folder.folders() {
            if !self.watched.contains_key(&folder)
                && folder.is_dir()
                && let Ok(handle) = Handle::from_path(&folder)
                && notifier.watch(&folder, RecursiveMode::NonRecursive).is_ok()
            {
                self.watched.insert(folder, handle);
            }
        }
    }

    fn may_have_changed(&mut self) -> bool {
        let before = std::mem::replace(&mut self.stamps, self.loader.folder.stamps());
        before != self.stamps || self.stamps.values().any(FileStamp::is_recent)
    }

    fn look(&mut self, hint: Option<Event>) -> Option<ReloadResult> {
        match hint {
            Some(hint) => self.note(hint),
            None if !self.may_have_changed() || self.loader.folder.read() == self.loader.seen => return None,
            None => {}
        }
        self.settle();
        let mut contents = self.loader.folder.read();
        while contents != self.loader.seen {
            let result = self.loader.check_save(&mut contents);
            match result.is_doubtful.then(|| self.rest_of_save(&contents)).flatten() {
                Some(later) => contents = later,
                None => {
                    self.loader.accept(contents, &result);
                    return Some(result);
                }
            }
        }
        None
    }

    fn note(&mut self, hint: Event) {
        match hint.kind {
            // Only Linux also tells when a file is closed.
            EventKind::Modify(ModifyKind::Data(_)) if cfg!(target_os = "linux") => self.open.extend(hint.paths),
            EventKind::Modify(ModifyKind::Metadata(_)) => {}
            _ => self.open.retain(|path| !hint.paths.contains(path)),
        }
    }

    fn settle(&mut self) {
        let end = Instant::now() + LONGEST_WAIT;
        while let Ok(hint) =
            self.hints.recv_deadline(if self.open.is_empty() { end.min(Instant::now() + SETTLE) } else { end })
        {
            self.note(hint);
            if Instant::now() > end {
                break;
            }
        }
        self.open.clear();
    }

    fn rest_of_save(&mut self, first_part: &FolderContents) -> Option<FolderContents> {
        let end = Instant::now() + GRACE;
        while Instant::now() < end {
            if let Ok(hint) = self.hints.recv_deadline(end) {
                self.note(hint);
                self.settle();
            }
            let contents = self.loader.folder.read();
            if contents != *first_part {
                return Some(contents);
            }
        }
        None
    }
}
