//! The parts of a floor that are a given distance from every wall.

use glam::{DVec2, Vec2};
use i_overlay::core::{fill_rule::FillRule, overlay_rule::OverlayRule};
use i_overlay::float::single::SingleFloatOverlay;

/// An outline rounds a corner in turns of at most this angle, and so stays at most 8% too far from it.
const MOST_TURN: f64 = std::f64::consts::FRAC_PI_4 + 1e-6;

/// One connected part: its outline and then its holes, each with the part on its left.
pub type Region = Vec<Vec<DVec2>>;

pub fn clear_of<'a>(lines: impl Iterator<Item = &'a Vec<Vec2>>, radius: f64, low: DVec2, high: DVec2) -> Vec<Region> {
    let floor = vec![[low, low.with_x(high.x), high, low.with_y(high.y)].map(<[f64; 2]>::from).to_vec()];
    // Without this clamp, one stray stroke far outside would coarsen the integer grid on which outlines are clipped.
    let slack = (high - low).max_element() * 20.0 + radius;
    let tame = |point: DVec2| point.clamp(low - slack, high + slack).to_array();
    let thick = lines.flat_map(|line| thickened(line, radius));
    let thick: Vec<Vec<[f64; 2]>> = thick.map(|ring| ring.into_iter().map(tame).collect()).collect();
    let parts = floor.overlay(&thick, OverlayRule::Difference, FillRule::NonZero);
    parts
        .into_iter()
        .map(|part| part.into_iter().map(|ring| ring.into_iter().map(DVec2::from).collect()).collect())
        .collect()
}

/// Rings that together enclose everything within `radius` of a line.
pub fn thickened(line: &[Vec2], radius: f64) -> Vec<Vec<DVec2>> {
    let mut points: Vec<DVec2> = line.iter().map(|point| point.as_dvec2()).collect();
    points.dedup();
    let back: Vec<DVec2> = points.iter().rev().copied().collect();
    match points[..] {
        [] => Vec::new(),
        [dot] => vec![offset_ring(&[dot, dot + DVec2::X * radius * 1e-3], radius)],
        [first, _, _, .., last] if first == last => {
            vec![offset_ring(&points[1..], radius), offset_ring(&back[1..], radius)]
        }
        _ => vec![offset_ring(&[&points[1..], &back[1..]].concat(), radius)],
    }
}

/// Offsets a ring to its right. The sides are tangent to the true offset curve, so they never come too close.
fn offset_ring(ring: &[DVec2], radius: f64) -> Vec<DVec2> {
    let mut offset = Vec::new();
    for (index, &corner) in ring.iter().enumerate() {
        let (before, after) =
            (corner - ring[(index + ring.len() - 1) % ring.len()], ring[(index + 1) % ring.len()] - corner);
        let (from, to) = (-before.normalize().perp() * radius, -after.normalize().perp() * radius);
        let turn = match libm::atan2(from.perp_dot(to), from.dot(to)) {
            turn if turn < 1e-9 - std::f64::consts::PI => -turn,
            turn => turn,
        };
        if turn < 0.0 {
            offset.extend([corner + from, corner, corner + to]);
            continue;
        }
        let steps = (turn / MOST_TURN).ceil().max(1.0);
        offset.extend((0..steps as u8).map(|step| {
            let (sine, cosine) = libm::sincos(turn * (f64::from(step) + 0.5) / steps);
            corner + from.rotate(DVec2::new(cosine, sine)) / libm::cos(turn / steps / 2.0)
        }));
    }
    offset
}

/// Above 0 for a ring that runs counter-clockwise.
pub fn area(ring: &[DVec2]) -> f64 {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| (*a - ring[0]).perp_dot(*b - ring[0])).sum::<f64>() / 2.0
}

/// What a corridor of the same area and outline would measure across.
pub fn mean_width(region: &Region) -> f64 {
    let sides = region.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    2.0 * region.iter().map(|ring| area(ring)).sum::<f64>() / sides.map(|(a, b)| a.distance(*b)).sum::<f64>()
}
