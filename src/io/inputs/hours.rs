//! Opening hours: which scene the local time calls for.

use std::time::Duration;

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{InputSetup, InputSource, OpenedInput};
use crate::base::time::{self, TICKS_PER_SECOND};
use crate::base::{Diagnostic, Name};
use crate::piece::{Hours, Settings};
use crate::process::say;
use crate::show::Error;
use crate::world::{Input, World};

struct Schedule {
    zone: TimeZone,
    /// For a rehearsal, the moment of the first tick.
    pretended: Option<Timestamp>,
    /// What it last called for. Scripts may have cut elsewhere since.
    scene: Option<Name>,
}

pub fn time_zone(settings: &Settings) -> Result<TimeZone, Diagnostic> {
    let Some(name) = &settings.time_zone else { return Ok(TimeZone::system()) };
    TimeZone::get(name).map_err(|_| {
        Diagnostic::warning(format!("there is no time zone called \"{name}\", so the machine's is used"))
            .note("name one as in \"Europe/Lisbon\"")
    })
}

pub fn open(setup: &InputSetup) -> Result<OpenedInput, Error> {
    if setup.shared.is_none() && setup.clock.is_none() {
        return Ok(None);
    }
    let zone = time_zone(setup.settings).inspect_err(say).unwrap_or_else(|_| TimeZone::system());
    let pretended = setup.clock.and_then(|start| zone.to_timestamp(start).ok());
    Ok(Some(Box::new(Schedule { zone, pretended, scene: None })))
}

impl InputSource for Schedule {
    /// It asks what holds now, not what has just begun, so a clock that jumps or a late start misses nothing.
    fn poll(&mut self, ticks_run: u64, world: &World, inputs: &mut Vec<Input>) {
        let all = &world.core.piece.venue.hours;
        if all.is_empty() || !ticks_run.is_multiple_of(TICKS_PER_SECOND.into()) {
            return;
        }
        let later = |start: Timestamp| start.saturating_add(Duration::from_secs_f64(time::seconds(ticks_run))).ok();
        let now = self.pretended.and_then(later).unwrap_or_else(Timestamp::now);
        let scene = all.iter().find(|hours| self.holds(hours, now)).map(|hours| &hours.scene);
        if scene != self.scene.as_ref() {
            self.scene = scene.cloned();
            inputs.extend(scene.filter(|_| scene != world.core.playing()).map(|scene| Input::Cut(scene.clone())));
        }
    }
}

impl Schedule {
    /// Each end is one moment: a time that the clocks skip is that much later, and one that they repeat is the first.
    fn holds(&self, hours: &Hours, now: Timestamp) -> bool {
        let moment = |day: Date, minutes: u16| {
            let local = DateTime::from(day).checked_add(SignedDuration::from_mins(minutes.into())).ok()?;
            self.zone.to_timestamp(local).ok()
        };
        let to = if hours.to <= hours.from { hours.to + 24 * 60 } else { hours.to };
        let today = self.zone.to_datetime(now).date();
        [Some(today), today.yesterday().ok()].into_iter().flatten().any(|day| {
            hours.days[day.weekday().to_monday_zero_offset() as usize]
                && moment(day, hours.from).zip(moment(day, to)).is_some_and(|(from, to)| (from..to).contains(&now))
        })
    }
}
