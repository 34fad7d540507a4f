//! Checks a piece whole, in a machine of its own, so that it can be done off the loop.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::fingerprint;
use super::loading::{LoadState, unknown_name};
use super::meter::Allowance;
use super::outline::CallSite;
use super::vm::Vm;
use crate::base::{Class, Diagnostic, Digest, Files, Source, Span, did_you_mean, limits};
use crate::formats::assets::{AssetCache, CachedAssetReader};
use crate::piece::{self, Clock, DeclaredFunction, Draft, PIECE_FILE, Piece, PieceInputs, Script, Vocabulary};
use crate::world::script_api::{ArgumentKind, FUNCTIONS, Receiver};

/// Steps alone would let a top level of very slow steps hang the check.
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct Checked {
    pub piece: Result<Piece, Vec<Diagnostic>>,
    /// Files that were asked for, but were not among those given.
    pub wanted: Vec<String>,
    /// Mistakes that would show only when a function runs.
    pub suspicions: Vec<Diagnostic>,
}

/// What a check keeps for the next, so that a save which leaves the room alone does not wait for it to be worked out.
#[derive(Clone, Default)]
pub struct CheckCache {
    piece: Option<Piece>,
    readings: AssetCache,
}

pub fn check(draft: &Draft, vocabulary: &Vocabulary, clock: Clock, cache: &mut CheckCache) -> Checked {
    let Draft { files, roots, .. } = draft;
    let mut checker =
        Checker { files, vocabulary, clock, problems: Vec::new(), wanted: Vec::new(), suspicions: Vec::new() };
    let scripts: mlua::Result<Vec<Script>> =
        roots.iter().filter_map(|path| files.get(path)).map(|source| checker.script(source)).collect();
    let mut asset_reader = CachedAssetReader::new(draft, &mut cache.readings);
    let piece = match scripts.map(without_libraries) {
        Ok(scripts) => piece::read(PieceInputs {
            draft,
            scripts,
            problems: checker.problems,
            vocabulary,
            asset_reader: &mut asset_reader,
            earlier: cache.piece.as_ref(),
        }),
        Err(error) => Err(vec![Diagnostic::error(format!("Lua could not be started: {error}"))]),
    };
    let wanted = [checker.wanted, asset_reader.finish(piece.is_ok())].concat();
    cache.piece = piece.as_ref().ok().cloned().or(cache.piece.take());
    Checked { piece, wanted, suspicions: checker.suspicions }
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
        let allowance = self.allowance(1);
        let mut loading = vm.run_top_level(LoadState::new(self.files, HashMap::new()), source, allowance);
        if loading.problems.iter().any(|problem| problem.title.starts_with("no word or variable")) {
            self.problems.append(&mut loading.problems);
            loading = LoadState::new(self.files, loading.compiled);
            loading.lenient = true;
            loading = vm.run_top_level(loading, source, allowance);
        }
        self.problems.append(&mut loading.problems);
        self.wanted.append(&mut loading.wanted);
        self.find_unused_values(&loading);
        self.find_unknown_names(&loading);
        self.find_unknown_keys(&loading);
        self.find_lost_declarations(&loading);
        Ok(Script {
            source: source.clone(),
            functions: self.describe_functions(&vm, &loading, source)?,
            chunks: loading.used.iter().map(|file| file.chunk.clone()).collect(),
            literals: loading.used.iter().flat_map(|file| file.outline.literals.iter().cloned()).collect(),
            requests: requests(&loading),
            complete: loading.defined.is_some(),
            declarations: loading.declarations,
            printed: loading.printed,
        })
    }

    fn allowance(&self, times: u64) -> Allowance {
        Allowance { steps: limits::CALL_STEPS as u64 * times, time: Some((self.clock, TIME_LIMIT)) }
    }

    /// The optimiser folds captured constants into the code, so fingerprints come from a run without it. That run may
    /// go through tables in another order, so its functions are matched by where they start.
    fn describe_functions(
        &self,
        vm: &Vm,
        loading: &LoadState,
        source: &Arc<Source>,
    ) -> mlua::Result<Vec<DeclaredFunction>> {
        let mut fingerprints = HashMap::new();
        if loading.defined.is_some() && !loading.functions.is_empty() {
            let (vm, mut plain) = (Vm::new(self.vocabulary)?, LoadState::new(self.files, HashMap::new()));
            plain.optimised = false;
            fingerprints = fingerprint::by_start(&vm, &vm.run_top_level(plain, source, self.allowance(20)), source)?;
        }
        let describe = |function| {
            let (source, line) = vm.start_of(function).unwrap_or((source.clone(), 1));
            let fingerprint =
                fingerprints.get(&(source.path.clone(), line)).copied().unwrap_or_else(|| Digest::of(&source.text));
            DeclaredFunction { span: Span::line_of(&source, line), fingerprint }
        };
        Ok(loading.functions.iter().map(describe).collect())
    }

    /// An event or a steering word that stands alone would silently do nothing.
    fn find_unused_values(&mut self, loading: &LoadState) {
        for site in loading.sites.iter().filter(|site| site.call().is_some_and(|call| call.is_statement)) {
            if let Some(class @ (Class::Steering | Class::Event | Class::Rule)) = self
                .vocabulary
                .used(site.word, site.call().is_some_and(|call| call.name.is_some()))
                .map(|word| word.class)
            {
                let stray = Diagnostic::error(format!("`{}` does nothing by itself", site.word));
                self.problems.push(stray.at(&site.span, format!("it goes {}", class.home())));
            }
        }
    }

    /// Good Lua that silently throws a declaration away.
    fn find_lost_declarations(&mut self, loading: &LoadState) {
        let is_read = |name: &String| loading.used.iter().any(|file| file.outline.reads.contains(name));
        for file in &loading.used {
            let source = &file.chunk.source;
            for key in file.outline.repeats.iter().take(limits::PROBLEMS).map(|bytes| Span::new(source, bytes.clone()))
            {
                self.problems.push(
                    Diagnostic::warning(format!("`{}` is given twice, and only this one counts", key.text()))
                        .at(&key, "join the two"),
                );
            }
            for (name, _) in loading.defined.iter().flatten().filter(|(name, value)| value.is_table() && !is_read(name))
            {
                let fix = match self.vocabulary.word(name) {
                    Some(word) if matches!(word.class, Class::Piece | Class::Species) => {
                        format!("at the top level, write {name} {{ … }} with no =")
                    }
                    _ if self.vocabulary.built_in("state").find(name).is_some() => {
                        "it belongs inside a state's braces".into()
                    }
                    _ => continue,
                };
                let line = source.text.lines().position(|line| {
                    line.trim_start().strip_prefix(name.as_str()).is_some_and(|rest| rest.trim_start().starts_with('='))
                });
                let unused = line.map(|line| Span::line_of(source, line as u32 + 1).narrowed_to(name));
                self.problems.extend(unused.map(|span| {
                    Diagnostic::warning(format!("this only sets a variable called `{name}`, which nothing reads"))
                        .at(&span, fix)
                }));
            }
        }
    }

    /// In the tables of options that are written out in calls of the world's functions.
    fn find_unknown_keys(&mut self, loading: &LoadState) {
        for (source, call) in built_in_calls(loading) {
            let Some(function) = FUNCTIONS
                .iter()
                .find(|function| function.name == call.word && (function.receiver != Receiver::None) == call.is_method)
            else {
                continue;
            };
            let options = function.parameters.iter().position(|parameter| parameter.kind == ArgumentKind::Options);
            let Some(place) = options.filter(|place| call.arguments.len() == place + 1) else { continue };
            let keys = || function.parameters[place + 1..].iter().map(|key| key.name);
            for (key, bytes, _) in call.given.entries.iter().filter(|entry| keys().all(|key| key != entry.0)) {
                let unknown =
                    Diagnostic::warning(format!("`{}` has no key called \"{key}\", so this call will fail", call.word));
                let suspicion = unknown.at(&Span::new(source, bytes.clone()), did_you_mean(key, keys()));
                if !self.suspicions.contains(&suspicion) {
                    self.suspicions.push(suspicion);
                }
            }
        }
    }

    fn find_unknown_names(&mut self, loading: &LoadState) {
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

/// All calls, but those of a word that the file has a meaning of its own for.
fn built_in_calls(loading: &LoadState) -> impl Iterator<Item = (&Arc<Source>, &CallSite)> {
    let is_own = |word: &String| {
        loading.used.iter().any(|file| file.outline.locals.contains(word))
            || loading.defined.iter().flatten().any(|global| global.0 == *word)
    };
    let calls = loading.used.iter().flat_map(|file| {
        file.outline.calls.iter().chain(&file.outline.method_calls).map(|call| (&file.chunk.source, call))
    });
    calls.filter(move |(_, call)| call.is_method || !is_own(&call.word))
}

/// The calls that name a state, a message or the like in so many words.
fn requests(loading: &LoadState) -> Vec<(String, String, Span)> {
    const NAMED_FIRST: [&str; 12] = [
        "leave_mark",
        "go",
        "start",
        "call",
        "sound",
        "spawn",
        "cut_to",
        "fade_to",
        "get_value",
        "set_value",
        "set_fixture",
        "aim_fixture",
    ];
    const NAMED_SECOND: [&str; 2] = ["cue", "send"];
    let calls = built_in_calls(loading).filter(|(_, call)| !call.is_method);
    let request = |(source, call): (&Arc<Source>, &CallSite)| {
        let place = [&NAMED_FIRST[..], &NAMED_SECOND].iter().position(|words| words.contains(&&*call.word))?;
        let span = Span::new(source, call.arguments.get(place)?.clone());
        let name = span
            .text()
            .strip_prefix(['"', '\''])?
            .strip_suffix(['"', '\''])
            .filter(|name| !name.contains(['"', '\'', '\\']))?;
        Some((call.word.clone(), name.to_owned(), span.clone()))
    };
    calls.filter_map(request).collect()
}
