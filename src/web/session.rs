//! One open page, and what it is sent.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde_json::{Value, json};
use tokio::sync::watch;

use super::guard::Rights;
use super::history::PackedFrame;
use super::state::{LiveFrame, StudioState, Summary};
use crate::formats::view;
use crate::process::lock;

/// A page that takes nothing for this long has gone, and its visitors leave.
const STALLED: Duration = Duration::from_secs(10);

/// So many frames may be on their way to a page. Without a limit, a slow one would fall ever further behind.
const MAX_FRAMES_IN_FLIGHT: u8 = 4;

pub struct Session<'a> {
    socket: WebSocket,
    pub studio: &'a Arc<StudioState>,
    pub number: u64,
    pub rights: Rights,
    pub fingers: BTreeSet<u32>,
    pub steered: Vec<u32>,
    /// Its key, if it is a participant's.
    pub participant: Option<String>,
    /// It is held for as long as the page wants the 3D view.
    pub solid: Option<watch::Receiver<()>>,
    /// And this, the colours of the lamps.
    pub lamps: Option<watch::Receiver<()>>,
    pub picked: Option<u32>,
    /// The tick that it has gone back to.
    pub rewound: Option<u64>,
    pub overlays: Vec<String>,
    /// How many frames it has yet to say that it has seen, once it has begun to say.
    pub unseen: Option<u8>,
    /// What it was last shown.
    pub shown: Option<PackedFrame>,
    logged: u64,
    effects_tick: Option<u64>,
}

pub async fn serve(socket: WebSocket, studio: &Arc<StudioState>, number: u64, rights: Rights) {
    let (fingers, steered, solid, picked, rewound, overlays, unseen, shown, logged) = Default::default();
    let mut session = Session {
        socket,
        studio,
        number,
        rights,
        fingers,
        steered,
        solid,
        picked,
        rewound,
        overlays,
        unseen,
        shown,
        logged,
        effects_tick: None,
        participant: None,
        lamps: None,
    };
    session.exchange().await;
    session.leave().await;
}

impl Session<'_> {
    /// Until the page goes.
    async fn exchange(&mut self) -> Option<()> {
        let (mut live, mut summary, mut problems) =
            (self.studio.live.subscribe(), self.studio.summary.subscribe(), self.studio.problems.subscribe());
        problems.mark_changed();
        self.send(json!({ "type": "welcome", "mayEdit": self.rights == Rights::Edit })).await?;
        loop {
            tokio::select! {
                _ = live.changed(), if self.unseen < Some(MAX_FRAMES_IN_FLIGHT) => {
                    let live = live.borrow_and_update().clone()?;
                    self.follow(&live).await?;
                }
                _ = summary.changed(), if self.unseen < Some(MAX_FRAMES_IN_FLIGHT) => {
                    let summary = summary.borrow_and_update().clone();
                    self.send_summary(&summary).await?;
                }
                _ = problems.changed() => {
                    let problems = problems.borrow_and_update().clone();
                    self.send(json!({ "type": "problems", "problems": problems })).await?;
                }
                () = tokio::time::sleep(STALLED), if self.unseen >= Some(MAX_FRAMES_IN_FLIGHT) => return None,
                message = self.socket.recv() => match message?.ok()? {
                    request @ (Message::Text(_) | Message::Binary(_)) => self.answer(&request.into_data()).await?,
                    Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
                },
            }
        }
    }

    async fn transmit(&mut self, message: impl Into<Message>) -> Option<()> {
        tokio::time::timeout(STALLED, self.socket.send(message.into())).await.ok()?.ok()
    }

    pub async fn send(&mut self, message: Value) -> Option<()> {
        self.transmit(message.to_string()).await
    }

    async fn follow(&mut self, live: &LiveFrame) -> Option<()> {
        if self.rewound.is_some() {
            return Some(());
        }
        // A paused world is the same each time, unless somebody changes it.
        let now = &live.packed_frame;
        let is_same = |shown: &PackedFrame| {
            shown.packed == now.packed && Arc::ptr_eq(&shown.piece, &now.piece) && Arc::ptr_eq(&shown.room, &now.room)
        };
        if live.pace > 0.0 || !self.shown.as_ref().is_some_and(is_same) {
            let had = self.effects_tick.unwrap_or(now.tick);
            let cues = Vec::from_iter(live.midi_cues.iter().filter(|cues| cues.0 > had).map(|cues| &*cues.1));
            if !cues.is_empty() && self.overlays.iter().any(|name| name == "midi") {
                self.send(json!({ "type": "midiCues", "midiCues": cues })).await?;
            }
            self.show_with(live.packed_frame.clone(), Some(live)).await?;
            if let Some((poses, cues)) = live.solid.as_ref().filter(|_| self.solid.is_some()) {
                self.send(self.own_cues(cues, live)).await?;
                self.transmit(Message::Binary(poses.clone())).await?;
            }
        }
        match live.inspections.iter().find(|inspection| Some(inspection.0) == self.picked) {
            Some((_, inspection)) => self.send(json!({ "type": "inspection", "inspection": inspection })).await,
            None => Some(()),
        }
    }

    /// Adds what is only for this page: its avatar, that one's menu, and the sounds for its ears.
    fn own_cues(&self, cues: &Value, live: &LiveFrame) -> Value {
        let mut cues = cues.clone();
        let place = live.participants.iter().find(|own| Some(&own.0) == self.participant.as_ref()).map(|own| &own.1);
        let id = place.and_then(|place| place.as_ref().ok()).or(self.steered.last()).copied();
        if let Some(Err(room)) = place {
            let mut rooms = live.packed_frame.piece.venue.avatars.iter().flat_map(|rules| &rules.rooms);
            cues["away"] = json!({ "room": room, "address": rooms.find(|own| own.0 == *room).map(|own| &own.1) });
        }
        (cues["avatar"], cues["menu"]) =
            (json!(id), json!(live.menus.iter().find(|menu| Some(menu.0) == id).map(|menu| &menu.1)));
        if let Some(sounds) = cues["sounds"].as_array_mut() {
            sounds.retain(|sound| sound[1][3].is_null() || sound[1][3] == json!(id));
        }
        cues
    }

    /// Sends a frame, after whatever has changed that it depends on.
    pub async fn show(&mut self, packed_frame: PackedFrame) -> Option<()> {
        self.show_with(packed_frame, None).await
    }

    /// The effects that the page has not had, if it wants them.
    fn effects(&mut self, live: &LiveFrame) -> Option<Value> {
        let ((state, events), tick) = (&live.effects, live.packed_frame.tick);
        let had = self.effects_tick.replace(tick).unwrap_or(tick);
        let mut effects = self.overlays.iter().any(|name| name == "effects").then(|| state.clone())?;
        effects["events"] = events.iter().filter(|event| event.0 > had).map(|event| (*event.1).clone()).collect();
        Some(effects)
    }

    async fn show_with(&mut self, packed_frame: PackedFrame, live: Option<&LiveFrame>) -> Option<()> {
        let (old, PackedFrame { piece, room, packed, .. }) = (self.shown.replace(packed_frame.clone()), packed_frame);
        let differs = |is_same: &dyn Fn(&PackedFrame) -> bool| !old.as_ref().is_some_and(is_same);
        let news = [
            differs(&|old| Arc::ptr_eq(&old.piece.tunables, &piece.tunables))
                .then(|| view::piece::describe(&self.studio.piece_name, &piece)),
            differs(&|old| Arc::ptr_eq(&old.piece, &piece)).then(|| view::piece::numbers(&piece)),
            differs(&|old| old.room.walls.fixed.key == room.walls.fixed.key && old.room.bounds == room.bounds)
                .then(|| view::room::walls(&room)),
            differs(&|old| Arc::ptr_eq(&old.piece, &piece))
                .then(|| self.solid.as_ref().map(|_| view::solid::describe(&piece)))
                .flatten(),
            differs(&|old| Arc::ptr_eq(&old.piece.room, &piece.room))
                .then(|| self.solid.as_ref().map(|_| view::solid::terrain(&room)))
                .flatten(),
            differs(&|old| Arc::ptr_eq(&old.room, &room)).then(|| view::room::landmarks(&room)),
            live.and_then(|live| self.effects(live)),
            live.filter(|_| self.lamps.is_some()).and_then(|live| live.lamps.clone()),
        ];
        for message in news.into_iter().flatten() {
            self.send(message).await?;
        }
        self.unseen = self.unseen.map(|unseen| unseen.saturating_add(1));
        self.transmit(Message::Binary(packed)).await
    }

    async fn send_summary(&mut self, summary: &Summary) -> Option<()> {
        let (Some(counted), Some(shown)) = (&summary.piece, &self.shown) else { return Some(()) };
        let mut figures = summary.figures.clone();
        // The counts must be of the states that the page knows, at the moment that it shows.
        if self.rewound.is_some() {
            let history = lock(&self.studio.history);
            let then = history.until(self.rewound).next().filter(|then| then.packed_frame.tick == shown.tick);
            (figures["census"], figures["traffic"]) =
                (json!(then.map_or(&[][..], |then| &then.state_counts)), json!([]));
            figures["isPast"] = json!(true);
        } else if !Arc::ptr_eq(&counted.tunables, &shown.piece.tunables) {
            return Some(());
        }
        let log: Vec<_> = lock(&self.studio.shared.log.0).iter().filter(|line| line.0 > self.logged).cloned().collect();
        self.logged = log.last().map_or(self.logged, |line| line.0);
        figures["log"] = json!(log);
        figures["overlays"] = summary
            .overlays
            .iter()
            .filter(|overlay| self.rewound.is_none() && self.overlays.iter().any(|name| name == overlay.0))
            .cloned()
            .collect();
        self.send(figures).await?;
        if self.rewound.is_none() { self.send_history().await } else { Some(()) }
    }

    pub async fn send_history(&mut self) -> Option<()> {
        let Some(id) = self.picked else { return Some(()) };
        let creature_history = lock(&self.studio.history).creature_history(id, self.rewound);
        self.send(json!({ "type": "story", "id": id, "story": creature_history })).await
    }
}
