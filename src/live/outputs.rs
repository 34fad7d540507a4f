//! Where a show's results go: the terminal and a trace.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use super::Error;
use super::outlet::Outlet;
use super::upkeep::logbook;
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

pub fn tracer(mut trace: TraceFile) -> io::Result<Outlet<Arc<Frame>>> {
    Outlet::spawn("trace", 64, move |frames| {
        if let Err(error) = frames.iter().try_for_each(|frame: Arc<Frame>| trace.write(&frame)) {
            say(&error.note("the show goes on without its trace"));
        }
    })
}
