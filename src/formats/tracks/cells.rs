//! Splits lines into cells and cells into numbers, however a tracker or a spreadsheet wrote them.

use std::borrow::Cow;

pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\"".contains(c))
}

pub fn is_comment(line: &str) -> bool {
    let starts = |marks: &[&str]| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    // A spreadsheet writes a failed formula with the same mark as a comment.
    starts(&["#", "%", "//"]) && !starts(&["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!", "#NULL!"])
}

pub fn number(cell: &str) -> Option<f64> {
    let plain =
        if cell.contains([',', '−']) { Cow::Owned(cell.replace(',', ".").replace('−', "-")) } else { cell.into() };
    plain.parse().ok()
}

pub struct CellLine<'a> {
    pub cells: Vec<&'a str>,
}

impl<'a> CellLine<'a> {
    /// By the first separator that gives four cells or more. A comma comes late, since it may be a decimal mark.
    pub fn split(line: &'a str) -> Self {
        Self::split_into(line, 4)
    }

    /// The same, in a file whose rows have `width` cells.
    pub fn split_into(line: &'a str, width: usize) -> Self {
        let present = [';', '\t', '|', ','].into_iter().filter(|&separator| line.contains(separator));
        let candidates = present
            .map(|separator| Self::by(line, separator, width))
            .chain(std::iter::once_with(|| Self::by_spaces(line)));
        let mut longest = Self { cells: Vec::new() };
        for candidate in candidates {
            if candidate.cells.len() >= 4 && !candidate.cells.iter().any(|cell| is_several_numbers(cell)) {
                return candidate;
            }
            longest = if candidate.cells.len() > longest.cells.len() { candidate } else { longest };
        }
        longest
    }

    fn by(line: &'a str, separator: char, width: usize) -> Self {
        let mut quoted = false;
        let parts = line.split(|c| {
            quoted ^= c == '"';
            c == separator && !quoted
        });
        let mut cells: Vec<&str> = parts.map(unquoted).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        // Tabs that only line columns up leave no empty cells.
        if separator == '\t' && cells.iter().filter(|cell| !cell.is_empty()).count() == width {
            cells.retain(|cell| !cell.is_empty());
        }
        Self { cells }
    }

    fn by_spaces(line: &'a str) -> Self {
        Self { cells: line.split_whitespace().map(unquoted).collect() }
    }

    pub fn is_data(&self) -> bool {
        let numbers = self.cells.iter().filter(|cell| number(cell).is_some()).count();
        numbers >= 3 || numbers >= 2 && numbers * 2 >= self.cells.len()
    }
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\'']).trim()
}

fn is_several_numbers(cell: &str) -> bool {
    cell.contains(' ') && cell.split_whitespace().all(|part| number(part).is_some())
}

/// The mark that a file's numbers have used. With both, one must group thousands, and 1,234 could be either.
#[derive(Default)]
pub struct DecimalMark(Option<char>);

impl DecimalMark {
    /// Fails with a problem and its fix.
    pub fn read(&mut self, cell: &str) -> Result<f64, (String, &'static str)> {
        for mark in cell.matches(['.', ',']).flat_map(str::chars) {
            if *self.0.get_or_insert(mark) != mark {
                return Err((
                    format!("\"{cell}\" is unclear, since the file's numbers have both points and commas"),
                    "save it without thousands separators",
                ));
            }
        }
        match number(cell) {
            Some(number) if number.abs() < 1e15 => Ok(number),
            Some(_) => Err((format!("\"{cell}\" is not a real position or frame"), "correct the row, or remove it")),
            None => Err((
                format!("\"{cell}\" is not a number"),
                "correct the row, or check the order of columns with --visitors-columns",
            )),
        }
    }
}
