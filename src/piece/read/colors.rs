//! Reads colours.

use super::PieceReader;
use super::args::Args;
use crate::base::Param;
use crate::piece::DeclaredColor;

impl<'a> PieceReader<'a> {
    pub fn color(&mut self, args: &Args<'a>, name: &str) -> Option<[u8; 3]> {
        DeclaredColor::parse(self.text(args, name)?)
            .or_else(|| self.mismatch(name, "six hexadecimal digits", args.get(name)?, "for example: \"#ff8800\""))
    }

    /// A colour that a preset can fade.
    pub fn fading_color(&mut self, args: &Args<'a>, name: &str) -> Option<DeclaredColor> {
        let (color, path) = (self.color(args, name)?, format!("{}/{name}", args.path));
        let names_it =
            |key: &&str| key.strip_prefix(&path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        if !self.preset_keys.iter().any(names_it) {
            return Some(DeclaredColor::Fixed(color));
        }
        let (param, span) = (Param::number("color", "A part of a colour.").range(0.0, 1.0), &args.get(name)?.span);
        Some(DeclaredColor::Tunable(std::array::from_fn(|part| {
            self.new_slot(
                format!("{path}/{}", DeclaredColor::PARTS[part]),
                f32::from(color[part]) / 255.0,
                &param,
                span,
            )
        })))
    }
}
