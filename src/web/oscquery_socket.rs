//! OSCQuery's WebSocket, over which a control surface follows the numbers that it has asked for.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde_json::{Value, json};

use crate::formats::osc::query;
use crate::process::SharedState;

const POLL: Duration = Duration::from_millis(33);
const STALLED: Duration = Duration::from_secs(10);

/// Until the client goes.
pub async fn serve(mut socket: WebSocket, shared: SharedState) -> Option<()> {
    let mut piece = shared.piece();
    let (mut addresses, mut ticker) = (query::accepted(&piece), tokio::time::interval(POLL));
    // Each with the value that the client has.
    let mut listened = BTreeMap::<String, f32>::new();
    loop {
        let mut news = Vec::<Message>::new();
        tokio::select! {
            message = socket.recv() => {
                let request: Value = serde_json::from_slice(&message?.ok()?.into_data()).unwrap_or_default();
                let address = request["DATA"].as_str().unwrap_or_default();
                match (request["COMMAND"].as_str(), addresses.get(address)) {
                    (Some("LISTEN"), Some(&slot)) => _ = listened.insert(address.into(), piece.numbers[slot]),
                    (Some("IGNORE"), _) => _ = listened.remove(address),
                    _ => {}
                }
            }
            _ = ticker.tick() => {
                let old = std::mem::replace(&mut piece, shared.piece());
                if !Arc::ptr_eq(&old.tunables, &piece.tunables) {
                    addresses = query::accepted(&piece);
                    news.push(json!({ "COMMAND": "PATH_CHANGED", "DATA": "/bestiary" }).to_string().into());
                }
                for (address, known) in &mut listened {
                    let value = addresses.get(address).map_or(*known, |&slot| piece.numbers[slot]);
                    if std::mem::replace(known, value) != value {
                        news.push(query::value_message(address, value).into());
                    }
                }
            }
        }
        for message in news {
            tokio::time::timeout(STALLED, socket.send(message)).await.ok()?.ok()?;
        }
    }
}
