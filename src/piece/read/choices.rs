//! Reads what choosing takes: a `go`, criteria, conditions and profiles.

use super::PieceReader;
use super::args::{Args, table_of};
use super::states::SpeciesScope;
use crate::base::{Digest, Name, Number, Param, Slot, Span, did_you_mean, limits};
use crate::piece::{
    ChoiceMethod, ChoiceProfile, Clause, ClauseSubject, ClauseTest, Condition, Criterion, CriterionRef, IdealSide,
    Node, NodeData,
};

/// Each level: its ideal in a criterion, the side on which a value falls short, and its range as a condition.
const LEVELS: [(&str, f32, IdealSide, [f32; 2]); 5] = [
    ("very low", 0.0, IdealSide::Above, [f32::MIN, 0.15]),
    ("low", 0.25, IdealSide::Above, [f32::MIN, 0.35]),
    ("medium", 0.5, IdealSide::Either, [0.35, 0.65]),
    ("high", 0.75, IdealSide::Below, [0.65, f32::MAX]),
    ("very high", 1.0, IdealSide::Below, [0.85, f32::MAX]),
];

/// How near a goal's number counts as having it.
const NEAR_ENOUGH: f32 = 0.1;

impl<'a> PieceReader<'a> {
    /// Reads a `go`. `layer` is that of the state that it is in, if it is in one.
    pub fn choice(
        &mut self,
        args: &Args<'a>,
        layer: Option<u16>,
        scope: &SpeciesScope,
    ) -> (Vec<(u16, Number)>, ChoiceMethod) {
        let mut choosing = ChoiceMethod {
            by_rules: matches!(args.get("go"), Some(Node { data: NodeData::Rules, .. })),
            using: args.get("using").and_then(|node| self.judge(node, scope)),
            lesson: self.text(args, "learn").map(Digest::of),
            with: Vec::new(),
            with_targets: Vec::new(),
        };
        let go = args
            .get("go")
            .filter(|_| !choosing.by_rules)
            .map(|node| self.destinations(node, &args.path, layer, scope))
            .unwrap_or_default();
        for entry in args.get("with").map(|node| self.entries(node, "with")).unwrap_or_default() {
            let known = || go.iter().flat_map(|go| &scope.states[usize::from(go.0)].params).copied();
            if !known().any(|name| name == entry.key) {
                self.error(
                    format!("the state has no parameter called \"{}\"", entry.key),
                    &entry.key_span,
                    did_you_mean(&entry.key, known()),
                );
            }
            if go.iter().any(|go| scope.states[usize::from(go.0)].target_params.contains(&&*entry.key)) {
                choosing.with_targets.extend(
                    self.target_at(&entry.value, args, "with").map(|target| (entry.key.as_str().into(), target)),
                );
                continue;
            }
            let value =
                self.per_creature_number(&entry.value, args.param("with"), format!("{}/with/{}", args.path, entry.key));
            choosing.with.extend(value.map(|value| (entry.key.as_str().into(), value)));
        }
        (go, choosing)
    }

    /// One name, a list of them, or `tagged "kind"`, as indices into `known`.
    fn options(&mut self, node: &Node, noun: &str, known: &[(&str, &ChoiceProfile)]) -> Vec<u16> {
        if let NodeData::Word { word: "tagged", table, .. } = &node.data {
            let tag = table.list.first().and_then(Node::text).unwrap_or_default();
            let found: Vec<u16> =
                known.iter().zip(0..).filter(|(known, _)| known.1.is_tagged(tag)).map(|found| found.1).collect();
            if found.is_empty() {
                let tags = known.iter().flat_map(|known| &known.1.tags).map(|tag| &**tag);
                self.error(format!("no {noun} is tagged \"{tag}\""), &node.span, did_you_mean(tag, tags));
            }
            return found;
        }
        if let NodeData::Table(table) = &node.data {
            return table.list.iter().flat_map(|node| self.options(node, noun, known)).collect();
        }
        let Some(name) =
            node.text().or_else(|| self.mismatch(noun, "a name in quotes", node, format!("name a {noun}")))
        else {
            return Vec::new();
        };
        let found = known.iter().position(|known| known.0 == name);
        if found.is_none() {
            self.error(
                format!("no {noun} called \"{name}\""),
                &node.span,
                did_you_mean(name, known.iter().map(|known| known.0)),
            );
        }
        found.map(|place| place as u16).into_iter().collect()
    }

    pub fn state_named(&mut self, node: &Node, scope: &SpeciesScope) -> Vec<u16> {
        let found =
            self.options(node, "state", &Vec::from_iter(scope.states.iter().map(|state| (state.name, &state.profile))));
        if found.is_empty() { Vec::from_iter(scope.fallback) } else { found }
    }

    fn criteria_named(&mut self, node: &Node, scope: &SpeciesScope) -> Vec<u16> {
        self.options(node, "criterion", &Vec::from_iter(scope.criteria.iter().map(|(name, profile)| (*name, profile))))
    }

    fn judge(&mut self, node: &Node, scope: &SpeciesScope) -> Option<CriterionRef> {
        let criteria = self.criteria_named(node, scope);
        let mut judge = None;
        for entry in table_of(node).entries.iter() {
            match &*entry.key {
                "using" => judge = self.judge(&entry.value, scope).map(Box::new),
                key => self.error(
                    format!("`using` has no key called \"{key}\""),
                    &entry.key_span,
                    "write { criteria, using = \"name\" }",
                ),
            }
        }
        Some(if node.text().is_some() {
            CriterionRef::Criterion(*criteria.first()?)
        } else {
            CriterionRef::Chosen(criteria, judge)
        })
    }

    fn destinations(
        &mut self,
        node: &Node,
        path: &str,
        mut layer: Option<u16>,
        scope: &SpeciesScope,
    ) -> Vec<(u16, Number)> {
        let (weight, table) = (Param::number("go", "Give each state a weight.").range(0.0, 1e9), table_of(node));
        let certain = Node { data: NodeData::Number(1.0), span: node.span.clone() };
        let choices: Vec<(Node, &Node)> = match (&node.data, table.list.is_empty(), table.entries.is_empty()) {
            (NodeData::Table(_), true, false) => {
                table.entries.iter().map(|entry| (entry.key_node(), &entry.value)).collect()
            }
            (NodeData::Table(_), false, true) | (NodeData::Text(_) | NodeData::Word { word: "tagged", .. }, ..) => {
                vec![(node.clone(), &certain)]
            }
            _ => {
                let fix = "for example: go = \"rest\", or go = { school = 3, rest = 1 }";
                return self.mismatch("go", "a state, or states with weights", node, fix).unwrap_or_default();
            }
        };
        if choices.iter().all(|choice| matches!(choice.1.data, NodeData::Number(0.0))) {
            self.error("every weight here is 0", &node.span, "give at least one state a chance");
        }
        let mut destinations = Vec::new();
        for (names, node) in choices {
            for index in self.state_named(&names, scope) {
                let state = &scope.states[usize::from(index)];
                if *layer.get_or_insert(state.layer) != state.layer {
                    self.error(
                        format!("\"{}\" is in another layer", state.name),
                        &names.span,
                        "a `go` stays within one layer; `start` reaches another",
                    );
                }
                destinations.extend(
                    self.per_creature_number(node, &weight, format!("{path}/go/{}", state.name))
                        .map(|weight| (index, weight)),
                );
            }
        }
        destinations
    }

    pub fn named_slots(&mut self, args: &Args<'a>, name: &str) -> Vec<(Name, Slot)> {
        let entries = args.get(name).map(|node| self.entries(node, name)).unwrap_or_default();
        let slot = |entry: &crate::piece::NodeEntry| {
            let slot = self.slot_for(&entry.value, args.param(name), format!("{}/{name}/{}", args.path, entry.key))?;
            Some((entry.key.as_str().into(), slot))
        };
        entries.iter().filter_map(slot).collect()
    }

    pub fn profile(&mut self, args: &Args<'a>) -> ChoiceProfile {
        ChoiceProfile {
            tags: self.texts(args, "tags").into_iter().map(Name::from).collect(),
            attributes: self.named_slots(args, "attributes"),
        }
    }

    /// A number means at least that in `needs`, and about that in `want`.
    pub fn conditions_by_name(&mut self, args: &Args<'a>, name: &str) -> Vec<(Condition<Name>, &'a Span)> {
        let entries = args.get(name).map(|node| self.entries(node, name)).unwrap_or_default();
        let condition = |entry: &'a crate::piece::NodeEntry| {
            let range = match &entry.value.data {
                NodeData::Flag(true) => [0.5, f32::MAX],
                NodeData::Flag(false) => [f32::MIN, 0.5f32.next_down()],
                NodeData::Text(text) => {
                    LEVELS.iter().find(|level| level.0 == text).map(|level| level.3).or_else(|| {
                        self.error(
                            format!("no level called \"{text}\""),
                            &entry.value.span,
                            did_you_mean(text, LEVELS.map(|level| level.0)),
                        );
                        None
                    })?
                }
                _ => match self.checked(&entry.value, args.param(name))? as f32 {
                    number if name == "want" => [number - NEAR_ENOUGH, number + NEAR_ENOUGH],
                    number => [number, f32::MAX],
                },
            };
            let mut slot = |end: &str, value| {
                self.new_slot(
                    format!("{}/{name}/{}/{end}", args.path, entry.key),
                    value,
                    args.param(name),
                    &entry.value.span,
                )
            };
            Some((
                Condition {
                    what: entry.key.as_str().into(),
                    range: [slot("low", range[0]), slot("high", range[1])],
                    met_by: 0,
                },
                &entry.key_span,
            ))
        };
        entries.iter().filter_map(condition).collect()
    }

    pub fn conditions(&mut self, args: &Args<'a>, name: &str) -> Vec<Condition> {
        let named = self.conditions_by_name(args, name).into_iter();
        named
            .filter_map(|(Condition { what, range, met_by }, span)| {
                Some(Condition { what: self.quality(&what, span)?, range, met_by })
            })
            .collect()
    }

    pub fn criteria(&mut self, declared: &[(&'a str, Args<'a>)], scope: &SpeciesScope) -> Vec<Criterion> {
        let criterion = |((name, args), (_, profile)): (&(&str, Args<'a>), &(&str, ChoiceProfile))| {
            let clauses = args.rest.iter().filter_map(|node| self.clause(node, &args.path, scope)).collect();
            Criterion { name: Name::from(*name), profile: profile.clone(), clauses }
        };
        let criteria: Vec<Criterion> = declared.iter().zip(&scope.criteria).map(criterion).collect();
        for (index, (name, args)) in declared.iter().enumerate() {
            match expand(&criteria, index, &mut vec![index], &mut 0) {
                Some(true) => self.error(
                    format!("the criterion \"{name}\" contains itself"),
                    &args.span,
                    "take away one `criterion =` in the ring",
                ),
                Some(false) => self.error(
                    format!("the criterion \"{name}\" is too large"),
                    &args.span,
                    format!("the limit is {} clauses", limits::CLAUSES),
                ),
                None => {}
            }
        }
        criteria
    }

    fn clause(&mut self, node: &'a Node, path: &str, scope: &SpeciesScope) -> Option<Clause> {
        let args = self.bind_form("clause", node, path)?;
        let weight = self.number(&args, "weight");
        let test = match (args.get("criterion"), args.get("about"), args.get("is").or(args.get("near"))) {
            (Some(other), None, None) => ClauseTest::Criterion(*self.criteria_named(other, scope).first()?),
            (None, Some(about), Some(_)) => {
                let about = match about.text() {
                    Some(name) => ClauseSubject::Option(name.into()),
                    None => ClauseSubject::Mine(self.number(&args, "about")?),
                };
                let level = self.one_of(&args, "is").and_then(|name| LEVELS.into_iter().find(|level| level.0 == name));
                let (ideal, side) = match level {
                    Some((_, ideal, side, _)) => (
                        Number::Fixed(self.new_slot(
                            format!("{}/is", args.path),
                            ideal,
                            args.param("near"),
                            &node.span,
                        )),
                        side,
                    ),
                    None => (self.number(&args, "near")?, IdealSide::Either),
                };
                ClauseTest::Compare { about, ideal, side, spread: self.slot(&args, "spread")? }
            }
            _ => {
                self.error(
                    "a clause needs an attribute with `is` or `near`, or else a `criterion`",
                    &node.span,
                    args.usage(),
                );
                return None;
            }
        };
        Some(Clause { test, weight: weight? })
    }
}

/// Walks a criterion and those within it. Returns `Some(true)` for a cycle, and `Some(false)` for too many clauses.
fn expand(criteria: &[Criterion], index: usize, within: &mut Vec<usize>, clauses: &mut usize) -> Option<bool> {
    criteria[index].clauses.iter().find_map(|clause| {
        *clauses += 1;
        match clause.test {
            _ if *clauses > limits::CLAUSES => Some(false),
            ClauseTest::Criterion(inner) if within.contains(&inner.into()) => Some(true),
            ClauseTest::Criterion(inner) => {
                within.push(inner.into());
                expand(criteria, inner.into(), within, clauses).or_else(|| within.pop().and(None))
            }
            ClauseTest::Compare { .. } => None,
        }
    })
}
