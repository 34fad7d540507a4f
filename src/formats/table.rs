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
    let cells: Vec<&str> =
        separator.map_or_else(|| line.split_whitespace().collect(), |separator| line.split(separator).collect());
    cells.into_iter().map(|cell| cell.trim().trim_matches('"').trim()).collect()
}
