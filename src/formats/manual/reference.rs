//! `docs/reference/words.md`.

use super::{explain, methods};
use crate::base::{Class, Param, Type, Word, limits};
use crate::piece::Vocabulary;
use crate::world::script_api::FIELDS;

const SECTIONS: [(Class, &str, &str); 9] = [
    (Class::Piece, "In piece.lua", ""),
    (Class::Species, "In a species' file", ""),
    (
        Class::Steering,
        "Steering",
        "Each number may also be `between(a, b)`, a `lerp`, or the name of a trait, a feeling, a parameter or one of the piece's values. The first target may be a list, as in `flee { { \"fox\", \"visitor\" } }`, or have weights, as in `flee { { fox = 4, visitor = 1 } }`. A word with no target to hand pulls nothing. Every word takes:\n\n",
    ),
    (
        Class::Event,
        "Events",
        "Numbers are as in steering. Every event takes at least one of `go`, `run` and `emit`:\n\n",
    ),
    (Class::Rule, "In a list of rules", ""),
    (Class::Form, "Tables within declarations", ""),
    (Class::Value, "Values in declarations", ""),
    (Class::Life, "During life", ""),
    (Class::Anywhere, "At load or during life", ""),
];

/// What every steering word or every event takes, which is said once.
const COMMON: [&str; 10] = ["weight", "boost", "boost_within", "go", "using", "learn", "with", "run", "emit", "only"];

pub fn reference(vocabulary: &Vocabulary) -> String {
    let mut page = String::from(
        "# Words\n\nThis page lists every word of [the language](../guides/language.md), and `bestiary words` prints it. [Targets](targets.md) says what each word does with each sort of target, and [Order](order.md) says what happens first.\n",
    );
    for (class, title, lead) in SECTIONS {
        let mut words = vocabulary.words().filter(|word| word.class == class).peekable();
        page += &format!("\n## {title}\n\n{lead}");
        let is_common =
            |param: &&Param| matches!(class, Class::Event | Class::Steering) && COMMON.contains(&param.name);
        page += &table(words.peek().iter().flat_map(|word| &word.params).filter(is_common));
        for word in words {
            page += &entry(word, word.params.iter().filter(|param| !is_common(param)));
        }
        page.pop();
    }
    page += "\n## Creatures and visitors\n\n| Field | Is |\n|---|---|\n";
    page.extend(FIELDS.iter().map(|field| format!("| `{}` | {} |\n", field.name, field.summary)));
    page += "\n| Method | Gives or does |\n|---|---|\n";
    page.extend(methods().map(|(method, meaning)| {
        let names = Vec::from_iter(method.positional().map(|(parameter, _)| parameter.name));
        format!("| `me:{}({})` | {meaning} |\n", method.name, names.join(", "))
    }));
    page += "\n## Limits\n\n| Limit | On | Past it |\n|--:|---|---|\n";
    page.extend(limits::ALL.iter().map(|(limit, what, past)| format!("| {} | {what} | {past} |\n", grouped(*limit))));
    page
}

fn entry<'a>(word: &Word, params: impl Iterator<Item = &'a Param>) -> String {
    format!("### {}\n\n{}\n\n```lua\n{}\n```\n\n{}", word.name, word.summary, word.example, table(params))
}

fn table<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let row = |param: &Param| {
        let name = if param.positional { format!("*{}*", param.name) } else { format!("`{}`", param.name) };
        format!(
            "| {name} | {}{} | {} |\n",
            kind(param.kind),
            if param.required { ", required" } else { "" },
            explain(param)
        )
    };
    let rows: String = params.map(row).collect();
    if rows.is_empty() { rows } else { format!("| Takes | Kind | Meaning |\n|---|---|---|\n{rows}\n") }
}

fn kind(kind: Type) -> String {
    match kind {
        Type::Number => "number".into(),
        Type::Whole => "whole number".into(),
        Type::Flag => "true or false".into(),
        Type::Text => "text".into(),
        Type::Texts => "text, or a list".into(),
        Type::OneOf(choices) => format!("`\"{}\"`", choices.join("\"`, `\"")),
        Type::Numbers(names, _) => format!("`{{ {} }}`", names.join(", ")),
        Type::Point => "point".into(),
        Type::Points => "points".into(),
        Type::Target => "target".into(),
        Type::Function => "function".into(),
        Type::Destination => "state, or weights".into(),
        Type::List(Class::Event) => "events".into(),
        Type::List(Class::Rule) => "rules".into(),
        Type::List(_) => "steering words".into(),
        Type::Conditions => "`{ name = level }`".into(),
        Type::Judge => "criterion".into(),
        Type::Tables => "tables".into(),
        Type::Qualities => "`{ name = number }`".into(),
        Type::Lua(name) => {
            name.replace("bestiary.", "").replace('|', " or ").replace(['<', '>'], " ").trim().to_lowercase()
        }
    }
}

fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
