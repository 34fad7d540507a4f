//! What is wrong around the show just now: a port that is taken, a file that is missing, a thread that has failed.
//! Each is logged as it begins and as it ends, and `/health` and the studio list those that last.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{lock, log_file, say};
use crate::base::Diagnostic;

/// Between two tries at something that is missing.
pub const RETRY: Duration = Duration::from_secs(1);

static FAULTS: Mutex<BTreeMap<String, Diagnostic>> = Mutex::new(BTreeMap::new());
static CHANGES: AtomicU64 = AtomicU64::new(0);

/// `subject` names what has failed, as in "the port 3333". The same problem is logged only once.
pub fn raise(subject: &str, problem: Diagnostic) {
    let problem = problem.into_warning();
    let known = lock(&FAULTS).insert(subject.into(), problem.clone());
    if known.is_none_or(|known| known.title != problem.title) {
        CHANGES.fetch_add(1, Relaxed);
        say(&problem);
    }
}

pub fn clear(subject: &str) {
    if forget(subject) {
        say(&Diagnostic::remark(format!("{subject} works now")));
    }
}

/// Without a word, as for something that is no longer wanted. Says whether it was a fault.
pub fn forget(subject: &str) -> bool {
    let known = lock(&FAULTS).remove(subject);
    known.inspect(|_| _ = CHANGES.fetch_add(1, Relaxed)).is_some()
}

/// Raises or clears the fault of something that is tried again until it works.
pub fn track<T>(subject: &str, outcome: Result<T, Diagnostic>) -> Option<T> {
    let outcome = outcome.map_err(|problem| raise(subject, problem.note("the show goes on, and keeps trying")));
    outcome.ok().inspect(|_| clear(subject))
}

pub fn check_log_file() {
    track("the log", log_file::flush());
}

/// Each with its subject.
pub fn current() -> BTreeMap<String, Diagnostic> {
    lock(&FAULTS).clone()
}

/// Goes up whenever [`current`] changes.
pub fn changes() -> u64 {
    CHANGES.load(Relaxed)
}
