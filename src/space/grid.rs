//! The spatial index of bodies: they are counting-sorted into cells, and copied into columns in that order.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Bounds, Edges};

/// The width and depth of a cell, as shares of the usual range, where a body shares its cell with up to so many others.
/// Narrow cells trim the ends of a searched line closely. Deep lines keep the creatures that share a SIMD vector close
/// together, which in a dense crowd they are anyway.
const CELL_SIZES: [(u32, Vec2); 3] =
    [(6, Vec2::new(0.25, 1.0)), (16, Vec2::new(0.25, 0.5)), (u32::MAX, Vec2::new(0.125, 0.34))];

/// One body in this many is looked at to tell how dense a crowd is.
const SAMPLED: usize = 8;

/// With fewer bodies than this, any size of cell is quick enough.
const WORTH_SAMPLING: usize = 1000;

#[derive(Clone, Default)]
pub struct Grid {
    low: Vec2,
    high: Vec2,
    cells_per_metre: Vec2,
    last_cell: Vec2,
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
    /// From the shortest range to the longest. Only the first `masks_built` are of the bodies as they now are.
    masks: Vec<ProximityMask>,
    masks_built: usize,
}

/// A coarse bitmap of the points within `range` of any body, so that most searches for a few bodies can be skipped.
#[derive(Clone, Default)]
pub struct ProximityMask {
    range: f32,
    low: Vec2,
    cells_per_metre: Vec2,
    lines: Vec<u128>,
}

impl ProximityMask {
    const SIDE: usize = 128;
    const MOST_BODIES: usize = 1024;

    /// True only if no body is within its range.
    #[inline(always)]
    pub fn is_clear(&self, centre: Vec3) -> bool {
        let [column, line] = self.cell(centre.xy());
        self.lines[line] >> column & 1 == 0
    }

    #[inline(always)]
    fn cell(&self, point: Vec2) -> [usize; 2] {
        let along = (point - self.low) * self.cells_per_metre;
        [along.x, along.y].map(|along| nearest_whole(along, (Self::SIDE - 1) as f32) as usize)
    }
}

/// The whole number from 0 to `last` that is nearest to `along`. Unlike a cast, this needs no branch and vectorises.
#[inline(always)]
fn nearest_whole(along: f32, last: f32) -> u32 {
    let along = if along > 0.0 { along } else { 0.0 };
    let along = if along < last { along } else { last };
    // From 2^23 on, a float's lowest bit is worth 1.
    (along + 8_388_608.0).to_bits() & 0x7f_ffff
}

impl Grid {
    /// Sorts the bodies for searches that reach about `range`.
    pub fn rebuild(&mut self, positions: &[Vec3], velocities: &[Vec3], range: f32, bounds: &Bounds) {
        self.fit(positions, range, bounds);
        let mut cells = std::mem::take(&mut self.entry);
        cells.clear();
        cells.extend(positions.iter().map(|&at| self.cell(at)));

        // Counting two slots ahead leaves each cell's start in place once its entries have been written.
        self.starts.clear();
        self.starts.resize(self.columns * self.lines + 2, 0);
        let starts = &mut self.starts[..];
        cells.iter().for_each(|&cell| starts[cell as usize + 2] += 1);
        let mut total = 0;
        for start in &mut *starts {
            total += *start;
            *start = total;
        }

        self.row.resize(positions.len(), 0);
        self.floor.resize(positions.len(), [0.0; 4]);
        let (rows, floor) = (&mut self.row[..], &mut self.floor[..]);
        for (((cell, position), velocity), row) in cells.iter_mut().zip(positions).zip(velocities).zip(0..) {
            let next = &mut starts[*cell as usize + 1];
            let entry = *next as usize;
            (*cell, *next) = (*next, *next + 1);
            (rows[entry], floor[entry]) = (row, [position.x, position.y, velocity.x, velocity.y]);
        }
        self.height.clear();
        if !bounds.is_flat() {
            self.height.extend(rows.iter().map(|&row| [positions[row as usize].z, velocities[row as usize].z]));
        }
        self.entry = cells;
        self.masks_built = 0;
    }

    /// Renumbers rows so that the body at `entry` has row `entry`. Returns the two rows that the columns
    /// must then swap.
    pub fn align(&mut self, entry: usize) -> [usize; 2] {
        let (row, displaced) = (self.row[entry] as usize, self.entry[entry] as usize);
        self.row.swap(entry, displaced);
        self.entry.swap(entry, row);
        [entry, row]
    }

    /// Adds a proximity mask, for a longer range than the last. It pays off when many creatures look for a few bodies,
    /// from at most `range` away.
    pub fn build_mask(&mut self, range: f32, bounds: &Bounds) {
        if bounds.edges == Edges::Wrap || self.row.len() > ProximityMask::MOST_BODIES {
            return;
        }
        let reach = range * 1.001 + self.low.abs().max(self.high.abs()).max_element() * 1e-5 + 1e-3;
        self.masks_built += 1;
        self.masks.resize_with(self.masks.len().max(self.masks_built), ProximityMask::default);
        let mask = &mut self.masks[self.masks_built - 1];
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

    /// The mask that rules out the most for searches of this range, if there is one.
    #[inline(always)]
    pub fn mask_for(&self, range: f32) -> Option<&ProximityMask> {
        self.masks[..self.masks_built].iter().find(|mask| range < mask.range)
    }

    fn fit(&mut self, positions: &[Vec3], range: f32, bounds: &Bounds) {
        (self.low, self.high) = extent_of(positions).unwrap_or((bounds.low.xy(), bounds.low.xy()));
        let most = positions.len() * 4 + 256;
        // Reserving for the worst case keeps a spreading shoal from allocating later.
        self.starts.reserve((most * 3).saturating_sub(self.starts.len()));
        self.set_cell_size(CELL_SIZES[0].1 * range.max(0.01), most);
        if positions.len() >= WORTH_SAMPLING {
            let company = self.company(positions);
            let size = CELL_SIZES.iter().find(|size| company <= size.0).unwrap_or(&CELL_SIZES[0]).1;
            self.set_cell_size(size * range.max(0.01), most);
        }
    }

    /// Cells grow from `size` until there are about `most` of them, however large the room.
    fn set_cell_size(&mut self, size: Vec2, most: usize) {
        let (cells, most) = ((self.high - self.low) / size, most as f32);
        let growth = ((cells.x / most).sqrt() * cells.y.sqrt()).max(cells.max_element() / most).max(1.0);
        (self.cells_per_metre, self.last_cell) = ((size * growth).recip(), (cells / growth).round());
        (self.columns, self.lines) = (self.last_cell.x as usize + 1, self.last_cell.y as usize + 1);
    }

    /// About how many others share a body's cell, on average over the bodies.
    fn company(&mut self, positions: &[Vec3]) -> u32 {
        self.starts.clear();
        self.starts.resize(self.columns * self.lines, 0);
        let mut pairs = 0;
        for &at in positions.iter().step_by(SAMPLED) {
            let cell = self.cell(at) as usize;
            pairs += u64::from(self.starts[cell]);
            self.starts[cell] += 1;
        }
        (pairs * (2 * SAMPLED * SAMPLED) as u64 / positions.len() as u64) as u32
    }

    #[inline(always)]
    fn cell(&self, at: Vec3) -> u32 {
        self.line(at.y) as u32 * self.columns as u32 + self.column(at.x) as u32
    }

    #[inline(always)]
    fn column(&self, x: f32) -> usize {
        nearest_whole((x - self.low.x) * self.cells_per_metre.x, self.last_cell.x) as usize
    }

    #[inline(always)]
    pub fn line(&self, y: f32) -> usize {
        nearest_whole((y - self.low.y) * self.cells_per_metre.y, self.last_cell.y) as usize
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

    /// Like [`Self::within`], but looks at only one entry in each `stride`, and lists all but the row `except`. The
    /// list is the start of `found`, whose length is returned.
    #[inline]
    pub fn sample(
        &self,
        (centre, range): (Vec3, f32),
        bounds: &Bounds,
        (stride, phase): (usize, usize),
        except: u32,
        found: &mut Vec<(u32, Vec3)>,
    ) -> usize {
        let (mut kept, is_plain) = (0, bounds.is_flat() && !laps_overlap(range, bounds));
        self.runs(centre.xy(), centre.xy(), range, bounds, |entries, shift| {
            found.resize(found.len().max(kept + entries.len().div_ceil(stride)), Default::default());
            // Each is written whether or not it is kept, since a branch on its distance could not be predicted.
            let (found, centre, mut count) = (&mut found[kept..], centre - shift.extend(0.0), 0);
            let mut list = |row: u32, (offset, is_within): (Vec3, bool)| {
                found[count] = (row, offset);
                count += usize::from(is_within & (row != except));
            };
            if is_plain && stride == 1 {
                for (floor, &row) in self.floor[entries.clone()].iter().zip(&self.row[entries]) {
                    let offset = Vec2::new(floor[0], floor[1]) - centre.xy();
                    list(row, (offset.extend(0.0), offset.length_squared() <= range * range));
                }
            } else {
                for entry in (entries.start + phase..entries.end).step_by(stride) {
                    list(self.row[entry], self.measure(entry, centre, range, bounds));
                }
            }
            kept += count;
        });
        kept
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
        let is_nearest_lap =
            !laps_overlap(range, bounds) || offset.xy().cmplt(half).all() && offset.xy().cmpge(-half).all();
        (offset, (offset.length_squared() <= range * range) & is_nearest_lap)
    }
}

/// Whether a range goes right round a room that wraps.
#[inline(always)]
pub fn laps_overlap(range: f32, bounds: &Bounds) -> bool {
    bounds.edges == Edges::Wrap && range * 2.0 >= bounds.size.xy().min_element()
}

/// The corners of the box round some points, along the floor.
fn extent_of(points: &[Vec3]) -> Option<(Vec2, Vec2)> {
    // Four boxes grow side by side, so that no comparison waits for the last.
    let widen = |(low, high): (Vec2, Vec2), at: &Vec3| (low.min(at.xy()), high.max(at.xy()));
    let (first, (fours, rest)) = (points.first()?.xy(), points.as_chunks::<4>());
    let boxes =
        fours.iter().fold([(first, first); 4], |boxes, four| std::array::from_fn(|it| widen(boxes[it], &four[it])));
    let whole = boxes.into_iter().reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))?;
    Some(rest.iter().fold(whole, widen))
}
