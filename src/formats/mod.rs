//! Bytes to data and back. Nothing here opens a file or a socket.

pub mod assets;
pub mod file_name;
mod flow_map;
pub mod health;
pub mod isf;
#[cfg(feature = "io")]
pub mod lidar;
pub mod lights;
pub mod manual;
mod model;
pub mod osc;
pub mod outgoing;
mod packet_fault;
pub mod palette;
pub mod payload;
#[cfg(feature = "pictures")]
pub mod picture;
mod plan;
pub mod recording;
pub mod report;
pub mod stored;
pub mod stream;
mod svg;
pub mod table;
pub mod text;
pub mod trace;
pub mod trackers;
pub mod tracks;
pub mod view;

pub use packet_fault::PacketFault;
