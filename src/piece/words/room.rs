//! The words of `piece.lua` that describe the room.

use crate::base::{Class, Param, Type, Word};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Piece, name, summary, example)
}

pub fn spatial(kind: Type, name: &'static str, summary: &'static str) -> Param {
    Param::of(kind, name, summary).unit("m").range(-1e5, 1e5)
}

fn drawn() -> Param {
    Param::of(
        Type::Text,
        "shape",
        "A shape of an SVG plan, by its id or label. With no shape at all, the one of this name.",
    )
}

pub fn with_area(word: Word) -> Word {
    word.named()
        .param(spatial(Type::Numbers(&["x", "y", "width", "depth"], 4), "rect", "From its low corner."))
        .param(spatial(Type::Numbers(&["x", "y", "radius"], 3), "circle", "From its centre."))
        .param(spatial(Type::Points, "polygon", "Three or more corners."))
        .param(drawn())
}

fn with_line(word: Word) -> Word {
    word.named().param(spatial(Type::Tables, "points", "Two or more.").positional()).param(drawn())
}

pub fn words() -> Vec<Word> {
    let open = || Param::of(Type::Flag, "open", "It starts open, and is in nobody's way.");
    vec![
        room(),
        with_area(word("zone", "Names an area. Give it one shape.", r#"zone "shallows" { rect = { 0, 0, 4, 10 } }"#))
            .param(Param::of(
                Type::Text,
                "color",
                "As `\"#rrggbb\"`, for projectors to paint it with. A backdrop covers it.",
            )),
        word("wall", "A line that no creature passes through.", "wall { { 8, 0 }, { 8, 6 } }")
            .table_of(spatial(Type::Points, "points", "Two or more.").required()),
        word("place", "Names a point.", r#"place "door" { 15, 5 }"#).named().table_of(
            spatial(
                Type::Lua("bestiary.Point|{ shape: string? }"),
                "point",
                "Where it is, or the middle of a plan's shape.",
            )
            .required(),
        ),
        with_line(word(
            "path",
            "Names a line, for steering and flows to go along. Its points may have heights.",
            r#"path "river" { { 1, 1 }, { 8, 3 }, { 15, 2 } }"#,
        ))
        .param(Param::of(Type::Flag, "loop", "Joins its end to its start.")),
        with_line(word(
            "door",
            "A wall that scripts can `open`, `close` and `move`.",
            r#"door "gate" { { 8, 6 }, { 8, 7.2 } }"#,
        ))
        .param(open()),
        with_area(word(
            "obstacle",
            "The same, with an inside. Give it one shape.",
            r#"obstacle "cart" { circle = { 4, 7, 0.5 } }"#,
        ))
        .param(open()),
        word(
            "waypoint",
            "A place that `travel { by = \"waypoints\" }` goes through.",
            r#"waypoint "landing" { 3, 4, radius = 1 }"#,
        )
        .named()
        .param(spatial(Type::Number, "x", "Where it is. Left out, at the plan's shape.").positional())
        .param(spatial(Type::Number, "y", "Likewise.").positional())
        .param(drawn())
        .param(
            Param::metres("radius", "A creature turns for the next once it is this near.")
                .range(0.01, 1e5)
                .default(0.5),
        )
        .param(Param::of(
            Type::Texts,
            "to",
            "The waypoints that it is linked with. If none has a `to`, each is linked with all that are in sight.",
        ))
        .param(Param::of(Type::Flag, "one_way", "Those links lead only away from it.")),
        word(
            "terrain",
            "Ground that rises and falls, from a grey picture that covers the room.",
            r#"terrain { map = "hills.pgm", height = 3 }"#,
        )
        .param(
            Param::of(Type::Text, "map", "A PNG or PGM file of 8 or 16 bits, in which brighter is higher.").required(),
        )
        .param(Param::metres("height", "Of white.").range(0.0, 1e4).default(1.0)),
        word(
            "flow",
            "A current that carries bodies without turning them. Flows add up.",
            r#"flow "breeze" { velocity = { 0.2, 0 } }"#,
        )
        .named()
        .param(Param::of(Type::Text, "along", "A path, or a shape of the plan, to run along."))
        .param(
            Param::number("speed", "Along that. With a `map` it multiplies that, and left out is 1.")
                .unit("m/s")
                .range(-1e3, 1e3)
                .default(0.5),
        )
        .param(
            Param::metres("width", "From bank to bank. It dies away over the outer quarter on each side.").default(2.0),
        )
        .param(Param::of(Type::Text, "over", "A zone, or a shape of the plan, to cover. With neither, the whole room."))
        .param(
            Param::of(Type::Point, "velocity", "Over that, or added to the run along a path.")
                .unit("m/s")
                .range(-1e3, 1e3),
        )
        .param(Param::of(
            Type::Text,
            "map",
            "A PNG whose red and green are x and y, stretched over that, or a CSV of x, y, vx and vy on a grid.",
        ))
        .param(spatial(Type::Numbers(&["low", "high"], 2), "heights", "It is felt only between these.")),
        word(
            "scent",
            "Something that creatures lay and `climb`. It spreads round walls, and fades.",
            r#"scent "musk" { spread = 0.05, half_life = 20 }"#,
        )
        .named()
        .param(
            Param::number("spread", "How fast it diffuses, up to 48 cells a second.")
                .unit("m²/s")
                .range(0.0, 1e4)
                .default(0.05),
        )
        .param(Param::seconds("half_life", "In which half of it fades.").range(0.01, 1e9).default(10.0))
        .param(Param::of(
            Type::Text,
            "from",
            "What gives it off by itself: `\"visitor\"`, a species, a place or a zone.",
        ))
        .param(
            Param::of(
                Type::Number,
                "grows",
                "Or else a level that it starts at and grows back to, as grass does, in the `from` zone or everywhere.",
            )
            .range(0.0, 1e6),
        )
        .param(Param::number("rate", "How much each of those gives off.").unit("/s").range(0.0, 1e6).default(1.0))
        .param(
            Param::metres("cell", "The side of the squares that it is kept in. Left out, 96 span the room.")
                .range(0.001, 1e4),
        ),
    ]
}

fn room() -> Word {
    let size = Type::Numbers(&["width", "depth", "height"], 2);
    word("room", "The floor that the creatures live on.", r#"room { size = { 16, 10 }, edges = "wall" }"#)
        .param(spatial(size, "size", "Left out, 16 by 10, or the plan's.").range(0.0, 1e4))
        .param(
            Param::metres("height", "The same as a third size. With one, creatures move up and down too.")
                .range(0.0, 1e4),
        )
        .param(Param::metres("depth", "Or else how deep the water is under a flat room. Creatures keep to its surface unless they steer by `depth`.").range(0.0, 1e4))
.param(spatial(Type::Point, "origin", "The low corner. Left out, 0, 0, or what a ROS map says."))
        .param(Param::of(Type::OneOf(&["wall", "wrap", "open"]), "edges", "What the edges do. Left out, walls."))
        .param(Param::of(
            Type::Text,
            "plan",
            "A file to take walls from: SVG, PNG, PGM, a ROS map's YAML, or a Moving AI `.map`.",
        ))
        .param(Param::metres("width", "Of the plan's whole page.").range(0.01, 1e4))
        .param(Param::metres("cell", "Or else the size of one of its pixels, cells or SVG units.").range(1e-6, 1e4))
        .param(Param::of(
            Type::Texts,
            "walls",
            "The plan's layers, ids, classes or `\"#rrggbb\"` colours that are walls. Left out, all that is drawn.",
        ))
        .param(Param::of(Type::Texts, "ignore", "Those that are not."))
        .param(
            Param::metres("gaps", "In an SVG, a stroke that ends this near another is joined to it.")
                .range(0.0, 100.0)
                .default(0.05),
        )
        .param(spatial(Type::Point, "floor", "Creatures are put only where they could walk to from here."))
}
