//! Births and deaths.

use super::function::{ArgumentKind::*, Arguments, Receiver, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::Value;
use crate::piece::Refusal;
use crate::space::Subject;

pub fn functions() -> Vec<ScriptFunction> {
    let how = "Left out, where the parent is. It inherits the parent's learned weights, each varied by up to \
               `variation`, or 0.1.";
    vec![
        ScriptFunction::new(
            Receiver::None,
            "spawn",
            "Gives birth at the end of the tick.",
            r#"spawn("minnow", { at = me.position })"#,
        )
        .at_load_use("populate { … } in piece.lua")
        .required("species", Name, "The name of its file, without `.lua`.")
        .optional("how", Options, how)
        .key("at", Target)
        .key("zone", Target)
        .key("variation", Number)
        .runs(spawn),
        ScriptFunction::new(Receiver::None, "vanish", "Removes the creature at the end of the tick.", "vanish()").runs(
            |world, _| {
                world.me().into_iter().for_each(|me| world.systems.population.expect_death(me));
                Ok(Value::Nil)
            },
        ),
    ]
}

fn spawn(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let (me, species_id) = (world.me()?, world.core.species_named(given.name("species"))?);
    let at = Some(given.subject("at")).filter(|&at| at != Subject::Nothing).unwrap_or(given.subject("zone"));
    let place = match at {
        Subject::Zone(_) => Some(at),
        _ => world.position_of(at).or_else(|| world.position_of(Subject::Someone(me))).map(Subject::Point),
    };
    let (mind, variation) = (world.mind()?, given.clamped("variation", 0.1, [0.0, 1.0]));
    let lessons = mind.social.as_ref().and_then(|social| social.lessons.inherited(variation, &mut mind.rng));
    world
        .systems
        .population
        .expect_birth(world.core, species_id, place.unwrap_or_default(), lessons)
        .map(|()| Value::Nil)
}
