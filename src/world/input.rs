//! Inputs are the only way to affect a world from outside, so recording them is enough for a replay.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::World;
use super::script_api::Scripts;
use super::systems::appearances::{DRAWING_MESSAGE, Drawing};
use super::systems::avatars::{AvatarCommand, AvatarTarget};
use super::systems::network::RoomMessage;
use super::systems::visitors::VisitorTag;
use crate::base::{Diagnostic, Name, Packed, Value};
use crate::piece::{Piece, Refusal};
use crate::space::contour::Contour;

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
    /// A visitor's outline, which holds until the next is given.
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
        /// A version of the piece with this change, built off the tick loop, whose walls and navigation
        /// graphs are reused.
        #[serde(skip)]
        prepared: Option<Arc<Piece>>,
    },
    Preset {
        name: String,
        seconds: f64,
    },
    Control(AvatarTarget, AvatarCommand),
    /// Cuts to a scene.
    Cut(Name),
    #[serde(rename = "abroad")]
    Network(Packed<RoomMessage>),
    Reload(Reloaded),
    /// A visitor's drawing has come.
    Drawing(Arc<Drawing>),
    /// The drawing with this id goes, and so do its creatures.
    DrawingGone(u64),
    /// How much sensing to leave out, from none at 0, so that an overloaded piece keeps its rate.
    Shed(u8),
    /// The inputs before this one were taken in by themselves, while the show was paused.
    Pause,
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
            Self::Shed(level) => Input::Shed(level),
            Self::Pause => Input::Pause,
            Self::Cut(scene) => Input::Cut(scene),
            Self::Drawing(drawing) => Input::Drawing(drawing),
            Self::DrawingGone(id) => Input::DrawingGone(id),
            Self::Network(tidings) => Input::Network(tidings),
            Self::Reload(piece) => Input::Reload(reloaded(piece)?),
        })
    }
}

impl World {
    /// Applies the inputs that have come since the last tick. Called before the first, it sets up the state at tick 0.
    pub fn admit(&mut self, inputs: &[Input], scripts: &mut dyn Scripts) {
        self.systems.visitors.remember_positions(&mut self.core);
        for input in inputs {
            // What is asked from outside and cannot be done is no script's fault.
            if let Err(Refusal { problem, fix }) = self.apply(input, scripts) {
                self.core.log.report_from_outside(Diagnostic::warning(problem).note(fix));
            }
        }
        let tunings = inputs.iter().filter_map(|input| match input {
            Input::Tune { name, value, prepared } => Some((&**name, *value, prepared.as_deref())),
            _ => None,
        });
        let glides = self.systems.values.step(&self.core.piece, |name| tunings.clone().any(|tuning| tuning.0 == name));
        let tunings = tunings.chain(glides.iter().map(|(name, value)| (&**name, *value, None)));
        if let Some(piece) = self.systems.tuning.tune(&mut self.core, tunings) {
            self.swap(Arc::new(piece));
        }
        self.systems.visitors.update_motion(&mut self.core);
    }

    fn apply(&mut self, input: &Input, scripts: &mut dyn Scripts) -> Result<(), Refusal> {
        let Self { core, systems } = self;
        match input {
            Input::Visitor { tag, position, velocity } => systems.visitors.place(core, *tag, *position, *velocity),
            Input::Contour(tag, contour) => systems.visitors.set_contour(core, *tag, contour),
            Input::VisitorLeft(tag) => systems.visitors.remove(core, *tag),
            Input::Message { to, name, value } => systems.mail.deliver_from_outside(core, to, name, value),
            // A tick's tunings are applied together, after its other inputs.
            Input::Tune { .. } | Input::Pause => {}
            Input::Preset { name, seconds } => systems.tuning.fade_to(core, name, *seconds)?,
            Input::Control(target, command) => self.control(target, command, true)?,
            Input::Shed(level) => systems.shedding.set_level(core, *level),
            Input::Cut(scene) => systems.timeline.cut_to(core, scene)?,
            Input::Network(message) => self.hear_from_room(&message.0, scripts),
            Input::Reload(piece) => self.reload(piece, scripts),
            Input::Drawing(drawing) => {
                if systems.appearances.add_drawing(core, drawing) {
                    systems.mail.deliver_from_outside(core, "all", DRAWING_MESSAGE, &drawing.value());
                }
            }
            Input::DrawingGone(id) => {
                systems.appearances.remove_drawing(core, *id).into_iter().for_each(|who| self.remove(who));
            }
        }
        Ok(())
    }

    /// The inputs that bring a world resumed from a snapshot of this one up to date: visitors, peers and the
    /// pictures of drawings are not saved.
    pub fn inputs_since_snapshot(&self) -> Vec<Input> {
        let (bodies, peers) = (&self.core.space.visitors, &self.systems.network.peers);
        let visitor = |(row, (tag, has_own_velocity)): (usize, (VisitorTag, bool))| {
            let (position, velocity) = (bodies.position[row], has_own_velocity.then_some(bodies.velocity[row]));
            [Input::Visitor { tag, position, velocity }, Input::Contour(tag, bodies.contours[row].clone())]
        };
        let visitors = self.systems.visitors.tags(&self.core).into_iter().enumerate().flat_map(visitor);
        let drawings = self.systems.appearances.drawings.values().cloned().map(Input::Drawing);
        visitors
            .chain(drawings)
            .chain((self.core.space.shed_level > 0).then_some(Input::Shed(self.core.space.shed_level)))
            .chain((!peers.is_empty()).then(|| Input::Network(RoomMessage::Peers(peers.clone()).into())))
            .collect()
    }
}
