//! Cuts a figure out with a soft edge, and takes the light out of its colours.

use glam::{Vec2, Vec3A};
use tiny_skia::Pixmap;

use super::filters::{blur, dilate, distances, inpaint};
use super::raster::{Raster, Stencil, quantile, size_of_picture};
use super::regions::keep_components;
use super::window::PhotoWindow;
use super::{ink, page, silhouette};
use crate::formats::picture::bitmap;

/// The paper that is kept round the figure, as a share of its longer side. It makes dark lines show on a dark backdrop.
const MARGIN: f32 = 0.005;
/// Small, so that the edge of a shadow is followed closely.
const PAPER_CELL: usize = 2;
/// Ink darkens the paper this far away, by its blur.
const BLEED: f32 = 3.0;
/// An even area in the figure is grey, not bare, unless its lighter part has this share of the light round the figure.
const BARE: f32 = 0.85;
const LIGHTER_PART: f32 = 0.9;
/// The share of the paper's light that becomes white, so that its grain goes.
const WHITE: f32 = 0.96;

pub struct Matte<'a> {
    window: PhotoWindow<'a>,
    /// How far each pixel is within the cut.
    depth: Raster<f32>,
    paper: Raster<Vec3A>,
    bounds: [Vec2; 2],
}

impl<'a> Matte<'a> {
    /// `None` if the paper is blank.
    pub fn find(window: PhotoWindow<'a>, may_show_table: bool) -> Option<Self> {
        let colors = window.colors();
        let mut page = colors.map(|_| true);
        let mut ink = ink::find(&colors, &page);
        if may_show_table && let Some(found) = page::find(&colors, &ink) {
            (ink, page) = (ink::find(&colors, &found), found);
        }
        let figure = silhouette::find(&ink)?;
        let [low, high] = figure.bounds()?;
        let margin = (MARGIN * (high - low).max_element()).max(1.0);
        let depth = blur(&distances(&figure), 1).map(|distance| margin + 0.5 - distance);
        let bounds = depth.map(|depth| depth > -0.5).bounds()?;
        Some(Self { window, depth, paper: paper(&colors, &page, &ink, &figure), bounds })
    }

    /// The figure alone and square on, no larger than `side`.
    pub fn cropped(&self, side: u32) -> Pixmap {
        let [low, high] = self.bounds;
        let zoom = self.window.scale.min(side as f32 / (high - low).max_element());
        draw((high - low) * zoom, |pixel| {
            let point = low + pixel / zoom;
            self.pixel(point, zoom, || self.window.color(point, 1.0 / zoom))
        })
    }

    /// The figure where it is in the photograph.
    pub fn in_place(&self) -> Pixmap {
        let ([low, high], window) = (self.bounds, &self.window);
        draw(size_of_picture(window.photo), |pixel| {
            let point = window.from_photo.apply(pixel).filter(|point| point.clamp(low, high) == *point)?;
            self.pixel(point, window.scale, || window.color_in_photo(pixel, 1.0))
        })
    }

    /// Premultiplied. `zoom` is the pixels of the result to one of the window's.
    fn pixel(&self, point: Vec2, zoom: f32, color: impl Fn() -> Vec3A) -> Option<[u8; 4]> {
        let alpha = (self.depth.sample(point) * zoom.min(2.0) + 0.5).min(1.0);
        (alpha > 0.0).then(|| {
            let color = (color() / (self.paper.sample(point) * WHITE + f32::EPSILON)).min(Vec3A::ONE);
            (color.extend(1.0) * alpha * 255.0 + 0.5).to_array().map(|level| level as u8)
        })
    }
}

fn draw(size: Vec2, pixel_at: impl Fn(Vec2) -> Option<[u8; 4]>) -> Pixmap {
    let mut picture = bitmap::blank(size.round().as_uvec2().into());
    let width = picture.width() as usize;
    for (y, row) in picture.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            *pixel = pixel_at(Vec2::new(x as f32, y as f32) + 0.5).unwrap_or_default();
        }
    }
    picture
}

/// The colour that bare paper would have at each pixel, shadows and all.
fn paper(colors: &Raster<Vec3A>, page: &Stencil, ink: &Stencil, figure: &Stencil) -> Raster<Vec3A> {
    let stained = dilate(ink, BLEED);
    let bare = page.like(|index| page[index] && !stained[index]);
    let around = inpaint(colors, &bare.like(|index| bare[index] && !figure[index]), PAPER_CELL);
    let is_paper = |part: &[usize]| {
        let shares = part.iter().map(|&index| (colors[index] / around[index]).min_element());
        quantile(shares, LIGHTER_PART) > BARE
    };
    inpaint(colors, &keep_components(&bare, is_paper), PAPER_CELL)
}
