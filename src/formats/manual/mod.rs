//! The words' records, written out for people, editors and linters.

mod reference;
mod stubs;

pub use reference::reference;
pub use stubs::{EDITOR_SETTINGS, STUBS_PATH, lint_rules, stubs};

use crate::base::Param;
use crate::piece::Vocabulary;
use crate::world::script_api::{FUNCTIONS, Receiver, ScriptFunction};

/// For the studio's editor.
pub fn completions(vocabulary: &Vocabulary) -> serde_json::Value {
    let param = |param: &Param| {
        let kind = format!("{:?}", param.kind);
        let choices = if let crate::base::Type::OneOf(choices) = param.kind { choices } else { &[] };
        serde_json::json!({
            "name": param.name, "summary": explain(param), "kind": kind.split('(').next(), "choices": choices, "unit": param.unit,
            "range": ([param.range.0, param.range.1].map(crate::base::Value::as_written)), "default": param.default.map(crate::base::Value::as_written),
            "positional": param.positional, "required": param.required,
        })
    };
    let word = |word: &crate::base::Word| {
        let keys = word.params.iter().filter(|param| !param.positional && !word.whole_table);
        serde_json::json!({
            "name": word.name, "summary": word.summary, "example": word.example, "class": format!("{:?}", word.class),
            "keys": Vec::from_iter(keys.map(|param| (param.name, explain(param)))), "params": Vec::from_iter(word.params.iter().map(param)),
        })
    };
    vocabulary.words().filter(|word| word.class != crate::base::Class::Form).map(word).collect()
}

/// What is called on a creature, each with its sentence.
fn methods() -> impl Iterator<Item = (&'static ScriptFunction, String)> {
    FUNCTIONS.iter().filter_map(|function| match function.receiver {
        Receiver::None => None,
        Receiver::Own => Some((function, function.summary.into())),
        Receiver::Any => Some((function, format!("{} It works on others too.", function.summary))),
    })
}

/// A parameter's sentence, with its unit, range and default.
fn explain(param: &Param) -> String {
    let (low, high) = param.range;
    let range = match (low > -1e5, high < 1e5 || param.kind == crate::base::Type::Whole && high < 1e9) {
        (true, true) => Some(format!("{low} to {high}")),
        (true, false) => Some(format!("{low} or more")),
        _ => None,
    };
    let unit = Some(param.unit.to_owned()).filter(|unit| !unit.is_empty());
    let facts: Vec<String> =
        [unit, range, param.default.map(|value| format!("default {value}"))].into_iter().flatten().collect();
    if facts.is_empty() { param.summary.into() } else { format!("{} ({})", param.summary, facts.join("; ")) }
}
