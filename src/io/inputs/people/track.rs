//! One person as one tracker has them.

use glam::Vec2;

use crate::sensing::SensedPerson;
use crate::space::Shape;
use crate::space::contour::Contour;

/// Seconds over which a velocity is taken, at least, since packets come unevenly.
const BASELINE: f64 = 0.08;

/// Seconds in which a velocity takes up a change.
const SMOOTHING: f64 = 0.2;

/// In m/s. Anything faster is a jump, not a walk.
const MAX_HUMAN_SPEED: f32 = 12.0;

#[derive(Default)]
pub struct Track {
    /// In the tracker's own numbers.
    pub said: Vec2,
    pub position: Vec2,
    /// From its position, as it was when the contour was made.
    pub outline: Vec<Vec2>,
    pub contour: Contour,
    pub seen: f64,
    pub stamp: Option<i64>,
    /// It first appeared in a mask, and has not left it.
    pub is_masked: bool,
    pub person: Option<u64>,
    first: Vec2,
    velocity: Vec2,
    /// Where it was when the velocity was last taken, and when that was.
    anchor: (Vec2, f64),
    /// The usual seconds between sightings, and how many in a row have kept to that.
    interval: f64,
    steady: u8,
}

impl Track {
    pub fn new(said: Vec2, position: Vec2, now: f64) -> Self {
        Self { said, first: position, position, seen: now, anchor: (position, now), is_masked: true, ..Self::default() }
    }

    /// A mask that is drawn round a phantom must rid the room of it.
    pub fn mask_again(&mut self, masks: &[Shape]) {
        let is_where_it_began = self.first.distance(self.position) < 1.0;
        self.is_masked = (self.is_masked || is_where_it_began) && masks.iter().any(|mask| mask.contains(self.position));
    }

    /// For one whose motion has been worked out already.
    pub fn set(&mut self, person: SensedPerson, masks: &[Shape], now: f64) {
        (self.position, self.velocity, self.contour, self.seen) =
            (person.position, person.velocity, person.contour, now);
        self.is_masked = self.is_masked && masks.iter().any(|mask| mask.contains(self.position));
    }

    pub fn see(&mut self, position: Vec2, now: f64) {
        let (gap, span) = (now - self.seen, now - self.anchor.1);
        // A packet that is sent twice says nothing of the rate.
        if gap > 0.004 {
            self.steady = if (gap - self.interval).abs() < gap * 0.3 { self.steady.saturating_add(1) } else { 0 };
            self.interval = gap;
        }
        if span >= BASELINE {
            let measured =
                Some((position - self.anchor.0) / span as f32).filter(|velocity| velocity.length() < MAX_HUMAN_SPEED);
            self.velocity = self.velocity(now).lerp(measured.unwrap_or_default(), (span / SMOOTHING).min(1.0) as f32);
            self.anchor = (position, now);
        }
        (self.position, self.seen) = (position, now);
    }

    /// One of whom nothing more is said has stopped.
    pub fn velocity(&self, now: f64) -> Vec2 {
        let is_news = now - self.seen < (self.interval * 1.5).clamp(0.25, 1.5) && self.velocity.length() > 1e-3;
        if is_news { self.velocity } else { Vec2::ZERO }
    }

    /// A slow and steady tracker's people are carried on between its frames, so that they do not hop.
    pub fn position(&self, now: f64) -> Vec2 {
        let is_carried = self.steady >= 2 && self.interval > 0.07;
        self.position + self.velocity(now) * if is_carried { (now - self.seen).min(self.interval) as f32 } else { 0.0 }
    }
}
