//! Nothing passes through a wall, at any speed.

use bestiary::Vec3;
use proptest::prelude::*;

use crate::support::*;

fn crosses(from: Vec3, to: Vec3, [ax, ay, bx, by]: [f32; 4]) -> bool {
    let [from, to, a, b] = [from, to, Vec3::new(ax, ay, 0.0), Vec3::new(bx, by, 0.0)].map(|point| point.as_dvec3());
    (b - a).cross(from - a).z * (b - a).cross(to - a).z < 0.0
        && (to - from).cross(a - from).z * (to - from).cross(b - from).z < 0.0
}

fn gap(point: Vec3, [ax, ay, bx, by]: [f32; 4]) -> f32 {
    let (a, along) = (Vec3::new(ax, ay, 0.0), Vec3::new(bx - ax, by - ay, 0.0));
    point.distance(a + along * ((point - a).dot(along) / along.length_squared()).clamp(0.0, 1.0))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_wall_is_crossed_or_sunk_into(
        walls in prop::collection::vec(prop::array::uniform4(0.0f32..10.0), 1..8),
        radius in prop_oneof![Just(0.0f32), 0.01f32..0.3],
        speed in prop::sample::select(&[0.5f32, 3.0, 40.0, 2000.0, 1e6][..]),
    ) {
        let drawn: String = walls.iter().map(|[ax, ay, bx, by]| format!("wall {{ {{ {ax}, {ay} }}, {{ {bx}, {by} }} }} ")).collect();
        let mut show = within(
            &format!("room {{ size = {{ 10, 10 }} }} {drawn} populate {{ 'fish', count = 30 }}"),
            &format!(
                "body {{ radius = {radius}, max_speed = {speed}, max_force = 1e9 }} state 's' {{
                   steer = {{ seek {{ {{ between(-5, 15), between(-5, 15) }}, weight = {speed} * 10 }} }},
                   on = {{ after {{ between(0.5, 3), go = 's' }} }} }}"
            ),
        );
        let places = |show: &mut bestiary::Show| show.frame().creatures().map(|fish| fish.position()).collect::<Vec<_>>();
        let (mut before, mut travelled) = (places(&mut show), 0.0);
        for _ in 0..200 {
            let after = places(show.ticks(1));
            for (&from, &to) in before.iter().zip(&after) {
                prop_assert!([to.x, to.y].iter().all(|axis| (radius - 1e-3..=10.001 - radius).contains(axis)), "{to} is outside");
                prop_assert!(walls.iter().all(|&wall| !crosses(from, to, wall) && gap(to, wall) >= radius - 2e-3), "{from} to {to}");
                travelled += from.distance(to);
            }
            before = after;
        }
        prop_assert!(travelled > 20.0);
    }
}

#[test]
fn a_creature_slides_along_a_wall_and_round_its_end() {
    let mut show = within(
        "room { size = { 10, 10 } } wall { { 5, 0 }, { 5, 6 } } wall { { 2, 2 }, { 2, 2 } } populate { 'fish', at = { 4, 1 } }",
        "state 's' { steer = { arrive { { 7, 9 }, weight = 3 } } }",
    );
    assert_near(show.seconds(20.0).position(), [7.0, 9.0], 0.01);
}

#[test]
fn a_wall_on_the_far_side_of_a_wrapping_edge_holds() {
    let mut show = within(
        "room { size = { 10, 10 }, edges = 'wrap' } wall { { 0.2, -1 }, { 0.2, 11 } } populate { 'fish', at = { 8, 5 } }",
        "body { max_speed = 90, max_force = 1e5 } state 's' { steer = { seek { { 1, 5 }, weight = 1e5 } } }",
    );
    assert!((0..100).all(|_| !(0.11..5.0).contains(&show.ticks(1).position().x)));
}

#[test]
fn creatures_are_put_in_their_zone_and_clear_of_walls() {
    let mut show = within(
        "zone 'bend' { polygon = { { 0, 0 }, { 6, 0 }, { 6, 2 }, { 2, 2 }, { 2, 6 }, { 0, 6 } } } wall { { 1, 0 }, { 1, 9 } }
         populate { 'fish', count = 300, zone = 'bend' } populate { 'fish', at = { 1, 1 } }",
        "body { radius = 0.2 }",
    );
    for at in show.frame().creatures().map(|fish| fish.position()) {
        assert!(
            at.x.min(at.y) <= 2.0 && at.x.max(at.y) <= 6.0 && (at.x - 1.0).abs() >= 0.199 && at.x.min(at.y) >= 0.199,
            "{at}"
        );
    }
}
