//! Definitions for lua-language-server and selene.

use super::{explain, methods};
use crate::base::{Class, Param, Type, Word};
use crate::piece::Vocabulary;
use crate::world::script_api::{FIELDS, Parameter};

/// In a hidden folder, so that it is not taken for a species.
pub const STUBS_PATH: &str = ".bestiary/words.lua";

pub const EDITOR_SETTINGS: &str = r#"{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": { "io": "disable", "debug": "disable"},
  "workspace.library": [".bestiary"],
  "diagnostics.disable": ["lowercase-global"]
}
"#;

const TYPES: &str = "---@meta
-- Written by `bestiary words --format stubs`.

---@class vector
---@field x number
---@field y number
---@field z number
---@field position vector
---@operator add(vector): vector
---@operator sub(vector): vector
---@operator mul(number): vector
---@operator div(number): vector
---@operator unm: vector

---@class bestiary.Between
---@class bestiary.It
---@class bestiary.Steering
---@class bestiary.Event
---@class bestiary.Rule
---@class bestiary.Mine

---@alias bestiary.Number number|string|bestiary.Between|bestiary.Mine
---@alias bestiary.Point vector|bestiary.Number[]|{ x: number, y: number, z: number? }
---@alias bestiary.Target bestiary.It|bestiary.Creature|bestiary.Point|string|table
---@alias bestiary.Function fun(me: bestiary.Creature, it: bestiary.Creature, value: any, addressee: any): any

--- What the state was entered with.
---@type bestiary.It
it = {}

--- One table for the whole piece, which outlives reloads.
---@type table<any, any>
shared = {}

---@type table<string, function>
vector = {}

---@class bestiary.Creature
";

pub fn stubs(vocabulary: &Vocabulary) -> String {
    let fields = FIELDS.iter().map(|field| format!("---@field {} {} {}\n", field.name, field.lua_type, field.summary));
    let methods = methods().map(|(method, meaning)| {
        let typed =
            |(it, kind): (&Parameter, _)| format!(", {}{}: {kind}", it.name, if it.is_required { "" } else { "?" });
        let result = Some(method.result_type).filter(|result| !result.is_empty()).unwrap_or("nil");
        let params: String = method.positional().map(typed).collect();
        format!("---@field {} (fun(me: bestiary.Creature{params}): {result}) {meaning}\n", method.name)
    });
    // Editors know these two, and can follow `require` only if it is left alone.
    let words = vocabulary.words().filter(|word| !["print", "require"].contains(&word.name));
    std::iter::once(TYPES.to_owned())
        .chain(fields)
        .chain(methods)
        .chain(words.map(|word| stub(word, vocabulary)))
        .collect()
}

fn stub(word: &Word, vocabulary: &Vocabulary) -> String {
    let name = word.name;
    // Editors take two definitions of one function as two ways of calling it, but would merge two classes.
    let own = if word.named && vocabulary.primitive(name).is_some() { format!("named_{name}") } else { name.into() };
    let lead = format!("--- {}\n--- ```lua\n--- {}\n--- ```\n", word.summary, word.example.replace('\n', "\n--- "));
    let optional = |param: &Param| if param.required { "" } else { "?" };
    if matches!(word.class, Class::Life | Class::Anywhere | Class::Value) {
        let notes = word.params.iter().map(|param| {
            format!("---@param {}{} {} {}\n", param.name, optional(param), kind(word, param), explain(param))
        });
        let returns = if word.returns.is_empty() { String::new() } else { format!("---@return {}\n", word.returns) };
        let names: Vec<&str> = word.params.iter().map(|param| param.name).collect();
        return format!("\n{lead}{}{returns}function {name}({}) end\n", String::from_iter(notes), names.join(", "));
    }
    let field = |param: &Param| {
        let key = match param.kind {
            Type::Tables => return format!("---@field [integer] {}\n", kind(word, param)),
            _ if param.positional => {
                &format!("[{}]", word.params.iter().take_while(|other| other.name != param.name).count() + 1)
            }
            _ => param.name,
        };
        format!("---@field {key}{} {} {}\n", optional(param), kind(word, param), explain(param))
    };
    let (class, given) = match word.whole_table {
        true => (String::new(), kind(word, &word.params[0])),
        false => (
            format!("---@class bestiary.{own}\n{}\n", String::from_iter(word.params.iter().map(field))),
            format!("bestiary.{own}"),
        ),
    };
    let (signature, parameter) = match word.class {
        Class::Form => return format!("\n{class}"),
        Class::Rule => (format!("---@param name string\n---@return fun(given: {given}): bestiary.Rule\n"), "name"),
        _ if word.named => (format!("---@param name string\n---@return fun(given: {given})\n"), "name"),
        Class::Steering => (format!("---@param given {given}\n---@return bestiary.Steering\n"), "given"),
        Class::Event => (format!("---@param given {given}\n---@return bestiary.Event\n"), "given"),
        _ => (format!("---@param given {given}\n"), "given"),
    };
    format!("\n{class}{lead}{signature}function {name}({parameter}) end\n")
}

fn kind(word: &Word, param: &Param) -> String {
    let varies =
        matches!(word.class, Class::Steering | Class::Event) || matches!(word.name, "state" | "look" | "action_group");
    let is_shown = matches!(word.name, "backdrop" | "foreground" | "mark" | "view" | "lights" | "fixture");
    match param.kind {
        Type::Number if varies => "bestiary.Number",
        // It may name one of the piece's values.
        Type::Number if is_shown && param.range.0 <= 0.0 && param.range.1 >= 1.0 => "number|string",
        Type::Number | Type::Whole => "number",
        Type::Flag => "boolean",
        Type::Text => "string",
        Type::Texts => "string|string[]",
        Type::OneOf(choices) => return format!("\"{}\"", choices.join("\"|\"")),
        Type::Numbers(..) => "number[]",
        Type::Point => "bestiary.Point",
        Type::Points => "bestiary.Point[]",
        Type::Target => "bestiary.Target",
        Type::Function => "bestiary.Function",
        Type::Destination => "string|string[]|function|table<string, bestiary.Number>",
        Type::List(Class::Rule) => "(bestiary.Rule|bestiary.Rule[]|false)[]",
        Type::Conditions => "table<string, string|number|boolean>",
        Type::Judge => "string|table",
        Type::Tables if word.class == Class::Piece => "bestiary.Point",
        Type::Tables => "bestiary.clause",
        Type::List(Class::Event) => "(bestiary.Event|bestiary.Event[]|false)[]",
        Type::List(_) => "(bestiary.Steering|bestiary.Steering[]|false)[]",
        Type::Qualities => "table<string, bestiary.Number>",
        Type::Lua(name) => name,
    }
    .into()
}

/// A standard library file for selene.
pub fn lint_rules(vocabulary: &Vocabulary) -> String {
    let names = vocabulary
        .words()
        .filter(|word| word.class != Class::Form && !(word.named && vocabulary.primitive(word.name).is_some()))
        .map(|word| word.name)
        .chain(["it", "shared", "vector"]);
    let globals: String = names.map(|name| format!("  \"{name}\":\n    any: true\n")).collect();
    format!("# Written by `bestiary words --format selene`.\nbase: lua51\nglobals:\n{globals}")
}
