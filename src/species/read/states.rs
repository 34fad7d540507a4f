//! Reads layers, states and their steering.

use super::args::Args;
use super::{Reader, uses};
use crate::base::{Diagnostic, Gather, Name, Number, Param, Slot, Type, did_you_mean, limits};
use crate::space::{Kind, Subject, Target};
use crate::species::{Event, LayerPlan, Node, State};
use crate::steer::Steer;

/// What the parts of one species need to know of each other.
pub struct Machine<'a> {
    pub species: &'a str,
    kind: Kind,
    /// For creatures, then for visitors.
    ranges: [Slot; 2],
    pub declared_ranges: [Option<Slot>; 2],
    layers: Vec<&'a str>,
    /// Each with its layer.
    pub states: Vec<(&'a str, u16)>,
    /// Over whom, for which layer, and which of that layer's sweeps over them it is.
    pub sweeps: Vec<(Kind, u16, usize)>,
}

impl<'a> Machine<'a> {
    pub fn new(species: &'a str, kind: Kind, ranges: [Slot; 2], declared_ranges: [Option<Slot>; 2]) -> Self {
        Self { species, kind, ranges, declared_ranges, layers: vec!["main"], states: Vec::new(), sweeps: Vec::new() }
    }

    /// One sweep serves one each of the three flocking words in every state of a layer.
    fn sweep_for(&mut self, over: Kind, layer: u16, sum: Gather, earlier: &[Steer]) -> usize {
        let clashes = |steer: &&Steer| {
            steer.primitive.word.gathers == Some(sum) && steer.target == Target::Named(Subject::Any(over))
        };
        let key = (over, layer, earlier.iter().filter(clashes).count());
        self.sweeps.iter().position(|known| *known == key).unwrap_or_else(|| {
            self.sweeps.push(key);
            self.sweeps.len() - 1
        })
    }
}

impl<'a> Reader<'a> {
    pub fn states(&mut self, declared: &[&'a Node], machine: &mut Machine<'a>) -> (Vec<LayerPlan>, Vec<State>) {
        let layers = self.distinct(declared, "layer", machine.species, limits::LAYERS - 1);
        machine.layers.extend(layers.iter().map(|layer| layer.0).filter(|&name| name != "main"));
        let declared_states = self.distinct(declared, "state", machine.species, limits::STATES);
        machine.states = declared_states.iter().map(|(name, args)| (*name, self.layer_of(args, machine))).collect();

        let mut top_level = Vec::new();
        for node in uses(declared, "on") {
            let on = self.bind(node, machine.species);
            top_level.extend(self.events(&on, "events", None, machine));
        }
        let layer_of = |event: &Event| event.go.first().map_or(0, |go| machine.states[usize::from(go.0)].1);
        let top_level: Vec<(u16, Event)> = top_level.into_iter().map(|event| (layer_of(&event), event)).collect();

        let mut states: Vec<State> = (declared_states.iter().zip(machine.states.clone()))
            .map(|((name, args), (_, layer))| self.state(name, layer, args, machine))
            .collect();
        if states.iter().all(|state| state.layer != 0) {
            states.push(State::still(
                if machine.states.iter().any(|state| state.0 == "idle") { "main" } else { "idle" },
                0,
            ));
        }
        for state in &mut states {
            state
                .events
                .splice(..0, top_level.iter().filter(|event| event.0 == state.layer).map(|event| event.1.clone()));
        }

        let mut plans: Vec<LayerPlan> = Vec::new();
        for (name, index) in machine.layers.iter().zip(0..) {
            let args = layers.iter().find(|layer| layer.0 == *name).map(|layer| &layer.1);
            let start = plans.last().map_or(0, |plan| plan.marks.end);
            let most = states.iter().filter(|state| state.layer == index).map(|state| state.events.len()).max();
            let first = self.first_state(name, index, args, &states);
            plans.push(LayerPlan { name: Name::from(*name), first, marks: start..start + most.unwrap_or_default() });
        }
        (plans, states)
    }

    /// The uses of a word that declares names, refusing any name that comes twice.
    fn distinct(&mut self, declared: &[&'a Node], word: &str, species: &str, most: usize) -> Vec<(&'a str, Args<'a>)> {
        let mut found: Vec<(&str, Args)> = Vec::new();
        for node in uses(declared, word) {
            let args = self.bind(node, species);
            let Some((name, span)) = self.name_of(node) else { continue };
            if let Some((_, first)) = found.iter().find(|known| known.0 == name) {
                let twice = Diagnostic::error(format!("there are two {word}s called \"{name}\""));
                self.problems.push(twice.at(span, "give this one another name").at(&first.span, "the first"));
            } else if found.len() == most {
                self.error(format!("too many {word}s"), span, format!("the limit is {most}"));
                break;
            } else {
                found.push((name, args));
            }
        }
        found
    }

    fn layer_of(&mut self, state: &Args<'a>, machine: &Machine) -> u16 {
        let Some((name, node)) = self.text(state, "layer").zip(state.get("layer")) else { return 0 };
        let found = machine.layers.iter().position(|&layer| layer == name);
        if found.is_none() {
            let fix = match machine.layers.len() {
                1 => format!("declare it with layer \"{name}\" {{}}"),
                _ => did_you_mean(name, machine.layers.iter().copied()),
            };
            self.error(format!("no layer called \"{name}\""), &node.span, fix);
        }
        found.unwrap_or_default() as u16
    }

    fn first_state(&mut self, layer: &str, index: u16, args: Option<&Args<'a>>, states: &[State]) -> u16 {
        let own = || states.iter().zip(0..).filter(|(state, _)| state.layer == index);
        let wanted = args.and_then(|args| self.text(args, "first").zip(args.get("first")));
        let first = own().find(|(state, _)| wanted.is_none_or(|(name, _)| &*state.name == name));
        match (first, wanted, args) {
            (None, Some((name, node)), _) => {
                let fix = did_you_mean(name, own().map(|(state, _)| &*state.name));
                self.error(format!("no state called \"{name}\" in the layer \"{layer}\""), &node.span, fix);
            }
            (None, None, Some(args)) => {
                self.error(
                    format!("the layer \"{layer}\" has no states"),
                    &args.span,
                    format!("give a state layer = \"{layer}\""),
                );
            }
            _ => {}
        }
        first.map_or(0, |first| first.1)
    }

    fn state(&mut self, name: &str, layer: u16, args: &Args<'a>, machine: &mut Machine<'a>) -> State {
        let mut state = State::still(name, layer);
        state.color = self.color(args);
        state.busy = self.flag(args, "busy").unwrap_or_default();
        state.max_speed = self.number(args, "max_speed");
        state.run = self.function(args, "run");
        state.events = self.events(args, "on", Some(layer), machine);
        for node in self.list(args, "steer") {
            let word = self.bind(node, &args.path);
            let steer = self.steer(&word, &mut state, machine);
            state.steer.extend(steer);
        }
        for entry in args.get("drift").map(|node| self.entries(node, "drift")).unwrap_or_default() {
            let param = Param::number("drift", "Write the change per second.");
            let rate = self.varied(&entry.value, &param, format!("{}/drift/{}", args.path, entry.key));
            state.drift.extend(self.feeling(&entry.key, &entry.key_span).zip(rate));
        }
        state
    }

    fn color(&mut self, args: &Args<'a>) -> Option<[u8; 3]> {
        let digits = self.text(args, "color")?.strip_prefix('#');
        match digits.filter(|digits| digits.len() == 6).and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
            Some(rgb) => Some([16, 8, 0].map(|shift| (rgb >> shift) as u8)),
            None => self.mismatch("color", "six hexadecimal digits", args.get("color")?, "for example: \"#ff8800\""),
        }
    }

    fn steer(&mut self, args: &Args<'a>, state: &mut State, machine: &mut Machine) -> Option<Steer> {
        let word = args.word;
        let mut numbers: Vec<_> = (word.params.iter())
            .map(|param| if param.kind == Type::Number { self.number(args, param.name) } else { None })
            .collect();
        let target = match args.get("target") {
            Some(_) => self.target(args, "target")?,
            None if word.gathers.is_some() => Target::Named(Subject::Any(machine.kind)),
            None => Target::It,
        };
        let place_of = |name: &str| word.params.iter().rposition(|param| param.name == name);
        let mut sweep = None;
        if let Some(sum) = word.gathers {
            let visitors = target == Target::Named(Subject::Any(Kind::Visitor));
            let reach =
                *numbers[place_of("distance")?].get_or_insert(Number::Fixed(machine.ranges[usize::from(visitors)]));
            if let Target::Named(Subject::Any(over)) = target {
                let index = *sweep.insert(machine.sweep_for(over, state.layer, sum, &state.steer));
                state.gathers.push((index, sum, reach));
            }
        }
        let primitive = self.vocabulary.primitive(word.name)?.clone();
        Some(Steer { primitive, target, weight: numbers[place_of("weight")?]?, numbers, sweep })
    }
}
