//! Reads effects, hazards and `causes`.

use std::sync::Arc;

use super::args::Args;
use super::{PieceReader, uses};
use crate::base::{Name, Span, did_you_mean, limits};
use crate::cause::{CausePolicy, CauseTable, Effect, Hazard, TermMask, TermPattern, Thing, Verb};
use crate::piece::{Node, Species};

struct TermNames {
    kinds: Vec<Name>,
    facts: Vec<Name>,
    /// The names that have a bit in a `TermMask`.
    named: Vec<Name>,
}

impl TermNames {
    fn term(&self, name: &str) -> TermMask {
        self.named.iter().position(|known| **known == *name).map_or(0, |bit| 1 << bit)
    }
}

impl<'a> PieceReader<'a> {
    /// `None` for a piece with no things, which then pays nothing.
    pub fn causes(&mut self, declared: &[&'a Node], species: &[Arc<Species>], anchor: &Span) -> Option<CauseTable> {
        let mut things = std::mem::take(&mut self.things);
        let mut term_names = self.term_names(&things, species);
        let hazards: Vec<Hazard> = (self.distinct(declared, "hazard", "piece/hazards", limits::HAZARDS).iter())
            .filter_map(|(name, args)| self.hazard(name, args, &mut term_names))
            .collect();
        let mut effects: Vec<Effect> = (self.distinct(declared, "effect", "piece/effects", limits::EFFECTS).iter())
            .filter_map(|(name, args)| self.effect(name, args, &mut term_names))
            .collect();
        self.check_things(&things, species);
        if things.iter().all(Option::is_none) && uses(declared, "causes").next().is_none() {
            return None;
        }
        for (thing, species) in things.iter_mut().zip(species).filter_map(|(it, own)| Some((it.as_mut()?, own))) {
            thing.terms = thing.kinds.iter().fold(0, |terms, kind| terms | term_names.term(kind));
            for (fact, feeling) in thing.facts.iter_mut().zip(&species.feelings) {
                fact.term = term_names.term(&feeling.name);
                thing.can_become |= fact.term;
            }
        }
        for effect in &mut effects {
            let spilled = effect.spills.and_then(|species| things[usize::from(species)].as_ref());
            let changed = effect.becomes.mentions() | effect.makes.mentions();
            let could_meet = |it: &Thing, pattern: &TermPattern| pattern.all & !(it.terms | it.can_become) == 0;
            let moved = things.iter().flatten().filter(|it| effect.falls && could_meet(it, &effect.on)).chain(spilled);
            let matters = |pattern: &TermPattern| {
                pattern.mentions() & changed != 0 || moved.clone().any(|thing| could_meet(thing, pattern))
            };
            let moves_any = effect.slides.is_some()
                || effect.empties
                    && things.iter().flatten().any(|it| {
                        could_meet(it, &effect.on) && (it.contains.is_some() || it.is_container || it.is_surface)
                    });
            let bits = hazards
                .iter()
                .map(|hazard| moves_any || matters(&hazard.primary) || hazard.accessory.iter().any(matters));
            effect.hazard_mask = bits.zip(0..).fold(0, |mask, (matters, bit)| mask | u64::from(matters) << bit);
        }
        let names_visitor = |pattern: &TermPattern| pattern.all & term_names.term("visitor") != 0;
        let changes = effects.iter().flat_map(|effect| [(Some(effect.on), effect.becomes), (effect.to, effect.makes)]);
        let given = changes
            .filter(|change| change.0.as_ref().is_some_and(names_visitor))
            .fold(0, |terms, change| terms | change.1.mentions());
        let given = Vec::from_iter(term_names.named.iter().filter(|name| term_names.term(name) & given != 0).cloned());
        let args = self.merged(declared, "causes", "piece", anchor);
        Some(CauseTable {
            policy: CausePolicy::KEYS.map(|key| self.slot(&args, key).expect("the parameter has a default")),
            score: self.function(&args, "score").map(|function| function.0),
            visitor: self.visitor_kind(&given, |name| term_names.term(name)),
            filled: term_names.term("filled"),
            names: [term_names.kinds, term_names.facts].concat(),
            things,
            effects,
            hazards,
        })
    }

    fn term_names(&self, things: &[Option<Thing>], species: &[Arc<Species>]) -> TermNames {
        let species = species.iter().zip(things).filter(|(_, thing)| thing.is_some()).map(|(species, _)| species);
        let kinds =
            self.declared_kinds.iter().map(|sort| &sort.name).chain(species.clone().map(|species| &species.name));
        let facts = self.declared_kinds.iter().flat_map(|sort| &sort.facts).map(|fact| &fact.0);
        let mut facts = Vec::from_iter(facts.chain(species.flat_map(|it| &it.feelings).map(|it| &it.name)).cloned());
        facts.sort();
        facts.dedup();
        TermNames { kinds: kinds.cloned().chain(["visitor".into()]).collect(), facts, named: Vec::new() }
    }

    fn check_things(&mut self, things: &[Option<Thing>], species: &[Arc<Species>]) {
        for (index, span) in std::mem::take(&mut self.wanted_things) {
            let (index, name) = (usize::from(index), &species[usize::from(index)].name);
            if things[index].is_none() {
                self.error(format!("a {name} is not a thing"), &span, format!("write thing {{}} in {name}.lua"));
            } else if count_parts(things, index, limits::THING_PARTS).is_none() {
                let fix = format!("the limit is {}, and no thing can be a part of itself", limits::THING_PARTS);
                self.error(format!("a {name} has too many parts within parts"), &span, fix);
            }
        }
    }

    /// With `changes`, only facts are allowed, not kinds.
    fn pattern(&mut self, args: &Args<'a>, key: &str, changes: bool, term_names: &mut TermNames) -> TermPattern {
        let mut pattern = TermPattern::default();
        for (text, node) in self.texts(args, key).iter().zip(args.each(key)) {
            let (name, holds) = text.strip_prefix("not ").map_or((text.as_str(), true), |name| (name, false));
            let known = term_names.facts.iter().chain(term_names.kinds.iter().filter(|_| !changes)).map(|name| &**name);
            if !known.clone().any(|known| known == name) {
                let what = if changes { "fact" } else { "kind or fact" };
                self.error(format!("no {what} called \"{name}\""), &node.span, did_you_mean(name, known));
            } else if term_names.term(name) == 0 && term_names.named.len() == limits::TERMS {
                self.error("too many kinds and facts are named", &node.span, format!("the limit is {}", limits::TERMS));
            } else {
                term_names.named.extend((term_names.term(name) == 0).then(|| name.into()));
                *if holds { &mut pattern.all } else { &mut pattern.none } |= term_names.term(name);
                if pattern.all & pattern.none != 0 {
                    self.error(format!("nothing can be both \"{name}\" and not"), &node.span, "take one of them away");
                }
            }
        }
        pattern
    }

    fn hazard(&mut self, name: &str, args: &Args<'a>, term_names: &mut TermNames) -> Option<Hazard> {
        Some(Hazard {
            name: name.into(),
            primary: self.pattern(args, "primary", false, term_names),
            accessory: args.get("accessory").map(|_| self.pattern(args, "accessory", false, term_names)),
            level: self.slot(args, "level")?,
        })
    }

    fn effect(&mut self, name: &str, args: &Args<'a>, term_names: &mut TermNames) -> Option<Effect> {
        let mut after = Vec::new();
        for (text, node) in self.texts(args, "after").iter().zip(args.each("after")) {
            match Verb::ALL.into_iter().find(|verb| verb.name() == text) {
                Some(verb) => after.push(verb),
                None => self.error(format!("no event called \"{text}\""), &node.span, did_you_mean(text, Verb::NAMES)),
            }
        }
        if let (Some(makes), None) = (args.get("makes"), args.get("to")) {
            self.error("`makes` needs a `to`", &makes.span, "for the thing itself, write `becomes`");
        }
        Some(Effect {
            name: name.into(),
            on: self.pattern(args, "on", false, term_names),
            becomes: self.pattern(args, "becomes", true, term_names),
            to: args.get("to").map(|_| self.pattern(args, "to", false, term_names)),
            makes: self.pattern(args, "makes", true, term_names),
            spills: args.get("spills").and_then(|node| self.thing_named(node)),
            falls: self.flag(args, "falls").unwrap_or_default(),
            empties: self
                .flag(args, "empties")
                .unwrap_or_else(|| self.texts(args, "becomes").iter().any(|fact| fact == "broken")),
            slides: self.slot(args, "slides"),
            min_speed: self.slot(args, "harder")?,
            is_searched: self.flag(args, "searched").unwrap_or(true),
            hazard_mask: 0,
            after,
        })
    }
}

/// Counts a thing's parts, nested ones included. `None` if there are more than `most`.
fn count_parts(things: &[Option<Thing>], species: usize, most: usize) -> Option<usize> {
    let mut parts = things[species].iter().flat_map(|thing| &thing.parts);
    parts.try_fold(0, |count, part| Some(count + 1 + count_parts(things, part.0.into(), most.checked_sub(count + 1)?)?))
}
