//! Opens a glTF file, if the page can draw it.

use std::borrow::Cow;

use gltf::{Document, Glb, Gltf};
use serde_json::{Value, json};

use super::{broken, guarded};
use crate::piece::Refusal;

/// The extensions that three.js's loader draws with no decoder beside it. A browser test holds this to its source.
const DRAWN: [&str; 19] = [
    "EXT_materials_bump",
    "EXT_mesh_gpu_instancing",
    "EXT_texture_avif",
    "EXT_texture_webp",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_diffuse_roughness",
    "KHR_materials_dispersion",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

/// The loader fails on this even where the file says that it can be done without.
const DRACO: &str = "KHR_draco_mesh_compression";

pub fn open(bytes: &[u8]) -> Result<Gltf, Refusal> {
    guarded(|| {
        let (text, blob) = match bytes.starts_with(b"glTF") {
            true => Glb::from_slice(bytes).map(|glb| (glb.json, glb.bin)).map_err(broken)?,
            false => (bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).into(), None),
        };
        let mut json: Value = serde_json::from_slice(&text).map_err(broken)?;
        check_extensions(&json)?;
        strip_unused(&mut json);
        let document = Document::from_json(serde_json::from_value(json).map_err(broken)?).map_err(broken)?;
        Ok(Gltf { document, blob: blob.map(Cow::into_owned) })
    })
}

fn check_extensions(json: &Value) -> Result<(), Refusal> {
    let listed = |key: &str| json[key].as_array().into_iter().flatten().filter_map(Value::as_str);
    let mut needed = listed("extensionsRequired").chain(listed("extensionsUsed").filter(|name| *name == DRACO));
    let Some(name) = needed.find(|name| !DRAWN.contains(name)) else { return Ok(()) };
    let fix = match name {
        _ if name.ends_with("_compression") => "export it again without Draco or meshopt compression",
        "KHR_texture_basisu" => "export it again with PNG, JPEG or WebP textures, not KTX2",
        "KHR_materials_pbrSpecularGlossiness" => "export it again with metallic and roughness materials",
        _ => "export it again without that extension",
    };
    let name = String::from_iter(name.chars().take(60).flat_map(char::escape_debug));
    Err(Refusal::new(format!("needs the glTF extension {name}, which the 3D view cannot draw"), fix))
}

fn each<'a>(json: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten().filter(|item| item.is_object())
}

fn remove(json: &mut Value, keys: &[&str]) {
    json.as_object_mut().into_iter().for_each(|fields| fields.retain(|key, _| !keys.contains(&key.as_str())));
}

fn retain(json: &mut Value, key: &str, is_kept: impl Fn(&Value) -> bool) {
    json.get_mut(key).and_then(Value::as_array_mut).into_iter().for_each(|items| items.retain(&is_kept));
}

/// The library is stricter than glTF is, so it is shown only what the world uses.
fn strip_unused(json: &mut Value) {
    remove(json, &["extensionsRequired", "materials", "textures", "samplers", "cameras"]);
    each(json, "nodes").for_each(|node| remove(node, &["camera"]));
    each(json, "scenes").filter(|scene| scene["nodes"].is_null()).for_each(|scene| scene["nodes"] = json!([]));
    for mesh in each(json, "meshes") {
        retain(mesh, "primitives", |part| !part["attributes"]["POSITION"].is_null());
        each(mesh, "primitives").for_each(|part| remove(part, &["material"]));
    }
    for animation in each(json, "animations") {
        retain(animation, "channels", |channel| !channel["target"]["node"].is_null());
    }
    // One with no data is all zeros, as a morph that moves nothing is. An empty view stands in for it.
    let views = json["bufferViews"].as_array().map_or(0, Vec::len);
    let bare = each(json, "accessors").filter(|one| one["bufferView"].is_null() && one["sparse"].is_null());
    if bare.map(|accessor| accessor["bufferView"] = views.into()).count() > 0 {
        let list = json.get_mut("bufferViews").and_then(Value::as_array_mut);
        list.into_iter().for_each(|list| list.push(json!({ "buffer": 0, "byteLength": 0 })));
    }
}
