//! Plays recorded tracks as visitors, filling in between their samples.

use glam::Vec2;

use crate::base::time;
use crate::formats::tracks::Sample;
use crate::world::{Input, VisitorTag};

/// A sample that falls on a tick must not miss it by rounding.
const SLACK: f64 = 1e-6;

pub struct Playback {
    /// In order of arrival.
    visits: Vec<Vec<Sample>>,
    loops: bool,
    first_tick: u64,
    arrived: usize,
    present: Vec<usize>,
}

impl Playback {
    pub fn new(visits: Vec<Vec<Sample>>, loops: bool) -> Self {
        Self { visits, loops, first_tick: 0, arrived: 0, present: Vec::new() }
    }

    pub fn starting(self, first_tick: u64) -> Self {
        Self { first_tick, ..self }
    }

    /// Unless the new tracks are the same, all who are here leave, and those start from their beginning.
    pub fn replace(&mut self, new: Self, tick: u64, inputs: &mut Vec<Input>) {
        if new.visits != self.visits {
            inputs.extend(
                self.present.iter().map(|&visit| Input::VisitorLeft(VisitorTag(VisitorTag::TRACKS, visit as u64))),
            );
            *self = new.starting(tick);
        }
    }

    pub fn play(&mut self, tick: u64, floor: f32, inputs: &mut Vec<Input>) {
        if self.loops && self.arrived == self.visits.len() && self.present.is_empty() {
            (self.first_tick, self.arrived) = (tick, 0);
        }
        let now = time::seconds(tick - self.first_tick);
        while self.visits.get(self.arrived).is_some_and(|visit| visit[0].time <= now + SLACK) {
            self.present.push(self.arrived);
            self.arrived += 1;
        }
        self.present.retain(|&visit| {
            let (tag, motion) = (VisitorTag(VisitorTag::TRACKS, visit as u64), motion_at(&self.visits[visit], now));
            inputs.push(match motion {
                Some((position, velocity)) => {
                    Input::Visitor { tag, position: position.extend(floor), velocity: Some(velocity.extend(0.0)) }
                }
                None => Input::VisitorLeft(tag),
            });
            motion.is_some()
        });
    }
}

/// Position and velocity, until the visit is over.
fn motion_at(visit: &[Sample], now: f64) -> Option<(Vec2, Vec2)> {
    let last = visit.last().filter(|last| now <= last.time + SLACK)?;
    let next = visit.partition_point(|sample| sample.time <= now + SLACK).min(visit.len() - 1);
    let Some((from, to)) = next.checked_sub(1).map(|before| (visit[before], visit[next])) else {
        return Some((last.position, Vec2::ZERO));
    };
    let span = to.time - from.time;
    Some((
        from.position.lerp(to.position, ((now - from.time) / span).clamp(0.0, 1.0) as f32),
        (to.position - from.position) / span as f32,
    ))
}
