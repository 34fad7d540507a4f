//! How far bodies overlap, summed for each. As in the sweep, each SIMD lane holds a body and the others are broadcast,
//! so the sums have the same bits at any width.

use fearless_simd::{Level, dispatch, prelude::*};
use glam::{Vec2, Vec3Swizzles};

use super::lanes::{MOST_LANES, count_where, only_where};
use super::{Bodies, Bounds};
use crate::base::facing;

/// Centres whose squared distance is below this are the same point.
const SAME_POINT: f32 = 1e-12;

pub struct Overlaps<'a> {
    pub own: &'a Bodies,
    pub others: &'a Bodies,
    pub bounds: &'a Bounds,
}

impl Overlaps<'_> {
    /// For each entry of the grid from `first` on, adds `share` of the moves that would take it out of all the others.
    pub fn add(&self, level: Level, first: usize, share: f32, sums: &mut [Vec2]) {
        dispatch!(level, simd => self.add_all(simd, first, share, sums));
    }

    #[inline(always)]
    fn add_all<S: Simd>(&self, simd: S, first: usize, share: f32, sums: &mut [Vec2]) {
        let (mut start, last) = (first, first + sums.len());
        while start < last {
            let end = (start + S::f32s::LEN).min(last).min(self.own.grid.end_of_line(start));
            self.add_block(simd, start, share, &mut sums[start - first..end - first]);
            start = end;
        }
    }

    #[inline(always)]
    fn add_block<S: Simd>(&self, simd: S, first: usize, share: f32, sums: &mut [Vec2]) {
        let Self { own, others, bounds } = *self;
        let (rows, contact) = (&own.grid.row[first..][..sums.len()], own.radius + others.radius);
        let (mut lanes, mut low, mut high) = ([[0.0; MOST_LANES]; 3], Vec2::MAX, Vec2::MIN);
        for (lane, position) in rows.iter().map(|&row| own.position[row as usize]).enumerate() {
            (0..3).for_each(|axis| lanes[axis][lane] = position[axis]);
            (low, high) = (low.min(position.xy()), high.max(position.xy()));
        }
        let splat = |value: f32| S::f32s::splat(simd, value);
        let axis = |axis: usize| S::f32s::from_slice(simd, &lanes[axis][..S::f32s::LEN]);
        let (at, zero) = ([axis(0), axis(1), axis(2)], splat(0.0));
        let (mut sum, mut stacked) = ([zero; 2], S::i32s::splat(simd, 0));
        others.grid.runs(
            low,
            high,
            contact,
            bounds,
            #[inline(always)]
            |entries, shift| {
                for other in others.grid.row[entries].iter().map(|&row| others.position[row as usize]) {
                    // A flat room's grid has no heights, but one that has dived passes under the rest.
                    let away = [at[0] - (other.x + shift.x), at[1] - (other.y + shift.y), at[2] - other.z];
                    let squared = away[0] * away[0] + away[1] * away[1] + away[2] * away[2];
                    let same = squared.simd_lt(SAME_POINT);
                    let overlaps = !same & squared.simd_lt(contact * contact);
                    let scale = only_where::<S>(overlaps, splat(contact) / squared.sqrt() - 1.0);
                    sum = [sum[0] + away[0] * scale, sum[1] + away[1] * scale];
                    stacked = count_where::<S>(same, stacked);
                }
            },
        );
        let itself = i32::from(std::ptr::eq(own, others));
        for (lane, (total, &row)) in sums.iter_mut().zip(rows).enumerate() {
            *total += Vec2::new(sum[0][lane], sum[1][lane]) * share;
            if stacked[lane] > itself {
                *total += facing(own.id[row as usize] as f32 * 137.5) * contact * share;
            }
        }
    }
}
