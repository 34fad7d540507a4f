//! `memory` and `shared`, copied out of Lua. Tables are listed flat, so cycles and shared tables come
//! back as they were.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::base::{Handle, Name};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemoryValue {
    Flag(bool),
    Number(f64),
    Text(Arc<[u8]>),
    Vector(Vec3),
    Someone(Handle),
    /// A place or a zone.
    Landmark(Name),
    /// An index into `Memories::tables`.
    Table(usize),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memories {
    /// The owner of each of the first tables. `shared` has none.
    pub owners: Vec<Option<Handle>>,
    pub tables: Vec<Vec<(MemoryValue, MemoryValue)>>,
}

impl Memories {
    pub fn handles(&self) -> impl Iterator<Item = Handle> {
        let items = self.tables.iter().flatten().flat_map(|(key, value)| [key, value]);
        items.filter_map(|item| if let MemoryValue::Someone(who) = item { Some(*who) } else { None })
    }
}
