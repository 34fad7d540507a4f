//! The steering words beyond the first ten, and the ways of blending them.

use bestiary::{Show, Vec3};

use crate::support::*;

fn steered(room: &str, body: &str, words: &str) -> Show {
    within(
        room,
        &format!(
            "senses {{ range = 30 }} body {{ {body} }} state 's' {{ steer = {{ {words} }}, on = {{ touch {{ 'wall', run = say 'wall' }} }} }}"
        ),
    )
}

fn track(show: &mut Show, seconds: u32) -> Vec<Vec3> {
    (0..seconds * 30).map(|_| show.ticks(1).position()).collect()
}

fn heading(show: &mut Show) -> f32 {
    show.frame().creatures().next().unwrap().heading()
}

#[test]
fn pursuit_catches_a_runner_sooner_than_seeking() {
    let ticks_to_catch = |word: &str| {
        let mut show = steered(ALONE, "max_speed = 2, max_force = 20", &format!("{word} {{ 'visitor', weight = 20 }}"));
        (0..900).find(|&tick| {
            let runner = Vec3::new(44.0 + tick as f32 * 0.05, 55.0, 0.0);
            show.visitor(1, runner.x, runner.y).ticks(1).position().distance(runner) < 0.3
        })
    };
    assert!(ticks_to_catch("pursue").unwrap() + 10 < ticks_to_catch("seek").unwrap());
}

#[test]
fn evasion_leaves_the_line_of_one_that_is_faster() {
    let closest = |word: &str| {
        let mut show = steered(ALONE, "max_speed = 1", &format!("{word} {{ 'visitor', weight = 4 }}"));
        let hunter = |tick: u32| Vec3::new(40.0 + tick as f32 * 0.1, 50.0, 0.0);
        (0..300)
            .map(|tick| show.visitor(1, hunter(tick).x, 50.0).ticks(1).position().distance(hunter(tick)))
            .fold(9.0, f32::min)
    };
    assert!(closest("evade") > 0.3 && closest("flee") < 0.1, "{} {}", closest("evade"), closest("flee"));
}

#[test]
fn feelers_turn_it_off_a_wall_dead_ahead_and_out_of_a_corner() {
    for heading in [0, 45] {
        let room = format!("room {{ size = {{ 6, 6 }} }} populate {{ 'fish', at = {{ 3, 3 }}, heading = {heading} }}");
        let mut show = steered(&room, "", "avoid { weight = 4 }, wander { turn = 0, weight = 0.6 }");
        assert_eq!(show.seconds(60.0).lines(), [""; 0]);
        assert!(show.frame().creatures().next().unwrap().travelled() > 30.0);
    }
    let mut head_on = steered("populate { 'fish', at = { 12, 5 } }", "", "seek { { 100, 5 } }, avoid { weight = 4 }");
    assert_eq!(head_on.seconds(6.0).lines(), [""; 0]);
    assert!((head_on.position().y - 5.0).abs() > 0.3);
}

#[test]
fn a_dodger_goes_round_a_visitor_who_walks_straight_at_it() {
    let mut show = steered(ALONE, "radius = 0.2", "arrive { { 60, 50 }, weight = 3 }, dodge {}");
    let visitor = |tick: u32| Vec3::new(60.0 - tick as f32 / 30.0, 50.0, 0.0);
    let closest = (0..450)
        .map(|tick| show.visitor(1, visitor(tick).x, 50.0).ticks(1).position().distance(visitor(tick)))
        .fold(9.0, f32::min);
    assert!((0.44..0.8).contains(&closest), "{closest}");
    assert_near(show.position(), [60.0, 50.0], 0.05);
}

#[test]
fn contain_brings_it_into_a_zone_and_keeps_it_there() {
    let room = format!("{ALONE} zone 'pen' {{ polygon = {{ {{ 53, 48 }}, {{ 59, 48 }}, {{ 56, 55 }} }} }}");
    let mut show = within(
        &room,
        "state 's' { steer = { wander {}, contain { 'pen', weight = 4 } }, on = { enter { 'pen', run = say 'in' }, leave { 'pen', run = say 'out' } } }",
    );
    assert_eq!(show.seconds(120.0).lines().len(), 1);
    let mut open = steered(
        "room { size = { 8, 6 }, edges = 'open' } populate { 'fish' }",
        "",
        "wander {}, contain { weight = 4 }",
    );
    assert!(track(&mut open, 120).iter().all(|at| (0.0..8.0).contains(&at.x) && (0.0..6.0).contains(&at.y)));
}

#[test]
fn facing_and_watching_turn_the_body() {
    let mut still = steered(ALONE, "", "face { heading = 120 }");
    assert!((heading(still.seconds(1.0)) - 120.0).abs() < 0.01);
    assert_near(still.position(), [50.0, 50.0], 0.0);

    let mut crab = steered(ALONE, "sidestep = true", "face { { 50, 1e4 } }, seek { { 99, 50 } }");
    assert!((heading(crab.seconds(3.0)) - 90.0).abs() < 0.1 && crab.velocity().x > 0.9);
    let mut fish = steered(ALONE, "", "face { { 50, 1e4 } }, seek { { 99, 50 } }");
    assert!(heading(fish.seconds(3.0)) < 0.1);

    let mut guard = steered(ALONE, "", "watch { 'visitor', distance = 2, weight = 2 }");
    assert!((heading(guard.visitor(1, 49.0, 50.0).seconds(2.0)) - 180.0).abs() < 0.1);
    assert_near(guard.position(), [50.0, 50.0], 0.0);
    assert_near(guard.visitor(1, 50.0, 44.0).seconds(10.0).position(), [50.0, 46.35], 0.1);
}

#[test]
fn an_orbit_keeps_its_distance_and_its_direction() {
    for (flag, sign, weight) in [("clockwise = true", -1.0, 1), ("clockwise = false", 1.0, 4)] {
        let mut show =
            steered(ALONE, "", &format!("orbit {{ {{ 55, 50 }}, distance = 1.9, weight = {weight}, {flag} }}"));
        let ring: Vec<Vec3> = track(show.seconds(15.0), 20).iter().map(|at| *at - Vec3::new(55.0, 50.0, 0.0)).collect();
        assert!(ring.iter().all(|offset| (offset.length() - 2.0).abs() < 0.1), "{}", ring[0].length());
        assert!(ring.windows(2).all(|step| step[0].cross(step[1]).z * sign > 0.04));
    }
}

#[test]
fn it_hides_behind_a_wall_or_behind_what_is_named() {
    let room = format!("{ALONE} wall {{ {{ 52, 51 }}, {{ 52, 55 }} }} obstacle 'rock' {{ circle = {{ 50, 46, 1 }} }}");
    let mut show = steered(&room.replace("50, 46", "90, 46"), "", "hide { 'visitor', weight = 3 }");
    let at = show.visitor(1, 47.0, 52.0).seconds(10.0).position();
    assert!(
        crosses(Vec3::new(47.0, 52.0, 0.0), at, [52.0, 51.0, 52.0, 55.0]) && show.velocity().length() < 0.01,
        "{at}"
    );
    let mut named = steered(&room, "", "hide { { 45, 46 }, behind = 'rock', weight = 3 }");
    assert_near(named.seconds(15.0).position(), [51.3, 46.0], 0.02);
}

#[test]
fn it_interposes_at_its_share_of_the_way() {
    let mut show = steered(ALONE, "", "interpose { { 52, 50 }, from = 'visitor', share = 0.25, weight = 3 }");
    assert_near(show.visitor(1, 52.0, 58.0).seconds(10.0).position(), [52.0, 52.0], 0.01);
}

#[test]
fn a_path_is_followed_to_its_end_or_round_and_round() {
    let room = |extra: &str| format!("{ALONE} path 'track' {{ {{ 50, 51 }}, {{ 55, 51 }}, {{ 55, 56 }}, {extra} }}");
    let mut open = steered(&room(""), "", "path { 'track', weight = 4 }");
    assert!(track(open.seconds(3.0), 15).iter().all(|at| (at.y - 51.0).abs().min((at.x - 55.0).abs()) < 0.2));
    assert_near(open.position(), [55.0, 56.0], 0.02);
    let mut round = steered(&room("loop = true"), "", "path { 'track', weight = 4, backwards = true }");
    let lap = track(round.seconds(3.0), 40);
    let turned: f32 = lap
        .windows(2)
        .map(|step| {
            (step[0] - Vec3::new(53.5, 52.5, 0.0))
                .truncate()
                .angle_to((step[1] - Vec3::new(53.5, 52.5, 0.0)).truncate())
        })
        .sum();
    assert!(turned < -12.0, "{turned}");
}

#[test]
fn hugging_goes_right_round_a_room_and_round_a_visitor() {
    let mut show = steered(
        "room { size = { 6, 4 } } wall { { 3, 0 }, { 3, 2 } } populate { 'fish', at = { 1, 3 } }",
        "",
        "hug { distance = 0.3, side = 'left', weight = 4 }",
    );
    let lap = track(show.seconds(3.0), 30);
    for corner in [[5.5, 3.5], [5.5, 0.5], [3.5, 0.5], [3.0, 2.4], [0.5, 0.5]] {
        assert!(lap.iter().any(|at| at.truncate().distance(corner.into()) < 0.4), "{corner:?}");
    }
    assert_eq!(show.lines(), [""; 0]);
    let mut round = steered(ALONE, "", "hug { 'visitor', distance = 0.4, weight = 4 }");
    assert!(
        track(round.visitor(1, 53.0, 50.0).seconds(8.0), 5)
            .iter()
            .all(|at| (at.distance(Vec3::new(53.0, 50.0, 0.0)) - 0.75).abs() < 0.15)
    );
}

#[test]
fn formations_have_their_shapes_and_keep_up_with_the_leader() {
    for (shape, places) in [
        ("shape = 'line'", [[0.0, 1.0], [0.0, -1.0], [0.0, 2.0], [0.0, -2.0]]),
        ("shape = 'wedge'", [[-0.8, 0.6], [-0.8, -0.6], [-1.6, 1.2], [-1.6, -1.2]]),
        ("shape = 'ring'", [[0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]]),
        ("slots = { { 1, 0 }, { -1, 3 } }", [[1.0, 0.0], [-1.0, 3.0], [-1.0, 0.0], [-3.0, 3.0]]),
    ] {
        let room = "room { size = { 100, 100 } } populate { 'fish', count = 4, at = { 50, 50 } }";
        let mut show =
            steered(room, "max_speed = 2", &format!("formation {{ 'visitor', {shape}, spacing = 1, weight = 4 }}"));
        (0..=300).for_each(|tick| _ = show.visitor(1, 50.0 + tick as f32 / 30.0, 50.0).ticks(1));
        positions(&mut show).iter().zip(places).for_each(|(at, [x, y])| assert_near(*at, [60.0 + x, 50.0 + y], 0.06));
    }
}

#[test]
fn a_queue_lines_up_with_its_gap() {
    let room = "for i = 1, 5 do populate { 'fish', at = { 12 - 2 * i, 5 } } end";
    let mut show = steered(room, "", "arrive { { 14, 5 }, weight = 2 }, queue { distance = 0.3 }");
    positions(show.seconds(30.0))
        .iter()
        .zip(0..)
        .for_each(|(at, place)| assert_near(*at, [14.0 - 0.5 * place as f32, 5.0], 0.03));
}

#[test]
fn depth_is_kept_from_the_surface_or_from_the_ground() {
    for (level, z) in [("below = 1", 4.0), ("above = 1.5", 1.5)] {
        let mut show = steered(
            "room { size = { 100, 100, 5 } } populate { 'fish', at = { 50, 50, 3 } }",
            "",
            &format!("depth {{ {level}, weight = 2 }}"),
        );
        assert!((show.seconds(10.0).position().z - z).abs() < 0.01);
    }
}

#[test]
fn a_jump_reaches_its_height_and_only_near_its_target() {
    let mut show = steered(ALONE, "moves = 'walk'", "jump { 'visitor', height = 0.8 }");
    assert!(track(show.visitor(1, 55.0, 50.0), 2).iter().all(|at| at.z == 0.0));
    let highest = track(show.visitor(1, 51.0, 50.0), 1).iter().map(|at| at.z).fold(0.0, f32::max);
    assert!((highest - 0.8).abs() < 0.01, "{highest}");
    assert_has(
        &Piece::of(ALONE, "state 's' { steer = { jump {} } }").refusal(),
        &["needs a body that comes down", "moves = \"walk\""],
    );
}

#[test]
fn blends_add_up_ration_or_average() {
    let blended = |blend: &str| {
        let words = "seek { { 58, 50 }, weight = 3 }, seek { { 50, 58 }, weight = 9 }";
        within(ALONE, &format!("body {{ max_force = 4 }} state 's' {{ blend = '{blend}', steer = {{ {words} }} }}"))
    };
    assert_near(blended("sum").ticks(1).velocity() * 30.0, [4.0 * 0.1f32.sqrt(), 4.0 * 0.9f32.sqrt()], 1e-4);
    assert_near(blended("priority").ticks(1).velocity() * 30.0, [3.0, 1.0], 1e-4);
    assert_near(blended("goals").seconds(15.0).position(), [52.0, 56.0], 0.01);
}

#[test]
fn a_word_with_the_wrong_kind_of_target_says_what_it_needs() {
    for (word, message) in [
        ("path { 'pen' }", "needs a path"),
        ("contain { { 1, 1 } }", "needs a zone"),
        ("climb { 'pen' }", "no scent called"),
        ("seek { 'musk' }", "is a scent"),
        ("travel { by = 'waypoints' }", "no waypoints"),
    ] {
        let piece = Piece::of(
            "zone 'pen' { circle = { 1, 1, 1 } } scent 'musk' {}",
            &format!("state 's' {{ steer = {{ {word} }} }}"),
        );
        assert_has(&piece.refusal(), &[message, "fish.lua:1"]);
    }
}
