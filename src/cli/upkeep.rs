//! The flags of `run` for a show that nobody watches, and for several machines.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::values::{host_and_port, number, port_or_host_and_port};
use crate::live::upkeep::Store;
use crate::piece::{ROOM_NAMES, Settings, is_room_name};
use crate::show::{Folder, files};

#[derive(Args, Default)]
#[command(next_help_heading = "Unattended")]
pub struct UpkeepFlags {
    /// Start from the latest snapshot, if there is one
    #[arg(long)]
    pub resume: bool,
    /// Where to keep snapshots and the last good scripts [default: .bestiary/state in the piece]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
    /// Keep nothing on disk
    #[arg(long, conflicts_with_all = ["state", "resume"])]
    no_state: bool,
    /// Seconds between snapshots, or 0 for none [default: 60]
    #[arg(long, value_name = "N", value_parser = |text: &str| number(text, 0.0, 1e9))]
    snapshot_every: Option<f64>,
    /// Serve /health and /metrics here, with no token
    #[arg(long, value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    health: Option<String>,
    /// Send an OSC heartbeat each second
    #[arg(long, value_name = "HOST:PORT", value_parser = host_and_port)]
    heartbeat: Option<String>,
    /// Also write the log to this file
    #[arg(long, value_name = "FILE")]
    log: Option<String>,
    /// The most for that file and its older parts together [default: 10]
    #[arg(long, value_name = "N", value_parser = megabytes)]
    log_megabytes: Option<f64>,
    /// The most for the recording and its older parts together [default: 1000]
    #[arg(long, value_name = "N", value_parser = megabytes)]
    record_megabytes: Option<f64>,
    /// An MQTT broker, for other rooms and sensors; mqtts:// for TLS
    #[arg(long, value_name = "mqtt://HOST[:PORT]")]
    broker: Option<String>,
    /// The authority that signed its certificate [default: the system's]
    #[arg(long, value_name = "FILE.pem")]
    broker_ca: Option<String>,
    /// This machine's name among the rooms [default: main]
    #[arg(long, value_name = "NAME", value_parser = name)]
    room: Option<String>,
    /// Rooms meet only those of the same venue [default: main]
    #[arg(long, value_name = "NAME", value_parser = name)]
    venue: Option<String>,
}

fn megabytes(text: &str) -> Result<f64> {
    number(text, 0.01, 1e9)
}

fn name(text: &str) -> Result<String> {
    is_room_name(text).then(|| text.into()).context(ROOM_NAMES)
}

impl UpkeepFlags {
    /// `piece.lua` has no say in it, since it is needed when that file is broken.
    pub fn state(&self, folder: &Folder) -> Option<PathBuf> {
        self.state.as_deref().map(files::absolute).or_else(|| Store::usual_place(folder)).filter(|_| !self.no_state)
    }

    pub fn over(&self, piece: Settings) -> Settings {
        Settings {
            resume: self.resume || piece.resume && !self.no_state,
            snapshot_every: self.snapshot_every.or(piece.snapshot_every),
            health: self.health.clone().or(piece.health),
            heartbeat: self.heartbeat.clone().or(piece.heartbeat),
            log: self.log.clone().or(piece.log),
            log_megabytes: self.log_megabytes.or(piece.log_megabytes),
            record_megabytes: self.record_megabytes.or(piece.record_megabytes),
            broker: self.broker.clone().or(piece.broker),
            broker_ca: self.broker_ca.clone().or(piece.broker_ca),
            room: self.room.clone().or(piece.room),
            venue: self.venue.clone().or(piece.venue),
            ..piece
        }
    }
}
