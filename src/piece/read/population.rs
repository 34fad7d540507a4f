//! Reads who lives in the room.

use std::collections::HashSet;
use std::sync::Arc;

use glam::Vec3Swizzles;

use super::{PieceReader, uses};
use crate::base::{Rng, Span, limits};
use crate::piece::declared_room::point_at;
use crate::piece::{Node, Placement, PopulationEntry, Species};
use crate::space::{BodyKind, Edges, Room, Subject, ZoneRole};

/// How many of each species there are in a piece with no `piece.lua`.
const DEFAULT_COUNT: f32 = 50.0;

impl<'a> PieceReader<'a> {
    pub fn populations(&mut self, declared: &[&'a Node]) -> Vec<PopulationEntry> {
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

    fn population(&mut self, node: &'a Node) -> Option<PopulationEntry> {
        let args = self.bind(node, "piece");
        let is_species = |subject: &Subject| matches!(subject, Subject::Any(BodyKind::Species(_)));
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
        let Some(Subject::Any(BodyKind::Species(species))) = species else { return None };
        let except = args.each("except").into_iter().filter_map(|node| self.zone_index(node)).collect();
        Some(PopulationEntry { species, count: count?, placement, except, heading })
    }

    pub fn warn_of_outsiders(&mut self, populations: &[PopulationEntry], room: &Room) {
        for population in populations.iter().filter(|_| room.bounds.edges == Edges::Wall) {
            let (low, high) = match population.placement {
                Placement::At(point) => (point_at(point, &self.numbers).xy(), point_at(point, &self.numbers).xy()),
                Placement::Named(Subject::Zone(zone)) if usize::from(zone) < room.zones.len() => {
                    room.zones[usize::from(zone)].shape.bounds()
                }
                _ => continue,
            };
            if low.cmpgt(room.bounds.high().xy()).any() || high.cmplt(room.bounds.low.xy()).any() {
                let span = self.tunables[population.count.0 as usize].span.clone();
                self.warn("these are put outside the room", &span, "they start at its nearest edge");
            }
        }
    }

    /// Tries a birth in each zone that is populated, and in the room for the rest.
    pub fn warn_of_misfits(&mut self, populations: &[PopulationEntry], species: &[Arc<Species>], room: &Room) {
        let mut tried = HashSet::new();
        for population in populations {
            let (species, count) = (&species[usize::from(population.species)], population.count.0 as usize);
            let zone = match population.placement {
                Placement::Named(Subject::Zone(zone)) => Some(usize::from(zone)),
                _ => None,
            };
            let zone = zone.filter(|&zone| room.zones[zone].role == ZoneRole::Area);
            let (radius, span) = (species.radius(&self.numbers), self.tunables[count].span.clone());
            if species.is_unseen() || self.numbers[count] == 0.0 || !tried.insert((population.species, zone)) {
                continue;
            }
            let zone = zone.map(|zone| &room.zones[zone]);
            let spot = room
                .random_spot_except(zone.map(|zone| &zone.shape), &population.except, radius, &mut Rng::new(0, 0))
                .xy();
            let is_warned_of = self.problems.iter().any(|problem| problem.span() == Some(&span));
            if population.except.iter().any(|&zone| room.zones[usize::from(zone)].shape.contains(spot)) {
                self.warn("`except` leaves no floor to put these on", &span, "they start where they should not");
            } else if !room.is_free(spot, radius) {
                let title = format!("the room has no floor that a {} fits on", species.name);
                self.warn(title, &span, format!("with a radius of {radius} m, these start in a wall"));
            } else if let Some(zone) = zone.filter(|zone| !zone.shape.contains(spot) && !is_warned_of) {
                let title = format!("the zone \"{}\" has no floor that a {} fits on", zone.name, species.name);
                self.warn(title, &span, "these start at the nearest free spot");
            }
        }
    }

    pub fn default_populations(&mut self, species: &[Arc<Species>], anchor: &Span) -> Vec<PopulationEntry> {
        let param = &self.vocabulary.built_in("populate").params[1];
        let population = |(kind, species): (&Arc<Species>, u16)| {
            let count = self.new_slot(
                format!("piece/populate/{}", kind.name),
                if kind.is_unseen() { 1.0 } else { DEFAULT_COUNT },
                param,
                anchor,
            );
            PopulationEntry { species, count, placement: Placement::Anywhere, except: Vec::new(), heading: None }
        };
        species.iter().zip(0..).map(population).collect()
    }
}
