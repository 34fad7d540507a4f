//! What the studio is told beyond the frame. None of it changes the world.

use glam::{Vec2, Vec3Swizzles};
use serde_json::{Value as Json, json};

use crate::base::Value;
use crate::mind::Decision;
use crate::space::{BodyKind, Subject};
use crate::world::World;
use crate::world::systems::things::ChainReport;

/// The most routes that are shown.
const ROUTES: usize = 200;

#[derive(Clone, Copy)]
pub struct DecisionRecord {
    pub id: u32,
    pub species_id: usize,
    pub decision: Decision,
}

#[derive(Default)]
pub struct DebugData {
    /// `decided` and `messages` cover the time since debug data was last taken.
    pub decided: Vec<DecisionRecord>,
    pub messages: Vec<Json>,
    pub inspections: Vec<(u32, Json)>,
    pub routes: Vec<Vec<Vec2>>,
    /// The latest first.
    pub chain_reports: Vec<ChainReport>,
}

impl World {
    pub fn debug_data(&mut self, with_routes: bool) -> DebugData {
        let mut debug_data =
            DebugData { chain_reports: self.systems.things.chain_reports().cloned().collect(), ..DebugData::default() };
        for (index, (minds, bodies)) in self.core.minds.iter_mut().zip(&self.core.space.by_species).enumerate() {
            for (row, flags) in minds.flags.iter_mut().enumerate().filter(|(_, flags)| flags.unreported > 0) {
                let fresh = minds.decisions[row].iter().take(std::mem::take(&mut flags.unreported).into());
                debug_data.decided.extend(fresh.rev().flatten().map(|&decision| DecisionRecord {
                    id: bodies.id[row],
                    species_id: index,
                    decision,
                }));
            }
        }
        for (tick, from, to, name, value) in self.systems.mail.take_recent() {
            let to = if to == Subject::Nothing { "all".into() } else { self.label(to) };
            debug_data
                .messages
                .push(json!({ "tick": tick, "from": from, "to": to, "name": name, "value": self.shown(&value) }));
        }
        let routed = (0..self.core.minds.len())
            .filter(|&species_id| with_routes && !self.systems.navigation.journeys(species_id).is_empty());
        let rows = routed
            .flat_map(|species_id| (0..self.core.space.by_species[species_id].len()).map(move |row| (species_id, row)));
        debug_data.routes = rows.flat_map(|(species_id, row)| self.routes_of(species_id, row)).take(ROUTES).collect();
        let watched = self.systems.steering.watched.clone();
        debug_data.inspections = watched.into_iter().filter_map(|id| Some((id, self.inspect(id)?))).collect();
        debug_data
    }

    /// Recomputes steering without moving anything, for a creature that is selected while the world is paused.
    pub fn refresh_debug_data(&mut self) {
        self.core.build_grids();
        self.systems.navigation.fit(&self.core);
        self.systems.steering.preview(&self.core, &self.systems.navigation, &self.systems.native_words);
    }

    pub(super) fn routes_of(&self, species_id: usize, row: usize) -> impl Iterator<Item = Vec<Vec2>> {
        let position = self.core.space.by_species[species_id].position[row].xy();
        let journeys = self.systems.navigation.journeys_of(&self.core.piece, species_id, row).iter();
        journeys
            .filter(|journey| journey.stay.is_some() && !journey.ahead().is_empty())
            .map(move |journey| [&[position], journey.ahead()].concat())
    }

    pub(super) fn label(&self, subject: Subject) -> String {
        match subject {
            Subject::Nothing => String::new(),
            Subject::Point(point) => format!("({:.1}, {:.1})", point.x, point.y),
            Subject::Someone(who) => self.core.view(who).map_or("one who has gone".into(), |portrait| {
                format!("{} {}", portrait.species.map_or("visitor", |species| &species.name), portrait.body.id)
            }),
            Subject::Any(BodyKind::Visitor) => "visitor".into(),
            named => self
                .core
                .piece
                .names
                .iter()
                .find(|known| known.1 == named)
                .map(|known| known.0.to_string())
                .unwrap_or_default(),
        }
    }

    fn shown(&self, value: &Value) -> String {
        match value {
            Value::Nil => String::new(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) => (*number as f32).to_string(),
            Value::Text(bytes) => String::from_utf8_lossy(&bytes[..bytes.len().min(80)]).into_owned(),
            Value::Vector(vector) => self.label(Subject::Point(*vector)),
            Value::Someone(who) => self.label(Subject::Someone(*who)),
            Value::Table(entries) => format!("a table of {}", entries.len()),
        }
    }
}
