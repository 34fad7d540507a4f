//! Births, deaths and changes of state, found by comparing each frame with the last. That costs the loop nothing, and
//! an output that has missed frames still learns how things now stand.

use std::collections::HashMap;
use std::sync::Arc;

use glam::Vec3;

use crate::base::{Name, time};
use crate::world::{Creature, Cue, Frame};

/// Events that are kept for one frame of an output. Only a very slow rate or a very large birth has more.
const MOST_EVENTS: usize = 20_000;

/// What a [`FrameEvent`] tells.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum FrameEventKind {
    /// It has been born.
    Born,
    /// It has gone.
    Died,
    /// One of its layers has changed state.
    State {
        /// `"main"`, or the name of another layer.
        layer: Name,
        /// The state that it was in.
        from: Name,
        /// The state that it is in.
        to: Name,
    },
    /// It has called `emit`.
    Cue {
        /// The cue's name.
        name: Name,
        /// Its number, or 0.
        value: f32,
        /// Its text, if it was given one.
        text: Option<Name>,
    },
}

/// Something that has happened to a creature between two frames.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FrameEvent {
    /// The creature's serial number.
    pub id: u32,
    /// The name of its species.
    pub species: Name,
    /// Where it was, in metres.
    pub position: Vec3,
    /// What happened.
    pub kind: FrameEventKind,
}

impl Frame {
    /// The births, deaths and changes of state since the frame that you read before this one, and then the cues. A
    /// state that was entered and left again in between is not told.
    pub fn events(&self) -> Vec<FrameEvent> {
        let mut events = Vec::new();
        if let Some(before) = &self.before {
            FrameDiff::default().compare(before, self, |who, kind| {
                events.push(FrameEvent {
                    id: who.id(),
                    species: who.species.name.clone(),
                    position: who.position(),
                    kind,
                });
            });
        }
        events.extend(self.cues_since.iter().map(FrameEvent::of_cue));
        events
    }
}

impl FrameEvent {
    fn of_cue(cue: &Cue) -> Self {
        let kind = FrameEventKind::Cue { name: cue.name.clone(), value: cue.value, text: cue.text.clone() };
        Self { id: cue.id, species: cue.species.clone(), position: cue.position, kind }
    }
}

#[derive(Default)]
pub struct FrameDiff {
    pub events: Vec<FrameEvent>,
    latest: Option<Arc<Frame>>,
    before: Option<Arc<Frame>>,
    /// The species and row in `before`, by id, of those who are not in the same one now.
    moved: HashMap<u32, (usize, usize)>,
}

fn in_place<'a>(frame: &'a Frame, creature: &Creature) -> Option<Creature<'a>> {
    frame.creature(creature.species_id, creature.row).filter(|other| other.id() == creature.id())
}

fn seen_in<'a>(frame: &'a Frame, rows: &[(usize, usize)]) -> impl Iterator<Item = Creature<'a>> {
    rows.iter()
        .filter_map(|&(species_id, row)| frame.creature(species_id, row))
        .filter(|creature| !creature.species.is_unseen())
}

impl FrameDiff {
    pub fn follow(&mut self, frame: &Arc<Frame>, is_told: impl Fn(&FrameEvent) -> bool) {
        self.before = self.latest.replace(frame.clone());
        let mut events = std::mem::take(&mut self.events);
        let mut tell = |event| events.extend((events.len() < MOST_EVENTS && is_told(&event)).then_some(event));
        if let Some(before) = self.before.clone() {
            self.compare(&before, frame, |who, kind| {
                tell(FrameEvent { id: who.id(), species: who.species.name.clone(), position: who.position(), kind })
            });
        }
        frame.cues.iter().for_each(|cue| tell(FrameEvent::of_cue(cue)));
        self.events = events;
    }

    fn compare(&mut self, before: &Frame, frame: &Frame, mut tell: impl FnMut(&Creature, FrameEventKind)) {
        self.moved.clear();
        let rows = frame.rows_unlike(before);
        let displaced: Vec<Creature> = seen_in(before, &rows).filter(|old| in_place(frame, old).is_none()).collect();
        self.moved.extend(displaced.iter().map(|old| (old.id(), (old.species_id, old.row))));
        let mut gone = self.moved.clone();
        for creature in seen_in(frame, &rows) {
            let earlier = in_place(before, &creature)
                .or_else(|| gone.remove(&creature.id()).and_then(|(species_id, row)| before.creature(species_id, row)));
            match earlier {
                Some(earlier) => changes_of(&earlier, &creature).for_each(|change| tell(&creature, change)),
                None => tell(&creature, FrameEventKind::Born),
            }
        }
        displaced.iter().filter(|old| gone.contains_key(&old.id())).for_each(|old| tell(old, FrameEventKind::Died));
    }

    pub fn acceleration(&self, frame: &Frame, creature: &Creature) -> Vec3 {
        let since = |before: &Arc<Frame>| {
            let earlier = in_place(before, creature).or_else(|| {
                self.moved.get(&creature.id()).and_then(|&(species_id, row)| before.creature(species_id, row))
            })?;
            Some(
                (creature.velocity() - earlier.velocity())
                    / time::seconds((frame.tick() - before.tick()).max(1)) as f32,
            )
        };
        self.before.as_ref().and_then(since).unwrap_or_default()
    }
}

/// By name, since a reload may have come between.
fn changes_of(old: &Creature, new: &Creature) -> impl Iterator<Item = FrameEventKind> {
    let is_same_species = std::ptr::eq(old.species, new.species);
    new.species.layers.iter().enumerate().filter_map(move |(index, layer)| {
        if is_same_species && old.state_index(index) == new.state_index(index) {
            return None;
        }
        let earlier = old.species.layers.iter().position(|known| known.name == layer.name)?;
        let (from, to) =
            (&old.species.state(old.state_index(earlier)).name, &new.species.state(new.state_index(index)).name);
        (from != to).then(|| FrameEventKind::State { layer: layer.name.clone(), from: from.clone(), to: to.clone() })
    })
}
