//! The words for things, and for the chains of events that they arrange.

use crate::base::{Class, Param, Type, Word};

fn names(name: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Texts, name, summary)
}

fn number(name: &'static str, summary: &'static str, high: f32, default: f32) -> Param {
    Param::of(Type::Number, name, summary).range(0.0, high).default(default)
}

fn whole(name: &'static str, summary: &'static str, high: f32, default: f32) -> Param {
    Param::of(Type::Whole, name, summary).range(1.0, high).default(default)
}

fn things() -> Vec<Word> {
    let is = || names("is", "Kinds that it inherits from. Built in are `fixed`, `surface`, `container` and `area`.");
    let lasts = || {
        let summary = "Facts that come undone by themselves, each in so many seconds.";
        Param::of(Type::Qualities, "lasts", summary).unit("s").range(0.01, 1e6)
    };
    vec![
        Word::of(
            Class::Piece,
            "kind",
            "A kind of thing. The kind `\"visitor\"` says what visitors are. See [causes](../guides/causes.md).",
            r#"kind "fragile" { facts = { broken = 0 } }"#,
        )
        .named()
        .param(is())
        .param(
            Param::of(Type::Qualities, "facts", "Feelings that its things have. One holds while it is above 0.5.")
                .range(0.0, 1.0),
        )
        .param(lasts()),
        Word::of(
            Class::Species,
            "thing",
            "Makes the species a thing, with weight. Its name is a kind, and its feelings are facts.",
            r#"thing { is = "surface" }"#,
        )
        .param(is())
        .param(lasts())
        .param(
            Param::of(Type::Number, "reach", "Lets it use and grasp things that are this far from its edge.")
                .unit("m")
                .range(0.0, 1e3),
        )
        .param(Param::of(Type::Number, "height", "Left out, that of its body.").unit("m").range(0.0, 1e3))
        .param(Param::of(
            Type::Text,
            "contains",
            "What it spills when an effect `empties` it. If it has the fact `filled`, that must hold, and is undone.",
        ))
        .param(Param::of(
            Type::Lua("table<string, number[]>"),
            "parts",
            "Things that are born attached to it, each at { ahead, left, up } from its foot.",
        )),
    ]
}

fn consequences() -> Vec<Word> {
    vec![
        Word::of(Class::Piece, "effect", "Something that can happen to a thing. Those involved get its name as a message, and it is a cue and a sound.", "kind \"fragile\" { facts = { broken = 0 } }\neffect \"shatter\" { on = { \"fragile\", \"not broken\" }, after = \"hit\", becomes = \"broken\" }")
            .named()
            .param(names("on", "Kinds and facts that the thing must have, or with `not` before them must lack.").required())
            .param(names("becomes", "Facts that it then has or lacks."))
            .param(names("to", "The same as `on`, for a second thing."))
            .param(names("makes", "The same as `becomes`, for that."))
            .param(Param::of(Type::Text, "spills", "A thing, as a rule an area, that appears on the floor beside it."))
            .param(Param::of(Type::Flag, "falls", "It drops to the floor, towards the user."))
            .param(Param::of(Type::Flag, "empties", "What is in it or on it drops to the floor, and what it `contains` is spilled. Left out, it does if it `becomes` broken."))
            .param(Param::of(Type::Number, "slides", "It goes this far towards the user, and over the edge if it comes to one.").unit("m").range(0.0, 100.0))
            .param(names("after", "Events whose default it is: `use`, `grasp`, `hit`, `touch`, `in`, `out`, `on` or `near`."))
            .param(number("harder", "The least speed for that.", 1e3, 0.0).unit("m/s"))
            .param(Param::of(Type::Flag, "searched", "`false` keeps it out of chains.")),
        Word::of(Class::Piece, "hazard", "A situation that the search steers towards. The user gets its name as a message when it strikes.", "kind \"blade\" { facts = { flying = 0 } }\nhazard \"cut\" { primary = { \"blade\", \"flying\" }, level = 0.6 }")
            .named()
            .param(names("primary", "Kinds and facts of the thing that does it.").required())
            .param(names("accessory", "Those of a thing that must lie between that and the user. It may be the user."))
            .param(number("level", "How much it counts.", 1.0, 1.0)),
        Word::of(Class::Piece, "causes", "How chains are searched for.", "causes { depth = 2, disruption = 0.3 }")
            .param(whole("objects", "How many of the nearest things take part.", 32.0, 10.0))
            .param(number("radius", "Within which they are looked for.", 1e3, 4.0).unit("m"))
            .param(whole("depth", "The most effects in a chain.", 5.0, 3.0))
            .param(number("stop", "A chain with this much risk ends the search.", 1e6, 1.0))
            .param(number("potential", "What half of a hazard counts for.", 1.0, 0.3))
            .param(number("touch_within", "Between edges.", 1e3, 0.15).unit("m"))
            .param(number("near_within", "Likewise. Anything further is distant.", 1e3, 1.0).unit("m"))
            .param(number("touch", "The weight of a link between things that touch.", 1.0, 1.0))
            .param(number("below", "Of one from under another.", 1.0, 0.7))
            .param(number("above", "Of one from over another.", 1.0, 0.9))
            .param(number("near", "Of one between near things.", 1.0, 0.6))
            .param(number("distant", "Of a distant one that the disruption admits.", 1.0, 0.3))
            .param(number("disruption", "Its lowest level. At 0 no distant link is admitted, and at 1 all within the radius.", 1.0, 0.0))
            .param(number("rise", "Is added to it when a search finds nothing.", 1.0, 0.2))
            .param(number("fall", "Is taken from it when a chain plays.", 1.0, 0.5))
            .param(whole("work", "Steps of search in a tick.", 2e5, 40_000.0))
            .param(number("seconds", "After which the best so far is taken.", 10.0, 0.1).unit("s"))
            .param(number("pace", "Between the effects of a chain.", 60.0, 0.4).unit("s"))
            .param(number("reach", "From a visitor's edge, within which they use things.", 1e3, 0.8).unit("m"))
            .param(number("stay", "For which a visitor must stand by a thing to use it, unless they touch it.", 1e6, 1.0).unit("s"))
            .param(number("approach", "A user who walks this near to what could be part of a hazard starts a search. At 0, none does.", 1e3, 0.5).unit("m"))
            .param(number("approach_every", "The least time between two of those, for one user.", 1e6, 10.0).unit("s"))
            .param(Param::of(Type::Function, "score", "Takes the place of risk. It is given the user, the thing and a chain."))
            .param(whole("shortlist", "How many chains that is asked about, shortest first.", 2000.0, 200.0)),
    ]
}

pub fn words() -> Vec<Word> {
    [things(), consequences()].concat()
}
