//! The words that functions use, and what they can see.

use crate::support::*;

fn printed_by(code: &str) -> Vec<String> {
    lone(&format!("feelings {{ fear = 0.6 }} traits {{ size = 2 }} state 's' {{ run = function(me) {code} end }}"))
        .seconds(2.0)
        .lines()
}

fn failure_of(code: &str) -> String {
    let mut show = lone(&format!("feelings {{ fear = 0 }} state 's' {{ run = function(me, it)\n{code}\nend }}"));
    show.seconds(1.0).trouble()
}

#[test]
fn me_shows_its_fields() {
    let fields =
        "wait(1) print(me.id, me.species, me.state, me.it, me.position.x, me.velocity.y, me.speed, me.heading, me.gone)
        print(math.round(me.age * 30), me.feelings.fear, me.feelings.fear > 0.6, me.traits.size, me, me.radius)";
    assert_eq!(printed_by(fields), ["1 fish s nil 50 0 0 0 false", "31 0.6 false 2 fish 1 0.1"]);
}

#[test]
fn feelings_are_clamped_and_can_be_gone_through() {
    assert_eq!(
        printed_by("me.feelings.fear = 7 for name, value in pairs(me.feelings) do print(name, value) end"),
        ["fear 1"]
    );
}

#[test]
fn choose_and_chance_follow_their_odds() {
    let tally = "local n = { a = 0, b = 0, c = 0, yes = 0 } for i = 1, 12000 do
        local key = choose { a = 0.7, b = 0.3, c = 0.2, d = 0 } n[key] = n[key] + 1
        if chance(0.25) then n.yes = n.yes + 1 end if i % 1000 == 0 then wait() end end print(n.a, n.b, n.c, n.yes)";
    let counts: Vec<i32> = printed_by(tally)[0].split(' ').map(|count| count.parse().unwrap()).collect();
    assert!(
        counts.iter().zip([7000, 3000, 2000, 3000]).all(|(count, exact)| (count - exact).abs() < 170),
        "{counts:?}"
    );
}

#[test]
fn random_numbers_keep_within_their_bounds() {
    let extremes = "local low, high, dice = 9, 0, {} for _ = 1, 500 do
        local x = random(2, 3) low, high = math.min(low, x), math.max(high, x) dice[math.random(3)] = true end
        print(low >= 2 and low < 2.1, high <= 3 and high > 2.9, #dice, dice[0])";
    assert_eq!(printed_by(extremes), ["true true 3 nil"]);
}

#[test]
fn a_creatures_stream_does_not_depend_on_the_others() {
    let draws = |greed: u32| {
        let fish = format!(
            "state 's' {{ run = function(me) for _ = 1, me.id == 1 and {greed} or 0 do random() end if me.id == 2 then print(random()) end end }}"
        );
        within("populate { 'fish', count = 2 }", &fish).ticks(1).lines()
    };
    assert_eq!(draws(0), draws(50));
}

#[test]
fn a_loop_of_waits_keeps_time() {
    assert_eq!(printed_by("for _ = 1, 30 do wait(0.05) end log()"), ["46"]);
}

#[test]
fn points_and_creatures_read_as_expected() {
    assert_eq!(
        printed_by(
            "local keys = {} for key in pairs(me) do keys[key] = true end print(me.position[1], me.position['y'], keys.id, keys[1])"
        ),
        ["50 50 true nil"]
    );
}

#[test]
fn waits_take_whole_ticks_and_work_inside_pcall() {
    assert_eq!(
        printed_by("wait(0) log() wait(0.1) log() pcall(wait, 0.11) log() wait(between(1, 1)) log()"),
        ["2", "5", "9", "39"]
    );
}

#[test]
fn go_takes_any_target_and_cannot_be_caught() {
    for (target, goal) in [
        ("{ 52, 51 }", [52.0, 51.0]),
        ("vec(48, 50)", [48.0, 50.0]),
        ("'door'", [50.0, 53.0]),
        ("'pool'", [47.0, 47.0]),
        ("'visitor'", [51.0, 49.0]),
    ] {
        let mut show = within(
            &format!("{ALONE} place 'door' {{ 50, 53 }} zone 'pool' {{ rect = {{ 46, 46, 2, 2 }} }}"),
            &format!(
                "state 'a' {{ run = function() pcall(go, 'b', {target}) print('never') end }}
                 state 'b' {{ steer = {{ arrive {{ it, weight = 3 }} }}, run = function(me, it) print(it.position.x, it.position.y) end }}"
            ),
        );
        assert_eq!(show.visitor(1, 51.0, 49.0).seconds(10.0).lines(), [format!("{} {}", goal[0], goal[1])]);
        assert_near(show.position(), goal, 0.01);
    }
}

#[test]
fn an_events_run_comes_before_its_go_and_may_go_elsewhere() {
    let fish = "state 'a' { on = { after { 0, go = 'b', run = function(me) print(me.state) if me.id == 2 then go('c') end end } } } state 'b' {} state 'c' {}";
    let mut show = within("populate { 'fish', count = 2 }", fish);
    assert_eq!(show.ticks(3).lines(), ["a", "a"]);
    assert_eq!(Vec::from_iter(show.frame().creatures().map(|fish| fish.state())), ["b", "c"]);
}

#[test]
fn births_and_deaths_take_effect_at_the_end_of_the_tick() {
    let piece = Piece::new(&[
        ("piece.lua", ALONE),
        ("fish.lua", "state 's' { run = function(me) spawn('egg', { at = { 3, 4 } }) vanish() print(me.gone) end }"),
        ("egg.lua", ""),
    ]);
    let mut show = piece.show();
    assert_eq!(show.ticks(1).lines(), ["false"]);
    assert_eq!(Vec::from_iter(show.frame().creatures().map(|egg| (egg.id(), egg.species()))), [(2, "egg")]);
    assert_near(show.seconds(1.0).position(), [3.0, 4.0], 0.0);
}

#[test]
fn one_who_has_left_keeps_its_last_values_and_is_never_somebody_else() {
    let mut show = within(
        "populate { 'fish', count = 2, at = { 3, 4 } }",
        "feelings { joy = 0 } state 's' { run = function(me)
           if me.id == 1 then me.feelings.joy = 0.5 me.memory.name = 'Ada' shared.first = me vanish() return end
           if me.id > 2 then shared.newest = me wait(0.1) vanish() return end
           for _ = 1, 300 do spawn('fish') wait(0.1) local garbage = table.create(20000) end
           local it = shared.first
           print(it.gone, it.id, it.position.x, it.feelings.joy, it.memory.name, it.state, it == shared.newest)
           send(it, 'anyone')
         end }",
    );
    assert_eq!(show.seconds(31.0).lines(), ["true 1 3 0.5 Ada s false"]);
}

#[test]
fn others_are_read_only() {
    for change in ["it.feelings.fear = 1", "it.memory.x = 1", "it.position = vec(0, 0)", "it.feelings = {}"] {
        let fish = format!("feelings {{ fear = 0 }} on {{ see {{ 'fish', run = function(me, it) {change} end }} }}");
        assert_has(
            &within("populate { 'fish', count = 2, at = { 1, 1 } }", &fish).ticks(2).trouble(),
            &["error", "read-only"],
        );
    }
}

#[test]
fn tables_keyed_by_creatures_go_by_id() {
    let mut show = within(
        "populate { 'fish', count = 40 }",
        "state 's' { run = function(me)
           shared.all = shared.all or {} shared.all[me] = true wait(0.1)
           if me.id > 1 then return end
           local a, b, c, d = {}, {}, {}, {}
           for one in pairs(shared.all) do table.insert(a, one.id) end
           for one in shared['all'] do table.insert(b, one.id) end
           for one in next, shared.all do table.insert(c, one.id) end
           local one = next(shared.all) while one do table.insert(d, one.id) one = next(shared.all, one) end
           for _, ids in { a, b, c, d } do print(table.concat(ids, ',')) end
         end }",
    );
    let in_order = (1..=40).map(|id| id.to_string()).collect::<Vec<_>>().join(",");
    assert_eq!(show.seconds(1.0).lines(), vec![in_order; 4]);
}

#[test]
fn a_creature_can_set_its_own_weight() {
    let fish = "state 's' { steer = { seek { { 90, 50 }, weight = 0 } }, run = function(me) if me.id == 2 then me:weight('seek', 3) end end }";
    let mut show = within("room { size = { 100, 100 } } populate { 'fish', count = 2, at = { 50, 50 } }", fish);
    let speeds: Vec<f32> = show.ticks(1).frame().creatures().map(|fish| (fish.velocity().x * 30.0).round()).collect();
    assert_eq!(speeds, [0.0, 3.0]);
}

#[test]
fn files_may_define_globals_over_built_in_words_and_share_them_with_what_they_require() {
    let piece = Piece::new(&[
        ("piece.lua", ALONE),
        (
            "fish.lua",
            "function seek() return 'mine' end function type() return 'own' end local lib = require('lib.moods') rest()
            state 's' { run = function() print(seek(), lib.kind(1), PACE, lib == require('lib.moods')) end }",
        ),
        (
            "lib/moods.lua",
            "PACE = 3 function rest() body { radius = 1 } end return { kind = function(x) return type(x) end }",
        ),
    ]);
    assert_eq!(piece.show().ticks(1).lines(), ["mine own 3 true"]);
}

#[test]
fn a_failure_names_its_line_cause_and_fix() {
    for (code, parts) in [
        ("me.feelings.faer = 1", &["no feeling called \"faer\"", "did you mean \"fear\"?"][..]),
        ("print(me.feelings.faer)", &["no feeling called \"faer\""]),
        ("me.feelings.fear = 0 / 0", &["NaN"]),
        ("me.feelings.fear = between(0, 1)", &["random(a, b)"]),
        ("print(me.postion)", &["did you mean \"position\"?"]),
        ("me.mood = 1", &["me.memory"]),
        ("wiat(1)", &["\"wiat\"", "did you mean \"wait\"?"]),
        ("count = 1", &["\"count\" cannot be set", "local"]),
        ("log = 1 wait = 2", &["\"wait\" cannot be set"]),
        ("go('t')", &["no state called \"t\""]),
        ("go('s', { 0 / 0, 1 })", &["NaN"]),
        ("spawn('fsh')", &["did you mean \"fish\"?"]),
        ("spawn('fish', { at = vec(1 / 0, 1) })", &["infinity"]),
        ("send('fish', 'x', print)", &["cannot hold a function"]),
        ("local t = {} t.t = t send('fish', 'x', t)", &["too large", "256"]),
        ("wait('1')", &["number of seconds"]),
        ("wait(0 / 0)", &["NaN"]),
        ("choose { a = 0 }", &["every weight is 0"]),
        ("choose { a = -1, b = 2 }", &["0 or more"]),
        ("after { 1, go = 's' }", &["at load", "wait(seconds)"]),
        ("print(it.speed)", &["`it` is nil"]),
        ("error({})", &["with a table"]),
        ("me.memory.f = print", &["`memory` cannot hold a function"]),
        ("shared.deep = { { print } }", &["`shared` cannot hold a function"]),
        ("while true do spawn('fish') end", &["too many births"]),
    ] {
        let failure = failure_of(code);
        assert_has(&failure, parts);
        assert_has(&failure, &["error: ", "fish.lua:2:", code]);
    }
}

#[test]
fn only_a_states_run_can_wait() {
    assert_has(
        &lone("on { after { 0, run = function() wait(1) end } }").ticks(2).trouble(),
        &["only a state's `run` can `wait`"],
    );
}

#[test]
fn a_failure_stops_only_that_call_and_is_shown_once_with_a_count() {
    let mut show = within(
        "populate { 'fish', count = 30 }",
        "state 'a' { run = function(me) error('fish ' .. me.id) end, on = { after { 1, go = 'b' } }, steer = { wander {} } } state 'b' {}",
    );
    assert_eq!(show.seconds(1.0).problems().len(), 1);
    assert_has(&show.trouble(), &["30 times"]);
    assert!(show.frame().creatures().all(|fish| fish.state() == "b" && fish.velocity().length() > 0.0));
}

#[test]
fn memory_that_keeps_growing_is_trimmed() {
    let mut show = lone(
        "state 's' { run = function(me) me.memory.name, me.memory.log = 'Ada', {}
           for i = 1, 100 do for _ = 1, 100 do table.insert(me.memory.log, i) end wait() end
           wait(1) print(me.memory.name, #me.memory.log <= 2000, me.memory.log[1]) end }",
    );
    assert_has(&show.seconds(5.0).trouble(), &["a fish's `memory` has grown too large", "2000"]);
    assert_eq!(show.take_printed(), "Ada\ttrue\t1\n");
}

#[test]
fn a_function_put_deep_in_memory_is_found() {
    assert_has(&failure_of("me.memory.t = {} me.memory.t.f = print"), &["cannot hold a function"]);
}
