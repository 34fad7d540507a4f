//! The machine in which a running piece's functions live.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{Function, Value};

use super::batch::{BatchLimit, CallBatch};
use super::collector::Collector;
use super::compile::Compiled;
use super::exports::export;
use super::fingerprint::Fingerprints;
use super::host::failed;
use super::loading::LoadState;
use super::memories;
use super::meter::{self, Allowance};
use super::outline::SourceOutline;
use super::vm::Vm;
use crate::base::{Diagnostic, Digest, Handle, Span, limits};
use crate::piece::{Budget, BudgetSpent, Clock, FunctionId, Memories, Piece, Script, Vocabulary};
use crate::world::script_api::{ScriptWorld, Scripts};

pub struct Runtime {
    /// Each script's functions, kept so that a file whose functions have not changed is not run again.
    installed: Vec<(Arc<Script>, Vec<Function>)>,
    think: Function,
    audit: Function,
    holds: Function,
    collector: Collector,
    told_costs: Vec<Duration>,
    clock: Clock,
    /// How long the last batch took, with its collecting.
    pub busy: Duration,
    pub(super) vm: Vm,
}

// SAFETY: every `Rc` and every reference into the machine is owned by this one value and moves with it, and the meter
// keeps nothing in its thread between two calls. Only a test's machine looks on from outside, and it is never sent.
#[allow(unsafe_code)]
unsafe impl Send for Runtime {}

pub fn broken(error: mlua::Error) -> Diagnostic {
    Diagnostic::error(format!("Lua failed outside any script: {error}"))
}

impl Runtime {
    pub fn new(vocabulary: &Vocabulary, clock: Clock) -> Result<Self, Diagnostic> {
        let vm = Vm::new(vocabulary).map_err(broken)?;
        vm.shared.batch.borrow_mut().clock = Some(clock);
        let [think, audit, holds] = ["think", "audit", "holds"].map(|name| export(&vm.lua, name).map_err(broken));
        let (installed, collector, told_costs, busy) = Default::default();
        Ok(Self { installed, think: think?, audit: audit?, holds: holds?, collector, told_costs, clock, busy, vm })
    }

    pub fn profile(&mut self) {
        self.vm.shared.batch.borrow_mut().is_profiled = true;
    }

    /// What each of the piece's functions has taken since this was last asked.
    pub fn take_costs(&mut self) -> Vec<Duration> {
        let costs = &self.vm.shared.batch.borrow().costs;
        costs.iter().zip(&mut self.told_costs).map(|(&cost, told)| cost - std::mem::replace(told, cost)).collect()
    }

    /// The function that has taken the most time since the last save.
    pub fn costliest(&self) -> Option<FunctionId> {
        let costs = &self.vm.shared.batch.borrow().costs;
        costs.iter().zip(0..).max().map(|(_, id)| FunctionId(id))
    }

    /// Runs a top level that has been checked, from its bytecode, only to get its functions.
    fn functions_of(&self, script: &Script, piece: &Piece) -> Result<Vec<Function>, Diagnostic> {
        let ready = |chunk: &crate::piece::Chunk| {
            (chunk.source.path.clone(), Rc::new(Compiled { chunk: chunk.clone(), outline: SourceOutline::default() }))
        };
        let compiled: HashMap<_, _> = script.chunks.iter().map(ready).collect();
        let allowance = Allowance { steps: limits::CALL_STEPS as u64, time: None };
        let mut loading = self.vm.run_top_level(LoadState::new(&piece.files, compiled), &script.source, allowance);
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
        self.told_costs = vec![Duration::ZERO; piece.functions.len()];
        self.installed = installed;
        self.collector.start_cycle();
        Ok(printed)
    }

    fn think(&mut self, world: &mut ScriptWorld, budget: &Budget) -> BudgetSpent {
        let (Vm { lua, shared }, start) = (&self.vm, (self.clock)());
        let limit = match budget {
            Budget::Work(steps) => BatchLimit::Step(meter::steps() + steps),
            Budget::Time(time) => BatchLimit::Time(start + *time),
            Budget::Repeat(spent) => BatchLimit::Repeat(spent.clone()),
        };
        shared.batch.replace_with(|last| CallBatch {
            limit,
            first_bytes: lua.used_memory(),
            clock: last.clock,
            is_profiled: last.is_profiled,
            runaways: std::mem::take(&mut last.runaways),
            costs: std::mem::take(&mut last.costs),
            ..CallBatch::default()
        });
        shared.world.lend(world, || {
            // The driver itself fails only when a call has left it no memory. That call is blamed, and it starts again.
            while let Err(error) = self.think.call::<()>(()) {
                if shared.batch.borrow().function.is_none()
                    || failed(lua, shared, None, &Value::Error(Box::new(error))).is_err()
                {
                    break;
                }
            }
            if let Err(error) = self.audit.call::<()>(()) {
                let _ = shared.world.with(|world| world.core.log.report(broken(error)));
            }
        });
        self.collector.step(lua);
        self.busy = (self.clock)().saturating_sub(start);
        std::mem::take(&mut shared.batch.borrow_mut().spent)
    }

    fn release(&mut self, gone: &[Handle]) {
        if gone.is_empty() {
            return;
        }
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

    fn recall(&mut self, world: &mut ScriptWorld, kept: &Memories, rename: &dyn Fn(Handle) -> Option<Handle>) {
        let mut outcome = Ok(());
        self.vm.shared.world.lend(world, || outcome = memories::copy_in(&self.vm.lua, kept, rename));
        outcome.unwrap_or_else(|error| world.core.log.report(broken(error)));
    }

    fn digest(&self, digest: &mut Digest) {
        let lua = &self.vm.lua;
        let stores =
            Fingerprints::new(lua, &|_| None).and_then(|mut fingerprints| fingerprints.of(&export(lua, "stores")?));
        digest.number(stores.unwrap_or_default());
    }
}
