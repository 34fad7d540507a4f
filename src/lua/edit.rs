//! Small changes to a script's text that leave the rest of it, with its comments and layout, as it is.

use std::ops::Range;

use super::compile::on_parser_stack;
use super::outline::{CallSite, SourceOutline};
use crate::piece::Tunable;

/// What to put in place of some bytes.
#[derive(Clone, PartialEq)]
pub struct Edit(pub Range<usize>, pub String);

/// `None` if two of them want different things of one place.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> Option<String> {
    edits.sort_by_key(|edit| (edit.0.start, edit.0.end));
    edits.dedup();
    let (mut result, mut done) = (String::new(), 0);
    for Edit(bytes, new) in &edits {
        result.extend([text.get(done..bytes.start)?, new]);
        done = bytes.end;
    }
    Some(result + &text[done..])
}

/// Any text as a Lua string.
pub fn quoted(text: &str) -> String {
    let letter = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{{{:x}}}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(letter)))
}

pub fn append(text: &str, declaration: &str) -> Edit {
    let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    Edit(text.len()..text.len(), format!("{gap}{declaration}\n"))
}

fn outline_of(text: &str) -> Option<SourceOutline> {
    on_parser_stack(|| SourceOutline::of(text))
}

fn is_literal(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', ' ']).replace('_', "");
    digits.starts_with(|first: char| first.is_ascii_digit() || first == '.')
        && (digits.parse::<f64>().is_ok() || digits.starts_with("0x"))
}

/// Where the number is in the one `local NAME = 2` that there is.
fn constant(text: &str, name: &str) -> Option<Range<usize>> {
    let mut found = text.match_indices("local ").filter_map(|(at, _)| {
        let value = text[at + 6..].trim_start().strip_prefix(name)?.trim_start().strip_prefix('=')?.trim_start();
        let number = value.lines().next()?.split("--").next()?.trim_end().trim_end_matches(';');
        is_literal(number).then(|| text.len() - value.len()..text.len() - value.len() + number.len())
    });
    found.next().filter(|_| found.next().is_none())
}

/// Has a number read `value`: in place, in the constant that stands for it, or as a key that was left out.
pub fn set_number(knob: &Tunable, value: &str) -> Option<Edit> {
    let (span, text) = (&knob.span, &knob.span.source.text);
    if knob.is_written {
        return Some(Edit(
            if is_literal(span.text()) { span.bytes.clone() } else { constant(text, span.text())? },
            value.into(),
        ));
    }
    let (mut path, outline) = (knob.alias.as_ref().unwrap_or(&knob.name).rsplit('/'), outline_of(text)?);
    let (key, word) = (path.next()?, path.next()?);
    let call = outline
        .calls
        .iter()
        .find(|call| call.bytes == span.bytes && (call.name.is_some() || word.starts_with(&call.word)));
    match call {
        Some(call) => set_key(text, call, key, value),
        None => ["body", "senses"].contains(&word).then(|| append(text, &format!("{word} {{ {key} = {value} }}"))),
    }
}

fn set_key(text: &str, call: &CallSite, key: &str, value: &str) -> Option<Edit> {
    let table = &call.given;
    if let Some(entry) = table.entries.iter().rfind(|entry| entry.0 == key) {
        return Some(Edit(entry.2.bytes.clone(), value.into()));
    }
    let inside = text[table.bytes.clone()].strip_prefix('{')?.strip_suffix('}')?.trim_end();
    let (start, end) = (table.bytes.start + 1, table.bytes.start + 1 + inside.len());
    Some(match inside.lines().next_back() {
        None => Edit(start..start, format!(" {key} = {value}{}", if table.bytes.len() == 2 { " " } else { "," })),
        // What follows a comment would be part of it.
        Some(last) if last.contains("--") => Edit(start..start, format!(" {key} = {value},")),
        Some(last) if last.ends_with([',', ';']) => Edit(end..end, format!(" {key} = {value},")),
        Some(_) => Edit(end..end, format!(", {key} = {value}")),
    })
}

/// A declaration that is written out, such as `zone "pool" { … }`.
pub struct Declaration<'a> {
    text: &'a str,
    call: CallSite,
}

impl<'a> Declaration<'a> {
    pub fn find(text: &'a str, word: &str, name: &str) -> Option<Self> {
        let is_named =
            |bytes: &Range<usize>| text[bytes.clone()] == quoted(name) || text[bytes.clone()] == format!("'{name}'");
        let is_it = |call: &CallSite| {
            call.word == word
                && call.name.as_ref().is_some_and(is_named)
                && text[call.given.bytes.clone()].starts_with('{')
        };
        outline_of(text)?.calls.into_iter().find(is_it).map(|call| Self { text, call })
    }

    pub fn set(&self, key: &str, value: &str) -> Option<Edit> {
        set_key(self.text, &self.call, key, value)
    }

    pub fn replace_table(&self, table: &str) -> Edit {
        Edit(self.call.given.bytes.clone(), table.into())
    }

    /// With its line, if it has that to itself.
    pub fn remove(&self) -> Edit {
        let (start, end) = (self.call.bytes.start, self.call.given.bytes.end);
        let is_alone = (start == 0 || self.text[..start].ends_with('\n')) && self.text[end..].starts_with('\n');
        Edit(start..end + usize::from(is_alone), String::new())
    }
}
