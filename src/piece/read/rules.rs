//! Reads rules and goals. A state that brings something about becomes a leaf whose strength the goals give.

use super::args::Args;
use super::states::SpeciesScope;
use super::{PieceReader, uses};
use crate::base::{Digest, Number, did_you_mean, limits};
use crate::piece::{ChoiceMethod, Condition, Goal, Node, NodeData, Rule, RuleGate, State, Strength};
use crate::space::Subject;

impl<'a> PieceReader<'a> {
    pub fn rules(&mut self, declared: &[&'a Node], states: &[State], scope: &SpeciesScope) -> Vec<Rule> {
        let mut rules = Vec::new();
        for node in uses(declared, "rules") {
            let args = self.bind(node, scope.species);
            self.branch(&args, false, &mut rules, scope);
        }
        for rule in &mut rules {
            rule.is_unconditional =
                matches!(rule.go[..], [(state, Number::Fixed(_))] if states[usize::from(state)].needs.is_empty());
        }
        rules
    }

    fn branch(&mut self, owner: &Args<'a>, is_momentary: bool, rules: &mut Vec<Rule>, scope: &SpeciesScope) {
        for node in self.list(owner, "rules") {
            if rules.len() == limits::RULES {
                return self.error("too many rules", &node.span, format!("the limit is {}", limits::RULES));
            }
            let (args, place) = (self.bind(node, &owner.path), rules.len());
            let (go, choosing) = self.choice(&args, None, scope);
            if args.get("go").is_some() == args.get("rules").is_some() || choosing.by_rules {
                self.error("a rule needs either states to `go` to, or `rules` of its own", &args.span, args.usage());
            }
            let asked = rules.iter().filter(|rule| matches!(rule.strength, Strength::Asked(..))).count();
            let strength = match args.get("strength").map(|node| &node.data) {
                Some(NodeData::Function(_)) => {
                    self.function(&args, "strength").map(|function| Strength::Asked(function, asked))
                }
                _ => self.number(&args, "strength").map(Strength::Number),
            };
            let (gates, is_momentary) = (self.gates(&args), is_momentary || args.get("trigger").is_some());
            let Some(((name, _), strength)) = self.name_of(node).zip(strength) else { continue };
            let (key, origin) = (scope.key_of(&args), self.origin(&args.span));
            rules.push(Rule {
                name: name.into(),
                strength,
                gates,
                end: 0,
                go,
                choosing,
                is_momentary,
                is_unconditional: false,
                key,
                origin,
            });
            self.branch(&args, is_momentary, rules, scope);
            rules[place].end = rules.len();
        }
    }

    /// A rule's gates, the cheapest to test first.
    fn gates(&mut self, args: &Args<'a>) -> Vec<RuleGate> {
        let mut gates = Vec::from_iter(args.get("scene").map(|_| RuleGate::Scene(self.several_scenes(args, "scene"))));
        gates.extend(self.text(args, "trigger").map(|name| RuleGate::Trigger(name.into())));
        gates.extend(self.conditions(args, "needs").into_iter().map(RuleGate::Need));
        if let Some(Subject::Zone(zone)) = args.get("zone").and_then(|node| self.zone(node)) {
            gates.push(RuleGate::Zone(zone));
        }
        gates.extend(self.target(args, "see").map(RuleGate::See));
        gates
    }

    pub fn scene(&mut self, node: &Node) -> Option<u16> {
        let name = node.text().or_else(|| self.mismatch("scene", "a name in quotes", node, "name a scene"))?;
        let found = self.scenes.iter().position(|scene| &**scene == name);
        if found.is_none() && self.names_complete {
            self.error(
                format!("no scene called \"{name}\""),
                &node.span,
                did_you_mean(name, self.scenes.iter().map(|scene| &**scene)),
            );
        }
        found.map(|place| place as u16)
    }

    /// Gives the goals and the states that are their means, and adds a leaf for each of those to the `rules`.
    pub fn goals(
        &mut self,
        declared: &[&'a Node],
        states: &mut [State],
        rules: &mut Vec<Rule>,
        scope: &SpeciesScope,
    ) -> (Vec<Goal>, Vec<u16>) {
        let declared = self.distinct(declared, "goal", scope.species, limits::GOALS);
        let mut means: Vec<u16> = (0..states.len() as u16)
            .filter(|&state| !declared.is_empty() && !states[usize::from(state)].brings.is_empty())
            .collect();
        if means.len() > limits::MEANS {
            self.error(
                "too many states bring something about",
                &declared[0].1.span,
                format!("the limit is {}", limits::MEANS),
            );
            means.clear();
        }
        let brought: Vec<_> = means.iter().map(|&state| states[usize::from(state)].brings.clone()).collect();
        let link = |condition: &mut Condition, numbers: &[f32]| {
            let meets = |brings: &Vec<_>| {
                brings.iter().any(|&(what, value)| what == condition.what && condition.admits(numbers[value], numbers))
            };
            condition.met_by =
                brought.iter().enumerate().filter(|(_, brings)| meets(brings)).map(|(bit, _)| 1 << bit).sum();
        };
        states.iter_mut().flat_map(|state| &mut state.needs).for_each(|need| link(need, &self.numbers));

        let mut goals = Vec::new();
        for (name, args) in &declared {
            let mut wants = self.conditions(args, "want");
            wants.iter_mut().for_each(|want| link(want, &self.numbers));
            if wants.iter().any(|want| want.met_by == 0) {
                self.warn(
                    format!("no state brings about all that the goal \"{name}\" wants"),
                    &args.span,
                    "give a state `brings = { … }`",
                );
            }
            goals.extend(self.number(args, "worth").map(|worth| Goal { wants, worth }));
        }
        for (bit, &index) in means.iter().enumerate() {
            let State { name, origin, .. } = &states[usize::from(index)];
            let (go, key) =
                (vec![(index, self.certainty(&declared[0].1))], Digest::default().text("means").text(name).finish());
            let (strength, gates, choosing) = (Strength::Means(bit), Vec::new(), ChoiceMethod::default());
            rules.push(Rule {
                name: name.clone(),
                strength,
                gates,
                end: rules.len() + 1,
                go,
                choosing,
                is_momentary: false,
                is_unconditional: false,
                key,
                origin: *origin,
            });
        }
        (goals, means)
    }

    fn certainty(&mut self, goal: &Args) -> Number {
        Number::Fixed(self.new_slot(String::new(), 1.0, goal.param("worth"), &goal.span))
    }
}
