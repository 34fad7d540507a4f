//! The world's core.

pub mod creature_view;
pub mod problem_log;
pub mod tombstones;
