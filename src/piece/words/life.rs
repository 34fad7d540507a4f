//! The words for functions whose code is in `prelude/`. The rest are in `world/script_api`.

use crate::base::{Class, Param, Type, Word};

/// Beside feelings and traits, these can be hidden from others.
pub const SECRET_FIELDS: [&str; 4] = ["state", "it", "memory", "group"];

fn entering(word: Word, it: &'static str) -> Word {
    word.param(given("state", "string|function", "Its name. `go` also takes `rules`."))
        .param(optional("it", "bestiary.Target", it))
        .param(optional("params", "table<string, any>", "Values for the state's `params`."))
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
entering(word("call", "Starts a state, waits until its `run` returns, and gives what it returned. In another layer it also ends when that state is left. In its own, the creature then comes back to this one.", "print(call(\"chirp\"))"), KEEPS_IT).returns("any ..."),
entering(word("cue", "Asks another to `start` a state on the next tick, unless it is `busy` then. A cue to one who has gone is a warning.", "cue(\"minnow\", \"rest\")").param(given("who", "bestiary.Creature|string", "A creature, or all the others of a species.")), "Left out, the one who asks."),
word("pick", "Draws one option, each as likely as a criterion scores it. States whose `needs` are not met are left out. With none left, gives nil.", "print(pick(me:nearby(\"minnow\")))").or_else("go = { states }, using = \"criterion\"")
.param(given("options", "any[]", "Creatures, visitors, or names of states or criteria.")).param(optional("criterion", "string", "Left out, all are as likely.")).returns("any"),
word("use", "Does what another offers, and waits until it is done. Gives false if it is not to be had.", "use(me, \"drink\")").param(given("whose", "bestiary.Creature", "A prop or a partner.")).param(given("offer", "string", "Its name.")).returns("boolean"),
anywhere("test", "In a file of `tests/`, declares a test. See [testing](../guides/testing.md).", "test \"it runs\" (function(t) t:run(1) end)").param(given("name", "string", "What it shows.")).returns("fun(body: fun(t: any))"),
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
        anywhere("lerp", "Goes from one number, vector or colour to another. In a species' declarations, `share` may name a value, a feeling or a trait.", r#"local speed = lerp(2, 0.5, "dusk")"#)
            .param(given("from", "number|vector|string", "At a share of 0."))
            .param(given("to", "number|vector|string", "At 1."))
            .param(given("share", "number|string", "How far along."))
            .returns("any"),
        anywhere("clamp", "Keeps a number within bounds.", "local speed = clamp(3, 0, 2)")
            .param(given("number", "number", "Any."))
            .param(optional("low", "number", "Left out, 0."))
            .param(optional("high", "number", "Left out, 1."))
            .returns("number"),
        anywhere("remap", "Takes a number from one range to another, and keeps it within that.", "local volume = remap(3, 0, 5, 1, 0)")
            .param(given("number", "number", "Any."))
            .param(given("from_low", "number", "This becomes `to_low`."))
            .param(given("from_high", "number", "This becomes `to_high`."))
            .param(optional("to_low", "number", "Left out, 0."))
            .param(optional("to_high", "number", "Left out, 1."))
            .returns("number"),
        anywhere("ease", "Bends a share from 0 to 1 so that it starts or ends gently.", r#"local share = ease(0.25, "out")"#)
            .param(given("share", "number", "It is kept within 0 and 1."))
            .param(optional("how", "string", "`\"in\"` starts gently and `\"out\"` ends gently. Left out, both."))
            .returns("number"),
        anywhere("noise", "A smooth, repeatable wobble between -1 and 1, which changes course about once for each 1 that a number moves. At load and with one number, it is for an action's `by`: it drives a range at random, differently for each creature.", "local gust = noise(0.3, 2)")
            .param(given("x", "number|string", "Such as `now()`. In an action, changes of course a second."))
            .param(optional("y", "number", "Such as `me.id`, to give each its own."))
            .param(optional("z", "number", "A third direction."))
            .returns("any"),
        anywhere("rgb", "Makes a colour.", "local orange = rgb(1, 0.5, 0)")
            .param(given("red", "number", "From 0 to 1."))
            .param(given("green", "number", "Likewise."))
            .param(given("blue", "number", "Likewise."))
            .returns("string"),
        anywhere("hsv", "Makes a colour from its place on the colour wheel.", "local orange = hsv(30, 1, 1)")
            .param(given("hue", "number", "Degrees: red is 0, green 120 and blue 240."))
            .param(optional("saturation", "number", "From grey at 0 to pure at 1. Left out, 1."))
            .param(optional("brightness", "number", "From 0 to 1. Left out, 1."))
            .returns("string"),
        anywhere("length", "Gives a vector's length.", "local metres = length(vec(3, 4))").param(given("vector", "vector", "Any.")).returns("number"),
        anywhere("angle", "Gives the way that a vector points, as a heading.", "local heading = angle(vec(0, 1))").param(given("vector", "vector", "Any.")).returns("number"),
        anywhere("turned", "Gives a vector turned anticlockwise.", "local left = turned(vec(1, 0), 90)")
            .param(given("vector", "vector", "Any."))
            .param(given("degrees", "number", "By how much."))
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
