//! What the threads that read lidars and cameras share with the studio and with `/health`.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::Name;
use crate::formats::report::TrackerHealth;
use crate::sensing::camera::VideoFrame;
use crate::sensing::lidar::{BeamLayout, WalkAlignment};

#[derive(Default)]
pub struct DeviceBoard {
    pub devices: BTreeMap<Name, DeviceStatus>,
    /// Until this time on the clock, in seconds, somebody is looking at the previews.
    pub watched_until: f64,
    /// While somebody walks to align the lidars. Each has the number of its place among the piece's trackers.
    pub alignment: Option<WalkAlignment>,
}

#[derive(Clone, Default)]
pub struct DeviceStatus {
    pub health: TrackerHealth,
    /// Its make and how it is connected, or else what is wrong.
    pub summary: String,
    pub preview: Option<Arc<DevicePreview>>,
}

pub enum DevicePreview {
    /// For each beam: its latest range, whether that is foreground, and its background's range.
    Lidar(BeamLayout, Vec<(f32, bool, f32)>),
    /// With 1 for each pixel that is foreground.
    Camera(Arc<VideoFrame>, Vec<u8>),
}
