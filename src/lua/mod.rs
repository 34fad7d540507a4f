//! The only folder that names mlua: loading, the sandbox, and running functions. The Lua side is in `prelude/`.

mod batch;
mod check;
mod chunks;
mod collector;
mod compile;
pub mod edit;
mod exports;
mod failure;
mod fingerprint;
mod host;
mod host_state;
mod loading;
mod memories;
mod meter;

mod outline;
#[allow(unsafe_code)]
mod raw;

mod runtime;
pub mod syntax_tree;
mod testing;
mod tree;
mod values;
mod vm;

pub use check::{CheckCache, Checked, check};
pub use runtime::Runtime;
pub use testing::TestFile;
