use glam::Vec3;

use super::velocity_pulls::FULL_PULL;
use super::{Pull, Situation, Steering};
use crate::base::{Param, Word};

/// How near a wall must be, in metres, to turn the heading.
const WALL_AVOID_DISTANCE: f32 = 1.5;

pub struct Wander;

impl Steering for Wander {
    fn word(&self) -> Word {
        Word::new("wander", "Follows a meandering heading, which veers off walls.", "wander { weight = 0.4 }")
            .param(
                Param::number("turn", "The fastest that it turns of its own accord.")
                    .unit("°/s")
                    .range(0.0, 3600.0)
                    .default(60.0),
            )
            .param(Param::number("rate", "How often it changes course.").unit("/s").range(0.0, 30.0).default(0.6))
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (ahead, rate) = (me.forward(), me.number("rate"));
        // A heavier word needs a smaller sway to turn as fast, so weight does not change how curly the path is.
        let sway = (me.number("turn").to_radians() * FULL_PULL / me.weight.abs()).min(2.0);
        let mut heading = ahead + Vec3::Z.cross(ahead) * me.noise(0, rate) * sway;
        if !me.is_flat() {
            heading.z = (ahead.z + me.noise(1, rate) * sway) / 2.0;
        }
        if let Some(wall) = me.nearest_wall(WALL_AVOID_DISTANCE) {
            heading -= wall.normalize_or_zero() * 2.0 * (1.0 - (wall.length() - me.radius()) / WALL_AVOID_DISTANCE);
        }
        Pull::Heading(heading)
    }
}
