//! The only folder that names mlua: loading, the sandbox, and running functions. The Lua side is in `prelude/`.

mod check;
mod collector;
mod compile;
pub mod edit;
mod failure;
mod fingerprint;
mod host;
mod load;
mod memories;
mod meter;
mod minds;
mod outline;
#[allow(unsafe_code)]
mod raw;
mod rooms;
mod runtime;
mod testing;
mod tree;
mod values;
mod vm;

pub use check::{Checked, Earlier, check};
pub use runtime::Runtime;
pub use testing::TestFile;
