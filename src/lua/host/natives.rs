//! Carries out calls of the functions that another crate has added.

use std::panic::{AssertUnwindSafe, catch_unwind};

use mlua::{Lua, MultiValue, Value};

use super::{HOST_CALL_STEPS, Host, worded};
use crate::base::{Data, limits, panic_text};
use crate::lua::host_state::HostState;
use crate::lua::{meter, values};

pub fn define(host: &Host) -> mlua::Result<()> {
    host.table.set("native_names", Vec::from_iter(host.shared.vocabulary.functions.iter().map(|it| it.word.name)))?;
    host.define("call_native", call)
}

fn call(lua: &Lua, shared: &HostState, (place, given): (usize, MultiValue)) -> mlua::Result<(Value, Option<String>)> {
    let (function, mut entries) = (&shared.vocabulary.functions[place - 1], limits::MESSAGE_ENTRIES);
    let given: Result<Vec<_>, _> =
        given.iter().map(|it| values::from_lua(lua, it, &mut entries).map(|it| Data::of(&it))).collect();
    meter::charge((limits::MESSAGE_ENTRIES - entries) as u64 * HOST_CALL_STEPS);
    let (name, example) = (function.word.name, function.word.example);
    let answer =
        given.map_err(worded).and_then(|given| match catch_unwind(AssertUnwindSafe(|| (function.code)(&given))) {
            Ok(answer) => answer.map_err(|problem| format!("`{name}` failed: {problem}\nfor example: {example}")),
            Err(panic) => Err(format!(
                "the native function `{name}` panicked ({})\nthe fault is in its Rust",
                panic_text(&*panic)
            )),
        });
    match answer {
        Ok(answer) => Ok((values::to_lua(lua, &answer.to_value())?, None)),
        Err(problem) => Ok((Value::Nil, Some(problem))),
    }
}
