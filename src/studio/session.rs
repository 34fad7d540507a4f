//! One open page: frames and problems go out, and fingers come in as visitors.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use glam::Vec3;
use serde::Deserialize;
use serde_json::json;

use super::Hub;
use crate::base::limits;
use crate::formats::view;
use crate::space::Room;
use crate::species::Piece;
use crate::world::{Frame, Input, Tag};

/// A page that takes nothing for this long has gone, and its visitors leave.
const STALLED: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Request {
    Hold { finger: u32, x: f32, y: f32 },
    Release { finger: u32 },
}

struct Session<'a> {
    socket: WebSocket,
    hub: &'a Hub,
    number: u64,
    /// The version of the piece that the page has been told of.
    piece: Option<Arc<Piece>>,
    room: Option<Arc<Room>>,
    fingers: BTreeSet<u32>,
}

pub async fn serve(socket: WebSocket, hub: &Hub, number: u64) {
    let mut session = Session { socket, hub, number, piece: None, room: None, fingers: BTreeSet::new() };
    session.converse().await;
    while let Some(&finger) = session.fingers.first() {
        session.release(finger).await;
    }
}

impl Session<'_> {
    /// Until the page goes.
    async fn converse(&mut self) -> Option<()> {
        let (mut frames, mut notices) = (self.hub.frames.subscribe(), self.hub.notices.subscribe());
        notices.mark_changed();
        loop {
            tokio::select! {
                _ = frames.changed() => {
                    let (frame, tick_time) = frames.borrow_and_update().clone()?;
                    self.show(&frame, tick_time).await?;
                }
                _ = notices.changed() => {
                    let problems = notices.borrow_and_update().clone();
                    self.send(json!({ "type": "problems", "problems": problems }).to_string()).await?;
                }
                message = self.socket.recv() => {
                    if let Ok(request) = serde_json::from_slice(&message?.ok()?.into_data()) {
                        self.answer(request).await;
                    }
                }
            }
        }
    }

    async fn send(&mut self, message: impl Into<Message>) -> Option<()> {
        tokio::time::timeout(STALLED, self.socket.send(message.into())).await.ok()?.ok()
    }

    async fn show(&mut self, frame: &Frame, tick_time: Duration) -> Option<()> {
        if !self.piece.replace(frame.piece.clone()).is_some_and(|known| Arc::ptr_eq(&known, &frame.piece)) {
            self.send(view::describe(&self.hub.piece_name, &frame.piece).to_string()).await?;
        }
        if !self.room.replace(frame.room.clone()).is_some_and(|known| Arc::ptr_eq(&known, &frame.room)) {
            self.send(view::zones(&frame.room).to_string()).await?;
        }
        self.send(view::pack(frame, tick_time)).await
    }

    fn tag(&self, finger: u32) -> Tag {
        Tag(Tag::STUDIO, self.number << 32 | u64::from(finger))
    }

    async fn answer(&mut self, request: Request) {
        match request {
            Request::Hold { finger, x, y }
                if self.fingers.len() < limits::FINGERS || self.fingers.contains(&finger) =>
            {
                let position = Vec3::new(x, y, self.piece.as_ref().map_or(0.0, |piece| piece.room.bounds.low.z));
                if position.is_finite()
                    && self
                        .hub
                        .door
                        .try_send(Input::Visitor { tag: self.tag(finger), position, velocity: None })
                        .is_ok()
                {
                    self.fingers.insert(finger);
                }
            }
            Request::Hold { .. } => {}
            Request::Release { finger } => self.release(finger).await,
        }
    }

    /// A move may be dropped when the door is crowded, but a lost release would leave a ghost.
    async fn release(&mut self, finger: u32) {
        let held = self.fingers.remove(&finger);
        while held && self.hub.door.try_send(Input::VisitorLeft(self.tag(finger))).is_err_and(|error| error.is_full()) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}
