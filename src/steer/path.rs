use glam::{Vec3, Vec3Swizzles};

use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Type, Word};
use crate::space::Shape;

pub struct Along;

impl Steering for Along {
    fn word(&self) -> Word {
        Word::new(
            "path",
            "Goes along a path: round and round a loop, or to a stop at the end.",
            r#"path { "river", weight = 3 }"#,
        )
        .param(Param::target("The path."))
        .param(Param::metres("width", "Within this band, it is not drawn to the middle.").default(0.0))
        .param(Param::metres("ahead", "How far along it aims. More cuts the corners.").default(0.5))
        .param(Param::of(Type::Flag, "backwards", "From the last point to the first."))
        .relies_on(Reliance::Path)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let Some(Shape::Line(path)) = me.shape_of(me.subject()) else { return Pull::None };
        let Some(nearest) = path.nearest(me.position().xy(), f32::MAX) else { return Pull::None };
        let (onwards, end) =
            if me.steer.choice("backwards") == Some("true") { (-1.0, 0.0) } else { (1.0, path.length()) };
        // A path that was given no heights leaves the height alone.
        let level = |offset: Vec3| if nearest.position.z == 0.0 { offset.with_z(0.0) } else { offset };
        let lane = level(-me.offset_to(nearest.position)).clamp_length_max(me.number("width") / 2.0);
        let aim = level(me.offset_to(path.at(nearest.along + me.number("ahead") * onwards).position)) + lane;
        let left = if path.is_loop() { 1e9 } else { (end - nearest.along).abs().max(aim.length()) };
        Pull::Velocity(me.approach(aim.normalize_or_zero() * left))
    }
}
