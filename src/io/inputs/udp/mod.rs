//! Trackers and control messages over UDP.

pub mod ports;
pub mod router;
pub mod tracking;
