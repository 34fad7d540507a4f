//! Reads one word of a `steer` list.

use super::PieceReader;
use super::args::Args;
use super::states::SpeciesScope;
use crate::base::{Number, Reliance, Type, limits};
use crate::piece::{Node, NodeData, NodeEntry, State};
use crate::space::{BodyKind, Subject, Target, ZoneRole};
use crate::steer::NamedNumber;
use crate::steer::SteerEntry;

impl<'a> PieceReader<'a> {
    /// A word with several targets, each with its weight or all with the word's, is that word once for each.
    pub fn add_steering(&mut self, args: &Args<'a>, state: &mut State, scope: &mut SpeciesScope) {
        let several = args.get("target").map(|node| self.several_targets(node)).unwrap_or_default();
        if let Some(node) = args.get("weight").filter(|_| several.iter().any(|one| one.1.is_some())) {
            self.warn("`weight` has no effect, since each target has its own", &node.span, "take it out");
        }
        let each = several.iter().map(|(target, weight)| {
            let mut one = weight.map_or(args.clone(), |weight| args.with("weight", weight)).with("target", target);
            one.path = format!("{}/{}", args.path, target.text().unwrap_or("it"));
            one
        });
        for one in each.chain(several.is_empty().then(|| args.clone())) {
            if let Some(mut steer) = self.steer(&one, state, scope) {
                steer.args.journey = scope.journey_for(&steer, state);
                state.steer.push(steer);
            }
        }
    }

    /// None, if it is one target. A point's numbers may be names too, but they are those of numbers.
    fn several_targets(&self, node: &'a Node) -> Vec<(Node, Option<&'a Node>)> {
        let NodeData::Table(table) = &node.data else { return Vec::new() };
        let is_target = |node: &Node| {
            matches!(node.data, NodeData::It)
                || node
                    .text()
                    .is_some_and(|name| self.number_named(name).is_none() && name.trim().parse::<f64>().is_err())
        };
        if !table.list.first().is_some_and(is_target)
            && table.entries.iter().all(|entry| ["x", "y", "z"].contains(&&*entry.key))
        {
            return Vec::new();
        }
        let named = |entry: &NodeEntry| {
            if entry.key == "it" { Node { data: NodeData::It, span: entry.key_span.clone() } } else { entry.key_node() }
        };
        let weighted = table.entries.iter().map(|entry| (named(entry), Some(&entry.value)));
        table.list.iter().map(|node| (node.clone(), None)).chain(weighted).take(limits::LIST_WORDS).collect()
    }

    pub fn steer(&mut self, args: &Args, state: &mut State, scope: &mut SpeciesScope) -> Option<SteerEntry> {
        let word = args.word;
        let mut numbers: Vec<_> = (word.params.iter())
            .map(|param| if param.kind == Type::Number { self.number(args, param.name) } else { None })
            .collect();
        let target = self.steering_target(args, scope)?;
        let place_of = |name: &str| word.params.iter().rposition(|param| param.name == name);
        let mut sweep = None;
        if let Some(sum) = word.gathers {
            let visitors = target == Target::Named(Subject::Any(BodyKind::Visitor));
            let reach =
                *numbers[place_of("distance")?].get_or_insert(Number::Fixed(scope.ranges[usize::from(visitors)]));
            if let Target::Named(Subject::Any(over)) = target {
                let index = *sweep.insert(scope.sweep_for(over, state.layer, sum, &state.steer));
                state.gathers.push((index, sum, reach));
            }
        }
        let number = |name| numbers[place_of(name)?];
        let mut steer = SteerEntry::new(self.vocabulary.primitive(word.name)?.clone(), target, number("weight")?);
        steer.args.boost = number("boost").zip(number("boost_within"));
        let named =
            word.params.iter().zip(numbers).filter_map(|(param, number)| Some(NamedNumber::new(param, number?)));
        (steer.args.numbers, steer.args.sweep) = (named.collect(), sweep);
        self.options_of(args, &mut steer);
        self.check_reliance(args, &steer, scope);
        self.warn_of_unused_target(args, target);
        Some(steer)
    }

    fn steering_target(&mut self, args: &Args, scope: &SpeciesScope) -> Option<Target> {
        match args.get("target") {
            Some(node) if args.word.relies_on == Some(Reliance::Scent) => {
                Some(Target::Named(Subject::Scent(self.scent(node)?)))
            }
            Some(_) => self.target(args, "target"),
            None if args.word.gathers.is_some() => Some(Target::Named(Subject::Any(scope.kind))),
            None if args.word.untargeted => Some(Target::Named(Subject::Nothing)),
            None => Some(Target::It),
        }
    }

    /// Reads the arguments that are neither numbers nor the first target.
    fn options_of(&mut self, args: &Args, steer: &mut SteerEntry) {
        for param in args.word.params.iter().filter(|param| !param.positional) {
            match param.kind {
                Type::Target => steer.args.other = self.target(args, param.name),
                Type::Points => steer.args.points = self.points(args, param.name, 1).unwrap_or_default(),
                Type::OneOf(_) => {
                    steer.args.choices.extend(self.one_of(args, param.name).map(|choice| (param.name, choice)))
                }
                Type::Flag => steer
                    .args
                    .choices
                    .extend(self.flag(args, param.name).map(|flag| (param.name, if flag { "true" } else { "false" }))),
                _ => {}
            }
        }
    }

    fn check_reliance(&mut self, args: &Args, steer: &SteerEntry, scope: &SpeciesScope) {
        let role = if let Target::Named(Subject::Zone(zone)) = steer.args.target {
            self.roles.get(usize::from(zone)).copied()
        } else {
            None
        };
        let is_open = matches!(steer.args.target, Target::It | Target::Own { .. } | Target::Named(Subject::Nothing));
        let (problem, fix) = match args.word.relies_on {
            Some(Reliance::Scent) if is_open => ("needs its scent", args.usage()),
            Some(Reliance::Zone) if !is_open && role != Some(ZoneRole::Area) => ("needs a zone", args.usage()),
            Some(Reliance::Path) if !is_open && role != Some(ZoneRole::Path) => {
                ("needs a path", "declare one with `path` in piece.lua".into())
            }
            Some(Reliance::Gravity) if !scope.has_weight => {
                ("needs a body that comes down again", "write body { moves = \"walk\" }, or give it `gravity`".into())
            }
            Some(Reliance::Route) if steer.args.choice("by").is_some() && !self.has_waypoints => {
                ("has no waypoints to go by", "declare them with `waypoint` in piece.lua".into())
            }
            _ => return,
        };
        if self.names_complete {
            self.error(format!("`{}` {problem}", args.word.name), &args.span, fix);
        }
    }
}

impl SpeciesScope<'_> {
    /// One journey serves a `travel` or a `path` in every state of a layer.
    pub fn journey_for(&mut self, steer: &SteerEntry, state: &State) -> Option<usize> {
        (steer.args.relies_on(Reliance::Route) || steer.args.relies_on(Reliance::Path)).then_some(())?;
        let key = (state.layer, state.steer.iter().filter(|steer| steer.args.journey.is_some()).count());
        self.journeys.iter().position(|known| *known == key).or_else(|| {
            self.journeys.push(key);
            Some(self.journeys.len() - 1)
        })
    }
}
