//! Outputs.

pub mod recording;
pub mod trace;
pub mod udp;
pub mod websocket;
