//! Rooms and zones that leave little floor, or none.

use crate::support::*;

const COVER: &str = "obstacle 'lid' { rect = { 0, 0, 16, 10 } }";

#[test]
fn a_room_with_no_floor_is_refused() {
    let strips = String::from_iter([-1, 24, 49, 74].map(|x| format!("<rect x='{x}' y='-1' width='27' height='62'/>")));
    let piece = Piece::of("obstacle 'o' { circle = { 1, 1, 1 } }\nroom { plan = 'p.svg', width = 10 }", "");
    piece.save("p.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 60'>{strips}</svg>"));
    assert_has(&piece.refusal(), &["p.svg is all wall, with no floor", "piece.lua:2", "floor is light"]);
    for cover in [
        COVER,
        "obstacle 'disc' { circle = { 8, 5, 30 } }",
        "obstacle 'a' { rect = { -1, -1, 9, 12 } } obstacle 'b' { rect = { 8, -1, 9, 12 } }",
        &format!("{COVER} room {{ edges = 'wrap' }}"),
    ] {
        let piece = Piece::of(&format!("obstacle 'small' {{ circle = {{ 1, 1, 1 }} }}\n{cover}"), "");
        assert_has(&piece.refusal(), &["the room is all wall, with no floor", "piece.lua:2", "this obstacle"]);
    }
}

#[test]
fn an_obstacle_may_cover_the_room_while_it_is_open_or_the_edges_are() {
    for room in [COVER.replace("rect", "open = true, rect"), format!("{COVER} room {{ edges = 'open' }}")] {
        assert_eq!(within(&format!("{room} populate {{ 'fish' }}"), "").ticks(1).trouble(), "");
    }
}

#[test]
fn the_last_scrap_of_floor_is_found() {
    let room = "room { size = { 100, 100 } } obstacle 'a' { rect = { 0, 0, 99.5, 100 } } obstacle 'b' { rect = { 99, 0, 1, 83 } }
        obstacle 'c' { rect = { 99, 83.5, 1, 17 } } populate { 'fish', count = 5 } populate { 'fish', at = { 3, 3 } }";
    for edges in ["wall", "wrap"] {
        let mut show = within(&format!("{room} room {{ edges = '{edges}' }}"), "");
        assert_eq!(show.trouble(), "");
        positions(&mut show).into_iter().for_each(|at| assert_near(at, [99.75, 83.25], 0.3));
    }
}

#[test]
fn a_population_with_nowhere_to_stand_is_warned_of() {
    let buried = "obstacle 'o' { rect = { 2, 2, 4, 4 } } zone 'den' { rect = { 3, 3, 1, 1 } }\npopulate { 'fish', zone = 'den' }";
    let mut show = within(buried, "");
    assert_has(&show.trouble(), &["the zone \"den\" has no floor that a fish fits on", "piece.lua:2"]);
    assert!(show.position().x < 1.91 || show.position().y < 1.91, "{}", show.position());
    assert_eq!(within(&buried.replace("3, 3, 1, 1", "3, 3, 4, 1"), "").trouble(), "");
    let giant = within("populate { 'fish' }", "body { radius = 6 }");
    assert_has(&giant.trouble(), &["the room has no floor that a fish fits on", "radius of 6 m"]);
}

#[test]
fn a_save_or_a_fade_that_would_take_the_floor_away_is_left_out() {
    let room = |width: u8| {
        format!(
            "obstacle 'lid' {{ rect = {{ 0, 0, {width}, 10 }} }} populate {{ 'fish', at = {{ 12, 5 }} }} preset 'shut' {{ ['piece/lid/rect/width'] = 20 }}"
        )
    };
    let piece = Piece::of(&room(4), "on { message { 'shut', run = function() fade_to('shut') end } }");
    let mut show = piece.show();
    piece.save("piece.lua", room(20));
    assert_has(&show.reload().unwrap_err().to_string(), &["no floor"]);
    show.send("fish", "shut", None);
    assert_has(&show.ticks(5).trouble(), &["a tuning is left out", "no floor"]);
    assert_near(show.position(), [12.0, 5.0], 0.0);
}
