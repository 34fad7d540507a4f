//! What comes into a show and what goes out, with a file or a folder for each kind.

#[cfg(feature = "web")]
pub mod http;
pub mod inputs;
pub mod outputs;
mod udp_target;

pub use udp_target::{UdpTarget, is_host_and_port, resolve};
