//! Actions, joints and gaze.

use super::function::{ArgumentKind::*, Receiver, Returns, ScriptFunction};
use crate::base::Value;
use crate::space::Subject;

pub fn functions() -> Vec<ScriptFunction> {
    let word = |name, summary, example| ScriptFunction::new(Receiver::None, name, summary, example);
    let act =
        "Starts an action, and gives the seconds that it will take. One that goes round stops when the state is left.";
    let joint = "The `roll`, `pitch`, `yaw`, `x`, `y` and `z` of a joint now, or the `weight` of a morph.";
    vec![
        word("act", act, r#"wait(act("wave"))"#)
            .required("action", Name, "Its name.")
            .returns(Returns::Value, "number")
            .runs(|world, given| {
                let (me, (species_id, row), layer) = (world.me()?, world.row()?, world.layer());
                let owner = (layer, world.core.minds[species_id].layers.row(row)[layer].entries);
                world.systems.actors.act(world.core, me, given.name("action"), Some(owner)).map(Value::decimal)
            }),
        word("stop_acting", "Ends what was asked for in a group.", r#"stop_acting("gesture")"#)
            .required("group", Name, "Its name.")
            .runs(|world, given| {
                let me = world.me()?;
                world.systems.actors.stop_acting(world.core, me, given.name("group")).map(|()| Value::Nil)
            }),
        word("look_at", "Has the `gaze` follow a target.", r#"look_at("door")"#)
            .optional("target", Target, "`me` looks straight ahead. Left out, it goes back to `it`.")
            .runs(|world, given| {
                let (me, target) = (world.me()?, Some(given.subject("target")).filter(|&it| it != Subject::Nothing));
                world.systems.actors.actor(world.core, me)?.0.watching = target;
                Ok(Value::Nil)
            }),
        ScriptFunction::new(
            Receiver::Any,
            "acting",
            "The weight that an action has now, from 0 to 1.",
            r#"me:acting("wave")"#,
        )
        .required("action", Name, "")
        .returns(Returns::Value, "number")
        .runs(|world, given| world.systems.actors.weight_of(world.core, given.who, given.name("action"))),
        ScriptFunction::new(Receiver::Any, "joint", joint, r#"me:joint("head")"#)
            .required("name", Name, "")
            .returns(Returns::Value, "table<string, number>")
            .runs(|world, given| world.systems.actors.joint_of(world.core, given.who, given.name("name"))),
    ]
}
