//! One creature's progress along a route. Keeping to it needs no search, so all journeys are updated at once, and
//! only those that need a new route wait for the router.

use glam::Vec2;

use super::Router;
use crate::base::facing;
use crate::base::time::{DT, TICKS_PER_SECOND};
use crate::space::PathPoint;

/// How many bends are stored. A longer route is requested again on the way.
const AHEAD: usize = 10;

/// Ticks between looks at whether the next bend is still in sight, or the one after it already is.
const SIGHT_CHECK_TICKS: u64 = 6;

/// Ticks without getting nearer that count as being stuck.
const STUCK_TICKS: u16 = 2 * TICKS_PER_SECOND as u16;

/// Ticks that a stuck creature spends trying to get free.
const ESCAPE: u16 = 20;

/// After so many escapes that left it within a few radii of one spot, a creature backs right away, for so many ticks.
const ESCAPES_BEFORE_RETREAT: u8 = 15;
const RETREAT: u16 = 2 * TICKS_PER_SECOND as u16;

/// Ticks for which one direction has the right of way.
const TURN: u64 = 20 * TICKS_PER_SECOND as u64;

/// Ticks for which a creature that was stuck counts as being in a jam.
const JAM: u16 = 5 * TICKS_PER_SECOND as u16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JourneyEvent {
    Arrived,
    NoWay,
    Stuck,
}

pub struct Traveller {
    pub position: Vec2,
    pub radius: f32,
    pub max_speed: f32,
    pub tick: u64,
    /// The tick plus an offset for each creature, so that their periodic checks fall on different ticks.
    pub staggered_tick: u64,
}

pub struct RouteGoal {
    pub goal: Vec2,
    /// How much further the creature must go to count as having arrived.
    pub short_by: f32,
    /// The target is itself a closed door or an obstacle, so any side of it will do.
    pub is_barrier: bool,
    pub by_waypoints: bool,
    /// The creature is queueing, so lack of progress does not count as being stuck.
    pub queues: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Journey {
    /// The layer's count of entries when the journey began, which tells one stay in a state from the next.
    pub stay: Option<u32>,
    /// `Arrived` or `NoWay`, for as long as it holds.
    pub status: Option<JourneyEvent>,
    /// An event that the creature has not yet been told of.
    pub pending_event: Option<JourneyEvent>,
    pub wants_route: bool,
    /// The creature is in a jam, and those going the other way have the right of way.
    pub gives_way: bool,
    /// How far the creature has got, if it is following a path. It then has no route.
    pub path_point: Option<PathPoint>,
    /// Ticks left of being in a jam.
    jam: u16,
    /// Where it has been stuck, and how many times since it came there.
    stuck_at: (Vec2, u8),
    /// Ticks left of backing away.
    retreat: u16,
    /// Where its target or its next waypoint is.
    sought: Vec2,
    /// The point that it heads for, moved clear of any barrier, and where that point was when the route was found.
    goal: Vec2,
    planned_goal: Option<Vec2>,
    version: u32,
    /// Where the present leg began.
    behind: Vec2,
    ahead: [Vec2; AHEAD],
    count: u8,
    /// The length of the part of the route that did not fit in `ahead`.
    beyond: f32,
    /// The next waypoint, if any is left; the final waypoint; and the goal that they were chosen for.
    hops: Option<(Option<u16>, u16, Vec2)>,
    least_left: f32,
    idle: u16,
}

impl Journey {
    pub fn begin(stay: u32) -> Self {
        Self { stay: Some(stay), ..Self::default() }
    }

    pub fn along_path(stay: u32, path_point: Option<PathPoint>) -> Self {
        Self { path_point, ..Self::begin(stay) }
    }

    /// The next bends, and then the end if it is among them.
    pub fn ahead(&self) -> &[Vec2] {
        &self.ahead[..self.count.into()]
    }

    /// Whether the last point ahead is where to stop.
    pub fn ends_ahead(&self) -> bool {
        self.beyond == 0.0 && self.hops.is_none_or(|hops| hops.0.is_none())
    }

    pub fn is_held_up(&self) -> bool {
        self.jam > 0
    }

    pub fn is_escaping(&self) -> bool {
        self.jam > JAM - ESCAPE
    }

    pub fn is_retreating(&self) -> bool {
        self.retreat > 0
    }

    fn left(&self, position: Vec2) -> f32 {
        length(position, self.ahead()) + self.beyond
    }

    pub fn update(&mut self, router: &Router, me: &Traveller, aim: &RouteGoal) {
        (self.jam, self.retreat) = (self.jam.saturating_sub(1), self.retreat.saturating_sub(1));
        let sought = if aim.by_waypoints { self.next_stop(router, me.position, aim.goal) } else { Some(aim.goal) };
        let Some(sought) = sought else { return self.give_up() };
        let goal = match std::mem::replace(&mut self.sought, sought) == sought {
            _ if aim.is_barrier && sought == aim.goal => sought,
            true if self.planned_goal.is_some() && self.version == router.version => self.goal,
            _ => router.beside_barriers(sought, me.position),
        };
        let has_moved = std::mem::replace(&mut self.goal, goal) != goal;
        self.pass_bends(me);
        let is_new = self.planned_goal.is_none();
        let glances = me.staggered_tick.is_multiple_of(SIGHT_CHECK_TICKS)
            || self.count > 1 && self.ahead[0].distance(me.position) < me.max_speed * DT * 4.0;
        if is_new || self.count == 1 && (has_moved || glances) {
            self.go_straight(router, me.position);
        } else if glances && self.count > 1 {
            self.look_ahead(router, me);
        }
        let drifted =
            self.planned_goal.is_none_or(|planned| planned.distance(goal) > (self.left(me.position) * 0.15).max(0.3));
        let runs_out = self.beyond > 0.0 && self.count <= 3;
        let tries_again =
            self.status == Some(JourneyEvent::NoWay) && me.staggered_tick.is_multiple_of(STUCK_TICKS.into());
        self.wants_route |= drifted || runs_out || tries_again || self.version != router.version;
        self.judge_progress(me, aim);
        let way = self.ahead().last().map_or(Vec2::ZERO, |last| *last - me.position);
        self.gives_way = self.is_held_up() && way.dot(preferred(me.tick)) < 0.0;
    }

    /// The waypoint to make for, or the goal once the last is passed. `None` if the waypoints do not lead there.
    fn next_stop(&mut self, router: &Router, position: Vec2, goal: Vec2) -> Option<Vec2> {
        let (waypoint_table, walls) = (&router.waypoint_table, &router.constraints.room.walls);
        let known = |hop: u16| usize::from(hop) < waypoint_table.waypoints.len();
        let kept = self.hops.filter(|hops| known(hops.1) && hops.0.is_none_or(known));
        let last = kept
            .filter(|hops| hops.2.distance(goal) < 0.5)
            .map(|hops| hops.1)
            .or_else(|| waypoint_table.nearest(goal, walls))?;
        let (mut hop, _, chosen_for) = match kept {
            Some(hops) if hops.1 == last || hops.0.is_some() => hops,
            _ => (waypoint_table.nearest(position, walls), last, goal),
        };
        if let Some(current) = hop {
            let (waypoint, onward) =
                (&waypoint_table.waypoints[usize::from(current)], waypoint_table.next(current, last)?);
            // A waypoint that the body cannot reach counts as passed at the end of the route to it.
            let is_last_leg =
                self.count == 1 && self.sought == waypoint.position && self.planned_goal == Some(self.goal);
            let is_near = |point: Vec2| point.distance(position) <= waypoint.radius;
            if is_near(waypoint.position) || is_last_leg && is_near(self.ahead[0]) {
                (hop, self.planned_goal) = (Some(onward).filter(|_| current != last), None);
            }
        }
        self.hops = Some((hop, last, if chosen_for.distance(goal) < 0.5 { chosen_for } else { goal }));
        Some(hop.map_or(goal, |hop| waypoint_table.waypoints[usize::from(hop)].position))
    }

    fn pass_bends(&mut self, me: &Traveller) {
        while self.count > 1 && (me.position - self.ahead[0]).dot(self.ahead[0] - self.behind) >= 0.0 {
            self.drop_bend(self.ahead[0]);
        }
    }

    fn drop_bend(&mut self, behind: Vec2) {
        self.ahead.copy_within(1.., 0);
        (self.count, self.behind) = (self.count - 1, behind);
    }

    /// With nothing in the way, there is no need to wait for the router.
    fn go_straight(&mut self, router: &Router, position: Vec2) {
        let constraints = &router.constraints;
        let in_sight = || {
            let (start, end) =
                (constraints.graph.mesh.nearest(position.as_dvec2())?, constraints.end_for(self.goal.as_dvec2())?);
            let is_exact = end.at.distance(self.goal.as_dvec2()) < constraints.graph.mesh.epsilon / 2.0;
            constraints.straight(start, end.at).map(|_| if is_exact { self.goal } else { end.at.as_vec2() })
        };
        match router.across_edge(position, self.goal).or_else(in_sight) {
            Some(end) if !constraints.has_cost_zones() => self.take(router.version, position, &[end]),
            Some(end) if self.count == 1 => self.ahead[0] = end,
            _ => self.wants_route = true,
        }
    }

    fn look_ahead(&mut self, router: &Router, me: &Traveller) {
        let constraints = &router.constraints;
        let Some(here) = constraints.graph.mesh.nearest(me.position.as_dvec2()) else { return };
        let to = |bend: Vec2| constraints.straight(here, bend.as_dvec2());
        let is_no_dearer = |short: f64, [first, second]: [Vec2; 2]| {
            let long = || {
                Some(
                    constraints.cost_of(here.at, first.as_dvec2())?
                        + constraints.cost_of(first.as_dvec2(), second.as_dvec2())?,
                )
            };
            !constraints.has_cost_zones() || long().is_none_or(|long| short <= long + 1e-3)
        };
        let count = self.count;
        while self.count > 1
            && to(self.ahead[1]).is_some_and(|short| is_no_dearer(short, [self.ahead[0], self.ahead[1]]))
        {
            self.drop_bend(me.position);
        }
        let astray = (self.ahead[0] - self.behind).normalize_or_zero().perp_dot(me.position - self.behind).abs();
        self.wants_route |= count == self.count && to(self.ahead[0]).is_none()
            || astray > me.radius * 2.0 + self.ahead[0].distance(me.position) * 0.3;
    }

    /// Asks the router, which is the slow part.
    pub fn find_route(&mut self, router: &mut Router, position: Vec2) {
        let version = router.version;
        match router.find(position, self.goal) {
            Some(route) => self.take(version, position, route),
            None => {
                (self.version, self.planned_goal) = (version, Some(self.goal));
                self.give_up();
            }
        }
    }

    fn take(&mut self, version: u32, position: Vec2, route: &[Vec2]) {
        let (left, count) = (self.left(position), route.len().min(AHEAD));
        self.ahead[..count].copy_from_slice(&route[..count]);
        (self.count, self.behind, self.beyond) = (count as u8, position, length(route[count - 1], &route[count..]));
        (self.version, self.planned_goal, self.wants_route) = (version, Some(self.goal), false);
        // A change in length that comes from a new route must not count for or against progress.
        self.least_left += self.left(position) - left;
        self.status.take_if(|status| *status == JourneyEvent::NoWay);
    }

    fn give_up(&mut self) {
        (self.count, self.beyond, self.wants_route) = (0, 0.0, false);
        self.report(JourneyEvent::NoWay);
    }

    fn report(&mut self, status: JourneyEvent) {
        if self.status.replace(status) != Some(status) {
            self.pending_event = Some(status);
        }
    }

    fn judge_progress(&mut self, me: &Traveller, aim: &RouteGoal) {
        let (left, slack) = (self.left(me.position), me.radius.max(0.05));
        // The goal may be where the body does not fit, and then the end of the route must do.
        let at_end = self.count == 1 && self.ahead[0] != self.sought && left < slack;
        if self.count > 0 && self.ends_ahead() && (aim.short_by <= 0.0 && self.count == 1 || at_end) {
            self.report(JourneyEvent::Arrived);
        } else if aim.short_by > slack * 2.0 && left > slack * 3.0 {
            self.status.take_if(|status| *status == JourneyEvent::Arrived);
        }
        let headway = slack.min(me.max_speed * 0.2);
        if self.status.is_some() || self.count == 0 || left <= self.least_left - headway || me.max_speed == 0.0 {
            (self.least_left, self.idle) = (left, 0);
        } else if self.idle == STUCK_TICKS && aim.queues {
            (self.least_left, self.idle, self.jam) = (left, 0, JAM - ESCAPE);
        } else if self.idle == STUCK_TICKS {
            (self.least_left, self.idle, self.jam) = (left, 0, JAM);
            (self.pending_event, self.wants_route) = (Some(JourneyEvent::Stuck), true);
            self.count_escape(me.position, slack * 4.0);
        } else {
            self.idle += 1;
        }
    }

    /// A step aside does not get it out of a pocket among bodies that keep to their places.
    fn count_escape(&mut self, position: Vec2, near: f32) {
        let (spot, count) = self.stuck_at;
        self.stuck_at = if spot.distance(position) < near { (spot, count + 1) } else { (position, 1) };
        if self.stuck_at.1 > ESCAPES_BEFORE_RETREAT {
            (self.stuck_at.1, self.retreat) = (0, RETREAT);
        }
    }
}

/// Two crowds that press against each other in a doorway would stand there for ever, so directions take turns. Each is
/// not quite opposite the last, so that no doorway is always side on.
fn preferred(tick: u64) -> Vec2 {
    facing((tick / TURN % 360 * 203 % 360) as f32)
}

fn length(from: Vec2, points: &[Vec2]) -> f32 {
    points.iter().fold((0.0, from), |(sum, last), &point| (sum + last.distance(point), point)).0
}
