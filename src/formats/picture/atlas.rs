//! The JSON that Aseprite and TexturePacker export with a sprite sheet, as an array or as a hash.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use tiny_skia::Pixmap;

use super::bitmap::{self, AnimationFrame, FrameBudget, USUAL_SECONDS};
use crate::base::did_you_mean;
use crate::formats::text;
use crate::piece::Refusal;

const FIX: &str = "export it again, as JSON from Aseprite or TexturePacker";

#[derive(Deserialize)]
struct AtlasFile {
    frames: AtlasFrames,
    #[serde(default)]
    meta: AtlasMeta,
    /// TexturePacker's lists of frames' names.
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AtlasMeta {
    image: Option<String>,
    frame_tags: Vec<AtlasTag>,
}

#[derive(Deserialize)]
struct AtlasTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AtlasFrame {
    #[serde(default)]
    filename: String,
    /// Its width and height are the upright ones, even if it is stored a quarter turn clockwise.
    frame: AtlasRect,
    #[serde(default)]
    rotated: bool,
    /// Where a trimmed frame belongs in its `source_size`.
    sprite_source_size: Option<AtlasRect>,
    source_size: Option<AtlasRect>,
    /// In milliseconds.
    duration: Option<f32>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct AtlasRect {
    x: u16,
    y: u16,
    w: u16,
    h: u16,
}

/// In the order of the file, which tags count by even in a hash.
struct AtlasFrames(Vec<AtlasFrame>);

impl<'de> Deserialize<'de> for AtlasFrames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for AtlasFrames {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a list of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(frame) = list.next_element()? {
            self.0.push(frame);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((filename, frame)) = entries.next_entry()? {
            self.0.push(AtlasFrame { filename, ..frame });
        }
        Ok(self)
    }
}

fn parse(bytes: &[u8]) -> Result<AtlasFile, Refusal> {
    serde_json::from_str(&text::require(bytes)?).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" at line").next().unwrap_or_default();
        Refusal::new(format!(":{}: this is not a sprite sheet's JSON: {cause}", error.line()), FIX)
    })
}

pub fn image_of(bytes: &[u8]) -> Result<Option<String>, Refusal> {
    Ok(parse(bytes)?.meta.image)
}

/// Those of a tag, or else all. There is at least one.
pub fn frames(bytes: &[u8], sheet: &Pixmap, tag: Option<&str>) -> Result<Vec<AnimationFrame>, Refusal> {
    let (atlas, mut budget) = (parse(bytes)?, FrameBudget::default());
    let chosen = tag.map_or(Ok(atlas.frames.0.iter().collect()), |tag| atlas.tagged(tag))?;
    if chosen.is_empty() {
        return Err(Refusal::new("has no frames", FIX));
    }
    chosen.into_iter().map(|frame| frame.cut_from(sheet, &mut budget)).collect()
}

impl AtlasFile {
    fn tagged(&self, tag: &str) -> Result<Vec<&AtlasFrame>, Refusal> {
        let all = &self.frames.0;
        if let Some(AtlasTag { from, to, direction, .. }) = self.meta.frame_tags.iter().find(|known| known.name == tag)
        {
            let mut frames = Vec::from_iter(all.get(*from..to.saturating_add(1)).unwrap_or_default());
            if direction.ends_with("reverse") {
                frames.reverse();
            }
            let back = frames.iter().skip(1).rev().skip(1).filter(|_| direction.starts_with("pingpong"));
            return Ok(frames.iter().chain(back).copied().collect());
        } else if let Some(names) = self.animations.get(tag) {
            return Ok(names.iter().filter_map(|name| all.iter().find(|frame| frame.filename == *name)).collect());
        }
        let named = |is_meant: &dyn Fn(&AtlasFrame) -> bool| {
            let mut frames = Vec::from_iter(all.iter().filter(|frame| is_meant(frame)));
            frames.sort_by_key(|frame| (frame.series().0, frame.series().1));
            Some(frames).filter(|frames| !frames.is_empty())
        };
        let found = named(&|frame| frame.series().0 == tag).or_else(|| named(&|frame| frame.filename.starts_with(tag)));
        found.ok_or_else(|| {
            let tags =
                self.meta.frame_tags.iter().map(|tag| &*tag.name).chain(self.animations.keys().map(|name| &**name));
            let series = all.iter().map(|frame| frame.series().0).filter(|_| self.meta.frame_tags.is_empty());
            Refusal::new(
                format!("has no tag called \"{tag}\""),
                did_you_mean(tag, BTreeSet::from_iter(tags.chain(series))),
            )
        })
    }
}

impl AtlasFrame {
    /// `walk_07.png` is number 7 of `walk`.
    fn series(&self) -> (&str, u64) {
        let stem = self.filename.rsplit_once('.').map_or(&*self.filename, |name| name.0);
        let name = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        (name.trim_end_matches(['_', '-', ' ', '/']), stem[name.len()..].parse().unwrap_or_default())
    }

    fn cut_from(&self, sheet: &Pixmap, budget: &mut FrameBudget) -> Result<AnimationFrame, Refusal> {
        let (whole, within) = (self.source_size.unwrap_or(self.frame), self.sprite_source_size.unwrap_or_default());
        let [left, top, width, height] = [self.frame.x, self.frame.y, self.frame.w, self.frame.h].map(u32::from);
        let [across, down] = if self.rotated { [height, width] } else { [width, height] };
        if left + across > sheet.width() || top + down > sheet.height() {
            let fix = "export the picture and its JSON together";
            return Err(Refusal::new(format!("has the frame {:?} outside its picture", self.filename), fix));
        }
        let [x, y] = [within.x, within.y].map(u32::from);
        let size = [u32::from(whole.w).max(x + width), u32::from(whole.h).max(y + height)];
        budget.spend(size)?;
        let mut pixels = bitmap::blank(size);
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let (across, down) = if self.rotated { (height - 1 - row, column) } else { (column, row) };
            let stored = sheet.pixels()[((top + down) * sheet.width() + left + across) as usize];
            pixels.pixels_mut()[((y + row) * size[0] + x + column) as usize] = stored;
        }
        Ok(AnimationFrame { pixels, seconds: self.duration.map_or(USUAL_SECONDS, |ms| (ms / 1000.0).clamp(1e-3, 1e5)) })
    }
}
