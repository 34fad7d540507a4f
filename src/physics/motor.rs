//! Motor models: how a body turns the velocity that its steering asks for into motion.

use glam::{Vec3, Vec3Swizzles};

use crate::base::time::DT;
use crate::space::Body;

/// Below this speed the heading only eases towards the velocity, so a hovering creature does not spin.
pub(super) const MIN_HEADING_SPEED: f32 = 0.05;

/// Earth's gravity in m/s², for banking and for the friction of bodies that have no gravity of their own.
const EARTH: f32 = 9.81;

/// The share of the way to its full lean that a body goes in a tick.
const ROLL: f32 = 0.15;

/// A body that cannot step sideways may face where it likes only below this speed, in m/s.
const MAX_FREE_FACING_SPEED: f32 = 0.15;

/// What steering asks of a body other than a velocity.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct MotorRequest {
    /// The direction to face, or zero for no request.
    pub face: Vec3,
    /// The height to jump, in metres.
    pub jump: f32,
}

#[derive(Clone, Copy)]
pub struct Motor {
    pub walks: bool,
    pub sidesteps: bool,
    /// In °/s.
    pub turn_rate: Option<f32>,
    /// The most that it leans, in degrees.
    pub bank: f32,
    pub min_speed: f32,
    /// The metres over which its heading follows its path. At 0 it faces just the way that it goes.
    pub steady: f32,
    pub gravity: f32,
    pub friction: f32,
    pub drag: f32,
    pub bounce: f32,
    /// How much of a flow moves it.
    pub carried: f32,
    /// Set only for a box.
    pub half_height: Option<f32>,
    /// It slides without turning, as a crate does.
    pub keeps_heading: bool,
    /// The body goes just as it is steered and faces the way that it goes, so `drive` can be skipped.
    pub is_plain: bool,
}

impl Motor {
    /// The default motor. With any less bounce, shoals pile up along walls.
    pub const PLAIN: Self = Self {
        walks: false,
        sidesteps: false,
        turn_rate: None,
        bank: 0.0,
        min_speed: 0.0,
        steady: 0.0,
        gravity: 0.0,
        friction: 0.0,
        drag: 0.0,
        bounce: 0.9,
        carried: 1.0,
        half_height: None,
        keeps_heading: false,
        is_plain: true,
    };

    pub fn needs_driving(&self) -> bool {
        let forces = [self.bank, self.min_speed, self.gravity, self.friction, self.drag];
        self.walks || self.sidesteps || self.turn_rate.is_some() || forces != [0.0; 5]
    }

    /// Whether the body steers only along the floor.
    #[inline]
    pub fn is_grounded(&self) -> bool {
        self.walks || self.gravity > 0.0
    }

    /// Whether friction or drag slows the body, in which case a push may take it past its top speed.
    pub fn coasts(&self) -> bool {
        self.friction > 0.0 || self.drag > 0.0
    }

    /// Gives the velocity for this tick, and turns the body.
    pub fn drive(&self, before: Vec3, wanted: Vec3, motor_request: MotorRequest, body: &mut Body) -> Vec3 {
        let heading = body.forward;
        let mut velocity = if body.airborne { before } else { self.propel(wanted, motor_request.face, body) };
        if self.is_grounded() {
            velocity.z = before.z - self.gravity * DT;
        }
        if motor_request.jump > 0.0 && self.gravity > 0.0 && !body.airborne {
            // Half a tick of gravity comes off, so that the top of the arc is the height that was asked for.
            (velocity.z, body.airborne) =
                ((2.0 * self.gravity * motor_request.jump).sqrt() - self.gravity * DT / 2.0, true);
        }
        if self.bank > 0.0 {
            let sideways = heading.xy().perp_dot(body.forward.xy()) / DT * velocity.length();
            body.bank += (libm::atanf(sideways / EARTH).to_degrees().clamp(-self.bank, self.bank) - body.bank) * ROLL;
        }
        self.resist(velocity, body)
    }

    fn propel(&self, wanted: Vec3, face: Vec3, body: &mut Body) -> Vec3 {
        let (speed, mut goal) = (wanted.length(), body.forward);
        let looks = (self.sidesteps || speed < MAX_FREE_FACING_SPEED) && face != Vec3::ZERO;
        match self.turn_rate {
            _ if self.keeps_heading => {}
            _ if looks => goal = face.normalize_or(goal),
            Some(_) if !self.sidesteps => goal = wanted.normalize_or(goal),
            _ => self.turn(&mut goal, wanted, speed),
        }
        // Even a body with no limit takes a moment to look round.
        let rate = self.turn_rate.or(looks.then_some(360.0));
        body.forward = rate.map_or(goal, |rate| swung(body.forward, goal, rate.to_radians() * DT));
        let ahead = wanted.dot(body.forward);
        match self.sidesteps || self.turn_rate.is_none() || looks {
            true => wanted + body.forward * if speed < self.min_speed { self.min_speed - ahead } else { 0.0 },
            false => body.forward * ahead.max(self.min_speed),
        }
    }

    /// Turns the local frame for a tick at `velocity`. A steady body turns as if it drew a trailer, so a shiver on the
    /// spot does not turn it at all.
    #[inline]
    pub(super) fn turn(&self, forward: &mut Vec3, velocity: Vec3, speed: f32) {
        if self.steady == 0.0 {
            return turn(forward, velocity, speed);
        }
        // Going straight backwards would never bring it round.
        let backing = (-forward.dot(velocity)).max(0.0);
        let side = Vec3::Z.cross(*forward) * 0.5f32.copysign(forward.xy().perp_dot(velocity.xy()));
        *forward = (*forward * self.steady + (velocity + side * backing) * DT).normalize_or(*forward);
    }

    fn resist(&self, velocity: Vec3, body: &Body) -> Vec3 {
        let weight = if self.gravity > 0.0 { self.gravity } else { EARTH };
        let rubbed = if body.airborne { 0.0 } else { self.friction * weight * DT };
        let sliding = velocity.xy() - velocity.xy().clamp_length_max(rubbed);
        sliding.extend(velocity.z) * if self.drag > 0.0 { libm::expf(-self.drag * DT) } else { 1.0 }
    }
}

/// Turns one direction towards another, by at most so many radians.
fn swung(from: Vec3, to: Vec3, most: f32) -> Vec3 {
    let (sine, cosine) = libm::sincosf(most.min(std::f32::consts::PI));
    if from.dot(to) >= cosine {
        return to;
    }
    let across = Some(to - from * from.dot(to)).filter(|across| across.length_squared() > 1e-8);
    (from * cosine + across.unwrap_or(Vec3::Z.cross(from)).normalize_or(Vec3::X) * sine).normalize_or(to)
}

/// Points the local frame along the velocity.
#[inline]
pub fn turn(forward: &mut Vec3, velocity: Vec3, speed: f32) {
    if speed >= MIN_HEADING_SPEED {
        *forward = velocity / speed;
    } else if speed > 1e-4 {
        let blend = (*forward * (MIN_HEADING_SPEED - speed) + velocity).normalize_or(*forward);
        *forward = if forward.dot(velocity) < -0.999 * speed { velocity / speed } else { blend };
    }
}
