//! What the loop, the frame publisher and the pages' sessions share.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use crossbeam_channel::Sender;
use serde_json::Value;
use tokio::sync::{Semaphore, watch};

use super::file_editor::FileEditor;
use super::history::{History, PackedFrame};
use crate::base::Name;
use crate::live::{LoopCommand, ProblemView};
use crate::process::SharedState;
use crate::show::Folder;
use crate::world::Drawings;

pub struct StudioState {
    pub piece_name: String,
    pub shared: SharedState,
    pub commands_to_loop: Sender<LoopCommand>,
    pub live: watch::Sender<Option<Arc<LiveFrame>>>,
    pub summary: watch::Sender<Arc<Summary>>,
    pub problems: watch::Sender<Vec<ProblemView>>,
    /// Only its count of receivers matters.
    pub solid: watch::Sender<()>,
    /// Likewise, for the colours of the lamps.
    pub lamps: watch::Sender<()>,
    pub history: Mutex<History>,
    /// The tick of which the history next wants a frame.
    pub due: AtomicU64,
    pub file_editor: Mutex<FileEditor>,
    /// By session: whom it is inspecting.
    pub picked: Mutex<BTreeMap<u64, u32>>,
    /// By session: the projector that it is aligning, which shows a test grid meanwhile.
    pub aligning: Mutex<BTreeMap<u64, String>>,
    /// By session: the projector that it is, and its pixels.
    pub screens: Mutex<BTreeMap<u64, (String, [u32; 2])>>,
    /// The session that last changed the pace.
    pub pacer: AtomicU64,
    pub page_permits: Arc<Semaphore>,
    pub sessions: AtomicU64,
    pub folder: Folder,

    /// Those in the latest frame.
    pub shown_drawings: Mutex<Drawings>,
}

pub struct LiveFrame {
    pub packed_frame: PackedFrame,
    pub pace: f64,
    pub inspections: Vec<(u32, Value)>,
    /// For the 3D view: the poses, and the cameras and the latest sounds.
    pub solid: Option<(Bytes, Value)>,
    pub menus: Vec<(u32, Vec<Name>)>,
    /// By key: the id of each one's avatar, or else the room that it has gone to.
    pub participants: Vec<(String, Result<u32, Name>)>,
    /// For projectors: what holds now, and the events of the last few ticks.
    pub effects: (Value, Vec<(u64, Arc<Value>)>),
    /// Those of the last few ticks.
    pub midi_cues: Vec<(u64, Arc<Value>)>,
    pub lamps: Option<Value>,
}

/// What is told a few times a second: the figures, and each overlay for those who have it on.
#[derive(Default)]
pub struct Summary {
    /// The piece whose states the figures count.
    pub piece: Option<Arc<crate::piece::Piece>>,
    pub figures: Value,
    pub overlays: Vec<(&'static str, Value)>,
}
