//! Lays out solid bodies that are born in a heap. Pushing pairs apart would free one layer of it at a time, at a cost
//! that grows with the square of their number.

use std::collections::{BTreeMap, HashSet, VecDeque};

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};

use super::{Collider, SolidKind};
use crate::base::limits;
use crate::space::{Edges, Room, Segment, Space};

/// A cell that holds this many times what fits in it is part of a heap.
const CROWDED: f32 = 3.0;

/// The search for room looks at this many cells for each body, plus this many for the heap.
const SEARCH: (usize, usize) = (16, 4096);

/// The spacing of the lines of a hexagonal lattice, in cell widths.
const PITCH: f32 = 0.866_025_4;

/// The six cells round one, and then those above and below it.
const NEIGHBOURS: [[i32; 3]; 8] =
    [[1, 0, 0], [0, 1, 0], [-1, 1, 0], [-1, 0, 0], [0, -1, 0], [1, -1, 0], [0, 0, 1], [0, 0, -1]];

/// Layers of hexagonal cells, each of which holds one body whichever way it faces.
struct Lattice {
    origin: Vec3,
    size: Vec3,
    /// Bodies may be stacked vertically.
    rises: bool,
}

impl Lattice {
    fn cell(&self, point: Vec3) -> IVec3 {
        let at = (point - self.origin) / self.size;
        Vec3::new(at.x - at.y.round() / 2.0, at.y, at.z).round().as_ivec3()
    }

    fn site(&self, cell: IVec3) -> Vec3 {
        self.origin + (cell.as_vec3() + Vec3::X * cell.y as f32 / 2.0) * self.size
    }

    fn neighbours(&self, cell: IVec3) -> impl Iterator<Item = IVec3> {
        NEIGHBOURS[..if self.rises { 8 } else { 6 }].iter().map(move |&step| cell.saturating_add(step.into()))
    }
}

/// The heaps among the newborn of one species.
pub struct Heaps {
    species_id: usize,
    lattice: Lattice,
    /// Each is a patch of crowded cells, and each of those a list of rows.
    heaps: Vec<Vec<Vec<usize>>>,
}

impl Heaps {
    /// `None` if there is no heap too large for pushing pairs apart to separate quickly.
    pub fn find(space: &Space, species_id: usize, solid_kind: &SolidKind, born: u64) -> Option<Self> {
        let (bodies, room) = (&space.by_species[species_id], &*space.room);
        let newborn = (0..bodies.len()).filter(|&row| bodies.born[row] == born);
        newborn.clone().nth(limits::CONTACTS)?;
        let width = (bodies.radius * 2.02).max(1e-3);
        let (height, share) = match solid_kind.collider {
            Collider::Ball(_) => (width, 1.0),
            Collider::Block(half) => (half.z * 2.02, 4.0 * half.x * half.y / (width * width * PITCH)),
        };
        let lattice = Lattice {
            origin: bodies.position[newborn.clone().next()?],
            size: Vec3::new(width, width * PITCH, height),
            rises: !room.bounds.is_flat() && !bodies.grounded,
        };
        let mut cells: BTreeMap<[i32; 3], Vec<usize>> = BTreeMap::new();
        newborn.for_each(|row| cells.entry(lattice.cell(bodies.position[row]).into()).or_default().push(row));
        cells.retain(|_, rows| rows.len() as f32 * share >= CROWDED);
        let mut heaps = Vec::new();
        while let Some((_, rows)) = cells.pop_first() {
            let (mut heap, mut next) = (vec![rows], 0);
            while let Some(at) = heap.get(next).map(|rows| bodies.position[rows[0]]) {
                for cell in lattice.neighbours(lattice.cell(at)).map(<[i32; 3]>::from) {
                    let way = cells.get(&cell).map(|rows| Segment::new(at.xy(), bodies.position[rows[0]].xy()));
                    heap.extend(way.filter(|way| !room.walls.block(way)).and_then(|_| cells.remove(&cell)));
                }
                next += 1;
            }
            let surplus: usize = heap.iter().map(|rows| rows.len() - 1).sum();
            heaps.extend((surplus >= limits::CONTACTS).then_some(heap));
        }
        (!heaps.is_empty()).then_some(Self { species_id, lattice, heaps })
    }

    /// The grids must be up to date. Where there is too little room, bodies share what there is.
    pub fn lay_out(&self, space: &mut Space, kinds: &[SolidKind]) {
        let (mut is_heaped, mut taken) = (vec![false; space.by_species[self.species_id].len()], HashSet::new());
        self.heaps.iter().flatten().flatten().for_each(|&row| is_heaped[row] = true);
        for heap in &self.heaps {
            let own = &space.by_species[self.species_id];
            let is_vacant = |cell: IVec3, site: Vec3| {
                let is_occupied = kinds.iter().map(|solid_kind| space.bodies(solid_kind.kind)).any(|others| {
                    let stays = |row: usize, _| !std::ptr::eq(others, own) || !is_heaped[row];
                    others.grid.any_within(site, own.radius + others.radius, &space.room.bounds, stays)
                });
                !is_occupied && taken.insert(cell)
            };
            let sites = self.sites_round(heap, space, is_vacant);
            let (bodies, room) = (&mut space.by_species[self.species_id], &space.room);
            for (&row, site) in heap.iter().flatten().zip(sites.iter().cycle()).filter(|_| sites.len() > heap.len()) {
                let above_ground = bodies.position[row].z - room.ground(bodies.position[row].xy());
                let at = if self.lattice.rises { *site } else { site.with_z(room.ground(site.xy()) + above_ground) };
                (bodies.position[row], bodies.body[row].previous, bodies.body[row].clearance) = (at, at, 0.0);
            }
        }
    }

    /// Floods outwards from a heap, wherever a body could go, until there is a site for each of its bodies.
    fn sites_round(
        &self,
        heap: &[Vec<usize>],
        space: &Space,
        mut is_vacant: impl FnMut(IVec3, Vec3) -> bool,
    ) -> Vec<Vec3> {
        let (bodies, lattice, wanted) =
            (&space.by_species[self.species_id], &self.lattice, heap.iter().flatten().count());
        let starts = heap.iter().map(|rows| bodies.position[rows[0]]).map(|at| (at, lattice.cell(at)));
        let beside = starts.clone().flat_map(|(at, cell)| lattice.neighbours(cell).map(move |cell| (at, cell)));
        let (mut open, mut seen, mut sites) = (VecDeque::from_iter(starts.chain(beside)), HashSet::new(), Vec::new());
        while let Some((from, cell)) = open.pop_front()
            && sites.len() < wanted
            && seen.len() < wanted * SEARCH.0 + SEARCH.1
        {
            let site = lattice.site(cell);
            if !seen.contains(&cell) && self.can_step(from.xy(), site, bodies.radius, &space.room) {
                seen.insert(cell);
                sites.extend(is_vacant(cell, site).then_some(site));
                open.extend(lattice.neighbours(cell).map(|next| (site, next)));
            }
        }
        sites
    }

    fn can_step(&self, from: Vec2, to: Vec3, radius: f32, room: &Room) -> bool {
        let half = self.lattice.size.z / 2.02;
        let heights = room.ground(to.xy()) + half - 1e-4..=room.bounds.high().z - half + 1e-4;
        (room.bounds.edges == Edges::Open || room.bounds.contains(to.xy()))
            && (!self.lattice.rises || heights.contains(&to.z))
            && room.is_free(to.xy(), radius)
            && room.is_free(from.midpoint(to.xy()), radius * 0.85)
            && !room.walls.block(&Segment::new(from, to.xy()))
    }
}
