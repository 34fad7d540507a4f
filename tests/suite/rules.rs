//! The rule tree, and goals.

use crate::support::*;

/// States that say when they are entered, and a message that sets the feeling `x`.
fn ruled(declarations: &str) -> bestiary::Show {
    within(
        &format!("{ALONE} zone 'here' {{ circle = {{ 50, 50, 1 }} }} zone 'there' {{ circle = {{ 9, 9, 1 }} }}"),
        &format!(
            "feelings {{ x = 0 }} on {{ message {{ 'x', run = function(me, _, x) me.feelings.x = x end }} }} state 'first' {{}}
             for _, name in ipairs {{ 'a', 'b', 'c' }} do state(name) {{ run = function(_, it) log(name, it) end }} end {declarations}"
        ),
    )
}

fn with_x(show: &mut bestiary::Show, values: &[f64]) -> Vec<String> {
    for &x in values {
        show.send("fish", "x", Some(x));
        show.ticks(10);
    }
    show.lines()
}

#[test]
fn the_strongest_open_leaf_wins_and_a_branch_only_gates() {
    let mut show = ruled(
        "rules { rule 'shut' { zone = 'there', rules = { rule 'never' { strength = 9, go = 'c' } } },
           rule 'weak branch' { zone = 'here', strength = 0.01, rules = { rule 'steady' { strength = 0.5, go = 'a' } } },
           rule 'moody' { strength = 'x', go = 'b' }, rule 'off' { strength = 0, rules = { rule 'hidden' { strength = 9, go = 'c' } } } }",
    );
    assert_eq!(with_x(&mut show, &[0.0, 0.4, 0.6, 0.2]), ["1 a nil", "21 b nil", "31 a nil"]);
}

#[test]
fn a_tie_goes_to_the_winner_and_then_to_the_first_written() {
    let mut show = ruled(
        "rules { rule 'one' { strength = 0.5, go = 'a' }, rule 'two' { strength = 0.5, go = 'c' }, rule 'moody' { strength = 'x', go = 'b' } }",
    );
    assert_eq!(with_x(&mut show, &[0.5, 0.6, 0.5]), ["1 a nil", "11 b nil"]);
}

#[test]
fn a_state_carries_on_between_changes_of_winner_and_can_return_to_it() {
    let mut show = ruled(
        "rules { rule 'always' { go = 'hub' } } state 'hub' { run = say 'hub', on = { after { 1, go = 'away' } } }
         state 'away' { run = say 'away', on = { after { 1, go = rules } } }",
    );
    assert_eq!(show.ticks(70).lines(), ["1 hub", "31 away", "61 hub"]);
}

#[test]
fn with_no_open_leaf_nothing_changes_and_a_leaf_can_win_again() {
    let mut show = ruled("rules { rule 'moody' { strength = 'x', go = 'a' } }");
    assert_eq!(with_x(&mut show, &[1.0, 0.0, 1.0]), ["1 a nil", "21 a nil"]);
}

#[test]
fn a_busy_state_is_left_be_and_the_winner_then_takes_over() {
    let mut show = ruled(
        "rules { rule 'work' { strength = 0.5, go = 'work' }, rule 'moody' { strength = 'x', go = 'b' } }
         state 'work' { busy = true, run = function() wait(1) go('c') end }",
    );
    assert_eq!(with_x(&mut show, &[0.0, 1.0, 1.0, 1.0]), ["31 c nil", "32 b nil"]);
}

#[test]
fn a_function_is_asked_ten_times_a_second_and_only_behind_open_gates() {
    let mut show = ruled(
        "rules { rule 'asked' { strength = function(me) log('asked') return now() > 0.2 and 1 or 0 end, go = 'a' },
           rule 'shut' { zone = 'there', strength = say 'never', go = 'b' } }",
    );
    assert_eq!(show.ticks(8).lines(), ["1 asked", "4 asked", "7 asked", "7 a nil"]);
    for bad in ["0 / 0", "'high'"] {
        let mut show = ruled(&format!("rules {{ rule 'r' {{ strength = function() return {bad} end, go = 'a' }} }}"));
        assert_has(&show.ticks(3).trouble(), &["a strength must be a real number", "fish.lua:2"]);
        assert_eq!(show.state(), "first");
    }
}

#[test]
fn a_trigger_lasts_one_tick_and_may_be_outweighed() {
    let mut show = ruled(
        "rules { rule 'moody' { strength = 'x', go = 'a' }, rule 'startle' { trigger = 'bang', strength = 0.5, go = 'b' } }",
    );
    let mut bang_at = |x| {
        with_x(&mut show, &[x]);
        show.send("fish", "bang", None);
        show.ticks(10).lines()
    };
    assert_eq!([bang_at(0.2), bang_at(0.9)], [vec!["11 b nil"], vec![]]);
}

#[test]
fn what_a_branch_sees_becomes_it_and_a_rule_moves_the_layer_of_its_go() {
    let mut show = ruled(
        "layer 'voice' {} state 'quiet' { layer = 'voice' } state 'hail' { layer = 'voice', run = function(me, it) log(me.state, it) end }
         rules { rule 'company' { see = 'visitor', rules = { rule 'hail' { go = 'hail' } } } }",
    );
    assert_eq!(show.ticks(4).visitor(1, 51.0, 50.0).ticks(4).lines(), ["5 first visitor 1"]);
}

#[test]
fn goals_take_the_shortest_way_and_the_worthier_goes_first() {
    let states = |start: &str| {
        let mut show = lone(&format!(
            "feelings {{ hunger = 0.6, thirst = 0.9, food = 0, coin = 0 }} feelings {{ {start} }} on {{ done {{ go = rules }} }}
             goal 'fed' {{ want = {{ hunger = 0 }}, worth = 'hunger' }} goal 'watered' {{ want = {{ thirst = 'very low' }}, worth = 'thirst' }}
             state 'idle' {{}} local function step(name, needs, brings)
               state(name) {{ needs = needs, brings = brings, run = function() print(name) wait(0.5) end }} end
             step('work', nil, {{ coin = 1 }}) step('buy', {{ coin = true }}, {{ food = 1, coin = 0 }}) step('sell', {{ food = true }}, {{ coin = 1 }})
             step('eat', {{ food = true }}, {{ hunger = 0, food = 0 }}) step('drink', nil, {{ thirst = 0 }})"
        ));
        show.seconds(5.0).lines().join(" ")
    };
    assert_eq!(
        ["", "thirst = 0.3, coin = 1", "thirst = 0, food = 1"].map(states),
        ["drink work buy eat", "buy eat drink", "eat"]
    );
}

#[test]
fn returning_to_a_winner_in_another_layer_does_not_restart_it() {
    let mut show = lone("layer 'voice' {} feelings { x = 1 } rules { rule 'r' { go = 'sing' } } state 'a' { on = { feeling { 'x', above = 0.5, go = rules } } }
state 'quiet' { layer = 'voice' } state 'sing' { layer = 'voice', run = say 'sing' }");
    assert_eq!(show.seconds(1.0).lines(), ["1 sing"]);
}
