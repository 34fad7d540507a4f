//! What the 3D view is sent.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde_json::{Value, json};

use crate::base::{Digest, Number, Slot, facing};
use crate::formats::palette::hex;
use crate::piece::{CAMERA, Piece};
use crate::pose::Rig;
use crate::space::Room;
use crate::world::Frame;

/// Tells a frame of poses from a plain one.
const POSES_MARKER: f32 = -1.0;

/// Heights along each side of the ground.
const TERRAIN_SAMPLES: usize = 129;

pub fn describe(piece: &Piece) -> Value {
    let (numbers, scenery) = (&piece.numbers[..], &piece.scenery);
    let three = |slots: Option<[Slot; 3]>| slots.map_or([0.0; 3], |slots| slots.map(|slot| numbers[slot]));
    let rig = |Rig { model, is_placeholder, joints, parts, channels, .. }: &Rig| {
        let parts = parts.iter().map(|part| {
            json!({ "shape": part.shape, "joint": part.joint, "size": three(Some(part.size)), "at": three(part.at), "turn": three(part.turn), "color": part.color.map(hex), "shines": part.shines })
        });
        json!({
            "model": model.as_ref().map(|model| json!({ "file": model.file, "placement": model.placement, "nodes": model.joints.len() })), "placeholder": is_placeholder,
            "joints": Vec::from_iter(joints.iter().map(|joint| json!({ "parent": joint.parent, "at": three(joint.at) }))),
            "parts": Vec::from_iter(parts), "channels": Vec::from_iter(channels.iter().map(|channel| [channel.joint, channel.axis])),
        })
    };
    let [fog, sun, walls] = three(Some(scenery.numbers));
    // It is enough to tell one save from the next, and a large model is not read through for each tuning.
    let edition = piece
        .assets
        .values()
        .fold(&mut Digest::default(), |digest, asset| {
            digest
                .number(asset.0.len() as u64)
                .bytes(&Vec::from_iter(asset.0.iter().step_by(asset.0.len() / (1 << 20) + 1).copied()))
        })
        .finish() as u32;
    json!({
        "type": "bodies", "rigs": Vec::from_iter(piece.species.iter().map(|species| rig(&species.rig))), "edition": edition, "audio": scenery.audio,
        "sky": scenery.sky.map(hex), "ground": scenery.ground.map(hex), "texture": scenery.texture, "fog": fog, "sun": sun, "walls": walls,
    })
}

pub fn terrain(room: &Room) -> Value {
    let posts = if room.terrain.is_some() { TERRAIN_SAMPLES } else { 2 };
    let spots = (0..posts * posts).map(|post| {
        room.bounds.low.xy()
            + room.bounds.size.xy() * Vec2::new((post % posts) as f32, (post / posts) as f32) / (posts - 1) as f32
    });
    json!({ "type": "terrain", "posts": posts, "heights": Vec::from_iter(spots.map(|spot| (f64::from(room.ground(spot)) * 1e3).round() / 1e3)) })
}

pub fn pack(frame: &Frame) -> Vec<u8> {
    let (looks, mut floats) = (super::LookNumbers::of(&frame.piece), vec![POSES_MARKER]);
    for creature in frame.all(false).chain(frame.all(true)).chain(frame.ghosts()) {
        let ((look, look_number), values, forward) =
            (looks.get(&creature), creature.values(&frame.piece.numbers), creature.forward());
        let number = |number: Option<Number>, usual| number.map_or(usual, |number| values.get(number));
        floats.extend([creature.id() as f32, creature.species_id as f32, look_number as f32]);
        floats.extend(
            (creature.position() - Vec3::Z * creature.species.centre_height(&frame.piece.numbers, &frame.room))
                .to_array(),
        );
        floats.extend([creature.heading(), forward.z.clamp(-1.0, 1.0).asin().to_degrees(), creature.bank()]);
        floats.extend([
            number(look.tinted, 0.0),
            number(look.size, 1.0),
            number(look.light, 0.0),
            number(look.light_height, 1.0),
            number(look.sparks, 0.0),
        ]);
        floats.extend(creature.pose());
    }
    floats.into_iter().flat_map(f32::to_le_bytes).collect()
}

pub fn cameras(frame: &Frame) -> Vec<Value> {
    let shots = frame.all(true).chain(frame.all(false)).filter_map(|creature| {
        let (camera, subject, values) = (creature.species.state(creature.state_index(0)).camera?, creature.subject()?, creature.values(&frame.piece.numbers));
        let [distance, height, aim, angle, fov, glide] = std::array::from_fn(|key| camera[key].map_or(CAMERA[key].1, |number| values.get(number)));
        let eye = subject + (facing(angle) * distance).extend(height);
        Some(json!({ "name": creature.species(), "eye": eye.with_z(eye.z.max(frame.room.ground(eye.xy()) + 0.3)), "aim": subject + Vec3::Z * aim, "fov": fov, "glide": glide }))
    });
    shots.take(8).collect()
}
