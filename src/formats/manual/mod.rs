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
    let word = |word: &crate::base::Word| serde_json::json!({ "name": word.name, "summary": word.summary, "example": word.example, "keys": Vec::from_iter(word.params.iter().filter(|param| !param.positional && !word.whole_table).map(|param| (param.name, explain(param)))) });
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
