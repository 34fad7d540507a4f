//! A Kalman filter for something that keeps its velocity, with each axis by itself.

use glam::Vec2;

#[derive(Clone)]
pub struct KalmanFilter {
    pub position: Vec2,
    pub velocity: Vec2,
    pub position_variance: Vec2,
    covariance: Vec2,
    velocity_variance: Vec2,
}

impl KalmanFilter {
    /// Both errors are standard deviations.
    pub fn new(position: Vec2, position_error: Vec2, velocity_error: Vec2) -> Self {
        Self {
            position,
            velocity: Vec2::ZERO,
            position_variance: position_error * position_error,
            covariance: Vec2::ZERO,
            velocity_variance: velocity_error * velocity_error,
        }
    }

    /// `agility` is by how much the velocity typically changes in a second.
    pub fn predict(&mut self, seconds: f32, agility: Vec2) {
        let noise = agility * agility * seconds;
        self.position += self.velocity * seconds;
        self.position_variance += seconds * (2.0 * self.covariance + seconds * (self.velocity_variance + noise / 3.0));
        self.covariance += seconds * (self.velocity_variance + noise / 2.0);
        self.velocity_variance += noise;
    }

    pub fn correct(&mut self, seen: Vec2, error: Vec2) {
        let total = self.position_variance + error * error;
        let (position_gain, velocity_gain) = (self.position_variance / total, self.covariance / total);
        let surprise = seen - self.position;
        self.position += position_gain * surprise;
        self.velocity += velocity_gain * surprise;
        self.velocity_variance -= velocity_gain * self.covariance;
        self.covariance *= 1.0 - position_gain;
        self.position_variance *= 1.0 - position_gain;
    }
}
