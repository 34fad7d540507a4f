//! `bestiary test`, `sim --explain`, and what `check` warns of.

use crate::support::*;

fn pieces_in(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    if folder.join("piece.lua").exists() {
        return vec![folder.into()];
    }
    folder.read_dir().into_iter().flatten().flat_map(|entry| pieces_in(&entry.unwrap().path())).collect()
}

#[test]
fn every_shipped_piece_passes_its_tests_and_gets_no_warning() {
    let (scripts, folder) = (std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts"), Piece::new(&[]));
    for path in pieces_in(&scripts) {
        let name = path.strip_prefix(&scripts).unwrap().to_string_lossy().replace('\\', "/");
        for command in ["test", "check", "sim --seconds 40 --made-up-visitors 3"] {
            let log = folder.succeed(&format!("{command} {name}")).log;
            assert!(!log.contains("warning"), "{command} {name}: {log}");
        }
    }
}

#[test]
fn a_failed_test_says_where_what_and_when_and_the_rest_still_run() {
    let piece = Piece::of(
        ALONE,
        "state 'a' { on = { message { 'x', run = function(me, _, n) shared.n = n print('got', n) error('broken') end } } }",
    );
    piece.save("tests/helpers/numbers.lua", "return { many = 20 }");
    piece.save(
        "tests/all.lua",
        "local numbers = require('tests.helpers.numbers')
         test 'too few' (function(t) t:run(2)\nt:expect(t:count('fish', 'a'), 'the fish').above(numbers.many) end)
         test 'fresh' (function(t) t:expect(now()).equals(0) end)
         test 'script' (function(t) t:send('fish', 'x', 3) t:run(1) print(t:printed()[1] == 'got\\t3', t:shared().n) end)
         test 'typo' (function(t) t:count('fsh') end) test 'wrong state' (function(t) t:count('fish', 'b') end)
         test 'never' (function(t) t:run_until(function() return false end, 1) end) test 'endless' (function() while true do end end)",
    );
    let ended = piece.bestiary("test .");
    assert_eq!((ended.code, ended.out.as_str()), (1, "got\t3\ntrue\t3\n"));
    let parts = [
        "FAILED too few",
        "expected the fish to be above 20",
        "tests/all.lua:3",
        "but it is 1",
        "2.00 s",
        "ok     fresh",
        "FAILED script",
        "broken",
    ];
    assert_has(&ended.log, &parts);
    assert_has(
        &ended.log,
        &["did you mean \"fish\"?", "no state called \"b\"", "still not so after 1 s", "runaway", "1 passed, 6 failed"],
    );
    assert_has(&piece.succeed("test . --only fresh").log, &["1 passed, 0 failed"]);
}

#[test]
fn explain_gives_each_decision_with_its_cause_line_and_rivals() {
    let piece = Piece::of(
        "populate { 'fish', count = 2 }",
        "feelings { fear = 0 } state 'calm' { on = {\nafter { 1, go = { drift = 3, other = 1e-9 } } } } state 'other' {}
         state 'drift' { run = function(me) wait(1) me.feelings.fear = 0.8 end }
         rules { rule 'idle' { strength = 0.3, go = 'calm' },\nrule 'panic' { strength = 'fear', go = 'dart' } }
         state 'dart' { run = function() wait(1)\ngo('other') end }",
    );
    let expected = "fish 2 at 0.03 s: calm -> calm, by rule \"idle\" at fish.lua:4 (idle 0.30)
fish 2 at 1.03 s: calm -> drift, by `after` at fish.lua:2 (drift 1.00, other 0.00)
fish 2 at 2.07 s: drift -> dart, by rule \"panic\" at fish.lua:5 (panic 0.80, idle 0.30)
fish 2 at 3.07 s: dart -> other, by `go` at fish.lua:7
";
    assert_eq!(piece.succeed("sim . --seconds 4 --explain 2").out, expected);
    assert_has(&piece.succeed("sim . --seconds 1 --explain 9").log, &["no creature had the id 9"]);
}

#[test]
fn check_warns_of_what_can_never_happen() {
    for (fish, parts) in [
        (
            "state 'a' {}\nstate 'b' { on = { after { 1, go = 'c' } } } state 'c' {}",
            &["nothing reaches the state \"b\"", "nothing reaches the state \"c\""][..],
        ),
        (
            "on { message { 'hello', run = print } }\nstate 'a' { run = function() send('fish', 'helo') end }",
            &["nobody hears the message \"helo\"", "\"hello\""],
        ),
        (
            "state 'a' {\nrun = function() sound('drum') go('b') end }",
            &["nobody hears the sound", "no species has a state called \"b\""],
        ),
        (
            "feelings { x = 0 } state 'a' {} rules { rule 'big' { strength = 2, go = 'a' },\nrule 'small' { strength = 'x', go = 'a' } }",
            &["\"small\" cannot win", "beats it"],
        ),
        ("state 'a' {}\nrules { rule 'off' { strength = 0, go = 'a' } }", &["never above 0"]),
        ("feelings { x = 1 }\ngoal 'g' { want = { x = 0 } }", &["no state brings about"]),
        ("\nbody = { radius = 1 }", &["only sets a variable", "with no ="]),
        ("state 'a' { on = {},\non = {} }", &["`on` is given twice"]),
    ] {
        let log = Piece::of(ALONE, fish).succeed("check .").log;
        assert_has(&log, parts);
        assert_has(&log, &["fish.lua:2"]);
    }
}

#[test]
fn mistakes_in_minds_are_refused() {
    for (fish, part) in [
        ("criterion 'a' { { criterion = 'b' } } criterion 'b' { { criterion = 'a' } }", "contains itself"),
        (
            "for i = 1, 12 do criterion('c' .. i) { { criterion = 'c' .. i + 1 }, { criterion = 'c' .. i + 1 } } end criterion 'c13' {}",
            "too large",
        ),
        ("criterion 'a' { { 'x', is = 'hihg' } }", "did you mean \"high\"?"),
        ("criterion 'a' { { 'x', is = 'low', weight = -1 } }", "at least 0"),
        ("criterion 'a' { { 'x' } }", "`is` or `near`"),
        ("state 'a' { parent = 'b' } state 'b' { parent = 'a' }", "inside itself"),
        ("state 'a' { on = { done { go = 'a', using = 'best' } } }", "no criterion called"),
        ("state 'a' { on = { done { go = tagged 'x' } } }", "no state is tagged"),
        (
            "state 'a' { params = { size = 1 }, on = { done { go = 'a', with = { sise = 2 } } } }",
            "did you mean \"size\"?",
        ),
        ("state 'a' {} rules { rule 'r' { strength = 0 / 0, go = 'a' } }", "NaN"),
        ("rules { rule 'r' {} }", "either states to `go` to"),
        ("state 'a' { needs = { x = true } }", "no trait or feeling called \"x\""),
        ("secret { 'sate' }", "did you mean \"state\"?"),
        ("group { size = 2 }", "invites"),
        ("offers { x = { steer = { align {} } } }", "cannot steer with `align`"),
        ("on { during { 'dusk', run = print } }", "no scene called"),
    ] {
        assert_has(&Piece::of(ALONE, fish).refusal(), &[part, "fish.lua:1"]);
    }
}

#[test]
fn a_test_sees_cues_and_is_told_of_a_method_that_there_is_not() {
    let piece =
        Piece::of(ALONE, "on { after { 0.1, emit = 'plop' }, after { 0.2, run = function() emit('say', 'hi') end } }");
    piece.save(
        "tests/all.lua",
        "test 'cues' (function(t) t:run(1) print(#t:emitted('plop'), #t:emitted('plop'), t:emitted()[1].text) end)
         test 'typo' (function(t) t:emited('plop') end)",
    );
    let ended = piece.bestiary("test .");
    assert_has(
        &(ended.out + &ended.log),
        &["1\t0\thi", "`t` has no method called \"emited\"", "did you mean \"emitted\"?", "all.lua:2"],
    );
}
