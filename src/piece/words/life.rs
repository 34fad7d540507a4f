//! The words for functions whose code is in `prelude/`. The rest are in `world/script_api`.

use crate::base::{Class, Param, Type, Word};

/// Beside feelings and traits, these can be hidden from others.
pub const SECRET_FIELDS: [&str; 4] = ["state", "it", "memory", "group"];

fn entering(word: Word, it: &'static str) -> Word {
    word.param(given("state", "string|function", "Its name. `go` also takes `rules`."))
        .param(optional("it", "bestiary.Target", it))
        .param(optional("params", "table<string, number>", "Values for the state's `params`."))
}

fn word(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Life, name, summary, example)
}

fn anywhere(name: &'static str, summary: &'static str, example: &'static str) -> Word {
    Word::of(Class::Anywhere, name, summary, example)
}

fn optional(name: &'static str, lua_type: &'static str, summary: &'static str) -> Param {
    Param::of(Type::Lua(lua_type), name, summary).positional()
}

fn given(name: &'static str, lua_type: &'static str, summary: &'static str) -> Param {
    optional(name, lua_type, summary).required()
}

const KEEPS_IT: &str = "Left out, `it` stays as it is.";

pub fn words() -> Vec<Word> {
    vec![
        word("wait", "Pauses a state's `run`.", "wait(between(1, 2))")
            .or_else("after { seconds, go = … }")
            .param(optional("seconds", "number|bestiary.Between", "Left out, one tick.")),
entering(word("go", "Leaves the state for another in its layer. Nothing after it runs.", "go(\"rest\")"), KEEPS_IT).or_else("an event's go = \"state\""),
entering(word("start", "Enters a state in whichever layer it is in, afresh, and does not wait.", "start(\"chirp\")"), KEEPS_IT),
entering(word("call", "Starts a state in another layer, waits until its `run` returns or it is left, and gives what it returned.", "print(call(\"chirp\"))"), KEEPS_IT).returns("any ..."),
entering(word("cue", "Asks another to `start` a state on the next tick, unless it is `busy` then. A cue to one who has gone is a warning.", "cue(\"minnow\", \"rest\")").param(given("who", "bestiary.Creature|string", "A creature, or all the others of a species.")), "Left out, the one who asks."),
word("pick", "Draws one option, each as likely as a criterion scores it. States whose `needs` are not met are left out. With none left, gives nil.", "print(pick(me:nearby(\"minnow\")))").or_else("go = { states }, using = \"criterion\"")
.param(given("options", "any[]", "Creatures, visitors, or names of states or criteria.")).param(optional("criterion", "string", "Left out, all are as likely.")).returns("any"),
word("use", "Does what another offers, and waits until it is done. Gives false if it is not to be had.", "use(me, \"drink\")").param(given("whose", "bestiary.Creature", "A prop or a partner.")).param(given("offer", "string", "Its name.")).returns("boolean"),
anywhere("test", "In a file of `tests/`, declares a test. See [testing](testing.md).", "test \"it runs\" (function(t) t:run(1) end)").param(given("name", "string", "What it shows.")).returns("fun(body: fun(t: any))"),
anywhere("tagged", "Stands for the species' states, or else its criteria, that have a tag.", "local ways = tagged \"transport\"").param(given("tag", "string", "One of their `tags`.")).returns("string[]"),
        word(
            "choose",
            "Gives one key, with chances in proportion to the weights.",
            "go(choose { school = 3, rest = 1 })",
        )
        .or_else("go = { school = 3, rest = 1 }")
        .param(given("weights", "table<any, number>", "None below 0, and not all 0.")).param(optional("lesson", "string", "Names the choice, so that `reward` changes its weights."))
        .returns("any"),
        word("chance", "Is true that share of the time.", "if chance(0.3) then go(\"rest\") end")
            .or_else("go = { school = 3, rest = 1 }")
            .param(given("probability", "number", "From 0 to 1."))
            .returns("boolean"),
        word(
            "random",
            "Draws a number from the creature's own seeded stream, as `math.random` also does.",
            "me.feelings.fear = random(0.2, 0.4)",
        )
        .or_else("between(a, b)")
        .param(optional("low", "number", "With no bounds, from 0 to 1; with one, from 0 to that."))
        .param(optional("high", "number", "The result need not be whole."))
        .returns("number"),
        word("now", "Gives the seconds of piece time.", "me.memory.fed = now()").returns("number"),
        word(
            "distance",
            "Gives the metres between two centres, or infinity if either is nowhere.",
            "if distance(me, \"door\") < 1 then go(\"rest\") end",
        )
        .param(given("from", "bestiary.Target", "Any target."))
        .param(given("to", "bestiary.Target", "Any target."))
        .returns("number"),
        anywhere(
            "between",
            "Stands for a number that is drawn on each entry to a state; in `feelings` and `traits`, at birth.",
            "local pause = between(1, 2)",
        )
        .param(given("low", "number", "The least."))
        .param(given("high", "number", "The most."))
        .returns("bestiary.Between"),
        anywhere(
            "vec",
            "Makes a vector, which adds, subtracts and scales. Luau's `vector` library works on it.",
            "local corner = vec(8, 5) * 2",
        )
        .param(given("x", "number", "Metres."))
        .param(given("y", "number", "Metres."))
        .param(optional("z", "number", "Left out, 0."))
        .returns("vector"),
        anywhere("print", "Writes one line on standard output, with tabs between the values.", "print(\"hello\", 1)")
            .param(optional("...", "any", "Any values.")),
        anywhere(
            "require",
            "Runs a file of the piece, once for each species that asks, and gives what it returns.",
            "local moods = require(\"lib.moods\")",
        )
        .param(given("name", "string", "Its path, with dots between folders and no `.lua`."))
        .returns("any"),
    ]
}
