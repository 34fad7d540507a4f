//! A piece and its world, stepped by whoever holds it. The commands use this too.

pub mod clock;
mod error;
pub mod files;
mod folder;
mod loader;
mod problems;

use std::path::Path;
use std::sync::Arc;

use glam::Vec3;

pub use self::error::Error;
pub use self::files::{cannot_write, create};
pub use self::folder::{DEFAULT_PIECE, Folder, FolderContents};
pub use self::loader::{PieceLoader, ReloadResult};
pub use self::problems::{repeated, with_fallback_note};
use crate::base::{Lanes, Value, Workers, limits};
use crate::lua::Runtime;
use crate::piece::{Budget, Piece, Vocabulary};
use crate::world::{Frame, Input, StartingPoint, VisitorTag, World};

/// How to open a [`Show`]. What is left unset comes from the piece's `show { … }`, or else is the default.
#[derive(Clone, Default)]
pub struct Options {
    pub(crate) seed: Option<u64>,
    pub(crate) threads: Option<usize>,
    pub(crate) lanes: Lanes,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) starting_point: StartingPoint,
}

impl Options {
    /// Seeds all chance. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// How many threads to use, which never changes the result. The default is one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The words that the piece may use.
    pub fn vocabulary(self, vocabulary: Vocabulary) -> Self {
        Self { vocabulary, ..self }
    }
}

/// A running piece. It opens no socket and keeps no time: call [`step`](Self::step) 30 times for each second.
///
/// The same piece, seed and calls give the same world.
pub struct Show {
    pub(crate) world: World,
    pub(crate) scripts: Runtime,
    pub(crate) seed: u64,
    /// `None` for a piece that came out of a recording.
    pub(crate) loader: Option<PieceLoader>,
    waiting: Vec<Input>,
    frame: Frame,
}

impl Show {
    /// Loads a piece: a folder, a single species' file, or the name of a built-in piece.
    ///
    /// # Errors
    /// With every problem that can be found, if the piece cannot run.
    pub fn open(piece: impl AsRef<Path>, options: Options) -> Result<Self, Error> {
        Self::of(PieceLoader::open(Folder::find(piece.as_ref())?, &options.vocabulary)?, &options)
    }

    pub(crate) fn of(loader: PieceLoader, options: &Options) -> Result<Self, Error> {
        Ok(Self { loader: Some(loader.clone()), ..Self::start(loader.running, options)? })
    }

    pub(crate) fn start(piece: Arc<Piece>, options: &Options) -> Result<Self, Error> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = options.threads.or(piece.settings.threads).unwrap_or_else(cores);
        let resumed = options.starting_point.snapshot.as_ref().map(|snapshot| snapshot.seed);
        let seed = resumed.or(options.seed).or(piece.settings.seed).unwrap_or_default();
        let mut scripts = Runtime::new(&options.vocabulary, clock::now)?;
        let world = World::new(
            piece,
            seed,
            &options.starting_point,
            Workers::new(threads.min(256), options.lanes),
            &mut scripts,
        )?;
        Ok(Self { frame: world.frame(), world, scripts, seed, loader: None, waiting: Vec::new() })
    }

    /// Runs one tick. Lua is budgeted by work, not by time.
    pub fn step(&mut self) {
        self.world.tick(&self.waiting, &mut self.scripts, &Self::WORK, &mut || {});
        self.waiting.clear();
    }

    pub(crate) const WORK: Budget = Budget::Work(limits::TICK_STEPS as u64);

    /// Lets in those who are there before the first tick.
    pub(crate) fn admit_initial(&mut self, inputs: &[Input]) {
        self.world.admit(inputs, &mut self.scripts);
    }

    /// The creatures and visitors as they are now.
    pub fn frame(&mut self) -> &Frame {
        self.world.refill(&mut self.frame);
        &self.frame
    }

    /// From the next step, a person is at `position`, until they are moved or removed. `key` is your own name for them.
    pub fn place_visitor(&mut self, key: u64, position: Vec3) {
        self.waiting.push(Input::Visitor { tag: VisitorTag(VisitorTag::PROGRAM, key), position, velocity: None });
    }

    /// From the next step, that person has left.
    pub fn remove_visitor(&mut self, key: u64) {
        self.waiting.push(Input::VisitorLeft(VisitorTag(VisitorTag::PROGRAM, key)));
    }

    /// Sends a `message` event on the next step, to a species or to `"all"`.
    pub fn send(&mut self, to: &str, name: &str, value: Option<f64>) {
        let value = value.filter(|value| value.is_finite()).map_or(Value::Nil, Value::Number);
        self.waiting.push(Input::Message { to: to.into(), name: name.into(), value });
    }

    /// Reads the piece's files again. Changes take effect on the next step.
    ///
    /// # Errors
    /// If a file is at fault. Its last good version carries on, and changes to other files still take effect.
    pub fn reload(&mut self) -> Result<(), Error> {
        let Some(loader) = &mut self.loader else { return Ok(()) };
        let mut contents = loader.folder.read();
        let result = loader.check_save(&mut contents);
        loader.accept(contents, &result);
        self.waiting.extend(result.piece.map(Input::Reload));
        let errors: Vec<_> = result.errors.into_iter().map(|error| with_fallback_note(error, &self.world)).collect();
        if errors.is_empty() { Ok(()) } else { Err(Error(errors)) }
    }

    /// The bends and then the end of the route that a creature of a species would take, if it has one. The species
    /// must use `travel` or declare `routes`.
    pub fn route(&mut self, species: &str, from: Vec3, to: Vec3) -> Option<Vec<Vec3>> {
        let species_id = self.world.core.species_named(species).ok().filter(|_| from.is_finite() && to.is_finite())?;
        self.world.systems.navigation.route(&self.world.core, species_id, [from, to], false).ok()?.0
    }

    /// What scripts have printed since this was last called.
    pub fn take_printed(&mut self) -> String {
        self.world.core.log.take_printed()
    }

    /// The errors and warnings since the last reload, each once, as the command line shows them.
    pub fn problems(&self) -> Vec<String> {
        let during_life = self.world.core.log.problems.iter().map(repeated);
        self.world.core.piece.warnings.iter().cloned().chain(during_life).map(|problem| problem.to_string()).collect()
    }

    /// A digest of the whole world, for telling whether two runs are the same.
    pub fn hash(&self) -> u64 {
        self.world.hash(&self.scripts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_declared_number_has_a_place_in_the_text_and_can_be_tuned() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("eel.lua"),
            "body { max_speed = 1.5 }\nstate 'go' { steer = { seek { { 1e3, 5 }, weight = 9 } } }",
        )
        .unwrap();
        std::fs::write(
            folder.path().join("piece.lua"),
            "room { size = { 100, 10 } } populate { 'eel', at = { 1, 5 } }",
        )
        .unwrap();
        let mut show = Show::open(folder.path(), Options::default()).unwrap();
        let text_of = |name: &str| {
            show.world.core.piece.tunables.iter().find(|tunable| tunable.name == name).unwrap().span.text().to_owned()
        };
        assert_eq!(
            ["eel/body/max_speed", "eel/go/seek/weight", "eel/go/seek/x", "piece/room/size/width"].map(text_of),
            ["1.5", "9", "1e3", "100"]
        );

        let tune = |name: &str, value| Input::Tune { name: name.into(), value, prepared: None };
        show.world.tick(
            &[tune("eel/body/max_speed", 0.5), tune("piece/populate/count", 3.0), tune("piece/room/size/width", 2.0)],
            &mut show.scripts,
            &Show::WORK,
            &mut || {},
        );
        (0..15).for_each(|_| show.step());
        assert_eq!(
            show.frame().creatures().map(|eel| (eel.velocity().x * 100.0).round()).collect::<Vec<_>>(),
            [50.0; 3]
        );
        (0..300).for_each(|_| show.step());
        assert!(show.frame().creatures().all(|eel| (1.8..2.0).contains(&eel.position().x)));
    }
}
