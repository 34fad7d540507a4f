//! Zones, doors, obstacles and scents.

use super::function::{ArgumentKind::*, Arguments, Receiver, Returns, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::{Rng, Value, time};
use crate::piece::Refusal;
use crate::space::Subject;
use crate::world::core::unknown;

pub fn functions() -> Vec<ScriptFunction> {
    let word = |name, summary, example| ScriptFunction::new(Receiver::None, name, summary, example);
    let of_barrier =
        |name, summary, example| word(name, summary, example).required("name", Name, "Of a door or an obstacle.");
    vec![
        of_barrier("open", "Takes a door or an obstacle out of the way, from the next tick.", r#"open("gate")"#).runs(
            |world, given| world.systems.barriers.open(world.core, given.name("name"), true).map(|()| Value::Nil),
        ),
        of_barrier("close", "Puts it back, and pushes aside whoever is there.", r#"close("gate")"#).runs(
            |world, given| world.systems.barriers.open(world.core, given.name("name"), false).map(|()| Value::Nil),
        ),
        of_barrier("is_open", "Tells which of those it is.", r#"print(is_open("gate"))"#)
            .returns(Returns::Value, "boolean")
            .runs(|world, given| world.systems.barriers.is_open(world.core, given.name("name")).map(Value::Flag)),
        of_barrier(
            "move",
            "Takes the middle of a door or an obstacle to a point, pushing bodies aside. It does not wait.",
            r#"move("gate", vec(4, 4), 2)"#,
        )
        .required("to", Target, "Any target, where it is now.")
        .optional("seconds", Number, "How long it takes. Left out, one tick.")
        .runs(move_barrier),
        word("random_point", "Gives a free point of the floor.", r#"print(random_point("shallows"))"#)
            .optional("zone", Target, "Left out, anywhere in the room.")
            .optional("except", Target, "A zone that it is not in.")
            .returns(Returns::Value, "vector")
            .costs(100)
            .runs(random_point),
        ScriptFunction::new(Receiver::Any, "inside", "Whether its centre is in a zone.", r#"me:inside("shallows")"#)
            .required("zone", Target, "")
            .returns(Returns::Value, "boolean")
            .runs(|world, given| {
                let (zone, at) = (zone_in(given, "zone")?, world.position_of(Subject::Someone(given.who)));
                let zones = &world.core.space.room.zones;
                Ok(Value::Flag(
                    zone.zip(at).is_some_and(|(zone, at)| zones[usize::from(zone)].shape.contains(at.truncate())),
                ))
            }),
        word("lay", "Leaves some of a scent where the creature is.", r#"lay("musk", 5)"#)
            .at_load_use("a state's lays = { … }")
            .required("scent", Name, "Its name.")
            .optional("amount", Number, "Left out, 1. Below 0, it takes some away.")
            .runs(|world, given| {
                let (scent, position) = scent_here(world, given)?;
                world.core.space.deposit(scent, position, given.clamped("amount", 1.0, [-1e9, 1e9]));
                Ok(Value::Nil)
            }),
        ScriptFunction::new(
            Receiver::Own,
            "smell",
            "How much is in a square metre where it is.",
            r#"me:smell("musk")"#,
        )
        .required("scent", Name, "")
        .returns(Returns::Value, "number")
        .runs(|world, given| {
            scent_here(world, given).map(|(scent, at)| Value::Number(world.core.space.scent_at(scent, at).into()))
        }),
    ]
}

/// The zone that a parameter names, if it is given.
pub(super) fn zone_in(given: &Arguments, name: &str) -> Result<Option<u16>, Refusal> {
    match given.subject(name) {
        Subject::Nothing => Ok(None),
        Subject::Zone(zone) => Ok(Some(zone)),
        _ => Err(Refusal::new(format!("`{name}` must be a zone"), "name one that piece.lua declares")),
    }
}

fn random_point(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let (zone, except) = (zone_in(given, "zone")?, zone_in(given, "except")?);
    let mut rng = Rng::new((world.random() * (1u64 << 53) as f64) as u64, 0);
    let (room, radius) = (&world.core.space.room, world.context().map_or(0.0, |(context, _)| context.bodies.radius));
    let shape = zone.map(|zone| &room.zones[usize::from(zone)].shape);
    Ok(Value::Vector(room.random_spot_except(shape, except.as_slice(), radius, &mut rng)))
}

fn move_barrier(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let nowhere = || Refusal::new("there is nowhere to move it to", "give a point, or a target that is here");
    let to = world.position_of(given.subject("to")).ok_or_else(nowhere)?.truncate();
    let ticks = time::ticks(given.number("seconds").unwrap_or_default());
    world.systems.barriers.glide_to(world.core, given.name("name"), to, ticks).map(|()| Value::Nil)
}

/// The scent that is named, and where the creature is.
fn scent_here(world: &ScriptWorld, given: &Arguments) -> Result<(u16, glam::Vec3), Refusal> {
    let ((context, row), name) = (world.context()?, given.name("scent"));
    let names = world.core.piece.room.scents.iter().map(|scent| &scent.name);
    let place = names.clone().position(|known| known == name).ok_or_else(|| unknown("scent", name, names))?;
    Ok((place as u16, context.bodies.position[row]))
}
