//! The scene that the whole piece is in.

use crate::base::{Name, time};
use crate::species::Piece;
use crate::world::World;

#[derive(Default)]
pub struct Timeline {
    pub began: u64,
    /// The scene that a script has asked for, by name, since a reload may come first.
    pub cut: Option<Name>,
    /// How much brighter projectors are, and by how much less on each tick.
    pub flash: (f32, f32),
}

impl Timeline {
    pub fn flash(&mut self, strength: f32, seconds: f32) {
        let strength = strength.clamp(0.0, 1.0);
        self.flash = (strength, strength * time::DT / seconds.max(time::DT));
    }
}

impl World {
    pub fn playing(&self) -> Option<&Name> {
        self.piece.chapters.get(usize::from(self.scene.chapter)).map(|chapter| &chapter.name)
    }

    pub(crate) fn play_timeline(&mut self) {
        self.timeline.flash.0 = (self.timeline.flash.0 - self.timeline.flash.1).max(0.0);
        let Some(chapter) = self.piece.chapters.get(usize::from(self.scene.chapter)) else { return };
        let is_over = chapter.seconds.is_some_and(|seconds| {
            self.tick - self.timeline.began >= time::ticks(self.piece.numbers[..][seconds].into())
        });
        let cut = self.timeline.cut.take().and_then(|name| self.piece.chapter(&name));
        if let Some(next) = cut.or(is_over.then_some(chapter.next)) {
            (self.scene.chapter, self.timeline.began) = (next, self.tick);
        }
    }

    /// A scene that is gone gives way to the first.
    pub(crate) fn carry_timeline(&mut self, new: &Piece) {
        let same = self.playing().and_then(|name| new.chapter(name));
        (self.scene.chapter, self.timeline.began) =
            (same.unwrap_or_default(), if same.is_some() { self.timeline.began } else { self.tick });
    }
}
