//! The scene that the whole piece is in, and the projectors' flash.

use crate::base::{Name, time};
use crate::piece::Refusal;
use crate::world::core::{Core, unknown};
use crate::world::saved::SavedFields;
use crate::world::system::{Reload, System};

#[derive(Default)]
pub struct Timeline {
    began: u64,
    /// The scene that a script has asked for, by name, since a reload may come first.
    cut: Option<Name>,
    /// How much brighter projectors are, and by how much less on each tick.
    flash: (f32, f32),
}

impl System for Timeline {
    /// If the current scene is no longer declared, the piece goes to the first.
    fn reload(&mut self, core: &mut Core, Reload { old, .. }: &Reload) {
        let same = old.scenes.get(usize::from(core.space.scene)).and_then(|old| core.piece.scene(&old.name));
        (core.space.scene, self.began) =
            (same.unwrap_or_default(), if same.is_some() { self.began } else { core.tick });
    }

    fn save(&self, core: &Core, fields: &mut SavedFields) {
        fields.put("scene", core.playing().map(|name| (name.clone(), self.ticks_in_scene(core))));
    }

    fn restore(&mut self, core: &mut Core, fields: &SavedFields) {
        let saved: Option<(Name, u64)> = fields.get("scene");
        let (scene, age) = saved.and_then(|(name, age)| Some((core.piece.scene(&name)?, age))).unwrap_or_default();
        (core.space.scene, self.began) = (scene, core.tick.saturating_sub(age));
    }
}

impl Timeline {
    pub fn ticks_in_scene(&self, core: &Core) -> u64 {
        core.tick - self.began
    }

    pub fn brightness(&self) -> f32 {
        self.flash.0
    }

    pub fn flash(&mut self, strength: f32, seconds: f32) {
        let strength = strength.clamp(0.0, 1.0);
        self.flash = (strength, strength * time::DT / seconds.max(time::DT));
    }

    /// Cuts to a scene on the next tick.
    pub fn cut_to(&mut self, core: &Core, name: &str) -> Result<(), Refusal> {
        let names = core.piece.scenes.iter().map(|scene| &scene.name);
        self.cut =
            Some(names.clone().find(|known| &***known == name).ok_or_else(|| unknown("scene", name, names))?.clone());
        Ok(())
    }

    pub fn advance(&mut self, core: &mut Core) {
        self.flash.0 = (self.flash.0 - self.flash.1).max(0.0);
        let Some(scene) = core.piece.scenes.get(usize::from(core.space.scene)) else { return };
        let lasts = scene.seconds.map(|seconds| time::ticks(core.piece.numbers[..][seconds].into()));
        let is_over = lasts.is_some_and(|ticks| self.ticks_in_scene(core) >= ticks);
        let cut = self.cut.take().and_then(|name| core.piece.scene(&name));
        if let Some(next) = cut.or(is_over.then_some(scene.next)) {
            (core.space.scene, self.began) = (next, core.tick);
        }
    }
}
