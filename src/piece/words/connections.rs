//! The words of `piece.lua` that say what is plugged in.

use super::room::with_area;
use crate::base::{Class, Param, Type, Word};
use crate::piece::TrackerDevice;

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Piece, name, summary, example)
}

pub fn port(name: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Lua("string|integer"), name, summary)
}

pub fn words() -> Vec<Word> {
    let text = |name, summary| Param::of(Type::Text, name, summary);
    let flag = |name, summary| Param::of(Type::Flag, name, summary);
    vec![
        word(
            "tracker",
            "Names a lidar, a camera or a program that sends visitors, and places it in the room. A program is read even if it is not declared.",
            r#"tracker "north" { port = 3333, timeout = 10 }"#,
        )
        .named()
        .param(text("lidar", "A lidar's serial port, its `\"host:port\"`, or a `.scans.gz` file."))
        .param(Param::of(Type::Lua("bestiary.Point"), "at", "Where the lidar is. Left out, at 0, 0.").range(-1e5, 1e5))
        .param(Param::of(Type::Number, "facing", "Which way its front points, in degrees anticlockwise from +x.").range(-720.0, 720.0))
        .param(flag("upside_down", "The lidar hangs upside down."))
        .param(Param::of(Type::OneOf(&["legs", "hands"]), "sees", "With hands, the lidar makes a touch wall. Left out, legs."))
        .param(Param::of(Type::Lua("string|integer"), "camera", "A camera's device or number, its `rtsp://` address, or a video file."))
        .param(Param::of(Type::OneOf(&["above", "side"]), "view", "From where the camera sees people. Left out, from above."))
        .param(
            Param::of(Type::Number, "shadow", "To a camera, what keeps this share of the floor's brightness is only a shadow.")
                .range(0.0, 1.0)
                .default(TrackerDevice::DARKEST_SHADOW),
        )
        .param(
            Param::seconds("still", "For which a lidar or a camera keeps somebody who does not move.")
                .range(1.0, 1e9)
                .default(TrackerDevice::LONGEST_REST),
        )
        .param(text("record", "Records the lidar to this `.scans.gz` file, or the camera to this `.mkv` file."))
        .param(port("port", "Listens on this port, or `HOST:PORT`, and takes only what comes there. Left out, on any that is open."))
        .param(text("from", "Takes only what comes from this IP address."))
        .param(text("source", "Takes only TUIO whose source name starts with this."))
        .param(text("multicast", "A group to join on that port."))
        .param(text("interface", "The address of this machine's on which to join it."))
        .param(
            Param::of(
                Type::Lua("bestiary.Point[][]"),
                "calibrate",
                "Four or more pairs: what it says, or a place from 0 to 1 in a camera's picture, and where in the room that is.",
            )
            .range(-1e7, 1e7),
        )
        .param(
            Param::of(
                Type::Lua("number|number[]"),
                "scale",
                "Or else metres for each of its units, or one each for x and y.",
            )
            .range(-1e5, 1e5),
        )
        .param(flag(
            "normalised",
            "Or else its 0 to 1 covers the room, y from the top. Left out, as its dialect has it.",
        ))
        .param(flag("z_up", "Its PosiStageNet or Augmenta v3 has the floor in x and y, not in x and z."))
        .param(flag(
            "validity",
            "False for a PosiStageNet sender that always gives a validity of 0, which otherwise means nobody.",
        ))
        .param(
            Param::seconds("timeout", "For which it can be silent without being dead. Left out, by its habits.")
                .range(0.05, 1e9),
        )
        .param(text("address", "For OSC of no known dialect. `{id}` and `{field}` stand for parts that vary."))
        .param(text(
            "fields",
            "What its arguments are, as in `\"id,-,x,y,radius\"`. They may repeat. Left out, id, x and y.",
        ))
        .param(text("leave", "The address of its message that someone has gone.")),
        word("tracking", "How sightings are put together into visitors.", "tracking { dropout = 1.5 }")
            .param(
                Param::seconds("dropout", "For which one who is lost stays, and can be found again.")
                    .range(0.0, 60.0)
                    .default(0.75),
            )
            .param(
                Param::metres(
                    "overlap",
                    "Within which two trackers' sightings, or one before and after a dropout, are one person.",
                )
                .default(0.5),
            ),
        with_area(word(
            "mask",
            "A spot where trackers see phantoms. Whoever first appears in it is ignored until they leave it.",
            r#"mask "mirror" { rect = { 0, 9, 3, 1 } }"#,
        )),
        word(
            "output",
            "Sends frames to one receiver, or serves them. It is read at the start.",
            r#"output "unity" { to = "127.0.0.1:9000", axes = "unity", rate = 15 }"#,
        )
        .named()
        .param(text("to", "As `\"host:port\"`, over UDP. It may be a multicast group. For lights the port may be left out, and sACN can go to `\"multicast\"`."))
        .param(port("websocket", "Or else a port, or a host and a port, on which any page may read it."))
        .param(Param::of(
            Type::OneOf(&["osc", "stream", "tuio", "artnet", "sacn", "ddp"]),
            "format",
            "Left out, OSC over UDP, and the packed stream over a WebSocket. TUIO has only the visitors. The last three drive `lights` and `fixture`s.",
        ))
        .param(Param::of(Type::Texts, "species", "Only these. An empty list sends none."))
        .param(Param::of(Type::OneOf(&["cues"]), "only", "Sends cues alone, and nothing while there are none."))
        .param(Param::of(Type::Whole, "datagram", "Each datagram is shorter than this. Left out, 1,400.").unit("bytes").range(256.0, 65_000.0))
        .param(text("region", "Only those in this zone."))
        .param(Param::of(
            Type::Texts,
            "fields",
            "Only these of `position`, `velocity`, `acceleration`, `orientation`, `travelled`, `layers` and `values`.",
        ))
        .param(
            Param::of(Type::Number, "rate", "Frames a second. Events are not lost to it.")
                .range(0.01, 30.0)
                .default(30.0),
        )
        .param(Param::of(
            Type::OneOf(&["room", "unity", "unreal", "touchdesigner", "three", "pixels"]),
            "axes",
            "Whose axes to use. Left out, the room's.",
        ))
        .param(
            Param::of(
                Type::Number,
                "scale",
                "Units for each metre. Left out, 100 for Unreal and pixels, and otherwise 1.",
            )
            .range(1e-6, 1e6),
        )
        .param(flag("events", "`false` leaves out births, deaths, changes of state and cues."))
        .param(flag("poses", "`false` leaves out joints and morphs."))
        .param(flag("visitors", "`false` leaves out the visitors' circles."))
        .param(Param::of(Type::Whole, "priority", "Of sACN, among the senders of a universe. Left out, 100.").range(0.0, 200.0))
        .param(text("interface", "The address of this machine's from which to send multicast.")),
    ]
}
