//! Gives the prelude the world's list of functions, and carries out their calls.

use mlua::{Lua, Table, Value};

use super::{HOST_CALL_STEPS, Host, ask};
use crate::base::{self, limits};
use crate::lua::host_state::HostState;
use crate::lua::meter;
use crate::lua::values::{self, addressee, handle, subject_from_wire};
use crate::piece::{Piece, Refusal};
use crate::world::script_api::{
    ArgumentKind, Arguments, CallArgument, FUNCTIONS, MOST_ARGUMENTS, Receiver, Returns, ScriptFunction, ScriptWorld,
};

type RawArguments = (usize, f64, Value, Value, Value, Value, Value, Value, Value, Value, Value, Value, Value, Value);

pub fn define(host: &Host) -> mlua::Result<()> {
    let records = FUNCTIONS.iter().map(|function| record(host.lua, function)).collect::<mlua::Result<Vec<_>>>()?;
    host.table.set("functions", records)?;
    host.define("call", |lua, shared, (index, who, a, b, c, d, e, f, g, h, i, j, k, l): RawArguments| {
        let (function, wires): (_, [Value; MOST_ARGUMENTS]) =
            (&FUNCTIONS[index - 1], [a, b, c, d, e, f, g, h, i, j, k, l]);
        meter::charge(function.steps);
        let call = |world: &mut ScriptWorld| {
            let mut given = Arguments { function, who: handle(who), values: Default::default() };
            for (parameter, wire) in function.parameters.iter().zip(&wires) {
                given.values.push(argument(lua, shared, &world.core.piece, parameter.kind, wire)?);
            }
            (function.code)(world, &given)
        };
        ask(shared, call, |answer| match function.returns {
            Returns::Value | Returns::Several => values::to_lua(lua, answer),
            Returns::Creature | Returns::Creatures => values::to_wire(lua, answer),
        })
    })
}

/// As `prelude/functions.lua` reads it.
fn record(lua: &Lua, function: &ScriptFunction) -> mlua::Result<Table> {
    let record = lua.create_table_from([("name", function.name), ("example", function.example)])?;
    record.set("receiver", (function.receiver != Receiver::None).then(|| format!("{:?}", function.receiver)))?;
    record.set("gives", !function.result_type.is_empty())?;
    record.set("returns", format!("{:?}", function.returns))?;
    for parameter in &function.parameters {
        let own = lua.create_table_from([("name", parameter.name), ("kind", &format!("{:?}", parameter.kind))])?;
        own.set("required", parameter.is_required)?;
        record.push(own)?;
    }
    Ok(record)
}

/// The prelude has checked its type.
#[inline]
fn argument(
    lua: &Lua,
    shared: &HostState,
    piece: &Piece,
    kind: ArgumentKind,
    wire: &Value,
) -> Result<CallArgument, Refusal> {
    let number = || wire.as_number().or_else(|| wire.as_integer().map(|whole| whole as f64)).unwrap_or_default();
    Ok(match kind {
        _ if wire.is_nil() => CallArgument::Nil,
        ArgumentKind::Options => CallArgument::Nil,
        ArgumentKind::Name | ArgumentKind::Key => CallArgument::Name(shared.name(number() as usize)),
        ArgumentKind::Text => {
            CallArgument::Name(wire.as_string().map(|text| text.to_string_lossy()).unwrap_or_default().into())
        }
        ArgumentKind::Number => CallArgument::Number(number()),
        ArgumentKind::Flag => CallArgument::Data(base::Value::Flag(wire.as_boolean() != Some(false))),
        ArgumentKind::Target | ArgumentKind::Creature => CallArgument::Subject(subject_from_wire(wire, piece)?),
        ArgumentKind::Addressee => CallArgument::Subject(addressee(wire, piece)?),
        ArgumentKind::Vector | ArgumentKind::Data => {
            let mut entries = limits::MESSAGE_ENTRIES;
            let value = values::from_lua(lua, wire, &mut entries)?;
            meter::charge((limits::MESSAGE_ENTRIES - entries) as u64 * HOST_CALL_STEPS);
            CallArgument::Data(value)
        }
    })
}
