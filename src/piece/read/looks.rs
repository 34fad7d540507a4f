//! Reads looks, sounds and projectors.

use super::PieceReader;
use super::args::Args;
use crate::base::{Name, Span, did_you_mean, limits};
use crate::piece::{Audio, CAMERA, Camera, Look, Node, NodeData, Projector, Scenery};

impl<'a> PieceReader<'a> {
    pub fn look(&mut self, args: &Args<'a>, base: &Look) -> Look {
        Look {
            shape: self.one_of(args, "shape").or(base.shape),
            color: self.fading_color(args, "color").or(base.color),
            tint: self.fading_color(args, "tint").or(base.tint),
            tinted: self.number(args, "tinted").or(base.tinted),
            glow: self.number(args, "glow").or(base.glow),
            opacity: self.number(args, "opacity").or(base.opacity),
            trail: self.number(args, "trail").or(base.trail),
            size: self.number(args, "size").or(base.size),
            light: self.number(args, "light").or(base.light),
            light_height: self.number(args, "light_height").or(base.light_height),
            sparks: self.number(args, "sparks").or(base.sparks),
            length: self.slot(args, "length").or(base.length),
            image: self.picture_look(args, &base.image),
            fade: self.slot(args, "fade").or(base.fade),
            order: self.order(args, base.order),
            is_additive: self.is_additive(args).unwrap_or(base.is_additive),
            text: self.caption(args).or(base.text.clone()),
            text_color: self.fading_color(args, "text_color").or(base.text_color),
            text_size: self.slot(args, "text_size").or(base.text_size),
            sound: args.get("sound").map_or(base.sound.clone(), |node| self.looped_sound(node)),
            volume: self.number(args, "volume").or(base.volume),
            is_declared: base.is_declared || args.word.params.iter().any(|param| args.get(param.name).is_some()),
        }
    }

    pub fn order(&mut self, args: &Args<'a>, default: f32) -> f32 {
        self.setting(args, "order").map_or(default, |order| order as f32)
    }

    pub fn is_additive(&mut self, args: &Args<'a>) -> Option<bool> {
        self.one_of(args, "blend").map(|blend| blend == "add")
    }

    fn caption(&mut self, args: &Args<'a>) -> Option<Name> {
        let text = self.text(args, "text")?;
        if text.len() > limits::LABEL_BYTES {
            self.error(
                "this text is too long",
                &args.get("text")?.span,
                format!("the limit is {} bytes", limits::LABEL_BYTES),
            );
        }
        Some(text.into())
    }

    /// Looks name sounds, and are read before them.
    pub fn name_sounds(&mut self, declared: &[&'a Node]) {
        let name = |node: &Node| {
            if let NodeData::Word { name, .. } = &node.data { name.as_ref()?.text().map(Name::from) } else { None }
        };
        self.sounds = super::uses(declared, "audio").filter_map(name).collect();
    }

    fn looped_sound(&mut self, node: &Node) -> Option<Name> {
        if matches!(node.data, NodeData::Flag(false)) {
            return None;
        }
        let name = node.text().or_else(|| self.mismatch("sound", "a name in quotes", node, "or false, for silence"))?;
        let found = self.sounds.iter().find(|known| ***known == *name).cloned();
        if found.is_none() && self.names_complete {
            let fix = match self.sounds.is_empty() {
                true => format!("declare it in piece.lua: audio {name:?} {{ file = … }}"),
                false => did_you_mean(name, self.sounds.iter().map(|known| &**known)),
            };
            self.error(format!("no audio called \"{name}\""), &node.span, fix);
        }
        found
    }

    pub fn camera(&mut self, args: &Args<'a>, base: Option<Camera>) -> Camera {
        std::array::from_fn(|key| self.number(args, CAMERA[key].0).or(base.and_then(|base| base[key])))
    }

    /// A picture or a sound that is missing is no reason to stop a show.
    fn media(&mut self, args: &Args<'a>, key: &str) -> Option<String> {
        let file = self.file(args, key, "")?;
        let Err(refusal) = self.asset_reader.media(&file) else { return Some(file) };
        self.warn(format!("{}, so the piece does without", refusal.problem), &args.get(key)?.span, refusal.fix);
        None
    }

    pub fn scenery(&mut self, declared: &[&'a Node], anchor: &Span) -> Scenery {
        let (args, mut audio) = (self.merged(declared, "scenery", "view", anchor), Vec::new());
        for (name, args) in self.distinct(declared, "audio", "audio", limits::ACTIONS) {
            let notes = args
                .each("notes")
                .into_iter()
                .take(256)
                .filter_map(|note| self.checked(note, args.param("notes")))
                .collect();
            let (seconds, wave) =
                (self.setting(&args, "seconds").unwrap_or(0.5), self.one_of(&args, "wave").unwrap_or("sine"));
            audio.push(Audio { name: name.into(), file: self.media(&args, "file"), notes, seconds, wave });
        }
        let numbers = ["fog", "sun", "walls"].map(|key| self.slot(&args, key).expect("the parameter has a default"));
        Scenery {
            sky: self.color(&args, "sky"),
            ground: self.color(&args, "ground"),
            texture: self.media(&args, "texture"),
            numbers,
            audio,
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
            let sides = ["top left", "top right", "bottom right", "bottom left"];
            for (corner, side) in corners.iter().flatten().zip(sides) {
                for (slot, axis) in corner.iter().zip(["x", "y", ""]) {
                    // A screen has no z.
                    let name =
                        if axis.is_empty() { String::new() } else { format!("{}/corners/{side}/{axis}", args.path) };
                    let knob = &mut self.tunables[slot.0 as usize];
                    knob.alias = Some(std::mem::replace(&mut knob.name, name));
                }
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
}
