//! The world's surroundings: the clock, the piece's folder, visitors from files, and the loop with its outputs.

mod bulletin;
pub mod clock;
mod editing;
mod error;
mod folder;
mod outlet;
mod outputs;
mod people;
mod playback;
mod runner;
mod show;
mod strollers;
mod watcher;

pub use bulletin::{Notice, repeated};
pub use editing::Editing;
pub use error::Error;
pub use folder::{DEFAULT_PIECE, Folder};
pub use outputs::{TraceFile, cannot_write, create, log, print, say};
pub use people::People;
pub use runner::{Audience, Runner};
pub use show::{Options, Show};
