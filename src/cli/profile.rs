//! `sim --profile`: what each part of the tick, and each function, has cost.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;

use crate::formats::report::Timings;
use crate::piece::FunctionId;
use crate::show::Show;
use crate::world::{PHASES, Phase};

/// So many functions are listed.
const COSTLIEST: usize = 12;

#[derive(Default)]
pub struct TickProfile {
    pub phases: BTreeMap<&'static str, Timings>,
    /// Those that were timed, which after a resume are not all of the world's.
    ticks: u64,
}

impl TickProfile {
    /// Publishing is the live loop's own, and is left out.
    pub fn add(&mut self, times: &[Duration]) {
        self.ticks += 1;
        for (name, &time) in PHASES.into_iter().zip(&times[..Phase::Publish as usize]) {
            self.phases.entry(name).or_default().add(time);
        }
    }

    pub fn describe(&self, show: &mut Show) -> String {
        let (ticks, costs, piece) = (self.ticks.max(1) as f64, show.scripts.take_costs(), &show.world.core.piece);
        let mut text = format!("{:>9} {:>9}  part of the tick\n", "mean ms", "p99 ms");
        for (name, times) in PHASES.iter().filter_map(|name| Some((name, self.phases.get(name)?))) {
            let _ = writeln!(text, "{:9.3} {:9.3}  {name}", times.mean(), times.percentile(0.99));
        }
        let mut costs: Vec<_> = costs.into_iter().zip(0..).filter(|cost| !cost.0.is_zero()).collect();
        costs.sort_by_key(|cost| std::cmp::Reverse(cost.0));
        if !costs.is_empty() {
            let _ = writeln!(text, "\n{:>9}  function", "mean ms");
        }
        for (time, id) in costs.into_iter().take(COSTLIEST).map(|(time, id)| (time, FunctionId(id))) {
            let milliseconds = time.as_secs_f64() * 1000.0 / ticks;
            let owner = piece.owner_of(id).map(|owner| format!(", {owner}")).unwrap_or_default();
            let _ = writeln!(text, "{milliseconds:9.3}  {}{owner}", piece.function(id).span);
        }
        text
    }
}
