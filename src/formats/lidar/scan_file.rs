//! The text of a `.scans.gz` file: a line of angles, and then a line for each scan.

use std::fmt::Write;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

use crate::base::{Diagnostic, limits};
use crate::sensing::lidar::{BeamLayout, Scan};

/// As a comment, since other programs write these files too.
const VERSION_LINE: &str = "# bestiary scans, version 1";

const LINE_BYTES: u64 = limits::BEAMS as u64 * 12;

/// A first time that is later than this is a clock's, and is taken for 0.
const LATEST_START: f64 = 1e6;

pub fn header(layout: &BeamLayout) -> String {
    format!("{VERSION_LINE}\nangles {} {} {}\n", layout.first, layout.step, layout.count)
}

pub fn line(seconds: f64, scan: &Scan) -> String {
    let mut line = format!("{seconds:.3}");
    scan.millimetres.iter().for_each(|range| _ = write!(line, " {range}"));
    line + "\n"
}

pub struct ScanFileReader<'a> {
    name: String,
    /// `None` once nothing more can be read.
    text: Option<Box<dyn BufRead + Send + 'a>>,
    line_number: u64,
    layout: Option<BeamLayout>,
    /// The time that counts as 0, and that of the last scan.
    times: Option<(f64, f64)>,
}

impl<'a> ScanFileReader<'a> {
    pub fn new(name: &str, mut bytes: impl BufRead + Send + 'a) -> Self {
        let is_packed = bytes.fill_buf().is_ok_and(|start| start.starts_with(&[0x1f, 0x8b]));
        let unpacked: Box<dyn Read + Send> =
            if is_packed { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) };
        let text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(unpacked));
        Self { name: name.into(), text: Some(Box::new(text)), line_number: 0, layout: None, times: None }
    }

    fn problem(&self, what: impl std::fmt::Display, fix: &str) -> Diagnostic {
        Diagnostic::error(format!("{}:{}: {what}", self.name, self.line_number)).note(fix)
    }

    fn read_angles(&mut self, cells: &[&str]) -> Result<(), Diagnostic> {
        let number = |cell: usize| cells.get(cell)?.parse::<f32>().ok().filter(|number| number.is_finite());
        let layout =
            (|| Some(BeamLayout { first: number(0)?, step: number(1)?, count: cells.get(2)?.parse().ok()? }))();
        self.layout = layout.filter(|layout| {
            let sweep = layout.step.abs() * (layout.count as f32 - 1.0);
            (2..=limits::BEAMS).contains(&layout.count) && sweep > 0.0 && sweep < 6.4 && layout.first.abs() < 7.0
        });
        let fix =
            format!("write `angles FIRST STEP COUNT`, in radians, for at most one turn and {} beams", limits::BEAMS);
        self.layout.map(drop).ok_or_else(|| self.problem("these angles are not a lidar's", &fix))
    }

    fn read_scan(&mut self, layout: BeamLayout, time: &str, cells: &[&str]) -> Result<(f64, Scan), Diagnostic> {
        let fix = "a scan is its time in seconds, and then each range in whole millimetres, with 0 for no return";
        if cells.len() != layout.count {
            return Err(
                self.problem(format!("this scan has {} ranges, and `angles` says {}", cells.len(), layout.count), fix)
            );
        }
        let not =
            |cell: &str, what| self.problem(format!("{:?} is not {what}", &cell[..cell.floor_char_boundary(20)]), fix);
        let time = time.parse().ok().filter(|time| (0.0..1e12).contains(time)).ok_or_else(|| not(time, "a time"))?;
        let range = |cell: &&str| cell.parse().map_err(|_| not(cell, "a range"));
        let scan = Scan { layout, millimetres: cells.iter().map(range).collect::<Result<_, _>>()? };
        let (zero, last) = self.times.unwrap_or((if time > LATEST_START { time } else { 0.0 }, time));
        if time < last {
            return Err(self.problem(format!("the time goes back from {last} to {time}"), "put the scans in order"));
        }
        self.times = Some((zero, time));
        Ok((time - zero, scan))
    }
}

/// Each scan with its time. After a bad scan it goes on with the next.
impl Iterator for ScanFileReader<'_> {
    type Item = Result<(f64, Scan), Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = String::new();
        let fatal = loop {
            line.clear();
            self.line_number += 1;
            match self.text.as_mut()?.take(LINE_BYTES).read_line(&mut line) {
                Ok(0) => return None,
                Ok(length) if length as u64 == LINE_BYTES => {
                    break self
                        .problem("this line is too long", &format!("a scan has at most {} ranges", limits::BEAMS));
                }
                Ok(_) => {}
                Err(error) => {
                    break self.problem(
                        format!("the rest cannot be read: {error}"),
                        "it is cut short, or is no file of scans",
                    );
                }
            }
            match (&line.split_ascii_whitespace().collect::<Vec<_>>()[..], self.layout) {
                ([], _) => {}
                ([comment, ..], _) if comment.starts_with('#') => {}
                (["angles", cells @ ..], _) => {
                    if let Err(problem) = self.read_angles(cells) {
                        break problem;
                    }
                }
                ([time, cells @ ..], Some(layout)) => return Some(self.read_scan(layout, time, cells)),
                (_, None) => {
                    break self
                        .problem("there is no line of angles before this", "begin with `angles FIRST STEP COUNT`");
                }
            }
        };
        self.text = None;
        Some(Err(fatal))
    }
}
