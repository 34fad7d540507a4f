//! Tells ink from paper. Light multiplies a colour, so every test is of a ratio. Lengths are in pixels of the working
//! picture.

use glam::Vec3A;

use super::filters::{blur, closing, extreme, inpaint};
use super::raster::{Raster, Stencil, quantile};
use super::regions::keep_components;

/// Added to every level, since the ratios of the darkest are only noise.
const FLARE: f32 = 0.03;
/// Half the width of the widest faint line, and of the widest bold one.
const FAINT_RADIUS: usize = 5;
const BOLD_RADIUS: usize = 12;
/// The share of the light that each takes at least.
const FAINT: f32 = 0.035;
const BOLD: f32 = 0.25;
/// The share of a page that is surely bare, and how many times its noise a line must be.
const QUIET: f32 = 0.35;
const ABOVE_NOISE: f32 = 3.6;
/// Less than this share of the paper's light is too dark for a shadow.
const BLACK: f32 = 0.33;
/// The least spread between the channels of a colour, as shares of the paper's.
const TINT: f32 = 0.07;
/// A shadow has the colour of some other light, so what is darker must be more strongly coloured.
const SHADOW_TINT: f32 = 0.35;
/// Over which the light is taken to be even.
const LIGHT_CELL: usize = 32;
/// Ink must be this many times the threshold somewhere, over so many pixels, or it is grain.
const CERTAIN: f32 = 1.7;
const SPECK: usize = 12;
/// Beside bold ink, this share of its strength is only its blur or a JPEG's ringing, up to so many times the threshold.
const HALO: f32 = 0.2;
const BOLDEST_HALO: f32 = 2.5;

/// Where there is ink on the `page`.
pub fn find(colors: &Raster<Vec3A>, page: &Stencil) -> Stencil {
    let smooth = blur(colors, 1).map(|color| color + FLARE);
    let (lines, areas) = (lines(&smooth, page), areas(&blur(&smooth, 1), page));
    let strength = page.like(|index| if page[index] { lines[index].max(areas[index]) } else { 0.0 });
    let is_certain = |part: &[usize]| part.iter().filter(|&&index| strength[index] > CERTAIN).count() >= SPECK;
    let peaks = extreme(&strength, BOLD_RADIUS, f32::max);
    keep_components(&page.like(|index| strength[index] > (peaks[index] * HALO).clamp(1.0, BOLDEST_HALO)), is_certain)
}

/// The black top-hat: the share of the light that narrow things take, in the channel where they take most.
fn top_hat(colors: &Raster<Vec3A>, closed: &Raster<Vec3A>) -> Raster<f32> {
    colors.like(|index| 1.0 - (colors[index] / closed[index]).min_element())
}

/// Above 1 on strokes.
fn lines(colors: &Raster<Vec3A>, page: &Stencil) -> Raster<f32> {
    let light = closing(colors, FAINT_RADIUS);
    let (faint, bold) = (top_hat(colors, &light), top_hat(colors, &closing(colors, BOLD_RADIUS)));
    let level = |index: usize| light[index].element_sum().sqrt();
    // Noise is a larger share of less light.
    let noise = quantile(page.indices().filter(|&index| page[index]).map(|index| faint[index] * level(index)), QUIET);
    page.like(|index| {
        let threshold = FAINT.max(ABOVE_NOISE * noise / level(index));
        (faint[index] / threshold).max(bold[index] / BOLD.max(threshold))
    })
}

/// Above 1 where it is coloured in or black, however widely.
fn areas(colors: &Raster<Vec3A>, page: &Stencil) -> Raster<f32> {
    let whitest = whitest(colors, page);
    let mut strength = colors.map(|color| unlikeness(color / whitest));
    // Each round follows the light further from where it is brightest.
    for _ in 0..2 {
        let paper = inpaint(colors, &page.like(|index| page[index] && strength[index] < 1.0), LIGHT_CELL);
        strength = colors.like(|index| unlikeness(colors[index] / paper[index]));
    }
    // An area may pass for paper in another light, but not at its edge, with the real paper beside it.
    let beside = extreme(colors, FAINT_RADIUS, Vec3A::max);
    colors.like(|index| strength[index].max(unlikeness(colors[index] / beside[index])))
}

/// Ink only takes light away, so this is paper, whatever its tint.
fn whitest(colors: &Raster<Vec3A>, page: &Stencil) -> Vec3A {
    let on_page = page.indices().step_by(7).filter(|&index| page[index]).map(|index| colors[index]);
    let least = quantile(on_page.clone().map(Vec3A::min_element), 0.9);
    let white = on_page.filter(|color| color.min_element() >= least);
    Vec3A::from([0, 1, 2].map(|channel| quantile(white.clone().map(|color| color[channel]), 0.5).max(FLARE)))
}

/// Above 1 where a colour, as a share of the paper's, is not that paper in more or less light.
fn unlikeness(share: Vec3A) -> f32 {
    let (low, high) = (share.min_element(), share.max_element());
    if high < BLACK { f32::MAX } else { (1.0 - low / high) / (TINT + SHADOW_TINT * (1.0 - high.min(1.0 / high))) }
}
