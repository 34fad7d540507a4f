//! `bestiary run`, and `bestiary` alone.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::Result;

use super::flags::{RunFlags, assets_of, check_outputs, settings_of};
use super::program::Program;
use super::results::ResultFile;
use super::{STOP, problems_of, stop_on_signals};
use crate::base::{Diagnostic, counted, did_you_mean, time};
use crate::io::inputs::{self, InputSetup};
use crate::io::outputs::{self, OutputSetup};
use crate::live::upkeep::{Store, Watchdog};
use crate::live::{Runner, StoredState, Supervisor};
use crate::piece::{PIECE_FILE, Settings, Tracker, Vocabulary};
use crate::process::{faults, log_file, say};
use crate::show::{DEFAULT_PIECE, Folder, Options, PieceLoader, Show, files};

use crate::world::{RoomIdentity, StartingPoint};

pub fn run_default(program: Program) -> Result<()> {
    let mut flags = RunFlags { piece: DEFAULT_PIECE.into(), ..RunFlags::default() };
    flags.world.made_up_visitors = Some(6);
    run(flags, program)
}

pub fn run(flags: RunFlags, program: Program) -> Result<()> {
    let vocabulary = program.vocabulary.clone();
    stop_on_signals();
    let folder = Folder::find(&flags.piece)?;
    let state = flags.upkeep.state(&folder);
    let (loader, fallback) = open(folder, state.as_deref(), flags.upkeep.resume, &vocabulary)?;
    let (mut settings, folder, piece) =
        (flags.over(settings_of(&loader)?), loader.folder.clone(), loader.running.clone());
    check_outputs(
        assets_of(&loader).iter().chain(&settings.visitors),
        [&settings.trace, &settings.report, &settings.record, &settings.log],
    )?;
    let Settings { visitors, trace, report, record, log, broker_ca, drawings, .. } = &mut settings;
    for path in [visitors, trace, report, record, log, broker_ca, drawings].into_iter().flatten() {
        *path = files::absolute(path.as_ref()).to_string_lossy().into_owned();
    }
    settings.log.iter().for_each(|path| log_file::open(path, settings.log_megabytes.unwrap_or(10.0)));
    faults::check_log_file();
    fallback.iter().for_each(say);
    let stored = StoredState::claim(state.as_deref(), &folder, &settings)?;
    let chance = || RandomState::new().hash_one(0);
    let home = settings.broker.as_ref().map(|_| RoomIdentity { room: settings.room().into(), epoch: chance() });
    let starting_point = StartingPoint { snapshot: stored.snapshot.clone(), home };
    // Short enough to type again. Rooms that share a floor must draw the same population.
    let fresh =
        if starting_point.home.is_some() && !piece.venue.territories.is_empty() { 0 } else { chance() % 1_000_000 };
    let seed = starting_point.snapshot.as_ref().map(|snapshot| snapshot.seed).or(settings.seed).unwrap_or(fresh);
    settings.seed = Some(seed);
    let lands = piece.venue.territories.iter().map(|land| &*land.room);
    if starting_point.home.is_some() && lands.len() > 0 && lands.clone().all(|land| land != settings.room()) {
        let landless =
            Diagnostic::warning(format!("the room {} has no territory, so it starts empty", settings.room()));
        say(&landless.note(format!("for --room, {}", did_you_mean(settings.room(), lands))));
    }

    piece.warnings.iter().for_each(say);
    piece.trackers.iter().filter_map(Tracker::remark).for_each(|remark| say(&remark));

    let show = Show::of(
        loader,
        &Options { starting_point: starting_point.clone(), ..flags.world.common.options(&settings, vocabulary) },
    )?;
    for problem in ResultFile::open(settings.report.as_ref()).err().into_iter().flat_map(problems_of) {
        say(&problem.into_warning().note("it is tried again at the end"));
    }
    let mut runner = Runner::new(show)?;
    let (settings, shared) = (&settings, &runner.shared.clone());
    let clock = flags.world.clock;
    #[cfg(feature = "pictures")]
    let drawings = inputs::drawings::DrawingInbox::open(settings, stored.drawings_folder(), shared.clone())?;
    #[cfg(not(feature = "pictures"))]
    super::pictures::refuse(settings.drawings.as_ref())?;
    runner.sources = inputs::open(&InputSetup {
        settings,
        piece: &piece,
        folder: &folder,
        seed,
        clock,
        shared: Some(shared),
        #[cfg(feature = "pictures")]
        drawings: Some(&drawings),
    })?;
    runner.outputs =
        outputs::open(&OutputSetup { settings, show: &runner.show, starting_point: &starting_point, shared })?;
    program.connect(&mut runner)?;
    let mut notes = Vec::from_iter(runner.sources.iter().flat_map(|source| source.describe()));
    notes.extend(runner.outputs.iter().flat_map(|output| output.describe()));
    #[cfg(feature = "web")]
    let _servers = crate::web::open(&mut runner, settings, &drawings, &mut notes)?;
    #[cfg(not(feature = "web"))]
    refuse_servers(settings)?;
    runner.supervisor = Some(Supervisor::new(&runner.show, settings, stored, shared)?);
    runner.update_shared();
    let _watchdog = Watchdog::start(shared.clone(), settings.heartbeat.as_deref())?;
    let creatures = counted(runner.show.world.core.creatures(), "creature");
    let greeting = Diagnostic::remark(format!("{} is running, with {creatures} and seed {seed}", folder.name));
    let greeting = notes.into_iter().fold(greeting, Diagnostic::note);
    say(&greeting.note(match folder.path() {
        Some(_) => "save a file to change it; Ctrl-C ends it".into(),
        None => format!("for a copy to edit: bestiary new my-piece --from {}", folder.name),
    }));

    runner.run(settings.seconds.map_or(u64::MAX, time::ticks), &STOP);
    ResultFile::open(settings.report.as_ref())?.map_or(Ok(()), |file| {
        file.report(
            &runner.show,
            runner.script_errors(),
            &runner.tick_times,
            None,
            Some((&runner.lateness, runner.health())),
        )
    })
}

/// The piece as it is, or else its last good version with a warning.
fn open(
    mut folder: Folder,
    state: Option<&Path>,
    resumes: bool,
    vocabulary: &Vocabulary,
) -> Result<(PieceLoader, Option<Diagnostic>)> {
    let Some((state, last_good)) = state.zip(state.and_then(Store::last_good)) else {
        return Ok((PieceLoader::open(folder, vocabulary)?, None));
    };
    folder.last_good = last_good.files.clone();
    // Without the flag, somebody is at the keyboard, and means to run without that file.
    let lacks_piece = |loader: &PieceLoader| resumes && last_good.has(PIECE_FILE) && !loader.seen.draft.has(PIECE_FILE);
    let opened = match PieceLoader::open(folder.clone(), vocabulary) {
        Ok(loader) if !lacks_piece(&loader) => return Ok((loader, None)),
        opened => opened,
    };
    let Some(loader) = PieceLoader::fall_back(folder, last_good, vocabulary) else { return Ok((opened?, None)) };
    let lost = loader.folder.read().unreadable.into_keys().filter_map(|path| {
        let copy = Store::recover(state, &path, &loader.running.files.get(&path)?.text).ok()?;
        Some(format!("the last good text of {path} is in {}", copy.display()))
    });
    let title = format!("{} cannot load, so the last version that worked is running", loader.folder.name);
    let warning = lost.fold(Diagnostic::warning(title), Diagnostic::note);
    Ok((loader, Some(warning)))
}

/// The studio, which is served unasked, is left out in silence.
#[cfg(not(feature = "web"))]
fn refuse_servers(settings: &Settings) -> Result<()> {
    use crate::piece::Destination;
    let has_websocket = settings.all_outputs().any(|output| matches!(output.to, Destination::WebSocket(_)));
    let has_server =
        [&settings.studio, &settings.health, &settings.oscquery, &settings.phones].iter().any(|port| port.is_some());
    if has_websocket || has_server || settings.announce {
        Err(crate::show::Error::without_feature("web", "a web server").into())
    } else {
        Ok(())
    }
}
