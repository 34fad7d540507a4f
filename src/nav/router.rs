//! Finds one species' routes. Creatures that ask for the same goal come to share one search.

use std::sync::Arc;

use glam::Vec2;

use super::constraints::RouteConstraints;
use super::search::{CostField, RouteSearch};
use super::{NavGraphs, WaypointTable};
use crate::space::{Edges, Room, Segment};

/// After this many requests for one goal, filling a whole cost field pays off.
const REQUESTS_FOR_FIELD: u32 = 4;

/// How many goals are remembered.
const GOALS: usize = 24;

#[derive(Default)]
struct GoalRequests {
    goal: Vec2,
    asked: u32,
    last_asked: u64,
    field: CostField,
}

pub struct Router {
    pub(super) constraints: RouteConstraints,
    pub(super) waypoint_table: Arc<WaypointTable>,
    /// Changes whenever old routes may no longer be the best.
    pub(super) version: u32,
    costs: Vec<(u16, f32)>,
    search: RouteSearch,
    own: CostField,
    goals: Vec<GoalRequests>,
    asked: u64,
    route: Vec<Vec2>,
    /// The work spent on filling cost fields, which many creatures share.
    shared_work: usize,
}

impl Router {
    /// `None` for a species that finds no routes. It carries on from the species' `earlier` router, if it had one.
    pub fn new(
        nav_graphs: &NavGraphs,
        species: usize,
        room: &Arc<Room>,
        costs: Vec<(u16, f32)>,
        earlier: Option<Self>,
    ) -> Option<Self> {
        let (graph, waypoint_table) = (nav_graphs.graph(species)?, nav_graphs.waypoint_table.clone());
        let is_current = |earlier: &Self| {
            let RouteConstraints { graph: drawn, room: known, .. } = &earlier.constraints;
            Arc::ptr_eq(drawn, graph)
                && known.walls.has_barriers_of(&room.walls)
                && earlier.costs == costs
                && costs.iter().map(|cost| usize::from(cost.0)).all(|zone| known.zones[zone] == room.zones[zone])
                && earlier.waypoint_table == waypoint_table
        };
        let constraints = || RouteConstraints::new(graph.clone(), room.clone(), &costs);
        Some(match earlier {
            Some(earlier) if is_current(&earlier) => earlier,
            Some(mut earlier) => {
                earlier.goals.iter_mut().for_each(|requests| requests.asked = 0);
                Self {
                    constraints: constraints(),
                    waypoint_table,
                    version: earlier.version.wrapping_add(1),
                    costs,
                    ..earlier
                }
            }
            None => {
                let (search, own, goals, asked, route, shared_work) = Default::default();
                Self {
                    constraints: constraints(),
                    waypoint_table,
                    version: 0,
                    costs,
                    search,
                    own,
                    goals,
                    asked,
                    route,
                    shared_work,
                }
            }
        })
    }

    /// Where to make for instead of a goal that a closed door or an obstacle leaves no room at.
    pub fn beside_barriers(&self, goal: Vec2, from: Vec2) -> Vec2 {
        self.constraints.beside_barriers(goal, from)
    }

    /// The bends of the cheapest route, and then its end. That is as near to `goal` as the body fits.
    pub fn find(&mut self, from: Vec2, goal: Vec2) -> Option<&[Vec2]> {
        self.route.clear();
        self.search.work += 20;
        if let Some(end) = self.across_edge(from, goal) {
            self.route.push(end);
            return Some(&self.route);
        }
        let (requests, constraints, search) = (self.requests_for(goal), &self.constraints, &mut self.search);
        let (mesh, GoalRequests { asked, field, .. }) = (&constraints.graph.mesh, &mut self.goals[requests]);
        let (start, end) = (mesh.nearest(from.as_dvec2())?, constraints.end_for(goal.as_dvec2())?);
        if mesh.region(start) != mesh.region(end) {
            return None;
        }
        *asked = asked.saturating_add(1);
        if *asked == REQUESTS_FOR_FIELD {
            let before = search.work;
            search.run(constraints, end, None, field);
            self.shared_work += std::mem::replace(&mut search.work, before) - before;
        }
        let mut first_from = |start| match *asked {
            REQUESTS_FOR_FIELD.. => search.join(constraints, end, start, field),
            _ => search.run(constraints, end, Some(start), &mut self.own),
        };
        // From right against a curved wall, the corners on either side are seen edge on, and both can be missed.
        let first = first_from(start).or_else(|| first_from(mesh.inset(start)))?;
        let field = if *asked >= REQUESTS_FOR_FIELD { &*field } else { &self.own };
        self.route.extend(field.corners(first).map(|corner| constraints.corner(corner).spot.at.as_vec2()));
        self.route.push(if end.at.distance(goal.as_dvec2()) < mesh.epsilon / 2.0 { goal } else { end.at.as_vec2() });
        self.search.work += self.route.len();
        Some(&self.route)
    }

    /// The goal as seen from `from`, if a clear straight line off the navigation mesh leads there: over a wrapping
    /// edge, or far out in an open room.
    pub(super) fn across_edge(&self, from: Vec2, goal: Vec2) -> Option<Vec2> {
        let Room { bounds, walls, .. } = &*self.constraints.room;
        let end = from + bounds.offset(from.extend(0.0), goal.extend(0.0)).truncate();
        let is_off =
            |point: Vec2| !bounds.contains(point) && self.constraints.graph.mesh.locate(point.as_dvec2()).is_none();
        if bounds.edges == Edges::Wall || !is_off(from) && !is_off(end) {
            return None;
        }
        let (leg, radius, mut is_clear) = (Segment::new(from, end), self.constraints.graph.radius, true);
        walls.along(&leg, radius, |wall| is_clear &= wall.gap(&leg) > radius * 0.97);
        is_clear.then_some(end)
    }

    fn requests_for(&mut self, goal: Vec2) -> usize {
        let place = self.goals.iter().position(|requests| requests.goal == goal).unwrap_or_else(|| {
            self.goals.resize_with(GOALS, GoalRequests::default);
            // One-off goals must not evict one that has a cost field, unless that has long been out of use.
            let worth = |requests: &GoalRequests| {
                requests.last_asked + if requests.asked >= REQUESTS_FOR_FIELD { 1000 } else { 0 }
            };
            let least = (0..GOALS).min_by_key(|&place| worth(&self.goals[place])).unwrap_or_default();
            (self.goals[least].goal, self.goals[least].asked) = (goal, 0);
            least
        });
        self.asked += 1;
        self.goals[place].last_asked = self.asked;
        place
    }

    /// The work done since the last call: on single routes, and on cost fields.
    pub fn take_work(&mut self) -> (usize, usize) {
        (std::mem::take(&mut self.search.work), std::mem::take(&mut self.shared_work))
    }
}
