//! `travel`, and the routes that it takes.

use bestiary::{Show, Vec3};
use pathfinding::prelude::dijkstra;
use proptest::prelude::*;

use crate::support::*;

const WALKER: &str = "body { radius = 0.2, max_speed = 1.5 } state 'go' { steer = { travel { 'goal', weight = 4 } }, on = {
    arrived { run = say 'arrived' }, no_way { run = say 'no way' }, stuck { run = say 'stuck' }, touch { 'wall', run = say 'wall' } } }";

/// Two halves of a room, with the fish in one and the goal in the other.
const HALVES: &str = "room { size = { 10, 10 } } place 'goal' { 8, 2 } populate { 'fish', at = { 2, 2 } } ";

fn point(x: f32, y: f32) -> Vec3 {
    Vec3::new(x, y, 0.0)
}

fn reports(show: &mut Show) -> Vec<String> {
    show.lines().iter().map(|line| line.split_once(' ').unwrap().1.to_owned()).collect()
}

fn travelled(show: &mut Show) -> f64 {
    show.frame().creatures().next().unwrap().travelled()
}

#[test]
fn it_goes_round_a_wall_by_the_shortest_way_without_touching_it() {
    let mut show = within(&format!("{HALVES} wall {{ {{ 5, 0 }}, {{ 5, 6 }} }}"), WALKER);
    assert_near(show.seconds(12.0).position(), [8.0, 2.0], 0.01);
    assert_eq!(reports(&mut show), ["arrived"]);
    // Two tangents to a circle of 0.2 m that is 5 m from each end, and the arc between them.
    let shortest = 2.0 * 24.96f64.sqrt() + 0.2 * (2.0 * 4f64.atan2(3.0) + 2.0 * 0.04f64.asin());
    assert!((1.0..1.02).contains(&(travelled(&mut show) / shortest)), "{} for {shortest}", travelled(&mut show));
}

#[test]
fn the_default_weight_gets_through_a_zigzag_untouched() {
    let zigzag = "for i = 1, 4 do wall { { 2.5 + i, i % 2 * 1.5 }, { 2.5 + i, 3 + i % 2 * 7 } } end";
    let mut show = within(&format!("{HALVES} {zigzag}"), &WALKER.replace(", weight = 4", ""));
    assert_eq!(reports(show.seconds(40.0)), ["arrived"]);
}

#[test]
fn a_gap_is_used_only_if_the_body_fits() {
    let with_gap =
        |gap: f32| format!("{HALVES} wall {{ {{ 5, 0 }}, {{ 5, 4 }} }} wall {{ {{ 5, {} }}, {{ 5, 10 }} }}", 4.0 + gap);
    assert_eq!(reports(within(&with_gap(0.44), WALKER).seconds(15.0)).last().unwrap(), "arrived");
    let mut narrow = within(&with_gap(0.38), WALKER);
    assert_eq!(reports(narrow.seconds(15.0)), ["no way"]);
    assert_near(narrow.position(), [2.0, 2.0], 0.001);
    let mut unheeding = within(&with_gap(0.38), "body { radius = 0.2 }\nstate 'go' { steer = { travel { 'goal' } } }");
    assert_has(&unheeding.seconds(1.0).trouble(), &["has no way", "fish.lua:2", "too narrow for a radius of 0.2 m"]);
}

#[test]
fn doors_that_scripts_open_and_close_change_the_route() {
    let room = format!(
        "{HALVES} wall {{ {{ 5, 0 }}, {{ 5, 1.5 }} }} wall {{ {{ 5, 2.5 }}, {{ 5, 8 }} }} wall {{ {{ 5, 9 }}, {{ 5, 10 }} }}
         door 'near' {{ {{ 5, 1.5 }}, {{ 5, 2.5 }} }} door 'far' {{ {{ 5, 8 }}, {{ 5, 9 }} }}"
    );
    let porter = "on { message { 'far', run = function() open('far') print(0, is_open('far'), is_open('near')) end },
        message { 'near', run = function() open('near') close('far') end } }";
    let mut show = within(&room, &format!("{WALKER} {porter}"));
    assert_eq!(reports(show.seconds(3.0)), ["no way"]);
    show.send("fish", "far", None);
    assert!(show.seconds(3.0).position().y > 5.0);
    show.send("fish", "near", None);
    assert_near(show.seconds(10.0).position(), [8.0, 2.0], 0.01);
    assert_eq!(reports(&mut show), ["true false", "arrived"]);
}

#[test]
fn an_obstacle_is_gone_round_and_pushes_bodies_as_it_moves() {
    let room = format!("{HALVES} obstacle 'cart' {{ rect = {{ 4, 1, 2, 2.5 }} }}");
    let mut show = within(
        &room,
        &format!("{WALKER} on {{ message {{ 'shove', run = function() move('cart', vec(7.5, 2), 2) end }} }}"),
    );
    let lowest = (0..300).map(|_| show.ticks(1).position().y).fold(f32::MAX, f32::min);
    assert!((0.6..0.8).contains(&lowest), "{lowest}");
    assert_eq!(reports(&mut show), ["arrived"]);
    show.send("fish", "shove", None);
    let at = show.seconds(3.0).position();
    assert!((8.699..8.8).contains(&at.x), "{at}");
}

#[test]
fn a_door_stays_as_scripts_left_it_unless_its_declaration_changes() {
    let door = |y: f32| format!("{HALVES} door 'gate' {{ {{ 5, {y} }}, {{ 5, 10 }} }}");
    let piece = Piece::of(&door(0.0), "routes {} on { message { 'open', run = function() open('gate') end } }");
    let mut show = piece.show();
    let has_way = |show: &mut Show| show.ticks(3).route("fish", point(2.0, 2.0), point(8.0, 2.0)).is_some();
    show.send("fish", "open", None);
    for (text, expected) in [(door(0.0) + " place 'new' { 1, 1 }", true), (door(-1.0), false)] {
        show.ticks(3);
        piece.save("piece.lua", text);
        show.reload().unwrap();
        assert_eq!(has_way(&mut show), expected);
    }
}

#[test]
fn costs_and_bans_bend_a_species_route() {
    let route = |routes: &str| {
        let zones = "zone 'mud' { rect = { 4, -1, 2, 5 } } zone 'road' { rect = { 1, 5, 8, 1 } }";
        let mut show = within(&format!("{HALVES} {zones}"), &format!("{routes} {WALKER}"));
        let highest = (0..450).map(|_| show.ticks(1).position().y).fold(0.0, f32::max);
        assert_eq!(reports(&mut show), ["arrived"], "{routes}");
        highest
    };
    // Going round costs about 1.8 m more, so two metres of mud are worth it at 1.5 and not at 3.
    assert!(route("routes { cost = { mud = 1.5 } }") < 2.1);
    assert!((4.0..4.3).contains(&route("routes { cost = { mud = 3 } }")));
    assert!((4.2..4.4).contains(&route("routes { ban = 'mud' }")));
    assert!(route("routes { cost = { mud = 9, road = 0.05 } }") > 5.0);
    let mut banned = within(
        &format!("{HALVES} zone 'yard' {{ circle = {{ 8, 2, 1.5 }} }}"),
        &format!("routes {{ ban = 'yard' }} {WALKER}"),
    );
    assert_eq!(reports(banned.seconds(1.0)), ["no way"]);
}

#[test]
fn waypoints_are_passed_in_the_order_of_their_table() {
    let waypoints =
        "waypoint 'a' { 2, 3, to = { 'b', 'x' } } waypoint 'b' { 2, 8, to = 'c' } waypoint 'c' { 8, 8, to = 'd' }
        waypoint 'd' { 8, 3 } waypoint 'x' { 4, 3 } waypoint 'y' { 6, 3, to = { 'x', 'd' }, one_way = true }";
    let notes =
        "for _, name in ipairs { 'a', 'b', 'c', 'd', 'x' } do on { reach { name, within = 0.4, run = say(name) } } end";
    let mut show = within(
        &format!("{HALVES} {waypoints}"),
        &format!("{} {notes}", WALKER.replace("weight", "by = 'waypoints', weight")),
    );
    assert_eq!(reports(show.seconds(25.0)), ["a", "b", "c", "d", "arrived"]);
}

#[test]
fn it_follows_a_visitor_round_corners() {
    let chaser = "body { max_speed = 2 } state 'look' { on = { see { 'visitor', go = 'go' } } } state 'go' { steer = { travel { it, weight = 4 } } }";
    let mut show = within(&format!("{HALVES} wall {{ {{ 5, 0 }}, {{ 5, 6 }} }}"), chaser);
    show.visitor(1, 3.0, 2.0).ticks(5);
    (0..100).for_each(|step| _ = show.visitor(1, 7.0, 1.0 + step as f32 * 0.02).ticks(1));
    assert_near(show.seconds(8.0).position(), [7.0, 2.98], 0.01);
}

#[test]
fn it_takes_the_short_way_over_a_wrapping_edge_and_far_out_of_an_open_room() {
    let mut wrapped = within(&HALVES.replace("10 } }", "10 }, edges = 'wrap' }"), WALKER);
    assert_near(wrapped.seconds(8.0).position(), [8.0, 2.0], 0.01);
    assert!(travelled(&mut wrapped) < 4.1);
    let open =
        HALVES.replace("10 } }", "10 }, edges = 'open' }").replace("8, 2", "40, 2") + "wall { { 5, -3 }, { 5, 12 } }";
    assert_near(within(&open, WALKER).seconds(40.0).position(), [40.0, 2.0], 0.01);
}

#[test]
fn one_that_is_held_up_says_so_and_works_itself_free() {
    // The post is solid and no wall, so the route goes straight through it.
    let piece = Piece::new(&[
        ("piece.lua", &format!("{HALVES} populate {{ 'post', at = {{ 5, 2 }} }}")),
        ("fish.lua", &format!("{LOG} {WALKER} body {{ solid = true }}")),
        ("post.lua", "body { box = { 0.2, 0.6, 1 }, mass = 1e9, friction = 1 }"),
    ]);
    let said = reports(piece.show().seconds(30.0));
    assert_eq!([&said[0], &said[said.len() - 1]], ["stuck", "arrived"]);
}

#[test]
fn a_function_can_ask_for_a_route() {
    let asks = "state 's' { run = function(me) local metres, bends = me:route('goal') print(math.floor(metres * 10), #bends > 1, me:route(vec(9.5, 9.5))) end }";
    let room = format!("{HALVES} wall {{ {{ 5, 0 }}, {{ 5, 6 }} }} wall {{ {{ 9, 10 }}, {{ 9, 9 }}, {{ 10, 9 }} }}");
    assert_eq!(
        within(&room, &format!("routes {{}} body {{ radius = 0 }} {asks}")).ticks(1).lines(),
        ["100 true nil nil"]
    );
    assert_has(&within(&room, asks).ticks(1).trouble(), &["finds no routes", "routes {}"]);
}

/// Every pair of wall ends that see each other, each stood off a little in eight directions.
fn shortest_by_brute_force(walls: &[[f32; 4]], from: Vec3, to: Vec3) -> Option<f32> {
    let ends = walls.iter().flat_map(|&[ax, ay, bx, by]| [point(ax, ay), point(bx, by)]);
    let round = ends.flat_map(|end| (0..8).map(move |turn| end + Vec3::X.rotate_z(turn as f32 * 0.785 + 0.1) * 0.004));
    let points: Vec<Vec3> = [from, to].into_iter().chain(round).collect();
    let sees = |a: Vec3, b: Vec3| walls.iter().all(|&wall| !crosses(a, b, wall));
    let onward = |&a: &usize| {
        let points = &points;
        (0..points.len())
            .filter(move |&b| sees(points[a], points[b]))
            .map(move |b| (b, (points[a].distance(points[b]) * 1e5) as u32))
    };
    dijkstra(&0, onward, |&at| at == 1).map(|found| found.1 as f32 / 1e5)
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Some of the walls are doors, and each goal is asked for often enough to be given a field.
    #[test]
    fn routes_are_as_short_as_brute_force_finds(
        walls in prop::collection::vec(prop::array::uniform4(0.5f32..9.5), 1..9),
        ends in prop::collection::vec(prop::array::uniform2(0.1f32..9.9), 7),
        doors in 0..3usize,
    ) {
        let drawn = walls.iter().enumerate().map(|(index, [ax, ay, bx, by])| {
            format!("{} {{ {{ {ax}, {ay} }}, {{ {bx}, {by} }} }} ", if index < doors { format!("door 'd{index}'") } else { "wall".into() })
        });
        let mut show = within(&format!("room {{ size = {{ 10, 10 }} }} {}", String::from_iter(drawn)), "body { radius = 0 } routes {}");
        let goal = point(ends[0][0], ends[0][1]);
        for from in ends[1..].iter().map(|&[x, y]| point(x, y)) {
            let (route, shortest) = (show.route("fish", from, goal), shortest_by_brute_force(&walls, from, goal));
            prop_assert_eq!(route.is_some(), shortest.is_some());
            if let Some((route, shortest)) = route.zip(shortest) {
                prop_assert!((length(from, &route) - shortest).abs() < 0.03, "{route:?} from {from}, for {shortest}");
                let legs = std::iter::once(&from).chain(&route).zip(&route);
                prop_assert!(legs.into_iter().all(|(&a, &b)| walls.iter().all(|&wall| !crosses(a, b, wall))));
            }
        }
    }
}

#[test]
fn there_is_a_way_from_right_against_the_round_end_of_a_wall() {
    let mut show = bestiary::Show::open("studies/12-routes", Default::default()).unwrap();
    for step in 0..20_000 {
        let (angle, reach) = ((step / 10) as f32 * 0.00157, 0.1785 + (step % 10) as f32 * 0.0002);
        let from = Vec3::new(11.5 + angle.cos() * reach, 7.5 + angle.sin() * reach, 0.0);
        assert!(show.route("mouse", from, Vec3::new(1.2, 8.7, 0.0)).is_some(), "none from {from}");
    }
}
