//! The text of a piece's files, and places in it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

/// A piece's text by its path inside the piece, with `/` between folders.
pub type Files = BTreeMap<String, Arc<Source>>;

/// The files that are not Lua, such as plans, by the same paths.
pub type Assets = BTreeMap<String, Asset>;

#[derive(Clone, Debug, PartialEq)]
pub struct Asset(pub Arc<[u8]>);

impl Serialize for Asset {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'a> Deserialize<'a> for Asset {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)?.into()))
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { path: path.into(), text: text.into() })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub source: Arc<Source>,
    pub bytes: Range<usize>,
}

impl Span {
    pub fn new(source: &Arc<Source>, bytes: Range<usize>) -> Self {
        Self { source: source.clone(), bytes }
    }

    /// All of a line, counted from 1, less its indentation. Past the end, the last line that has text.
    pub fn line_of(source: &Arc<Source>, line: u32) -> Self {
        let text = source.text.trim_end();
        let breaks = text.match_indices('\n').take((line as usize).saturating_sub(1));
        let start = breaks.last().map_or(0, |(at, _)| at + 1);
        let line = text[start..].lines().next().unwrap_or_default().trim_end();
        Self::new(source, start + line.len() - line.trim_start().len()..start + line.len())
    }

    /// Narrows to the first place where `word` stands by itself, if there is one.
    pub fn narrowed_to(&self, word: &str) -> Self {
        let text = self.text();
        let joins = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || c == '_');
        let alone =
            |at: &usize| !joins(text[..*at].chars().next_back()) && !joins(text[at + word.len()..].chars().next());
        match text.match_indices(word).map(|(at, _)| at).find(alone).filter(|_| !word.is_empty()) {
            Some(at) => Self::new(&self.source, self.bytes.start + at..self.bytes.start + at + word.len()),
            None => self.clone(),
        }
    }

    /// The same place in another version of the file: on the nearest line that reads the same.
    pub fn moved_to(&self, other: &Arc<Source>) -> Option<Self> {
        if Arc::ptr_eq(&self.source, other) {
            return None;
        }
        let line = Self::line_of(&self.source, self.line());
        let same = other.text.match_indices(Some(line.text()).filter(|text| !text.is_empty())?).map(|(at, _)| at);
        let start =
            same.min_by_key(|at| at.abs_diff(line.bytes.start))? + self.bytes.start.checked_sub(line.bytes.start)?;
        Some(Self::new(other, start..start + self.bytes.len()))
            .filter(|span| other.text.get(span.bytes.clone()).is_some())
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.bytes.clone()]
    }

    pub fn line(&self) -> u32 {
        self.source.text.as_bytes()[..self.bytes.start].iter().filter(|&&byte| byte == b'\n').count() as u32 + 1
    }

    /// The same start, cut at the end of its line.
    pub fn first_line(&self) -> Range<usize> {
        self.bytes.start..self.bytes.start + self.text().find('\n').unwrap_or(self.bytes.len())
    }
}

impl std::fmt::Display for Span {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.source.path, self.line())
    }
}

impl Serialize for Span {
    /// As its file and line.
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.source.path, self.line()).serialize(serializer)
    }
}
