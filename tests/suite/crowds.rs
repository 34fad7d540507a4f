//! Solid bodies in crowds.

use bestiary::{Show, Vec3};

use crate::support::*;

/// As a share of the radius of 0.2 m.
fn worst_overlap(show: &mut Show) -> f32 {
    let mut all = positions(show);
    all.sort_by(|a, b| a.x.total_cmp(&b.x));
    let gaps = all
        .iter()
        .enumerate()
        .flat_map(|(index, a)| all[index + 1..].iter().take_while(|b| b.x - a.x < 0.4).map(|b| a.distance(*b)));
    (0.4 - gaps.fold(0.4, f32::min)) / 0.2
}

/// Gives the seconds until all had passed, and the worst overlap on any tick.
fn through_the_door(body: &str, also: &str, seed: u64) -> (f32, f32) {
    let walker = |x: &str| {
        format!(
            "body {{ radius = 0.2, max_speed = 1.3, solid = true, {body} }}
             state 'go' {{ steer = {{ travel {{ {{ {x}, between(1, 19) }}, weight = 4 }}, {also} }} }}"
        )
    };
    let piece = Piece::new(&[
        (
            "piece.lua",
            "room { size = { 40, 20 } } wall { { 20, 0 }, { 20, 9.4 } } wall { { 20, 10.6 }, { 20, 20 } }
             zone 'west' { rect = { 4, 0, 15, 20 } } zone 'east' { rect = { 21, 0, 15, 20 } }
             populate { 'eastbound', count = 250, zone = 'west' } populate { 'westbound', count = 250, zone = 'east' }",
        ),
        ("eastbound.lua", &walker("between(30, 39)")),
        ("westbound.lua", &walker("between(1, 10)")),
    ]);
    let mut show = Show::open(piece.path(), bestiary::Options::default().seed(seed)).unwrap();
    let mut worst = worst_overlap(&mut show);
    for tick in 1..=600 * 30 {
        worst = worst.max(worst_overlap(show.ticks(1)));
        if show.frame().creatures().all(|one| (one.position().x > 20.0) == (one.species() == "eastbound")) {
            return (tick as f32 / 30.0, worst);
        }
    }
    let left =
        show.frame().creatures().filter(|one| (one.position().x > 20.0) != (one.species() == "eastbound")).count();
    panic!("{left} have not passed, with an overlap of {worst}");
}

#[test]
fn five_hundred_pass_both_ways_through_one_door() {
    let (seconds, overlap) = through_the_door("", "", 0);
    println!("{seconds:.0} s, overlapping by at most {:.1}%", overlap * 100.0);
    assert!(overlap < 0.1, "{overlap}");
}

#[test]
#[ignore = "slow"]
fn walkers_and_dodgers_get_through_it_too() {
    for (body, also, seed) in [("moves = 'walk'", "", 1), ("", "dodge {}", 2), ("moves = 'walk'", "dodge {}", 3)] {
        let (seconds, overlap) = through_the_door(body, also, seed);
        println!("{body} {also}: {seconds:.0} s, overlapping by at most {:.1}%", overlap * 100.0);
        assert!(overlap < 0.1, "{overlap}");
    }
}

#[test]
fn a_traveller_backs_out_of_a_pocket_among_bodies_that_stay_put() {
    let mut show = Piece::new(&[
        (
            "piece.lua",
            "room { size = { 20, 20 } } populate { 'fish', at = { 10, 10 } }
             for _, at in { { 9.6, 10 }, { 9.8, 10.4 }, { 9.8, 9.6 }, { 10.25, 10.45 }, { 10.25, 9.55 } } do populate { 'post', at = at } end",
        ),
        ("post.lua", "body { radius = 0.2, solid = true, mass = 1000000 } state 's' { steer = { slow { weight = 9 } } }"),
        ("fish.lua", "body { radius = 0.2, max_speed = 1.3, solid = true } state 's' { steer = { travel { { 2, 10 }, weight = 4 } } }"),
    ])
    .show();
    let fish = show.seconds(150.0).frame().creatures().find(|one| one.species() == "fish").unwrap().position();
    assert_near(fish, [2.0, 10.0], 0.1);
}

#[test]
fn a_hundred_on_a_circle_swap_to_opposite_points() {
    // Those that are not solid have only `dodge` to keep them apart.
    for (body, also) in [("solid = true", "dodge {}"), ("solid = true", ""), ("", "dodge { gap = 0.1 }")] {
        let mut show = within(
            "room { size = { 30, 30 } } for i = 1, 100 do local turn = i * math.pi / 50
               populate { 'fish', at = { 15 + 10 * math.cos(turn), 15 + 10 * math.sin(turn) } } end",
            &format!(
                "body {{ radius = 0.2, max_speed = 1.3, {body} }} state 'begin' {{ run = function(me) go('go', vec(30, 30) - me.position) end }}
                 state 'go' {{ steer = {{ travel {{ it, weight = 4 }}, {also} }} }}"
            ),
        );
        let goals: Vec<Vec3> = positions(&mut show).iter().map(|start| Vec3::new(30.0, 30.0, 0.0) - *start).collect();
        let mut worst = 0.0;
        let ticks = (1..120 * 30).find(|_| {
            worst = worst_overlap(show.ticks(1)).max(worst);
            positions(&mut show).iter().zip(&goals).all(|(at, goal)| at.distance(*goal) < 0.1)
        });
        println!("{body} {also}: {ticks:?} ticks, overlapping by at most {:.1}%", worst * 100.0);
        assert!(ticks.is_some() && worst < 0.05);
    }
}

#[test]
fn solid_bodies_that_are_put_on_one_point_are_parted_before_the_first_tick() {
    let mut show = within("populate { 'fish', count = 40, at = { 8, 5 } }", "body { radius = 0.2, solid = true }");
    assert!(worst_overlap(&mut show) < 0.05);
    let furthest =
        positions(show.seconds(1.0)).iter().map(|at| at.distance(Vec3::new(8.0, 5.0, 0.0))).fold(0.0, f32::max);
    assert!(furthest < 2.5, "{furthest}");
}

#[test]
fn a_limit_on_neighbours_counts_the_nearest_and_favours_no_direction() {
    let room = "populate { 'fish', at = { 8, 5 } } populate { 'fish', at = { 8, 5.5 } } populate { 'fish', count = 9, at = { 7, 5 } }";
    let coherer = |senses: &str| format!("senses {{ {senses} }} state 's' {{ steer = {{ cohere {{ weight = 3 }} }} }}");
    assert_near(within(room, &coherer("neighbours = 1")).ticks(1).velocity(), [0.0, 0.1], 1e-5);
    assert_near(
        within(room, &coherer("neighbours = 10")).ticks(1).velocity(),
        within(room, &coherer("")).ticks(1).velocity().truncate().into(),
        1e-5,
    );

    let mut throng = within(
        "room { size = { 2, 2 }, edges = 'wrap' } populate { 'fish', count = 20000 }",
        &coherer("range = 0.9, neighbours = 6"),
    );
    let drift: Vec3 = throng.ticks(1).frame().creatures().map(|fish| fish.velocity() / 0.1).sum();
    // 20,000 steps of 1 in random directions end about 140 away.
    assert!(drift.length() < 450.0, "{drift}");
}

/// In a crush no velocity keeps to every limit, so each gives a little. That must not eat up the gap.
#[test]
fn two_dense_streams_of_dodgers_cross_without_overlapping() {
    let mut show = within(
        "room { size = { 60, 60 }, edges = 'open' } populate { 'fish', count = 3600 }",
        "body { radius = 0.2, max_speed = 1.3, max_force = 100 }
         state 'choose' { run = function(me) go('walk', me.id % 2 == 0 and { 1e5, 0 } or { 0, 1e5 }) end }
         state 'walk' { steer = { seek { it, weight = 100 }, dodge {} } }",
    );
    show.ticks(15);
    for _ in 0..9 {
        let overlap = worst_overlap(show.ticks(5));
        assert!(overlap < 0.04, "{overlap}");
    }
}
