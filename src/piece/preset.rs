//! Named sets of numbers.

use crate::base::Name;

#[derive(Clone)]
pub struct Preset {
    pub name: Name,
    /// Indices into the piece's numbers, each with its value.
    pub values: Vec<(usize, f32)>,
}

impl Preset {
    /// A number that moves walls or changes routes takes too long to change on every tick.
    pub fn can_set(number: &str, routed: impl Fn(&str) -> bool) -> bool {
        let is_wall = ["piece/room/", "piece/wall/", "piece/wall."].iter().any(|start| number.starts_with(start));
        !is_wall && !number.strip_suffix("/body/radius").is_some_and(routed)
    }
}
