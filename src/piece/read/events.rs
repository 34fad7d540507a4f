//! Reads `on` lists.

use std::sync::Arc;

use super::PieceReader;
use super::args::Args;
use super::states::SpeciesScope;
use crate::base::Number;
use crate::nav::JourneyEvent;
use crate::piece::{Event, Node, NodeData, SenseFilter, Trigger};
use crate::space::{BodyKind, Subject, Target};

impl<'a> PieceReader<'a> {
    /// The events of a state in `layer`, or else top-level ones.
    pub fn events(&mut self, owner: &Args<'a>, name: &str, layer: Option<u16>, scope: &SpeciesScope) -> Vec<Event> {
        let nodes = self.list(owner, name);
        nodes.into_iter().filter_map(|node| self.event(node, owner, layer, scope)).collect()
    }

    fn event(&mut self, node: &'a Node, owner: &Args, layer: Option<u16>, scope: &SpeciesScope) -> Option<Event> {
        let earlier_problems = self.problems.len();
        let args = self.bind(node, &owner.path);
        if args.get("go").or(args.get("run")).or(args.get("emit")).is_none() && self.problems.len() == earlier_problems
        {
            self.error(
                format!("this `{}` does nothing", args.word.name),
                &args.span,
                "give it a `go`, a `run` or an `emit`",
            );
        }
        let (go, choosing) = self.choice(&args, layer, scope);
        let (run, only) = (self.function(&args, "run"), self.function(&args, "only"));
        let (key, origin, word) = (scope.key_of(&args), self.origin(&args.span), args.word.name);
        let emits =
            self.text(&args, "emit").zip(args.get("emit")).filter(|(name, node)| self.is_name(name, &node.span));
        let mut filter = None;
        let trigger = self.trigger(&args, scope, &mut filter)?;
        Some(Event {
            filter,
            emits: emits.map(|(name, _)| name.into()),
            trigger,
            go,
            choosing,
            word,
            run,
            only,
            top_level: layer.is_none(),
            inherited: false,
            key,
            origin,
        })
    }

    fn trigger(
        &mut self,
        args: &Args<'a>,
        scope: &SpeciesScope,
        filter: &mut Option<Arc<SenseFilter>>,
    ) -> Option<Trigger> {
        let mut sensed = |reader: &mut Self| reader.sensed(args).map(|(target, own)| (target, *filter = own).0);
        let mut aimed = |number: &str| (self.number(args, number), sensed(self));
        Some(match args.word.name {
            "see" => {
                let (within, target) = aimed("within");
                let range =
                    scope.declared_ranges[usize::from(target? == Target::Named(Subject::Any(BodyKind::Visitor)))];
                let ends = match within {
                    Some(Number::Fixed(slot)) => Some([slot; 2]),
                    Some(Number::Between { low, high, .. } | Number::Lerp { low, high, .. }) => Some([low, high]),
                    _ => None,
                };
                if let (Some(ends), Some(range), Target::Named(Subject::Any(_))) = (ends, range, target?)
                    && let range = self.numbers[range.0 as usize]
                    && ends.iter().any(|end| self.numbers[end.0 as usize] > range)
                {
                    self.warn(
                        format!("the creature senses only {range} m"),
                        &args.get("within")?.span,
                        "to see this far, widen `senses`",
                    );
                }
                Trigger::See {
                    target: target?,
                    within,
                    past_range: range.is_none(),
                    spread: self.number(args, "spread"),
                    zone: args.get("zone").and_then(|node| self.zone(node)),
                }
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
            "enter" => Trigger::Enter(self.zone_target(args.get("zone")?)?),
            "leave" => Trigger::Leave(self.zone_target(args.get("zone")?)?),
            "inside" | "outside" => {
                let (node, zone) = (args.get("zone")?, self.zone_target(args.get("zone")?)?);
                if matches!(zone, Target::Named(Subject::Zone(zone)) if self.roles[usize::from(zone)] == crate::space::ZoneRole::Path)
                {
                    self.warn("a path has no inside, so this has no effect", &node.span, "use `reach`, or name a zone");
                }
                Trigger::Inside(zone, args.word.name == "inside")
            }
            "apart" => Trigger::Apart {
                target: self.target(args, "target")?,
                from: self.target(args, "from"),
                beyond: self.number(args, "beyond")?,
            },
            "count" => self.count_trigger(args)?,
            "pair" => self.pair_trigger(args, scope.kind)?,
            "level" => {
                let ((above, below), name) = (self.bounds(args), self.text(args, "name")?);
                Trigger::Level { of: self.quality(name, &args.get("name")?.span)?, above, below }
            }
            "feeling" => self.feeling_trigger(args)?,
            "touch" if args.get("target").and_then(Node::text) == Some("wall") => {
                args.get("state")
                    .into_iter()
                    .for_each(|node| self.error("only creatures have states", &node.span, "take this out"));
                Trigger::TouchWall(self.number(args, "harder")?)
            }
            "touch" => Trigger::Touch(sensed(self)?, self.number(args, "harder")?),
            "overhear" => Trigger::Overhear(self.text(args, "name")?.into()),
            "hear" => {
                Trigger::Hear { name: self.text(args, "name").map(Into::into), louder: self.number(args, "louder")? }
            }
            "invited" => Trigger::Invited(*self.kinds(args, "group", false).first()?),
            "arrived" => Trigger::Journey(JourneyEvent::Arrived),
            "no_way" => Trigger::Journey(JourneyEvent::NoWay),
            "stuck" => Trigger::Journey(JourneyEvent::Stuck),
            "smell" => {
                let (above, below) = self.bounds(args);
                Trigger::Smell { scent: self.scent(args.get("scent")?)?, above, below }
            }
            "dismissed" => Trigger::Dismissed,
            "acted" => Trigger::Acted(args.get("action").and_then(|node| self.action_named(node, &scope.rig))),
            "members" => {
                let (least, most) = self.bounds(args);
                Trigger::Members { least, most }
            }
            "during" => Trigger::During(self.several_scenes(args, "scene").into()),
            "message" => {
                let (name, span) = (self.text(args, "name")?, &args.get("name")?.span);
                self.is_name(name, span).then(|| Trigger::Message(name.into()))?
            }
            "when" => Trigger::When(self.function(args, "test")?),
            "done" => Trigger::Done,
            other => unreachable!("the event `{other}` is declared but never read"),
        })
    }

    pub fn bounds(&mut self, args: &Args<'a>) -> (Option<Number>, Option<Number>) {
        if args.get("above").or(args.get("below")).is_none() {
            self.error(format!("`{}` needs `above` or `below`", args.word.name), &args.span, args.usage());
        }
        (self.number(args, "above"), self.number(args, "below"))
    }

    fn feeling_trigger(&mut self, args: &Args<'a>) -> Option<Trigger> {
        let (above, below) = self.bounds(args);
        if let Some(node @ Node { data: NodeData::Number(2.0..), .. }) = args.get("above") {
            self.warn("this never fires, since a feeling is always within 0 and 1", &node.span, "for 70%, write 0.7");
        }
        let name = self.text(args, "name")?;
        Some(Trigger::Feeling { index: self.feeling(name, &args.get("name")?.span)?, above, below })
    }
}
