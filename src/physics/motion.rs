//! Reynolds' vehicle: a point mass whose local frame follows its velocity.

use glam::{Vec3, Vec3Swizzles};

use super::Motor;
use super::collide::{MIN_BOUNCE_SPEED, slide};
use super::motor::MIN_HEADING_SPEED;
use crate::base::time::DT;
use crate::space::{Body, Room, Segment};

/// How far to look for walls when recomputing a body's clearance.
const HORIZON: f32 = 4.0;

/// A body that has hit a wall counts as on it until it is this far off.
const CONTACT: f32 = 0.02;

/// Metres that come off a clearance with each move, to cover rounding in the position.
const ROUNDING: f32 = 0.001;

/// A flat room has air above it, so that a jump still shows in z: as high as the room is long, and at least this.
const HEADROOM: f32 = 10.0;

/// The velocity after a tick under `force`.
#[inline]
pub fn accelerate(velocity: Vec3, force: Vec3, max_force: f32, max_speed: f32) -> Vec3 {
    limited(velocity + limited(force, max_force) * DT, max_speed)
}

/// [`accelerate`] for a batch of bodies.
#[inline]
pub fn accelerate_all<const MOST: usize>(velocities: &mut [Vec3], forces: &[Vec3], max_force: f32, max_speeds: &[f32]) {
    // The roots and divisions have loops of their own, which the compiler vectorises.
    let mut shares = [0.0; MOST];
    let shares = &mut shares[..velocities.len()];
    shares.iter_mut().zip(forces).for_each(|(share, force)| *share = force.length_squared());
    shares.iter_mut().for_each(|share| *share = share_within(*share, max_force));
    for ((share, velocity), force) in shares.iter_mut().zip(&mut *velocities).zip(forces) {
        *velocity += *force * *share * DT;
        *share = velocity.length_squared();
    }
    shares.iter_mut().zip(max_speeds).for_each(|(share, &most)| *share = share_within(*share, most));
    velocities.iter_mut().zip(shares).for_each(|(velocity, share)| *velocity *= *share);
}

#[inline]
fn limited(vector: Vec3, length: f32) -> Vec3 {
    vector * share_within(vector.length_squared(), length)
}

/// The scale that limits a vector to `length`. It is branchless, since which bodies are at their limit is
/// unpredictable.
#[inline]
fn share_within(squared: f32, length: f32) -> f32 {
    (length / (squared.sqrt() + f32::MIN_POSITIVE)).min(1.0)
}

/// Moves bodies of one size and motor through the room.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub room: &'a Room,
    pub radius: f32,
    pub motor: &'a Motor,
}

impl Mover<'_> {
    /// Moves bodies by a tick of their velocities, as far as the walls allow. None goes further than the result.
    pub fn advance_all(&self, positions: &mut [Vec3], velocities: &mut [Vec3], bodies: &mut [Body]) -> f32 {
        let (motor, bounds) = (self.motor, &self.room.bounds);
        let is_carried = !self.room.flows.is_empty() && motor.carried != 0.0;
        let is_simple =
            motor.is_plain && motor.steady == 0.0 && !motor.is_grounded() && bounds.is_flat() && !is_carried;
        let (low, high, mut longest) = (bounds.low.xy(), bounds.high().xy(), 0.0);
        for ((position, velocity), body) in positions.iter_mut().zip(velocities).zip(bodies) {
            let (speed, end) = (velocity.length(), *position + *velocity * DT);
            let (mut step, is_inside) = (speed * DT, end.xy().cmpge(low).all() & end.xy().cmplt(high).all());
            let clearance = body.clearance - (step + ROUNDING);
            // Most bodies are under way in open water, where the whole of `advance` comes to this.
            if is_simple & is_inside & (speed >= MIN_HEADING_SPEED) & (clearance > CONTACT) {
                (body.previous, body.forward) = (std::mem::replace(position, end), *velocity * speed.recip());
                (body.was_on_wall, body.on_wall, body.impact) = (body.on_wall, false, 0.0);
                (body.clearance, body.travelled) = (clearance, body.travelled + f64::from(step));
            } else {
                step = self.advance(position, velocity, body);
            }
            longest = if step > longest { step } else { longest };
        }
        longest
    }

    #[inline(never)]
    pub fn advance(&self, position: &mut Vec3, velocity: &mut Vec3, body: &mut Body) -> f32 {
        let (speed, carried) = (velocity.length(), self.start_move(position, *velocity, body));
        let start = *position;
        self.glide(position, velocity, body, speed, DT);
        if carried > 0.0 {
            self.keep_line_clear(position, body);
        }
        self.end_move(start, position, velocity, body);
        speed * DT + carried
    }

    /// Starts a body's move for this tick, and returns how far the flows carry it.
    #[inline]
    pub(super) fn start_move(&self, position: &mut Vec3, velocity: Vec3, body: &mut Body) -> f32 {
        (body.previous, body.was_on_wall, body.impact) = (*position, body.on_wall, 0.0);
        if self.motor.is_plain {
            self.motor.turn(&mut body.forward, velocity, velocity.length());
        }
        if self.room.flows.is_empty() || self.motor.carried == 0.0 {
            return 0.0;
        }
        let drift = self.room.flow_at(*position) * self.motor.carried * DT;
        self.nudge(position, if self.room.bounds.is_flat() { drift.with_z(0.0) } else { drift }, body);
        drift.length()
    }

    /// Moves a body for part of a tick.
    #[inline]
    pub(super) fn glide(&self, position: &mut Vec3, velocity: &mut Vec3, body: &mut Body, speed: f32, time: f32) {
        body.clearance -= speed * time + ROUNDING;
        if body.clearance > CONTACT {
            *position += *velocity * time;
            body.on_wall &= body.impact > 0.0;
        } else {
            self.glide_near_walls(position, velocity, body, time);
        }
    }

    fn glide_near_walls(&self, position: &mut Vec3, velocity: &mut Vec3, body: &mut Body, time: f32) {
        let Self { room, radius, motor } = *self;
        if room.walls.is_empty() {
            *position += *velocity * time;
            (body.clearance, body.on_wall) = (f32::MAX, false);
            return;
        }
        let moved = slide(position.xy(), velocity.xy(), time, radius, motor.bounce, room);
        *position = moved.position.extend(position.z + velocity.z * time);
        *velocity = moved.velocity.extend(velocity.z);
        if motor.is_plain && moved.hit {
            motor.turn(&mut body.forward, *velocity, velocity.length());
        }
        let centre = room.bounds.confine(*position).xy().as_dvec2();
        let wall = room.walls.nearest(centre, f64::from(HORIZON + radius));
        body.clearance = wall.map_or(HORIZON, |wall| wall.distance(centre) as f32 - radius);
        body.impact = body.impact.max(moved.impact);
        body.on_wall = moved.hit || body.on_wall && (body.clearance < CONTACT || body.impact > 0.0);
    }

    /// Moves a body without changing its velocity or its heading.
    #[inline]
    pub(super) fn nudge(&self, position: &mut Vec3, by: Vec3, body: &mut Body) {
        body.clearance -= by.length() + 1e-4;
        let floor = match body.clearance > 0.0 {
            true => position.xy() + by.xy(),
            false => slide(position.xy(), by.xy(), 1.0, self.radius, 0.0, self.room).position,
        };
        *position = floor.extend(position.z + by.z);
    }

    /// Moves a body that has already made this tick's move, without changing its velocity or its heading.
    pub fn push_aside(&self, position: &mut Vec3, by: Vec3, body: &mut Body) {
        let before = *position;
        self.nudge(position, by, body);
        let line = Segment::new(body.previous.xy(), position.xy());
        let is_blocked = f64::from(body.clearance) < line.length() && self.room.walls.block(&line);
        *position = if is_blocked { before } else { self.room.bounds.confine(*position).with_z(position.z) };
    }

    /// Renderers join positions with straight lines, so several moves in a tick must not add up to one through a wall.
    pub(super) fn keep_line_clear(&self, position: &mut Vec3, body: &mut Body) {
        let line = Segment::new(body.previous.xy(), position.xy());
        if f64::from(body.clearance) < line.length() && self.room.walls.block(&line) {
            (*position, body.clearance) = (body.previous, 0.0);
        }
    }

    /// Ends a body's move for this tick, keeping it between the floor and the ceiling and within the room.
    #[inline]
    pub(super) fn end_move(&self, start: Vec3, position: &mut Vec3, velocity: &mut Vec3, body: &mut Body) {
        let bounds = &self.room.bounds;
        if !bounds.is_flat() || self.motor.is_grounded() {
            self.meet_floor_and_ceiling(position, velocity, body);
        }
        body.travelled += f64::from(position.distance(start));
        *position = bounds.confine(*position).with_z(position.z);
    }

    /// The lowest z that a body's centre can have here.
    pub fn floor(&self, position: Vec3) -> f32 {
        self.room.ground(position.xy())
            + self.motor.half_height.unwrap_or(self.radius).min(self.room.bounds.size.z / 2.0)
    }

    pub(super) fn meet_floor_and_ceiling(&self, position: &mut Vec3, velocity: &mut Vec3, body: &mut Body) {
        let Self { room, motor, .. } = *self;
        let floor = self.floor(*position);
        let ceiling = match room.bounds.is_flat() {
            true => floor + room.bounds.size.max_element().max(HEADROOM),
            false => room.bounds.high().z - (floor - room.ground(position.xy())),
        };
        let strides_down =
            motor.walks && !body.airborne && position.z - floor < velocity.xy().length() * DT * 4.0 + 1e-3;
        let normal = match &room.terrain {
            _ if position.z > floor && !strides_down => (position.z > ceiling).then_some(Vec3::NEG_Z),
            Some(terrain) if !motor.walks => Some(terrain.normal(position.xy(), &room.bounds)),
            _ => Some(Vec3::Z),
        };
        position.z = if strides_down { floor } else { position.z.min(ceiling).max(floor) };
        let closing = normal.map_or(0.0, |normal| -velocity.dot(normal));
        let bounces = closing > MIN_BOUNCE_SPEED.max(motor.gravity * DT * 2.0) && motor.bounce > 0.0;
        if let Some(normal) = normal.filter(|_| closing > 0.0) {
            *velocity += normal * closing * if bounces { 1.0 + motor.bounce } else { 1.0 };
            if motor.is_plain {
                motor.turn(&mut body.forward, *velocity, velocity.length());
            }
        }
        body.airborne = motor.gravity > 0.0 && (position.z > floor || bounces);
    }
}
