//! OSCQuery: the piece's OSC addresses over HTTP, for control surfaces to build themselves from.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use mdns_sd::{ServiceDaemon, ServiceInfo};
use serde_json::{Value, json};

use tokio::sync::Semaphore;

use super::oscquery_socket;
use crate::base::{Diagnostic, limits};
use crate::formats::osc::query;
use crate::io::http;
use crate::process::{SharedState, faults, lock};
use crate::show::Error;

const EXTENSIONS: [&str; 5] = ["ACCESS", "VALUE", "RANGE", "UNIT", "DESCRIPTION"];

/// Its announcement is withdrawn when this is dropped.
pub struct OscQueryServer {
    announcer: Arc<Mutex<Option<ServiceDaemon>>>,
}

impl OscQueryServer {
    /// With the line that says where.
    pub fn open(
        wanted: &str,
        name: &str,
        shared: SharedState,
        osc: Option<SocketAddr>,
        announce: bool,
    ) -> Result<(Self, Vec<String>), Error> {
        let osc = osc.ok_or_else(|| {
            Diagnostic::error("OSCQuery lists OSC addresses, but no OSC port is open").note("add --osc PORT")
        })?;
        // An announcement is for other machines.
        let wanted = if announce && !wanted.contains(':') { format!("0.0.0.0:{wanted}") } else { wanted.into() };
        let extensions =
            Value::from_iter(EXTENSIONS.into_iter().chain(["LISTEN", "PATH_CHANGED"]).map(|name| (name, true)));
        let mut host = json!({ "NAME": format!("bestiary {name}"), "OSC_PORT": osc.port(), "OSC_TRANSPORT": "UDP", "EXTENSIONS": extensions });
        if !osc.ip().is_unspecified() {
            host["OSC_IP"] = osc.ip().to_string().into();
        }
        let routes = Router::new().fallback(get(answer)).with_state((
            shared,
            Arc::new(host),
            Arc::new(Semaphore::new(limits::READERS)),
        ));
        let directory = Self { announcer: Arc::default() };
        let (announcer, name) = (directory.announcer.clone(), name.to_owned());
        let site = move |address: SocketAddr| {
            match announce.then(|| announce_at(&name, address)).transpose() {
                Ok(daemon) => *lock(&announcer) = daemon,
                Err(error) => {
                    faults::raise("mDNS", Diagnostic::warning(format!("cannot announce OSCQuery by mDNS: {error}")))
                }
            }
            Ok((routes.clone(), vec![format!("OSCQuery is on port {} of {}", address.port(), address.ip())]))
        };
        Ok((directory, http::serve("OSCQuery", move || http::listen("OSCQuery", &wanted), site)?))
    }
}

impl Drop for OscQueryServer {
    fn drop(&mut self) {
        lock(&self.announcer).iter().for_each(|announcer| _ = announcer.shutdown());
    }
}

fn announce_at(name: &str, address: SocketAddr) -> mdns_sd::Result<ServiceDaemon> {
    let label: String = name.chars().filter(char::is_ascii_alphanumeric).take(30).collect();
    let (label, is_anywhere) = (format!("bestiary-{label}-{}", address.port()), address.ip().is_unspecified());
    let own = if is_anywhere { String::new() } else { address.ip().to_string() };
    let service =
        ServiceInfo::new("_oscjson._tcp.local.", &label, &format!("{label}.local."), own, address.port(), None)?;
    let daemon = ServiceDaemon::new()?;
    daemon.register(if is_anywhere { service.enable_addr_auto() } else { service })?;
    Ok(daemon)
}

async fn answer(
    State((shared, host, readers)): State<(SharedState, Arc<Value>, Arc<Semaphore>)>,
    uri: Uri,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    if let Ok(upgrade) = upgrade {
        let Ok(permit) = readers.try_acquire_owned() else {
            return (StatusCode::SERVICE_UNAVAILABLE, "too many are listening").into_response();
        };
        return upgrade.max_message_size(4096).max_frame_size(4096).on_upgrade(|socket| async {
            oscquery_socket::serve(socket, shared).await;
            drop(permit);
        });
    }
    let piece = shared.piece();
    // An alias is not listed, but answers when it is asked for.
    let tree =
        Some(query::tree(&piece, query::addresses(&piece))).filter(|tree| query::find(tree, uri.path()).is_some());
    let tree = tree.unwrap_or_else(|| query::tree(&piece, query::accepted(&piece)));
    let body = match (uri.query().unwrap_or_default().trim_end_matches('='), query::find(&tree, uri.path())) {
        ("HOST_INFO", _) => host.to_string(),
        (_, None) => return StatusCode::NOT_FOUND.into_response(),
        ("", Some(node)) => node.to_string(),
        (asked, Some(node)) => match node.get(asked) {
            Some(value) => json!({ asked: value }).to_string(),
            None if EXTENSIONS.contains(&asked) || ["TYPE", "CONTENTS"].contains(&asked) => {
                return StatusCode::NO_CONTENT.into_response();
            }
            None => return StatusCode::BAD_REQUEST.into_response(),
        },
    };
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
