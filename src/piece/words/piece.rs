//! The words of `piece.lua`.

use super::connections::port;
use super::room::spatial;
use crate::base::{Class, Param, Type, Word, limits};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Piece, name, summary, example)
}

pub fn words() -> Vec<Word> {
    let count = Param::of(Type::Whole, "count", "How many. Changing it adds or retires the difference.");
    vec![
        word("populate", "Puts creatures in the room, anywhere free.", "populate { \"minnow\", count = 300 }")
            .or_else("spawn(species)")
            .param(Param::of(Type::Text, "species", "The name of its file, without `.lua`.").positional().required())
            .param(count.range(0.0, limits::CREATURES as f32).default(1.0))
            .param(Param::of(Type::Text, "zone", "Puts them anywhere in this zone."))
            .param(Param::of(Type::Texts, "except", "Zones in which none is put."))
            .param(spatial(Type::Target, "at", "Puts them on this point or place."))
            .param(
                Param::of(
                    Type::Number,
                    "heading",
                    "Left out, each faces its own way; one alone `at` a point faces +x.",
                )
                .unit("°"),
            ),
        word(
            "scene",
            "A part of the piece's timeline, which starts with the first.",
            "scene \"dawn\" { seconds = 60 }",
        )
        .named()
        .param(
            Param::of(Type::Number, "seconds", "How long it lasts. Left out, until `cut_to` ends it.")
                .unit("s")
                .range(0.0, 1e9),
        )
        .param(Param::of(
            Type::Text,
            "next",
            "Left out, the next that is written, and after the last the first.",
        ))
        .param(Param::of(Type::Qualities, "to", "Some of the piece's `values`, each with where this scene takes it.").range(0.0, 1.0))
        .param(Param::seconds("fade", "How long that takes. Left out, the whole scene, or 3 s if it has no end."))
        .param(Param::of(Type::Flag, "interlude", "Only `cut_to` leads here. When it ends, or at `resume`, the timeline goes on from where it was.")),
        word("values", "Numbers from 0 to 1 that belong to the whole piece. They are named wherever a feeling can be, and in backdrops, marks and shaders.", "values { dusk = 0 }")
            .or_else("set_value(name, to)")
            .table_of(Param::of(Type::Qualities, "values", "Each with where it starts.").range(0.0, 1.0)),
        super::venue::with_upkeep(show()),
    ]
}

fn show() -> Word {
    let whole = |name, summary, low, high| Param::of(Type::Whole, name, summary).range(low, high);
    let number = |name, summary, low, high| Param::of(Type::Number, name, summary).range(low, high);
    let summary =
        "Sets what the flags of the same names set, and is read at the start. A flag wins. Files are inside the piece.";
    word("show", summary, "show { made_up_visitors = 3, send = \"127.0.0.1:9000\" }")
        .param(whole("seed", "Seeds all chance.", 0.0, 9e15))
        .param(number("seconds", "Stops after this much piece time.", 0.0, 1e10).unit("s"))
        .param(whole("threads", "Never changes the result of `sim`.", 1.0, 256.0))
        .param(Param::of(Type::Text, "visitors", "A track file to play as visitors."))
        .param(number("visitors_fps", "Frame numbers per second in that file.", 1e-3, 1e9))
        .param(Param::of(Type::Text, "visitors_columns", "Such as `\"frame,id,x,y\"`; `-` skips one."))
        .param(number("visitors_scale", "Metres per unit in that file.", 1e-9, 1e6))
        .param(Param::of(Type::Flag, "visitors_fit", "Moves and scales the tracks to fill the room."))
        .param(Param::of(
            Type::Text,
            "visitors_zone",
            "Fitted tracks fill this zone and not the room, and made-up visitors keep to it.",
        ))
        .param(Param::of(Type::Flag, "visitors_loop", "Plays the tracks again when they end."))
        .param(whole("made_up_visitors", "Keeps so many invented people strolling.", 0.0, limits::VISITORS as f32))
        .param(Param::of(Type::Text, "trace", "A `.jsonl` file for the trace."))
        .param(whole("trace_every", "Keeps one tick in so many.", 1.0, 1e9))
        .param(Param::of(Type::Text, "report", "A `.json` file for the report."))
        .param(Param::of(Type::Text, "picture", "A `.png` file for the picture that `sim` draws."))
        .param(Param::of(Type::Text, "record", "A `.rec` file for the recording that `run` makes."))
        .param(Param::of(
            Type::Lua("string|integer|(string|integer)[]"),
            "osc",
            "Where to listen for trackers and control, as a port or `\"host:port\"`.",
        ))
        .param(Param::of(
            Type::Texts,
            "control_from",
            "The addresses or networks, such as `\"192.168.1.0/24\"`, that may send control. Left out, any may.",
        ))
        .param(Param::of(Type::Texts, "stream", "Where to send the packed stream, as `\"host:port\"`."))
        .param(port("websocket", "Where to serve the packed stream."))
        .param(port("oscquery", "Where to serve the list of OSC addresses."))
        .param(Param::of(Type::Flag, "announce", "Announces that by mDNS."))
        .param(Param::of(Type::Texts, "send", "Where to send OSC frames, as `\"host:port\"`."))
        .param(Param::of(
            Type::Lua("string|integer|false"),
            "studio",
            "The page's `\"host:port\"` or port; `false` for none.",
        ))
}
