//! What a search must heed beyond the chart: closed doors, obstacles, and zones that cost more or less to cross.

use std::sync::{Arc, OnceLock};

use glam::{DVec2, Vec2};

use super::chart::{Corner, NavGraph, berth};
use super::margins::BarrierMargin;
use super::mesh::MeshPoint;
use crate::space::{Barrier, Room, Segment, Shape, regions};

/// Routes may bend at so many points round a zone that has a cost, as well as at its corners.
const BENDS: f64 = 32.0;

/// A barrier with more sides than this is gone round by a coarser outline, which may stray by so many metres.
const DETAILED: (usize, f64) = (64, 0.005);

struct CostZone {
    shape: Shape,
    bounds: (DVec2, DVec2),
    /// What each metre inside costs, beyond a metre.
    extra: f64,
}

pub struct RouteConstraints {
    pub chart: Arc<NavGraph>,
    pub room: Arc<Room>,
    tolls: Vec<CostZone>,
    /// The corners that those add. They are numbered after the chart's.
    pub extras: Vec<Corner>,
    /// The least that a metre can cost.
    pub cheapest: f64,
    /// One for each barrier, worked out when a goal first needs it.
    pub margins: Vec<OnceLock<BarrierMargin>>,
}

impl RouteConstraints {
    /// `costs` are zones, each with what a metre of it counts as.
    pub fn new(chart: Arc<NavGraph>, room: Arc<Room>, costs: &[(u16, f32)]) -> Self {
        let toll = |&(zone, cost): &(u16, f32)| {
            let shape = room.zones[usize::from(zone)].shape.clone();
            CostZone { bounds: (shape.bounds().0.into(), shape.bounds().1.into()), shape, extra: f64::from(cost) - 1.0 }
        };
        let tolls: Vec<CostZone> = costs.iter().filter(|cost| cost.1 != 1.0).map(toll).collect();
        let cheapest = tolls.iter().map(|toll| toll.extra.min(0.0)).sum::<f64>().max(-0.99) + 1.0;
        let margins = vec![OnceLock::new(); room.walls.barriers.len()];
        let mut terms = Self { chart, room, tolls, extras: Vec::new(), cheapest, margins };
        let round_barriers = terms.room.walls.barriers.iter().flat_map(|barrier| terms.corners_round(barrier));
        terms.extras = round_barriers.chain(terms.tolls.iter().flat_map(|toll| terms.bends_round(toll))).collect();
        terms
    }

    pub fn free_spot(&self, point: DVec2) -> Option<MeshPoint> {
        self.chart.mesh.locate(point).filter(|_| self.room.is_free(point.as_vec2(), self.chart.radius as f32))
    }

    /// Where a body's centre keeps to as it goes round. A search costs the square of the corners that these have.
    pub fn rings_round(&self, barrier: &Barrier) -> Vec<Vec<DVec2>> {
        let (outline, berth) = (barrier.shape.outline(), berth(self.chart.radius));
        match barrier.sides.len() > DETAILED.0 {
            true => regions::thickened(&thinned(&outline, DETAILED.1), berth + DETAILED.1),
            false => regions::thickened(&outline, berth),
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

    /// Just outside a dear zone, and just inside a cheap one.
    fn bends_round(&self, toll: &CostZone) -> Vec<Corner> {
        let outline = toll.shape.outline();
        let spacing = Segment::along(&outline).map(|side| side.length()).sum::<f64>() / BENDS;
        let rings = regions::thickened(&outline, berth(self.chart.radius) / 2.0);
        let sides = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
        let mut points: Vec<DVec2> = sides
            .flat_map(|(from, to)| {
                let steps = (from.distance(*to) / spacing).ceil().clamp(1.0, BENDS);
                (0..steps as u8).map(move |step| from.lerp(*to, f64::from(step) / steps))
            })
            .filter(|point| toll.shape.contains(point.as_vec2()) == (toll.extra < 0.0))
            .collect();
        if points.len() > BENDS as usize * 4 {
            points.dedup_by(|a, b| a.distance(*b) < spacing / 2.0);
        }
        points
            .into_iter()
            .filter_map(|point| Some(Corner::new(self.free_spot(point)?, DVec2::ZERO, DVec2::ZERO)))
            .collect()
    }

    pub fn has_tolls(&self) -> bool {
        !self.tolls.is_empty()
    }

    #[inline]
    pub fn is_plain(&self) -> bool {
        self.tolls.is_empty() && self.room.walls.barriers.is_empty()
    }

    #[inline]
    pub fn corner(&self, index: u32) -> &Corner {
        self.chart
            .corners
            .get(index as usize)
            .unwrap_or_else(|| &self.extras[index as usize - self.chart.corners.len()])
    }

    /// What a straight leg over the chart's floor costs, unless a door or an obstacle is in its way.
    pub fn price(&self, from: DVec2, to: DVec2) -> Option<f64> {
        let (leg, radius) = (Segment { from, to }, self.chart.radius.max(1e-3));
        let blocks = |barrier: &Barrier| {
            // A leg may start or end closer than a body fits, as when it goes to the door itself.
            let gap = |end: DVec2| f64::from(barrier.shape.distance(end.as_vec2()));
            let is_within = |room: f64| barrier.sides.iter().any(|side| side.gap(&leg) < room * 0.97 - 1e-4);
            leg.is_near(barrier.bounds, radius) && is_within(radius) && is_within(radius.min(gap(from)).min(gap(to)))
        };
        let tolls = self.tolls.iter().filter(|toll| leg.is_near(toll.bounds, 0.0));
        let price = || leg.length() + tolls.map(|toll| toll.shape.length_within(&leg) * toll.extra).sum::<f64>();
        (!self.room.walls.barriers.iter().any(blocks)).then(|| price().max(leg.length() * self.cheapest))
    }

    /// The same for any leg.
    pub fn straight(&self, from: MeshPoint, to: DVec2) -> Option<f64> {
        self.chart.mesh.sees(from, to).then(|| self.price(from.at, to)).flatten()
    }

    /// Where a route to a point ends: on it, or as near as the body fits. `None` if a wall or a ban parts the two.
    pub fn end_for(&self, goal: DVec2) -> Option<MeshPoint> {
        let (mesh, walls) = (&self.chart.mesh, &self.room.walls.fixed);
        mesh.locate(goal).or_else(|| {
            let end = mesh.nearest(goal)?;
            let is_beside = end.at.distance(goal) < berth(self.chart.radius) * 4.0
                && !walls.block(&Segment { from: goal, to: end.at });
            (is_beside || walls.bury(goal) || !self.room.bounds.contains(goal.as_vec2())).then_some(end)
        })
    }
}

/// Leaves out the points that it can. A stretch of a given length between two points lies within an ellipse round them.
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
