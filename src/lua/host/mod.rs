//! The functions that the prelude calls. One that refuses gives back "problem\nfix" for Lua to raise.

mod calls;
mod creatures;
mod functions;
mod load;
mod moves;
mod natives;

use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, LuaString, Table, Thread, Value};

pub use self::calls::failed;
use super::host_state::HostState;
use super::{meter, values};
use crate::base::{self, Class, Word, limits, time};
use crate::piece::Refusal;
use crate::world::script_api::ScriptWorld;

/// What a call into Rust costs, in steps, beyond the one that Luau counts.
const HOST_CALL_STEPS: u64 = 8;

/// The table that the prelude requires as `host`, while it is being filled.
struct Host<'a> {
    lua: &'a Lua,
    table: Table,
    shared: &'a Rc<HostState>,
}

impl Host<'_> {
    fn define<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        code: impl Fn(&Lua, &HostState, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        let shared = self.shared.clone();
        let function = self.lua.create_function(move |lua, arguments| {
            meter::charge(HOST_CALL_STEPS);
            code(lua, &shared, arguments)
        });
        self.table.set(name, function?)
    }
}

pub fn worded(refusal: Refusal) -> String {
    format!("{}\n{}", refusal.problem, refusal.fix)
}

/// Lua's way of giving a result or a problem.
fn split<T>(result: anyhow::Result<T>) -> (Option<T>, Option<String>) {
    result.map_or_else(|problem| (None, Some(problem.to_string())), |value| (Some(value), None))
}

/// Gives the refusal, if there is one.
fn act(shared: &HostState, work: impl FnOnce(&mut ScriptWorld) -> Result<(), Refusal>) -> mlua::Result<Option<String>> {
    shared.world.with(|world| work(world).err().map(worded))
}

/// Gives the answer as `convert` makes it, or else the refusal.
#[inline]
fn ask(
    shared: &HostState,
    question: impl FnOnce(&mut ScriptWorld) -> Result<base::Value, Refusal>,
    convert: impl FnOnce(&base::Value) -> mlua::Result<Value>,
) -> mlua::Result<(Value, Option<String>)> {
    let (answer, work) = shared.world.with(|world| (question(world), std::mem::take(&mut world.work)))?;
    meter::charge(work as u64);
    match answer {
        Ok(answer) => Ok((convert(&answer)?, None)),
        Err(refusal) => Ok((Value::Nil, Some(worded(refusal)))),
    }
}

/// A value as a message would hold it.
fn data(lua: &Lua, value: &Value) -> Result<base::Value, Refusal> {
    values::from_lua(lua, value, &mut { limits::MESSAGE_ENTRIES })
}

pub fn table(lua: &Lua, shared: &Rc<HostState>) -> mlua::Result<Table> {
    let host = Host { lua, table: lua.create_table()?, shared };
    let limits = [("memory", limits::MEMORY_ENTRIES), ("shared", limits::SHARED_ENTRIES), ("nesting", limits::NESTING)];
    host.table.set("limits", lua.create_table_from(limits)?)?;
    define_machine(&host)?;
    define_words(&host)?;
    creatures::define(&host)?;
    functions::define(&host)?;
    moves::define(&host)?;
    natives::define(&host)?;
    load::define(&host)?;
    Ok(host.table)
}

fn define_machine(host: &Host) -> mlua::Result<()> {
    host.define("next_call", calls::next_call)?;
    host.define("failed", |lua, shared, (thread, error): (Thread, Value)| failed(lua, shared, Some(&thread), &error))?;
    host.define("charge", |_, _, steps: f64| {
        meter::charge(steps as u64);
        Ok(())
    })?;
    // `table.freeze` refuses a table whose metatable is protected.
    host.define("seal", |_, _, (table, metatable): (Table, Table)| {
        table.set_metatable(Some(metatable))?;
        table.set_readonly(true);
        Ok(table)
    })?;
    host.define("extend_vectors", |lua, _, metatable: Table| {
        lua.set_type_metatable::<mlua::Vector>(Some(metatable));
        Ok(())
    })?;
    host.define("symbol", |_, shared, name: LuaString| {
        Ok(shared.symbols.borrow_mut().intern(name.to_string_lossy().into()))
    })
}

fn define_words(host: &Host) -> mlua::Result<()> {
    host.define("now", |_, shared, ()| shared.world.with(|world| time::seconds(world.core.tick)))?;
    host.define("random", |_, shared, ()| match shared.loading.borrow_mut().as_mut() {
        Some(loading) => Ok(loading.rng.unit()),
        None => shared.world.with(|world| world.random()),
    })?;
    host.define("print", |_, shared, line: LuaString| {
        meter::charge(100 + line.as_bytes().len() as u64 / 8);
        match shared.loading.borrow_mut().as_mut() {
            Some(loading) => loading.printed.push(line.to_string_lossy()),
            None => shared.world.with(|world| world.core.log.print(&line.to_string_lossy()))?,
        }
        Ok(())
    })?;
    host.define("usage", |_, shared, word: String| {
        Ok(format!("for example: {}", shared.vocabulary.built_in(&word).example))
    })?;
    host.define("wrong_time", |_, shared, word: String| Ok(shared.vocabulary.word(&word).map(wrong_time)))
}

fn wrong_time(word: &Word) -> String {
    let (problem, here) = match word.class {
        Class::Life => ("is for functions, during life, and cannot be used at load", "in a table"),
        _ => ("is read once, at load, and cannot be used during life", "in a function"),
    };
    let fix = match word.counterpart {
        "" => format!("it goes {}", word.class.home()),
        counterpart => format!("{here}, use {counterpart}"),
    };
    format!("`{}` {problem}\n{fix}", word.name)
}
