//! Visitors' drawings, and what one creature shows that its species does not: a drawing, a label or a colour.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Asset, Digest, Handle, Name, Value, limits};
use crate::world::core::{Column, Core, Rows};
use crate::world::saved::{SavedFields, SavedSpecies};
use crate::world::system::{Restored, System};

/// The message by which scripts learn of one.
pub const DRAWING_MESSAGE: &str = "drawing";

#[derive(Clone, Serialize, Deserialize)]
pub struct Drawing {
    /// When it came, in milliseconds since 1970, and raised if need be so that no two share one.
    pub id: u64,
    /// The room that took it in.
    pub room: Name,
    /// What the visitor called it.
    pub name: Name,
    /// That of the colouring sheet, if it is on one.
    pub species: Option<Name>,
    /// As [`Picture::key`](crate::piece::Picture::key).
    pub key: u32,
    /// Empty after a resume, until the drawing is given again.
    pub png: Asset,
}

impl Drawing {
    pub fn new(id: u64, room: Name, name: &str, species: Option<Name>, png: Vec<u8>) -> Self {
        let name = String::from_iter(name.chars().filter(|letter| !letter.is_control()));
        let name = name[..name.floor_char_boundary(limits::NAME_BYTES)].trim().into();
        let key = (Digest::default().bytes(&png).finish() as u32).max(1);
        Self { id, room, name, species, key, png: Asset(png.into()) }
    }

    /// As scripts see it.
    pub fn value(&self) -> Value {
        let name = (!self.name.is_empty()).then(|| ("name", Value::text(&self.name)));
        let species = self.species.as_ref().map(|species| ("species", Value::text(species)));
        Value::record([("id", Value::Number(self.id as f64))].into_iter().chain(name).chain(species))
    }

    pub fn id_in(value: &Value) -> Option<u64> {
        let id = value.entries().iter().find(|entry| entry.0.as_text() == Some("id"))?;
        if let Value::Number(id) = id.1 { Some(id as u64) } else { None }
    }
}

/// By id.
pub type Drawings = Arc<BTreeMap<u64, Arc<Drawing>>>;

#[derive(Clone, Default)]
pub struct Appearance {
    pub drawing: Option<Arc<Drawing>>,
    /// It takes the place of its look's `text`.
    pub label: Option<Name>,
    /// And this, of its look's `color`.
    pub color: Option<[u8; 3]>,
    /// The id chooses a creature's picture from a list, and changes when it moves to another room.
    pub first_id: Option<u32>,
}

/// Its place among the saved creatures, its drawing's id, its label and its first id.
type SavedAppearance = (usize, Option<u64>, Option<Name>, Option<u32>);

#[derive(Default)]
pub struct Appearances {
    pub drawings: Drawings,
    column: Column<Appearance>,
}

impl Appearances {
    /// The newest creatures may not have rows.
    pub fn of(&self, species_id: usize) -> &[Appearance] {
        self.column.of(species_id)
    }

    pub fn at(&mut self, core: &Core, (species_id, row): (usize, usize)) -> &mut Appearance {
        &mut self.column.fit(species_id, core.space.by_species[species_id].len())[row]
    }

    /// Says whether it is new. One that is known only gets its picture back.
    pub fn add_drawing(&mut self, core: &Core, drawing: &Arc<Drawing>) -> bool {
        let Some(known) = self.drawings.get(&drawing.id) else {
            // Those of other rooms come on top of this room's own.
            let has_space = self.drawings.len() < limits::DRAWINGS * 4;
            return has_space && Arc::make_mut(&mut self.drawings).insert(drawing.id, drawing.clone()).is_none();
        };
        if known.png.0.is_empty() {
            Arc::make_mut(&mut self.drawings).insert(drawing.id, drawing.clone());
            self.each_showing(core, drawing.id, |_, shown| *shown = Some(drawing.clone()));
        }
        false
    }

    fn each_showing(&mut self, core: &Core, id: u64, mut visit: impl FnMut(Handle, &mut Option<Arc<Drawing>>)) {
        for (species_id, bodies) in core.space.by_species.iter().enumerate() {
            let count = self.column.of(species_id).len();
            let rows = self.column.fit(species_id, count).iter_mut().zip(&bodies.handle);
            let showing = rows.filter(|(own, _)| own.drawing.as_ref().is_some_and(|drawing| drawing.id == id));
            showing.for_each(|(own, &who)| visit(who, &mut own.drawing));
        }
    }

    /// Gives the creatures that showed it, which go with it.
    pub fn remove_drawing(&mut self, core: &Core, id: u64) -> Vec<Handle> {
        Arc::make_mut(&mut self.drawings).remove(&id);
        let mut creatures = Vec::new();
        self.each_showing(core, id, |who, shown| creatures.extend(shown.take().map(|_| who)));
        creatures.retain(|&who| !core.is_ghost(who));
        creatures
    }
}

/// A machine that runs alone has the pictures on disk already, and need not write megabytes with each snapshot.
fn for_saving(core: &Core, drawings: BTreeMap<u64, Arc<Drawing>>) -> Vec<Arc<Drawing>> {
    let light = |drawing: &Drawing| Arc::new(Drawing { png: Asset(Arc::default()), ..drawing.clone() });
    drawings.into_values().map(|drawing| if core.home.is_some() { drawing } else { light(&drawing) }).collect()
}

impl System for Appearances {
    fn columns(&mut self, visit: &mut dyn FnMut(&mut dyn Rows)) {
        visit(&mut self.column);
    }

    /// Those that creatures show are saved with the creatures.
    fn save(&self, core: &Core, fields: &mut SavedFields) {
        let mut unshown = (*self.drawings).clone();
        for (species_id, minds) in core.minds.iter().enumerate() {
            let own = self.of(species_id).iter().zip(&minds.flags).filter(|(_, flags)| !flags.is_ghost);
            own.flat_map(|(own, _)| &own.drawing).for_each(|drawing| drop(unshown.remove(&drawing.id)));
        }
        if !unshown.is_empty() {
            fields.put("drawings", for_saving(core, unshown));
        }
    }

    fn restore(&mut self, core: &mut Core, fields: &SavedFields) {
        fields.get::<Vec<Arc<Drawing>>>("drawings").iter().for_each(|drawing| _ = self.add_drawing(core, drawing));
    }

    fn save_rows(&self, core: &Core, species_id: usize, rows: &[usize], saved: &mut SavedSpecies) {
        let own = rows.iter().enumerate().filter_map(|(place, &row)| Some((place, self.of(species_id).get(row)?)));
        let colors: Vec<_> = own.clone().filter_map(|(place, own)| Some((place, own.color?))).collect();
        if !colors.is_empty() {
            saved.fields.put("colors", colors);
        }
        let own = own.filter(|(_, own)| own.drawing.is_some() || own.label.is_some() || own.first_id.is_some());
        let drawings: BTreeMap<_, _> =
            own.clone().flat_map(|own| &own.1.drawing).map(|it| (it.id, it.clone())).collect();
        let entries: Vec<SavedAppearance> = own
            .map(|(place, own)| (place, own.drawing.as_ref().map(|it| it.id), own.label.clone(), own.first_id))
            .collect();
        if !entries.is_empty() {
            saved.fields.put("drawings", for_saving(core, drawings));
            saved.fields.put("appearances", entries);
        }
    }

    fn restore_rows(&mut self, core: &Core, &Restored { species_id, rows, saved, .. }: &Restored) {
        let has_list = core.piece.species[species_id].states.iter().any(|state| state.look.image.pictures.len() > 1);
        for (row, body) in rows.iter().zip(&saved.bodies).filter_map(|(row, body)| Some(((*row)?, body))) {
            let first_id = Some(body.1).filter(|&id| has_list && id != core.space.by_species[species_id].id[row]);
            // A ghost that becomes the creature again still has what it left with.
            if first_id.is_some() || row < self.of(species_id).len() {
                *self.at(core, (species_id, row)) = Appearance { first_id, ..Appearance::default() };
            }
        }
        saved
            .fields
            .get::<Vec<Arc<Drawing>>>("drawings")
            .iter()
            .for_each(|drawing| _ = self.add_drawing(core, drawing));
        for (place, drawing, label, first_id) in saved.fields.get::<Vec<SavedAppearance>>("appearances") {
            let Some(&Some(row)) = rows.get(place) else { continue };
            let drawing = drawing.and_then(|id| self.drawings.get(&id).cloned());
            let own = self.at(core, (species_id, row));
            *own = Appearance { drawing, label, color: None, first_id: first_id.or(own.first_id) };
        }
        for (place, color) in saved.fields.get::<Vec<(usize, [u8; 3])>>("colors") {
            if let Some(&Some(row)) = rows.get(place) {
                self.at(core, (species_id, row)).color = Some(color);
            }
        }
    }

    fn digest(&self, core: &Core, digest: &mut Digest) {
        let shown = (0..core.minds.len()).flat_map(|species_id| self.of(species_id)).flat_map(|own| &own.drawing);
        self.drawings.values().chain(shown).for_each(|drawing| _ = digest.number(drawing.id));
    }
}
