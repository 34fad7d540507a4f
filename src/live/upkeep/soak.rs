//! Months in minutes: visitors over OSC, dropouts, bad packets, saves and broken saves. It is here and not under
//! `tests/` because it needs the trackers' reader on a clock of its own.

use std::path::Path;
use std::sync::Arc;

use glam::{Vec2, Vec3Swizzles};
use rosc::{OscMessage, OscPacket, OscType};

use crate::base::{Rng, time};
use crate::formats::stored::SNAPSHOT;
use crate::io::inputs::people::ReportedPeople;
use crate::io::inputs::udp::router::PacketRouter;
use crate::io::inputs::udp::tracking::PacketOrigin;
use crate::show::{Options, Show};
use crate::world::Snapshot;

const MINUTE: u64 = 30 * 60;
const DAY: u64 = MINUTE * 60 * 24;

/// A wall at x = 10 parts the room. Those who are born on one side must be found there for ever.
const PIECE: &str = r#"
room { size = { 20, 10 } }
wall { { 10, -1 }, { 10, 11 } }
zone "west" { rect = { 0, 0, 9, 10 } }
zone "east" { rect = { 11, 0, 9, 10 } }
populate { "fish", count = 40, zone = "west" }
populate { "eel", count = 10, zone = "east" }
"#;

const FISH: &str = r#"
body { max_speed = SPEED }
senses { range = 2, visitors = 4 }
feelings { fear = 0 }
traits { liking = toward(0.5) }
state "school" {
  steer = { separate {}, align {}, cohere {}, wander {} },
  drift = { fear = -0.05 },
  on = { see { "visitor", go = "greet" } },
}
state "greet" {
  steer = { seek { it, weight = 3 } },
  run = function(me, it)
    me.memory.last, me.memory.met = it, (me.memory.met or 0) + 1
    me.traits.liking[it], shared.greetings = random(), (shared.greetings or 0) + 1
    send("eel", "news", { who = it, at = me.position }, { within = 3 })
    wait(random(2, 6))
    me.feelings.fear = 1
    go(choose({ flee = 1, school = 1 }, "manner"))
  end,
}
state "flee" { steer = { flee { it, weight = 3 } }, on = { after { 8, go = "school", run = function() reward("manner", 1) end } } }
"#;

const EEL: &str = r#"
on { message { "news", run = function(me, _, news) me.memory.news = news end } }
state "live" {
  steer = { wander {}, seek { "visitor" } },
  run = function() wait(random(60, 600)) spawn("eel", { zone = "east" }) vanish() end,
}
"#;

struct Soak {
    folder: tempfile::TempDir,
    show: Show,
    router: PacketRouter,
    reported: ReportedPeople,
    rng: Rng,
    /// Each with its id, where it is, and its step.
    walkers: Vec<(i32, Vec2, Vec2)>,
    is_silent: bool,
    refusals: u64,
    visits: i32,
}

fn save_fish(folder: &Path, speed: &str) {
    std::fs::write(folder.join("fish.lua"), FISH.replace("SPEED", speed)).unwrap();
}

impl Soak {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("piece.lua"), PIECE).unwrap();
        std::fs::write(folder.path().join("eel.lua"), EEL).unwrap();
        save_fish(folder.path(), "2");
        let (show, mut router) =
            (Show::open(folder.path(), Options::default().threads(1)).unwrap(), PacketRouter::default());
        router.follow(&show.world.core.piece);
        let (reported, walkers, is_silent, refusals, visits) = Default::default();
        Self { folder, show, router, reported, rng: Rng::new(7, 0), walkers, is_silent, refusals, visits }
    }

    fn restart(&mut self, change: impl FnOnce(&mut Snapshot)) {
        let mut snapshot = SNAPSHOT.open(&SNAPSHOT.write(&self.show.world.snapshot(&self.show.scripts))).unwrap();
        change(&mut snapshot);
        let mut options = Options::default().threads(1);
        options.starting_point.snapshot = Some(Arc::new(snapshot));
        save_fish(self.folder.path(), "2");
        (self.show, self.reported) = (Show::open(self.folder.path(), options).unwrap(), ReportedPeople::default());
    }

    /// Ten frames a second, of which one packet in fifty is damaged.
    fn track(&mut self, now: f64) {
        let rng = &mut self.rng;
        if self.walkers.len() < 4 && rng.unit() < 0.003 {
            self.visits += 1;
            self.walkers.push((
                self.visits,
                Vec2::new(rng.between(1.0, 19.0), rng.between(1.0, 9.0)),
                rng.direction() * 0.05,
            ));
        }
        self.walkers.retain(|(_, at, _)| at.cmpgt(Vec2::ZERO).all() && at.cmplt(Vec2::new(20.0, 10.0)).all());
        for (id, at, step) in self.walkers.iter_mut().filter(|_| !self.is_silent) {
            *at += *step;
            let args = vec![OscType::Int(*id), at.x.into(), at.y.into()];
            let mut packet =
                rosc::encoder::encode(&OscPacket::Message(OscMessage { addr: "/bestiary/visitor".into(), args }))
                    .unwrap();
            if rng.unit() < 0.02 {
                let place = rng.bits() as usize % packet.len();
                packet[place] = rng.bits() as u8;
                packet.truncate(if rng.unit() < 0.3 { place } else { usize::MAX });
            }
            self.router.take(PacketOrigin { port: 1, from: ([127, 0, 0, 1], 1).into() }, &packet, now, &mut |_, _| {});
        }
    }

    fn run(&mut self, ticks: u64) {
        let mut inputs = Vec::new();
        for _ in 0..ticks {
            let tick = self.show.world.core.tick;
            inputs.clear();
            if tick.is_multiple_of(3) {
                self.track(time::seconds(tick));
                self.reported.update(self.router.people(time::seconds(tick), Vec::new()), 0.0, &mut inputs);
                self.router.said.clear();
                inputs.append(&mut self.router.inputs);
            }
            self.show.world.tick(&inputs, &mut self.show.scripts, &Show::WORK, &mut |_| {});
            if tick.is_multiple_of(MINUTE) {
                self.is_silent = self.rng.unit() < 0.1;
                self.check();
            }
            if tick.is_multiple_of(5 * MINUTE) {
                let is_broken = self.rng.unit() < 0.3;
                let speed = if is_broken { "}".into() } else { self.rng.between(0.5, 9.0).to_string() };
                save_fish(self.folder.path(), &speed);
                assert_eq!(self.show.reload().is_err(), is_broken);
                self.refusals += u64::from(is_broken);
                self.show.step();
                drop(self.show.world.snapshot(&self.show.scripts));
            }
        }
    }

    fn check(&mut self) {
        assert_eq!(self.show.world.core.log.errors, 0, "{:?}", self.show.problems());
        let frame = self.show.frame();
        assert_eq!(frame.creatures().count(), 50);
        for creature in frame.creatures() {
            let (at, west) = (creature.position().xy(), if creature.species() == "fish" { 0.0 } else { 10.0 });
            let is_home = at.cmpge(Vec2::new(west, 0.0)).all() && at.cmple(Vec2::new(west + 10.0, 10.0)).all();
            assert!(
                is_home && creature.velocity().is_finite(),
                "a {} is at {at} on tick {}",
                creature.species(),
                frame.tick()
            );
            assert!(creature.feelings().all(|(_, value)| (0.0..=1.0).contains(&value)));
        }
    }

    /// The states that anyone is in during the next minutes.
    fn states(&mut self, minutes: u64) -> Vec<String> {
        let mut states = std::collections::BTreeSet::new();
        for _ in 0..minutes * 60 {
            self.run(30);
            states.extend(self.show.frame().creatures().map(|creature| creature.state().to_owned()));
        }
        states.into_iter().collect()
    }
}

#[test]
fn an_hour_of_trouble_and_then_a_start_a_year_in() {
    let mut soak = Soak::new();
    soak.run(60 * MINUTE);
    let dropped = soak.router.health().packets_dropped;
    assert!(soak.visits > 30 && soak.refusals > 0 && soak.show.world.core.reloads > 3 && dropped > 0);

    soak.restart(|snapshot| snapshot.tick += 365 * DAY);
    assert_eq!(soak.states(12), ["flee", "greet", "live", "school"]);
    assert!(soak.show.frame().time() > 365.0 * 86_400.0);
}

/// `cargo test --release --lib thirty_days -- --ignored --nocapture`
#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes most of an hour"]
fn thirty_days() {
    let resident = || {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let origin = status.lines().find_map(|origin| origin.strip_prefix("RssAnon:")).unwrap();
        origin.trim().trim_end_matches(" kB").parse::<f64>().unwrap()
    };
    let mut soak = Soak::new();
    let day = |day| {
        // One reading swings by nearly as much as is allowed, so a day's figure is the mean of its minutes.
        let minute = |_| {
            soak.run(MINUTE);
            resident()
        };
        let kilobytes = (0..DAY / MINUTE).map(minute).sum::<f64>() / (DAY / MINUTE) as f64;
        println!(
            "day {day}: {kilobytes:.0} kB, {} visits, {} reloads, {} refused",
            soak.visits, soak.show.world.core.reloads, soak.refusals
        );
        kilobytes
    };
    let days: Vec<f64> = (1..=30).map(day).collect();
    assert!(days[29] <= days[1] * 1.05, "{days:?}");
}
