//! Reads a table of numbers, as a spreadsheet or a simulation saves it.

use super::text;
use super::tracks::cells::{is_blank, is_comment, number};
use crate::piece::Refusal;

/// Each row's numbers, for the columns that are wanted. Each of those has the names that a heading may give it. With
/// no headings, they are the first columns, in order.
pub fn read<const N: usize>(bytes: &[u8], wanted: [&[&str]; N], most_rows: usize) -> Result<Vec<[f32; N]>, Refusal> {
    let text = text::require(bytes)?;
    let mut lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !is_blank(line) && !is_comment(line) && !line.starts_with("sep="))
        .peekable();
    let usage = format!("give each row {}", wanted.map(|names| names[0]).join(", "));
    // A title may stand above the headings.
    let is_headings = |line: &str| {
        wanted.iter().all(|names| {
            line.to_lowercase()
                .split(|letter: char| !letter.is_alphanumeric() && letter != ':')
                .any(|word| names.contains(&word))
        })
    };
    let titles = lines.clone().take(5).position(|line| is_headings(line.0)).unwrap_or_default();
    lines.by_ref().take(titles).for_each(drop);
    let first = lines.peek().ok_or_else(|| Refusal::new("has no rows", &usage))?.0;
    // A comma comes last, since it may be a decimal mark.
    let separator = [';', '\t', ','].into_iter().find(|&separator| first.contains(separator));
    let cells = |line| cells_of(line, separator);
    let mut columns: [usize; N] = std::array::from_fn(|column| column);
    if cells(first).iter().all(|cell| number(cell).is_none()) {
        let headings = Vec::from_iter(
            cells(first).iter().map(|cell| cell.split(['(', '[']).next().unwrap_or_default().trim().to_lowercase()),
        );
        for (column, names) in columns.iter_mut().zip(wanted) {
            let found = headings.iter().position(|heading| names.contains(&&**heading));
            *column = found.ok_or_else(|| Refusal::new(format!("has no column called {}", names[0]), &usage))?;
        }
        lines.next();
    }
    let row = |(line, place): (&str, usize)| {
        let (cells, mut row) = (cells_of(line, separator), [0.0; N]);
        if ["total", "sum"].iter().any(|word| cells[0].eq_ignore_ascii_case(word)) {
            return Err(Refusal::new(
                format!(":{place}: this row looks like a total"),
                "take it out, or give it another name",
            ));
        }
        for ((value, column), names) in row.iter_mut().zip(columns).zip(wanted) {
            let real = cells.get(column).and_then(|cell| number(cell)).filter(|number| number.abs() < 1e7);
            *value = real.ok_or_else(|| {
                Refusal::new(format!(":{place}: this row has no real number for {}", names[0]), &usage)
            })? as f32;
        }
        Ok(row)
    };
    let rows = lines.take(most_rows + 1).map(row).collect::<Result<Vec<_>, _>>()?;
    match rows.len() {
        0 => Err(Refusal::new("has no rows", usage)),
        count if count > most_rows => Err(Refusal::new("has too many rows", format!("the limit is {most_rows}"))),
        _ => Ok(rows),
    }
}

fn cells_of(line: &str, separator: Option<char>) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |letter: char| {
        is_quoted ^= letter == '"';
        !is_quoted && separator.map_or(letter.is_whitespace(), |separator| letter == separator)
    };
    let cells = line.split(ends_cell).filter(|cell| separator.is_some() || !cell.is_empty());
    cells.map(|cell| cell.trim().trim_matches('"').trim()).collect()
}
