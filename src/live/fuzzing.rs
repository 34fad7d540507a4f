//! Ways in to the parsers, which exist only under `cargo fuzz`.

use super::Switchboard;
use super::tracking::Line;
use crate::formats::{recording, text, tracks};

/// Packets with the byte 0xC0 between them, a tenth of a second apart.
pub fn packets(bytes: &[u8]) {
    let (mut board, line) = (Switchboard::default(), Line { port: 1, from: ([127, 0, 0, 1], 1).into() });
    for (packet, step) in bytes.split(|&byte| byte == 0xc0).zip(1..) {
        board.take(line, packet, f64::from(step) / 10.0, &mut |message, _| drop(message.map(ToString::to_string)));
        board.people(f64::from(step) / 10.0);
    }
}

/// A track file.
pub fn tracks(bytes: &[u8]) {
    drop(text::decode(bytes).map(|text| tracks::read("tracks", &text, &Default::default())));
}

/// A recording.
pub fn recording(bytes: &[u8]) {
    if let Ok((_, mut reader)) = recording::Reader::open("recording", bytes) {
        while let Ok(Some(_)) = reader.next_entry() {}
    }
}
