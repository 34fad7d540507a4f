//! `/health` and `/metrics`, which only read, and so can be served on a port of their own with no token.

use std::net::SocketAddr;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;

use super::server;
use crate::live::{Desk, Error};

pub fn routes(desk: Desk) -> Router {
    Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(desk)
}

pub fn serve_health(wanted: &str, desk: Desk) -> Result<SocketAddr, Error> {
    let served = server::bind(wanted).and_then(|listener| server::serve("health", listener, routes(desk)));
    served.map_err(|error| server::refusal("/health", wanted, &error).into())
}

async fn health(State(desk): State<Desk>) -> impl IntoResponse {
    let checkup = desk.checkup();
    let status = if checkup.ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, [(header::CONTENT_TYPE, "application/json")], serde_json::to_string(&checkup).unwrap_or_default())
}

async fn metrics(State(desk): State<Desk>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], desk.checkup().metrics())
}
