//! The scene that the whole piece is in, and the projectors' flash.

use super::values::PieceValues;
use crate::base::{Name, time};
use crate::piece::Refusal;
use crate::world::core::{Core, unknown};
use crate::world::saved::SavedFields;
use crate::world::system::{Reload, System};

/// Seconds in which a scene with no end moves its values.
const ENDLESS_FADE: f64 = 3.0;

#[derive(Default)]
pub struct Timeline {
    began: u64,
    /// The scene that a script has asked for, by name, since a reload may come first.
    cut: Option<Name>,
    /// During an interlude: the scene that it interrupted, and the ticks that that had run.
    interrupted: Option<(Name, u64)>,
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
        self.interrupted.iter().for_each(|scene| fields.put("interrupted_scene", Some(scene.clone())));
    }

    fn restore(&mut self, core: &mut Core, fields: &SavedFields) {
        let saved: Option<(Name, u64)> = fields.get("scene");
        let (scene, age) = saved.and_then(|(name, age)| Some((core.piece.scene(&name)?, age))).unwrap_or_default();
        (core.space.scene, self.began) = (scene, core.tick.saturating_sub(age));
        self.interrupted = fields.get("interrupted_scene");
    }
}

impl Timeline {
    /// A cut to this ends an interlude. No scene can have it as its name.
    pub const RESUME: &str = "";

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
        if name == Self::RESUME {
            self.cut = Some(name.into());
            return Ok(());
        }
        let names = core.piece.scenes.iter().map(|scene| &scene.name);
        self.cut =
            Some(names.clone().find(|known| &***known == name).ok_or_else(|| unknown("scene", name, names))?.clone());
        Ok(())
    }

    pub fn advance(&mut self, core: &mut Core, values: &mut PieceValues) {
        self.flash.0 = (self.flash.0 - self.flash.1).max(0.0);
        let Some(scene) = core.piece.scenes.get(usize::from(core.space.scene)) else { return };
        if core.tick == 1 {
            move_values(core, values);
        }
        let lasts = scene.seconds.map(|seconds| time::ticks(core.piece.numbers[..][seconds].into()));
        let (is_over, cut) = (lasts.is_some_and(|ticks| self.ticks_in_scene(core) >= ticks), self.cut.take());
        let next = cut.as_ref().and_then(|name| core.piece.scene(name));
        if scene.is_interlude && next.is_none() && (is_over || cut.as_deref() == Some(Self::RESUME)) {
            let back = self.interrupted.take().and_then(|(name, ticks)| Some((core.piece.scene(&name)?, ticks)));
            let (scene, ticks) = back.unwrap_or_default();
            (core.space.scene, self.began) = (scene, core.tick.saturating_sub(ticks));
            if back.is_some() { values.resume(core) } else { move_values(core, values) }
        } else if let Some(next) = next.or(is_over.then_some(scene.next)) {
            if core.piece.scenes[usize::from(next)].is_interlude && !scene.is_interlude {
                let after = &core.piece.scenes[usize::from(scene.next)];
                // A scene that has run into its interlude is not taken up again, or it would never end.
                self.interrupted =
                    Some((scene.name.clone(), self.ticks_in_scene(core))).filter(|_| !(is_over && after.is_interlude));
                values.pause(core);
            }
            (core.space.scene, self.began) = (next, core.tick);
            move_values(core, values);
        }
    }
}

/// Starts the values on their way to where the present scene takes them.
fn move_values(core: &Core, values: &mut PieceValues) {
    let (scene, numbers) = (&core.piece.scenes[usize::from(core.space.scene)], &core.piece.numbers[..]);
    let seconds = scene.fade.or(scene.seconds).map_or(ENDLESS_FADE, |seconds| numbers[seconds].into());
    scene.to.iter().for_each(|(name, to)| _ = values.glide(core, name, numbers[*to], seconds));
}
