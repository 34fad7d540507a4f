//! The world's observe.

pub mod frame;
pub mod insight;
pub mod inspection;
