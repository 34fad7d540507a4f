//! Reading a show: its creatures, its events and its names.

use std::ffi::c_char;

use bestiary::{FrameEvent, FrameEventKind};

use crate::boundary::{bad, fill, fill_text, with_show, BestiaryStatus};

/// A creature. Units are metres and seconds, and z is up.
#[repr(C)]
pub struct BestiaryCreature {
    pub id: u32,
    /// For `bestiary_species_name`. A reload may change these two numbers.
    pub species: u16,
    /// The state of its main layer, for `bestiary_state_name`.
    pub state: u16,
    pub position: [f32; 3],
    pub velocity: [f32; 3],
    /// The way that it faces, of length 1.
    pub forward: [f32; 3],
}

#[repr(C)]
pub enum BestiaryEventKind {
    Born,
    Died,
    State,
    Cue,
}

#[repr(C)]
pub struct BestiaryEvent {
    pub kind: BestiaryEventKind,
    /// The creature's.
    pub id: u32,
    pub position: [f32; 3],
    /// A cue's number.
    pub value: f32,
    /// The species that was born or died, the state that was entered, or the cue. It is cut to fit, and ends with a zero.
    pub name: [c_char; 68],
}

fn event_of(event: &FrameEvent) -> Option<BestiaryEvent> {
    let (kind, text, value) = match &event.kind {
        FrameEventKind::Born => (BestiaryEventKind::Born, &event.species, 0.0),
        FrameEventKind::Died => (BestiaryEventKind::Died, &event.species, 0.0),
        FrameEventKind::State { to, .. } => (BestiaryEventKind::State, to, 0.0),
        FrameEventKind::Cue { name, value, .. } => (BestiaryEventKind::Cue, name, *value),
        _ => return None,
    };
    let mut name = [0; 68];
    name.iter_mut().zip(text[..text.floor_char_boundary(67)].bytes()).for_each(|(place, byte)| *place = byte as c_char);
    Some(BestiaryEvent { kind, id: event.id, position: event.position.into(), value, name })
}

/// Copies every creature into `creatures`, and writes their number to `count`.
#[no_mangle]
pub unsafe extern "C" fn bestiary_read_creatures(
    show: u64,
    creatures: *mut BestiaryCreature,
    capacity: usize,
    count: *mut usize,
) -> BestiaryStatus {
    with_show(show, |show| {
        let frame = show.frame();
        let numbers = frame.columns().zip(0..).flat_map(|(columns, species)| {
            let layers = columns.states.len() / columns.ids.len().max(1);
            columns.states.iter().step_by(layers.max(1)).map(move |&state| (species, state))
        });
        let all = frame.creatures().zip(numbers).map(|(creature, (species, state))| BestiaryCreature {
            id: creature.id(),
            species,
            state,
            position: creature.position().into(),
            velocity: creature.velocity().into(),
            forward: creature.forward().into(),
        });
        fill(creatures, capacity, count, frame.columns().map(|columns| columns.ids.len()).sum(), all)
    })
}

/// Copies what has happened between the last two ticks on which the show was read.
#[no_mangle]
pub unsafe extern "C" fn bestiary_read_events(
    show: u64,
    events: *mut BestiaryEvent,
    capacity: usize,
    count: *mut usize,
) -> BestiaryStatus {
    with_show(show, |show| {
        let all = Vec::from_iter(show.frame().events().iter().filter_map(event_of));
        fill(events, capacity, count, all.len(), all.into_iter())
    })
}

/// Copies the name of a species. Here and wherever text is copied, `count` includes the closing zero.
#[no_mangle]
pub unsafe extern "C" fn bestiary_species_name(
    show: u64,
    species: u16,
    name: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> BestiaryStatus {
    with_show(show, |show| {
        let columns = show.frame().columns().nth(species.into()).ok_or_else(|| bad("no species has that number"))?;
        fill_text(name, capacity, count, columns.species)
    })
}

/// Copies the name of one of a species' states.
#[no_mangle]
pub unsafe extern "C" fn bestiary_state_name(
    show: u64,
    species: u16,
    state: u16,
    name: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> BestiaryStatus {
    with_show(show, |show| {
        let found =
            show.frame().columns().nth(species.into()).and_then(|columns| columns.state_names().nth(state.into()));
        fill_text(name, capacity, count, found.ok_or_else(|| bad("no state has those numbers"))?)
    })
}

/// Copies the errors and warnings since the last reload, as the command line shows them.
#[no_mangle]
pub unsafe extern "C" fn bestiary_problems(
    show: u64,
    text: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> BestiaryStatus {
    with_show(show, |show| fill_text(text, capacity, count, &show.problems().join("\n\n")))
}
