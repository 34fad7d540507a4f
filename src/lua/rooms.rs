//! The host functions for doors, routes, scents, things and pushes.

use std::rc::Rc;

use glam::Vec3;
use mlua::{Lua, Table, Value, Vector};

use super::host::{act, define_function};
use super::minds::ask;
use super::values::{handle, subject_from_wire};
use super::vm::Shared;
use crate::species::{Action, Question, Refusal};

pub fn define(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    define_function(lua, host, shared, "open", |_, shared, (name, open): (usize, bool)| {
        act(shared, |stage| stage.act(Action::Open { name: &shared.name(name), open }))
    })?;
    define_function(lua, host, shared, "is_open", |lua, shared, name: usize| {
        ask(lua, shared, |stage| stage.ask(Question::IsOpen(&shared.name(name))))
    })?;
    define_function(lua, host, shared, "move", |_, shared, (name, to, seconds): (usize, Value, f64)| {
        act(shared, |stage| {
            stage.act(Action::Move { name: &shared.name(name), to: subject_from_wire(&to, stage.piece())?, seconds })
        })
    })?;
    define_function(lua, host, shared, "lay", |_, shared, (scent, amount): (usize, f32)| {
        act(shared, |stage| stage.act(Action::Lay { scent: &shared.name(scent), amount: amount.clamp(-1e9, 1e9) }))
    })?;
    define_function(lua, host, shared, "smell", |lua, shared, scent: usize| {
        ask(lua, shared, |stage| stage.ask(Question::Smell(&shared.name(scent))))
    })?;
    define_function(lua, host, shared, "route", |lua, shared, to: Value| {
        ask(lua, shared, |stage| stage.ask(Question::Route(subject_from_wire(&to, stage.piece())?)))
    })?;
    define_function(lua, host, shared, "handle", |lua, shared, (how, target): (usize, Value)| {
        super::meter::charge(200);
        ask(lua, shared, |stage| {
            stage.ask(Question::Handle(&shared.name(how), subject_from_wire(&target, stage.piece())?))
        })
    })?;
    define_function(lua, host, shared, "holding", |lua, shared, who: f64| {
        super::meter::charge(200);
        ask(lua, shared, |stage| stage.ask(Question::Holding(handle(who))))
    })?;
    define_function(lua, host, shared, "holder", |lua, shared, who: f64| {
        ask(lua, shared, |stage| stage.ask(Question::Holder(handle(who))))
    })?;
    define_function(lua, host, shared, "is_a", |lua, shared, (who, name): (f64, usize)| {
        ask(lua, shared, |stage| stage.ask(Question::IsA(handle(who), &shared.name(name))))
    })?;
    define_function(lua, host, shared, "things", |lua, shared, name: usize| {
        ask(lua, shared, |stage| stage.ask(Question::Things(&shared.name(name))))
    })?;
    define_function(lua, host, shared, "verdict", |lua, shared, ()| {
        ask(lua, shared, |stage| stage.ask(Question::Verdict))
    })?;
    define_function(lua, host, shared, "push", |_, shared, by: Vector| {
        let by = Some(Vec3::new(by.x(), by.y(), by.z())).filter(|by| by.is_finite());
        let unreal =
            || Refusal::new("a push must be made of real numbers, not NaN or infinity", "look for a division by zero");
        act(shared, |stage| stage.act(Action::Push(by.ok_or_else(unreal)?.clamp(Vec3::splat(-1e6), Vec3::splat(1e6)))))
    })
}
