//! The only door into the world, so recording what goes through it is enough for a replay.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{AvatarCommand, AvatarTarget, RoomMessage, World};
use crate::base::{Diagnostic, Name, Packed, Value};
use crate::space::contour::Contour;
use crate::species::{Piece, Refusal, Scripts};

/// Which source reports a visitor, and its own number for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VisitorTag(pub u32, pub u64);

impl VisitorTag {
    pub const PROGRAM: u32 = 0;
    pub const TRACKS: u32 = 1;
    pub const MADE_UP: u32 = 2;
    pub const STUDIO: u32 = 3;
    pub const TRACKERS: u32 = 4;
}

/// A reload enters as a checked piece, and is recorded as that piece's files.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input<Reloaded = Arc<Piece>> {
    /// A visitor has come or moved. Without a velocity, one is worked out from the positions.
    Visitor {
        tag: VisitorTag,
        position: Vec3,
        velocity: Option<Vec3>,
    },
    /// It holds until the next.
    Contour(VisitorTag, Contour),
    VisitorLeft(VisitorTag),
    /// To a species, or to `"all"`.
    Message {
        to: String,
        name: String,
        value: Value,
    },
    Tune {
        name: String,
        value: f32,
        /// A version with this change, worked out off the loop, whose walls and charts will do.
        #[serde(skip)]
        prepared: Option<Arc<Piece>>,
    },
    Preset {
        name: String,
        seconds: f64,
    },
    Control(AvatarTarget, AvatarCommand),
    /// To a scene.
    Cut(Name),
    #[serde(rename = "abroad")]
    Network(Packed<RoomMessage>),
    Reload(Reloaded),
}

impl<A> Input<A> {
    pub fn convert<B, E>(self, reloaded: impl FnOnce(A) -> Result<B, E>) -> Result<Input<B>, E> {
        Ok(match self {
            Self::Visitor { tag, position, velocity } => Input::Visitor { tag, position, velocity },
            Self::Contour(tag, contour) => Input::Contour(tag, contour),
            Self::VisitorLeft(tag) => Input::VisitorLeft(tag),
            Self::Message { to, name, value } => Input::Message { to, name, value },
            Self::Tune { name, value, .. } => Input::Tune { name, value, prepared: None },
            Self::Preset { name, seconds } => Input::Preset { name, seconds },
            Self::Control(who, control) => Input::Control(who, control),
            Self::Cut(scene) => Input::Cut(scene),
            Self::Network(tidings) => Input::Network(tidings),
            Self::Reload(piece) => Input::Reload(reloaded(piece)?),
        })
    }
}

impl World {
    /// Takes in what has come since the last tick. Called before the first, it sets the scene of tick 0.
    pub fn admit(&mut self, inputs: &[Input], scripts: &mut dyn Scripts) {
        self.remember_visitors();
        for input in inputs {
            match input {
                Input::Visitor { tag, position, velocity } => self.see_visitor(*tag, *position, *velocity),
                Input::VisitorLeft(tag) => self.lose_visitor(*tag),
                Input::Message { to, name, value } => self.deliver_from_outside(to, name, value),
                Input::Contour(tag, contour) => self.shape_visitor(*tag, contour),
                Input::Tune { .. } => {}
                Input::Preset { name, seconds } => {
                    let faded = self.fade_to(name, *seconds);
                    self.report_refusal(faded);
                }
                Input::Control(who, control) => {
                    let outcome = self.control(who, control);
                    self.report_refusal(outcome);
                }
                Input::Cut(scene) => {
                    let cut = self.cut_to(scene);
                    self.report_refusal(cut);
                }
                Input::Network(tidings) => self.hear(&tidings.0, scripts),
                Input::Reload(piece) => self.reload(piece, scripts),
            }
        }
        self.tune(inputs);
        self.update_visitor_motion();
    }

    /// What brings a world that has resumed from a snapshot of this one to where this one is.
    pub fn inputs_since_snapshot(&self) -> Vec<Input> {
        let mut inputs = self.visitors_as_inputs();
        let peers = &self.abroad.peers;
        inputs.extend((!peers.is_empty()).then(|| Input::Network(RoomMessage::Peers(peers.clone()).into())));
        inputs
    }

    /// What is asked from outside and cannot be done is no script's fault.
    fn report_refusal(&mut self, outcome: Result<(), Refusal>) {
        if let Err(Refusal { problem, fix }) = outcome {
            self.journal.report_from_outside(Diagnostic::warning(problem).note(fix));
        }
    }
}
