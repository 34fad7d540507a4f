//! What the name of a piece's file says about it.

use crate::piece::Refusal;

/// Of the files that a piece can name.
pub const ENDINGS: &[&str] = &[
    "svg", "png", "pgm", "yaml", "yml", "map", "glb", "gltf", "bin", "jpg", "jpeg", "webp", "avif", "gif", "apng",
    "json", "csv", "tsv", "wav", "ogg", "mp3", "flac", "fs", "vs", "isf", "frag", "glsl", "mp4", "m4v", "mov", "webm",
];

pub fn ending(file: &str) -> String {
    file.rsplit_once('.').map(|name| name.1.to_lowercase()).unwrap_or_default()
}

/// A video is too large to hold in memory or to record, so a piece has only its first bytes and a stamp.
pub fn is_video(file: &str) -> bool {
    matches!(&*ending(file), "mp4" | "m4v" | "mov" | "webm")
}

/// Puts the file's name in front of what is wrong with it.
pub fn blame(file: &str) -> impl Fn(Refusal) -> Refusal {
    move |Refusal { problem, fix }| {
        Refusal::new(format!("{file}{}{problem}", if problem.starts_with(':') { "" } else { " " }), fix)
    }
}

/// The folder of a file, with its `/`, and its own name.
pub fn split(file: &str) -> (&str, &str) {
    file.split_at(file.rfind('/').map_or(0, |slash| slash + 1))
}

/// The file that `file` names as `other`. Programs write whole paths of the machine that they ran on, and then only
/// the last part counts.
pub fn beside(file: &str, other: &str) -> String {
    let other = other.trim_start_matches("./").replace('\\', "/");
    let is_inside = !other.contains(':') && other.split('/').all(|part| !part.is_empty() && part != "..");
    format!("{}{}", split(file).0, if is_inside { &other } else { split(&other).1 })
}

/// Whether a name such as `walk#.png` stands for numbered frames.
pub fn is_numbered(file: &str) -> bool {
    split(file).1.contains('#')
}

/// The number that `file` has in place of the pattern's `#` or `###`.
pub fn frame_number(pattern: &str, file: &str) -> Option<u64> {
    let (before, after) = pattern.rsplit_once('#')?;
    let digits = file.strip_prefix(before.trim_end_matches('#'))?.strip_suffix(after)?;
    digits.bytes().all(|digit| digit.is_ascii_digit()).then(|| digits.parse().ok())?
}
