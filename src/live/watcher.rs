//! Watches a piece's folder, and checks each save off the loop.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, select};
use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::editing::{Editing, Verdict};
use super::folder::Contents;
use crate::formats::plan;

/// A save is over when the folder has been quiet this long.
const SETTLE: Duration = Duration::from_millis(80);

/// How much longer to wait for the rest of a save that looks unfinished.
const GRACE: Duration = Duration::from_millis(700);

/// No writer, however slow or busy, holds up a look at the folder for longer.
const PATIENCE: Duration = Duration::from_secs(3);

/// Events are only hints, and some disks give none, so the files are compared this often anyway.
const RESCAN: Duration = Duration::from_secs(1);

/// Watching ends when this is dropped.
pub struct Watch {
    pub verdicts: Receiver<Verdict>,
    _alive: Sender<()>,
}

struct Watcher {
    editing: Editing,
    hints: Receiver<Event>,
    /// Without it, as when the system has run out of watches, rescanning does all the work.
    notifier: Option<RecommendedWatcher>,
    watched: BTreeSet<PathBuf>,
    /// Files that have been written to and not yet closed.
    open: BTreeSet<PathBuf>,
}

pub fn watch(editing: Editing) -> std::io::Result<Watch> {
    let ((hint, hints), (announce, verdicts), (alive, ended)) = (bounded(1024), bounded(4), bounded::<()>(0));
    let own = hint.clone();
    let notifier = notify::recommended_watcher(move |event: notify::Result<Event>| {
        drop(event.ok().filter(matters).map(|event| hint.try_send(event)))
    });
    let mut watcher =
        Watcher { editing, hints, notifier: notifier.ok(), watched: BTreeSet::new(), open: BTreeSet::new() };
    watcher.follow_folders();
    std::thread::Builder::new().name("watcher".into()).spawn(move || {
        // Keeps the channel open when there is no notifier.
        let _own = own;
        loop {
            let hint = select! {
                recv(watcher.hints) -> hint => hint.ok(),
                recv(ended) -> _ => return,
                default(RESCAN) => None,
            };
            if watcher.look(hint).is_some_and(|verdict| announce.send(verdict).is_err()) {
                return;
            }
            watcher.follow_folders();
        }
    })?;
    Ok(Watch { verdicts, _alive: alive })
}

/// Reading the files makes events too, and so does a trace that is written beside them.
fn matters(event: &Event) -> bool {
    let is_reading = matches!(event.kind, EventKind::Access(kind) if kind != AccessKind::Close(AccessMode::Write));
    let is_read =
        |ending: &std::ffi::OsStr| ["lua"].iter().chain(&plan::ENDINGS).any(|known| ending.eq_ignore_ascii_case(known));
    !is_reading && event.paths.iter().any(|path| path.extension().is_some_and(is_read) || path.is_dir())
}

impl Watcher {
    /// Folders, not files, since many editors save by renaming a new file over the old.
    fn follow_folders(&mut self) {
        let Some(notifier) = &mut self.notifier else { return };
        self.watched.retain(|folder| folder.is_dir());
        for folder in self.editing.folder.folders() {
            if !self.watched.contains(&folder) && notifier.watch(&folder, RecursiveMode::NonRecursive).is_ok() {
                self.watched.insert(folder);
            }
        }
    }

    fn look(&mut self, hint: Option<Event>) -> Option<Verdict> {
        match hint {
            Some(hint) => self.note(hint),
            None if self.editing.folder.read() == self.editing.seen => return None,
            None => {}
        }
        self.settle();
        let mut contents = self.editing.folder.read();
        while contents != self.editing.seen {
            let verdict = self.editing.judge(&mut contents);
            match verdict.is_doubtful.then(|| self.rest_of_save(&contents)).flatten() {
                Some(later) => contents = later,
                None => {
                    self.editing.accept(contents, &verdict);
                    return Some(verdict);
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
        let end = Instant::now() + PATIENCE;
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

    fn rest_of_save(&mut self, first_part: &Contents) -> Option<Contents> {
        let end = Instant::now() + GRACE;
        while Instant::now() < end {
            if let Ok(hint) = self.hints.recv_deadline(end) {
                self.note(hint);
                self.settle();
            }
            let contents = self.editing.folder.read();
            if contents != *first_part {
                return Some(contents);
            }
        }
        None
    }
}
