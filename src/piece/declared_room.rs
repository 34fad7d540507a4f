//! The room as it was declared: numbers in slots, from which it is built again when one is tuned.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::FloorPlan;
use crate::base::{Name, Slot};
use crate::nav::{self, NavGraphs, WaypointTable};
use crate::space::{
    self, Bounds, Edges, Heightmap, Path, Room, ScentCells, Shape, Subject, Terrain, WallGeometry, Walls, Zone,
    ZoneRole, bounds_of,
};

pub type PointSlots = [Slot; 3];

/// The air over the highest ground, in a room that has terrain and was given no height.
const HEADROOM: f32 = 5.0;

#[derive(Clone)]
pub enum DeclaredShape {
    Rectangle([Slot; 4]),
    Circle([Slot; 3]),
    Polygon(Vec<PointSlots>),
    Line(Vec<PointSlots>),
    /// A shape from the floor plan, as an area or as a line.
    DrawnArea(Vec<Vec2>),
    DrawnLine(Vec<Vec2>),
    Room,
}

pub enum DeclaredPlace {
    At(PointSlots),
    /// The middle of a shape of the plan.
    Drawn(Vec<Vec2>),
}

pub struct DeclaredWaypoint {
    pub place: usize,
    pub radius: Slot,
    pub links: Vec<usize>,
    pub one_way: bool,
}

pub struct DeclaredFlow {
    pub outline: DeclaredShape,
    pub speed: Slot,
    pub width: Slot,
    pub velocity: Option<PointSlots>,
    pub heights: Option<[Slot; 2]>,
    pub map: Option<Arc<space::VectorGrid>>,
}

pub struct DeclaredScent {
    pub name: Name,
    pub spread: Slot,
    pub half_life: Slot,
    pub grows: Option<Slot>,
    pub source: Option<(Subject, Slot)>,
    pub cell: Option<Slot>,
}

pub struct DeclaredRoom {
    pub painted: Vec<(usize, [u8; 3])>,
    pub origin: PointSlots,
    pub size: PointSlots,
    pub depth: Option<Slot>,
    pub edges: Edges,
    pub drawing: Option<Arc<FloorPlan>>,
    pub floor: Option<PointSlots>,
    pub walls: Vec<Vec<PointSlots>>,
    pub zones: Vec<(Name, DeclaredShape, ZoneRole)>,
    pub places: Vec<(Name, DeclaredPlace)>,
    pub waypoints: Vec<DeclaredWaypoint>,
    pub terrain: Option<(Arc<Heightmap>, Slot)>,
    pub flows: Vec<DeclaredFlow>,
    pub scents: Vec<DeclaredScent>,
}

pub fn point_at(point: PointSlots, numbers: &[f32]) -> Vec3 {
    point.map(|axis| numbers[axis]).into()
}

fn line_at(points: &[PointSlots], numbers: &[f32]) -> Vec<Vec2> {
    points.iter().map(|&point| point_at(point, numbers).xy()).collect()
}

fn placed(points: &[Vec2], bounds: &Bounds) -> Vec<Vec2> {
    points.iter().map(|point| *point + bounds.low.xy()).collect()
}

impl DeclaredShape {
    fn shape(&self, numbers: &[f32], bounds: &Bounds) -> Shape {
        let pair = |x: Slot, y: Slot| Vec2::new(numbers[x], numbers[y]);
        match self {
            &Self::Rectangle([x, y, width, depth]) => Shape::rectangle(pair(x, y), pair(width, depth)),
            &Self::Circle([x, y, radius]) => Shape::Circle { centre: pair(x, y), radius: numbers[radius] },
            Self::Polygon(corners) => Shape::polygon(line_at(corners, numbers)),
            Self::Line(points) => {
                Shape::Line(Path::new(points.iter().map(|&point| point_at(point, numbers)).collect()))
            }
            Self::DrawnArea(corners) => Shape::polygon(placed(corners, bounds)),
            Self::DrawnLine(points) => {
                Shape::Line(Path::new(placed(points, bounds).iter().map(|at| at.extend(0.0)).collect()))
            }
            Self::Room => Shape::rectangle(bounds.low.xy() - 1e-3, bounds.size.xy() + 2e-3),
        }
    }
}

impl DeclaredRoom {
    /// What is the same as in an `earlier` room is not worked out again.
    pub fn build(&self, numbers: &[f32], earlier: Option<&Room>) -> Room {
        let terrain = self.terrain.as_ref().map(|(map, height)| Terrain { map: map.clone(), height: numbers[*height] });
        let mut size = point_at(self.size, numbers).max(Vec3::new(0.01, 0.01, 0.0));
        if let Some(Terrain { height, .. }) = terrain.as_ref().filter(|terrain| size.z <= terrain.height) {
            size.z = height + height.max(HEADROOM);
        }
        let bounds = Bounds { low: point_at(self.origin, numbers), size, edges: self.edges };
        let walls = Walls::new(&bounds, self.wall_geometry(numbers, &bounds), earlier.map(|earlier| &earlier.walls));
        let zone = |(name, outline, role): &(Name, DeclaredShape, ZoneRole)| Zone {
            name: name.clone(),
            shape: outline.shape(numbers, &bounds),
            role: *role,
        };
        let mut room = Room {
            zones: self.zones.iter().map(zone).collect(),
            flows: self.flows.iter().map(|flow| flow.build(numbers, &bounds)).collect(),
            scents: self.scents.iter().map(|scent| scent.build(numbers, &bounds, &walls)).collect(),
            places: Vec::new(),
            floor: None,
            depth: self.depth.filter(|_| bounds.is_flat()).map_or(0.0, |depth| numbers[depth]),
            bounds,
            walls,
            terrain,
        };
        let position = |site: &DeclaredPlace| match site {
            DeclaredPlace::At(point) => point_at(*point, numbers),
            DeclaredPlace::Drawn(outline) => {
                bounds.low + bounds_of(outline).0.midpoint(bounds_of(outline).1).extend(0.0)
            }
        };
        room.places =
            self.places.iter().map(|(name, site)| (name.clone(), room.above_ground(position(site)))).collect();
        room.build_barriers();
        room.floor = room.find_floor();
        room
    }

    fn wall_geometry(&self, numbers: &[f32], bounds: &Bounds) -> WallGeometry {
        let drawn = |part: fn(&FloorPlan) -> &Vec<Vec<Vec2>>| {
            self.drawing.iter().flat_map(move |drawing| part(drawing)).map(|line| placed(line, bounds))
        };
        WallGeometry {
            lines: self
                .walls
                .iter()
                .map(|wall| line_at(wall, numbers))
                .chain(drawn(|drawing| &drawing.lines))
                .collect(),
            solids: drawn(|drawing| &drawing.solids).collect(),
            floor: self.floor.map(|point| point_at(point, numbers).xy()),
            has_cavities: self.drawing.is_some(),
        }
    }

    pub fn waypoint_table(&self, numbers: &[f32], room: &Room, earlier: Option<&NavGraphs>) -> Arc<WaypointTable> {
        let built = |DeclaredWaypoint { place, radius, links, one_way }: &DeclaredWaypoint| nav::Waypoint {
            position: room.places[*place].1.xy(),
            radius: numbers[*radius],
            links: links.clone(),
            one_way: *one_way,
        };
        let waypoints: Vec<_> = self.waypoints.iter().map(built).collect();
        let same = earlier
            .map(|earlier| earlier.waypoint_table.clone())
            .filter(|known| known.waypoints == waypoints && known.walls == room.walls.fixed.key);
        same.unwrap_or_else(|| Arc::new(WaypointTable::new(waypoints, &room.walls)))
    }
}

impl DeclaredFlow {
    fn build(&self, numbers: &[f32], bounds: &Bounds) -> space::Flow {
        space::Flow {
            shape: self.outline.shape(numbers, bounds),
            speed: numbers[self.speed],
            map: self.map.clone(),
            width: numbers[self.width],
            velocity: self.velocity.map(|velocity| point_at(velocity, numbers)).unwrap_or_default(),
            heights: self.heights.map_or([f32::MIN, f32::MAX], |heights| heights.map(|height| numbers[height])),
        }
    }
}

impl DeclaredScent {
    fn build(&self, numbers: &[f32], bounds: &Bounds, walls: &Walls) -> space::Scent {
        space::Scent {
            name: self.name.clone(),
            spread: numbers[self.spread],
            half_life: numbers[self.half_life],
            grows: self.grows.map(|level| numbers[level]),
            source: self.source.map(|(source, rate)| (source, numbers[rate])),
            cells: ScentCells::new(bounds, self.cell.map(|cell| numbers[cell]), walls),
        }
    }
}
