use glam::Vec3;

use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

/// How near a wall must be, in metres, to turn the heading.
const SHYNESS: f32 = 1.0;

pub struct Wander;

impl Steering for Wander {
    fn word(&self) -> Word {
        Word::new("wander", "Follows a meandering heading, which veers off walls.", "wander { weight = 0.4 }")
            .param(
                Param::number("sway", "How far the heading swings to either side; 1 is 45 degrees.")
                    .range(0.0, 10.0)
                    .default(0.8),
            )
            .param(Param::number("rate", "How often it changes course.").unit("/s").range(0.0, 30.0).default(0.6))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (ahead, sway, rate) = (me.forward(), me.number("sway"), me.number("rate"));
        let mut heading = ahead + Vec3::Z.cross(ahead) * me.noise(0, rate) * sway;
        if !me.is_flat() {
            heading.z = (ahead.z + me.noise(1, rate) * sway) / 2.0;
        }
        if let Some(wall) = me.nearest_wall(SHYNESS) {
            heading -= wall.normalize_or_zero() * 2.0 * (1.0 - (wall.length() - me.radius()) / SHYNESS);
        }
        Pull::Velocity(heading.normalize_or(ahead) * me.max_speed())
    }
}
