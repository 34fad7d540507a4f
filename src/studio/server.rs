//! Starts a web server on a thread of its own.

use std::io;
use std::net::{SocketAddr, TcpListener};

use axum::Router;
use axum::serve::ListenerExt;

use crate::base::Diagnostic;

/// `wanted` is `[HOST:]PORT`, and a bare port is on loopback.
pub fn bind(wanted: &str) -> io::Result<TcpListener> {
    if wanted.contains(':') { TcpListener::bind(wanted) } else { TcpListener::bind(format!("127.0.0.1:{wanted}")) }
}

pub fn refusal(what: &str, wanted: &str, error: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot serve {what} on {wanted}: {error}"))
        .note("close the program that has the port, or choose another")
}

pub fn serve(name: &str, listener: TcpListener, routes: Router) -> io::Result<SocketAddr> {
    let address = listener.local_addr()?;
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().name(name.into()).spawn(move || {
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
            axum::serve(listener, routes).await
        })
    })?;
    Ok(address)
}
