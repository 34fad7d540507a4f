//! The values that another program exchanges with scripts.

use glam::Vec3;

use super::Value;

/// A Lua value, as a message carries it or a native function is given it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Data {
    /// `nil`. A creature or a visitor arrives as this too.
    #[default]
    Nil,
    /// `true` or `false`.
    Flag(bool),
    /// A number.
    Number(f64),
    /// A string.
    Text(String),
    /// A vector, such as a position.
    Vector(Vec3),
    /// A table's keys and values. Those of a list are the numbers from 1.
    Table(Vec<(Data, Data)>),
}

impl Data {
    pub(crate) fn of(value: &Value) -> Self {
        match value {
            Value::Nil | Value::Someone(_) => Self::Nil,
            Value::Flag(flag) => Self::Flag(*flag),
            Value::Number(number) => Self::Number(*number),
            Value::Text(bytes) => Self::Text(String::from_utf8_lossy(bytes).into_owned()),
            Value::Vector(vector) => Self::Vector(*vector),
            Value::Table(entries) => Self::Table(entries.iter().map(|(k, v)| (Self::of(k), Self::of(v))).collect()),
        }
    }

    /// What is not finite becomes nil, and so do tables past the limit on nesting.
    pub(crate) fn to_value(&self) -> Value {
        self.to_depth(super::limits::NESTING).portable()
    }

    fn to_depth(&self, depth: usize) -> Value {
        match self {
            Self::Flag(flag) => Value::Flag(*flag),
            Self::Number(number) if number.is_finite() => Value::Number(*number),
            Self::Text(text) => Value::text(text),
            Self::Vector(vector) if vector.is_finite() => Value::Vector(*vector),
            Self::Table(entries) if depth > 0 => {
                Value::Table(entries.iter().map(|(k, v)| (k.to_depth(depth - 1), v.to_depth(depth - 1))).collect())
            }
            _ => Value::Nil,
        }
    }
}
