//! Route queries beside the `pathfinding` crate's A*, and 10,000 creatures travelling to one place.
//!
//! `cargo bench --bench routes`, with the Moving AI maps in `../shared`.

use std::time::Instant;

use anyhow::Result;
use bestiary::{Options, Show, Vec3};
use pathfinding::prelude::astar;

type Cell = (i32, i32);

const MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/maps");
const SIDE: i32 = 512;
const NAMES: [&str; 3] = ["32room_000", "maze512-32-9", "Berlin_0_512"];

struct Map {
    text: String,
    free: Vec<bool>,
    /// About 200, from the shortest to the longest.
    problems: Vec<(Cell, Cell, f64)>,
}

impl Map {
    fn read(name: &str) -> Result<Self> {
        let [text, scenario] =
            ["map", "map.scen"].map(|ending| std::fs::read_to_string(format!("{MAPS}/{name}.{ending}")));
        let (text, scenario) = (text?, scenario?);
        let rows = scenario.lines().skip(1).step_by(scenario.lines().count() / 200);
        let rows = rows.map(|line| line.split('\t').skip(4).flat_map(str::parse).collect::<Vec<f64>>());
        let problems =
            rows.map(|row| ((row[0] as i32, row[1] as i32), (row[2] as i32, row[3] as i32), row[4])).collect();
        Ok(Self { free: text.lines().skip(4).flat_map(str::chars).map(|cell| cell == '.').collect(), text, problems })
    }

    fn open(&self, rest: &str, fish: &str) -> Result<Show> {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join("a.map"), &self.text)?;
        std::fs::write(folder.path().join("piece.lua"), format!("room {{ plan = 'a.map', cell = 1 }} {rest}"))?;
        std::fs::write(folder.path().join("fish.lua"), format!("body {{ radius = 0.25, max_speed = 1.3 }} {fish}"))?;
        Ok(Show::open(folder.path(), Options::default().threads(1))?)
    }

    /// Over eight neighbours, with no cutting of corners.
    fn a_star(&self, from: Cell, to: Cell) -> Option<f64> {
        let is_free =
            |x: i32, y: i32| (0..SIDE).contains(&x) && (0..SIDE).contains(&y) && self.free[(y * SIDE + x) as usize];
        let onward = |&(x, y): &Cell| {
            let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
            let open =
                steps.filter(move |(dx, dy)| is_free(x + dx, y + dy) && is_free(x + dx, y) && is_free(x, y + dy));
            open.map(move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { 10_000 } else { 14_142 }))
        };
        let octile = |&(x, y): &Cell| {
            x.abs_diff(to.0).max(y.abs_diff(to.1)) * 10_000 + x.abs_diff(to.0).min(y.abs_diff(to.1)) * 4142
        };
        astar(&from, onward, octile, |&cell| cell == to).map(|found| f64::from(found.1) / 1e4)
    }
}

fn centre((x, y): Cell) -> Vec3 {
    Vec3::new(x as f32 + 0.5, (SIDE - y) as f32 - 0.5, 0.0)
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() -> Result<()> {
    println!("Milliseconds a query, one thread: median (least to most) of 5 alternating rounds\n");
    println!("| Map | Load, ms | bestiary | A* | Times faster |\n|---|--:|--:|--:|--:|");
    NAMES.into_iter().try_for_each(compare)?;
    println!("\n10,000 creatures travelling to one place, one thread, ms a tick over 60 s\n");
    println!("| Map | Median | 99th percentile | Most | All under way after, s |\n|---|--:|--:|--:|--:|");
    NAMES.into_iter().try_for_each(stampede)
}

fn compare(name: &str) -> Result<()> {
    let (map, start) = (Map::read(name)?, Instant::now());
    let mut show = map.open("", "routes {}")?;
    let (load, mut times) = (start.elapsed().as_millis(), [Vec::new(), Vec::new()]);
    for _ in 0..5 {
        let ours = |&(from, to, _): &(Cell, Cell, f64)| show.route("fish", centre(from), centre(to)).is_some();
        times[0].push(milliseconds(|| assert!(map.problems.iter().all(ours))));
        let theirs = |&(from, to, optimum): &(Cell, Cell, f64)| {
            map.a_star(from, to).is_some_and(|length| (length - optimum).abs() < 0.1)
        };
        times[1].push(milliseconds(|| assert!(map.problems.iter().all(theirs))));
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    let [ours, theirs] = times.map(|times| [2, 0, 4].map(|round| times[round] / map.problems.len() as f64));
    let shown = |[median, least, most]: [f64; 3]| format!("{median:.3} ({least:.3} to {most:.3})");
    println!("| {name} | {load} | {} | {} | {:.0} |", shown(ours), shown(theirs), theirs[0] / ours[0]);
    Ok(())
}

fn stampede(name: &str) -> Result<()> {
    let map = Map::read(name)?;
    let goal = centre(map.problems[map.problems.len() - 1].1);
    let rest = format!(
        "room {{ floor = {{ {0}, {1} }} }} place 'goal' {{ {0}, {1} }} populate {{ 'fish', count = 10000 }}",
        goal.x, goal.y
    );
    let mut show =
        map.open(&rest, "state 'go' { steer = { travel { 'goal', weight = 4 }, separate { distance = 0.6 } } }")?;
    let (mut times, mut under_way) = (Vec::new(), None);
    for tick in 1..=1800 {
        times.push(milliseconds(|| show.step()));
        if under_way.is_none()
            && show.frame().creatures().all(|fish| {
                fish.velocity().length() > 0.5 || fish.travelled() > 1.0 || fish.position().distance(goal) < 1.0
            })
        {
            under_way = Some(f64::from(tick) / 30.0);
        }
    }
    times.sort_by(f64::total_cmp);
    println!(
        "| {name} | {:.1} | {:.1} | {:.1} | {:.1} |",
        times[900],
        times[1782],
        times[1799],
        under_way.unwrap_or(f64::NAN)
    );
    Ok(())
}
