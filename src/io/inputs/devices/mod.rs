//! Lidars and cameras. Live ones are read on threads of their own, and join the trackers that come over UDP. Files of
//! scans and videos are played tick by tick, so that they give the same result each time.

mod ffmpeg;
pub mod files;
mod lidar_link;
mod lidar_session;
mod live;
pub mod plugged_in;
mod recorder;
mod tracking;

use std::sync::Arc;

pub use self::live::LiveDevices;
pub use self::tracking::DeclaredDevices;
use crate::sensing::camera::VideoFrame;
use crate::sensing::lidar::Scan;

enum DeviceReading {
    Scan(Scan),
    Frame(Arc<VideoFrame>),
}
