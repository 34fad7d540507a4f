//! Which drawings there are: it takes them in, holds them to the piece's limits, and keeps them on disk.

use std::collections::{BTreeSet, VecDeque};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use super::folder::{self, ScanFile};
use super::photo::Photo;
use super::store::{DrawingStore, KeptDrawing, KeptDrawings};
use crate::base::{Diagnostic, Name, limits};
use crate::piece::{DrawingRules, Refusal, Settings};
use crate::process::{SharedState, faults, lock, threads};
use crate::show::{cannot_write, clock};
use crate::world::{Drawing, Drawings, Input};

/// Between two looks at the folder. A file that is the same in both has been written whole.
const LOOK: Duration = Duration::from_millis(200);

pub enum Rejection {
    /// The piece takes none.
    Closed,
    /// They come too fast, or too many wait for approval.
    Busy,
    Unreadable(Refusal),
}

#[derive(Clone)]
pub struct DrawingInbox(Arc<InboxState>);

struct InboxState {
    shared: SharedState,
    room: Name,
    folder: Option<PathBuf>,
    /// A flag asks for drawings, whatever the piece says.
    is_forced: bool,
    kept: Mutex<KeptDrawings>,
    store: Mutex<Option<DrawingStore>>,
    /// When those of the last minute came. It is held while one is cut out, so that only one is at a time.
    arrivals: Mutex<VecDeque<Duration>>,
}

fn milliseconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

fn has_expired(id: u64, rules: &DrawingRules) -> bool {
    milliseconds().saturating_sub(id) as f64 > rules.keep_seconds * 1000.0
}

impl DrawingInbox {
    /// With no `store`, drawings last as long as the run.
    pub fn open(settings: &Settings, store: Option<PathBuf>, shared: SharedState) -> io::Result<Self> {
        let (store, kept) = store.map(DrawingStore::open).unzip();
        let inbox = Self(Arc::new(InboxState {
            shared,
            room: settings.room().into(),
            folder: settings.drawings.as_ref().map(PathBuf::from),
            is_forced: settings.drawings.is_some() || settings.phones.is_some(),
            kept: Mutex::new(kept.unwrap_or_default()),
            store: Mutex::new(store),
            arrivals: Mutex::default(),
        }));
        inbox.change(|_| ());
        // The folder is made once only, so that a share which has gone missing is reported.
        inbox.folder().iter().for_each(|folder| drop(std::fs::create_dir(folder)));
        let (own, mut before) = (Arc::downgrade(&inbox.0), BTreeSet::new());
        threads::spawn("drawings", move |_| {
            std::thread::sleep(LOOK);
            let Some(inbox) = own.upgrade().map(Self) else { return ControlFlow::Break(()) };
            inbox.change(|_| ());
            inbox.folder().iter().for_each(|folder| inbox.look_in(folder, &mut before));
            ControlFlow::Continue(())
        })?;
        Ok(inbox)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.0.folder.as_deref()
    }

    pub fn rules(&self) -> Option<DrawingRules> {
        self.0.shared.piece().projection.drawings.or(self.0.is_forced.then(DrawingRules::default))
    }

    pub fn all(&self) -> Vec<KeptDrawing> {
        lock(&self.0.kept).by_id.values().cloned().collect()
    }

    /// The one that is stored, or else `fresh`, which is stored from now on.
    pub fn token(&self, fresh: String) -> String {
        self.change(|kept| {
            if kept.index.token.is_empty() {
                Arc::make_mut(&mut kept.index).token = fresh;
            }
            kept.index.token.clone()
        })
    }

    /// Whether one more may come now. It is asked before a photograph is received.
    pub fn has_room(&self) -> bool {
        self.0.arrivals.try_lock().map_or(true, |mut arrivals| self.admission(&mut arrivals).is_ok())
    }

    fn admission(&self, arrivals: &mut VecDeque<Duration>) -> Result<DrawingRules, Rejection> {
        let rules = self.rules().ok_or(Rejection::Closed)?;
        arrivals.retain(|&came| clock::now() < came + Duration::from_secs(60));
        let waiting = lock(&self.0.kept).by_id.values().filter(|kept| kept.approved.is_none()).count();
        (arrivals.len() < rules.per_minute && waiting < limits::DRAWINGS).then_some(rules).ok_or(Rejection::Busy)
    }

    /// It takes a few tenths of a second.
    pub fn take(&self, photo: &Photo) -> Result<KeptDrawing, Rejection> {
        let mut arrivals = lock(&self.0.arrivals);
        let rules = self.admission(&mut arrivals)?;
        let (png, species) = photo.cut_out(&self.0.shared.piece()).map_err(Rejection::Unreadable)?;
        arrivals.push_back(clock::now());
        Ok(self.change(|kept| {
            let id = next_moment(kept);
            let drawing = Drawing::new(id, self.0.room.clone(), photo.name, species, png).into();
            let one = KeptDrawing { drawing, approved: (!rules.needs_approval).then_some(id) };
            kept.by_id.entry(id).or_insert(one).clone()
        }))
    }

    /// Each says whether there is such a drawing.
    pub fn approve(&self, id: u64) -> bool {
        self.change(|kept| {
            let now = next_moment(kept);
            kept.by_id.get_mut(&id).map(|one| one.approved.get_or_insert(now)).is_some()
        })
    }

    pub fn remove(&self, id: u64) -> bool {
        self.change(|kept| kept.by_id.remove(&id).is_some())
    }

    /// Then applies the limits, and writes what has changed. The loop's lock is not held meanwhile.
    fn change<T>(&self, change: impl FnOnce(&mut KeptDrawings) -> T) -> T {
        let (mut store, rules, mut kept) = (lock(&self.0.store), self.rules(), lock(&self.0.kept));
        let result = change(&mut kept);
        if let Some(rules) = rules {
            kept.by_id.retain(|&id, _| !has_expired(id, &rules));
            let living = BTreeSet::from_iter(kept.by_id.iter().filter_map(|(&id, one)| Some((one.approved?, id))));
            living.iter().rev().skip(rules.most).for_each(|(_, id)| drop(kept.by_id.remove(id)));
        }
        let copy = kept.clone();
        drop(kept);
        if let Some(store) = &mut *store {
            let written = store.write(&copy).map_err(|error| cannot_write(&store.folder().to_string_lossy(), &error));
            faults::track("the store of drawings", written);
        }
        result
    }

    /// Takes the oldest file that is new and has not changed since `before`.
    fn look_in(&self, folder: &Path, before: &mut BTreeSet<ScanFile>) {
        let unreadable =
            |error| Diagnostic::warning(format!("cannot look for drawings in {}: {error}", folder.display()));
        let Some(files) = faults::track("the folder of drawings", folder::list(folder).map_err(unreadable)) else {
            return;
        };
        let crowded = Diagnostic::warning(format!(
            "{} has over {} pictures, so some are not seen",
            folder.display(),
            limits::SCANS
        ));
        faults::track(
            "the count of scans",
            (files.len() <= limits::SCANS).then_some(()).ok_or(crowded.note("move the old ones away")),
        );
        let (earlier, index) = (std::mem::replace(before, files), lock(&self.0.kept).index.clone());
        let Some(file) = before.intersection(&earlier).find(|file| !index.seen.contains(&file.stamp)) else { return };
        if !self.has_room() {
            return;
        }
        let bytes = file.read().map_err(Rejection::Unreadable);
        match bytes.and_then(|bytes| self.take(&Photo { bytes: &bytes, name: "", faces_left: false })) {
            Ok(_) => {}
            Err(Rejection::Unreadable(refusal)) => self.0.shared.say(file.warning(refusal)),
            Err(Rejection::Busy | Rejection::Closed) => return,
        }
        let seen =
            before.iter().map(|own| own.stamp).filter(|stamp| *stamp == file.stamp || index.seen.contains(stamp));
        self.change(|kept| Arc::make_mut(&mut kept.index).seen = seen.collect());
    }

    /// Adds the inputs that make a world's drawings the same as these. It does not wait for the lock.
    pub fn compare(&self, known: &Drawings, rules: Option<DrawingRules>, inputs: &mut Vec<Input>) {
        let rules = rules.or(self.0.is_forced.then(DrawingRules::default));
        let (Ok(kept), Some(rules)) = (self.0.kept.try_lock(), rules) else { return };
        let has_gone = |drawing: &&Arc<Drawing>| match drawing.room == self.0.room {
            true => !kept.by_id.contains_key(&drawing.id),
            false => has_expired(drawing.id, &rules),
        };
        inputs.extend(known.values().filter(has_gone).map(|drawing| Input::DrawingGone(drawing.id)));
        let approved = kept.by_id.values().filter(|one| one.approved.is_some()).map(|one| &one.drawing);
        let missing = approved.filter(|drawing| known.get(&drawing.id).is_none_or(|known| known.png.0.is_empty()));
        inputs.extend(missing.cloned().map(Input::Drawing));
    }
}

/// Now, or if the clock has gone back, just after the latest that is kept.
fn next_moment(kept: &KeptDrawings) -> u64 {
    let latest = kept.by_id.iter().map(|(&id, one)| one.approved.unwrap_or(id).max(id)).max();
    milliseconds().max(latest.map_or(0, |latest| latest + 1))
}
