//! The world's surroundings: the clock, the piece's folder, visitors from files and trackers, and the loop with its outputs.

mod audience;
mod bulletin;
pub mod clock;
mod desk;
mod editing;
mod error;
pub mod faults;
pub mod files;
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
pub mod threads;
mod track_file;
mod tracking;
mod tuning_guard;
mod udp_target;
pub mod upkeep;
mod watcher;
mod wires;

pub use audience::{Audience, Order, Sight};
pub use bulletin::{Notice, repeated};
pub use desk::{Desk, lock};
pub use editing::Editing;
pub use error::Error;
pub use folder::{DEFAULT_PIECE, Folder};
pub use outlet::{Outlet, Worker};
pub use outputs::{TraceFile, cannot_write, create, log, print, say};
pub use people::People;
pub use ports::{Ports, address_of};
pub use runner::Runner;
pub use show::{Options, Show};
pub use steward::{Inheritance, Steward};
pub use switchboard::{Reading, Switchboard};
