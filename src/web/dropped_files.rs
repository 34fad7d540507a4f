//! Takes a picture, a shader, a sound or a video that is dropped on the studio into the piece's folder.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::put;
use serde_json::json;

use super::guard;
use super::state::StudioState;
use crate::base::{Asset, limits};
use crate::formats::assets::CachedAssetReader;
use crate::formats::file_name::{ending, is_video, split};
use crate::lua::edit::quoted;
use crate::piece::{AssetReader, Draft, PictureRequest, PictureUse, Refusal};
use crate::process::write_whole;

/// Where a file goes that the piece does not use yet, and where one that it replaces is kept.
const NEW_FILES: &str = "art";
const REPLACED_FILES: &str = ".bestiary/replaced";

pub fn routes() -> Router<Arc<StudioState>> {
    Router::new()
        .route("/files/{name}", put(receive))
        .route_layer(DefaultBodyLimit::max(limits::VIDEO_BYTES))
        .route_layer(axum::middleware::from_fn(guard::require_edit))
}

async fn receive(State(studio): State<Arc<StudioState>>, Path(name): Path<String>, bytes: Bytes) -> Response {
    match tokio::task::spawn_blocking(move || take(&studio, &name, &bytes))
        .await
        .unwrap_or_else(|error| Err(error.into()))
    {
        Ok(taken) => taken.into_response(),
        Err(error) => {
            (StatusCode::UNPROCESSABLE_ENTITY, json!({ "error": format!("{error:#}") }).to_string()).into_response()
        }
    }
}

/// Gives a line of Lua that uses the file, if it can be read.
fn usage(path: &str, bytes: &[u8]) -> Result<String, Refusal> {
    let start = if is_video(path) { &bytes[..bytes.len().min(64)] } else { bytes };
    let (draft, mut cache) =
        (Draft { assets: [(path.into(), Asset(start.into()))].into(), ..Draft::default() }, Default::default());
    let mut reader = CachedAssetReader::new(&draft, &mut cache);
    let (file, name) = (quoted(path), quoted(split(path).1.split('.').next().unwrap_or_default()));
    match &*ending(path) {
        "png" | "apng" | "jpg" | "jpeg" | "webp" | "gif" | "svg" => {
            let request = PictureRequest { file: path.into(), layout: Default::default(), purpose: PictureUse::Body };
            let read = reader.picture(&request);
            read.problem.filter(|_| read.value.is_none()).map_or(Ok(format!("look {{ image = {file} }}")), Err)
        }
        // Its picture may be the next file to come.
        "json" => crate::formats::picture::sheet_named_by(path, bytes).map(|_| format!("look {{ image = {file} }}")),
        "fs" | "isf" => reader.shader(path).problem.map_or(Ok(format!("backdrop {name} {{ shader = {file} }}")), Err),
        "wav" | "ogg" | "mp3" | "flac" => reader.media(path).map(|()| format!("audio {name} {{ file = {file} }}")),
        _ if is_video(path) => reader.video(path).map(|_| format!("backdrop {name} {{ video = {file} }}")),
        _ => Err(Refusal::new(
            format!("{path} is not a picture, a shader, a sound or a video"),
            "copy it into the folder yourself",
        )),
    }
}

fn take(studio: &StudioState, name: &str, bytes: &[u8]) -> Result<String> {
    let (folder, piece) = (&studio.folder, studio.shared.piece());
    if folder.path().is_none() {
        bail!("a built-in piece cannot be changed; for a copy: bestiary new my-piece --from {}", folder.name);
    } else if name.starts_with(['.', '~'])
        || name.contains(['/', '\\', ':', '#'])
        || name.contains(char::is_control)
        || name.len() > 200
    {
        bail!("{name:?} cannot be the name of a file in a piece; give it a plainer one");
    } else if bytes.len() > limits::ASSET_BYTES && !is_video(name) {
        bail!("{name} has {} bytes, and the limit is {}", bytes.len(), limits::ASSET_BYTES);
    }
    let used = piece.assets.keys().find(|path| split(path).1 == name);
    let path = used.cloned().unwrap_or_else(|| format!("{NEW_FILES}/{name}"));
    let line = usage(&path, bytes).map_err(|Refusal { problem, fix }| anyhow!("{problem}; {fix}"))?;
    let (file, old) = (folder.locate(&path)?, folder.locate(&format!("{REPLACED_FILES}/{name}"))?);
    let replaces = file.exists();
    let write = || {
        if replaces {
            old.parent().map(std::fs::create_dir_all).transpose()?;
            std::fs::copy(&file, &old)?;
        }
        file.parent().map(std::fs::create_dir_all).transpose()?;
        write_whole(&file, bytes)
    };
    write().with_context(|| format!("cannot write {path}"))?;
    let replaced = replaces.then(|| format!("{REPLACED_FILES}/{name}"));
    Ok(json!({ "path": path, "usage": used.is_none().then_some(line), "replaced": replaced }).to_string())
}
