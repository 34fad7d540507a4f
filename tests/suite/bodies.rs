//! Motors, forces, collisions and terrain, against school physics.

use bestiary::{Show, Vec3};

use crate::support::*;

const TALL: &str = "room { size = { 100, 100, 20 } } populate { 'fish', at = { 50, 50, 10 } }";

fn kicked(room: &str, body: &str, velocity: &str) -> Show {
    within(room, &format!("body {{ {body} }} state 's' {{ run = function(me) me:push(vec({velocity})) end }}"))
}

#[test]
fn a_turn_rate_limits_the_heading_and_a_swimmer_goes_the_way_it_faces() {
    let mut show = within(
        ALONE,
        "body { turn_rate = 90, max_force = 50 } state 's' { steer = { arrive { { 45, 50 }, weight = 50 } } }",
    );
    let mut last = 0.0;
    for _ in 0..300 {
        let fish = show.ticks(1).frame().creatures().next().unwrap();
        let turned = (fish.heading() - std::mem::replace(&mut last, fish.heading()) + 540.0) % 360.0 - 180.0;
        assert!(turned.abs() <= 3.001 && Vec3::X.rotate_z(last.to_radians()).cross(fish.velocity()).length() < 1e-4);
    }
    assert_near(show.position(), [45.0, 50.0], 0.05);
}

#[test]
fn a_flier_banks_as_its_turn_demands_and_never_stalls() {
    let circling = "state 's' { steer = { orbit { { 50, 60 }, distance = 4.9, clockwise = false, weight = 9 } } }";
    let mut show = within(ALONE, &format!("body {{ moves = 'fly', max_speed = 4, max_force = 9 }} {circling}"));
    let bird = show.seconds(20.0).frame().creatures().next().unwrap();
    let demanded = (bird.velocity().length_squared() / bird.position().distance(Vec3::new(50.0, 60.0, 0.0)) / 9.81)
        .atan()
        .to_degrees();
    assert!((bird.bank() - demanded).abs() < 0.5 && demanded > 10.0, "{} for {demanded}", bird.bank());
    let mut braking =
        within(ALONE, "body { moves = 'fly', min_speed = 0.6 } state 's' { steer = { slow { weight = 9 } } }");
    assert!((braking.seconds(2.0).velocity().length() - 0.6).abs() < 1e-4);
}

#[test]
fn fliers_flock_in_three_dimensions() {
    let room = "room { size = { 40, 40, 30 } } for z = 10, 16 do populate { 'fish', at = { 20, 20, z } } end";
    let mut show = within(
        room,
        "body { moves = 'fly' } senses { range = 9 } state 's' { steer = { cohere {}, separate { distance = 0.3, weight = 2 }, slow {} } }",
    );
    assert!(positions(show.seconds(30.0)).iter().all(|at| (at.z - 13.0).abs() < 1.2));
}

#[test]
fn what_is_dropped_falls_and_bounces_and_comes_to_rest() {
    let mut show = within(TALL, "body { gravity = 9.81, bounce = 0.5, radius = 0.5 }");
    assert!((show.seconds(1.0).position().z - (10.0 - 9.81 / 2.0)).abs() < 0.2);
    let rebound = (0..60).map(|_| show.ticks(1).position().z).skip(15).fold(0.0, f32::max);
    assert!((rebound - (0.5 + 9.5 / 4.0)).abs() < 0.3, "{rebound}");
    assert_eq!((show.seconds(10.0).position().z, show.velocity()), (0.5, Vec3::ZERO));
}

#[test]
fn friction_and_drag_stop_a_pushed_body_where_they_should() {
    assert_near(
        kicked(ALONE, "friction = 0.2", "4, 0").seconds(5.0).position(),
        [50.0 + 16.0 / (2.0 * 0.2 * 9.81), 50.0],
        0.08,
    );
    let mut dragged = kicked(ALONE, "drag = 0.5", "0, 4");
    assert!((dragged.seconds(2.0).velocity().y - 4.0 / std::f32::consts::E).abs() < 0.01);
    let body = dragged.frame().creatures().next().unwrap();
    assert!((body.travelled() as f32 - (body.position().y - 50.0)).abs() < 1e-3);
}

/// A fish is flung along +x at a prop 3 m away.
fn flung_at(prop: &str, body: &str, speed: f32) -> Show {
    let touch =
        "on { touch { 'prop', run = function(me, it, how) print(it.species, math.floor(how.speed + 0.5)) end } }";
    Piece::new(&[
        ("piece.lua", "room { size = { 4000, 100 } } populate { 'fish', at = { 2000, 50 } } populate { 'prop', at = { 2003, 50 } }"),
        ("fish.lua", &format!("body {{ solid = true, max_speed = 1e3, {body} }} state 's' {{ run = function(me) me:push(vec({speed}, 0)) end }} {touch}")),
        ("prop.lua", &format!("body {{ solid = true, max_speed = 1e3, {prop} }}")),
    ])
    .show()
}

#[test]
fn collisions_keep_momentum_at_any_speed() {
    for speed in [2.0, 30.0, 900.0] {
        // Three times as heavy: the speeds after an elastic hit, and after one with no bounce.
        for (prop, bounce, after) in [
            ("mass = 3", 1, [-0.5, 0.5]),
            ("mass = 3", 0, [0.25, 0.25]),
            ("mass = 3, box = { 0.02, 1, 1 }", 1, [-0.5, 0.5]),
        ] {
            let mut show = flung_at(prop, &format!("bounce = {bounce}"), speed);
            let speeds: Vec<f32> = show.seconds(2.0).frame().creatures().map(|one| one.velocity().x / speed).collect();
            assert!(
                speeds.iter().zip(after).all(|(speed, after)| (speed - after).abs() < 0.01),
                "{prop} at {speed}: {speeds:?}"
            );
            assert_eq!(show.lines(), [format!("prop {speed}")]);
        }
    }
}

#[test]
fn a_ball_comes_to_rest_on_a_box() {
    let piece = Piece::new(&[
        (
            "piece.lua",
            "room { height = 5 } populate { 'ball', at = { 8.2, 5, 3 } } populate { 'crate', at = { 8, 5 } }",
        ),
        ("ball.lua", "body { solid = true, gravity = 9.81, radius = 0.1 }"),
        ("crate.lua", "body { box = { 1, 1, 0.8 }, gravity = 9.81, mass = 20, friction = 0.5 }"),
    ]);
    let rest = positions(piece.show().seconds(5.0));
    assert!(
        rest[0].distance(Vec3::new(8.2, 5.0, 0.9)) < 0.01 && rest[1].distance(Vec3::new(8.0, 5.0, 0.4)) < 0.01,
        "{rest:?}"
    );
}

#[test]
fn a_visitor_pushes_a_solid_prop() {
    let mut show = within(ALONE, "body { solid = true, radius = 0.2, friction = 0.5 }");
    (0..=150).for_each(|tick| _ = show.visitor(1, 48.0 + tick as f32 / 30.0, 50.0).ticks(1));
    assert_near(show.position(), [53.45, 50.0], 0.06);
}

/// It rises by 4 m along x, and is level along y.
fn hillside(populate: &str, fish: &str) -> Show {
    let ramp = format!("P2 41 1 40 {}", String::from_iter((0..=40).map(|step| format!("{step} "))));
    let room = format!(
        "room {{ size = {{ 41, 10 }} }} terrain {{ map = 'ramp.pgm', height = 4 }} place 'top' {{ 30.5, 5 }} {populate}"
    );
    Piece::new(&[("piece.lua", &room), ("ramp.pgm", &ramp), ("fish.lua", &format!("{LOG} {fish}"))]).show()
}

#[test]
fn a_walker_keeps_to_the_terrain_up_and_down() {
    let walker = "body { moves = 'walk', max_speed = 3 } state 'up' { steer = { travel { 'top', weight = 4 } }, on = { reach { 'top', go = 'down' } } }
        state 'down' { steer = { arrive { { 5.5, 5 }, weight = 4 } } }";
    let mut show = hillside("populate { 'fish', at = { 5.5, 5 } }", walker);
    for _ in 0..900 {
        let at = show.ticks(1).position();
        assert!((at.z - 0.1 - (at.x - 0.5) / 10.0).abs() < 1e-4, "{at}");
    }
    assert!(show.state() == "down" && (show.position().x - 5.5).abs() < 0.01);
}

#[test]
fn a_ball_slides_downhill_and_a_flier_stays_above_ground() {
    let mut ball = hillside("populate { 'fish', at = { 30.5, 5 } }", "body { gravity = 9.81, max_speed = 99 }");
    // Along x, a slope of 1 in 10 gives g sin cos.
    assert!((ball.seconds(3.0).velocity().x + 3.0 * 9.81 * 0.1 / 1.01).abs() < 0.1, "{}", ball.velocity());
    let mut birds = hillside(
        "populate { 'fish', count = 20 }",
        "body { moves = 'fly', max_speed = 3 } state 's' { steer = { wander {}, seek { { 40, 5, -9 } } } }",
    );
    assert!((0..600).all(|_| positions(birds.ticks(1)).iter().all(|at| at.z >= (at.x.min(40.5) - 0.5) / 10.0 + 0.099)));
}

#[test]
fn no_number_is_large_enough_to_throw_a_body_out_of_its_pen() {
    let pen = "wall { { 1, 1 }, { 6, 1 }, { 6, 6 }, { 1, 6 }, { 1, 1 } } obstacle 'cart' { circle = { 5, 5, 0.3 } }
        populate { 'fish', count = 2, at = { 3, 3 } }";
    let bodies = [
        "thing {}",
        "body { moves = 'walk', solid = true }",
        "body { gravity = 0.01, bounce = 1, friction = 0.1 }",
        "body { moves = 'fly', drag = 0.01, max_speed = 1e6, max_force = 1e9 }",
        "body { box = { 0.3, 0.3, 0.3 }, friction = 0.1, carried = 1 }",
    ];
    let deeds = [
        "me:push(vec(1e19, 3e18, 1e19))",
        "me:push(vec(0, -3e38, -3e38))",
        "me:push(vec(0, 0, 9))",
        "me.traits.zeal = 1e300 me:weight('wander', -1e300)",
        "move('cart', vec(-1e19, -1e19), 1e4 * me.id)",
    ];
    for (room, ceiling) in [("size = { 12, 8 }", 12.2), ("size = { 7, 7 }, edges = 'wrap'", 10.2), ("height = 3", 3.0)]
    {
        for (body, deed) in bodies.iter().flat_map(|body| deeds.map(|deed| (body, deed))) {
            let fish = format!(
                "{body} traits {{ zeal = 1 }} state 's' {{ max_speed = 'zeal', steer = {{ wander {{}}, seek {{ {{ 1e5, 'zeal' }}, weight = 'zeal' }} }},
                    run = function(me) while true do {deed} wait() end end }}"
            );
            let mut show = within(&format!("room {{ {room} }} {pen}"), &fish);
            let is_inside =
                |at: &Vec3| at.cmpge(Vec3::new(1.0, 1.0, 0.0)).all() && at.cmple(Vec3::new(6.0, 6.0, ceiling)).all();
            let stray = (0..60).flat_map(|_| positions(show.ticks(1))).find(|at| !is_inside(at));
            assert_eq!((stray, show.trouble()), (None, "".into()), "{room}; {body}; {deed}");
        }
    }
}
