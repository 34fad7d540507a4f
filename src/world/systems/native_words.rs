//! What steering words from other crates keep for each creature, and which of them have failed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::{Diagnostic, Digest, Handle, Word};
use crate::piece::{Piece, Quality};
use crate::space::BodyKind;
use crate::steer::{SteerEntry, SteeringHost};
use crate::world::core::{Column, Core, Rows};
use crate::world::saved::SavedSpecies;
use crate::world::system::{Reload, Restored, System};

/// By word and then by name, a number for each saved creature.
type SavedNumbers = BTreeMap<(String, String), Vec<f32>>;

struct KeptNumbers {
    word: Arc<Word>,
    /// The species that may use the word. The rest keep what they have, and get no new rows.
    users: Vec<usize>,
    column: Column<AtomicU32>,
}

#[derive(Default)]
pub struct NativeWords {
    kept: Vec<KeptNumbers>,
    off: Vec<&'static str>,
    /// This tick's: a word, a species and a cause. They are sorted, so the one that is told does not depend on threads.
    faults: Mutex<BTreeSet<(&'static str, usize, String)>>,
}

/// A species' own entries, and those that any offer could lend it.
fn entries(piece: &Piece, species_id: usize) -> impl Iterator<Item = &SteerEntry> {
    let lent = piece.species.iter().flat_map(|species| &species.offers).flat_map(|offer| &offer.steer);
    piece.species[species_id].states.iter().flat_map(|state| &state.steer).chain(lent)
}

impl System for NativeWords {
    fn columns(&mut self, visit: &mut dyn FnMut(&mut dyn Rows)) {
        self.kept.iter_mut().for_each(|kept| visit(&mut kept.column));
    }

    fn reload(&mut self, core: &mut Core, reload: &Reload) {
        if reload.is_save(core) {
            self.off.clear();
        }
        self.kept.iter_mut().for_each(|kept| kept.users.clear());
        for species_id in 0..core.piece.species.len() {
            for word in entries(&core.piece, species_id).map(|entry| &entry.args.word).filter(|it| !it.keeps.is_empty())
            {
                let place = self.kept.iter().position(|kept| kept.word.name == word.name).unwrap_or_else(|| {
                    self.kept.push(KeptNumbers { word: word.clone(), users: Vec::new(), column: Column::default() });
                    self.kept.len() - 1
                });
                self.kept[place].users.push(species_id);
                self.kept[place].users.dedup();
            }
        }
    }

    fn save_rows(&self, _: &Core, species_id: usize, rows: &[usize], saved: &mut SavedSpecies) {
        let mut numbers = SavedNumbers::new();
        for KeptNumbers { word, column, .. } in self.kept.iter().filter(|kept| kept.users.contains(&species_id)) {
            for (place, name) in word.keeps.iter().enumerate() {
                let value = |row: usize| {
                    column.of(species_id).get(row * word.keeps.len() + place).map(|bits| bits.load(Relaxed))
                };
                let values = rows.iter().map(|&row| f32::from_bits(value(row).unwrap_or_default()));
                numbers.insert((word.name.into(), (*name).into()), values.collect());
            }
        }
        if !numbers.is_empty() {
            saved.fields.put("native_words", Vec::from_iter(numbers));
        }
    }

    fn restore_rows(&mut self, core: &Core, &Restored { species_id, rows, saved, .. }: &Restored) {
        self.fit(core);
        let numbers = SavedNumbers::from_iter(saved.fields.get::<Vec<_>>("native_words"));
        for KeptNumbers { word, column, .. } in self.kept.iter().filter(|kept| kept.users.contains(&species_id)) {
            for (place, name) in word.keeps.iter().enumerate() {
                let values = numbers.get(&(word.name.into(), (*name).into())).into_iter().flatten();
                for (row, value) in rows.iter().zip(values).filter_map(|(row, value)| Some(((*row)?, value))) {
                    let bits = if value.is_finite() { value.to_bits() } else { 0 };
                    column.of(species_id)[row * word.keeps.len() + place].store(bits, Relaxed);
                }
            }
        }
    }

    fn digest(&self, _: &Core, digest: &mut Digest) {
        for KeptNumbers { users, column, .. } in &self.kept {
            let all = users.iter().flat_map(|&species_id| column.of(species_id)).map(|bits| bits.load(Relaxed));
            // Zeros are left out, since a newborn has no row yet.
            all.filter(|&bits| bits != 0).for_each(|bits| _ = digest.number(bits.into()));
        }
    }
}

impl NativeWords {
    /// Gives the newborn their rows.
    pub fn fit(&mut self, core: &Core) {
        for KeptNumbers { word, users, column } in &mut self.kept {
            users.iter().for_each(|&id| _ = column.fit_wide(id, core.space.by_species[id].len(), word.keeps.len()));
        }
    }

    pub fn switch_off_faulty(&mut self, core: &mut Core) {
        for (word, species_id, cause) in std::mem::take(self.faults.get_mut().unwrap_or_else(PoisonError::into_inner)) {
            if self.off.contains(&word) {
                continue;
            }
            self.off.push(word);
            let species = &core.piece.species[species_id];
            let state = species.states.iter().find(|state| state.steer.iter().any(|it| it.args.word.name == word));
            let error = Diagnostic::error(format!("the native word `{word}` {cause} for a {}", species.name));
            let error = state
                .and_then(|state| core.piece.span_of(state.origin))
                .iter()
                .fold(error, |error, span| error.at(span, "it is used in this state"));
            core.log.report(
                error.note(
                    "it is switched off until the next save, and the other words go on; the fault is in its Rust",
                ),
            );
        }
    }
}

/// The world, as steering words see it during one pass.
pub struct WordHost<'a>(pub &'a Core, pub &'a NativeWords);

impl SteeringHost for WordHost<'_> {
    fn species_of(&self, who: Handle) -> Option<&str> {
        // A word asks this of every neighbour, so the living are looked up without a whole view.
        match self.0.space.registry.get(who).map(|address| address.kind) {
            Some(BodyKind::Species(id)) => Some(&self.0.piece.species[usize::from(id)].name),
            _ => self.0.view(who).map(|view| view.species.map_or("visitor", |species| &species.name)),
        }
    }

    fn quality_of(&self, who: Handle, name: &str, asker: Handle) -> Option<f32> {
        let view = self.0.view(who).filter(|view| who == asker || !view.hides(name))?;
        let feeling = Quality::find(&view.species?.feelings, name).map(|place| view.feelings[place]);
        feeling.or_else(|| Some(view.traits[Quality::find(&view.species?.traits, name)?]))
    }

    fn kept_by(&self, word: &str, species_id: usize) -> &[AtomicU32] {
        self.1.kept.iter().find(|kept| kept.word.name == word).map_or(&[], |kept| kept.column.of(species_id))
    }

    fn is_off(&self, word: &str) -> bool {
        self.1.off.contains(&word)
    }

    fn report_fault(&self, word: &'static str, species_id: usize, cause: String) {
        self.1.faults.lock().unwrap_or_else(PoisonError::into_inner).insert((word, species_id, cause));
    }
}
