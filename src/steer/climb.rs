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
        let (Subject::Scent(scent), space) = (me.subject(), me.context.space) else { return Pull::None };
        let (levels, cells) = (&space.scents[usize::from(scent)], &space.room.scents[usize::from(scent)].cells);
        let level = space.scent_at(scent, me.position());
        let rise = levels.gradient(cells, me.position().xy(), &space.room.walls) / level;
        if level < me.number("faintest") { Pull::None } else { Pull::Force(rise.normalize_or_zero().extend(0.0)) }
    }
}
