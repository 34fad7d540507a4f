//! Where to stand when a closed door or an obstacle leaves no room at the goal. The navigation graph knows only walls.

use glam::{DVec2, Vec2};

use super::constraints::{BarrierMargin, RouteConstraints};
use super::graph::clearance;
use crate::space::{Barrier, Segment, Shape};

/// The most points round a barrier that are tried for room, beside its corners.
const PROBES: f64 = 256.0;

/// What each metre from the traveller counts for. It only decides between sides that are equally near the goal.
const TIE_BREAK: f64 = 1e-3;

impl RouteConstraints {
    /// The goal, or else the nearest point that the barriers leave room at, for a creature coming from `from`.
    pub fn beside_barriers(&self, goal: Vec2, from: Vec2) -> Vec2 {
        let (walls, radius) = (&self.room.walls, self.graph.radius.max(1e-3));
        let Some(end) = (!walls.barriers.is_empty()).then(|| self.end_for(goal.into())).flatten() else { return goal };
        let (here, region) = (Segment { from: end.at, to: end.at }, self.graph.mesh.region(end));
        let is_in_the_way = |barrier: &Barrier| {
            // A point on a door is as good from either side, so the search is left to choose.
            let least = if matches!(barrier.shape, Shape::Line(_)) { 1e-3 } else { 0.0 };
            here.is_near(barrier.bounds, radius)
                && (least..radius).contains(&barrier.shape.distance(end.at.as_vec2()).into())
        };
        if !walls.barriers.iter().any(is_in_the_way) {
            return goal;
        }
        // Whether a wall hides the best point, its cost, and the point. Barriers in the way go first, to
        // rule most others out.
        let mut best = (true, f64::MAX, goal);
        let all = walls.barriers.iter().zip(&self.margins);
        for (barrier, margin) in all.clone().filter(|(barrier, _)| is_in_the_way(barrier)).chain(all) {
            if !best.0 && !here.is_near(barrier.bounds, best.1 + clearance(radius) * 2.0) {
                continue;
            }
            for (side, _) in margin.get_or_init(|| self.margin_of(barrier)).iter().filter(|side| side.1 == region) {
                let to = side.closest(end.at);
                let cost = to.distance(end.at) + to.distance(from.into()) * TIE_BREAK;
                if best.0 || cost < best.1 {
                    let is_hidden = walls.fixed.block(&Segment { to, ..here });
                    best = if (is_hidden, cost) < (best.0, best.1) { (is_hidden, cost, to.as_vec2()) } else { best };
                }
            }
        }
        best.2
    }

    fn margin_of(&self, barrier: &Barrier) -> BarrierMargin {
        let spacing =
            (barrier.sides.iter().map(Segment::length).sum::<f64>() / PROBES).max(clearance(self.graph.radius) / 2.0);
        let rings = self.rings_round(barrier);
        let mut margin = BarrierMargin::new();
        for (&from, &to) in rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1))) {
            let steps = (from.distance(to) / spacing).ceil().max(1.0);
            let probe = |point: DVec2| (point, self.free_spot(point).map(|spot| self.graph.mesh.region(spot)));
            let probes = Vec::from_iter((0..=steps as u32).map(|step| probe(from.lerp(to, f64::from(step) / steps))));
            let runs = probes.chunk_by(|a, b| a.1 == b.1);
            margin.extend(runs.filter_map(|run| Some((Segment { from: run[0].0, to: run.last()?.0 }, run[0].1?))));
        }
        margin
    }
}
