//! What `check` suspects of a piece that can run: states that nothing reaches, messages that nobody hears, and rules
//! that cannot win.

use super::{Piece, Rule, Species, Strength, Trigger};
use crate::base::{Diagnostic, Number, did_you_mean};

pub fn lint(piece: &Piece) -> Vec<Diagnostic> {
    let of_species =
        piece.species.iter().flat_map(|species| unreached(piece, species).chain(unwinnable_rules(piece, species)));
    of_species.chain(unanswered(piece)).chain(unused_drawings(piece)).collect()
}

fn unused_drawings(piece: &Piece) -> Option<Diagnostic> {
    piece.projection.drawings.filter(|_| !piece.messages_heard().contains(&"drawing".into()))?;
    let fix = "write: on { message { \"drawing\", run = function(_, _, drawing) spawn(\"fish\", { drawing = drawing }) end } }";
    Some(Diagnostic::warning("the piece takes drawings, but no species listens for them").note(fix))
}

/// A state whose name appears as a literal in any script may be entered from a function, so it counts as reached.
fn unreached<'a>(piece: &'a Piece, species: &'a Species) -> impl Iterator<Item = Diagnostic> + 'a {
    let is_named = |name: &str| piece.scripts.iter().any(|script| script.literals.contains(name));
    let named = species
        .states
        .iter()
        .zip(0..)
        .filter(|(state, _)| is_named(&state.name) || state.profile.tags.iter().any(|tag| is_named(tag)));
    let mut reached: Vec<u16> =
        species.layers.iter().map(|layer| layer.first).chain(named.map(|state| state.1)).collect();
    reached.extend(
        species
            .rules
            .iter()
            .flat_map(|rule| &rule.go)
            .map(|go| go.0)
            .chain(species.offers.iter().filter_map(|offer| offer.go)),
    );
    let mut next = 0;
    while let Some(&state) = reached.get(next) {
        for onward in species.state(state).events.iter().flat_map(|event| &event.go).map(|go| go.0) {
            reached.extend(Some(onward).filter(|onward| !reached.contains(onward)));
        }
        next += 1;
    }
    let lost = species
        .states
        .iter()
        .zip(0..)
        .filter(move |(_, index)| !reached.iter().any(|&state| species.is_within(state, *index)));
    lost.filter_map(|(state, _)| {
        let span = piece.span_of(state.origin)?.narrowed_to(&state.name);
        Some(
            Diagnostic::warning(format!("nothing reaches the state \"{}\"", state.name))
                .at(&span, "no event, rule or function goes here"),
        )
    })
}

fn unanswered(piece: &Piece) -> Vec<Diagnostic> {
    let states = || piece.species.iter().flat_map(|species| &species.states);
    let triggers = || states().flat_map(|state| &state.events).map(|event| &event.trigger);
    let messages = piece.messages_heard();
    let mut found = Vec::new();
    for (word, name, span) in piece.scripts.iter().flat_map(|script| &script.requests) {
        let (problem, known): (_, Vec<&str>) = match word.as_str() {
            "send" => ("nobody hears the message", messages.iter().map(|name| &**name).collect()),
            "leave_mark" => {
                ("there is no mark called", piece.projection.marks.iter().map(|mark| &*mark.name).collect())
            }
            "spawn" => ("there is no species called", piece.species.iter().map(|species| &*species.name).collect()),
            "cut_to" => ("there is no scene called", piece.scenes.iter().map(|scene| &*scene.name).collect()),
            "fade_to" => ("there is no preset called", piece.presets.iter().map(|preset| &*preset.name).collect()),
            "set_fixture" | "aim_fixture" => (
                "there is no fixture called",
                piece.lighting.fixtures.iter().map(|fixture| &*fixture.patch.name).collect(),
            ),
            "get_value" | "set_value" => {
                ("there is no value called", piece.values.iter().map(|value| &*value.0).collect())
            }
            "sound" if triggers().any(|trigger| matches!(trigger, Trigger::Hear { name: None, .. })) => continue,
            "sound" => (
                "nobody hears the sound",
                triggers()
                    .filter_map(|trigger| if let Trigger::Hear { name, .. } = trigger { name.as_deref() } else { None })
                    .chain(piece.scenery.audio.iter().map(|audio| &*audio.name))
                    .collect(),
            ),
            _ => ("no species has a state called", states().map(|state| &*state.name).collect()),
        };
        let warning =
            Diagnostic::warning(format!("{problem} \"{name}\"")).at(span, did_you_mean(name, known.iter().copied()));
        if !known.contains(&name.as_str()) && !found.contains(&warning) {
            found.push(warning);
        }
    }
    found
}

fn bounds(rule: &Rule, numbers: &[f32]) -> (f32, f32) {
    match rule.strength {
        Strength::Number(Number::Fixed(slot)) => (numbers[slot], numbers[slot]),
        Strength::Number(Number::Between { low, high, .. }) => {
            (numbers[low].min(numbers[high]), numbers[low].max(numbers[high]))
        }
        Strength::Number(Number::Feeling(_)) => (0.0, 1.0),
        _ => (f32::MIN, f32::MAX),
    }
}

fn unwinnable_rules<'a>(piece: &'a Piece, species: &'a Species) -> impl Iterator<Item = Diagnostic> + 'a {
    let (rules, numbers) = (&species.rules, &piece.numbers[..]);
    let sure = move |rule: &Rule| {
        let always_goes =
            rule.go.iter().all(|go| species.state(go.0).needs.is_empty() && matches!(go.1, Number::Fixed(_)));
        rule.gates.is_empty() && bounds(rule, numbers).0 > 0.0 && always_goes
    };
    // A rival is open whenever a leaf is, if each branch above the rival is sure to be open or is above the leaf too.
    let always_beats = move |rival: usize, leaf: usize| {
        let (least, most) = (bounds(&rules[rival], numbers).0, bounds(&rules[leaf], numbers).1);
        let open = (0..=rival)
            .filter(|&above| rules[above].end > rival)
            .all(|above| sure(&rules[above]) || above < leaf && rules[above].end > leaf);
        !rules[rival].go.is_empty() && open && (least > most || least == most && rival < leaf)
    };
    rules.iter().enumerate().filter_map(move |(index, rule)| {
        let warning = Diagnostic::warning(format!("the rule \"{}\" cannot win", rule.name));
        let span = piece.span_of(rule.origin)?.narrowed_to(&rule.name);
        if bounds(rule, numbers).1 <= 0.0 {
            return Some(warning.at(&span, "its strength is never above 0"));
        }
        let rival = &rules
            [(0..rules.len()).find(|&rival| rival != index && !rule.go.is_empty() && always_beats(rival, index))?];
        Some(
            warning
                .at(&span, "whenever this is open")
                .at(&piece.span_of(rival.origin)?.narrowed_to(&rival.name), "this is open too, and beats it"),
        )
    })
}
