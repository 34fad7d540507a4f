//! Steering words and functions from another crate.

#[path = "../../examples/tracking_dog/track.rs"]
mod track;

use std::sync::Mutex;

use bestiary::{Data, Options, Param, Pull, Show, Situation, Steering, Vec2, Vec3, Vocabulary, Word, WordTest};

use crate::support::*;

struct Custom(fn(&Situation) -> Pull);

impl Steering for Custom {
    fn word(&self) -> Word {
        Word::new("custom", "For tests.", "custom {}")
            .param(Param::target("Any."))
            .param(Param::number("amount", "Any.").unit("m").range(0.0, 3.0).default(1.0))
            .keeps("count")
    }

    fn steer(&self, me: &Situation) -> Pull {
        self.0(me)
    }
}

fn open(steer: fn(&Situation) -> Pull, list: &str) -> Result<Show, bestiary::Error> {
    let piece = Piece::of(
        ALONE,
        &format!("body {{ max_speed = 5 }} traits {{ huge = 9 }} state 's' {{ steer = {{ {list} }} }}"),
    );
    Show::open(piece.path(), Options::default().vocabulary(Vocabulary::default().with(Custom(steer))))
}

#[test]
fn a_custom_word_is_checked_and_suggested_like_a_built_in_one() {
    for (list, part) in [
        ("custon {}", "did you mean \"custom\"?"),
        ("custom { amont = 1 }", "did you mean \"amount\"?"),
        ("custom { amount = 4 }", "at most 3 m"),
    ] {
        assert_has(&open(|_| Pull::None, list).err().unwrap().to_string(), &[part]);
    }
}

#[test]
fn its_numbers_have_defaults_and_keep_within_range() {
    let east = |me: &Situation| Pull::Velocity(Vec3::X * me.number("amount"));
    assert_near(open(east, "custom { weight = 4 }").unwrap().seconds(3.0).velocity(), [1.0, 0.0], 1e-3);
    assert_near(
        open(east, "custom { weight = 4, amount = 'huge' }").unwrap().seconds(3.0).velocity(),
        [3.0, 0.0],
        1e-3,
    );
}

#[test]
fn a_heading_of_any_length_asks_for_top_speed() {
    for steer in [
        |_: &Situation| Pull::Heading(Vec3::new(0.003, 0.004, 0.0)),
        |_: &Situation| Pull::Heading(Vec3::new(60.0, 80.0, 0.0)),
    ] {
        assert_near(open(steer, "custom { weight = 4 }").unwrap().seconds(5.0).velocity(), [3.0, 4.0], 1e-3);
    }
    let stops = open(|_| Pull::Heading(Vec3::ZERO), "custom { weight = 4 }, seek { { 99, 50 }, weight = 0.4 }");
    assert!(stops.unwrap().seconds(5.0).velocity().length() < 0.05);
}

#[test]
fn it_can_answer_with_a_force_a_goal_or_a_limit() {
    let with_seek = |steer| open(steer, "custom {}, seek { { 99, 99 }, weight = 2 }").unwrap().seconds(5.0).velocity();
    assert_near(
        open(|_| Pull::Force(Vec3::Y * 50.0), "custom { weight = 2 }").unwrap().seconds(1.0).velocity(),
        [0.0, 2.0],
        1e-4,
    );
    assert_near(
        open(|_| Pull::Goal(Vec3::new(52.0, 53.0, 0.0)), "custom {}").unwrap().seconds(12.0).position(),
        [52.0, 53.0],
        0.01,
    );
    assert!((with_seek(|_| Pull::SpeedLimit(0.5)).length() - 0.5).abs() < 1e-5);
    let limited = with_seek(|_| Pull::LimitAlong { direction: Vec3::X * 9.0, speed: 0.2 });
    assert!((limited.x - 0.2).abs() < 1e-5 && limited.y > 1.0, "{limited}");
}

#[test]
fn it_can_visit_neighbours() {
    let count = |me: &Situation| {
        let mut found = 0.0;
        me.neighbours(2.0, |_| found += 1.0);
        Pull::Velocity(Vec3::X * found / 10.0)
    };
    let mut show = open(count, "custom { 'visitor', weight = 100 }").unwrap();
    assert_near(
        show.visitor(1, 51.0, 50.0).visitor(2, 50.0, 51.5).visitor(3, 50.0, 47.0).ticks(3).velocity(),
        [0.2, 0.0],
        1e-4,
    );
}

#[test]
fn an_answer_that_is_not_finite_is_ignored() {
    let answers: [fn(&Situation) -> Pull; 5] = [
        |_| Pull::Force(Vec3::NAN),
        |_| Pull::Velocity(Vec3::INFINITY),
        |_| Pull::Goal(Vec3::NAN),
        |_| Pull::SpeedLimit(f32::NAN),
        |_| Pull::LimitAlong { direction: Vec3::NAN, speed: -1.0 },
    ];
    for answer in answers {
        assert_near(open(answer, "custom {}, seek { { 99, 50 } }").unwrap().seconds(1.0).velocity(), [1.0, 0.0], 1e-4);
    }
}

fn with_custom(steer: fn(&Situation) -> Pull, threads: usize, piece: &str, fish: &str) -> Show {
    let options = Options::default().threads(threads).vocabulary(Vocabulary::default().with(Custom(steer)));
    Show::from_files([("piece.lua", piece), ("fish.lua", fish)], options).unwrap()
}

#[test]
fn what_it_keeps_follows_each_creature_through_deaths_reloads_and_snapshots() {
    // Each counts up by its own step, and goes east at a thousandth of its count.
    let count = |me: &Situation| {
        me.remember("count", me.recall("count") + me.quality("step").unwrap());
        Pull::Velocity(Vec3::X * me.recall("count") / 1000.0)
    };
    let room = "room { size = { 100, 100 } } for y = 1, 4 do populate { 'fish', at = { 5, y * 10 } } end";
    let fish = "body { max_force = 1e3 } traits { step = 0 } state 's' { steer = { custom { weight = 1e3 } },
        run = function(me) me.traits.step = me.id wait(0.2) if me.id == 1 then vanish() end end }";
    let counts = |show: &mut Show| {
        let each = show.frame().creatures().map(|one| (one.id(), (one.velocity().x * 1000.0).round() as u32));
        Vec::from_iter(std::collections::BTreeMap::from_iter(each).into_values())
    };
    let mut show = with_custom(count, 1, room, fish);
    assert_eq!(counts(show.ticks(10)), [20, 30, 40]);
    show.reload_from([("piece.lua", room), ("ant.lua", ""), ("fish.lua", &format!("{fish} state 'new' {{}}"))])
        .unwrap();
    assert_eq!(counts(show.ticks(10)), [40, 60, 80]);
    let snapshot = show.snapshot();
    show.ticks(50).restore(&snapshot).unwrap();
    assert_eq!(counts(show.ticks(10)), [60, 90, 120]);
}

#[test]
fn it_reads_others_their_circles_flows_scents_and_walls() {
    static SEEN: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let look = |me: &Situation| {
        let mut seen = vec![format!("{:?} {:?}", me.quality("fear"), me.quality("none"))];
        me.everyone(3.0, |other| {
            let mut reach: f32 = 0.0;
            me.circles_of(&other, |centre, radius| reach = reach.max(centre.y + radius));
            let qualities = ["fear", "size", "plan"].map(|name| me.quality_of(&other, name));
            seen.push(format!("{} {qualities:?} {reach:.1}", me.species_of(&other).unwrap()));
        });
        let scents = ["grass", "none"].map(|name| me.scent_at(name, me.position()));
        seen.push(format!("{} {scents:.1?}", me.flow_at(me.position()).x));
        seen.push(format!(
            "{:.1?}",
            [Vec3::NEG_X * 4.0, Vec3::NEG_X].map(|ray| me.cast(ray).map(|(metres, normal)| (metres, normal.x)))
        ));
        *SEEN.lock().unwrap() = seen;
        Pull::None
    };
    let room = "wall { { 3, 0 }, { 3, 9 } } flow 'f' { velocity = { 0.25, 0 } } scent 'grass' { grows = 2 }
        populate { 'fish', at = { 5, 5 } } populate { 'crab', at = { 6, 5 } }";
    let files = [
        ("piece.lua", room),
        ("fish.lua", "feelings { fear = 0.25 } state 's' { steer = { custom {} } }"),
        ("crab.lua", "feelings { fear = 0.5 } traits { size = 7, plan = 1 } secret { 'plan' }"),
    ];
    let mut show =
        Show::from_files(files, Options::default().vocabulary(Vocabulary::default().with(Custom(look)))).unwrap();
    let outline = [[-0.5, 0.0], [0.5, 0.0], [0.5, 1.0], [-0.5, 1.0]].map(Vec2::from);
    show.visitor(1, 5.0, 6.0).inputs().place_contour(1, &outline);
    show.step();
    let expected = [
        "Some(0.25) None",
        "crab [Some(0.5), Some(7.0), None] 0.1",
        "visitor [None, None, None] 2.0",
        "0.25 [Some(2.0), None]",
        "[Some((2.0, 1.0)), None]",
    ];
    assert_eq!(*SEEN.lock().unwrap(), expected);
}

#[test]
fn one_that_panics_or_gives_nan_is_switched_off_until_a_save_on_any_threads() {
    let panics = |me: &Situation| if me.position().x > 99.8 { panic!("too far") } else { Pull::Force(Vec3::Y) };
    let gives_nan = |me: &Situation| Pull::Force(if me.position().x > 99.8 { Vec3::NAN } else { Vec3::Y });
    let (room, fish) = (
        "room { size = { 100, 100 }, edges = 'open' } populate { 'fish', count = 3000 }",
        "\nstate 's' { steer = { custom {} } }",
    );
    for (steer, cause) in [(panics as fn(&Situation) -> Pull, "panicked (too far)"), (gives_nan, "gave NaN")] {
        let [mut show, mut other] = [1, 2].map(|threads| with_custom(steer, threads, room, fish));
        assert_eq!(show.ticks(10).hash(), other.ticks(10).hash());
        assert_has(&show.trouble(), &[&format!("`custom` {cause} for a fish"), "fish.lua:2", "switched off"]);
        let fastest =
            |show: &mut Show| show.frame().creatures().map(|one| (one.velocity().y * 30.0).round() as i32).max();
        assert_eq!(fastest(&mut show), Some(1));
        show.reload_from([("piece.lua", room), ("fish.lua", &format!("{fish} -- saved"))]).unwrap();
        assert_eq!(fastest(show.ticks(10)), Some(2));
    }
    assert_has(
        &WordTest::new(Custom(|_| Pull::Jump(f32::NAN)), "custom {}").run(1.0).unwrap_err().to_string(),
        &["gave NaN"],
    );
}

#[test]
fn the_examples_word_finds_a_visitor_behind_it_and_keeps_off_them() {
    let person = Vec3::new(6.0, 11.0, 0.0);
    let test =
        WordTest::new(track::Track, "track { weight = 4 }").in_room("scent 'trail' { from = 'visitor', spread = 1 }");
    let path = test.in_species("body { max_speed = 1.5 }").visitor(person).run(20.0).unwrap();
    let nearest = path.iter().map(|at| at.distance(person)).fold(f32::MAX, f32::min);
    assert!((0.3..1.0).contains(&nearest), "{nearest}");
}

#[test]
fn a_function_works_at_load_and_during_life_and_its_failures_name_the_line() {
    let echo = |given: &[Data]| match given {
        [] => Err("it needs something".to_owned()),
        [Data::Flag(false)] => panic!("as ordered"),
        all => {
            Ok(Data::Table(all.iter().zip(1..).map(|(one, place)| (Data::Number(place.into()), one.clone())).collect()))
        }
    };
    // It takes the name of a built-in word.
    let vocabulary = Vocabulary::default().with_function(Word::new("wander", "For tests.", "wander(1)"), echo);
    let fish = "local speed = wander(3)[1]
        state 's' { run = function() local all = wander('é', vec(1, 2), { a = true }) print(speed, all[1], all[2].y, all[3].a) end }
        on { after { 0.1, run = function() wander() end } }
        on { after { 0.2, run = function() wander(false) end } }";
    let mut show =
        Show::from_files([("piece.lua", ALONE), ("fish.lua", fish)], Options::default().vocabulary(vocabulary))
            .unwrap();
    assert_eq!(show.ticks(10).take_printed(), "3\té\t2\ttrue\n");
    assert_has(
        &show.trouble(),
        &["`wander` failed: it needs something", "fish.lua:3", "panicked (as ordered)", "fish.lua:4"],
    );
}
