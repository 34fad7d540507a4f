//! The one pass over neighbours that feeds `separate`, `align` and `cohere`.
//!
//! Each SIMD lane holds a creature, and each candidate neighbour is broadcast to all lanes. A creature therefore adds
//! up its neighbours in the grid's order whatever the width, and with no fused or approximate operations the sums have
//! the same bits on every path.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::grid::laps_overlap;
use super::lanes::{MOST_LANES, add_where, count_where, only_where};
use super::{Bounds, Edges, Grid, Spine};
use crate::base::prefetch;

const JOB: usize = 256;

/// Centres whose squared distance is below this are the same point, which gives no direction to separate in.
const SAME_POINT: f32 = 1e-12;

/// The directions of one creature's sums over its neighbours: each of length 1, or zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NeighbourSums {
    /// The sum of the directions away from each neighbour, each divided by its distance.
    pub crowding: Vec3,
    pub velocity: Vec3,
    pub offset: Vec3,
    /// A neighbour is on exactly the same point.
    pub stacked: bool,
}

impl NeighbourSums {
    /// Counts one neighbour, as a lane of the sweep does.
    #[inline]
    pub fn add(&mut self, offset: Vec3, velocity: Vec3, reach: [f32; 3], seen: bool) {
        let squared = offset.length_squared();
        if squared < SAME_POINT {
            return self.stacked = reach[0] > 0.0;
        }
        let [crowds, aligns, coheres] = reach.map(|reach| f32::from(squared <= reach * reach));
        self.crowding -= offset * (crowds / squared);
        self.velocity += velocity * (aligns * f32::from(seen));
        self.offset += offset * (coheres * f32::from(seen));
    }

    pub fn directions(self) -> Self {
        let [crowding, velocity, offset] = [self.crowding, self.velocity, self.offset].map(Vec3::normalize_or_zero);
        Self { crowding, velocity, offset, ..self }
    }
}

/// What the sweep needs to know of an observer, beside where it is.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SweepObserver {
    /// How far each of the three sums reaches.
    pub reach: Vec3,
    pub forward: Vec3,
}

#[derive(Clone, Copy)]
pub struct NeighbourSweep<'a> {
    pub observers: &'a Grid,
    pub neighbours: &'a Grid,
    /// If the neighbours are long: their length, and their spines by row.
    pub long: Option<(f32, &'a [[Spine; 2]])>,
    pub bounds: &'a Bounds,
    /// Limits `velocity` and `offset`; crowding is felt all round.
    pub cone: Option<f32>,
    /// Indexed by the observers' rows.
    pub observer_data: &'a [SweepObserver],
}

/// One job's observers, in the grid's order, with room for the last vector to run over.
struct ObserverColumns {
    position: [[f32; JOB + MOST_LANES]; 3],
    forward: [[f32; JOB + MOST_LANES]; 3],
    reach: [[f32; JOB + MOST_LANES]; 3],
}

/// The observers that share a SIMD vector, one in each lane. Spare lanes reach nothing.
struct ObserverLanes<S: Simd> {
    position: [S::f32s; 3],
    forward: [S::f32s; 3],
    reach_squared: [S::f32s; 3],
    low: Vec2,
    high: Vec2,
}

impl<S: Simd> ObserverLanes<S> {
    /// Whether a long body is certainly out of every lane's reach. The margin covers rounding.
    #[inline(always)]
    fn is_clear_of(&self, spine: &Spine, head: Vec2, reach: f32) -> bool {
        let ((low, high), reach) = (spine.extent(), reach + (head.abs().max_element() + 1.0) * 1e-4);
        (head + low - reach).cmpgt(self.high).any() || (head + high + reach).cmplt(self.low).any()
    }
}

#[derive(Clone, Copy)]
struct LaneSums<S: Simd> {
    crowding: [S::f32s; 3],
    velocity: [S::f32s; 3],
    offset: [S::f32s; 3],
    /// How many are on the same point.
    stacked: S::i32s,
}

// What a pass over the neighbours sums, and what it allows for. Each combination is compiled apart, so that a piece
// pays for nothing that it does not use.
const CROWDING: u8 = 1;
const VELOCITY_AND_OFFSET: u8 = 2;
/// In each lane, the sums of the pass reach equally far, so one test of distance serves them all.
const EVEN: u8 = 4;
const CONE: u8 = 8;
/// The third dimension, and wrapping rooms so small that a reach goes right round.
const GENERAL: u8 = 16;
/// Distance is to each neighbour's nearest part.
const LONG: u8 = 32;

/// Some of a sweep's sums, from the entry `first` on.
pub struct SweepJob<'a> {
    sweep: NeighbourSweep<'a>,
    first: usize,
    sums: &'a mut [NeighbourSums],
}

impl SweepJob<'_> {
    pub fn run(self, level: Level) {
        dispatch!(level, simd => self.sweep.job(simd, self.first, self.sums));
    }
}

impl<'a> NeighbourSweep<'a> {
    /// The jobs that fill `sums`, which are those of the observers' grid from the entry `first` on.
    pub fn jobs(self, first: usize, sums: &'a mut [NeighbourSums]) -> impl Iterator<Item = SweepJob<'a>> + Send {
        (first..).step_by(JOB).zip(sums.chunks_mut(JOB)).map(move |(first, sums)| SweepJob { sweep: self, first, sums })
    }

    #[inline(always)]
    fn job<S: Simd>(&self, simd: S, first: usize, sums: &mut [NeighbourSums]) {
        let (columns, grid) = (self.columns(first..first + sums.len()), self.observers);
        let (mut start, mut end_of_line) = (0, 0);
        while start < sums.len() {
            if start == end_of_line {
                end_of_line = (grid.end_of_line(first + start) - first).min(sums.len());
            }
            let end = end_of_line.min(start + S::f32s::LEN);
            // The next job is likely to be this thread's too, or else to share its cache.
            let coming = grid.row.get(first + JOB + start..first + JOB + end).unwrap_or_default();
            coming.iter().for_each(|&row| prefetch(&self.observer_data[row as usize]));
            self.block(simd, &columns, start, &mut sums[start..end]);
            start = end;
        }
    }

    /// Rows are scattered in memory. Fetching them in a loop of their own overlaps their cache misses.
    #[inline(always)]
    fn columns(&self, entries: Range<usize>) -> ObserverColumns {
        let (empty, grid) = ([[0.0; JOB + MOST_LANES]; 3], self.observers);
        let mut columns = ObserverColumns { position: empty, forward: empty, reach: empty };
        for ((place, floor), &row) in (0..JOB).zip(&grid.floor[entries.clone()]).zip(&grid.row[entries.clone()]) {
            let SweepObserver { reach, forward } = self.observer_data[row as usize];
            (columns.position[0][place], columns.position[1][place]) = (floor[0], floor[1]);
            for axis in 0..3 {
                (columns.forward[axis][place], columns.reach[axis][place]) = (forward[axis], reach[axis]);
            }
        }
        let heights = grid.height.get(entries).unwrap_or_default();
        columns.position[2].iter_mut().zip(heights).for_each(|(z, height)| *z = height[0]);
        columns
    }

    /// Sums for the observers from `start` on, who fit one vector.
    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, columns: &ObserverColumns, start: usize, sums: &mut [NeighbourSums]) {
        let zero = S::f32s::splat(simd, 0.0);
        let is_used = S::f32s::from_fn(simd, |lane| lane as f32).simd_lt(sums.len() as f32);
        let (mut position, mut forward, mut reach) = ([zero; 3], [zero; 3], [zero; 3]);
        for axis in 0..3 {
            let lanes = start..start + S::f32s::LEN;
            let first = S::f32s::splat(simd, columns.position[axis][start]);
            position[axis] = is_used.select(S::f32s::from_slice(simd, &columns.position[axis][lanes.clone()]), first);
            forward[axis] = S::f32s::from_slice(simd, &columns.forward[axis][lanes.clone()]);
            reach[axis] = only_where::<S>(is_used, S::f32s::from_slice(simd, &columns.reach[axis][lanes]));
        }
        let lanes = &ObserverLanes::<S> {
            position,
            forward,
            reach_squared: [reach[0] * reach[0], reach[1] * reach[1], reach[2] * reach[2]],
            low: Vec2::new(position[0].reduce_min(), position[1].reduce_min()),
            high: Vec2::new(position[0].reduce_max(), position[1].reduce_max()),
        };
        let (near, far) = (reach[0].reduce_max(), reach[1].max(reach[2]).reduce_max());
        if near.max(far) == 0.0 {
            return sums.fill(NeighbourSums::default());
        }
        let totals = &mut LaneSums::<S> {
            crowding: [zero; 3],
            velocity: [zero; 3],
            offset: [zero; 3],
            stacked: S::i32s::splat(simd, 0),
        };
        let is_even = reach[1].simd_eq(reach[2]).all_true();
        // Crowding is usually felt from much nearer than the rest, and then has a short pass of its own.
        if self.long.is_some() {
            self.add::<S, { CROWDING | GENERAL | LONG }>(simd, lanes, near, totals);
            self.add::<S, { VELOCITY_AND_OFFSET | CONE | GENERAL | LONG }>(simd, lanes, far, totals);
        } else if laps_overlap(near.max(far), self.bounds) || !self.bounds.is_flat() {
            self.add::<S, { CROWDING | GENERAL }>(simd, lanes, near, totals);
            self.add::<S, { VELOCITY_AND_OFFSET | CONE | GENERAL }>(simd, lanes, far, totals);
        } else if self.cone.is_none() && is_even && reach[0].simd_eq(reach[1]).all_true() {
            self.add::<S, { CROWDING | VELOCITY_AND_OFFSET | EVEN }>(simd, lanes, far, totals);
        } else {
            self.add::<S, CROWDING>(simd, lanes, near, totals);
            match (self.cone, is_even) {
                (Some(_), true) => self.add::<S, { VELOCITY_AND_OFFSET | CONE | EVEN }>(simd, lanes, far, totals),
                (Some(_), false) => self.add::<S, { VELOCITY_AND_OFFSET | CONE }>(simd, lanes, far, totals),
                (None, _) => self.add::<S, VELOCITY_AND_OFFSET>(simd, lanes, far, totals),
            }
        }

        let crowding = direction(simd, totals.crowding, reach[0]);
        let (velocity, offset) = (direction(simd, totals.velocity, reach[1]), direction(simd, totals.offset, reach[2]));
        let itself = i32::from(std::ptr::eq(self.observers, self.neighbours));
        let stacked = (totals.stacked.simd_gt(itself) & reach[0].simd_gt(0.0)).to_bitmask();
        for (lane, sum) in (0..S::f32s::LEN).zip(sums) {
            let pick = |axes: &[S::f32s; 3]| Vec3::new(axes[0][lane], axes[1][lane], axes[2][lane]);
            let stacked = stacked >> lane & 1 == 1;
            *sum =
                NeighbourSums { crowding: pick(&crowding), velocity: pick(&velocity), offset: pick(&offset), stacked };
        }
    }

    /// One pass over those within `reach`. Kept out of line, it has all the vector registers to itself.
    #[inline(never)]
    fn add<S: Simd, const PASS: u8>(&self, simd: S, lanes: &ObserverLanes<S>, reach: f32, totals: &mut LaneSums<S>) {
        if reach == 0.0 {
            return;
        }
        let range = reach + self.long.map_or(0.0, |long| long.0);
        simd.vectorize(
            #[inline(always)]
            || {
                self.neighbours.runs(
                    lanes.low,
                    lanes.high,
                    range,
                    self.bounds,
                    #[inline(always)]
                    |entries, shift| self.add_run::<S, PASS>(simd, lanes, reach, (entries, shift), totals),
                )
            },
        );
    }

    #[inline(always)]
    fn add_run<S: Simd, const PASS: u8>(
        &self,
        simd: S,
        lanes: &ObserverLanes<S>,
        furthest: f32,
        (entries, shift): (Range<usize>, Vec2),
        totals: &mut LaneSums<S>,
    ) {
        let has = |part: u8| PASS & part != 0;
        let ObserverLanes { position, forward, reach_squared: reach, .. } = *lanes;
        let LaneSums { mut crowding, mut velocity, mut offset, mut stacked } = *totals;
        let (grid, cone) = (self.neighbours, self.cone.unwrap_or_default());
        let half = if self.bounds.edges == Edges::Wrap { self.bounds.size.xy() * 0.5 } else { Vec2::MAX };
        let (x, y, axes) = (position[0] - shift.x, position[1] - shift.y, if has(GENERAL) { 3 } else { 2 });
        for (entry, floor) in entries.clone().zip(&grid.floor[entries]) {
            let height = if has(GENERAL) { grid.height.get(entry).copied().unwrap_or_default() } else { [0.0; 2] };
            let to_centre = [
                S::f32s::splat(simd, floor[0]) - x,
                S::f32s::splat(simd, floor[1]) - y,
                S::f32s::splat(simd, height[0]) - position[2],
            ];
            let mut to = to_centre;
            if let Some((_, spines)) = self.long.filter(|_| has(LONG)) {
                let spine = &spines[grid.row[entry] as usize][0];
                if lanes.is_clear_of(spine, Vec2::new(floor[0], floor[1]) + shift, furthest) {
                    continue;
                }
                to = nearest_part(simd, spine, to_centre);
            }
            let mut squared = to[0] * to[0] + to[1] * to[1];
            let mut ahead = forward[0] * to[0] + forward[1] * to[1];
            if has(GENERAL) {
                let is_nearest_lap = to_centre[0].simd_lt(half.x)
                    & to_centre[0].simd_ge(-half.x)
                    & to_centre[1].simd_lt(half.y)
                    & to_centre[1].simd_ge(-half.y);
                squared = is_nearest_lap.select(squared + to[2] * to[2], S::f32s::splat(simd, f32::MAX));
                ahead += forward[2] * to[2];
            }
            let same = squared.simd_lt(SAME_POINT);
            let crowds = !same & squared.simd_le(reach[0]);
            if has(CROWDING) {
                let inverse = only_where::<S>(crowds, S::f32s::splat(simd, 1.0) / squared);
                for axis in 0..axes {
                    crowding[axis] -= to[axis] * inverse;
                }
                stacked = count_where::<S>(same, stacked);
            }
            if has(VELOCITY_AND_OFFSET) {
                // The cone leaves out the observer too, since 0 is not above 0.
                let has_cone = has(CONE) && (!has(GENERAL) || self.cone.is_some());
                let seen = if has_cone { (ahead * ahead.abs()).simd_gt(squared * cone) } else { !same };
                let aligns = if has(CROWDING) { crowds } else { seen & squared.simd_le(reach[1]) };
                let coheres = if has(EVEN) { aligns } else { seen & squared.simd_le(reach[2]) };
                let moving = [floor[2], floor[3], height[1]];
                for axis in 0..axes {
                    velocity[axis] = add_where::<S>(aligns, velocity[axis], S::f32s::splat(simd, moving[axis]));
                    offset[axis] = add_where::<S>(coheres, offset[axis], to[axis]);
                }
            }
        }
        for axis in 0..axes {
            if has(CROWDING) {
                (totals.crowding[axis], totals.stacked) = (crowding[axis], stacked);
            }
            if has(VELOCITY_AND_OFFSET) {
                (totals.velocity[axis], totals.offset[axis]) = (velocity[axis], offset[axis]);
            }
        }
    }
}

/// [`Spine::nearest`] in each lane, with the same bits.
#[inline(always)]
fn nearest_part<S: Simd>(simd: S, spine: &Spine, to_head: [S::f32s; 3]) -> [S::f32s; 3] {
    let (zero, one) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, 1.0));
    let (mut best, mut least) = (to_head, to_head[0] * to_head[0] + to_head[1] * to_head[1] + to_head[2] * to_head[2]);
    for &[from, to] in spine.0.array_windows() {
        let (start, along) = ([to_head[0] + from.x, to_head[1] + from.y, to_head[2] + from.z], to - from);
        let share = -(start[0] * along.x + start[1] * along.y + start[2] * along.z) / along.length_squared().max(1e-12);
        let share = share.simd_lt(zero).select(zero, share.simd_gt(one).select(one, share));
        let way = [start[0] + share * along.x, start[1] + share * along.y, start[2] + share * along.z];
        let squared = way[0] * way[0] + way[1] * way[1] + way[2] * way[2];
        let is_nearer = squared.simd_lt(least);
        least = is_nearer.select(squared, least);
        for axis in 0..3 {
            best[axis] = is_nearer.select(way[axis], best[axis]);
        }
    }
    best
}

/// A lane that reaches nothing has no direction, whether or not its neighbours in the vector had a pass run.
#[inline(always)]
fn direction<S: Simd>(simd: S, [x, y, z]: [S::f32s; 3], reach: S::f32s) -> [S::f32s; 3] {
    let squared = x * x + y * y + z * z;
    let (is_some, scale) = (squared.simd_gt(1e-20) & reach.simd_gt(0.0), S::f32s::splat(simd, 1.0) / squared.sqrt());
    [only_where::<S>(is_some, x * scale), only_where::<S>(is_some, y * scale), only_where::<S>(is_some, z * scale)]
}
