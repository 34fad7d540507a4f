//! Sweeps a circle against the walls, so that no speed can carry it through one.

use glam::{DVec2, Vec2, Vec3Swizzles};

use crate::space::{Edges, Room, Segment};

/// A body that meets anything more slowly than this slides along it, and so does not chatter when pressed against it.
pub const MIN_BOUNCE_SPEED: f32 = 0.3;

const MOST_BOUNCES: usize = 4;

pub struct SlideResult {
    pub position: Vec2,
    pub velocity: Vec2,
    pub hit: bool,
    pub impact: f32,
}

pub fn slide(start: Vec2, velocity: Vec2, time: f32, radius: f32, bounce: f32, room: &Room) -> SlideResult {
    // Even a body of no size stays further off than rounding to f32 could move it.
    let radius = f64::from(radius.max(1e-3).max(start.abs().max_element() * 1e-6));
    let (mut at, mut velocity) = (start.as_dvec2(), velocity.as_dvec2());
    let mut time = f64::from(time);
    if room.bounds.edges == Edges::Wrap {
        // The walls are repeated for only one lap in each direction.
        time = time.min(f64::from(room.bounds.size.xy().min_element()) * 0.9 / velocity.length());
    }
    let (mut first_contact, mut impact) = (None, 0.0);
    for _ in 0..MOST_BOUNCES {
        let path = Segment { from: at, to: at + velocity * time };
        let Some((share, normal)) = first_hit(&path, radius, room) else {
            at = path.to;
            break;
        };
        at = path.from.lerp(path.to, share);
        time *= 1.0 - share;
        first_contact.get_or_insert(at);
        let closing = -velocity.dot(normal);
        impact = f32::max(impact, closing as f32);
        velocity += normal * closing * if closing as f32 > MIN_BOUNCE_SPEED { 1.0 + f64::from(bounce) } else { 1.0 };
    }
    // Renderers join positions with straight lines, so even that line must cross no wall.
    let reachable = |end: &Vec2| !room.walls.block(&Segment::new(start, *end));
    let position = [at, first_contact.unwrap_or(at)].map(|end| end.as_vec2()).into_iter().find(reachable);
    SlideResult {
        position: position.unwrap_or(start),
        velocity: velocity.as_vec2(),
        hit: first_contact.is_some(),
        impact,
    }
}

/// The share of `path` that is free, and the normal of the wall that ends it.
fn first_hit(path: &Segment, radius: f64, room: &Room) -> Option<(f64, DVec2)> {
    let mut first: Option<(f64, DVec2)> = None;
    room.walls.along(path, radius, |wall| {
        if let Some(share) = contact(path, radius, wall).filter(|&share| first.is_none_or(|hit| share < hit.0)) {
            let centre = path.from.lerp(path.to, share);
            first = (centre - wall.closest(centre)).try_normalize().map(|normal| (share, normal)).or(first);
        }
    });
    first
}

fn contact(path: &Segment, radius: f64, wall: &Segment) -> Option<f64> {
    let step = path.to - path.from;
    let off = path.from - wall.closest(path.from);
    // A segment is convex, so a path that does not start towards it never gets nearer.
    if step.dot(off) >= -1e-9 * step.length() * off.length() {
        return None;
    }
    if off.length() <= radius {
        return Some(0.0);
    }
    let at_end = |end: DVec2| {
        let (from, square) = (path.from - end, step.length_squared());
        let room_to_hit = from.dot(step).powi(2) - square * (from.length_squared() - radius * radius);
        (room_to_hit >= 0.0).then(|| (-from.dot(step) - room_to_hit.sqrt()) / square)
    };
    let at_face = (wall.to - wall.from).try_normalize().and_then(|along| {
        let height = along.perp_dot(path.from - wall.from);
        let share = (radius.copysign(height) - height) / along.perp_dot(step);
        let place = along.dot(path.from + step * share - wall.from);
        (0.0..=wall.to.distance(wall.from)).contains(&place).then_some(share)
    });
    let shares = [at_face, at_end(wall.from), at_end(wall.to)].into_iter().flatten();
    shares.filter(|share| (-1e-9..=1.0).contains(share)).map(|share| share.max(0.0)).min_by(f64::total_cmp)
}
