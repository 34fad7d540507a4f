//! The plain data that messages carry.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Handle;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    #[default]
    Nil,
    Flag(bool),
    Number(f64),
    /// Bytes, since a Lua string need not be UTF-8.
    Text(Arc<[u8]>),
    Vector(Vec3),
    Someone(Handle),
    Table(Arc<[(Value, Value)]>),
}

impl Value {
    /// The short decimal that an `f32` stands for, so that a feeling set to 0.6 reads as 0.6 and not as a hair more.
    #[inline]
    pub fn shortest(value: f32) -> f64 {
        let short = ((f64::from(value) * 1e6 + 0.5f64.copysign(value.into())) as i64) as f64 / 1e6;
        if short as f32 == value { short } else { value.into() }
    }

    /// With the fewest digits that give the same number, as a person would write it. It is too slow for a tick.
    pub fn as_written(value: f32) -> f64 {
        value.to_string().parse().unwrap_or_default()
    }

    pub fn decimal(value: f32) -> Self {
        Self::Number(Self::shortest(value))
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text.as_bytes().into())
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Table((1..).map(|place: u32| Self::Number(place.into())).zip(items).collect())
    }

    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Table(fields.into_iter().map(|(name, value)| (Self::text(name), value)).collect())
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(bytes) = self { std::str::from_utf8(bytes).ok() } else { None }
    }

    pub fn entries(&self) -> &[(Self, Self)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    /// Without what means nothing in another world, or cannot be in a table: creatures, and keys that are nil or NaN.
    pub fn portable(&self) -> Self {
        self.pruned(super::limits::NESTING)
    }

    fn pruned(&self, depth: usize) -> Self {
        let is_key = |key: &Self| match key {
            Self::Number(number) => !number.is_nan(),
            Self::Vector(vector) => !vector.is_nan(),
            other => matches!(other, Self::Flag(_) | Self::Text(_)),
        };
        match self {
            Self::Table(entries) if depth > 0 => {
                let kept = entries.iter().filter(|entry| is_key(&entry.0));
                Self::Table(kept.map(|(key, value)| (key.clone(), value.pruned(depth - 1))).collect())
            }
            Self::Table(_) | Self::Someone(_) => Self::Nil,
            plain => plain.clone(),
        }
    }

    /// Visits every creature and visitor that this value names.
    pub fn each_handle(&self, visit: &mut impl FnMut(Handle)) {
        match self {
            Self::Someone(handle) => visit(*handle),
            Self::Table(entries) => entries.iter().flat_map(|(k, v)| [k, v]).for_each(|part| part.each_handle(visit)),
            _ => {}
        }
    }
}
