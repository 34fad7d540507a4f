//! Reynolds' vehicle: a point mass whose local frame follows its velocity.

use glam::{Vec3, Vec3Swizzles};

use super::collide::{BOUNCE, slide};
use crate::base::time::DT;
use crate::space::{Body, Room};

/// Below this speed the heading only eases towards the velocity, so a hovering creature does not spin.
const STEERAGE: f32 = 0.05;

/// How far to look for walls when renewing a body's clearance.
const HORIZON: f32 = 4.0;

/// A body that has hit a wall counts as on it until it is this far off.
const CONTACT: f32 = 0.02;

/// The velocity after a tick under `force`.
#[inline]
pub fn accelerate(velocity: Vec3, force: Vec3, max_force: f32, max_speed: f32) -> Vec3 {
    limited(velocity + limited(force, max_force) * DT, max_speed)
}

/// Without a branch, since whether a creature is at its limit cannot be predicted.
#[inline]
fn limited(vector: Vec3, length: f32) -> Vec3 {
    vector * (length / (vector.length() + f32::MIN_POSITIVE)).min(1.0)
}

/// Moves a body by a tick of its velocity, as far as the walls allow, and gives the speed that it set off at.
#[inline]
pub fn advance(position: &mut Vec3, velocity: &mut Vec3, body: &mut Body, radius: f32, room: &Room) -> f32 {
    let speed = velocity.length();
    (body.previous, body.was_on_wall) = (*position, body.on_wall);
    turn(&mut body.forward, *velocity, speed);
    // The extra millimetre covers rounding in the position.
    body.clearance -= speed * DT + 0.001;
    if body.clearance > CONTACT {
        *position += *velocity * DT;
        body.on_wall = false;
    } else {
        advance_near_walls(position, velocity, body, radius, room);
    }
    if !room.bounds.is_flat() {
        let margin = radius.min(room.bounds.size.z / 2.0);
        let inside = position.z.min(room.bounds.high().z - margin).max(room.bounds.low.z + margin);
        if (position.z - inside) * velocity.z > 0.0 {
            velocity.z *= -BOUNCE as f32;
            turn(&mut body.forward, *velocity, velocity.length());
        }
        position.z = inside;
    }
    *position = room.bounds.confine(*position);
    speed
}

fn advance_near_walls(position: &mut Vec3, velocity: &mut Vec3, body: &mut Body, radius: f32, room: &Room) {
    if room.walls.is_empty() {
        *position += *velocity * DT;
        (body.clearance, body.on_wall) = (f32::MAX, false);
        return;
    }
    let moved = slide(position.xy(), velocity.xy(), radius, room);
    *position = moved.position.extend(position.z + velocity.z * DT);
    *velocity = moved.velocity.extend(velocity.z);
    turn(&mut body.forward, *velocity, velocity.length());
    let centre = room.bounds.confine(*position).xy().as_dvec2();
    let wall = room.walls.nearest(centre, f64::from(HORIZON + radius));
    body.clearance = wall.map_or(HORIZON, |wall| wall.distance(centre) as f32 - radius);
    body.impact = moved.impact;
    body.on_wall = moved.hit || (body.on_wall && body.clearance < CONTACT);
}

/// Points the local frame along the velocity.
#[inline]
pub fn turn(forward: &mut Vec3, velocity: Vec3, speed: f32) {
    if speed >= STEERAGE {
        *forward = velocity / speed;
    } else if speed > 1e-4 {
        let blend = (*forward * (STEERAGE - speed) + velocity).normalize_or(*forward);
        *forward = if forward.dot(velocity) < -0.999 * speed { velocity / speed } else { blend };
    }
}
