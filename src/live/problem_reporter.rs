//! Decides what a running show says about its problems, and when: each once, and after that only its count.

use serde::Serialize;

use crate::base::{Diagnostic, Span};
use crate::piece::Tracker;
use crate::process::{RecentLog, Worker, faults, say};
use crate::show::{ReloadResult, repeated, with_fallback_note};
use crate::world::{Problem, World};

/// A problem as the studio shows it.
#[derive(Clone, PartialEq, Serialize)]
pub struct ProblemView {
    pub error: bool,
    pub title: String,
    /// The whole message, as on the terminal.
    pub text: String,
    pub count: u64,
    pub place: Option<Span>,
    pub fix: String,
}

#[derive(Default)]
pub struct ProblemReporter {
    /// Why the last save was not taken whole.
    refused: Vec<Diagnostic>,
    pub refusals: u64,
    /// For each of the world's problems, its count when it was last mentioned.
    told: Vec<u64>,
    reloads: u64,
    /// The total of the counts in the last notices; `None` once those are out of date.
    noticed: Option<u64>,
    fault_changes: u64,
}

impl ProblemReporter {
    pub fn has_refused(&self) -> bool {
        !self.refused.is_empty()
    }

    /// What to say of a save.
    pub fn of_save(&mut self, result: &ReloadResult, world: &World) -> Vec<Diagnostic> {
        let errors: Vec<_> = result.errors.iter().map(|error| with_fallback_note(error.clone(), world)).collect();
        // A file that is still broken is not news on each save of another.
        let mut said: Vec<_> =
            errors.iter().filter(|error| result.piece.is_none() || !self.refused.contains(error)).cloned().collect();
        self.refusals += said.len() as u64;
        (self.refused, self.noticed) = (errors, None);
        if let Some(piece) = &result.piece {
            said.extend(piece.warnings.iter().filter(|warning| !world.core.piece.warnings.contains(warning)).cloned());
            let emptied = world.core.piece.scripts.iter().filter(|old| !old.declarations.is_empty());
            let emptied =
                emptied.filter(|old| piece.files.get(&old.source.path).is_some_and(|new| new.text.trim().is_empty()));
            said.extend(emptied.map(|old| {
                Diagnostic::warning(format!("{} is now empty, so nothing that it declared holds", old.source.path))
            }));
            let calibrated = piece.trackers.iter().filter(|tracker| !world.core.piece.trackers.contains(tracker));
            said.extend(calibrated.filter_map(Tracker::remark));
            if piece.settings != world.core.piece.settings {
                said.push(Diagnostic::warning(
                    "changes to `show`, to outputs and to ports take effect at the next start",
                ));
            }
            let changed = if result.changed.is_empty() {
                "the last version that worked".into()
            } else {
                result.changed.join(", ")
            };
            said.push(Diagnostic::remark(format!("reloaded {changed}")));
        }
        said
    }

    /// New problems in full, and old ones in a line each time that they have happened ten times as often.
    pub fn report_new(&mut self, world: &World, mut say: impl FnMut(Diagnostic)) {
        if std::mem::replace(&mut self.reloads, world.core.reloads) != world.core.reloads {
            self.told.clear();
        }
        for (index, problem) in world.core.log.problems.iter().enumerate() {
            match self.told.get_mut(index) {
                None => {
                    self.told.push(problem.count);
                    self.noticed = None;
                    say(repeated(problem));
                }
                Some(told) if problem.count >= (*told * 10).max(1000) => {
                    *told = problem.count;
                    say(count_line(problem));
                }
                Some(_) => {}
            }
        }
    }

    /// The counts that have not been told yet.
    pub fn final_counts(&self, world: &World) -> Vec<Diagnostic> {
        world
            .core
            .log
            .problems
            .iter()
            .zip(&self.told)
            .filter(|(problem, told)| problem.count > **told)
            .map(|(problem, _)| count_line(problem))
            .collect()
    }

    /// All that is wrong now, if that has changed. Counts alone are brought up to date twice a second.
    pub fn changed_problems(&mut self, world: &World) -> Option<Vec<ProblemView>> {
        let total = world.core.log.problems.iter().map(|problem| problem.count).sum();
        if std::mem::replace(&mut self.fault_changes, faults::changes()) != self.fault_changes {
            self.noticed = None;
        }
        if self.noticed.is_some_and(|noticed| noticed == total || !world.core.tick.is_multiple_of(15)) {
            return None;
        }
        self.noticed = Some(total);
        let faults = faults::current();
        let standing = self
            .refused
            .iter()
            .chain(faults.values())
            .chain(&world.core.piece.warnings)
            .map(|diagnostic| (diagnostic, 1));
        let all = standing.chain(world.core.log.problems.iter().map(|problem| (&problem.diagnostic, problem.count)));
        let notice = |(problem, count): (&Diagnostic, u64)| ProblemView {
            error: problem.is_error(),
            title: problem.title.clone(),
            text: problem.to_string(),
            count,
            place: problem.span().cloned(),
            fix: problem.places.first().map(|place| place.1.clone()).unwrap_or_default(),
        };
        Some(all.map(notice).collect())
    }
}

fn count_line(problem: &Problem) -> Diagnostic {
    let what = problem
        .diagnostic
        .span()
        .map_or_else(|| format!("\"{}\"", problem.diagnostic.title), |span| format!("the problem at {span}"));
    Diagnostic::remark(format!("{what} has happened {} times", problem.count))
}

/// Says what the loop has to say, to the terminal, the log file and the studio.
pub struct LogWorker(pub RecentLog);

impl Worker<Diagnostic> for LogWorker {
    fn handle(&mut self, diagnostic: Diagnostic) {
        say(&diagnostic);
        self.0.note(if diagnostic.is_error() { "error" } else { "note" }, diagnostic.to_string());
        self.idle();
    }

    fn idle(&mut self) {
        faults::check_log_file();
    }
}
