//! The log, which is `tracing` events, and standard output.

use std::fmt;
use std::io::{self, Write};
use std::sync::LazyLock;

use tracing::dispatcher::with_default;
use tracing::field::Field;
use tracing::{Dispatch, Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::log_file;
use crate::base::{Diagnostic, Severity};

/// It is not the global subscriber, which belongs to the program that calls [`crate::main`].
static LOG: LazyLock<Dispatch> = LazyLock::new(|| {
    let terminal = FieldWriter { field: "styled", write: |text| _ = anstream::stderr().write_all(text.as_bytes()) };
    tracing_subscriber::registry().with(terminal).with(FieldWriter { field: "message", write: log_file::append }).into()
});

/// Writes one field of each event that has it.
struct FieldWriter {
    field: &'static str,
    write: fn(&str),
}

impl<S: Subscriber> Layer<S> for FieldWriter {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
            if field.name() == self.field {
                (self.write)(&format!("{value:?}"));
            }
        });
    }
}

/// To standard error, in colour on a terminal, and to the log file. A closed stream is no reason to stop a show.
pub fn say(diagnostic: &Diagnostic) {
    let styled = diagnostic.styled() + if diagnostic.places.is_empty() { "\n" } else { "\n\n" };
    with_default(&LOG, || match diagnostic.severity {
        Severity::Error => tracing::error!(%styled, "{diagnostic}"),
        Severity::Warning => tracing::warn!(%styled, "{diagnostic}"),
        Severity::Remark => tracing::info!(%styled, "{diagnostic}"),
    });
}

/// A plain line on standard error.
pub fn line(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// To standard output, and to the log file.
pub fn print(lines: &str) {
    if !lines.is_empty() {
        let _ = io::stdout().write_all(lines.as_bytes());
        with_default(&LOG, || tracing::info!("{lines}"));
    }
}
