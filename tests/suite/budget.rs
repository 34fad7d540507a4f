//! When there is more thinking than a tick allows.

use std::collections::BTreeMap;

use crate::support::*;

/// About a tenth of a tick's budget.
const TOIL: &str = "local function toil() for _ = 1, 50000 do end end ";

#[test]
fn those_near_visitors_go_first_and_nobody_starves() {
    let mut show = within(
        "room { size = { 100, 100 } } populate { 'fish', count = 100, at = { 10, 10 } } populate { 'fish', count = 10, at = { 90, 90 } }",
        &format!("{TOIL} state 's' {{ run = function(me) while true do print(me.id) toil() wait() end end }}"),
    );
    let first: Vec<u32> = show.visitor(1, 90.0, 91.0).ticks(1).lines().iter().map(|id| id.parse().unwrap()).collect();
    assert_eq!(first, Vec::from_iter(101..=110));

    let mut turns: BTreeMap<u32, u32> = BTreeMap::new();
    show.ticks(110).lines().iter().for_each(|id| *turns.entry(id.parse().unwrap()).or_default() += 1);
    assert_eq!(turns.len(), 110);
    assert!(turns.values().all(|&count| count >= 8) && turns[&105] > turns[&5] + 3, "{turns:?}");
}

#[test]
fn a_waiting_guard_holds_back_only_the_events_below_it() {
    let states = |events: &str| {
        let mut show = within(
            "populate { 'fish', count = 100 }",
            &format!(
                "{TOIL} local guarded, plain = when {{ function() toil() return true end, go = 'guarded' }}, after {{ 0.1, go = 'plain' }}
                 state 'a' {{ on = {{ {events} }} }} state 'guarded' {{}} state 'plain' {{}}"
            ),
        );
        ["guarded", "plain"]
            .map(|state| show.ticks(15).frame().creatures().filter(|fish| fish.state() == state).count())
    };
    assert_eq!(states("guarded, plain"), [100, 0]);
    assert_eq!(states("plain, guarded"), [20, 80]);
}

#[test]
fn one_tick_events_wait_their_turn_in_order() {
    let mut show = within(
        "populate { 'fish', count = 20 }",
        &format!(
            "{TOIL} on {{ message {{ 'n', run = function(me, _, n) toil() if me.id == 20 then print(n) end end }} }}"
        ),
    );
    (1..=4).for_each(|n| show.send("fish", "n", Some(n.into())));
    assert!(show.ticks(2).lines().is_empty());
    assert_eq!(show.ticks(20).lines(), ["1", "2", "3", "4"]);
}

#[test]
fn a_guard_with_more_candidates_than_a_tick_allows_gets_through_them() {
    let mut show = lone(&format!(
        "{TOIL} state 'a' {{ on = {{ see {{ 'visitor', go = 'b', only = function(me, it) toil() return it.id == 40 end }} }} }} state 'b' {{}}"
    ));
    (0..40).for_each(|key| _ = show.visitor(key, 50.5 + key as f32 / 20.0, 50.0));
    assert_eq!([show.ticks(2).state(), show.ticks(4).state()], ["a", "b"]);
}
