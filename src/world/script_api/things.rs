//! What a creature does with things, and asks about them.

use super::function::{ArgumentKind::*, Receiver, Returns, ScriptFunction};
use crate::base::Value;
use crate::world::systems::things::Handling;

/// A method that performs the `Handling` of the same name.
fn handling(name: &'static str, target: &'static str, summary: &'static str, example: &'static str) -> ScriptFunction {
    let function = ScriptFunction::new(Receiver::Own, name, summary, example).optional(target, Target, "");
    function.returns(Returns::Value, "boolean").costs(200).runs(|world, given| {
        let (me, how) = (world.me()?, Handling::named(given.function.name)?);
        let target = world.resolve_subject(given.subject(given.function.parameters[0].name));
        world.things().handle(me, how, target).map(Value::Flag)
    })
}

pub fn functions() -> Vec<ScriptFunction> {
    let any = |name, summary, example| ScriptFunction::new(Receiver::Any, name, summary, example);
    let put = "Puts what it holds in an open container or on a surface. With none in reach or named, it drops it.";
    let things = "Those of a kind, or with a fact, that are within its range and not shut in, nearest first.";
    let chain_report =
        "Gives what came of the latest intercepted event, or nil. See [causes](../guides/causes.md#verdicts).";
    vec![
        handling(
            "use",
            "thing",
            "Uses a [thing](../guides/causes.md), or the nearest that has a use, and says whether it was in reach.",
            "me:use(it)",
        ),
        handling("grasp", "thing", "Picks a loose thing up, if its hand is free.", "me:grasp(it)"),
        handling("hit", "thing", "Strikes a thing.", "me:hit(it)"),
        handling("touch", "thing", "Touches one.", "me:touch(it)"),
        handling("put", "place", put, "me:put(it)"),
        handling("throw", "at", "Throws what it holds.", "me:throw(it)"),
        any("holding", "What is in its hand.", "me:holding()")
            .returns(Returns::Creature, "bestiary.Creature?")
            .costs(200)
            .runs(|world, given| Ok(world.things().holding(given.who).map_or(Value::Nil, Value::Someone))),
        any("holder", "What holds a thing, and how: `on`, `in`, `hand` or `part`.", "me:holder()")
            .returns(Returns::Several, "bestiary.Creature?, string?")
            .runs(|world, given| Ok(world.things().holder(given.who))),
        any("is_a", "Whether a thing or a visitor is of a kind, or has a fact.", r#"me:is_a("fragile")"#)
            .required("kind", Name, "")
            .returns(Returns::Value, "boolean")
            .runs(|world, given| world.things().is_a(given.who, given.name("kind")).map(Value::Flag)),
        ScriptFunction::new(Receiver::Own, "things", things, r#"me:things("fragile")"#)
            .required("kind", Name, "")
            .returns(Returns::Creatures, "bestiary.Creature[]")
            .runs(|world, given| {
                let (me, range) =
                    (world.me()?, world.context().map(|(context, _)| context.numbers[context.species.range])?);
                let (found, looked_at) = world.things().things_around(me, given.name("kind"), range)?;
                world.work = looked_at;
                Ok(found)
            }),
        ScriptFunction::new(Receiver::None, "verdict", chain_report, "print(verdict())")
            .returns(Returns::Value, "table?")
            .runs(|world, _| Ok(world.things().latest_chain_report())),
    ]
}
