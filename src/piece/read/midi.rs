//! Reads `midi`.

use super::{PieceReader, uses};
use crate::base::limits;
use crate::piece::{MidiBinding, Node};

impl<'a> PieceReader<'a> {
    pub fn midi_bindings(&mut self, declared: &[&'a Node]) -> Vec<MidiBinding> {
        if let Some(extra) = uses(declared, "midi").nth(limits::MIDI_BINDINGS) {
            self.error("too many MIDI bindings", &extra.span, format!("the limit is {}", limits::MIDI_BINDINGS));
            return Vec::new();
        }
        uses(declared, "midi").filter_map(|node| self.midi_binding(node, declared)).collect()
    }

    fn midi_binding(&mut self, node: &'a Node, declared: &[&'a Node]) -> Option<MidiBinding> {
        let args = &self.bind(node, "piece");
        let [channel, cc, note, seconds] = ["channel", "cc", "note", "seconds"].map(|key| self.setting(args, key));
        let kinds =
            Vec::from_iter(["knob", "message", "preset", "cue"].into_iter().filter(|key| args.get(key).is_some()));
        let kind = match (&kinds[..], cc, note) {
            (&[kind @ ("knob" | "message")], Some(_), None)
            | (&[kind @ ("message" | "preset" | "cue")], None, Some(_)) => kind,
            _ => {
                let fix =
                    "give a `cc` with a `knob` or a `message`, or a `note` with a `message`, a `preset` or a `cue`";
                self.error("this binds no control to one thing", &args.span, fix);
                return None;
            }
        };
        let name = self.text(args, kind)?;
        let is_known = match kind {
            "knob" => self.tunables.iter().any(|knob| knob.is_called(name)),
            "preset" => uses(declared, "preset").any(|preset| self.name_of(preset).is_some_and(|own| own.0 == name)),
            _ => true,
        };
        // It is only a warning, or else no state could be renamed without mending each binding.
        if !is_known && !self.problems.iter().any(|problem| problem.is_error()) {
            let title = format!("no {kind} called \"{name}\", so this does nothing");
            self.warn(title, &args.get(kind)?.span, "bind it again in the studio");
        }
        let range = args.get("range").and_then(|node| self.pair(node, args.param("range")));
        Some(MidiBinding { kind, name: name.into(), channel, cc, note, range, seconds })
    }
}
