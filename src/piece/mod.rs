//! What a piece declares, as plain checked data, and the types through which its functions are called.

mod assets;
mod behaviour;
mod body;
mod body_settings;
mod checked;
mod color;
mod company;
mod connections;
mod deciding;
mod declared_room;
mod device;
mod floor_plan;
mod lights;
mod lint;
mod look;
mod memories;
mod node;
mod picture;
mod preset;
mod projection;
mod read;
mod references;
mod scripts;
mod settings;
mod venue;
mod vocabulary;
mod words;

pub use assets::{AssetReader, Reading};
pub use behaviour::{DeclaredLayer, Event, Quality, Species, State, TargetParam, Trigger};
pub use body_settings::{BodySettings, Routing};
pub use checked::{Draft, PIECE_FILE, Piece, Placement, PopulationEntry, Tunable};
pub use color::DeclaredColor;
pub use company::{CompanyQueries, HeadCount, Pairing, SenseFilter};
pub use connections::{
    Axes, Calibration, Destination, OUTPUT_FIELDS, OscMapping, Output, OutputFormat, Tracker, TrackingSettings,
};
pub use deciding::{
    ChoiceMethod, ChoiceProfile, Clause, ClauseSubject, ClauseTest, Condition, Criterion, CriterionRef, Goal, Group,
    IdealSide, Offer, Rule, RuleGate, Scene, Strength,
};
pub use device::{DeviceKind, DeviceSource, TrackerDevice};
pub use floor_plan::{FloorPlan, PlanRequest};
pub use lights::{Fixture, FixtureChannel, LampStrip, LightPatch, LightProtocol, Lighting, MidiBinding, UNIVERSE};
pub use lint::lint;
pub use look::{Audio, CAMERA, Camera, Look, LookMixes, PictureLook, Projector, Scenery};
pub use memories::{Memories, MemoryValue};
pub use node::{Chunk, DeclaredFunction, Node, NodeData, NodeEntry, NodeTable, Script};
pub use picture::{Picture, PictureRequest, PictureUse, SheetLayout};
pub use preset::Preset;
pub use projection::{
    Blackout, DrawingRules, LayerContent, MarkStyle, PictureLayer, Projection, Shader, ShaderInput, ShaderValue,
    VisitorLook,
};
pub use read::{PieceInputs, read};
pub use references::{FunctionId, SourceLine};
pub use scripts::{
    Budget, BudgetSpent, Call, CallOutcome, CallPurpose, Clock, FieldValue, MessageReach, QualityKind, Refusal,
};
pub use settings::Settings;
pub use venue::{AvatarRules, Hours, Portal, ROOM_NAMES, Sensor, Territory, Venue, is_room_name, is_topic};
pub use vocabulary::Vocabulary;
pub use words::SECRET_FIELDS;
