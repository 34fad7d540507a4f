//! The thread that writes snapshots and the last good piece.

use std::io;
use std::sync::Arc;

use super::Store;
use crate::base::Diagnostic;
use crate::live::{Desk, Outlet, lock, say};
use crate::species::Draft;
use crate::world::Snapshot;

pub enum Kept {
    Piece(Draft),
    /// With what to do once it is on disk.
    Snapshot(Arc<Snapshot>, Box<dyn FnOnce() + Send>),
}

#[derive(Clone)]
pub struct Keeper(Arc<Outlet<Kept>>);

impl Keeper {
    pub fn start(store: Store, desk: Desk) -> io::Result<Self> {
        let outlet = Outlet::spawn("keeper", 16, move |queue| {
            let (mut was_failing, mut draft) = (false, None);
            for kept in queue {
                let mut outcome = Ok(());
                match kept {
                    Kept::Piece(newer) => draft = Some(newer),
                    Kept::Snapshot(snapshot, done) => {
                        outcome = store.keep_snapshot(&snapshot).map(|()| done());
                        let mut chores = lock(&desk.chores);
                        chores.snapshot_failed = outcome.is_err();
                        chores.snapshot_tick = outcome.is_ok().then_some(snapshot.tick).or(chores.snapshot_tick);
                    }
                }
                let saved = draft.as_ref().map_or(Ok(()), |draft| store.keep_piece(draft));
                draft.take_if(|_| saved.is_ok());
                let outcome = outcome.and(saved);
                match (std::mem::replace(&mut was_failing, outcome.is_err()), outcome) {
                    (false, Err(error)) => say(&store.failure(&error)),
                    (true, Ok(())) => say(&Diagnostic::remark("the disk takes snapshots again")),
                    _ => {}
                }
            }
        });
        Ok(Self(Arc::new(outlet?)))
    }

    pub fn is_idle(&self) -> bool {
        self.0.waiting() == 0
    }

    pub fn offer(&self, kept: Kept) -> bool {
        self.0.offer(kept)
    }
}
