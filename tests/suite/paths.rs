//! `path`, along lines that cross, touch and retrace themselves.

use bestiary::{Show, Vec3};
use proptest::prelude::*;

use crate::support::*;

type Points<'a> = &'a [[f32; 2]];

fn room(points: Points, start: [f32; 2]) -> String {
    let listed = String::from_iter(points.iter().map(|[x, y]| format!("{{ {x}, {y} }}, ")));
    format!("path 'p' {{ {listed} }} populate {{ 'fish', at = {{ {}, {} }} }}", start[0], start[1])
}

fn follower(options: &str) -> String {
    format!("body {{ max_speed = 1 }} state 's' {{ steer = {{ path {{ 'p', weight = 4, {options} }} }} }}")
}

/// It must come by each point in turn, in about the time that the way there takes at 1 m/s.
#[track_caller]
fn assert_tours(show: &mut Show, points: Points) {
    let (mut last, mut ticks_left) = (show.position(), 0.0);
    for (index, &[x, y]) in points.iter().enumerate() {
        let point = Vec3::new(x, y, 0.0);
        ticks_left += (std::mem::replace(&mut last, point).distance(point) + 2.0) * 30.0;
        while show.position().distance(point) > 0.5 {
            ticks_left -= 1.0;
            assert!(ticks_left > 0.0, "at {} and not at point {index} of {points:?}", show.position());
            show.step();
        }
    }
}

const OUT_AND_BACK: Points = &[[2.0, 5.0], [12.0, 5.0], [2.0, 5.0]];

#[test]
fn a_closed_path_is_gone_round_and_round_in_order_either_way() {
    let eight: Points = &[[2.0, 2.0], [12.0, 8.0], [12.0, 2.0], [2.0, 8.0], [2.0, 2.0]];
    let slim_eight: Points = &[[2.0, 4.6], [14.0, 5.4], [14.0, 4.6], [2.0, 5.4], [2.0, 4.6]];
    let hairpin: Points = &[[2.0, 5.0], [12.0, 5.0], [12.0, 5.02], [2.0, 5.02], [2.0, 5.0]];
    let star: Points = &[[8.0, 5.0], [12.0, 5.0], [8.0, 5.0], [8.0, 9.0], [8.0, 5.0], [4.0, 2.0], [8.0, 5.0]];
    for points in [OUT_AND_BACK, eight, slim_eight, hairpin, star] {
        assert_tours(&mut within(&room(points, points[0]), &follower("")), &points.repeat(3));
        let reversed = Vec::from_iter(points.iter().rev().copied());
        assert_tours(&mut within(&room(points, points[0]), &follower("backwards = true")), &reversed.repeat(3));
    }
}

#[test]
fn an_open_path_is_followed_to_its_end_though_it_comes_back_on_itself() {
    let square = [[4.0, 2.0], [8.0, 2.0], [8.0, 6.0], [4.0, 6.0]];
    let twice_round = [&square[..], &square, &[[4.0, 2.0], [12.0, 2.0]]].concat();
    let errand: Points = &[[5.0, 5.0], [12.0, 5.0], [5.0, 5.0], [1.0, 5.0]];
    let ends_on_itself: Points = &[[2.0, 2.0], [12.0, 2.0], [12.0, 6.0], [7.0, 6.0], [7.0, 2.0]];
    for points in [&twice_round, errand, ends_on_itself] {
        let mut show = within(&room(points, points[0]), &follower(""));
        assert_tours(&mut show, points);
        assert_near(show.seconds(20.0).position(), points[points.len() - 1], 0.01);
    }
}

#[test]
fn a_wide_lane_and_a_crowd_do_not_lose_the_way() {
    let fish = "body { max_speed = 1 } state 's' { steer = { path { 'p', width = 1, weight = 4 }, separate { distance = 0.3 } },
        on = { enter { 'far', run = say 'far' }, enter { 'near', run = say 'near' } } }";
    let zones = "zone 'far' { rect = { 11, 0, 5, 10 } } zone 'near' { rect = { 0, 0, 3, 10 } }";
    let piece = room(OUT_AND_BACK, [2.0, 5.0]).replace("'fish',", "'fish', count = 12,");
    let said = within(&format!("{piece} {zones}"), fish).seconds(25.0).lines();
    assert_eq!(["far", "near"].map(|end| said.iter().filter(|line| line.ends_with(end)).count()), [12, 12]);
}

#[test]
fn a_save_keeps_its_place_and_after_a_snapshot_it_goes_on_the_way_it_was_heading() {
    let piece = Piece::of(&room(OUT_AND_BACK, [2.0, 5.0]), &follower(""));
    for (seconds, heading) in [(4, 1.0), (14, -1.0)] {
        piece.succeed(&format!("sim . --seconds {seconds} --snapshot kept"));
        piece.succeed("sim . --resume kept --seconds 3 --trace trace");
        let velocity = vector(&piece.trace("trace").last().unwrap()["creatures"][0]["velocity"]);
        assert_near(velocity, [heading, 0.0], 0.01);
    }
    let mut show = piece.show();
    show.seconds(14.0);
    piece.save("fish.lua", follower("width = 0.1"));
    show.reload().unwrap();
    assert_tours(&mut show, &[[2.0, 5.0], [12.0, 5.0]]);
}

#[test]
fn one_that_is_carried_off_takes_up_the_path_where_it_finds_itself() {
    let points: Points = &[[2.0, 1.0], [14.0, 1.0], [14.0, 9.0], [2.0, 9.0]];
    let kick = "body { drag = 2 } on { after { 3, run = function(me) me:push(vec(0, 20)) end } }";
    let mut show = within(&room(points, points[0]), &(follower("") + kick));
    assert_near(show.seconds(12.0).position(), [2.0, 9.0], 0.1);
}

#[test]
fn an_offer_can_lend_a_path_that_retraces_itself() {
    let piece = Piece::of(
        &(room(OUT_AND_BACK, [2.0, 5.0]) + " populate { 'guide', at = { 1, 5 } }"),
        "body { max_speed = 1 } state 's' { run = function(me) use(me:nearest('guide'), 'tour') end }",
    );
    piece
        .save("guide.lua", "offers { tour = { steer = { path { 'p', weight = 4 } }, run = function() wait(99) end } }");
    assert_tours(&mut piece.show(), OUT_AND_BACK);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// With so few points to choose from, most paths cross and retrace themselves many times.
    #[test]
    fn any_scribble_is_followed_point_by_point(corners in prop::collection::vec((0..4u8, 0..3u8), 2..12)) {
        let points = Vec::from_iter(corners.iter().map(|&(x, y)| [2.0 + f32::from(x) * 4.0, 2.0 + f32::from(y) * 3.0]));
        assert_tours(&mut within(&room(&points, points[0]), &follower("")), &points);
    }
}
