//! Flows and scents.

use bestiary::Vec3;

use crate::support::*;

#[test]
fn a_flow_carries_a_body_in_three_dimensions_without_turning_it() {
    let room = "room { size = { 100, 100, 10 } } populate { 'fish', at = { 50, 50, 2 }, heading = 30 }
        zone 'vent' { circle = { 50, 50, 9 } } flow 'up' { over = 'vent', velocity = { 0, -1, 0.5 }, heights = { 0, 4 } }";
    let mut show = within(room, "");
    assert!(show.seconds(2.0).position().distance(Vec3::new(50.0, 48.0, 3.0)) < 1e-3);
    let fish = show.seconds(9.0).frame().creatures().next().unwrap();
    assert!(
        fish.position().distance(Vec3::new(50.0, 46.0, 4.0)) < 0.05
            && (fish.heading() - 30.0).abs() < 1e-3
            && fish.travelled() == 0.0
    );
    assert!(within(room, "body { carried = 0.5 }").seconds(2.0).position().distance(Vec3::new(50.0, 49.0, 2.5)) < 1e-3);
}

#[test]
fn a_stream_runs_along_its_path_and_not_past_its_banks_or_through_walls() {
    let room = "path 'river' { { 1, 2 }, { 8, 2 }, { 8, 9 } } flow 'stream' { along = 'river', speed = 0.8, width = 2 } wall { { 0, 7 }, { 16, 7 } }
        populate { 'fish', at = { 2, 2.2 } } populate { 'fish', at = { 2, 3.1 } }";
    let mut show = within(room, "");
    assert_near(show.seconds(5.0).position(), [6.0, 2.2], 1e-3);
    let ends = positions(show.seconds(20.0));
    assert_near(ends[0], [7.8, 6.9], 0.04);
    assert_near(ends[1], [2.0, 3.1], 0.0);
}

#[test]
fn a_scent_spreads_and_fades_as_the_heat_equation_says() {
    let piece = Piece::new(&[
        (
            "piece.lua",
            "room { size = { 10, 10 } } scent 'musk' { spread = 0.1, half_life = 5, cell = 0.1 } populate { 'fish', at = { 5.05, 5.05 } } populate { 'nose', at = { 6.05, 5.05 } }",
        ),
        ("fish.lua", "state 's' { run = function() lay('musk', 100) end }"),
        ("nose.lua", "state 's' { run = function(me) wait(5) print(me:smell('musk')) end }"),
    ]);
    let level: f32 = piece.show().seconds(6.0).lines()[0].parse().unwrap();
    let exact = 100.0 / (4.0 * std::f32::consts::PI * 0.5) * (-1.0f32 / 2.0).exp() / 2.0;
    assert!((level / exact - 1.0).abs() < 0.01, "{level} for {exact}");
}

#[test]
fn a_scent_is_climbed_round_a_wall_and_does_not_pass_a_closed_door() {
    let room = "room { size = { 8, 6 } } wall { { 4, 0 }, { 4, 4 } } door 'gate' { { 4, 4 }, { 4, 6 } } populate { 'fish', at = { 2, 1 } } populate { 'flower', at = { 6, 1 } }
        scent 'nectar' { spread = 1, half_life = 10, cell = 0.2 }";
    let fish = "state 'wait' { on = { smell { 'nectar', above = 1e-6, go = 'climb' } } } state 'climb' { steer = { climb { 'nectar', weight = 2 }, slow {} } }
        on { message { 'open', run = function() open('gate') end } }";
    let mut show =
        Piece::new(&[("piece.lua", room), ("fish.lua", fish), ("flower.lua", "state 's' { lays = { nectar = 5 } }")])
            .show();
    assert_eq!(show.seconds(10.0).state(), "wait");
    show.send("fish", "open", None);
    assert_near(show.seconds(30.0).position(), [6.0, 1.0], 0.6);
}

#[test]
fn visitors_can_give_off_a_scent_which_outlives_a_reload() {
    let room = "scent 'warmth' { from = 'visitor', rate = 2, spread = 0, half_life = 1e9, cell = 1 } populate { 'fish', at = { 8.5, 5.5 } }";
    let piece = Piece::of(room, "");
    let mut show = piece.show();
    show.visitor(1, 8.2, 5.2).seconds(3.0).remove_visitor(1);
    piece.save("fish.lua", "state 's' { run = function(me) print(string.format('%.2f', me:smell('warmth'))) end }");
    show.reload().unwrap();
    assert_eq!(show.ticks(2).lines(), ["6.00"]);
}
