//! Recorded tracks of people: rows of frame, id, x and y.

pub(super) mod cells;
mod columns;

use std::collections::HashMap;

use glam::{DVec2, Vec2, Vec3Swizzles};

use self::cells::CellLine;
use self::columns::TrackColumns;
use crate::base::{Diagnostic, Source, Span};
use crate::piece::Settings;
use crate::space::Bounds;

const DEFAULT_FPS: f64 = 25.0;

/// In m/s. Nobody keeps this up.
const MAX_HUMAN_SPEED: f64 = 12.0;

/// Lines of titles and notes that may come before the rows.
const PREAMBLE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub time: f64,
    pub position: Vec2,
}

pub struct Tracks {
    /// In order of arrival. Time starts at the file's first frame.
    pub visits: Vec<Vec<Sample>>,
    /// What had to be assumed.
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy)]
struct TrackRow {
    frame: f64,
    person: u32,
    position: DVec2,
    line: usize,
}

struct TrackText<'a> {
    path: &'a str,
    text: &'a str,
}

impl TrackText<'_> {
    /// Only the one line goes into the message, since a track file can be very large.
    fn error(&self, line: usize, title: impl Into<String>, culprit: &str, fix: impl Into<String>) -> Diagnostic {
        let shown: String = self.text.lines().nth(line - 1).unwrap_or_default().chars().take(200).collect();
        let source = Source::new(self.path, "\n".repeat(line - 1) + &shown);
        Diagnostic::error(title).at(&Span::line_of(&source, line as u32).narrowed_to(culprit), fix)
    }

    fn rows(&self, settings: &Settings) -> Result<(Vec<TrackRow>, TrackColumns), Diagnostic> {
        let lines = self.text.lines().zip(1..).filter(|(line, _)| !cells::is_blank(line));
        let is_row = |line: &str| !cells::is_comment(line) && CellLine::split(line).is_data();
        let preamble: Vec<&str> =
            lines.clone().map(|line| line.0).take_while(|line| !is_row(line)).take(PREAMBLE).collect();
        let mut lines = lines
            .skip(preamble.len())
            .filter(|(line, _)| !cells::is_comment(line) && !preamble.contains(line))
            .peekable();
        let &(first, number) = lines.peek().filter(|first| is_row(first.0)).ok_or_else(|| {
            Diagnostic::error(format!("{} has no rows of numbers", self.path)).note("each row is frame, id, x and y")
        })?;
        let width = CellLine::split(first).cells.len();
        let columns = TrackColumns::find(settings.visitors_columns.as_deref(), &preamble, width);
        let columns = columns.map_err(|doubt| {
            self.error(
                number,
                doubt.to_string(),
                "",
                "give their order, as in --visitors-columns frame,id,x,y (- skips one)",
            )
        })?;

        let (mut rows, mut people, mut marks) = (Vec::new(), HashMap::new(), cells::DecimalMark::default());
        for (text, line) in lines {
            let cells = CellLine::split_into(text, width).cells;
            if cells.len() < columns.needed() || columns.is_assumed && cells.len() > columns.needed() {
                let title = format!("this row has {} values, where {} are expected", cells.len(), columns.needed());
                return Err(self.error(line, title, "", "complete the row, or remove it"));
            }
            let mut number = |column: usize| {
                marks.read(cells[column]).map_err(|(title, fix)| self.error(line, title, cells[column], fix))
            };
            let (frame, position) = (number(columns.frame)?, DVec2::new(number(columns.x)?, number(columns.y)?));
            let id = cells::number(cells[columns.id]).map_or_else(|| Err(cells[columns.id]), |id| Ok(id.to_bits()));
            if id == Err("") {
                return Err(self.error(line, "this row has no id", "", "complete the row, or remove it"));
            }
            let next = people.len() as u32;
            rows.push(TrackRow { frame, person: *people.entry(id).or_insert(next), position, line });
        }
        Ok((rows, columns))
    }

    /// Sorts the rows by person and then by frame, leaving out exact repeats.
    fn sort(&self, rows: &mut Vec<TrackRow>) -> Result<(), Diagnostic> {
        rows.sort_by(|a, b| a.person.cmp(&b.person).then(a.frame.total_cmp(&b.frame)));
        rows.dedup_by(|a, b| (a.person, a.frame, a.position) == (b.person, b.frame, b.position));
        match rows.windows(2).find(|pair| (pair[0].person, pair[0].frame) == (pair[1].person, pair[1].frame)) {
            Some(pair) => {
                let title = format!("one person is in two places on one frame, here and on line {}", pair[0].line);
                Err(self.error(
                    pair[1].line,
                    title,
                    "",
                    "remove one, or check the order of columns with --visitors-columns",
                ))
            }
            None => Ok(()),
        }
    }
}

pub fn read(path: &str, text: &str, settings: &Settings) -> Result<Tracks, Diagnostic> {
    let file = TrackText { path, text };
    let (mut rows, columns) = file.rows(settings)?;
    file.sort(&mut rows)?;
    if columns.is_assumed && seem_swapped(&rows) {
        let doubt = Diagnostic::error(format!("{path} seems to have the id first and the frame second"));
        return Err(doubt.note("say which with --visitors-columns id,frame,x,y or --visitors-columns frame,id,x,y"));
    }
    let stated_fps = settings.visitors_fps.or(columns.fps);
    let assumed = format!(
        "{path} does not say its frame rate, so it plays at {DEFAULT_FPS} frames a second; --visitors-fps changes that"
    );
    let scale = settings.visitors_scale.or(columns.scale).unwrap_or(1.0);

    let mut frames: Vec<f64> = rows.iter().map(|row| row.frame).collect();
    frames.sort_by(f64::total_cmp);
    frames.dedup();
    let fps = stated_fps.unwrap_or(DEFAULT_FPS);
    let sample =
        |row: &TrackRow| Sample { time: (row.frame - frames[0]) / fps, position: (row.position * scale).as_vec2() };
    let mut visits: Vec<&[TrackRow]> =
        rows.chunk_by(|a, b| a.person == b.person).flat_map(|person| visits_of(person, &frames, fps)).collect();
    // Ties go by place, so that the order of the rows makes no difference.
    visits.sort_by(|a, b| {
        (a[0].frame, a[0].position.to_array())
            .partial_cmp(&(b[0].frame, b[0].position.to_array()))
            .unwrap_or(std::cmp::Ordering::Equal)
    });
    let visits: Vec<Vec<Sample>> = visits.iter().map(|visit| visit.iter().map(sample).collect()).collect();
    let steps = visits.iter().flat_map(|visit| visit.windows(2));
    let speeds: Vec<f64> = steps
        .map(|step| f64::from(step[0].position.distance(step[1].position)) / (step[1].time - step[0].time))
        .collect();
    let is_unscaled =
        settings.visitors_scale.or(columns.scale).is_none() && !settings.visitors_fit && speeds.len() >= 100;
    if let Some(speed @ MAX_HUMAN_SPEED..) = median(speeds).filter(|_| is_unscaled) {
        let doubt = Diagnostic::error(format!(
            "the people in {path} would walk at {speed:.0} m/s, so it is probably not in metres"
        ));
        return Err(doubt.note("give metres per unit with --visitors-scale (0.01 for centimetres), or use --visitors-fit; --visitors-fps sets its rate"));
    }
    Ok(Tracks {
        visits,
        remarks: columns.remark(path).into_iter().chain(stated_fps.is_none().then_some(assumed)).collect(),
    })
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// Someone who is missing for long, while the file goes on reporting others, has left and come back.
fn visits_of<'a>(person: &'a [TrackRow], frames: &'a [f64], fps: f64) -> impl Iterator<Item = &'a [TrackRow]> {
    let usual = median(person.windows(2).map(|pair| pair[1].frame - pair[0].frame).collect()).unwrap_or_default();
    person.chunk_by(move |a, b| {
        let missed =
            || frames.partition_point(|&frame| frame < b.frame) - frames.partition_point(|&frame| frame <= a.frame);
        b.frame - a.frame <= (usual * 5.0).max(fps * 2.0) || missed() < 3
    })
}

/// People take small steps. If they would take far smaller ones with frame and id exchanged, the order is in doubt.
fn seem_swapped(rows: &[TrackRow]) -> bool {
    let usual_step = |rows: &[TrackRow], same: fn(&TrackRow, &TrackRow) -> bool| {
        let steps: Vec<f64> = rows
            .windows(2)
            .filter(|pair| same(&pair[0], &pair[1]))
            .map(|pair| pair[0].position.distance(pair[1].position))
            .collect();
        median(steps).filter(|_| rows.len() >= 100)
    };
    let mut swapped = rows.to_vec();
    swapped.sort_by(|a, b| a.frame.total_cmp(&b.frame).then(a.line.cmp(&b.line)));
    let own = usual_step(rows, |a, b| a.person == b.person).unwrap_or(f64::MAX);
    usual_step(&swapped, |a, b| a.frame == b.frame).is_some_and(|other| other * 3.0 < own)
}

impl Tracks {
    /// Moves and scales the tracks until they fill the room in one direction. They keep their shape.
    pub fn fit(&mut self, room: &Bounds) {
        let all = self.visits.iter().flatten().map(|sample| sample.position);
        let (low, high) = all.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let scale = (room.size.xy() / (high - low).max(Vec2::splat(1e-6))).min_element();
        let (centre, corner, far_corner) = (room.low.midpoint(room.high()).xy(), room.low.xy(), room.high().xy());
        for sample in self.visits.iter_mut().flatten() {
            sample.position = (centre + (sample.position - low.midpoint(high)) * scale).clamp(corner, far_corner);
        }
    }

    pub fn share_inside(&self, room: &Bounds) -> f32 {
        let all = self.visits.iter().flatten();
        all.clone().filter(|sample| room.contains(sample.position)).count() as f32 / all.count() as f32
    }
}
