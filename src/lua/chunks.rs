//! The text behind the code that a machine has loaded, for messages.

use std::collections::VecDeque;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Table};

use super::meter::CodeLocation;
use crate::base::{Source, Span};
use crate::piece::Chunk;

/// How many versions of files are remembered, for the messages of runs that have outlived a reload.
const VERSIONS: usize = 1000;

/// The text behind each chunk that has been loaded, by the name that Luau reports it under.
#[derive(Default)]
pub struct Chunks {
    known: VecDeque<(String, Arc<Source>)>,
    loaded: u64,
}

impl Chunks {
    pub fn load(&mut self, lua: &Lua, chunk: &Chunk, environment: Table) -> mlua::Result<Function> {
        let name = self.name_for(&chunk.source);
        // While the true globals are marked safe, Luau binds a chunk to them as it loads, whatever its environment.
        lua.globals().set_safeenv(false);
        let loaded = lua
            .load(&*chunk.code)
            .set_name(format!("={name}"))
            .set_mode(ChunkMode::Binary)
            .set_environment(environment)
            .into_function();
        lua.globals().set_safeenv(true);
        loaded
    }

    fn name_for(&mut self, source: &Arc<Source>) -> String {
        self.loaded += 1;
        let name = match self.known.iter().position(|known| known.1 == *source) {
            Some(place) => self.known.remove(place).map(|known| known.0).unwrap_or_default(),
            None if self.known.iter().any(|known| known.0 == source.path) => format!("{}#{}", source.path, self.loaded),
            None => source.path.clone(),
        };
        self.known.truncate(VERSIONS);
        self.known.push_front((name.clone(), source.clone()));
        name
    }

    pub fn source(&self, name: &str) -> Option<&Arc<Source>> {
        self.known.iter().find(|known| known.0 == name).map(|known| &known.1)
    }

    pub fn span(&self, (name, line): &CodeLocation) -> Option<Span> {
        self.source(name).map(|source| Span::line_of(source, *line))
    }
}
