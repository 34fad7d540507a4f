//! The functions that the prelude calls during life. One that refuses gives back "problem\nfix" for Lua to raise.

use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, LuaString, Table, Thread, Value};

use super::load::split;
use super::values::{self, handle, subject_from_wire};
use super::vm::Shared;
use super::{meter, runtime};
use crate::base::{Class, Diagnostic, Word, did_you_mean, limits};
use crate::space::{Kind, Subject};
use crate::species::{Action, Carry, FIELDS, Field, METHODS, Piece, Qualities, Reading, Refusal, Stage};

const READ: [(&str, Field); 18] = [
    ("id", Field::Id),
    ("species", Field::Species),
    ("state", Field::State),
    ("it", Field::It),
    ("age", Field::Age),
    ("position", Field::Position),
    ("velocity", Field::Velocity),
    ("speed", Field::Speed),
    ("heading", Field::Heading),
    ("bank", Field::Bank),
    ("travelled", Field::Travelled),
    ("radius", Field::Radius),
    ("standing", Field::Standing),
    ("stood", Field::Stood),
    ("attention", Field::Attention),
    ("gone", Field::Gone),
    ("group", Field::Group),
    ("leader", Field::Leader),
];

const AMONG: [Qualities; 3] = [Qualities::Feelings, Qualities::Traits, Qualities::States];

/// What a call into Rust costs, in steps, beyond the one that Luau counts.
const CROSSING: u64 = 8;

pub fn define_function<A: FromLuaMulti, R: IntoLuaMulti>(
    lua: &Lua,
    host: &Table,
    shared: &Rc<Shared>,
    name: &str,
    code: impl Fn(&Lua, &Shared, A) -> mlua::Result<R> + 'static,
) -> mlua::Result<()> {
    let shared = shared.clone();
    let function = lua.create_function(move |lua, arguments| {
        meter::charge(CROSSING);
        code(lua, &shared, arguments)
    });
    host.set(name, function?)
}

pub fn worded(refusal: Refusal) -> String {
    format!("{}\n{}", refusal.problem, refusal.fix)
}

pub fn act(shared: &Shared, work: impl FnOnce(&mut dyn Stage) -> Result<(), Refusal>) -> mlua::Result<Option<String>> {
    shared.stage.with(|stage| work(stage).err().map(worded))
}

pub fn define(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    let limits = [("memory", limits::MEMORY_ENTRIES), ("shared", limits::SHARED_ENTRIES), ("nesting", limits::NESTING)];
    host.set("limits", lua.create_table_from(limits)?)?;
    host.set("fields", lua.create_table_from(READ.iter().map(|field| field.0).zip(0..))?)?;
    define_function(lua, host, shared, "next_call", runtime::next_call)?;
    define_function(lua, host, shared, "failed", |lua, shared, (thread, error): (Thread, Value)| {
        runtime::failed(lua, shared, Some(&thread), &error)
    })?;
    define_function(lua, host, shared, "charge", |_, _, steps: f64| {
        meter::charge(steps as u64);
        Ok(())
    })?;
    // `table.freeze` refuses a table whose metatable is protected.
    define_function(lua, host, shared, "seal", |_, _, (table, metatable): (Table, Table)| {
        table.set_metatable(Some(metatable))?;
        table.set_readonly(true);
        Ok(table)
    })?;
    define_function(lua, host, shared, "extend_vectors", |lua, _, metatable: Table| {
        lua.set_type_metatable::<mlua::Vector>(Some(metatable));
        Ok(())
    })?;
    define_function(lua, host, shared, "symbol", |_, shared, name: LuaString| {
        Ok(shared.symbols.borrow_mut().deal(name.to_string_lossy().into()))
    })?;
    define_readings(lua, host, shared)?;
    define_actions(lua, host, shared)?;
    define_function(lua, host, shared, "watched_store", super::testing::watched_store)?;
    super::minds::define(lua, host, shared)?;
    super::rooms::define(lua, host, shared)?;
    define_messages(lua, host, shared)
}

fn define_readings(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    define_function(lua, host, shared, "read", |lua, shared, (who, field): (f64, usize)| {
        shared.stage.with(|stage| values::reading(lua, stage.read(handle(who), READ[field].1), stage.piece()))?
    })?;
    define_function(lua, host, shared, "quality", |lua, shared, (who, among, name): (f64, usize, usize)| {
        shared.stage.with(|stage| match stage.quality(handle(who), AMONG[among], &shared.name(name)) {
            Ok(reading) => Ok((values::reading(lua, reading, stage.piece())?, None)),
            Err(refusal) => Ok((Value::Nil, Some(worded(refusal)))),
        })?
    })?;
    define_function(lua, host, shared, "quality_names", |lua, shared, (who, among): (f64, usize)| {
        lua.create_sequence_from(
            shared.stage.with(|stage| stage.quality_names(handle(who), AMONG[among]))?.iter().map(|name| &**name),
        )
    })?;
    define_function(lua, host, shared, "position_of", |_, shared, wire: Value| {
        shared.stage.with(|stage| stage.position_of(subject_from_wire(&wire, stage.piece()).ok()?).map(values::vector))
    })?;
    define_function(lua, host, shared, "distance", |_, shared, ends: (Value, Value)| {
        shared.stage.with(|stage| {
            let place =
                |wire| subject_from_wire(wire, stage.piece()).map(|subject| stage.position_of(subject)).map_err(worded);
            let metres = |(from, to)| stage.piece().room.bounds.offset(from, to).length();
            split(place(&ends.0).and_then(|from| Ok(from.zip(place(&ends.1)?).map_or(f32::INFINITY, metres))))
        })
    })?;
    define_function(lua, host, shared, "now", |_, shared, ()| shared.stage.with(|stage| stage.now()))?;
    define_function(lua, host, shared, "random", |_, shared, ()| match shared.loading.borrow_mut().as_mut() {
        Some(loading) => Ok(loading.rng.unit()),
        None => shared.stage.with(|stage| stage.random()),
    })
}

fn define_actions(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    define_function(lua, host, shared, "set", |_, shared, (who, among, name, value): (f64, usize, usize, f64)| {
        act(shared, |stage| {
            stage.act(Action::Set { who: handle(who), among: AMONG[among], name: &shared.name(name), value })
        })
    })?;
    define_function(lua, host, shared, "weight", |_, shared, (word, weight): (usize, Option<f64>)| {
        let word = shared.name(word);
        act(shared, |stage| stage.act(Action::Weight { word: &word, weight }))
    })?;
    define_function(
        lua,
        host,
        shared,
        "send",
        |lua, shared, (to, name, value, within, private): (Value, usize, Value, Option<f32>, bool)| {
            let (name, mut entries) = (shared.name(name), limits::MESSAGE_ENTRIES);
            act(shared, |stage| {
                let (to, value) = (addressee(&to, stage.piece())?, values::from_lua(lua, &value, &mut entries)?);
                meter::charge((limits::MESSAGE_ENTRIES - entries) as u64 * CROSSING);
                stage.act(Action::Send {
                    to,
                    name: &name,
                    value,
                    carry: Carry { within: within.map(|within| within.clamp(0.0, 1e6)), private },
                })
            })
        },
    )?;
    define_function(lua, host, shared, "spawn", |_, shared, (species, at, variation): (usize, Value, f32)| {
        let species = shared.name(species);
        act(shared, |stage| {
            stage.act(Action::Spawn {
                species: &species,
                at: subject_from_wire(&at, stage.piece())?,
                variation: variation.clamp(0.0, 1.0),
            })
        })
    })?;
    define_function(lua, host, shared, "emit", |_, shared, (name, value): (usize, f32)| {
        act(shared, |stage| stage.act(Action::Emit { name: shared.name(name), value: value.clamp(f32::MIN, f32::MAX) }))
    })?;
    define_function(lua, host, shared, "post", |lua, shared, (topic, value): (LuaString, Value)| {
        act(shared, |stage| {
            let mut entries = limits::MESSAGE_ENTRIES;
            let value = values::from_lua(lua, &value, &mut entries)?;
            meter::charge((limits::MESSAGE_ENTRIES - entries) as u64 * CROSSING);
            stage.act(Action::Post(topic.to_string_lossy().into(), value))
        })
    })?;
    define_function(lua, host, shared, "vanish", |_, shared, ()| act(shared, |stage| stage.act(Action::Vanish)))?;
    define_function(lua, host, shared, "print", |_, shared, line: LuaString| {
        meter::charge(100 + line.as_bytes().len() as u64 / 8);
        match shared.loading.borrow_mut().as_mut() {
            Some(loading) => loading.printed.push(line.to_string_lossy()),
            None => drop(act(shared, |stage| stage.act(Action::Print(line.to_string_lossy())))?),
        }
        Ok(())
    })
}

pub fn addressee(wire: &Value, piece: &Piece) -> Result<Subject, Refusal> {
    let Some(name) = wire.as_string().map(LuaString::to_string_lossy) else { return subject_from_wire(wire, piece) };
    match piece.named(&name) {
        Some(species @ Subject::Any(Kind::Species(_))) => Ok(species),
        _ if name == "all" => Ok(Subject::Nothing),
        _ => Err(Refusal::new(
            format!("no species called \"{name}\""),
            did_you_mean(&name, piece.species.iter().map(|species| &*species.name)),
        )),
    }
}

fn define_messages(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    define_function(lua, host, shared, "usage", |_, shared, word: String| {
        Ok(format!("for example: {}", shared.vocabulary.built_in(&word).example))
    })?;
    define_function(lua, host, shared, "wrong_time", |_, shared, word: String| {
        Ok(shared.vocabulary.word(&word).map(wrong_time))
    })?;
    define_function(lua, host, shared, "unknown_field", |_, _, name: String| {
        let fix = match &*name {
            "x" | "y" | "z" => format!("write position.{name}"),
            _ => did_you_mean(&name, FIELDS.iter().map(|field| field.0).chain(METHODS.iter().map(|method| method.0))),
        };
        Ok(format!("creatures and visitors have no field called \"{name}\"\n{fix}"))
    })?;
    define_function(
        lua,
        host,
        shared,
        "report",
        |_, shared, (who, store, problem, fix): (f64, String, String, String)| {
            shared.stage.with(|stage| {
                let title = match stage.read(handle(who), Field::Species) {
                    Reading::Text(species) if who >= 0.0 => format!("a {species}'s `{store}` {problem}"),
                    _ => format!("`{store}` {problem}"),
                };
                stage.report(Diagnostic::error(title).note(fix));
            })
        },
    )
}

fn wrong_time(word: &Word) -> String {
    let (problem, here) = match word.class {
        Class::Life => ("is for functions, during life, and cannot be used at load", "in a table"),
        _ => ("is read once, at load, and cannot be used during life", "in a function"),
    };
    let fix = match word.counterpart {
        "" => format!("it goes {}", word.class.home()),
        counterpart => format!("{here}, use {counterpart}"),
    };
    format!("`{}` {problem}\n{fix}", word.name)
}
