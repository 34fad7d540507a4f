//! Adds a steering word. This program has all of bestiary's commands, and its pieces can use `circle`:
//!
//! `cargo run --release --example custom_steering -- run examples/carousel --made-up-visitors 3`

use bestiary::{Param, Pull, Situation, Steering, Vec3, Vocabulary, Word};

struct Circle;

impl Steering for Circle {
    fn word(&self) -> Word {
        Word::new("circle", "Goes round the target, counter-clockwise.", r#"circle { "visitor", radius = 1 }"#)
            .param(Param::target("What to go round."))
            .param(Param::number("radius", "How wide a ring.").unit("m").range(0.1, 100.0).default(1.0))
    }

    fn steer(&self, me: &Situation) -> Pull {
        let Some(centre) = me.target() else { return Pull::None };
        let inwards = centre.offset.normalize_or(me.forward());
        let too_far = centre.offset.length() - me.number("radius");
        let heading = inwards.cross(Vec3::Z) + inwards * too_far * 3.0;
        Pull::Velocity(centre.velocity + heading.normalize() * me.max_speed())
    }
}

fn main() -> std::process::ExitCode {
    bestiary::main(Vocabulary::default().with(Circle))
}
