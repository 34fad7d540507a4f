//! How large a person looks at each place in a camera's picture, as worked out from its calibration.

use glam::Vec2;

use crate::space::Homography;

/// In metres.
const HEIGHT: f32 = 1.75;
const WIDTH: f32 = 0.55;
const DEPTH: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct CameraGeometry {
    /// From the picture, as 0 to 1.
    pub to_floor: Homography,
    pub is_side: bool,
    /// In pixels.
    pub picture: Vec2,
}

impl CameraGeometry {
    pub fn floor(&self, pixel: Vec2) -> Option<Vec2> {
        self.to_floor.apply(pixel / self.picture)
    }

    /// How many pixels a metre of floor takes at a place, across the picture and down it.
    pub fn pixels_per_metre(&self, pixel: Vec2) -> Option<Vec2> {
        let here = self.floor(pixel)?;
        let (across, down) = (self.floor(pixel + Vec2::X)? - here, self.floor(pixel + Vec2::Y)? - here);
        let scale = Vec2::new(across.length(), down.perp_dot(across.normalize()).abs()).recip();
        (scale.is_finite() && scale.max_element() < self.picture.max_element() * 20.0).then_some(scale)
    }

    /// Of an adult whose place is at this pixel.
    pub fn person_size(&self, pixel: Vec2) -> Option<Vec2> {
        let scale = self.pixels_per_metre(pixel)?;
        // The floor is foreshortened by the sine of the camera's tilt, and people by its cosine.
        let sine = (scale.y / scale.x).min(0.8);
        let upright = Vec2::new(WIDTH, HEIGHT * (1.0 - sine * sine).sqrt() + DEPTH * sine) * scale.x;
        Some(if self.is_side { upright } else { scale * WIDTH }.min(self.picture * 2.0))
    }

    /// From a person's place to the middle of their box.
    pub fn to_middle(self, size: Vec2) -> Vec2 {
        if self.is_side { Vec2::new(0.0, -size.y / 2.0) } else { Vec2::ZERO }
    }
}
