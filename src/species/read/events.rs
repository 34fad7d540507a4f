//! Reads `on` lists.

use super::Reader;
use super::args::Args;
use super::states::Machine;
use crate::base::{Digest, Number, Param, Span, did_you_mean};
use crate::space::{Kind, Subject, Target};
use crate::species::{Data, Event, Node, Piece, Trigger};

impl<'a> Reader<'a> {
    /// The events of a state in `layer`, or else top-level ones.
    pub fn events(&mut self, owner: &Args<'a>, name: &str, layer: Option<u16>, machine: &Machine) -> Vec<Event> {
        let nodes = self.list(owner, name);
        nodes.into_iter().filter_map(|node| self.event(node, owner, layer, machine)).collect()
    }

    fn event(&mut self, node: &'a Node, owner: &Args, layer: Option<u16>, machine: &Machine) -> Option<Event> {
        let earlier_problems = self.problems.len();
        let args = self.bind(node, &owner.path);
        if args.get("go").or(args.get("run")).is_none() && self.problems.len() == earlier_problems {
            self.error(
                format!("this `{}` does nothing", args.word.name),
                &args.span,
                "give it a `go`, a `run`, or both",
            );
        }
        if args.word.name == "done" && layer.is_some() && owner.get("run").is_none() {
            self.warn("this `done` never fires", &args.span, "the state has no `run`; use `after` for a pause");
        }
        let go = args.get("go").map(|node| self.destinations(node, &args.path, layer, machine)).unwrap_or_default();
        let (run, only) = (self.function(&args, "run"), self.function(&args, "only"));
        // Leaving out the species keeps an event known when its file is renamed.
        let key = Digest::of(&args.path[machine.species.len()..]);
        let origin = Piece::origin(self.files, &args.span.source.path, args.span.line());
        Some(Event { trigger: self.trigger(&args, machine)?, go, run, only, top_level: layer.is_none(), key, origin })
    }

    fn trigger(&mut self, args: &Args<'a>, machine: &Machine) -> Option<Trigger> {
        let mut aimed = |number: &str| (self.number(args, number), self.target(args, "target"));
        Some(match args.word.name {
            "see" => {
                let (within, target) = aimed("within");
                let range = machine.declared_ranges[usize::from(target? == Target::Named(Subject::Any(Kind::Visitor)))];
                if let (Some(Number::Fixed(within)), Some(range), Target::Named(Subject::Any(_))) =
                    (within, range, target?)
                    && let range = self.numbers[range.0 as usize]
                    && self.numbers[within.0 as usize] > range
                {
                    self.warn(
                        format!("the creature senses only {range} m"),
                        &args.get("within")?.span,
                        "to see this far, widen `senses`",
                    );
                }
                Trigger::See { target: target?, within, past_range: range.is_none() }
            }
            "lose" => {
                let (seconds, target) = aimed("seconds");
                Trigger::Lose { target: target?, seconds: seconds? }
            }
            "reach" => {
                let (within, target) = aimed("within");
                Trigger::Reach { target: target?, within: within? }
            }
            "after" => Trigger::After(self.number(args, "seconds")?),
            "every" => Trigger::Every(self.number(args, "seconds")?),
            "enter" => Trigger::Enter(self.zone_or_it(args.get("zone")?)?),
            "leave" => Trigger::Leave(self.zone_or_it(args.get("zone")?)?),
            "feeling" => self.feeling_trigger(args)?,
            "touch" if args.get("target")?.text() == Some("wall") => Trigger::TouchWall,
            "touch" => Trigger::Touch(self.target(args, "target")?),
            "message" => {
                let (name, span) = (self.text(args, "name")?, &args.get("name")?.span);
                self.is_name(name, span).then(|| Trigger::Message(name.into()))?
            }
            "when" => Trigger::When(self.function(args, "test")?),
            "done" => Trigger::Done,
            other => unreachable!("the event `{other}` is declared but never read"),
        })
    }

    fn zone_or_it(&mut self, node: &Node) -> Option<Target> {
        if matches!(node.data, Data::It) { Some(Target::It) } else { self.zone(node).map(Target::Named) }
    }

    fn feeling_trigger(&mut self, args: &Args<'a>) -> Option<Trigger> {
        let (above, below) = (self.number(args, "above"), self.number(args, "below"));
        if args.get("above").or(args.get("below")).is_none() {
            self.error("`feeling` needs `above` or `below`", &args.span, args.usage());
        }
        let name = self.text(args, "name")?;
        Some(Trigger::Feeling { index: self.feeling(name, &args.get("name")?.span)?, above, below })
    }

    fn destinations(
        &mut self,
        node: &Node,
        path: &str,
        mut layer: Option<u16>,
        machine: &Machine,
    ) -> Vec<(u16, Number)> {
        let weight = Param::number("go", "Give each state a weight.").range(0.0, 1e9);
        let certain = Node { data: Data::Number(1.0), span: node.span.clone() };
        let choices: Vec<(&str, &Span, &Node)> = match &node.data {
            Data::Text(state) => vec![(state, &node.span, &certain)],
            Data::Table(table) if table.list.is_empty() && !table.entries.is_empty() => {
                table.entries.iter().map(|entry| (entry.key.as_str(), &entry.key_span, &entry.value)).collect()
            }
            _ => {
                let fix = "for example: go = \"rest\", or go = { school = 3, rest = 1 }";
                return self.mismatch("go", "a state, or states with weights", node, fix).unwrap_or_default();
            }
        };
        if choices.iter().all(|choice| matches!(choice.2.data, Data::Number(0.0))) {
            self.error("every weight here is 0", &node.span, "give at least one state a chance");
        }
        let mut destinations = Vec::new();
        for (name, span, node) in choices {
            let weight = self.varied(node, &weight, format!("{path}/go/{name}"));
            match machine.states.iter().position(|state| state.0 == name) {
                None => self.error(
                    format!("no state called \"{name}\""),
                    span,
                    did_you_mean(name, machine.states.iter().map(|state| state.0)),
                ),
                Some(state) if *layer.get_or_insert(machine.states[state].1) != machine.states[state].1 => {
                    self.error(format!("\"{name}\" is in another layer"), span, "a `go` stays within one layer");
                }
                Some(state) => destinations.extend(weight.map(|weight| (state as u16, weight))),
            }
        }
        destinations
    }
}
