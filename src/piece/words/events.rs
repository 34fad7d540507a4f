//! The words of an `on` list.

use super::deciding::with_choice;
use crate::base::{Class, Param, Type, Word};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Event, name, summary, example)
}

fn first(kind: Type, name: &'static str, summary: &'static str) -> Param {
    Param::of(kind, name, summary).positional().required()
}

fn seconds(summary: &'static str) -> Param {
    Param::number("seconds", summary).unit("s").range(0.0, 1e9)
}

pub fn words() -> Vec<Word> {
    let target = |summary| first(Type::Target, "target", summary);
    let zone = || first(Type::Target, "zone", "A zone's name, or `it` when that is a zone.");
    let events = [
word("acted", "Fires on the tick after an action has run to its end.", r#"acted { "wave", go = "school" }"#).param(Param::of(Type::Text, "action", "Left out, any.").positional()),
        word(
            "after",
            "Fires once the creature has been in this state that long.",
            "after { between(8, 15), go = { school = 3, rest = 1 } }",
        )
        .or_else("wait(seconds)")
        .param(seconds("How long.").positional()),
        word(
            "every",
            "Fires again and again, by time in this state.",
            "every { 2, run = function(me) print(me.speed) end }",
        )
        .or_else("wait(seconds) in a loop")
        .param(seconds("How often.").positional()),
        word(
            "see",
            "Fires while one is sensed, which becomes `it`.",
            "see { \"visitor\", within = 2, go = \"greet\" }",
        )
        .param(target("What to look for."))
.param(Param::of(Type::Text, "zone", "Only those who are in it count."))
.param(Param::of(Type::Number, "spread", "Takes the one with the least `attention`, of those with less than this. Creatures take turns to look, about four times a second.").range(0.0, 1e6))
        .param(Param::metres("within", "Between centres. Left out, as far as it senses.")),
        word(
            "lose",
            "Fires once none has been in range for a while, or at once if `it` is gone.",
            "lose { it, go = \"school\" }",
        )
        .param(target("What to keep in range, on any side."))
        .param(seconds("How long.").default(1.0)),
        word(
            "reach",
            "Fires while one is that close, which becomes `it`.",
            "reach { \"door\", within = 0.5, go = \"rest\" }",
        )
        .param(target("What to get to."))
        .param(Param::metres("within", "Between edges.").default(0.1)),
        word("enter", "Fires on crossing into a zone.", "enter { \"shallows\", go = \"rest\" }").param(zone()),
        word("leave", "Fires on crossing out of a zone.", "leave { \"shallows\", go = \"school\" }").param(zone()),
        word(
            "feeling",
            "Fires while a feeling is high or low. With both bounds, while it is between them.",
            "feeling { \"fear\", above = 0.7, go = \"scatter\" }",
        )
        .param(first(Type::Text, "name", "Which feeling."))
        .param(Param::of(Type::Number, "above", "This or more."))
        .param(Param::of(Type::Number, "below", "This or less.")),
        word("touch", "Fires on starting to overlap one, which becomes `it`. `run` gets third a table with the `position` and the `speed` of meeting.", "touch { \"wall\", go = \"scatter\" }")
            .param(target("What to feel for. `\"wall\"` is a target here.")).param(Param::number("harder", "The least speed of meeting that counts.").unit("m/s").range(0.0, 1e9).default(0.0)),
word("arrived", "Fires when the state's `travel` gets there.", r#"arrived { go = "rest" }"#),
word("no_way", "Fires when the state's `travel` finds no route. It stands, and goes on if one opens.", r#"no_way { go = "rest" }"#),
word("stuck", "Fires each time the state's `travel` has got no nearer for two seconds, and starts to work itself free.", r#"stuck { go = "rest" }"#),
word("smell", "Fires while a scent is strong or faint where the creature is.", r#"smell { "musk", above = 0.1, go = "greet" }"#).param(first(Type::Text, "scent", "Its name."))
.param(Param::of(Type::Number, "above", "This much or more in a square metre.")).param(Param::of(Type::Number, "below", "This much or less.")),
word("overhear", "Fires for a message to others, if the sender is in range. `run` gets `me, sender, value, addressee`.", "overhear { \"alarm\", go = \"scatter\" }").param(first(Type::Text, "name", "As given to `send`.")),
word("hear", "Fires on the tick after a sound. Its maker becomes `it`, and `run` gets `me, maker, loudness`.", "hear { \"music\", louder = 0.3, go = \"greet\" }").param(first(Type::Text, "name", "As given to `sound`.")).param(Param::number("louder", "The least that counts, as it arrives.").range(1e-4, 1e9).default(0.1)),
word("invited", "Fires when a group asks, which becomes `it`; `only` can refuse. The creature is a member while it stays in the state that it goes to.", "invited { \"minnow\", go = \"greet\" }").param(first(Type::Text, "group", "The group's species.")),
word("dismissed", "Fires when the creature's group lets it go, or vanishes.", "dismissed { go = \"school\" }"),
word("members", "Fires while a group has so many members.", "members { above = 5, go = \"greet\" }").param(Param::of(Type::Number, "above", "This many or more.")).param(Param::of(Type::Number, "below", "This many or fewer.")),
word("during", "Fires while the piece is in a scene.", "during { \"night\", go = \"rest\" }").param(first(Type::Text, "scene", "Its name.")),
        word(
            "message",
            "Fires on the tick after it was sent. Its sender becomes `it`, and `run` gets `me, sender, value`.",
            "message { \"alarm\", go = \"scatter\" }",
        )
        .param(first(Type::Text, "name", "As given to `send`.")),
        word("when", "Fires while a function says so.", "when { function(me) return me.speed > 1 end, go = \"rest\" }")
            .param(first(Type::Function, "test", "Is given `me, it`.")),
        word("done", "Fires when the state's `run` has returned, or at once if it has none.", "done { go = \"school\" }"),
    ];
    let responding = |word: Word| {
        with_choice(word)
            .param(Param::of(Type::Function, "run", "Is called with `me, it` before the `go`, and cannot wait."))
            .param(Param::of(Type::Function, "only", "A guard, tried with `me, it` on each candidate, nearest first."))
    };
    events.map(responding).into()
}
