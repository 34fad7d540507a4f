//! What a word needs of the world beyond the space: other creatures' qualities, its own numbers, and a place for faults.

use std::sync::atomic::AtomicU32;

use crate::base::Handle;

pub trait SteeringHost: Sync {
    fn species_of(&self, who: Handle) -> Option<&str>;

    /// A feeling or a trait, unless it is hidden from `asker`.
    fn quality_of(&self, who: Handle, name: &str, asker: Handle) -> Option<f32>;

    /// The bits of the numbers that a word keeps, for each creature of a species in turn. They are atomic only so
    /// that threads can share the column: each row belongs to one.
    fn kept_by(&self, word: &str, species_id: usize) -> &[AtomicU32];

    fn is_off(&self, word: &str) -> bool;

    /// The word is switched off from the next tick, so that this one does not depend on which thread was first.
    fn report_fault(&self, word: &'static str, species_id: usize, cause: String);
}
