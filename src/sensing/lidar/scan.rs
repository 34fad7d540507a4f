//! One sweep of a lidar, and where in the room its beams point.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

/// Beam `i` points at `first + i * step` radians, anticlockwise from straight ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeamLayout {
    pub first: f32,
    pub step: f32,
    pub count: usize,
}

impl BeamLayout {
    pub fn is_full_turn(&self) -> bool {
        self.step.abs() * (self.count as f32 + 0.5) >= TAU
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    pub layout: BeamLayout,
    /// For each beam, with 0 for no return.
    pub millimetres: Vec<u32>,
}

impl Scan {
    /// In metres, and infinite for no return.
    pub fn ranges(&self) -> Vec<f32> {
        self.millimetres.iter().map(|&range| if range == 0 { f32::INFINITY } else { range as f32 / 1000.0 }).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LidarMount {
    pub at: Vec2,
    /// In radians, anticlockwise from +x.
    pub facing: f32,
    pub is_upside_down: bool,
}

impl LidarMount {
    fn handedness(&self) -> f32 {
        if self.is_upside_down { -1.0 } else { 1.0 }
    }

    pub fn direction(&self, layout: &BeamLayout, beam: usize) -> Vec2 {
        let (sin, cos) = libm::sincosf(self.facing + self.handedness() * (layout.first + beam as f32 * layout.step));
        Vec2::new(cos, sin)
    }

    /// Which beam points at a place. It may be between two, or outside the scan.
    pub fn beam_at(&self, layout: &BeamLayout, place: Vec2) -> f32 {
        let (way, half) = (place - self.at, (layout.count as f32 - 1.0) / 2.0);
        let angle = (libm::atan2f(way.y, way.x) - self.facing) * self.handedness();
        half + ((angle - layout.first - half * layout.step + PI).rem_euclid(TAU) - PI) / layout.step
    }
}
