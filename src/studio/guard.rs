//! Keeps other sites that are open in the same browser away from the studio.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::{StatusCode, header, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// A site can point a name of its own at this machine, but not an address, `localhost` or a `.local` name.
fn is_ours(host: &str, own_name: Option<&str>) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().to_lowercase();
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || name == "localhost"
        || name.ends_with(".local")
        || own_name == Some(&name)
}

pub async fn only_our_own_page(State(own_name): State<Option<String>>, request: Request, next: Next) -> Response {
    let [host, origin] = [header::HOST, header::ORIGIN]
        .map(|name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default()));
    let same_origin = origin.is_none_or(|origin| origin.split_once("://").map(|parts| parts.1) == host);
    if same_origin && host.is_some_and(|host| is_ours(host, own_name.as_deref())) {
        return next.run(request).await;
    }
    (StatusCode::FORBIDDEN, "open the studio at the address that bestiary printed").into_response()
}
