//! The one pass over neighbours that feeds `separate`, `align` and `cohere`.
//!
//! Each SIMD lane holds a creature, and each candidate neighbour is broadcast to all lanes. A creature therefore adds
//! up its neighbours in the grid's order whatever the width, and with no fused or approximate operations the sums have
//! the same bits on every path.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, prelude::*};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Bodies, Bounds, Edges, Spine};
use crate::base::Workers;

const MOST_LANES: usize = 16;
const JOB: usize = 512;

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
#[derive(Clone, Copy, Default)]
pub struct SweepObserver {
    /// How far each of the three sums reaches.
    pub reach: Vec3,
    pub forward: Vec3,
}

pub struct NeighbourSweep<'a> {
    pub observers: &'a Bodies,
    pub neighbours: &'a Bodies,
    pub bounds: &'a Bounds,
    /// Limits `velocity` and `offset`; crowding is felt all round.
    pub cone: Option<f32>,
    /// Indexed by the observers' rows.
    pub observer_data: &'a [SweepObserver],
}

/// The observers that share a SIMD vector, one in each lane.
#[derive(Default)]
struct ObserverLanes {
    position: [[f32; MOST_LANES]; 3],
    forward: [[f32; MOST_LANES]; 3],
    reach_squared: [[f32; MOST_LANES]; 3],
    low: Vec2,
    high: Vec2,
    furthest: f32,
    /// In each lane, the three sums reach equally far.
    is_even: bool,
}

impl ObserverLanes {
    /// Whether a long body is certainly out of every lane's reach. The margin covers rounding.
    #[inline(always)]
    fn is_clear_of(&self, spine: &Spine, head: Vec2) -> bool {
        let ((low, high), reach) = (spine.extent(), self.furthest + (head.abs().max_element() + 1.0) * 1e-4);
        (head + low - reach).cmpgt(self.high).any() || (head + high + reach).cmplt(self.low).any()
    }
}

impl NeighbourSweep<'_> {
    /// Fills `sums` in the order of the observers' grid.
    pub fn run(&self, workers: &Workers, sums: &mut Vec<NeighbourSums>) {
        sums.resize(self.observers.len(), NeighbourSums::default());
        workers.each(sums.len(), sums.chunks_mut(JOB).enumerate(), |(job, sums)| {
            dispatch!(workers.level, simd => self.job(simd, job * JOB, sums));
        });
    }

    #[inline(always)]
    fn job<S: Simd>(&self, simd: S, first: usize, sums: &mut [NeighbourSums]) {
        // Rows are scattered in memory. Fetching them in a loop of their own overlaps their cache misses.
        let rows = self.observers.grid.row[first..][..sums.len()].iter().map(|&row| row as usize);
        let mut observer_data = ArrayVec::<SweepObserver, JOB>::new();
        observer_data.extend(rows.map(|row| self.observer_data[row]));
        let mut block = ObserverLanes::default();
        let (mut start, last) = (first, first + sums.len());
        while start < last {
            let end = (start + S::f32s::LEN).min(last).min(self.observers.grid.end_of_line(start));
            self.fill(&mut block, start..end, &observer_data[start - first..]);
            let sums = &mut sums[start - first..end - first];
            let laps_overlap =
                self.bounds.edges == Edges::Wrap && block.furthest * 2.0 >= self.bounds.size.xy().min_element();
            if block.furthest == 0.0 {
                sums.fill(NeighbourSums::default());
            } else if self.neighbours.length > 0.0 {
                self.sum::<S, true, true, false, true>(simd, &block, sums);
            } else if laps_overlap || !self.bounds.is_flat() {
                self.sum::<S, true, true, false, false>(simd, &block, sums);
            } else if self.cone.is_some() {
                self.sum::<S, true, false, false, false>(simd, &block, sums);
            } else if block.is_even {
                self.sum::<S, false, false, true, false>(simd, &block, sums);
            } else {
                self.sum::<S, false, false, false, false>(simd, &block, sums);
            }
            start = end;
        }
    }

    /// Lanes past the last entry keep old values, and their sums are never read.
    #[inline(always)]
    fn fill(&self, block: &mut ObserverLanes, entries: Range<usize>, observer_data: &[SweepObserver]) {
        let grid = &self.observers.grid;
        (block.low, block.high, block.furthest, block.is_even) = (Vec2::MAX, Vec2::MIN, 0.0, true);
        for ((lane, entry), &SweepObserver { reach, forward }) in (0..MOST_LANES).zip(entries).zip(observer_data) {
            let position = grid.position(entry);
            for axis in 0..3 {
                block.position[axis][lane] = position[axis];
                block.forward[axis][lane] = forward[axis];
                block.reach_squared[axis][lane] = reach[axis] * reach[axis];
            }
            (block.low, block.high) = (block.low.min(position.xy()), block.high.max(position.xy()));
            block.furthest = block.furthest.max(reach.max_element());
            block.is_even &= reach.x == reach.y && reach.x == reach.z;
        }
    }

    /// `GENERAL` adds the third dimension, and wrapping rooms so small that a reach goes right round. Flat pieces pay
    /// for neither. With `EVEN`, one test of distance serves all three sums. `LONG` measures to each
    /// neighbour's nearest part.
    #[inline(always)]
    fn sum<S: Simd, const CONE: bool, const GENERAL: bool, const EVEN: bool, const LONG: bool>(
        &self,
        simd: S,
        block: &ObserverLanes,
        sums: &mut [NeighbourSums],
    ) {
        let load = |lanes: &[[f32; MOST_LANES]; 3]| {
            let axis = |axis: usize| S::f32s::from_slice(simd, &lanes[axis][..S::f32s::LEN]);
            [axis(0), axis(1), axis(2)]
        };
        let splat = |value: f32| S::f32s::splat(simd, value);
        let (position, forward, reach) = (load(&block.position), load(&block.forward), load(&block.reach_squared));
        let cone = self.cone.unwrap_or(-1.0);
        let half = if self.bounds.edges == Edges::Wrap { self.bounds.size.xy() * 0.5 } else { Vec2::MAX };
        let grid = &self.neighbours.grid;
        let zero = splat(0.0);
        let (mut crowding, mut velocity, mut offset, mut stacked) = ([zero; 3], [zero; 3], [zero; 3], zero);

        grid.runs(
            block.low,
            block.high,
            block.furthest + if LONG { self.neighbours.length } else { 0.0 },
            self.bounds,
            #[inline(always)]
            |entries, shift| {
                let (x, y) = (position[0] - shift.x, position[1] - shift.y);
                for (entry, floor) in entries.clone().zip(&grid.floor[entries]) {
                    let height = if GENERAL { grid.height.get(entry).copied().unwrap_or_default() } else { [0.0; 2] };
                    let to_centre = [splat(floor[0]) - x, splat(floor[1]) - y, splat(height[0]) - position[2]];
                    let mut to = to_centre;
                    if LONG {
                        let spine = &self.neighbours.spines[grid.row[entry] as usize][0];
                        if block.is_clear_of(spine, Vec2::new(floor[0], floor[1]) + shift) {
                            continue;
                        }
                        to = nearest_part(simd, spine, to_centre);
                    }
                    let mut squared = to[0] * to[0] + to[1] * to[1];
                    let mut ahead = forward[0] * to[0] + forward[1] * to[1];
                    if GENERAL {
                        squared += to[2] * to[2];
                        ahead += forward[2] * to[2];
                    }
                    let same = squared.simd_lt(SAME_POINT);
                    let mut other = squared.simd_ge(SAME_POINT);
                    if GENERAL {
                        other = other
                            & to_centre[0].simd_lt(half.x)
                            & to_centre[0].simd_ge(-half.x)
                            & to_centre[1].simd_lt(half.y)
                            & to_centre[1].simd_ge(-half.y);
                    }
                    let seen = if CONE { other & (ahead * ahead.abs()).simd_ge(squared * cone) } else { other };
                    let crowds = other & squared.simd_le(reach[0]);
                    let (aligns, coheres) = match EVEN {
                        true => (crowds, crowds),
                        false => (seen & squared.simd_le(reach[1]), seen & squared.simd_le(reach[2])),
                    };
                    let inverse = crowds.select(splat(1.0) / squared, zero);
                    let moving = [floor[2], floor[3], height[1]];
                    for axis in 0..if GENERAL { 3 } else { 2 } {
                        crowding[axis] -= to[axis] * inverse;
                        velocity[axis] = add_where::<S>(aligns, velocity[axis], splat(moving[axis]), zero);
                        offset[axis] = add_where::<S>(coheres, offset[axis], to[axis], zero);
                    }
                    stacked = add_where::<S>(same, stacked, splat(1.0), zero);
                }
            },
        );

        let (crowding, velocity, offset) =
            (direction(simd, crowding), direction(simd, velocity), direction(simd, offset));
        let itself = if std::ptr::eq(self.observers, self.neighbours) { 1.0 } else { 0.0 };
        for (lane, sum) in sums.iter_mut().enumerate() {
            let pick = |axes: &[S::f32s; 3]| Vec3::new(axes[0][lane], axes[1][lane], axes[2][lane]);
            let stacked = stacked[lane] > itself && block.reach_squared[0][lane] > 0.0;
            *sum =
                NeighbourSums { crowding: pick(&crowding), velocity: pick(&velocity), offset: pick(&offset), stacked };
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

/// Both branches give the same bits. The widest vectors can mask an addition at no cost.
#[inline(always)]
fn add_where<S: Simd>(mask: S::mask32s, sum: S::f32s, term: S::f32s, zero: S::f32s) -> S::f32s {
    if S::f32s::LEN == MOST_LANES { mask.select(sum + term, sum) } else { sum + mask.select(term, zero) }
}

#[inline(always)]
fn direction<S: Simd>(simd: S, [x, y, z]: [S::f32s; 3]) -> [S::f32s; 3] {
    let squared = x * x + y * y + z * z;
    let scale = squared.simd_gt(1e-20).select(S::f32s::splat(simd, 1.0) / squared.sqrt(), S::f32s::splat(simd, 0.0));
    [x * scale, y * scale, z * scale]
}
