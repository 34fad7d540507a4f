//! The world's systems.

pub mod actors;
pub mod avatars;
pub mod barriers;
pub mod flocking;
pub mod groups;
pub mod mail;
pub mod movement;
pub mod navigation;
pub mod network;
pub mod population;
pub mod scents;
pub mod script_queue;
pub mod steering;
pub mod things;
pub mod timeline;
pub mod tuning;
pub mod visitors;
