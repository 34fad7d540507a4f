//! Reads a species' body settings and its `routes`.

use super::args::Args;
use super::{PieceReader, uses};
use crate::base::{Slot, Span};
use crate::piece::{BodySettings, Node, Routing};

impl<'a> PieceReader<'a> {
    fn slot_or(&mut self, args: &Args, name: &str, default: f32) -> Slot {
        self.slot(args, name)
            .unwrap_or_else(|| self.new_slot(format!("{}/{name}", args.path), default, args.param(name), &args.span))
    }

    pub fn body_settings(&mut self, body: &Args<'a>, is_thing: bool) -> BodySettings {
        let moves = self.one_of(body, "moves");
        let (walks, flies, block) = (moves == Some("walk"), moves == Some("fly"), self.slots_of(body, "box"));
        let solid = self.flag(body, "solid").unwrap_or(block.is_some());
        let gravity = self.slot_or(body, "gravity", if walks || is_thing && moves.is_none() { 9.81 } else { 0.0 });
        let is_heavy = solid || self.numbers[gravity.0 as usize] > 0.0;
        let has_turn_rate = walks || flies || body.get("turn_rate").is_some();
        let [min_speed, friction, drag, carried, mass] =
            ["min_speed", "friction", "drag", "carried", "mass"].map(|name| self.slot_or(body, name, 0.0));
        BodySettings {
            sidesteps: self.flag(body, "sidestep").unwrap_or(walks),
            turn_rate: has_turn_rate.then(|| self.slot_or(body, "turn_rate", if walks { 360.0 } else { 180.0 })),
            bank: self.slot_or(body, "bank", if flies { 45.0 } else { 0.0 }),
            bounce: self.slot_or(body, "bounce", if is_heavy { 0.0 } else { 0.9 }),
            length: self.slot(body, "length"),
            steady: self.slot(body, "steady"),
            soft: self.flag(body, "soft").unwrap_or_default() && !solid,
            walks,
            min_speed,
            gravity,
            friction,
            drag,
            carried,
            mass,
            solid,
            block,
        }
    }

    pub fn routing(&mut self, declared: &[&'a Node], species: &str, anchor: &Span, travels: bool) -> Option<Routing> {
        let routes = self.merged(declared, "routes", species, anchor);
        let mut routing = Routing::default();
        for entry in routes.get("cost").map(|node| self.entries(node, "cost")).unwrap_or_default() {
            let cost = self.slot_for(&entry.value, routes.param("cost"), format!("{}/cost/{}", routes.path, entry.key));
            routing.costs.extend(self.zone_index(&entry.key_node()).zip(cost));
        }
        routing.bans = routes.each("ban").into_iter().filter_map(|node| self.zone_index(node)).collect();
        (travels || uses(declared, "routes").next().is_some()).then_some(routing)
    }
}
