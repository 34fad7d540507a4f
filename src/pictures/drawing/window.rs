//! The part of a photograph that is worked on, seen square on and at a set size.

use glam::{Vec2, Vec3A};
use tiny_skia::Pixmap;

use super::layout::{AREA, TARGETS};
use super::raster::{Raster, color_at, size_of_picture};
use crate::space::Homography;

pub struct PhotoWindow<'a> {
    pub photo: &'a Pixmap,
    size: Vec2,
    pub to_photo: Homography,
    pub from_photo: Homography,
    /// The photograph's pixels to one of the window's.
    pub scale: f32,
}

impl<'a> PhotoWindow<'a> {
    /// `None` for a sliver.
    pub fn whole(photo: &'a Pixmap, side: f32) -> Option<Self> {
        let (full, corners) = (size_of_picture(photo), [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]);
        let size = (full * side / full.max_element()).round();
        Self::new(photo, size, corners.map(|corner| [corner * size, corner * full]))
    }

    /// The drawing area of the sheet whose targets are at these places.
    pub fn of_sheet(photo: &'a Pixmap, side: f32, targets: [Vec2; 4]) -> Option<Self> {
        let [low, high] = AREA;
        let scale = side / (high - low).max_element();
        Self::new(photo, (high - low) * scale, [0, 1, 2, 3].map(|it| [(TARGETS[it] - low) * scale, targets[it]]))
    }

    fn new(photo: &'a Pixmap, size: Vec2, pairs: [[Vec2; 2]; 4]) -> Option<Self> {
        let diagonals = |side: usize| pairs[0][side].distance(pairs[2][side]) + pairs[1][side].distance(pairs[3][side]);
        let (to_photo, from_photo) = (Homography::fit(&pairs)?, Homography::fit(&pairs.map(|[a, b]| [b, a]))?);
        Some(Self { photo, size, to_photo, from_photo, scale: diagonals(1) / diagonals(0) })
    }

    pub fn colors(&self) -> Raster<Vec3A> {
        Raster::new(self.size, |point| self.color(point, 1.0))
    }

    /// Of a square that is `span` wide.
    pub fn color(&self, point: Vec2, span: f32) -> Vec3A {
        self.to_photo.apply(point).map_or(Vec3A::ONE, |point| self.color_in_photo(point, span * self.scale))
    }

    /// What is transparent counts as white.
    pub fn color_in_photo(&self, point: Vec2, span: f32) -> Vec3A {
        let color = color_at(self.photo, point, span);
        Vec3A::from_vec4(color) + (1.0 - color.w)
    }
}
