//! bestiary for C. Any thread may call any function, and calls on one show take turns.
//!
//! # Safety
//! Each pointer is null, or points to as much as its call says. Text is UTF-8, and ends with a zero.

#![allow(clippy::missing_safety_doc)]

mod boundary;
mod frame;

use std::ffi::c_char;

use bestiary::{Data, Options, Show, Vec2, Vec3};

use self::boundary::{
    bad, fill, give, guarded, items, register, text, unregister, with_show, BestiaryStatus, LAST_ERROR,
};

/// What this thread's last failed call said. It lasts until the next one fails.
#[no_mangle]
pub extern "C" fn bestiary_last_error() -> *const c_char {
    LAST_ERROR.with_borrow(|message| message.as_ptr())
}

/// Opens a folder, a species' file or a built-in piece, and writes its handle to `show`. With 0 `threads`, the piece or
/// the machine decides.
#[no_mangle]
pub unsafe extern "C" fn bestiary_open(
    piece: *const c_char,
    seed: u64,
    threads: u32,
    show: *mut u64,
) -> BestiaryStatus {
    guarded(|| {
        give(show, 0)?;
        let options = Options::default().seed(seed);
        give(
            show,
            register(Show::open(text(piece)?, if threads > 0 { options.threads(threads as usize) } else { options })?),
        )
    })
}

/// Frees a show. Its handle is stale from then on.
#[no_mangle]
pub extern "C" fn bestiary_close(show: u64) -> BestiaryStatus {
    guarded(|| unregister(show))
}

/// Runs so many ticks, of which there are 30 in a second.
#[no_mangle]
pub extern "C" fn bestiary_step(show: u64, ticks: u32) -> BestiaryStatus {
    with_show(show, |show| {
        (0..ticks).for_each(|_| show.step());
        Ok(())
    })
}

/// From the next step a person is here, until they are moved or removed. `key` is your own number for them.
#[no_mangle]
pub extern "C" fn bestiary_place_visitor(show: u64, key: u64, x: f32, y: f32) -> BestiaryStatus {
    with_show(show, |show| {
        let position = Some(Vec3::new(x, y, 0.0)).filter(|position| position.is_finite());
        position.map(|position| show.place_visitor(key, position)).ok_or_else(|| bad("a position is not finite"))
    })
}

/// Gives a person an outline. `outline` has an x and a y for each of its `points`, in metres from their position.
#[no_mangle]
pub unsafe extern "C" fn bestiary_place_contour(
    show: u64,
    key: u64,
    outline: *const f32,
    points: usize,
) -> BestiaryStatus {
    with_show(show, |show| {
        let outline = Vec::from_iter(items(outline.cast::<[f32; 2]>(), points)?.iter().copied().map(Vec2::from));
        show.inputs().place_contour(key, &outline);
        Ok(())
    })
}

/// From the next step, that person has left.
#[no_mangle]
pub extern "C" fn bestiary_remove_visitor(show: u64, key: u64) -> BestiaryStatus {
    with_show(show, |show| {
        show.remove_visitor(key);
        Ok(())
    })
}

/// Sends a `message` event to a species, or to "all". A `value` of NaN arrives as nil.
#[no_mangle]
pub unsafe extern "C" fn bestiary_send(
    show: u64,
    to: *const c_char,
    name: *const c_char,
    value: f64,
) -> BestiaryStatus {
    with_show(show, |show| {
        show.inputs().send(text(to)?, text(name)?, &Data::Number(value));
        Ok(())
    })
}

/// Reads a knob, such as "fish/body/max_speed".
#[no_mangle]
pub unsafe extern "C" fn bestiary_knob(show: u64, name: *const c_char, value: *mut f32) -> BestiaryStatus {
    with_show(show, |show| give(value, show.knob(text(name)?)?))
}

/// Sets a knob on the next step.
#[no_mangle]
pub unsafe extern "C" fn bestiary_tune(show: u64, name: *const c_char, value: f32) -> BestiaryStatus {
    with_show(show, |show| Ok(show.tune(text(name)?, value)?))
}

/// Takes the knobs to a preset's values over so many seconds.
#[no_mangle]
pub unsafe extern "C" fn bestiary_fade_to(show: u64, preset: *const c_char, seconds: f64) -> BestiaryStatus {
    with_show(show, |show| Ok(show.fade_to(text(preset)?, seconds)?))
}

/// Reads the piece's files again. If one is refused, its last good version carries on.
#[no_mangle]
pub extern "C" fn bestiary_reload(show: u64) -> BestiaryStatus {
    with_show(show, |show| Ok(show.reload()?))
}

/// Copies a snapshot of the world into `bytes`, and writes its length to `count`.
#[no_mangle]
pub unsafe extern "C" fn bestiary_snapshot(
    show: u64,
    bytes: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> BestiaryStatus {
    with_show(show, |show| {
        let snapshot = show.snapshot();
        fill(bytes, capacity, count, snapshot.len(), snapshot.into_iter())
    })
}

/// Goes back to a snapshot. Visitors must then be placed again.
#[no_mangle]
pub unsafe extern "C" fn bestiary_restore(show: u64, bytes: *const u8, count: usize) -> BestiaryStatus {
    with_show(show, |show| Ok(show.restore(items(bytes, count)?)?))
}

/// A digest of the whole world, as `bestiary sim --report` gives it.
#[no_mangle]
pub unsafe extern "C" fn bestiary_hash(show: u64, hash: *mut u64) -> BestiaryStatus {
    with_show(show, |show| give(hash, show.hash()))
}
