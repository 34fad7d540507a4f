//! The words for what projectors show beside the creatures, and for visitors' drawings.

use super::looks::{with_layout, with_stacking};
use crate::base::{Class, Param, Type, Word, limits};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Piece, name, summary, example)
}

fn text(name: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Text, name, summary)
}

fn opacity() -> Param {
    Param::number("opacity", "From unseen to whole, or the name of one of the piece's `values`.")
        .range(0.0, 1.0)
        .default(1.0)
}

fn layer(word: Word, order: &'static str) -> Word {
    let rect = Param::of(Type::Numbers(&["x", "y", "width", "depth"], 4), "rect", "Left out, the whole room.");
    let word = word
        .named()
        .open()
        .param(text("image", "A picture, which is stretched to fit."))
        .param(text("video", "Or else an MP4 or WebM file, which loops in silence."))
        .param(text("shader", "Or else an ISF file. Its inputs are further keys here, and knobs."))
        .param(text("color", "Or else a plain colour, as `\"#rrggbb\"`."))
        .param(text("scent", "Shows that colour only where this scent is: half as strong at a level of 1."))
        .param(rect.unit("m").range(-1e5, 1e5))
        .param(opacity());
    with_stacking(word, order)
}

fn mark() -> Word {
    let summary = "Something that `leave_mark` leaves behind to fade, such as a ripple, a footprint or a splash.";
    let mark = word("mark", summary, r#"mark "splash" { shape = "dot", size = 0.05, count = 12, scatter = 0.6 }"#)
        .or_else("leave_mark(name)")
        .named()
        .param(Param::of(Type::OneOf(&["ring", "dot", "glow"]), "shape", "Left out, a ring."))
        .param(text("image", "Or else a picture that faces right. Its frames play once in the mark's life."));
    with_stacking(with_layout(mark), "Left out, 0, where it is behind the creatures of that order.")
        .param(text("color", "Left out, white."))
        .param(Param::metres("size", "Across, at the start.").default(0.2))
        .param(Param::number("grows", "By what it has multiplied at the end.").range(0.0, 1000.0).default(1.0))
        .param(Param::seconds("seconds", "In which it fades.").range(0.05, 600.0).default(1.5))
        .param(Param::of(Type::Whole, "count", "Of particles.").range(1.0, 200.0).default(1.0))
        .param(Param::metres("scatter", "How far they fly apart.").default(0.0))
        .param(
            Param::of(Type::Numbers(&["x", "y"], 2), "drift", "Carries them all along.").unit("m/s").range(-1e3, 1e3),
        )
        .param(opacity())
}

fn drawings() -> Word {
    let summary = "Takes in visitors' drawings. Each comes to all species as the message `\"drawing\"`.";
    let phones = "Where to serve the page for visitors' phones, as in `\"0.0.0.0:7040\"`.";
    let most = "How many are kept. The oldest makes way, with its creatures. Left out, 50.";
    word("drawings", summary, "drawings { most = 40, keep = 3600 }")
        .param(text("folder", "A folder in the piece, where a scanner or a camera saves them."))
        .param(Param::of(Type::Lua("integer|string"), "phones", phones))
        .param(Param::of(Type::Whole, "most", most).range(1.0, limits::DRAWINGS as f32))
        .param(Param::of(Type::Whole, "per_minute", "How fast they may come. Left out, 30.").range(1.0, 10_000.0))
        .param(Param::seconds("keep", "How long each is kept. Left out, a day.").range(1.0, 1e9))
        .param(Param::of(Type::Flag, "approve", "Each waits until an attendant has approved it in the studio."))
}

pub fn words() -> Vec<Word> {
    let backdrop = r##"backdrop "sky" { color = "#102040" }"##;
    let foreground = r##"foreground "dusk" { color = "#200030", opacity = 0.3 }"##;
    vec![
        layer(word("backdrop", "What projectors show behind the creatures.", backdrop), "Left out, -100."),
        layer(word("foreground", "What projectors show in front of the creatures.", foreground), "Left out, 100."),
        mark(),
        word("visitor_look", "How projectors show visitors.", r##"visitor_look { halo = "#60c0ff" }"##)
            .param(text("halo", "The colour of a glow round each, as `\"#rrggbb\"`."))
            .param(Param::metres("size", "How far that reaches beyond them.").default(0.6))
            .param(opacity().default(0.5))
            .param(text("mark", "A `mark` that each leaves again and again."))
            .param(Param::seconds("every", "How often.").range(0.03, 3600.0).default(1.0)),
        word("blackout", "Keeps the projectors' light off parts of the room.", "blackout { zones = {} }")
            .param(Param::of(Type::Texts, "zones", "These zones or obstacles stay dark."))
            .param(Param::of(Type::Texts, "outside", "Everything outside these zones stays dark."))
            .param(text("image", "A picture of the whole room, which is black where it is to stay dark.")),
        drawings(),
    ]
}
