//! Subjects and messages' values, on their way between Lua and the world.

use glam::Vec3;
use mlua::{Function, IntoLua, Lua, Table, Value as LuaValue};

use super::exports::export;
use crate::base::{Handle, Value, did_you_mean, limits};
use crate::piece::{FieldValue, Piece, Refusal};
use crate::space::{BodyKind, Subject};

#[inline]
pub fn handle(number: f64) -> Handle {
    Handle::from_bits(number as u64)
}

#[inline]
pub fn vector(vector: Vec3) -> LuaValue {
    LuaValue::Vector(mlua::Vector::new(vector.x, vector.y, vector.z))
}

/// As `from_wire` in the prelude takes it.
#[inline]
pub fn subject_to_wire(lua: &Lua, subject: Subject, piece: &Piece) -> mlua::Result<LuaValue> {
    match subject {
        Subject::Nothing => Ok(LuaValue::Nil),
        Subject::Someone(handle) => Ok(LuaValue::Number(handle.bits() as f64)),
        Subject::Point(point) => Ok(vector(point)),
        named => piece.name_of(named).map(|name| &**name).into_lua(lua),
    }
}

/// As `to_wire` in the prelude gives it.
pub fn subject_from_wire(wire: &LuaValue, piece: &Piece) -> Result<Subject, Refusal> {
    match wire {
        LuaValue::Integer(bits) => Ok(Subject::Someone(handle(*bits as f64))),
        LuaValue::Number(bits) => Ok(Subject::Someone(handle(*bits))),
        LuaValue::Vector(point) => match Vec3::new(point.x(), point.y(), point.z()) {
            point if point.is_finite() => Ok(Subject::Point(point.clamp(Vec3::splat(-1e7), Vec3::splat(1e7)))),
            _ => Err(Refusal::new(
                "a point must be made of real numbers, not NaN or infinity",
                "look for a division by zero",
            )),
        },
        LuaValue::String(name) => {
            let (name, known) = (name.to_string_lossy(), piece.names.iter().map(|known| &*known.0));
            piece
                .named(&name)
                .ok_or_else(|| Refusal::new(format!("no target called \"{name}\""), did_you_mean(&name, known)))
        }
        _ => Ok(Subject::Nothing),
    }
}

#[inline]
pub fn reading(lua: &Lua, reading: FieldValue) -> mlua::Result<LuaValue> {
    match reading {
        FieldValue::Nothing => Ok(LuaValue::Nil),
        FieldValue::Flag(flag) => Ok(LuaValue::Boolean(flag)),
        FieldValue::Number(number) => Ok(LuaValue::Number(number)),
        FieldValue::Text(text) => text.into_lua(lua),
        FieldValue::Vector(value) => Ok(vector(value)),
        FieldValue::Relation => Ok(LuaValue::Boolean(true)),
    }
}

/// Each receiver gets a copy of its own.
#[inline]
pub fn to_lua(lua: &Lua, value: &Value) -> mlua::Result<LuaValue> {
    Ok(match value {
        Value::Nil => LuaValue::Nil,
        Value::Flag(flag) => LuaValue::Boolean(*flag),
        Value::Number(number) => LuaValue::Number(*number),
        Value::Text(text) => LuaValue::String(lua.create_string(text)?),
        Value::Vector(value) => vector(*value),
        Value::Someone(handle) => export::<Function>(lua, "from_wire")?.call(handle.bits() as f64)?,
        Value::Table(entries) => {
            let table = lua.create_table()?;
            entries.iter().try_for_each(|(key, value)| table.raw_set(to_lua(lua, key)?, to_lua(lua, value)?))?;
            LuaValue::Table(table)
        }
    })
}

/// `entries` counts down from how many it may have.
pub fn from_lua(lua: &Lua, value: &LuaValue, entries: &mut usize) -> Result<Value, Refusal> {
    copy_out(lua, value, entries, 0)
}

fn copy_out(lua: &Lua, value: &LuaValue, entries: &mut usize, depth: usize) -> Result<Value, Refusal> {
    let most = *entries;
    let mut spend = |cost: usize| {
        let too_large =
            || Refusal::new("this message is too large", format!("the limit is {} entries", limits::MESSAGE_ENTRIES));
        entries.checked_sub(cost).map(|left| *entries = left).ok_or_else(too_large)
    };
    let is_actor = |table: &Table| {
        table.metatable().is_some_and(|own| export(lua, "actor_metatable").is_ok_and(|actor: Table| own == actor))
    };
    Ok(match value {
        LuaValue::Nil => Value::Nil,
        LuaValue::Boolean(flag) => Value::Flag(*flag),
        LuaValue::Integer(number) => Value::Number(*number as f64),
        LuaValue::Number(number) => Value::Number(*number),
        LuaValue::Vector(point) => Value::Vector(Vec3::new(point.x(), point.y(), point.z())),
        LuaValue::String(text) => {
            spend(text.as_bytes().len() / 64).map(|()| Value::Text(text.as_bytes()[..].into()))?
        }
        LuaValue::Table(table) if is_actor(table) => Value::Someone(handle(table.raw_get(1).unwrap_or_default())),
        LuaValue::Table(table) => {
            let pairs: Vec<_> = table.pairs::<LuaValue, LuaValue>().flatten().take(most + 1).collect();
            spend(if depth < limits::NESTING { pairs.len() } else { usize::MAX })?;
            let copy = pairs.iter().map(|(key, value)| {
                Ok((copy_out(lua, key, entries, depth + 1)?, copy_out(lua, value, entries, depth + 1)?))
            });
            Value::Table(copy.collect::<Result<_, Refusal>>()?)
        }
        other => {
            let fix = "it holds only numbers, strings, booleans, vectors, creatures, visitors and tables of these";
            return Err(Refusal::new(format!("a message cannot hold a {}", other.type_name()), fix));
        }
    })
}

/// For answers whose shape the prelude knows, so that it can make the actors itself.
pub fn to_wire(lua: &Lua, value: &Value) -> mlua::Result<LuaValue> {
    match value {
        Value::Someone(handle) => Ok(LuaValue::Number(handle.bits() as f64)),
        Value::Table(entries) => {
            let table = lua.create_table()?;
            entries.iter().try_for_each(|(key, value)| table.raw_set(to_lua(lua, key)?, to_wire(lua, value)?))?;
            Ok(LuaValue::Table(table))
        }
        plain => to_lua(lua, plain),
    }
}

/// A creature, a species, or `Nothing` for all.
pub fn addressee(wire: &LuaValue, piece: &Piece) -> Result<Subject, Refusal> {
    let Some(name) = wire.as_string().map(mlua::LuaString::to_string_lossy) else {
        return subject_from_wire(wire, piece);
    };
    match piece.named(&name) {
        Some(species @ Subject::Any(BodyKind::Species(_))) => Ok(species),
        _ if name == "all" => Ok(Subject::Nothing),
        _ => Err(Refusal::new(
            format!("no species called \"{name}\""),
            did_you_mean(&name, piece.species.iter().map(|species| &*species.name)),
        )),
    }
}
