//! Reads looks, projectors and presets.

use std::sync::Arc;

use super::Reader;
use super::args::Args;
use crate::base::{Param, did_you_mean, limits};
use crate::species::{Look, Node, Preset, Projector, Species};

impl<'a> Reader<'a> {
    pub fn color(&mut self, args: &Args<'a>, name: &str) -> Option<[u8; 3]> {
        let digits = self.text(args, name)?.strip_prefix('#');
        match digits.filter(|digits| digits.len() == 6).and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
            Some(rgb) => Some([16, 8, 0].map(|shift| (rgb >> shift) as u8)),
            None => self.mismatch(name, "six hexadecimal digits", args.get(name)?, "for example: \"#ff8800\""),
        }
    }

    pub fn look(&mut self, args: &Args<'a>, base: &Look) -> Look {
        Look {
            shape: self.one_of(args, "shape").or(base.shape),
            color: self.color(args, "color").or(base.color),
            tint: self.color(args, "tint").or(base.tint),
            tinted: self.number(args, "tinted").or(base.tinted),
            glow: self.number(args, "glow").or(base.glow),
            opacity: self.number(args, "opacity").or(base.opacity),
            trail: self.number(args, "trail").or(base.trail),
            size: self.number(args, "size").or(base.size),
            length: self.slot(args, "length").or(base.length),
        }
    }

    pub fn projectors(&mut self, declared: &[&'a Node]) -> Vec<Projector> {
        let all = self.distinct(declared, "projector", "projector", limits::PROJECTORS);
        let projector = |(name, args): &(&str, Args<'a>)| {
            let (rect, corners) = (self.slots_of::<4>(args, "rect"), self.points(args, "corners", 4));
            rect.iter().for_each(|rect| self.require_extent(&rect[2..], "a projector"));
            if corners.as_ref().is_some_and(|corners| corners.len() > 4) {
                self.error("a picture has four corners", &args.span, "give just those");
            }
            Some(Projector {
                name: (*name).into(),
                rect,
                corners,
                soft: self.slots_of(args, "soft"),
                gamma: self.slot(args, "gamma")?,
            })
        };
        all.iter().filter_map(projector).collect()
    }

    /// A name that is unknown is only a warning, or else no state could be renamed without mending each preset.
    pub fn presets(&mut self, declared: &[&'a Node], species: &[Arc<Species>]) -> Vec<Preset> {
        let (mut presets, is_sound) = (Vec::new(), !self.problems.iter().any(|problem| problem.is_error()));
        let routed = |name: &str| species.iter().any(|known| *known.name == *name && known.routing.is_some());
        for (name, args) in self.distinct(declared, "preset", "preset", limits::PRESETS) {
            let mut values = Vec::new();
            for entry in args.get("numbers").map(|node| self.entries(node, "preset")).unwrap_or_default() {
                match self.tunables.iter().position(|tunable| tunable.name == entry.key) {
                    Some(_) if !Preset::can_set(&entry.key, routed) => self.warn(
                        "a preset cannot move walls or change routes, so this is left out",
                        &entry.key_span,
                        "change it in its own file",
                    ),
                    Some(slot) => {
                        let param =
                            Param { range: self.tunables[slot].range, ..Param::number("value", "Write a number.") };
                        values.extend(self.checked(&entry.value, &param).map(|value| (slot, value as f32)));
                    }
                    None if is_sound => {
                        let fix = did_you_mean(&entry.key, self.tunables.iter().map(|tunable| &*tunable.name));
                        self.warn(
                            format!("no number called \"{}\", so this is left out", entry.key),
                            &entry.key_span,
                            fix,
                        );
                    }
                    None => {}
                }
            }
            presets.push(Preset { name: name.into(), values });
        }
        presets
    }
}
