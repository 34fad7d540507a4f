//! Masked arithmetic for the vectorised passes. The widest vectors mask any operation at no cost. Narrower ones do best
//! with plain bitwise operations. Both give the same bits.

use fearless_simd::prelude::*;

pub const MOST_LANES: usize = 16;

/// Zero in the other lanes.
#[inline(always)]
pub fn only_where<S: Simd>(mask: S::mask32s, value: S::f32s) -> S::f32s {
    match S::f32s::LEN {
        MOST_LANES => mask.select(value, S::f32s::splat(value.token(), 0.0)),
        _ => (mask.to_vector() & value.bitcast::<S::i32s>()).bitcast(),
    }
}

#[inline(always)]
pub fn add_where<S: Simd>(mask: S::mask32s, sum: S::f32s, term: S::f32s) -> S::f32s {
    match S::f32s::LEN {
        MOST_LANES => mask.select(sum + term, sum),
        _ => sum + only_where::<S>(mask, term),
    }
}

#[inline(always)]
pub fn count_where<S: Simd>(mask: S::mask32s, count: S::i32s) -> S::i32s {
    match S::f32s::LEN {
        MOST_LANES => mask.select(count + 1, count),
        _ => count - mask.to_vector(),
    }
}
