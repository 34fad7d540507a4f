//! The host functions for moving between states, using offers and choosing.

use mlua::{Table, Value};

use super::{Host, act, ask, data};
use crate::base::limits;
use crate::lua::host_state::HostState;
use crate::lua::values::{self, addressee, handle, subject_from_wire};
use crate::piece::{Piece, Refusal, SourceLine};
use crate::world::script_api::{Entering, ScriptWorld};

fn origin(shared: &HostState, world: &ScriptWorld, chunk: usize, line: u32) -> SourceLine {
    let chunks = shared.chunks.borrow();
    Piece::origin(&world.core.piece.files, chunks.source(&shared.name(chunk)).map_or("", |source| &source.path), line)
}

pub fn define(host: &Host) -> mlua::Result<()> {
    type Given = (u8, Value, Option<usize>, Value, Value, usize, u32);
    host.define("enter", |lua, shared, (how, whom, state, it, params, chunk, line): Given| {
        let state = state.map(|state| shared.name(state));
        let refusal = act(shared, |world| {
            let how = [Entering::Go, Entering::Start, Entering::Call].get(usize::from(how)).copied();
            let how = how.map_or_else(|| addressee(&whom, &world.core.piece).map(Entering::Cue), Ok)?;
            let (it, origin) = (subject_from_wire(&it, &world.core.piece)?, origin(shared, world, chunk, line));
            world.enter(how, state.as_deref(), it, &data(lua, &params)?, origin)
        })?;
        Ok((refusal, shared.world.with(|world| world.is_replaced())?))
    })?;
    host.define("subroutine", |lua, shared, ()| {
        let (task, params) = shared.world.with(|world| world.subroutine())?.unzip();
        Ok((task.map(|task| task.0 + 1), values::to_lua(lua, &params.unwrap_or_default())?))
    })?;
    host.define("end_subroutine", |_, shared, ()| shared.world.with(|world| world.end_subroutine()))?;
    host.define("use", |lua, shared, (lender, offer, chunk, line): (f64, usize, usize, u32)| {
        let begin = |world: &mut ScriptWorld| {
            world.begin_using(handle(lender), &shared.name(offer), origin(shared, world, chunk, line))
        };
        ask(shared, begin, |answer| values::to_lua(lua, answer))
    })?;
    host.define("stop_using", |_, shared, ()| act(shared, |world| world.stop_using()))?;
    define_choices(host)
}

fn define_choices(host: &Host) -> mlua::Result<()> {
    host.define("pick", |lua, shared, (options, criterion, chunk, line): (Table, Option<usize>, usize, u32)| {
        let options = options.sequence_values::<Value>().take(limits::NEARBY + 1).collect::<mlua::Result<Vec<_>>>()?;
        let pick = |world: &mut ScriptWorld| {
            if options.len() > limits::NEARBY {
                return Err(Refusal::new("too many options to pick among", format!("the limit is {}", limits::NEARBY)));
            }
            let options = options.iter().map(|option| data(lua, option)).collect::<Result<Vec<_>, _>>()?;
            world.pick(&options, criterion.map(|name| shared.name(name)).as_deref(), origin(shared, world, chunk, line))
        };
        ask(shared, pick, |place| values::to_lua(lua, place))
    })?;
    host.define("tagged", |lua, shared, tag: usize| {
        ask(shared, |world| world.tagged(&shared.name(tag)), |names| values::to_lua(lua, names))
    })?;
    host.define("learned", |_, shared, (who, lesson, option): (f64, usize, usize)| {
        shared.world.with(|world| world.learned(handle(who), &shared.name(lesson), &shared.name(option)))
    })?;
    host.define("chose", |_, shared, (lesson, option): (usize, usize)| {
        act(shared, |world| world.note_choice(&shared.name(lesson), &shared.name(option)))
    })
}
