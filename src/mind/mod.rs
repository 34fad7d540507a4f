//! How creatures decide: layers of states, the events, rules and choices that move them, and turns at calling Lua.

mod batch;
mod calls;
mod choosing;
mod creature;
mod events;
mod idle;
mod inbox;
mod layer;
mod layer_column;
mod migrate;
mod minds;
mod notice;
mod params;
mod rules;
mod runs;
mod saved;
mod saving;
mod settled_rules;
mod social;
mod state;
mod turn;
mod why;
mod wide_column;

pub use choosing::{draw, score};
pub use creature::{CreatureMind, MindContext};
pub use inbox::InboxItem;
pub use layer::{LayerState, Transition};
pub use migrate::Migration;
pub use minds::Minds;
pub use saved::{SavedMinds, names};
pub use saving::{HandleMap, SpeciesAtTick};
pub use social::{Lessons, OfferInUse, SocialState, TopicValues};
pub use state::{Mind, MindFlags};
pub use turn::{ScriptTurn, TurnStep};
pub use why::{Choice, Decision, DecisionCause, Scores};
