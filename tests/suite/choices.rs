//! Criteria, prerequisites, relationships and learning.

use crate::support::*;

const COUNT: f64 = 6000.0;

fn shares<const N: usize>(fish: &str, states: [&str; N]) -> [f64; N] {
    let mut show = within("room { size = { 100, 100 } } populate { 'fish', count = 6000 }", fish);
    assert_eq!(show.ticks(6).trouble(), "");
    states.map(|state| show.frame().creatures().filter(|fish| fish.state() == state).count() as f64 / COUNT)
}

#[track_caller]
fn assert_in_proportion<const N: usize>(shares: [f64; N], weights: [f64; N]) {
    let total: f64 = weights.iter().sum();
    assert!(
        shares.iter().zip(weights).all(|(share, weight)| (share - weight / total).abs() < 0.02),
        "{shares:?} for {weights:?}"
    );
}

const OPTIONS: &str = "state 'a' { tags = 'way', attributes = { cost = 0.25, fun = 1 } } state 'b' { tags = { 'way' }, attributes = { cost = 0.5, fun = 0.5 } }
    state 'c' { tags = 'way', attributes = { cost = 0.75 } } state 'd' { tags = 'way', needs = { wealth = 'high' }, attributes = { cost = 0.5 } }";

#[test]
fn scores_follow_the_manuals_formula_natively_and_in_lua() {
    let declarations =
        "traits { wealth = 0.5, zest = 0.5 } criterion 'fun' { { 'fun', is = 'high', weight = mine 'zest' } }
        criterion 'best' { { 'cost', near = mine 'wealth', weight = 2 }, { criterion = 'fun' } }";
    let bell = |off: f64, weight: f64| 2f64.powf(-weight * (off / 0.25).powi(2));
    // c has no fun, which counts as 0.5 off; d's need is not met.
    let weights = [bell(0.25, 2.0), bell(0.25, 0.5), bell(0.25, 2.0) * bell(0.5, 0.5), 0.0];
    for first in
        ["on = { done { go = tagged 'way', using = 'best' } }", "run = function() go(pick(tagged 'way', 'best')) end"]
    {
        assert_in_proportion(
            shares(&format!("{declarations} state 'first' {{ {first} }} {OPTIONS}"), ["a", "b", "c", "d"]),
            weights,
        );
    }
}

#[test]
fn a_criterion_may_itself_be_chosen_natively() {
    let fish = format!(
        "traits {{ wealth = 0.25 }} criterion 'mood' {{ {{ 'pride', near = mine 'wealth' }} }}
         criterion 'thrifty' {{ attributes = {{ pride = 0.25 }}, {{ 'cost', is = 'very low', weight = 50 }} }}
         criterion 'lavish' {{ attributes = {{ pride = 0.5 }}, {{ 'cost', is = 'very high', weight = 50 }} }}
         state 'first' {{ on = {{ done {{ go = {{ 'a', 'c' }}, using = {{ 'thrifty', 'lavish', using = 'mood' }} }} }} }} {OPTIONS}"
    );
    assert_in_proportion(shares(&fish, ["a", "c"]), [2.0, 1.0]);
}

#[test]
fn no_event_leads_to_a_state_until_its_needs_are_met() {
    let mut show = lone(
        "feelings { joy = 0 } state 'a' { drift = { joy = 0.5 }, on = { after { 0, go = 'b' } } } state 'b' { needs = { joy = 0.49 }, run = say 'b' }",
    );
    assert_eq!(show.seconds(2.0).lines(), ["30 b"]);
}

#[test]
fn weights_that_are_all_zero_during_life_leave_the_creature_where_it_is() {
    assert_eq!(
        shares(
            "traits { w = -1, z = 0 } state 'a' { on = { after { 0, go = { b = 'w', c = 'z' } } } } state 'b' {} state 'c' {}",
            ["a"]
        ),
        [1.0]
    );
}

#[test]
fn relationships_have_defaults_and_weigh_in_a_pick() {
    let mut show = within(
        "populate { 'fish', count = 3, at = { 5, 5 } }",
        "traits { liking = toward(0.5), knowledge = toward(0) } criterion 'dear' { { 'liking', is = 'very high' } }
         state 's' { run = function(me) if me.id > 1 then return end
           local others, picked = me:nearby('fish'), 0
           me.traits.liking[others[1]], me.traits.knowledge.greece = 0.75, 0.9
           print(me.traits.liking[others[1]], me.traits.liking[others[2]], others[1].traits.liking[me], me.traits.knowledge.greece, me.traits.knowledge.rome)
           for i = 1, 3000 do picked = picked + (pick(others, 'dear') == others[1] and 1 or 0) if i % 500 == 0 then wait() end end
           print(math.abs(picked / 3000 - 8 / 9) < 0.02, pick({}, 'dear'))
         end }",
    );
    assert_eq!(show.ticks(10).lines(), ["0.75 0.5 0.5 0.9 0", "true nil"]);
}

#[test]
fn a_reward_shifts_the_odds_of_a_native_choice() {
    let fish = "state 'teach' { run = function() choose({ a = 1 }, 'manner') reward('manner', 4) end, on = { done { go = { a = 1, b = 2 }, learn = 'manner' } } }
        state 'a' {} state 'b' {}";
    assert_in_proportion(shares(fish, ["a", "b"]), [1.25f64.powi(4), 2.0]);
}

#[test]
fn learned_weights_have_bounds_and_are_inherited_with_variation() {
    let mut show = lone(
        "state 's' { run = function(me)
           if me.id > 1 then print(me:learned('manner', 'a')) return end
           choose({ b = 1 }, 'manner') reward('manner', -99) choose({ a = 1 }, 'manner') reward('manner', 1)
           print(me:learned('manner', 'b')) for _ = 1, 50 do spawn('fish', { variation = 0.2 }) end
         end }",
    );
    let factors: Vec<f32> = show.ticks(2).lines().iter().map(|line| line.parse().unwrap()).collect();
    assert_eq!((factors[0], factors.len()), (0.05, 51));
    let (least, most) =
        factors[1..].iter().fold((9f32, 0f32), |(least, most), &factor| (least.min(factor), most.max(factor)));
    assert!((1.0..1.08).contains(&least) && (1.42..=1.5).contains(&most), "{least} to {most}");
}
