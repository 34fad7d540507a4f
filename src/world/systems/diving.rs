//! Takes creatures down into the water under a flat room, and back up. The room stays flat for senses and steering, so
//! those who keep to the surface pay nothing.

use crate::base::Reliance;
use crate::base::time::DT;
use crate::world::core::Core;

/// The share of what is left that a dive covers in a second, so that it ends gently.
const EASING: f32 = 2.0;

pub fn dive(core: &mut Core) {
    let Core { piece, space, minds, .. } = core;
    let (surface, depth) = (space.room.bounds.low.z, space.room.depth);
    let all = space.by_species.iter_mut().zip(&*minds).zip(&piece.species);
    for ((bodies, minds), species) in all.filter(|(_, species)| depth > 0.0 && species.relies_on(Reliance::Depth)) {
        let most = piece.numbers[..][species.max_speed];
        for (row, position) in bodies.position.iter_mut().enumerate().filter(|_| !bodies.grounded) {
            let below = minds.layers.row(row).iter().find_map(|layer| {
                let word =
                    species.state(layer.state).steer.iter().find(|steer| steer.args.relies_on(Reliance::Depth))?;
                let given = |name| {
                    word.args.number(name).map(|given| minds.values(row, layer, &piece.numbers).get(given.number))
                };
                given("above").map(|above| depth - above).or(given("below"))
            });
            let gap = surface - below.unwrap_or(0.0).clamp(0.0, depth) - position.z;
            position.z += if gap.abs() < 1e-3 { gap } else { (gap * EASING).clamp(-most, most) * DT };
        }
    }
}
