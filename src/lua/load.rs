//! Runs one file's top level, and the host functions that serve it meanwhile.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Lua, Table, Value};

use super::compile::{Compiled, compile};
use super::failure;
use super::host::define_function;
use super::meter::{self, Allowance, Stop};
use super::tree::{Copier, Site};
use super::vm::{Shared, Vm, export};
use crate::base::{Class, Diagnostic, Digest, Files, Rng, Source, Span, closest, limits};
use crate::species::{Node, Vocabulary};

/// Stands in for a problem that has been reported with its own place.
const REPORTED: &str = "see the problem in the required file";

pub struct Loading {
    files: Files,
    /// By path. Whatever is missing here is compiled when it is first needed.
    pub compiled: HashMap<String, Rc<Compiled>>,
    /// Takes an unknown name for the one that it resembles, so as to get on to the next mistake.
    pub lenient: bool,
    pub optimised: bool,
    pub rng: Rng,
    /// The file, and then what it has required.
    pub used: Vec<Rc<Compiled>>,
    /// Required files that were not there.
    pub wanted: Vec<String>,
    pub sites: Vec<Site>,
    /// How many calls of a word each line has made.
    calls: HashMap<(String, u32, &'static str), usize>,
    copied: usize,
    pub declarations: Vec<Node>,
    pub functions: Vec<Function>,
    pub printed: Vec<String>,
    pub problems: Vec<Diagnostic>,
    stop: Option<Stop>,
    /// The globals that the file set, if it ran to its end.
    pub defined: Option<Vec<(String, Value)>>,
    pub known_names: Vec<String>,
}

impl Loading {
    pub fn new(files: &Files, compiled: HashMap<String, Rc<Compiled>>) -> Self {
        Self {
            files: files.clone(),
            compiled,
            lenient: false,
            optimised: true,
            rng: Rng::new(0, 0),
            used: Vec::new(),
            wanted: Vec::new(),
            sites: Vec::new(),
            calls: HashMap::new(),
            copied: 0,
            declarations: Vec::new(),
            functions: Vec::new(),
            printed: Vec::new(),
            problems: Vec::new(),
            stop: None,
            defined: None,
            known_names: Vec::new(),
        }
    }

    pub fn run(mut self, vm: &Vm, source: &Arc<Source>, allowance: Allowance) -> Self {
        // A top level may be run more than once, and must draw the same numbers each time.
        self.rng = Rng::new(0, Digest::of(&source.path));
        vm.shared.loading.replace(Some(self));
        let _ = vm.lua.set_memory_limit(vm.lua.used_memory() + limits::CALL_BYTES);
        meter::begin_call(allowance);
        let loaded = export::<Function>(&vm.lua, "load").and_then(|load| load.call::<Table>(&*source.path));
        meter::end_call();
        let _ = vm.lua.set_memory_limit(0);
        let mut loading = vm.shared.loading.take().expect("nothing else takes the loading away");
        if let Err(error) = loaded.and_then(|loaded| loading.finish(vm, source, &loaded)) {
            loading.fail(vm, source, &Value::Error(Box::new(error)), None);
        }
        loading
    }

    fn finish(&mut self, vm: &Vm, source: &Arc<Source>, loaded: &Table) -> mlua::Result<()> {
        if loaded.get("failed")? {
            self.fail(vm, source, &loaded.get("problem")?, Some(loaded.get("thread")?));
            return Ok(());
        }
        let names = |table: Table| table.pairs::<String, Value>().flatten().map(|pair| pair.0).collect::<Vec<_>>();
        let (globals, mut defined): (Table, _) = (loaded.get("globals")?, names(loaded.get("defined")?));
        defined.sort();
        self.defined = Some(
            defined.into_iter().map(|name| Ok((name.clone(), globals.raw_get(name)?))).collect::<mlua::Result<_>>()?,
        );
        self.known_names = names(globals);
        Ok(())
    }

    fn fail(&mut self, vm: &Vm, source: &Arc<Source>, error: &Value, thread: Option<mlua::Thread>) {
        let start = Span::line_of(source, 1);
        let failure = failure::explain(error, thread.as_ref(), self.stop.take(), &vm.shared.chunks.borrow(), &start);
        if failure.diagnostic.title != REPORTED {
            self.problems.push(failure.diagnostic);
        }
    }

    fn chunk(&mut self, path: &str) -> Result<Rc<Compiled>, String> {
        let Some(source) = self.files.get(path) else {
            self.wanted.push(path.into());
            let meant = closest(path, self.files.keys().map(String::as_str));
            let fix = meant
                .map_or("the path starts from the piece's folder".into(), |meant| format!("did you mean {meant}?"));
            return Err(format!("the piece has no file called {path}\n{fix}"));
        };
        if !self.compiled.contains_key(path) {
            let compiled = compile(source, self.optimised)
                .map_err(|problem| self.problems.push(problem))
                .map_err(|()| REPORTED)?;
            self.compiled.insert(path.into(), Rc::new(compiled));
        }
        self.used.push(self.compiled[path].clone());
        Ok(self.compiled[path].clone())
    }

    /// Of the calls of one word on one line, the first to run is taken for the first written, and so on round.
    fn site(&mut self, word: &'static str, source: &Arc<Source>, line: u32) -> usize {
        let earlier = self.calls.entry((source.path.clone(), line, word)).or_default();
        let call = self.compiled.get(&source.path).and_then(|file| {
            let calls = &file.outline.calls;
            let on_line =
                calls.partition_point(|call| call.line < line)..calls.partition_point(|call| call.line <= line);
            let same: Vec<usize> = on_line.take(1000).filter(|&index| calls[index].word == word).collect();
            Some((file.clone(), same[earlier.checked_rem(same.len())?]))
        });
        *earlier += 1;
        let span = match &call {
            Some((file, index)) => Span::new(source, file.outline.calls[*index].bytes.clone()),
            None if self.compiled.get(&source.path).is_some_and(|file| file.outline.is_whole) => {
                Span::line_of(source, line)
            }
            // On the loop, where only the functions are wanted.
            None => Span::new(source, 0..0),
        };
        self.sites.push(Site { word, span, call });
        self.sites.len() - 1
    }
}

/// The problem with a name that nothing defines, its fix, and the name that was probably meant.
pub fn unknown_name<'a>(name: &str, known: &'a [String], vocabulary: &Vocabulary) -> (String, String, Option<&'a str>) {
    let meant = closest(name, known.iter().map(String::as_str));
    let is_key = vocabulary.built_in("state").find(name).is_some();
    let (fix, meant) = match (name, meant) {
        ("test", _) => ("tests go in the piece's tests/ folder".into(), None),
        ("me", _) => ("it is a function's first parameter: write function(me, it)".into(), None),
        (
            "io" | "dofile" | "loadfile" | "load" | "loadstring" | "package" | "debug" | "getfenv" | "setfenv" | "_G"
            | "_ENV",
            _,
        ) => ("scripts reach no file, process or socket; `require` runs a file of the piece".into(), None),
        _ if is_key => (format!("it is a key of a state: write {name} = …"), None),
        (_, Some(meant)) => (format!("did you mean \"{meant}\"?"), Some(meant)),
        _ => ("put a name in quotes, or define it first with `local`".into(), None),
    };
    (format!("no word or variable called \"{name}\""), fix, meant)
}

fn path_of(name: &str) -> Result<String, String> {
    let inner = name.strip_prefix("./").unwrap_or(name);
    let parts: Vec<&str> = inner.strip_suffix(".lua").unwrap_or(inner).split(['.', '/']).collect();
    if name.len() > 200 || parts.iter().any(|part| part.is_empty() || part.contains(['\\', ':', '\0'])) {
        return Err(format!(
            "\"{name}\" is not a file inside the piece\nfor lib/moods.lua, write require(\"lib.moods\")"
        ));
    }
    Ok(parts.join("/") + ".lua")
}

fn with_loading<R>(shared: &Shared, work: impl FnOnce(&mut Loading) -> mlua::Result<R>) -> mlua::Result<R> {
    work(shared.loading.borrow_mut().as_mut().ok_or_else(|| mlua::Error::runtime("this can be used only at load"))?)
}

pub fn define(lua: &Lua, host: &Table, shared: &Rc<Shared>) -> mlua::Result<()> {
    let declared = lua.create_table()?;
    for word in
        shared.vocabulary.words().filter(|word| !matches!(word.class, Class::Life | Class::Anywhere | Class::Form))
    {
        let record = lua.create_table_from([
            ("named", word.named),
            ("declares", matches!(word.class, Class::Piece | Class::Species)),
        ])?;
        record.set("name", word.name)?;
        declared.push(record)?;
    }
    host.set("declared_words", declared)?;

    define_function(lua, host, shared, "path_of", |_, _, name: String| Ok(split(path_of(&name))))?;
    define_function(lua, host, shared, "chunk", |lua, shared, (path, environment): (String, Table)| {
        let compiled = with_loading(shared, |loading| Ok(loading.chunk(&path)))?;
        let load = |compiled: Rc<Compiled>| shared.chunks.borrow_mut().load(lua, &compiled.chunk, environment);
        let (compiled, problem) = split(compiled);
        Ok((compiled.map(load).transpose()?, problem))
    })?;
    define_function(lua, host, shared, "site", |_, shared, (word, chunk, line): (String, String, u32)| {
        // Copying a word out of Lua costs far more than a step.
        meter::charge(40);
        let (word, source) = (shared.vocabulary.word(&word), shared.chunks.borrow().source(&chunk).cloned());
        with_loading(shared, |loading| {
            Ok(word.zip(source).map_or(usize::MAX >> 12, |(word, source)| loading.site(word.name, &source, line)))
        })
    })?;
    define_function(lua, host, shared, "declare", |lua, shared, (marker, place): (Value, Option<usize>)| {
        with_loading(shared, |Loading { sites, functions, copied, declarations, used, .. }| {
            let node = Copier { lua, sites, functions, copied }.node(
                marker,
                &Span::new(&used[0].chunk.source, 0..0),
                None,
                0,
            )?;
            match place.and_then(|place| declarations.get_mut(place)) {
                Some(earlier) => *earlier = node,
                None => declarations.push(node),
            }
            Ok(declarations.len() - 1)
        })
    })?;
    define_function(
        lua,
        host,
        shared,
        "unknown_name",
        |_, shared, (name, known, chunk, line): (String, Vec<String>, String, u32)| {
            meter::charge(2000);
            let (problem, fix, meant) = unknown_name(&name, &known, &shared.vocabulary);
            let span = shared.chunks.borrow().span(&(chunk, line));
            match (shared.loading.borrow_mut().as_mut().filter(|loading| loading.lenient), meant, span) {
                (Some(loading), Some(meant), Some(span)) => {
                    loading.problems.push(Diagnostic::error(problem).at(&span.narrowed_to(&name), fix));
                    Ok((Some(meant.to_owned()), None))
                }
                _ => Ok((None, Some(format!("{problem}\n{fix}")))),
            }
        },
    )?;
    define_function(lua, host, shared, "end_call", |lua, shared, ()| {
        lua.set_memory_limit(0)?;
        with_loading(shared, |loading| Ok(std::mem::replace(&mut loading.stop, meter::end_call()).is_some()))
    })?;
    define_function(lua, host, shared, "trust_library", |_, _, (environment, trusted): (Table, bool)| {
        environment.set_safeenv(trusted);
        Ok(())
    })
}

/// Lua's way of giving a result or a problem.
pub fn split<T>(result: Result<T, String>) -> (Option<T>, Option<String>) {
    result.map_or_else(|problem| (None, Some(problem)), |value| (Some(value), None))
}
