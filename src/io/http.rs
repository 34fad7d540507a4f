//! Starts a web server on a thread of its own, as soon as its port can be had.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::ops::ControlFlow;

use axum::Router;
use axum::serve::ListenerExt;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::base::Diagnostic;
use crate::process::{faults, say, threads};
use crate::show::Error;

/// `wanted` is `[HOST:]PORT`, and a bare port is on loopback.
pub fn bind(wanted: &str) -> io::Result<TcpListener> {
    if wanted.contains(':') { TcpListener::bind(wanted) } else { TcpListener::bind(format!("127.0.0.1:{wanted}")) }
}

pub fn listen(what: &str, wanted: &str) -> Result<TcpListener, Diagnostic> {
    bind(wanted).map_err(|error| {
        Diagnostic::error(format!("cannot serve {what} on {wanted}: {error}"))
            .note("close the program that has the port, or choose another")
    })
}

/// An address of this machine that another can reach, in place of `0.0.0.0`.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
        address
            .set_ip(own.filter(|ip| ip.is_ipv4()).min_by_key(|ip| ip.is_loopback()).unwrap_or([127, 0, 0, 1].into()));
    }
    address
}

/// A QR code in text. Terminals are mostly light on dark.
pub fn terminal_code(link: &str) -> String {
    let code = QrCode::new(link);
    code.map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()).unwrap_or_default()
}

/// What is served, and the lines that tell the user where.
pub type Site = (Router, Vec<String>);

/// Gives the site's lines if the port is free now. If it is not, they are logged when it is.
pub fn serve(
    name: &str,
    listen: impl Fn() -> Result<TcpListener, Diagnostic> + Send + 'static,
    site: impl Fn(SocketAddr) -> Result<Site, Error> + Send + 'static,
) -> Result<Vec<String>, Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (handle, subject, own) = (runtime.handle().clone(), name.to_owned(), name.to_owned());
    let start = move || {
        let Some(listener) = faults::track(&subject, listen()) else { return Ok(None) };
        let (routes, lines) = site(listener.local_addr()?)?;
        listener.set_nonblocking(true)?;
        let task = handle.spawn(async {
            let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
            axum::serve(listener, routes).await
        });
        Ok::<_, Error>(Some((task, lines)))
    };
    let (mut task, lines) = start()?.unzip();
    threads::spawn(name.trim_start_matches("the "), move |_| {
        runtime.block_on(async { tokio::time::sleep(faults::RETRY).await });
        if task.as_ref().is_none_or(|task| task.is_finished()) {
            match start() {
                Ok(started) => started.into_iter().for_each(|(started, lines)| {
                    task = Some(started);
                    lines.into_iter().for_each(|line| say(&Diagnostic::remark(line)));
                }),
                Err(Error(problems)) => {
                    problems.into_iter().for_each(|problem| faults::raise(&own, problem));
                    return ControlFlow::Break(());
                }
            }
        }
        ControlFlow::Continue(())
    })?;
    Ok(lines.unwrap_or_default())
}
