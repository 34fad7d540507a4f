//! glTF, as far as the world needs it: joints, morphs and clips. Pages read the meshes from the same file.

mod clips;
mod document;
mod height;

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{Mat3, Mat4, Vec3, Vec4};
use gltf::{Gltf, buffer, image};

pub use self::document::open;
use crate::base::{Name, facing, limits};
use crate::piece::Refusal;
use crate::pose::{Joint, Model};

/// glTF has +z ahead, +x to the left and +y up.
const UPRIGHT: Mat4 = Mat4::from_cols(Vec4::Y, Vec4::Z, Vec4::X, Vec4::W);

fn broken(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(
        format!("is not a sound glTF file ({})", String::from_iter(cause.to_string().chars().take(160))),
        "export it again as glTF 2.0, without compression",
    )
}

/// The library trusts parts of a file that it does not check.
fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(broken("its parts do not fit together")))
}

/// Where in the piece a file that a model names is. `None` for data that it holds itself.
fn path_of(uri: &str, model: &str) -> Option<String> {
    let folder = model.rfind('/').map_or("", |slash| &model[..=slash]);
    (!uri.starts_with("data:")).then(|| {
        format!("{folder}{}", percent_encoding::percent_decode_str(uri.trim_start_matches("./")).decode_utf8_lossy())
    })
}

pub fn files_of<'a>(document: &'a Gltf, file: &'a str) -> impl Iterator<Item = String> {
    let json = document.as_json();
    let uris = json.buffers.iter().map(|buffer| &buffer.uri).chain(json.images.iter().map(|image| &image.uri));
    uris.flatten().filter_map(move |uri| path_of(uri, file))
}

pub fn read(
    document: &Gltf,
    file: &str,
    beside: &[(String, Option<&[u8]>)],
    height: Option<f32>,
    turn: f32,
) -> Result<Model, Refusal> {
    let find = |uri: &str| beside.iter().find(|known| Some(&known.0) == path_of(uri, file).as_ref());
    let buffer = |buffer: buffer::Buffer| match buffer.source() {
        buffer::Source::Bin => document.blob.as_deref().map(Cow::Borrowed).ok_or_else(|| broken("it is cut short")),
        buffer::Source::Uri(uri) => match find(uri) {
            Some((path, bytes)) => bytes.map(Cow::Borrowed).ok_or_else(|| {
                Refusal::new(format!("needs {path}, which is not in the piece"), "copy it in, or export one .glb")
            }),
            None => BASE64_STANDARD.decode(uri.split_once(',').unwrap_or_default().1).map(Cow::Owned).map_err(broken),
        },
    };
    guarded(|| {
        let buffers = document.buffers().map(buffer).collect::<Result<Vec<_>, _>>()?;
        let (joints, rests) = skeleton(document)?;
        let scale = height.map(|height| height::measure(document, &buffers, &joints, &rests).map(|own| height / own));
        let placement = place(scale.transpose()?.unwrap_or(1.0), turn)?;
        let missing = document
            .images()
            .filter_map(|picture| if let image::Source::Uri { uri, .. } = picture.source() { find(uri) } else { None });
        let flaws = missing
            .filter(|known| known.1.is_none())
            .map(|known| format!("the texture {} is not in the piece", known.0))
            .collect();
        let rests: Vec<Mat4> = rests.iter().map(|rest| placement * *rest).collect();
        Ok(Model {
            file: file.into(),
            placement,
            clips: clips::read(document, &buffers, &joints, &rests, placement)?,
            joints,
            flaws,
        })
    })
}

/// With where each rests, in the file's space.
fn skeleton(document: &Gltf) -> Result<(Vec<Joint>, Vec<Mat4>), Refusal> {
    let vertices = document
        .meshes()
        .flat_map(|mesh| mesh.primitives())
        .filter_map(|part| part.get(&gltf::Semantic::Positions))
        .map(|points| points.count())
        .fold(0, usize::saturating_add);
    if document.nodes().len() > limits::JOINTS || vertices > limits::VERTICES {
        let limit = format!("the limits are {} and {}: simplify it", limits::JOINTS, limits::VERTICES);
        return Err(Refusal::new(format!("has {} nodes and {vertices} vertices", document.nodes().len()), limit));
    }
    let short = |name: &str| Name::from(&name[..name.floor_char_boundary(limits::NAME_BYTES)]);
    let joint = |node: gltf::Node| {
        let (mesh, name) =
            (node.mesh(), node.name().map_or_else(|| format!("node {}", node.index() + 1).into(), short));
        let extras: serde_json::Value =
            mesh.as_ref().and_then(|mesh| serde_json::from_str(mesh.extras().as_ref()?.get()).ok()).unwrap_or_default();
        let morphs = 0..mesh
            .and_then(|mesh| mesh.primitives().next())
            .map_or(0, |part| part.morph_targets().len().min(limits::JOINTS));
        let morphs = morphs.map(|morph| {
            extras["targetNames"][morph].as_str().map_or_else(|| format!("morph {}", morph + 1).into(), short)
        });
        Joint { name, hinge: 1, morphs: morphs.collect(), ..Joint::default() }
    };
    let mut joints: Vec<Joint> = document.nodes().map(joint).collect();
    document
        .nodes()
        .for_each(|node| node.children().for_each(|child| joints[child.index()].parent = Some(node.index() as u16)));
    let locals: Vec<Mat4> = document.nodes().map(|node| Mat4::from_cols_array_2d(&node.transform().matrix())).collect();
    let rest = |node: u16| {
        let line: Vec<u16> = std::iter::successors(Some(node), |&node| joints[usize::from(node)].parent)
            .take(joints.len() + 1)
            .collect();
        (line.len() <= joints.len())
            .then(|| line.iter().fold(Mat4::IDENTITY, |below, &node| locals[usize::from(node)] * below))
    };
    let rests =
        (0..joints.len() as u16).map(rest).collect::<Option<_>>().ok_or_else(|| broken("a node is inside itself"))?;
    Ok((joints, rests))
}

fn place(scale: f32, turn: f32) -> Result<Mat4, Refusal> {
    if !scale.is_normal() || scale < 0.0 {
        return Err(Refusal::new("has no height to scale", "leave out `height`"));
    }
    let way = facing(turn).extend(0.0);
    Ok(Mat4::from_mat3(Mat3::from_cols(way, Vec3::Z.cross(way), Vec3::Z))
        * Mat4::from_scale(Vec3::splat(scale))
        * UPRIGHT)
}
