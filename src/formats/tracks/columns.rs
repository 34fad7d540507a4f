//! Works out which column is which, and what a file's header says of its units and rate.

use super::cells::{Line, number};

#[derive(Default)]
pub struct Columns {
    pub frame: usize,
    pub id: usize,
    pub x: usize,
    pub y: usize,
    pub fps: Option<f64>,
    /// Metres per unit.
    pub scale: Option<f64>,
    /// Nothing said the order, so it is the usual one.
    pub is_assumed: bool,
}

const FRAME: &[&str] = &["frame", "frames", "fr"];
const TIME: &[&str] = &["time", "t", "seconds", "timestamp"];
const ID: &[&str] =
    &["id", "person", "pedestrian", "ped", "track", "agent", "visitor", "pid", "personid", "trackid", "pedid"];

/// The words in a column's name: `Frame ID`, `pos_x`, `x/cm`.
fn words(name: &str) -> Vec<String> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn has(name: &[String], wanted: &[&str]) -> bool {
    name.iter().any(|word| wanted.contains(&word.as_str()))
}

/// For frame, id, x and y, the first column that is named for it.
fn roles(names: &[Vec<String>]) -> [Option<usize>; 4] {
    let is_frame = |name: &Vec<String>| has(name, FRAME) || has(name, &["frameid"]);
    let axis =
        |axis: &[&str]| names.iter().position(|name| has(name, axis) && !has(name, &["v", "vel", "velocity", "speed"]));
    let frame = names.iter().position(is_frame).or_else(|| names.iter().position(|name| has(name, TIME)));
    [
        frame,
        names.iter().position(|name| has(name, ID) && !is_frame(name)),
        axis(&["x", "posx", "xpos"]),
        axis(&["y", "posy", "ypos"]),
    ]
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

impl Columns {
    /// Fails with what is in doubt.
    pub fn find(given: Option<&str>, preamble: &[&str], width: usize) -> Result<Self, String> {
        let names_in = |line: &&str| {
            Line::split(line.trim_start_matches(['#', '%', '/', ' '])).cells.into_iter().map(words).collect::<Vec<_>>()
        };
        let named = |names: &Vec<Vec<String>>| roles(names).iter().flatten().count();
        let header = preamble
            .iter()
            .map(names_in)
            .filter(|names| names.len() >= width && named(names) >= 2)
            .max_by_key(named)
            .unwrap_or_default();
        let given: Option<Vec<_>> = given.map(|given| given.split(',').map(words).collect());
        let names = given.as_ref().unwrap_or(&header);

        let found = roles(names);
        let fits_usual = found.iter().zip(0..).all(|(column, usual)| column.is_none_or(|column| column == usual));
        let mut columns = match found {
            [Some(frame), Some(id), Some(x), Some(y)] => Self { frame, id, x, y, ..Self::default() },
            _ if given.is_some() => return Err("the columns that were given do not name frame, id, x and y".into()),
            _ if width == 4 && fits_usual => Self { frame: 0, id: 1, x: 2, y: 3, is_assumed: true, ..Self::default() },
            _ if width < 4 => return Err(format!("this row has {width} values, where frame, id, x and y are needed")),
            _ => return Err(format!("the file has {width} columns, and does not say which are frame, id, x and y")),
        };
        let time = names.get(columns.frame).filter(|name| has(name, TIME) && !has(name, FRAME));
        columns.fps = time
            .map(|name| if has(name, &["ms"]) { 1000.0 } else { 1.0 })
            .or_else(|| preamble.iter().find_map(|line| rate_in(line)));
        let unit =
            |(unit, metres): (&str, f64)| header.get(columns.x).filter(|name| has(name, &[unit])).map(|_| metres);
        columns.scale = [("cm", 0.01), ("mm", 0.001)].into_iter().find_map(unit);
        Ok(columns)
    }

    /// How many cells a row must have.
    pub fn needed(&self) -> usize {
        self.frame.max(self.id).max(self.x).max(self.y) + 1
    }
}
