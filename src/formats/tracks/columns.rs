//! Works out which column is which, and what a file's header says of its units and rate.

use anyhow::{Result, bail};

use super::cells::{CellLine, number};

#[derive(Default)]
pub struct TrackColumns {
    pub frame: usize,
    pub id: usize,
    pub x: usize,
    pub y: usize,
    pub fps: Option<f64>,
    /// Metres per unit.
    pub scale: Option<f64>,
    /// Nothing said the order, so it is the usual one.
    pub is_assumed: bool,
    /// A header that does not account for the columns.
    pub unclear: Option<String>,
}

const FRAME: &[&str] = &["frame", "frames", "fr", "frm"];
const STEP: &[&str] = &["step", "slice"];
const TIME: &[&str] = &["time", "t", "seconds", "sec", "secs", "timestamp"];
const NUMBER: &[&str] = &["id", "no", "nr", "num", "number", "idx", "index"];
const ID: &[&str] = &["id", "pid", "tid", "uid", "uuid", "oid", "identity"];
const SPEED: &[&str] = &["v", "vel", "velocity", "speed", "acc", "acceleration"];
const WHO: &[&str] = &[
    "person",
    "pers",
    "pedestrian",
    "ped",
    "track",
    "tracker",
    "tracking",
    "trajectory",
    "traj",
    "agent",
    "visitor",
    "object",
    "obj",
    "particle",
    "target",
    "subject",
    "user",
    "body",
    "blob",
];
const PLACE: &[&str] = &["x", "y", "pos", "position", "center", "centre", "centroid", "coord", "world", "loc", "sim"];

/// Each with how many make a second, or a metre.
const TIME_UNITS: &[(&str, f64)] = &[("ms", 1e3), ("millis", 1e3), ("milliseconds", 1e3), ("us", 1e6), ("ns", 1e9)];
const LENGTH_UNITS: &[(&str, f64)] = &[("cm", 1e2), ("mm", 1e3)];

type ColumnName = Vec<String>;

fn is_known(word: &str) -> bool {
    [FRAME, STEP, TIME, NUMBER, ID, SPEED, WHO, PLACE].iter().any(|list| list.contains(&word))
        || TIME_UNITS.iter().chain(LENGTH_UNITS).any(|unit| unit.0 == word)
}

/// The words in a column's name, with or without anything between them: `Frame ID`, `pos_x`, `x/cm`, `PERSID`.
fn words(name: &str) -> ColumnName {
    let halves = |word: String| {
        let mut splits = (1..word.len().min(16)).filter_map(|at| word.split_at_checked(at));
        let known = splits.find(|(a, b)| !is_known(&word) && is_known(a) && is_known(b) && *a != "t" && *b != "t");
        known.map_or_else(|| vec![word.clone()], |(a, b)| vec![a.into(), b.into()])
    };
    let apart = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    apart.map(str::to_lowercase).flat_map(halves).collect()
}

/// Where spaces part the names, a label such as `columns:` and a unit in brackets are not columns.
fn names_in(line: &str) -> Vec<ColumnName> {
    let (mut names, mut is_bracketed) = (Vec::<ColumnName>::new(), false);
    for (place, cell) in CellLine::split(line.trim_start_matches(['#', '%', '/', ' '])).cells.into_iter().enumerate() {
        is_bracketed |= cell.starts_with(['(', '[']);
        match names.last_mut() {
            Some(last) if is_bracketed => last.extend(words(cell)),
            _ if place == 0 && cell.ends_with(':') && !words(cell).iter().any(|word| is_known(word)) => {}
            _ => names.push(words(cell)),
        }
        is_bracketed &= !cell.ends_with([')', ']']);
    }
    names
}

fn has(name: &[String], wanted: &[&str]) -> bool {
    name.iter().any(|word| wanted.contains(&word.as_str()))
}

fn is_time(name: &[String]) -> bool {
    has(name, TIME) && !has(name, FRAME) && !has(name, STEP)
}

fn unit_of(name: &[String], units: &[(&str, f64)]) -> Option<f64> {
    units.iter().find(|unit| has(name, &[unit.0])).map(|unit| unit.1)
}

/// For frame, id, x and y, the first of the columns that are best named for it.
fn roles(names: &[ColumnName]) -> [Option<usize>; 4] {
    let first = |tests: &[&dyn Fn(&ColumnName) -> bool]| tests.iter().find_map(|test| names.iter().position(test));
    let axis = |axis| first(&[&|name| has(name, &[axis]) && !has(name, SPEED)]);
    let is_timeless = |name: &ColumnName| !has(name, FRAME) && !has(name, TIME) && !has(name, &["x", "y"]);
    // Beside `track_id`, a plain `id` numbers the rows, and `scene_id` or `agent_type` is something else again.
    let id = first(&[
        &|name| is_timeless(name) && has(name, WHO) && has(name, NUMBER),
        &|name| name.len() == 1 && has(name, ID),
        &|name| name.len() == 1 && has(name, WHO),
        &|name| is_timeless(name) && (has(name, ID) || has(name, WHO)),
    ]);
    [first(&[&|name| has(name, FRAME), &|name| is_time(name), &|name| has(name, STEP)]), id, axis("x"), axis("y")]
}

/// From a line such as `# framerate: 25 fps`.
fn rate_in(line: &str) -> Option<f64> {
    let line = line.to_lowercase();
    let parts: Vec<&str> = line
        .split([' ', '\t', ':', '=', ';', '#'])
        .map(|part| part.trim_matches(','))
        .filter(|part| !part.is_empty())
        .collect();
    let said = parts.iter().position(|part| ["framerate", "fps", "frame_rate"].contains(part))?;
    [said + 1, said.wrapping_sub(1)]
        .into_iter()
        .find_map(|place| number(parts.get(place)?))
        .filter(|&fps| fps > 0.0 && fps.is_finite())
}

impl TrackColumns {
    /// Fails with what is in doubt.
    pub fn find(given: Option<&str>, preamble: &[&str], width: usize) -> Result<Self> {
        let named = |line: &str| roles(&names_in(line)).iter().flatten().count();
        let known = preamble.iter().filter(|line| names_in(line).len() >= width && named(line) >= 2);
        let known = known.max_by_key(|line| named(line));
        let header = known.map(|line| names_in(line)).unwrap_or_default();
        let suspect = known.or_else(|| preamble.iter().rfind(|line| names_in(line).len() == width || named(line) >= 2));
        let suspect =
            suspect.map(|line| String::from_iter(line.trim().chars().take(100)).replace(char::is_control, " "));
        let given: Option<Vec<_>> = given.map(|given| given.split(',').map(words).collect());
        let names = given.as_ref().unwrap_or(&header);

        let found = roles(names);
        let fits_usual = found.iter().zip(0..).all(|(column, usual)| column.is_none_or(|column| column == usual));
        let mut columns = match found {
            [Some(frame), Some(id), Some(x), Some(y)] => Self { frame, id, x, y, ..Self::default() },
            _ if given.is_some() => bail!("the columns that were given do not name frame, id, x and y"),
            _ if width == 4 && fits_usual => Self { frame: 0, id: 1, x: 2, y: 3, is_assumed: true, ..Self::default() },
            _ if width < 4 => bail!("this row has {width} values, where frame, id, x and y are needed"),
            _ => {
                let header = suspect.map(|line| format!("its header \"{line}\" ")).unwrap_or_default();
                bail!("the file has {width} columns, and {header}does not say which are frame, id, x and y");
            }
        };
        columns.unclear = suspect.filter(|_| given.is_none() && (columns.is_assumed || header.len() != width));
        let time = names.get(columns.frame).filter(|name| is_time(name));
        columns.fps = time
            .map(|name| unit_of(name, TIME_UNITS).unwrap_or(1.0))
            .or_else(|| preamble.iter().find_map(|line| rate_in(line)));
        columns.scale = header.get(columns.x).and_then(|name| unit_of(name, LENGTH_UNITS)).map(f64::recip);
        Ok(columns)
    }

    /// What the user should know of a header that was not wholly understood.
    pub fn remark(&self, path: &str) -> Option<String> {
        let [frame, id, x, y] = [self.frame, self.id, self.x, self.y].map(|column| column + 1);
        Some(format!(
            "the header \"{}\" of {path} is not wholly understood, so frame, id, x and y are taken from columns \
             {frame}, {id}, {x} and {y}; --visitors-columns changes that",
            self.unclear.as_ref()?
        ))
    }

    /// How many cells a row must have.
    pub fn needed(&self) -> usize {
        self.frame.max(self.id).max(self.x).max(self.y) + 1
    }
}
