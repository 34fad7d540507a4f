//! Turns curves into short lines, thins hatching, and closes the gaps between loose ones.

use std::collections::HashMap;

use glam::{IVec2, Vec2};
use rstar::primitives::GeomWithData;
use rstar::{AABB, RTree};
use usvg::tiny_skia_path::{Path, PathSegment, Point, Transform};

use super::contours::simplified;
use crate::space::Segment;

/// A line for each part of a path, true to within `tolerance`. One that is closed ends where it starts.
pub fn flatten(path: &Path, transform: Transform, tolerance: f32) -> Vec<Vec<Vec2>> {
    let placed = |mut point: Point| {
        transform.map_point(&mut point);
        Vec2::new(point.x, point.y)
    };
    let mut lines: Vec<Vec<Vec2>> = Vec::new();
    for segment in path.segments() {
        let (Some(line), false) = (lines.last_mut(), matches!(segment, PathSegment::MoveTo(_))) else {
            lines.extend(if let PathSegment::MoveTo(start) = segment { Some(vec![placed(start)]) } else { None });
            continue;
        };
        let from = line[line.len() - 1];
        match segment {
            PathSegment::LineTo(to) | PathSegment::MoveTo(to) => line.push(placed(to)),
            PathSegment::QuadTo(pull, to) => {
                let [pull, to] = [pull, to].map(placed);
                line.extend(curve([from, from.lerp(pull, 2.0 / 3.0), to.lerp(pull, 2.0 / 3.0), to], tolerance));
            }
            PathSegment::CubicTo(first, second, to) => {
                line.extend(curve([from, placed(first), placed(second), placed(to)], tolerance))
            }
            PathSegment::Close => line.push(line[0]),
        }
    }
    lines
        .retain(|line| line.len() > 1 && line.iter().all(|point| point.abs().max_element() < 1e7 && point.is_finite()));
    lines.into_iter().map(|line| simplified(line, tolerance / 2.0)).collect()
}

fn curve([a, b, c, d]: [Vec2; 4], tolerance: f32) -> impl Iterator<Item = Vec2> {
    let bend = (a - b * 2.0 + c).length().max((b - c * 2.0 + d).length());
    let steps = (bend * 0.75 / tolerance).sqrt().ceil().clamp(1.0, 64.0);
    (1..=steps as u8).map(move |step| {
        let share = f32::from(step) / steps;
        let [ab, bc, cd] = [a.lerp(b, share), b.lerp(c, share), c.lerp(d, share)];
        if f32::from(step) == steps { d } else { ab.lerp(bc, share).lerp(bc.lerp(cd, share), share) }
    })
}

/// Of the lines that run together to within `tolerance`, it keeps two. More are hatching, which would only cost time.
pub fn thin_out(lines: &mut Vec<Vec<Vec2>>, tolerance: f32) {
    let is_spare = |counts: &mut HashMap<Vec<IVec2>, usize>, line: &[Vec2]| {
        let count =
            counts.entry(line.iter().map(|point| (point / tolerance).round().as_ivec2()).collect()).or_default();
        *count += 1;
        *count > 2
    };
    let (mut all, mut kept) = (HashMap::new(), Vec::new());
    for line in lines.iter().filter(|line| !is_spare(&mut all, line)) {
        // A plotter's hatch is one line that goes to and fro.
        let mut own = HashMap::new();
        let parts = line.chunk_by(|a, b| a.distance(*b) < tolerance * 10.0 || !is_spare(&mut own, &[*a, *b]));
        kept.extend(parts.filter(|part| part.len() > 1).map(<[Vec2]>::to_vec));
    }
    *lines = kept;
}

/// About how often the lines cross each other. To count them all would take as long as what this guards against.
pub fn crossings(lines: &[Vec<Vec2>]) -> usize {
    const SAMPLES: usize = 101;
    let legs: Vec<Segment> = lines.iter().flat_map(|line| Segment::along(line)).collect();
    let stride = (legs.len() / SAMPLES) | 1;
    let crossed = |leg: &Segment| legs.iter().filter(|other| leg.is_crossed_by(other)).count();
    let mut counts: Vec<usize> = legs.iter().step_by(stride).map(crossed).collect();
    counts.sort_unstable();
    // One long line through a hatch must not stand for hundreds.
    counts.iter().rev().skip(3).sum::<usize>() * stride / 2
}

/// A short line from each loose end to the nearest other line that is within `gap`.
pub fn bridges(lines: &[Vec<Vec2>], gap: f32) -> Vec<Vec<Vec2>> {
    // A heap of strokes on one spot must not take for ever.
    const MOST_LOOKS: usize = 200;
    let legs = lines.iter().enumerate().flat_map(|(index, line)| {
        Segment::along(line).enumerate().map(move |(leg, wall)| GeomWithData::new(wall, (index, leg)))
    });
    let tree = RTree::bulk_load(legs.collect());
    let open = lines.iter().enumerate().filter(|(_, line)| line.first() != line.last() && gap > 0.0);
    let ends = open.flat_map(|(index, line)| [(index, 0, line[0]), (index, line.len() - 2, line[line.len() - 1])]);
    let bridge = |(index, leg, end): (usize, usize, Vec2)| {
        let near = tree.locate_in_envelope_intersecting(AABB::from_corners(
            (end - gap).as_dvec2().into(),
            (end + gap).as_dvec2().into(),
        ));
        let is_other = |(line, other): (usize, usize)| {
            line != index || other.abs_diff(leg) + 2 == lines[index].len() && other.abs_diff(leg) > 1
        };
        let points = near
            .take(MOST_LOOKS)
            .filter(|wall| is_other(wall.data))
            .map(|wall| wall.geom().closest(end.into()).as_vec2());
        let nearest = points.min_by(|a, b| a.distance(end).total_cmp(&b.distance(end)))?;
        (1e-4..=gap).contains(&nearest.distance(end)).then(|| vec![end, nearest])
    };
    ends.filter_map(bridge).collect()
}
