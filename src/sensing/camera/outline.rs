//! A person's outline as seen from above, and the circles that fill it.

use glam::Vec2;

use super::geometry::CameraGeometry;
use crate::space::contour::{self, Contour};

/// The outline has a corner in each of so many directions.
const DIRECTIONS: usize = 32;

/// `pixels` are the middles of those that show the person, and `place` is where they are in the picture.
pub fn circles(pixels: &[Vec2], place: Vec2, geometry: &CameraGeometry) -> Option<Contour> {
    let mut furthest = [Vec2::ZERO; DIRECTIONS];
    for way in pixels.iter().map(|&pixel| pixel - place).filter(|way| *way != Vec2::ZERO) {
        // It rises with the angle, from 0 to 4, and needs no trigonometry.
        let slope = way.x / way.abs().element_sum();
        let turn = if way.y >= 0.0 { 1.0 - slope } else { 3.0 + slope };
        let corner = &mut furthest[(turn * DIRECTIONS as f32 / 4.0) as usize % DIRECTIONS];
        if way.length_squared() > corner.length_squared() {
            *corner = way;
        }
    }
    let (middle, corners) = (geometry.floor(place)?, furthest.iter().filter(|way| **way != Vec2::ZERO));
    let outline: Vec<Vec2> = corners.map(|&way| Some(geometry.floor(place + way)? - middle)).collect::<Option<_>>()?;
    (outline.len() >= 3).then(|| contour::fill(outline))
}
