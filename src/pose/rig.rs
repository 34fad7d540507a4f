//! A species' rig: the joints, parts, model and actions that all its bodies share.

use std::sync::Arc;

use glam::Mat4;

use super::{Action, Channel, Clip, Gaze};
use crate::base::{Name, Number, Slot};

/// The channels of a joint, by their number.
pub const AXES: [&str; 9] = ["roll", "pitch", "yaw", "x", "y", "z", "stretch_x", "stretch_y", "stretch_z"];

/// The number of a joint's first morph weight.
pub const MORPH: u16 = AXES.len() as u16;

#[derive(Clone, Default)]
pub struct Joint {
    pub name: Name,
    pub parent: Option<u16>,
    /// The offset from its parent. A model's own joints have none.
    pub at: Option<[Slot; 3]>,
    /// The axis that a plain value turns it about.
    pub hinge: u16,
    pub morphs: Vec<Name>,
}

pub struct Part {
    pub shape: &'static str,
    pub joint: Option<u16>,
    pub size: [Slot; 3],
    pub at: Option<[Slot; 3]>,
    pub turn: Option<[Slot; 3]>,
    pub color: Option<[u8; 3]>,
    pub shines: bool,
}

pub struct Model {
    pub file: String,
    /// From the file's space to the body's.
    pub placement: Mat4,
    /// One for each of its nodes.
    pub joints: Vec<Joint>,
    pub clips: Vec<Arc<Clip>>,
    /// Problems with the model that do not stop it from being shown.
    pub flaws: Vec<String>,
}

pub struct ActionGroup {
    pub name: Name,
    pub weight: Option<Number>,
}

#[derive(Default)]
pub struct Rig {
    pub model: Option<Arc<Model>>,
    /// Its model could not be read.
    pub is_placeholder: bool,
    pub joints: Vec<Joint>,
    pub parts: Vec<Part>,
    pub channels: Vec<Channel>,
    /// Each group is layered over those before it.
    pub groups: Vec<ActionGroup>,
    pub actions: Vec<Action>,
    pub gaze: Option<Gaze>,
}

impl Rig {
    /// A channel's index in a pose. The channel is added if it is new.
    pub fn place_of(&mut self, channel: Channel) -> u16 {
        self.channels.iter().position(|known| *known == channel).unwrap_or_else(|| {
            self.channels.push(channel);
            self.channels.len() - 1
        }) as u16
    }

    /// The name of a channel's joint or morph, and of its axis.
    pub fn describe(&self, Channel { joint, axis }: Channel) -> (&str, &'static str) {
        let joint = &self.joints[usize::from(joint)];
        AXES.get(usize::from(axis))
            .map_or_else(|| (&*joint.morphs[usize::from(axis - MORPH)], "weight"), |axis| (&joint.name, axis))
    }

    pub fn find_action(&self, name: &str) -> Option<u16> {
        self.actions.iter().position(|action| *action.name == *name).map(|place| place as u16)
    }

    /// Whether `lower` has a buffer, and `upper` would take some of its joints away from it.
    pub fn must_unwind(&self, lower: u16, upper: u16) -> bool {
        let [lower, upper] = [lower, upper].map(|action| &self.actions[usize::from(action)]);
        lower.buffer.is_some() && lower.covers.iter().any(|place| upper.covers.contains(place))
    }

    /// An action, its buffer, that one's buffer, and so on.
    pub fn buffered(&self, action: Option<u16>) -> impl Iterator<Item = u16> + Clone {
        std::iter::successors(action, |&action| self.actions[usize::from(action)].buffer)
    }
}
