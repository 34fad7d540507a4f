//! The files that are written as a run ends, and the unpaced loop that `sim` and `replay` share.

use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::Result;

use super::profile::TickProfile;
use crate::formats::recording::hash_text;
use crate::formats::report::{InputHealth, RunReport, Timings};
use crate::io::outputs::trace::TraceFile;
use crate::piece::{Budget, Settings};
use crate::process::{log, say};
use crate::show::{Show, cannot_write, clock, create, repeated};
use crate::world::Input;

/// Opened at the start, so that a wrong path is found before the run and not after it.
pub struct ResultFile(String, BufWriter<File>);

impl ResultFile {
    pub fn open(path: Option<&String>) -> Result<Option<Self>> {
        path.map(|path| Ok(Self(path.clone(), create(path)?))).transpose()
    }

    pub fn write(self, bytes: &[u8]) -> Result<()> {
        let Self(path, mut file) = self;
        file.write_all(bytes).and_then(|()| file.flush()).map_err(|error| cannot_write(&path, &error).into())
    }

    pub fn report(
        self,
        show: &Show,
        script_errors: u64,
        tick_ms: &Timings,
        profile: Option<&TickProfile>,
        live: Option<(&Timings, Option<InputHealth>)>,
    ) -> Result<()> {
        let (world, hash) = (&show.world, hash_text(show.hash()));
        let report = RunReport {
            ticks: world.core.tick,
            creatures: world.own_creatures(),
            script_errors,
            reloads: world.core.reloads,
            seed: show.seed,
            hash,
            thinking_late_ms: (crate::base::time::seconds(world.systems.script_queue.longest_wait()) * 1000.0).round(),
            tick_ms,
            phase_ms: profile.map(|profile| &profile.phases),
            late_ms: live.as_ref().map(|live| live.0),
            inputs_health: live.and_then(|live| live.1),
        };
        self.write((serde_json::to_string(&report).map_err(std::io::Error::from)? + "\n").as_bytes())
    }
}

/// Runs ticks as fast as they go, and loses nothing that they print or trace.
pub struct UnpacedRun {
    pub show: Show,
    trace: Option<TraceFile>,
    report: Option<ResultFile>,
    tick_times: Timings,
    pub profile: Option<TickProfile>,
}

impl UnpacedRun {
    pub fn begin(mut show: Show, settings: &Settings, scene: &[Input]) -> Result<Self> {
        show.admit_initial(scene);
        let (trace, report) = (TraceFile::open(settings)?, ResultFile::open(settings.report.as_ref())?);
        let mut run = Self { show, trace, report, tick_times: Timings::default(), profile: None };
        run.publish()?;
        Ok(run)
    }

    pub fn tick(&mut self, inputs: &[Input], budget: &Budget) -> Result<()> {
        let start = clock::now();
        let (Show { world, scripts, .. }, mut timer) = (&mut self.show, clock::PhaseTimer::starting(start));
        world.tick(inputs, scripts, budget, &mut |phase| timer.lap(phase));
        self.tick_times.add(clock::now() - start);
        self.profile.iter_mut().for_each(|profile| profile.add(&timer.times));
        self.publish()
    }

    fn publish(&mut self) -> Result<()> {
        log::print(&self.show.take_printed());
        match self.trace.as_mut().filter(|trace| self.show.world.core.tick.is_multiple_of(trace.every)) {
            Some(trace) => Ok(trace.write(self.show.frame())?),
            None => Ok(()),
        }
    }

    /// Shows each problem once, with its count, and gives the number of errors.
    pub fn finish(mut self) -> Result<u64> {
        self.profile.iter().for_each(|profile| log::print(&profile.describe(&mut self.show)));
        let journal = &self.show.world.core.log;
        journal.problems.iter().for_each(|problem| say(&repeated(problem)));
        self.report
            .map(|file| file.report(&self.show, journal.errors, &self.tick_times, self.profile.as_ref(), None))
            .transpose()?;
        Ok(journal.errors)
    }
}
