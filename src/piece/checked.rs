//! A whole piece, checked and ready to run.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::declared_room::{DeclaredRoom, PointSlots, point_at};
use super::{
    DeclaredFunction, FloorPlan, FunctionId, Preset, RuleGate, Scene, Script, Settings, SourceLine, Species, Tracker,
    TrackingSettings, Trigger,
};
use crate::base::{Assets, Diagnostic, Files, Name, Slot, Span, limits};
use crate::nav::{NavGraphs, WaypointTable};
use crate::space::{Room, Subject};

/// The one file at a piece's top level that is not a species.
pub const PIECE_FILE: &str = "piece.lua";

/// The text of a piece, which has yet to be checked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub files: Files,
    /// `piece.lua` and the species' files, in order. The others run only if they are required.
    pub roots: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Assets::is_empty")]
    pub assets: Assets,
    /// Why each asset that is there could not be read.
    #[serde(skip)]
    pub unreadable: BTreeMap<String, String>,
}

impl Draft {
    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path) || self.assets.contains_key(path)
    }
}

#[derive(Clone, Copy)]
pub enum Placement {
    Anywhere,
    /// In a zone, or at a place.
    Named(Subject),
    At(PointSlots),
}

#[derive(Clone)]
pub struct PopulationEntry {
    pub species: u16,
    pub count: Slot,
    pub placement: Placement,
    /// Zones in which none is put.
    pub except: Vec<u16>,
    pub heading: Option<Slot>,
}

/// What is known of a declared number, beside its value.
pub struct Tunable {
    /// Such as `minnow/school/separate/weight`.
    pub name: String,
    /// Its name by the count of its word's uses, as in `piece/populate.2/count`, if that is another.
    pub alias: Option<String>,
    /// The number's own text or, for a default, that of its word.
    pub span: Span,
    pub range: (f32, f32),
    pub is_whole: bool,
    /// The number is written in the source, and is not a default.
    pub is_written: bool,
    pub unit: &'static str,
    pub summary: &'static str,
}

impl Tunable {
    pub fn is_called(&self, name: &str) -> bool {
        !name.is_empty() && (self.name == name || self.alias.as_deref() == Some(name))
    }

    /// What a slider should span. Most numbers may be far larger than anybody wants, so it goes by their size.
    pub fn sensible_range(&self, value: f32) -> [f32; 2] {
        let steps = (-2..10).flat_map(|power| [1.0, 2.0, 5.0].map(|step: f64| (step * 10f64.powi(power)) as f32));
        let most = steps
            .into_iter()
            .find(|&step| step >= if value == 0.0 { 1.0 } else { value.abs() * 2.5 })
            .unwrap_or(f32::MAX);
        let (low, high) = self.range;
        match high - low <= 360.0 {
            true => [low, high],
            false => [if value < 0.0 || self.name.contains("/drift/") { -most } else { 0.0 }, most]
                .map(|end| end.clamp(low, high)),
        }
    }
}

#[derive(Clone)]
pub struct Piece {
    pub files: Files,
    pub assets: Assets,
    pub scripts: Vec<Arc<Script>>,
    pub functions: Arc<[DeclaredFunction]>,
    pub species: Vec<Arc<Species>>,
    pub populations: Vec<PopulationEntry>,
    /// Every name that can be a target.
    pub names: Vec<(Name, Subject)>,
    pub scenes: Vec<Scene>,
    /// The numbers that belong to the whole piece.
    pub values: Arc<[(Name, Slot)]>,
    pub company: Arc<super::CompanyQueries>,
    pub venue: Arc<super::Venue>,
    pub settings: Settings,
    pub trackers: Vec<Tracker>,
    pub tracking: TrackingSettings,
    pub warnings: Vec<Diagnostic>,
    pub projectors: Vec<super::Projector>,
    pub scenery: Arc<super::Scenery>,
    pub projection: Arc<super::Projection>,
    pub lighting: Arc<super::Lighting>,
    pub presets: Arc<[Preset]>,
    pub causes: Option<Arc<crate::cause::CauseTable>>,
    pub numbers: Vec<f32>,
    /// `numbers` before any tuning.
    pub declared: Arc<[f32]>,
    /// One for each of the numbers.
    pub tunables: Arc<[Tunable]>,
    /// The room, with its doors and obstacles as they were declared.
    pub room: Arc<Room>,
    pub nav_graphs: NavGraphs,
    pub(super) plan: Arc<DeclaredRoom>,
}

impl Piece {
    pub fn draft(&self) -> Draft {
        Draft {
            files: self.files.clone(),
            assets: self.assets.clone(),
            roots: self.scripts.iter().map(|script| script.source.path.clone()).collect(),
            unreadable: BTreeMap::new(),
        }
    }

    pub fn drawing(&self) -> Option<&FloorPlan> {
        self.plan.drawing.as_deref()
    }

    /// Those of creatures. One that several states share comes several times.
    pub fn body_pictures(&self) -> impl Iterator<Item = &Arc<super::Picture>> {
        let states = self.species.iter().flat_map(|species| &species.states);
        states.flat_map(|state| &state.look.image.pictures).flatten()
    }

    /// Every picture, by its key.
    pub fn pictures(&self) -> BTreeMap<u32, &Arc<super::Picture>> {
        self.body_pictures().chain(self.projection.pictures()).map(|picture| (picture.key, picture)).collect()
    }

    pub fn function(&self, id: FunctionId) -> &DeclaredFunction {
        &self.functions[id.0 as usize]
    }

    /// The species and the state that a function belongs to, in words.
    pub fn owner_of(&self, id: FunctionId) -> Option<String> {
        let mut states =
            self.species.iter().flat_map(|species| species.states.iter().map(move |state| (species, state)));
        states.find_map(|(species, state)| {
            match state.events.iter().find(|event| event.calls(id) && !event.inherited) {
                Some(event) if event.top_level => Some(format!("{}: `{}`", species.name, event.word)),
                Some(event) => Some(format!("{} in \"{}\": `{}`", species.name, state.name, event.word)),
                None => (state.run == Some(id)).then(|| format!("{} in \"{}\": `run`", species.name, state.name)),
            }
        })
    }

    pub fn thing(&self, species_id: usize) -> Option<&crate::cause::Thing> {
        self.causes.as_ref()?.things[species_id].as_ref()
    }

    pub fn named(&self, name: &str) -> Option<Subject> {
        self.names.iter().find(|known| &*known.0 == name).map(|known| known.1)
    }

    pub fn name_of(&self, subject: Subject) -> Option<&Name> {
        self.names.iter().find(|known| known.1 == subject).map(|known| &known.0)
    }

    /// The messages that some event or rule listens for, in order.
    pub fn messages_heard(&self) -> Vec<Name> {
        let triggers = self
            .species
            .iter()
            .flat_map(|species| &species.states)
            .flat_map(|state| &state.events)
            .map(|event| &event.trigger);
        let by_events = triggers.filter_map(|trigger| {
            if let Trigger::Message(name) | Trigger::Overhear(name) = trigger { Some(name) } else { None }
        });
        let gates = self.species.iter().flat_map(|species| &species.rules).flat_map(|rule| &rule.gates);
        let by_rules = gates.filter_map(|gate| if let RuleGate::Trigger(name) = gate { Some(name) } else { None });
        by_events.chain(by_rules).cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn value(&self, name: &str) -> Option<Slot> {
        self.values.iter().find(|value| *value.0 == *name).map(|value| value.1)
    }

    pub fn scene(&self, name: &str) -> Option<u16> {
        self.scenes.iter().position(|scene| &*scene.name == name).map(|place| place as u16)
    }

    pub fn point(&self, point: PointSlots) -> Vec3 {
        point_at(point, &self.numbers)
    }

    pub fn count(&self, population: &PopulationEntry) -> usize {
        self.numbers[population.count.0 as usize] as usize
    }

    pub fn origin(files: &Files, path: &str, line: u32) -> SourceLine {
        SourceLine { file: files.keys().position(|known| known == path).unwrap_or_default() as u16, line }
    }

    pub fn span_of(&self, origin: SourceLine) -> Option<Span> {
        self.files.values().nth(origin.file.into()).map(|source| Span::line_of(source, origin.line))
    }

    /// The zones that projectors paint, each with its colour.
    pub fn painted(&self) -> &[(usize, [u8; 3])] {
        &self.plan.painted
    }

    /// Whether the number of this name may change walls or routes.
    pub fn is_structural(name: &str) -> bool {
        name.starts_with("piece/") || name.ends_with("/body/radius")
    }

    pub fn slot_named(&self, name: &str) -> Option<usize> {
        self.tunables.iter().position(|tunable| tunable.is_called(name))
    }

    /// The same piece with some declared numbers changed, as far as their ranges allow. It reuses the
    /// walls and navigation graphs of `earlier` that are still valid. `None` if the room would have no
    /// floor, or be too intricate for routes.
    pub fn tuned(&self, changes: &[(usize, f32)], earlier: &Self) -> Option<Self> {
        let mut piece = self.clone();
        for &(slot, value) in changes {
            let (low, high) = self.tunables[slot].range;
            let value = if self.tunables[slot].is_whole { value.round() } else { value };
            piece.numbers[slot] = Some(value).filter(|value| value.is_finite())?.clamp(low, high);
        }
        let is_of_room = |&(slot, _): &(usize, f32)| self.tunables[slot].name.starts_with("piece/");
        let mut waypoint_table = self.nav_graphs.waypoint_table.clone();
        if changes.iter().any(is_of_room) {
            piece.room = Arc::new(self.plan.build(&piece.numbers, Some(&earlier.room)));
            piece.room.floor?;
            waypoint_table = self.plan.waypoint_table(&piece.numbers, &piece.room, Some(&earlier.nav_graphs));
        }
        piece.nav_graphs =
            build_nav_graphs(&piece.species, &piece.numbers, &piece.room, waypoint_table, Some(earlier)).ok()?;
        Some(piece)
    }
}

pub(super) fn build_nav_graphs(
    species: &[Arc<Species>],
    numbers: &[f32],
    room: &Room,
    waypoint_table: Arc<WaypointTable>,
    earlier: Option<&Piece>,
) -> Result<NavGraphs, Diagnostic> {
    let wayfarers: Vec<_> = species.iter().map(|species| species.nav_profile(numbers, room)).collect();
    NavGraphs::new(room, &wayfarers, waypoint_table, earlier.map(|earlier| &earlier.nav_graphs)).map_err(|index| {
        let intricate =
            Diagnostic::error(format!("the room is too intricate to find a {}'s routes in", species[index].name));
        intricate
            .note(format!(
                "the limits are {} corners, and {} straight ways between them",
                limits::CORNERS,
                limits::LINKS
            ))
            .note("choose fewer of the plan's layers with `walls`, or clean the specks out of its picture")
    })
}

impl Piece {
    pub fn finds_routes(&self, species: &str) -> bool {
        self.species.iter().any(|known| *known.name == *species && known.routing.is_some())
    }

    /// The value under this preset of every number that any preset sets.
    pub fn settings_of(&self, preset: &Preset) -> std::collections::BTreeMap<usize, f32> {
        let others = self.presets.iter().flat_map(|other| &other.values).map(|&(slot, _)| (slot, self.declared[slot]));
        others.chain(preset.values.iter().copied()).collect()
    }
}
