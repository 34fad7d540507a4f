//! Reads the room and who lives in it.

use std::sync::Arc;

use glam::Vec3Swizzles;

use super::args::{Args, table_of};
use super::{Reader, uses};
use crate::base::{Name, Param, Slot, Span, limits};
use crate::space::{Edges, Kind, Room, Subject};
use crate::species::plan::{Outline, Plan, Point, point_at};
use crate::species::{Chapter, Node, Placement, Population, Species};

const DEFAULT_SIZE: [f32; 3] = [16.0, 10.0, 0.0];

/// Of each species, in a piece with no `piece.lua`.
const DEFAULT_COUNT: f32 = 50.0;

impl<'a> Reader<'a> {
    pub fn plan(&mut self, declared: &[&'a Node], anchor: &Span) -> Plan {
        let room = self.merged(declared, "room", "piece", anchor);
        let mut point_or = |name: &str, default: [f32; 3]| {
            let given = self.slots_of(&room, name);
            given.unwrap_or_else(|| {
                default.map(|value| self.new_slot(String::new(), value, room.param(name), &room.span))
            })
        };
        let (origin, size) = (point_or("origin", [0.0; 3]), point_or("size", DEFAULT_SIZE));
        self.require_extent(&size[..2], "a room");
        let edges = match self.one_of(&room, "edges") {
            Some("wrap") => Edges::Wrap,
            Some("open") => Edges::Open,
            _ => Edges::Wall,
        };
        let mut plan = Plan { origin, size, edges, walls: Vec::new(), zones: Vec::new(), places: Vec::new() };
        for node in uses(declared, "wall") {
            let wall = self.bind(node, "piece");
            plan.walls.extend(self.points(&wall, "points", 2));
        }
        for node in uses(declared, "zone") {
            let zone = self.bind(node, "piece");
            let name = self.landmark(node, Subject::Zone(plan.zones.len() as u16));
            plan.zones.extend(name.zip(self.outline(&zone)));
        }
        for node in uses(declared, "place") {
            let place = self.bind(node, "piece");
            let name = self.landmark(node, Subject::Place(plan.places.len() as u16));
            plan.places.extend(name.zip(self.slots(node, place.param("point"), &place.path)));
        }
        plan
    }

    fn landmark(&mut self, node: &'a Node, subject: Subject) -> Option<Name> {
        let (name, span) = self.name_of(node)?;
        self.claim(name, span, subject);
        Some(name.into())
    }

    fn require_extent(&mut self, sides: &[Slot], what: &str) {
        if let Some(side) = sides.iter().find(|side| self.numbers[side.0 as usize] <= 0.0) {
            let span = self.tunables[side.0 as usize].span.clone();
            self.error(format!("{what} must have some size"), &span, "make this more than 0");
        }
    }

    fn points(&mut self, args: &Args<'a>, name: &str, least: usize) -> Option<Vec<Point>> {
        let node = args.get(name)?;
        let table = table_of(node);
        if table.list.len() < least || !table.entries.is_empty() {
            self.error(
                format!("`{}` needs a list of {least} or more points", args.word.name),
                &node.span,
                args.usage(),
            );
            return None;
        }
        let point = Param { name: "point", ..args.param(name).clone() };
        let points =
            table.list.iter().zip(1..).map(|(node, index)| self.slots(node, &point, &format!("{}/{index}", args.path)));
        points.collect()
    }

    fn outline(&mut self, zone: &Args<'a>) -> Option<Outline> {
        match ["rect", "circle", "polygon"].map(|shape| zone.get(shape).is_some()) {
            [true, false, false] => {
                let rectangle = self.slots_of(zone, "rect")?;
                self.require_extent(&rectangle[2..], "a zone");
                Some(Outline::Rectangle(rectangle))
            }
            [false, true, false] => {
                let circle = self.slots_of(zone, "circle")?;
                self.require_extent(&circle[2..], "a zone");
                Some(Outline::Circle(circle))
            }
            [false, false, true] => self.points(zone, "polygon", 3).map(Outline::Polygon),
            _ => {
                self.error("a zone needs one shape", &zone.span, "give it `rect`, `circle` or `polygon`");
                None
            }
        }
    }

    pub fn populations(&mut self, declared: &[&'a Node]) -> Vec<Population> {
        let populations: Vec<_> = uses(declared, "populate").filter_map(|node| self.population(node)).collect();
        let mut total = 0;
        for count in populations.iter().map(|population| population.count.0 as usize) {
            total += self.numbers[count] as usize;
            if total > limits::CREATURES {
                let span = self.tunables[count].span.clone();
                self.error(
                    format!("this makes {total} creatures"),
                    &span,
                    format!("the limit is {}", limits::CREATURES),
                );
                break;
            }
        }
        populations
    }

    fn population(&mut self, node: &'a Node) -> Option<Population> {
        let args = self.bind(node, "piece");
        let is_species = |subject: &Subject| matches!(subject, Subject::Any(Kind::Species(_)));
        let species = args.get("species").and_then(|node| self.lookup(node, "species", is_species));
        let (count, heading) = (self.slot(&args, "count"), self.slot(&args, "heading"));
        let placement = match (args.get("zone"), args.get("at")) {
            (None, None) => Placement::Anywhere,
            (Some(zone), None) => Placement::Named(self.zone(zone)?),
            (None, Some(at)) if at.text().is_some() => Placement::Named(
                self.lookup(at, "place", |subject| matches!(subject, Subject::Place(_) | Subject::Zone(_)))?,
            ),
            (None, Some(_)) => Placement::At(self.slots_of(&args, "at")?),
            (Some(_), Some(at)) => {
                self.error("`populate` takes `zone` or `at`, not both", &at.span, "take one of them away");
                return None;
            }
        };
        let Some(Subject::Any(Kind::Species(species))) = species else { return None };
        Some(Population { species, count: count?, placement, heading })
    }

    pub fn warn_of_outsiders(&mut self, populations: &[Population], room: &Room) {
        for population in populations.iter().filter(|_| room.bounds.edges == Edges::Wall) {
            let (low, high) = match population.placement {
                Placement::At(point) => (point_at(point, &self.numbers).xy(), point_at(point, &self.numbers).xy()),
                Placement::Named(Subject::Zone(zone)) if usize::from(zone) < room.zones.len() => {
                    room.zones[usize::from(zone)].1.bounds()
                }
                _ => continue,
            };
            if low.cmpgt(room.bounds.high().xy()).any() || high.cmplt(room.bounds.low.xy()).any() {
                let span = self.tunables[population.count.0 as usize].span.clone();
                self.warn("these are put outside the room", &span, "they start at its nearest edge");
            }
        }
    }

    pub fn default_populations(&mut self, species: &[Arc<Species>], anchor: &Span) -> Vec<Population> {
        let param = &self.vocabulary.built_in("populate").params[1];
        let population = |(kind, species): (&Arc<Species>, u16)| {
            let count = self.new_slot(
                format!("piece/populate/{}", kind.name),
                if kind.is_unseen() { 1.0 } else { DEFAULT_COUNT },
                param,
                anchor,
            );
            Population { species, count, placement: Placement::Anywhere, heading: None }
        };
        species.iter().zip(0..).map(population).collect()
    }

    pub fn chapters(&mut self, declared: &[&'a Node]) -> Vec<Chapter> {
        let scenes = self.distinct(declared, "scene", "piece", limits::STATES);
        self.scenes = scenes.iter().map(|scene| scene.0.into()).collect();
        let chapter = |((name, args), after): (&(&str, Args<'a>), u16)| {
            let next = args.get("next").and_then(|node| self.scene(node)).unwrap_or(after % scenes.len() as u16);
            Chapter { name: Name::from(*name), seconds: self.slot(args, "seconds"), next }
        };
        scenes.iter().zip(1..).map(chapter).collect()
    }
}
