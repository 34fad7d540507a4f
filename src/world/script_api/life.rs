//! Births and deaths.

use super::function::{ArgumentKind::*, Arguments, Receiver, ScriptFunction};
use super::room::zone_in;
use super::script_world::ScriptWorld;
use crate::base::{self, Value};
use crate::piece::{Quality, Refusal};
use crate::space::Subject;
use crate::world::core::{Endowment, unknown};
use crate::world::systems::appearances::Drawing;
use crate::world::systems::population::Birth;

pub fn functions() -> Vec<ScriptFunction> {
    let how = "Left out, it is where the parent is. `state` and `it` say how it starts, and `with` gives feelings, traits and \
               that state's parameters. It takes after its parent in the traits that `inherit` names, or in all that they \
               share if that is `true`, and in learned weights. Each is varied by up to the share `variation`, or 0.1, and a trait \
               stays within its `between`. With a \
               visitor's `drawing`, it shows that in place of its look's picture.";
    vec![
        ScriptFunction::new(
            Receiver::None,
            "spawn",
            "Gives birth at the end of the tick. A spot inside a wall or an obstacle becomes the nearest free one.",
            r#"spawn("minnow", { at = me.position })"#,
        )
        .at_load_use("populate { … } in piece.lua")
        .required("species", Name, "The name of its file, without `.lua`.")
        .optional("how", Options, how)
        .key("at", Target)
        .key("zone", Target)
        .key("except", Target)
        .key("heading", Number)
        .key("state", Name)
        .key("it", Target)
        .key("with", Data)
        .key("inherit", Data)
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
    let (state, it) = (given.maybe_name("state").map(|name| &**name), world.resolve_subject(given.subject("it")));
    let mut endowment = Endowment::of(&world.core.piece, species_id, state, it, given.data("with"))?;
    let variation = given.clamped("variation", 0.1, [0.0, 1.0]);
    endowment.qualities.splice(..0, inherited_traits(world, species_id, given.data("inherit"), variation)?);
    let (except, heading, mind) =
        (zone_in(given, "except")?, given.number("heading").map(|degrees| (degrees % 360.0) as f32), world.mind()?);
    let lessons = mind.social.as_ref().and_then(|social| social.lessons.inherited(variation, &mut mind.rng));
    let birth = Birth {
        species_id,
        place: place.unwrap_or_default(),
        except,
        heading,
        parent: me,
        endowment,
        lessons,
        drawing,
    };
    world.systems.population.expect_birth(world.core, birth).map(|()| Value::Nil)
}

/// `wanted` is `true`, a name or a list of names.
fn inherited_traits(
    world: &mut ScriptWorld,
    child: usize,
    wanted: &Value,
    variation: f32,
) -> Result<Vec<(base::Name, f32)>, Refusal> {
    let names: Option<Vec<&str>> = match wanted {
        Value::Nil | Value::Flag(false) => return Ok(Vec::new()),
        Value::Flag(true) => None,
        Value::Table(entries) => Some(entries.iter().map(|entry| entry.1.as_text().unwrap_or_default()).collect()),
        one => Some(vec![one.as_text().unwrap_or_default()]),
    };
    world.with_creature(|me, _| {
        let of_child = &me.context.piece.species[child].traits;
        let shared = me
            .context
            .species
            .traits
            .iter()
            .zip(me.traits.iter())
            .filter(|(own, _)| Quality::find(of_child, &own.name).is_some());
        if let Some(name) = names.iter().flatten().find(|name| shared.clone().all(|(own, _)| *own.name != ***name)) {
            return Err(unknown("trait that parent and child both have", name, shared.map(|(own, _)| &own.name)));
        }
        let chosen = shared.filter(|(own, _)| names.as_ref().is_none_or(|names| names.contains(&&*own.name)));
        // Without bounds, a trait would wander off over the generations of a long show.
        let bounded = |name: &str, value: f32| match Quality::find(of_child, name).map(|index| of_child[index].start) {
            Some(base::Number::Between { low, high, .. }) => {
                let (low, high) = (me.context.numbers[low], me.context.numbers[high]);
                value.max(low.min(high)).min(low.max(high))
            }
            _ => value,
        };
        let varied = |(own, value): (&Quality, &f32)| {
            (own.name.clone(), bounded(&own.name, value * (1.0 + me.mind.rng.between(-variation, variation))))
        };
        Ok(chosen.map(varied).collect())
    })
}
