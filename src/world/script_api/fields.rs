//! The fields of `me`, of other creatures and of visitors.

use glam::Vec2;

use super::script_world::ScriptWorld;
use crate::base::{Handle, Value, time};
use crate::piece::FieldValue;
use crate::space::contour::Circle;
use crate::space::{STANDING_TICKS, Subject, Target};
use crate::world::core::{BodyView, heading};
use crate::world::systems::groups::{group_of, members_of};

pub struct ScriptField {
    pub name: &'static str,
    /// The type in the editor's stubs.
    pub lua_type: &'static str,
    pub summary: &'static str,
    pub source: FieldSource,
}

#[derive(Clone, Copy)]
pub enum FieldSource {
    Body(fn(&BodyView) -> FieldValue<'static>),
    World(for<'a> fn(&'a ScriptWorld, Handle) -> FieldValue<'a>),
    /// A creature, a point or a place.
    Subject(fn(&ScriptWorld, Handle) -> Option<Subject>),
    Table(fn(&ScriptWorld, Handle) -> Value),
    /// `prelude/actors.lua` makes a view of it.
    Prelude,
}

const fn field(name: &'static str, lua_type: &'static str, summary: &'static str, source: FieldSource) -> ScriptField {
    ScriptField { name, lua_type, summary, source }
}

use FieldSource::{Body, Prelude, Table, World};

#[rustfmt::skip]
pub const FIELDS: &[ScriptField] = &[
    field("id", "integer", "Its serial number. Visitors are numbered apart from creatures.",
        Body(|body| FieldValue::Number(body.id.into()))),
    field("species", "string", "`\"visitor\"` for a visitor.", World(species)),
    field("state", "string", "The state of its main layer.",
        World(|world, who| world.visible_view(who, "state").map_or(FieldValue::Nothing, |view| view.state(0)))),
    field("states", "table<string, string>", "The state of each layer.", Prelude),
    field("it", "any", "What its state was entered with. A point, place or zone has a `position` too.",
        FieldSource::Subject(it)),
    field("parent", "bestiary.Creature?", "The creature that spawned it. `\"parent\"` is a target too.",
        FieldSource::Subject(|world, who| Some(world.core.view(who)?.social?.targets.iter().find(|own| own.0 == Target::PARENT)?.1))),
    field("age", "number", "Seconds since it was born, or came in.",
        Body(|body| FieldValue::Number(time::seconds(body.age)))),
    field("position", "vector", "Of its centre, with `x`, `y` and `z`.", Body(|body| FieldValue::Vector(body.position))),
    field("velocity", "vector", "In m/s.", Body(|body| FieldValue::Vector(body.velocity))),
    field("speed", "number", "In m/s.", Body(|body| FieldValue::decimal(body.velocity.length()))),
    field("heading", "number", "Degrees counter-clockwise from +x, from 0 up to 360.",
        Body(|body| FieldValue::decimal(heading(body.forward)))),
    field("bank", "number", "Degrees by which it leans into a turn, above 0 to its left.",
        Body(|body| FieldValue::decimal(body.bank))),
    field("travelled", "number", "Metres that it has gone by itself since birth, for driving a walk or swim cycle.",
        Body(|body| FieldValue::Number(body.travelled))),
    field("radius", "number", "In metres. A visitor's reaches to the end of its contour, or else is 0.25.",
        Body(|body| FieldValue::decimal(body.radius))),
    field("circles", "{ position: vector, radius: number }[]",
        "Those that fill a visitor's contour, the largest first, or a long body's from its head. Otherwise one.", Table(circles)),
    field("attention", "number", "How many creatures have it as their `it`, in a state that `attends`.",
        Body(|body| FieldValue::Number(body.attention.into()))),
    field("standing", "boolean",
        "A visitor has been slower than 0.25 m/s for half a second, and no faster than 0.4 since.",
        Body(|body| FieldValue::Flag(body.stood >= STANDING_TICKS))),
    field("stood", "number", "Seconds for which a visitor has been that slow.",
        Body(|body| FieldValue::Number(time::seconds(body.stood.into())))),
    field("feelings", "table<string, number>", "A creature may set its own.", Prelude),
    field("traits", "table<string, number>", "A creature may set its own.", Prelude),
    field("memory", "table", "A table of its own that outlives reloads. Others see a read-only copy.", Prelude),
    field("group", "bestiary.Creature?", "The group that it is a member of.",
        FieldSource::Subject(|world, who| world.visible_view(who, "group").and(group_of(world.core, who)).map(Subject::Someone))),
    field("members", "bestiary.Creature[]", "A group's, the leader first.", Table(members)),
    field("leader", "bestiary.Creature?", "Of a group, or of a member's group: whoever has been in it longest.",
        FieldSource::Subject(leader)),
    field("drawing", "{ id: number, name: string?, species: string? }?", "The visitor's drawing that it shows.",
        Table(drawing)),
    field("gone", "boolean", "It has left, and shows its last values.", Body(|body| FieldValue::Flag(body.gone))),
];

fn species<'a>(world: &'a ScriptWorld, who: Handle) -> FieldValue<'a> {
    let Some(view) = world.core.view(who) else { return FieldValue::Nothing };
    let name = view.species.map(|species| &species.name).or_else(|| world.core.tombstones.lost_species(who));
    FieldValue::Text(name.map_or("visitor", |name| name))
}

fn it(world: &ScriptWorld, who: Handle) -> Option<Subject> {
    let is_own = world.turn_row().is_some() && !world.is_other(who);
    Some(world.visible_view(who, "it")?.layers.get(if is_own { world.layer() } else { 0 })?.it)
}

fn leader(world: &ScriptWorld, who: Handle) -> Option<Subject> {
    world.visible_view(who, "group")?;
    members_of(world.core, group_of(world.core, who).unwrap_or(who)).next().map(Subject::Someone)
}

fn members(world: &ScriptWorld, who: Handle) -> Value {
    match species(world, who) {
        FieldValue::Text("visitor") => Value::Nil,
        _ => Value::list(members_of(world.core, who).map(Value::Someone)),
    }
}

fn drawing(world: &ScriptWorld, who: Handle) -> Value {
    let own = world.core.row_of(who).and_then(|(species_id, row)| world.systems.appearances.of(species_id).get(row));
    own.and_then(|own| own.drawing.as_ref()).map_or(Value::Nil, |drawing| drawing.value())
}

fn circles(world: &ScriptWorld, who: Handle) -> Value {
    let (Some(view), space) = (world.core.view(who), &world.core.space) else { return Value::Nil };
    let own = space.registry.get(who).and_then(|at| space.bodies(at.kind).contours.get(at.row as usize));
    let spine = space.registry.get(who).and_then(|at| space.bodies(at.kind).spines.get(at.row as usize));
    let spine =
        spine.map(|spine| spine[0].0.map(|offset| Circle { offset: offset.truncate(), radius: view.body.radius }));
    let own = own.map(|own| &own[..]).or(spine.as_ref().map(|spine| &spine[..]));
    let plain = [Circle { offset: Vec2::ZERO, radius: view.body.radius }];
    Value::list(own.filter(|own| !own.is_empty()).map_or(&plain[..], |own| own).iter().map(|circle| {
        let position = Value::Vector(view.body.position + circle.offset.extend(0.0));
        Value::record([("position", position), ("radius", Value::decimal(circle.radius))])
    }))
}
