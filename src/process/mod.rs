//! What the threads of a running show share: their supervision, the log, the faults that last, and the loop's state.

mod device_board;
mod disk;
pub mod faults;
pub mod log;
pub mod log_file;
mod rotation;
mod shared_state;
pub mod threads;
mod worker_queue;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::device_board::{DeviceBoard, DevicePreview, DeviceStatus};
pub use self::disk::{set_aside, write_whole};
pub use self::log::say;
pub use self::rotation::Rotation;
pub use self::shared_state::{INPUTS_WAITING, RecentLog, SharedState, SoughtLight};
pub use self::worker_queue::{Worker, WorkerQueue};

/// A lock that is held only to copy or replace a value, which a panic cannot leave half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
