//! What every call goes through: handles are looked up, pointers are checked, and panics become errors.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{c_char, CStr, CString};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bestiary::Show;

/// What every function returns. After any but `BESTIARY_STATUS_OK`, `bestiary_last_error` says what went wrong.
#[repr(C)]
#[derive(Clone, Copy, PartialEq)]
pub enum BestiaryStatus {
    Ok,
    /// The piece has a mistake, or lacks what was named.
    Refused,
    /// The handle is 0, was never given out, or has been closed.
    BadHandle,
    /// A pointer is null, text is not UTF-8, or an index is out of range.
    BadArgument,
    /// The buffer is too small. The count that is needed has been written.
    TooSmall,
    /// bestiary itself has failed, and this show can only be closed.
    Panicked,
}

pub struct Failure(pub BestiaryStatus, pub String);

impl From<bestiary::Error> for Failure {
    fn from(error: bestiary::Error) -> Self {
        Self(BestiaryStatus::Refused, error.to_string())
    }
}

pub type Outcome<T = ()> = Result<T, Failure>;

type Shows = BTreeMap<u64, Arc<Mutex<Show>>>;

/// Handles are never used twice, so a stale one finds nothing.
static SHOWS: Mutex<Shows> = Mutex::new(BTreeMap::new());
static NEXT_HANDLE: AtomicU64 = AtomicU64::new(1);

thread_local! {
    pub static LAST_ERROR: RefCell<CString> = RefCell::default();
}

fn shows() -> MutexGuard<'static, Shows> {
    SHOWS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unknown(handle: u64) -> Failure {
    Failure(BestiaryStatus::BadHandle, format!("no open show has the handle {handle}"))
}

pub fn bad(problem: &str) -> Failure {
    Failure(BestiaryStatus::BadArgument, problem.into())
}

pub fn register(show: Show) -> u64 {
    let handle = NEXT_HANDLE.fetch_add(1, Relaxed);
    shows().insert(handle, Arc::new(Mutex::new(show)));
    handle
}

pub fn unregister(handle: u64) -> Outcome {
    let show = shows().remove(&handle);
    show.map(drop).ok_or_else(|| unknown(handle))
}

pub fn guarded(call: impl FnOnce() -> Outcome) -> BestiaryStatus {
    let panicked = |_| Err(Failure(BestiaryStatus::Panicked, "bestiary has failed; please report it".into()));
    match catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(panicked) {
        Ok(()) => BestiaryStatus::Ok,
        Err(Failure(status, message)) => {
            LAST_ERROR.set(CString::new(message.replace('\0', " ")).unwrap_or_default());
            status
        }
    }
}

pub fn with_show(handle: u64, call: impl FnOnce(&mut Show) -> Outcome) -> BestiaryStatus {
    guarded(|| {
        let show = shows().get(&handle).cloned().ok_or_else(|| unknown(handle))?;
        let broken = |_| Failure(BestiaryStatus::Panicked, "this show has failed earlier, so close it".into());
        let mut show = show.lock().map_err(broken)?;
        call(&mut show)
    })
}

/// # Safety
/// `text` is null, or ends with a zero and outlives the result.
pub unsafe fn text<'a>(text: *const c_char) -> Outcome<&'a str> {
    if text.is_null() {
        return Err(bad("a text is null"));
    }
    CStr::from_ptr(text).to_str().map_err(|_| bad("a text is not UTF-8"))
}

/// # Safety
/// `items` is null, or points to `count` items that outlive the result.
pub unsafe fn items<'a, T>(items: *const T, count: usize) -> Outcome<&'a [T]> {
    match (count, items.is_null()) {
        (0, _) => Ok(&[]),
        (_, true) => Err(bad("an array is null")),
        _ => Ok(std::slice::from_raw_parts(items, count)),
    }
}

/// # Safety
/// `place` is null, or can be written.
pub unsafe fn give<T>(place: *mut T, value: T) -> Outcome {
    if place.is_null() {
        return Err(bad("the place for a result is null"));
    }
    place.write(value);
    Ok(())
}

/// Writes `needed` to `count`, and the items too if they fit.
///
/// # Safety
/// `buffer` is null or has room for `capacity` items, and `count` is null or can be written.
pub unsafe fn fill<T>(
    buffer: *mut T,
    capacity: usize,
    count: *mut usize,
    needed: usize,
    all: impl Iterator<Item = T>,
) -> Outcome {
    give(count, needed)?;
    if needed > capacity {
        return Err(Failure(BestiaryStatus::TooSmall, format!("the buffer holds {capacity}, and {needed} are needed")));
    } else if buffer.is_null() && needed > 0 {
        return Err(bad("a buffer is null"));
    }
    all.take(needed).enumerate().for_each(|(place, item)| buffer.add(place).write(item));
    Ok(())
}

/// Likewise for text, whose count includes its closing zero.
///
/// # Safety
/// As for [`fill`].
pub unsafe fn fill_text(buffer: *mut c_char, capacity: usize, count: *mut usize, text: &str) -> Outcome {
    fill(buffer.cast::<u8>(), capacity, count, text.len() + 1, text.bytes().chain([0]))
}
