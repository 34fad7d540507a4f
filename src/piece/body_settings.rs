//! What a species' body is like, and where it may go.

use crate::base::Slot;

pub struct BodySettings {
    pub walks: bool,
    pub sidesteps: bool,
    pub turn_rate: Option<Slot>,
    pub bank: Slot,
    pub min_speed: Slot,
    pub gravity: Slot,
    pub friction: Slot,
    pub drag: Slot,
    pub bounce: Slot,
    pub carried: Slot,
    pub mass: Slot,
    pub length: Option<Slot>,
    pub steady: Option<Slot>,
    pub solid: bool,
    pub soft: bool,
    pub block: Option<[Slot; 3]>,
}

#[derive(Default)]
pub struct Routing {
    /// Zones, each with what a metre of it counts as.
    pub costs: Vec<(u16, Slot)>,
    pub bans: Vec<u16>,
}
