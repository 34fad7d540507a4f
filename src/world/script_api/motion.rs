//! How a creature changes its own movement, and asks the way.

use glam::Vec3;

use super::function::{ArgumentKind::*, Arguments, Receiver, Returns, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::{Value, did_you_mean};
use crate::piece::Refusal;
use crate::space::Subject;

pub fn functions() -> Vec<ScriptFunction> {
    let own = |name, summary, example| ScriptFunction::new(Receiver::Own, name, summary, example);
    vec![
        own(
            "weight",
            "Gives a steering word another weight for this creature, in all its states. `nil` undoes it.",
            r#"me:weight("wander", 2)"#,
        )
        .required("word", Name, "")
        .optional("weight", Number, "")
        .runs(weight),
        own(
            "route",
            "The length of the route that `travel` would take, and its bends and end; or nil if there is none.",
            r#"me:route("door")"#,
        )
        .required("to", Target, "")
        .returns(Returns::Several, "number?, vector[]")
        .runs(route),
        own("push", "Adds to its velocity, as a kick or a throw does.", "me:push(vec(2, 0, 3))")
            .required("velocity", Vector, "")
            .runs(push),
        own(
            "teleport",
            "Puts it somewhere else at the end of the tick, at rest. In a zone, anywhere.",
            r#"me:teleport("door", 90)"#,
        )
        .required("where", Target, "")
        .optional("heading", Number, "")
        .runs(teleport),
    ]
}

fn weight(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let name = given.name("word");
    world.with_creature(|me, _| {
        let used = me.context.species.states.iter().flat_map(|state| &state.steer).map(|steer| steer.args.word.name);
        let unused = || Refusal::new(format!("no state steers with `{name}`"), did_you_mean(name, used.clone()));
        let (word, weights) =
            (used.clone().find(|&word| *word == **name).ok_or_else(unused)?, &mut me.mind.social().weights);
        weights.retain(|own| own.0 != word);
        weights.extend(given.number("weight").map(|weight| (word, weight.clamp(-1e9, 1e9) as f32)));
        Ok(Value::Nil)
    })
}

fn route(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let ((species_id, row), target) = (world.row()?, given.subject("to"));
    let Some(to) = world.position_of(target) else { return Ok(Value::Nil) };
    let (from, is_barrier) =
        (world.core.space.by_species[species_id].position[row], world.core.space.is_barrier(target));
    let (route, work) = world.systems.navigation.route(world.core, species_id, [from, to], is_barrier)?;
    world.work = work / 4;
    Ok(route.map_or(Value::Nil, |points| {
        let legs = [&from].into_iter().chain(&points).zip(&points);
        let length = legs.fold(0.0, |sum, (last, next)| sum + last.truncate().distance(next.truncate()));
        Value::list([Value::decimal(length), Value::list(points.into_iter().map(Value::Vector))])
    }))
}

fn push(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let (velocity, (species_id, row)) = (given.vector("velocity"), world.row()?);
    if !velocity.is_finite() {
        return Err(Refusal::new(
            "a push must be made of real numbers, not NaN or infinity",
            "look for a division by zero",
        ));
    }
    let (is_flat, bodies) = (world.core.piece.room.bounds.is_flat(), &mut world.core.space.by_species[species_id]);
    let velocity = velocity.clamp(Vec3::splat(-1e6), Vec3::splat(1e6));
    let velocity = if is_flat && !bodies.grounded { velocity.with_z(0.0) } else { velocity };
    bodies.velocity[row] = (bodies.velocity[row] + velocity).clamp_length_max(1e6);
    bodies.body[row].airborne |= bodies.grounded && velocity.z > 0.0;
    Ok(Value::Nil)
}

fn teleport(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let place = match given.subject("where") {
        zone @ Subject::Zone(_) => Some(zone),
        other => world.position_of(other).map(Subject::Point),
    };
    let place =
        place.ok_or_else(|| Refusal::new("there is nowhere to put it", "give a point, or a target that is here"))?;
    let (me, heading) = (world.me()?, given.number("heading").map(|degrees| (degrees % 360.0) as f32));
    world.systems.population.expect_placing(me, place, heading);
    Ok(Value::Nil)
}
