//! Identity: generational handles inside the engine, serial numbers for users.

use std::collections::{HashSet, VecDeque};

use serde::{Deserialize, Serialize};

const SLOT_BITS: u32 = 21;

/// Names one creature or visitor for ever: a stale handle finds nobody, never somebody else.
///
/// It keeps within 53 bits, so a Lua number holds it exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Handle(u64);

impl Handle {
    fn new(slot: u32, generation: u32) -> Self {
        Self(u64::from(generation) << SLOT_BITS | u64::from(slot))
    }

    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    fn slot(self) -> usize {
        (self.0 & ((1 << SLOT_BITS) - 1)) as usize
    }

    fn generation(self) -> u32 {
        (self.0 >> SLOT_BITS) as u32
    }
}

/// Finds where the owner of a handle is stored.
pub struct Registry<T> {
    slots: Vec<(u32, T)>,
    free: VecDeque<u32>,
}

impl<T> Default for Registry<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: VecDeque::new() }
    }
}

impl<T: Copy> Registry<T> {
    pub fn insert(&mut self, address: T) -> Handle {
        let slot = self.free.pop_front().unwrap_or_else(|| {
            self.slots.push((0, address));
            self.slots.len() as u32 - 1
        });
        assert!(slot < 1 << SLOT_BITS, "the limits on creatures and visitors keep slots within a handle");
        self.slots[slot as usize].1 = address;
        Handle::new(slot, self.slots[slot as usize].0)
    }

    #[inline]
    pub fn get(&self, handle: Handle) -> Option<T> {
        self.slots.get(handle.slot()).filter(|slot| slot.0 == handle.generation()).map(|slot| slot.1)
    }

    pub fn relocate(&mut self, handle: Handle, address: T) {
        self.slots[handle.slot()].1 = address;
    }

    pub fn remove(&mut self, handle: Handle) {
        self.slots[handle.slot()].0 = handle.generation().wrapping_add(1);
        self.free.push_back(handle.slot() as u32);
    }
}

/// Deals the ids that users see. They stay below 2^24, since some receivers keep numbers as 32-bit floats.
#[derive(Default)]
pub struct Serials {
    pub last: u32,
    living: HashSet<u32>,
}

impl Serials {
    pub fn take(&mut self) -> u32 {
        loop {
            self.last = self.last % ((1 << 24) - 1) + 1;
            if self.living.insert(self.last) {
                return self.last;
            }
        }
    }

    /// That id, unless it is taken or is none.
    pub fn claim(&mut self, id: u32) -> u32 {
        if (1..1 << 24).contains(&id) && self.living.insert(id) { id } else { self.take() }
    }

    pub fn release(&mut self, id: u32) {
        self.living.remove(&id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_wrap_and_skip_the_living() {
        let mut serials = Serials::default();
        let [_, second, _] = [(); 3].map(|()| serials.take());
        serials.release(second);
        serials.last = (1 << 24) - 2;
        assert_eq!([(); 3].map(|()| serials.take()), [(1 << 24) - 1, 2, 4]);
    }
}
