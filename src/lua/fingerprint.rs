//! Hashes Lua values by what they hold, never by where they are.

use std::collections::HashMap;
use std::ffi::c_void;
use std::sync::Arc;

use mlua::{Function, Lua, Table, Value};

use super::exports::export;
use super::loading::LoadState;
use super::raw;
use super::vm::Vm;
use crate::base::{Digest, Source};

const DEEPEST: usize = 64;

pub struct Fingerprints<'a> {
    lua: &'a Lua,
    /// Hashes a function's own text, or gives `None` if it is no script's.
    code_of: &'a dyn Fn(&Function) -> Option<u64>,
    marker: Table,
    known: HashMap<*const c_void, u64>,
}

impl<'a> Fingerprints<'a> {
    pub fn new(lua: &'a Lua, code_of: &'a dyn Fn(&Function) -> Option<u64>) -> mlua::Result<Self> {
        Ok(Self { lua, code_of, marker: export(lua, "marker_metatable")?, known: HashMap::new() })
    }

    pub fn of(&mut self, value: &Value) -> mlua::Result<u64> {
        self.hash(value, 0)
    }

    fn hash(&mut self, value: &Value, depth: usize) -> mlua::Result<u64> {
        let mut digest = Digest::default();
        match value {
            Value::Boolean(flag) => digest.text("flag").number(u64::from(*flag)),
            Value::Integer(number) => digest.number((*number as f64).to_bits()),
            Value::Number(number) => digest.number(number.to_bits()),
            Value::String(text) => digest.bytes(&text.as_bytes()),
            Value::Vector(vector) => digest.floats(&[vector.x(), vector.y(), vector.z()]),
            Value::Table(_) | Value::Function(_) if depth < DEEPEST => return self.hash_once(value, depth + 1),
            other => digest.text(other.type_name()),
        };
        Ok(digest.finish())
    }

    fn hash_once(&mut self, value: &Value, depth: usize) -> mlua::Result<u64> {
        if let Some(known) = self.known.get(&value.to_pointer()) {
            return Ok(*known);
        }
        // This is what it counts as from inside itself.
        self.known.insert(value.to_pointer(), 0);
        let hash = match value {
            Value::Table(table) => self.table(table, depth)?,
            Value::Function(function) => self.function(function, depth)?,
            _ => 0,
        };
        self.known.insert(value.to_pointer(), hash);
        Ok(hash)
    }

    fn table(&mut self, table: &Table, depth: usize) -> mlua::Result<u64> {
        // A marker also holds the number of its call, which changes with edits elsewhere.
        if table.metatable().as_ref() == Some(&self.marker) {
            return self.hash(&table.raw_get("given")?, depth);
        }
        let mut sum = table.metatable().map_or(Ok(1), |metatable| self.hash(&Value::Table(metatable), depth))?;
        for pair in table.pairs::<Value, Value>() {
            let (key, value) = pair?;
            sum = sum.wrapping_add(
                Digest::default().number(self.hash(&key, depth)?).number(self.hash(&value, depth)?).finish(),
            );
        }
        Ok(sum)
    }

    fn function(&mut self, function: &Function, depth: usize) -> mlua::Result<u64> {
        let Some(code) = (self.code_of)(function) else {
            return Ok(Digest::of(&function.info().name.unwrap_or_default()));
        };
        let mut digest = Digest::default();
        for captured in raw::upvalues(self.lua, function)? {
            digest.number(self.hash(&captured, depth)?);
        }
        Ok(digest.number(code).finish())
    }
}

/// A fingerprint for the functions that a file declared, by the file and line on which they start.
pub fn by_start(vm: &Vm, loading: &LoadState, source: &Arc<Source>) -> mlua::Result<HashMap<(String, u32), u64>> {
    let code_of = |function: &Function| {
        let (source, line) = vm.start_of(function)?;
        let bodies = loading.compiled.get(&source.path)?.outline.functions.iter().filter(|body| body.0 == line);
        Some(bodies.fold(&mut Digest::default(), |digest, body| digest.text(&source.text[body.1.clone()])).finish())
    };
    let mut fingerprints = Fingerprints::new(&vm.lua, &code_of)?;

    // What any of the file's functions may depend on: the others, required files, and the globals that they read.
    let mut common = Digest::default();
    for file in &loading.used {
        let text = &file.chunk.source.text;
        if file.chunk.source == *source && file.outline.is_whole {
            file.outline.functions.iter().fold(&mut common, |digest, body| digest.text(&text[body.1.clone()]));
        } else {
            common.text(text);
        }
    }
    let is_read =
        |name: &String| loading.used.iter().flat_map(|file| &file.outline.mentions).any(|mention| mention.0 == *name);
    for (name, value) in loading.defined.iter().flatten().filter(|global| is_read(&global.0)) {
        common.text(name).number(fingerprints.of(value)?);
    }

    let mut found = HashMap::new();
    for function in &loading.functions {
        let Some((source, line)) = vm.start_of(function) else { continue };
        let sum: &mut u64 = found.entry((source.path.clone(), line)).or_insert(common.finish());
        *sum = Digest::default().number(*sum).number(fingerprints.of(&Value::Function(function.clone()))?).finish();
    }
    Ok(found)
}
