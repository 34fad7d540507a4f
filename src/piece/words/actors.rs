//! The words for bodies with joints, and for what the 3D view shows and sounds.

use crate::base::{Class, Param, Type, Word};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Species, name, summary, example)
}

fn text(name: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Text, name, summary)
}

fn number(name: &'static str, summary: &'static str, unit: &'static str, high: f32) -> Param {
    Param::of(Type::Number, name, summary).unit(unit).range(0.0, high)
}

fn triple(name: &'static str, summary: &'static str, unit: &'static str, members: &'static [&'static str]) -> Param {
    Param::of(Type::Numbers(members, 3), name, summary).unit(unit).range(-1e4, 1e4)
}

fn given(name: &'static str, kind: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Lua(kind), name, summary).positional()
}

fn body() -> Vec<Word> {
    let at = |summary| triple("at", summary, "m", &["x", "y", "z"]);
    vec![
        word(
            "model",
            "A glTF file for its body. Its nodes are joints, and its animations are clips.",
            r#"model { "fish.gltf", height = 0.6 }"#,
        )
        .param(text("file", "A `.glb` or `.gltf` inside the piece.").positional().required())
        .param(number("height", "Scales it to this. Left out, its units are metres.", "m", 1e4).range(1e-3, 1e4))
        .param(Param::of(Type::Number, "turn", "Turns it, if it does not face glTF's +z.").unit("°")),
        word(
            "joint",
            "A joint of a body that is built here. Ahead is x, left is y, and up is z.",
            r#"joint "tail" { at = { -0.1, 0, 0 }, hinge = "yaw" }"#,
        )
        .named()
        .param(text("on", "The earlier joint that it hangs from. Left out, the body."))
        .param(at("From that."))
        .param(Param::of(
            Type::OneOf(&["roll", "pitch", "yaw"]),
            "hinge",
            "What a plain value turns it about. Left out, pitch.",
        )),
        word("part", "A simple shape on a joint.", r#"part { "ball", size = { 0.3, 0.1, 0.15 } }"#)
            .param(
                Param::of(
                    Type::OneOf(&["ball", "box", "capsule", "cylinder", "cone", "star"]),
                    "shape",
                    "Those with an axis have it upright.",
                )
                .positional()
                .required(),
            )
            .param(text("on", "Its joint. Left out, the body."))
            .param(
                triple("size", "From side to side.", "m", &["length", "width", "height"]).range(1e-4, 1e4).required(),
            )
            .param(at("Its middle, from the joint."))
            .param(triple("turn", "About its middle.", "°", &["roll", "pitch", "yaw"]))
            .param(text("color", "As `\"#rrggbb\"`. Left out, that of the creature's `look`."))
            .param(Param::of(Type::Flag, "shines", "It is bright whatever the light.")),
        word(
            "gaze",
            "Has a head and eyes follow its `it`, or what `look_at` names, on top of all actions.",
            "joint \"head\" {}\ngaze { \"head\", height = 1.6 }",
        )
        .param(text("head", "A joint.").positional().required())
        .param(Param::of(Type::Texts, "eyes", "Joints that get there first."))
        .param(number("turn", "The furthest that the head turns aside.", "°", 180.0).default(70.0))
        .param(number("speed", "The fastest that it does so.", "°/s", 3600.0).default(200.0))
        .param(number("height", "Of its eyes, where others look too.", "m", 1e4).default(0.0)),
    ]
}

fn acting() -> Vec<Word> {
    let drive = |name, summary, example| Word::of(Class::Value, name, summary, example);
    let (value, phase) = ("number|string", "The share of a round by which it is ahead.");
    vec![
        word("action", "A way of moving joints. Each other key is a joint or a morph: see [actors](../guides/actors.md).", "joint \"elbow\" {}\naction \"wave\" { group = \"gesture\", seconds = 2, elbow = { 20, 70, by = sine(2) } }")
            .named()
            .open()
            .or_else("act(action)")
            .param(text("group", "Starting an action ends the others of its group. Left out, `\"body\"`."))
            .param(text("buffer", "An action of the same group that comes before it and after it."))
            .param(number("ease", "In which it comes in.", "s", 60.0).default(0.3))
            .param(number("seconds", "After which it ends. Left out, it goes round.", "s", 1e6).range(0.01, 1e6))
            .param(Param::of(Type::Flag, "repeats", "Overrides that: `true` goes round every `seconds`, and `false` plays a clip once."))
            .param(number("tempo", "Multiplies how fast its time passes.", "", 100.0))
            .param(number("above", "It plays by itself from this speed on, unless its group has a faster one or is asked for another.", "m/s", 1e4))
            .param(Param::of(Type::Lua("string|integer"), "clip", "One of the model's, by name or from 1."))
            .param(number("stride", "The clip goes round once in this distance, not by time.", "m", 1e4).range(1e-3, 1e4))
            .param(text("to", "Another species, whose joints, feelings and traits it names. It is lent to that, and to any other with those joints.")),
        word("action_group", "Puts a group of actions over those declared before it. Groups that are only named come after, in order.", r#"action_group "sway" { weight = "fear" }"#)
            .named()
            .param(number("weight", "How far it covers the pose beneath. Left out, wholly.", "", 1.0)),
        drive("sine", "Drives a range from low to high and back, smoothly.", "local quick = sine(2)").param(given("rate", value, "Rounds a second.").required()).param(given("phase", value, phase)),
        drive("stride", "Drives a range from low to high and back by distance, at an even pace.", "local left = stride(1.2, 0.5)").param(given("metres", value, "That one round covers.").required()).param(given("phase", value, phase)),
        drive("keys", "Drives a range through levels that are spread evenly over the action's `seconds`.", "local nod = keys(0, 1, 0.3, 1, 0)").param(given("...", "number", "Two or more, with 0 for low and 1 for high.")),
    ]
}

fn staging() -> Vec<Word> {
    vec![
        word(
            "camera",
            "Makes the creature a camera for the 3D view, trained on its `it`. A state's `camera` changes any part.",
            "camera { distance = 4, height = 2 }",
        )
        .param(number("distance", "From its subject. Left out, 6.", "m", 1e4))
        .param(number("height", "Over its subject's feet. Left out, 2.", "m", 1e4))
        .param(number("aim", "The height that it points at. Left out, 1.", "m", 1e4))
        .param(
            Param::of(Type::Number, "angle", "Round the subject, counter-clockwise from +x. Left out, 270.").unit("°"),
        )
        .param(number("fov", "From top to bottom. Left out, 45.", "°", 170.0).range(1.0, 170.0))
        .param(number("glide", "In which it catches up. At 0, it cuts. Left out, 1.", "s", 100.0)),
        Word::of(
            Class::Piece,
            "scenery",
            "The light and the ground of the 3D view.",
            r##"scenery { sky = "#a0c8f0", fog = 60 }"##,
        )
        .param(text("sky", "As `\"#rrggbb\"`. The fog has it too."))
        .param(text("ground", "Likewise."))
        .param(text("texture", "A PNG or JPEG file that covers the ground."))
        .param(number("fog", "The distance at which all is lost in it. At 0, there is none.", "m", 1e5).default(0.0))
        .param(number("sun", "The strength of daylight.", "", 4.0).default(1.0))
        .param(number("walls", "How high they are drawn.", "m", 1e3).default(1.0)),
        Word::of(
            Class::Piece,
            "audio",
            "What projectors and the 3D view play for a `sound` of this name, from where it is made.",
            r#"audio "chirp" { notes = { 84, 88, 91 }, seconds = 0.3 }"#,
        )
        .named()
        .param(text("file", "A WAV, Ogg or MP3 file."))
        .param(
            Param::of(Type::Lua("number[]"), "notes", "Or else MIDI notes, one after another. 0 is a rest.")
                .range(0.0, 127.0),
        )
        .param(number("seconds", "That those take in all.", "s", 60.0).default(0.5))
        .param(Param::of(
            Type::OneOf(&["sine", "triangle", "square", "sawtooth"]),
            "wave",
            "Their tone. Left out, a sine.",
        )),
    ]
}

pub fn words() -> Vec<Word> {
    [body(), acting(), staging()].concat()
}
