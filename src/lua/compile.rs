//! Turns a file's text into bytecode and an outline. Only text is ever accepted from a piece.

use std::sync::Arc;

use full_moon::tokenizer::Lexer;
use mlua::chunk::Compiler;

use super::outline::SourceOutline;
use crate::base::{Diagnostic, Source, Span};
use crate::piece::Chunk;

/// Both parsers recurse, and Luau allows a thousand levels. The stack is only reserved, not used.
const PARSER_STACK: usize = 256 << 20;

pub struct Compiled {
    pub chunk: Chunk,
    pub outline: SourceOutline,
}

/// Unless it is `optimised`, every local that a function captures stays an upvalue, where a fingerprint can see it.
/// `None` if the work panics.
pub fn on_parser_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(PARSER_STACK).spawn_scoped(scope, work).ok()?.join().ok()
    })
}

pub fn compile(source: &Arc<Source>, optimised: bool) -> Result<Compiled, Diagnostic> {
    let parsed = on_parser_stack(|| parse(source, optimised));
    parsed.unwrap_or_else(|| Err(Diagnostic::error(format!("{} could not be compiled", source.path))))
}

fn parse(source: &Arc<Source>, optimised: bool) -> Result<Compiled, Diagnostic> {
    // These have stand-ins in the prelude, which a quick call would skip. Luau forgets the last in a file that sets a
    // global called `atan`, so one that might makes no quick calls to `math` at all.
    let text = &source.text;
    let has_own_atan =
        text.match_indices("atan").any(|(at, _)| !text[..at].ends_with('.') && !text[at..].starts_with("atan2"));
    let compiler = Compiler::new()
        .set_optimization_level(optimised.into())
        .set_disabled_builtins(["setmetatable", "tostring", "math.atan"])
        .set_mutable_globals(has_own_atan.then_some("math"));
    let bytecode = |text: &str| compiler.compile(text).map_err(|error| syntax_error(source, &error));
    let mut code = bytecode(&source.text)?;
    let outline = SourceOutline::of(&source.text);
    if !outline.loops.is_empty() {
        code = bytecode(&with_ordered_loops(&source.text, &outline))?;
    }
    Ok(Compiled { chunk: Chunk { source: source.clone(), code: code.into() }, outline })
}

/// Adds no line, so line numbers stay true.
fn with_ordered_loops(text: &str, outline: &SourceOutline) -> String {
    let mut insertions: Vec<_> =
        outline.loops.iter().flat_map(|subject| [(subject.start, " __in_order("), (subject.end, ") ")]).collect();
    insertions.sort_unstable();
    let (mut ordered, mut copied) = (String::new(), 0);
    for (at, insertion) in insertions {
        ordered.extend([&text[copied..at], insertion]);
        copied = at;
    }
    ordered + &text[copied..]
}

fn syntax_error(source: &Arc<Source>, error: &mlua::Error) -> Diagnostic {
    let mlua::Error::SyntaxError { message, .. } = error else {
        return Diagnostic::error(format!("{}: {error}", source.path));
    };
    let (line, message) = message.split_once(':').unwrap_or(("1", message));
    let (line, message) = (Span::line_of(source, line.parse().unwrap_or(1)), message.trim());
    let found = message.rsplit_once("got '").and_then(|(_, rest)| rest.split_once('\'')).map_or("", |(token, _)| token);
    let place = Some(line.narrowed_to(found))
        .filter(|place| *place != line)
        .or_else(|| column_in(&line))
        .unwrap_or_else(|| line.clone());
    let fix = if line.text().contains(['“', '”', '‘', '’']) {
        "use plain quotes, not curly ones"
    } else if let Some(fix) = for_later_lua(line.text(), found) {
        fix
    } else if message.contains("<eof>") && !message.starts_with("Expected <eof>") {
        "the file ends before something is closed"
    } else if message.starts_with("Expected '}'") || message.starts_with("Expected ','") {
        "is a comma or a closing brace missing before this?"
    } else if line.text().contains("!=") {
        "\"is not\" is written ~="
    } else if line.text().starts_with("//") {
        "a comment starts with --"
    } else if found == "=" && ["then", "do"].iter().any(|word| message.contains(&format!("Expected '{word}'"))) {
        "a comparison is written =="
    } else if message.starts_with("Expected identifier when parsing expression") && found == "}" {
        "is an `end` missing before this, for an `if`, a loop or a function?"
    } else if message.starts_with("Expected identifier when parsing method name") {
        "a key is given its value with ="
    } else if message.starts_with("Incomplete statement") {
        "a name after a word goes in quotes, as in state \"rest\" { … }"
    } else if message.starts_with("Malformed string") {
        "a closing quote is missing"
    } else {
        "Lua cannot read this"
    };
    Diagnostic::error(format!("syntax error: {message}")).at(&place, fix)
}

/// What to write instead of syntax that came after Lua 5.1, if the line has some.
fn for_later_lua(line: &str, found: &str) -> Option<&'static str> {
    let code = line.split("--").next().unwrap_or_default();
    let words = Vec::from_iter(code.split([' ', '\t', ';']).filter(|word| !word.is_empty()));
    let is_jump = words.windows(2).any(|pair| pair[0] == "goto" && pair[1].starts_with(char::is_alphabetic));
    if is_jump || found == "::" {
        Some(
            "there is no `goto`, and there are no labels: write `continue` for a loop's next turn, or `break` to leave it",
        )
    } else if found == "<" && (code.contains("<const>") || code.contains("<close>")) {
        Some("there is no <const> or <close>: leave it out")
    } else if ["&", "|", "~"].contains(&found) && !code.contains("&&") && !code.contains("||")
        || ["<", ">"].contains(&found) && code.contains(&found.repeat(2))
    {
        Some("there are no operators for bits: use bit32.band, bor, bxor, bnot, lshift or rshift")
    } else {
        None
    }
}

/// The token on the line that full_moon objects to. It is shown nothing that Luau has not got through, beyond one
/// short line, since it has no limit on nesting of its own.
fn column_in(line: &Span) -> Option<Span> {
    let text = Some(&line.source.text[..line.bytes.end]).filter(|_| line.bytes.len() < 500)?;
    // Its parser can panic on a token that its lexer has refused.
    let (start, end) = match Lexer::new(text, full_moon::LuaVersion::new()).collect().errors().first() {
        Some(error) => error.range(),
        None => full_moon::parse(text).err()?.first()?.range(),
    };
    let bytes = start.bytes()..end.bytes();
    line.source
        .text
        .get(bytes.clone())
        .filter(|_| line.bytes.contains(&bytes.start))
        .map(|_| Span::new(&line.source, bytes))
}
