//! Turns a picture into lines to colour in.

use glam::{Vec2, Vec4};
use tiny_skia::Pixmap;

use super::filters::{blur, depths, distances};
use super::raster::{Raster, Stencil, color_at};
use super::regions::keep_components;

/// Half the width of the outline, and of an inner line, in pixels.
const BOLD: f32 = 5.0;
const THIN: f32 = 1.5;
/// Edges within this of the outline are the picture's own outline.
const RIM: f32 = 3.0 * BOLD;
/// The change in a channel that makes an edge.
const CONTRAST: f32 = 0.07;
/// The pixels in the shortest inner line.
const SHORTEST: usize = 120;

/// How black each pixel is, from 0 to 1, when the part of the picture within `bounds` is made to fit in `room`.
pub fn trace(picture: &Pixmap, [low, high]: [Vec2; 2], room: Vec2) -> Raster<f32> {
    let zoom = ((room - 2.0 * RIM) / (high - low)).min_element();
    let enlarged = Raster::new((high - low) * zoom + 2.0 * RIM, |pixel| {
        let point = low + (pixel - RIM) / zoom;
        if point.clamp(low, high) == point { color_at(picture, point, 1.0 / zoom) } else { Vec4::ZERO }
    });
    // Enough to round off the picture's own pixels.
    let reach = (zoom * 0.5).clamp(2.0, RIM);
    let colors = blur(&blur(&enlarged, reach as usize), reach as usize);
    let shape = colors.map(|color| color.w > 0.4);
    let (inside, outside) = (depths(&shape), distances(&shape));
    let edges = edges(&colors, 2.0 * reach);
    let inner = distances(&edges.like(|index| edges[index] && inside[index] > RIM)).map(|distance| distance <= THIN);
    let inner = keep_components(&inner, |line| line.len() >= SHORTEST);
    blur(&shape.like(|index| f32::from(inner[index] || inside[index].max(outside[index]) <= BOLD)), 1)
}

/// Where the colour changes fastest, as Canny's detector finds it.
fn edges(colors: &Raster<Vec4>, reach: f32) -> Stencil {
    let gradients = Raster::new(colors.size(), |point| {
        let change =
            |along: Vec2| colors.sample(point + along * reach / 2.0) - colors.sample(point - along * reach / 2.0);
        let (across, down) = (change(Vec2::X), change(Vec2::Y));
        let channel = (across * across + down * down).truncate().max_position();
        Vec2::new(across[channel], down[channel])
    });
    let strength = gradients.map(Vec2::length);
    strength.like(|index| {
        let is_above = |side: f32| {
            strength[index] >= strength.sample(strength.centre(index) + gradients[index] / strength[index] * side)
        };
        strength[index] > CONTRAST && is_above(1.0) && is_above(-1.0)
    })
}
