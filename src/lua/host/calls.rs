//! The host functions through which the prelude's driver gets each call, and reports its failure.

use mlua::{Lua, Thread, Value};

use crate::base::{Diagnostic, limits};
use crate::lua::host_state::HostState;
use crate::lua::{failure, meter, values};
use crate::piece::CallOutcome;

/// What a call may still allocate once scripts hold too much, so that only the hoarder is stopped.
const LEAN_BYTES: usize = 256 << 10;

/// What a failure costs, in steps.
const FAILURE: u64 = 500;

/// Luau has no emergency collection, and nothing is collected during a batch, so a ceiling set before each call is an
/// exact limit on what that call allocates.
fn ceiling(used: usize, population: usize) -> usize {
    let most = limits::LUA_BYTES + 4096 * population;
    // The prelude's own tables of creatures may double during any call.
    let allowed = if used > most { LEAN_BYTES } else { limits::CALL_BYTES } + 128 * population;
    (used + allowed).min(most * 2)
}

type CallValues = (Option<u8>, u32, f64, f64, Value, Value, Value);

/// The driver's loop comes through here between any two calls.
pub fn next_call(
    lua: &Lua,
    shared: &HostState,
    (outcome, result): (Option<u8>, Option<f64>),
) -> mlua::Result<CallValues> {
    meter::end_call();
    lua.set_memory_limit(0)?;
    let mut batch = shared.batch.borrow_mut();
    batch.charge_time();
    let mut outcome = batch.function.take().map(|_| match outcome {
        Some(1) => CallOutcome::Returned(result),
        Some(2) => CallOutcome::Waits(result.unwrap_or_default()),
        Some(3) => CallOutcome::Left,
        Some(5) => CallOutcome::Calls,
        _ => CallOutcome::Failed,
    });
    let call = loop {
        let spent = batch.is_spent(lua);
        let Some(call) = shared.world.with(|world| world.next_call(outcome, spent))? else {
            return Ok((None, 0, 0.0, 0.0, Value::Nil, Value::Nil, Value::Nil));
        };
        batch.calls += 1;
        if batch.runaways[call.function.0 as usize] < limits::RUNAWAYS {
            break call;
        }
        outcome = Some(CallOutcome::Failed);
    };
    batch.function = Some(call.function);
    let (subject, population) = shared
        .world
        .with(|world| (values::subject_to_wire(lua, call.subject, &world.core.piece), world.core.creatures()))?;
    let wire = (
        Some(call.purpose as u8),
        call.function.0 + 1,
        call.who.bits() as f64,
        call.layer as f64,
        subject?,
        values::to_lua(lua, &call.value)?,
        shared.world.with(|world| values::subject_to_wire(lua, call.addressee, &world.core.piece))??,
    );
    lua.set_memory_limit(ceiling(lua.used_memory(), population))?;
    meter::begin_call(batch.allowance());
    Ok(wire)
}

/// Reports the failure of the call that is out.
pub fn failed(lua: &Lua, shared: &HostState, thread: Option<&Thread>, error: &Value) -> mlua::Result<()> {
    let stop = meter::end_call();
    lua.set_memory_limit(0)?;
    meter::charge(FAILURE);
    let batch = &mut *shared.batch.borrow_mut();
    let Some(function) = batch.function else { return Ok(()) };
    batch.spent.stopped.extend(stop.as_ref().and_then(|stop| Some((batch.calls, stop.by_clock?))));
    shared.world.with(|world| {
        let start = world.core.piece.function(function).span.clone();
        let mut failure = failure::explain(error, thread, stop, &shared.chunks.borrow(), &start);
        for (span, _) in &mut failure.diagnostic.places {
            *span = world
                .core
                .piece
                .files
                .get(&span.source.path)
                .and_then(|now| span.moved_to(now))
                .unwrap_or_else(|| span.clone());
        }
        world.core.log.report(
            failure.diagnostic.note("only this call is stopped: the creature keeps steering and obeying its events"),
        );
        let runaways = &mut batch.runaways[function.0 as usize];
        *runaways += usize::from(failure.is_runaway);
        if *runaways == limits::RUNAWAYS {
            let off = Diagnostic::warning(format!(
                "this function ran away {runaways} times, and is switched off until the next save"
            ));
            world.core.log.report(off.at(&start.narrowed_to("function"), ""));
        }
    })
}
