//! How bodies move: point masses with limited force and speed, the motors that drive them, and what they run into.

mod collide;
mod collider;
mod contacts;
mod heaps;
mod motion;
mod motor;
mod solid;
mod solids;

pub use collider::Collider;
pub use heaps::Heaps;
pub use motion::{Mover, accelerate, accelerate_all};
pub use motor::turn;
pub use motor::{Motor, MotorRequest};
pub use solid::SolidKind;
pub use solids::Solids;
