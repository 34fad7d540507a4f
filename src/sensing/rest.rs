//! How long something has stayed in one place.

use glam::Vec2;

#[derive(Clone)]
pub struct RestTimer {
    place: Vec2,
    radius: f32,
    pub seconds: f64,
}

impl RestTimer {
    pub fn new(place: Vec2, radius: f32) -> Self {
        Self { place, radius, seconds: 0.0 }
    }

    pub fn follow(&mut self, position: Vec2, seconds: f32) {
        self.seconds += f64::from(seconds);
        if position.distance(self.place) > self.radius {
            *self = Self::new(position, self.radius);
        }
    }
}
