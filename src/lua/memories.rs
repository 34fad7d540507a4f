//! Copies `memory` and `shared` out of Lua, and back in.

use std::collections::HashMap;
use std::ffi::c_void;

use glam::Vec3;
use mlua::{Function, Lua, Table, Value};

use super::exports::export;
use super::values;
use crate::base::{Handle, limits};
use crate::piece::{Memories, MemoryValue};

/// Where the prelude keeps `shared` among the stores.
const SHARED: f64 = -1.0;

struct MemoryCopier {
    actor: Table,
    landmark: Table,
    places: HashMap<*const c_void, usize>,
    tables: Vec<Table>,
}

impl MemoryCopier {
    fn list(&mut self, table: Table) -> usize {
        *self.places.entry(table.to_pointer()).or_insert_with(|| {
            self.tables.push(table);
            self.tables.len() - 1
        })
    }

    /// `None` for what a memory cannot hold.
    fn item(&mut self, value: Value) -> Option<MemoryValue> {
        Some(match value {
            Value::Boolean(flag) => MemoryValue::Flag(flag),
            Value::Integer(number) => MemoryValue::Number(number as f64),
            Value::Number(number) => MemoryValue::Number(number),
            Value::Vector(point) => MemoryValue::Vector(Vec3::new(point.x(), point.y(), point.z())),
            Value::String(text) => MemoryValue::Text(text.as_bytes()[..].into()),
            Value::Table(table) => match table.metatable() {
                Some(own) if own == self.actor => MemoryValue::Someone(values::handle(table.raw_get(1).ok()?)),
                Some(own) if own == self.landmark => {
                    MemoryValue::Landmark(table.raw_get::<String>("name").ok()?.into())
                }
                _ => MemoryValue::Table(self.list(table)),
            },
            _ => return None,
        })
    }
}

pub fn copy_out(lua: &Lua, whose: Option<&[Handle]>) -> mlua::Result<Memories> {
    let (actor, landmark) = (export(lua, "actor_metatable")?, export(lua, "landmark_metatable")?);
    let mut copier = MemoryCopier { actor, landmark, places: HashMap::new(), tables: Vec::new() };
    let (stores, mut memories): (Table, _) = (export(lua, "stores")?, Memories::default());
    let mut own = |key: f64, store: Table| {
        memories.owners.push((key != SHARED).then(|| values::handle(key)));
        copier.list(store);
        Ok(())
    };
    match whose {
        None => stores.for_each(own)?,
        Some(whose) => whose
            .iter()
            .map(|who| who.bits() as f64)
            .try_for_each(|key| stores.raw_get::<Option<Table>>(key)?.map_or(Ok(()), |store| own(key, store)))?,
    }
    // The audit comes round to each store only now and then, so one may be far past its limit.
    let mut allowed = 2 * (limits::SHARED_ENTRIES + limits::MEMORY_ENTRIES * memories.owners.len());
    while let Some(table) = copier.tables.get(memories.tables.len()).cloned() {
        let mut entries = Vec::new();
        table.for_each(|key, value| {
            if allowed > 0 {
                allowed -= 1;
                entries.extend(copier.item(key).zip(copier.item(value)));
            }
            Ok(())
        })?;
        memories.tables.push(entries);
    }
    Ok(memories)
}

pub fn copy_in(lua: &Lua, memories: &Memories, rename: &dyn Fn(Handle) -> Option<Handle>) -> mlua::Result<()> {
    let (store_of, from_wire): (Function, Function) = (export(lua, "store_of")?, export(lua, "from_wire")?);
    let table = |place: usize| {
        let key = memories.owners.get(place).and_then(|owner| match owner {
            Some(who) => rename(*who).map(|who| who.bits() as f64),
            None => Some(SHARED),
        });
        key.map_or_else(|| lua.create_table(), |key| store_of.call(key))
    };
    let tables: Vec<Table> = (0..memories.tables.len()).map(table).collect::<mlua::Result<_>>()?;
    let value = |item: &MemoryValue| match item {
        MemoryValue::Flag(flag) => Ok(Value::Boolean(*flag)),
        MemoryValue::Number(number) => Ok(Value::Number(*number)),
        MemoryValue::Text(text) => lua.create_string(text).map(Value::String),
        MemoryValue::Vector(point) => Ok(values::vector(*point)),
        MemoryValue::Someone(who) => from_wire.call(rename(*who).map(|who| who.bits() as f64)),
        MemoryValue::Landmark(name) => from_wire.call(&**name),
        MemoryValue::Table(place) => Ok(tables.get(*place).cloned().map_or(Value::Nil, Value::Table)),
    };
    for (table, entries) in tables.iter().zip(&memories.tables) {
        for (key, item) in entries {
            // Only a key that is nil or NaN fails, and the other entries are still wanted.
            let _ = table.raw_set(value(key)?, value(item)?);
        }
    }
    Ok(())
}
