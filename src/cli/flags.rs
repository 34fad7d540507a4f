//! The command line, and how its flags override a piece's own settings.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use super::upkeep::UpkeepFlags;
use super::values::{columns, host_and_port, number, port_or_host_and_port};
use crate::base::{Lanes, limits};
use crate::piece::{Settings, Vocabulary};
use crate::show::{DEFAULT_PIECE, Options, PieceLoader};

/// Brings creatures to life in interactive installations. With no command, runs the built-in piece among made-up visitors.
#[derive(Parser)]
#[command(name = "bestiary", version)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a piece in real time, reloading it on each save
    Run(Box<RunFlags>),
    /// Run a piece as fast as it goes, with no sockets and no watching
    Sim(Box<SimFlags>),
    /// Load a piece and report every problem, without running it
    Check {
        /// A folder, one species' file, or a built-in piece
        piece: PathBuf,
        /// Draw the room as it was understood
        #[arg(long, value_name = "FILE.png")]
        picture: Option<String>,
    },
    /// Run the Lua tests in a piece's tests/ folder
    Test {
        /// A folder, or a built-in piece
        piece: PathBuf,
        /// Run only the tests whose names have this in them
        #[arg(long, value_name = "TEXT")]
        only: Option<String>,
        /// Seed all chance [default: 0]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Make a piece to start from, with editor completion set up
    New {
        /// A folder that is new or empty
        dir: PathBuf,
        /// The piece to copy
        #[arg(long, value_name = "PIECE", default_value = "starter")]
        from: PathBuf,
    },
    /// Lift a drawing from a photograph of paper
    #[cfg(feature = "pictures")]
    Cutout(super::drawing::CutoutFlags),
    /// Make a colouring sheet, whose drawings become creatures of one species
    #[cfg(feature = "pictures")]
    Sheet(super::drawing::SheetFlags),
    /// Play a recording again
    Replay(ReplayFlags),
    /// Show what a port, a lidar or a camera gives, and list what is plugged in
    Listen(ListenFlags),
    /// Print a service that starts a piece with the machine and keeps it running
    Service {
        /// The service manager [default: this system's]
        #[arg(long = "for", value_name = "MANAGER")]
        manager: Option<Manager>,
        /// A folder, one species' file, or a built-in piece
        piece: PathBuf,
        /// Flags for `run`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print every word of the language
    Words {
        #[arg(long, default_value = "markdown")]
        format: WordsFormat,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum WordsFormat {
    /// The reference
    Markdown,
    /// Definitions for lua-language-server
    Stubs,
    /// A standard library for the selene linter
    Selene,
}

#[derive(Args, Default)]
pub struct RunFlags {
    /// A folder, one species' file, or a built-in piece
    #[arg(default_value = DEFAULT_PIECE)]
    pub piece: PathBuf,
    #[command(flatten)]
    pub world: WorldFlags,
    /// Listen for trackers and control messages; may be repeated
    #[arg(long, value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    pub osc: Vec<String>,
    /// Take control messages only from this address or network; may be repeated [default: from any]
    #[arg(long, value_name = "ADDRESS[/BITS]", value_parser = Settings::network)]
    pub control_from: Vec<ipnet::IpNet>,
    /// Serve the list of OSC addresses, as OSCQuery
    #[arg(long, value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    pub oscquery: Option<String>,
    /// Announce that list on the network, by mDNS
    #[arg(long)]
    pub announce: bool,
    /// Send frames as the packed stream; may be repeated
    #[arg(long, value_name = "HOST:PORT", value_parser = host_and_port)]
    pub stream: Vec<String>,
    /// Serve the packed stream over WebSocket
    #[arg(long, value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    pub websocket: Option<String>,
    /// Send frames as OSC; may be repeated
    #[arg(long, value_name = "HOST:PORT", value_parser = host_and_port)]
    pub send: Vec<String>,
    /// Where to serve the page [default: 127.0.0.1:7030, or the next free port]
    #[arg(long, value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    pub studio: Option<String>,
    /// Serve no page
    #[arg(long, conflicts_with = "studio")]
    pub no_studio: bool,
    /// Serve the page from which visitors' phones send drawings, and nothing else
    #[arg(long, value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    pub phones: Option<String>,
    /// Record everything that enters the world, for `replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<String>,
    #[command(flatten)]
    pub upkeep: UpkeepFlags,
}

#[derive(Args)]
pub struct SimFlags {
    /// A folder, one species' file, or a built-in piece
    pub piece: PathBuf,
    #[command(flatten)]
    pub world: WorldFlags,
    #[command(flatten)]
    pub pictures: PictureFlags,
    /// Print each decision of the creature with this id, with its cause
    #[arg(long, value_name = "ID")]
    pub explain: Option<u32>,
    /// Say what each part of the tick and each function has cost, and add the parts to the report
    #[arg(long)]
    pub profile: bool,
    /// Start from this snapshot
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Write a snapshot at the end
    #[arg(long, value_name = "FILE")]
    pub snapshot: Option<String>,
}

#[derive(Args)]
pub struct PictureFlags {
    /// Draw the room at the end, with trails coloured by state
    #[arg(long, value_name = "FILE.png")]
    pub picture: Option<String>,
    /// Film the last seconds, as a projector would show them
    #[arg(long, value_name = "FILE.gif", value_parser = |path: &str| path.to_lowercase().ends_with(".gif").then(|| path.to_owned()).ok_or("a film is a GIF, so end its name with .gif"))]
    pub film: Option<String>,
    /// How many seconds to film
    #[arg(long, value_name = "N", default_value = "10", value_parser = |text: &str| number(text, 0.1, 120.0))]
    pub film_seconds: f64,
}

#[derive(Args)]
pub struct ReplayFlags {
    /// What `run --record` wrote
    pub file: String,
    /// Play its visitors and messages to this piece as it is now, not to the one that was recorded
    #[arg(long, value_name = "PIECE")]
    pub piece: Option<PathBuf>,
    #[command(flatten)]
    pub pictures: PictureFlags,
    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Args)]
pub struct ListenFlags {
    /// Where to listen [default: the piece's ports, or else 3333 and 12000]
    #[arg(value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    pub ports: Vec<String>,
    /// The same, as `run` takes it
    #[arg(long, value_name = "[HOST:]PORT", value_parser = port_or_host_and_port)]
    pub osc: Vec<String>,
    /// Show a lidar: a serial port, HOST:PORT or a file of scans; may be repeated
    #[arg(long, value_name = "SOURCE")]
    pub lidar: Vec<String>,
    /// Show a camera: a device, an rtsp:// address or a video; may be repeated
    #[arg(long, value_name = "SOURCE")]
    pub camera: Vec<String>,
    /// Record that lidar to a .scans.gz file, or that camera to a .mkv file
    #[arg(long, value_name = "FILE")]
    pub record: Option<String>,
    /// Read as this piece would, with its trackers, calibrations and messages
    #[arg(long, value_name = "PIECE")]
    pub piece: Option<PathBuf>,
    /// Show every message, not only the first at each address
    #[arg(long)]
    pub all: bool,
    /// Stop after this long
    #[arg(long, value_name = "N", value_parser = |text: &str| number(text, 0.0, 1e10))]
    pub seconds: Option<f64>,
}

#[derive(Args, Default)]
pub struct WorldFlags {
    /// Seed all chance [default: 0 for sim, a new one for each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this much piece time
    #[arg(long, value_name = "N", value_parser = |text: &str| number(text, 0.0, 1e10))]
    seconds: Option<f64>,
    /// Play recorded tracks as visitors
    #[arg(long, value_name = "FILE")]
    visitors: Option<String>,
    /// Frame numbers per second in that file [default: what it says, or 25]
    #[arg(long, value_name = "F", value_parser = |text: &str| number(text, 1e-3, 1e9))]
    visitors_fps: Option<f64>,
    /// The order of its columns; - skips one
    #[arg(long, value_name = "frame,id,x,y", allow_hyphen_values = true, value_parser = columns)]
    visitors_columns: Option<String>,
    /// Metres per unit in that file
    #[arg(long, value_name = "M", value_parser = |text: &str| number(text, 1e-9, 1e6))]
    visitors_scale: Option<f64>,
    /// Move and scale the tracks to fill the room
    #[arg(long)]
    visitors_fit: bool,
    /// Play the tracks again when they end
    #[arg(long)]
    visitors_loop: bool,
    /// Keep N invented people strolling, pausing and leaving
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=limits::VISITORS as i64))]
    pub made_up_visitors: Option<u32>,
    /// Take visitors' drawings from this folder, where a scanner saves them
    #[arg(long, value_name = "DIR")]
    drawings: Option<String>,
    /// For `hours`, pretend that it starts at this local time [default: the real time for run; sim ignores hours]
    #[arg(long, value_name = "2031-03-30T17:55")]
    pub clock: Option<jiff::civil::DateTime>,
    /// The time zone of `hours` [default: the machine's]
    #[arg(long, value_name = "Europe/Lisbon")]
    time_zone: Option<String>,
    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Args, Default)]
pub struct CommonFlags {
    /// How many threads to use; never changes the result of sim or replay [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=256))]
    threads: Option<u32>,
    /// The widest vector instructions to use; never changes the result
    #[arg(long, default_value = "widest")]
    lanes: LaneWidth,
    /// Write a line of JSON for each tick
    #[arg(long, value_name = "FILE")]
    trace: Option<String>,
    /// Keep one tick in N of the trace
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    trace_every: Option<u64>,
    /// Write counts, timings and the world's hash at the end
    #[arg(long, value_name = "FILE")]
    report: Option<String>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum LaneWidth {
    #[default]
    Widest,
    Avx2,
    Portable,
}

/// The piece's settings, with its files given their full paths.
pub fn settings_of(loader: &PieceLoader) -> Result<Settings> {
    let mut settings = loader.running.settings.clone();
    let Settings { visitors, trace, report, picture, record, log, broker_ca, .. } = &mut settings;
    for file in [visitors, trace, report, picture, record, log, broker_ca].into_iter().flatten() {
        let path = loader.folder.locate(file).map_err(|error| anyhow!("piece.lua cannot use {file}: {error}"))?;
        *file = path.to_string_lossy().into_owned();
    }
    // A built-in piece has no folder to watch, and runs without.
    let watched = settings.drawings.as_ref().filter(|_| loader.folder.path().is_some());
    let locate =
        |folder| loader.folder.locate(folder).map_err(|error| anyhow!("piece.lua cannot use {folder}: {error}"));
    settings.drawings =
        watched.map(|folder| locate(folder)).transpose()?.map(|path| path.to_string_lossy().into_owned());
    Ok(settings)
}

/// The files other than scripts that a piece reads.
pub fn assets_of(loader: &PieceLoader) -> Vec<String> {
    let paths = loader.running.assets.keys().filter_map(|file| loader.folder.locate(file).ok());
    let played =
        loader.running.trackers.iter().filter_map(|tracker| tracker.device.as_ref().filter(|device| device.is_file()));
    let paths = paths.chain(played.filter_map(|device| Some(loader.folder.path()?.join(device.source.text()))));
    paths.map(|path| path.to_string_lossy().into_owned()).collect()
}

/// Refuses to write over a script, a plan or the track file.
pub fn check_outputs<'a>(
    inputs: impl Iterator<Item = &'a String> + Clone,
    outputs: impl IntoIterator<Item = &'a Option<String>>,
) -> Result<()> {
    let real = |path: &String| std::fs::canonicalize(path).ok();
    let is_input = |output: &&String| {
        output.ends_with(".lua")
            || real(output).is_some_and(|output| inputs.clone().any(|input| real(input).as_ref() == Some(&output)))
    };
    outputs
        .into_iter()
        .flatten()
        .find(is_input)
        .map_or(Ok(()), |path| Err(anyhow!("writing {path} would destroy an input; choose another name")))
}

impl WorldFlags {
    pub fn over(&self, piece: Settings) -> Settings {
        Settings {
            seed: self.seed.or(piece.seed),
            seconds: self.seconds.or(piece.seconds),
            visitors: self.visitors.clone().or(piece.visitors.clone()),
            visitors_fps: self.visitors_fps.or(piece.visitors_fps),
            visitors_columns: self.visitors_columns.clone().or(piece.visitors_columns.clone()),
            visitors_scale: self.visitors_scale.or(piece.visitors_scale),
            visitors_fit: self.visitors_fit || piece.visitors_fit && self.visitors_scale.is_none(),
            visitors_loop: self.visitors_loop || piece.visitors_loop,
            made_up_visitors: self.made_up_visitors.map(|count| count as usize).or(piece.made_up_visitors),
            drawings: self.drawings.clone().or(piece.drawings.clone()),
            time_zone: self.time_zone.clone().or(piece.time_zone.clone()),
            ..self.common.over(piece)
        }
    }
}

impl CommonFlags {
    pub fn over(&self, piece: Settings) -> Settings {
        Settings {
            threads: self.threads.map(|threads| threads as usize).or(piece.threads),
            trace: self.trace.clone().or(piece.trace),
            trace_every: self.trace_every.or(piece.trace_every),
            report: self.report.clone().or(piece.report),
            ..piece
        }
    }

    pub fn options(&self, settings: &Settings, vocabulary: Vocabulary) -> Options {
        let lanes = match self.lanes {
            LaneWidth::Widest => Lanes::Widest,
            LaneWidth::Avx2 => Lanes::Avx2,
            LaneWidth::Portable => Lanes::Portable,
        };
        Options { seed: settings.seed, threads: settings.threads, lanes, vocabulary, ..Options::default() }
    }
}

impl RunFlags {
    pub fn over(&self, piece: Settings) -> Settings {
        let piece = self.upkeep.over(self.world.over(piece));
        let either = |given: &Vec<String>, own| if given.is_empty() { own } else { given.clone() };
        Settings {
            send: either(&self.send, piece.send),
            stream: either(&self.stream, piece.stream),
            osc: either(&self.osc, piece.osc),
            control_from: Some(self.control_from.clone()).filter(|given| !given.is_empty()).or(piece.control_from),
            websocket: self.websocket.clone().or(piece.websocket),
            oscquery: self.oscquery.clone().or(piece.oscquery),
            announce: self.announce || piece.announce,
            no_studio: self.no_studio || piece.no_studio && self.studio.is_none(),
            studio: self.studio.clone().or(piece.studio),
            phones: self.phones.clone().or(piece.phones),
            record: self.record.clone().or(piece.record),
            ..piece
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Manager {
    /// A unit, for Linux
    Systemd,
    /// A launch agent, for macOS
    Launchd,
    /// A task, for Windows
    TaskScheduler,
}

impl Manager {
    pub const OWN: Self = if cfg!(windows) {
        Self::TaskScheduler
    } else if cfg!(target_os = "macos") {
        Self::Launchd
    } else {
        Self::Systemd
    };
}
