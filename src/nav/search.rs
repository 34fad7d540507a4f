//! The cheapest way to one goal, searched for backwards from it: as far as one start, or from every corner at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::constraints::RouteConstraints;
use super::mesh::{MeshPoint, NONE, SightWedge};

#[derive(Clone, Copy)]
struct NodeCost {
    /// The cost from this corner to the goal.
    cost: f32,
    /// The corner after this one, or `NONE` for the goal itself.
    next: u32,
    /// The search that wrote it, so that nothing needs clearing between two.
    search: u32,
}

/// For each corner that has been reached, the way on from there.
#[derive(Default)]
pub struct CostField {
    labels: Vec<NodeCost>,
    search: u32,
}

impl CostField {
    #[inline]
    fn cost(&self, corner: u32) -> f32 {
        Some(self.labels[corner as usize])
            .filter(|label| label.search == self.search)
            .map_or(f32::INFINITY, |label| label.cost)
    }

    /// The corners from `first` on.
    pub fn corners(&self, first: u32) -> impl Iterator<Item = u32> {
        let real = |corner: u32| (corner != NONE).then_some(corner);
        std::iter::successors(real(first), move |&corner| real(self.labels[corner as usize].next))
            .take(self.labels.len())
    }
}

#[derive(Default)]
pub struct RouteSearch {
    /// Keyed by the bits of a cost, which sort in the same order as the costs.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    windows: Vec<SightWedge>,
    /// Corners in sight of one spot, each with what the leg costs.
    seen: Vec<(u32, f32)>,
    /// The corners in sight of the start, each with what the leg costs, sorted by corner.
    exits: Vec<(u32, f32)>,
    /// Triangles and links that have been looked at.
    pub work: usize,
}

impl RouteSearch {
    /// Gives the first corner of the cheapest route from `start`, or `NONE` if it has none. Without a start, it fills
    /// the whole field.
    pub fn run(
        &mut self,
        constraints: &RouteConstraints,
        goal: MeshPoint,
        start: Option<MeshPoint>,
        field: &mut CostField,
    ) -> Option<u32> {
        let mut best = (
            start.and_then(|start| constraints.straight(start, goal.at)).map_or(f32::INFINITY, |cost| cost as f32),
            NONE,
        );
        if best.0.is_finite() && !constraints.has_cost_zones() {
            return Some(NONE);
        }
        self.begin(constraints, start, field);
        let to_start = |corner: u32| {
            start.map_or(0.0, |start| {
                (constraints.corner(corner).spot.at.distance(start.at) * constraints.cheapest) as f32
            })
        };
        self.look(constraints, goal, None);
        self.reach(field, NONE, 0.0, to_start);
        while let Some(Reverse((promise, corner))) = self.open.pop().filter(|next| f32::from_bits(next.0.0) < best.0) {
            let cost = field.cost(corner);
            if f32::from_bits(promise) > cost + to_start(corner) {
                continue;
            }
            if let Ok(exit) = self.exits.binary_search_by_key(&corner, |exit| exit.0) {
                best = if cost + self.exits[exit].1 < best.0 { (cost + self.exits[exit].1, corner) } else { best };
            }
            self.look_from_corner(constraints, corner, field);
            self.reach(field, corner, cost, to_start);
        }
        best.0.is_finite().then_some(best.1)
    }

    /// Like [`Self::run`], but reads the answer from a field that is already filled.
    pub fn join(
        &mut self,
        constraints: &RouteConstraints,
        goal: MeshPoint,
        start: MeshPoint,
        field: &CostField,
    ) -> Option<u32> {
        self.look(constraints, start, None);
        let straight = constraints.straight(start, goal.at).map(|cost| (cost as f32, NONE));
        let ways =
            straight.into_iter().chain(self.seen.iter().map(|&(corner, leg)| (leg + field.cost(corner), corner)));
        ways.filter(|way| way.0.is_finite()).min_by(|a, b| a.0.total_cmp(&b.0)).map(|way| way.1)
    }

    fn begin(&mut self, constraints: &RouteConstraints, start: Option<MeshPoint>, field: &mut CostField) {
        field.search = field.search.wrapping_add(1);
        if field.search == 0 {
            (field.labels, field.search) = (Vec::new(), 1);
        }
        field.labels.resize(
            constraints.graph.corners.len() + constraints.extras.len(),
            NodeCost { cost: 0.0, next: NONE, search: 0 },
        );
        self.open.clear();
        self.exits.clear();
        if let Some(start) = start {
            self.look(constraints, start, None);
            self.exits.extend(&self.seen);
            self.exits.sort_unstable_by_key(|exit| exit.0);
        }
    }

    /// Finds the corners that a route could go to from a spot, which may itself be one of the extra corners.
    fn look(&mut self, constraints: &RouteConstraints, from: MeshPoint, corner: Option<u32>) {
        let may_leave = |way: DVec2| corner.is_none_or(|corner| constraints.corner(corner).is_tangent(way));
        self.seen.clear();
        self.work += constraints.graph.corners_seen(from, &mut self.windows, |other, way| {
            self.seen.extend(
                may_leave(way)
                    .then(|| constraints.cost_of(from.at, from.at + way))
                    .flatten()
                    .map(|cost| (other, cost as f32)),
            );
        });
        self.look_at_extras(constraints, from, |_, way| may_leave(way));
    }

    /// Like [`Self::look`] from a corner, but skips corners whose cost it cannot improve.
    fn look_from_corner(&mut self, constraints: &RouteConstraints, index: u32, field: &CostField) {
        let (corner, cost) = (constraints.corner(index), field.cost(index));
        if index as usize >= constraints.graph.corners.len() {
            return self.look(constraints, corner.spot, Some(index));
        }
        let may_gain = |other: u32, length: f32| cost + length * (constraints.cheapest as f32) < field.cost(other);
        let links = constraints.graph.links(index).iter().copied().filter(|&(other, length)| may_gain(other, length));
        self.seen.clear();
        self.work += constraints.graph.links(index).len() / 2 + 8;
        if constraints.is_plain() {
            return self.seen.extend(links);
        }
        self.seen.extend(links.filter_map(|(other, _)| {
            Some((other, constraints.cost_of(corner.spot.at, constraints.corner(other).spot.at)? as f32))
        }));
        self.look_at_extras(constraints, corner.spot, |other, way| {
            corner.is_tangent(way) && may_gain(other, way.length() as f32)
        });
    }

    fn look_at_extras(&mut self, constraints: &RouteConstraints, from: MeshPoint, wanted: impl Fn(u32, DVec2) -> bool) {
        self.work += constraints.extras.len();
        for (extra, index) in constraints.extras.iter().zip(constraints.graph.corners.len() as u32..) {
            let way = extra.spot.at - from.at;
            if extra.is_tangent(way) && wanted(index, way) {
                self.work += 20;
                self.seen.extend(constraints.straight(from, extra.spot.at).map(|cost| (index, cost as f32)));
            }
        }
    }

    fn reach(&mut self, field: &mut CostField, next: u32, so_far: f32, to_start: impl Fn(u32) -> f32) {
        for &(corner, leg) in &self.seen {
            let cost = so_far + leg;
            if cost < field.cost(corner) {
                field.labels[corner as usize] = NodeCost { cost, next, search: field.search };
                self.open.push(Reverse(((cost + to_start(corner)).to_bits(), corner)));
                self.work += 8;
            }
        }
    }
}
