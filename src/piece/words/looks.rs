//! The words for what visitors see, and for the numbers that a show changes as it goes.

use super::room::spatial;
use crate::base::{Class, Param, Type, Word};
use crate::piece::look::{BENDS, FACINGS, SHAPES, TURNS};

fn amount(name: &'static str, summary: &'static str, high: f32) -> Param {
    Param::of(Type::Number, name, summary).range(0.0, high)
}

/// The keys that say which part of a picture's file is meant.
pub fn with_layout(word: Word) -> Word {
    let pair = |names, name, summary| Param::of(Type::Numbers(names, 2), name, summary).range(1.0, 65536.0);
    word.param(pair(&["columns", "rows"], "grid", "Cuts the picture into so many frames."))
        .param(pair(&["width", "height"], "cell", "Or else cuts it into frames of this size.").unit("pixels"))
        .param(Param::of(Type::Text, "tag", "An animation in a JSON sheet, or what its frames' names begin with."))
        .param(pair(&["first", "last"], "frames", "Only these are played. They count from 1."))
}

/// `order` says what the default is.
pub fn with_stacking(word: Word, order: &'static str) -> Word {
    let blend = "Whether it covers what is behind it, or adds its light. Left out, it covers.";
    word.param(Param::of(Type::Number, "order", order).range(-1000.0, 1000.0)).param(Param::of(
        Type::OneOf(&["normal", "add"]),
        "blend",
        blend,
    ))
}

fn with_picture(look: Word) -> Word {
    let image = "A picture in the piece, with `#` for the number of each frame. From a list, each creature gets one.";
    let turn = "Whether the picture points where it goes, only flips to face left or right, or stays as it is drawn. \
                Left out, it turns freely.";
    let anchor = "The point of the picture that is on the creature, from 0 to 1. Left out, the middle.";
    with_layout(look.param(Param::of(Type::Texts, "image", image)))
        .param(amount("variant", "Which of the list, from 1. Left out, they are shared out.", 1e6))
        .param(Param::of(Type::OneOf(&FACINGS), "facing", "The way that it faces in its file. Left out, right."))
        .param(Param::of(Type::Numbers(&["across", "down"], 2), "anchor", anchor).range(-2.0, 3.0))
        .param(Param::of(Type::OneOf(&TURNS), "turn", turn))
        .param(amount("tilt", "How far one that does not turn freely leans towards its way.", 90.0).unit("°"))
        .param(amount("fps", "Frames in a second. Left out, as the file says, or else 12.", 120.0))
        .param(amount("stride", "Or else how far it travels in one round of its frames.", 1000.0).unit("m"))
        .param(Param::of(Type::Flag, "once", "The frames play once, from the start of the state, and the last stays."))
        .param(Param::of(Type::OneOf(&BENDS), "bend", "Brings a still picture to life, by its speed and its turns."))
        .param(amount("bending", "How strongly. Left out, 1.", 3.0))
        .param(amount("beat", "How often it bends when it is at rest. Left out, 0.5.", 15.0).unit("/s"))
}

fn look() -> Word {
    let summary = "How projectors show it. A state's `look` changes any part. `tinted`, `glow`, `opacity`, `trail`, \
                   `size`, `variant`, `volume` and the 3D view's numbers may name a feeling or a trait.";
    let example = r##"look { color = "#40c0ff", tint = "#ff4060", tinted = "fear", trail = 1 }"##;
    let color = "As `\"#rrggbb\"`. Left out, the state's. A picture is multiplied by it.";
    let light = "In the 3D view, the strength of a lamp of its colour. One backstage can have one too.";
    let look = Word::of(Class::Species, "look", summary, example)
        .param(Param::of(Type::OneOf(&SHAPES), "shape", "Left out, the body's."))
        .param(Param::of(Type::Text, "color", color))
        .param(Param::of(Type::Text, "tint", "A second colour."))
        .param(amount("tinted", "How far it has turned to that.", 1.0))
        .param(amount("glow", "The strength of its halo.", 1.0))
        .param(amount("opacity", "Left out, 1.", 1.0))
        .param(amount("trail", "How long its wake lasts.", 10.0).unit("s"))
        .param(amount("size", "Multiplies its radius.", 8.0))
        .param(amount("length", "Of a snake, in radii. Left out, 20.", 100.0));
    with_stacking(with_picture(look), "What has a higher one is drawn in front. Left out, 0.")
        .param(amount("fade", "How long a birth, a death or a change of picture takes. Left out, 0.4.", 60.0).unit("s"))
        .param(Param::of(Type::Text, "text", "Words that are written beneath it. `me:label` changes them."))
        .param(Param::of(Type::Text, "text_color", "Left out, white."))
        .param(amount("text_size", "The height of a line. Left out, 0.16.", 100.0).unit("m"))
        .param(Param::of(Type::Lua("string|false"), "sound", "An `audio` that loops, from where the creature is."))
        .param(amount("volume", "Of that loop. Left out, 1.", 1.0))
        .param(amount("light", light, 1000.0))
        .param(amount("light_height", "How far over it that is. Left out, 1.", 1000.0).unit("m"))
        .param(amount("sparks", "In the 3D view, how many rise from it.", 200.0).unit("/s"))
}

pub fn words() -> Vec<Word> {
    vec![
        look(),
        Word::of(Class::Piece, "projector", "One screen's part of the floor, at `/projector.html?name=…` on the studio's address.", r#"projector "east" { rect = { 8, 0, 8, 10 }, soft = { 0.1, 0, 0, 0 } }"#)
            .named()
            .param(spatial(Type::Numbers(&["x", "y", "width", "depth"], 4), "rect", "From its low corner. Left out, the whole room."))
            .param(Param::of(Type::Points, "corners", "Where its four corners go, clockwise from the top left, from 0 to 1 across and down the screen. Left out, it is centred and keeps its shape.").range(-1.0, 2.0))
            .param(Param::of(Type::Numbers(&["left", "right", "top", "bottom"], 4), "soft", "The share of the picture over which each edge fades.").range(0.0, 1.0))
            .param(amount("gamma", "The projector's, so that two faded edges add up evenly.", 4.0).range(1.0, 4.0).default(2.2)),
        Word::of(Class::Piece, "preset", "A set of numbers to fade to. Those that only other presets name go back to what their files say.", r#"preset "night" { ["minnow/body/max_speed"] = 0.4 }"#)
            .or_else("fade_to(preset)")
            .named()
            .table_of(Param::of(Type::Qualities, "numbers", "Each by the name that the studio shows. A look's, a backdrop's or a mark's colour is named in the same way.")),
    ]
}
