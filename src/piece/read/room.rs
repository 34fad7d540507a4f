//! Reads the room: its size, its plan, its walls and its ground.

use std::sync::Arc;

use glam::Vec3Swizzles;

use super::args::{Args, table_of};
use super::{PieceReader, uses};
use crate::base::{Param, Slot, Span};
use crate::piece::declared_room::{DeclaredRoom, PointSlots};
use crate::piece::{FloorPlan, Node, NodeData, PlanRequest, Refusal};
use crate::space::{Edges, Heightmap, Room, ZoneRole};

const DEFAULT_SIZE: [f32; 3] = [16.0, 10.0, 0.0];

impl<'a> PieceReader<'a> {
    pub fn plan(&mut self, declared: &[&'a Node], anchor: &Span) -> DeclaredRoom {
        let room = self.merged(declared, "room", "piece", anchor);
        let mut point_or = |name: &str, default: [f32; 3]| {
            let given = self.slots_of(&room, name);
            given.unwrap_or_else(|| {
                default.map(|value| self.new_slot(String::new(), value, room.param(name), &room.span))
            })
        };
        let (origin, mut size) = (point_or("origin", [0.0; 3]), point_or("size", DEFAULT_SIZE));
        self.require_extent(&size[..2], "a room");
        size[2] = self.slot(&room, "height").unwrap_or(size[2]);
        let drawing = self.drawing(&room, declared, self.numbers[size[0].0 as usize]);
        if let Some(drawing) = &drawing {
            let mut set = |slots: PointSlots, values: glam::Vec2| {
                (0..2).for_each(|axis| self.numbers[slots[axis].0 as usize] = values[axis])
            };
            [("size", size, drawing.size), ("origin", origin, drawing.origin)]
                .into_iter()
                .filter(|part| room.get(part.0).is_none())
                .for_each(|part| set(part.1, part.2));
        }
        let edges = match self.one_of(&room, "edges") {
            Some("wrap") => Edges::Wrap,
            Some("open") => Edges::Open,
            _ => Edges::Wall,
        };
        let mut wall = |node| {
            let wall = self.bind(node, "piece");
            self.points(&wall, "points", 2)
        };
        let walls = uses(declared, "wall").filter_map(&mut wall).collect();
        let (floor, terrain) = (self.slots_of(&room, "floor"), self.terrain(declared));
        let (zones, places, waypoints, flows, scents) = Default::default();
        let mut plan = DeclaredRoom {
            painted: Vec::new(),
            depth: self.slot(&room, "depth"),
            origin,
            size,
            edges,
            drawing,
            floor,
            walls,
            zones,
            places,
            waypoints,
            terrain,
            flows,
            scents,
        };
        self.landmarks(declared, &mut plan);
        plan
    }

    pub fn refuse<T>(&mut self, outcome: Result<T, Refusal>, node: &Node) -> Option<T> {
        outcome.map_err(|refusal| self.error(refusal.problem, &node.span, refusal.fix)).ok()
    }

    fn drawing(&mut self, room: &Args<'a>, declared: &[&'a Node], width: f32) -> Option<Arc<FloorPlan>> {
        let Some(node) = room.get("plan") else {
            for stray in ["width", "cell", "walls", "ignore", "gaps"].into_iter().filter_map(|key| room.get(key)) {
                self.error(
                    "this is about a plan, and the room has none",
                    &stray.span,
                    "give it `plan`, or else write size = { width, depth }",
                );
            }
            return None;
        };
        // A plan that cannot be read must not also be blamed for each shape that is looked for in it.
        self.plan_failed = true;
        let earlier_problems = self.problems.len();
        let mut number = |name: &str| {
            room.get(name).and_then(|node| self.checked(node, room.param(name))).map(|number| number as f32)
        };
        let (given_width, cell, gaps) = (number("width"), number("cell"), number("gaps"));
        if let (Some(_), Some(cell)) = (room.get("width"), room.get("cell")) {
            self.error("a plan takes `width` or `cell`, not both", &cell.span, "take one of them away");
        }
        let request = PlanRequest {
            file: self.file(room, "plan", "")?,
            width: given_width.or(room.get("size").filter(|_| cell.is_none()).map(|_| width)),
            walls: self.texts(room, "walls"),
            ignore: self.texts(room, "ignore"),
            claimed: declared.iter().filter_map(|node| claimed_shape(node)).map(String::from).collect(),
            gaps: gaps.or(room.param("gaps").default)?,
            cell,
        };
        let drawing = (self.problems.len() == earlier_problems).then(|| self.asset_reader.drawing(&request))?;
        let drawing = self.refuse(drawing, node)?;
        if drawing.lines.is_empty() {
            self.warn(
                format!("{} has no walls", request.file),
                &node.span,
                "`bestiary check --picture` shows what was read",
            );
        }
        self.plan_failed = false;
        Some(drawing)
    }

    fn terrain(&mut self, declared: &[&'a Node]) -> Option<(Arc<Heightmap>, Slot)> {
        let terrain = self.bind(uses(declared, "terrain").last()?, "piece");
        let file = self.file(&terrain, "map", "")?;
        let map = self.asset_reader.heightmap(&file);
        self.refuse(map, terrain.get("map")?).zip(self.slot(&terrain, "height"))
    }

    pub fn require_extent(&mut self, sides: &[Slot], what: &str) {
        if let Some(side) = sides.iter().find(|side| self.numbers[side.0 as usize] <= 0.0) {
            let span = self.tunables[side.0 as usize].span.clone();
            self.error(format!("{what} must have some size"), &span, "make this more than 0");
        }
    }

    pub fn points(&mut self, args: &Args, name: &str, least: usize) -> Option<Vec<PointSlots>> {
        let (list, is_plain, span) = match args.get(name) {
            Some(node) => (&table_of(node).list[..], table_of(node).entries.is_empty(), &node.span),
            None => (Some(args.rest).filter(|rest| !rest.is_empty())?, true, &args.span),
        };
        if list.len() < least || !is_plain {
            self.error(format!("`{}` needs a list of {least} or more points", args.word.name), span, args.usage());
            return None;
        }
        let point = Param { name: "point", ..args.param(name).clone() };
        list.iter().zip(1..).map(|(node, index)| self.slots(node, &point, &format!("{}/{index}", args.path))).collect()
    }

    /// Blames the widest obstacle, unless the plan leaves no floor by itself.
    pub fn refuse_for_no_floor(&mut self, declared: &[&'a Node], room: &Room, anchor: &Span) {
        let mut bare = room.clone();
        bare.walls.barriers.clear();
        let closed = room.zones.iter().filter(|zone| zone.role == ZoneRole::Barrier { closed: true });
        let areas = closed.map(|zone| (&zone.name, (zone.shape.bounds().1 - zone.shape.bounds().0).element_product()));
        let widest = areas.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| bare.find_floor().is_some());
        let obstacle = uses(declared, "obstacle").find(|node| {
            matches!((&node.data, widest), (NodeData::Word { name: Some(name), .. }, Some(widest)) if name.text() == Some(widest.0))
        });
        let plan = uses(declared, "room").flat_map(|node| &table_of(node).entries).filter(|it| it.key == "plan").last();
        let (subject, span, fix) = match (obstacle, plan.map(|plan| &plan.value)) {
            (Some(node), _) => ("the room", &node.span, "make this obstacle smaller, or give it open = true"),
            (_, Some(plan)) => (plan.text().unwrap_or_default(), &plan.span, "walls are dark, and floor is light"),
            _ => ("the room", anchor, "leave some space between its walls"),
        };
        self.error(format!("{subject} is all wall, with no floor"), span, fix);
    }

    pub fn warn_of_buried_points(&mut self, plan: &DeclaredRoom, room: &Room) {
        let is_buried = |point: glam::Vec2| room.walls.fixed.is_inside_solid(point.into());
        for ((name, position), span) in room.places.iter().zip(std::mem::take(&mut self.place_spans)) {
            if is_buried(position.xy()) {
                self.warn(
                    format!("the place \"{name}\" is inside a wall"),
                    &span,
                    "creatures go to the nearest free spot",
                );
            }
        }
        if let Some([x, y, _]) = plan.floor.map(|point| point.map(|axis| axis.0 as usize)) {
            let (point, span) = (glam::Vec2::new(self.numbers[x], self.numbers[y]), self.tunables[x].span.clone());
            if is_buried(point) || !room.bounds.contains(point) {
                self.error("`floor` is inside a wall, or outside the room", &span, "choose a point in the open");
            }
        }
    }
}

/// The name of the plan's shape that a declaration would take, if it is one that can.
fn claimed_shape(node: &Node) -> Option<&str> {
    let NodeData::Word { word, name: Some(name), table } = &node.data else { return None };
    let given = |keys: &[&str]| table.entries.iter().find(|entry| keys.contains(&&*entry.key));
    match *word {
        "flow" => given(&["along", "over"])?.value.text(),
        "scent" | "scene" => None,
        _ if !table.list.is_empty() || given(&["rect", "circle", "polygon", "x"]).is_some() => None,
        _ => given(&["shape"]).map_or(name.text(), |shape| shape.value.text()),
    }
}
