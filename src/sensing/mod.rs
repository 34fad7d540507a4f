//! Finds people in a lidar's scans and a camera's frames. It is given the time, and opens no device.

mod assignment;
pub mod camera;
mod kalman;
pub mod lidar;
mod rest;

use glam::Vec2;

use crate::space::contour::Contour;

/// One person, or one hand, in the room's metres.
#[derive(Clone, Debug, PartialEq)]
pub struct SensedPerson {
    /// Never used twice by one tracker.
    pub id: u64,
    pub position: Vec2,
    pub velocity: Vec2,
    pub contour: Contour,
}
