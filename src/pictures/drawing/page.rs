//! Finds the paper in a photograph that shows the table too. Lengths are in pixels of the working picture.

use glam::{Vec2, Vec3A};

use super::filters::{blur, depths};
use super::raster::{Raster, Stencil};
use super::regions::{ConvexHull, components};

/// The paper's edge, with its curl and its own shadow, is left out to this depth.
const RIM: f32 = 8.0;
/// Shares of the photograph.
const SMALLEST_PAGE: f32 = 0.12;
const SMALLEST_PATCH: f32 = 0.01;
/// The edges of shadows cut a page into pieces. Every combination of so many of the largest patches is tried.
const PIECES: usize = 4;
/// The share by which the light changes at an edge, within a few pixels.
const STEP: f32 = 0.06;
/// The least share of its hull that a page's four corners span.
const SQUARE: f32 = 0.9;

/// `None` if it is all paper. `ink` is whatever looks like ink, on the table too.
pub fn find(colors: &Raster<Vec3A>, ink: &Stencil) -> Option<Stencil> {
    let colors = blur(colors, 1);
    within_edges(&colors, ink).or_else(|| round_bare_paper(ink))
}

fn share(stencil: &Stencil, part: &[usize]) -> f32 {
    part.len() as f32 / stencil.values.len() as f32
}

/// A dark or coloured table looks like ink, and so lies outside the hull of what does not.
fn round_bare_paper(ink: &Stencil) -> Option<Stencil> {
    let patches = components(&ink.map(|is_ink| !is_ink));
    let hull = ConvexHull::of(ink, patches.iter().filter(|patch| share(ink, patch) > SMALLEST_PATCH).flatten());
    let inside = hull.stencil(ink.size());
    let table = ink.values.len() - inside.count();
    (table > ink.values.len() / 200).then(|| depths(&inside).map(|depth| depth > RIM))
}

/// A pale table looks like paper in a shadow. But a shadow's edge crosses the drawing, and a page's edge goes round it.
fn within_edges(colors: &Raster<Vec3A>, ink: &Stencil) -> Option<Stencil> {
    let is_even = |index: usize| {
        let [left, right, up, down] = colors.neighbours(index).map(|next| colors[next].element_sum());
        (left - right).hypot(up - down) < STEP * colors[index].element_sum()
    };
    let patches = components(&ink.like(|index| !ink[index] && is_even(index)));
    let patches: Vec<_> = patches.iter().take(PIECES).filter(|patch| share(ink, patch) > SMALLEST_PATCH).collect();
    (1..1 << patches.len()).find_map(|chosen| {
        let pieces = (0..patches.len()).filter(|bit| chosen >> bit & 1 == 1);
        let hull = ConvexHull::of(ink, pieces.flat_map(|bit| patches[bit]));
        if hull.area() < SMALLEST_PAGE * ink.values.len() as f32 || !is_on_table(colors, &hull) {
            return None;
        }
        let depths = depths(&hull.stencil(ink.size()));
        let ink_below = |depth: f32| ink.indices().filter(|&index| ink[index] && depths[index] > depth).count();
        let (drawn, crossing) = (ink_below(RIM), ink_below(RIM) - ink_below(1.5 * RIM));
        let is_central = depths.sample(ink.size() / 2.0) > RIM;
        (is_central && drawn > 0 && crossing < RIM as usize).then(|| depths.map(|depth| depth > RIM))
    })
}

/// Beyond a drawn shape there is more paper, and beyond a page there is not.
fn is_on_table(colors: &Raster<Vec3A>, hull: &ConvexHull) -> bool {
    // A pale round shape in a lighter surround is likelier to be coloured in than to be a page.
    let lightest = if hull.squareness() > SQUARE { 1.0 + STEP } else { f32::MAX };
    let (mut table, mut paper) = (0.0, 0.0);
    for [from, to] in hull.edges() {
        let (outward, length) = ((from - to).perp().normalize_or_zero(), from.distance(to));
        for start in [0.2, 0.5, 0.8].map(|along| from.lerp(to, along)) {
            match meets_paper(colors, start, outward, lightest) {
                Some(true) => paper += length,
                Some(false) => table += length,
                None => {}
            }
        }
    }
    table > 2.0 * paper
}

/// Whether the colour just behind `start` comes again ahead of it. `None` at the edge of the photograph.
fn meets_paper(colors: &Raster<Vec3A>, start: Vec2, outward: Vec2, lightest: f32) -> Option<bool> {
    let paper = colors.sample(start - outward * RIM / 2.0);
    let ahead = (RIM as usize / 2..colors.width + colors.height).map(|step| start + outward * step as f32);
    let shares: Vec<Vec3A> = ahead.map_while(|point| Some(colors.get(point)? / paper)).collect();
    let alike = shares.iter().filter(|it| it.min_element() > 1.0 - 1.5 * STEP && it.max_element() < lightest).count();
    (!shares.is_empty()).then_some(alike > (shares.len() / 2).min(RIM as usize))
}
