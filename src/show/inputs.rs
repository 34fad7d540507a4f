//! What another program can tell a show.

use glam::{Vec2, Vec3};

use crate::base::{Data, limits};
use crate::space::contour;
use crate::world::{Input, VisitorTag};

/// What is to be taken in before the next tick. A name that the piece does not have becomes a warning in its log.
#[derive(Default)]
pub struct Inputs(pub(crate) Vec<Input>);

fn tag(key: u64) -> VisitorTag {
    VisitorTag(VisitorTag::PROGRAM, key)
}

impl Inputs {
    /// A person is at `position`, until they are moved or removed. `key` is your own name for them.
    pub fn place_visitor(&mut self, key: u64, position: Vec3) {
        self.0.push(Input::Visitor { tag: tag(key), position, velocity: None });
    }

    /// Gives a person who has been placed an outline, whose points are in metres from their position. It is filled
    /// with circles, and holds until the next. With fewer than three points, they are a plain disc again.
    pub fn place_contour(&mut self, key: u64, outline: &[Vec2]) {
        let points = outline.iter().copied().filter(|point| point.length() < 100.0);
        let points = Vec::from_iter(points.step_by(outline.len() / limits::OUTLINE_POINTS + 1));
        self.0
            .push(Input::Contour(tag(key), if points.len() < 3 { Default::default() } else { contour::fill(points) }));
    }

    /// That person has left.
    pub fn remove_visitor(&mut self, key: u64) {
        self.0.push(Input::VisitorLeft(tag(key)));
    }

    /// Sends a `message` event to a species, or to `"all"`.
    pub fn send(&mut self, to: &str, name: &str, value: &Data) {
        self.0.push(Input::Message { to: to.into(), name: name.into(), value: value.to_value() });
    }

    /// Sets a knob, as far as its range allows.
    pub fn tune(&mut self, knob: &str, value: f32) {
        self.0.push(Input::Tune { name: knob.into(), value, prepared: None });
    }

    /// Takes the knobs to a preset's values over so many seconds.
    pub fn fade_to(&mut self, preset: &str, seconds: f64) {
        self.0.push(Input::Preset { name: preset.into(), seconds: if seconds.is_finite() { seconds } else { 0.0 } });
    }

    /// Cuts to a scene.
    pub fn cut_to(&mut self, scene: &str) {
        self.0.push(Input::Cut(scene.into()));
    }
}
