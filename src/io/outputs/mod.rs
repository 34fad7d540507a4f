//! Where a live show's results go. Each kind is a file with an `open` function, and a line of [`KINDS`].

mod frame_pool;
mod lights;
mod prints;
mod recording;
pub mod trace;
mod udp;
#[cfg(feature = "web")]
mod websocket;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub use self::frame_pool::FramePool;
use crate::base::Diagnostic;
use crate::formats::outgoing::OutputFeed;
use crate::formats::{osc, stream};
use crate::piece::{BudgetSpent, Output, OutputFormat, Settings};
use crate::process::{SharedState, WorkerQueue};
use crate::show::{Error, Show};
use crate::world::{Frame, Input, StartingPoint};

const KINDS: &[OpenOutputs] = &[
    recording::open,
    udp::open,
    lights::open,
    #[cfg(feature = "web")]
    websocket::open,
    trace::open,
    prints::open,
];

pub trait OutputSink {
    /// Called after each tick, and once before the first. It must not block, so slow work goes to a [`WorkerQueue`].
    fn publish(&mut self, tick: &mut TickResult);

    /// The run is ending.
    fn finish(&mut self, _show: &Show) {}

    /// Lines for the greeting, such as where it serves.
    fn describe(&self) -> Vec<String> {
        Vec::new()
    }
}

type OpenOutputs = fn(&OutputSetup) -> Result<OpenedOutputs, Error>;

/// As many as the settings ask for.
type OpenedOutputs = Vec<Box<dyn OutputSink>>;

pub struct OutputSetup<'a> {
    pub settings: &'a Settings,
    pub show: &'a Show,
    pub starting_point: &'a StartingPoint,
    pub shared: &'a SharedState,
}

pub struct TickResult<'a> {
    pub show: &'a Show,
    pub inputs: &'a [Input],
    pub spent: BudgetSpent,
    /// By scripts.
    pub printed: String,
    pub frames: &'a mut FramePool,
    /// An output adds one when it falls behind. The same warning is shown only once.
    pub warnings: Vec<Diagnostic>,
}

impl TickResult<'_> {
    /// The world is copied only if an output asks, and only once.
    pub fn frame(&mut self) -> Arc<Frame> {
        self.frames.current(&self.show.world)
    }
}

pub fn open(setup: &OutputSetup) -> Result<OpenedOutputs, Error> {
    let opened: Vec<_> = KINDS.iter().map(|open| open(setup)).collect::<Result<_, _>>()?;
    Ok(opened.into_iter().flatten().collect())
}

/// Hands each frame to a thread, so that one slow receiver cannot delay the others. A late frame is dropped.
pub struct FrameSender {
    pub queue: WorkerQueue<Arc<Frame>>,
    pub greeting: Vec<String>,
}

impl OutputSink for FrameSender {
    fn publish(&mut self, tick: &mut TickResult) {
        self.queue.offer(tick.frame());
    }

    fn describe(&self) -> Vec<String> {
        self.greeting.clone()
    }
}

fn feed(output: Output) -> OutputFeed {
    match output.format {
        // Lights have a driver of their own, and never come here.
        OutputFormat::Osc | OutputFormat::Lights(_) => OutputFeed::new(output, Box::<osc::OscEncoder>::default()),
        OutputFormat::Tuio => OutputFeed::new(output, Box::<osc::TuioEncoder>::default()),
        OutputFormat::Stream => {
            OutputFeed::new(output, Box::new(stream::StreamEncoder::new(RandomState::new().hash_one(0) as u32)))
        }
    }
}
