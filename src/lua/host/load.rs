//! The host functions that serve a file's top level.

use anyhow::{Result, bail};
use mlua::{Table, Value};

use super::{Host, split};
use crate::base::{Class, Diagnostic, Span};
use crate::lua::compile::Compiled;
use crate::lua::host_state::HostState;
use crate::lua::loading::{LoadState, unknown_name};
use crate::lua::meter;
use crate::lua::tree::TreeCopier;
use std::rc::Rc;

fn path_of(name: &str) -> Result<String> {
    let inner = name.strip_prefix("./").unwrap_or(name);
    let parts: Vec<&str> = inner.strip_suffix(".lua").unwrap_or(inner).split(['.', '/']).collect();
    if name.len() > 200 || parts.iter().any(|part| part.is_empty() || part.contains(['\\', ':', '\0'])) {
        bail!("\"{name}\" is not a file inside the piece\nfor lib/moods.lua, write require(\"lib.moods\")");
    }
    Ok(parts.join("/") + ".lua")
}

fn with_loading<R>(shared: &HostState, work: impl FnOnce(&mut LoadState) -> mlua::Result<R>) -> mlua::Result<R> {
    work(shared.loading.borrow_mut().as_mut().ok_or_else(|| mlua::Error::runtime("this can be used only at load"))?)
}

pub fn define(host: &Host) -> mlua::Result<()> {
    let Host { lua, shared, .. } = host;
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
    host.table.set("declared_words", declared)?;

    host.define("path_of", |_, _, name: String| Ok(split(path_of(&name))))?;
    host.define("chunk", |lua, shared, (path, environment): (String, Table)| {
        let compiled = with_loading(shared, |loading| Ok(loading.chunk(&path)))?;
        let load = |compiled: Rc<Compiled>| shared.chunks.borrow_mut().load(lua, &compiled.chunk, environment);
        let (compiled, problem) = split(compiled);
        Ok((compiled.map(load).transpose()?, problem))
    })?;
    host.define("site", |_, shared, (word, chunk, line): (String, String, u32)| {
        // Copying a word out of Lua costs far more than a step.
        meter::charge(40);
        let (word, source) = (shared.vocabulary.word(&word), shared.chunks.borrow().source(&chunk).cloned());
        with_loading(shared, |loading| {
            Ok(word.zip(source).map_or(usize::MAX >> 12, |(word, source)| loading.site(word.name, &source, line)))
        })
    })?;
    host.define("declare", |lua, shared, (marker, place): (Value, Option<usize>)| {
        with_loading(shared, |LoadState { sites, functions, copied, declarations, used, .. }| {
            let node = TreeCopier { lua, sites, functions, copied }.node(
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
    host.define("unknown_name", |_, shared, (name, known, chunk, line): (String, Vec<String>, String, u32)| {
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
    })?;
    host.define("end_call", |lua, shared, ()| {
        lua.set_memory_limit(0)?;
        with_loading(shared, |loading| Ok(std::mem::replace(&mut loading.stop, meter::end_call()).is_some()))
    })?;
    host.define("trust_library", |_, _, (environment, trusted): (Table, bool)| {
        environment.set_safeenv(trusted);
        Ok(())
    })
}
