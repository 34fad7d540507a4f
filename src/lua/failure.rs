//! Puts an error from Lua in the artist's terms.

use mlua::{Thread, Value};

use super::chunks::Chunks;
use super::meter::Interruption;
use super::raw::{self, PRELUDE};
use crate::base::{Diagnostic, Span, limits};

pub struct Failure {
    pub diagnostic: Diagnostic,
    pub is_runaway: bool,
}

/// `fallback` stands for the place if none can be found.
pub fn explain(
    error: &Value,
    thread: Option<&Thread>,
    stop: Option<Interruption>,
    chunks: &Chunks,
    fallback: &Span,
) -> Failure {
    let text = match error {
        Value::String(text) => {
            String::from_utf8_lossy(&text.as_bytes()[..text.as_bytes().len().min(2000)]).into_owned()
        }
        Value::Error(error) if is_out_of_memory(error) => "not enough memory".into(),
        Value::Error(error) => error.to_string().lines().next().unwrap_or_default().to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Integer(number) => number.to_string(),
        other => format!("the script raised an error with a {}", other.type_name()),
    };
    let (named, text) = strip_places(&text, chunks);
    let stopped_at = stop.as_ref().and_then(|stop| chunks.span(stop.place.as_ref()?));
    let line =
        stopped_at.or(named).or_else(|| chunks.span(&raw::place_of(thread?)?)).unwrap_or_else(|| fallback.clone());

    if let Some((title, fix)) = runaway(text, stop.is_some(), &line) {
        return Failure { diagnostic: Diagnostic::error(title).at(&line, fix), is_runaway: true };
    }
    let (title, fix) = text.split_once('\n').unwrap_or_else(|| (text, advice(text, &line)));
    let culprit = ['"', '`', '\''].into_iter().filter_map(|quote| title.split(quote).nth(1));
    let span = culprit.map(|word| line.narrowed_to(word)).find(|span| *span != line).unwrap_or_else(|| line.clone());
    Failure { diagnostic: Diagnostic::error(title).at(&span, fix), is_runaway: false }
}

fn is_out_of_memory(error: &mlua::Error) -> bool {
    match error {
        mlua::Error::CallbackError { cause, .. } => is_out_of_memory(cause),
        other => matches!(other, mlua::Error::MemoryError(_)),
    }
}

/// Takes off each `file:line: ` that Luau has put in front, and gives the innermost that is in a script.
fn strip_places<'a>(mut text: &'a str, chunks: &Chunks) -> (Option<Span>, &'a str) {
    let mut place = None;
    while let Some((front, rest)) = text.split_once(": ")
        && let Some((chunk, Ok(line))) = front.rsplit_once(':').map(|(chunk, line)| (chunk, line.parse()))
        && (chunk.starts_with(PRELUDE) || chunks.source(chunk).is_some())
    {
        (place, text) = (chunks.span(&(chunk.to_owned(), line)).or(place), rest);
    }
    (place, text)
}

fn runaway(text: &str, stopped: bool, line: &Span) -> Option<(&'static str, String)> {
    let is_pattern = ["find", "match", "gsub"].iter().any(|call| line.text().contains(call));
    if text.contains("pattern too complex") || stopped && is_pattern && !line.text().contains("while") {
        Some(("runaway: this pattern ran too long, and was stopped", "use fewer repeats such as .* and .-".into()))
    } else if stopped {
        Some((
            "runaway: this ran too long, and was stopped",
            "an endless loop? In a state's `run`, put a wait(…) in it".into(),
        ))
    } else if text.contains("stack overflow") {
        Some(("runaway: endless recursion (stack overflow) was stopped", "this function keeps calling itself".into()))
    } else if ["not enough memory", "memory allocation error", "string too large", "table overflow"]
        .iter()
        .any(|sign| text.contains(sign))
    {
        let fix = format!(
            "the limit is {} MB at a time, and {} MB in all",
            limits::CALL_BYTES >> 20,
            limits::LUA_BYTES >> 20
        );
        Some(("runaway: this asked for too much memory, and was stopped", fix))
    } else {
        None
    }
}

fn advice(text: &str, line: &Span) -> &'static str {
    if text.starts_with("attempt to index nil") && line.narrowed_to("it") != *line {
        "`it` is nil until a transition gives the creature a subject"
    } else if text.starts_with("attempt to index nil") {
        "what comes before this has no value"
    } else if text.starts_with("attempt to modify a readonly table") {
        "this is read-only; keep values of your own in a local, or in me.memory"
    } else if text.starts_with("attempt to index vector") {
        "a vector cannot be changed; make a new one with vec(x, y)"
    } else if text.starts_with("attempt to index boolean") {
        "if this came from `require`, that file must end with `return`"
    } else if text.starts_with("attempt to concatenate") || text.contains("'format'") {
        "turn it into text first, with tostring(…)"
    } else if text.contains(" nil") {
        "something here has no value yet"
    } else {
        ""
    }
}
