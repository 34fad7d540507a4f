//! An SVG as a picture. It is drawn here and never by a browser, so it runs no script and fetches nothing.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tiny_skia::{Pixmap, Transform};
use usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::bitmap;
use crate::formats::{svg, text};
use crate::piece::Refusal;

/// Each is a pass over the whole picture.
const MOST_FILTERS: usize = 500;

pub struct VectorPicture {
    tree: Tree,
    has_text: bool,
    lacks_image: bool,
}

pub fn is_svg(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_err() && text::decode(bytes).is_some_and(|text| text.trim_start().starts_with('<'))
}

impl VectorPicture {
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let mut text = text::require(bytes)?;
        if !text.contains("http://www.w3.org/2000/svg") {
            text = text.replacen("<svg", r#"<svg xmlns="http://www.w3.org/2000/svg""#, 1);
        }
        let (document, lacks_image) = (svg::parse_checked(&text)?, AtomicBool::new(false));
        let leave_out = || {
            lacks_image.store(true, Relaxed);
            None
        };
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, data, options, resolvers| match bitmap::check_size(&data) {
                Ok(_) => ImageHrefResolver::default_data_resolver()("text/plain", data, options, resolvers),
                Err(_) => leave_out(),
            }),
            resolve_string: Box::new(|_, _, _| leave_out()),
        };
        let tree = Tree::from_xmltree(&document, &Options::default(), &Resolvers { image_href }).map_err(|error| {
            Refusal::new(format!("is not an SVG that can be drawn: {error}"), "save it again as plain SVG")
        })?;
        if tree.filters().len() > MOST_FILTERS {
            return Err(Refusal::new(format!("has over {MOST_FILTERS} blurs and other filters"), "export it as PNG"));
        }
        let has_text = document.descendants().any(|node| node.has_tag_name("text"));
        Ok(Self { tree, has_text, lacks_image: lacks_image.load(Relaxed) })
    }

    /// What will be missing from it.
    pub fn remark(&self) -> Option<Refusal> {
        let text = Refusal::new("has text, which is not drawn", "convert the text to outlines");
        let image = Refusal::new("has a picture that is not drawn", "embed it as a PNG or a JPEG, and do not link it");
        self.has_text.then_some(text).or(self.lacks_image.then_some(image))
    }

    pub fn own_side(&self) -> u32 {
        self.tree.size().width().max(self.tree.size().height()).round() as u32
    }

    pub fn size_with_side(&self, side: u32, most_pixels: f32) -> [u32; 2] {
        let own = [self.tree.size().width(), self.tree.size().height()];
        let scale = bitmap::scale_to_fit(own, side.min(1 << 14), most_pixels);
        own.map(|length| ((length * scale).round() as u32).clamp(1, 1 << 14))
    }

    /// It is blank if the library fails on it.
    pub fn draw(&self, size: [u32; 2]) -> Pixmap {
        let (mut pixels, own) = (bitmap::blank(size), self.tree.size());
        let scale = Transform::from_scale(size[0] as f32 / own.width(), size[1] as f32 / own.height());
        let draw = std::panic::AssertUnwindSafe(|| resvg::render(&self.tree, scale, &mut pixels.as_mut()));
        let _ = std::panic::catch_unwind(draw);
        pixels
    }
}
