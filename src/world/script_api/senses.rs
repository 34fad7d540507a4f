//! What a creature asks about those around it.

use std::cell::RefCell;

use glam::Vec3;

use super::function::{ArgumentKind::*, Arguments, Receiver, Returns, ScriptFunction};
use super::script_world::ScriptWorld;
use crate::base::{Digest, Handle, Value, limits, time};
use crate::mind;
use crate::piece::Refusal;
use crate::space::{BodyKind, Sighting, Subject};
use crate::world::core::{state_of, unknown};

thread_local! {
    static FOUND: RefCell<Vec<Sighting>> = const { RefCell::new(Vec::new()) };
}

fn of_nearby(name: &'static str, summary: &'static str, example: &'static str) -> ScriptFunction {
    ScriptFunction::new(Receiver::Own, name, summary, example)
        .optional("what", Name, "")
        .optional("only", Options, "")
        .key("within", Number)
        .key("state", Key)
}

pub fn functions() -> Vec<ScriptFunction> {
    let all = "All that it senses of a species, of `\"visitor\"`, or of all species, the nearest first. `only` may give \
               `within` in place of its range, and a `state`.";
    vec![
        of_nearby("nearby", all, r#"me:nearby("minnow", { within = 2, state = "rest" })"#)
            .returns(Returns::Creatures, "bestiary.Creature[]")
            .runs(|world, given| {
                nearby(world, given, |found, _| {
                    found.sort_unstable_by(by_distance);
                    Value::list(found.iter().take(limits::NEARBY).map(handle_of))
                })
            }),
        of_nearby("nearest", "The first of those.", r#"me:nearest("visitor")"#)
            .returns(Returns::Creature, "bestiary.Creature?")
            .runs(|world, given| {
                nearby(world, given, |found, _| {
                    found.iter().min_by(|a, b| by_distance(a, b)).map_or(Value::Nil, handle_of)
                })
            }),
        of_nearby("count", "How many those are.", r#"me:count("minnow", { within = 2 })"#)
            .returns(Returns::Value, "integer")
            .runs(|world, given| nearby(world, given, |found, _| Value::Number(found.len() as f64))),
        of_nearby("average_position", "Their centre.", r#"me:average_position("minnow")"#)
            .returns(Returns::Value, "vector?")
            .runs(|world, given| {
                nearby(world, given, |found, own| {
                    mean(found, |it| it.offset).map_or(Value::Nil, |to| Value::Vector(own + to))
                })
            }),
        of_nearby("average_velocity", "Their mean velocity.", r#"me:average_velocity("minnow")"#)
            .returns(Returns::Value, "vector?")
            .runs(|world, given| {
                nearby(world, given, |found, _| mean(found, |it| it.velocity).map_or(Value::Nil, Value::Vector))
            }),
        ScriptFunction::new(
            Receiver::None,
            "everyone",
            "Gives all of a species in the room, sensed or not, the oldest first.",
            r#"print(#everyone("visitor"))"#,
        )
        .required("what", Name, "A species, or `\"visitor\"`.")
        .returns(Returns::Creatures, "bestiary.Creature[]")
        .runs(everyone),
        ScriptFunction::new(
            Receiver::Own,
            "last_seen",
            "`who`, at what `position` and how many seconds `ago`, for what `senses` says to `remember`.",
            r#"me:last_seen("visitor")"#,
        )
        .required("what", Name, "")
        .returns(Returns::Value, "{ who: bestiary.Creature, position: vector, ago: number }?")
        .runs(|world, given| last_seen(world, given.name("what"))),
        ScriptFunction::new(
            Receiver::Any,
            "is",
            "Whether any layer is in that state, or in one nested in it.",
            r#"me:is("rest")"#,
        )
        .required("state", Name, "")
        .returns(Returns::Value, "boolean")
        .runs(|world, given| {
            let own = world.core.view(given.who).and_then(|view| view.species).filter(|_| !world.is_other(given.who));
            own.map(|own| state_of(own, given.name("state"))).transpose()?;
            Ok(Value::Flag(is_in(world, given.who, given.name("state"))))
        }),
    ]
}

fn everyone(world: &mut ScriptWorld, given: &Arguments) -> Result<Value, Refusal> {
    let kind = match &**given.name("what") {
        "visitor" => BodyKind::Visitor,
        species => BodyKind::Species(world.core.species_named(species)? as u16),
    };
    let bodies = world.core.space.bodies(kind);
    if bodies.len() > limits::EVERYONE {
        return Err(Refusal::new(
            "there are too many to list",
            format!("the limit is {}; use me:nearby or a `count` event", limits::EVERYONE),
        ));
    }
    let mut rows = Vec::from_iter(0..bodies.len());
    rows.sort_unstable_by_key(|&row| (bodies.born[row], bodies.id[row]));
    let all = Value::list(rows.iter().map(|&row| Value::Someone(bodies.handle[row])));
    world.work = rows.len() * 4;
    Ok(all)
}

fn handle_of(other: &Sighting) -> Value {
    if let Subject::Someone(who) = other.subject { Value::Someone(who) } else { Value::Nil }
}

fn by_distance(a: &Sighting, b: &Sighting) -> std::cmp::Ordering {
    a.offset.length_squared().total_cmp(&b.offset.length_squared())
}

fn mean(found: &[Sighting], part: fn(&Sighting) -> Vec3) -> Option<Vec3> {
    (!found.is_empty()).then(|| found.iter().map(part).sum::<Vec3>() / found.len() as f32)
}

fn is_in(world: &ScriptWorld, who: Handle, state: &str) -> bool {
    world.visible_view(who, "state").and_then(|view| Some((view.layers, view.species?))).is_some_and(
        |(layers, species)| {
            species.find_state(state).is_some_and(|state| mind::CreatureMind::is_in(species, layers, state))
        },
    )
}

/// `summarise` is given the sightings, and the creature's position.
fn nearby(
    world: &mut ScriptWorld,
    given: &Arguments,
    summarise: impl FnOnce(&mut [Sighting], Vec3) -> Value,
) -> Result<Value, Refusal> {
    let (piece, state) = (&world.core.piece, given.maybe_name("state"));
    let named = piece.names.iter().filter(|known| matches!(known.1, Subject::Any(_)));
    let what = given.maybe_name("what").map(|what| {
        named
            .clone()
            .find(|known| known.0 == *what)
            .ok_or_else(|| unknown("species", what, named.map(|known| &known.0)))
    });
    let (what, (context, row)) = (what.transpose()?.map(|known| known.1), world.context()?);
    if let Some(state) = state {
        let all = piece.species.iter().flat_map(|species| &species.states).map(|state| &state.name);
        all.clone().find(|known| *known == state).ok_or_else(|| unknown("state", state, all))?;
    }
    let (answer, looked_at) = FOUND.with_borrow_mut(|found| {
        found.clear();
        let kinds = (0..piece.species.len() as u16).map(BodyKind::Species).chain([BodyKind::Visitor]);
        for kind in kinds.filter(|&kind| what.map_or(kind != BodyKind::Visitor, |what| what == Subject::Any(kind))) {
            let within = given.clamped("within", context.senses.range_for(kind), [0.0, 1e5]);
            context.perceiver(row).each(kind, within, false, |other| found.push(other));
        }
        let looked_at = found.len();
        if let Some(state) = state {
            found.retain(|other| matches!(other.subject, Subject::Someone(who) if is_in(world, who, state)));
        }
        (summarise(found, context.perceiver(row).position()), looked_at)
    });
    world.work = looked_at;
    Ok(answer)
}

fn last_seen(world: &ScriptWorld, what: &str) -> Result<Value, Refusal> {
    let ((context, _), kind) = (world.context()?, Digest::of(what));
    if context.species.remembers.iter().all(|remembered| remembered.1 != kind) {
        let fix = format!("write senses {{ remember = {{ \"{what}\" }} }}");
        return Err(Refusal::new(format!("this species does not remember \"{what}\""), fix));
    }
    let seen = world.core.social(world.me()?).and_then(|social| social.sightings.iter().find(|seen| seen.kind == kind));
    let fresh = seen
        .map(|seen| (seen, time::seconds(context.tick - seen.tick)))
        .filter(|(_, ago)| *ago <= context.numbers[context.species.forget].into());
    Ok(fresh.map_or(Value::Nil, |(seen, ago)| {
        Value::record([
            ("who", Value::Someone(seen.who)),
            ("position", Value::Vector(seen.position)),
            ("ago", Value::Number(ago)),
        ])
    }))
}
