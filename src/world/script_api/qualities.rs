//! Feelings, traits, layers' states and relationships, which scripts read and set by name.

use super::script_world::ScriptWorld;
use crate::base::{Digest, Handle, Name, Number, Value};
use crate::mind::TopicValues;
use crate::piece::{FieldValue, Quality, QualityKind, Refusal};
use crate::world::core::unknown;

/// The key under which a relationship is stored.
fn key_of(about: &Value) -> Result<u64, Refusal> {
    match about {
        Value::Someone(who) => Ok(who.bits()),
        Value::Text(name) => Ok(Digest::default().bytes(name).finish() | TopicValues::NAMED),
        _ => Err(Refusal::new(
            "a relationship is with a creature, a visitor or a name",
            "for example: me.traits.liking[it]",
        )),
    }
}

impl ScriptWorld<'_> {
    pub fn quality(&self, who: Handle, among: QualityKind, name: &str) -> Result<FieldValue<'_>, Refusal> {
        let view = self.visible_view(who, if among == QualityKind::States { "state" } else { name });
        match view.and_then(|view| view.quality(among, name)) {
            Some(reading) => Ok(reading),
            // Others may be of any species, so for them a missing name is no mistake.
            None if self.is_other(who) => Ok(FieldValue::Nothing),
            None => self.stand_in(among, name).ok_or_else(|| self.unknown_quality(who, among, name)),
        }
    }

    /// What borrowed code reads for a name that only other species have. Setting it does nothing.
    fn stand_in(&self, among: QualityKind, name: &str) -> Option<FieldValue<'static>> {
        let mut all = self.core.piece.species.iter().filter(|_| self.is_in_borrowed_code());
        all.find_map(|species| match among {
            QualityKind::Feelings => Quality::find(&species.feelings, name).map(|_| FieldValue::Number(0.0)),
            QualityKind::Traits if Quality::find(&species.relations, name).is_some() => Some(FieldValue::Relation),
            QualityKind::Traits => Quality::find(&species.traits, name).map(|_| FieldValue::Number(0.0)),
            QualityKind::States => None,
        })
    }

    /// A feeling or trait of the creature that is being called. This is the commonest question, so it is answered
    /// without fetching the rest of the creature from memory.
    #[inline]
    pub fn own_quality(&mut self, who: Handle, among: QualityKind, name: &[u8]) -> Option<&mut f32> {
        let (species_id, row) = self.turn_row().filter(|_| !self.is_other(who))?;
        let (species, minds) = (&self.core.piece.species[species_id], &mut self.core.minds[species_id]);
        let (names, values) = match among {
            QualityKind::Feelings => (&species.feelings, &mut minds.feelings),
            QualityKind::Traits => (&species.traits, &mut minds.traits),
            QualityKind::States => return None,
        };
        Some(&mut values.row_mut(row)[names.iter().position(|quality| quality.name.as_bytes() == name)?])
    }

    pub fn quality_names(&self, who: Handle, among: QualityKind) -> Vec<Name> {
        self.core.view(who).map(|view| view.names(among)).unwrap_or_default()
    }

    pub fn set_quality(&mut self, who: Handle, among: QualityKind, name: &str, value: f64) -> Result<(), Refusal> {
        self.require_own(who)?;
        if among == QualityKind::States {
            return Err(Refusal::new("`states` is read-only", "change state with go(\"name\")"));
        } else if self.core.set_quality(who, among, name, value)
            || matches!(self.stand_in(among, name), Some(FieldValue::Number(_)))
        {
            return Ok(());
        }
        Err(match Quality::find(&self.context()?.0.species.relations, name) {
            Some(_) => Refusal::new(
                format!("\"{name}\" has a value for each creature"),
                format!("write me.traits.{name}[it] = …"),
            ),
            None => self.unknown_quality(who, among, name),
        })
    }

    pub fn relation(&self, who: Handle, name: &str, about: &Value) -> Result<Value, Refusal> {
        let stand_in = || self.stand_in(QualityKind::Traits, name).filter(|_| !self.is_other(who)).map(|_| 0.0);
        Ok(self.relation_by_key(who, name, key_of(about)?).or_else(stand_in).map_or(Value::Nil, Value::decimal))
    }

    pub(super) fn relation_by_key(&self, who: Handle, name: &str, about: u64) -> Option<f32> {
        let view = self.visible_view(who, name)?;
        let relations = &view.species?.relations;
        let Number::Fixed(default) = relations[Quality::find(relations, name)?].start else { return None };
        // If the creature has left and its species has been reloaded since, the slot may no longer exist.
        let default = self.core.piece.numbers.get(default.0 as usize).copied();
        view.social.and_then(|social| social.relations.get(Digest::of(name), about)).or(default)
    }

    /// A `value` of `None` forgets the relationship.
    pub fn set_relation(&mut self, who: Handle, name: &str, about: &Value, value: Option<f64>) -> Result<(), Refusal> {
        self.require_own(who)?;
        let (about, value) = (key_of(about)?, value.map(|value| value.clamp(-1e9, 1e9) as f32));
        self.mind()?.social().relations.set(Digest::of(name), about, value);
        Ok(())
    }

    fn require_own(&self, who: Handle) -> Result<(), Refusal> {
        let read_only =
            || Refusal::new("other creatures are read-only", "`send` it a message, and let it change itself");
        (self.me()? == who).then_some(()).ok_or_else(read_only)
    }

    fn unknown_quality(&self, who: Handle, among: QualityKind, name: &str) -> Refusal {
        let known = self.quality_names(who, among);
        let noun = match among {
            QualityKind::Feelings => "feeling",
            QualityKind::Traits => "trait",
            QualityKind::States => "layer",
        };
        let refusal = unknown(noun, name, &known);
        if known.is_empty() {
            Refusal { fix: format!("declare it with {noun}s {{ {name} = 0 }}"), ..refusal }
        } else {
            refusal
        }
    }
}
