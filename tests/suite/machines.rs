//! Layers that start, call and cue each other; parameters; nested states; and Emergence's events.

use crate::support::*;

const VOICE: &str = "layer 'voice' {} state 'quiet' { layer = 'voice' } ";

#[test]
fn start_does_not_wait_and_begins_afresh() {
    let mut show = lone(&format!(
        "{VOICE} state 'sing' {{ layer = 'voice', run = function() log('sing') wait(1) log('sung') end }}
         state 'a' {{ run = function() start('sing') log('on') wait(0.5) start('sing') start('b') log('never') end }} state 'b' {{ run = say 'b' }}"
    ));
    assert_eq!(show.seconds(2.0).lines(), ["1 on", "1 sing", "16 b", "16 sing", "46 sung"]);
}

#[test]
fn call_waits_and_gives_back_what_was_returned() {
    let mut show = lone(&format!(
        "{VOICE} state 'sum' {{ layer = 'voice', params = {{ a = 1, b = 10 }}, run = function(_, _, p) return p.a + p.b, 'sum' end }}
         state 'slow' {{ layer = 'voice', run = function() wait(1) return 'late' end, on = {{ done {{ go = 'quiet' }} }} }}
         state 'cut' {{ layer = 'voice', run = function() wait(9) return 'never' end, on = {{ after {{ 1, go = 'quiet' }} }} }}
         state 'a' {{ run = function() log(call('sum', nil, {{ a = 2 }})) log(call('sum')) log(call('slow')) log(call('cut')) end }}"
    ));
    assert_eq!(show.seconds(3.0).lines(), ["1 12 sum", "2 11 sum", "33 late", "63"]);
}

#[test]
fn calling_for_ever_or_in_a_ring_is_an_error() {
    assert_has(&lone("state 'a' { run = function() call('a') end }").ticks(2).trouble(), &["too deeply"]);
    let ring = format!(
        "{VOICE} state 'a' {{ run = function() call('b') log('on') end }}\nstate 'b' {{ layer = 'voice', run = function() call('a') end }}"
    );
    let mut show = lone(&ring);
    assert_has(&show.ticks(3).trouble(), &["call each other in a ring", "fish.lua:2"]);
    assert_eq!(show.take_printed(), "1\ton\n");
}

#[test]
fn states_that_go_to_each_other_without_end_are_held_to_one_move_a_tick() {
    for fish in [
        "state 'a' { run = function() go('b') end } state 'b' { run = function() go('a') end }",
        "state 'a' { run = function() go('a') end }",
    ] {
        assert_has(&lone(fish).seconds(1.0).trouble(), &["flickers"]);
    }
}

#[test]
fn a_cue_comes_on_the_next_tick_unless_the_other_is_busy_or_gone() {
    let mut show = within(
        "populate { 'fish', count = 4, at = { 5, 5 } }",
        "state 'a' { run = function(me)
           if me.id == 3 then go('work') elseif me.id == 4 then shared.late = me vanish() elseif me.id == 1 then wait(0.1)
           cue('fish', 'bow') wait(0.1) cue(shared.late, 'bow') end end }
         state 'work' { busy = true } state 'bow' { run = function(me, it) log(me.id, it.id) end }",
    );
    assert_eq!(show.seconds(1.0).lines(), ["5 2 1"]);
    assert_has(&show.trouble(), &["warning", "has gone", "fish.lua:3"]);
}

#[test]
fn parameters_reach_steering_and_events() {
    let mut show = lone(
        "body { max_speed = 9 } traits { long = 2 } state 'a' { on = { after { 0, go = 'dash', with = { seconds = 'long' } } } }
         state 'dash' { params = { seconds = 9, effort = 0.5 }, steer = { seek { { 99, 50 }, weight = 'effort' } }, on = { after { 'seconds', go = 'b' } } }
         state 'b' {}",
    );
    assert_near(show.seconds(3.0).velocity(), [1.0, 0.0], 1e-4);
}

#[test]
fn a_child_shares_its_parents_steering_and_events_and_the_parents_timer_runs_on() {
    let mut show = lone(
        "body { max_speed = 9 } state 'left' { parent = 'out', steer = { seek { { 50, 1e4 }, weight = 0.5 } }, on = { after { 0.6, go = 'right' } } }
         state 'out' { steer = { cohere { { 1e4, 50 }, distance = 1e5 } }, on = { after { 2, go = 'home' }, every { 1, run = function(me) log(me.state, me:is('out')) end } } }
         state 'right' { parent = 'out', on = { after { 0.6, go = 'left' } } } state 'home' { run = function(me) log(me:is('out')) end }",
    );
    assert_eq!(show.seconds(3.0).lines(), ["30 right true", "60 false"]);
    assert!(show.velocity().x > 1.8 && show.velocity().y > 0.4, "{}", show.velocity());
}

#[test]
fn done_is_immediate_in_a_state_with_no_run() {
    assert_eq!(lone("state 'a' { on = { done { go = 'b' } } } state 'b' { run = say 'b' }").ticks(3).lines(), ["1 b"]);
}

#[test]
fn a_touch_tells_with_what_where_and_how_hard() {
    let mut show = within(
        &format!("{ALONE} wall {{ {{ 53, 0 }}, {{ 53, 99 }} }}"),
        "body { max_speed = 2, max_force = 999 } local function tell(_, it, hit) print(it == hit.position or it.species, math.round(hit.position.x * 10), math.round(hit.speed * 10)) end
         state 's' { steer = { seek { { 99, 50 }, weight = 999 } }, on = { touch { 'visitor', run = tell }, touch { 'visitor', harder = 2.1, run = say 'hard' },
           touch { 'wall', harder = 1.9, run = tell, go = 'stop' } } } state 'stop' {}",
    );
    assert_eq!(show.visitor(1, 52.0, 50.0).seconds(2.0).lines(), ["visitor 518 20", "true 530 20"]);
}

#[test]
fn a_sound_fades_with_distance() {
    let mut show = within(
        "room { size = { 30, 10 } } for _, x in ipairs { 1, 1.5, 5, 11, 22 } do populate { 'fish', at = { x, 5 } } end",
        "on { hear { 'drum', run = function(me, it, level) log(me.id, it.id, level) end } }
         state 's' { run = function(me) if me.id == 1 then sound('drum', 2) end end }",
    );
    assert_eq!(show.ticks(3).lines(), ["2 2 1 2", "2 3 1 0.5", "2 4 1 0.2"]);
}

#[test]
fn a_weight_boosts_itself_as_its_target_closes_in() {
    let pull_at = |gap: f32| {
        lone("state 's' { steer = { flee { 'visitor', boost = 4 } } }")
            .visitor(1, 49.65 - gap, 50.0)
            .ticks(1)
            .velocity()
            .x
            * 30.0
    };
    assert_eq!([2.0, 1.0, 0.5, 0.0].map(|gap| (pull_at(gap) * 100.0).round()), [100.0, 100.0, 250.0, 400.0]);
}

#[test]
fn a_parents_parameter_lasts_while_the_creature_is_inside_it() {
    let mut show = lone(
        "state 'a' { run = function() go('one', nil, { d = 5 }) end } state 'out' { params = { d = 1 } }
local function child(next) return { parent = 'out', run = function(_, _, p) print(p.d) wait(0.1) go(next) end } end
state 'one' (child 'two') state 'two' (child 'b') state 'b' { on = { done { go = 'two' } } }",
    );
    assert_eq!(show.ticks(9).lines(), ["5", "5", "1"]);
}
