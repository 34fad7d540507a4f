//! The real-time loop, and what keeps it going: the watcher, snapshots, and the link to other rooms.

#[cfg(fuzzing)]
pub mod fuzzing;
mod link;
mod observer;
mod overload;
mod problem_reporter;
mod runner;
mod supervisor;
mod tuning_guard;
pub mod upkeep;
mod watcher;

pub use observer::{LoopCommand, LoopObserver, Observation};
pub use problem_reporter::ProblemView;
pub use runner::Runner;
pub use supervisor::{StoredState, Supervisor};
