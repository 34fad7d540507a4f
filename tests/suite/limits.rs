//! Each limit that the reference states can be reached, and is the one that is named past it.

use crate::support::*;

/// The number in the row of the reference's table that counts this.
fn stated(what: &str) -> usize {
    let rows = include_str!("../../docs/reference/words.md").lines().filter(|line| line.contains(&format!("| {what}")));
    let mut numbers = rows.flat_map(|row| row.split('|')).filter_map(|cell| cell.trim().replace(',', "").parse().ok());
    numbers.next().unwrap_or_else(|| panic!("no limit on {what}"))
}

/// `each(f)` calls a function for each number up to `N`, and `list(f)` and `keyed(f)` make tables of what it gives.
const HELPERS: &str = "local function each(f) for i = 1, N do f('n' .. i, i) end end
    local function list(f) local t = {} each(function(name, i) t[i] = f(name, i) end) return t end
    local function keyed(f) local t = {} each(function(name, i) t[name] = f(name, i) end) return t end\n";

fn assert_reached(file: &str, cases: &[(&str, &str)]) {
    for (what, code) in cases {
        let (most, piece) = (stated(what), Piece::of("populate { 'fish' }", ""));
        let with = |count: usize| piece.save(file, format!("local N = {count} {HELPERS} {code}"));
        with(most);
        assert_eq!(piece.show().ticks(3).trouble(), "", "{what}");
        with(most + 1);
        let refusal = match bestiary::Show::open(piece.path(), Default::default()) {
            Ok(mut show) => show.ticks(3).trouble(),
            Err(error) => error.to_string(),
        };
        assert!(refusal.contains(&format!("is {most}")), "{what}: {refusal}");
    }
}

#[test]
fn those_of_a_species() {
    assert_reached(
        "fish.lua",
        &[
            ("rules in a species", "state 's' {} rules(list(function(n) return rule(n) { go = 's' } end))"),
            (
                "rules in a species",
                "state 's' {} N -= 1 rules { rule 'all' { rules = list(function(n) return rule(n) { go = 's' } end) } }",
            ),
            (
                "states in a species",
                "each(function(n) state(n) { steer = { wander {} }, on = { after { 1, go = 'n1' } } } end)",
            ),
            ("layers in a species", "N -= 1 each(function(n) layer(n) {} state(n) { layer = n } end)"),
            ("layers in a species", "N -= 1 layer 'main' {} each(function(n) layer(n) {} state(n) { layer = n } end)"),
            ("words in a `steer`", "state 's' { steer = list(function() return separate {} end) }"),
            ("words in a `steer`", "on(list(function() return every { 9, run = print } end))"),
            ("feelings, or traits", "feelings(keyed(function() return 0 end))"),
            ("feelings, or traits", "traits(keyed(function() return 0 end))"),
            ("levels of nested", "each(function(n, i) state(n) { parent = i > 1 and 'n' .. i - 1 or nil } end)"),
            (
                "numbers, or targets, among the parameters of a state and its parents",
                "state 's' { params = keyed(function() return 0 end) }",
            ),
            ("criteria in a species", "each(function(n) criterion(n) { { 'size', is = 'low' } } end)"),
            ("clauses in a criterion", "criterion 'c' (list(function(n) return { n, is = 'low' } end))"),
            (
                "goals in a species",
                "feelings { f = 1 } state 's' { brings = { f = 0 } } each(function(n) goal(n) { want = { f = 0 } } end)",
            ),
            (
                "states that `bring`",
                "feelings { f = 1 } goal 'g' { want = { f = 0 } } each(function(n) state(n) { brings = { f = 0 } } end)",
            ),
            ("joints in a body", "each(function(n, i) joint(n) { on = i > 1 and 'n' .. i - 1 or nil } end)"),
            ("parts in a body", "each(function() part { 'ball', size = { 1, 1, 1 } } end)"),
            ("actions in a species", "joint 'j' {} each(function(n) action(n) { j = 1 } end)"),
            ("members of a group", "group { size = N, invites = 'fish' }"),
            (
                "values that a species publishes",
                "traits(keyed(function() return 0 end)) publish(list(function(n) return n end))",
            ),
        ],
    );
}

#[test]
fn those_of_a_function() {
    assert_reached(
        "fish.lua",
        &[
            (
                "entries in a message",
                "state 's' { run = function(me) send(me, 'm', list(function() return 1 end)) end }",
            ),
            ("creatures from `me:nearby`", "state 's' { run = function() pick(list(function() return 's' end)) end }"),
            (
                "`spawn`s in a tick",
                "state 's' { run = function(me) if me.id == 1 then each(function() spawn('fish') end) end end }",
            ),
            ("`emit`s in a tick", "state 's' { run = function() each(function() emit('e') end) end }"),
            (
                "entries in a creature's",
                "state 's' { run = function(me) each(function(_, i) me.memory[i] = i end) end }",
            ),
            ("entries in `shared`", "state 's' { run = function() each(function(_, i) shared[i] = i end) end }"),
        ],
    );
}

#[test]
fn those_of_a_piece() {
    assert_reached(
        "piece.lua",
        &[
            ("zones, paths", "each(function(n) zone(n) { rect = { 1, 1, 2, 2 } } end)"),
            ("zones, paths", "each(function(n) path(n) { { 1, 1 }, { 2, 2 } } end)"),
            ("zones, paths", "each(function(n) place(n) { 1, 1 } end)"),
            ("zones, paths", "each(function(n) flow(n) { velocity = { 1, 0 } } end)"),
            ("doors, or obstacles", "each(function(n) door(n) { { 1, 1 }, { 2, 2 } } end)"),
            ("waypoints", "each(function(n, i) waypoint(n) { i / 20, 1 } end)"),
            ("scents", "each(function(n) scent(n) {} end)"),
            ("scenes", "each(function(n) scene(n) {} end)"),
            ("presets", "each(function(n) preset(n) {} end)"),
            ("projectors", "each(function(n) projector(n) {} end)"),
            ("kinds |", "each(function(n, i) kind(n) { is = i > 1 and 'n' .. i - 1 or nil } end)"),
            ("kinds and facts", "causes {} each(function(n) kind(n) {} effect('e' .. n) { on = n } end)"),
            ("effects |", "causes {} kind 'k' {} each(function(n) effect(n) { on = 'k' } end)"),
            ("hazards", "causes {} kind 'k' {} each(function(n) hazard(n) { primary = 'k' } end)"),
        ],
    );
}

#[test]
fn the_strongest_of_a_thousand_rules_in_one_list_wins() {
    let fish = "local all = {} for i = 1, 1000 do state('s' .. i) {} all[i] = rule('r' .. i) { strength = 1 - math.abs(i - 900) / 1000, go = 's' .. i } end rules(all)";
    assert_eq!(lone(fish).ticks(2).state(), "s900");
}
