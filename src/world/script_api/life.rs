//! Births and deaths.

use super::function::{ArgumentKind::*, Arguments, Receiver, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::Value;
use crate::piece::Refusal;
use crate::space::Subject;
use crate::world::systems::appearances::Drawing;
use crate::world::systems::population::Birth;

pub fn functions() -> Vec<ScriptFunction> {
    let how = "Left out, where the parent is. It inherits the parent's learned weights, each varied by up to \
               `variation`, or 0.1. With a visitor's `drawing`, it shows that in place of its look's picture.";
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
        .key("drawing", Data)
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
    let drawing = match given.data("drawing") {
        Value::Nil => None,
        value => {
            let wrong = || Refusal::new("this is not a drawing", "pass on the value of the message \"drawing\"");
            let known = world.systems.appearances.drawings.get(&Drawing::id_in(value).ok_or_else(wrong)?);
            // One that has been removed meanwhile must not appear.
            let Some(drawing) = known else { return Ok(Value::Nil) };
            Some(drawing.clone())
        }
    };
    let (mind, variation) = (world.mind()?, given.clamped("variation", 0.1, [0.0, 1.0]));
    let lessons = mind.social.as_ref().and_then(|social| social.lessons.inherited(variation, &mut mind.rng));
    let birth = Birth { species_id, place: place.unwrap_or_default(), lessons, drawing };
    world.systems.population.expect_birth(world.core, birth).map(|()| Value::Nil)
}
