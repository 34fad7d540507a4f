//! The words of `piece.lua` for opening hours, other rooms and sensors.

use crate::base::{Class, Param, Type, Word};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Piece, name, summary, example)
}

pub fn words() -> Vec<Word> {
    let text = |name, summary| Param::of(Type::Text, name, summary);
    vec![
        Word::of(
            Class::Piece,
            "avatars",
            "Gives each person who opens the link for participants a creature of their own to steer.",
            r#"avatars { "minnow", most = 4 }"#,
        )
        .param(Param::of(Type::Text, "species", "What each becomes.").positional().required())
        .param(Param::of(Type::Text, "at", "The place or the zone where they appear. Left out, anywhere."))
        .param(Param::of(Type::Whole, "most", "How many can take part at once.").range(0.0, 64.0).default(8.0))
        .param(Param::of(
            Type::Lua("table<string, string>"),
            "rooms",
            "Other rooms, each with its studio's address. A page follows its avatar there.",
        )),
        word(
            "hours",
            "Cuts to a scene by local time. Of those that hold, the first written wins.",
            "scene \"open\" {}\nhours { \"open\", days = \"tue-sun\", from = \"10:00\", to = \"18:00\" }",
        )
        .param(text("scene", "Its name.").positional().required())
        .param(text("days", "On which it begins, as in `\"mon-fri, sun\"`. Left out, every day."))
        .param(text("from", "On the 24-hour clock. Left out, midnight."))
        .param(text("to", "Before `from`, it is on the next day. Left out, midnight.")),
        word(
            "portal",
            "Hands creatures that enter a zone to another room, while that room is there.",
            "zone \"drain\" { rect = { 0, 0, 1, 1 } }\nportal { \"drain\", to = \"cellar\", at = \"spout\" }",
        )
        .param(text("zone", "Its name.").positional().required())
        .param(text("to", "The other machine's `room`.").required())
        .param(text("at", "A zone or a place there. Left out, they keep their position."))
        .param(text("from", "Opens it only in this room, for a piece that several rooms run."))
        .param(Param::of(Type::Texts, "species", "Only these.")),
        word(
            "territory",
            "Gives a room its part of a floor that several machines share.",
            "zone \"half\" { rect = { 0, 0, 10, 10 } }\nterritory \"west\" { zone = \"half\" }",
        )
        .named()
        .param(text("zone", "Its part.").required())
        .param(Param::metres("margin", "How far beyond that it sees others' creatures.").default(3.0)),
        word(
            "sensor",
            "Turns what comes on an MQTT topic into a message of this name. It is read at the start.",
            r#"sensor "door" { topic = "house/+/door" }"#,
        )
        .named()
        .param(text("topic", "It may have the wildcards `+` and `#`.").required())
        .param(text("to", "A species. Left out, all.")),
    ]
}

/// The keys of `show` for running unattended.
pub fn with_upkeep(show: Word) -> Word {
    let text = |name, summary| Param::of(Type::Text, name, summary);
    let megabytes = |name, summary| Param::of(Type::Number, name, summary).range(0.01, 1e9).unit("MB");
    show.param(Param::of(Type::Flag, "resume", "Starts from the latest snapshot, if there is one."))
        .param(Param::seconds("snapshot_every", "Left out, 60. With 0, none is taken.").range(0.0, 1e9))
        .param(super::connections::port("health", "Where to serve `/health` and `/metrics`."))
        .param(text("heartbeat", "Where to send an OSC heartbeat, as `\"host:port\"`."))
        .param(text("log", "A `.log` file for the log."))
        .param(megabytes("log_megabytes", "For it and its older parts together. Left out, 10."))
        .param(megabytes("record_megabytes", "For the recording and its older parts together. Left out, 1000."))
        .param(text("time_zone", "For `hours`, as in `\"Europe/Lisbon\"`. Left out, the machine's."))
        .param(text("broker", "An MQTT broker, as `\"mqtt://host:port\"`, or `\"mqtts://…\"` for TLS."))
        .param(text("broker_ca", "A PEM file of the authority that signed its certificate. Left out, the system's."))
        .param(text("room", "This machine's name among the rooms. Left out, `\"main\"`."))
        .param(text("venue", "Rooms meet only those of the same venue. Left out, `\"main\"`."))
}
