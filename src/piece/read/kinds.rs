//! Reads kinds, and what each thing inherits from them.

use super::args::Args;
use super::{PieceReader, uses};
use crate::base::{Name, Number, Param, Slot, Span, Type, did_you_mean, limits};
use crate::cause::{Fact, TermMask, Thing, VisitorFact, VisitorKind};
use crate::piece::{Node, Quality};
use crate::space::{BodyKind, Subject};

#[derive(Clone, Default)]
pub struct DeclaredKind {
    pub name: Name,
    parents: Vec<(Name, Span)>,
    pub facts: Vec<(Name, Slot)>,
    lasts: Vec<(Name, Slot, Span)>,
}

impl<'a> PieceReader<'a> {
    pub fn declared_kinds(&mut self, declared: &[&'a Node]) {
        self.declared_kinds =
            Thing::KINDS.map(|name| DeclaredKind { name: name.into(), ..DeclaredKind::default() }).into();
        for (name, args) in self.distinct(declared, "kind", "piece/kinds", limits::KINDS) {
            if self.declared_kind_named(name).is_some()
                || name != "visitor" && self.names.iter().any(|known| *known.0 == *name)
            {
                self.error(format!("\"{name}\" is already a kind"), &args.name_span, "give this one a name of its own");
            }
            let mut declared_kind = self.declared_kind(name, &args);
            declared_kind.facts =
                self.amounts(&args, "facts").into_iter().map(|(name, slot, _)| (name, slot)).collect();
            self.declared_kinds.push(declared_kind);
        }
        // Each mistake is found once here, whether or not a thing inherits it.
        for declared_kind in self.declared_kinds.clone() {
            self.check_parents(&declared_kind);
            let leads_back =
                |parent: &&(Name, Span)| self.ancestry(&parent.0).iter().any(|it| it.name == declared_kind.name);
            if let Some((parent, span)) = declared_kind.parents.iter().find(leads_back) {
                let title = format!("kinds inherit in a circle: \"{parent}\" leads back to \"{}\"", declared_kind.name);
                self.error(title, span, "take one `is` away");
            }
        }
    }

    fn declared_kind_named(&self, name: &str) -> Option<&DeclaredKind> {
        self.declared_kinds.iter().find(|declared_kind| *declared_kind.name == *name)
    }

    fn declared_kind(&mut self, name: &str, args: &Args<'a>) -> DeclaredKind {
        let parents = self.texts(args, "is").into_iter().zip(args.each("is"));
        let parents = parents.map(|(name, node)| (name.into(), node.span.clone())).collect();
        DeclaredKind { name: name.into(), parents, facts: Vec::new(), lasts: self.amounts(args, "lasts") }
    }

    fn amounts(&mut self, args: &Args<'a>, key: &'static str) -> Vec<(Name, Slot, Span)> {
        let entries = args.get(key).map(|node| self.entries(node, key)).unwrap_or_default();
        let mut amounts = Vec::new();
        for entry in entries {
            let slot = self.slot_for(&entry.value, args.param(key), format!("{}/{key}/{}", args.path, entry.key));
            let slot = slot.filter(|_| self.is_name(&entry.key, &entry.key_span));
            amounts.extend(slot.map(|slot| (entry.key.as_str().into(), slot, entry.key_span.clone())));
        }
        amounts
    }

    fn check_parents(&mut self, declared_kind: &DeclaredKind) {
        for (name, span) in &declared_kind.parents {
            if self.declared_kind_named(name).is_none() && self.names_complete {
                let fix = did_you_mean(name, self.declared_kinds.iter().map(|declared_kind| &*declared_kind.name));
                self.error(format!("no kind called \"{name}\""), span, fix);
            }
        }
    }

    /// A kind and all that it inherits from, nearest first.
    fn ancestry(&self, name: &str) -> Vec<&DeclaredKind> {
        self.with_ancestors(Vec::from_iter(self.declared_kind_named(name)))
    }

    fn with_ancestors<'s>(&'s self, mut line: Vec<&'s DeclaredKind>) -> Vec<&'s DeclaredKind> {
        let mut next = 0;
        while let Some(declared_kind) = line.get(next).copied() {
            for parent in declared_kind.parents.iter().filter_map(|parent| self.declared_kind_named(&parent.0)) {
                if line.iter().all(|known| known.name != parent.name) {
                    line.push(parent);
                }
            }
            next += 1;
        }
        line
    }

    /// Adds the facts of its kinds to the feelings of the species that is being read.
    pub fn thing(&mut self, declared: &[&'a Node], species: &str, anchor: &Span) -> Option<Thing> {
        uses(declared, "thing").next()?;
        let args = self.merged(declared, "thing", species, anchor);
        let own = self.declared_kind(species, &args);
        self.check_parents(&own);
        let line: Vec<DeclaredKind> = self.with_ancestors(vec![&own]).into_iter().cloned().collect();
        for (name, slot) in line.iter().flat_map(|declared_kind| &declared_kind.facts) {
            if Quality::find(&self.feelings, name).is_none() {
                self.feelings.push(Quality { name: name.clone(), start: Number::Fixed(*slot) });
            }
        }
        if self.feelings.len() > limits::QUALITIES {
            self.error("too many facts and feelings", &args.span, format!("the limit is {}", limits::QUALITIES));
        }
        let mut facts =
            Vec::from_iter((0..self.feelings.len() as u16).map(|feeling| Fact { feeling, term: 0, lasts: None }));
        for (name, seconds, span) in line.iter().rev().flat_map(|declared_kind| &declared_kind.lasts) {
            let Some(index) = self.feeling(name, span).map(usize::from) else { continue };
            if let Number::Fixed(rest) | Number::Between { low: rest, .. } = self.feelings[index].start {
                facts[index].lasts = Some([rest, *seconds]);
            }
        }
        let [is_fixed, is_surface, is_container, is_area] =
            Thing::KINDS.map(|kind| line.iter().any(|declared_kind| *declared_kind.name == *kind));
        Some(Thing {
            kinds: line.into_iter().map(|declared_kind| declared_kind.name).collect(),
            shut: Quality::find(&self.feelings, "shut").map(|index| index as u16),
            filled: Quality::find(&self.feelings, "filled").map(|index| index as u16),
            contains: args.get("contains").and_then(|node| self.thing_named(node)),
            reach: self.slot(&args, "reach"),
            height: self.slot(&args, "height"),
            parts: self.attachments(&args),
            facts,
            is_fixed,
            is_surface,
            is_container,
            is_area,
            ..Thing::default()
        })
    }

    /// Visitors have the facts of the kind "visitor", and those that are `given` to them by name in effects.
    pub fn visitor_kind(&self, given: &[Name], term: impl Fn(&str) -> TermMask) -> VisitorKind {
        let line = self.ancestry("visitor");
        let declared = line.iter().flat_map(|kind| &kind.facts).map(|fact| (&fact.0, Some(fact.1)));
        let mut facts: Vec<VisitorFact> = Vec::new();
        for (name, start) in declared.chain(given.iter().map(|name| (name, None))) {
            let mut lasts = line.iter().copied().chain(&self.declared_kinds).flat_map(|kind| &kind.lasts);
            let fact = VisitorFact {
                name: name.clone(),
                term: term(name),
                start,
                lasts: lasts.find(|it| it.0 == *name).map(|it| it.1),
            };
            facts.extend(facts.iter().all(|known| known.name != *name).then_some(fact));
        }
        let kinds = Vec::from_iter(line.iter().skip(1).map(|kind| kind.name.clone()).chain(["visitor".into()]));
        VisitorKind { terms: kinds.iter().fold(0, |terms, kind| terms | term(kind)), kinds, facts }
    }

    fn attachments(&mut self, args: &Args<'a>) -> Vec<(u16, [Slot; 3])> {
        let at = Param::of(Type::Numbers(&["x", "y", "z"], 3), "parts", "From its foot.").unit("m").range(-1e3, 1e3);
        let entries = args.get("parts").map(|node| self.entries(node, "parts")).unwrap_or_default();
        let mut parts = Vec::new();
        for entry in entries {
            let slots = self.slots(&entry.value, &at, &format!("{}/parts/{}", args.path, entry.key));
            parts.extend(self.thing_named(&entry.key_node()).zip(slots));
        }
        parts
    }

    /// Looks up a species. That it is a thing is checked once all species have been read.
    pub fn thing_named(&mut self, node: &Node) -> Option<u16> {
        let found = self.lookup(node, "species", |subject| matches!(subject, Subject::Any(BodyKind::Species(_))))?;
        let Subject::Any(BodyKind::Species(species)) = found else { return None };
        self.wanted_things.push((species, node.span.clone()));
        Some(species)
    }
}
