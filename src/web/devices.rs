//! Shows the studio's Set-up what lidars and cameras see. A link that is only for watching gets none of it.

use std::io::Cursor;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, put};
use serde_json::{Value, json};

use super::guard;
use super::state::StudioState;
use crate::piece::{DeviceKind, Tracker};
use crate::process::{DevicePreview, DeviceStatus, lock};
use crate::sensing::camera::VideoFrame;
use crate::show::clock;

/// Previews are made for so many seconds after a page last asked.
const WATCHING: f64 = 30.0;

pub fn routes() -> Router<Arc<StudioState>> {
    Router::new()
        .route("/devices", get(list))
        .route("/devices/picture/{place}", get(picture))
        .route("/devices/alignment/{place}", put(start_alignment).get(alignment).delete(stop_alignment))
        .route_layer(axum::middleware::from_fn(guard::require_edit))
}

fn uncached(kind: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-store")], body).into_response()
}

fn describe(place: usize, tracker: &Tracker, status: &DeviceStatus) -> Option<Value> {
    let mut about = match tracker.device.as_ref()?.kind {
        DeviceKind::Lidar { mount, .. } => {
            json!({ "kind": "lidar", "at": mount.at, "facing": mount.facing.to_degrees(), "upsideDown": mount.is_upside_down })
        }
        DeviceKind::Camera { .. } => {
            let calibration = tracker.calibration.as_ref();
            json!({ "kind": "camera", "pairs": calibration.map(|it| &it.pairs), "toFloor": calibration.map(|it| it.homography.columns()),
                "calibration": calibration.map(|it| it.describe()) })
        }
    };
    (about["name"], about["place"], about["summary"]) = (json!(*tracker.name), json!(place), json!(status.summary));
    (about["alive"], about["count"]) = (json!(status.health.alive), json!(status.health.people.len()));
    if let Some(DevicePreview::Lidar(layout, beams)) = status.preview.as_deref() {
        let centimetres = |range: f32| if range.is_finite() { (range * 100.0) as u32 } else { 0 };
        let beams = beams.iter().map(|beam| [centimetres(beam.0), beam.1.into(), centimetres(beam.2)]);
        about["scan"] = json!({ "first": layout.first, "step": layout.step, "beams": Vec::from_iter(beams) });
    }
    Some(about)
}

async fn list(State(studio): State<Arc<StudioState>>) -> Response {
    let statuses = {
        let mut board = lock(&studio.shared.devices);
        board.watched_until = clock::now().as_secs_f64() + WATCHING;
        board.devices.clone()
    };
    let piece = studio.shared.piece();
    let devices = piece
        .trackers
        .iter()
        .enumerate()
        .filter_map(|(place, tracker)| describe(place, tracker, statuses.get(&tracker.name)?));
    uncached("application/json", json!({ "devices": Vec::from_iter(devices) }).to_string())
}

/// Foreground is tinted, so that the rest shows what counts as background.
fn jpeg(frame: &VideoFrame, foreground: &[u8]) -> Option<Vec<u8>> {
    let picture = image::RgbImage::from_fn(frame.width as u32, frame.height as u32, |x, y| {
        let pixel = y as usize * frame.width + x as usize;
        let [luma, blue, red] = frame.planes.each_ref().map(|plane| f32::from(plane[pixel]));
        let (luma, blue, red) =
            if foreground[pixel] == 0 { (luma, blue - 128.0, red - 128.0) } else { (luma * 0.5 + 100.0, -55.0, 40.0) };
        image::Rgb(
            [luma + 1.402 * red, luma - 0.344 * blue - 0.714 * red, luma + 1.772 * blue].map(|value| value as u8),
        )
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Jpeg).ok().map(|()| bytes.into_inner())
}

async fn picture(State(studio): State<Arc<StudioState>>, Path(place): Path<usize>) -> Response {
    let piece = studio.shared.piece();
    let preview = piece
        .trackers
        .get(place)
        .and_then(|tracker| lock(&studio.shared.devices).devices.get(&tracker.name)?.preview.clone());
    let encode = move || match preview.as_deref()? {
        DevicePreview::Camera(frame, foreground) => jpeg(frame, foreground),
        DevicePreview::Lidar(..) => None,
    };
    match tokio::task::spawn_blocking(encode).await.ok().flatten() {
        Some(bytes) => uncached("image/jpeg", bytes),
        None => (StatusCode::NOT_FOUND, "that camera has no picture just now").into_response(),
    }
}

async fn start_alignment(State(studio): State<Arc<StudioState>>) -> &'static str {
    let mut board = lock(&studio.shared.devices);
    (board.alignment, board.watched_until) = (Some(Default::default()), clock::now().as_secs_f64() + WATCHING);
    "{}"
}

async fn stop_alignment(State(studio): State<Arc<StudioState>>) -> &'static str {
    lock(&studio.shared.devices).alignment = None;
    "{}"
}

/// Where the walk so far puts the other lidars, if the one at `place` is right.
async fn alignment(State(studio): State<Arc<StudioState>>, Path(place): Path<usize>) -> Response {
    let piece = studio.shared.piece();
    let found = match piece.trackers.get(place).and_then(|tracker| Some(tracker.device.as_ref()?.kind)) {
        Some(DeviceKind::Lidar { mount, .. }) => {
            lock(&studio.shared.devices).alignment.as_ref().map(|walk| walk.solve(place, mount))
        }
        _ => None,
    };
    let lidars = found.into_iter().flatten().filter_map(|(place, (mount, error))| {
        Some(json!({ "name": *piece.trackers.get(place)?.name, "at": mount.at, "facing": mount.facing.to_degrees(), "error": error }))
    });
    uncached("application/json", json!({ "lidars": Vec::from_iter(lidars) }).to_string())
}
