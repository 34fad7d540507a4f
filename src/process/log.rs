//! The terminal and the log.

use std::io::{self, Write};

use super::log_file;
use crate::base::Diagnostic;

/// To standard error, in colour on a terminal. A closed stream is no reason to stop a show.
pub fn say(diagnostic: &Diagnostic) {
    let gap = if diagnostic.places.is_empty() { "" } else { "\n" };
    let _ = anstream::stderr().write_all(format!("{}\n{gap}", diagnostic.styled()).as_bytes());
    log_file::note(diagnostic);
}

pub fn line(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn print(lines: &str) {
    if !lines.is_empty() {
        let _ = io::stdout().write_all(lines.as_bytes());
        log_file::note(&lines);
    }
}
