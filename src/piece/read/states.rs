//! Reads layers, states and their steering.

use std::sync::Arc;

use super::args::{Args, table_of};
use super::lending::Lender;
use super::{PieceReader, uses};
use crate::base::{Digest, Gather, Name, Number, Param, Slot, Type, did_you_mean, limits};
use crate::piece::{Camera, ChoiceProfile, DeclaredLayer, Event, Look, Node, NodeData, NodeEntry, State, TargetParam};
use crate::pose::Rig;
use crate::space::{BodyKind, Subject, Target};
use crate::steer::{BlendMode, SteerEntry};

/// What can be known of a state before any is read.
#[derive(Default)]
pub struct StateHeader<'a> {
    pub name: &'a str,
    pub layer: u16,
    pub profile: ChoiceProfile,
    pub params: Vec<&'a str>,
    /// Those of them that are targets.
    pub target_params: Vec<&'a str>,
    parent: Option<u16>,
}

/// What the parts of one species need to know of each other.
pub struct SpeciesScope<'a> {
    pub species: &'a str,
    pub kind: BodyKind,
    /// The ranges of its senses: for creatures, then for visitors.
    pub ranges: [Slot; 2],
    pub declared_ranges: [Option<Slot>; 2],
    layers: Vec<&'a str>,
    pub states: Vec<StateHeader<'a>>,
    pub criteria: Vec<(&'a str, ChoiceProfile)>,
    /// For each sweep: the kind that it looks at, its layer, and its number among that layer's sweeps of that kind.
    pub sweeps: Vec<(BodyKind, u16, usize)>,
    /// For each journey: its layer, and its number among a state's journeys.
    pub journeys: Vec<(u16, usize)>,
    /// While borrowed states are read: what stands in for a state that the species lacks.
    pub fallback: Option<u16>,
    pub has_weight: bool,
    pub look: Look,
    pub camera: Option<Camera>,
    pub rig: Arc<Rig>,
}

impl<'a> SpeciesScope<'a> {
    pub fn new(species: &'a str, kind: BodyKind, ranges: [Slot; 2], declared_ranges: [Option<Slot>; 2]) -> Self {
        let (states, criteria, sweeps, journeys, has_weight) = Default::default();
        Self {
            species,
            kind,
            ranges,
            declared_ranges,
            layers: vec!["main"],
            states,
            criteria,
            sweeps,
            journeys,
            fallback: None,
            has_weight,
            look: Look::default(),
            camera: None,
            rig: Arc::default(),
        }
    }

    /// Identifies an event or a rule across a reload. The species is left out, so that renaming its file keeps the key.
    pub fn key_of(&self, args: &Args) -> u64 {
        Digest::of(&args.path[self.species.len()..])
    }

    /// One sweep serves one each of the three flocking words in every state of a layer.
    pub fn sweep_for(&mut self, over: BodyKind, layer: u16, sum: Gather, earlier: &[SteerEntry]) -> usize {
        let clashes = |steer: &&SteerEntry| {
            steer.args.word.gathers == Some(sum) && steer.args.target == Target::Named(Subject::Any(over))
        };
        let key = (over, layer, earlier.iter().filter(clashes).count());
        self.sweeps.iter().position(|known| *known == key).unwrap_or_else(|| {
            self.sweeps.push(key);
            self.sweeps.len() - 1
        })
    }
}

/// Whether a parameter with this default is a target, and not a number.
fn is_target(default: &Node) -> bool {
    let is_name = default.text().is_some_and(|text| text.trim().parse::<f64>().is_err());
    is_name || matches!(default.data, NodeData::It | NodeData::Flag(false) | NodeData::Table(_) | NodeData::Vector(_))
}

impl<'a> PieceReader<'a> {
    /// `alike` are the species whose responses it can borrow.
    pub fn states(
        &mut self,
        declared: &[&'a Node],
        alike: &[&Lender<'a>],
        scope: &mut SpeciesScope<'a>,
    ) -> (Vec<DeclaredLayer>, Vec<State>) {
        let layers = self.distinct(declared, "layer", scope.species, limits::LAYERS);
        scope.layers.extend(layers.iter().map(|layer| layer.0).filter(|&name| name != "main"));
        if let Some((_, last)) = layers.last().filter(|_| scope.layers.len() > limits::LAYERS) {
            self.error("too many layers", &last.name_span, format!("the limit is {}, with \"main\"", limits::LAYERS));
        }
        let declared_states = self.distinct(declared, "state", scope.species, limits::STATES);
        let order = self.read_headers(&declared_states, scope);

        let mut top_level = Vec::new();
        for node in uses(declared, "on") {
            let on = self.bind(node, scope.species);
            top_level.extend(self.events(&on, "events", None, scope));
        }
        let (look, camera) = (scope.look.clone(), scope.camera);
        let still = |name, layer| State { look: look.clone(), camera, ..State::still(name, layer) };
        let mut states: Vec<State> = scope.states.iter().map(|heading| still(heading.name, heading.layer)).collect();
        for index in order {
            let inherited = scope.states[index]
                .parent
                .map(|parent| states[usize::from(parent)].inherited_by(&states[index], parent));
            states[index] =
                self.state(inherited.unwrap_or_else(|| states[index].clone()), &declared_states[index].1, scope);
            states[index].profile = scope.states[index].profile.clone();
        }
        if states.iter().all(|state| state.layer != 0) {
            states.push(still(if scope.states.iter().any(|state| state.name == "idle") { "main" } else { "idle" }, 0));
        }
        let main = layers.iter().find(|layer| layer.0 == "main").map(|layer| &layer.1);
        for lender in alike {
            self.leniently(|reader| reader.borrow_states(lender, main, &mut states, scope));
        }
        let layer_of = |event: &Event| event.go.first().map_or(0, |go| scope.states[usize::from(go.0)].layer);
        for state in &mut states {
            state.events.splice(..0, top_level.iter().filter(|event| layer_of(event) == state.layer).cloned());
        }

        let mut plans: Vec<DeclaredLayer> = Vec::new();
        for (name, index) in scope.layers.iter().zip(0..) {
            let args = layers.iter().find(|layer| layer.0 == *name).map(|layer| &layer.1);
            let start = plans.last().map_or(0, |plan| plan.event_states.end);
            let most = states.iter().filter(|state| state.layer == index).map(|state| state.events.len()).max();
            let first = self.first_state(name, index, args, &states);
            plans.push(DeclaredLayer {
                name: Name::from(*name),
                key: Digest::of(name) >> 16,
                first,
                event_states: start..start + most.unwrap_or_default(),
            });
        }
        (plans, states)
    }

    /// Adds the states that a lender's `cue`s name and this species lacks. Where they lead to a state that it lacks
    /// too, they lead to its first.
    fn borrow_states(
        &mut self,
        lender: &Lender<'a>,
        main: Option<&Args<'a>>,
        states: &mut Vec<State>,
        scope: &mut SpeciesScope<'a>,
    ) {
        let nodes =
            self.not_taken(lender.responses().collect(), |name| states.iter().any(|state| *state.name == *name));
        let borrowed = self.distinct(&nodes, "state", scope.species, limits::STATES.saturating_sub(states.len()));
        // A species with no states of its own has one that has no header.
        scope.states.resize_with(states.len(), StateHeader::default);
        for (name, args) in &borrowed {
            let header = self.header(name, args, scope);
            scope.states.push(header);
        }
        let own_functions = std::mem::replace(&mut self.first_function, lender.first_function);
        scope.fallback = Some(self.first_state("main", 0, main, states));
        for (name, args) in &borrowed {
            let StateHeader { layer, ref profile, .. } = scope.states[states.len()];
            let (look, profile) = (scope.look.clone(), profile.clone());
            let state =
                self.state(State { look, profile, is_borrowed: true, ..State::still(name, layer) }, args, scope);
            states.push(state);
        }
        (self.first_function, scope.fallback) = (own_functions, None);
    }

    fn header(&mut self, name: &'a str, args: &Args<'a>, scope: &SpeciesScope) -> StateHeader<'a> {
        let entries = args.get("params").into_iter().flat_map(|node| &table_of(node).entries);
        let params = entries.clone().map(|entry| entry.key.as_str()).collect();
        let target_params = entries.filter(|entry| is_target(&entry.value)).map(|entry| entry.key.as_str()).collect();
        StateHeader {
            name,
            layer: self.layer_of(args, scope),
            profile: self.profile(args),
            params,
            target_params,
            parent: None,
        }
    }

    /// Reads the states' headers, and returns an order in which parents come before their children.
    fn read_headers(&mut self, declared: &[(&'a str, Args<'a>)], scope: &mut SpeciesScope<'a>) -> Vec<usize> {
        for (name, args) in declared {
            let heading = self.header(name, args, scope);
            scope.states.push(heading);
        }
        for (index, (name, args)) in declared.iter().enumerate() {
            let Some(node) = args.get("parent") else { continue };
            let parent = self.state_named(node, scope).first().copied();
            match std::iter::successors(parent, |&state| scope.states[usize::from(state)].parent)
                .any(|state| usize::from(state) == index)
            {
                true => self.error(
                    format!("the state \"{name}\" is inside itself"),
                    &node.span,
                    "take away one `parent` in the ring",
                ),
                false => scope.states[index].parent = parent,
            }
        }
        let depth = |index: &usize| {
            std::iter::successors(scope.states[*index].parent, |&state| scope.states[usize::from(state)].parent).count()
        };
        let mut order: Vec<usize> = (0..declared.len()).collect();
        order.sort_by_cached_key(depth);
        if let Some(&deepest) = order.last().filter(|deepest| depth(deepest) >= limits::GENERATIONS) {
            self.error(
                "states are nested too deeply",
                &declared[deepest].1.span,
                format!("the limit is {} levels", limits::GENERATIONS),
            );
            scope.states.iter_mut().for_each(|state| state.parent = None);
        }
        for &index in &order {
            let Some(parent) = scope.states[index].parent.map(|parent| &scope.states[usize::from(parent)]) else {
                continue;
            };
            let (layer, params, target_params) = (parent.layer, parent.params.clone(), parent.target_params.clone());
            if let Some(node) = declared[index].1.get("layer").filter(|_| scope.states[index].layer != layer) {
                self.error("a state is in the same layer as its parent", &node.span, "leave this out");
            }
            scope.states[index].layer = layer;
            scope.states[index].params.extend(params);
            scope.states[index].target_params.extend(target_params);
        }
        order
    }

    fn layer_of(&mut self, state: &Args<'a>, scope: &SpeciesScope) -> u16 {
        let Some((name, node)) = self.text(state, "layer").zip(state.get("layer")) else { return 0 };
        let found = scope.layers.iter().position(|&layer| layer == name);
        if found.is_none() {
            let fix = match scope.layers.len() {
                1 => format!("declare it with layer \"{name}\" {{}}"),
                _ => did_you_mean(name, scope.layers.iter().copied()),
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

    /// Adds to what the state has from its parent.
    fn state(&mut self, mut state: State, args: &Args<'a>, scope: &mut SpeciesScope<'a>) -> State {
        let layer = scope.layers[usize::from(state.layer)];
        self.params(&mut state, args, layer);
        state.origin = self.origin(&args.span);
        state.color = self.color(args, "color").or(state.color);
        if let Some(look) = args.get("look").and_then(|node| self.bind_form("look", node, &args.path)) {
            state.look = self.look(&look, &state.look);
            state
                .look_keys
                .extend(look.word.params.iter().map(|param| param.name).filter(|key| look.get(key).is_some()));
        }
        if let Some(camera) = args.get("camera").and_then(|node| self.bind_form("camera", node, &args.path)) {
            if state.layer != 0 {
                self.warn(
                    "a `camera` has no effect outside the main layer",
                    &camera.span,
                    "give it to one of that layer's states",
                );
            }
            state.camera = Some(self.camera(&camera, state.camera));
        }
        state.acts.extend(args.each("act").into_iter().filter_map(|node| self.action_named(node, &scope.rig)));
        state.busy = self.flag(args, "busy").unwrap_or(state.busy);
        state.attends = self.flag(args, "attends").unwrap_or(state.attends);
        state.invites = self.flag(args, "invites").unwrap_or(state.invites);
        state.max_speed = self.number(args, "max_speed").or(state.max_speed);
        state.think = self.slot(args, "think").or(state.think);
        state.run = self.function(args, "run");
        state.events.extend(self.events(args, "on", Some(state.layer), scope));
        for node in self.list(args, "steer") {
            let word = self.bind(node, &args.path);
            self.add_steering(&word, &mut state, scope);
        }
        state.mix = match self.one_of(args, "blend") {
            Some("priority") => BlendMode::Priority,
            Some("goals") => BlendMode::Goals,
            Some(_) => BlendMode::Sum,
            None => state.mix,
        };
        for (key, sign) in [("lays", 1.0), ("eats", -1.0)] {
            for entry in args.get(key).map(|node| self.entries(node, key)).unwrap_or_default() {
                let rate = self.per_creature_number(
                    &entry.value,
                    args.param(key),
                    format!("{}/{key}/{}", args.path, entry.key),
                );
                state.lays.extend(self.scent(&entry.key_node()).zip(rate).map(|(scent, rate)| (scent, rate, sign)));
            }
        }
        self.effects(&mut state, args);
        self.params.clear();
        self.target_params.clear();
        state
    }

    fn params(&mut self, state: &mut State, args: &Args<'a>, layer: &str) {
        for NodeEntry { key, key_span, value } in
            args.get("params").map(|node| self.entries(node, "params")).unwrap_or_default()
        {
            let (name, qualities) = (Name::from(key.as_str()), self.feelings.iter().chain(&self.traits));
            let earlier =
                state.params.iter().map(|param| &param.0).chain(state.target_params.iter().map(|param| &param.name));
            let count = if is_target(value) { state.target_params.len() } else { state.params.len() };
            if qualities.map(|quality| &quality.name).chain(earlier).any(|taken| *taken == name) {
                let title = format!("\"{name}\" is already a feeling, a trait or a parent's parameter");
                self.error(title, key_span, "give the parameter a name of its own");
            } else if count == limits::PARAMS {
                self.error("too many parameters", key_span, format!("the limit is {}", limits::PARAMS));
            } else if is_target(value) {
                let (key, default) = (Digest::of(&format!("{layer}/{key}")).max(1), self.default_target(value, args));
                state.target_params.push(TargetParam { name, key, default });
            } else {
                let default = self.slot_for(value, args.param("params"), format!("{}/params/{key}", args.path));
                state.params.extend(default.map(|default| (name, default)));
            }
        }
        (self.params, self.target_params) = (state.params.clone(), state.target_params.clone());
    }

    /// `None` is `it`.
    fn default_target(&mut self, node: &Node, args: &Args<'a>) -> Option<Subject> {
        match node.data {
            NodeData::It => None,
            NodeData::Flag(false) => Some(Subject::Nothing),
            NodeData::Text(_) => self.lookup(node, "target", |subject| !matches!(subject, Subject::Scent(_))),
            _ => {
                let param = Param { kind: Type::Target, ..args.param("params").clone() }.range(-1e7, 1e7);
                let axes: Vec<f32> = self
                    .members(node, &param)?
                    .iter()
                    .filter_map(|axis| Some(self.checked(&axis.1, &param)? as f32))
                    .collect();
                Some(Subject::Point(<[f32; 3]>::try_from(axes).ok()?.into()))
            }
        }
    }

    /// What the state asks of feelings and traits, and what it does to them.
    fn effects(&mut self, state: &mut State, args: &Args<'a>) {
        for key in ["drift", "trains"] {
            for entry in args.get(key).map(|node| self.entries(node, key)).unwrap_or_default() {
                let rate = self.per_creature_number(
                    &entry.value,
                    &Param::number(key, "Write the change per second."),
                    format!("{}/{key}/{}", args.path, entry.key),
                );
                if key == "drift" {
                    state.drift.extend(self.feeling(&entry.key, &entry.key_span).zip(rate));
                } else if let Some(skill) = self.quality(&entry.key, &entry.key_span) {
                    let Number::Trait(skill) = skill else {
                        return self.error("only a trait can be trained", &entry.key_span, "use `drift` for a feeling");
                    };
                    state.trains.extend(rate.map(|rate| (skill, rate)));
                }
            }
        }
        let own = std::mem::take(&mut self.params);
        state.needs.extend(self.conditions(args, "needs"));
        for (name, value) in self.named_slots(args, "brings") {
            let span = self.tunables[value.0 as usize].span.clone();
            match self.quality(&name, &span) {
                Some(Number::Fixed(_)) => self.error(
                    "a state cannot bring about one of the piece's values",
                    &span,
                    "use `set_value` in its `run`",
                ),
                what => state.brings.extend(what.map(|what| (what, value))),
            }
        }
        self.params = own;
    }
}
