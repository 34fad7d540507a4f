//! A simulated lidar, and people whose legs it sees.

use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::fmt::Write;

use glam::Vec2;

/// Something round: its middle and its radius.
pub type Post = (Vec2, f32);

/// Times and places, in order.
pub struct Walk(pub Vec<(f32, Vec2)>);

impl Walk {
    pub fn through(steps: &[(f32, f32, f32)]) -> Self {
        Self(steps.iter().map(|&(time, x, y)| (time, Vec2::new(x, y))).collect())
    }

    /// From lines of frame, id, x and y, moved to the middle of a square room.
    pub fn all_in(text: &str, frames_per_second: f32, room: f32) -> Vec<Self> {
        let rows: Vec<Vec<f32>> =
            text.lines().map(|line| line.split_whitespace().map(|cell| cell.parse().unwrap()).collect()).collect();
        let places = || rows.iter().map(|row| Vec2::new(row[2], row[3]));
        let (low, high) = (places().fold(Vec2::MAX, Vec2::min), places().fold(Vec2::MIN, Vec2::max));
        let scale = ((room - 1.0) / (high - low).max_element()).min(1.0);
        let mut walks = BTreeMap::<u64, Vec<_>>::new();
        for (row, place) in rows.iter().zip(places()) {
            let time = (row[0] - rows[0][0]) / frames_per_second;
            walks.entry(row[1] as u64).or_default().push((time, (place - low.midpoint(high)) * scale + room / 2.0));
        }
        walks.into_values().map(Self).collect()
    }

    pub fn at(&self, time: f32) -> Option<Vec2> {
        let next = self.0.partition_point(|step| step.0 <= time);
        let (from, to) = (self.0.get(next.checked_sub(1)?)?, self.0.get(next)?);
        Some(from.1.lerp(to.1, (time - from.0) / (to.0 - from.0)))
    }

    /// Each leg swings about the body, by more at a faster walk.
    pub fn legs(&self, time: f32) -> Vec<Post> {
        let Some(body) = self.at(time) else { return Vec::new() };
        let velocity = (self.at(time + 0.2).unwrap_or(body) - self.at(time - 0.2).unwrap_or(body)) / 0.4;
        let gone = || self.0.windows(2).take_while(|pair| pair[0].0 <= time).map(|pair| pair[1].1 - pair[0].1);
        let heading = gone().filter(|way| way.length() > 0.05).last().unwrap_or(Vec2::X).normalize();
        let swing = (time * 2.0 * PI * 0.9 + self.0[0].1.x * 7.0).sin() * (velocity.length() * 0.25).min(0.35);
        [1.0, -1.0].map(|side| (body + (heading * swing + heading.perp() * 0.1) * side, 0.06)).to_vec()
    }
}

/// It sweeps 270 degrees, in a square room with a corner at the origin.
#[derive(Clone, Copy)]
pub struct Lidar {
    pub at: Vec2,
    /// In degrees.
    pub facing: f32,
    pub room: f32,
    pub beams: usize,
}

impl Lidar {
    pub const FIRST: f32 = -0.75 * PI;

    pub fn new(x: f32, y: f32, facing: f32, room: f32) -> Self {
        Self { at: Vec2::new(x, y), facing, room, beams: 1081 }
    }

    pub fn step(&self) -> f32 {
        1.5 * PI / (self.beams - 1) as f32
    }

    /// In millimetres, with an error of 15 and one return in a hundred lost.
    pub fn scan(&self, posts: &[Post], seed: &mut u64) -> Vec<u32> {
        let mut chance = || {
            *seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (*seed >> 40) as f32 / (1 << 24) as f32
        };
        let range = |beam: usize| {
            let way = Vec2::from_angle(self.facing.to_radians() + Self::FIRST + beam as f32 * self.step());
            let wall = (-self.at / way).max((self.room - self.at) / way).min_element();
            let hits = posts.iter().filter_map(|&(middle, radius)| {
                let (along, aside) = (way.dot(middle - self.at), way.perp_dot(middle - self.at));
                (along > 0.0 && aside.abs() < radius).then(|| along - (radius * radius - aside * aside).sqrt())
            });
            let noise = (chance() + chance() + chance() - 1.5) * 0.03;
            if chance() < 0.01 { 0 } else { ((hits.fold(wall, f32::min) + noise) * 1000.0) as u32 }
        };
        (0..self.beams).map(range).collect()
    }

    /// The text of a scan file.
    pub fn record(&self, seconds: f32, rate: f32, posts: impl Fn(f32) -> Vec<Post>) -> String {
        let (mut text, mut seed) =
            (format!("angles {} {} {}\n", Self::FIRST, self.step(), self.beams), self.at.x.to_bits().into());
        for time in (0..(seconds * rate) as u32).map(|scan| scan as f32 / rate) {
            write!(text, "{time:.3}").unwrap();
            self.scan(&posts(time), &mut seed).iter().for_each(|range| write!(text, " {range}").unwrap());
            text.push('\n');
        }
        text
    }
}
