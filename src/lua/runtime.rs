//! The machine in which a running piece's functions live.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{Function, Lua, Thread, Value};

use super::collector::Collector;
use super::compile::Compiled;
use super::fingerprint::Fingerprints;
use super::load::Loading;
use super::meter::{self, Allowance};
use super::outline::Outline;
use super::vm::{Shared, Vm, export};
use super::{failure, memories, values};
use crate::base::{Diagnostic, Digest, Handle, Span, limits};
use crate::species::{Budget, Clock, FunctionId, Memories, Outcome, Piece, Script, Scripts, Spent, Stage, Vocabulary};

/// Under a budget of work, the clock only ends a call whose steps are each very slow.
const PATIENCE: Duration = Duration::from_secs(2);

/// A tick that has allocated this much is over, so that the collector never has more to catch up with.
const TICK_BYTES: usize = 32 << 20;

/// What a call may still allocate once scripts hold too much, so that only the hoarder is stopped.
const LEAN_BYTES: usize = 256 << 10;

/// What a failure costs, in steps.
const FAILURE: u64 = 500;

/// The state of the batch that is running.
#[derive(Default)]
pub struct Batch {
    clock: Option<Clock>,
    limit: Limit,
    spent: Spent,
    calls: u32,
    /// The memory in use when it began.
    first_bytes: usize,
    /// The call that is out.
    function: Option<FunctionId>,
    /// For each function, since the last save.
    runaways: Vec<usize>,
    /// Under a budget of time: when the clock was last read, and what each function has taken.
    now: Duration,
    costs: Vec<Duration>,
    /// Those are counted even where the budget is not by the clock.
    is_profiled: bool,
}

#[derive(Default)]
enum Limit {
    #[default]
    None,
    Step(u64),
    Time(Duration),
    Repeat(Spent),
}

impl Batch {
    fn is_spent(&mut self, lua: &Lua) -> bool {
        let over = match &self.limit {
            Limit::None => false,
            Limit::Repeat(recorded) => recorded.calls.is_some_and(|calls| self.calls >= calls),
            _ if self.calls == 0 => false,
            _ if lua.used_memory() > self.first_bytes + TICK_BYTES => true,
            Limit::Step(last) => meter::steps() >= *last,
            Limit::Time(end) => self.now >= *end,
        };
        if over {
            self.spent.calls.get_or_insert(self.calls);
        }
        self.spent.calls.is_some()
    }

    fn charge_time(&mut self) {
        let Some(clock) = self.clock.filter(|_| self.is_profiled || matches!(self.limit, Limit::Time(_))) else {
            return;
        };
        let before = std::mem::replace(&mut self.now, clock());
        if let Some(function) = self.function {
            self.costs[function.0 as usize] += self.now.saturating_sub(before);
        }
    }

    fn allowance(&self) -> Allowance {
        let (steps, by_clock) = (limits::CALL_STEPS as u64, |time| self.clock.map(|clock| (clock, time)));
        match &self.limit {
            Limit::Repeat(recorded) => Allowance {
                steps: recorded.stopped.iter().find(|stop| stop.0 == self.calls).map_or(steps, |stop| stop.1),
                time: None,
            },
            Limit::Time(_) => {
                Allowance { steps, time: by_clock(Duration::from_millis(limits::CALL_MILLISECONDS as u64)) }
            }
            _ => Allowance { steps, time: by_clock(PATIENCE) },
        }
    }
}

/// Luau has no emergency collection, and nothing is collected during a batch, so a ceiling set before each call is an
/// exact limit on what that call allocates.
fn ceiling(used: usize, population: usize) -> usize {
    let most = limits::LUA_BYTES + 4096 * population;
    // The prelude's own tables of creatures may double during any call.
    let allowed = if used > most { LEAN_BYTES } else { limits::CALL_BYTES } + 128 * population;
    (used + allowed).min(most * 2)
}

type Wire = (Option<u8>, u32, f64, f64, Value, Value, Value);

/// The driver's loop comes through here between any two calls.
pub fn next_call(lua: &Lua, shared: &Shared, (outcome, result): (Option<u8>, Option<f64>)) -> mlua::Result<Wire> {
    meter::end_call();
    lua.set_memory_limit(0)?;
    let mut batch = shared.batch.borrow_mut();
    batch.charge_time();
    let mut outcome = batch.function.take().map(|_| match outcome {
        Some(1) => Outcome::Returned(result),
        Some(2) => Outcome::Waits(result.unwrap_or_default()),
        Some(3) => Outcome::Left,
        Some(5) => Outcome::Calls,
        _ => Outcome::Failed,
    });
    let call = loop {
        let spent = batch.is_spent(lua);
        let Some(call) = shared.stage.with(|stage| stage.next_call(outcome, spent))? else {
            return Ok((None, 0, 0.0, 0.0, Value::Nil, Value::Nil, Value::Nil));
        };
        batch.calls += 1;
        if batch.runaways[call.function.0 as usize] < limits::RUNAWAYS {
            break call;
        }
        outcome = Some(Outcome::Failed);
    };
    batch.function = Some(call.function);
    let (subject, population) =
        shared.stage.with(|stage| (values::subject_to_wire(lua, call.subject, stage.piece()), stage.population()))?;
    let wire = (
        Some(call.purpose as u8),
        call.function.0 + 1,
        call.who.bits() as f64,
        call.layer as f64,
        subject?,
        values::to_lua(lua, &call.value)?,
        shared.stage.with(|stage| values::subject_to_wire(lua, call.addressee, stage.piece()))??,
    );
    lua.set_memory_limit(ceiling(lua.used_memory(), population))?;
    meter::begin_call(batch.allowance());
    Ok(wire)
}

/// Reports the failure of the call that is out.
pub fn failed(lua: &Lua, shared: &Shared, thread: Option<&Thread>, error: &Value) -> mlua::Result<()> {
    let stop = meter::end_call();
    lua.set_memory_limit(0)?;
    meter::charge(FAILURE);
    let batch = &mut *shared.batch.borrow_mut();
    let Some(function) = batch.function else { return Ok(()) };
    batch.spent.stopped.extend(stop.as_ref().and_then(|stop| Some((batch.calls, stop.by_clock?))));
    shared.stage.with(|stage| {
        let start = stage.piece().function(function).span.clone();
        let mut failure = failure::explain(error, thread, stop, &shared.chunks.borrow(), &start);
        for (span, _) in &mut failure.diagnostic.places {
            *span = stage
                .piece()
                .files
                .get(&span.source.path)
                .and_then(|now| span.moved_to(now))
                .unwrap_or_else(|| span.clone());
        }
        stage.report(
            failure.diagnostic.note("only this call is stopped: the creature keeps steering and obeying its events"),
        );
        let runaways = &mut batch.runaways[function.0 as usize];
        *runaways += usize::from(failure.is_runaway);
        if *runaways == limits::RUNAWAYS {
            let off = Diagnostic::warning(format!(
                "this function ran away {runaways} times, and is switched off until the next save"
            ));
            stage.report(off.at(&start.narrowed_to("function"), ""));
        }
    })
}

pub struct Runtime {
    /// Each script's functions, kept so that a file whose functions have not changed is not run again.
    installed: Vec<(Arc<Script>, Vec<Function>)>,
    think: Function,
    audit: Function,
    holds: Function,
    collector: Collector,
    clock: Clock,
    /// How long the last batch took, with its collecting.
    pub busy: Duration,
    pub(super) vm: Vm,
}

pub fn broken(error: mlua::Error) -> Diagnostic {
    Diagnostic::error(format!("Lua failed outside any script: {error}"))
}

impl Runtime {
    pub fn new(vocabulary: &Vocabulary, clock: Clock) -> Result<Self, Diagnostic> {
        let vm = Vm::new(vocabulary).map_err(broken)?;
        vm.shared.batch.borrow_mut().clock = Some(clock);
        let [think, audit, holds] = ["think", "audit", "holds"].map(|name| export(&vm.lua, name).map_err(broken));
        let (installed, collector, busy) = Default::default();
        Ok(Self { installed, think: think?, audit: audit?, holds: holds?, collector, clock, busy, vm })
    }

    pub fn profile(&mut self) {
        self.vm.shared.batch.borrow_mut().is_profiled = true;
    }

    /// What each of the piece's functions has taken since this was last asked.
    pub fn take_costs(&mut self) -> Vec<Duration> {
        self.vm.shared.batch.borrow_mut().costs.iter_mut().map(std::mem::take).collect()
    }

    /// Runs a top level that has been checked, from its bytecode, only to get its functions.
    fn functions_of(&self, script: &Script, piece: &Piece) -> Result<Vec<Function>, Diagnostic> {
        let ready = |chunk: &crate::species::Chunk| {
            (chunk.source.path.clone(), Rc::new(Compiled { chunk: chunk.clone(), outline: Outline::default() }))
        };
        let compiled: HashMap<_, _> = script.chunks.iter().map(ready).collect();
        let allowance = Allowance { steps: limits::CALL_STEPS as u64, time: None };
        let mut loading = Loading::new(&piece.files, compiled).run(&self.vm, &script.source, allowance);
        if loading.problems.is_empty() && loading.functions.len() != script.functions.len() {
            let fickle = Diagnostic::error("this file declares something different each time it is run");
            loading
                .problems
                .push(fickle.at(&Span::line_of(&script.source, 1), "do not use tables or functions as keys at load"));
        }
        loading.problems.pop().map_or(Ok(loading.functions), Err)
    }
}

impl Scripts for Runtime {
    fn install(&mut self, piece: &Arc<Piece>) -> Result<Vec<String>, Diagnostic> {
        let (mut installed, mut printed) = (Vec::new(), Vec::new());
        for script in &piece.scripts {
            let before = self.installed.iter().find(|known| known.0.source.path == script.source.path);
            let is_saved = before.is_none_or(|known| known.0.chunks != script.chunks);
            printed.extend(script.printed.iter().filter(|_| is_saved).cloned());
            // Functions that are the same are kept, so that new calls and waiting runs go on sharing the file's locals.
            let functions = match before.filter(|known| known.0.fingerprints().eq(script.fingerprints())) {
                Some(known) => known.1.clone(),
                None if script.functions.is_empty() => Vec::new(),
                None => self.functions_of(script, piece)?,
            };
            installed.push((script.clone(), functions));
        }
        let lua = &self.vm.lua;
        let all = lua.create_sequence_from(installed.iter().flat_map(|script| &script.1)).map_err(broken)?;
        let layers: Vec<f64> =
            piece.species.iter().flat_map(|species| &species.layers).map(|layer| layer.key as f64).collect();
        export::<Function>(lua, "install").and_then(|install| install.call::<()>((all, layers))).map_err(broken)?;
        self.vm.shared.batch.borrow_mut().runaways = vec![0; piece.functions.len()];
        self.vm.shared.batch.borrow_mut().costs = vec![Duration::ZERO; piece.functions.len()];
        self.installed = installed;
        self.collector.start_cycle();
        Ok(printed)
    }

    fn think(&mut self, stage: &mut dyn Stage, budget: &Budget) -> Spent {
        let (Vm { lua, shared }, start) = (&self.vm, (self.clock)());
        let limit = match budget {
            Budget::Work(steps) => Limit::Step(meter::steps() + steps),
            Budget::Time(time) => Limit::Time(start + *time),
            Budget::Repeat(spent) => Limit::Repeat(spent.clone()),
        };
        shared.batch.replace_with(|last| Batch {
            limit,
            first_bytes: lua.used_memory(),
            clock: last.clock,
            is_profiled: last.is_profiled,
            runaways: std::mem::take(&mut last.runaways),
            costs: std::mem::take(&mut last.costs),
            ..Batch::default()
        });
        shared.stage.lend(stage, || {
            // The driver itself fails only when a call has left it no memory. That call is blamed, and it starts again.
            while let Err(error) = self.think.call::<()>(()) {
                if shared.batch.borrow().function.is_none()
                    || failed(lua, shared, None, &Value::Error(Box::new(error))).is_err()
                {
                    break;
                }
            }
            if let Err(error) = self.audit.call::<()>(()) {
                let _ = shared.stage.with(|stage| stage.report(broken(error)));
            }
        });
        self.collector.step(lua);
        self.busy = (self.clock)().saturating_sub(start);
        std::mem::take(&mut shared.batch.borrow_mut().spent)
    }

    fn release(&mut self, gone: &[Handle]) {
        let handles = self.vm.lua.create_sequence_from(gone.iter().map(|handle| handle.bits() as f64));
        let released = handles.and_then(|handles| export::<Function>(&self.vm.lua, "release")?.call::<()>(handles));
        debug_assert!(released.is_ok(), "{released:?}");
    }

    fn holds(&self, who: Handle) -> bool {
        self.holds.call(who.bits() as f64).unwrap_or(true)
    }

    fn memories(&self, whose: Option<&[Handle]>) -> Memories {
        let memories = memories::copy_out(&self.vm.lua, whose);
        debug_assert!(memories.is_ok());
        memories.unwrap_or_default()
    }

    fn recall(&mut self, stage: &mut dyn Stage, kept: &Memories, rename: &dyn Fn(Handle) -> Option<Handle>) {
        let mut outcome = Ok(());
        self.vm.shared.stage.lend(stage, || outcome = memories::copy_in(&self.vm.lua, kept, rename));
        outcome.unwrap_or_else(|error| stage.report(broken(error)));
    }

    fn digest(&self, digest: &mut Digest) {
        let lua = &self.vm.lua;
        let stores =
            Fingerprints::new(lua, &|_| None).and_then(|mut fingerprints| fingerprints.of(&export(lua, "stores")?));
        digest.number(stores.unwrap_or_default());
    }
}
