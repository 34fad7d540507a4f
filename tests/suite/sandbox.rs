//! Scripts cannot stop the show, or reach outside the piece.

use crate::support::*;

pub const RUNAWAYS: [(&str, &str); 12] = [
    ("while true do end", "ran too long"),
    ("while true do pcall(function() while true do end end) end", "ran too long"),
    ("pcall(function() repeat until false end)", "ran too long"),
    ("while true do coroutine.resume(coroutine.create(function() while true do end end)) end", "ran too long"),
    ("while true do xpcall(error, function() while true do end end) end", "ran too long"),
    ("string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')", "pattern"),
    ("local t = {} while true do t[#t + 1] = ('x'):rep(1e5) .. #t end", "too much memory"),
    ("local s = 'x' while true do s = s .. s end", "too much memory"),
    ("local s = ('x'):rep(1e9)", "too much memory"),
    ("local function f() return 1 + f() end f()", "endless recursion"),
    ("table.move({}, 1, 1e9, 2)", "ran too long"),
    ("local a = ('a'):rep(2e6) string.find(a, a:sub(1e6) .. 'b', 1, true)", "runaway"),
];

#[test]
fn each_runaway_is_stopped_named_and_switched_off_until_the_next_save() {
    for (code, name) in RUNAWAYS {
        let fish = format!(
            "on {{ every {{ 0.1, run = function() print('try')\n{code}\nend }}, every {{ 1, run = function() print('well') end }} }}"
        );
        let piece = Piece::of("populate { 'fish', count = 5 }", &fish);
        let mut show = piece.show();
        assert_has(&show.seconds(1.0).trouble(), &[name, "fish.lua:2:", "3 times", "switched off"]);
        assert_eq!(show.take_printed(), "try\n".repeat(3) + &"well\n".repeat(5), "{code}");

        piece.save("fish.lua", fish.replace(code, ""));
        show.reload().unwrap();
        assert_eq!(show.ticks(3).lines(), ["try"; 5]);
    }
}

#[test]
fn a_hoarder_is_stopped_and_the_other_functions_carry_on() {
    let mut show = lone(
        "local hoard = {} on { every { 0, run = function() hoard[#hoard + 1] = table.create(5e5) end },
           every { 4, run = function() print(#table.create(100, 0)) end } }",
    );
    assert_has(&show.seconds(4.0).trouble(), &["too much memory", "switched off"]);
    assert_eq!(show.take_printed(), "100\n");
}

#[test]
fn garbage_is_collected_as_fast_as_it_is_made() {
    let mut show = lone("on { every { 0, run = function() for _ = 1, 50 do local t = table.create(5000) end end } }");
    assert_eq!(show.seconds(10.0).trouble(), "");
}

#[test]
fn nothing_reaches_a_file_a_process_or_the_engines_own_tables() {
    let attempts = [
        "io.open('x', 'w')",
        "os.execute('true')",
        "os.getenv('HOME')",
        "os.remove('x')",
        "dofile('x')",
        "loadstring('return 1')",
        "load('return 1')",
        "getfenv(0)",
        "debug.info(1, 'f')",
        "package.loadlib()",
        "collectgarbage()",
        "require('host')",
        "string.rep = nil",
        "getmetatable('').__index = nil",
        "math.floor = nil",
        "rawset(me, 1, 5)",
        "setmetatable(me, {})",
        "setmetatable({}, { __mode = 'k' })",
        "coroutine.yield()",
        "coroutine.wrap(function() wait(1) end)()",
    ];
    for attempt in attempts {
        let mut show =
            lone(&format!("state 's' {{ run = function(me) print((pcall(function() {attempt} end))) end }}"));
        assert_eq!(show.ticks(2).lines(), ["false"], "{attempt}");
    }
}

#[test]
fn require_stays_inside_the_piece() {
    let outer = Piece::new(&[("secret.lua", "print('leaked')"), ("inner/piece.lua", "")]);
    let absolute = outer.file("secret").to_string_lossy().into_owned();
    #[cfg(unix)]
    std::os::unix::fs::symlink(outer.path(), outer.file("inner/link")).unwrap();
    for name in ["../secret", "..secret", "lib/../../secret", "link.secret", &absolute] {
        outer.save("inner/fish.lua", format!("require({name:?})"));
        let ended = outer.bestiary("check inner");
        assert_eq!((ended.code, ended.out.as_str()), (1, ""), "{name}: {}", ended.log);
    }
}

#[test]
fn clocks_and_addresses_do_not_show() {
    let mut show = lone("state 's' { run = function() wait(1 - 1 / 30) print(os.time(), os.clock(), {}, print) end }");
    assert_eq!(show.seconds(2.0).lines(), ["1 1 table function"]);
}

#[test]
fn a_message_storm_is_held_to_its_limits() {
    let mut show = within(
        "populate { 'fish', count = 400 }",
        "local function shout() send('fish', 'x') end on { message { 'x', run = shout } } state 's' { run = shout }",
    );
    assert_has(&show.ticks(10).trouble(), &["dropped", "the limit is"]);
    assert_eq!(show.frame().creatures().count(), 400);
}

#[test]
fn a_position_that_is_not_a_number_never_enters() {
    let mut show = lone("state 's' { steer = { seek { 'visitor' } } }");
    assert_has(&show.visitor(1, f32::NAN, 1.0).visitor(2, 1e30, 1.0).ticks(3).trouble(), &["ignored"]);
    assert_eq!((show.frame().visitors().count(), show.velocity().length()), (0, 0.0));
}
