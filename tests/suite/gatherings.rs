//! Events about several at once, and about what others are doing.

use crate::support::*;

#[test]
fn a_pair_is_told_once_until_the_two_have_parted() {
    let mut show = lone(
        "backstage {} on { pair { within = 1, seconds = 0.5, run = function(me, a, b) log(a.position.x, b.position.x) end } }",
    );
    show.visitor(1, 10.0, 10.0).visitor(2, 10.5, 10.0).visitor(3, 30.0, 10.0);
    assert_eq!(show.seconds(3.0).lines(), ["16 10 10.5"]);
    assert!(show.visitor(2, 11.25, 10.0).seconds(1.0).visitor(2, 10.5, 10.0).seconds(1.0).lines().is_empty());
    assert!(
        show.visitor(2, 12.0, 10.0)
            .seconds(1.0)
            .visitor(2, 10.5, 10.0)
            .ticks(5)
            .visitor(2, 12.0, 10.0)
            .seconds(1.0)
            .lines()
            .is_empty()
    );
    assert_eq!(show.visitor(2, 10.75, 10.0).seconds(1.0).lines().len(), 1);
}

#[test]
fn count_knows_an_empty_room_the_first_to_come_and_a_crowd_in_a_zone() {
    let fish = "on { count { 'visitor', below = 0, run = say('empty') }, count { 'visitor', zone = 'rug', above = 2, run = say('crowd') },
        count { 'visitor', above = 1, run = function(me, it) log('first', it.position.x) end } }";
    let mut show = within(&format!("{ALONE} zone 'rug' {{ rect = {{ 0, 0, 5, 5 }} }}"), fish);
    show.ticks(2).visitor(7, 1.0, 1.0).ticks(2).visitor(3, 9.0, 1.0).ticks(2).visitor(3, 2.0, 1.0).ticks(2);
    [3, 7].into_iter().for_each(|key| show.remove_visitor(key));
    assert_eq!(show.ticks(2).lines(), ["1 empty", "3 first 1", "7 crowd", "9 empty"]);
}

#[test]
fn see_can_ask_for_a_crowd() {
    let mut show =
        lone("senses { visitors = 9 } on { see { 'visitor', together = 3, spacing = 1, run = say('crowd') } }");
    assert!(show.visitor(1, 53.0, 50.0).visitor(2, 53.5, 50.0).visitor(3, 56.0, 50.0).ticks(5).lines().is_empty());
    assert_eq!(show.visitor(3, 54.0, 50.0).ticks(5).lines(), ["6 crowd"]);
}

fn among_crabs(fish: &str, crab: &str) -> bestiary::Show {
    let piece = format!("{ALONE} populate {{ 'crab', at = {{ 50.15, 50 }} }}");
    Piece::new(&[("piece.lua", &piece), ("fish.lua", &format!("{LOG}{fish}")), ("crab.lua", crab)]).show()
}

#[test]
fn see_can_ask_for_a_state_or_its_parent_but_not_a_secret_one() {
    let fish =
        "on { see { 'crab', state = 'graze', run = say('graze') }, see { 'crab', state = 'calm', run = say('calm') } }";
    let crab = "state 'a' { on = { after { 0.2, go = 'graze' } } } state 'graze' { parent = 'calm' } state 'calm' {}";
    assert_eq!(among_crabs(fish, crab).ticks(20).lines(), ["7 graze", "7 calm"]);
    assert!(among_crabs(fish, &format!("{crab} secret {{ 'state' }}")).ticks(20).lines().is_empty());
    let wrong = Piece::of(ALONE, "state 'graze' { on = { see { 'fish', state = 'grase', go = 'graze' } } }");
    assert_has(&wrong.refusal(), &["did you mean \"graze\"?"]);
}

#[test]
fn see_touch_and_hear_take_anything_or_a_list() {
    let fish = "local function of(what) return function(me, it) print(what, it.species) end end
        on { see { run = of('see') }, touch { run = of('touch') }, hear { run = of('hear') }, see { { 'visitor', 'crab' }, run = of('list') } }";
    let mut lines = among_crabs(fish, "state 'a' { run = function() sound('click') end }").ticks(5).lines();
    lines.sort();
    assert_eq!(lines, ["hear crab", "list crab", "see crab", "touch crab"]);
}

#[test]
fn one_who_is_born_in_a_zone_is_inside_it() {
    let fish = "state 'a' { steer = { seek { { 90, 50 } } }, on = { inside { 'rug', run = say('in') }, outside { 'rug', run = function() print('out') end } } }";
    let mut show = within(&format!("{ALONE} zone 'rug' {{ circle = {{ 50, 50, 1 }} }}"), fish);
    assert_eq!(show.seconds(3.0).lines(), ["1 in", "out"]);
}

#[test]
fn a_zone_is_kept_out_of_from_birth_and_against_other_words() {
    for word in ["keep_out { 'pond' }", "dodge { 'pond' }"] {
        let piece = "room { size = { 8, 8 } } zone 'pond' { circle = { 4, 4, 2 } } populate { 'fish', count = 100, except = 'pond' }";
        let mut show = within(piece, &format!("state 'a' {{ steer = {{ seek {{ 'pond', weight = 2 }}, {word} }} }}"));
        for _ in 0..200 {
            let nearest =
                positions(&mut show).iter().map(|at| at.truncate().distance([4.0; 2].into())).fold(9.0, f32::min);
            assert!(nearest > 2.0, "{word}: {nearest}");
            show.step();
        }
    }
}

#[test]
fn a_zigzag_veers_to_each_side_by_turns_and_still_gets_away() {
    let mut show = lone(
        "body { max_force = 30 } state 'a' { steer = { flee { { 0, 50 }, weight = 30, zigzag = 45, every = 0.5 } } }",
    );
    let sideways = Vec::from_iter((0..120).map(|_| show.ticks(1).velocity().y));
    let turns = sideways.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
    assert!((7..=8).contains(&turns) && sideways.iter().any(|speed| *speed > 0.65), "{sideways:?}");
    assert!(show.position().x > 52.5);
}

#[test]
fn grass_is_eaten_and_grows_back() {
    let fish = "state 'eat' { eats = { grass = 3 }, on = { smell { 'grass', below = 0.05, go = 'rest', run = say('bare') } } }
        state 'rest' { on = { smell { 'grass', above = 0.525, run = say('half') }, smell { 'grass', above = 1.01, run = say('too much') } } }";
    let lines = within(&format!("{ALONE} scent 'grass' {{ grows = 1, spread = 0, half_life = 5, cell = 1 }}"), fish)
        .seconds(60.0)
        .lines();
    let [bare, half] = [0, 1].map(|line| lines[line].split(' ').next().unwrap().parse::<i32>().unwrap());
    assert!(lines.len() == 2 && bare > 5 && (half - bare - 150).abs() < 15, "{lines:?}");
}
