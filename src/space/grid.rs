//! The spatial index of bodies: they are counting-sorted into cells, and copied into columns in that order.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Bounds, Edges};

/// Cells are this many times as deep as wide. Narrow cells trim the ends of a searched line closely, and deep lines
/// keep the creatures that share a SIMD vector close together.
const NARROWNESS: f32 = 4.0;

#[derive(Default)]
pub struct Grid {
    low: Vec2,
    high: Vec2,
    cells_per_metre: Vec2,
    columns: usize,
    lines: usize,
    /// Where each cell's entries begin, and then where the last one's end.
    starts: Vec<u32>,
    /// For each entry, its body's row.
    pub row: Vec<u32>,
    /// For each body's row, its entry.
    pub entry: Vec<u32>,
    /// The position's x and y, then the velocity's.
    pub floor: Vec<[f32; 4]>,
    /// The position's z, then the velocity's. Empty in a flat room.
    pub height: Vec<[f32; 2]>,
    mask: ProximityMask,
}

/// A coarse bitmap of the points within `range` of any body, so that most searches for a few bodies can be skipped.
#[derive(Default)]
struct ProximityMask {
    /// 0 if there is no map.
    range: f32,
    low: Vec2,
    cells_per_metre: Vec2,
    lines: Vec<u128>,
}

impl ProximityMask {
    const SIDE: usize = 128;
    const MOST_BODIES: usize = 1024;

    #[inline]
    fn cell(&self, point: Vec2) -> [usize; 2] {
        ((point - self.low) * self.cells_per_metre).to_array().map(|along| (along as u32 as usize).min(Self::SIDE - 1))
    }
}

impl Grid {
    /// Sorts the bodies for searches that reach about `range`.
    pub fn rebuild(&mut self, positions: &[Vec3], velocities: &[Vec3], range: f32, bounds: &Bounds) {
        self.fit(positions, range, bounds);
        let mut cells = std::mem::take(&mut self.entry);
        cells.clear();
        cells.extend(positions.iter().map(|at| (self.line(at.y) * self.columns + self.column(at.x)) as u32));

        // Counting two slots ahead leaves each cell's start in place once its entries have been written.
        self.starts.clear();
        self.starts.resize(self.columns * self.lines + 2, 0);
        cells.iter().for_each(|&cell| self.starts[cell as usize + 2] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }

        self.row.resize(positions.len(), 0);
        self.floor.resize(positions.len(), [0.0; 4]);
        self.height.resize(if bounds.is_flat() { 0 } else { positions.len() }, [0.0; 2]);
        for (row, ((cell, position), velocity)) in cells.iter_mut().zip(positions).zip(velocities).enumerate() {
            let next = &mut self.starts[*cell as usize + 1];
            let entry = *next as usize;
            (*cell, *next) = (*next, *next + 1);
            self.row[entry] = row as u32;
            self.floor[entry] = [position.x, position.y, velocity.x, velocity.y];
            if let Some(height) = self.height.get_mut(entry) {
                *height = [position.z, velocity.z];
            }
        }
        self.entry = cells;
        self.mask.range = 0.0;
    }

    /// Renumbers rows so that the body at `entry` has row `entry`. Returns the two rows that the columns
    /// must then swap.
    pub fn align(&mut self, entry: usize) -> [usize; 2] {
        let (row, displaced) = (self.row[entry] as usize, self.entry[entry] as usize);
        self.row.swap(entry, displaced);
        self.entry.swap(entry, row);
        [entry, row]
    }

    /// Builds the proximity mask. It pays off when many creatures look for a few bodies, from at most `range` away.
    pub fn build_mask(&mut self, range: f32, bounds: &Bounds) {
        if bounds.edges == Edges::Wrap || self.row.len() > ProximityMask::MOST_BODIES {
            return;
        }
        let reach = range * 1.001 + self.low.abs().max(self.high.abs()).max_element() * 1e-5 + 1e-3;
        let mask = &mut self.mask;
        (mask.range, mask.low) = (range, self.low - reach);
        mask.cells_per_metre = ProximityMask::SIDE as f32 / (self.high - self.low + reach * 2.0);
        mask.lines.clear();
        mask.lines.resize(ProximityMask::SIDE, 0);
        for at in self.floor.iter().map(|floor| Vec2::new(floor[0], floor[1])) {
            let ([left, bottom], [right, top]) = (mask.cell(at - reach), mask.cell(at + reach));
            let columns = u128::MAX << left & u128::MAX >> (ProximityMask::SIDE - 1 - right);
            mask.lines[bottom..=top].iter_mut().for_each(|line| *line |= columns);
        }
    }

    /// True only if no body is within `range`.
    #[inline(always)]
    pub fn is_surely_clear(&self, centre: Vec3, range: f32) -> bool {
        range < self.mask.range && {
            let [column, line] = self.mask.cell(centre.xy());
            self.mask.lines[line] >> column & 1 == 0
        }
    }

    fn fit(&mut self, positions: &[Vec3], range: f32, bounds: &Bounds) {
        let first = positions.first().unwrap_or(&bounds.low).xy();
        (self.low, self.high) =
            positions.iter().fold((first, first), |(low, high), at| (low.min(at.xy()), high.max(at.xy())));
        let extent = self.high - self.low;
        // Cells grow until there are only a few for each body, however large the room.
        let most = (positions.len() * 4 + 256) as f32;
        let depth =
            range.max((extent.x * extent.y * NARROWNESS / most).sqrt()).max(extent.max_element() * NARROWNESS / most);
        self.cells_per_metre = Vec2::new(NARROWNESS, 1.0) / depth.max(0.01);
        let cells = extent * self.cells_per_metre;
        (self.columns, self.lines) = (cells.x as usize + 1, cells.y as usize + 1);
        // Reserving for the worst case keeps a spreading shoal from allocating later.
        self.starts.reserve((most as usize * 3).saturating_sub(self.starts.len()));
    }

    #[inline]
    fn column(&self, x: f32) -> usize {
        (((x - self.low.x) * self.cells_per_metre.x) as u32 as usize).min(self.columns - 1)
    }

    #[inline]
    pub fn line(&self, y: f32) -> usize {
        (((y - self.low.y) * self.cells_per_metre.y) as u32 as usize).min(self.lines - 1)
    }

    /// The entry after the last in the same line of cells as `entry`.
    #[inline]
    pub fn end_of_line(&self, entry: usize) -> usize {
        self.starts[(self.line(self.floor[entry][1]) + 1) * self.columns] as usize
    }

    #[inline]
    pub fn position(&self, entry: usize) -> Vec3 {
        Vec3::new(self.floor[entry][0], self.floor[entry][1], self.height.get(entry).map_or(0.0, |height| height[0]))
    }

    /// The runs of entries that cover a box and `reach` around it, each with the shift that brings it there across
    /// wrapping edges. Two entries come in the same order whatever the box.
    #[inline(always)]
    pub fn runs(&self, low: Vec2, high: Vec2, reach: f32, bounds: &Bounds, mut visit: impl FnMut(Range<usize>, Vec2)) {
        if self.row.is_empty() {
            return;
        }
        // The margin covers rounding in the shifts and in the distances that callers then compute.
        let margin = reach * 1.0001 + (low.abs().max(high.abs()) + bounds.size.xy()).max_element() * 1e-6;
        let (low, high) = (low - margin, high + margin);
        let laps = |low: f32, high: f32, first: f32, last: f32, size: f32| match bounds.edges {
            Edges::Wrap => -i32::from(low + size <= last)..1 + i32::from(high - size >= first),
            _ => 0..1,
        };
        for lap_y in laps(low.y, high.y, self.low.y, self.high.y, bounds.size.y) {
            for lap_x in laps(low.x, high.x, self.low.x, self.high.x, bounds.size.x) {
                let shift = Vec2::new(lap_x as f32, lap_y as f32) * bounds.size.xy();
                let (low, high) = (low - shift, high - shift);
                if low.cmpgt(self.high).any() || high.cmplt(self.low).any() {
                    continue;
                }
                let (left, right) = (self.column(low.x), self.column(high.x) + 1);
                for line in self.line(low.y)..self.line(high.y) + 1 {
                    let cells = &self.starts[line * self.columns..];
                    visit(cells[left] as usize..cells[right] as usize, shift);
                }
            }
        }
    }

    /// How many bodies a search would have to look at.
    pub fn candidates(&self, centre: Vec3, range: f32, bounds: &Bounds) -> usize {
        let mut count = 0;
        self.runs(centre.xy(), centre.xy(), range, bounds, |entries, _| count += entries.len());
        count
    }

    /// Visits each body within `range` of `centre` once, with its row and the way to it.
    #[inline]
    pub fn within(&self, centre: Vec3, range: f32, bounds: &Bounds, mut visit: impl FnMut(usize, Vec3)) {
        self.any_within(centre, range, bounds, |row, offset| {
            visit(row, offset);
            false
        });
    }

    /// Like [`Self::within`], but lists the rows and ways, and looks at only one entry in each `stride`.
    #[inline]
    pub fn sample(
        &self,
        centre: Vec3,
        range: f32,
        bounds: &Bounds,
        (stride, phase): (usize, usize),
        found: &mut Vec<(u32, Vec3)>,
    ) {
        found.clear();
        self.runs(centre.xy(), centre.xy(), range, bounds, |entries, shift| {
            let mut kept = found.len();
            found.resize(kept + entries.len().div_ceil(stride), Default::default());
            // Each is written whether or not it is kept, since a branch on its distance could not be predicted.
            for entry in (entries.start + phase..entries.end).step_by(stride) {
                let (offset, is_within) = self.measure(entry, centre - shift.extend(0.0), range, bounds);
                found[kept] = (self.row[entry], offset);
                kept += usize::from(is_within);
            }
            found.truncate(kept);
        });
    }

    /// Whether any body within `range` passes `test`. Stops at the first that does.
    #[inline(always)]
    pub fn any_within(
        &self,
        centre: Vec3,
        range: f32,
        bounds: &Bounds,
        mut test: impl FnMut(usize, Vec3) -> bool,
    ) -> bool {
        let mut is_found = false;
        self.runs(centre.xy(), centre.xy(), range, bounds, |mut entries, shift| {
            is_found = is_found
                || entries.any(|entry| {
                    let (offset, is_within) = self.measure(entry, centre - shift.extend(0.0), range, bounds);
                    is_within && test(self.row[entry] as usize, offset)
                });
        });
        is_found
    }

    /// The way to an entry, and whether it is in range. A range that goes right round counts only the nearest lap.
    #[inline(always)]
    fn measure(&self, entry: usize, centre: Vec3, range: f32, bounds: &Bounds) -> (Vec3, bool) {
        let (offset, half) = (self.position(entry) - centre, bounds.size.xy() * 0.5);
        let offset = if bounds.is_flat() { offset.with_z(0.0) } else { offset };
        let laps_overlap = bounds.edges == Edges::Wrap && range >= half.min_element();
        let is_nearest_lap = !laps_overlap || offset.xy().cmplt(half).all() && offset.xy().cmpge(-half).all();
        (offset, (offset.length_squared() <= range * range) & is_nearest_lap)
    }
}
