//! Keeps a large herd's rows roughly in order of place, so that neighbours in the room are neighbours in memory.

use std::ops::Range;

use super::World;
use crate::base::swap_rows;
use crate::space::{Address, Kind};

/// A smaller herd fits in the caches in any order.
const WORTH_ORDERING: usize = 20_000;

/// Ticks in which every row is seen to once. Moving a row costs several times what a tick spends on it.
const ROUND: u64 = 256;

impl World {
    /// Does this tick's share, just after the grids are built.
    pub(crate) fn keep_order(&mut self) {
        for herd in 0..self.herds.len() {
            let bound = |part: u64| (self.scene.herds[herd].len() as u64 * part / ROUND) as usize;
            self.order(herd, bound(self.tick % ROUND)..bound(self.tick % ROUND + 1));
        }
    }

    pub(crate) fn order_all(&mut self) {
        if self.creatures() >= WORTH_ORDERING {
            self.index();
            (0..self.herds.len()).for_each(|herd| self.order(herd, 0..self.scene.herds[herd].len()));
        }
    }

    /// Gives each of these rows to whoever has that entry of the grid.
    fn order(&mut self, index: usize, rows: Range<usize>) {
        let (bodies, herd, swaps) = (&mut self.scene.herds[index], &mut self.herds[index], &mut self.swaps);
        let count = bodies.len();
        if count < WORTH_ORDERING {
            return;
        }
        swaps.clear();
        swaps.extend(rows.map(|row| bodies.grid.align(row)).filter(|[one, other]| one != other));
        bodies.swap_rows(swaps);
        herd.minds.swap_rows(swaps);
        swap_rows(&mut herd.journeys, count, swaps);
        swap_rows(&mut herd.actors, count, swaps);
        swap_rows(&mut herd.papers, count, swaps);
        if !herd.lots.is_empty() {
            herd.lots.resize(count, Default::default());
            swap_rows(&mut herd.lots, count, swaps);
        }
        for &row in swaps.as_flattened() {
            let address = Address { kind: Kind::Species(index as u16), row: row as u32 };
            self.scene.registry.relocate(bodies.handle[row], address);
        }
    }
}
