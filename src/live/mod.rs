//! The real-time loop, and what keeps it going: the watcher, snapshots, and the link to other rooms.

#[cfg(fuzzing)]
pub mod fuzzing;
mod link;
mod observer;
mod problem_reporter;
mod runner;
mod supervisor;
mod tuning_guard;
pub mod upkeep;
mod watcher;

pub use observer::{Audience, Order, Sight};
pub use problem_reporter::Notice;
pub use runner::Runner;
pub use supervisor::{Inheritance, Steward};
