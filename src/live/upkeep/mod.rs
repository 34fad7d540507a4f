//! What keeps a show going with nobody watching.

mod snapshot_writer;
#[cfg(test)]
mod soak;
mod store;
mod watchdog;

pub use snapshot_writer::{SnapshotWriter, WriteJob};
pub use store::{Store, read_snapshot};
pub use watchdog::Watchdog;
