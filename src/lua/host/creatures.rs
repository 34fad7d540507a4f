//! The host functions that read and set a creature's fields.

use mlua::{Lua, Value};

use super::{Host, act, ask, data, split, worded};
use crate::base::{Diagnostic, did_you_mean, limits};
use crate::lua::exports::export;
use crate::lua::host_state::HostState;
use crate::lua::meter;
use crate::lua::raw::{DirectArguments, direct_function};
use crate::lua::values::{self, handle, subject_from_wire};
use crate::piece::{FieldValue, QualityKind};
use crate::world::script_api::{FIELDS, FUNCTIONS, FieldSource, Receiver, ScriptWorld};

/// What a direct call costs, in steps, beyond the one that Luau counts.
const DIRECT_CALL_STEPS: u64 = 2;

const QUALITY_KINDS: [QualityKind; 3] = [QualityKind::Feelings, QualityKind::Traits, QualityKind::States];

pub fn define(host: &Host) -> mlua::Result<()> {
    let numbered = |is_wanted: fn(FieldSource) -> bool| {
        let fields = FIELDS.iter().zip(0..).filter(|(field, _)| is_wanted(field.source));
        host.lua.create_table_from(fields.map(|(field, number)| (field.name, number)))
    };
    host.table.set("fields", numbered(|it| !matches!(it, FieldSource::Table(_) | FieldSource::Prelude))?)?;
    host.table.set("subject_fields", numbered(|it| matches!(it, FieldSource::Subject(_)))?)?;
    host.table.set("table_fields", numbered(|it| matches!(it, FieldSource::Table(_)))?)?;
    host.define("read", read)?;
    host.define("is_hidden", |_, shared, (who, name): (f64, usize)| {
        shared.world.with(|world| world.is_hidden(handle(who), &shared.name(name)))
    })?;
    host.define("position_of", |_, shared, wire: Value| {
        shared
            .world
            .with(|world| world.position_of(subject_from_wire(&wire, &world.core.piece).ok()?).map(values::vector))
    })?;
    host.define("distance", |_, shared, ends: (Value, Value)| {
        shared.world.with(|world| {
            let piece = &world.core.piece;
            let place = |wire| subject_from_wire(wire, piece).map(|subject| world.position_of(subject));
            let metres = |(from, to)| piece.room.bounds.offset(from, to).length();
            let distance = place(&ends.0).and_then(|from| Ok(from.zip(place(&ends.1)?).map_or(f32::INFINITY, metres)));
            split(distance.map_err(|refusal| anyhow::anyhow!(worded(refusal))))
        })
    })?;
    host.define("did_you_mean", |_, _, (name, known): (String, Vec<String>)| {
        Ok(crate::base::did_you_mean(&name, known.iter().map(String::as_str)))
    })?;
    host.define("unknown_field", |_, _, name: String| Ok(unknown_field(&name)))?;
    host.define("report", |_, shared, (who, store, problem, fix): (f64, String, String, String)| {
        shared.world.with(|world| {
            let title = match world.core.view(handle(who)).and_then(|view| view.species).filter(|_| who >= 0.0) {
                Some(species) => format!("a {}'s `{store}` {problem}", species.name),
                None => format!("`{store}` {problem}"),
            };
            world.core.log.report(Diagnostic::error(title).note(fix));
        })
    })?;
    host.define("watched_store", watched_store)?;
    define_direct(host)?;
    define_qualities(host)
}

fn define_direct(host: &Host) -> mlua::Result<()> {
    fn own<'a>(world: &'a mut ScriptWorld, given: &DirectArguments) -> Option<(&'a mut f32, QualityKind)> {
        meter::charge(DIRECT_CALL_STEPS);
        let among = *QUALITY_KINDS.get(given.number(2)? as usize)?;
        Some((world.own_quality(handle(given.number(1)?), among, given.text(3)?)?, among))
    }
    let define = |name: &str, code| host.table.set(name, direct_function(host.lua, &host.shared.world, code)?);
    define("own_quality", |world, given| Some(FieldValue::decimal(*own(world, given)?.0)))?;
    define("set_own_quality", |world, given| {
        let (value, (quality, among)) = (given.number(4).filter(|value| value.is_finite())?, own(world, given)?);
        *quality = among.confine(value);
        Some(FieldValue::Flag(true))
    })?;
    define("read_body", |world, given| {
        meter::charge(DIRECT_CALL_STEPS);
        let FieldSource::Body(read) = FIELDS.get(given.number(2)? as usize)?.source else { return None };
        Some(read(&world.core.view(handle(given.number(1)?))?.body))
    })
}

fn read(lua: &Lua, shared: &HostState, (who, field): (f64, usize)) -> mlua::Result<Value> {
    let (world, who) = (&shared.world, handle(who));
    match FIELDS[field].source {
        FieldSource::Body(read) => world
            .with(|world| world.core.view(who).map_or(Ok(Value::Nil), |view| values::reading(lua, read(&view.body))))?,
        FieldSource::World(read) => world.with(|world| values::reading(lua, read(world, who)))?,
        FieldSource::Subject(read) => {
            world.with(|world| values::subject_to_wire(lua, read(world, who).unwrap_or_default(), &world.core.piece))?
        }
        FieldSource::Table(read) => values::to_lua(lua, &world.with(|world| read(world, who))?),
        FieldSource::Prelude => Ok(Value::Nil),
    }
}

fn define_qualities(host: &Host) -> mlua::Result<()> {
    host.define("quality", |lua, shared, (who, among, name): (f64, usize, usize)| {
        shared.world.with(|world| match world.quality(handle(who), QUALITY_KINDS[among], &shared.name(name)) {
            Ok(reading) => Ok((values::reading(lua, reading)?, None)),
            Err(refusal) => Ok((Value::Nil, Some(worded(refusal)))),
        })?
    })?;
    host.define("quality_names", |lua, shared, (who, among): (f64, usize)| {
        let names = shared.world.with(|world| world.quality_names(handle(who), QUALITY_KINDS[among]))?;
        lua.create_sequence_from(names.iter().map(|name| &**name))
    })?;
    host.define("set", |_, shared, (who, among, name, value): (f64, usize, usize, f64)| {
        act(shared, |world| world.set_quality(handle(who), QUALITY_KINDS[among], &shared.name(name), value))
    })?;
    host.define("relation", |lua, shared, (who, name, about): (f64, usize, Value)| {
        ask(
            shared,
            |world| world.relation(handle(who), &shared.name(name), &data(lua, &about)?),
            |it| values::to_lua(lua, it),
        )
    })?;
    host.define("relate", |lua, shared, (who, name, about, value): (f64, usize, Value, Option<f64>)| {
        act(shared, |world| world.set_relation(handle(who), &shared.name(name), &data(lua, &about)?, value))
    })
}

fn unknown_field(name: &str) -> String {
    let methods = FUNCTIONS.iter().filter(|function| function.receiver != Receiver::None).map(|method| method.name);
    let fix = match name {
        "x" | "y" | "z" => format!("write position.{name}"),
        _ => did_you_mean(name, FIELDS.iter().map(|field| field.name).chain(methods)),
    };
    format!("creatures and visitors have no field called \"{name}\"\n{fix}")
}

/// A copy of a `memory`, or of `shared`, from the machine that a test looks on. Nil anywhere but in a test.
fn watched_store(lua: &Lua, shared: &HostState, who: f64) -> mlua::Result<Value> {
    let Some(watched) = shared.watched.borrow().clone() else { return Ok(Value::Nil) };
    let store = export::<mlua::Table>(&watched, "stores")?.raw_get(who)?;
    let copy = values::from_lua(&watched, &store, &mut { limits::SHARED_ENTRIES })
        .map_err(|refusal| mlua::Error::runtime(refusal.problem))?;
    values::to_lua(lua, &copy)
}
