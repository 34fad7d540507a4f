//! The outlines of the walls in a grid.

use glam::{IVec2, Vec2};

use super::grid::WallGrid;
use super::{scale, too_detailed};
use crate::base::limits;
use crate::piece::{FloorPlan, PlanRequest, Refusal};
use crate::space::Segment;

/// The steps of a slanting wall are smoothed by up to this share of a pixel, and this many metres.
const SMOOTHING: (f32, f32) = (0.75, 0.08);

impl WallGrid {
    /// `cell` is the file's own. If it `is_exact`, its steps are meant.
    pub fn drawing(&self, request: &PlanRequest, cell: Option<f32>, is_exact: bool) -> Result<FloorPlan, Refusal> {
        let page = Vec2::new(self.columns as f32, self.lines as f32);
        let cell = scale(request, page, cell)?;
        if self.walls.iter().all(|&is_wall| is_wall) {
            return Err(Refusal::new("is all wall, with no floor", "walls are dark, and floor is light"));
        }
        let rings = trace(self, if is_exact { 0.0 } else { SMOOTHING.0.min(SMOOTHING.1 / cell) })?;
        let lines: Vec<Vec<Vec2>> = rings.iter().map(|ring| ring.iter().map(|point| *point * cell).collect()).collect();
        Ok(FloorPlan { size: page * cell, solids: lines.clone(), lines, ..FloorPlan::default() })
    }
}

/// In cells from the bottom left. Each ends where it starts, has wall on its left, and is true to within `tolerance`.
fn trace(grid: &WallGrid, tolerance: f32) -> Result<Vec<Vec<Vec2>>, Refusal> {
    let size = IVec2::new(grid.columns as i32, grid.lines as i32);
    let index = |cell: IVec2| (size.y - 1 - cell.y) as usize * grid.columns + cell.x as usize;
    let is_wall = |cell: IVec2| cell.cmpge(IVec2::ZERO).all() && cell.cmplt(size).all() && grid.walls[index(cell)];
    // The cell that is on the left of a step from a corner.
    let left_of = |corner: IVec2, way: IVec2| corner + (way + way.perp()).min(IVec2::ZERO);
    let (mut rings, mut points, mut traced) = (Vec::new(), 0, vec![false; grid.walls.len()]);
    for start in (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
        if !is_wall(start) || is_wall(start - IVec2::Y) || traced[index(start)] {
            continue;
        }
        let (mut ring, mut corner, mut way) = (Vec::new(), start, IVec2::X);
        while ring.is_empty() || (corner, way) != (start, IVec2::X) {
            if way == IVec2::X {
                traced[index(corner)] = true;
            }
            corner += way;
            // Turning right first joins cells that touch only at a corner, so that a thin slanting wall is one.
            let onward =
                [-way.perp(), way].into_iter().find(|&onward| is_wall(left_of(corner, onward))).unwrap_or(way.perp());
            ring.extend((std::mem::replace(&mut way, onward) != onward).then(|| corner.as_vec2()));
        }
        ring.push(ring[0]);
        rings.push(simplified(ring, tolerance));
        points += rings[rings.len() - 1].len();
        if points > limits::WALL_POINTS {
            return Err(too_detailed());
        }
    }
    Ok(rings)
}

/// Douglas and Peucker's way. A speck that would vanish is kept as it is.
pub fn simplified(line: Vec<Vec2>, tolerance: f32) -> Vec<Vec2> {
    // Long lines are taken in stretches, which bounds the time that a spiral could take.
    const STRETCH: usize = 2000;
    if tolerance <= 0.0 || line.len() < 3 {
        return line;
    }
    let (mut kept, last) = (vec![line[0]], line.len() - 1);
    let mut spans: Vec<(usize, usize)> =
        (0..last).step_by(STRETCH).rev().map(|first| (first, last.min(first + STRETCH))).collect();
    while let Some((first, last)) = spans.pop() {
        let chord = Segment::new(line[first], line[last]);
        let off = |index: usize| (chord.closest(line[index].into()).distance(line[index].into()), index);
        match (first + 1..last).map(off).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, furthest)) if distance > tolerance.into() => {
                spans.extend([(furthest, last), (first, furthest)])
            }
            _ => kept.push(line[last]),
        }
    }
    if line[0] == line[last] && kept.len() < 5 && line.len() < 12 { line } else { kept }
}
