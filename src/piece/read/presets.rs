//! Reads presets.

use std::sync::Arc;

use super::args::table_of;
use super::{PieceReader, uses};
use crate::base::{Param, closest, did_you_mean, limits};
use crate::piece::{DeclaredColor, Node, NodeEntry, Preset, Species};

impl<'a> PieceReader<'a> {
    /// Colours are read before presets, and need to know which of them will be faded.
    pub fn name_preset_keys(&mut self, declared: &[&'a Node]) {
        self.preset_keys =
            uses(declared, "preset").flat_map(|node| &table_of(node).entries).map(|entry| &*entry.key).collect();
    }

    /// A name that is unknown is only a warning, or else no state could be renamed without mending each preset.
    pub fn presets(&mut self, declared: &[&'a Node], species: &[Arc<Species>]) -> Vec<Preset> {
        let (mut presets, is_sound) = (Vec::new(), !self.problems.iter().any(|problem| problem.is_error()));
        let routed = |name: &str| species.iter().any(|known| *known.name == *name && known.routing.is_some());
        for (name, args) in self.distinct(declared, "preset", "preset", limits::PRESETS) {
            let mut values = Vec::new();
            for entry in args.get("numbers").map(|node| self.entries(node, "preset")).unwrap_or_default() {
                let parts = DeclaredColor::PARTS.map(|part| self.tunable(&format!("{}/{part}", entry.key)));
                match (self.tunable(&entry.key), parts) {
                    (Some(_), _) if !Preset::can_set(&entry.key, routed) => self.warn(
                        "a preset cannot move walls or change routes, so this is left out",
                        &entry.key_span,
                        "change it in its own file",
                    ),
                    (Some(slot), _) => {
                        let param =
                            Param { range: self.tunables[slot].range, ..Param::number("value", "Write a number.") };
                        values.extend(self.checked(&entry.value, &param).map(|value| (slot, value as f32)));
                    }
                    (None, [Some(red), Some(green), Some(blue)]) => {
                        let color = entry.value.text().and_then(DeclaredColor::parse);
                        let color = color
                            .or_else(|| self.mismatch("value", "a colour", &entry.value, "for example: \"#ff8800\""));
                        values.extend(
                            [red, green, blue]
                                .into_iter()
                                .zip(color.into_iter().flatten().map(|level| f32::from(level) / 255.0)),
                        );
                    }
                    (None, _) if is_sound => self.warn_of_unknown_key(entry),
                    (None, _) => {}
                }
            }
            presets.push(Preset { name: name.into(), values });
        }
        presets
    }

    fn tunable(&self, name: &str) -> Option<usize> {
        self.tunables.iter().position(|tunable| tunable.is_called(name))
    }

    fn warn_of_unknown_key(&mut self, NodeEntry { key, key_span, value }: &NodeEntry) {
        if value.text().is_some_and(|text| text.starts_with('#')) {
            let fix = "name one that is written in a look, a backdrop or a mark, as in \"fish/look/color\" or \"backdrop/sky/color\"";
            return self.warn(format!("no colour called \"{key}\" can fade, so this is left out"), key_span, fix);
        }
        // There are hundreds, so those that share the most parts with it are offered.
        let mut names: Vec<&str> =
            self.tunables.iter().map(|tunable| &*tunable.name).filter(|name| !name.is_empty()).collect();
        let shared = |name: &str| key.split(['/', '.']).filter(|part| closest(part, name.split('/')).is_some()).count();
        names.sort_by_cached_key(|name| std::cmp::Reverse(shared(name)));
        let fix = did_you_mean(key, names.into_iter().take(5));
        self.warn(format!("no number called \"{key}\", so this is left out"), key_span, fix);
    }
}
