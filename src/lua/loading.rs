//! What running one file's top level has found so far.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use mlua::{Function, Table, Value};

use super::chunks::Chunks;
use super::compile::{Compiled, compile};
use super::failure;
use super::meter::Interruption;
use super::tree::WordCall;
use crate::base::{Diagnostic, Files, Rng, Source, Span, closest};
use crate::piece::{Node, Vocabulary};

/// Stands in for a problem that has been reported with its own place.
const REPORTED: &str = "see the problem in the required file";

pub struct LoadState {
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
    pub sites: Vec<WordCall>,
    /// How many calls of a word each line has made.
    calls: HashMap<(String, u32, &'static str), usize>,
    pub copied: usize,
    pub declarations: Vec<Node>,
    pub functions: Vec<Function>,
    pub printed: Vec<String>,
    pub problems: Vec<Diagnostic>,
    pub stop: Option<Interruption>,
    /// The globals that the file set, if it ran to its end.
    pub defined: Option<Vec<(String, Value)>>,
    pub known_names: Vec<String>,
}

impl LoadState {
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

    pub fn finish(&mut self, chunks: &Chunks, source: &Arc<Source>, loaded: &Table) -> mlua::Result<()> {
        if loaded.get("failed")? {
            self.fail(chunks, source, &loaded.get("problem")?, Some(loaded.get("thread")?));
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

    pub fn fail(&mut self, chunks: &Chunks, source: &Arc<Source>, error: &Value, thread: Option<mlua::Thread>) {
        let start = Span::line_of(source, 1);
        let failure = failure::explain(error, thread.as_ref(), self.stop.take(), chunks, &start);
        if failure.diagnostic.title != REPORTED {
            self.problems.push(failure.diagnostic);
        }
    }

    pub fn chunk(&mut self, path: &str) -> Result<Rc<Compiled>> {
        let Some(source) = self.files.get(path) else {
            self.wanted.push(path.into());
            let meant = closest(path, self.files.keys().map(String::as_str));
            let fix = meant
                .map_or("the path starts from the piece's folder".into(), |meant| format!("did you mean {meant}?"));
            bail!("the piece has no file called {path}\n{fix}");
        };
        if !self.compiled.contains_key(path) {
            let compiled = compile(source, self.optimised)
                .map_err(|problem| self.problems.push(problem))
                .map_err(|()| anyhow!(REPORTED))?;
            self.compiled.insert(path.into(), Rc::new(compiled));
        }
        self.used.push(self.compiled[path].clone());
        Ok(self.compiled[path].clone())
    }

    /// Of the calls of one word on one line, the first to run is taken for the first written, and so on round.
    pub fn site(&mut self, word: &'static str, source: &Arc<Source>, line: u32) -> usize {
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
        self.sites.push(WordCall { word, span, call });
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
