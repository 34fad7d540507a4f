//! What one output is to be told of a frame, whatever its format: who passes its filters, in its axes, and what has
//! happened since it was last told.

mod axes;
mod changes;

use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};

pub use self::axes::AxisTransform;
use self::changes::FrameDiff;
pub use self::changes::{FrameEvent, FrameEventKind};
use crate::base::time;
use crate::piece::Output;
use crate::world::{Creature, Frame, Visitor};

/// Turns what is to be told into datagrams.
pub trait FrameEncoder: Send {
    fn encode(&mut self, view: &OutputView, send: &mut dyn FnMut(&[u8]));
}

/// Follows the frames for one output.
pub struct OutputFeed {
    output: Output,
    encoder: Box<dyn FrameEncoder>,
    changes: FrameDiff,
    /// How many periods of its rate had passed at the last frame that it sent.
    periods: Option<u64>,
}

pub struct OutputView<'a> {
    pub frame: &'a Frame,
    pub output: &'a Output,
    pub transform: AxisTransform,
    /// Those that pass its filters.
    pub events: &'a [FrameEvent],
    filter: OutputFilter<'a>,
    changes: &'a FrameDiff,
}

struct OutputFilter<'a> {
    by_species: Vec<bool>,
    /// A region whose zone has gone holds nobody.
    region: Option<Option<&'a crate::space::Shape>>,
}

impl<'a> OutputFilter<'a> {
    fn new(output: &Output, frame: &'a Frame) -> Self {
        let is_wanted = |name: &str| !output.is_for_cues && output.wants(name);
        let zone = |name: &String| frame.room.zones.iter().find(|zone| *zone.name == **name).map(|zone| &zone.shape);
        Self {
            by_species: frame.piece.species.iter().map(|species| is_wanted(&species.name)).collect(),
            region: output.region.as_ref().map(zone),
        }
    }

    fn covers(&self, position: Vec3) -> bool {
        self.region.is_none_or(|shape| shape.is_some_and(|shape| shape.contains(position.xy())))
    }
}

impl OutputFeed {
    pub fn new(output: Output, encoder: Box<dyn FrameEncoder>) -> Self {
        Self { output, encoder, changes: FrameDiff::default(), periods: None }
    }

    /// Sends nothing for a frame that its rate skips, and keeps that frame's events for the next.
    pub fn follow(&mut self, frame: &Arc<Frame>, send: &mut dyn FnMut(&[u8])) {
        let (output, filter) = (&self.output, OutputFilter::new(&self.output, frame));
        let is_told = |event: &FrameEvent| {
            let is_wanted =
                if output.is_for_cues { matches!(event.kind, FrameEventKind::Cue { .. }) } else { output.events };
            is_wanted && filter.covers(event.position) && output.wants(&event.species)
        };
        self.changes.follow(frame, is_told);
        let periods = (time::seconds(frame.tick()) * output.rate + 1e-6) as u64;
        let has_news = !output.is_for_cues || !self.changes.events.is_empty();
        if has_news && self.periods.replace(periods) != Some(periods) {
            let transform = AxisTransform::new(output, &frame.room.bounds);
            self.encoder.encode(
                &OutputView { frame, output, transform, events: &self.changes.events, filter, changes: &self.changes },
                send,
            );
            self.changes.events.clear();
        }
    }
}

impl OutputView<'_> {
    pub fn creatures(&self) -> impl Iterator<Item = Creature<'_>> {
        self.frame
            .creatures()
            .filter(|creature| self.filter.by_species[creature.species_id] && self.filter.covers(creature.position()))
    }

    pub fn visitors(&self) -> impl Iterator<Item = Visitor> {
        self.frame.visitors().filter(|visitor| self.filter.covers(visitor.position))
    }

    /// Each with its visitor's id, its centre and its radius, in the output's axes.
    pub fn circles(&self) -> impl Iterator<Item = (u32, Vec3, f32)> {
        let circles = self.frame.circles().filter(|(visitor, _)| {
            self.output.visitors && !self.output.is_for_cues && self.filter.covers(visitor.position)
        });
        circles.map(|(visitor, circle)| {
            (
                visitor.id,
                self.transform.point(visitor.position + circle.offset.extend(0.0)),
                circle.radius * self.transform.scale,
            )
        })
    }

    /// In m/s², in the room's axes.
    pub fn acceleration(&self, creature: &Creature) -> Vec3 {
        self.changes.acceleration(self.frame, creature)
    }
}
