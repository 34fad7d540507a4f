//! An output served over WebSocket. Any page may read it, and nothing that a page sends is heeded.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::ws::WebSocket;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::watch;

use super::{FrameSender, OpenedOutputs, OutputSetup};
use crate::base::limits;
use crate::io::http;
use crate::piece::{Destination, Output};
use crate::process::WorkerQueue;
use crate::show::Error;
use crate::world::Frame;

const STALLED: Duration = Duration::from_secs(10);

/// The datagrams of the latest frame. A slow reader skips frames.
type LatestDatagrams = watch::Sender<Arc<[Bytes]>>;

pub fn open(setup: &OutputSetup) -> Result<OpenedOutputs, Error> {
    let mut senders = OpenedOutputs::new();
    for output in setup.settings.all_outputs() {
        if let Destination::WebSocket(wanted) = &output.to {
            senders.push(Box::new(serve(wanted, &output)?));
        }
    }
    Ok(senders)
}

fn serve(wanted: &str, output: &Output) -> Result<FrameSender, Error> {
    let (latest, output, wanted) = (LatestDatagrams::default(), output.clone(), wanted.to_owned());
    let routes = Router::new().fallback(get(join)).with_state(latest.clone());
    let lines = http::serve(
        &format!("the WebSocket on {wanted}"),
        move || http::listen("frames", &wanted),
        move |address| Ok((routes.clone(), vec![format!("frames are served at ws://{address}")])),
    )?;
    let mut feed = None;
    let queue = WorkerQueue::spawn("sender", 8, move |frame: Arc<Frame>| {
        if latest.receiver_count() == 0 {
            return feed = None;
        }
        let mut datagrams = Vec::new();
        feed.get_or_insert_with(|| super::feed(output.clone()))
            .follow(&frame, &mut |datagram| datagrams.push(Bytes::copy_from_slice(datagram)));
        if !datagrams.is_empty() {
            latest.send_replace(datagrams.into());
        }
    })?;
    Ok(FrameSender { queue, greeting: lines })
}

async fn join(State(latest): State<LatestDatagrams>, upgrade: WebSocketUpgrade) -> Response {
    if latest.receiver_count() >= limits::READERS {
        return (StatusCode::SERVICE_UNAVAILABLE, "too many are reading").into_response();
    }
    let frames = latest.subscribe();
    upgrade.max_message_size(1024).max_frame_size(1024).on_upgrade(|socket| async { _ = relay(socket, frames).await })
}

async fn relay(mut socket: WebSocket, mut frames: watch::Receiver<Arc<[Bytes]>>) -> Option<()> {
    loop {
        tokio::select! {
            changed = frames.changed() => {
                let datagrams = changed.ok().map(|()| frames.borrow_and_update().clone())?;
                for datagram in datagrams.iter() {
                    tokio::time::timeout(STALLED, socket.send(datagram.clone().into())).await.ok()?.ok()?;
                }
            }
            message = socket.recv() => drop(message?.ok()?),
        }
    }
}
