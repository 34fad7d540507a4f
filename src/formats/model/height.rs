//! How tall a model is at rest, as the page draws it.

use std::borrow::Cow;

use glam::{Mat4, Vec3};
use gltf::accessor::{DataType, Item, Iter};
use gltf::{Accessor, Gltf, Primitive, Semantic, Skin};

use super::broken;
use crate::piece::Refusal;
use crate::pose::Joint;

type Buffers<'a> = &'a [Cow<'a, [u8]>];

/// In the file's units. `rests` has where each node is in the file's space.
pub fn measure(document: &Gltf, buffers: Buffers, joints: &[Joint], rests: &[Mat4]) -> Result<f32, Refusal> {
    let scene = document.default_scene().or_else(|| document.scenes().next());
    let roots: Option<Vec<usize>> = scene.map(|scene| scene.nodes().map(|node| node.index()).collect());
    let is_shown = |node: &gltf::Node| {
        let mut line = std::iter::successors(Some(node.index()), |&node| joints[node].parent.map(usize::from));
        roots.as_ref().is_none_or(|roots| line.any(|node| roots.contains(&node)))
    };
    let (mut low, mut high) = (f32::MAX, f32::MIN);
    for node in document.nodes().filter(is_shown) {
        for part in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let points = positions(&part, buffers).unwrap_or_default();
            let placed = match node.skin().filter(|_| part.get(&Semantic::Joints(0)).is_some()) {
                Some(skin) => {
                    skinned(points, &part, &skin, buffers, rests).ok_or_else(|| broken("a skin is damaged"))?
                }
                None => points.into_iter().map(|point| rests[node.index()].transform_point3(point)).collect(),
            };
            for point in placed {
                (low, high) = (low.min(point.y), high.max(point.y));
            }
        }
    }
    Ok(high - low)
}

/// They may have been quantised, which the library's own reader does not allow for.
fn positions(part: &Primitive, buffers: Buffers) -> Option<Vec<Vec3>> {
    fn read<T: Item + Copy + Into<f32>>(accessor: &Accessor, buffers: Buffers, full: T) -> Option<Vec<Vec3>> {
        let stored = Iter::<[T; 3]>::new(accessor.clone(), |buffer| buffers.get(buffer.index()).map(|bytes| &**bytes))?;
        let unit = if accessor.normalized() { full.into() } else { 1.0 };
        Some(stored.take(accessor.count()).map(|point| Vec3::from(point.map(T::into)) / unit).collect())
    }
    let accessor = part.get(&Semantic::Positions)?;
    match accessor.data_type() {
        DataType::I8 => read(&accessor, buffers, i8::MAX),
        DataType::U8 => read(&accessor, buffers, u8::MAX),
        DataType::I16 => read(&accessor, buffers, i16::MAX),
        DataType::U16 => read(&accessor, buffers, u16::MAX),
        DataType::U32 | DataType::F32 => read(&accessor, buffers, 1f32),
    }
}

/// A skinned mesh goes where its joints take it, whatever its own node says.
fn skinned(points: Vec<Vec3>, part: &Primitive, skin: &Skin, buffers: Buffers, rests: &[Mat4]) -> Option<Vec<Vec3>> {
    let data = |buffer: gltf::Buffer| buffers.get(buffer.index()).map(|bytes| &**bytes);
    let mut unbind = skin.reader(data).read_inverse_bind_matrices().into_iter().flatten();
    let mut unbind = || unbind.next().map_or(Mat4::IDENTITY, |matrix| Mat4::from_cols_array_2d(&matrix));
    let bones: Vec<Mat4> = skin.joints().map(|joint| rests[joint.index()] * unbind()).collect();
    let reader = part.reader(data);
    let place = |(point, (joints, weights)): (Vec3, ([u16; 4], [f32; 4]))| {
        let pulls =
            joints.iter().zip(weights).filter_map(|(&joint, weight)| Some((bones.get(usize::from(joint))?, weight)));
        pulls.map(|(bone, weight)| bone.transform_point3(point) * weight).sum::<Vec3>() / weights.iter().sum::<f32>()
    };
    let social = reader.read_joints(0)?.into_u16().zip(reader.read_weights(0)?.into_f32());
    Some(points.into_iter().zip(social).map(place).collect())
}
