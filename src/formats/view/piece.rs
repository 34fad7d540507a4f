//! A piece for the studio: its machines, its knobs and its looks.

use serde_json::{Value, json};

use super::projection;
use crate::base::{self, Number, Slot};
use crate::formats::palette::{self, hex};
use crate::piece::{Piece, Species, State};

/// What changes only with a save.
pub fn describe(name: &str, piece: &Piece) -> Value {
    let knobs = piece.tunables.iter().zip(piece.declared.iter()).map(|(knob, &declared)| {
        json!({
            "name": knob.name, "alias": knob.alias, "declared": base::Value::as_written(declared), "range": knob.sensible_range(declared), "limits": knob.range,
            "whole": knob.is_whole, "unit": knob.unit, "summary": knob.summary, "place": knob.span, "written": knob.is_written,
        })
    });
    json!({
        "type": "piece", "version": super::VERSION, "name": name, "knobs": Vec::from_iter(knobs), "messages": piece.messages_heard(),
        "species": Vec::from_iter(piece.species.iter().zip(super::first_looks(piece)).map(|(species, first)| machine(piece, species, first))),
        "presets": Vec::from_iter(piece.presets.iter().map(|preset| &preset.name)),
        "presetValues": Vec::from_iter(piece.presets.iter().map(|preset| Vec::from_iter(piece.settings_of(preset)))),
        "lights": super::lights::describe(piece), "midi": piece.lighting.midi,
        "pictures": projection::pictures(piece), "shaders": projection::shaders(piece), "audio": piece.scenery.audio,
    })
}

fn machine(piece: &Piece, species: &Species, first_look: usize) -> Value {
    let states = species.states.iter().map(|state| json!({ "name": state.name, "layer": state.layer, "parent": state.parent, "place": piece.span_of(state.origin).filter(|_| state.origin.line > 0) }));
    let rules = species.rules.iter().enumerate().map(|(place, rule)| {
        let depth = species.rules[..place].iter().filter(|above| above.end > place).count();
        json!({ "name": rule.name, "depth": depth, "place": piece.span_of(rule.origin) })
    });
    let mut links = Vec::new();
    let mut link = |from: Option<usize>, to: &[(u16, Number)], label: &str, place| {
        let new = to.iter().map(|to| json!({ "from": from, "to": to.0, "label": label, "place": place }));
        new.for_each(|link| {
            if !links.contains(&link) {
                links.push(link)
            }
        });
    };
    for (index, state) in species.states.iter().enumerate() {
        state.events.iter().for_each(|event| {
            link((!event.top_level).then_some(index), &event.go, event.word, piece.span_of(event.origin))
        });
        written_moves(piece, species, state)
            .for_each(|(word, to, span)| link(Some(index), &[(to, Number::Fixed(Slot(0)))], word, Some(span.clone())));
    }
    species.rules.iter().for_each(|rule| link(None, &rule.go, &rule.name, piece.span_of(rule.origin)));
    let to_rules = species.states.iter().enumerate().flat_map(|(index, state)| {
        let events = state.events.iter().filter(|event| event.choosing.by_rules);
        events.map(move |event| json!({ "from": index, "label": event.word, "place": piece.span_of(event.origin) }))
    });
    let names =
        |qualities: &[crate::piece::Quality]| Vec::from_iter(qualities.iter().map(|quality| quality.name.clone()));
    json!({
        "name": species.name, "firstLook": first_look, "unseen": species.is_unseen(), "states": Vec::from_iter(states), "links": links, "toRules": Vec::from_iter(to_rules),
        "layers": Vec::from_iter(species.layers.iter().map(|layer| json!({ "name": layer.name, "first": layer.first }))),
        "actions": Vec::from_iter(species.rig.actions.iter().map(|action| &action.name)),
        "feelings": names(&species.feelings), "traits": names(&species.traits), "rules": Vec::from_iter(rules),
    })
}

/// The calls of `go` and the like, in a state's own functions, that name a state outright.
fn written_moves<'a>(
    piece: &'a Piece,
    species: &'a Species,
    state: &'a State,
) -> impl Iterator<Item = (&'a str, u16, &'a base::Span)> {
    let functions = state.events.iter().filter(|event| !event.top_level).filter_map(|event| event.run).chain(state.run);
    let requests = piece
        .scripts
        .iter()
        .filter(|script| script.source.path == species.source.path)
        .flat_map(|script| &script.requests);
    let is_own = move |span: &base::Span| {
        functions
            .clone()
            .map(|function| &piece.function(function).span)
            .any(|own| own.source.path == span.source.path && own.bytes.contains(&span.bytes.start))
    };
    let moves = requests.filter(move |(word, _, span)| ["go", "call", "start"].contains(&&**word) && is_own(span));
    moves.filter_map(|(word, name, span)| Some((&**word, species.find_state(name)?, span)))
}

/// What a tuning can change too.
pub fn numbers(piece: &Piece) -> Value {
    let (numbers, all) =
        (&piece.numbers[..], |slots: &[Slot]| Vec::from_iter(slots.iter().map(|&slot| piece.numbers[..][slot])));
    let (colors, firsts) = (palette::colors(piece), super::first_looks(piece));
    let describe = |species_id: usize, state: usize, look| {
        let mut look = projection::look(&piece.species[species_id], look, colors[species_id][state], numbers);
        look["state"] = json!(firsts[species_id] + state);
        let species = &piece.species[species_id];
        look["box"] = json!(species.body_settings.block.map(|block| all(&block)));
        look["isFigure"] =
            json!(piece.thing(species_id).is_some() || species.is_actor() && species.body_settings.solid);
        look
    };
    let species = || piece.species.iter().enumerate();
    let of_states = species().flat_map(|(id, species)| {
        species.states.iter().enumerate().map(move |(index, state)| (id, index, &state.look))
    });
    let mixes = species().flat_map(|(id, species)| {
        species.look_mixes.looks.iter().map(move |(state, look)| (id, usize::from(*state), look))
    });
    let looks = of_states.chain(mixes).map(|(species_id, state, look)| describe(species_id, state, look));
    let projectors = piece.projectors.iter().map(|one| {
        let corners = one.corners.as_ref().map(|corners| Vec::from_iter(corners.iter().map(|corner| all(&corner[..2]))));
        json!({ "name": one.name, "rect": one.rect.map(|rect| all(&rect)), "corners": corners, "soft": one.soft.map(|soft| all(&soft)), "gamma": numbers[one.gamma] })
    });
    json!({
        "type": "numbers", "values": Vec::from_iter(numbers.iter().map(|&number| base::Value::as_written(number))),
        "looks": Vec::from_iter(looks), "projectors": Vec::from_iter(projectors),
        "projection": projection::describe(piece),
        "painted": Vec::from_iter(piece.painted().iter().map(|&(zone, color)| (zone, hex(color)))),
    })
}
