//! The words of an `on` list.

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
        word("touch", "Fires on starting to overlap one, which becomes `it`.", "touch { \"wall\", go = \"scatter\" }")
            .param(target("What to feel for. `\"wall\"` is a target here.")),
        word(
            "message",
            "Fires on the tick after it was sent. Its sender becomes `it`, and `run` gets `me, sender, value`.",
            "message { \"alarm\", go = \"scatter\" }",
        )
        .param(first(Type::Text, "name", "As given to `send`.")),
        word("when", "Fires while a function says so.", "when { function(me) return me.speed > 1 end, go = \"rest\" }")
            .param(first(Type::Function, "test", "Is given `me, it`.")),
        word("done", "Fires when the state's `run` has returned.", "done { go = \"school\" }"),
    ];
    let responding = |word: Word| {
        word.param(Param::of(Type::Destination, "go", "A state, or a table of states and weights."))
            .param(Param::of(Type::Function, "run", "Is called with `me, it` before the `go`, and cannot wait."))
            .param(Param::of(Type::Function, "only", "A guard, tried with `me, it` on each candidate, nearest first."))
    };
    events.map(responding).into()
}
