//! Each steering word, and the limits on force and speed.

use bestiary::Vec3;

use crate::support::*;

fn steered(list: &str) -> bestiary::Show {
    lone(&format!(
        "body {{ radius = 0.1, max_speed = 2, max_force = 4 }} senses {{ range = 10, fov = 180 }} state 's' {{ steer = {{ {list} }} }}"
    ))
}

#[test]
fn an_empty_species_stands_still() {
    assert_near(lone("").seconds(3.0).position(), [50.0, 50.0], 0.0);
}

#[test]
fn weight_is_acceleration_and_force_and_speed_are_limited() {
    assert_near(steered("seek { { 50, 90 }, weight = 1.5 }").seconds(1.0).velocity(), [0.0, 1.5], 1e-4);
    assert_near(steered("seek { { 50, 90 }, weight = 100 }").ticks(3).velocity(), [0.0, 0.4], 1e-4);
    assert_near(
        steered("seek { { 50, 90 }, weight = 100 }, seek { { 50, 99 }, weight = 100 }").seconds(3.0).velocity(),
        [0.0, 2.0],
        1e-4,
    );
}

#[test]
fn a_state_may_override_the_speed_and_a_weight_may_be_a_feeling() {
    let mut show =
        lone("feelings { keen = 0.5 } state 's' { max_speed = 3, steer = { seek { { 99, 50 }, weight = 'keen' } } }");
    assert_near(show.seconds(2.0).velocity(), [1.0, 0.0], 1e-4);
    assert_near(show.seconds(9.0).velocity(), [3.0, 0.0], 1e-3);
}

#[test]
fn seek_needs_its_target_in_view_and_flee_does_not() {
    assert_near(
        steered("seek { 'visitor' }, arrive { it }").visitor(1, 48.0, 50.0).seconds(1.0).velocity(),
        [0.0, 0.0],
        0.0,
    );
    assert_near(steered("flee { 'visitor' }").visitor(1, 48.0, 50.0).seconds(1.0).velocity(), [1.0, 0.0], 1e-4);
}

#[test]
fn arrive_and_travel_stop_on_the_target_without_passing_it() {
    for word in ["arrive { { 60, 50 } }", "travel { { 60, 50 }, weight = 0.3 }", "arrive { { 60, 50 }, weight = 500 }"]
    {
        let mut show = steered(word);
        let furthest = (0..900).map(|_| show.ticks(1).position().x).fold(0.0, f32::max);
        assert!(furthest < 60.05, "{word} went to {furthest}");
        assert_near(show.position(), [60.0, 50.0], 0.01);
        assert_near(show.velocity(), [0.0, 0.0], 0.01);
    }
}

#[test]
fn follow_keeps_its_distance_between_edges_from_a_moving_target() {
    let mut show = steered("follow { 'visitor', distance = 1, weight = 3 }");
    for tick in 1..=600 {
        show.visitor(1, 54.0 + tick as f32 / 30.0, 50.0).ticks(1);
    }
    assert_near(show.position(), [74.0 - 1.35, 50.0], 0.06);
}

#[test]
fn slow_brakes_to_a_standstill_and_keeps_the_heading() {
    let mut show = lone(
        "state 'a' { steer = { seek { { 50, 0 } } }, on = { after { 2, go = 'b' } } } state 'b' { steer = { slow {} } }",
    );
    assert_near(show.seconds(5.0).velocity(), [0.0, 0.0], 1e-3);
    assert!((show.frame().creatures().next().unwrap().heading() - 270.0).abs() < 0.01);
}

#[test]
fn wander_roams_the_whole_room_smoothly() {
    let mut show =
        within("room { size = { 10, 10 } } populate { 'fish' }", "state 's' { steer = { wander { weight = 2 } } }");
    let path: Vec<(Vec3, Vec3)> = (0..9000).map(|_| (show.ticks(1).position(), show.velocity())).collect();
    let squares: std::collections::BTreeSet<_> =
        path.iter().map(|(at, _)| ((at.x / 2.5) as u8, (at.y / 2.5) as u8)).collect();
    assert_eq!(squares.len(), 16);
    assert!(path.iter().map(|(_, velocity)| velocity.length()).sum::<f32>() / 9000.0 > 0.7);
    assert!(path.windows(2).all(|pair| pair[0].1.distance(pair[1].1) < 0.07), "it bounced off a wall");
}

#[test]
fn creatures_on_the_same_point_part() {
    let mut show =
        within("populate { 'fish', count = 5, at = { 8, 5 } }", "state 's' { steer = { separate { distance = 1 } } }");
    let places: Vec<Vec3> = show.seconds(2.0).frame().creatures().map(|fish| fish.position()).collect();
    assert!(places.iter().all(|a| places.iter().filter(|b| a.distance(**b) < 0.1).count() == 1), "{places:?}");
}

#[test]
fn flocking_words_take_visitors_and_points_too() {
    assert_near(
        steered("separate { 'visitor', distance = 2 }").visitor(1, 49.0, 50.0).ticks(3).velocity(),
        [0.1, 0.0],
        1e-5,
    );
    assert_near(
        steered("cohere { { 50, 52 } }, separate { { 47, 50 }, distance = 2 }").ticks(3).velocity(),
        [0.0, 0.1],
        1e-5,
    );
}

#[test]
fn edges_wrap_or_are_open_and_targets_are_sought_the_short_way() {
    let at_edge = |edges: &str, target: &str| {
        let piece = format!(
            "room {{ origin = {{ -5, -5 }}, size = {{ 10, 10 }}, edges = '{edges}' }} populate {{ 'fish', at = {{ 4, 0 }} }}"
        );
        within(&piece, &format!("state 's' {{ steer = {{ arrive {{ {target}, weight = 4 }} }} }}"))
    };
    assert_near(at_edge("wrap", "{ -4, 0 }").seconds(4.0).position(), [-4.0, 0.0], 0.02);
    assert_near(at_edge("open", "{ 9, 0 }").seconds(8.0).position(), [9.0, 0.0], 0.02);
    assert_near(at_edge("wall", "{ 9, 0 }").seconds(20.0).position(), [4.9, 0.0], 0.02);
}

#[test]
fn height_counts_only_in_a_room_that_has_one() {
    let fish = "state 's' { steer = { arrive { { 5, 5, 2 }, weight = 4 } } }";
    let rest = |size: &str| {
        within(&format!("room {{ size = {size} }} populate {{ 'fish', at = {{ 4, 4, 1 }} }}"), fish)
            .seconds(8.0)
            .position()
    };
    assert!(rest("{ 9, 9, 3 }").distance(Vec3::new(5.0, 5.0, 2.0)) < 0.01);
    assert_near(rest("{ 9, 9 }"), [5.0, 5.0], 0.01);
}
