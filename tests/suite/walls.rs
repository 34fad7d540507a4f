//! Nothing passes through a wall, at any speed.

use bestiary::Vec3;
use proptest::prelude::*;

use crate::support::*;

fn gap(point: Vec3, [ax, ay, bx, by]: [f32; 4]) -> f32 {
    let (a, along) = (Vec3::new(ax, ay, 0.0), Vec3::new(bx - ax, by - ay, 0.0));
    point.distance(a + along * ((point - a).dot(along) / along.length_squared()).clamp(0.0, 1.0))
}

const WORDS: [&str; 20] = [
    "travel { { between(-1, 11), between(-1, 11) },",
    "travel { 'visitor',",
    "pursue { 'fish',",
    "evade { 'fish',",
    "avoid {",
    "dodge {",
    "contain { 'z',",
    "face { 'fish',",
    "watch { 'fish', distance = 0,",
    "orbit { 'fish', distance = 0,",
    "hide { 'visitor',",
    "interpose { 'fish', from = 'z',",
    "path { 'p',",
    "hug {",
    "formation { 'fish',",
    "queue {",
    "depth { above = 1,",
    "climb { 's',",
    "wander {",
    "cohere {",
];

const BODIES: [&str; 6] = [
    "",
    "solid = true",
    "solid = true, moves = 'walk'",
    "moves = 'fly', min_speed = 1, drag = 1",
    "solid = true, gravity = 9, bounce = 1, friction = 0.1",
    "box = { 0.3, 0.1, 0.2 }, turn_rate = 90",
];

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
        let (mut before, mut travelled) = (positions(&mut show), 0.0);
        for _ in 0..200 {
            let after = positions(show.ticks(1));
            for (&from, &to) in before.iter().zip(&after) {
                prop_assert!([to.x, to.y].iter().all(|axis| (radius - 1e-3..=10.001 - radius).contains(axis)), "{to} is outside");
                prop_assert!(walls.iter().all(|&wall| !crosses(from, to, wall) && gap(to, wall) >= radius - 2e-3), "{from} to {to}");
                travelled += from.distance(to);
            }
            before = after;
        }
        prop_assert!(travelled > 20.0);
    }

    #[test]
    fn no_mix_of_words_motors_and_flows_crosses_a_wall_or_makes_nan(
        walls in prop::collection::vec(prop::array::uniform4(0.0f32..10.0), 1..8),
        words in prop::collection::vec((prop::sample::select(&WORDS[..]), prop::sample::select(&[-3.0f32, 0.5, 4.0, 300.0, 1e9][..])), 1..6),
        body in prop::sample::select(&BODIES[..]),
        blend in prop::sample::select(&["sum", "priority", "goals"][..]),
        speed in prop::sample::select(&[0.0f32, 1.3, 40.0, 1e6][..]),
        height in prop::sample::select(&[0, 3][..]),
    ) {
        let drawn: String = walls.iter().map(|[ax, ay, bx, by]| format!("wall {{ {{ {ax}, {ay} }}, {{ {bx}, {by} }} }} ")).collect();
        let words: String = words.iter().map(|(word, weight)| format!("{word} weight = {weight} }}, ")).collect();
        let mut show = within(
            &format!(
                "room {{ size = {{ 10, 10, {height} }} }} {drawn} wall {{ {{ 3, 3 }}, {{ 3, 3 }} }} populate {{ 'fish', count = 12 }}
                 populate {{ 'fish', count = 3, at = {{ 5, 5 }} }} path 'p' {{ {{ 1, 1 }}, {{ 1, 1 }}, {{ 9, 5, 1 }} }} zone 'z' {{ circle = {{ 4, 4, 2 }} }}
                 flow 'f' {{ along = 'p', speed = math.min({speed}, 1000), width = 4 }} scent 's' {{ from = 'z', cell = 0.5 }}"
            ),
            &format!(
                "body {{ radius = 0.15, max_speed = {speed}, max_force = 1e9, {body} }} state 's' {{
                   blend = '{blend}', steer = {{ {words} }}, on = {{ after {{ between(0.5, 3), go = 's' }} }} }}"
            ),
        );
        let mut before = positions(&mut show);
        for tick in 0..100 {
            let after = positions(show.visitor(1, tick as f32 / 10.0, 5.0).ticks(1));
            for (&from, &to) in before.iter().zip(&after) {
                prop_assert!([to.x, to.y].iter().all(|axis| (0.149..=9.851).contains(axis)) && to.z.is_finite(), "{to} is outside");
                prop_assert!(walls.iter().all(|&wall| !crosses(from, to, wall)), "{from} to {to}");
            }
            prop_assert!(show.frame().creatures().all(|fish| (fish.velocity().length() + fish.heading() + fish.bank()).is_finite()));
            before = after;
        }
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

const SCREENED: &str =
    "wall { { 8, 0 }, { 8, 6 } } door 'gate' { { 8, 6 }, { 8, 10 } } populate { 'fish', at = { 7, 5 } }";

#[test]
fn walls_and_closed_doors_block_sight_unless_the_species_says() {
    let watcher =
        "state 'look' { on = { see { 'visitor', go = 'seen' } } } state 'seen' { on = { lose { it, go = 'look' } } }
        on { message { 'open', run = function() open('gate') end } }";
    let mut show = within(SCREENED, watcher);
    assert_eq!(show.visitor(1, 9.0, 5.0).visitor(2, 8.5, 7.0).ticks(5).state(), "look");
    show.send("fish", "open", None);
    assert_eq!(show.ticks(5).state(), "seen");
    assert_eq!(show.visitor(2, 8.5, 5.0).seconds(1.5).state(), "look");
    let mut psychic = within(SCREENED, &format!("senses {{ through_walls = true }} {watcher}"));
    assert_eq!(psychic.visitor(1, 9.0, 5.0).ticks(5).state(), "seen");
}

#[test]
fn a_shoal_does_not_flock_with_those_behind_a_wall() {
    let room = format!("{SCREENED} populate {{ 'fish', at = {{ 8.5, 5 }} }} populate {{ 'fish', at = {{ 7, 4 }} }}");
    let first_pull = |senses: &str| {
        within(&room, &format!("{senses} state 's' {{ steer = {{ cohere {{ weight = 3 }} }} }}")).ticks(1).velocity()
    };
    assert_near(first_pull(""), [0.0, -0.1], 1e-5);
    assert!(first_pull("senses { through_walls = true }").x > 0.08);
}
