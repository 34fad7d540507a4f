//! What scripts have told the piece's fixtures: a level, a colour, and whom to point at.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::base::{Name, Value, time};
use crate::piece::{DeclaredColor, Fixture, Refusal};
use crate::space::{BodyKind, Subject};
use crate::world::core::{Core, unknown};
use crate::world::saved::SavedFields;
use crate::world::system::System;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct FixtureFade {
    from: Vec3,
    to: Vec3,
    start: u64,
    ticks: u64,
}

impl FixtureFade {
    fn at(&self, tick: u64) -> Vec3 {
        let done = tick.saturating_sub(self.start);
        if done >= self.ticks { self.to } else { self.from.lerp(self.to, done as f32 / self.ticks as f32) }
    }
}

/// Creatures and visitors are known by id, which outlasts a restart.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum FixtureAim {
    Creature(u32),
    Visitor(u32),
    Point(Vec3),
}

/// What is `None` is as the fixture declares it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct FixtureOrders {
    level: Option<FixtureFade>,
    color: Option<FixtureFade>,
    aim: Option<FixtureAim>,
}

/// A fixture on one tick. The level and the parts of the colour are from 0 to 1.
#[derive(Clone, Copy)]
pub struct FixtureOutput {
    pub level: f32,
    pub color: Vec3,
    pub target: Option<Vec3>,
}

#[derive(Default)]
pub struct Fixtures(BTreeMap<Name, FixtureOrders>);

impl System for Fixtures {
    fn save(&self, _: &Core, fields: &mut SavedFields) {
        if !self.0.is_empty() {
            fields.put("fixtures", self.0.clone());
        }
    }

    fn restore(&mut self, _: &mut Core, fields: &SavedFields) {
        self.0 = fields.get("fixtures");
    }
}

fn find<'a>(core: &'a Core, name: &str) -> Result<&'a Fixture, Refusal> {
    let all = &core.piece.lighting.fixtures;
    let found = all.iter().find(|fixture| *fixture.patch.name == *name);
    found.ok_or_else(|| unknown("fixture", name, all.iter().map(|fixture| &fixture.patch.name)))
}

fn levels(color: [u8; 3]) -> Vec3 {
    Vec3::from(color.map(f32::from)) / 255.0
}

impl Fixtures {
    pub fn set(&mut self, core: &Core, name: &str, to: &Value, seconds: f64) -> Result<(), Refusal> {
        let fixture = find(core, name)?;
        let now = self.output(core, fixture);
        let fade = |from, to| Some(FixtureFade { from, to, start: core.tick, ticks: time::ticks(seconds) });
        let dim = |level: f32| fade(Vec3::splat(now.level), Vec3::splat(level.clamp(0.0, 1.0)));
        let orders = self.0.entry(fixture.patch.name.clone()).or_default();
        match (to, to.as_text().and_then(DeclaredColor::parse)) {
            (_, Some(color)) => orders.color = fade(now.color, levels(color)),
            (Value::Number(level), _) if level.is_finite() => orders.level = dim(*level as f32),
            (Value::Flag(is_on), _) => orders.level = dim(f32::from(*is_on)),
            (Value::Nil, _) => (orders.level, orders.color) = (None, None),
            _ => {
                let fix = "give a level from 0 to 1, true or false, or a colour such as \"#ff8800\"";
                return Err(Refusal::new("a fixture cannot be set to that", fix));
            }
        }
        Ok(())
    }

    pub fn aim(&mut self, core: &Core, name: &str, target: Subject) -> Result<(), Refusal> {
        let aim = match target {
            Subject::Someone(who) => core.view(who).map(|view| match view.species {
                Some(_) => FixtureAim::Creature(view.body.id),
                None => FixtureAim::Visitor(view.body.id),
            }),
            place => core.space.position_of(place).map(FixtureAim::Point),
        };
        self.0.entry(find(core, name)?.patch.name.clone()).or_default().aim = aim;
        Ok(())
    }

    pub fn output(&self, core: &Core, fixture: &Fixture) -> FixtureOutput {
        let (orders, numbers) = (self.0.get(&fixture.patch.name).copied().unwrap_or_default(), &core.piece.numbers[..]);
        let visitors = &core.space.visitors;
        let aimed = orders.aim.and_then(|aim| match aim {
            FixtureAim::Creature(id) => core.find(id).map(|(kind, row)| core.space.by_species[kind].position[row]),
            FixtureAim::Visitor(id) => visitors.id.iter().position(|&own| own == id).map(|row| visitors.position[row]),
            FixtureAim::Point(point) => Some(point),
        });
        let eldest = |kind: BodyKind| {
            let bodies = core.space.bodies(kind);
            (0..bodies.len()).min_by_key(|&row| (bodies.born[row], bodies.id[row])).map(|row| bodies.position[row])
        };
        FixtureOutput {
            level: orders.level.map_or(numbers[fixture.level], |fade| fade.at(core.tick).x),
            color: orders.color.map_or(levels(fixture.color.get(numbers)), |fade| fade.at(core.tick)),
            target: aimed.or_else(|| eldest(fixture.follows?)),
        }
    }
}
