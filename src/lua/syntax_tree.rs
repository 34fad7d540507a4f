//! A file's calls, tables and strings, for the studio to edit it by. Places are in UTF-16 units, as a page counts.

use std::ops::Range;

use serde_json::{Value, json};

use super::compile::on_parser_stack;
use super::outline::{CallSite, ExpressionLayout, SourceOutline};

/// `None` if the text cannot be parsed.
pub fn syntax_tree(text: &str) -> Option<Value> {
    let mut units = vec![0; text.len() + 1];
    text.char_indices().for_each(|(at, letter)| units[at + letter.len_utf8()] = units[at] + letter.len_utf16());
    let place = |bytes: &Range<usize>| [units[bytes.start], units[bytes.end]];
    on_parser_stack(|| {
        let outline = Some(SourceOutline::of(text)).filter(|outline| outline.is_whole)?;
        let call = |call: &CallSite| {
            json!({
                "word": call.word, "start": units[call.bytes.start], "name": call.name.as_ref().map(place),
                "isTopLevel": outline.top_level.binary_search(&call.bytes.start).is_ok(), "table": layout(&call.given, &place),
            })
        };
        let strings = Vec::from_iter(outline.strings.iter().map(place));
        Some(json!({ "calls": Vec::from_iter(outline.calls.iter().map(call)), "strings": strings }))
    }).flatten()
}

fn layout(own: &ExpressionLayout, place: &dyn Fn(&Range<usize>) -> [usize; 2]) -> Value {
    let entries = own.entries.iter().map(|(key, at, value)| json!([key, place(at), layout(value, place)]));
    let list = own.list.iter().map(|value| layout(value, place));
    json!({ "at": place(&own.bytes), "list": Vec::from_iter(list), "entries": Vec::from_iter(entries) })
}
