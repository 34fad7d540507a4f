//! `bestiary run`, and `bestiary` alone.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::flags::{Run, assets_of, check_outputs, settings_of};
use super::results::ResultFile;
use super::{STOP, stop_on_signals};
use crate::base::{Diagnostic, counted, did_you_mean, time};
use crate::live::upkeep::{Sentry, Store, logbook};
use crate::live::{
    self, DEFAULT_PIECE, Editing, Error, Folder, Inheritance, Options, People, Runner, Show, Steward, senders,
};
use crate::species::{Destination, Settings, Tracker, Vocabulary};
use crate::studio::{self, Directory, Studio};
use crate::world::{Beginning, Home};

pub fn run_default(vocabulary: Vocabulary) -> Result<(), Error> {
    let mut flags = Run { piece: DEFAULT_PIECE.into(), ..Run::default() };
    flags.world.made_up_visitors = Some(6);
    run(flags, vocabulary)
}

pub fn run(flags: Run, vocabulary: Vocabulary) -> Result<(), Error> {
    stop_on_signals();
    let folder = Folder::find(&flags.piece)?;
    let state = flags.upkeep.state(&folder);
    let (editing, is_earlier) = open(folder, state.as_deref(), &vocabulary)?;
    let (mut settings, folder, piece) =
        (flags.over(settings_of(&editing)?), editing.folder.clone(), editing.running.clone());
    check_outputs(
        assets_of(&editing).iter().chain(&settings.visitors),
        [&settings.trace, &settings.report, &settings.record, &settings.log],
    )?;
    if let Some(path) = &settings.log {
        logbook::open(path, settings.log_megabytes.unwrap_or(10.0))?;
    }
    if is_earlier {
        live::say(&Diagnostic::warning(format!(
            "{} cannot load, so the last version that worked is running",
            folder.name
        )));
    }
    let inheritance = Inheritance::claim(state.as_deref(), &settings)?;
    let chance = || RandomState::new().hash_one(0);
    let home = settings.broker.as_ref().map(|_| Home { room: settings.room().into(), epoch: chance() });
    let beginning = Beginning { snapshot: inheritance.snapshot.clone(), home };
    // Short enough to type again. Rooms that share a floor must draw the same population.
    let fresh = if beginning.home.is_some() && !piece.venue.territories.is_empty() { 0 } else { chance() % 1_000_000 };
    let seed = beginning.snapshot.as_ref().map(|snapshot| snapshot.seed).or(settings.seed).unwrap_or(fresh);
    settings.seed = Some(seed);
    let lands = piece.venue.territories.iter().map(|land| &*land.room);
    if beginning.home.is_some() && lands.len() > 0 && lands.clone().all(|land| land != settings.room()) {
        let landless =
            Diagnostic::warning(format!("the room {} has no territory, so it starts empty", settings.room()));
        live::say(&landless.note(format!("for --room, {}", did_you_mean(settings.room(), lands))));
    }
    let people = People::new(&settings, seed, &piece.room)?;
    piece.warnings.iter().chain(&people.remarks).for_each(live::say);
    piece.trackers.iter().filter_map(Tracker::remark).for_each(|remark| live::say(&remark));
    let editable = editing.clone();
    let show = Show::of(
        editing,
        &Options { beginning: beginning.clone(), ..flags.world.common.options(&settings, vocabulary) },
    )?;
    let report = ResultFile::open(settings.report.as_ref())?;
    let mut runner = Runner::new(show, people, &settings)?;

    let creatures = counted(runner.show.world.creatures(), "creature");
    let mut greeting = Diagnostic::remark(format!("{} is running, with {creatures} and seed {seed}", folder.name));
    if !settings.no_studio {
        let studio = Studio::open(settings.studio.as_deref(), editable, runner.desk.clone())?;
        greeting = studio.directions.iter().fold(greeting, Diagnostic::note);
        runner.audience = Some(Box::new(studio));
    }
    let (notes, _directory) = connect(&mut runner, &settings, &folder.name)?;
    runner.steward = Some(Steward::new(&runner.show, &settings, inheritance, flags.world.clock, &runner.desk)?);
    runner.start_recording(&settings, beginning)?;
    runner.post();
    let _sentry = Sentry::start(runner.desk.clone(), settings.heartbeat.clone())?;
    greeting = notes.into_iter().fold(greeting, Diagnostic::note);
    live::say(&greeting.note(match folder.path() {
        Some(_) => "save a file to change it; Ctrl-C ends it".into(),
        None => format!("for a copy to edit: bestiary new my-piece --from {}", folder.name),
    }));

    runner.run(settings.seconds.map_or(u64::MAX, time::ticks), &STOP);
    report.map_or(Ok(()), |file| {
        file.report(
            &runner.show,
            runner.script_errors(),
            &runner.tick_times,
            None,
            Some((&runner.lateness, runner.health())),
        )
    })
}

/// The piece as it is, or else its last good version, and whether it is that.
fn open(folder: Folder, state: Option<&Path>, vocabulary: &Vocabulary) -> Result<(Editing, bool), Error> {
    Editing::open(folder.clone(), vocabulary).map(|editing| (editing, false)).or_else(|error| {
        let earlier = state.and_then(Store::last_good).and_then(|draft| Editing::fall_back(folder, draft, vocabulary));
        earlier.map(|editing| (editing, true)).ok_or(error)
    })
}

/// Opens the outputs, /health and OSCQuery, and says where they and the ports are.
fn connect(runner: &mut Runner, settings: &Settings, name: &str) -> Result<(Vec<String>, Option<Directory>), Error> {
    let mut notes: Vec<String> =
        runner.ports().iter().map(|port| format!("listening for trackers and control on {port}")).collect();
    for output in settings.all_outputs() {
        runner.senders.push(match &output.to {
            Destination::Udp(to) => senders::over_udp(to, &output)?,
            Destination::WebSocket(wanted) => {
                let (outlet, address) = studio::broadcast(wanted, &output)?;
                notes.push(format!("frames are served at ws://{address}"));
                outlet
            }
        });
    }
    if let Some(wanted) = &settings.health {
        notes.push(format!("/health and /metrics are on {}", studio::serve_health(wanted, runner.desk.clone())?));
    }
    let wanted = settings.oscquery.as_deref().or(settings.announce.then_some("0"));
    let open =
        |wanted| Directory::open(wanted, name, runner.desk.clone(), runner.ports().first().copied(), settings.announce);
    let directory = wanted.map(open).transpose()?;
    notes.extend(
        directory
            .iter()
            .map(|directory| format!("OSCQuery is on port {} of {}", directory.address.port(), directory.address.ip())),
    );
    Ok((notes, directory))
}
