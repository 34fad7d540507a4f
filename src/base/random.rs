//! Seeded randomness. Each creature has its own stream, so no result depends on who ran first.

use super::digest::mix;

#[derive(Clone, Copy, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(mix(mix(seed ^ 0x5eed) ^ stream))
    }

    /// Goes on from a [`position`](Self::position).
    pub fn at(position: u64) -> Self {
        Self(position)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// At least 0 and less than 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit() as f32
    }

    /// A horizontal unit vector.
    pub fn direction(&mut self) -> glam::Vec2 {
        facing(self.between(0.0, 360.0))
    }

    /// Where the stream has got to.
    pub fn position(&self) -> u64 {
        self.0
    }
}

/// A number from 0 up to 1 that depends only on `key`.
#[inline]
pub fn unit_at(key: u64) -> f32 {
    (mix(key) >> 40) as i32 as f32 / (1 << 24) as f32
}

/// A smooth signal between -1 and 1 that takes a new course at each whole `time`.
#[inline]
pub fn noise(key: u64, time: f64) -> f32 {
    let key = mix(key);
    // Without a phase of its own, every creature would change course on the same tick.
    // Time is counted in 2^24ths, since whole numbers are the quicker to split.
    let time = ((time * f64::from(1 << 24)) as i64).wrapping_add(i64::from(key as u16) << 8);
    let (step, part) = (time >> 24, (time as i32 & 0xff_ffff) as f32 / (1 << 24) as f32);
    let at = |step: i64| unit_at(key.wrapping_add(step as u64));
    let (from, to) = (at(step), at(step.wrapping_add(1)));
    (from + (to - from) * (part * part * (3.0 - 2.0 * part))) * 2.0 - 1.0
}

/// The unit vector of a heading in degrees. The system's own sine differs between platforms, so it is not used.
pub fn facing(degrees: f32) -> glam::Vec2 {
    let (sine, cosine) = libm::sincosf(degrees.to_radians());
    glam::Vec2::new(cosine, sine)
}
