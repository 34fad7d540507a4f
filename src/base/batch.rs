//! Runs of neighbouring rows that are worked on together. Each row is known by its lane, which is its place in the run.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*, u16x16};

/// The most rows in a batch. Their working data fits the fastest cache, and a lane fits a `u8`.
pub const BATCH: usize = 256;

/// The rows that a thread takes at a time, out of `count`: whole batches, and few enough that all threads end together.
pub fn job_size(count: usize) -> usize {
    (count / 32 / BATCH).clamp(1, 4) * BATCH
}

/// A bit for each lane of a batch.
#[derive(Clone, Copy, Default)]
pub struct LaneSet([u64; BATCH / 64]);

impl LaneSet {
    /// The lanes below `count`.
    #[inline]
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(word * 64) as u32)))
    }

    /// The lanes whose items pass `test`.
    #[inline(always)]
    pub fn of<T>(items: &[T], test: impl Fn(&T) -> bool) -> Self {
        let mut set = Self::default();
        for (word, items) in set.0.iter_mut().zip(items.chunks(64)) {
            *word = items.iter().rev().fold(0, |bits, item| bits * 2 + u64::from(test(item)));
        }
        set
    }

    /// Like [`Self::of`], but eight lanes at a time.
    #[inline]
    pub fn of_flags(flags: &[bool]) -> Self {
        let (mut set, mut padded) = (Self::default(), [false; BATCH]);
        padded[..flags.len()].copy_from_slice(flags);
        for (place, eight) in padded.as_chunks::<8>().0.iter().enumerate() {
            // The product gathers the lowest bit of each byte into the highest byte.
            let bits = u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            set.0[place / 8] |= bits << (place % 8 * 8);
        }
        set
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(u8)) {
        for (mut bits, first) in self.0.into_iter().zip((0..BATCH).step_by(64)) {
            while bits != 0 {
                visit(first as u8 + bits.trailing_zeros() as u8);
                bits &= bits - 1;
            }
        }
    }

    #[inline]
    fn lowest(&self) -> Option<usize> {
        self.0.iter().position(|&bits| bits != 0).map(|word| word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// Takes out the lanes that are in `state`.
    #[inline(always)]
    fn take<S: Simd>(&mut self, simd: S, states: &[u16; BATCH], state: u16) -> Self {
        let mut taken = Self::default();
        for ((own, taken), states) in self.0.iter_mut().zip(&mut taken.0).zip(states.as_chunks::<64>().0) {
            for (states, shift) in states.as_chunks::<16>().0.iter().zip([0, 16, 32, 48]) {
                *taken |= u16x16::from_slice(simd, states).simd_eq(state).to_bitmask() << shift;
            }
            (*taken, *own) = (*taken & *own, *own & !*taken);
        }
        taken
    }
}

impl std::ops::BitAnd for LaneSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// Lanes sorted by state, so that each of a state's words can run in one tight loop over all who are in it.
pub struct LanesByState {
    lanes: [u8; BATCH],
    /// Each state, and how many of `lanes` are in it.
    states: ArrayVec<(u16, u16), BATCH>,
}

impl LanesByState {
    /// `states` has `width` for each lane, of which the one at `layer` counts.
    pub fn new(mut lanes: LaneSet, states: &[u16], (layer, width): (usize, usize), level: Level) -> Self {
        let (mut sorted, mut own, mut end) = (Self { lanes: [0; BATCH], states: ArrayVec::new() }, [0; BATCH], 0);
        match width {
            1 => own[..states.len()].copy_from_slice(states),
            _ => own.iter_mut().zip(states.chunks_exact(width)).for_each(|(own, states)| *own = states[layer]),
        }
        dispatch!(level, simd => {
            while let Some(first) = lanes.lowest() {
                let (state, start) = (own[first], end);
                lanes.take(simd, &own, state).for_each(|lane| (sorted.lanes[end % BATCH], end) = (lane, end + 1));
                sorted.states.push((state, (end - start) as u16));
            }
        });
        sorted
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (u16, &[u8])> {
        let mut rest = &self.lanes[..];
        self.states.iter().filter_map(move |&(state, count)| Some((state, rest.split_off(..usize::from(count))?)))
    }
}
