//! A piece and its world, stepped by whoever holds it. The commands use this too.

pub mod clock;
mod error;
pub mod files;
mod folder;
mod history;
mod inputs;
mod knobs;
mod loader;
mod problems;
mod word_test;

use std::path::Path;
use std::sync::Arc;

use glam::Vec3;

pub use self::error::Error;
pub use self::files::{cannot_write, create};
pub use self::folder::{DEFAULT_PIECE, Folder, FolderContents};
pub use self::history::FrameHistory;
pub use self::inputs::Inputs;
pub use self::knobs::Knob;
pub use self::loader::{PieceLoader, ReloadResult};
pub use self::problems::{repeated, with_fallback_note};
pub use self::word_test::WordTest;
use crate::base::{Data, Lanes, Workers, limits};
use crate::formats::stored::SNAPSHOT;
use crate::lua::Runtime;
use crate::piece::{Budget, Piece, Vocabulary};
use crate::world::{Frame, Input, StartingPoint, World};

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
/// The same piece, seed and calls give the same world. A show can be sent to another thread.
pub struct Show {
    pub(crate) world: World,
    pub(crate) scripts: Runtime,
    pub(crate) seed: u64,
    /// `None` for a piece that came out of a recording.
    pub(crate) loader: Option<PieceLoader>,
    options: Options,
    waiting: Inputs,
    history: FrameHistory,
}

impl Show {
    /// Loads a piece: a folder, a single species' file, or the name of a built-in piece.
    ///
    /// # Errors
    /// With every problem that can be found, if the piece cannot run.
    pub fn open(piece: impl AsRef<Path>, options: Options) -> Result<Self, Error> {
        Self::of(PieceLoader::open(Folder::find(piece.as_ref())?, &options.vocabulary)?, &options)
    }

    /// Loads a piece from memory. Each file comes with its path in the piece, such as `"lib/moods.lua"`.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn from_files(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
        options: Options,
    ) -> Result<Self, Error> {
        Self::of(PieceLoader::open(Folder::in_memory(files), &options.vocabulary)?, &options)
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
        let (history, options) =
            (FrameHistory::new(world.frame()), Options { starting_point: StartingPoint::default(), ..options.clone() });
        Ok(Self { history, world, scripts, seed, loader: None, options, waiting: Inputs::default() })
    }

    /// Runs one tick. Lua is budgeted by work, not by time.
    pub fn step(&mut self) {
        self.world.tick(&self.waiting.0, &mut self.scripts, &Self::WORK, &mut |_| {});
        self.waiting.0.clear();
        self.history.note(self.world.systems.cues.of_tick().0);
    }

    pub(crate) const WORK: Budget = Budget::Work(limits::TICK_STEPS as u64);

    /// Lets in those who are there before the first tick.
    pub(crate) fn admit_initial(&mut self, inputs: &[Input]) {
        self.world.admit(inputs, &mut self.scripts);
    }

    /// The creatures and visitors as they are now.
    pub fn frame(&mut self) -> &Frame {
        self.history.read(self.world.core.tick, |frame| self.world.refill(frame))
    }

    /// Everything that can be told to the show, such as contours and messages with any value. It is taken in on the
    /// next step.
    pub fn inputs(&mut self) -> &mut Inputs {
        &mut self.waiting
    }

    /// From the next step, a person is at `position`, until they are moved or removed. `key` is your own name for them.
    pub fn place_visitor(&mut self, key: u64, position: Vec3) {
        self.waiting.place_visitor(key, position);
    }

    /// From the next step, that person has left.
    pub fn remove_visitor(&mut self, key: u64) {
        self.waiting.remove_visitor(key);
    }

    /// Sends a `message` event on the next step, to a species or to `"all"`.
    pub fn send(&mut self, to: &str, name: &str, value: Option<f64>) {
        self.waiting.send(to, name, &value.map_or(Data::Nil, Data::Number));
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
        self.waiting.0.extend(result.piece.map(Input::Reload));
        let errors: Vec<_> = result.errors.into_iter().map(|error| with_fallback_note(error, &self.world)).collect();
        if errors.is_empty() { Ok(()) } else { Err(Error(errors)) }
    }

    /// Like [`reload`](Self::reload), with these as all of the piece's files from now on.
    ///
    /// # Errors
    /// As for `reload`.
    pub fn reload_from(
        &mut self,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) -> Result<(), Error> {
        if let Some(loader) = &mut self.loader {
            loader.folder.replace_with(Folder::in_memory(files));
        }
        self.reload()
    }

    /// The world as bytes, in the format of the program's own snapshots.
    pub fn snapshot(&self) -> Vec<u8> {
        SNAPSHOT.write(&self.world.snapshot(&self.scripts))
    }

    /// Goes back to a snapshot, with the piece's files as they are now. Each `run` starts from its top, and visitors
    /// must be placed again.
    ///
    /// # Errors
    /// If the bytes are no snapshot, or are damaged. The show is then as it was.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), Error> {
        let snapshot = SNAPSHOT.open(snapshot).map_err(|cause| Error::new(format!("what was given {cause}")))?;
        let starting_point = StartingPoint { snapshot: Some(Arc::new(snapshot)), home: None };
        let piece = self.loader.as_ref().map_or(&self.world.core.piece, |loader| &loader.running).clone();
        let restored = Self::start(piece, &Options { starting_point, ..self.options.clone() })?;
        *self = Self { loader: self.loader.take(), ..restored };
        Ok(())
    }

    /// A creature's last few decisions, the oldest first, each with its cause and its line. `None` if it is not here.
    pub fn why(&self, id: u32) -> Option<Vec<String>> {
        self.world.decisions_since(id, 0)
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
            &mut |_| {},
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
