//! Checks a piece whole, in a machine of its own, so that it can be done off the loop.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use mlua::Value;

use super::fingerprint::Fingerprints;
use super::load::{Loading, unknown_name};
use super::meter::Allowance;
use super::vm::Vm;
use crate::base::{Class, Diagnostic, Digest, Files, Source, Span, limits};
use crate::species::{self, Clock, Draft, Function, PIECE_FILE, Piece, Script, Vocabulary};

/// Steps alone would let a top level of very slow steps hang the check.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Checked {
    pub piece: Result<Piece, Vec<Diagnostic>>,
    /// Files that were required, but were not among those given.
    pub wanted: Vec<String>,
    /// Mistakes that would show only when a function runs.
    pub suspicions: Vec<Diagnostic>,
}

pub fn check(Draft { files, roots }: &Draft, vocabulary: &Vocabulary, clock: Clock) -> Checked {
    let mut checker =
        Checker { files, vocabulary, clock, problems: Vec::new(), wanted: Vec::new(), suspicions: Vec::new() };
    let scripts: mlua::Result<Vec<Script>> =
        roots.iter().filter_map(|path| files.get(path)).map(|source| checker.script(source)).collect();
    let piece = match scripts {
        Ok(scripts) => species::read(files, without_libraries(scripts), checker.problems, vocabulary),
        Err(error) => Err(vec![Diagnostic::error(format!("Lua could not be started: {error}"))]),
    };
    Checked { piece, wanted: checker.wanted, suspicions: checker.suspicions }
}

/// A file beside the species that only serves others through `require` is not a species.
fn without_libraries(scripts: Vec<Script>) -> Vec<Arc<Script>> {
    let required: Vec<String> =
        scripts.iter().flat_map(|script| script.chunks.iter().skip(1)).map(|chunk| chunk.source.path.clone()).collect();
    let is_library = |script: &Script| {
        script.declarations.is_empty() && script.source.path != PIECE_FILE && required.contains(&script.source.path)
    };
    scripts.into_iter().filter(|script| !is_library(script)).map(Arc::new).collect()
}

struct Checker<'a> {
    files: &'a Files,
    vocabulary: &'a Vocabulary,
    clock: Clock,
    problems: Vec<Diagnostic>,
    wanted: Vec<String>,
    suspicions: Vec<Diagnostic>,
}

impl Checker<'_> {
    fn script(&mut self, source: &Arc<Source>) -> mlua::Result<Script> {
        let vm = Vm::new(self.vocabulary)?;
        let allowance = Allowance { steps: limits::CALL_STEPS as u64, time: Some((self.clock, PATIENCE)) };
        let mut loading = Loading::new(self.files, HashMap::new()).run(&vm, source, allowance);
        if loading.problems.iter().any(|problem| problem.title.starts_with("no word or variable")) {
            self.problems.append(&mut loading.problems);
            loading = Loading::new(self.files, loading.compiled);
            loading.lenient = true;
            loading = loading.run(&vm, source, allowance);
        }
        self.problems.append(&mut loading.problems);
        self.wanted.append(&mut loading.wanted);
        self.find_strays(&loading);
        self.find_unknown_names(&loading);
        Ok(Script {
            source: source.clone(),
            functions: describe_functions(&vm, &loading, source)?,
            chunks: loading.used.iter().map(|file| file.chunk.clone()).collect(),
            complete: loading.defined.is_some(),
            declarations: loading.declarations,
            printed: loading.printed,
        })
    }

    /// An event or a steering word that stands alone would silently do nothing.
    fn find_strays(&mut self, loading: &Loading) {
        for site in loading.sites.iter().filter(|site| site.call().is_some_and(|call| call.is_statement)) {
            if let Some(class @ (Class::Steering | Class::Event)) =
                self.vocabulary.word(site.word).map(|word| word.class)
            {
                let stray = Diagnostic::error(format!("`{}` does nothing by itself", site.word));
                self.problems.push(stray.at(&site.span, format!("it goes {}", class.home())));
            }
        }
    }

    fn find_unknown_names(&mut self, loading: &Loading) {
        let Some(defined) = &loading.defined else { return };
        let is_global = |name: &String| {
            name == "self" || loading.known_names.contains(name) || defined.iter().any(|global| global.0 == *name)
        };
        for file in &loading.used {
            let unknown = file
                .outline
                .mentions
                .iter()
                .filter(|(name, _)| !file.outline.locals.contains(name) && !is_global(name));
            for (name, bytes) in unknown.take(limits::PROBLEMS) {
                let (problem, fix, _) = unknown_name(name, &loading.known_names, self.vocabulary);
                let suspicion = Diagnostic::warning(problem).at(&Span::new(&file.chunk.source, bytes.clone()), fix);
                if !self.suspicions.contains(&suspicion) {
                    self.suspicions.push(suspicion);
                }
            }
        }
    }
}

fn describe_functions(vm: &Vm, loading: &Loading, source: &Arc<Source>) -> mlua::Result<Vec<Function>> {
    let start_of = |function: &mlua::Function| {
        let info = function.info();
        let source = vm.shared.chunks.borrow().source(&info.short_src?).cloned()?;
        Some((source, info.line_defined? as u32))
    };
    let code_of = |function: &mlua::Function| {
        let (source, line) = start_of(function)?;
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

    let describe = |function: &mlua::Function| {
        let (source, line) = start_of(function).unwrap_or((source.clone(), 1));
        let own = fingerprints.of(&Value::Function(function.clone()))?;
        Ok(Function { span: Span::line_of(&source, line), fingerprint: common.clone().number(own).finish() })
    };
    loading.functions.iter().map(describe).collect()
}
