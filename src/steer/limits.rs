//! Finds the velocity nearest to the one that is wanted which keeps to all of a creature's limits.

use glam::{Vec2, Vec3, Vec3Swizzles};

/// Steps of bisection in finding how far limits that contradict each other must all be relaxed.
const HALVINGS: usize = 7;

#[derive(Clone, Copy)]
struct VelocityLimit {
    lane: u32,
    order: u32,
    /// Of any length. `None` for a limit in every direction.
    direction: Option<Vec3>,
    speed: f32,
}

pub struct VelocityLimits {
    limits: Vec<VelocityLimit>,
    /// One creature's limits along the floor, each a direction and a top speed.
    lines: Vec<(Vec2, f32)>,
}

impl VelocityLimits {
    pub const fn new() -> Self {
        Self { limits: Vec::new(), lines: Vec::new() }
    }

    #[inline]
    pub fn add(&mut self, lane: usize, direction: Option<Vec3>, speed: f32) {
        if speed.is_finite() {
            let (lane, order) = (lane as u32, self.limits.len() as u32);
            self.limits.push(VelocityLimit { lane, order, direction, speed: speed.clamp(-1e7, 1e7) });
        }
    }

    pub fn enforce(&mut self, velocities: &mut [Vec3], max_speeds: &[f32]) {
        self.limits.sort_unstable_by_key(|limit| u64::from(limit.lane) << 32 | u64::from(limit.order));
        // Most are given with a length of 1, which is not worth a square root.
        let unit = |way: Vec3| if (way.length_squared() - 1.0).abs() < 1e-5 { way } else { way.normalize_or_zero() };
        for own in self.limits.chunk_by(|a, b| a.lane == b.lane) {
            let lane = own[0].lane as usize;
            let (velocity, mut most, mut is_limited) = (&mut velocities[lane], max_speeds[lane], false);
            self.lines.clear();
            for limit in own {
                match limit.direction.map(unit) {
                    None => most = most.min(limit.speed.max(0.0)),
                    Some(Vec3::ZERO) => continue,
                    Some(way) if way.z == 0.0 => self.lines.push((way.xy(), limit.speed)),
                    Some(way) => *velocity -= way * (velocity.dot(way) - limit.speed).max(0.0),
                }
                is_limited = true;
            }
            if is_limited {
                let wanted = velocity.clamp_length_max(most);
                *velocity = least_bad(&self.lines, wanted.xy(), most).extend(wanted.z).clamp_length_max(most);
            }
        }
        self.limits.clear();
    }
}

fn least_bad(lines: &[(Vec2, f32)], wanted: Vec2, most: f32) -> Vec2 {
    nearest(lines, 0.0, wanted, most).unwrap_or_else(|| {
        // With the limits relaxed by `high`, standing still is allowed.
        let (mut low, mut high, mut best) = (0.0, lines.iter().map(|line| -line.1).fold(0.0, f32::max), Vec2::ZERO);
        for _ in 0..HALVINGS {
            match nearest(lines, f32::midpoint(low, high), wanted, most) {
                Some(velocity) => (high, best) = (f32::midpoint(low, high), velocity),
                None => low = f32::midpoint(low, high),
            }
        }
        best
    })
}

/// Incremental linear programming: when the answer so far breaks a limit, the new answer lies on that limit's line.
fn nearest(lines: &[(Vec2, f32)], give: f32, wanted: Vec2, most: f32) -> Option<Vec2> {
    let mut velocity = wanted;
    for (index, &(way, speed)) in lines.iter().enumerate() {
        if velocity.dot(way) <= speed + give {
            continue;
        }
        let (foot, along) = (way * (speed + give), way.perp());
        let mut high = Some(most * most - foot.length_squared()).filter(|&squared| squared >= 0.0)?.sqrt();
        let mut low = -high;
        for &(other, speed) in &lines[..index] {
            match (other.dot(along), speed + give - other.dot(foot)) {
                (slant, room) if slant > 1e-6 => high = high.min(room / slant),
                (slant, room) if slant < -1e-6 => low = low.max(room / slant),
                (_, room) if room < -1e-6 => return None,
                _ => {}
            }
        }
        velocity = (low <= high).then(|| foot + along * wanted.dot(along).clamp(low, high))?;
    }
    Some(velocity)
}
