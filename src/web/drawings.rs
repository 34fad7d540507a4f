//! Receives drawings, and lets an attendant approve and remove them.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use qrcode::QrCode;
use qrcode::render::svg;
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::{guard, media};
use crate::base::limits;
use crate::io::inputs::drawings::{DrawingInbox, KeptDrawing, Photo, Rejection};
use crate::piece::Refusal;
use crate::process::lock;

/// Photographs that may be on their way at once, and the time that each may take.
const UPLOADS: usize = 16;
const UPLOAD_TIME: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct DrawingDesk {
    pub inbox: DrawingInbox,
    /// The link for phones, once its port is open.
    pub link: Arc<Mutex<Option<String>>>,
    uploads: Arc<Semaphore>,
}

fn reply(status: StatusCode, body: &Value) -> Response {
    (status, media::respond("application/json", Some(body.to_string()))).into_response()
}

fn refuse(status: StatusCode, why: impl Into<String>) -> Response {
    reply(status, &json!({ "error": why.into() }))
}

fn explain(rejection: Rejection) -> Response {
    match rejection {
        Rejection::Closed => refuse(StatusCode::CONFLICT, "This piece takes no drawings."),
        Rejection::Busy => refuse(StatusCode::TOO_MANY_REQUESTS, "Many drawings are arriving. Try again in a minute."),
        Rejection::Unreadable(Refusal { problem, fix }) => {
            refuse(StatusCode::UNPROCESSABLE_ENTITY, format!("That photograph {problem}: {fix}."))
        }
    }
}

fn describe(KeptDrawing { drawing, approved }: &KeptDrawing) -> Value {
    json!({ "id": drawing.id, "name": drawing.name, "species": drawing.species, "isApproved": approved.is_some() })
}

impl DrawingDesk {
    pub fn new(inbox: DrawingInbox) -> Self {
        Self { inbox, link: Arc::default(), uploads: Arc::new(Semaphore::new(UPLOADS)) }
    }

    /// The attendant's, in the studio.
    pub fn routes(self) -> Router {
        Router::new()
            .route("/drawings", get(list).post(receive))
            .route("/drawings/{id}", get(picture).delete(remove))
            .route("/drawings/{id}/approve", post(approve))
            .route_layer(axum::middleware::from_fn(guard::require_edit))
            .with_state(self)
    }
}

/// The body is the photograph, and the query may have its `name` and `facing=left`.
pub async fn receive(State(desk): State<DrawingDesk>, request: Request) -> Response {
    let query = request.uri().query().unwrap_or_default().replace('+', " ");
    let too_large = || {
        let why = format!("That photograph is too large: the limit is {} MB.", limits::UPLOAD_BYTES >> 20);
        refuse(StatusCode::PAYLOAD_TOO_LARGE, why)
    };
    let length = request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if length > Some(limits::UPLOAD_BYTES) {
        return too_large();
    }
    let Ok(permit) = desk.uploads.clone().try_acquire_owned() else { return explain(Rejection::Busy) };
    let body = axum::body::to_bytes(request.into_body(), limits::UPLOAD_BYTES);
    let bytes = match tokio::time::timeout(UPLOAD_TIME, body).await {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(_)) => return too_large(),
        Err(_) => return refuse(StatusCode::REQUEST_TIMEOUT, "That took too long. Try again."),
    };
    let take = move || {
        let _held = permit;
        let name = query.split('&').find_map(|pair| pair.strip_prefix("name=")).unwrap_or_default();
        let (name, faces_left) =
            (percent_decode_str(name).decode_utf8_lossy(), query.split('&').any(|pair| pair == "facing=left"));
        let kept = desk.inbox.take(&Photo { bytes: &bytes, name: &name, faces_left })?;
        let mut taken = describe(&kept);
        taken["png"] = BASE64_STANDARD.encode(&kept.drawing.png.0).into();
        Ok(reply(StatusCode::OK, &taken))
    };
    spawn_blocking(take).await.unwrap_or(Err(Rejection::Busy)).unwrap_or_else(explain)
}

async fn list(State(desk): State<DrawingDesk>) -> Response {
    let (link, rules) = (lock(&desk.link).clone(), desk.inbox.rules());
    let code = link.as_ref().and_then(|link| QrCode::new(link).ok()).map(|code| code.render::<svg::Color>().build());
    let listed = json!({
        "most": rules.map(|rules| rules.most),
        "folder": desk.inbox.folder().map(|folder| folder.to_string_lossy()),
        "link": link,
        "code": code,
        "drawings": Vec::from_iter(desk.inbox.all().iter().rev().map(describe)),
    });
    reply(StatusCode::OK, &listed)
}

async fn picture(State(desk): State<DrawingDesk>, Path(id): Path<u64>) -> Response {
    let kept = desk.inbox.all().into_iter().find(|kept| kept.drawing.id == id);
    media::respond("image/png", kept.map(|kept| kept.drawing.png.0.to_vec()))
}

async fn decide(decision: impl FnOnce() -> bool + Send + 'static) -> Response {
    match spawn_blocking(decision).await {
        Ok(true) => reply(StatusCode::OK, &json!({})),
        _ => refuse(StatusCode::NOT_FOUND, "That drawing has gone already."),
    }
}

async fn approve(State(desk): State<DrawingDesk>, Path(id): Path<u64>) -> Response {
    decide(move || desk.inbox.approve(id)).await
}

async fn remove(State(desk): State<DrawingDesk>, Path(id): Path<u64>) -> Response {
    decide(move || desk.inbox.remove(id)).await
}
