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
    /// Visits every creature and visitor that this value names.
    pub fn each_handle(&self, visit: &mut impl FnMut(Handle)) {
        match self {
            Self::Someone(handle) => visit(*handle),
            Self::Table(entries) => entries.iter().flat_map(|(k, v)| [k, v]).for_each(|part| part.each_handle(visit)),
            _ => {}
        }
    }
}
