//! Cells that are wall or floor, and Moving AI's way of writing them.

use crate::base::limits;
use crate::piece::Refusal;

pub struct WallGrid {
    pub columns: usize,
    pub lines: usize,
    /// In lines from the top.
    pub walls: Vec<bool>,
}

impl WallGrid {
    pub fn of_map(text: &str) -> Result<Self, Refusal> {
        let mut lines =
            text.lines().zip(1..).map(|(line, number)| (line.trim(), number)).filter(|line| !line.0.is_empty());
        let header: Vec<&str> =
            lines.by_ref().map(|line| line.0).take_while(|line| !line.eq_ignore_ascii_case("map")).take(10).collect();
        let given = |key: &str| {
            header.iter().find_map(|line| line.to_lowercase().strip_prefix(key)?.trim().parse::<usize>().ok())
        };
        let unheaded = || {
            Refusal::new(
                "is not a Moving AI map",
                "it starts with lines for type, height and width, and one that says map",
            )
        };
        let (height, columns) = given("height").zip(given("width")).ok_or_else(unheaded)?;
        check_size(columns, height)?;
        let mut walls = Vec::new();
        for (line, number) in lines {
            let problem = match line.chars().find(|cell| !".GS@OTW".contains(*cell)) {
                Some(cell) => format!("{cell:?} is neither floor (. G S) nor wall (@ O T W)"),
                None if line.len() != columns => {
                    format!("this row has {} cells, and the width is {columns}", line.len())
                }
                None if walls.len() == columns * height => format!("there are more rows than the height of {height}"),
                None => {
                    walls.extend(line.chars().map(|cell| !".GS".contains(cell)));
                    continue;
                }
            };
            return Err(Refusal::new(format!(":{number}: {problem}"), "correct the row, or the header"));
        }
        match walls.len() / columns {
            rows if rows < height => {
                Err(Refusal::new(format!("has {rows} of its {height} rows"), "it may have been cut short"))
            }
            lines => Ok(Self { columns, lines, walls }),
        }
    }
}

pub fn check_size(columns: usize, lines: usize) -> Result<(), Refusal> {
    match columns.checked_mul(lines) {
        Some(1..=limits::PIXELS) => Ok(()),
        _ => Err(Refusal::new(
            format!("is {columns} by {lines}, and the limit is 1 to {} pixels", limits::PIXELS),
            "export it at another size",
        )),
    }
}
