//! The walls. Static ones are in an R-tree, which every copy of the room shares; doors and obstacles are in a list.

use std::ops::ControlFlow;
use std::sync::Arc;

use glam::{DVec2, Vec2, Vec3Swizzles};
use rstar::{AABB, RTree, RTreeObject};

use super::nearest_walls::NearestWallCache;
use super::regions::{self, Region};
use super::{Bounds, Edges, Segment, Shape};
use crate::base::Digest;

/// An enclosed area that is thinner than this, in metres, and far thinner than the rooms, is the inside of a wall.
const CAVITY: f64 = 0.45;

/// With more segments than this, a `NearestWallCache` is worth building.
const DETAILED: usize = 64;

impl RTreeObject for Segment {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        AABB::from_corners(self.from.to_array(), self.to.to_array())
    }
}

/// The static walls, as they were drawn.
#[derive(Clone, Default, PartialEq)]
pub struct WallGeometry {
    pub lines: Vec<Vec<Vec2>>,
    /// Rings whose insides are not floor. Nothing collides with them, since `lines` bound them.
    pub solids: Vec<Vec<Vec2>>,
    /// Only what can be reached from here is floor.
    pub floor: Option<Vec2>,
    /// The geometry is from a drawing, in which a wall may be two lines with a gap between.
    pub has_cavities: bool,
}

pub struct StaticWalls {
    /// Changes whenever anything else here would.
    pub key: u64,
    pub lines: Vec<Vec<Vec2>>,
    pub solids: Vec<Vec<Vec2>>,
    tree: RTree<Segment>,
    nearest_walls: NearestWallCache,
    solid_sides: RTree<Segment>,
    /// The room's edges, if they are walls.
    rim: Vec<Segment>,
}

#[derive(Clone)]
pub struct Barrier {
    pub shape: Shape,
    pub sides: Vec<Segment>,
    pub bounds: (DVec2, DVec2),
}

impl Barrier {
    pub fn new(shape: &Shape) -> Self {
        let (low, high) = shape.bounds();
        Self {
            shape: shape.clone(),
            sides: Segment::along(&shape.outline()).collect(),
            bounds: (low.into(), high.into()),
        }
    }
}

#[derive(Clone)]
pub struct Walls {
    pub fixed: Arc<StaticWalls>,
    /// The doors and obstacles that are closed.
    pub barriers: Vec<Barrier>,
}

impl WallGeometry {
    fn key(&self, bounds: &Bounds) -> u64 {
        let mut digest = Digest::default();
        digest.floats(&[bounds.low.x, bounds.low.y, bounds.size.x, bounds.size.y]).number(bounds.edges as u64);
        for line in self.lines.iter().chain(&self.solids) {
            line.iter().chain(&self.floor).fold(&mut digest, |digest, point| digest.floats(point.as_ref())).number(0);
        }
        digest.number(self.lines.len() as u64).number(self.has_cavities.into()).finish()
    }

    /// The enclosed areas in which no creature should be placed.
    fn cavities(&self, bounds: &Bounds) -> Vec<Vec<Vec2>> {
        if self.floor.is_none() && !self.has_cavities {
            return Vec::new();
        }
        let (low, high) = (bounds.low.xy().as_dvec2(), bounds.high().xy().as_dvec2());
        let regions = regions::clear_of(self.lines.iter(), (high - low).max_element() * 2e-5, low, high);
        let rings = |region: &Region| {
            Vec::from_iter(region.iter().map(|ring| Vec::from_iter(ring.iter().map(|at| at.as_vec2()))))
        };
        let holds = |region: &Region, point| {
            rings(region).into_iter().filter(|ring| Shape::polygon(ring.clone()).contains(point)).count() == 1
        };
        let floor = self.floor.and_then(|point| regions.iter().position(|region| holds(region, point)));
        let thin = CAVITY.min(regions.iter().map(regions::mean_width).fold(0.0, f64::max) / 4.0);
        let is_hollow = |(index, region): &(usize, &Region)| {
            floor.map_or(regions::mean_width(region) < thin, |floor| floor != *index)
        };
        regions.iter().enumerate().filter(is_hollow).flat_map(|(_, region)| rings(region)).collect()
    }
}

impl Walls {
    /// What has not changed since `earlier` is not built again.
    pub fn new(bounds: &Bounds, wall_geometry: WallGeometry, earlier: Option<&Self>) -> Self {
        let key = wall_geometry.key(bounds);
        let same = earlier.map(|earlier| earlier.fixed.clone()).filter(|fixed| fixed.key == key);
        Self {
            fixed: same.unwrap_or_else(|| Arc::new(StaticWalls::new(key, bounds, wall_geometry))),
            barriers: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.has_inner() && self.fixed.rim.is_empty()
    }

    /// Whether there is anything but the room's edges.
    #[inline]
    pub fn has_inner(&self) -> bool {
        self.fixed.tree.size() > 0 || !self.barriers.is_empty()
    }

    pub fn has_barriers_of(&self, other: &Self) -> bool {
        self.barriers.iter().map(|own| &own.shape).eq(other.barriers.iter().map(|theirs| &theirs.shape))
    }

    fn movable(&self, path: Segment, margin: f64) -> impl Iterator<Item = &Segment> {
        self.barriers
            .iter()
            .filter(move |barrier| path.is_near(barrier.bounds, margin))
            .flat_map(|barrier| &barrier.sides)
    }

    /// Visits at least every wall within `margin` of `path`, other than the room's edges.
    pub fn inner(&self, path: &Segment, margin: f64, mut visit: impl FnMut(&Segment)) {
        any_near(&self.fixed.tree, path, margin, |wall| {
            visit(wall);
            false
        });
        self.movable(*path, margin).for_each(visit);
    }

    /// Like [`Self::inner`], but includes the room's edges.
    pub fn along(&self, path: &Segment, margin: f64, mut visit: impl FnMut(&Segment)) {
        self.fixed.rim.iter().filter(|edge| path.is_near(edge.bounds(), margin)).for_each(&mut visit);
        self.inner(path, margin, visit);
    }

    /// The nearest point of any wall, if one is that near.
    pub fn nearest(&self, point: DVec2, within: f64) -> Option<DVec2> {
        let (here, listed) = (Segment { from: point, to: point }, self.fixed.nearest_walls.at(point, within));
        let look = |within: f64| {
            let (mut least, mut nearest) = (within * within, None);
            let mut consider = |wall: &Segment| {
                let closest = wall.closest(point);
                if closest.distance_squared(point) < least {
                    (least, nearest) = (closest.distance_squared(point), Some(closest));
                }
            };
            match listed {
                Some(walls) => {
                    self.fixed.rim.iter().filter(|edge| here.is_near(edge.bounds(), within)).for_each(&mut consider);
                    walls.iter().chain(self.movable(here, within)).for_each(consider);
                }
                None => self.along(&here, within, consider),
            }
            nearest
        };
        // In a detailed plan, a short-range search usually finds a wall and avoids testing hundreds.
        let looks_twice = listed.is_none() && self.fixed.tree.size() > DETAILED && within > 1.0;
        looks_twice.then(|| look(within / 4.0)).flatten().or_else(|| look(within))
    }

    /// Whether a wall is in the line of sight. The room's edges never are, so those outside can be seen.
    #[inline]
    pub fn occludes(&self, path: &Segment) -> bool {
        self.has_inner() && (self.fixed.block(path) || self.movable(*path, 0.0).any(|wall| wall.is_crossed_by(path)))
    }

    pub fn block(&self, path: &Segment) -> bool {
        self.occludes(path) || self.fixed.rim.iter().any(|edge| edge.is_crossed_by(path))
    }

    /// What share of `path` is free, and the normal of the wall that ends it.
    pub fn cast(&self, path: &Segment) -> Option<(f64, DVec2)> {
        let mut first: Option<(f64, DVec2)> = None;
        self.along(path, 0.0, |wall| {
            if let Some(share) = wall.crossing(path).filter(|&share| first.is_none_or(|hit| share < hit.0)) {
                first = Some((share, (wall.to - wall.from).perp().normalize_or_zero() * wall.side(path.from).signum()));
            }
        });
        first
    }

    /// Whether a point is inside a thick wall or an obstacle.
    pub fn is_inside_solid(&self, point: Vec2) -> bool {
        self.fixed.is_inside_solid(point.as_dvec2())
            || self.barriers.iter().any(|barrier| barrier.shape.contains(point))
    }
}

impl StaticWalls {
    fn new(key: u64, bounds: &Bounds, wall_geometry: WallGeometry) -> Self {
        let solids = [wall_geometry.cavities(bounds), wall_geometry.solids].concat();
        // A body that is crossing a wrapping edge meets the walls on the far side.
        let laps = if bounds.edges == Edges::Wrap { 0..9 } else { 4..5 };
        let shifts =
            laps.map(|lap| (Vec2::new((lap % 3 - 1) as f32, (lap / 3 - 1) as f32) * bounds.size.xy()).as_dvec2());
        let strokes = || wall_geometry.lines.iter().flat_map(|line| Segment::along(line));
        let shifted = |by: DVec2| strokes().map(move |wall| Segment { from: wall.from + by, to: wall.to + by });
        let tree: RTree<Segment> = RTree::bulk_load(shifts.flat_map(shifted).collect());
        let rim = Shape::rectangle(bounds.low.xy(), bounds.size.xy()).outline();
        let nearest_walls = (tree.size() > DETAILED).then(|| {
            NearestWallCache::new(bounds.low.xy().into(), bounds.size.xy().into(), |point, margin, test| {
                any_near(&tree, &Segment { from: point, to: point }, margin, test);
            })
        });
        Self {
            key,
            nearest_walls: nearest_walls.unwrap_or_default(),
            tree,
            solid_sides: RTree::bulk_load(solids.iter().flat_map(|ring| Segment::round(ring)).collect()),
            rim: Segment::along(&rim).filter(|_| bounds.edges == Edges::Wall).collect(),
            lines: wall_geometry.lines,
            solids,
        }
    }

    #[inline]
    pub fn block(&self, path: &Segment) -> bool {
        any_near(&self.tree, path, 0.0, |wall| wall.is_crossed_by(path))
    }

    pub fn is_inside_solid(&self, point: DVec2) -> bool {
        let mut winding = 0;
        any_near(&self.solid_sides, &Segment { from: point, to: point.with_x(1e9) }, 0.0, |side| {
            let rises = i32::from(side.to.y > point.y) - i32::from(side.from.y > point.y);
            winding += if side.side(point) * f64::from(rises) > 0.0 { rises } else { 0 };
            false
        });
        winding != 0
    }
}

#[inline]
fn any_near(tree: &RTree<Segment>, path: &Segment, margin: f64, mut test: impl FnMut(&Segment) -> bool) -> bool {
    if tree.size() == 0 {
        return false;
    }
    let (low, high) = path.bounds();
    let each = |wall: &Segment| if test(wall) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    tree.locate_in_envelope_intersecting_int(AABB::from_corners((low - margin).into(), (high + margin).into()), each)
        .is_break()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    #[test]
    fn the_nearest_wall_and_the_nearest_side_are_those_that_trying_all_finds() {
        let mut rng = Rng::new(5, 0);
        for (count, step) in [(20, 3.0), (300, 0.3), (3000, 0.1), (500, 4.0)] {
            let (mut at, mut line) = (Vec2::new(15.0, 10.0), Vec::new());
            for _ in 0..count {
                at += rng.direction() * step;
                line.push(at);
            }
            let bounds = Bounds { low: glam::Vec3::ZERO, size: glam::Vec3::new(30.0, 20.0, 0.0), edges: Edges::Open };
            let walls =
                Walls::new(&bounds, WallGeometry { lines: vec![line.clone()], ..WallGeometry::default() }, None);
            let polygon = Shape::polygon(line.clone());
            for _ in 0..500 {
                let point = Vec2::new(rng.between(-2.0, 32.0), rng.between(-2.0, 22.0));
                let (exact, within) = (point.as_dvec2(), rng.unit() * 6.0);
                let gap = |side: Segment| side.closest(exact).distance(exact);
                let least = Segment::along(&line).map(gap).fold(f64::MAX, f64::min);
                let found = walls.nearest(exact, within).map_or(within, |wall| wall.distance(exact));
                assert!((found - least.min(within)).abs() < 1e-9, "{found} for {least} at {point}");

                let least = Segment::round(&line).map(gap).fold(f64::MAX, f64::min);
                assert!((f64::from(polygon.closest(point).distance(point)) - least).abs() < 1e-4);
                let ray = Segment::new(point, Vec2::new(901.0, 1307.0));
                let crossed = Segment::round(&line).filter(|side| side.is_crossed_by(&ray)).count();
                assert_eq!(polygon.contains(point), crossed % 2 == 1);
            }
        }
    }
}
