//! Where a show's results go: the terminal and a trace.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::time::Duration;

use super::desk::Log;
use super::outlet::{Outlet, Worker};
use super::upkeep::logbook;
use super::{Error, clock, faults, files};
use crate::base::Diagnostic;
use crate::formats::trace;
use crate::species::Settings;
use crate::world::Frame;

/// To standard error, in colour on a terminal. A closed stream is no reason to stop a show.
pub fn say(diagnostic: &Diagnostic) {
    let gap = if diagnostic.places.is_empty() { "" } else { "\n" };
    let _ = anstream::stderr().write_all(format!("{}\n{gap}", diagnostic.styled()).as_bytes());
    logbook::note(diagnostic);
}

pub fn log(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn print(lines: &str) {
    if !lines.is_empty() {
        let _ = io::stdout().write_all(lines.as_bytes());
        logbook::note(&lines);
    }
}

pub fn create(path: &str) -> Result<BufWriter<File>, Error> {
    File::create(path).map(BufWriter::new).map_err(|error| cannot_write(path, &error).into())
}

pub fn cannot_write(path: &str, error: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot write {path}: {error}"))
}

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

/// Under `run`, the file is made again whenever it has gone or has failed.
pub fn tracer(path: String) -> io::Result<Outlet<Arc<Frame>>> {
    let (mut trace, mut retry) = (None::<TraceFile>, Duration::ZERO);
    let mut is_new = true;
    Outlet::spawn("trace", 64, move |frame: Arc<Frame>| {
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

/// Says what the loop has to say, to the terminal, the log file and the studio.
pub struct Speaker(pub Log);

impl Worker<Diagnostic> for Speaker {
    fn handle(&mut self, diagnostic: Diagnostic) {
        say(&diagnostic);
        self.0.note(if diagnostic.is_error() { "error" } else { "note" }, diagnostic.to_string());
    }

    fn idle(&mut self) {
        logbook::flush();
    }
}
