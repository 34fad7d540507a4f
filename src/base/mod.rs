//! What every other folder shares: ids, time, randomness, diagnostics and the record that describes a word.

mod batch;
mod columns;
mod data;
mod diagnostic;
mod digest;
mod handle;
pub mod limits;
mod number;
mod packed;
mod prefetch;
mod random;
mod source;
pub mod time;
mod value;
mod word;
mod workers;

pub use batch::{BATCH, LaneSet, LanesByState, job_size};
pub use columns::swap_rows;
pub use data::Data;
pub use diagnostic::{Diagnostic, Severity, closest, counted, did_you_mean, panic_text};
pub use digest::Digest;
pub use handle::{Handle, Registry, Serials};
pub use number::{LerpInput, NO_PARAMS, Number, NumberInputs, Params, Slot};
pub use packed::{Packed, pack, unpack};
pub use prefetch::prefetch;
pub use random::{Rng, facing, noise, unit_at};
pub use source::{Asset, Assets, Files, Source, Span};
pub use value::Value;
pub use word::{Class, Gather, Param, Reliance, Type, Word};
pub use workers::{Lanes, Workers};

/// A name from a piece. It is shared, so copying one allocates nothing.
pub type Name = std::sync::Arc<str>;
