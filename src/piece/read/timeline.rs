//! Reads the values of the whole piece, and the scenes that move them.

use super::args::Args;
use super::{PieceReader, uses};
use crate::base::{Name, Slot, did_you_mean, limits};
use crate::piece::{Node, NodeEntry, Scene};

impl<'a> PieceReader<'a> {
    pub fn values(&mut self, declared: &[&'a Node]) {
        let param = &self.vocabulary.built_in("values").params[0];
        let entries: Vec<&NodeEntry> = uses(declared, "values").flat_map(|node| self.entries(node, "values")).collect();
        for NodeEntry { key, key_span, value } in entries {
            if self.value(key).is_some() {
                self.error(format!("there are two values called \"{key}\""), key_span, "take one away");
            } else if self.values.len() == limits::VALUES {
                return self.error("too many values", key_span, format!("the limit is {}", limits::VALUES));
            } else if self.is_name(key, key_span) {
                let start = self.slot_for(value, param, format!("values/{key}"));
                self.values.extend(start.map(|slot| (key.as_str().into(), slot)));
            }
        }
    }

    pub fn value(&self, name: &str) -> Option<Slot> {
        self.values.iter().find(|value| *value.0 == *name).map(|value| value.1)
    }

    pub fn scenes(&mut self, declared: &[&'a Node]) -> Vec<Scene> {
        let declared = self.distinct(declared, "scene", "piece", limits::SCENES);
        self.scenes = declared.iter().map(|scene| scene.0.into()).collect();
        let interludes: Vec<bool> =
            declared.iter().map(|(_, args)| self.flag(args, "interlude") == Some(true)).collect();
        if interludes.first() == Some(&true) {
            self.error("the first scene cannot be an interlude", &declared[0].1.span, "write it after the others");
        }
        let scene = |(index, (name, args)): (usize, &(&str, Args<'a>))| {
            let following = (index + 1..declared.len()).find(|&later| !interludes[later]).unwrap_or(0);
            let next = args.get("next").and_then(|node| self.scene(node)).unwrap_or(following as u16);
            let (seconds, to) = (self.slot(args, "seconds"), self.scene_values(args));
            Scene {
                name: Name::from(*name),
                seconds,
                next,
                is_interlude: interludes[index],
                to,
                fade: self.slot(args, "fade"),
            }
        };
        declared.iter().enumerate().map(scene).collect()
    }

    fn scene_values(&mut self, args: &Args<'a>) -> Vec<(Name, Slot)> {
        let entries = args.get("to").map(|node| self.entries(node, "to")).unwrap_or_default();
        let value = |NodeEntry { key, key_span, value }: &NodeEntry| {
            if self.value(key).is_none() {
                let fix = match self.values.is_empty() {
                    true => format!("declare it with values {{ {key} = 0 }}"),
                    false => did_you_mean(key, self.values.iter().map(|value| &*value.0)),
                };
                self.error(format!("no value called \"{key}\""), key_span, fix);
            }
            Some((key.as_str().into(), self.slot_for(value, args.param("to"), format!("{}/to/{key}", args.path))?))
        };
        entries.iter().filter_map(value).collect()
    }

    /// The one scene or the several that a key names.
    pub fn several_scenes(&mut self, args: &Args<'a>, key: &str) -> Vec<u16> {
        let nodes = [args.each(key), args.rest.iter().collect()].concat();
        if let Some(node) = args.get(key).filter(|_| nodes.is_empty()) {
            self.error("this names no scene", &node.span, args.usage());
        }
        nodes.into_iter().filter_map(|node| self.scene(node)).collect()
    }
}
