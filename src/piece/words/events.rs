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
    let whom = |summary| Param::of(Type::Target, "target", summary).positional();
    let state = || Param::of(Type::Text, "state", "Only creatures that are in this state count.");
    let bounds = |word: Word, above, below| {
        word.param(Param::of(Type::Number, "above", above)).param(Param::of(Type::Number, "below", below))
    };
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
            "Fires again and again, by time in this state. A `between` is drawn once on entering it, so the gaps are all the same.",
            "every { 2, run = function(me) print(me.speed) end }",
        )
        .or_else("wait(seconds) in a loop")
        .param(seconds("How often.").positional()),
        word(
            "see",
            "Fires while one is sensed, which becomes `it`.",
            "see { \"visitor\", within = 2, go = \"greet\" }",
        )
        .param(whom("What to look for, or a list of species. Left out, any creature or visitor.")).param(state())
.param(Param::of(Type::Number, "together", "Only those count who are with others of their kind, this many in all.").range(1.0, 1e6))
.param(Param::metres("spacing", "How near those must be to the one that is seen. Left out, 1.5."))
.param(Param::of(Type::Text, "zone", "Only those who are in it count."))
.param(Param::of(Type::Number, "spread", "Takes the one with the least `attention`, of those with less than this. Creatures take turns to look, about four times a second.").range(0.0, 1e6))
        .param(Param::metres("within", "Between centres. Left out, as far as it senses.")),
        word(
            "lose",
            "Fires once none has been in range for a while, or at once if `it` is gone.",
            "lose { it, go = \"school\" }",
        )
        .param(target("What to keep in range, on any side, or a list of species."))
        .param(seconds("How long.").default(1.0)),
        word(
            "reach",
            "Fires while one is that close, which becomes `it`.",
            "reach { \"door\", within = 0.5, go = \"rest\" }",
        )
        .param(target("What to get to, or a list of species.")).param(state())
        .param(Param::metres("within", "Between edges.").default(0.1)),
        word("enter", "Fires on crossing into a zone.", "enter { \"shallows\", go = \"rest\" }").param(zone()),
        word("leave", "Fires on crossing out of a zone.", "leave { \"shallows\", go = \"school\" }").param(zone()),
        word("inside", "Fires while the creature is in a zone, even if it was born there.", r#"inside { "shallows", go = "rest" }"#).param(zone()),
        word("outside", "Fires while it is not.", r#"outside { "shallows", go = "school" }"#).param(zone()),
        word("apart", "Fires while two targets are that far from each other, or one has gone.", r#"apart { it, beyond = 3, go = "school" }"#)
            .param(target("The one."))
            .param(Param::of(Type::Target, "from", "The other. Left out, the creature itself."))
            .param(Param::metres("beyond", "Between centres.").required()),
        bounds(
            word("count", "Fires while the room has so many, sensed or not. Whoever came first becomes `it`.", r#"count { "visitor", below = 0, go = "rest" }"#)
                .param(first(Type::Text, "species", "A species, or `\"visitor\"`."))
                .param(Param::of(Type::Text, "zone", "Only those who are in it count."))
                .param(state()),
            "This many or more.",
            "This many or fewer.",
        ),
        word("pair", "Fires once for each two visitors who have come together within its senses. One becomes `it`, and `run` gets `me, one, other`.", r#"pair { within = 1, go = "greet" }"#)
            .param(Param::metres("within", "Between centres. They have parted at one and a half times this.").default(1.0))
            .param(seconds("For how long.").default(0.5))
            .param(Param::of(Type::Flag, "standing", "Both must be standing.")),
        bounds(
            word("level", "Fires while one of the piece's `values`, a trait or a parameter is high or low.", r#"level { "dusk", above = 0.7, go = "rest" }"#)
                .param(first(Type::Text, "name", "Which.")),
            "This or more.",
            "This or less.",
        ),
        word(
            "feeling",
            "Fires while a feeling is high or low. With both bounds, while it is between them.",
            "feeling { \"fear\", above = 0.7, go = \"scatter\" }",
        )
        .param(first(Type::Text, "name", "Which feeling."))
        .param(Param::of(Type::Number, "above", "This or more."))
        .param(Param::of(Type::Number, "below", "This or less.")),
        word("touch", "Fires on starting to overlap one, which becomes `it`. `run` gets third a table with the `position` and the `speed` of meeting.", "touch { \"wall\", go = \"scatter\" }")
            .param(whom("What to feel for, or a list of species. `\"wall\"` is a target here. Left out, any creature or visitor.")).param(state()).param(Param::number("harder", "The least speed of meeting that counts.").unit("m/s").range(0.0, 1e9).default(0.0)),
word("arrived", "Fires when the state's `travel` gets there.", r#"arrived { go = "rest" }"#),
word("no_way", "Fires when the state's `travel` finds no route. It stands, and goes on if one opens.", r#"no_way { go = "rest" }"#),
word("stuck", "Fires each time the state's `travel` has got no nearer for two seconds, and starts to work itself free.", r#"stuck { go = "rest" }"#),
word("smell", "Fires while a scent is strong or faint where the creature is.", r#"smell { "musk", above = 0.1, go = "greet" }"#).param(first(Type::Text, "scent", "Its name."))
.param(Param::of(Type::Number, "above", "This much or more in a square metre.")).param(Param::of(Type::Number, "below", "This much or less.")),
word("overhear", "Fires for a message to others, if the sender is in range. `run` gets `me, sender, value, addressee`.", "overhear { \"alarm\", go = \"scatter\" }").param(first(Type::Text, "name", "As given to `send`.")),
word("hear", "Fires on the tick after a sound. Its maker becomes `it`, and `run` gets `me, maker, loudness`.", "hear { \"music\", louder = 0.3, go = \"greet\" }").param(Param::of(Type::Text, "name", "As given to `sound`. Left out, any.").positional()).param(Param::number("louder", "The least that counts, as it arrives.").range(1e-4, 1e9).default(0.1)),
word("invited", "Fires when a group asks, which becomes `it`; `only` can refuse. The creature is a member while it stays in the state that it goes to.", "invited { \"minnow\", go = \"greet\" }").param(first(Type::Text, "group", "The group's species.")),
word("dismissed", "Fires when the creature's group lets it go, or vanishes.", "dismissed { go = \"school\" }"),
word("members", "Fires while a group has so many members.", "members { above = 5, go = \"greet\" }").param(Param::of(Type::Number, "above", "This many or more.")).param(Param::of(Type::Number, "below", "This many or fewer.")),
word("during", "Fires while the piece is in a scene.", "during { \"night\", go = \"rest\" }").param(first(Type::Texts, "scene", "Its name, or several.")),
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
            .param(Param::of(Type::Text, "emit", "A cue to send to the outputs, with no function needed."))
            .param(Param::of(Type::Function, "only", "A guard, tried with `me, it` on each candidate, nearest first."))
    };
    events.map(responding).into()
}
