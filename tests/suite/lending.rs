//! What one species brings to another, and what a person can tell an avatar to do.

use std::path::Path;

use crate::support::*;

const ARM: &str = "joint 'arm' {} ";

fn piece(host: &str, stranger: &str) -> Piece {
    let room = "populate { 'host', at = { 5, 5 } } populate { 'stranger', at = { 6, 5 } }";
    Piece::new(&[("piece.lua", room), ("host.lua", host), ("stranger.lua", stranger)])
}

#[test]
fn an_action_goes_to_whoever_has_its_joints_and_a_missing_feeling_reads_as_0() {
    let host = "feelings { drunk = 1 } action 'lift' { to = 'host', seconds = 1, ease = 0, arm = 40 }
        offers { drink = { run = function(me) act('lift') wait(0.5) me.feelings.drunk = me.feelings.drunk + 1
          print(me:joint('arm').pitch, me.feelings.drunk) return me.feelings.drnk end } }";
    let user = "state 'a' { run = function(me) use(me:nearest('host'), 'drink') end } senses { range = 3, fov = 360 }";
    let mut show = piece(&format!("{ARM}{host}"), &format!("{ARM}{user}")).show();
    assert_has(&show.seconds(1.0).trouble(), &["no feeling called \"drnk\""]);
    assert_eq!(show.take_printed(), "40\t0\n");
    let mut legged =
        piece(&format!("{ARM}{host}"), &format!("joint 'leg' {{}} action 'kick' {{ leg = 1 }} {user}")).show();
    assert_has(&legged.seconds(1.0).trouble(), &["no action called \"lift\""]);
}

#[test]
fn a_cue_brings_its_state_along_unless_the_other_has_its_own() {
    let host = format!(
        "{ARM} action 'flinch' {{ arm = 9 }} state 'rest' {{ run = function() cue('stranger', 'struck') end }}
        state 'struck' {{ act = 'flinch', run = function(me) print('borrowed') wait(0.5) go('rest') end }}"
    );
    let states = |stranger: &str| {
        let mut show = piece(&host, &format!("{ARM}{stranger}")).show();
        let seen =
            [0.3, 1.0].map(|seconds| show.seconds(seconds).frame().creatures().last().unwrap().state().to_owned());
        (seen, show.lines())
    };
    assert_eq!(states("state 'roam' {}"), (["struck".into(), "roam".into()], vec!["borrowed".into()]));
    assert_eq!(states(""), (["struck".into(), "idle".into()], vec!["borrowed".into()]));
    assert_eq!(states("state 'roam' {} state 'struck' {}"), (["struck".into(), "struck".into()], vec![]));
}

#[test]
#[ignore = "needs ../shared"]
fn a_new_species_drinks_and_is_punched_on_the_released_stage() {
    let (folder, released) = (Piece::new(&[]), Path::new(SHARED).join("released/scripts/stage"));
    folder.succeed(&format!("new stage --from {}", released.display()));
    folder.save(
        "stage/robot.lua",
        "require('lib.figure') feelings { thirst = 1 } senses { range = 9, fov = 360 }
        state 'stand' {} state 'sip' { run = function(me) use(me:nearest('bottle'), 'drink') end }",
    );
    folder.save("stage/tests/robot.lua", "test 'robot' (function(t) t:clear() t:spawn('bottle', { at = { 5, 5 } })
        local robot = t:spawn('robot', { at = { 4, 4 }, state = 'sip' }) t:run(2) t:expect(robot:acting('drink')).equals(1) t:run(3)
        t:spawn('guest', { at = { 3.2, 4 }, state = 'fight', it = robot }) t:run(2.5) t:expect(robot:acting('knocked flat')).equals(1)
        t:run(4) t:expect(robot.state).equals('stand') end)");
    folder.succeed("test stage --only robot");
}

#[test]
fn a_toward_trait_counts_in_a_criterion_on_states() {
    let fish = "traits { skill = toward(0) } criterion 'able' { { 'skill', is = 'very high', spread = 0.1 } }
        state 'a' { run = function(me) me.traits.skill.ride = 1 print(pick({ 'walk', 'ride' }, 'able')) end,
          on = { done { go = { 'walk', 'ride' }, using = 'able' } } } state 'walk' {} state 'ride' {}";
    let mut show = within("populate { 'fish', count = 20 }", fish);
    assert_eq!(show.ticks(4).lines(), ["ride"; 20]);
    assert!(show.frame().creatures().all(|fish| fish.state() == "ride"));
}

#[test]
fn a_buffer_holds_on_the_way_into_a_higher_group_and_back() {
    let fish = "joint 'arm' {} action 'sides' { group = 'arms', arm = 0 } action 'behind' { group = 'arms', buffer = 'sides', arm = -50 }
        action 'wave' { group = 'gesture', seconds = 1, arm = 100 }
        state 'a' { run = function(me) act('behind') wait(1) local seconds = act('wave') local mixed, top = 0, 0
          for tick = 1, 90 do wait() mixed = math.max(mixed, me:acting('behind') * me:acting('wave')) top = math.max(top, me:acting('wave')) end
          print(math.round(seconds * 10), mixed, top, me:acting('behind')) end }";
    assert_eq!(lone(fish).seconds(5.0).lines(), ["13 0 1 1"]);
}

#[test]
fn a_sound_for_one_is_heard_by_no_other_however_far_off() {
    let fish = "on { hear { 'psst', run = function(me) print(me.id) end } }
        state 'a' { run = function(me) if me.id == 1 then sound('psst', 0.2, { to = everyone('fish')[3] }) end end }";
    let room = "populate { 'fish', at = { 1, 1 }, count = 2 } populate { 'fish', at = { 15, 9 } }";
    assert_eq!(within(room, fish).ticks(5).lines(), ["3"]);
}
