//! The server for visitors' phones. It has a port of its own, on which there is one page and one thing to do.

use std::net::SocketAddr;

use axum::Router;
use axum::routing::{get, post};

use super::drawings::{self, DrawingDesk};
use super::{guard, pages};
use crate::io::http;
use crate::process::lock;
use crate::show::Error;

const NAME: &str = "the page for phones";

/// Gives the lines that say where.
pub fn serve(wanted: &str, desk: DrawingDesk) -> Result<Vec<String>, Error> {
    let (token, wanted) = (desk.inbox.token(guard::random_token()?), wanted.to_owned());
    let site = move |address: SocketAddr| {
        let routes = Router::new()
            .route(&format!("/{token}/"), get(async || pages::file("phone/index.html")))
            .route(&format!("/{token}/phone.js"), get(async || pages::file("phone/phone.js")))
            .route(&format!("/{token}/phone.css"), get(async || pages::file("phone/phone.css")))
            .route(&format!("/{token}/drawings"), post(drawings::receive))
            .with_state(desk.clone());
        let link = format!("http://{}/{token}/", http::reachable(address));
        let line = match address.ip().is_loopback() {
            true => format!("drawings can be sent from {link} on this machine; for phones, serve it on 0.0.0.0"),
            false => format!("phones send drawings from {link}\n{}", http::terminal_code(&link)),
        };
        *lock(&desk.link) = Some(link);
        Ok((routes, vec![line]))
    };
    http::serve(NAME, move || http::listen(NAME, &wanted), site)
}
