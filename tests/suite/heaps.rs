//! Many solid bodies, or many things, that are born at once.

use bestiary::{Show, Vec3};

use crate::support::*;

const BALL: &str = "body { solid = true, radius = 0.1 }";

fn least_gap(all: &[Vec3]) -> f32 {
    let pairs = all.iter().enumerate().flat_map(|(index, a)| all[..index].iter().map(|b| a.distance(*b)));
    pairs.fold(f32::MAX, f32::min)
}

#[track_caller]
fn assert_packed(show: &mut Show, count: usize, centre: Vec3, reach: f32) {
    let all = positions(show);
    let furthest = all.iter().map(|at| at.distance(centre)).fold(0.0, f32::max);
    assert!(
        all.len() == count && least_gap(&all) > 0.195 && furthest < reach,
        "{} apart, {furthest} out",
        least_gap(&all)
    );
}

#[test]
fn solid_bodies_born_in_one_place_start_side_by_side_round_it() {
    // So many fill a circle of 4.1 m.
    for place in ["at = { 8, 5 }", "zone = 'nest'"] {
        let room = format!("zone 'nest' {{ circle = {{ 8, 5, 1 }} }} populate {{ 'fish', count = 1500, {place} }}");
        assert_packed(&mut within(&room, BALL), 1500, Vec3::new(8.0, 5.0, 0.0), 4.9);
    }
    let tank = "room { size = { 3, 3, 3 } } populate { 'fish', count = 1000, at = { 1.5, 1.5, 1.5 } }";
    assert_packed(&mut within(tank, BALL), 1000, Vec3::splat(1.5), 2.0);
}

#[test]
fn so_do_two_species_and_those_that_are_spawned_among_others() {
    let piece = Piece::of(
        "populate { 'fish', count = 300, at = { 8, 5 } } populate { 'eel', count = 300, at = { 8, 5 } }",
        BALL,
    );
    let breeds = "on { message { 'breed', run = function() spawn('fish', { at = vec(8, 5) }) end } }";
    piece.save("eel.lua", format!("{BALL} {breeds}"));
    let mut show = piece.show();
    assert_packed(&mut show, 600, Vec3::new(8.0, 5.0, 0.0), 3.2);
    show.send("eel", "breed", None);
    assert_packed(show.ticks(2), 900, Vec3::new(8.0, 5.0, 0.0), 3.9);
}

#[test]
fn a_heap_stays_on_its_side_of_the_walls_even_if_it_does_not_fit() {
    // The pen holds about 400, and the crack in it is too narrow for any.
    let pen = "wall { { 2, 4.1 }, { 2, 6 }, { 6, 6 }, { 6, 2 }, { 2, 2 }, { 2, 3.95 } }";
    for count in [300, 600] {
        let all =
            positions(&mut within(&format!("{pen} populate {{ 'fish', count = {count}, at = {{ 5.8, 4 }} }}"), BALL));
        assert!(all.iter().all(|at| (2.0..6.0).contains(&at.x) && (2.0..6.0).contains(&at.y)));
        assert!(count > 400 || least_gap(&all) > 0.195);
    }
}

/// So many are solved in strips, and the streams meet at a cut.
#[test]
fn two_large_streams_that_meet_do_not_pass_into_each_other() {
    let mut show = within(
        "room { size = { 40, 6 } } populate { 'fish', count = 2000 }",
        "body { solid = true, radius = 0.1, max_speed = 1.5 } state 's' { steer = { seek { { 20, 3 } } } }",
    );
    for _ in 0..4 {
        let gap = least_gap(&positions(show.seconds(0.5)));
        assert!(gap > 0.19, "{gap}");
    }
}

#[test]
fn boxes_that_are_set_close_together_stay_where_they_are_put() {
    let row = "for i = 1, 200 do populate { 'fish', at = { 2 + i * 0.05, 5 } } end";
    let all = positions(within(row, "body { box = { 0.02, 0.5, 0.5 } }").ticks(2));
    all.iter().zip(1..).for_each(|(at, place)| assert_near(*at, [2.0 + place as f32 * 0.05, 5.0], 1e-4));
}

/// Tables stand 2 m apart, and each has a shelf beside it as its part.
#[test]
fn each_of_many_things_comes_to_rest_on_what_is_under_it() {
    let room = "room { size = { 40, 40, 5 } } populate { 'vase', count = 600 }
        for x = 1, 39, 2 do for y = 1, 39, 2 do populate { 'table', at = { x, y } } end end";
    let piece = Piece::new(&[
        ("piece.lua", room),
        ("vase.lua", "thing {} body { radius = 0.02 }"),
        (
            "table.lua",
            "thing { is = { 'fixed', 'surface' }, height = 1, parts = { shelf = { 0.7, 0, 0 } } } body { radius = 0.4 }",
        ),
        ("shelf.lua", "thing { is = 'surface', height = 0.5 } body { radius = 0.2 }"),
    ]);
    let mut show = piece.show();
    let expected = |at: Vec3| {
        let from_table = Vec3::new(at.x % 2.0 - 1.0, at.y % 2.0 - 1.0, 0.0);
        [(0.0, 0.4, 1.0), (0.7, 0.2, 0.5)]
            .iter()
            .find(|top| from_table.distance(Vec3::X * top.0) < top.1)
            .map_or(0.0, |top| top.2)
    };
    let assert_resting = |show: &mut Show| {
        let vases = show.frame().creatures().filter(|one| one.species() == "vase");
        let vases = Vec::from_iter(vases.map(|vase| vase.position()));
        assert!(vases.iter().filter(|at| at.z > 0.4).count() > 60);
        assert!(vases.iter().all(|&at| (at.z - 0.02 - expected(at)).abs() < 1e-3), "{vases:?}");
    };
    assert_resting(&mut show);
    // Those on the floor are kicked up and along, and some come down on the furniture.
    let kick = "state 's' { run = function(me) me:push(vec(0.9, 0, 7)) end }";
    piece.save("vase.lua", piece.read("vase.lua") + kick);
    show.reload().unwrap();
    let on_furniture = |show: &mut Show| positions(show).iter().filter(|at| at.z > 1.0).count();
    let before = on_furniture(&mut show);
    assert!(on_furniture(show.seconds(3.0)) > before + 30);
}
