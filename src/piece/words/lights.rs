//! The words for lamps, fixtures and MIDI controllers.

use crate::base::{Class, Param, Type, Word, limits};
use crate::piece::lights::CHANNEL_ORDERS;

fn text(name: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Text, name, summary)
}

fn whole(name: &'static str, summary: &'static str, low: f32, high: f32) -> Param {
    Param::of(Type::Whole, name, summary).range(low, high)
}

fn points(name: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Lua("bestiary.Point[]"), name, summary).unit("m").range(-1e5, 1e5)
}

/// With the keys that say where it is plugged in, and what it does when the show is over.
fn patched(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Piece, name, summary, example)
        .named()
        .param(text("output", "An `output` whose format is `artnet`, `sacn` or `ddp`.").required())
        .param(whole("universe", "Left out, 1. DDP has none.", 0.0, 63_999.0))
        .param(whole("channel", "Its first, counted from 1. Left out, 1.", 1.0, 1e6))
        .param(
            Param::number("level", "Its brightness, or the name of one of the piece's `values`.")
                .range(0.0, 1.0)
                .default(1.0),
        )
        .param(text("off", "Its colour once the show has ended, as `\"#rrggbb\"`. Left out, black."))
        .param(Param::of(
            Type::Texts,
            "off_during",
            "Scenes in which it shows that too. Left out, any that is called `\"closed\"`.",
        ))
}

fn lights() -> Word {
    let example = "output \"strings\" { to = \"127.0.0.1:6454\", format = \"artnet\" }\nlights \"edge\" { output = \"strings\", line = { { 0, 1 }, { 6, 1 } }, count = 60 }";
    patched("lights", "A string of lamps, each of which takes the colour of the creatures and marks near it.", example)
        .param(points("line", "The lamps are spread evenly along it, from its first point to its last. It may bend."))
        .param(whole("count", "How many lamps the line has.", 1.0, limits::LAMPS as f32))
        .param(
            Param::of(
                Type::Numbers(&["x", "y", "width", "depth"], 4),
                "rect",
                "Or else a grid fills this, in rows from its low corner.",
            )
            .unit("m")
            .range(-1e5, 1e5),
        )
        .param(Param::of(Type::Numbers(&["columns", "rows"], 2), "grid", "How many lamps that has.").range(1.0, 1000.0))
        .param(Param::of(Type::Flag, "zigzag", "Every second row of the grid runs backwards."))
        .param(text("places", "Or else a CSV file with an x and a y for each lamp, in metres."))
        .param(Param::of(Type::OneOf(&CHANNEL_ORDERS), "order", "The channels of one lamp. Left out, `\"rgb\"`."))
        .param(Param::of(
            Type::Flag,
            "run_on",
            "It may go on into the next universe. Left out, only if it starts at channel 1.",
        ))
        .param(
            Param::metres("reach", "How far beyond its edge a creature lights a lamp.")
                .range(0.001, 100.0)
                .default(0.3),
        )
        .param(Param::of(Type::Texts, "species", "Only these light it. Left out, all do."))
        .param(Param::of(Type::Flag, "marks", "Whether marks light it. Left out, they do unless it names `species`."))
        .param(text("color", "What a lamp shows with nothing near it. Left out, black."))
        .param(
            Param::number("gamma", "Each channel is raised to this power. Bare LEDs look right at about 2.2.")
                .range(0.2, 5.0)
                .default(1.0),
        )
        .param(
            Param::of(Type::Number, "amps", "The whole string is dimmed so as to draw no more than this.")
                .unit("A")
                .range(0.001, 1e4),
        )
        .param(
            Param::of(Type::Number, "milliamps", "What one channel draws at full. Left out, 20.")
                .unit("mA")
                .range(0.01, 1e5),
        )
}

fn fixture() -> Word {
    let example = "output \"dimmers\" { to = \"127.0.0.1:5568\", format = \"sacn\" }\nfixture \"moon\" { output = \"dimmers\", channels = { \"dimmer\", \"red\", \"green\", \"blue\" }, color = \"#a0b8ff\" }";
    let channels = "What each of its channels is: `dimmer`, `relay`, `red`, `green`, `blue`, `white`, `pan`, `pan_fine`, `tilt`, `tilt_fine`, or a number from 0 to 255 that is always sent. Left out, one dimmer.";
    let degrees = |name, summary| Param::of(Type::Number, name, summary).unit("°");
    patched("fixture", "A dimmer, a relay, a coloured lamp or a moving head, which scripts set by its name.", example)
        .or_else("set_fixture(name, to)")
        .param(Param::of(Type::Lua("(string|integer)[]"), "channels", channels).range(0.0, 255.0))
        .param(text("color", "Left out, white."))
        .param(
            Param::of(Type::Point, "at", "Where it is. A moving head needs this, with its height.")
                .unit("m")
                .range(-1e5, 1e5),
        )
        .param(
            degrees("facing", "The way that it tilts from the middle of its pan, anticlockwise from +x.")
                .range(-720.0, 720.0)
                .default(0.0),
        )
        .param(Param::of(
            Type::Flag,
            "stands",
            "It points up at the middle of its tilt. Left out, it hangs and points down.",
        ))
        .param(
            degrees("pan", "How far it pans from end to end. Below 0, it turns the other way. Left out, 540.")
                .range(-1080.0, 1080.0),
        )
        .param(degrees("tilt", "The same for its tilt. Left out, 270.").range(-360.0, 360.0))
        .param(text("follow", "A species, or `\"visitor\"`. It points at the one who has been there longest."))
}

fn midi() -> Word {
    let summary = "Binds a control of a MIDI device, for as long as the studio is open with MIDI switched on.";
    Word::of(Class::Piece, "midi", summary, r#"midi { note = 60, message = "alarm" }"#)
        .param(whole("cc", "The number of a knob or a fader.", 0.0, 127.0))
        .param(whole("note", "Or else that of a key or a pad.", 0.0, 127.0))
        .param(whole("channel", "Left out, any. A cue goes out on 1.", 1.0, 16.0))
        .param(text("knob", "The number that a `cc` turns, by its name in the studio."))
        .param(Param::of(
            Type::Numbers(&["low", "high"], 2),
            "range",
            "What the ends of its travel stand for. Left out, those of the slider.",
        ))
        .param(text("message", "Or else a message to all, whose value is from 0 to 1."))
        .param(text("preset", "Or else a preset that a `note` fades to."))
        .param(Param::seconds("seconds", "How long that fade takes, or a cue's note sounds."))
        .param(text("cue", "Or else a cue that goes out as the `note`."))
}

pub fn words() -> Vec<Word> {
    vec![lights(), fixture(), midi()]
}
