//! Navigation as in the Source.Code installation: waypoints placed by hand, and a table of the next hop
//! between each pair.

use glam::Vec2;

use crate::space::{Segment, Walls};

#[derive(Clone, PartialEq)]
pub struct Waypoint {
    pub position: Vec2,
    /// A creature has passed it once it is this near.
    pub radius: f32,
    /// The waypoints that it leads to. If no waypoint has links, each leads to all that are in sight.
    pub links: Vec<usize>,
    pub one_way: bool,
}

#[derive(Default, PartialEq)]
pub struct WaypointTable {
    pub waypoints: Vec<Waypoint>,
    /// The key of the walls that the table was built for.
    pub walls: u64,
    /// The next hop, with a row for each start and a column for each destination.
    next: Vec<Option<u16>>,
}

impl WaypointTable {
    pub fn new(waypoints: Vec<Waypoint>, walls: &Walls) -> Self {
        let count = waypoints.len();
        let leads = |from: usize, to: usize| waypoints[from].links.contains(&to);
        let by_sight = waypoints.iter().all(|waypoint| waypoint.links.is_empty());
        let link = |pair: usize| {
            let (from, to) = (pair / count, pair % count);
            let leg = Segment::new(waypoints[from].position, waypoints[to].position);
            let is_listed = from == to || leads(from, to) || leads(to, from) && !waypoints[to].one_way;
            let is_linked = is_listed || by_sight && !walls.fixed.block(&leg);
            if is_linked { (leg.length(), Some(to as u16)) } else { (f64::INFINITY, None) }
        };
        let mut table: Vec<(f64, Option<u16>)> = (0..count * count).map(link).collect();
        for (via, from) in (0..count).flat_map(|via| (0..count).map(move |from| (via, from))) {
            for to in 0..count {
                let (first, onward) = (table[from * count + via], table[via * count + to].0);
                if first.0 + onward < table[from * count + to].0 {
                    table[from * count + to] = (first.0 + onward, first.1);
                }
            }
        }
        Self { waypoints, walls: walls.fixed.key, next: table.into_iter().map(|way| way.1).collect() }
    }

    pub fn next(&self, from: u16, to: u16) -> Option<u16> {
        *self.next.get(usize::from(from) * self.waypoints.len() + usize::from(to))?
    }

    /// The nearest waypoint in sight, or else the nearest.
    pub(super) fn nearest(&self, point: Vec2, walls: &Walls) -> Option<u16> {
        let mut best = (true, f32::MAX, None);
        for (waypoint, index) in self.waypoints.iter().zip(0..) {
            let distance = waypoint.position.distance(point);
            if best.0 || distance < best.1 {
                let is_hidden = walls.fixed.block(&Segment::new(point, waypoint.position));
                best = if (is_hidden, distance) < (best.0, best.1) { (is_hidden, distance, Some(index)) } else { best };
            }
        }
        best.2
    }
}
