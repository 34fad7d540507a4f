//! Reads all in the room that has a name: zones, paths, doors, obstacles, places, waypoints, flows and scents.

use glam::Vec2;

use super::PieceReader;
use super::args::{Args, table_of};
use crate::base::{Name, did_you_mean, limits};
use crate::piece::declared_room::{
    DeclaredFlow, DeclaredPlace, DeclaredRoom, DeclaredScent, DeclaredShape, DeclaredWaypoint,
};
use crate::piece::{Node, NodeData};
use crate::space::{Subject, ZoneRole};

impl<'a> PieceReader<'a> {
    pub fn landmarks(&mut self, declared: &[&'a Node], plan: &mut DeclaredRoom) {
        for (word, most) in [
            ("zone", limits::LANDMARKS),
            ("path", limits::LANDMARKS),
            ("mask", limits::LANDMARKS),
            ("door", limits::BARRIERS),
            ("obstacle", limits::BARRIERS),
        ] {
            for (name, args) in self.distinct(declared, word, "piece", most) {
                let outline = if matches!(word, "path" | "door") {
                    self.line(name, &args, plan)
                } else {
                    self.area(name, &args, plan)
                };
                let role = match word {
                    "zone" => ZoneRole::Area,
                    "path" => ZoneRole::Path,
                    "mask" => ZoneRole::Mask,
                    _ => ZoneRole::Barrier { closed: self.flag(&args, "open") != Some(true) },
                };
                plan.painted.extend(self.color(&args, "color").map(|color| (plan.zones.len(), color)));
                self.claim(name, &args.name_span, Subject::Zone(plan.zones.len() as u16));
                // A zone with an error keeps its name, which avoids a second message wherever it is used.
                plan.zones.push((name.into(), outline.unwrap_or(DeclaredShape::Room), role));
                self.roles.push(role);
            }
        }
        for (name, args) in self.distinct(declared, "place", "piece", limits::LANDMARKS) {
            let site = args.get("point").and_then(|node| self.site(name, node, &args, plan));
            self.add_place(name, &args, site, plan);
        }
        self.waypoints(declared, plan);
        let flows = self.distinct(declared, "flow", "piece", limits::LANDMARKS);
        plan.flows = flows.iter().filter_map(|(name, args)| self.flow(name, args, plan)).collect();
        for (name, args) in self.distinct(declared, "scent", "piece", limits::SCENTS) {
            self.claim(name, &args.name_span, Subject::Scent(plan.scents.len() as u16));
            plan.scents.extend(self.scent_plan(name.into(), &args));
        }
    }

    /// The outline of a shape in the plan: the one that `shape` names, or else the one with the landmark's own name.
    fn drawn_shape(&mut self, own: &str, shape: Option<&Node>, args: &Args, plan: &DeclaredRoom) -> Option<Vec<Vec2>> {
        let (name, span) = shape.map_or((own, &args.name_span), |node| (node.text().unwrap_or_default(), &node.span));
        let found = plan.drawing.iter().flat_map(|drawing| &drawing.shapes).find(|shape| shape.0 == name);
        match (found, &plan.drawing) {
            (None, Some(drawing)) => {
                let known = drawing.names.iter().map(|known| &*known.0).filter(|known| !known.starts_with('#'));
                self.error(format!("the plan has no shape called \"{name}\""), span, did_you_mean(name, known));
            }
            (None, None) if !self.plan_failed => {
                self.error(format!("a {} needs one shape", args.word.name), &args.span, args.usage());
            }
            _ => {}
        }
        found.map(|shape| shape.1.clone())
    }

    fn area(&mut self, name: &str, args: &Args<'a>, plan: &DeclaredRoom) -> Option<DeclaredShape> {
        let what = format!("a {}", args.word.name);
        match ["rect", "circle", "polygon", "shape"].map(|shape| args.get(shape).is_some()) {
            [true, false, false, false] => {
                let rectangle = self.slots_of(args, "rect")?;
                self.require_extent(&rectangle[2..], &what);
                Some(DeclaredShape::Rectangle(rectangle))
            }
            [false, true, false, false] => {
                let circle = self.slots_of(args, "circle")?;
                self.require_extent(&circle[2..], &what);
                Some(DeclaredShape::Circle(circle))
            }
            [false, false, true, false] => self.points(args, "polygon", 3).map(DeclaredShape::Polygon),
            [false, false, false, _] => {
                self.drawn_shape(name, args.get("shape"), args, plan).map(DeclaredShape::DrawnArea)
            }
            _ => {
                self.error(
                    format!("{what} needs one shape"),
                    &args.span,
                    "give it `rect`, `circle`, `polygon` or `shape`",
                );
                None
            }
        }
    }

    fn line(&mut self, name: &str, args: &Args<'a>, plan: &DeclaredRoom) -> Option<DeclaredShape> {
        fn joined<T: Copy>(points: Vec<T>, is_loop: bool) -> Vec<T> {
            points.iter().chain(points.first().filter(|_| is_loop)).copied().collect()
        }
        let is_loop = self.flag(args, "loop") == Some(true);
        Some(match args.rest {
            [] => DeclaredShape::DrawnLine(joined(self.drawn_shape(name, args.get("shape"), args, plan)?, is_loop)),
            _ => DeclaredShape::Line(joined(self.points(args, "points", 2)?, is_loop)),
        })
    }

    fn site(&mut self, name: &str, node: &Node, args: &Args, plan: &DeclaredRoom) -> Option<DeclaredPlace> {
        let table = table_of(node);
        let names_a_shape = table.list.is_empty() && table.entries.iter().all(|entry| entry.key == "shape");
        match names_a_shape && (plan.drawing.is_some() || self.plan_failed) {
            true => self
                .drawn_shape(name, table.entries.first().map(|entry| &entry.value), args, plan)
                .map(DeclaredPlace::Drawn),
            false => self.slots(node, args.param("point"), &args.path).map(DeclaredPlace::At),
        }
    }

    fn add_place(&mut self, name: &str, args: &Args, site: Option<DeclaredPlace>, plan: &mut DeclaredRoom) {
        self.claim(name, &args.name_span, Subject::Place(plan.places.len() as u16));
        self.place_spans.push(args.name_span.clone());
        plan.places.push((name.into(), site.unwrap_or(DeclaredPlace::At(plan.origin))));
    }

    fn waypoints(&mut self, declared: &[&'a Node], plan: &mut DeclaredRoom) {
        let all = self.distinct(declared, "waypoint", "piece", limits::WAYPOINTS);
        self.has_waypoints = !all.is_empty();
        for (name, args) in &all {
            let site = match (self.slot(args, "x"), self.slot(args, "y")) {
                (Some(x), Some(y)) => Some(DeclaredPlace::At([x, y, plan.origin[2]])),
                _ => self.drawn_shape(name, args.get("shape"), args, plan).map(DeclaredPlace::Drawn),
            };
            let link = |node: &Node| {
                let other = node.text().unwrap_or_default();
                all.iter().position(|known| known.0 == other).or_else(|| {
                    self.error(
                        format!("no waypoint called \"{other}\""),
                        &node.span,
                        did_you_mean(other, all.iter().map(|known| known.0)),
                    );
                    None
                })
            };
            let links = args.each("to").into_iter().filter_map(link).collect();
            let (place, one_way) = (plan.places.len(), self.flag(args, "one_way") == Some(true));
            plan.waypoints.extend(self.slot(args, "radius").map(|radius| DeclaredWaypoint {
                place,
                radius,
                links,
                one_way,
            }));
            self.add_place(name, args, site, plan);
        }
    }

    fn flow(&mut self, name: &str, args: &Args<'a>, plan: &DeclaredRoom) -> Option<DeclaredFlow> {
        let (along, over) = (args.get("along"), args.get("over"));
        if along.and(over.or(args.get("map"))).is_some() || along.or(args.get("velocity")).or(args.get("map")).is_none()
        {
            self.error(
                "a flow runs `along` a path, or else has a `velocity` or a `map`, perhaps `over` a zone",
                &args.span,
                args.usage(),
            );
            return None;
        }
        let wanted = if along.is_some() { ZoneRole::Path } else { ZoneRole::Area };
        let outline = match along.or(over) {
            None => DeclaredShape::Room,
            Some(node) => match plan.zones.iter().find(|zone| Some(&*zone.0) == node.text() && zone.2 == wanted) {
                Some(zone) => zone.1.clone(),
                None if plan.drawing.is_some() || self.plan_failed || !matches!(node.data, NodeData::Text(_)) => self
                    .drawn_shape(name, Some(node), args, plan)
                    .map(if along.is_some() { DeclaredShape::DrawnLine } else { DeclaredShape::DrawnArea })?,
                None => {
                    let (given, known) =
                        (node.text()?, plan.zones.iter().filter(|zone| zone.2 == wanted).map(|zone| &*zone.0));
                    let noun = if along.is_some() { "path" } else { "zone" };
                    self.error(format!("no {noun} called \"{given}\""), &node.span, did_you_mean(given, known));
                    return None;
                }
            },
        };
        let (velocity, heights) = (self.slots_of(args, "velocity"), self.slots_of(args, "heights"));
        let map = self.file(args, "map", "").map(|file| self.asset_reader.vector_grid(&file));
        let (map, speed) =
            (map.zip(args.get("map")).and_then(|(map, node)| self.refuse(map, node)), self.slot(args, "speed")?);
        if map.is_some() && args.get("speed").is_none() {
            self.numbers[speed.0 as usize] = 1.0;
        }
        Some(DeclaredFlow { outline, map, speed, width: self.slot(args, "width")?, velocity, heights })
    }

    fn scent_plan(&mut self, name: Name, args: &Args<'a>) -> Option<DeclaredScent> {
        let from = args
            .get("from")
            .and_then(|node| self.lookup(node, "target", |subject| !matches!(subject, Subject::Scent(_))));
        if let Some(node) = args.get("grows").filter(|_| from.is_some_and(|from| !matches!(from, Subject::Zone(_)))) {
            self.error(
                "a scent grows only in a zone, or all over the room",
                &node.span,
                "name a zone with `from`, or leave that out",
            );
        }
        let source = from.and_then(|from| Some((from, self.slot(args, "rate")?)));
        Some(DeclaredScent {
            name,
            source,
            cell: self.slot(args, "cell"),
            grows: self.slot(args, "grows"),
            spread: self.slot(args, "spread")?,
            half_life: self.slot(args, "half_life")?,
        })
    }
}
