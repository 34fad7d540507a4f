//! Tries one steering word with no piece on disk.

use glam::Vec3;

use super::{Error, Options, Show};
use crate::base::time;
use crate::piece::Vocabulary;
use crate::steer::Steering;

/// A test of one steering word. A creature of the species `"subject"` starts at (10, 10), facing +x, in an empty room of
/// 20 by 20 m.
///
/// ```
/// use bestiary::{Pull, Situation, Steering, Vec3, Word, WordTest};
///
/// struct North;
///
/// impl Steering for North {
///     fn word(&self) -> Word {
///         Word::new("north", "Goes north.", "north {}")
///     }
///
///     fn steer(&self, _: &Situation) -> Pull {
///         Pull::Velocity(Vec3::Y)
///     }
/// }
///
/// let path = WordTest::new(North, "north { weight = 4 }").run(3.0)?;
/// assert!(path[path.len() - 1].y > 12.5);
/// # Ok::<(), bestiary::Error>(())
/// ```
pub struct WordTest {
    vocabulary: Vocabulary,
    piece: String,
    species: String,
    visitors: Vec<Vec3>,
}

impl WordTest {
    /// `steer` is the Lua of the creature's `steer` list, which may have other words too.
    pub fn new(steering: impl Steering, steer: &str) -> Self {
        Self {
            vocabulary: Vocabulary::default().with(steering),
            piece: "room { size = { 20, 20 } }\npopulate { 'subject', at = { 10, 10 }, heading = 0 }\n".into(),
            species: format!("state 'test' {{ steer = {{ {steer} }} }}\n"),
            visitors: Vec::new(),
        }
    }

    /// Adds Lua to `piece.lua`, such as a wall, a flow or more of the species.
    pub fn in_room(mut self, lua: &str) -> Self {
        self.piece.extend([lua, "\n"]);
        self
    }

    /// Adds Lua to the species' file, such as its `body` or `traits`.
    pub fn in_species(mut self, lua: &str) -> Self {
        self.species.extend([lua, "\n"]);
        self
    }

    /// Adds a visitor who stands still.
    pub fn visitor(mut self, position: Vec3) -> Self {
        self.visitors.push(position);
        self
    }

    /// Gives the creature's position after each tick.
    ///
    /// # Errors
    /// If the Lua is at fault, or the word panics or gives NaN.
    pub fn run(self, seconds: f64) -> Result<Vec<Vec3>, Error> {
        let files = [("piece.lua", self.piece), ("subject.lua", self.species)];
        let mut show = Show::from_files(files, Options::default().threads(1).vocabulary(self.vocabulary))?;
        self.visitors.iter().zip(0..).for_each(|(&position, key)| show.place_visitor(key, position));
        let mut path = Vec::new();
        for _ in 0..time::ticks(seconds) {
            show.step();
            path.extend(show.frame().creatures().min_by_key(|creature| creature.id()).map(|first| first.position()));
        }
        let problems = show.world.core.log.problems.iter().map(|problem| problem.diagnostic.clone());
        let errors = Vec::from_iter(problems.filter(|problem| problem.is_error()));
        if errors.is_empty() { Ok(path) } else { Err(Error(errors)) }
    }
}
