//! For each cell of the floor, the few walls that could be nearest to a point in it. Curved walls are many short
//! segments, and every body near one asks for the nearest on every tick.

use std::ops::Range;

use glam::DVec2;

use super::Segment;

const CELLS: f64 = 8192.0;

/// A longer list is no quicker than the tree.
const LONGEST: usize = 40;

#[derive(Default)]
pub struct NearestWallCache {
    low: DVec2,
    cells_per_metre: f64,
    columns: usize,
    /// For each cell, a distance within which there is no wall, and its range of `walls`. An empty range means that the
    /// list would be too long.
    cells: Vec<(f64, Range<u32>)>,
    walls: Vec<Segment>,
}

impl NearestWallCache {
    /// `within` must visit every wall within the given distance of a point, and may stop once its
    /// callback returns `true`.
    pub fn new(low: DVec2, size: DVec2, within: impl Fn(DVec2, f64, &mut dyn FnMut(&Segment) -> bool)) -> Self {
        let side = (size.element_product() / CELLS).sqrt().max(size.max_element() / CELLS).max(0.1);
        let [columns, lines] = (size / side).to_array().map(|cells| cells as usize + 1);
        let mut lists = Self { low, cells_per_metre: 1.0 / side, columns, ..Self::default() };
        // From a cell's centre to its corner, and a little for rounding.
        let (slack, mut found, mut least) = (side * 0.71, Vec::new(), 0.0f64);
        for cell in 0..columns * lines {
            let centre = low + (DVec2::new((cell % columns) as f64, (cell / columns) as f64) + 0.5) * side;
            // The nearest wall is at most a cell further off than it was for the previous cell.
            let reach = if cell % columns == 0 { side } else { least + side } + slack * 2.0;
            found.clear();
            within(centre, reach, &mut |wall| {
                found.push((wall.closest(centre).distance(centre), *wall));
                found.len() > LONGEST * 8
            });
            let is_whole = found.len() <= LONGEST * 8;
            least = if is_whole { found.iter().map(|wall| wall.0).fold(reach, f64::min) } else { 0.0 };
            found.retain(|wall| wall.0 <= least + slack * 2.0);
            let first = lists.walls.len() as u32;
            if is_whole && least + slack * 2.0 <= reach && found.len() <= LONGEST {
                lists.walls.extend(found.iter().map(|wall| wall.1));
            }
            lists.cells.push((least - slack, first..lists.walls.len() as u32));
        }
        lists
    }

    /// Candidates that include the nearest wall, if that is `within` the distance. `None` if the R-tree
    /// must be searched.
    #[inline]
    pub fn at(&self, point: DVec2, within: f64) -> Option<&[Segment]> {
        let place = (point - self.low) * self.cells_per_metre;
        if !(place.min_element() >= 0.0 && place.x < self.columns as f64 && place.y < self.cells.len() as f64) {
            return None;
        }
        let (clear, list) = self.cells.get(place.y as usize * self.columns + place.x as usize)?;
        match &self.walls[list.start as usize..list.end as usize] {
            _ if *clear > within => Some(&[]),
            [] => None,
            walls => Some(walls),
        }
    }
}
