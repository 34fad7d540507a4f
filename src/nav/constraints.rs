//! What a search must respect beyond the navigation graph: closed doors, obstacles, and zones that cost
//! more or less to cross.

use std::sync::{Arc, OnceLock};

use glam::{DVec2, Vec2};

use super::graph::{Corner, NavGraph, clearance};
use super::mesh::MeshPoint;
use crate::space::{Barrier, Room, Segment, Shape, regions};

/// Routes may bend at this many points round a cost zone, as well as at its corners.
const BENDS: f64 = 32.0;

/// Routes round a barrier with more than this many sides use a coarser outline, which may be off by this many metres.
const DETAILED: (usize, f64) = (64, 0.005);

struct CostZone {
    shape: Shape,
    bounds: (DVec2, DVec2),
    /// What each metre inside costs, beyond a metre.
    extra: f64,
}

pub struct RouteConstraints {
    pub graph: Arc<NavGraph>,
    pub room: Arc<Room>,
    cost_zones: Vec<CostZone>,
    /// The corners that barriers and cost zones add. They are numbered after the graph's.
    pub extras: Vec<Corner>,
    /// The least that a metre can cost.
    pub cheapest: f64,
    /// One for each barrier, worked out when a goal first needs it.
    pub margins: Vec<OnceLock<BarrierMargin>>,
}

impl RouteConstraints {
    /// `costs` are zones, each with what a metre of it counts as.
    pub fn new(graph: Arc<NavGraph>, room: Arc<Room>, costs: &[(u16, f32)]) -> Self {
        let cost_zone = |&(zone, cost): &(u16, f32)| {
            let shape = room.zones[usize::from(zone)].shape.clone();
            CostZone { bounds: (shape.bounds().0.into(), shape.bounds().1.into()), shape, extra: f64::from(cost) - 1.0 }
        };
        let cost_zones: Vec<CostZone> = costs.iter().filter(|cost| cost.1 != 1.0).map(cost_zone).collect();
        let cheapest = cost_zones.iter().map(|cost_zone| cost_zone.extra.min(0.0)).sum::<f64>().max(-0.99) + 1.0;
        let margins = vec![OnceLock::new(); room.walls.barriers.len()];
        let mut constraints = Self { graph, room, cost_zones, extras: Vec::new(), cheapest, margins };
        let round_barriers =
            constraints.room.walls.barriers.iter().flat_map(|barrier| constraints.corners_round(barrier));
        constraints.extras = round_barriers
            .chain(constraints.cost_zones.iter().flat_map(|cost_zone| constraints.bends_round(cost_zone)))
            .collect();
        constraints
    }

    pub fn free_spot(&self, point: DVec2) -> Option<MeshPoint> {
        self.graph.mesh.locate(point).filter(|_| self.room.is_free(point.as_vec2(), self.graph.radius as f32))
    }

    /// The rings that a body's centre follows round a barrier. A search's cost grows with the square of their corners.
    pub fn rings_round(&self, barrier: &Barrier) -> Vec<Vec<DVec2>> {
        let (outline, clearance) = (barrier.shape.outline(), clearance(self.graph.radius));
        match barrier.sides.len() > DETAILED.0 {
            true => regions::thickened(&thinned(&outline, DETAILED.1), clearance + DETAILED.1),
            false => regions::thickened(&outline, clearance),
        }
    }

    fn corners_round(&self, barrier: &Barrier) -> Vec<Corner> {
        let rings = self.rings_round(barrier);
        let corners = rings.iter().flat_map(|ring| {
            (0..ring.len()).filter_map(|index| {
                let [before, at, after] = [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()]);
                Some(Corner::new(self.free_spot(at)?, before - at, after - at))
            })
        });
        corners.collect()
    }

    /// Points at which a route may bend: just outside an expensive zone, or just inside a cheap one.
    fn bends_round(&self, cost_zone: &CostZone) -> Vec<Corner> {
        let outline = cost_zone.shape.outline();
        let spacing = Segment::along(&outline).map(|side| side.length()).sum::<f64>() / BENDS;
        let rings = regions::thickened(&outline, clearance(self.graph.radius) / 2.0);
        let sides = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
        let mut points: Vec<DVec2> = sides
            .flat_map(|(from, to)| {
                let steps = (from.distance(*to) / spacing).ceil().clamp(1.0, BENDS);
                (0..steps as u8).map(move |step| from.lerp(*to, f64::from(step) / steps))
            })
            .filter(|point| cost_zone.shape.contains(point.as_vec2()) == (cost_zone.extra < 0.0))
            .collect();
        if points.len() > BENDS as usize * 4 {
            points.dedup_by(|a, b| a.distance(*b) < spacing / 2.0);
        }
        points
            .into_iter()
            .filter_map(|point| Some(Corner::new(self.free_spot(point)?, DVec2::ZERO, DVec2::ZERO)))
            .collect()
    }

    pub fn has_cost_zones(&self) -> bool {
        !self.cost_zones.is_empty()
    }

    #[inline]
    pub fn is_plain(&self) -> bool {
        self.cost_zones.is_empty() && self.room.walls.barriers.is_empty()
    }

    #[inline]
    pub fn corner(&self, index: u32) -> &Corner {
        self.graph
            .corners
            .get(index as usize)
            .unwrap_or_else(|| &self.extras[index as usize - self.graph.corners.len()])
    }

    /// The cost of a straight leg that is known to stay on the mesh. `None` if a door or an obstacle is in its way.
    pub fn cost_of(&self, from: DVec2, to: DVec2) -> Option<f64> {
        let (leg, radius) = (Segment { from, to }, self.graph.radius.max(1e-3));
        let blocks = |barrier: &Barrier| {
            // A leg may start or end closer than a body fits, as when it goes to the door itself.
            let gap = |end: DVec2| f64::from(barrier.shape.distance(end.as_vec2()));
            let is_within = |room: f64| barrier.sides.iter().any(|side| side.gap(&leg) < room * 0.97 - 1e-4);
            leg.is_near(barrier.bounds, radius) && is_within(radius) && is_within(radius.min(gap(from)).min(gap(to)))
        };
        let cost_zones = self.cost_zones.iter().filter(|cost_zone| leg.is_near(cost_zone.bounds, 0.0));
        let cost_of = || {
            leg.length()
                + cost_zones.map(|cost_zone| cost_zone.shape.length_within(&leg) * cost_zone.extra).sum::<f64>()
        };
        (!self.room.walls.barriers.iter().any(blocks)).then(|| cost_of().max(leg.length() * self.cheapest))
    }

    /// Like [`Self::cost_of`], but also `None` if the leg leaves the mesh.
    pub fn straight(&self, from: MeshPoint, to: DVec2) -> Option<f64> {
        self.graph.mesh.sees(from, to).then(|| self.cost_of(from.at, to)).flatten()
    }

    /// Where a route to a point ends: on it, or as near as the body fits. `None` if a wall or a banned
    /// zone separates the two.
    pub fn end_for(&self, goal: DVec2) -> Option<MeshPoint> {
        let (mesh, walls) = (&self.graph.mesh, &self.room.walls.fixed);
        mesh.locate(goal).or_else(|| {
            let end = mesh.nearest(goal)?;
            let is_beside = end.at.distance(goal) < clearance(self.graph.radius) * 4.0
                && !walls.block(&Segment { from: goal, to: end.at });
            (is_beside || walls.is_inside_solid(goal) || !self.room.bounds.contains(goal.as_vec2())).then_some(end)
        })
    }
}

/// Simplifies a line to within `tolerance`. A stretch of a given length between two points lies within an ellipse round
/// them, which bounds the error.
fn thinned(line: &[Vec2], tolerance: f64) -> Vec<Vec2> {
    let (mut kept, mut length) = (vec![line[0]], 0.0);
    for side in Segment::along(line) {
        length += side.length();
        if length * length - side.to.distance_squared(kept[kept.len() - 1].into()) > 4.0 * tolerance * tolerance {
            kept.push(side.from.as_vec2());
            length = side.length();
        }
    }
    kept.extend(line.last());
    kept
}

/// The stretches round one barrier that a body fits on, each with its region of the floor.
pub type BarrierMargin = Vec<(Segment, u32)>;
