//! The floor under any flock: a counting sort and the three sums over neighbours, with a bird in each lane. It moves
//! nothing, and is given bestiary's birds as they were on each tick.

use bestiary::Vec3;
use fearless_simd::{Level, dispatch, prelude::*};

/// Cells are a metre deep, and this many to a metre across.
const NARROW: usize = 4;

#[derive(Default)]
struct Grid {
    columns: usize,
    lines: usize,
    starts: Vec<u32>,
    /// With copies in a rim of 1 m, which stand for the room's wrapping.
    unsorted: Vec<[f32; 4]>,
    birds: Vec<[f32; 4]>,
    sums: Vec<f32>,
}

impl Grid {
    fn sort(&mut self, birds: &[(Vec3, Vec3)], side: f32) {
        (self.columns, self.lines) = ((side as usize + 4) * NARROW, side as usize + 3);
        let lap = |at: f32| {
            if at < 1.0 {
                side
            } else if at > side - 1.0 {
                -side
            } else {
                0.0
            }
        };
        self.unsorted.clear();
        for (at, velocity) in birds {
            let mut add = |x: f32, y: f32| self.unsorted.push([at.x + x + 1.0, at.y + y + 1.0, velocity.x, velocity.y]);
            let (x, y) = (lap(at.x), lap(at.y));
            add(0.0, 0.0);
            if x != 0.0 || y != 0.0 {
                add(x, y);
            }
            if x != 0.0 && y != 0.0 {
                add(x, 0.0);
                add(0.0, y);
            }
        }
        let columns = self.columns;
        let cell = |bird: &[f32; 4]| bird[1] as u32 as usize * columns + (bird[0] * NARROW as f32) as u32 as usize;
        self.starts.clear();
        self.starts.resize(columns * self.lines + 2, 0);
        self.unsorted.iter().for_each(|bird| self.starts[cell(bird) + 2] += 1);
        (1..self.starts.len()).for_each(|cell| self.starts[cell] += self.starts[cell - 1]);
        self.birds.resize(self.unsorted.len(), [0.0; 4]);
        for bird in &self.unsorted {
            let next = &mut self.starts[cell(bird) + 1];
            self.birds[*next as usize] = *bird;
            *next += 1;
        }
    }

    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, side: f32) {
        let splat = |value: f32| S::f32s::splat(simd, value);
        let start = |line: usize, column: usize| self.starts[line * self.columns + column] as usize;
        self.sums.clear();
        for line in 1..self.lines - 1 {
            let own = start(line, NARROW)..start(line, ((side + 1.0) * NARROW as f32) as usize + 1);
            for block in self.birds[own].chunks(S::f32s::LEN) {
                let [x, y] =
                    [0, 1].map(|axis| S::f32s::from_fn(simd, |lane| block.get(lane).map_or(0.0, |bird| bird[axis])));
                let [left, right] = [block[0][0], block[block.len() - 1][0]].map(|x| (x * NARROW as f32) as usize);
                let mut sums = [splat(0.0); 6];
                for line in line - 1..=line + 1 {
                    for other in &self.birds[start(line, left - NARROW)..start(line, right + NARROW + 1)] {
                        let to = [splat(other[0]) - x, splat(other[1]) - y];
                        let squared = to[0] * to[0] + to[1] * to[1];
                        let is_near = squared.simd_le(1.0) & squared.simd_gt(0.0);
                        let inverse = is_near.select(splat(1.0) / squared, splat(0.0));
                        for axis in 0..2 {
                            sums[axis] -= to[axis] * inverse;
                            sums[axis + 2] += is_near.select(splat(other[axis + 2]), splat(0.0));
                            sums[axis + 4] += is_near.select(to[axis], splat(0.0));
                        }
                    }
                }
                sums.iter().for_each(|sum| self.sums.extend_from_slice(sum.as_slice()));
            }
        }
    }
}

/// Milliseconds for each moment.
pub fn time(moments: &[Vec<(Vec3, Vec3)>], side: f32) -> f64 {
    let (mut grid, level) = (Grid::default(), Level::new());
    let tick = |birds: &Vec<_>| {
        grid.sort(birds, side);
        dispatch!(level, simd => grid.sweep(simd, side));
        assert!(std::hint::black_box(&grid.sums).len() >= birds.len() * 6);
    };
    crate::milliseconds(|| moments.iter().for_each(tick)) / moments.len() as f64
}
