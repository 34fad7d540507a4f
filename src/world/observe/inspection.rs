//! All that one creature is thinking, for the studio.

use serde_json::{Value as Json, json};

use crate::base::{Number, time};
use crate::mind::{Context, Minds};
use crate::species::Piece;
use crate::steer::{Agent, Steer, Surroundings};
use crate::world::systems::steering::{borrowed, max_speed};
use crate::world::{World, context};

/// What each steering word asks of a creature.
pub fn pulls(piece: &Piece, context: &Context, around: &Surroundings, minds: &Minds, row: usize) -> Json {
    let (layers, mut pulls) = (minds.layers.row(row), Vec::new());
    let mut probe = |steering: &[Steer], layer, it, weights| {
        let agent = Agent {
            row,
            it: &it,
            values: minds.values(row, layer, context.numbers),
            max_speed: max_speed(context, minds, row),
            weights,
        };
        for steer in steering {
            let (force, feelers) = steer.probe(around, &agent);
            let place = match steer.weight {
                Number::Fixed(slot) | Number::Between { low: slot, .. } => {
                    Some(piece.tunables[slot.0 as usize].span.clone())
                }
                _ => piece.span_of(context.species.state(layer.state).origin),
            };
            pulls
                .push(json!({ "word": steer.primitive.word.name, "force": force, "feelers": feelers, "place": place }));
        }
    };
    layers
        .iter()
        .for_each(|layer| probe(&context.species.state(layer.state).steer, layer, layer.it, minds.mind[row].weights()));
    minds.mind[row]
        .ties
        .iter()
        .flat_map(|ties| borrowed(ties, piece, context.scene))
        .for_each(|(steering, it)| probe(steering, &layers[0], it, &[]));
    pulls.into()
}

impl World {
    pub(crate) fn inspect(&mut self, id: u32) -> Option<Json> {
        let (herd, row) = self.find(id)?;
        let context = context(&self.piece, &self.scene, herd, self.tick);
        let strengths = self.herds[herd].minds.creature(row, &context).strengths();
        let (species, numbers, minds) = (context.species, context.numbers, &self.herds[herd].minds);
        let layers = minds.layers.row(row).iter().map(|layer| {
            json!({ "state": layer.state, "seconds": time::seconds(self.tick - layer.entered), "it": self.label(layer.it), "itAt": self.scene.position_of(layer.it) })
        });
        Some(json!({
            "id": id, "herd": herd, "layers": Vec::from_iter(layers), "feelings": minds.feelings.row(row), "traits": minds.traits.row(row),
            "position": context.bodies.position[row], "forward": context.bodies.body[row].forward,
            "senses": { "range": numbers[species.range], "visitors": numbers[species.visitor_range], "fov": numbers[species.fov] },
            "pulls": self.observer.pulls.iter().find(|pulls| pulls.0 == id).map(|pulls| &pulls.1),
            "routes": Vec::from_iter(self.routes_of(herd, row)), "strengths": strengths, "winner": minds.mind[row].winner,
        }))
    }
}
