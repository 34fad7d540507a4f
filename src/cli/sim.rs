//! `bestiary sim`.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use anyhow::{Result, anyhow};
use clap::CommandFactory;
use indicatif::{ProgressBar, ProgressStyle};

use super::flags::{CommandLine, PictureFlags, SimFlags, assets_of, check_outputs, settings_of};
use super::pictures::RunPictures;
use super::results::UnpacedRun;
use super::{STOP, stop_on_signals};
use crate::base::{Diagnostic, counted, time};
use crate::formats::stored::SNAPSHOT;
use crate::io::inputs::{self, InputSetup};
use crate::live::upkeep::read_snapshot;
use crate::piece::Vocabulary;
use crate::process::{log, say, write_whole};
use crate::show::{Folder, PieceLoader, Show, cannot_write};

pub fn sim(flags: SimFlags, vocabulary: Vocabulary) -> Result<()> {
    let folder = Folder::find(&flags.piece)?;
    let loader = PieceLoader::open(folder.clone(), &vocabulary)?;
    let (settings, piece) = (flags.world.over(settings_of(&loader)?), loader.running.clone());
    let Some(last_tick) = settings.seconds.map(time::ticks) else {
        CommandLine::command().error(clap::error::ErrorKind::MissingRequiredArgument, "sim needs --seconds N").exit()
    };
    let pictures = PictureFlags { picture: flags.pictures.picture.or(settings.picture.clone()), ..flags.pictures };
    check_outputs(
        assets_of(&loader).iter().chain(&settings.visitors),
        [&settings.trace, &settings.report, &pictures.picture, &pictures.film, &flags.snapshot],
    )?;
    let mut options = flags.world.common.options(&settings, vocabulary);
    options.starting_point.snapshot = flags.resume.as_deref().map(read_snapshot).transpose()?.map(Arc::new);
    let show = Show::of(loader, &options)?;
    piece.warnings.iter().for_each(say);
    let setup = InputSetup {
        settings: &settings,
        piece: &piece,
        folder: &folder,
        seed: show.seed,
        clock: flags.world.clock,
        shared: None,
        #[cfg(feature = "pictures")]
        drawings: None,
    };
    let mut sources = inputs::open(&setup)?;
    let mut pictures = RunPictures::open(&pictures, &show, last_tick)?;

    stop_on_signals();
    let (mut inputs, progress) = (Vec::new(), progress_bar(last_tick));
    sources.iter_mut().for_each(|source| source.poll(0, &show.world, &mut inputs));
    let mut run = UnpacedRun::begin(show, &settings, &inputs)?;
    if flags.profile {
        run.show.scripts.profile();
        run.profile = Some(Default::default());
    }
    let mut was_here = false;
    for tick in (1..=last_tick).take_while(|_| !STOP.load(Ordering::Relaxed)) {
        inputs.clear();
        sources.iter_mut().for_each(|source| source.poll(tick, &run.show.world, &mut inputs));
        run.tick(&inputs, &Show::WORK)?;
        pictures.add(tick, &mut run.show)?;
        if let Some(decisions) = flags.explain.and_then(|id| run.show.world.explain(id)) {
            was_here = true;
            decisions.iter().for_each(|decision| log::print(&format!("{decision}\n")));
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    if let Some(id) = flags.explain.filter(|_| !was_here) {
        say(&Diagnostic::warning(format!("no creature had the id {id}")).note("--trace shows their ids"));
    }

    pictures.write(&mut run.show)?;
    if let Some(path) = &flags.snapshot {
        let bytes = SNAPSHOT.write(&run.show.world.snapshot(&run.show.scripts));
        write_whole(path.as_ref(), &bytes).map_err(|error| cannot_write(path, &error))?;
    }
    match run.finish()? {
        0 => Ok(()),
        errors => Err(anyhow!("scripts failed {}", counted(errors as usize, "time"))),
    }
}

/// It hides itself when standard error is not a terminal.
fn progress_bar(ticks: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar:.cyan/blue} {percent}%, {eta} to go");
    ProgressBar::new(ticks).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
