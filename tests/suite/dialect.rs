//! What is written for Lua 5.3 or 5.4 works as it does there, or is refused with the way to write it here.

use crate::support::*;

const ALL: &str = "local function all(...) local found = {} for a, b in ... do found[#found + 1] = a .. (b or '') end return table.concat(found, '|') end ";

/// Each with what Lua 5.4 prints for it.
const CALLS: [(&str, &str); 16] = [
    ("('%.4f %.4f'):format(math.atan(1, -1), math.atan(-2, 0))", "2.3562 -1.5708"),
    ("('%.4f %.4f'):format(math.atan(1), math.atan(1, nil))", "0.7854 0.7854"),
    ("(function(f) return ('%.4f'):format(f(0, -1)) end)(math.atan)", "3.1416"),
    ("('%.1f'):format(math.log(8, 2))", "3.0"),
    ("string.rep('ab', 3, ', ')", "ab, ab, ab"),
    ("('x'):rep(1, '-') .. ('y'):rep(0, '-') .. ('z'):rep(-1, '-') .. ('w'):rep(2)", "xww"),
    ("all(string.gmatch('one two three', '%a+', 6))", "wo|three"),
    ("all(('one two three'):gmatch('%a+', -3))", "ree"),
    ("all(('a=1, b=2, c=3'):gmatch('(%a)=(%d)', 2))", "b2|c3"),
    ("all(('a b c'):gmatch('()%a', 2))", "3|5"),
    ("all(('ab,,c'):gmatch('[^,]*', 2))", "b||c"),
    ("all(('^a^b'):gmatch('^%a', 2))", "^b"),
    ("all(('one two'):gmatch('%f[%a]%a', 2))", "t"),
    ("all(('abc'):gmatch('%a', 9)) .. '.'", "."),
    ("all(('one two'):gmatch('%a+'))", "one|two"),
    (
        "(function() local yes; table.sort({ 1, 2 }, function() yes = coroutine.isyieldable(coroutine.create(print)) end) return yes end)()",
        "true",
    ),
];

#[test]
fn no_argument_is_dropped() {
    for (call, answer) in CALLS {
        let fish = format!("{ALL} print({call}) state 's' {{ run = function() print({call}) end }}");
        assert_eq!(lone(&fish).ticks(1).lines(), [answer; 2], "{call}");
    }
    for own in ["local atan = math.atan", "function atan(y, x) return math.atan(y, x) end"] {
        let fish = format!("{own} state 's' {{ run = function() print(math.deg(atan(0, -1))) end }}");
        assert_eq!(lone(&fish).ticks(1).lines(), ["180"], "{own}");
    }
    let dated = "state 's' { run = function() print(os.time { year = 2030, month = 1, day = 1 }) end }";
    assert_has(&lone(dated).ticks(1).trouble(), &["`os.time` cannot take a date", "fish.lua:1"]);
}

#[test]
fn syntax_that_luau_lacks_gets_the_way_to_write_it() {
    for (code, hint) in [
        ("for i = 1, 3 do if i == 2 then goto continue end\n::continue:: end", "write `continue`"),
        ("while true do\n\tgoto done\nend", "`break`"),
        ("::again::", "no labels"),
        ("local limit <const> = 3", "leave it out"),
        ("local low = 7 & 3", "bit32.band"),
        ("print(1 << 4)", "lshift"),
        ("state rest {} -- goto bed", "goes in quotes"),
    ] {
        assert_has(&Piece::of(ALONE, code).refusal(), &["syntax error", hint]);
    }
    assert_eq!(lone("for i = 1, 3 do if i == 2 then continue end print(i) end").lines(), ["1", "3"]);
}
