use glam::Vec3Swizzles;

use super::{Pull, Situation, Steering};
use crate::base::{Param, Reliance, Type, Word};
use crate::space::Subject;

pub struct Climb;

impl Steering for Climb {
    fn word(&self) -> Word {
        Word::new(
            "climb",
            "Heads for where a scent is stronger. A weight below 0 heads away.",
            r#"climb { "musk", weight = 2 }"#,
        )
        .param(Param::target("The scent."))
        .param(Param::of(Type::Number, "faintest", "The least level that it notices.").range(0.0, 1e9).default(1e-6))
        .relies_on(Reliance::Scent)
    }

    #[inline]
    fn steer(&self, me: &Situation) -> Pull {
        let (Subject::Scent(scent), scene) = (me.subject(), me.around.scene) else { return Pull::None };
        let (levels, cells) = (&scene.scents[usize::from(scent)], &scene.room.scents[usize::from(scent)].cells);
        let level = scene.scent_at(scent, me.position());
        let rise = levels.rise(cells, me.position().xy(), &scene.room.walls) / level;
        if level < me.number("faintest") { Pull::None } else { Pull::Force(rise.normalize_or_zero().extend(0.0)) }
    }
}
