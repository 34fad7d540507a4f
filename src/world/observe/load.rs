//! Estimates which creatures make the most native work. Nothing is timed, so it costs nothing until it is asked.

use crate::world::World;

/// How many creatures of each species are looked at.
const SAMPLE: usize = 500;

/// What a word or an event, and a solid body, cost beside one neighbour in the sweep.
const NEIGHBOURS_A_WORD: usize = 15;
const NEIGHBOURS_A_SOLID: usize = 600;

#[derive(Clone, Copy, Default)]
pub struct StateLoad {
    pub species_id: usize,
    pub state: u16,
    pub creatures: usize,
    /// How many others each has to look at, on average.
    pub neighbours: usize,
    work: usize,
}

impl World {
    pub fn heaviest_state(&self) -> Option<StateLoad> {
        let all = (0..self.core.minds.len()).flat_map(|species_id| self.loads_of(species_id));
        all.filter(|load| load.creatures > 0).max_by_key(|load| load.work)
    }

    fn loads_of(&self, species_id: usize) -> Vec<StateLoad> {
        let (context, minds) = (self.core.context(species_id), &self.core.minds[species_id]);
        let (species, space, stride) = (context.species, context.space, context.bodies.len() / SAMPLE + 1);
        let mut loads = vec![StateLoad::default(); species.states.len()];
        minds.layers.all().iter().for_each(|layer| loads[usize::from(layer.state)].creatures += 1);
        for row in (0..context.bodies.len()).step_by(stride) {
            for layer in minds.layers.row(row) {
                let values = minds.values(row, layer, context.numbers);
                let in_reach = species.state(layer.state).gathers.iter().map(|&(sweep, _, reach)| {
                    let (grid, reach) = (&space.bodies(species.sweeps[sweep]).grid, values.get(reach).clamp(0.0, 1e5));
                    grid.candidates(context.bodies.position[row], reach, &space.room.bounds)
                });
                loads[usize::from(layer.state)].neighbours += in_reach.max().unwrap_or_default() * stride;
            }
        }
        for ((load, state), index) in loads.iter_mut().zip(&species.states).zip(0..) {
            let solid = usize::from(context.bodies.solid && state.layer == 0) * NEIGHBOURS_A_SOLID;
            let each = (state.steer.len() + state.events.len() + 1) * NEIGHBOURS_A_WORD + solid;
            let (work, neighbours) = (load.neighbours + load.creatures * each, load.neighbours / load.creatures.max(1));
            *load = StateLoad { species_id, state: index, neighbours, work, ..*load };
        }
        loads
    }
}
