//! The grids by which creatures find their neighbours.

use std::sync::Arc;

use super::Core;
use crate::base::Number;
use crate::piece::Species;

/// Visitors are few, and are looked for from a few metres away.
const VISITOR_CELL: f32 = 3.0;

/// With fewer creatures than this, the visitors' proximity masks cost more than they save.
const MIN_CREATURES_FOR_MASK: usize = 200;

const MOST_MASKS: usize = 8;

impl Core {
    pub fn build_grids(&mut self) {
        self.build_grids_for(usual_reach);
    }

    /// `reach` gives the distance that a species' grid is tuned for. Others find the same bodies, more slowly.
    pub fn build_grids_for(&mut self, reach: fn(&Species, &[f32]) -> f32) {
        let (bounds, numbers) = (&self.piece.room.bounds, &self.piece.numbers);
        let ranges = self.piece.species.iter().map(|species| reach(species, numbers));
        let count = self.creatures();
        let all = self.space.by_species.iter_mut().zip(ranges).chain([(&mut self.space.visitors, VISITOR_CELL)]);
        let alone = self.minds.len() == 1;
        self.workers.each(if alone { 0 } else { count }, all, |(bodies, range)| {
            Arc::make_mut(&mut bodies.grid).rebuild(&bodies.position, &bodies.velocity, range, bounds);
        });
        if count >= MIN_CREATURES_FOR_MASK {
            // One species that sees the whole room must not spoil the mask for the rest.
            let (grid, mut last) = (Arc::make_mut(&mut self.space.visitors.grid), -1.0);
            let ranges = self.piece.species.iter().map(|species| numbers[..][species.visitor_range]);
            for _ in 0..MOST_MASKS {
                let Some(range) = ranges.clone().filter(|&range| range > last).reduce(f32::min) else { break };
                grid.build_mask(range.next_up(), bounds);
                last = range;
            }
        }
    }
}

fn usual_reach(species: &Species, numbers: &[f32]) -> f32 {
    if species.body_settings.solid && species.sweeps.is_empty() {
        return species.radius(numbers) * 4.0;
    }
    let reaches = species.states.iter().flat_map(|state| &state.gathers).map(|gather| match gather.2 {
        Number::Fixed(high) | Number::Between { high, .. } => numbers[high],
        _ => numbers[species.range],
    });
    reaches.reduce(f32::max).unwrap_or(numbers[species.range])
}
