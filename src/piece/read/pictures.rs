//! Reads which pictures a look, a mark or a layer has, and how they are placed and played.

use std::sync::Arc;

use super::PieceReader;
use super::args::Args;
use crate::base::{Span, limits};
use crate::piece::{Picture, PictureLook, PictureRequest, PictureUse, Reading, SheetLayout};

impl<'a> PieceReader<'a> {
    /// A file that is at fault is no reason to stop a show.
    pub fn take_reading<T>(&mut self, Reading { value, problem }: Reading<T>, span: &Span) -> Option<Arc<T>> {
        if let Some(refusal) = problem {
            self.warn(refusal.problem, span, refusal.fix);
        }
        value
    }

    pub fn picture(&mut self, request: &PictureRequest, span: &Span) -> Option<Arc<Picture>> {
        let reading = self.asset_reader.picture(request);
        self.take_reading(reading, span)
    }

    /// The one picture that `image` names.
    pub fn image(&mut self, args: &Args<'a>, layout: SheetLayout, purpose: PictureUse) -> Option<Arc<Picture>> {
        let request = PictureRequest { file: self.file(args, "image", "")?, layout, purpose };
        self.picture(&request, &args.get("image")?.span)
    }

    fn whole_pair(&mut self, args: &Args<'a>, name: &str) -> Option<[u32; 2]> {
        let (node, param) = (args.get(name)?, args.param(name));
        let members = self.members(node, param)?;
        let [first, second] = [0, 1].map(|place| self.checked(&members[place].1, param));
        let pair = [first?, second?];
        if pair.iter().any(|number| number.fract() != 0.0) {
            self.error(format!("`{name}` must be two whole numbers"), &node.span, "round them with math.floor");
        }
        Some(pair.map(|number| number as u32))
    }

    pub fn layout(&mut self, args: &Args<'a>, base: &SheetLayout) -> SheetLayout {
        let (grid, cell, tag) = (self.whole_pair(args, "grid"), self.whole_pair(args, "cell"), self.text(args, "tag"));
        if let Some(second) = args.get("grid").and(args.get("cell")) {
            self.error("a sheet is cut by `grid` or by `cell`, not by both", &second.span, "leave one out");
        }
        let (grid, cell) = if grid.or(cell).is_some() { (grid, cell) } else { (base.grid, base.cell) };
        let frames = self.whole_pair(args, "frames").or(base.frames.filter(|_| tag.is_none()));
        SheetLayout { grid, cell, frames, tag: tag.map(String::from).or(base.tag.clone()) }
    }

    fn files(&mut self, args: &Args<'a>) -> Vec<(String, Span)> {
        let nodes = args.each("image");
        if let Some(extra) = nodes.get(limits::ASSETS) {
            self.error("too many pictures", &extra.span, format!("the limit is {}", limits::ASSETS));
            return Vec::new();
        }
        nodes.iter().filter_map(|node| Some((self.file_at(node, args, "image", "")?, node.span.clone()))).collect()
    }

    pub fn picture_look(&mut self, args: &Args<'a>, base: &PictureLook) -> PictureLook {
        let is_new = args.get("image").or(args.get("shape")).is_some();
        let (files, layout) = match is_new {
            true => (self.files(args), self.layout(args, &SheetLayout::default())),
            false => (base.files.clone(), self.layout(args, &base.layout)),
        };
        // A part that the file lacks is the fault of the line that asks for it.
        let part = ["tag", "frames", "grid", "cell"].iter().find_map(|key| args.get(key)).filter(|_| !is_new);
        let read = |(file, span): &(String, Span)| {
            let request = PictureRequest { file: file.clone(), layout: layout.clone(), purpose: PictureUse::Body };
            self.picture(&request, part.map_or(span, |part| &part.span))
        };
        let pictures = if is_new || part.is_some() { files.iter().map(read).collect() } else { base.pictures.clone() };
        if let Some(part) = part.filter(|_| files.is_empty()) {
            self.warn("there is no picture for this to be a part of", &part.span, "give the look an `image`");
        }
        let (fps, stride) = (self.slot(args, "fps"), self.slot(args, "stride"));
        let (fps, stride) = if fps.or(stride).is_some() { (fps, stride) } else { (base.fps, base.stride) };
        PictureLook {
            files,
            layout,
            pictures,
            fps,
            stride,
            variant: self.number(args, "variant").or(base.variant),
            facing: self.one_of(args, "facing").or(base.facing),
            anchor: self.slots_of(args, "anchor").or(base.anchor),
            turn: self.one_of(args, "turn").or(base.turn),
            tilt: self.slot(args, "tilt").or(base.tilt),
            plays_once: self.flag(args, "once").unwrap_or(base.plays_once),
            bend: self.one_of(args, "bend").or(base.bend),
            bending: self.slot(args, "bending").or(base.bending),
            beat: self.slot(args, "beat").or(base.beat),
        }
    }
}
