//! The words at the top level of a species' file.

use super::deciding::{needs, with_profile};
use crate::base::{Class, Param, Type, Word};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Species, name, summary, example)
}

fn speed(summary: &'static str) -> Param {
    Param::of(Type::Number, "max_speed", summary).unit("m/s").range(0.0, 1e6)
}

fn amount(name: &'static str, summary: &'static str, unit: &'static str) -> Param {
    Param::of(Type::Number, name, summary).unit(unit).range(0.0, 1e6)
}

pub fn words() -> Vec<Word> {
    vec![
        word("body", "The creature's size and strength.", "body { radius = 0.08, max_speed = 1.6, max_force = 4 }")
            .param(Param::metres("radius", "From its centre to its edge.").range(0.0, 1000.0).default(0.1))
            .param(speed("Its top speed.").default(1.0))
            .param(Param::number("max_force", "The limit on the sum of its steering.").unit("m/s²").range(0.0, 1e9).default(4.0))
            .param(Param::of(Type::OneOf(&["fish", "dot"]), "shape", "How the page and pictures draw it. Left out, a fish."))
.param(Param::of(Type::OneOf(&["swim", "fly", "walk"]), "moves", "Its motor, which sets the defaults below. Left out, it swims."))
.param(Param::of(Type::Flag, "sidestep", "It can move one way and face another. Left out, only if it walks."))
.param(amount("turn_rate", "The fastest that it turns. Left out, 180 to fly, 360 to walk, and no limit to swim.", "°/s"))
.param(amount("bank", "The most that it leans into a turn. Left out, 45 to fly, and otherwise 0.", "°").range(0.0, 90.0))
.param(amount("min_speed", "It goes no slower than this.", "m/s").default(0.0))
.param(amount("gravity", "Pulls it to the ground, along which it then steers. Left out, 9.81 to walk, and otherwise 0.", "m/s²"))
.param(amount("friction", "The share of its weight that brakes it on the ground.", "").default(0.0))
.param(amount("drag", "Slows it in proportion to its speed.", "/s").default(0.0))
.param(amount("bounce", "The share of its speed that it comes back with. Left out, 0.9, or 0 if it is solid or has gravity.", "").range(0.0, 1.0))
.param(amount("carried", "How much of a flow moves it.", "").range(0.0, 10.0).default(1.0))
.param(Param::metres("length", "Makes it a chain of circles that trails this far behind its head. Others sense, avoid and touch its nearest part. Only its head meets walls and solid bodies.").range(0.0, 1e3))
.param(Param::metres("steady", "Keeps it from twitching: it must go about this far to come round to a new heading. Try twice its radius.").range(0.0, 1e3))
.param(Param::of(Type::Flag, "soft", "It slides out of other soft bodies, of any species, without turning or slowing. `solid` overrules it."))
.param(Param::of(Type::Flag, "solid", "It collides with other solid bodies and with visitors."))
.param(amount("mass", "Shares out what a collision does.", "kg").range(1e-6, 1e9).default(1.0))
.param(Param::of(Type::Numbers(&["length", "width", "height"], 3), "box", "Makes it solid, as an upright box. Walls meet the circle round it.").unit("m").range(1e-3, 1000.0)),
word("routes", "Where the species' routes would rather go, and where they must not.", "routes { cost = { shallows = 3 } }")
.param(Param::of(Type::Qualities, "cost", "Zones, each with what a metre of it counts as. Below 1 is preferred.").range(0.01, 1e6))
.param(Param::of(Type::Texts, "ban", "Zones that no route enters, or paths that none crosses.")),
        word("senses", "How far and how widely it notices others.", "senses { range = 1, fov = 270, visitors = 3 }")
            .param(Param::metres("range", "Between centres.").default(3.0))
            .param(Param::number("fov", "Its field of view.").unit("°").range(0.0, 360.0).default(360.0))
            .param(Param::metres("visitors", "The range for visitors. Left out, the same as `range`."))
            .param(Param::number("think", "How often guards and `when` are asked.").unit("/s").range(0.001, 1000.0).default(10.0))
.param(Param::of(Type::Flag, "through_walls", "Walls, doors and obstacles hide nothing from it."))
.param(Param::of(Type::Whole, "neighbours", "Only so many of the nearest count for steering. Left out, all.").range(1.0, 1000.0))
.param(Param::of(Type::Texts, "remember", "Species, or `\"visitor\"`, whose last sighting `me:last_seen` gives."))
.param(Param::number("forget", "How long a sighting is kept.").unit("s").range(0.0, 1e9).default(10.0)),
        word("feelings", "Numbers that change during life, always within 0 and 1.", "feelings { fear = 0, curiosity = between(0, 0.6) }").or_else("me.feelings")
            .table_of(Param::of(Type::Qualities, "feelings", "Each with its value at birth.")),
        word("traits", "Numbers drawn once for each creature, and kept across reloads.", "traits { boldness = between(2, 4) }").or_else("me.traits")
            .table_of(Param::of(Type::Qualities, "traits", "Each with its value at birth, or `toward(default)`.")), word("publish", "Feelings and traits that go out with each frame, in this order.", r#"publish { "fear" }"#).table_of(Param::of(Type::Texts, "names", "Up to four.")),
word("on", "Events that hold in every state.", "on { feeling { \"fear\", above = 0.7, go = \"scatter\" } }")
            .table_of(Param::of(Type::List(Class::Event), "events", "Tried in order, before the state's own.")),
        with_profile(word("state", "One way of behaving. Life starts in the first.", "state \"drift\" { steer = { wander {} }, on = { after { 3, go = \"school\" } } }").or_else("go(state)")
            .named()
            .param(Param::of(Type::List(Class::Steering), "steer", "What pulls the creature while it is here."))
            .param(Param::of(Type::OneOf(&["sum", "priority", "goals"]), "blend", "Adds those pulls; gives each in turn what is left of `max_force`; or makes for the weighted average of their goal points. Left out, adds."))
.param(Param::of(Type::Qualities, "lays", "Scents, each with how much it leaves each second.").range(0.0, 1e6))
.param(Param::of(Type::Qualities, "eats", "Scents, each with how much it takes away each second.").range(0.0, 1e6))
.param(Param::of(Type::Number, "think", "Overrides the senses', for this state's guards and `when`s.").unit("/s").range(0.001, 1000.0))
.param(Param::of(Type::Qualities, "drift", "Feelings, each with its change per second."))
            .param(Param::of(Type::List(Class::Event), "on", "Tried in order; the first transition wins."))
            .param(Param::of(Type::Function, "run", "Starts on entry, reads top to bottom, and may `wait`."))
            .param(speed("Overrides the body's."))
            .param(Param::of(Type::Flag, "busy", "Top-level events, rules and cues do not move a creature out of it."))
            .param(Param::of(Type::Flag, "attends", "While here, the creature counts in the `attention` of its `it`."))
.param(Param::of(Type::Text, "layer", "The layer that it belongs to. Left out, `\"main\"`."))
            .param(Param::of(Type::Text, "color", "As `\"#rrggbb\"`, for the page and pictures."))
.param(Param::of(Type::Lua("table"), "look", "What differs here from the species' `look`. In another layer, from the main state's."))
.param(Param::of(Type::Lua("table"), "camera", "What differs here from the species' `camera`."))
.param(Param::of(Type::Texts, "act", "Actions that start on entry, as `act` starts them."))
.param(Param::of(Type::Text, "parent", "A state whose steering, events, drift and settings it shares."))
.param(Param::of(Type::Lua("table<string, any>"), "params", "Numbers and targets that it can be entered with, each with its default: a number, a name, a point, `it`, or `false` for nobody. Its words take them by name, and `run` gets them third."))
.param(Param::of(Type::Qualities, "trains", "Traits that grow here, each by that share of its way to 1 each second."))
.param(needs("No event, rule, `pick` or `cue` leads here unless they are met."))
.param(Param::of(Type::Qualities, "brings", "Feelings and traits that it brings about, for goals. They are set when its `run` returns."))
.param(Param::of(Type::Flag, "invites", "`false` stops a group from asking for members while it is here."))),
        word("layer", "A machine that runs beside the main one, with its own state, `it` and timers. All layers' steering adds up.", "layer \"voice\" { first = \"quiet\" }\nstate \"quiet\" { layer = \"voice\" }")
            .named()
            .param(Param::of(Type::Text, "first", "Where it starts. Left out, the first of its states.")),
    ]
}
