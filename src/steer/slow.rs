use glam::Vec3;

use super::{Pull, Situation, Steering};
use crate::base::Word;

pub struct Slow;

impl Steering for Slow {
    fn word(&self) -> Word {
        Word::new("slow", "Brakes to a standstill.", "slow { weight = 2 }")
    }

    #[inline]
    fn steer(&self, _: &Situation) -> Pull {
        Pull::Velocity(Vec3::ZERO)
    }
}
