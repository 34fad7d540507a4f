//! The one record of a word. Validation, suggestions, editor stubs and the reference are all made from it.

/// Where a word may be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// At the top level of `piece.lua`.
    Piece,
    /// At the top level of a species' file.
    Species,
    /// In a `steer` list.
    Steering,
    /// In an `on` list.
    Event,
    /// In a `rules` list.
    Rule,
    /// Where a value goes in a declaration.
    Value,
    /// No word of Lua, but the shape of a table inside a declaration.
    Form,
    /// In a function, during life.
    Life,
    /// At either time.
    Anywhere,
}

impl Class {
    /// Completes "it goes …".
    pub fn home(self) -> &'static str {
        match self {
            Self::Piece => "in piece.lua",
            Self::Species => "at the top level of a species' file",
            Self::Steering => "in a state's `steer = { … }`",
            Self::Event => "in an `on` list",
            Self::Life => "in a function, such as a state's `run`",
            Self::Rule => "in a `rules` list",
            Self::Anywhere | Self::Value | Self::Form => "where a value goes",
        }
    }
}

/// The sum over neighbours that a flocking word takes from the shared sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gather {
    Crowding,
    Velocity,
    Offset,
}

/// What a steering word needs of the piece or of the tick, beyond its numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reliance {
    Route,
    Rank,
    Dodging,
    /// Water to dive into.
    Depth,
    Waiting,
    Gravity,
    /// These three are what its target must be.
    Scent,
    Zone,
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Number,
    Whole,
    Flag,
    Text,
    Texts,
    OneOf(&'static [&'static str]),
    /// A list of numbers with these meanings, of which the first so many are required.
    Numbers(&'static [&'static str], usize),
    Point,
    Points,
    Target,
    Function,
    /// A state, or a table of states and weights.
    Destination,
    List(Class),
    /// Names of the artist's own, each with a number.
    Qualities,
    /// Names of feelings and traits, each with a level or a number.
    Conditions,
    /// A criterion, or a choice among criteria.
    Judge,
    /// All the values that have no key.
    Tables,
    /// Checked by the word itself. Holds the type that editors are told.
    Lua(&'static str),
}

/// Describes one parameter of a [`Word`].
#[derive(Clone, Debug)]
pub struct Param {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) kind: Type,
    pub(crate) unit: &'static str,
    pub(crate) range: (f32, f32),
    pub(crate) default: Option<f32>,
    pub(crate) positional: bool,
    pub(crate) required: bool,
}

impl Param {
    /// A named number. The artist must give it unless it has a [`default`](Self::default).
    pub fn number(name: &'static str, summary: &'static str) -> Self {
        Self::of(Type::Number, name, summary).required()
    }

    /// The target that comes first in a steering word. Left out, it is the creature's `it`.
    pub fn target(summary: &'static str) -> Self {
        Self::of(Type::Target, "target", summary).positional()
    }

    /// The unit that messages and the reference show, such as `"m"`.
    pub fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// A declared number outside this range is refused, and one from a trait or feeling is clamped to it.
    pub fn range(self, low: f32, high: f32) -> Self {
        assert!(low <= high, "the range of `{}` runs from low to high", self.name);
        Self { range: (low, high), ..self }
    }

    /// The value when the artist gives none.
    pub fn default(self, value: f32) -> Self {
        Self { default: Some(value), required: false, ..self }
    }

    pub(crate) fn of(kind: Type, name: &'static str, summary: &'static str) -> Self {
        Self { name, summary, kind, unit: "", range: (-1e9, 1e9), default: None, positional: false, required: false }
    }

    /// An optional length.
    pub(crate) fn metres(name: &'static str, summary: &'static str) -> Self {
        Self::of(Type::Number, name, summary).unit("m").range(0.0, 1e5)
    }

    /// An optional time.
    pub(crate) fn seconds(name: &'static str, summary: &'static str) -> Self {
        Self::of(Type::Number, name, summary).unit("s").range(0.0, 1e9)
    }

    pub(crate) fn positional(self) -> Self {
        Self { positional: true, ..self }
    }

    pub(crate) fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

/// Describes a word of the language: what it takes, what it does, and how it is written.
#[derive(Clone, Debug)]
pub struct Word {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) example: &'static str,
    pub(crate) class: Class,
    pub(crate) params: Vec<Param>,
    /// It is written `word "name" { … }`.
    pub(crate) named: bool,
    /// Its whole table is its only parameter, as in `feelings { … }`.
    pub(crate) whole_table: bool,
    /// It takes keys that its record does not name.
    pub(crate) is_open: bool,
    pub(crate) all_round: bool,
    /// With its target left out, it has none, where other words have `it`.
    pub(crate) untargeted: bool,
    pub(crate) gathers: Option<Gather>,
    pub(crate) relies_on: Option<Reliance>,
    /// The numbers that each creature keeps for it.
    pub(crate) keeps: Vec<&'static str>,
    pub(crate) returns: &'static str,
    /// What does the same job at the other of the two times, load and life.
    pub(crate) counterpart: &'static str,
}

impl Word {
    /// A steering word, with a sentence on what it does and a line of Lua that uses it. Each also takes a `weight`.
    pub fn new(name: &'static str, summary: &'static str, example: &'static str) -> Self {
        Self::of(Class::Steering, name, summary, example)
    }

    /// Adds a parameter.
    pub fn param(mut self, param: Param) -> Self {
        self.params.push(param);
        self
    }

    /// Gives each creature a number of this name, for [`Situation::recall`](crate::Situation::recall). It is 0 at
    /// birth, and outlives changes of state, reloads and snapshots.
    pub fn keeps(mut self, name: &'static str) -> Self {
        self.keeps.push(name);
        self
    }

    /// The word finds its target all round the creature, not only in its field of view.
    pub fn all_round(self) -> Self {
        Self { all_round: true, ..self }
    }

    pub(crate) fn of(class: Class, name: &'static str, summary: &'static str, example: &'static str) -> Self {
        let params = Vec::new();
        let (named, whole_table, all_round) = (false, false, false);
        Self {
            name,
            summary,
            example,
            class,
            params,
            named,
            whole_table,
            all_round,
            untargeted: false,
            is_open: false,
            gathers: None,
            relies_on: None,
            keeps: Vec::new(),
            returns: "",
            counterpart: "",
        }
    }

    pub(crate) fn named(self) -> Self {
        Self { named: true, ..self }
    }

    pub(crate) fn open(self) -> Self {
        Self { is_open: true, ..self }
    }

    pub(crate) fn table_of(self, param: Param) -> Self {
        Self { whole_table: true, ..self.param(param) }
    }

    pub(crate) fn maybe(self, target: Param) -> Self {
        Self { untargeted: true, ..self.param(target) }
    }

    pub(crate) fn gathers(self, sum: Gather) -> Self {
        Self { gathers: Some(sum), ..self }
    }

    pub(crate) fn relies_on(self, reliance: Reliance) -> Self {
        Self { relies_on: Some(reliance), ..self }
    }

    pub(crate) fn returns(self, returns: &'static str) -> Self {
        Self { returns, ..self }
    }

    pub(crate) fn or_else(self, counterpart: &'static str) -> Self {
        Self { counterpart, ..self }
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }
}
