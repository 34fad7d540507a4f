//! The words for what visitors see, and for the numbers that a show changes as it goes.

use super::room::spatial;
use crate::base::{Class, Param, Type, Word};
use crate::piece::look::SHAPES;

pub fn words() -> Vec<Word> {
    let amount = |name, summary, high| Param::of(Type::Number, name, summary).range(0.0, high);
    vec![
        Word::of(Class::Species, "look", "How projectors show it. A state's `look` changes any part, and each number but `length` may name a feeling or a trait.", r##"look { color = "#40c0ff", tint = "#ff4060", tinted = "fear", trail = 1 }"##)
            .param(Param::of(Type::OneOf(&SHAPES), "shape", "Left out, the body's."))
            .param(Param::of(Type::Text, "color", "As `\"#rrggbb\"`. Left out, the state's."))
            .param(Param::of(Type::Text, "tint", "A second colour."))
            .param(amount("tinted", "How far it has turned to that.", 1.0))
            .param(amount("glow", "The strength of its halo.", 1.0))
            .param(amount("opacity", "Left out, 1.", 1.0))
            .param(amount("trail", "How long its wake lasts.", 10.0).unit("s"))
            .param(amount("size", "Multiplies its radius.", 8.0))
.param(amount("light", "In the 3D view, the strength of a lamp of its colour. One backstage can have one too.", 1000.0))
.param(amount("light_height", "How far over it that is. Left out, 1.", 1000.0).unit("m"))
.param(amount("sparks", "In the 3D view, how many rise from it.", 200.0).unit("/s"))
            .param(amount("length", "Of a snake, in radii. Left out, 20.", 100.0)),
        Word::of(Class::Piece, "projector", "One screen's part of the floor, at `/projector.html?name=…` on the studio's address.", r#"projector "east" { rect = { 8, 0, 8, 10 }, soft = { 0.1, 0, 0, 0 } }"#)
            .named()
            .param(spatial(Type::Numbers(&["x", "y", "width", "depth"], 4), "rect", "From its low corner. Left out, the whole room."))
            .param(Param::of(Type::Points, "corners", "Where its four corners go, clockwise from the top left, from 0 to 1 across and down the screen. Left out, it is centred and keeps its shape.").range(-1.0, 2.0))
            .param(Param::of(Type::Numbers(&["left", "right", "top", "bottom"], 4), "soft", "The share of the picture over which each edge fades.").range(0.0, 1.0))
            .param(amount("gamma", "The projector's, so that two faded edges add up evenly.", 4.0).range(1.0, 4.0).default(2.2)),
        Word::of(Class::Piece, "preset", "A set of numbers to fade to. Those that only other presets name go back to what their files say.", r#"preset "night" { ["minnow/body/max_speed"] = 0.4 }"#)
            .or_else("fade_to(preset)")
            .named()
            .table_of(Param::of(Type::Qualities, "numbers", "Each by the name that the studio shows.")),
    ]
}
