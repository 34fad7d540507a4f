//! `/health` and `/metrics`, which only read, and so can be served on a port of their own with no token.

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;

use crate::io::http;
use crate::process::SharedState;
use crate::show::Error;

pub fn routes(shared: SharedState) -> Router {
    Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(shared)
}

/// Gives the line that says where.
pub fn serve_health(wanted: &str, shared: SharedState) -> Result<Vec<String>, Error> {
    let wanted = wanted.to_owned();
    let site = move |address| Ok((routes(shared.clone()), vec![format!("/health and /metrics are on {address}")]));
    http::serve("the health server", move || http::listen("/health", &wanted), site)
}

async fn health(State(shared): State<SharedState>) -> impl IntoResponse {
    let health_report = shared.health_report();
    let status = if health_report.ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, [(header::CONTENT_TYPE, "application/json")], serde_json::to_string(&health_report).unwrap_or_default())
}

async fn metrics(State(shared): State<SharedState>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], shared.health_report().metrics())
}
