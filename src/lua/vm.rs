//! A Luau machine with the prelude loaded.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{FromLua, Function, Lua, Table, Value};

use super::load::Loading;
use super::raw::{self, LentStage, PRELUDE, Place};
use super::runtime::Batch;
use super::{host, load};
use crate::base::{Name, Source, Span};
use crate::species::{Chunk, Vocabulary};

#[derive(rust_embed::Embed)]
#[folder = "prelude"]
struct PreludeFiles;

static PRELUDE_CODE: LazyLock<HashMap<String, Vec<u8>>> = LazyLock::new(|| {
    let compile = |path: &str| {
        let code = Compiler::new().set_optimization_level(1).compile(PreludeFiles::get(path)?.data);
        Some((path.strip_suffix(".lua")?.to_owned(), code.expect("the prelude is valid Luau")))
    };
    PreludeFiles::iter().filter(|path| !path.contains('/')).filter_map(|path| compile(&path)).collect()
});

/// How many versions of files are remembered, for the messages of runs that have outlived a reload.
const VERSIONS: usize = 1000;

/// What host functions and their callers both need.
pub struct Shared {
    pub vocabulary: Vocabulary,
    pub stage: LentStage,
    pub loading: RefCell<Option<Loading>>,
    pub batch: RefCell<Batch>,
    pub chunks: RefCell<Chunks>,
    pub symbols: RefCell<Symbols>,
    /// In a test's machine, the machine of the piece that it looks on.
    pub watched: RefCell<Option<Lua>>,
}

/// Names cross from Lua as numbers, since reading a Lua string through mlua allocates. The oldest number is dealt
/// again when they run out, and the prelude then forgets its name too.
#[derive(Default)]
pub struct Symbols {
    names: Vec<Name>,
    dealt: usize,
}

impl Symbols {
    const MOST: usize = 8192;

    pub fn deal(&mut self, name: Name) -> usize {
        let symbol = self.dealt % Self::MOST;
        self.names.resize(self.names.len().max(symbol + 1), name.clone());
        (self.names[symbol], self.dealt) = (name, self.dealt + 1);
        symbol
    }
}

impl Shared {
    #[inline]
    pub fn name(&self, symbol: usize) -> Name {
        self.symbols.borrow().names[symbol].clone()
    }
}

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

    pub fn span(&self, (name, line): &Place) -> Option<Span> {
        self.source(name).map(|source| Span::line_of(source, *line))
    }
}

pub struct Vm {
    pub shared: Rc<Shared>,
    pub lua: Lua,
}

impl Vm {
    pub fn new(vocabulary: &Vocabulary) -> mlua::Result<Self> {
        let lua = Lua::new();
        lua.gc_stop();
        raw::install_meter(&lua)?;
        let (stage, loading, batch, chunks, symbols, watched) = Default::default();
        let shared =
            Rc::new(Shared { vocabulary: vocabulary.clone(), stage, loading, batch, chunks, symbols, watched });
        let host = lua.create_table()?;
        host::define(&lua, &host, &shared)?;
        load::define(&lua, &host, &shared)?;

        let modules = lua.create_table_from([("host", host)])?;
        let require = lua.create_function(move |lua, name: String| {
            if !modules.contains_key(&*name)? {
                let code =
                    PRELUDE_CODE.get(&name).ok_or_else(|| mlua::Error::runtime("no such part of the prelude"))?;
                let chunk = lua.load(code).set_name(format!("={PRELUDE}{name}")).set_mode(ChunkMode::Binary);
                modules.set(&*name, chunk.call::<Value>(())?)?;
            }
            modules.get::<Value>(name)
        })?;
        lua.globals().set("require", &require)?;
        lua.globals().set_safeenv(true);
        lua.set_named_registry_value("prelude", require.call::<Table>("init")?)?;
        Ok(Self { shared, lua })
    }

    /// The file and line of a script's function.
    pub fn start_of(&self, function: &Function) -> Option<(Arc<Source>, u32)> {
        let info = function.info();
        Some((self.shared.chunks.borrow().source(&info.short_src?)?.clone(), info.line_defined? as u32))
    }
}

/// Something that `prelude/init.lua` offers.
pub fn export<T: FromLua>(lua: &Lua, name: &str) -> mlua::Result<T> {
    lua.named_registry_value::<Table>("prelude")?.raw_get(name)
}
