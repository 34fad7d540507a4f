//! Scents: a level for each cell of the floor, which spreads where no wall is in the way, and fades.

use glam::{IVec2, Vec2, Vec3Swizzles};

use super::{Bounds, Edges, Segment, Subject, Walls};
use crate::base::time::DT;
use crate::base::{Digest, Name, limits};

/// A level below this becomes 0, which also avoids slow arithmetic on subnormal numbers.
const FAINTEST: f32 = 1e-12;

/// The largest share of the difference that a cell passes to each neighbour in a step. More would make
/// levels oscillate.
const MOST_SHARED: f32 = 0.2;

const MOST_STEPS: f32 = 8.0;

/// The neighbours to which a cell may be open, in the order of the bits that say so.
const ONWARD: [IVec2; 2] = [IVec2::X, IVec2::Y];

/// A scent as it was declared.
#[derive(Clone)]
pub struct Scent {
    pub name: Name,
    /// In m²/s.
    pub spread: f32,
    pub half_life: f32,
    /// What gives it off by itself, and how much each second.
    pub source: Option<(Subject, f32)>,
    /// The level that it starts at and grows back to. It takes the place of the source's rate.
    pub grows: Option<f32>,
    pub cells: ScentCells,
}

#[derive(Clone, PartialEq)]
pub struct ScentCells {
    pub low: Vec2,
    pub size: Vec2,
    pub count: IVec2,
    wraps: bool,
    open: Vec<u8>,
}

impl ScentCells {
    pub fn new(room: &Bounds, side: Option<f32>, walls: &Walls) -> Self {
        let floor = room.size.xy();
        let side = side.unwrap_or(floor.max_element() / 96.0);
        let side =
            side.max((floor.element_product() / limits::SCENT_CELLS as f32).sqrt()).max(floor.max_element() / 4096.0);
        let count = (floor / side).floor().max(Vec2::ONE).as_ivec2();
        let open = vec![0; count.element_product() as usize];
        let mut cells =
            Self { low: room.low.xy(), size: floor / count.as_vec2(), count, wraps: room.edges == Edges::Wrap, open };
        cells.find_open_cells(room.low.xy(), room.high().xy(), walls);
        cells
    }

    /// Recomputes, within a box, which neighbouring cells no wall separates.
    pub fn find_open_cells(&mut self, low: Vec2, high: Vec2, walls: &Walls) {
        for cell in self.within(low - self.size, high + self.size) {
            let is_open = |way: IVec2| {
                let onward = Segment::new(self.middle(cell), self.middle(cell + way));
                let back = Segment { from: onward.to, to: onward.from };
                (self.wraps || (cell + way).cmplt(self.count).all())
                    && !walls.occludes(&onward)
                    && !walls.occludes(&back)
            };
            let (index, [right, up]) = (self.index(cell), ONWARD.map(is_open).map(u8::from));
            self.open[index] = right | up << 1;
        }
    }

    pub fn within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        let (first, last) = (self.cell(low), self.cell(high));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    }

    fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.low) / self.size).as_ivec2().clamp(IVec2::ZERO, self.count - 1)
    }

    pub fn middle(&self, cell: IVec2) -> Vec2 {
        self.low + (cell.as_vec2() + 0.5) * self.size
    }

    /// The level at a point, blended between cells, for drawing.
    pub fn smooth(&self, levels: &[f32], point: Vec2) -> f32 {
        let at = ((point - self.low) / self.size - 0.5).clamp(Vec2::ZERO, (self.count - 1).as_vec2());
        let level =
            |x: i32, y: i32| levels.get(self.index(at.as_ivec2() + IVec2::new(x, y))).copied().unwrap_or_default();
        let line = |y: i32| level(0, y) + (level(1, y) - level(0, y)) * at.x.fract();
        line(0) + (line(1) - line(0)) * at.y.fract()
    }

    fn index(&self, cell: IVec2) -> usize {
        let cell = cell.rem_euclid(self.count);
        (cell.y * self.count.x + cell.x) as usize
    }

    /// The cell of a point, or an adjacent one if a wall separates the point from that cell's middle.
    fn on_side_of(&self, point: Vec2, walls: &Walls) -> IVec2 {
        let own = self.cell(point);
        let beyond = (point - self.middle(own)).signum().as_ivec2();
        let cells = [own, own + beyond.with_y(0), own + beyond.with_x(0), own + beyond].into_iter();
        let mut cells = cells.map(|cell| cell.clamp(IVec2::ZERO, self.count - 1));
        cells.find(|&cell| !walls.occludes(&Segment::new(point, self.middle(cell)))).unwrap_or(own)
    }
}

/// How much of one scent is in each cell, by the square metre.
#[derive(Clone, Default)]
pub struct ScentLevels {
    pub values: Vec<f32>,
    next: Vec<f32>,
}

impl ScentLevels {
    pub fn deposit(&mut self, cells: &ScentCells, point: Vec2, amount: f32, walls: &Walls) {
        self.values.resize(cells.open.len(), 0.0);
        let level = &mut self.values[cells.index(cells.on_side_of(point, walls))];
        *level = (*level + amount / cells.size.element_product()).clamp(0.0, 1e12);
    }

    /// Makes up for what fades in the cells where it grows. At the start they are full.
    pub fn grow(&mut self, scent: &Scent, level: f32, grows_at: impl Fn(Vec2) -> bool) {
        let gain = level * if self.values.is_empty() { 1.0 } else { libm::exp2f(DT / scent.half_life).min(2.0) - 1.0 };
        self.values.resize(scent.cells.open.len(), 0.0);
        for cell in scent.cells.within(Vec2::MIN, Vec2::MAX).filter(|&cell| grows_at(scent.cells.middle(cell))) {
            self.values[scent.cells.index(cell)] += gain;
        }
    }

    /// Resamples the scent onto another grid. Each new cell takes the mean of the old ones that it covers.
    pub fn regridded(self, old: &ScentCells, new: &ScentCells) -> Self {
        if old.count == new.count || self.values.is_empty() {
            return self;
        }
        let level = |cell: IVec2| {
            let (low, high) = (new.middle(cell) - new.size / 2.0, new.middle(cell) + new.size / 2.0);
            let amounts = old.within(low, high).map(|was| {
                let shared = high.min(old.middle(was) + old.size / 2.0) - low.max(old.middle(was) - old.size / 2.0);
                self.of(old, was) * shared.max(Vec2::ZERO).element_product()
            });
            amounts.sum::<f32>() / new.size.element_product()
        };
        Self { values: new.within(Vec2::MIN, Vec2::MAX).map(level).collect(), next: Vec::new() }
    }

    fn of(&self, cells: &ScentCells, cell: IVec2) -> f32 {
        self.values.get(cells.index(cell)).copied().unwrap_or_default()
    }

    pub fn at(&self, cells: &ScentCells, point: Vec2, walls: &Walls) -> f32 {
        self.of(cells, cells.on_side_of(point, walls))
    }

    /// The direction in which the scent grows stronger, not normalised.
    pub fn gradient(&self, cells: &ScentCells, point: Vec2, walls: &Walls) -> Vec2 {
        let cell = cells.on_side_of(point, walls);
        let step = |from: IVec2, bit: usize| {
            let is_open = cells.open[cells.index(from)] >> bit & 1 == 1;
            if is_open { self.of(cells, from + ONWARD[bit]) - self.of(cells, from) } else { 0.0 }
        };
        Vec2::from([0, 1].map(|bit| step(cell, bit) + step(cell - ONWARD[bit], bit))) / cells.size
    }

    pub fn spread_and_fade(&mut self, scent: &Scent) {
        let shared = scent.spread * DT / (scent.cells.size * scent.cells.size);
        let steps = (shared.max_element() / MOST_SHARED).ceil().min(MOST_STEPS);
        for _ in 0..steps as u8 {
            self.spread(&scent.cells, (shared / steps).min(Vec2::splat(MOST_SHARED)));
        }
        let kept = libm::exp2f(-DT / scent.half_life);
        self.values.iter_mut().for_each(|level| *level = if *level > FAINTEST { *level * kept } else { 0.0 });
    }

    fn spread(&mut self, cells: &ScentCells, shared: Vec2) {
        let (columns, count) = (cells.count.x as usize, self.values.len());
        self.next.clone_from(&self.values);
        for start in (0..count).step_by(columns) {
            let above = (start + columns) % count;
            for column in 0..columns {
                let (here, right) = (start + column, if column + 1 == columns { start } else { start + column + 1 });
                for (bit, other) in [right, above + column].into_iter().enumerate() {
                    let given =
                        (self.values[here] - self.values[other]) * shared[bit] * f32::from(cells.open[here] >> bit & 1);
                    self.next[here] -= given;
                    self.next[other] += given;
                }
            }
        }
        std::mem::swap(&mut self.values, &mut self.next);
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.floats(&self.values);
    }
}
