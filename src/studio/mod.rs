//! The web servers, and the page under `web/`. Each has a thread of its own, and a slow tab only ever misses frames.

mod broadcast;
mod guard;
mod oscquery;
mod server;
mod session;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use crossbeam_channel::Sender;
use tokio::sync::{Semaphore, watch};

pub use self::broadcast::broadcast;
pub use self::oscquery::Directory;
use crate::base::{Diagnostic, limits};
use crate::live::{Audience, Error, Notice};
use crate::world::{Frame, Input};

const DEFAULT_PORT: u16 = 7030;

/// The page fetches nothing from outside, and cannot be put inside another.
const POLICY: &str = "default-src 'self'; frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "src/studio/web"]
struct Web;

/// What the loop and the pages share.
struct Hub {
    piece_name: String,
    frames: watch::Sender<Option<(Arc<Frame>, Duration)>>,
    notices: watch::Sender<Vec<Notice>>,
    door: Sender<Input>,
    seats: Arc<Semaphore>,
    sessions: AtomicU64,
}

pub struct Studio {
    pub address: SocketAddr,
    hub: Arc<Hub>,
}

impl Studio {
    /// `wanted` is `[HOST:]PORT`. Without it, the usual port or the next that is free.
    pub fn open(wanted: Option<&str>, piece_name: &str, door: Sender<Input>) -> Result<Self, Error> {
        let listener = listen(wanted).map_err(|error| {
            let problem =
                Diagnostic::error(format!("cannot open the studio on {}: {error}", wanted.unwrap_or("any port")));
            problem.note("choose another with --studio [HOST:]PORT, or do without with --no-studio")
        })?;
        let (frames, notices, sessions) = Default::default();
        let seats = Arc::new(Semaphore::new(limits::PAGES));
        let hub = Arc::new(Hub { piece_name: piece_name.into(), frames, notices, door, seats, sessions });
        let own_name = wanted.and_then(|wanted| wanted.rsplit_once(':')).map(|(host, _)| host.to_lowercase());
        let routes = Router::new().route("/live", get(join)).fallback(get(file)).with_state(hub.clone());
        let routes = routes.layer(axum::middleware::from_fn_with_state(own_name, guard::only_our_own_page));

        Ok(Self { address: server::serve("studio", listener, routes)?, hub })
    }
}

fn listen(wanted: Option<&str>) -> io::Result<TcpListener> {
    let ports = (DEFAULT_PORT..DEFAULT_PORT + 100).chain([0]).map(|port| SocketAddr::from(([127, 0, 0, 1], port)));
    wanted.map_or_else(|| TcpListener::bind(&ports.collect::<Vec<_>>()[..]), server::bind)
}

impl Audience for Studio {
    fn is_watching(&self) -> bool {
        self.hub.frames.receiver_count() > 0
    }

    fn see(&self, frame: &Arc<Frame>, tick_time: Duration) {
        self.hub.frames.send_replace(Some((frame.clone(), tick_time)));
    }

    fn hear(&self, notices: Vec<Notice>) {
        self.hub.notices.send_replace(notices);
    }
}

async fn join(State(hub): State<Arc<Hub>>, upgrade: WebSocketUpgrade) -> Response {
    let Ok(seat) = hub.seats.clone().try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "too many pages are open").into_response();
    };
    upgrade.max_message_size(1024).max_frame_size(1024).on_upgrade(|socket| async move {
        session::serve(socket, &hub, hub.sessions.fetch_add(1, Ordering::Relaxed)).await;
        drop(seat);
    })
}

async fn file(uri: Uri) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    Web::get(path).map_or_else(|| StatusCode::NOT_FOUND.into_response(), |file| (headers, file.data).into_response())
}
