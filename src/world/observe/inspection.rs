//! What one creature is thinking, for the studio and for `--explain`.

use serde_json::{Value as Json, json};

use crate::base::time;
use crate::world::World;

impl World {
    /// The decisions that the creature with this id made on the last tick, in order, if it is here.
    pub fn explain(&self, id: u32) -> Option<Vec<String>> {
        self.decisions_since(id, self.core.tick)
    }

    /// Those that it still remembers, from that tick on.
    pub fn decisions_since(&self, id: u32, tick: u64) -> Option<Vec<String>> {
        let (core, (species_id, row)) = (&self.core, self.core.find(id)?);
        let (species, all) = (&core.piece.species[species_id], &core.minds[species_id].decisions[row]);
        let latest = all.iter().rev().flatten().filter(|decision| decision.tick >= tick);
        Some(
            latest
                .map(|decision| format!("{} {id} at {}", species.name, decision.describe(species, &core.piece)))
                .collect(),
        )
    }

    pub(super) fn inspect(&mut self, id: u32) -> Option<Json> {
        let (species_id, row) = self.core.find(id)?;
        let (minds, context) = self.core.minds_in_context(species_id);
        let strengths = minds.creature(row, &context).strengths();
        let context = self.core.context(species_id);
        let (species, numbers, minds) = (context.species, context.numbers, &self.core.minds[species_id]);
        let layers = minds.layers.row(row).iter().map(|layer| {
            json!({ "state": layer.state, "seconds": time::seconds(self.core.tick - layer.entered), "it": self.label(layer.it), "itAt": self.core.space.position_of(layer.it) })
        });
        Some(json!({
            "id": id, "herd": species_id, "layers": Vec::from_iter(layers), "feelings": minds.feelings.row(row), "traits": minds.traits.row(row),
            "position": context.bodies.position[row], "forward": context.bodies.body[row].forward,
            "senses": { "range": numbers[species.range], "visitors": numbers[species.visitor_range], "fov": numbers[species.fov] },
            "pulls": self.systems.steering.pulls_of(id),
            "routes": Vec::from_iter(self.routes_of(species_id, row)), "strengths": strengths, "winner": minds.mind[row].winner,
        }))
    }
}
