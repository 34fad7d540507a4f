//! What scripts print, on its way to standard output and the studio.

use super::{OpenedOutputs, OutputSetup, OutputSink, TickResult};
use crate::base::Diagnostic;
use crate::process::{WorkerQueue, log};
use crate::show::Error;

struct Prints(WorkerQueue<String>);

pub fn open(setup: &OutputSetup) -> Result<OpenedOutputs, Error> {
    let recent = setup.shared.log.clone();
    let queue = WorkerQueue::spawn("print", 64, move |text: String| {
        log::print(&text);
        recent.note("print", text);
    })?;
    Ok(vec![Box::new(Prints(queue))])
}

impl OutputSink for Prints {
    fn publish(&mut self, tick: &mut TickResult) {
        if !tick.printed.is_empty() && !self.0.offer(tick.printed.clone()) {
            tick.warnings.push(Diagnostic::warning("standard output is not being read, so prints are dropped"));
        }
    }
}
