//! Changes to the world by name, which creatures' functions and tests both make.

use super::actions::step_into;
use super::unknown;
use crate::base::{Handle, Value};
use crate::space::Subject;
use crate::species::{Origin, Qualities, Quality, Refusal};
use crate::world::World;

impl World {
    pub fn herd_named(&self, name: &str) -> Result<usize, Refusal> {
        let names = self.piece.species.iter().map(|species| &species.name);
        names.clone().position(|known| &**known == name).ok_or_else(|| unknown("species", name, names))
    }

    pub fn cut_to(&mut self, name: &str) -> Result<(), Refusal> {
        let mut names = self.piece.chapters.iter().map(|chapter| &chapter.name);
        self.timeline.cut = Some(
            names.clone().find(|known| &***known == name).ok_or_else(|| unknown("scene", name, &mut names))?.clone(),
        );
        Ok(())
    }

    /// False if the creature has no such feeling or trait.
    pub fn set_quality(&mut self, who: Handle, among: Qualities, name: &str, value: f64) -> bool {
        let set = self.with_creature(who, |me| {
            let (names, values, value) = match among {
                Qualities::Feelings => (&me.context.species.feelings, &mut me.feelings, value.clamp(0.0, 1.0)),
                _ => (&me.context.species.traits, &mut me.traits, value.clamp(-1e9, 1e9)),
            };
            Quality::find(names, name).map(|index| values[index] = value as f32)
        });
        set.flatten().is_some()
    }

    /// Puts a creature in a state on the next tick, whatever it is doing.
    pub fn direct(&mut self, who: Handle, state: &str, it: Option<Subject>, params: &Value) -> Result<(), Refusal> {
        let directed = self.with_creature(who, |me| {
            let step = step_into(me.context.species, state, it, params, Origin::default())?;
            me.layers[usize::from(me.context.species.state(step.to).layer)].next = Some(step);
            Ok(())
        });
        directed.unwrap_or_else(|| Err(Refusal::new("only a creature that is here has states", "look at `gone` first")))
    }
}
