//! `bestiary run`, and `bestiary` alone.

use std::hash::{BuildHasher, RandomState};

use super::flags::{Run, assets_of, check_outputs, settings_of};
use super::results::ResultFile;
use super::{STOP, stop_on_signals};
use crate::base::{Diagnostic, counted, time};
use crate::live::{self, DEFAULT_PIECE, Editing, Error, Folder, People, Runner, Show, senders};
use crate::species::{Destination, Settings, Tracker, Vocabulary};
use crate::studio::{self, Directory, Studio};

pub fn run_default(vocabulary: Vocabulary) -> Result<(), Error> {
    let mut flags = Run { piece: DEFAULT_PIECE.into(), ..Run::default() };
    flags.world.made_up_visitors = Some(6);
    run(flags, vocabulary)
}

pub fn run(flags: Run, vocabulary: Vocabulary) -> Result<(), Error> {
    stop_on_signals();
    let editing = Editing::open(Folder::find(&flags.piece)?, &vocabulary)?;
    let (mut settings, folder, piece) =
        (flags.over(settings_of(&editing)?), editing.folder.clone(), editing.running.clone());
    check_outputs(
        assets_of(&editing).iter().chain(&settings.visitors),
        [&settings.trace, &settings.report, &settings.record],
    )?;
    // Short enough to type again.
    let seed = *settings.seed.get_or_insert_with(|| RandomState::new().hash_one(0) % 1_000_000);
    let people = People::new(&settings, seed, &piece.room)?;
    piece.warnings.iter().chain(&people.remarks).for_each(live::say);
    piece.trackers.iter().filter_map(Tracker::remark).for_each(|remark| live::say(&remark));
    let editable = editing.clone();
    let show = Show::of(editing, &flags.world.common.options(&settings, vocabulary))?;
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

/// Opens the outputs and OSCQuery, and says where they and the ports are.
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
