//! `bestiary replay`.

use std::fs::File;
use std::io::BufReader;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::flags::{ReplayFlags, check_outputs};
use super::pictures::RunPictures;
use super::results::UnpacedRun;
use crate::base::Diagnostic;
use crate::formats::recording::{Header, RecordedTick, RecordingReader, hash_text, this_build};
use crate::lua;
use crate::piece::{Budget, BudgetSpent, Draft, Settings, Vocabulary};
use crate::process::say;
use crate::show::{Error, Folder, Options, PieceLoader, Show, clock};
use crate::world::Input;

/// A recording has a line at least once a second, so a far longer gap is damage.
const LONGEST_GAP: u64 = 30 * 3600;

pub fn replay(flags: ReplayFlags, vocabulary: Vocabulary) -> Result<()> {
    let (header, mut reader) = open(&flags.file)?;
    let today = flags
        .piece
        .as_ref()
        .map(|piece| PieceLoader::open(Folder::find(piece)?, &vocabulary))
        .transpose()?
        .map(|loader| loader.running);
    let is_same_build = header.build == this_build();
    if !is_same_build && today.is_none() {
        let other = Diagnostic::warning(format!(
            "this was recorded by bestiary {}, and this is {}",
            header.build,
            this_build()
        ));
        say(&other.note("its inputs are played, but the result may differ"));
    }
    let earlier = std::cell::RefCell::default();
    let checked = |draft: Draft| {
        lua::check(&draft, &vocabulary, clock::now, &mut earlier.borrow_mut()).piece.map(Arc::new).map_err(Error)
    };
    let inputs_of = |entry: &mut RecordedTick| {
        // Today's scripts take the place of that night's edits.
        let kept = entry.inputs.drain(..).filter(|input| {
            today.is_none()
                || matches!(
                    input,
                    Input::Visitor { .. }
                        | Input::Contour(..)
                        | Input::VisitorLeft(_)
                        | Input::Message { .. }
                        | Input::Control(..)
                        | Input::Cut(_)
                        | Input::Drawing(_)
                        | Input::DrawingGone(_)
                        | Input::Network(_)
                )
        });
        kept.map(|input| input.convert(checked)).collect::<Result<Vec<_>, _>>()
    };
    let (starting_point, is_continuation) = (header.starting_point(), header.is_continuation);
    if is_continuation {
        say(&Diagnostic::remark("this part starts from a snapshot, so each `run` starts from its top"));
    }
    let budget = |spent| if today.is_some() || is_continuation { Show::WORK } else { Budget::Repeat(spent) };
    let settings = flags.common.over(Settings { seed: Some(header.seed), ..Settings::default() });
    check_outputs(
        [&flags.file].into_iter(),
        [&settings.trace, &settings.report, &flags.pictures.picture, &flags.pictures.film],
    )?;
    let show = Show::start(
        today.clone().map_or_else(|| checked(header.piece), Ok)?,
        &Options { starting_point, ..flags.common.options(&settings, vocabulary.clone()) },
    )?;

    let (start, is_drawn) = (show.world.core.tick, flags.pictures.picture.is_some() || flags.pictures.film.is_some());
    let ticks = if is_drawn { last_tick(&flags.file)?.saturating_sub(start) } else { 0 };
    let mut pictures = RunPictures::open(&flags.pictures, &show, ticks)?;
    let mut first = reader.next_entry()?.unwrap_or_default();
    let mut run = UnpacedRun::begin(show, &settings, &inputs_of(&mut first)?)?;
    let mut audit = ReplayCheck { is_on: today.is_none() && !is_continuation, ..ReplayCheck::default() };
    audit.note(&run.show);
    audit.compare(&first, &run.show);
    while let Some(mut entry) = reader.next_entry()? {
        let gap = entry.tick.checked_sub(run.show.world.core.tick).filter(|&gap| gap <= LONGEST_GAP);
        let gap = gap.ok_or_else(|| anyhow!("{} is damaged: tick {} is out of order", flags.file, entry.tick))?;
        for left in (0..gap).rev() {
            match left {
                0 => run.tick(&inputs_of(&mut entry)?, &budget(entry.spent.clone()))?,
                _ => run.tick(&[], &budget(BudgetSpent::default()))?,
            }
            audit.note(&run.show);
            pictures.add(run.show.world.core.tick - start, &mut run.show)?;
        }
        audit.compare(&entry, &run.show);
    }
    if reader.was_cut {
        say(&Diagnostic::warning(format!("{} is cut off after tick {}", flags.file, run.show.world.core.tick)));
    }
    pictures.write(&mut run.show)?;
    run.finish()?;
    let Some(when) = audit.first_difference else { return Ok(()) };
    let title = format!("the replay differs from {}, first {when}", flags.file);
    if is_same_build {
        return Err(Diagnostic::error(title)
            .note("the file was edited, or this program has other native words")
            .into());
    }
    say(&Diagnostic::warning(title));
    Ok(())
}

fn open(path: &str) -> Result<(Header, RecordingReader<BufReader<File>>)> {
    let file = File::open(path).map_err(|error| anyhow!("cannot read {path}: {error}"))?;
    Ok(RecordingReader::open(path, BufReader::new(file))?)
}

fn last_tick(path: &str) -> Result<u64> {
    let (mut reader, mut last) = (open(path)?.1, 0);
    while let Some(entry) = reader.next_entry()? {
        last = entry.tick;
    }
    Ok(last)
}

/// Compares a replay with the checksums and hashes in its recording.
#[derive(Default)]
struct ReplayCheck {
    is_on: bool,
    /// The replay's own, for the ticks that have not been compared yet.
    checksums: Vec<u16>,
    /// The last tick whose whole hash was the same.
    agreed: Option<u64>,
    first_difference: Option<String>,
}

impl ReplayCheck {
    fn note(&mut self, show: &Show) {
        // A recording has checksums each second, unless it is older than they are.
        self.is_on &= self.checksums.len() as u64 <= LONGEST_GAP;
        self.checksums.extend(self.is_on.then(|| show.world.checksum()));
    }

    fn compare(&mut self, entry: &RecordedTick, show: &Show) {
        if !self.is_on {
            return;
        }
        let pairs = entry.checksums.iter().rev().zip(self.checksums.iter().rev());
        let earliest = (0..=entry.tick).rev().zip(pairs).filter(|(_, (recorded, own))| recorded != own).last();
        let hash_agrees = entry.hash.as_ref().map(|hash| *hash == hash_text(show.hash()));
        self.first_difference = match (earliest, hash_agrees) {
            (Some((tick, _)), _) => Some(format!("at tick {tick}")),
            (None, Some(false)) => Some(match self.agreed {
                Some(agreed) => format!("at tick {}, or since tick {agreed}, in what creatures remember", entry.tick),
                None => format!("at tick {} or before, in what creatures remember", entry.tick),
            }),
            _ => None,
        };
        self.agreed = hash_agrees.map(|_| entry.tick).or(self.agreed);
        self.is_on = self.first_difference.is_none();
        if !entry.checksums.is_empty() {
            self.checksums.clear();
        }
    }
}
