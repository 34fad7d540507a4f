//! Decides how much sensing an overloaded piece leaves out, and tells the artist what is too heavy.

use std::time::Duration;

use crate::base::{Diagnostic, counted};
use crate::piece::FunctionId;
use crate::world::{Input, MOST_SHED, World};

/// With the least thinking on top, native passes that take longer than this make a tick late.
const TOO_LONG: Duration = Duration::from_millis(27);

/// One level less can nearly double the time, and that must still fit. Passes this short are not worth shedding.
const SHORT: Duration = Duration::from_millis(14);

/// Ticks in a row that must be too long, or short, for the level to change. A stall of the machine is over sooner.
const TICKS: (u32, u32) = (15, 150);

/// Thinking that has waited so many ticks is late.
const LATE: u16 = 4;

/// Ticks in a row for which thinking must be late before the artist is told. A crowd's first moments are always busy.
const LATE_TICKS: u32 = 150;

/// What the last tick took.
#[derive(Clone, Copy)]
pub struct TickLoad {
    pub native: Duration,
    pub lua: Duration,
    /// The most ticks that any creature had been waiting to think.
    pub wait: u16,
}

#[derive(Debug, PartialEq)]
pub enum Overload {
    Sensing,
    Thinking,
}

#[derive(Default)]
pub struct OverloadGovernor {
    long_ticks: u32,
    short_ticks: u32,
    late_ticks: u32,
}

impl OverloadGovernor {
    /// Adds an input if the level should change, and says when an overload begins.
    pub fn review(&mut self, level: u8, load: TickLoad, inputs: &mut Vec<Input>) -> Option<Overload> {
        let count = |ticks: &mut u32, holds: bool| *ticks = if holds { ticks.saturating_add(1) } else { 0 };
        // Creatures beside visitors go on sensing on every tick unless the native passes alone are too long.
        let makes_room_for_lua = load.wait >= LATE && load.native > SHORT && level < 3;
        count(&mut self.long_ticks, load.native > TOO_LONG && level < MOST_SHED || makes_room_for_lua);
        count(&mut self.short_ticks, load.native + load.lua / 2 < SHORT && level > 0);
        count(&mut self.late_ticks, load.wait >= LATE);
        let wanted = level + u8::from(self.long_ticks == TICKS.0) - u8::from(self.short_ticks == TICKS.1);
        if wanted != level {
            (self.long_ticks, self.short_ticks) = (0, 0);
            inputs.push(Input::Shed(wanted));
        }
        match (level, wanted) {
            (0, 1) => Some(Overload::Sensing),
            _ => (self.late_ticks == LATE_TICKS).then_some(Overload::Thinking),
        }
    }
}

pub fn of_sensing(world: &World) -> Diagnostic {
    let warning = Diagnostic::warning(
        "the piece is too heavy for this machine, so creatures far from visitors now sense less often",
    );
    let Some(heaviest) = world.heaviest_state() else { return warning };
    let species = &world.core.piece.species[heaviest.species_id];
    let (state, who) = (species.state(heaviest.state), counted(heaviest.creatures, &species.name));
    let (why, fix) = match heaviest.neighbours {
        _ if species.body_settings.solid => {
            (", which are solid".into(), "populate fewer, or make them `soft` and not `solid`")
        }
        0..20 => (String::new(), "populate fewer, or give this state fewer steering words and events"),
        near => (
            format!(", each with about {near} others in reach"),
            "give its flocking words a smaller `distance`, or populate fewer",
        ),
    };
    let warning = warning.note(format!("the heaviest are the {who} in \"{}\"{why}", state.name));
    match world.core.piece.span_of(state.origin) {
        Some(span) => warning.at(&span, fix),
        None => warning.note(fix),
    }
}

pub fn of_thinking(world: &World, costliest: Option<FunctionId>) -> Diagnostic {
    let warning =
        Diagnostic::warning("the piece's functions are too heavy for this machine, so creatures now think late");
    let (Some(id), piece) = (costliest, &world.core.piece) else { return warning };
    let fix = "wait longer in it, lower `senses { think = … }`, or say it with `drift` and events, which cost no Lua";
    let warning = warning.at(&piece.function(id).span.narrowed_to("function"), "this one takes the most time");
    piece
        .owner_of(id)
        .map(|owner| format!("it belongs to {owner}"))
        .into_iter()
        .chain([fix.into()])
        .fold(warning, Diagnostic::note)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The level after each stretch of ticks, given its native milliseconds with nothing shed, and its wait.
    fn levels<const N: usize>(stretches: [(u32, u64, u16); N]) -> ([u8; N], Vec<Overload>) {
        let (mut governor, mut level, mut told) = (OverloadGovernor::default(), 0, Vec::new());
        let levels = stretches.map(|(ticks, unshed_ms, wait)| {
            for _ in 0..ticks {
                let (mut inputs, native) = (Vec::new(), Duration::from_millis(unshed_ms >> level));
                told.extend(governor.review(level, TickLoad { native, lua: Duration::ZERO, wait }, &mut inputs));
                if let Some(Input::Shed(wanted)) = inputs.pop() {
                    level = wanted;
                }
            }
            level
        });
        (levels, told)
    }

    #[test]
    fn the_level_rises_until_ticks_fit_and_falls_once_they_are_short_but_not_for_a_stall() {
        let stretches = [(10, 500, 0), (1, 5, 0), (1000, 100, 0), (1000, 30, 0), (1000, 10, 0)];
        assert_eq!(levels(stretches), ([0, 0, 2, 1, 0], vec![Overload::Sensing]));
    }

    #[test]
    fn late_thinking_sheds_only_where_that_would_make_room() {
        assert_eq!(levels([(100, 20, 0), (100, 20, 9)]), ([0, 1], vec![Overload::Sensing]));
        assert_eq!(levels([(1000, 3, 9)]), ([0], vec![Overload::Thinking]));
    }
}
