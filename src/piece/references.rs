//! Small references to a piece's functions and lines.

/// A function's place among those of all the piece's scripts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FunctionId(pub u32);

/// A line of one of the piece's files, in few bytes, since each creature keeps one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceLine {
    pub file: u16,
    pub line: u32,
}
