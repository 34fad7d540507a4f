//! The `flock` and `crowd` pieces at scale: `cargo bench --bench scale [flock|growth|reload|heap]`.
//!
//! It needs `../shared/pieces`, LuaJIT, and `npm ci` for Yuka.

mod crowd;
mod flock;
mod kernel;

use std::path::Path;
use std::time::Instant;

use tempfile::TempDir;

fn main() {
    let parts: [(&str, fn()); 4] =
        [("flock", flock::beside_peers), ("growth", crowd::growth), ("reload", crowd::reload), ("heap", crowd::heap)];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    parts.iter().filter(|part| wanted.is_empty() || wanted.iter().any(|name| name == part.0)).for_each(|part| part.1());
}

/// A copy of a shared piece that differs only in its count.
fn resized(piece: &str, count: usize) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/pieces").join(piece);
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let line = |line: &str| match line.starts_with("local count =") {
            true => format!("local count = {count}\n"),
            false => format!("{line}\n"),
        };
        std::fs::write(copy.path().join(path.file_name().unwrap()), text.lines().map(line).collect::<String>())
            .unwrap();
    }
    copy
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(times: &[f64]) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn spread(times: &[f64]) -> String {
    let [least, most] = [f64::min, f64::max].map(|pick| times.iter().copied().reduce(pick).unwrap());
    format!("{:.2} ({least:.2} to {most:.2})", median(times))
}
