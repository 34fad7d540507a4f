//! Warns of keys and targets that are accepted, and would have no effect.

use super::PieceReader;
use super::args::Args;
use crate::base::Class;
use crate::piece::NodeData;
use crate::space::{Subject, Target};

/// A word, or `""` for any; a key of it; and the keys of which that needs one.
const NEEDS: &[(&str, &str, &[&str])] = &[
    ("", "boost_within", &["boost"]),
    ("", "using", &["go"]),
    ("", "learn", &["go"]),
    ("flee", "every", &["zigzag"]),
    ("evade", "every", &["zigzag"]),
    ("jump", "within", &["target"]),
    ("see", "spacing", &["together"]),
    ("scene", "fade", &["to"]),
    ("scent", "rate", &["from"]),
];

/// A word; a key of it; and a key that overrules that.
const OVERRULED: &[(&str, &str, &str)] = &[
    ("room", "depth", "height"),
    ("body", "soft", "box"),
    ("face", "target", "heading"),
    ("depth", "below", "above"),
    ("formation", "shape", "slots"),
    ("populate", "except", "at"),
    ("scent", "rate", "grows"),
    ("flow", "width", "map"),
    ("output", "fields", "only"),
    ("output", "events", "only"),
];

/// Steering words that need a target which moves or faces some way.
const FOR_BODIES: [&str; 2] = ["align", "queue"];

/// Steering words that change what the others ask for, and pull no way themselves.
const UNWEIGHTED: [&str; 3] = ["dodge", "queue", "jump"];

impl<'a> PieceReader<'a> {
    pub fn warn_of_unused_keys(&mut self, args: &Args<'a>) {
        let name = args.word.name;
        let applies = |word: &str| {
            word == name || word.is_empty() && matches!(args.word.class, Class::Steering | Class::Event | Class::Rule)
        };
        for (_, key, needed) in
            NEEDS.iter().filter(|need| applies(need.0) && need.2.iter().all(|key| args.get(key).is_none()))
        {
            if let Some(node) = args.get(key) {
                self.warn(
                    format!("`{key}` has no effect without `{}`", needed[0]),
                    &node.span,
                    "add that, or take this out",
                );
            }
        }
        for (_, key, other) in OVERRULED.iter().filter(|clash| clash.0 == name && args.get(clash.2).is_some()) {
            if let Some(node) = args.get(key) {
                self.warn(format!("`{key}` has no effect beside `{other}`"), &node.span, "take one of them out");
            }
        }
        for key in ["weight", "boost"].into_iter().filter(|_| UNWEIGHTED.contains(&name)) {
            if let Some(node) = args.get(key) {
                self.warn(format!("`{key}` has no effect on `{name}`, which is no pull"), &node.span, "take it out");
            }
        }
        let is_interlude = matches!(args.get("interlude").map(|node| &node.data), Some(NodeData::Flag(true)));
        if let Some(node) = args.get("next").filter(|_| name == "scene" && is_interlude) {
            self.warn(
                "`next` has no effect in an interlude, which goes back to where the timeline was",
                &node.span,
                "take it out",
            );
        }
    }

    pub fn warn_of_unused_target(&mut self, args: &Args, target: Target) {
        let name = args.word.name;
        let has_none = target == Target::Named(Subject::Nothing) || args.word.find("target").is_none();
        // A word that takes no target is boosted by `it`, if there is one.
        let cannot_close_in = has_none && target != Target::It || matches!(target, Target::Named(Subject::Scent(_)));
        if let Some(node) = args.get("boost").filter(|_| cannot_close_in) {
            self.warn("`boost` has no effect, since there is no target that could close in", &node.span, "take it out");
        }
        let is_fixed = matches!(target, Target::Point(_) | Target::Named(Subject::Place(_) | Subject::Zone(_)));
        if let Some(node) = args.get("ahead").filter(|_| is_fixed && ["pursue", "evade"].contains(&name)) {
            self.warn("`ahead` has no effect on a target that never moves", &node.span, "take it out");
        }
        if let Some(node) = args.get("target").filter(|_| is_fixed && FOR_BODIES.contains(&name)) {
            self.warn(
                format!("`{name}` has no use for a target that never moves"),
                &node.span,
                "name a species or \"visitor\"",
            );
        }
    }
}
