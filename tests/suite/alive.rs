//! What keeps creatures from piling up, twitching and jamming.

use bestiary::{Options, Show};

use crate::support::*;

fn closest_pair(show: &mut Show) -> f32 {
    let all = positions(show);
    all.iter()
        .enumerate()
        .flat_map(|(index, one)| all[..index].iter().map(|other| one.distance(*other)))
        .fold(f32::MAX, f32::min)
}

#[test]
fn soft_bodies_that_want_one_spot_stand_round_it_and_others_pile_up() {
    let nearest = |soft: bool| {
        let fish = format!(
            "body {{ radius = 0.2, max_speed = 0.5, soft = {soft} }} state 's' {{ steer = {{ arrive {{ {{ 8, 5 }} }} }} }}"
        );
        let files = [
            ("piece.lua", "populate { 'fish', count = 9 } populate { 'crab', count = 9 }"),
            ("fish.lua", &fish),
            ("crab.lua", &fish),
        ];
        closest_pair(Piece::new(&files).show().seconds(30.0))
    };
    assert!(nearest(true) > 0.3 && nearest(false) < 0.01, "{} {}", nearest(true), nearest(false));
}

#[test]
fn soft_bodies_born_in_one_place_part_without_crossing_a_wall_on_any_threads() {
    let room = "wall { { 4, 0 }, { 4, 10 } } populate { 'fish', count = 2100, at = { 3.9, 5 } }";
    let piece = Piece::of(room, "body { radius = 0.04, soft = true }");
    let [mut show, mut other] =
        [1, 2].map(|threads| Show::open(piece.path(), Options::default().threads(threads)).unwrap());
    assert_eq!(show.seconds(3.0).hash(), other.seconds(3.0).hash());
    let all = positions(&mut show);
    assert!(all.iter().all(|at| at.x < 3.961) && all.iter().any(|at| at.x < 3.4));
    assert!(show.frame().creatures().all(|one| one.velocity().length() == 0.0));
}

#[test]
fn a_steady_body_turns_as_a_trailer_does_and_comes_round_even_from_straight_backwards() {
    let heading_after = |goal: &str, seconds: f32| {
        let fish = format!(
            "body {{ steady = 2, max_force = 1e3 }} state 's' {{ steer = {{ seek {{ {goal}, weight = 1e3 }} }} }}"
        );
        let mut show = within("room { size = { 100, 1e4 } } populate { 'fish', at = { 50, 5 }, heading = 0 }", &fish);
        show.seconds(seconds).frame().creatures().next().unwrap().heading()
    };
    // The tractrix: after s metres at a right angle, the angle that is left is 2 atan(exp(-s / steady)).
    let left = 2.0 * (-3.0f32 / 2.0).exp().atan().to_degrees();
    assert!((heading_after("{ 50, 9999 }", 3.0) - (90.0 - left)).abs() < 0.5);
    assert!((heading_after("{ 0, 5 }", 20.0) - 180.0).abs() < 1.0);
}

#[test]
fn two_queues_of_solid_bodies_that_meet_in_a_doorway_get_through() {
    let walker = "body { radius = 0.2, solid = true }
        state 'choose' { run = function(me) go('walk', me.position.x < 7 and { 19, 10 } or { 1, 10 }) end }
        state 'walk' { steer = { travel { it, weight = 3 }, queue {} }, on = { reach { it, within = 1, run = function() vanish() end } } }";
    let room = "room { size = { 20, 20 } } wall { { 10, 0 }, { 10, 9.3 } } wall { { 10, 10.7 }, { 10, 20 } }
        zone 'west' { rect = { 1, 8, 4, 4 } } zone 'east' { rect = { 15, 8, 4, 4 } }
        populate { 'fish', count = 30, zone = 'west' } populate { 'fish', count = 30, zone = 'east' }";
    for seed in 0..3 {
        let mut show = Show::open(Piece::of(room, walker).path(), Options::default().seed(seed)).unwrap();
        assert_eq!(positions(show.seconds(200.0)).len(), 0, "seed {seed}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shipped_pieces_neither_pile_up_nor_twitch_among_made_up_or_real_people() {
    let root = env!("CARGO_MANIFEST_DIR");
    let real = format!("--visitors {root}/../shared/data/visitors/crowds_zara01.txt --visitors-fit");
    for name in ["starter", "lagoon", "atrium"] {
        for visitors in ["--made-up-visitors 6", &real] {
            let folder = Piece::new(&[]);
            folder.succeed(&format!("sim {name} --seconds 30 --seed 1 {visitors} --trace trace"));
            let mut measure = std::process::Command::new("python3");
            measure.arg(format!("{root}/../shared/tools/aliveness.py")).arg(folder.file("trace"));
            let output = measure.args(["--json", "--piece", &format!("{root}/scripts/{name}")]).output().unwrap();
            let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            let states =
                found["states"].as_object().unwrap().iter().filter(|state| state.1["samples"].as_u64() > Some(100));
            let limits =
                states.map(|(state, own)| (&**state, own, [15.0, 0.5])).chain([("all", &found["all"], [3.0, 0.1])]);
            for (state, own, [deep, wobbles]) in limits {
                let is_alive = own["deep%"].as_f64().unwrap() < deep && own["wobble/s"].as_f64().unwrap() < wobbles;
                assert!(is_alive, "{name} {visitors}: {state} has {own}");
            }
        }
    }
}
