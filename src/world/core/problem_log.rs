//! The world's log: what scripts print, and problems, each kept once with a count.

use crate::base::{Diagnostic, limits};

#[derive(Clone)]
pub struct Problem {
    pub diagnostic: Diagnostic,
    pub count: u64,
    is_from_outside: bool,
}

#[derive(Default)]
pub struct ProblemLog {
    /// The problems since the last reload.
    pub problems: Vec<Problem>,
    /// The number of errors since the start.
    pub errors: u64,
    printed: String,
}

impl ProblemLog {
    /// Failures on one line are one problem, since their text often differs from creature to creature.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.add(diagnostic, false);
    }

    /// Reports an outside sender's mistake. These have their own limit, so that they cannot crowd out
    /// the scripts' problems.
    pub fn report_from_outside(&mut self, diagnostic: Diagnostic) {
        self.add(diagnostic, true);
    }

    fn add(&mut self, diagnostic: Diagnostic, is_from_outside: bool) {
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
            return known.count += 1;
        }
        let is_alike = |known: &&Problem| {
            known.is_from_outside == is_from_outside && known.diagnostic.is_error() == diagnostic.is_error()
        };
        let most = if is_from_outside { limits::OUTSIDE_PROBLEMS } else { limits::PROBLEMS };
        if self.problems.iter().filter(is_alike).count() < most {
            self.problems.push(Problem { diagnostic, count: 1, is_from_outside });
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
