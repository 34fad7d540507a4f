//! The room: its bounds, and all in it that is not alive.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Barrier, Bounds, Edges, Flow, Scent, Segment, Shape, Terrain, Walls, regions};
use crate::base::{Name, Rng, facing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ZoneRole {
    Area,
    Path,
    /// An area in which trackers report people who are not there.
    Mask,
    /// A door or an obstacle.
    Barrier {
        closed: bool,
    },
}

/// Anything that has a name and a shape.
#[derive(Clone, PartialEq)]
pub struct Zone {
    pub name: Name,
    pub shape: Shape,
    pub role: ZoneRole,
}

#[derive(Clone)]
pub struct Room {
    pub bounds: Bounds,
    /// Of the water under a flat room, which creatures can dive into.
    pub depth: f32,
    pub walls: Walls,
    pub zones: Vec<Zone>,
    pub places: Vec<(Name, Vec3)>,
    pub terrain: Option<Terrain>,
    pub flows: Vec<Flow>,
    pub scents: Vec<Scent>,
    /// A point that is in no wall or obstacle, as they were declared. A piece whose room has none is refused.
    pub floor: Option<Vec2>,
}

impl Room {
    /// Makes walls of the doors and obstacles that are closed.
    pub fn build_barriers(&mut self) {
        let closed = self.zones.iter().filter(|zone| zone.role == ZoneRole::Barrier { closed: true });
        let raised = closed.map(|zone| Barrier::new(&zone.shape)).collect();
        let lowered = std::mem::replace(&mut self.walls.barriers, raised);
        for (these, those) in [(&lowered, &self.walls.barriers), (&self.walls.barriers, &lowered)] {
            for changed in these.iter().filter(|one| those.iter().all(|other| other.shape != one.shape)) {
                let (low, high) = changed.shape.bounds();
                self.scents.iter_mut().for_each(|scent| scent.cells.find_open_cells(low, high, &self.walls));
            }
        }
    }

    #[inline]
    pub fn ground(&self, point: Vec2) -> f32 {
        self.terrain.as_ref().map_or(self.bounds.low.z, |terrain| terrain.at(point, &self.bounds))
    }

    /// A point that is given without a height is on the ground, not under it.
    #[inline]
    pub fn above_ground(&self, point: Vec3) -> Vec3 {
        if self.terrain.is_some() { point.with_z(point.z.max(self.ground(point.xy()))) } else { point }
    }

    pub fn is_free(&self, point: Vec2, radius: f32) -> bool {
        let inside = self.bounds.edges != Edges::Wall || self.bounds.contains(point);
        let clearance = f64::from(radius * 0.999).max(1e-4);
        inside && self.walls.nearest(point.as_dvec2(), clearance).is_none() && !self.walls.is_inside_solid(point)
    }

    /// Any point of the floor, however little there is. A room with open edges has some outside.
    pub fn find_floor(&self) -> Option<Vec2> {
        const TRIES: u16 = 16;
        let (low, size) = (self.bounds.low.xy(), self.bounds.size.xy());
        let hair = (size.max_element() * 1e-4).max(0.002);
        let shares = (0..TRIES * TRIES).map(|cell| Vec2::new((cell % TRIES).into(), (cell / TRIES).into()) + 0.5);
        let exactly = || {
            let outlines = Vec::from_iter(self.walls.barriers.iter().map(|barrier| barrier.shape.outline()));
            let lines = self.walls.fixed.lines.iter().chain(&outlines);
            let parts = regions::clear_of(lines, hair.into(), low.into(), (low + size).into());
            let mut corners = parts.iter().flat_map(|part| part[0].iter().take(TRIES.into()));
            corners.find(|corner| !self.walls.is_inside_solid(corner.as_vec2())).map(|corner| corner.as_vec2())
        };
        let found = shares.map(|share| low + size * share / f32::from(TRIES)).find(|&point| self.is_free(point, hair));
        found.or((self.bounds.edges == Edges::Open).then_some(low)).or_else(exactly)
    }

    /// Spots round `point` where a body fits, in rings that widen until they cover `reach`.
    fn spots_round(&self, point: Vec2, radius: f32, reach: f32) -> impl Iterator<Item = Vec2> + Clone {
        let step = radius.max(0.004) / 4.0;
        let rings = std::iter::successors(Some(step), move |ring| Some((ring + step).max(ring * 1.08)));
        let turns = move |ring: f32| (0..32u8).map(move |turn| point + facing(f32::from(turn) * 11.25) * ring);
        let fits = move |&spot: &Vec2| {
            let wrapped = Some(self.bounds.confine(spot.extend(0.0)).xy()).filter(|&wrapped| wrapped != spot);
            self.is_free(spot, radius) && wrapped.is_none_or(|wrapped| self.is_free(wrapped, radius))
        };
        rings.take_while(move |&ring| ring <= reach).flat_map(turns).filter(fits)
    }

    /// `point` if a body fits there, or else the nearest free spot, on the same side of the walls if one is close.
    pub fn free_spot_near(&self, point: Vec3, radius: f32) -> Vec3 {
        let point = self.above_ground(self.bounds.confine(point));
        if self.is_free(point.xy(), radius) {
            return point;
        }
        let mut close = self.spots_round(point.xy(), radius, radius.max(0.004) * 6.0);
        let same_side = close.find(|&spot| !self.walls.block(&Segment::new(point.xy(), spot)));
        // From far off, the rings can miss a small patch of floor.
        let nearest_to = |point: Vec2| self.spots_round(point, radius, self.bounds.size.length()).next();
        let spot = same_side.or_else(|| nearest_to(point.xy())).or_else(|| nearest_to(self.floor?));
        spot.map_or(point, |spot| self.above_ground(self.bounds.confine(spot.extend(point.z))))
    }

    /// Where a door or an obstacle pushes a body to, which is never through a static wall.
    pub fn pushed_aside(&self, point: Vec3, radius: f32, reach: f32) -> Vec3 {
        if self.is_free(point.xy(), radius) {
            return point;
        }
        let blocked = |spot: &Vec2| self.walls.fixed.block(&Segment::new(point.xy(), *spot));
        let mut spots = self.spots_round(point.xy(), radius, reach + radius * 2.0).filter(|spot| !blocked(spot));
        spots.next().map_or(point, |spot| self.bounds.confine(spot.extend(point.z)))
    }

    /// Anywhere that a body fits, within `zone` if there is one.
    pub fn random_spot(&self, zone: Option<&Shape>, radius: f32, rng: &mut Rng) -> Vec3 {
        self.random_spot_except(zone, &[], radius, rng)
    }

    /// `except` are zones, by their places in the room.
    pub fn random_spot_except(&self, zone: Option<&Shape>, except: &[u16], radius: f32, rng: &mut Rng) -> Vec3 {
        let is_allowed =
            |spot: Vec2| except.iter().all(|&zone| self.zones[usize::from(zone)].shape.distance(spot) > radius);
        if let Some(Shape::Line(path)) = zone {
            let mut spots = (0..1000).map(|_| path.at(rng.between(0.0, path.length())).position);
            return self
                .free_spot_near(spots.find(|spot| is_allowed(spot.xy())).unwrap_or(path.at(0.0).position), radius);
        }
        let room = (self.bounds.low.xy(), self.bounds.high().xy());
        let (low, high) = match zone.map(Shape::bounds) {
            Some(zone) if self.bounds.edges == Edges::Open => zone,
            Some((low, high)) => (low.max(room.0), high.min(room.1)),
            None => room,
        };
        let share = rng.unit() as f32;
        let lifted = |spot: Vec2| spot.extend(self.ground(spot) + (self.bounds.high().z - self.ground(spot)) * share);
        let mut spots = (0..1000).map(|_| Vec2::new(rng.between(low.x, high.x), rng.between(low.y, high.y)));
        let spot = spots.find(|&spot| {
            zone.is_none_or(|zone| zone.contains(spot)) && is_allowed(spot) && self.is_free(spot, radius)
        });
        let fallback = || self.free_spot_near(lifted(zone.map_or(low.midpoint(high), Shape::middle)), radius);
        spot.map_or_else(fallback, |spot| self.bounds.confine(lifted(spot)))
    }
}

impl Room {
    pub fn flow_at(&self, point: Vec3) -> Vec3 {
        self.flows.iter().map(|flow| flow.at(point)).sum()
    }
}
