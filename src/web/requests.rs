//! What a page can ask for.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, anyhow};
use glam::Vec3;
use serde::Deserialize;
use serde_json::{Value, json};

use super::file_editor::FileTask;
use super::guard::Rights;
use super::session::Session;
use crate::base::{self, limits};
use crate::live::LoopCommand;
use crate::process::{SoughtLight, lock};
use crate::world::{AvatarCommand, AvatarTarget, Input, VisitorTag};

pub enum PageRequest {
    Look(ViewRequest),
    Change(EditRequest),
}

impl PageRequest {
    /// With its `ask`, which a reply repeats.
    pub fn read(bytes: &[u8]) -> (Value, serde_json::Result<Self>) {
        let typed = |json: &Value| match ViewRequest::deserialize(json) {
            Err(error) if error.to_string().starts_with("unknown variant") => {
                EditRequest::deserialize(json).map(Self::Change)
            }
            look => look.map(Self::Look),
        };
        match serde_json::from_slice::<Value>(bytes) {
            Ok(json) => (json["ask"].clone(), typed(&json)),
            Err(error) => (Value::Null, Err(error)),
        }
    }
}

/// A page's request, for `cargo fuzz`.
#[cfg(fuzzing)]
pub fn fuzz(bytes: &[u8]) {
    drop(PageRequest::read(bytes).1.map_err(|error| error.to_string()));
}

/// These need only the right to view.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ViewRequest {
    Seen,
    Pick {
        id: Option<u32>,
    },
    Rewind {
        tick: Option<u64>,
    },
    Overlays {
        names: Vec<String>,
    },
    Members {
        #[serde(rename = "herd")]
        species_id: usize,
        state: u16,
        /// That of the counts which the page shows.
        tick: Option<u64>,
    },
    Past,
    /// A projector's page says which it is.
    Screen {
        name: String,
        size: [u32; 2],
    },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EditRequest {
    Hold {
        finger: u32,
        x: f32,
        y: f32,
    },
    Release {
        finger: u32,
    },
    Tune {
        name: String,
        value: f32,
    },
    Preset {
        name: String,
        seconds: f64,
    },
    Message {
        name: String,
        value: Option<f64>,
    },
    Force {
        id: u32,
        state: String,
    },
    Control {
        id: u32,
        control: AvatarCommand,
    },
    /// A participant's, for their own avatar.
    Play {
        key: String,
        control: AvatarCommand,
    },
    Pace {
        pace: f64,
    },
    Step,
    /// Has a projector show a test grid, until another or none is named.
    Align {
        name: Option<String>,
    },
    /// Makes a strip, one of its lamps or a fixture blink.
    Flash {
        name: String,
        lamp: Option<usize>,
    },
    File(FileTask),
}

impl Session<'_> {
    pub async fn answer(&mut self, bytes: &[u8]) -> Option<()> {
        let (ask, request) = PageRequest::read(bytes);
        let wants_reply = !ask.is_null() || request.is_err();
        let outcome = match request {
            Ok(PageRequest::Look(look)) => Ok(self.look(look).await?),
            Ok(PageRequest::Change(play @ EditRequest::Play { .. })) if self.rights == Rights::Play => {
                self.change(play).await
            }
            Ok(PageRequest::Change(_)) if self.rights == Rights::Play => {
                Err(anyhow!("this link is only for taking part"))
            }
            Ok(PageRequest::Change(_)) if self.rights == Rights::View => Err(anyhow!("this link is only for watching")),
            Ok(PageRequest::Change(change)) => self.change(change).await,
            Err(error) => Err(anyhow!("that request cannot be read: {error}")),
        };
        if !wants_reply {
            return Some(());
        }
        self.send(
            json!({ "type": "reply", "ask": ask, "result": outcome.as_ref().ok(), "error": outcome.as_ref().err().map(ToString::to_string) }),
        )
        .await
    }

    async fn look(&mut self, look: ViewRequest) -> Option<Value> {
        match look {
            ViewRequest::Seen => self.unseen = Some(self.unseen.unwrap_or_default().saturating_sub(1)),
            ViewRequest::Overlays { names } => {
                (self.overlays, self.shown) = (names, None);
                self.solid = self.overlays.iter().any(|name| name == "3D").then(|| self.studio.solid.subscribe());
                self.lamps = self.overlays.iter().any(|name| name == "lights").then(|| self.studio.lamps.subscribe());
            }
            ViewRequest::Pick { id } => {
                self.pick(id);
                self.send_history().await?;
            }
            ViewRequest::Rewind { tick } => {
                self.rewound = tick;
                let then = lock(&self.studio.history).until(tick).next().map(|entry| entry.packed_frame.clone());
                if let Some(packed_frame) = then.filter(|_| tick.is_some()) {
                    self.show(packed_frame).await?;
                    self.send_history().await?;
                }
            }
            ViewRequest::Members { species_id, state, tick } => {
                return Some(json!(
                    lock(&self.studio.history)
                        .until(self.rewound.or(tick))
                        .next()
                        .map(|entry| entry.members(species_id, state))
                ));
            }
            ViewRequest::Screen { name, size } => _ = lock(&self.studio.screens).insert(self.number, (name, size)),
            ViewRequest::Past => {
                let history = lock(&self.studio.history);
                let same = history.until(None).take_while(|entry| {
                    self.shown
                        .as_ref()
                        .is_some_and(|shown| Arc::ptr_eq(&shown.piece.tunables, &entry.packed_frame.piece.tunables))
                });
                return Some(
                    same.step_by(history.entries.len() / 300 + 1)
                        .map(|entry| json!([entry.packed_frame.tick, entry.state_counts]))
                        .collect(),
                );
            }
        }
        Some(Value::Null)
    }

    async fn change(&mut self, change: EditRequest) -> anyhow::Result<Value> {
        let studio = self.studio.clone();
        let is_taken = match change {
            EditRequest::File(task) => {
                return tokio::task::spawn_blocking(move || lock(&studio.file_editor).perform(task)).await?;
            }
            EditRequest::Hold { finger, x, y } => self.hold(finger, x, y),
            EditRequest::Release { finger } => self.release(finger),
            EditRequest::Tune { name, value } => {
                value.is_finite() && studio.shared.submit(Input::Tune { name, value, prepared: None })
            }
            EditRequest::Preset { name, seconds } => studio.shared.submit(Input::Preset { name, seconds }),
            EditRequest::Message { name, value } => studio.shared.submit(Input::Message {
                to: "all".into(),
                name,
                value: value.map_or(base::Value::Nil, base::Value::Number),
            }),
            EditRequest::Force { id, state } => {
                studio.shared.submit(Input::Control(AvatarTarget::Id(id), AvatarCommand::State(state)))
            }
            EditRequest::Control { id, control } => {
                if let AvatarCommand::Steer(_) | AvatarCommand::Release = control {
                    self.steered.retain(|&own| own != id);
                    self.steered.extend(matches!(control, AvatarCommand::Steer(_)).then_some(id));
                    self.steered.truncate(limits::AVATARS);
                }
                studio.shared.submit(Input::Control(AvatarTarget::Id(id), control))
            }
            EditRequest::Play { key, control } => {
                let is_allowed =
                    !matches!(control, AvatarCommand::Set(..) | AvatarCommand::State(_) | AvatarCommand::StateAt(..));
                // A page has one key, or it could take every avatar.
                let is_own =
                    (16..=64).contains(&key.len()) && *self.participant.get_or_insert_with(|| key.clone()) == key;
                anyhow::ensure!(is_allowed && is_own, "a participant can only steer their own avatar");
                studio.shared.submit(Input::Control(AvatarTarget::Participant { participant: key }, control))
            }
            EditRequest::Pace { pace } => {
                self.set_pace(LoopCommand::Pace(if pace > 0.0 { pace.clamp(0.1, 8.0) } else { 0.0 }))
            }
            EditRequest::Flash { name, lamp } => {
                let until = crate::show::clock::now() + Duration::from_secs(4);
                *lock(&studio.shared.sought_light) = Some(SoughtLight { name, lamp, until });
                true
            }
            EditRequest::Align { name } => {
                let mut aligning = lock(&studio.aligning);
                aligning.remove(&self.number);
                aligning.extend(name.filter(|name| name.len() <= limits::NAME_BYTES).map(|name| (self.number, name)));
                true
            }
            EditRequest::Step => self.set_pace(LoopCommand::Step),
        };
        is_taken.then_some(Value::Null).context("the show cannot take that just now")
    }

    fn set_pace(&self, order: LoopCommand) -> bool {
        self.studio.pacer.store(self.number, Ordering::Relaxed);
        self.studio.commands_to_loop.try_send(order).is_ok()
    }

    fn pick(&mut self, id: Option<u32>) {
        let mut picked = lock(&self.studio.picked);
        picked.remove(&self.number);
        picked.extend(id.map(|id| (self.number, id)));
        if std::mem::replace(&mut self.picked, id) != id {
            let _ = self.studio.commands_to_loop.try_send(LoopCommand::Watch(picked.values().copied().collect()));
        }
    }

    fn tag(&self, finger: u32) -> VisitorTag {
        VisitorTag(VisitorTag::STUDIO, self.number << 32 | u64::from(finger))
    }

    fn hold(&mut self, finger: u32, x: f32, y: f32) -> bool {
        let position = Vec3::new(x, y, self.shown.as_ref().map_or(0.0, |shown| shown.room.bounds.low.z));
        let is_taken = (self.fingers.len() < limits::FINGERS || self.fingers.contains(&finger))
            && position.is_finite()
            && self.studio.shared.submit(Input::Visitor { tag: self.tag(finger), position, velocity: None });
        self.fingers.extend(is_taken.then_some(finger));
        is_taken
    }

    /// A move may be dropped when the queue is full, but a lost release would leave a ghost.
    fn release(&mut self, finger: u32) -> bool {
        if self.fingers.remove(&finger) {
            let (input_queue, left) = (self.studio.shared.input_queue.clone(), Input::VisitorLeft(self.tag(finger)));
            // This page must not be held up meanwhile.
            if let Err(refused) = input_queue.try_send(left) {
                tokio::task::spawn_blocking(move || input_queue.send(refused.into_inner()).is_ok());
            }
        }
        true
    }

    /// A page that closes takes its visitors with it, and does not leave the show paused.
    pub async fn leave(&mut self) {
        self.pick(None);
        lock(&self.studio.aligning).remove(&self.number);
        lock(&self.studio.screens).remove(&self.number);
        self.steered.iter().for_each(|&id| {
            _ = self.studio.shared.submit(Input::Control(AvatarTarget::Id(id), AvatarCommand::Release))
        });
        while self.studio.pacer.load(Ordering::Relaxed) == self.number
            && self.studio.commands_to_loop.try_send(LoopCommand::Pace(1.0)).is_err_and(|error| error.is_full())
        {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        while let Some(&finger) = self.fingers.first() {
            self.release(finger);
        }
    }
}
