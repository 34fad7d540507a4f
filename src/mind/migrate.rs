//! Carries minds over to a new version of their species. State outlives code, and is matched by name.

use super::Minds;
use super::layer::{EventState, LayerState, RunState, Transition};
use super::minds::first_value;
use super::rules::RULES;
use super::saved::rule_states;
use super::wide_column::WideColumn;
use crate::base::Params;
use crate::piece::{Piece, Quality, Rule, Species, State};
use crate::space::Subject;

pub struct Migration<'a> {
    pub old_piece: &'a Piece,
    pub new_piece: &'a Piece,
    pub old: &'a Species,
    pub new: &'a Species,
    pub tick: u64,
}

/// What becomes of a state that both versions have.
struct StateMapping {
    state: u16,
    /// For each of its events, that event's place in the old state.
    events: Vec<Option<usize>>,
    same_code: bool,
    /// For each of its parameters, that one's place in the old state.
    params: Vec<Option<usize>>,
}

impl StateMapping {
    fn carry(&self, params: Params) -> Params {
        std::array::from_fn(|index| self.params.get(index).copied().flatten().map_or(f32::NAN, |old| params[old]))
    }
}

/// For each of `new`, its place in `old`.
fn places<T, K: PartialEq>(old: &[T], new: &[T], key: impl Fn(&T) -> &K) -> Vec<Option<usize>> {
    new.iter().map(|item| old.iter().position(|known| key(known) == key(item))).collect()
}

fn is_unchanged(places: &[Option<usize>], old_length: usize) -> bool {
    places.iter().copied().eq((0..old_length).map(Some))
}

fn reshape<T: Copy>(
    column: &mut WideColumn<T>,
    rows: usize,
    places: &[Option<usize>],
    mut fresh: impl FnMut(usize, usize) -> T,
) {
    if !is_unchanged(places, column.width) {
        let mut values = Vec::with_capacity(rows * places.len());
        for row in 0..rows {
            let kept = |(index, place): (usize, &Option<usize>)| {
                place.map_or_else(|| fresh(row, index), |old| column.row(row)[old])
            };
            values.extend(places.iter().enumerate().map(kept));
        }
        *column = WideColumn { values, width: places.len() };
    }
}

impl Migration<'_> {
    pub fn apply(&self, minds: &mut Minds) {
        let (rows, numbers) = (minds.mind.len(), &self.new_piece.numbers);
        let qualities = |old: &[Quality], new: &[Quality]| places(old, new, |quality| &quality.name);
        reshape(&mut minds.feelings, rows, &qualities(&self.old.feelings, &self.new.feelings), |row, index| {
            first_value(&self.new.feelings[index], numbers, &mut minds.mind[row].rng).clamp(0.0, 1.0)
        });
        reshape(&mut minds.traits, rows, &qualities(&self.old.traits, &self.new.traits), |row, index| {
            first_value(&self.new.traits[index], numbers, &mut minds.mind[row].rng)
        });

        self.carry_rules(minds);
        self.abandon_calls(minds);
        let mappings: Vec<Option<StateMapping>> = self.old.states.iter().map(|state| self.mapping(state)).collect();
        let layers = places(&self.old.layers, &self.new.layers, |layer| &layer.name);
        self.carry_event_states(minds, &layers, &mappings);
        minds.layers.reshape(|column| {
            reshape(column, rows, &layers, |row, index| self.first_layer(index, minds.mind[row].rng.bits()))
        });
        for (row, mind) in minds.mind.iter_mut().enumerate() {
            let own = minds.layers.row_mut(row);
            for (index, layer) in own.iter_mut().enumerate().filter(|(index, _)| layers[*index].is_some()) {
                self.carry_layer(layer, index, &mappings, &layers);
            }
            if let Some(social) = &mut mind.social {
                social.targets.iter_mut().for_each(|target| target.1 = self.subject(target.1));
                social.next_targets.retain_mut(|(state, _, subject)| {
                    *subject = self.subject(*subject);
                    mappings[usize::from(*state)].as_ref().map(|mapping| *state = mapping.state).is_some()
                });
                social.offers_in_use.retain_mut(|borrowing| {
                    let layer = layers.iter().position(|&old| old == Some(borrowing.layer));
                    borrowing.layer = layer.unwrap_or_default();
                    layer.is_some_and(|layer| own[layer].run != RunState::Unstarted)
                });
            }
            mind.inbox.retain_mut(|waiting| {
                let hears = |layer: &LayerState| {
                    self.new.state(layer.state).events.iter().any(|event| event.key == waiting.event)
                };
                let layer = own.iter().position(hears);
                let layer = if waiting.layer == RULES { Some(RULES) } else { layer.map(|layer| layer as u16) };
                (waiting.layer, waiting.subject) = (layer.unwrap_or_default(), self.subject(waiting.subject));
                layer.is_some()
            });
        }
    }

    /// A `run` that is in a `call` of its own layer, or in a commanded offer, starts again: its thread holds other code.
    fn abandon_calls(&self, minds: &mut Minds) {
        for (row, social) in
            minds.mind.iter_mut().enumerate().filter_map(|(row, mind)| Some((row, mind.social.as_mut()?)))
        {
            for used in social.offers_in_use.extract_if(.., |used| used.is_commanded) {
                let layer = &mut minds.layers.row_mut(row)[used.layer];
                layer.run =
                    if self.old.state(layer.state).run.is_some() { RunState::Unstarted } else { RunState::None };
            }
            while let Some(caller) = social.callers.pop() {
                let layer = &mut minds.layers.row_mut(row)[caller.index];
                *layer =
                    LayerState { run: RunState::Unstarted, entries: layer.entries, next: layer.next, ..caller.layer };
                minds.event_states.row_mut(row)[self.old.layers[caller.index].event_states.clone()]
                    .copy_from_slice(&caller.events);
                social.set_targets(self.old.state(caller.layer.state), &caller.targets);
            }
        }
    }

    /// Keeps each creature's winning rule, so that it does not fire again. Old decisions refer to the
    /// old source, and are dropped.
    fn carry_rules(&self, minds: &mut Minds) {
        let mapping = |old: &Rule| {
            self.new
                .rules
                .iter()
                .position(|rule| rule.key == old.key && rule_states(self.new, rule) == rule_states(self.old, old))
        };
        let mappings: Vec<Option<u16>> =
            self.old.rules.iter().map(|old| mapping(old).map(|place| place as u16)).collect();
        for mind in &mut minds.mind {
            [mind.winner, mind.applied_rule] =
                [mind.winner, mind.applied_rule].map(|rule| mappings[usize::from(rule?)]);
        }
        let width = self.new.asked_strengths();
        minds.ratings = WideColumn { values: vec![Default::default(); minds.mind.len() * width], width };
        minds
            .decisions
            .iter_mut()
            .filter(|decisions| decisions[0].is_some())
            .for_each(|decisions| *decisions = Default::default());
    }

    fn mapping(&self, old: &State) -> Option<StateMapping> {
        let state = self.new.find_state(&old.name)?;
        let new = self.new.state(state);
        let same_layer = self.old.layers[usize::from(old.layer)].name == self.new.layers[usize::from(new.layer)].name;
        let code = |piece: &Piece, state: &State| state.run.map(|run| piece.function(run).fingerprint);

        let same_code = code(self.old_piece, old) == code(self.new_piece, new);
        let params = places(&old.params, &new.params, |param| &param.0);
        same_layer.then(|| StateMapping {
            state,
            params,
            events: places(&old.events, &new.events, |event| &event.key),
            same_code,
        })
    }

    fn first_layer(&self, index: usize, draw: u64) -> LayerState {
        let first = self.new.layers[index].first;
        LayerState::new(first, self.new.state(first), self.tick, draw as u32)
    }

    fn carry_event_states(&self, minds: &mut Minds, layers: &[Option<usize>], mappings: &[Option<StateMapping>]) {
        let kept = |(mapping, old): (&Option<StateMapping>, &State)| {
            mapping.as_ref().is_some_and(|mapping| is_unchanged(&mapping.events, old.events.len()))
        };
        let same_places = self.old.layers.iter().map(|plan| &plan.event_states).eq(self
            .new
            .layers
            .iter()
            .map(|plan| &plan.event_states));
        if same_places && is_unchanged(layers, self.old.layers.len()) && mappings.iter().zip(&self.old.states).all(kept)
        {
            return;
        }
        let mut event_states = WideColumn {
            values: vec![EventState::default(); minds.mind.len() * self.new.event_states()],
            width: self.new.event_states(),
        };
        for row in 0..minds.mind.len() {
            for (plan, old) in self.new.layers.iter().zip(layers).filter_map(|(plan, old)| Some((plan, (*old)?))) {
                let Some(mapping) = &mappings[usize::from(minds.layers.row(row)[old].state)] else { continue };
                let old_marks = &minds.event_states.row(row)[self.old.layers[old].event_states.clone()];
                for (event_state, place) in
                    event_states.row_mut(row)[plan.event_states.clone()].iter_mut().zip(&mapping.events)
                {
                    *event_state = place.map(|place| old_marks[place]).unwrap_or_default();
                }
            }
        }
        minds.event_states = event_states;
    }

    fn carry_layer(
        &self,
        layer: &mut LayerState,
        index: usize,
        mappings: &[Option<StateMapping>],
        layers: &[Option<usize>],
    ) {
        let moved = |old: u16| layers.iter().position(|&place| place == Some(old.into())).map(|new| new as u16);
        let it = self.subject(layer.it);
        let Some(mapping) = &mappings[usize::from(layer.state)] else {
            *layer =
                LayerState { it, entries: layer.entries.wrapping_add(1), ..self.first_layer(index, layer.draw.into()) };
            return;
        };
        let next = layer.next.and_then(|step| {
            let mapping = mappings[usize::from(step.to)].as_ref()?;
            Some(Transition {
                to: mapping.state,
                params: mapping.carry(step.params),
                it: step.it.map(|it| self.subject(it)),
                ..step
            })
        });
        let state = self.new.state(mapping.state);
        let run = match layer.run {
            RunState::WaitingUntil(_) if mapping.same_code => layer.run,
            // A call whose layer or state is gone gives nothing, as if that had been left.
            RunState::AnsweredBy(called) if mapping.same_code => {
                moved(called).map_or(RunState::WaitingUntil(0), RunState::AnsweredBy)
            }
            RunState::Calling { layer, state, entry } if mapping.same_code => {
                let called = moved(layer).zip(mappings[usize::from(state)].as_ref());
                called.map_or(RunState::WaitingUntil(0), |(layer, called)| RunState::Calling {
                    layer,
                    state: called.state,
                    entry,
                })
            }
            RunState::Returned if state.run.is_some() => RunState::Returned,
            // Any reload may have fixed or re-enabled a run that failed.
            _ => RunState::of(state),
        };
        *layer = LayerState {
            state: mapping.state,
            it,
            next,
            run,
            params: mapping.carry(layer.params),
            brief_stays: 0,
            ..*layer
        };
    }

    fn subject(&self, old: Subject) -> Subject {
        let (Subject::Place(_) | Subject::Zone(_) | Subject::Any(_)) = old else { return old };
        let new = self.old_piece.name_of(old).and_then(|name| self.new_piece.named(name));
        new.filter(|new| {
            !matches!(new, Subject::Scent(_)) && matches!(new, Subject::Any(_)) == matches!(old, Subject::Any(_))
        })
        .unwrap_or_default()
    }
}
