//! The words for rules, goals, criteria, offers and groups.

use crate::base::{Class, Param, Type, Word, limits};

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Species, name, summary, example)
}

pub fn needs(summary: &'static str) -> Param {
    Param::of(Type::Conditions, "needs", summary)
}

/// Adds `tags` and `attributes`, for states and criteria, which can both be chosen among.
pub fn with_profile(word: Word) -> Word {
    word.param(Param::of(Type::Texts, "tags", "Kinds that it is of, for `tagged`.")).param(Param::of(
        Type::Qualities,
        "attributes",
        "Numbers that a criterion can judge it by.",
    ))
}

/// Adds `go` and the parameters that go with it, for events and rules.
pub fn with_choice(word: Word) -> Word {
    let summary = "A state; states with weights; a list of states; `tagged \"name\"`; or, in an event, `rules`.";
    word.param(Param::of(Type::Destination, "go", summary))
        .param(Param::of(
            Type::Judge,
            "using",
            "A criterion that weighs those states, or `{ criteria, using = … }` to choose one.",
        ))
        .param(Param::of(Type::Text, "learn", "Names the choice as a lesson, whose weights `reward` changes."))
        .param(Param::of(
            Type::Lua("table<string, any>"),
            "with",
            "Values for the new state's `params`. Here `it` is that of the state that is left.",
        ))
}

pub fn words() -> Vec<Word> {
    let rule = Word::of(Class::Rule, "rule", "A leaf with a `go`, or a branch with `rules` of its own. It is open while all its gates are, and its strength is above 0.", "rule \"panic\" { strength = \"fear\", go = \"scatter\" }")
        .named()
        .param(Param::of(Type::Lua("bestiary.Number|bestiary.Function"), "strength", "A number, feeling, trait or function of `me`.").default(1.0))
        .param(Param::of(Type::Text, "zone", "Open while the creature is in it."))
        .param(Param::of(Type::Target, "see", "Open while one is sensed, which becomes `it`."))
        .param(Param::of(Type::Text, "trigger", "Open for one tick after this message, whose sender becomes `it`."))
        .param(Param::of(Type::Texts, "scene", "Open during it, or during any of several."))
        .param(needs("Open while they are met."))
        .param(Param::of(Type::List(Class::Rule), "rules", "What the branch holds."));
    let criterion = word(
        "criterion",
        "A way of judging states, creatures or other criteria. Its scores weight a random draw.",
        "criterion \"restful\" { { \"effort\", is = \"low\", weight = mine \"fear\" } }",
    )
    .named()
    .param(Param::of(Type::Tables, "clauses", "Any number, each a [clause](#clause).").positional());
    vec![
        word("rules", "A tree in which the strongest open leaf wins. It moves the creature when the winner changes.", "rules { rule \"bask\" { zone = \"shallows\", strength = 0.4, go = \"rest\" } }")
            .table_of(Param::of(Type::List(Class::Rule), "rules", "A tie goes to the last winner, then to the first written.")),
        with_choice(rule),
        word("goal", "Something that the creature wants. States that bring it about, or bring what those need, compete with the rules.", "goal \"calm\" { want = { fear = 0 }, worth = \"fear\" }\nstate \"hide\" { brings = { fear = 0 }, run = function() wait(2) end }")
            .named()
            .param(Param::of(Type::Conditions, "want", "Feelings or traits, each with a level, or a number to come within 0.1 of.").required())
            .param(Param::of(Type::Lua("bestiary.Number"), "worth", "Its strength among the rules.").default(1.0)),
        with_profile(criterion),
        Word::of(Class::Form, "clause", "One line of a criterion. Give it `is` or `near`, unless it is another criterion.", "criterion \"like me\" { { \"fear\", near = mine \"fear\", weight = 0.8 } }")
            .param(Param::of(Type::Lua("string|bestiary.Mine"), "about", "An attribute, feeling, trait or relationship of what is judged; its `distance`, `speed` or `age`; or `mine \"name\"`.").positional())
            .param(Param::of(Type::OneOf(&["very low", "low", "medium", "high", "very high"]), "is", "Ideally at 0, at most 0.25, at 0.5, at least 0.75, or at 1."))
            .param(Param::of(Type::Lua("bestiary.Number"), "near", "Ideally at this."))
            .param(Param::number("spread", "So far from the ideal halves the score, at weight 1.").range(1e-6, 1e9).default(0.25))
            .param(Param::of(Type::Text, "criterion", "Counts another criterion's score."))
            .param(Param::of(Type::Lua("bestiary.Number"), "weight", "How much the clause matters.").range(0.0, 1e9).default(1.0)),
        word("offers", "Behaviour that others can `use`, so that they need not know it themselves.", "offers { comfort = { needs = { fear = \"high\" }, go = \"rest\" } }")
            .table_of(Param::of(Type::Lua("table<string, bestiary.offer>"), "offers", "Each name with an [offer](#offer).")),
        Word::of(Class::Form, "offer", "One entry of `offers`.", "offers { drink = { run = function(me, it) wait(2) me.feelings.fear = 0 end } }")
            .param(needs("What the user's feelings and traits must be."))
            .param(Param::of(Type::Text, "go", "Where the one who offers goes, with the user as `it`. It offers nothing while `busy`."))
            .param(Param::of(Type::Function, "run", "What the user does: `me` is the user, and `it` the one who offers. It may `wait`."))
            .param(Param::of(Type::Qualities, "teaches", "Skills, each with the level that a user has from their first try. Every species has them as traits, from 0.").range(0.0, 1.0))
            .param(Param::of(Type::Qualities, "trains", "Skills, each with the share of what is left to learn that a second of use teaches.").range(0.0, 30.0))
            .param(Param::of(Type::Qualities, "attributes", "What criteria can know of it."))
            .param(Param::of(Type::List(Class::Steering), "steer", "Adds to the user's steering meanwhile. It takes plain numbers, and no flocking words, `travel` or `formation`.")),
        word("group", "Makes the species an invisible group, which invites members and draws each to its place.", "group { size = 5, invites = \"minnow\", formation = \"file\" }")
            .param(Param::of(Type::Whole, "size", "How many members it wants.").range(1.0, limits::MEMBERS as f32).default(5.0))
            .param(Param::of(Type::Texts, "invites", "Which species it asks, the nearest first.").required())
            .param(Param::metres("within", "How far it asks.").default(5.0))
            .param(Param::of(Type::OneOf(&["file", "line", "abreast", "wedge", "ring"]), "formation", "Where members keep to, about the leader. Left out, in file."))
            .param(Param::metres("spacing", "Between places.").default(0.5))
            .param(Param::number("pull", "The weight with which members keep their places.").unit("m/s²").range(0.0, 1e9).default(2.0)),
        word("backstage", "The species has no body: nothing senses or draws it, and it senses the whole room.", "backstage {}"),
        word("secret", "What others cannot read, unless `me:reveal` says otherwise.", "secret { \"fear\", \"memory\" }")
            .table_of(Param::of(Type::Texts, "names", "Feelings and traits, and any of `state`, `it`, `memory` and `group`.")),
        Word::of(Class::Value, "toward", "Makes a trait a relationship, with a value for each creature, visitor or name: `me.traits.liking[it]`.", "traits { liking = toward(0.5) }")
            .param(Param::of(Type::Lua("number"), "default", "Its value for strangers.").positional().required())
            .returns("bestiary.Between"),
        Word::of(Class::Value, "mine", "The creature's own feeling or trait, wherever a number goes.", "criterion \"bold\" { { mine \"fear\", is = \"low\" } }")
            .param(Param::of(Type::Lua("string"), "name", "Which.").positional().required())
            .returns("bestiary.Mine"),
    ]
}
