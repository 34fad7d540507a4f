//! The trace file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::time::Duration;

use super::{OpenedOutputs, OutputSetup, OutputSink, TickResult};
use crate::base::Diagnostic;
use crate::formats::trace;
use crate::piece::Settings;
use crate::process::{WorkerQueue, faults};
use crate::show::{Error, cannot_write, clock, create, files};
use crate::world::Frame;

pub struct TraceFile {
    path: String,
    file: BufWriter<File>,
    pub every: u64,
}

impl TraceFile {
    pub fn open(settings: &Settings) -> Result<Option<Self>, Error> {
        let open = |path: &String| {
            Ok(Self { path: path.clone(), file: create(path)?, every: settings.trace_every.unwrap_or(1) })
        };
        settings.trace.as_ref().map(open).transpose()
    }

    pub fn write(&mut self, frame: &Frame) -> Result<(), Diagnostic> {
        trace::write(&mut self.file, frame)
            .and_then(|()| self.file.flush())
            .map_err(|error| cannot_write(&self.path, &error))
    }
}

struct TraceOutput {
    every: u64,
    queue: WorkerQueue<Arc<Frame>>,
}

pub fn open(setup: &OutputSetup) -> Result<OpenedOutputs, Error> {
    let Some(path) = setup.settings.trace.clone() else { return Ok(Vec::new()) };
    Ok(vec![Box::new(TraceOutput { every: setup.settings.trace_every.unwrap_or(1), queue: spawn_writer(path)? })])
}

impl OutputSink for TraceOutput {
    fn publish(&mut self, tick: &mut TickResult) {
        if tick.show.world.core.tick.is_multiple_of(self.every) && !self.queue.offer(tick.frame()) {
            let behind = Diagnostic::warning("the trace cannot keep up, so ticks are left out");
            tick.warnings.push(behind.note("--trace-every keeps fewer"));
        }
    }
}

/// The file is made again whenever it has gone or has failed.
fn spawn_writer(path: String) -> io::Result<WorkerQueue<Arc<Frame>>> {
    let (mut trace, mut retry) = (None::<TraceFile>, Duration::ZERO);
    let mut is_new = true;
    WorkerQueue::spawn("trace", 64, move |frame: Arc<Frame>| {
        trace.take_if(|trace| !files::is_at(trace.file.get_ref(), path.as_ref()));
        if trace.is_none() && clock::now() < retry {
            return;
        }
        let open = || {
            let file = File::options().create(true).write(true).truncate(is_new).append(!is_new).open(&path);
            let file = BufWriter::new(file.map_err(|error| cannot_write(&path, &error))?);
            Ok(TraceFile { path: path.clone(), file, every: 1 })
        };
        let written = trace.take().map_or_else(open, Ok).and_then(|mut trace| trace.write(&frame).map(|()| trace));
        (trace, retry) = (faults::track("the trace", written), clock::now() + faults::RETRY);
        is_new &= trace.is_none();
    })
}
