//! Reads what events ask of others: their kinds, their states and their numbers.

use std::sync::Arc;

use super::PieceReader;
use super::args::{Args, table_of};
use crate::base::{Name, Number, did_you_mean, limits};
use crate::piece::{HeadCount, Pairing, SenseFilter, Species, Trigger};
use crate::space::{BodyKind, Subject, Target};

/// In metres, within which others are together with one who is seen.
const SPACING: f32 = 1.5;

impl<'a> PieceReader<'a> {
    /// The target of an event that senses. It is `Nothing` if the filter has kinds in its place.
    pub fn sensed(&mut self, args: &Args<'a>) -> Option<(Target, Option<Arc<SenseFilter>>)> {
        let is_list = args.get("target").is_none_or(|node| {
            table_of(node).list.first().and_then(|first| first.text()).is_some_and(|name| {
                self.names.iter().any(|known| *known.0 == *name) || self.number_named(name).is_none()
            })
        });
        let (target, kinds) = match args.get("target") {
            None => (Target::Named(Subject::Nothing), self.all_kinds()),
            Some(_) if is_list => (Target::Named(Subject::Nothing), self.kinds(args, "target", true)),
            Some(_) => (self.target(args, "target")?, Vec::new()),
        };
        let among = match target {
            Target::Named(Subject::Any(kind)) => vec![kind],
            Target::It | Target::Own { .. } => self.all_kinds(),
            _ => kinds.clone(),
        };
        for key in
            ["together", "spread", "zone"].into_iter().filter(|_| among.is_empty()).filter_map(|key| args.get(key))
        {
            self.warn("this has no effect, since the target is not a creature or a visitor", &key.span, "take it out");
        }
        let together = args.get("together").and_then(|_| {
            let usual = |reader: &mut Self| {
                Number::Fixed(reader.new_slot(
                    format!("{}/spacing", args.path),
                    SPACING,
                    args.param("spacing"),
                    &args.span,
                ))
            };
            Some((self.number(args, "together")?, self.number(args, "spacing").unwrap_or_else(|| usual(self))))
        });
        let filter = SenseFilter { state: self.watched_state(args, among), kinds, together };
        Some((
            target,
            (!filter.kinds.is_empty() || filter.state.is_some() || together.is_some()).then(|| Arc::new(filter)),
        ))
    }

    fn all_kinds(&self) -> Vec<BodyKind> {
        self.names.iter().filter_map(|known| if let Subject::Any(kind) = known.1 { Some(kind) } else { None }).collect()
    }

    fn watched_state(&mut self, args: &Args<'a>, among: Vec<BodyKind>) -> Option<u8> {
        let (name, span) = (Name::from(self.text(args, "state")?), &args.get("state")?.span);
        self.watched_at.push((name.clone(), span.clone(), among));
        let known = &mut self.company.watched_states;
        let place = known.iter().position(|known| *known == name).unwrap_or_else(|| {
            known.push(name);
            known.len() - 1
        });
        if place >= limits::WATCHED_STATES {
            self.error(
                "events look for too many different states",
                span,
                format!("the limit is {}", limits::WATCHED_STATES),
            );
        }
        Some(place as u8)
    }

    /// Only once all species have been read can their states be known.
    pub fn check_watched_states(&mut self, species: &[Arc<Species>]) {
        for (name, span, among) in std::mem::take(&mut self.watched_at) {
            let species = species.iter().zip(0..).filter(|(_, id)| among.contains(&BodyKind::Species(*id)));
            let states = species.flat_map(|(species, _)| &species.states).map(|state| &*state.name);
            if states.clone().next().is_none() {
                self.error("only creatures have states", &span, "name a species as the target");
            } else if states.clone().all(|state| *state != *name) {
                self.error(format!("none of these has a state called \"{name}\""), &span, did_you_mean(&name, states));
            }
        }
    }

    pub fn count_trigger(&mut self, args: &Args<'a>) -> Option<Trigger> {
        let ((least, most), kinds) = (self.bounds(args), self.kinds(args, "species", true));
        let [kind] = kinds[..] else {
            let node = args.get("species").filter(|node| node.text().is_none())?;
            return self.mismatch("species", "one name in quotes", node, args.usage());
        };
        let count = HeadCount {
            kind,
            zone: args.get("zone").and_then(|node| self.zone_index(node)),
            state: self.watched_state(args, kinds),
        };
        let known = &mut self.company.head_counts;
        let index = known.iter().position(|known| *known == count).unwrap_or_else(|| {
            known.push(count);
            known.len() - 1
        });
        Some(Trigger::Count { index: index as u16, least, most })
    }

    pub fn pair_trigger(&mut self, args: &Args<'a>, listener: BodyKind) -> Option<Trigger> {
        let (within, seconds) = (self.slot(args, "within")?, self.slot(args, "seconds")?);
        let are_standing = self.flag(args, "standing").unwrap_or_default();
        self.company.pairings.push(Pairing { within, seconds, are_standing, listener });
        Some(Trigger::Pair(self.company.pairings.len() as u16 - 1))
    }
}
