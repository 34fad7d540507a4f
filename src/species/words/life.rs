//! The words that functions use. Their code is in `prelude/`.

use crate::base::{Class, Param, Type, Word};

/// The fields of `me`, other creatures and visitors: name, type for editors, and meaning.
pub const FIELDS: &[(&str, &str, &str)] = &[
    ("id", "integer", "Its serial number. Visitors are numbered apart from creatures."),
    ("species", "string", "`\"visitor\"` for a visitor."),
    ("state", "string", "The state of its main layer."),
    ("states", "table<string, string>", "The state of each layer."),
    ("it", "any", "What its state was entered with. A point, place or zone has a `position` too."),
    ("age", "number", "Seconds since it was born, or came in."),
    ("position", "vector", "Of its centre, with `x`, `y` and `z`."),
    ("velocity", "vector", "In m/s."),
    ("speed", "number", "In m/s."),
    ("heading", "number", "Degrees counter-clockwise from +x, from 0 up to 360."),
    ("radius", "number", "In metres. A visitor's is 0.25."),
    ("feelings", "table<string, number>", "A creature may set its own."),
    ("traits", "table<string, number>", "A creature may set its own."),
    ("memory", "table", "A table of its own that outlives reloads. Others see a read-only copy."),
    ("gone", "boolean", "It has left, and shows its last values."),
];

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

pub fn words() -> Vec<Word> {
    vec![
        word("wait", "Pauses a state's `run`.", "wait(between(1, 2))")
            .or_else("after { seconds, go = … }")
            .param(optional("seconds", "number|bestiary.Between", "Left out, one tick.")),
        word("go", "Leaves the state. Nothing after it runs.", "go(\"rest\")")
            .or_else("an event's go = \"state\"")
            .param(given("state", "string", "In the same layer."))
            .param(optional("it", "bestiary.Target", "Left out, `it` stays as it is.")),
        word(
            "choose",
            "Gives one key, with chances in proportion to the weights.",
            "go(choose { school = 3, rest = 1 })",
        )
        .or_else("go = { school = 3, rest = 1 }")
        .param(given("weights", "table<any, number>", "None below 0, and not all 0."))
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
        word("send", "Sends a message, which arrives on the next tick.", "send(\"minnow\", \"alarm\", me.position)")
            .param(given("who", "bestiary.Creature|string", "A creature, all the others of a species, or `\"all\"`."))
            .param(given("name", "string", "What a `message` event listens for."))
            .param(optional("value", "any", "Anything that `memory` can hold. It is copied.")),
        word("spawn", "Gives birth at the end of the tick.", "spawn(\"minnow\", { at = me.position })")
            .or_else("populate { … } in piece.lua")
            .param(given("species", "string", "The name of its file, without `.lua`."))
            .param(optional("where", "{ at: bestiary.Target?, zone: string? }", "Left out, where the parent is.")),
        word("vanish", "Removes the creature at the end of the tick.", "vanish()"),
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
