//! A thread that does something slow on the loop's behalf.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};

use super::{faults, threads};

/// At the end, an output that is stuck is given up on after this long.
const SHUTDOWN_WAIT: Duration = Duration::from_secs(5);

pub trait Worker<T>: Send + 'static {
    fn handle(&mut self, item: T);

    /// Nothing has come for a second.
    fn idle(&mut self) {}

    /// The last call panicked.
    fn recover(&mut self) {}
}

impl<T, F: FnMut(T) + Send + 'static> Worker<T> for F {
    fn handle(&mut self, item: T) {
        self(item);
    }
}

pub struct WorkerQueue<T> {
    queue: Option<Sender<T>>,
    finished: Receiver<()>,
}

impl<T: Send + 'static> WorkerQueue<T> {
    pub fn spawn(name: &str, capacity: usize, mut worker: impl Worker<T>) -> io::Result<Self> {
        Self::stepping(name, capacity, move |items, has_panicked| {
            if has_panicked {
                worker.recover();
            }
            match items.recv_timeout(faults::RETRY) {
                Ok(item) => worker.handle(item),
                Err(RecvTimeoutError::Timeout) => worker.idle(),
                Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
            }
            ControlFlow::Continue(())
        })
    }

    /// For a thread that waits on more than its queue. `step` is as for [`threads::spawn`].
    pub fn stepping(
        name: &str,
        capacity: usize,
        step: impl FnMut(&Receiver<T>, bool) -> ControlFlow<()> + Send + 'static,
    ) -> io::Result<Self> {
        let ((queue, items), (running, finished)) = (bounded(capacity), bounded::<()>(0));
        // A tuple is dropped in order, so the worker has ended, with any threads of its own, before that is told.
        let mut work = Box::new((step, items, running));
        threads::spawn(name, move |has_panicked| work.0(&work.1, has_panicked))?;
        Ok(Self { queue: Some(queue), finished })
    }

    pub fn waiting(&self) -> usize {
        self.queue.as_ref().map_or(0, Sender::len)
    }

    /// Never waits. False if the item was dropped, because the thread is behind.
    pub fn offer(&self, item: T) -> bool {
        self.queue.as_ref().is_some_and(|queue| queue.try_send(item).is_ok())
    }
}

impl<T> Drop for WorkerQueue<T> {
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.finished.recv_timeout(SHUTDOWN_WAIT);
    }
}
