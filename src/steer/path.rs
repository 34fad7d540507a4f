use glam::{Vec3, Vec3Swizzles};

use super::{Pull, Situation, SteerArguments, Steering};
use crate::base::{NumberInputs, Param, Reliance, Type, Word};
use crate::space::{PathFollower, Shape};

pub struct FollowPath;

impl Steering for FollowPath {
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
        // A word that comes from an offer has no journey to store its progress in.
        let afresh = || path.locate(&me.steer.follower(&me.agent.values, me.position(), me.velocity(), 0.0), None);
        let Some(nearest) = me.journey().and_then(|journey| journey.path_point).or_else(afresh) else {
            return Pull::None;
        };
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

impl SteerArguments {
    /// The follower for a creature that steers with this use of `path`, and may `swing` so many metres wide of a bend.
    pub fn follower(&self, values: &NumberInputs, position: Vec3, velocity: Vec3, swing: f32) -> PathFollower {
        let [ahead, width] =
            ["ahead", "width"].map(|name| self.number(name).map_or(0.0, |it| values.get(it.number).max(0.0)));
        PathFollower {
            position: position.xy(),
            velocity: velocity.xy(),
            goes_backwards: self.choice("backwards") == Some("true"),
            ahead,
            leeway: ahead + width / 2.0 + swing,
        }
    }
}
