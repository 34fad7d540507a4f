//! Values of the whole piece, interludes, and the looks that follow them.

use crate::support::*;

const NIGHT: &str =
    "values { dusk = 0 } scene 'evening' { seconds = 10, to = { dusk = 1 } } scene 'night' { seconds = 5 }
    scene 'attract' { interlude = true, to = { dusk = 0 }, fade = 1 }";

const REPORTS: &str = "on { message { 'tell', run = function() local scene, seconds = playing()
      print(scene, math.round(seconds), math.round(get_value('dusk') * 10)) end },
    message { 'attract', run = function() cut_to('attract') end }, message { 'resume', run = function() resume() end } }";

fn after(show: &mut bestiary::Show, message: &str, seconds: f32) -> Vec<String> {
    show.send("fish", message, None);
    show.seconds(seconds).lines()
}

#[test]
fn a_scene_moves_a_value_that_events_and_steering_follow() {
    let fish = "body { max_speed = 9 } on { level { 'dusk', above = 0.5, run = say('dark') }, during { 'night', 'attract', run = say('late') } }
        state 'a' { max_speed = lerp(2, 1, 'dusk'), steer = { seek { { 99, 50 }, weight = 4 } } }";
    let mut show = within(&format!("{ALONE} {NIGHT}"), fish);
    assert!((show.seconds(2.5).velocity().x - 1.75).abs() < 0.02);
    assert!((show.seconds(10.0).velocity().x - 1.0).abs() < 0.001);
    assert_eq!(show.lines(), ["151 dark", "300 late"]);
}

#[test]
fn after_an_interlude_the_scene_and_its_values_go_on_from_where_they_were() {
    let mut show = within(&format!("{ALONE} {NIGHT}"), REPORTS);
    after(show.seconds(4.0), "attract", 30.0);
    assert_eq!(after(&mut show, "tell", 0.1), ["attract 30 0"]);
    after(&mut show, "resume", 3.0);
    assert_eq!(after(&mut show, "tell", 9.0), ["evening 7 7"]);
    assert_eq!(after(&mut show, "tell", 0.1), ["evening 1 10"], "the timeline goes round without its interlude");
}

#[test]
fn an_interlude_outlives_a_restart() {
    let fish = "state 'a' { run = function() if playing() == 'attract' then resume() wait(0.1)
        print(playing() == 'night' and select(2, playing()) > 0.3) else cut_to('night') wait(0.3) cut_to('attract') wait(99) end end }";
    let piece = Piece::of(&format!("{ALONE} {NIGHT}"), fish);
    piece.succeed("sim . --seconds 0.6 --snapshot kept");
    let resumed = piece.succeed("sim . --seconds 0.4 --resume kept");
    assert_has(&resumed.out, &["true"]);
}

#[test]
fn a_function_sets_a_value_over_time() {
    let mut show = within(
        &format!("{ALONE} values {{ dusk = 1 }}"),
        "state 'a' { run = function() set_value('dusk', 0, 2) wait(1) print(get_value('dusk')) wait(2) print(get_value('dusk')) end }",
    );
    assert_eq!(show.seconds(4.0).lines(), ["0.5", "0"]);
}

/// The colour in the middle of a picture, and the one near its corner.
fn colors(piece: &str, fish: &str, seconds: f32) -> [[u8; 3]; 2] {
    let piece =
        Piece::of(&format!("room {{ size = {{ 10, 10 }} }} populate {{ 'fish', at = {{ 5, 5 }} }} {piece}"), fish);
    let shot = crate::pictures::picture(&piece, seconds);
    [shot.at(5.0, 5.0), shot.at(1.0, 1.0)]
}

/// A still has a dark blue floor, which shows through.
#[track_caller]
fn assert_color(found: [u8; 3], expected: [u8; 3]) {
    assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 26), "{found:?} is not {expected:?}");
}

const DOT: &str = "body { radius = 0.5 } look { shape = 'dot', color = '#ff0000', glow = 0 } state 'a' {}";

#[test]
fn a_look_in_another_layer_goes_over_the_main_one() {
    let fish = format!(
        "{DOT} layer 'coat' {{}} state 'plain' {{ layer = 'coat', on = {{ after {{ 1, go = 'blue' }} }} }}
        state 'blue' {{ layer = 'coat', look = {{ color = '#0000ff' }} }}"
    );
    assert_color(colors("", &fish, 0.9)[0], [255, 0, 0]);
    assert_color(colors("", &fish, 3.0)[0], [0, 0, 255]);
    assert_color(
        colors("", &format!("{DOT} on {{ after {{ 0.1, run = function(me) me:color(hsv(120)) end }} }}"), 2.0)[0],
        [0, 255, 0],
    );
}

#[test]
fn a_preset_fades_colours_and_a_value_fades_a_backdrop() {
    let piece = "backdrop 'sky' { color = '#000000' } preset 'dawn' { ['backdrop/sky/color'] = '#00c800', ['fish/look/color'] = '#0000ff' }";
    let fish = format!("{DOT} on {{ after {{ 0, run = function() fade_to('dawn', 4) end }} }}");
    let [fish_color, sky] = colors(piece, &fish, 2.0);
    assert_color(fish_color, [128, 0, 128]);
    assert_color(sky, [0, 100, 0]);
    assert_color(
        colors("values { day = 0.5 } backdrop 'sky' { color = '#c8c8c8', opacity = 'day' }", DOT, 0.5)[1],
        [100; 3],
    );
}

#[test]
fn a_backdrop_shows_a_scent() {
    let piece = "zone 'bed' { circle = { 5, 5, 1 } } scent 'grass' { grows = 1, from = 'bed', spread = 0 }
        backdrop 'grass' { scent = 'grass', color = '#00ff00' }";
    let [middle, corner] = colors(piece, "backstage {}", 0.5);
    assert_color(middle, [0, 128, 0]);
    assert_eq!(corner, colors("", "backstage {}", 0.5)[1]);
}
