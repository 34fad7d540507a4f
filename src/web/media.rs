//! The pictures, videos, models and sounds of the running piece, and no other files.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::task::spawn_blocking;

use super::state::StudioState;
use crate::base::limits;
use crate::formats::file_name::is_video;
use crate::process::lock;

/// As plain bytes, so that no file can run as a page.
const BYTES: &str = "application/octet-stream";

pub fn routes() -> Router<Arc<StudioState>> {
    Router::new()
        .route("/asset/{*path}", get(asset))
        .route("/picture/{name}", get(picture))
        .route("/video/{*path}", get(video))
}

pub fn respond(kind: &'static str, bytes: Option<impl Into<Bytes>>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    bytes.map_or_else(|| StatusCode::NOT_FOUND.into_response(), |bytes| (headers, bytes.into()).into_response())
}

async fn asset(State(studio): State<Arc<StudioState>>, Path(path): Path<String>) -> Response {
    let asset = studio.shared.piece().assets.get(&path).filter(|_| !is_video(&path)).cloned();
    respond(BYTES, asset.map(|asset| Bytes::from_owner(asset.0)))
}

/// One of the piece's, or a drawing that has been let in.
async fn picture(State(studio): State<Arc<StudioState>>, Path(name): Path<String>) -> Response {
    let find = move || {
        let key: u32 = name.strip_suffix(".png")?.parse().ok()?;
        let drawings = lock(&studio.shown_drawings).clone();
        let drawing = drawings.values().find(|drawing| drawing.key == key && !drawing.png.0.is_empty());
        drawing
            .map(|drawing| drawing.png.0.to_vec())
            .or_else(|| Some(studio.shared.piece().pictures().get(&key)?.png.clone()))
    };
    respond("image/png", spawn_blocking(find).await.ok().flatten())
}

async fn video(State(studio): State<Arc<StudioState>>, Path(path): Path<String>) -> Response {
    let is_used = is_video(&path) && studio.shared.piece().assets.contains_key(&path);
    let read = move || is_used.then(|| studio.folder.bytes_of(&path, limits::VIDEO_BYTES).ok())?;
    respond(BYTES, spawn_blocking(read).await.ok().flatten())
}
