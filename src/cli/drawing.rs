//! `bestiary cutout` and `bestiary sheet`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Args;
use tiny_skia::IntRect;

use crate::base::{Diagnostic, did_you_mean, limits};
use crate::formats::picture::bitmap;
use crate::io::inputs::drawings::species_of_sheet;
use crate::pictures::drawing;
use crate::piece::{Refusal, Vocabulary};
use crate::process::say;
use crate::show::files::read_limited;
use crate::show::{Folder, PieceLoader, cannot_write};

#[derive(Args)]
pub struct CutoutFlags {
    /// A photograph or a scan, as JPEG, PNG or WebP
    #[arg(value_name = "IN")]
    photo: PathBuf,
    /// Where to write the drawing, with all round it transparent
    #[arg(value_name = "OUT.png", value_parser = png_name)]
    out: String,
    /// Keep the photograph's size, and do not crop to the drawing
    #[arg(long)]
    whole: bool,
    /// Say which of this piece's colouring sheets it is on
    #[arg(long, value_name = "PIECE")]
    piece: Option<PathBuf>,
}

#[derive(Args)]
pub struct SheetFlags {
    /// A folder, one species' file, or a built-in piece
    piece: PathBuf,
    /// Its picture is the outline to colour in
    species: String,
    /// Where to write the page, which is A4 [default: SPECIES-sheet.png]
    #[arg(value_name = "OUT.png", value_parser = png_name)]
    out: Option<String>,
}

fn png_name(path: &str) -> Result<String, &'static str> {
    path.to_lowercase()
        .ends_with(".png")
        .then(|| path.into())
        .ok_or("this is written as a PNG, so end its name with .png")
}

fn write(path: &str, inputs: &[PathBuf], pixels: tiny_skia::Pixmap) -> Result<()> {
    if inputs.iter().any(|input| same_file::is_same_file(input, path).unwrap_or_default()) {
        return Err(anyhow!("writing {path} would destroy an input; choose another name"));
    }
    Ok(std::fs::write(path, bitmap::png(pixels, png::Compression::Balanced))
        .map_err(|error| cannot_write(path, &error))?)
}

fn blame(file: &Path) -> impl Fn(Refusal) -> Diagnostic {
    move |Refusal { problem, fix }| Diagnostic::error(format!("{} {problem}", file.display())).note(fix)
}

pub fn cutout(CutoutFlags { photo, out, whole, piece }: &CutoutFlags, vocabulary: &Vocabulary) -> Result<()> {
    let piece = piece.as_ref().map(|piece| PieceLoader::open(Folder::find(piece)?, vocabulary)).transpose()?;
    let bytes = read_limited(photo, limits::ASSET_BYTES)
        .map_err(|error| anyhow!("cannot read {}: {error}", photo.display()))?;
    let cutout = bitmap::still(&bytes).and_then(|pixels| drawing::lift(pixels, *whole)).map_err(blame(photo))?;
    let made =
        Diagnostic::remark(format!("wrote {out}, of {} by {} pixels", cutout.pixels.width(), cutout.pixels.height()));
    write(out, std::slice::from_ref(photo), cutout.pixels)?;
    say(&match (cutout.sheet, piece) {
        (Some(code), Some(loader)) => made.note(species_of_sheet(&loader.running, code).map_or_else(
            || format!("it is on a sheet of none of the species of {}", loader.folder.name),
            |species| format!("it is on the sheet of {species}"),
        )),
        (Some(_), None) => made.note("it is on a colouring sheet; --piece says of which species"),
        (None, _) => made,
    });
    Ok(())
}

pub fn sheet(SheetFlags { piece, species, out }: &SheetFlags, vocabulary: &Vocabulary) -> Result<()> {
    let PieceLoader { running: piece, folder, .. } = PieceLoader::open(Folder::find(piece)?, vocabulary)?;
    piece.warnings.iter().for_each(say);
    let found = piece.species.iter().find(|known| *known.name == **species).ok_or_else(|| {
        let fix = did_you_mean(species, piece.species.iter().map(|known| &*known.name));
        Diagnostic::error(format!("{} has no species called \"{species}\"", folder.name)).note(fix)
    })?;
    let picture = found.state(found.layers[0].first).look.image.pictures.iter().flatten().next();
    let first_frame = picture.and_then(|picture| {
        bitmap::still(&picture.png).ok()?.clone_rect(IntRect::from_xywh(0, 0, picture.size[0], picture.size[1])?)
    });
    let out = out.clone().unwrap_or_else(|| format!("{species}-sheet.png"));
    let inputs = Vec::from_iter(piece.assets.keys().filter_map(|file| folder.locate(file).ok()));
    write(&out, &inputs, drawing::sheet(species, first_frame.as_ref()))?;
    say(&Diagnostic::remark(format!("wrote {out}"))
        .note("print it to fit the page, at any size, with all four corner marks"));
    Ok(())
}
