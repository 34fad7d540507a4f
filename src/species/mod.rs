//! What a piece declares, as plain checked data, and the traits through which its functions are called.

mod behaviour;
mod node;
mod piece;
mod plan;
mod read;
mod scripts;
mod settings;
mod vocabulary;
mod words;

pub use behaviour::{Event, LayerPlan, Origin, Quality, Species, State, Trigger};
pub use node::{Chunk, Data, Entry, Function, Node, Script, Table};
pub use piece::{Draft, FunctionId, PIECE_FILE, Piece, Placement, Population, Tunable};
pub use read::read;
pub use scripts::{
    Action, Budget, Call, Clock, Field, Outcome, Purpose, Qualities, Reading, Refusal, Scripts, Spent, Stage,
};
pub use settings::Settings;
pub use vocabulary::Vocabulary;
pub use words::FIELDS;
