//! Piece time is a count of ticks, since an `f32` clock stops advancing after 12 days.

/// How many times a second the world is stepped.
pub const TICKS_PER_SECOND: u32 = 30;

/// The length of a tick in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}

/// The whole ticks that cover `seconds`.
#[inline]
pub fn ticks(seconds: f64) -> u64 {
    // 0.1 as an f32 is a hair over three ticks, and must not become four.
    let exact = (seconds * f64::from(TICKS_PER_SECOND) * (1.0 - 1e-7)).max(0.0);
    let whole = exact as u64;
    whole.saturating_add(u64::from((whole as f64) < exact))
}
