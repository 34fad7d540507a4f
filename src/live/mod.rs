//! The world's surroundings: the clock, the piece's folder, visitors from files and trackers, and the loop with its outputs.

mod audience;
mod bulletin;
pub mod clock;
mod desk;
mod editing;
mod error;
mod folder;
#[cfg(fuzzing)]
pub mod fuzzing;
mod link;
mod outlet;
mod outputs;
mod people;
mod playback;
mod ports;
mod recorder;
mod runner;
pub mod senders;
mod show;
mod steward;
mod strollers;
mod switchboard;
mod tracking;
pub mod upkeep;
mod watcher;
mod wires;

pub use audience::{Audience, Order, Sight};
pub use bulletin::{Notice, repeated};
pub use desk::{Desk, lock};
pub use editing::Editing;
pub use error::Error;
pub use folder::{DEFAULT_PIECE, Folder};
pub use outlet::Outlet;
pub use outputs::{TraceFile, cannot_write, create, log, print, say};
pub use people::People;
pub use ports::Ports;
pub use runner::Runner;
pub use show::{Options, Show};
pub use steward::{Inheritance, Steward};
pub use switchboard::{Reading, Switchboard};
