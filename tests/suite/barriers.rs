//! `travel` to where an obstacle or a closed door is.

use bestiary::{Show, Vec3};
use proptest::prelude::*;

use crate::support::*;

/// A metre thick, from 5 to 6 along x.
const SLAB: &str = "obstacle 'slab' { rect = { 5, 2, 1, 6 } }";

/// It starts on the right of the room, and its routes keep 0.206 m from everything.
fn walker(room: &str, target: &str, more: &str) -> Show {
    let fish = format!(
        "body {{ radius = 0.2, max_speed = 1.5 }} senses {{ range = 20, through_walls = true }} {more}
         state 'go' {{ steer = {{ travel {{ {target}, weight = 4 }} }}, on = {{ arrived {{ run = function() print('arrived') end }},
           no_way {{ run = function() print('no way') end }}, stuck {{ run = function() print('stuck') end }} }} }}"
    );
    within(&format!("room {{ size = {{ 10, 10 }} }} populate {{ 'fish', at = {{ 9, 5 }} }} {room}"), &fish)
}

#[track_caller]
fn assert_arrives(show: &mut Show, at: [f32; 2]) {
    assert_near(show.seconds(20.0).position(), at, 0.02);
    assert_eq!(show.lines(), ["arrived"]);
}

#[test]
fn a_target_inside_an_obstacle_is_reached_from_the_nearest_side() {
    assert_arrives(&mut walker(SLAB, "{ 5.1, 5 }", ""), [4.794, 5.0]);
    assert_arrives(&mut walker(SLAB, "{ 5.9, 4 }", ""), [6.206, 4.0]);
    assert_arrives(walker(SLAB, "'visitor'", "").visitor(1, 5.1, 6.0), [4.794, 6.0]);
    let zone = format!("{SLAB} zone 'z' {{ circle = {{ 5.2, 5, 0.1 }} }}");
    assert_arrives(&mut walker(&zone, "'z'", ""), [4.794, 5.0]);
}

#[test]
fn a_side_that_a_wall_or_another_obstacle_covers_is_passed_over() {
    assert_arrives(&mut walker(&format!("{SLAB} wall {{ {{ 5, 1 }}, {{ 5, 9 }} }}"), "{ 5.1, 5 }", ""), [6.206, 5.0]);
    let both = format!("{SLAB} obstacle 'more' {{ rect = {{ 3, 1, 2.1, 8 }} }}");
    assert_arrives(&mut walker(&both, "{ 5.1, 5 }", ""), [6.206, 5.0]);
}

#[test]
fn of_sides_that_are_equally_near_it_takes_its_own() {
    assert_arrives(&mut walker(SLAB, "{ 5.5, 5 }", ""), [6.206, 5.0]);
    let mut round = walker("obstacle 'pond' { circle = { 4, 5, 2 } }", "{ 4, 5 }", "");
    assert_near(round.seconds(10.0).position(), [6.2, 5.0], 0.35);
    assert_eq!(round.lines(), ["arrived"]);
}

#[test]
fn a_door_or_an_obstacle_that_is_itself_the_target_is_reached_from_any_side() {
    // The way to the door starts from behind its line, and the far side of it is shut off.
    let closet = "wall { { 10, 7 }, { 7, 7 }, { 7, 9 } } door 'd' { { 7, 9 }, { 7, 10 } }";
    for target in ["'d'", "{ 7, 9.5 }"] {
        let mut show = walker(closet, target, "");
        assert_near(show.seconds(6.0).position(), [6.8, 9.5], 0.2);
        assert_eq!(show.lines(), ["arrived"]);
    }
    let mut show = walker("obstacle 'beam' { rect = { 1, 4.5, 6, 1 } }", "'beam'", "");
    assert_arrives(&mut show, [7.2, 5.0]);
}

#[test]
fn a_target_just_behind_a_closed_door_is_reached_by_a_gap_that_the_body_fits() {
    // The slit at the top is 0.3 m wide.
    let room = "door 'd' { { 5, 1 }, { 5, 5.7 } } wall { { 5, 6 }, { 5, 10 } }";
    let mut show = walker(room, "{ 4.99, 5 }", "");
    assert_arrives(&mut show, [4.794, 5.0]);
    assert_eq!(walker("door 'd' { { 5, 0 }, { 5, 10 } }", "{ 4.99, 5 }", "").seconds(5.0).lines(), ["no way"]);
}

#[test]
fn it_makes_way_for_an_obstacle_that_moves_onto_its_target_and_comes_back_when_that_goes() {
    let mover = "on { message { 'to', run = function(me, it, x) move('slab', vec(x, 5), 1) end } }";
    let mut show = walker(SLAB, "{ 2, 5 }", mover);
    show.send("fish", "to", Some(2.4));
    assert_arrives(&mut show, [1.694, 5.0]);
    show.send("fish", "to", Some(7.0));
    assert_near(show.seconds(5.0).position(), [2.0, 5.0], 0.01);
}

#[test]
fn a_waypoint_that_cannot_be_stood_on_is_passed_as_nearly_as_can_be() {
    let waypoints =
        "waypoint 'a' { 9, 4, to = 'b' } waypoint 'b' { 5, 5, radius = 0.3, to = 'c' } waypoint 'c' { 1, 4 }";
    let pillar =
        "wall { { 4.9, 4.9 }, { 5.1, 4.9 }, { 5.1, 5.1 }, { 4.9, 5.1 }, { 4.9, 4.9 } } room { floor = { 9, 9 } }";
    for cover in ["obstacle 'o' { rect = { 4, 4, 2.5, 2.5 } }", pillar] {
        assert_arrives(&mut walker(&format!("{waypoints} {cover}"), "{ 1, 5 }, by = 'waypoints'", ""), [1.0, 5.0]);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_route_ends_as_near_its_target_as_a_search_of_the_floor_finds_room(
        boxes in prop::collection::vec((1f32..5.0, 1f32..6.0, 0.3f32..3.0, 0.3f32..3.0), 1..4),
        within_first in prop::array::uniform2(0f32..1.0),
    ) {
        let obstacles = boxes.iter().zip(0..).map(|((x, y, w, d), n)| format!("obstacle 'o{n}' {{ rect = {{ {x}, {y}, {w}, {d} }} }} "));
        let goal = Vec3::new(boxes[0].0 + boxes[0].2 * within_first[0], boxes[0].1 + boxes[0].3 * within_first[1], 0.0);
        let gap = |at: Vec3| {
            let gaps = boxes.iter().map(|&(x, y, w, d)| at.clamp(Vec3::new(x, y, 0.0), Vec3::new(x + w, y + d, 0.0)).distance(at));
            gaps.fold(f32::MAX, f32::min)
        };
        let floor = (0..250_000).map(|cell| Vec3::new((cell % 500) as f32, (cell / 500) as f32, 0.0) * 0.02);
        let least = floor.filter(|&at| gap(at) > 0.23).map(|at| at.distance(goal)).fold(f32::MAX, f32::min);
        let mut show = walker(&String::from_iter(obstacles), &format!("{{ {}, {} }}", goal.x, goal.y), "");
        let end = *show.route("fish", Vec3::new(9.0, 5.0, 0.0), goal).unwrap().last().unwrap();
        prop_assert!(gap(end) > 0.199 && end.distance(goal) < least + 0.1, "{end} for {goal}, and {least} is possible");
        assert_arrives(&mut show, [end.x, end.y]);
    }
}

#[test]
fn a_finely_drawn_obstacle_is_gone_round_closely_and_untouched() {
    let round = "local p = {} for i = 1, 3000 do p[i] = { 5 + 2 * math.cos(i * math.pi / 1500), 5 + 2 * math.sin(i * math.pi / 1500) } end
        obstacle 'o' { polygon = p }";
    let mut show = walker(round, "{ 1, 5 }", "on { touch { 'wall', run = function() print('wall') end } }");
    let route = show.route("fish", Vec3::new(9.0, 5.0, 0.0), Vec3::new(1.0, 5.0, 0.0)).unwrap();
    // Two tangents to a circle of 2.2 m that is 4 m from each end, and the arc between them.
    let shortest = 2.0 * (16.0f32 - 2.2 * 2.2).sqrt() + 2.2 * 2.0 * 0.55f32.asin();
    assert!((1.0..1.005).contains(&(length(Vec3::new(9.0, 5.0, 0.0), &route) / shortest)), "{route:?}");
    assert_arrives(&mut show, [1.0, 5.0]);
}
