//! The piece's lamps and fixtures, for the studio.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::formats::lights::LampMixer;
use crate::piece::Piece;
use crate::world::Frame;

pub fn describe(piece: &Piece) -> Value {
    let strips = piece.lighting.strips.iter().map(|strip| {
        let places = strip.places.iter().map(|place| (place.as_dvec2() * 1000.0).round() / 1000.0);
        json!({ "name": strip.patch.name, "output": strip.patch.output, "places": Vec::from_iter(places) })
    });
    let fixtures =
        piece.lighting.fixtures.iter().map(|own| json!({ "name": own.patch.name, "output": own.patch.output }));
    json!({ "strips": Vec::from_iter(strips), "fixtures": Vec::from_iter(fixtures) })
}

/// `None` for a piece that has no lights.
pub fn colors(frame: &Frame, mixer: &mut LampMixer) -> Option<Value> {
    let lighting = Some(&frame.piece.lighting).filter(|own| !own.strips.is_empty() || !own.fixtures.is_empty())?;
    mixer.mix(frame, |_| true);
    let strip = |index| BASE64_STANDARD.encode(Vec::from_iter(mixer.bytes(index).flatten()));
    let fixtures = lighting.fixtures.iter().zip(&frame.fixtures).zip(frame.fixture_lamps()).map(|((fixture, output), lamp)| {
        json!({ "at": fixture.position(&frame.piece.numbers), "color": lamp.color, "target": output.target })
    });
    let strips = Vec::from_iter((0..lighting.strips.len()).map(strip));
    Some(json!({ "type": "lamps", "strips": strips, "fixtures": Vec::from_iter(fixtures) }))
}
