//! Reads a species' file: its body, senses, feelings and traits, and then its states.

use std::sync::Arc;

use super::args::table_of;
use super::lending::Lender;
use super::states::SpeciesScope;
use super::{PieceReader, uses};
use crate::base::{Class, Digest, Number, Param, Reliance, Slot, Span, limits};
use crate::piece::{Node, NodeData, NodeEntry, Quality, Script, Species};
use crate::space::{BodyKind, Subject};

impl<'a> PieceReader<'a> {
    pub fn species(
        &mut self,
        script: &'a Script,
        kind: BodyKind,
        lent: &[&'a Node],
        others: &[&Lender<'a>],
    ) -> Species {
        // A file that failed part-way would get false errors for the states and feelings that the rest of it declares.
        let declared = if script.complete { self.declarations(script, Class::Species) } else { Vec::new() };
        let (name, anchor) = (script.name(), Span::line_of(&script.source, 1));
        let body = self.merged(&declared, "body", name, &anchor);
        let senses = self.merged(&declared, "senses", name, &anchor);
        let mut slot = |args, name| self.slot(args, name).expect("the parameter has a default");
        let [radius, max_speed, max_force] = ["radius", "max_speed", "max_force"].map(|name| slot(&body, name));
        let [range, fov, think, forget] = ["range", "fov", "think", "forget"].map(|name| slot(&senses, name));
        let backstage = uses(&declared, "backstage").map(|node| self.bind(node, name)).count() > 0;
        if backstage && senses.get("range").is_none() {
            self.numbers[range.0 as usize] = senses.param("range").range.1;
        }
        let visitor_range = self.slot(&senses, "visitors").unwrap_or(range);

        (self.feelings, self.relations) = Default::default();
        self.feelings = self.qualities(&declared, "feelings", name);
        let thing = self.thing(&declared, name, &anchor);
        self.traits = self.qualities(&declared, "traits", name);
        self.warn_of_feelings_out_of_range();
        if !backstage {
            self.add_skills();
        }

        let declared_range = senses.get("range").map(|_| range);
        let declared_visitor_range = senses.get("visitors").map(|_| visitor_range).or(declared_range);
        let mut scope = SpeciesScope::new(name, kind, [range, visitor_range], [declared_range, declared_visitor_range]);
        let body_settings = self.body_settings(&body, thing.is_some());
        self.things.push(thing);
        scope.has_weight = self.numbers[body_settings.gravity.0 as usize] > 0.0;
        let look = self.merged(&declared, "look", name, &anchor);
        scope.look = self.look(&look, &scope.look);
        scope.rig = Arc::new(self.rig(&declared, if script.complete { lent } else { &[] }, others, name));
        let alike = others
            .iter()
            .copied()
            .filter(|lender| !self.fitting_actions(lender, &scope.rig).is_empty())
            .collect::<Vec<_>>();
        let camera = self.merged(&declared, "camera", name, &anchor);
        scope.camera = uses(&declared, "camera").next().map(|_| self.camera(&camera, None));
        let criteria = self.distinct(&declared, "criterion", name, limits::CRITERIA);
        scope.criteria = criteria.iter().map(|(name, args)| (*name, self.profile(args))).collect();
        let (layers, mut states) = self.states(&declared, &alike, &mut scope);
        let mut rules = self.rules(&declared, &states, &scope);
        let (goals, means) = self.goals(&declared, &mut states, &mut rules, &scope);
        let travels = states.iter().flat_map(|state| &state.steer).any(|steer| steer.args.relies_on(Reliance::Route));
        let remembered = self.kinds(&senses, "remember", true);
        let look_mixes = self.look_mixes(&states, layers.len(), &anchor);
        let digest_of = |kind| {
            self.names.iter().find(|known| known.1 == Subject::Any(kind)).map_or(0, |known| Digest::of(&known.0))
        };
        Species {
            look_mixes,
            remembers: remembered.into_iter().map(|kind| (kind, digest_of(kind))).collect(),
            criteria: self.criteria(&criteria, &scope),
            offers: self.offers(&declared, &mut scope),
            group: self.group(&declared, name, &anchor),
            secrets: self.secrets(&declared),
            published: self.published(&declared),
            routing: self.routing(&declared, name, &anchor, travels),
            journeys: scope.journeys.iter().map(|journey| journey.0).collect(),
            through_walls: self.flag(&senses, "through_walls").unwrap_or(backstage),
            neighbours: self.slot(&senses, "neighbours"),
            body_settings,
            rig: scope.rig.clone(),
            relations: self.relations.clone(),
            rules,
            goals,
            means,
            backstage,
            forget,
            name: name.into(),
            source: script.source.clone(),
            shape: self.one_of(&body, "shape").unwrap_or("fish"),
            radius,
            max_speed,
            max_force,
            range,
            visitor_range,
            fov,
            think,
            feelings: self.feelings.clone(),
            traits: self.traits.clone(),
            layers,
            states,
            sweeps: scope.sweeps.iter().map(|sweep| sweep.0).collect(),
        }
    }

    /// The entries of a table such as `{ fear = 0 }`.
    pub fn entries(&mut self, node: &'a Node, what: &str) -> &'a [NodeEntry] {
        let table = table_of(node);
        let is_table =
            matches!(node.data, NodeData::Table(_)) || matches!(node.data, NodeData::Word { word, .. } if word == what);
        if let Some(stray) = table.list.first().or(Some(node).filter(|_| !is_table)) {
            let fix = format!("write {{ {} = 0.5 }}", stray.text().unwrap_or("name"));
            self.mismatch::<()>(what, "names, each with a number", stray, fix);
        }
        &table.entries
    }

    fn qualities(&mut self, declared: &[&'a Node], word: &'static str, species: &str) -> Vec<Quality> {
        let entries: Vec<&NodeEntry> = uses(declared, word).flat_map(|node| self.entries(node, word)).collect();
        let mut qualities: Vec<Quality> = Vec::new();
        for NodeEntry { key, key_span, value } in entries {
            qualities.retain(|quality| *quality.name != **key);
            if Quality::find(&self.feelings, key).is_some() {
                self.error(format!("\"{key}\" is already a feeling"), key_span, "give the trait a name of its own");
            } else if qualities.len() == limits::QUALITIES {
                self.error(format!("too many {word}"), key_span, format!("the limit is {}", limits::QUALITIES));
                break;
            } else if let (NodeData::Word { word: "toward", table, .. }, "traits") = (&value.data, word) {
                let param = Param::number("toward", "Write the value for strangers.");
                let start = self
                    .slot_for(table.list.first().unwrap_or(value), &param, format!("{species}/{word}/{key}"))
                    .map(Number::Fixed);
                self.relations.retain(|relation| *relation.name != **key);
                self.relations.extend(start.map(|start| Quality { name: key.as_str().into(), start }));
            } else if self.is_name(key, key_span) {
                let param = Param::number(word, "Write a number, or between(a, b).");
                let start = self.drawn(value, &param, format!("{species}/{word}/{key}"));
                // Keeping the name spares a second message wherever it is used.
                qualities.push(Quality { name: key.as_str().into(), start: start.unwrap_or(Number::Fixed(Slot(0))) });
            }
        }
        qualities
    }

    /// A skill is a trait that is 0 until it is first taught, unless the species has its own of that name.
    fn add_skills(&mut self) {
        for NodeEntry { key, key_span, .. } in self.skills.clone() {
            let mut own = self.feelings.iter().chain(&self.traits).chain(&self.relations);
            if own.all(|quality| *quality.name != **key) && self.traits.len() < limits::QUALITIES {
                let param = Param::number("traits", "A skill that an offer teaches.").range(0.0, 1.0);
                let start = self.new_slot(String::new(), 0.0, &param, key_span);
                self.traits.push(Quality { name: key.as_str().into(), start: Number::Fixed(start) });
            }
        }
    }

    fn warn_of_feelings_out_of_range(&mut self) {
        for Quality { name, start } in self.feelings.clone() {
            let (Number::Fixed(low @ high) | Number::Between { low, high, .. }) = start else { continue };
            if let Some(slot) =
                [low, high].iter().find(|slot| slot.0 > 0 && !(0.0..=1.0).contains(&self.numbers[slot.0 as usize]))
            {
                let span = self.tunables[slot.0 as usize].span.clone();
                self.warn(format!("the feeling \"{name}\" is kept within 0 and 1"), &span, "a trait can be any size");
            }
        }
    }
}
