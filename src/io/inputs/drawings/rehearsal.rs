//! Under `sim`, the drawings that are in the folder come in order of name, one each second. Nothing is stored.

use std::path::Path;

use super::folder::{self, ScanFile};
use super::photo::Photo;
use crate::base::time::TICKS_PER_SECOND;
use crate::io::inputs::InputSource;
use crate::process::say;
use crate::world::{Drawing, Input, World};

pub struct RehearsedDrawings(Vec<ScanFile>);

impl RehearsedDrawings {
    pub fn new(folder: &Path) -> Self {
        let mut files = Vec::from_iter(folder::list(folder).unwrap_or_default());
        files.sort_by(|a, b| a.path.cmp(&b.path));
        Self(files)
    }
}

impl InputSource for RehearsedDrawings {
    fn poll(&mut self, ticks_run: u64, world: &World, inputs: &mut Vec<Input>) {
        let (second, piece) = (ticks_run / u64::from(TICKS_PER_SECOND), &world.core.piece);
        let Some(file) = self.0.get(second as usize).filter(|_| ticks_run % u64::from(TICKS_PER_SECOND) == 1) else {
            return;
        };
        match file.read().and_then(|bytes| Photo { bytes: &bytes, name: "", faces_left: false }.cut_out(piece)) {
            Ok((png, species)) => {
                let (known, most) =
                    (&world.systems.appearances.drawings, piece.projection.drawings.unwrap_or_default().most);
                let is_full = known.len() >= most && !known.contains_key(&(second + 1));
                inputs.extend(known.keys().next().filter(|_| is_full).map(|&oldest| Input::DrawingGone(oldest)));
                inputs.push(Input::Drawing(Drawing::new(second + 1, "".into(), "", species, png).into()));
            }
            Err(refusal) => say(&file.warning(refusal)),
        }
    }
}
