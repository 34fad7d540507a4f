//! The native half of the Python package. `python/bestiary/__init__.py` is what users see.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Mutex;

use bestiary::{Columns, Data, FrameEventKind, Options, Show, Vec2, Vec3};
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

pyo3::create_exception!(bestiary, Error, PyException, "A mistake in a piece, or a name that it does not have.");

fn raised(error: bestiary::Error) -> PyErr {
    Error::new_err(error.to_string())
}

#[derive(FromPyObject)]
enum MessageValue {
    Flag(bool),
    Number(f64),
    Text(String),
}

/// Its kind, the creature's id and species, its position, a state's or a cue's name, and a cue's value and text.
type EventRow = (&'static str, u32, String, (f32, f32, f32), String, f32, Option<String>);

/// A species' name, its states' names, and how many creatures it has.
type SpeciesRow = (String, Vec<String>, usize);

/// What a frame has besides its arrays: the tick, the scene, the species, the values and each lamp's colour by name.
type FrameRow = (u64, Option<String>, Vec<SpeciesRow>, Vec<(String, f32)>, Vec<(String, (u8, u8, u8))>);

thread_local! {
    /// Kept from frame to frame, since fresh pages cost more than the copying.
    static SCRATCH: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

#[pyclass(frozen)]
struct NativeShow(Mutex<Show>);

impl NativeShow {
    /// The interpreter is let go of before the show is locked, so that a thread which waits holds up no other.
    fn with<T: Send>(&self, py: Python, work: impl FnOnce(&mut Show) -> T + Send) -> PyResult<T> {
        let done = py.detach(|| self.0.lock().ok().map(|mut show| work(&mut show)));
        done.ok_or_else(|| Error::new_err("this show has failed earlier, so open another"))
    }
}

/// Every creature's id, then position, then velocity, then main state, as the machine's own bytes.
fn fill_arrays(bytes: &mut Vec<u8>, all: &[Columns]) {
    bytes.clear();
    all.iter().for_each(|columns| append(bytes, columns.ids.iter().map(|id| [id.to_ne_bytes()])));
    for vectors in all.iter().map(|columns| columns.positions).chain(all.iter().map(|columns| columns.velocities)) {
        append(bytes, vectors.iter().map(|vector| vector.to_array().map(f32::to_ne_bytes)));
    }
    for Columns { ids, states, .. } in all.iter().filter(|columns| !columns.ids.is_empty()) {
        append(bytes, states.iter().step_by(states.len() / ids.len()).map(|state| [state.to_ne_bytes()]));
    }
}

/// Copies a row at a time, since `extend` would go byte by byte.
fn append<const BYTES: usize, const WIDTH: usize>(
    bytes: &mut Vec<u8>,
    rows: impl ExactSizeIterator<Item = [[u8; BYTES]; WIDTH]>,
) {
    let start = bytes.len();
    bytes.resize(start + rows.len() * BYTES * WIDTH, 0);
    for (place, row) in bytes[start..].chunks_exact_mut(BYTES * WIDTH).zip(rows) {
        place.copy_from_slice(row.as_flattened());
    }
}

#[pymethods]
impl NativeShow {
    #[new]
    fn new(py: Python, piece: PathBuf, seed: u64, threads: Option<usize>) -> PyResult<Self> {
        let options = threads.into_iter().fold(Options::default().seed(seed), Options::threads);
        Ok(Self(Mutex::new(py.detach(|| Show::open(piece, options)).map_err(raised)?)))
    }

    fn step(&self, py: Python, ticks: u32) -> PyResult<()> {
        // Ctrl-C is looked for after each second of the piece.
        for done in (0..ticks).step_by(30) {
            self.with(py, |show| (0..(ticks - done).min(30)).for_each(|_| show.step()))?;
            py.check_signals()?;
        }
        Ok(())
    }

    fn place_visitor(&self, py: Python, key: u64, x: f32, y: f32) -> PyResult<()> {
        self.with(py, |show| show.place_visitor(key, Vec3::new(x, y, 0.0)))
    }

    fn place_contour(&self, py: Python, key: u64, outline: Vec<(f32, f32)>) -> PyResult<()> {
        self.with(py, |show| show.inputs().place_contour(key, &Vec::from_iter(outline.into_iter().map(Vec2::from))))
    }

    fn remove_visitor(&self, py: Python, key: u64) -> PyResult<()> {
        self.with(py, |show| show.remove_visitor(key))
    }

    fn send(&self, py: Python, to: &str, name: &str, value: Option<MessageValue>) -> PyResult<()> {
        let value = match value {
            None => Data::Nil,
            Some(MessageValue::Flag(flag)) => Data::Flag(flag),
            Some(MessageValue::Number(number)) => Data::Number(number),
            Some(MessageValue::Text(text)) => Data::Text(text),
        };
        self.with(py, |show| show.inputs().send(to, name, &value))
    }

    fn knobs(&self, py: Python) -> PyResult<Vec<(String, f32)>> {
        self.with(py, |show| show.knobs().map(|knob| (knob.name.into(), knob.value)).collect())
    }

    fn tune(&self, py: Python, name: &str, value: f32) -> PyResult<()> {
        self.with(py, |show| show.tune(name, value))?.map_err(raised)
    }

    fn fade_to(&self, py: Python, preset: &str, seconds: f64) -> PyResult<()> {
        self.with(py, |show| show.fade_to(preset, seconds))?.map_err(raised)
    }

    fn reload(&self, py: Python) -> PyResult<()> {
        self.with(py, Show::reload)?.map_err(raised)
    }

    fn snapshot(&self, py: Python) -> PyResult<Vec<u8>> {
        self.with(py, |show| show.snapshot())
    }

    fn restore(&self, py: Python, snapshot: &[u8]) -> PyResult<()> {
        self.with(py, |show| show.restore(snapshot))?.map_err(raised)
    }

    fn why(&self, py: Python, id: u32) -> PyResult<Option<Vec<String>>> {
        self.with(py, |show| show.why(id))
    }

    fn problems(&self, py: Python) -> PyResult<Vec<String>> {
        self.with(py, |show| show.problems())
    }

    fn take_printed(&self, py: Python) -> PyResult<String> {
        self.with(py, Show::take_printed)
    }

    fn hash(&self, py: Python) -> PyResult<u64> {
        self.with(py, |show| show.hash())
    }

    fn frame<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyByteArray>, FrameRow, Vec<EventRow>)> {
        let mut bytes = SCRATCH.take();
        let (rest, events) = self.with(py, |show| {
            let frame = show.frame();
            let all = Vec::from_iter(frame.columns());
            let species = all
                .iter()
                .map(|own| (own.species.into(), own.state_names().map(String::from).collect(), own.ids.len()));
            let values = frame.values().map(|(name, level)| (name.into(), level));
            let lamps = frame.lamps().map(|lamp| (lamp.name.into(), lamp.color.into()));
            let rest =
                (frame.tick(), frame.scene().map(String::from), species.collect(), values.collect(), lamps.collect());
            fill_arrays(&mut bytes, &all);
            (rest, frame.events().iter().filter_map(event_row).collect())
        })?;
        let copy = PyByteArray::new(py, &bytes);
        SCRATCH.set(bytes);
        Ok((copy, rest, events))
    }
}

fn event_row(event: &bestiary::FrameEvent) -> Option<EventRow> {
    let (kind, name, value, text) = match &event.kind {
        FrameEventKind::Born => ("born", "", 0.0, None),
        FrameEventKind::Died => ("died", "", 0.0, None),
        FrameEventKind::State { to, .. } => ("state", &**to, 0.0, None),
        FrameEventKind::Cue { name, value, text } => ("cue", &**name, *value, text.as_deref().map(String::from)),
        _ => return None,
    };
    Some((kind, event.id, event.species.to_string(), event.position.into(), name.into(), value, text))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("Error", module.py().get_type::<Error>())?;
    module.add_class::<NativeShow>()
}
