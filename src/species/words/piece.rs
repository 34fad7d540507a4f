//! The words of `piece.lua`.

use crate::base::{Class, Param, Type, Word, limits};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Piece, name, summary, example)
}

fn spatial(kind: Type, name: &'static str, summary: &'static str) -> Param {
    Param::of(kind, name, summary).unit("m").range(-1e5, 1e5)
}

pub fn words() -> Vec<Word> {
    let size = Type::Numbers(&["width", "depth", "height"], 2);
    let count = Param::of(Type::Whole, "count", "How many. Changing it adds or retires the difference.");
    vec![
        word("room", "The floor that the creatures live on.", "room { size = { 16, 10 }, edges = \"wall\" }")
            .param(
                spatial(size, "size", "Left out, 16 by 10. With a height, creatures move up and down too.")
                    .range(0.0, 1e4),
            )
            .param(spatial(Type::Point, "origin", "The low corner. Left out, 0, 0."))
            .param(Param::of(Type::OneOf(&["wall", "wrap", "open"]), "edges", "What the edges do. Left out, walls.")),
        word("zone", "Names an area. Give it one of the three shapes.", "zone \"shallows\" { rect = { 0, 0, 4, 10 } }")
            .named()
            .param(spatial(Type::Numbers(&["x", "y", "width", "depth"], 4), "rect", "From its low corner."))
            .param(spatial(Type::Numbers(&["x", "y", "radius"], 3), "circle", "From its centre."))
            .param(spatial(Type::Points, "polygon", "Three or more corners.")),
        word("wall", "A line that no creature passes through.", "wall { { 8, 0 }, { 8, 6 } }")
            .table_of(spatial(Type::Points, "points", "Two or more.").required()),
        word("place", "Names a point.", "place \"door\" { 15, 5 }")
            .named()
            .table_of(spatial(Type::Point, "point", "Where it is.").required()),
        word("populate", "Puts creatures in the room, anywhere free.", "populate { \"minnow\", count = 300 }")
            .or_else("spawn(species)")
            .param(Param::of(Type::Text, "species", "The name of its file, without `.lua`.").positional().required())
            .param(count.range(0.0, limits::CREATURES as f32).default(1.0))
            .param(Param::of(Type::Text, "zone", "Puts them anywhere in this zone."))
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
        )),
        show(),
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
        .param(Param::of(Type::Flag, "visitors_loop", "Plays the tracks again when they end."))
        .param(whole("made_up_visitors", "Keeps so many invented people strolling.", 0.0, limits::VISITORS as f32))
        .param(Param::of(Type::Text, "trace", "A `.jsonl` file for the trace."))
        .param(whole("trace_every", "Keeps one tick in so many.", 1.0, 1e9))
        .param(Param::of(Type::Text, "report", "A `.json` file for the report."))
        .param(Param::of(Type::Text, "picture", "A `.png` file for the picture that `sim` draws."))
        .param(Param::of(Type::Text, "record", "A `.rec` file for the recording that `run` makes."))
        .param(Param::of(Type::Texts, "send", "Where to send OSC frames, as `\"host:port\"`."))
        .param(Param::of(
            Type::Lua("string|integer|false"),
            "studio",
            "The page's `\"host:port\"` or port; `false` for none.",
        ))
}
