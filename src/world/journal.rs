//! What the world has to say: scripts' prints, and problems, each kept once with a count.

use crate::base::{Diagnostic, limits};

#[derive(Clone)]
pub struct Problem {
    pub diagnostic: Diagnostic,
    pub count: u64,
}

#[derive(Default)]
pub struct Journal {
    /// Since the last reload.
    pub problems: Vec<Problem>,
    /// Since the start.
    pub errors: u64,
    printed: String,
}

impl Journal {
    /// Failures on one line are one problem, since their text often differs from creature to creature.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.errors += u64::from(diagnostic.is_error());
        let same = |known: &&mut Problem| {
            let known = &known.diagnostic;
            let same_place = known.span().map(|span| (&span.source.path, &span.bytes))
                == diagnostic.span().map(|span| (&span.source.path, &span.bytes));
            same_place
                && known.severity == diagnostic.severity
                && (known.title == diagnostic.title || known.is_error() && known.span().is_some())
        };
        if let Some(known) = self.problems.iter_mut().find(same) {
            known.count += 1;
        } else if self.problems.len() < limits::PROBLEMS {
            self.problems.push(Problem { diagnostic, count: 1 });
        }
    }

    pub fn print(&mut self, line: &str) {
        if self.printed.len() + line.len() < limits::PRINT_BYTES {
            self.printed.extend([line, "\n"]);
        } else {
            self.report(Diagnostic::warning("scripts print more than can be written, so some lines are dropped"));
        }
    }

    pub fn take_printed(&mut self) -> String {
        std::mem::take(&mut self.printed)
    }
}
