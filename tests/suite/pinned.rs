//! Every shipped piece gives the bits that it gave before. A change that alters them on purpose writes the pins again
//! with `BESTIARY_PIN=1 cargo test pinned`, and says why in its commit. If it is the engine that has changed, and not
//! the piece, it also raises the crate's version.

use std::path::Path;

use sha2::{Digest, Sha256};

use crate::support::*;

const PINS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pins.tsv");

/// The world's own hash, and one of the trace, which holds even if the way of hashing a world changes.
fn pin(name: &str) -> String {
    let folder = Piece::new(&[]);
    folder.succeed(&format!(
        "sim {name} --seconds 30 --made-up-visitors 4 --seed 1 --report report --trace trace --trace-every 30"
    ));
    let trace: String = Sha256::digest(folder.read("trace"))[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{name}\t{}\t{trace}\n", folder.json("report")["hash"].as_str().unwrap())
}

#[test]
fn every_shipped_piece_gives_its_pinned_hashes() {
    let pieces = pieces_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts"));
    let found: String = pieces.iter().map(|name| pin(name)).collect();
    if std::env::var_os("BESTIARY_PIN").is_some() {
        std::fs::write(PINS, &found).unwrap();
    }
    let pinned = std::fs::read_to_string(PINS).unwrap();
    let changed: Vec<_> = found.lines().filter(|line| !pinned.lines().any(|pin| pin == *line)).collect();
    assert!(changed.is_empty(), "these are not as tests/fixtures/pins.tsv has them:\n{}", changed.join("\n"));
    assert_eq!(pinned.lines().count(), pieces.len());
}
