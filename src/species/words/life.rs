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
    ("bank", "number", "Degrees by which it leans into a turn, above 0 to its left."),
    ("travelled", "number", "Metres that it has gone by itself since birth, for driving a walk or swim cycle."),
    ("radius", "number", "In metres. A visitor's reaches to the end of its contour, or else is 0.25."),
    (
        "circles",
        "{ position: vector, radius: number }[]",
        "Those that fill a visitor's contour, the largest first. With no contour, one.",
    ),
    ("attention", "number", "How many creatures have it as their `it`, in a state that `attends`."),
    ("standing", "boolean", "A visitor has been slower than 0.25 m/s for half a second, and no faster than 0.4 since."),
    ("stood", "number", "Seconds for which a visitor has been that slow."),
    ("feelings", "table<string, number>", "A creature may set its own."),
    ("traits", "table<string, number>", "A creature may set its own."),
    ("memory", "table", "A table of its own that outlives reloads. Others see a read-only copy."),
    ("group", "bestiary.Creature?", "The group that it is a member of."),
    ("members", "bestiary.Creature[]", "A group's, the leader first."),
    ("leader", "bestiary.Creature?", "Of a group, or of a member's group: whoever has been in it longest."),
    ("gone", "boolean", "It has left, and shows its last values."),
];

/// Beside feelings and traits, these can be hidden from others.
pub const SECRET_FIELDS: [&str; 4] = ["state", "it", "memory", "group"];

/// What is called on a creature: name, parameters and result for editors, and meaning.
pub const METHODS: &[(&str, &str, &str, &str)] = &[
    ("acting", "action: string", "number", "The weight that an action has now, from 0 to 1. It works on others too."),
    (
        "joint",
        "name: string",
        "table<string, number>",
        "The `roll`, `pitch`, `yaw`, `x`, `y` and `z` of a joint now, or the `weight` of a morph. It works on others too.",
    ),
    (
        "nearby",
        "what: string?, only: bestiary.Only?",
        "bestiary.Creature[]",
        "All that it senses of a species, of `\"visitor\"`, or of all species, the nearest first. `only` may give `within` in place of its range, and a `state`.",
    ),
    ("nearest", "what: string?, only: bestiary.Only?", "bestiary.Creature?", "The first of those."),
    ("count", "what: string?, only: bestiary.Only?", "integer", "How many those are."),
    ("average_position", "what: string?, only: bestiary.Only?", "vector?", "Their centre."),
    ("average_velocity", "what: string?, only: bestiary.Only?", "vector?", "Their mean velocity."),
    (
        "last_seen",
        "what: string",
        "{ who: bestiary.Creature, position: vector, ago: number }?",
        "`who`, at what `position` and how many seconds `ago`, for what `senses` says to `remember`.",
    ),
    (
        "is",
        "state: string",
        "boolean",
        "Whether any layer is in that state, or in one nested in it. It works on others too.",
    ),
    (
        "learned",
        "lesson: string, option: string",
        "number",
        "What a lesson multiplies an option's weight by. It works on others too.",
    ),
    (
        "weight",
        "word: string, weight: number?",
        "nil",
        "Gives a steering word another weight for this creature, in all its states. `nil` undoes it.",
    ),
    (
        "route",
        "to: bestiary.Target",
        "number?, vector[]",
        "The length of the route that `travel` would take, and its bends and end; or nil if there is none.",
    ),
    ("smell", "scent: string", "number", "How much is in a square metre where it is."),
    ("push", "velocity: vector", "nil", "Adds to its velocity, as a kick or a throw does."),
    (
        "use",
        "thing: bestiary.Creature?",
        "boolean",
        "Uses a [thing](causes.md), or the nearest that has a use, and says whether it was in reach.",
    ),
    ("grasp", "thing: bestiary.Creature?", "boolean", "Picks a loose thing up, if its hand is free."),
    ("hit", "thing: bestiary.Creature?", "boolean", "Strikes a thing."),
    ("touch", "thing: bestiary.Creature?", "boolean", "Touches one."),
    (
        "put",
        "place: bestiary.Creature?",
        "boolean",
        "Puts what it holds in an open container or on a surface. With none in reach or named, it drops it.",
    ),
    ("throw", "at: bestiary.Target?", "boolean", "Throws what it holds."),
    ("holding", "", "bestiary.Creature?", "What is in its hand. It works on others too."),
    (
        "holder",
        "",
        "bestiary.Creature?, string?",
        "What holds a thing, and how: `on`, `in`, `hand` or `part`. It works on others too.",
    ),
    ("is_a", "kind: string", "boolean", "Whether a thing is of a kind, or has a fact. It works on others too."),
    (
        "things",
        "kind: string",
        "bestiary.Creature[]",
        "Those of a kind, or with a fact, that are within its range and not shut in, nearest first.",
    ),
    ("hide", "name: string", "nil", "Makes something secret, as `secret` does, for this creature."),
    ("reveal", "name: string", "nil", "Undoes that."),
];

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

fn barrier() -> Param {
    given("name", "string", "Of a door or an obstacle.")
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
word("reward", "Makes the option that a lesson last chose likelier, or with a negative amount less so. An amount of 1 multiplies its weight by 1.25, within 0.05 to 20 in all.", "reward(\"manner\", 1)").param(given("lesson", "string", "As given to `learn` or `choose`.")).param(optional("amount", "number", "Left out, 1.")),
word("offered", "Gives the names of what another offers that this creature can use now.", "print(#offered(me))").param(given("by", "bestiary.Creature", "A prop or a partner.")).returns("string[]"),
word("use", "Does what another offers, and waits until it is done. Gives false if it is not to be had.", "use(me, \"drink\")").param(given("whose", "bestiary.Creature", "A prop or a partner.")).param(given("offer", "string", "Its name.")).returns("boolean"),
word("sound", "Makes a sound, which is as loud as given up to 1 m away, and then fades in proportion to distance.", "sound(\"music\", 2)").param(given("name", "string", "What a `hear` event listens for.")).param(optional("loudness", "number", "Left out, 1.")),
word("dismiss", "In a group, lets one member go, or all. In a member, leaves the group.", "dismiss()").param(optional("member", "bestiary.Creature", "Left out, all.")),
word("open", "Takes a door or an obstacle out of the way, from the next tick.", r#"open("gate")"#).param(barrier()),
word("close", "Puts it back, and pushes aside whoever is there.", r#"close("gate")"#).param(barrier()),
word("is_open", "Tells which of those it is.", r#"print(is_open("gate"))"#).param(barrier()).returns("boolean"),
word("move", "Takes the middle of a door or an obstacle to a point, pushing bodies aside. It does not wait.", r#"move("gate", vec(4, 4), 2)"#).param(barrier())
.param(given("to", "bestiary.Target", "Any target, where it is now.")).param(optional("seconds", "number", "How long it takes. Left out, one tick.")),
word("lay", "Leaves some of a scent where the creature is.", r#"lay("musk", 5)"#).or_else("a state's lays = { … }").param(given("scent", "string", "Its name.")).param(optional("amount", "number", "Left out, 1. Below 0, it takes some away.")),
word("emit", "Sends a cue to the outputs, for sound and light, with who made it and where.", r#"emit("splash", me.speed)"#).param(given("name", "string", "What it is called there."))
.param(optional("value", "number", "Left out, 0.")),
word("post", "Publishes to an MQTT topic, if there is a broker. Text goes as it is, and the rest as JSON.", r#"post("house/lamp", "on")"#).param(given("topic", "string", "With no wildcards."))
.param(optional("value", "any", "Anything that `memory` can hold, other than creatures.")),
word("playing", "Gives the scene that the piece is in, and the seconds that it has been.", "print(playing())").returns("string, number"),
word("cut_to", "Moves the whole piece to a scene, on the next tick.", "cut_to(\"night\")").param(given("scene", "string", "Its name.")),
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
        word("send", "Sends a message, which arrives on the next tick.", "send(\"minnow\", \"alarm\", me.position)")
            .param(given("who", "bestiary.Creature|string", "A creature, all the others of a species, or `\"all\"`."))
            .param(given("name", "string", "What a `message` event listens for."))
            .param(optional("value", "any", "Anything that `memory` can hold. It is copied.")).param(optional("how", "{ within: number?, private: boolean? }", "`within` limits it to those so near. Others can `overhear` it that far, or else as far as they sense, unless it is `private`.")),
        word("spawn", "Gives birth at the end of the tick.", "spawn(\"minnow\", { at = me.position })")
            .or_else("populate { … } in piece.lua")
            .param(given("species", "string", "The name of its file, without `.lua`."))
            .param(optional("how", "{ at: bestiary.Target?, zone: string?, variation: number? }", "Left out, where the parent is. It inherits the parent's learned weights, each varied by up to `variation`, or 0.1.")),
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
