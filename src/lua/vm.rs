//! A Luau machine with the prelude loaded.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{Function, Lua, Table, Value};

use super::exports::export;
use super::host;
use super::host_state::HostState;
use super::loading::LoadState;
use super::meter::{self, Allowance};
use super::raw::{self, PRELUDE};
use crate::base::{Digest, Rng, Source, limits};
use crate::piece::Vocabulary;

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

pub struct Vm {
    pub shared: Rc<HostState>,
    pub lua: Lua,
}

impl Vm {
    pub fn new(vocabulary: &Vocabulary) -> mlua::Result<Self> {
        let lua = Lua::new();
        lua.gc_stop();
        raw::install_meter(&lua)?;
        let (world, loading, batch, chunks, symbols, watched) = Default::default();
        let shared =
            Rc::new(HostState { vocabulary: vocabulary.clone(), world, loading, batch, chunks, symbols, watched });
        let host = host::table(&lua, &shared)?;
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

    pub fn run_top_level(&self, mut loading: LoadState, source: &Arc<Source>, allowance: Allowance) -> LoadState {
        // A top level may be run more than once, and must draw the same numbers each time.
        loading.rng = Rng::new(0, Digest::of(&source.path));
        self.shared.loading.replace(Some(loading));
        let _ = self.lua.set_memory_limit(self.lua.used_memory() + limits::CALL_BYTES);
        meter::begin_call(allowance);
        let loaded = export::<Function>(&self.lua, "load").and_then(|load| load.call::<Table>(&*source.path));
        meter::end_call();
        let _ = self.lua.set_memory_limit(0);
        let mut loading = self.shared.loading.take().expect("nothing else takes the loading away");
        if let Err(error) = loaded.and_then(|loaded| loading.finish(&self.shared.chunks.borrow(), source, &loaded)) {
            loading.fail(&self.shared.chunks.borrow(), source, &Value::Error(Box::new(error)), None);
        }
        loading
    }

    /// The file and line of a script's function.
    pub fn start_of(&self, function: &Function) -> Option<(Arc<Source>, u32)> {
        let info = function.info();
        Some((self.shared.chunks.borrow().source(&info.short_src?)?.clone(), info.line_defined? as u32))
    }
}
