//! Visitors as TUIO 1.1 cursors, for a program that takes bestiary as its tracker.

use glam::{Vec2, Vec3Swizzles};

use super::write::OutgoingArgument::{Float, Int, Text};
use super::write::{BUNDLE, write_message};
use crate::formats::outgoing::{FrameEncoder, OutputView};

const ADDRESS: &str = "/tuio/2Dcur";

/// Of a `set` and an `fseq` together.
const CLOSING_BYTES: usize = 92;

/// Every bundle lists everyone, so a crowd's are longer than usual, and still hold this many `set`s.
const FEWEST_SETS: usize = 16;

#[derive(Default)]
pub struct TuioEncoder {
    frame: u32,
}

impl FrameEncoder for TuioEncoder {
    fn encode(&mut self, view: &OutputView, send: &mut dyn FnMut(&[u8])) {
        self.frame = self.frame % i32::MAX as u32 + 1;
        let (bounds, visitors) = (&view.frame.room.bounds, Vec::from_iter(view.visitors()));
        let mut opening = BUNDLE.to_vec();
        write_message(&mut opening, ADDRESS, &[Text("source"), Text("bestiary")]);
        let alive = [Text("alive")].into_iter().chain(visitors.iter().map(|visitor| Int(visitor.id)));
        write_message(&mut opening, ADDRESS, &Vec::from_iter(alive));
        let each = Some(view.output.datagram.saturating_sub(opening.len()) / CLOSING_BYTES)
            .filter(|&sets| sets > 0)
            .unwrap_or(FEWEST_SETS);
        let scale = Vec2::new(1.0, -1.0) / bounds.size.xy();
        for part in visitors.chunks(each).chain(visitors.is_empty().then_some(&[][..])) {
            let mut bundle = opening.clone();
            for visitor in part {
                let [x, y] = ((visitor.position - bounds.low).xy() * scale + Vec2::Y).to_array().map(Float);
                let [dx, dy] = (visitor.velocity.xy() * scale).to_array().map(Float);
                write_message(&mut bundle, ADDRESS, &[Text("set"), Int(visitor.id), x, y, dx, dy, Float(0.0)]);
            }
            write_message(&mut bundle, ADDRESS, &[Text("fseq"), Int(self.frame)]);
            send(&bundle);
        }
    }
}
