//! Reads backdrops, foregrounds, marks, the look of visitors, the blackout and the rules for drawings.

use super::args::Args;
use super::{PieceReader, uses};
use crate::base::{Span, did_you_mean, limits};
use crate::piece::{
    Blackout, DeclaredColor, DrawingRules, LayerContent, MarkStyle, Node, PictureLayer, PictureUse, Projection,
    SheetLayout, VisitorLook,
};

impl<'a> PieceReader<'a> {
    pub fn projection(&mut self, declared: &[&'a Node], anchor: &Span) -> Projection {
        let mut layers = Vec::new();
        for (word, order) in [("backdrop", -100.0), ("foreground", 100.0)] {
            for (name, args) in self.distinct(declared, word, word, limits::BACKDROPS) {
                layers.push(self.picture_layer(name, &args, order));
            }
        }
        let marks = self.distinct(declared, "mark", "mark", limits::MARK_STYLES);
        let marks: Vec<_> = marks.iter().map(|(name, args)| self.mark(name, args)).collect();
        let has = |word| uses(declared, word).next().is_some();
        Projection {
            layers,
            visitors: has("visitor_look").then(|| self.visitor_look(declared, anchor, &marks)),
            marks,
            blackout: self.blackout(declared, anchor),
            drawings: has("drawings").then(|| self.drawing_rules(declared, anchor)),
        }
    }

    fn picture_layer(&mut self, name: &str, all: &Args<'a>, order: f32) -> PictureLayer {
        let shader = self.file(all, "shader", "").and_then(|file| {
            let reading = self.asset_reader.shader(&file);
            self.take_reading(reading, &all.get("shader")?.span)
        });
        let inputs = || shader.iter().flat_map(|shader| &shader.inputs).map(|input| &*input.name);
        // A shader's inputs win over the word's own keys.
        let is_input = |key: &str| key != "shader" && inputs().any(|input| input == key);
        let args = &all.without(is_input);
        for entry in args.others.iter().filter(|entry| !is_input(&entry.key)) {
            let fix = did_you_mean(&entry.key, args.word.params.iter().map(|param| param.name).chain(inputs()));
            let title = format!("`{}` has no key called \"{}\"", args.word.name, entry.key);
            match (args.get("shader"), &shader) {
                (None, _) => self.error(title, &entry.key_span, fix),
                // An input may be renamed in the shader before it is here.
                (Some(_), Some(_)) => self.warn(title, &entry.key_span, fix),
                (Some(_), None) => {}
            }
        }
        let lacks_shader = args.get("shader").is_some() && shader.is_none();
        if !lacks_shader && ["image", "video", "shader", "color"].iter().filter_map(|key| args.get(key)).count() != 1 {
            let title = format!("a {} shows one thing", args.word.name);
            self.error(title, &args.name_span, "give it an `image`, a `video`, a `shader` or a `color`");
        }
        if let Some(node) = args.get("scent").filter(|_| args.get("color").is_none()) {
            self.error(
                "a scent is shown by a `color`",
                &node.span,
                "give one, or name the scent as an input of a shader",
            );
        }
        let content = match &shader {
            Some(shader) => Some(LayerContent::Shader(shader.clone(), self.shader_values(shader, all))),
            None if lacks_shader => None,
            None => self.plain_content(args),
        };
        let rect = self.slots_of::<4>(args, "rect");
        rect.iter().for_each(|rect| self.require_extent(&rect[2..], "a picture"));
        PictureLayer {
            name: name.into(),
            content: content.unwrap_or(LayerContent::Missing),
            rect,
            order: self.order(args, order),
            opacity: if is_input("opacity") { None } else { self.slot(args, "opacity") },
            is_additive: self.is_additive(args).unwrap_or_default(),
        }
    }

    fn plain_content(&mut self, args: &Args<'a>) -> Option<LayerContent> {
        let Some(file) = self.file(args, "video", "") else {
            let picture = self.image(args, SheetLayout::default(), PictureUse::Layer).map(LayerContent::Picture);
            let (scent, color) =
                (args.get("scent").and_then(|node| self.scent(node)), self.fading_color(args, "color"));
            return picture
                .or(color
                    .map(|color| scent.map_or(LayerContent::Color(color), |scent| LayerContent::Scent(scent, color))));
        };
        let (read, span) = (self.asset_reader.video(&file), &args.get("video")?.span);
        let edition = read.map_err(|refusal| self.warn(refusal.problem, span, refusal.fix)).ok()?;
        Some(LayerContent::Video(file, edition))
    }

    fn mark(&mut self, name: &str, args: &Args<'a>) -> MarkStyle {
        let [size, grows, seconds, count, scatter, opacity] =
            ["size", "grows", "seconds", "count", "scatter", "opacity"]
                .map(|key| self.slot(args, key).expect("the parameter has a default"));
        let layout = self.layout(args, &SheetLayout::default());
        MarkStyle {
            name: name.into(),
            shape: self.one_of(args, "shape").unwrap_or("ring"),
            picture: self.image(args, layout, PictureUse::Body),
            color: self.fading_color(args, "color").unwrap_or(DeclaredColor::Fixed([255; 3])),
            size,
            grows,
            seconds,
            count,
            scatter,
            opacity,
            drift: self.slots_of(args, "drift"),
            order: self.order(args, 0.0),
            is_additive: self.is_additive(args).unwrap_or_default(),
        }
    }

    fn visitor_look(&mut self, declared: &[&'a Node], anchor: &Span, marks: &[MarkStyle]) -> VisitorLook {
        let args = &self.merged(declared, "visitor_look", "view", anchor);
        let [size, opacity, every] =
            ["size", "opacity", "every"].map(|key| self.slot(args, key).expect("the parameter has a default"));
        if args.get("halo").or(args.get("mark")).is_none() {
            self.warn("this shows nothing", &args.span, "give it a `halo`, a `mark`, or both");
        }
        let mark = self.text(args, "mark").zip(args.get("mark")).and_then(|(name, node)| {
            MarkStyle::find(marks, name).map_err(|refusal| self.error(refusal.problem, &node.span, refusal.fix)).ok()
        });
        VisitorLook { halo: self.fading_color(args, "halo"), size, opacity, mark, every }
    }

    fn blackout(&mut self, declared: &[&'a Node], anchor: &Span) -> Blackout {
        let args = &self.merged(declared, "blackout", "view", anchor);
        let [hidden, shown] =
            ["zones", "outside"].map(|key| args.each(key).iter().filter_map(|node| self.zone_index(node)).collect());
        Blackout { hidden, shown, picture: self.image(args, SheetLayout::default(), PictureUse::Mask) }
    }

    fn drawing_rules(&mut self, declared: &[&'a Node], anchor: &Span) -> DrawingRules {
        let (args, usual) = (&self.merged(declared, "drawings", "piece", anchor), DrawingRules::default());
        DrawingRules {
            most: self.setting(args, "most").map_or(usual.most, |most| most as usize),
            per_minute: self.setting(args, "per_minute").map_or(usual.per_minute, |rate| rate as usize),
            keep_seconds: self.setting(args, "keep").unwrap_or(usual.keep_seconds),
            needs_approval: self.flag(args, "approve").unwrap_or_default(),
        }
    }

    /// The folder that is watched, and the port for phones.
    pub fn drawing_sources(&mut self, declared: &[&'a Node], anchor: &Span) -> (Option<String>, Option<String>) {
        let args = &self.merged(declared, "drawings", "piece", anchor);
        (self.file(args, "folder", ""), args.get("phones").and_then(|node| self.port("phones", node)))
    }
}
