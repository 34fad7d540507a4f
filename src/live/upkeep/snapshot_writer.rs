//! The thread that writes snapshots and the last good piece.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Store;
use crate::base::Diagnostic;
use crate::piece::Draft;
use crate::process::{SharedState, Worker, WorkerQueue, lock, say};
use crate::world::Snapshot;

pub enum WriteJob {
    Piece(Draft),
    /// With what to do once it is on disk.
    Snapshot(Arc<Snapshot>, Box<dyn FnOnce() + Send>),
}

#[derive(Clone)]
pub struct SnapshotWriter {
    queue: Arc<WorkerQueue<WriteJob>>,
    wants_snapshot: Arc<AtomicBool>,
}

struct StoreWorker {
    store: Store,
    shared: SharedState,
    /// The last good piece, and whether it is on disk.
    piece: Option<(Draft, bool)>,
    wants_snapshot: Arc<AtomicBool>,
    was_failing: bool,
}

impl SnapshotWriter {
    pub fn start(store: Store, shared: SharedState) -> io::Result<Self> {
        let wants_snapshot = Arc::<AtomicBool>::default();
        let writer =
            StoreWorker { store, shared, piece: None, wants_snapshot: wants_snapshot.clone(), was_failing: false };
        Ok(Self { queue: Arc::new(WorkerQueue::spawn("snapshots", 16, writer)?), wants_snapshot })
    }

    pub fn is_idle(&self) -> bool {
        self.queue.waiting() == 0
    }

    /// True once each time that the folder has had to be made again.
    pub fn wants_snapshot(&self) -> bool {
        self.wants_snapshot.swap(false, Relaxed)
    }

    pub fn offer(&self, kept: WriteJob) -> bool {
        self.queue.offer(kept)
    }
}

impl Worker<WriteJob> for StoreWorker {
    fn handle(&mut self, kept: WriteJob) {
        let outcome = match kept {
            WriteJob::Piece(draft) => {
                self.piece = Some((draft, false));
                self.catch_up()
            }
            WriteJob::Snapshot(snapshot, done) => {
                let caught_up = self.catch_up();
                let written = self.store.keep_snapshot(&snapshot).map(|()| done());
                let mut background = lock(&self.shared.background);
                background.snapshot_failed = written.is_err();
                background.snapshot_tick = written.is_ok().then_some(snapshot.tick).or(background.snapshot_tick);
                written.and(caught_up)
            }
        };
        match (std::mem::replace(&mut self.was_failing, outcome.is_err()), outcome) {
            (false, Err(error)) => say(&self.store.failure(&error)),
            (true, Ok(())) => say(&Diagnostic::remark("the disk takes snapshots again")),
            _ => {}
        }
    }

    fn idle(&mut self) {
        // A failure is told when the next snapshot meets it.
        let _ = self.catch_up();
    }
}

impl StoreWorker {
    /// A folder that has been removed or replaced is filled again at once.
    fn catch_up(&mut self) -> io::Result<()> {
        let is_new = self.store.claim()?;
        self.wants_snapshot.fetch_or(is_new, Relaxed);
        if let Some((draft, is_written)) = self.piece.as_mut().filter(|piece| is_new || !piece.1) {
            *is_written = false;
            self.store.keep_piece(draft)?;
            *is_written = true;
        }
        Ok(())
    }
}
