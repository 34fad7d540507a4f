use glam::Vec3;

use super::{Pull, Situation, Steering};
use crate::base::{Gather, Param, Word};

pub struct Separate;

impl Steering for Separate {
    fn word(&self) -> Word {
        Word::new(
            "separate",
            "Pulls away from neighbours on all sides, the nearest counting most.",
            "separate { weight = 2, distance = 0.3 }",
        )
        .param(Param::target("Who the neighbours are. Left out, its own species."))
        .param(Param::metres("distance", "How far neighbours count, between centres. Left out, as far as it senses."))
        .all_round()
        .gathers(Gather::Crowding)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let near = me.gathered();
        // Two creatures on the same point have no direction to separate in, so each picks one from its noise.
        let own_way = || Vec3::new(me.noise(2, 1.0), me.noise(3, 1.0), 0.0).normalize_or_zero();
        Pull::Force(if near.stacked { own_way() } else { near.crowding })
    }
}
