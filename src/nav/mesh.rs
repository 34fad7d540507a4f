//! The navigation mesh: the room in triangles, each wholly floor or wholly not, through which lines of
//! sight are traced.

use std::collections::HashMap;

use glam::DVec2;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Line};
use spade::handles::FixedVertexHandle;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use crate::space::regions::Region;

pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Triangle {
    /// Counter-clockwise. Side `n` runs from corner `n` to the next.
    corners: [u32; 3],
    /// The same side in the triangle beyond, as four times its index plus the side's.
    twins: [u32; 3],
    region: u32,
}

/// A point, with the triangle that it is strictly inside.
#[derive(Clone, Copy)]
pub struct MeshPoint {
    pub at: DVec2,
    triangle: u32,
}

/// A side that is still to be looked through, and the rays on the right and left between which it is seen.
pub type SightWedge = (u32, DVec2, DVec2);

pub struct NavMesh {
    pub points: Vec<DVec2>,
    triangles: Vec<Triangle>,
    low: DVec2,
    high: DVec2,
    /// A square grid of places to start walking from.
    starts: Vec<MeshPoint>,
    /// The floor's outline, each side with its triangle.
    boundaries: RTree<GeomWithData<Line<[f64; 2]>, u32>>,
    /// A distance too short to matter, but long enough to survive rounding to `f32`.
    pub epsilon: f64,
}

impl NavMesh {
    /// The `regions` must be between `low` and `high`. Also returns their rings, as indices into `points`.
    pub fn new(regions: &[Region], low: DVec2, high: DVec2) -> Option<(Self, Vec<Vec<u32>>)> {
        let (low, high) = (low - (high - low) * 0.01, high + (high - low) * 0.01);
        let (mut points, mut known) = (vec![low, low.with_x(high.x), high, low.with_y(high.y)], HashMap::new());
        let mut place = |point: &DVec2| {
            // The triangulation refuses numbers that are tiny without being 0.
            let point = point.map(|axis| if axis.abs() < 1e-20 { 0.0 } else { axis });
            *known.entry(point.to_array().map(f64::to_bits)).or_insert_with(|| {
                points.push(point);
                points.len() as u32 - 1
            })
        };
        let rings = regions.iter().zip(0..).flat_map(|(rings, region)| rings.iter().map(move |ring| (region, ring)));
        let rings: Vec<(u32, Vec<u32>)> =
            rings.map(|(region, ring)| (region, ring.iter().map(&mut place).collect())).collect();
        let epsilon = (low.abs().max(high.abs()).max_element() * 1e-6).max(2e-4);
        let triangles = triangulate(&points, &rings)?;
        let mut mesh = Self { points, triangles, low, high, starts: Vec::new(), boundaries: RTree::new(), epsilon };
        mesh.index();
        Some((mesh, rings.into_iter().map(|ring| ring.1).collect()))
    }

    fn index(&mut self) {
        let side = self.triangles.len().isqrt().max(1);
        let mut spot = MeshPoint { at: self.centroid(0), triangle: 0 };
        for cell in 0..side * side {
            let share = (DVec2::new((cell % side) as f64, (cell / side) as f64) + 0.5) / side as f64;
            spot = self.walk_to(spot, self.low + (self.high - self.low) * share);
            self.starts.push(spot);
        }
        let sides = (0..self.triangles.len() as u32).flat_map(|triangle| (0..3).map(move |side| (triangle, side)));
        let boundaries = sides.filter_map(|(index, side)| {
            let Triangle { corners, twins, region } = self.triangles[index as usize];
            let [from, to] = [side, (side + 1) % 3].map(|end| self.points[corners[end] as usize].to_array());
            (region != NONE && self.beyond(twins[side], region).is_none())
                .then(|| GeomWithData::new(Line::new(from, to), index))
        });
        self.boundaries = RTree::bulk_load(boundaries.collect());
    }

    fn centroid(&self, triangle: u32) -> DVec2 {
        self.triangles[triangle as usize].corners.iter().map(|&corner| self.points[corner as usize]).sum::<DVec2>()
            / 3.0
    }

    #[inline]
    fn beyond(&self, twin: u32, region: u32) -> Option<&Triangle> {
        self.triangles.get(twin as usize / 4).filter(|triangle| triangle.region == region)
    }

    /// Moves a spot a little further into its triangle.
    pub fn inset(&self, spot: MeshPoint) -> MeshPoint {
        MeshPoint { at: spot.at.move_towards(self.centroid(spot.triangle), self.epsilon * 20.0), ..spot }
    }

    /// Which connected part of the floor a spot is on.
    pub fn region(&self, spot: MeshPoint) -> u32 {
        self.triangles[spot.triangle as usize].region
    }

    /// The triangles that a straight line goes through after the first, or `NONE` where it leaves the mesh.
    #[inline]
    fn crossed(&self, from: MeshPoint, to: DVec2) -> impl Iterator<Item = u32> {
        let next = move |&triangle: &u32| {
            let Triangle { corners, twins, .. } = self.triangles.get(triangle as usize)?;
            let corners = corners.map(|corner| self.points[corner as usize]);
            let on_left = corners.map(|corner| (to - from.at).perp_dot(corner - from.at) > 0.0);
            let exit = (0..3).find(|&side| !on_left[side] && on_left[(side + 1) % 3])?;
            let goes_on = (corners[(exit + 1) % 3] - corners[exit]).perp_dot(to - corners[exit]) < 0.0;
            goes_on.then(|| if twins[exit] == NONE { NONE } else { twins[exit] / 4 })
        };
        std::iter::successors(next(&from.triangle), next).take(self.triangles.len())
    }

    fn walk_to(&self, from: MeshPoint, to: DVec2) -> MeshPoint {
        let triangle = self.crossed(from, to).take_while(|&triangle| triangle != NONE).last().unwrap_or(from.triangle);
        // From exactly on a side, a line along that side would have no way out of the triangle.
        MeshPoint { at: to.lerp(self.centroid(triangle), 1e-8), triangle }
    }

    /// `None` if the point is off the floor.
    pub fn locate(&self, point: DVec2) -> Option<MeshPoint> {
        let share = (point - self.low) / (self.high - self.low);
        if !(share.cmpgt(DVec2::ZERO).all() && share.cmplt(DVec2::ONE).all()) {
            return None;
        }
        let side = self.starts.len().isqrt();
        let cell = (share * side as f64).as_usizevec2().min([side - 1; 2].into());
        Some(self.walk_to(self.starts[cell.y * side + cell.x], point)).filter(|&spot| self.region(spot) != NONE)
    }

    /// The nearest spot on the floor, if there is any floor.
    pub fn nearest(&self, point: DVec2) -> Option<MeshPoint> {
        self.locate(point).or_else(|| {
            let shore = self.boundaries.nearest_neighbor(point.to_array())?;
            let (edge, middle) =
                (DVec2::from(shore.geom().nearest_point(&point.to_array())), self.centroid(shore.data));
            Some(MeshPoint { at: edge.move_towards(middle, self.epsilon), triangle: shore.data })
        })
    }

    /// Whether the straight line stays on the floor.
    #[inline]
    pub fn sees(&self, from: MeshPoint, to: DVec2) -> bool {
        let region = self.region(from);
        self.crossed(from, to).all(|next| self.triangles.get(next as usize).is_some_and(|next| next.region == region))
    }

    /// Visits each point that can be seen from a spot, and returns how many triangles were examined.
    pub fn look_round(&self, from: MeshPoint, windows: &mut Vec<SightWedge>, mut visit: impl FnMut(u32)) -> usize {
        let (Triangle { corners, twins, region }, mut work) = (self.triangles[from.triangle as usize], 1);
        let ray = |corner: u32| self.points[corner as usize] - from.at;
        corners.into_iter().for_each(&mut visit);
        windows.extend((0..3).map(|side| (twins[side], ray(corners[side]), ray(corners[(side + 1) % 3]))));
        while let Some((twin, right, left)) = windows.pop() {
            let Some(Triangle { corners, twins, .. }) = self.beyond(twin, region) else { continue };
            let (right_side, left_side) = ((twin as usize % 4 + 1) % 3, (twin as usize % 4 + 2) % 3);
            let apex = ray(corners[left_side]);
            let (past_right, before_left) = (right.perp_dot(apex), apex.perp_dot(left));
            if past_right >= 0.0 && before_left >= 0.0 {
                visit(corners[left_side]);
            }
            if past_right > 0.0 {
                windows.push((twins[right_side], right, if before_left > 0.0 { apex } else { left }));
            }
            if before_left > 0.0 {
                windows.push((twins[left_side], if past_right > 0.0 { apex } else { right }, left));
            }
            work += 1;
        }
        work
    }
}

/// Each ring comes with the region that is on its left.
fn triangulate(points: &[DVec2], rings: &[(u32, Vec<u32>)]) -> Option<Vec<Triangle>> {
    let sides = rings.iter().flat_map(|(region, ring)| {
        ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| (*region, [from as usize, to as usize]))
    });
    let sides = sides.filter(|(_, [from, to])| from != to);
    let vertices = points.iter().map(|point| Point2::new(point.x, point.y)).collect();
    let mesh: ConstrainedDelaunayTriangulation<Point2<f64>> = ConstrainedDelaunayTriangulation::try_bulk_load_cdt(
        vertices,
        sides.clone().map(|side| side.1).collect(),
        |_| {},
    )
    .ok()?;

    // The first face is the outside.
    let mut triangles = vec![Triangle { corners: [0; 3], twins: [NONE; 3], region: NONE }; mesh.num_inner_faces()];
    let mut place_of = vec![NONE; mesh.num_directed_edges()];
    for face in mesh.inner_faces() {
        face.adjacent_edges()
            .iter()
            .zip(0..)
            .for_each(|(edge, side)| place_of[edge.index()] = (face.index() as u32 - 1) * 4 + side);
    }
    for face in mesh.inner_faces() {
        let (triangle, edges) = (&mut triangles[face.index() - 1], face.adjacent_edges());
        (triangle.corners, triangle.twins) =
            (edges.map(|edge| edge.from().index() as u32), edges.map(|edge| place_of[edge.rev().index()]));
    }
    for (region, ends) in sides {
        let [from, to] = ends.map(FixedVertexHandle::from_index);
        let mut flood = Vec::from_iter(mesh.get_edge_from_neighbors(from, to).and_then(|edge| edge.face().as_inner()));
        while let Some(face) = flood.pop() {
            if std::mem::replace(&mut triangles[face.index() - 1].region, region) == NONE {
                let open = face.adjacent_edges().into_iter().filter(|edge| !edge.is_constraint_edge());
                flood.extend(open.filter_map(|edge| edge.rev().face().as_inner()));
            }
        }
    }
    Some(triangles)
}
