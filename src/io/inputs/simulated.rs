//! Made-up visitors, who stroll from spot to spot, pause, and leave. Each who leaves is replaced.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::tracks::visitors_zone;
use super::{InputSetup, InputSource, OpenedInput};
use crate::base::Rng;
use crate::base::time::DT;
use crate::physics::{Motor, Mover};
use crate::show::Error;
use crate::space::{Body, Room, Segment, Shape};
use crate::world::{Input, VISITOR_RADIUS, VisitorTag, World};

/// The furthest that one walks between pauses, in metres.
const LONGEST_WALK: f32 = 8.0;

struct SimulatedVisitor {
    key: u64,
    position: Vec3,
    velocity: Vec3,
    body: Body,
    pace: f32,
    goal: Vec2,
    /// Seconds left of a pause.
    pause: f32,
    /// Seconds until it gives up on its goal.
    patience: f32,
    /// Goals to go before it makes for the edge.
    stops: u32,
}

struct SimulatedVisitors {
    people: Vec<SimulatedVisitor>,
    rng: Rng,
    made: u64,
    /// Where they keep to, if not the whole room.
    zone: Option<Shape>,
}

fn nearest_edge(room: &Room, point: Vec2) -> Vec2 {
    let inset = Vec2::splat(VISITOR_RADIUS * 1.2).min(room.bounds.size.xy() / 2.0);
    let (low, high) = (room.bounds.low.xy() + inset, room.bounds.high().xy() - inset);
    let edges = [point.with_x(low.x), point.with_x(high.x), point.with_y(low.y), point.with_y(high.y)];
    edges.into_iter().min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap_or(point)
}

pub fn open(setup: &InputSetup) -> Result<OpenedInput, Error> {
    let (room, count) = (&setup.piece.room, setup.settings.made_up_visitors.unwrap_or_default());
    if count == 0 {
        return Ok(None);
    }
    let zone = visitors_zone(setup.settings, room).cloned();
    let mut all = SimulatedVisitors { people: Vec::new(), rng: Rng::new(setup.seed, u64::MAX), made: 0, zone };
    all.people = (0..count).map(|_| all.new_visitor(room, false)).collect();
    Ok(Some(Box::new(all)))
}

impl SimulatedVisitors {
    fn new_visitor(&mut self, room: &Room, from_edge: bool) -> SimulatedVisitor {
        let spot = room.random_spot(self.zone.as_ref(), VISITOR_RADIUS, &mut self.rng).xy();
        let edge = Some(nearest_edge(room, spot))
            .filter(|edge| from_edge && self.zone.is_none() && !room.walls.block(&Segment::new(spot, *edge)));
        let spot = edge.unwrap_or(spot);
        let position = room.free_spot_near(spot.extend(room.bounds.low.z), VISITOR_RADIUS);
        let (pace, stops) = (self.rng.between(0.6, 1.3), self.rng.between(3.0, 7.0) as u32);
        self.made += 1;
        let body = Body { forward: Vec3::X, ..Body::default() };
        let mut visitor = SimulatedVisitor {
            key: self.made,
            position,
            velocity: Vec3::ZERO,
            body,
            pace,
            goal: spot,
            pause: 0.0,
            patience: 0.0,
            stops,
        };
        visitor.choose_goal(room, self.zone.as_ref(), &mut self.rng);
        visitor
    }
}

impl InputSource for SimulatedVisitors {
    fn poll(&mut self, _: u64, world: &World, inputs: &mut Vec<Input>) {
        let room = &*world.core.space.room;
        for index in 0..self.people.len() {
            if !self.people[index].step(room, self.zone.as_ref(), &mut self.rng) {
                inputs.push(Input::VisitorLeft(VisitorTag(VisitorTag::MADE_UP, self.people[index].key)));
                self.people[index] = self.new_visitor(room, true);
            }
            let SimulatedVisitor { key, position, velocity, .. } = self.people[index];
            inputs.push(Input::Visitor {
                tag: VisitorTag(VisitorTag::MADE_UP, key),
                position,
                velocity: Some(velocity),
            });
        }
    }
}

impl SimulatedVisitor {
    fn choose_goal(&mut self, room: &Room, zone: Option<&Shape>, rng: &mut Rng) {
        let here = self.position.xy();
        let mut spots = (0..20).map(|_| here + rng.direction() * rng.between(1.5, LONGEST_WALK));
        let is_open = |spot: &Vec2| {
            room.bounds.contains(*spot)
                && zone.is_none_or(|zone| zone.contains(*spot))
                && room.walls.nearest(spot.as_dvec2(), 0.5).is_none()
                && !room.walls.block(&Segment::new(here, *spot))
        };
        self.goal = if self.stops == 0 && zone.is_none() {
            nearest_edge(room, here)
        } else {
            spots.find(is_open).unwrap_or(here)
        };
        self.patience = (self.goal.distance(here) / self.pace * 1.5 + 3.0).min(60.0);
    }

    /// False once it has left.
    fn step(&mut self, room: &Room, zone: Option<&Shape>, rng: &mut Rng) -> bool {
        let gap = self.goal - self.position.xy();
        self.pause -= DT;
        self.patience -= if self.pause > 0.0 { 0.0 } else { DT };
        if self.pause <= 0.0 && (gap.length() < 0.3 || self.patience < 0.0) {
            let Some(stops) = self.stops.checked_sub(1) else { return false };
            (self.stops, self.pause) = (stops, if rng.unit() < 0.7 { rng.between(3.0, 14.0) } else { 0.0 });
            self.choose_goal(room, zone, rng);
        }
        let wanted = if self.pause > 0.0 { Vec2::ZERO } else { gap.normalize_or_zero() * self.pace };
        self.velocity = self.velocity.move_towards(wanted.extend(0.0), 1.5 * DT);
        Mover { room, radius: VISITOR_RADIUS, motor: &Motor::PLAIN }.advance(
            &mut self.position,
            &mut self.velocity,
            &mut self.body,
        );
        // A reload may have moved the walls, so the clearance is never trusted.
        (self.position.z, self.velocity.z, self.body.clearance) = (room.ground(self.position.xy()), 0.0, 0.0);
        true
    }
}
