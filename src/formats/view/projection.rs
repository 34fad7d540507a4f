//! Looks, pictures, backdrops and marks, as pages are told of them.

use std::collections::BTreeMap;

use glam::Vec3Swizzles;
use serde_json::{Value, json};

use crate::base::Slot;
use crate::formats::palette::hex;
use crate::piece::{LayerContent, Look, MarkStyle, Picture, PictureLayer, PictureLook, Piece, ShaderValue, Species};

/// By key. The pixels are fetched apart.
pub fn pictures(piece: &Piece) -> Value {
    let describe = |picture: &Picture| {
        let columns = Picture::columns(picture.durations.len());
        json!({ "size": picture.size, "columns": columns, "durations": picture.durations, "isPixelArt": picture.is_pixel_art() })
    };
    piece.pictures().into_iter().map(|(key, picture)| (key.to_string(), describe(picture))).collect()
}

/// By file.
pub fn shaders(piece: &Piece) -> Value {
    let shaders = piece.projection.layers.iter().filter_map(|layer| match &layer.content {
        LayerContent::Shader(shader, _) => Some((&shader.file, shader)),
        _ => None,
    });
    json!(BTreeMap::from_iter(shaders))
}

/// `color` is the state's own.
pub fn look(species: &Species, look: &Look, color: [u8; 3], numbers: &[f32]) -> Value {
    let [own, tint, text_color] = [look.color, look.tint, look.text_color].map(|color| Some(color?.get(numbers)));
    let (shown, image) = (own.unwrap_or(color), &look.image);
    let number = |slot: Option<Slot>, usual: f32| slot.map_or(usual, |slot| numbers[slot]);
    let image = json!({
        "multiplier": own.map(hex),
        "facing": image.facing.unwrap_or("right"),
        "anchor": image.anchor.map_or([0.5; 2], |anchor| anchor.map(|slot| numbers[slot])),
        "turn": image.turn.unwrap_or("freely"),
        "tilt": number(image.tilt, 0.0),
        "fps": image.fps.map(|slot| numbers[slot]),
        "stride": number(image.stride, 0.0),
        "once": image.plays_once,
        "bend": image.bend.unwrap_or("none"),
        "bending": number(image.bending, 1.0),
        "beat": number(image.beat, PictureLook::BEAT),
        "isTinted": look.tint.is_some(),
    });
    json!({
        "shape": look.shape.unwrap_or(species.shape),
        "radius": species.radius(numbers),
        "length": number(look.length, 20.0),
        "color": hex(color),
        "shown": hex(shown),
        "tint": hex(tint.unwrap_or(shown)),
        "image": image,
        "fade": number(look.fade, Look::FADE),
        "order": look.order,
        "isAdditive": look.is_additive,
        "text": look.text,
        "textColor": hex(text_color.unwrap_or([255; 3])),
        "textSize": number(look.text_size, Look::TEXT_SIZE),
    })
}

fn layer(layer: &PictureLayer, piece: &Piece) -> Value {
    let (numbers, room) = (&piece.numbers[..], &piece.room.bounds);
    let value = |value: &ShaderValue| match value {
        ShaderValue::Numbers(slots) => json!({ "numbers": Vec::from_iter(slots.iter().map(|&slot| numbers[slot])) }),
        ShaderValue::Picture(picture) => json!({ "picture": picture.key }),
        ShaderValue::Scent(scent) => json!({ "scent": scent }),
    };
    let mut described = match &layer.content {
        LayerContent::Missing => json!({}),
        LayerContent::Color(color) => json!({ "color": hex(color.get(numbers)) }),
        LayerContent::Scent(scent, color) => json!({ "scent": scent, "color": hex(color.get(numbers)) }),
        LayerContent::Picture(picture) => json!({ "picture": picture.key }),
        LayerContent::Video(file, edition) => json!({ "video": file, "edition": edition }),
        LayerContent::Shader(shader, values) => {
            json!({ "shader": shader.file, "values": Value::from_iter(values.iter().map(|(name, own)| (name, value(own)))) })
        }
    };
    let whole = [room.low.xy(), room.size.xy()].map(|pair| pair.to_array()).concat();
    described["rect"] = json!(layer.rect.map_or(whole, |rect| rect.map(|slot| numbers[slot]).into()));
    described["opacity"] = json!(layer.opacity.map_or(1.0, |slot| numbers[slot]));
    (described["name"], described["order"]) = (json!(layer.name), json!(layer.order));
    described["isAdditive"] = json!(layer.is_additive);
    described
}

fn mark(mark: &MarkStyle, numbers: &[f32]) -> Value {
    json!({
        "shape": mark.shape,
        "picture": mark.picture.as_ref().map_or(0, |picture| picture.key),
        "color": hex(mark.color.get(numbers)),
        "size": numbers[mark.size],
        "grows": numbers[mark.grows],
        "seconds": numbers[mark.seconds],
        "count": numbers[mark.count],
        "scatter": numbers[mark.scatter],
        "opacity": numbers[mark.opacity],
        "drift": mark.drift.map_or([0.0; 2], |drift| drift.map(|slot| numbers[slot])),
        "order": mark.order,
        "isAdditive": mark.is_additive,
    })
}

pub fn describe(piece: &Piece) -> Value {
    let (projection, numbers) = (&piece.projection, &piece.numbers[..]);
    let halo = projection.visitors.as_ref().and_then(|look| {
        Some(json!({ "color": hex(look.halo?.get(numbers)), "size": numbers[look.size], "opacity": numbers[look.opacity] }))
    });
    let (blackout, mask) = (&projection.blackout, projection.blackout.picture.as_ref().map(|picture| picture.key));
    json!({
        "layers": Vec::from_iter(projection.layers.iter().map(|own| layer(own, piece))),
        "marks": Vec::from_iter(projection.marks.iter().map(|own| mark(own, numbers))),
        "halo": halo,
        "blackout": { "hidden": blackout.hidden, "shown": blackout.shown, "picture": mask },
    })
}
