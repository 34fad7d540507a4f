//! What running a file's top level leaves behind: its declarations as a tree, each value with its place in the text.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec3;

use crate::base::{Source, Span};

#[derive(Clone, Debug)]
pub struct Node {
    pub data: Data,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Data {
    Flag(bool),
    Number(f64),
    Text(String),
    Vector(Vec3),
    /// Its place in the script's functions.
    Function(usize),
    It,
    /// The word `rules` itself, as in `go = rules`.
    Rules,
    Table(Table),
    /// A word with what it was given, as in `state "rest" { … }`.
    Word {
        word: &'static str,
        name: Option<Box<Node>>,
        table: Table,
    },
    /// Anything else, described for a message.
    Other(String),
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub list: Vec<Node>,
    /// In order of key.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub value: Node,
}

impl Entry {
    pub fn key_node(&self) -> Node {
        Node { data: Data::Text(self.key.clone()), span: self.key_span.clone() }
    }
}

impl Node {
    /// What this is, to follow "not" in a message.
    pub fn describe(&self) -> String {
        match &self.data {
            Data::Flag(flag) => flag.to_string(),
            Data::Number(number) if number.is_nan() => "NaN".into(),
            Data::Number(number) if number.is_infinite() => "infinity".into(),
            Data::Number(number) if number.abs() >= 1e10 => format!("{number:e}"),
            Data::Number(number) => number.to_string(),
            Data::Text(text) => format!("the text \"{text}\""),
            Data::Vector(_) => "a vector".into(),
            Data::Function(_) => "a function".into(),
            Data::It => "`it`".into(),
            Data::Rules => "`rules`".into(),
            Data::Table(_) => "a table".into(),
            Data::Word { word, .. } => format!("`{word}`"),
            Data::Other(description) => description.clone(),
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Text(text) => Some(text),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Function {
    pub span: Span,
    /// Changes when any function in its file, anything that it captures, or a required file does.
    pub fingerprint: u64,
}

/// A file and its compiled form, so that the loop never compiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    pub source: Arc<Source>,
    pub code: Arc<[u8]>,
}

/// `piece.lua` or a species' file.
#[derive(Debug)]
pub struct Script {
    pub source: Arc<Source>,
    /// Itself, then all that it requires.
    pub chunks: Vec<Chunk>,
    pub declarations: Vec<Node>,
    pub functions: Vec<Function>,
    pub printed: Vec<String>,
    /// The names that its functions could have to hand: texts and keys that are not part of a declaration.
    pub literals: BTreeSet<String>,
    /// Its calls of `send`, `go` and the like whose name is written out, each with that name.
    pub requests: Vec<(String, String, Span)>,
    /// Its top level ran to the end.
    pub complete: bool,
}

impl Script {
    pub fn fingerprints(&self) -> impl Iterator<Item = u64> {
        self.functions.iter().map(|function| function.fingerprint)
    }

    pub fn name(&self) -> &str {
        self.source.path.strip_suffix(".lua").unwrap_or(&self.source.path)
    }
}
