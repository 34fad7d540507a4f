//! What running a file's top level leaves behind: its declarations as a tree, each value with its place in the text.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec3;

use crate::base::{Source, Span};

#[derive(Clone, Debug)]
pub struct Node {
    pub data: NodeData,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum NodeData {
    Flag(bool),
    Number(f64),
    Text(String),
    Vector(Vec3),
    /// An index into the script's functions.
    Function(usize),
    It,
    /// The word `rules` itself, as in `go = rules`.
    Rules,
    Table(NodeTable),
    /// A word with what it was given, as in `state "rest" { … }`.
    Word {
        word: &'static str,
        name: Option<Box<Node>>,
        table: NodeTable,
    },
    /// Anything else, described for a message.
    Other(String),
}

#[derive(Clone, Debug, Default)]
pub struct NodeTable {
    pub list: Vec<Node>,
    /// In order of key.
    pub entries: Vec<NodeEntry>,
}

#[derive(Clone, Debug)]
pub struct NodeEntry {
    pub key: String,
    pub key_span: Span,
    pub value: Node,
}

impl NodeEntry {
    pub fn key_node(&self) -> Node {
        Node { data: NodeData::Text(self.key.clone()), span: self.key_span.clone() }
    }
}

impl Node {
    /// What this is, to follow "not" in a message.
    pub fn describe(&self) -> String {
        match &self.data {
            NodeData::Flag(flag) => flag.to_string(),
            NodeData::Number(number) if number.is_nan() => "NaN".into(),
            NodeData::Number(number) if number.is_infinite() => "infinity".into(),
            NodeData::Number(number) if number.abs() >= 1e10 => format!("{number:e}"),
            NodeData::Number(number) => number.to_string(),
            NodeData::Text(text) => format!("the text \"{text}\""),
            NodeData::Vector(_) => "a vector".into(),
            NodeData::Function(_) => "a function".into(),
            NodeData::It => "`it`".into(),
            NodeData::Rules => "`rules`".into(),
            NodeData::Table(_) => "a table".into(),
            NodeData::Word { word, .. } => format!("`{word}`"),
            NodeData::Other(description) => description.clone(),
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.data {
            NodeData::Text(text) => Some(text),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct DeclaredFunction {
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
    /// The file itself, then all that it requires.
    pub chunks: Vec<Chunk>,
    pub declarations: Vec<Node>,
    pub functions: Vec<DeclaredFunction>,
    pub printed: Vec<String>,
    /// The names that its functions could use: strings and keys that are not part of a declaration.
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
