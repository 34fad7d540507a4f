//! What keeps a show going with nobody watching.

mod hours;
mod keeper;
pub mod logbook;
mod rotation;
mod sentry;
#[cfg(test)]
mod soak;
mod store;

pub use hours::Schedule;
pub use keeper::{Keeper, Kept};
pub use rotation::Rotation;
pub use sentry::Sentry;
pub use store::{Store, read_snapshot, set_aside, write_whole};
