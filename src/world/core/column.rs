//! A value for each creature, in the same rows as its body.

use crate::base::swap_rows;

/// What the world does to a column, whatever it holds.
pub trait Rows {
    /// `count` is the number of creatures, including the one being removed.
    fn swap_remove(&mut self, species_id: usize, row: usize, count: usize);

    fn swap_rows(&mut self, species_id: usize, swaps: &[[usize; 2]], count: usize);

    /// `old_species` has, for each species of a new piece, its place in the old one.
    fn follow_species(&mut self, old_species: &[Option<usize>]);
}

/// A species takes no memory until its values are first changed, and a birth costs nothing: rows are added, with
/// their defaults, when they are next asked for.
pub struct Column<T> {
    /// By species: how many values each creature has, and the values.
    species: Vec<(usize, Vec<T>)>,
}

impl<T> Default for Column<T> {
    fn default() -> Self {
        Self { species: Vec::new() }
    }
}

impl<T: Default> Column<T> {
    /// A species' values. The newest creatures may not have rows yet.
    #[inline]
    pub fn of(&self, species_id: usize) -> &[T] {
        self.species.get(species_id).map_or(&[], |own| &own.1)
    }

    /// A species' values, resized to one for each of `count` creatures.
    pub fn fit(&mut self, species_id: usize, count: usize) -> &mut [T] {
        self.fit_wide(species_id, count, 1)
    }

    /// Like [`Self::fit`], with `width` values for each creature. A change of width resets them all.
    pub fn fit_wide(&mut self, species_id: usize, count: usize, width: usize) -> &mut [T] {
        if species_id >= self.species.len() {
            self.species.resize_with(species_id + 1, Default::default);
        }
        let (old_width, values) = &mut self.species[species_id];
        if std::mem::replace(old_width, width) != width {
            values.clear();
        }
        values.resize_with(count * width, T::default);
        values
    }

    fn if_in_use(&mut self, species_id: usize, count: usize) -> Option<&mut (usize, Vec<T>)> {
        let own = self.species.get_mut(species_id).filter(|own| !own.1.is_empty())?;
        own.1.resize_with(count * own.0, T::default);
        Some(own)
    }
}

impl<T: Default> Rows for Column<T> {
    fn swap_remove(&mut self, species_id: usize, row: usize, count: usize) {
        if let Some((width, values)) = self.if_in_use(species_id, count) {
            (row * *width..(row + 1) * *width).rev().for_each(|place| _ = values.swap_remove(place));
        }
    }

    fn swap_rows(&mut self, species_id: usize, swaps: &[[usize; 2]], count: usize) {
        if let Some((_, values)) = self.if_in_use(species_id, count) {
            swap_rows(values, count, swaps);
        }
    }

    fn follow_species(&mut self, old_species: &[Option<usize>]) {
        follow_species(&mut self.species, old_species, |_| Default::default());
    }
}

/// Puts a list with an item for each species in a new piece's order.
pub fn follow_species<T>(items: &mut Vec<T>, old_species: &[Option<usize>], new: impl Fn(usize) -> T) {
    let mut old: Vec<_> = items.drain(..).map(Some).collect();
    let kept = |(species_id, place): (usize, &Option<usize>)| {
        place.and_then(|place| old.get_mut(place)?.take()).unwrap_or_else(|| new(species_id))
    };
    items.extend(old_species.iter().enumerate().map(kept));
}
