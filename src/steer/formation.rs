use glam::Vec3;

use super::{FormationRank, Pull, Situation, Steering};
use crate::base::{Param, Reliance, Type, Word, facing};

#[derive(Clone, Copy, PartialEq)]
pub enum Formation {
    File,
    Abreast,
    Wedge,
    Ring,
}

impl Formation {
    pub fn named(name: &str) -> Self {
        match name {
            "abreast" | "line" => Self::Abreast,
            "wedge" => Self::Wedge,
            "ring" => Self::Ring,
            _ => Self::File,
        }
    }

    /// The offset from the leader to a follower's place, in units of the spacing. Followers are numbered
    /// from 1 to `count`.
    pub fn spacings(self, follower: u32, count: u32, forward: Vec3) -> Vec3 {
        let (pair, side) =
            (follower.div_ceil(2) as f32, Vec3::Z.cross(forward) * if follower % 2 == 1 { 1.0 } else { -1.0 });
        let count = count.max(1) as f32;
        match self {
            Self::File => -forward * follower as f32,
            Self::Abreast => side * pair,
            Self::Wedge => (side * 0.6 - forward * 0.8) * pair,
            Self::Ring => {
                facing(follower as f32 * 360.0 / count).extend(0.0) * (count / std::f32::consts::TAU).max(1.0)
            }
        }
    }
}

pub struct KeepFormation;

impl Steering for KeepFormation {
    fn word(&self) -> Word {
        Word::new("formation", "Keeps a place among all who are in formation on the same target, the oldest first.", r#"formation { "door", shape = "ring", spacing = 0.6 }"#)
.param(Param::target("The leader, or a point to form up on."))
.param(Param::of(Type::OneOf(&["line", "file", "wedge", "ring"]), "shape", "Abreast, one behind another, a V, or all round. Left out, a wedge."))
.param(Param::metres("spacing", "Between places.").default(0.5))
.param(Param::of(Type::Points, "slots", "Places of your own, each as metres ahead of the leader and to its left. More creatures than places repeat them further back.").unit("m")).relies_on(Reliance::Rank)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (Some(leader), FormationRank { place, count }) = (me.target(), me.context.ranks[me.agent.row]) else {
            return Pull::None;
        };
        let (forward, slots, spacing) = (me.perceiver().forward_of(&leader), &me.steer.points, me.number("spacing"));
        let slot = |index: usize| Vec3::from(slots[index].map(|axis| me.agent.values.numbers[axis]));
        let offset = match (place as usize).checked_rem(slots.len()) {
            Some(index) => {
                let depth = spacing - (0..slots.len()).map(|index| slot(index).x).fold(0.0, f32::min);
                let own = slot(index) - Vec3::X * depth * (place as usize / slots.len()) as f32;
                forward * own.x + Vec3::Z.cross(forward) * own.y + Vec3::Z * own.z
            }
            None => {
                Formation::named(me.steer.choice("shape").unwrap_or("wedge")).spacings(place + 1, count, forward)
                    * spacing
            }
        };
        me.keep_to(leader.offset + offset, leader.velocity)
    }
}
