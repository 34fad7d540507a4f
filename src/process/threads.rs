//! Starts the threads beside the loop, and supervises them. One that panics goes on with its next step, one that
//! hangs is reported, and both show in `/health`.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once, Weak};
use std::time::Duration;
use std::{io, thread};

use super::{faults, lock};
use crate::base::{Diagnostic, panic_text};

/// What the subject of a thread's fault starts with.
pub const SUBJECT: &str = "the thread";
/// Seconds in one step after which a thread counts as stuck. They are counted and not read from a clock, so that a
/// pause of the whole process is not taken for one.
const STUCK: u32 = 20;
/// Seconds for which a panic shows in `/health`, so that a monitor which polls will see it.
const REMEMBERED: u32 = 60;
/// A thread that panics on every step must not take a whole core.
const PAUSE_AFTER_PANIC: Duration = Duration::from_millis(200);

static THREADS: Mutex<Vec<Weak<ThreadStatus>>> = Mutex::new(Vec::new());
static RESTARTS: AtomicU64 = AtomicU64::new(0);

struct ThreadStatus {
    subject: String,
    seconds_in_step: AtomicU32,
    /// Seconds for which its last panic is still to be shown.
    remembered: AtomicU32,
}

/// Calls `step` until it breaks. A step must end within a few seconds even when there is nothing to do. It is told
/// whether the last one panicked, so that it can throw away what that may have left half done.
pub fn spawn(name: &str, mut step: impl FnMut(bool) -> ControlFlow<()> + Send + 'static) -> io::Result<()> {
    static SUPERVISOR: Once = Once::new();
    SUPERVISOR.call_once(|| drop(thread::Builder::new().name("supervisor".into()).spawn(supervise)));
    let subject = format!("{SUBJECT} \"{name}\"");
    let status = Arc::new(ThreadStatus { subject, seconds_in_step: 0.into(), remembered: 0.into() });
    lock(&THREADS).push(Arc::downgrade(&status));
    let run = move || {
        let mut has_panicked = false;
        loop {
            let outcome = catch_unwind(AssertUnwindSafe(|| step(has_panicked)));
            status.seconds_in_step.store(0, Relaxed);
            has_panicked = outcome.is_err();
            match outcome {
                Ok(ControlFlow::Break(())) => return,
                Ok(ControlFlow::Continue(())) => {}
                Err(panic) => {
                    status.note_panic(panic_text(&*panic));
                    thread::sleep(PAUSE_AFTER_PANIC);
                }
            }
        }
    };
    thread::Builder::new().name(name.into()).spawn(run).map(drop)
}

/// How many steps have panicked, in all threads.
pub fn restarts() -> u64 {
    RESTARTS.load(Relaxed)
}

fn supervise() {
    loop {
        thread::sleep(Duration::from_secs(1));
        pass_second();
    }
}

fn pass_second() {
    lock(&THREADS).retain(|status| status.strong_count() > 0);
    let mut all: Vec<_> = lock(&THREADS).iter().filter_map(Weak::upgrade).collect();
    all.sort_by(|a, b| a.subject.cmp(&b.subject));
    // Threads of one name share a fault.
    for twins in all.chunk_by(|a, b| a.subject == b.subject) {
        if twins.iter().filter(|status| !status.pass_second()).count() == 0 {
            faults::clear(&twins[0].subject);
        }
    }
}

impl ThreadStatus {
    fn note_panic(&self, cause: &str) {
        RESTARTS.fetch_add(1, Relaxed);
        if self.remembered.swap(REMEMBERED, Relaxed) == 0 {
            let failed = Diagnostic::warning(format!("{} failed, and has been restarted: {cause}", self.subject));
            faults::raise(&self.subject, failed.note("this is a fault in bestiary; please report it"));
        }
    }

    /// Says whether all is well.
    fn pass_second(&self) -> bool {
        let is_stuck = self.seconds_in_step.fetch_add(1, Relaxed) >= STUCK;
        if is_stuck {
            let stuck = Diagnostic::warning(format!("{} has been stuck for over {STUCK} s", self.subject));
            faults::raise(&self.subject, stuck.note("a disk, a pipe or a name server is not answering"));
        }
        let has_failed = self.remembered.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok();
        !is_stuck && !has_failed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No input is known that makes a thread panic, so this cannot be tried from outside.
    #[test]
    fn a_thread_that_panics_goes_on_and_is_reported_for_a_while() {
        let ((orders, taken), (tell, told)) = (crossbeam_channel::unbounded(), crossbeam_channel::unbounded());
        let step = move |has_panicked| {
            tell.send(has_panicked).unwrap();
            taken.recv().map_or(ControlFlow::Break(()), |fails: bool| {
                assert!(!fails, "as ordered");
                ControlFlow::Continue(())
            })
        };
        spawn("trial", step).unwrap();
        [true, false].into_iter().for_each(|fails| orders.send(fails).unwrap());
        assert_eq!(Vec::from_iter(told.iter().take(3)), [false, true, false]);
        let fault = || faults::current().get("the thread \"trial\"").map(|fault| fault.title.clone());
        assert_eq!(fault().unwrap(), "the thread \"trial\" failed, and has been restarted: as ordered");
        assert!(restarts() > 0);
        for _ in 0..=REMEMBERED {
            orders.send(false).unwrap();
            told.recv().unwrap();
            pass_second();
        }
        assert_eq!(fault(), None);
    }
}
