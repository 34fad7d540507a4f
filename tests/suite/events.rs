//! When events fire, and what they do.

use crate::support::*;

const SWIMS_EAST: &str =
    "body { radius = 0.1, max_speed = 3, max_force = 1000 } local east = { seek { { 1e4, 50 }, weight = 1000 } } ";

#[test]
fn timers_count_from_the_start_of_the_state() {
    let mut show = lone(
        "state 'a' { on = { every { 0.25, run = say 'beat' }, after { 0.1, run = say 'once' }, after { 1, go = 'b' } } }
         state 'b' { run = say 'b', on = { after { 0.5, go = 'b' } } }",
    );
    assert_eq!(
        show.seconds(2.0).lines(),
        ["3 once", "8 beat", "15 beat", "23 beat", "30 beat", "30 b", "45 b", "60 b"]
    );
}

#[test]
fn between_is_drawn_afresh_on_each_entry() {
    let lines = lone("state 'a' { run = say '', on = { after { between(1, 2), go = 'a' } } }").seconds(150.0).lines();
    let ticks: Vec<i32> = lines.iter().skip(1).map(|line| line.trim().parse().unwrap()).collect();
    let stays: Vec<i32> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(stays.iter().all(|stay| (30..=60).contains(stay)), "{stays:?}");
    assert!(stays.iter().any(|&stay| stay < 35) && stays.iter().any(|&stay| stay > 55), "{stays:?}");
}

#[test]
fn a_weighted_go_follows_its_weights() {
    let mut show = within(
        "populate { 'fish', count = 4000 }",
        "traits { keen = 3 } state 'a' { on = { after { 0, go = { b = 'keen', c = 1, d = 0 } } } } state 'b' {} state 'c' {} state 'd' {}",
    );
    let counts =
        ["b", "c", "d"].map(|state| show.ticks(1).frame().creatures().filter(|fish| fish.state() == state).count());
    assert!((2900..3100).contains(&counts[0]) && counts[0] + counts[1] == 4000 && counts[2] == 0, "{counts:?}");
}

#[test]
fn the_first_transition_wins_and_top_level_events_come_first() {
    let mut show = lone(
        "feelings { fear = 0.7 } on { feeling { 'fear', above = 0.7, go = 'b' } }
         state 'a' { on = { after { 0, run = say 'too late', go = 'c' } } }
         state 'b' { on = { after { 0.1, run = say 'not blocked' } } } state 'c' {}",
    );
    assert_eq!(show.seconds(1.0).lines(), ["4 not blocked"]);
    assert_eq!(show.state(), "b");
}

#[test]
fn a_layer_moves_once_a_tick() {
    let mut show = lone(
        "state 'a' { run = function() go('b') log('never') end }
         state 'b' { run = function() log('b') go('c') end }
         state 'c' { run = function() log('c') go('d') end } state 'd' { run = say 'd' }",
    );
    assert_eq!([(); 3].map(|()| show.ticks(1).state()), ["b", "c", "d"]);
    assert_eq!(show.lines(), ["1 b", "2 c", "3 d"]);
}

#[test]
fn busy_holds_off_top_level_moves_but_not_handlers() {
    let mut show = lone(
        "feelings { fear = 1 } on { feeling { 'fear', above = 0.5, go = 'flee' }, message { 'hi', run = say 'heard' } }
         state 'eat' { busy = true, on = { after { 1, go = 'idle' } } } state 'idle' {} state 'flee' { run = say 'flee' }",
    );
    show.send("fish", "hi", None);
    assert_eq!(show.seconds(2.0).lines(), ["1 heard", "31 flee"]);
}

#[test]
fn drift_is_per_second_and_stays_within_bounds() {
    let mut show = lone(
        "feelings { a = 0, b = 0.5, c = 0.5, d = 0.9 } state 's' { drift = { a = 0.1, b = -1, c = 9, d = 1e-6 } }",
    );
    let values: Vec<f32> =
        show.seconds(5.0).frame().creatures().flat_map(|fish| fish.feelings()).map(|feeling| feeling.1).collect();
    assert!(
        values.iter().zip([0.5, 0.0, 1.0, 0.900005]).all(|(value, exact)| (value - exact).abs() < 2e-6),
        "{values:?}"
    );
}

#[test]
fn a_while_event_with_no_go_fires_once_each_time_it_becomes_true() {
    let mut show = lone("senses { range = 2 } on { see { 'visitor', run = say 'seen' } }");
    show.visitor(1, 51.0, 50.0).ticks(10).visitor(1, 60.0, 50.0).ticks(10).visitor(1, 51.0, 50.0).ticks(10);
    assert_eq!(show.lines(), ["1 seen", "21 seen"]);
}

#[test]
fn seeing_is_limited_by_range_and_field_of_view_and_losing_is_not() {
    let fish = "senses { range = 1, visitors = 3, fov = 90 }
        state 'a' { on = { see { 'visitor', go = 'b' } } } state 'b' { on = { lose { it, go = 'c' } } } state 'c' { run = say 'lost' }";
    for (x, y, state) in [(52.9, 50.0, "b"), (53.1, 50.0, "a"), (52.0, 51.9, "b"), (52.0, 52.1, "a"), (49.0, 50.0, "a")]
    {
        assert_eq!(lone(fish).visitor(1, x, y).ticks(2).state(), state, "at {x}, {y}");
    }
    let mut show = lone(fish);
    show.visitor(1, 52.0, 50.0).ticks(1).visitor(1, 48.0, 50.0).ticks(99).visitor(1, 40.0, 50.0);
    assert_eq!(show.seconds(2.0).lines(), ["130 lost"]);

    let mut show = lone(fish);
    show.visitor(1, 52.0, 50.0).ticks(5).remove_visitor(1);
    assert_eq!(show.ticks(5).lines(), ["6 lost"]);
}

#[test]
fn a_guard_tries_the_nearest_first_ten_times_a_second() {
    let mut show = lone(
        "state 'a' { on = { see { 'visitor', go = 'b', only = function(me, it) log(it.id) return now() > 0.12 and it.id == 3 end } } }
         state 'b' { run = function(me, it) log('with', it.id, it == me.it) end }",
    );
    show.visitor(7, 52.5, 50.0).visitor(8, 50.5, 50.0).visitor(9, 48.5, 50.0);
    assert_eq!(show.ticks(9).lines(), ["1 2", "1 3", "1 1", "4 2", "4 3", "4 with 3 true"]);
}

#[test]
fn think_sets_how_often_when_is_asked() {
    let mut show =
        lone("senses { think = 2 } on { when { function() log('asked') return now() > 0.9 end, run = say 'true' } }");
    assert_eq!(show.ticks(50).lines(), ["1 asked", "16 asked", "31 asked", "31 true", "46 asked"]);
}

#[test]
fn a_while_event_restarts_its_own_state_only_for_a_different_it() {
    let mut show =
        lone("state 'a' { run = function(me, it) log(it and it.id) end, on = { see { 'visitor', go = 'a' } } }");
    show.ticks(2).visitor(1, 52.0, 50.0).ticks(10).visitor(2, 51.0, 50.0).ticks(10);
    assert_eq!(show.lines(), ["1 nil", "3 1", "13 2"]);
}

#[test]
fn a_transition_without_a_subject_keeps_it() {
    let mut show = lone(
        "state 'a' { on = { see { 'visitor', go = 'b' } } } state 'b' { on = { after { 0.1, go = 'c' } } }
         state 'c' { run = function(me, it) log(it.species, it.id) end }",
    );
    assert_eq!(show.visitor(1, 51.0, 50.0).ticks(9).lines(), ["4 visitor 1"]);
}

#[test]
fn zones_are_entered_and_left_even_within_one_tick() {
    let zones = "zone 'home' { circle = { 50, 50, 0.55 } } zone 'wide' { rect = { 51.05, 0, 1, 100 } }
        zone 'thin' { polygon = { { 53.02, 0 }, { 53.04, 0 }, { 53.03, 200 } } }";
    let mut show = within(
        &format!("{ALONE}{zones}"),
        &format!(
            "{SWIMS_EAST} local events = {{}} for _, name in ipairs {{ 'home', 'wide', 'thin' }} do
               table.insert(events, {{ enter {{ name, run = say('in ' .. name) }}, leave {{ name, run = say('out ' .. name) }} }})
             end state 's' {{ steer = east, on = events }}"
        ),
    );
    assert_eq!(show.seconds(2.0).lines(), ["7 out home", "12 in wide", "22 out wide", "32 in thin", "32 out thin"]);
}

#[test]
fn reach_and_touch_are_between_edges() {
    let mut show = within(
        &format!("{ALONE} wall {{ {{ 55.05, 0 }}, {{ 55.05, 100 }} }} place 'post' {{ 53.05, 50 }}"),
        &format!(
            "{SWIMS_EAST} state 's' {{ steer = east, on = {{ reach {{ 'visitor', within = 1, run = say 'near' }},
               touch {{ 'visitor', run = function(me, it) log('touched', it.id) end }}, touch {{ 'post', run = say 'post' }},
               touch {{ 'wall', go = 'stop' }} }} }} state 'stop' {{ run = function(me, it) log('wall', math.round(it.x * 100)) end }}"
        ),
    );
    // The fish is at 50 + (tick - 1) / 10 as a tick begins, and a visitor's radius is 0.25.
    assert_eq!(show.visitor(1, 52.0, 50.0).seconds(3.0).lines(), ["8 near", "18 touched 1", "31 post", "51 wall 5505"]);
}

#[test]
fn bodies_that_pass_through_each_other_in_one_tick_have_touched() {
    let mut show = lone("on { touch { 'visitor', run = say 'hit' } }");
    assert_eq!(show.visitor(1, 45.0, 50.0).ticks(3).visitor(1, 55.0, 50.0).ticks(3).lines(), ["4 hit"]);
}

#[test]
fn messages_arrive_on_the_next_tick_and_none_is_lost() {
    let mut show = within(
        "populate { 'fish', count = 3 }",
        "on { message { 'hi', run = function(me, sender, value) log(me.id, sender.id, value.n, value.from == sender) send(sender, 'ok') end },
              message { 'ok', run = function(me, sender) log('ok', sender.id) end } }
         state 's' { run = function(me) if me.id == 1 then local v = { n = 5, from = me } send('fish', 'hi', v) v.n = 6 end end }",
    );
    assert_eq!(show.ticks(5).lines(), ["2 2 1 5 true", "2 3 1 5 true", "3 ok 2", "3 ok 3"]);
}

#[test]
fn a_message_from_outside_has_no_sender() {
    let mut show = lone(
        "state 'a' { on = { see { 'visitor', go = 'b' } } }
         state 'b' { on = { message { 'cue', run = function(me, sender, value) log(sender, value) end, go = 'c' } } }
         state 'c' { run = function(me, it) log(it.species) end }",
    );
    show.visitor(1, 51.0, 50.0).ticks(1).send("all", "cue", Some(0.5));
    assert_eq!(show.ticks(1).lines(), ["2 nil 0.5", "2 visitor"]);
}

#[test]
fn done_follows_the_end_of_run() {
    let mut show = lone(
        "state 'a' { run = function() wait(0.5) log('end') end, on = { done { go = 'b' } } } state 'b' { run = say 'b' }",
    );
    assert_eq!(show.seconds(1.0).lines(), ["16 end", "17 b"]);
}

#[test]
fn layers_keep_their_own_state_it_and_timers() {
    let mut show = lone(
        "layer 'voice' { first = 'quiet' } on { see { 'visitor', go = 'chirp' } }
         state 'chirp' { layer = 'voice', run = function(me, it) log(me.states.voice, me.state, it.id, me.it == it) end }
         state 'quiet' { layer = 'voice' }
         state 'swim' { on = { after { 1, run = function(me, it) log(it) end } } }",
    );
    assert_eq!(show.ticks(9).visitor(1, 51.0, 50.0).seconds(1.0).lines(), ["10 chirp swim 1 true", "30 nil"]);
    assert_eq!(Vec::from_iter(show.frame().creatures().flat_map(|fish| fish.layers())), [("voice", "chirp")]);
}

#[test]
fn flicker_is_warned_of_with_both_lines_and_deliberate_blinking_is_not() {
    let mut show = lone(
        "feelings { a = 0.5 }\nstate 'x' { on = { feeling { 'a', above = 0.4, go = 'y' } } }\nstate 'y' { run = function()\ngo('x') end }",
    );
    assert_has(&show.seconds(2.0).trouble(), &["flickers", "fish.lua:2", "fish.lua:4"]);
    let mut show =
        lone("state 'x' { on = { after { 0.1, go = 'y' } } } state 'y' { on = { after { 0.1, go = 'x' } } }");
    assert_eq!(show.seconds(5.0).trouble(), "");
}
