//! `bestiary replay`.

use std::fs::File;
use std::io::BufReader;
use std::sync::Arc;

use super::flags::{Replay, check_outputs};
use super::results::Unpaced;
use crate::base::Diagnostic;
use crate::formats::recording::{Entry, Reader, this_build};
use crate::live::{self, Editing, Error, Folder, Options, Show, clock};
use crate::lua;
use crate::species::{Budget, Draft, Settings, Spent, Vocabulary};
use crate::world::Input;

/// A recording has a line at least once a second, so a far longer gap is damage.
const LONGEST_GAP: u64 = 30 * 3600;

pub fn replay(flags: Replay, vocabulary: Vocabulary) -> Result<(), Error> {
    let file = File::open(&flags.file).map_err(|error| Error::new(format!("cannot read {}: {error}", flags.file)))?;
    let (header, mut reader) = Reader::open(&flags.file, BufReader::new(file))?;
    let today = flags
        .piece
        .as_ref()
        .map(|piece| Editing::open(Folder::find(piece)?, &vocabulary))
        .transpose()?
        .map(|editing| editing.running);
    if header.build != this_build() && today.is_none() {
        let other = Diagnostic::warning(format!(
            "this was recorded by bestiary {}, and this is {}",
            header.build,
            this_build()
        ));
        live::say(&other.note("its inputs are played, but the result may differ"));
    }
    let earlier = std::cell::RefCell::default();
    let checked = |draft: Draft| {
        lua::check(&draft, &vocabulary, clock::now, &mut earlier.borrow_mut()).piece.map(Arc::new).map_err(Error)
    };
    let inputs_of = |entry: &mut Entry| {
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
                        | Input::Abroad(_)
                )
        });
        kept.map(|input| input.convert(checked)).collect::<Result<Vec<_>, _>>()
    };
    let (beginning, is_sequel) = (header.beginning(), header.is_sequel);
    if is_sequel {
        live::say(&Diagnostic::remark("this part starts from a snapshot, so each `run` starts from its top"));
    }
    let budget = |spent| if today.is_some() || is_sequel { Show::WORK } else { Budget::Repeat(spent) };
    let settings = flags.common.over(Settings { seed: Some(header.seed), ..Settings::default() });
    check_outputs([&flags.file].into_iter(), [&settings.trace, &settings.report])?;
    let show = Show::start(
        today.clone().map_or_else(|| checked(header.piece), Ok)?,
        &Options { beginning, ..flags.common.options(&settings, vocabulary.clone()) },
    )?;

    let mut run = Unpaced::begin(show, &settings, &inputs_of(&mut reader.next_entry()?.unwrap_or_default())?)?;
    while let Some(mut entry) = reader.next_entry()? {
        let gap = entry.tick.checked_sub(run.show.world.tick).filter(|&gap| gap <= LONGEST_GAP);
        let gap =
            gap.ok_or_else(|| Error::new(format!("{} is damaged: tick {} is out of order", flags.file, entry.tick)))?;
        (1..gap).try_for_each(|_| run.tick(&[], &budget(Spent::default())))?;
        if gap > 0 {
            run.tick(&inputs_of(&mut entry)?, &budget(entry.spent))?;
        }
    }
    if reader.was_cut {
        live::say(&Diagnostic::warning(format!("{} is cut off after tick {}", flags.file, run.show.world.tick)));
    }
    run.finish().map(drop)
}
