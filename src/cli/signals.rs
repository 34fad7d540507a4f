//! Which signals end a run.

use std::sync::atomic::{AtomicBool, Ordering};

/// Set by Ctrl-C, SIGTERM and SIGHUP.
pub static STOP: AtomicBool = AtomicBool::new(false);

/// The first signal ends the run cleanly; a second does not wait. One that was ignored at the start, as under `nohup`,
/// stays ignored.
pub fn stop_on_signals() {
    #[cfg(unix)]
    let ignored = Vec::from_iter([libc::SIGINT, libc::SIGTERM, libc::SIGHUP].into_iter().filter(|&it| is_ignored(it)));
    // A program that has a handler of its own keeps it.
    let _ = ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
    #[cfg(unix)]
    ignored.into_iter().for_each(ignore);
}

/// A write past the system's limit on a file's size then fails as one to a full disk does, and kills nothing.
pub fn survive_size_limit() {
    #[cfg(unix)]
    ignore(libc::SIGXFSZ);
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe wrapper reads a signal's action")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe wrapper ignores a signal")]
fn ignore(signal: libc::c_int) {
    // SAFETY: no handler is installed, so no code of ours runs inside a signal.
    unsafe { libc::signal(signal, libc::SIG_IGN) };
}
