//! What a piece declares, as plain checked data, and the traits through which its functions are called.

mod behaviour;
mod checked;
mod deciding;
mod drawing;
mod lint;
mod look;
mod memories;
mod node;
mod physique;
mod plan;
mod preset;
mod read;
mod scripts;
mod settings;
mod venue;
mod vocabulary;
mod wiring;
mod words;

pub use behaviour::{Event, LayerPlan, Origin, Quality, Species, State, Trigger};
pub use checked::{Draft, FunctionId, PIECE_FILE, Piece, Placement, Population, Tunable};
pub use deciding::{
    About, Chapter, Choosing, Clause, Condition, Criterion, Gate, Goal, Group, Judge, Offer, Profile, Rule, Side,
    Strength, Test,
};
pub use drawing::{Drawing, Survey, Surveyor};
pub use lint::lint;
pub use look::{Audio, CAMERA, Camera, Look, Projector, Scenery};
pub use memories::{Item, Memories};
pub use node::{Chunk, Data, Entry, Function, Node, Script, Table};
pub use physique::{Physique, Routing};
pub use preset::Preset;
pub use read::{Makings, read};
pub use scripts::{Budget, Call, Carry, Clock, Outcome, Purpose, Qualities, Reading, Refusal, Spent};
pub use settings::Settings;
pub use venue::{Hours, Portal, ROOM_NAMES, Sensor, Territory, Venue, is_room_name, is_topic};
pub use vocabulary::Vocabulary;
pub use wiring::{Axes, Calibration, Destination, Format, Mapping, OUTPUT_FIELDS, Output, Tracker, Tracking};
pub use words::SECRET_FIELDS;
