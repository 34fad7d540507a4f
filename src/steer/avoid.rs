use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Pull, Situation, Steering};
use crate::base::{Param, Word, facing};
use crate::space::Segment;

/// The cosine of the angle within which a wall counts as dead ahead.
const HEAD_ON: f32 = 0.5;

pub struct Avoid;

impl Steering for Avoid {
    fn word(&self) -> Word {
        Word::new(
            "avoid",
            "Turns off the walls, obstacles and ground that three feelers find ahead.",
            "avoid { weight = 4, length = 1 }",
        )
        .param(Param::metres("length", "How far the feelers reach past its edge.").default(1.0))
        .param(
            Param::number("spread", "Between the middle feeler and each of the others.")
                .unit("°")
                .range(0.0, 90.0)
                .default(30.0),
        )
        .param(
            Param::number("swerve", "How hard it turns aside from a wall that is dead ahead.")
                .range(0.0, 10.0)
                .default(1.0),
        )
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (length, ahead, feelers) = (me.number("length") + me.radius(), me.forward(), feelers(me));
        // The nearer a hit, the more it counts. Averaging them is what gets a creature out of a corner.
        let (mut point, mut normal, mut total) = (Vec3::ZERO, Vec3::ZERO, 0.0);
        for (feeler, (share, facing)) in feelers.into_iter().filter_map(|feeler| Some((feeler, feel(me, feeler)?))) {
            let closeness = 1.001 - share;
            (point, normal, total) =
                (point + feeler * share * closeness, normal + facing * closeness, total + closeness);
        }
        let Some(normal) = normal.try_normalize() else { return Pull::None };
        let urgency = (length - (point / total).length()) / (length - me.radius()).max(1e-6);
        let aside = normal.reject_from_normalized(ahead).normalize_or(ahead.cross(Vec3::Z));
        let head_on = (-normal.dot(ahead) - HEAD_ON).max(0.0) / (1.0 - HEAD_ON);
        Pull::Force(normal * urgency + aside * head_on * me.number("swerve"))
    }

    fn feelers(&self, me: &Situation, give: &mut dyn FnMut(Vec3)) {
        feelers(me).into_iter().for_each(give);
    }
}

#[inline]
fn feelers(me: &Situation) -> [Vec3; 3] {
    let (length, spread, ahead) = (me.number("length") + me.radius(), facing(me.number("spread")), me.forward());
    [Vec2::X, spread, spread.with_y(-spread.y)].map(|turn| ahead.xy().rotate(turn).extend(ahead.z) * length)
}

/// The share of a feeler that is free, and the normal of what it hits.
fn feel(me: &Situation, feeler: Vec3) -> Option<(f32, Vec3)> {
    let (room, from, tip) = (me.room(), me.position(), me.position() + feeler);
    let wall = room
        .walls
        .cast(&Segment::new(from.xy(), tip.xy()))
        .map(|(share, normal)| (share as f32, normal.as_vec2().extend(0.0)));
    let plane = |here: f32, there: f32, normal: Vec3| {
        (there < 0.0 && !me.is_flat()).then(|| ((here / (here - there)).clamp(0.0, 1.0), normal))
    };
    let up = || room.terrain.as_ref().map_or(Vec3::Z, |terrain| terrain.normal(tip.xy(), &room.bounds));
    let ceiling = room.bounds.high().z;
    wall.or_else(|| plane(from.z - room.ground(from.xy()), tip.z - room.ground(tip.xy()), up()))
        .or_else(|| plane(ceiling - from.z, ceiling - tip.z, Vec3::NEG_Z))
}
