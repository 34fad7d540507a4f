//! The studio's server: its routes, and its end of the loop. A slow tab only ever misses frames.

use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use crossbeam_channel::{Receiver, bounded};

use tokio::sync::Semaphore;

use super::drawings::DrawingDesk;
use super::file_editor::FileEditor;
use super::frame_publisher::FramePublisher;
use super::guard::{AccessGuard, Rights};
use super::state::StudioState;
use super::{devices, dropped_files, guard, health, media, pages, session};
use crate::base::{Diagnostic, limits};
use crate::formats::manual;
use crate::io::http;
use crate::live::{LoopCommand, LoopObserver, Observation, ProblemView};
use crate::process::{SharedState, Worker, WorkerQueue, lock};
use crate::show::{Error, PieceLoader};

const DEFAULT_PORT: u16 = 7030;

pub struct Studio {
    /// What to tell the user of how to reach it.
    pub directions: Vec<String>,
    studio: Arc<StudioState>,
    observations: WorkerQueue<Observation>,
    commands_to_loop: Receiver<LoopCommand>,
}

impl Studio {
    /// `wanted` is `[HOST:]PORT`. Without it, the usual port or the next that is free.
    pub fn open(
        wanted: Option<&str>,
        loader: PieceLoader,
        shared: SharedState,
        drawings: DrawingDesk,
    ) -> Result<Self, Error> {
        let words = manual::completions(&loader.vocabulary).to_string();
        let manual_routes = super::manual::routes(&loader.vocabulary);
        let ((commands_to_loop, commands), (live, summary, problems, solid, history, due, picked, pacer, sessions)) =
            (bounded(256), Default::default());
        let (piece_name, page_permits) = (loader.folder.name.clone(), Arc::new(Semaphore::new(limits::PAGES)));
        let has_avatars = loader.running.venue.avatars.is_some();
        let folder = loader.folder.clone();
        let file_editor = Mutex::new(FileEditor { loader, shared: shared.clone() });
        let studio = Arc::new(StudioState {
            piece_name,
            shared,
            commands_to_loop,
            live,
            summary,
            problems,
            solid,
            history,
            due,
            file_editor,
            picked,
            pacer,
            page_permits,
            sessions,
            folder,
            shown_drawings: Mutex::default(),
            lamps: Default::default(),
            aligning: Mutex::default(),
            screens: Mutex::default(),
        });

        let routes = Router::new()
            .route("/live", get(join))
            .merge(media::routes())
            .merge(manual_routes)
            .merge(devices::routes())
            .merge(dropped_files::routes())
            .route("/words.json", get(words))
            .fallback(get(file))
            .with_state(studio.clone())
            .merge(drawings.routes())
            .merge(health::routes(studio.shared.clone()));
        let (asked, named) = (wanted.map(String::from), wanted.map(String::from));
        let site = move |address| {
            let guard = Arc::new(AccessGuard::new(named.as_deref(), address)?);
            let directions = directions(address, guard.tokens.as_ref(), has_avatars);
            Ok((routes.clone().layer(axum::middleware::from_fn_with_state(guard, guard::admit)), directions))
        };
        let directions = http::serve("the studio", move || listen(asked.as_deref()), site)?;
        let observations = WorkerQueue::spawn("chronicler", 4, (FramePublisher::default(), studio.clone()))?;
        Ok(Self { directions, studio, observations, commands_to_loop: commands })
    }
}

impl Worker<Observation> for (FramePublisher, Arc<StudioState>) {
    fn handle(&mut self, observation: Observation) {
        self.0.take(&self.1, observation);
    }

    fn recover(&mut self) {
        (self.0, *lock(&self.1.history)) = Default::default();
    }
}

fn listen(wanted: Option<&str>) -> Result<TcpListener, Diagnostic> {
    let ports = (DEFAULT_PORT..DEFAULT_PORT + 100).chain([0]).map(|port| SocketAddr::from(([127, 0, 0, 1], port)));
    wanted.map_or_else(|| TcpListener::bind(&ports.collect::<Vec<_>>()[..]), http::bind).map_err(|error| {
        Diagnostic::error(format!("cannot open the studio on {}: {error}", wanted.unwrap_or("any port")))
            .note("choose another with --studio [HOST:]PORT, or do without with --no-studio")
    })
}

fn directions(address: SocketAddr, tokens: Option<&[String; 3]>, has_avatars: bool) -> Vec<String> {
    let Some([edit, view, play]) = tokens else {
        let join = has_avatars.then(|| format!("take part at http://{address}/view.html?join"));
        return [format!("watch it at http://{address}")].into_iter().chain(join).collect();
    };
    let address = http::reachable(address);
    let (link, join) =
        (format!("http://{address}/?token={edit}"), format!("http://{address}/view.html?join&token={play}"));
    let mut lines = vec![
        format!("to tune and edit: {link}\n{}", http::terminal_code(&link)),
        format!("only to watch: http://{address}/?token={view}"),
        format!("for projectors: http://{address}/projector.html?token={view}"),
    ];
    lines.extend(has_avatars.then(|| format!("for participants: {join}\n{}", http::terminal_code(&join))));
    lines
}

impl LoopObserver for Studio {
    fn wants(&self, tick: u64) -> bool {
        self.studio.live.receiver_count() > 0 || tick >= self.studio.due.load(Ordering::Relaxed)
    }

    fn observe(&self, observation: Observation) {
        self.observations.offer(observation);
    }

    fn set_problems(&self, problems: Vec<ProblemView>) {
        self.studio.problems.send_replace(problems);
    }

    fn command(&self) -> Option<LoopCommand> {
        self.commands_to_loop.try_recv().ok()
    }
}

async fn join(
    State(studio): State<Arc<StudioState>>,
    Extension(rights): Extension<Rights>,
    upgrade: Result<WebSocketUpgrade, axum::extract::ws::rejection::WebSocketUpgradeRejection>,
) -> Response {
    let Ok(permit) = studio.page_permits.clone().try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "too many pages are open").into_response();
    };
    // A browser hides why a socket was refused, so a page asks again without one.
    let Ok(upgrade) = upgrade else { return StatusCode::UPGRADE_REQUIRED.into_response() };
    // A save carries a file twice, with some of it escaped.
    let most = if rights == Rights::Edit { limits::FILE_BYTES * 5 } else { 4096 };
    upgrade.max_message_size(most).max_frame_size(most).on_upgrade(move |socket| async move {
        session::serve(socket, &studio, studio.sessions.fetch_add(1, Ordering::Relaxed) + 1, rights).await;
        drop(permit);
    })
}

async fn file(uri: Uri) -> Response {
    pages::file(Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html"))
}
