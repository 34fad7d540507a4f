//! The navigation graph for one size of body: the floor's corners, linked where a shortest route could go straight
//! between them.

use glam::{DVec2, Vec2, Vec3Swizzles};

use super::mesh::{MeshPoint, NONE, NavMesh, SightWedge};
use crate::base::limits;
use crate::space::{Edges, Room, Shape, bounds_of, regions};

/// A point at which a route may bend.
#[derive(Clone, Copy)]
pub struct Corner {
    pub spot: MeshPoint,
    /// The directions of the two sides that meet here. Zero where a route may bend any way.
    sides: [DVec2; 2],
}

impl Corner {
    pub fn new(spot: MeshPoint, before: DVec2, after: DVec2) -> Self {
        Self { spot, sides: [before.normalize_or_zero(), after.normalize_or_zero()] }
    }

    /// Whether a line along `way` is tangent to the corner. A shortest route only grazes a corner, never
    /// points into it.
    #[inline]
    pub fn is_tangent(&self, way: DVec2) -> bool {
        way.perp_dot(self.sides[0]) * way.perp_dot(self.sides[1]) >= -2e-3 * way.length_squared()
    }
}

pub struct NavGraph {
    pub mesh: NavMesh,
    /// The body's radius.
    pub radius: f64,
    pub corners: Vec<Corner>,
    /// For each of the mesh's points, its corner if it is one.
    corner_at: Vec<u32>,
    /// Where each corner's links begin, and then where the last one's end.
    first_links: Vec<u32>,
    /// Each link's destination corner and length.
    links: Vec<(u32, f32)>,
}

/// How far a route keeps a body's centre from walls: enough that following it touches none.
pub fn clearance(radius: f64) -> f64 {
    radius * 1.02 + 0.002
}

impl NavGraph {
    /// Fails if the room is too intricate.
    pub fn new(room: &Room, radius: f32, bans: &[&Shape]) -> Option<Self> {
        let (walls, clearance) = (&room.walls.fixed, clearance(radius.into()));
        let banned: Vec<Vec<Vec2>> = bans.iter().map(|ban| ban.outline()).collect();
        let (low, high) = extent(room, clearance);
        let regions = regions::clear_of(walls.lines.iter().chain(&banned), clearance, low, high.max(low + 1e-3));
        let is_floor =
            |point: DVec2| !walls.is_inside_solid(point) && !bans.iter().any(|ban| ban.contains(point.as_vec2()));
        let regions: Vec<_> = regions.into_iter().filter(|region| is_floor(region[0][0])).collect();
        let (mesh, rings) = NavMesh::new(&regions, low, high.max(low + 1e-3))?;
        let (corners, first_links, links) = Default::default();
        let mut graph =
            Self { corner_at: vec![NONE; mesh.points.len()], mesh, radius: radius.into(), corners, first_links, links };
        rings.iter().for_each(|ring| graph.find_corners(ring));
        (graph.corners.len() <= limits::CORNERS && graph.link()).then_some(graph)
    }

    fn find_corners(&mut self, ring: &[u32]) {
        let point = |index: usize| self.mesh.points[ring[index % ring.len()] as usize];
        for (index, &vertex) in ring.iter().enumerate() {
            let (before, after) = (point(index + ring.len() - 1) - point(index), point(index + 1) - point(index));
            // The floor is on the left, so a turn to the right goes round something.
            let outwards = (after.normalize_or_zero() - before.normalize_or_zero()).perp().normalize_or_zero();
            let spot =
                (before.perp_dot(after) > 0.0).then(|| self.mesh.locate(point(index) + outwards * self.mesh.epsilon));
            if let Some(spot) = spot.flatten() {
                self.corner_at[vertex as usize] = self.corners.len() as u32;
                self.corners.push(Corner::new(spot, before, after));
            }
        }
    }

    fn link(&mut self) -> bool {
        let (mut links, mut first_links, mut windows, mut work) = (Vec::new(), vec![0], Vec::new(), 0);
        for (corner, index) in self.corners.iter().zip(0..) {
            work += self.corners_seen(corner.spot, &mut windows, |other, way| {
                links.extend((other != index && corner.is_tangent(way)).then(|| (other, way.length() as f32)));
            });
            first_links.push(links.len() as u32);
            if links.len() > limits::LINKS || work > limits::LINKS * 50 {
                return false;
            }
        }
        (self.links, self.first_links) = (links, first_links);
        true
    }

    /// Visits each corner that a route from `spot` could go straight to, with the offset to it. Returns the work done.
    #[inline]
    pub fn corners_seen(
        &self,
        spot: MeshPoint,
        windows: &mut Vec<SightWedge>,
        mut visit: impl FnMut(u32, DVec2),
    ) -> usize {
        self.mesh.look_round(spot, windows, |point| {
            let index = self.corner_at[point as usize];
            if let Some(corner) =
                self.corners.get(index as usize).filter(|corner| corner.is_tangent(corner.spot.at - spot.at))
            {
                visit(index, corner.spot.at - spot.at);
            }
        })
    }

    #[inline]
    pub fn links(&self, corner: u32) -> &[(u32, f32)] {
        &self.links[self.first_links[corner as usize] as usize..self.first_links[corner as usize + 1] as usize]
    }
}

/// The box that routes keep within.
fn extent(room: &Room, clearance: f64) -> (DVec2, DVec2) {
    let (low, high) = (room.bounds.low.xy(), room.bounds.high().xy());
    match room.bounds.edges {
        Edges::Wall => (low.as_dvec2() + clearance, high.as_dvec2() - clearance),
        Edges::Wrap => (low.as_dvec2(), high.as_dvec2()),
        Edges::Open => {
            let (low, high) = bounds_of(&[&room.walls.fixed.lines.concat()[..], &[low, high]].concat());
            let margin = f64::from((high - low).max_element()) + clearance * 2.0;
            (low.as_dvec2() - margin, high.as_dvec2() + margin)
        }
    }
}
