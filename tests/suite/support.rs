//! Pieces in temporary folders, and ways to run them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bestiary::{Options, Show, Vec3};
use serde_json::Value;

/// Real files and released pieces. Tests that read it are marked ignored.
pub const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared");

/// One fish in the middle of a large room, facing +x.
pub const ALONE: &str = "room { size = { 100, 100 } } populate { 'fish', at = { 50, 50 } }\n";

pub struct Piece(tempfile::TempDir);

impl Piece {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let piece = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| piece.save(name, text));
        piece
    }

    pub fn of(piece: &str, fish: &str) -> Self {
        Self::new(&[("piece.lua", piece), ("fish.lua", fish)])
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        std::fs::write(self.file(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.file(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn trace(&self, name: &str) -> Vec<Value> {
        self.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The visitors on each tick of a simulation, from tick 0.
    #[track_caller]
    pub fn visitors(&self, seconds: f32) -> Vec<Vec<(u64, glam::Vec2)>> {
        self.succeed(&format!("sim . --seconds {seconds} --trace trace.jsonl --trace-every 1"));
        let visitor = |one: &Value| (one["id"].as_u64().unwrap(), vector(&one["position"]).truncate());
        self.trace("trace.jsonl")
            .iter()
            .map(|line| line["visitors"].as_array().unwrap().iter().map(visitor).collect())
            .collect()
    }

    pub fn show(&self) -> Show {
        Show::open(self.path(), Options::default().threads(1)).unwrap()
    }

    pub fn refusal(&self) -> String {
        Show::open(self.path(), Options::default()).err().expect("the piece should be refused").to_string()
    }

    /// The program, in the piece's folder.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bestiary"));
        command.args(arguments.split_whitespace()).current_dir(self.path()).stdin(Stdio::null());
        // DETACHED_PROCESS keeps it out of a console that is about to be sent Ctrl-C.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x8);
        command
    }

    pub fn bestiary(&self, arguments: &str) -> Ended {
        let output = self.command(arguments).output().unwrap();
        let [out, log] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ended { code: output.status.code().unwrap(), out, log }
    }

    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> Ended {
        let ended = self.bestiary(arguments);
        assert_eq!(ended.code, 0, "{}", ended.log);
        ended
    }
}

pub struct Ended {
    pub code: i32,
    pub out: String,
    pub log: String,
}

pub trait Watch {
    fn ticks(&mut self, ticks: u32) -> &mut Self;
    fn seconds(&mut self, seconds: f32) -> &mut Self;
    /// What has been printed since the last look, with spaces for tabs. No script may have failed.
    fn lines(&mut self) -> Vec<String>;
    /// Of the first creature.
    fn state(&mut self) -> String;
    fn position(&mut self) -> Vec3;
    fn velocity(&mut self) -> Vec3;
    fn visitor(&mut self, key: u64, x: f32, y: f32) -> &mut Self;
    fn trouble(&self) -> String;
}

impl Watch for Show {
    fn ticks(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.step());
        self
    }

    fn seconds(&mut self, seconds: f32) -> &mut Self {
        self.ticks((seconds * 30.0).round() as u32)
    }

    #[track_caller]
    fn lines(&mut self) -> Vec<String> {
        assert!(!self.trouble().contains("error"), "{}", self.trouble());
        self.take_printed().lines().map(|line| line.replace('\t', " ")).collect()
    }

    fn state(&mut self) -> String {
        self.frame().creatures().next().unwrap().state().into()
    }

    fn position(&mut self) -> Vec3 {
        self.frame().creatures().next().unwrap().position()
    }

    fn velocity(&mut self) -> Vec3 {
        self.frame().creatures().next().unwrap().velocity()
    }

    fn visitor(&mut self, key: u64, x: f32, y: f32) -> &mut Self {
        self.place_visitor(key, Vec3::new(x, y, 0.0));
        self
    }

    fn trouble(&self) -> String {
        self.problems().join("\n")
    }
}

/// Scripts in these tests say when something happened with `log(…)`, which prints the tick first.
pub const LOG: &str = "local function log(...) print(math.floor(now() * 30 + 0.5), ...) end \
    local function say(text) return function() log(text) end end ";

/// One fish, with `log` and `say` defined on its first line.
pub fn lone(fish: &str) -> Show {
    within(ALONE, fish)
}

pub fn within(piece: &str, fish: &str) -> Show {
    Piece::of(piece, &format!("{LOG}{fish}")).show()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_near(actual: Vec3, [x, y]: [f32; 2], tolerance: f32) {
    assert!(actual.distance(Vec3::new(x, y, 0.0)) <= tolerance, "{actual} is not within {tolerance} of {x}, {y}");
}

pub fn vector(json: &Value) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| json[axis].as_f64().unwrap() as f32))
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Default::default()
    }
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

pub fn crosses(from: Vec3, to: Vec3, [ax, ay, bx, by]: [f32; 4]) -> bool {
    let [from, to, a, b] = [from, to, Vec3::new(ax, ay, 0.0), Vec3::new(bx, by, 0.0)].map(|point| point.as_dvec3());
    (b - a).cross(from - a).z * (b - a).cross(to - a).z < 0.0
        && (to - from).cross(a - from).z * (to - from).cross(b - from).z < 0.0
}

pub fn length(from: Vec3, route: &[Vec3]) -> f32 {
    std::iter::once(&from).chain(route).zip(route).map(|(a, b)| a.distance(*b)).sum()
}

pub fn positions(show: &mut Show) -> Vec<Vec3> {
    show.frame().creatures().map(|creature| creature.position()).collect()
}

/// The path below `root` of each folder that has a `piece.lua`, in order.
pub fn pieces_in(root: &Path) -> Vec<String> {
    let folders = root.read_dir().unwrap().map(|entry| entry.unwrap()).filter(|entry| entry.path().is_dir());
    let mut pieces: Vec<String> = folders
        .flat_map(|folder| {
            let name = folder.file_name().into_string().unwrap();
            match folder.path().join("piece.lua").exists() {
                true => vec![name],
                false => pieces_in(&folder.path()).iter().map(|inner| format!("{name}/{inner}")).collect(),
            }
        })
        .collect();
    pieces.sort();
    pieces
}
