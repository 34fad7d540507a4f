//! A thread that does something slow on the loop's behalf.

use std::io;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};

/// At the end, an output that is stuck is given up on after this long.
const FAREWELL: Duration = Duration::from_secs(5);

pub struct Outlet<T> {
    queue: Option<Sender<T>>,
    finished: Receiver<()>,
}

impl<T: Send + 'static> Outlet<T> {
    /// `work` takes from the queue until that ends.
    pub fn spawn(name: &str, capacity: usize, work: impl FnOnce(Receiver<T>) + Send + 'static) -> io::Result<Self> {
        let ((queue, items), (running, finished)) = (bounded(capacity), bounded(0));
        std::thread::Builder::new().name(name.into()).spawn(move || {
            let _running: Sender<()> = running;
            work(items);
        })?;
        Ok(Self { queue: Some(queue), finished })
    }

    pub fn waiting(&self) -> usize {
        self.queue.as_ref().map_or(0, Sender::len)
    }

    /// Never waits. False if the item was dropped, because the thread is behind or has given up.
    pub fn offer(&self, item: T) -> bool {
        self.queue.as_ref().is_some_and(|queue| queue.try_send(item).is_ok())
    }
}

impl<T> Drop for Outlet<T> {
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.finished.recv_timeout(FAREWELL);
    }
}
