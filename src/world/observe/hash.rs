//! Digests of a world, for telling whether two runs are the same.

use glam::Vec3;

use crate::base::Digest;
use crate::world::World;
use crate::world::script_api::Scripts;

impl World {
    /// A checksum of positions, feelings and states. Unlike the hash, it is quick enough to take on every tick.
    pub fn checksum(&self) -> u16 {
        let (core, mut digest) = (&self.core, Digest::default());
        for bodies in core.space.by_species.iter().chain([&core.space.visitors]) {
            let bits = |at: &Vec3| at.x.to_bits() ^ at.y.to_bits().rotate_left(11) ^ at.z.to_bits().rotate_left(22);
            digest.number(bodies.position.iter().map(bits).fold(0, u32::wrapping_add).into());
        }
        for (minds, states) in core.minds.iter().zip(self.systems.steering.states()) {
            digest.number(minds.feelings.values.iter().map(|value| u64::from(value.to_bits())).sum());
            digest.number(states.iter().map(|&state| u64::from(state)).sum());
        }
        digest.finish() as u16
    }

    /// Covers all that could make two worlds go on differently, short of what coroutines hold.
    pub fn hash(&self, scripts: &dyn Scripts) -> u64 {
        let (core, mut digest) = (&self.core, Digest::default());
        digest.number(core.tick).number(core.space.scene.into()).floats(&core.piece.numbers);
        for bodies in core.space.by_species.iter().chain([&core.space.visitors]) {
            bodies.handle.iter().filter_map(|&who| core.view(who)).for_each(|view| view.digest(&mut digest));
        }
        for mind in core.minds.iter().flat_map(|minds| &minds.mind) {
            digest.number(mind.rng.position()).number(mind.inbox.len() as u64);
            digest.number(mind.applied_rule.map_or(u64::MAX, u64::from));
            mind.social.iter().for_each(|social| social.digest(&mut digest));
        }
        self.systems.each(|system| system.digest(core, &mut digest));
        scripts.digest(&mut digest);
        digest.finish()
    }
}
