//! Operations on the rows of every system at once: filling a world, removing a creature, and keeping a large species'
//! rows roughly sorted by position, so that neighbours in the room are neighbours in memory.

use std::ops::Range;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::World;
use super::systems::{groups, population};
use crate::base::Handle;

/// A smaller species fits in the caches in any order.
const WORTH_ORDERING: usize = 20_000;
/// Ticks over which every row is sorted once. Moving a row costs several times what a tick spends on it.
const ROUND: u64 = 256;

impl World {
    /// Fills an empty world.
    pub(super) fn populate(&mut self) {
        self.fit_to_piece();
        let (piece, Self { core, systems }) = (self.core.piece.clone(), &mut *self);
        piece.populations.iter().for_each(|entry| population::add(core, entry, piece.count(entry)));
        systems.movement.lay_out_heaps(core, core.tick);
        systems.movement.spread_out_solids(core);
        if core.creatures() >= WORTH_ORDERING {
            core.build_grids();
            (0..piece.species.len()).for_each(|id| self.order(id, 0..self.core.space.by_species[id].len()));
        }
        self.systems.things_in(&mut self.core).settle_newborn();
    }

    pub(super) fn apply_births_and_deaths(&mut self) {
        while let Some(who) = self.systems.population.next_death() {
            self.remove(who);
        }
        self.systems.population.place(&mut self.core);
        self.systems.population.give_births(&mut self.core, &mut self.systems.appearances);
    }

    /// Adds or removes creatures by the difference from the counts that were declared before.
    pub(super) fn recount(&mut self, species_id: usize, before: &[usize]) {
        let surplus = population::recount(&mut self.core, species_id, before);
        self.remove_youngest(species_id, surplus);
    }

    /// Removes the `count` youngest creatures of a species.
    pub fn remove_youngest(&mut self, species_id: usize, count: usize) {
        population::youngest(&self.core, species_id, count).into_iter().for_each(|who| self.remove(who));
    }

    pub(super) fn remove(&mut self, who: Handle) {
        let Some((species_id, row)) = self.core.row_of(who) else { return };
        let count = self.core.space.by_species[species_id].len();
        groups::disband(&mut self.core, who);
        self.systems.each_column(|column| column.swap_remove(species_id, row, count));
        self.core.remove_row(species_id, row);
    }

    /// Sorts this tick's share of the rows. The grids must have just been built.
    pub(super) fn order_some_rows(&mut self) {
        for species_id in 0..self.core.minds.len() {
            let (count, part) = (self.core.space.by_species[species_id].len() as u64, self.core.tick % ROUND);
            self.order(species_id, (count * part / ROUND) as usize..(count * (part + 1) / ROUND) as usize);
        }
    }

    /// Swaps rows so that each of these holds the body at the grid entry of the same number.
    fn order(&mut self, species_id: usize, mut rows: Range<usize>) {
        let count = self.core.space.by_species[species_id].len();
        while count >= WORTH_ORDERING && !rows.is_empty() {
            let grid = Arc::make_mut(&mut self.core.space.by_species[species_id].grid);
            let swaps: ArrayVec<_, 512> =
                rows.by_ref().map(|row| grid.align(row)).filter(|[a, b]| a != b).take(512).collect();
            self.systems.each_column(|column| column.swap_rows(species_id, &swaps, count));
            self.core.swap_rows(species_id, &swaps);
        }
    }
}
