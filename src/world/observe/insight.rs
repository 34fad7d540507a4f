//! What the studio is told beyond the frame. None of it changes the world.

use glam::{Vec2, Vec3Swizzles};
use serde_json::{Value as Json, json};

use crate::base::{Name, Value};
use crate::mind::Decision;
use crate::space::{Kind, Subject};
use crate::world::World;
use crate::world::systems::mail::{Message, Payload};

/// So many messages are noted between two looks, and so many routes shown.
const LETTERS: usize = 16;
const ROUTES: usize = 200;

#[derive(Clone, Copy)]
pub struct DecisionRecord {
    pub id: u32,
    pub herd: usize,
    pub decision: Decision,
}

#[derive(Default)]
pub struct Insight {
    /// These two are since the last was taken.
    pub decided: Vec<DecisionRecord>,
    pub messages: Vec<Json>,
    pub inspections: Vec<(u32, Json)>,
    pub routes: Vec<Vec<Vec2>>,
    /// The latest first.
    pub verdicts: Vec<crate::world::Verdict>,
}

#[derive(Default)]
pub struct Observer {
    /// The ids of those who are being inspected.
    pub watched: Vec<u32>,
    pub(crate) pulls: Vec<(u32, Json)>,
    /// Each with its tick, its sender's id, and whom it is for.
    letters: Vec<(u64, u32, Subject, Name, Value)>,
}

impl Observer {
    pub(crate) fn note(&mut self, tick: u64, sender: u32, letter: &Message) {
        match &letter.payload {
            _ if self.letters.len() == LETTERS => {}
            Payload::Message(name, value, _) => {
                self.letters.push((tick, sender, letter.to, name.clone(), value.clone()))
            }
            Payload::Sound(name, loudness) => {
                self.letters.push((tick, sender, letter.to, name.clone(), Value::decimal(*loudness)))
            }
            Payload::Cue(_) => {}
        }
    }
}

impl World {
    pub fn insight(&mut self, with_routes: bool) -> Insight {
        let mut insight = Insight { verdicts: self.things.verdicts.iter().cloned().collect(), ..Insight::default() };
        for (index, (herd, bodies)) in self.herds.iter_mut().zip(&self.scene.herds).enumerate() {
            for (row, signals) in herd.minds.signals.iter_mut().enumerate().filter(|(_, signals)| signals.untold > 0) {
                let fresh = herd.minds.decisions[row].iter().take(std::mem::take(&mut signals.untold).into());
                insight.decided.extend(fresh.rev().flatten().map(|&decision| DecisionRecord {
                    id: bodies.id[row],
                    herd: index,
                    decision,
                }));
            }
        }
        for (tick, from, to, name, value) in std::mem::take(&mut self.observer.letters) {
            let to = if to == Subject::Nothing { "all".into() } else { self.label(to) };
            insight
                .messages
                .push(json!({ "tick": tick, "from": from, "to": to, "name": name, "value": self.shown(&value) }));
        }
        let routed = (0..self.herds.len()).filter(|&herd| with_routes && !self.herds[herd].journeys.is_empty());
        let rows = routed.flat_map(|herd| (0..self.scene.herds[herd].len()).map(move |row| (herd, row)));
        insight.routes = rows.flat_map(|(herd, row)| self.routes_of(herd, row)).take(ROUTES).collect();
        let watched = self.observer.watched.clone();
        insight.inspections = watched.into_iter().filter_map(|id| Some((id, self.inspect(id)?))).collect();
        insight
    }

    /// Works the steering out again without moving anyone, for one who is picked while the world is paused.
    pub fn look_again(&mut self) {
        self.index();
        self.steer();
        self.herds.iter_mut().for_each(|herd| herd.urges.fill(Default::default()));
    }

    pub(crate) fn routes_of(&self, herd: usize, row: usize) -> impl Iterator<Item = Vec<Vec2>> {
        let (each, position) = (self.piece.species[herd].journeys.len(), self.scene.herds[herd].position[row].xy());
        let journeys = self.herds[herd].journeys[row * each..][..each].iter();
        journeys
            .filter(|journey| journey.stay.is_some() && !journey.ahead().is_empty())
            .map(move |journey| [&[position], journey.ahead()].concat())
    }

    pub(crate) fn label(&self, subject: Subject) -> String {
        match subject {
            Subject::Nothing => String::new(),
            Subject::Point(point) => format!("({:.1}, {:.1})", point.x, point.y),
            Subject::Someone(who) => self.view(who).map_or("one who has gone".into(), |portrait| {
                format!("{} {}", portrait.species.map_or("visitor", |species| &species.name), portrait.body.id)
            }),
            Subject::Any(Kind::Visitor) => "visitor".into(),
            named => self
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
