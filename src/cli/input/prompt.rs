//! Asks for a puzzle row by row.

use crate::board::ClassicGrid;
use crate::format::{self, Item};
use std::io::{self, BufRead, Write};

const INSTRUCTIONS: &str = "Type the puzzle row by row: nine cells each, with . or 0 for a blank.";

/// Asks again for a bad row. A whole puzzle in place of the first row is taken too.
pub fn ask(mut keyboard: impl BufRead, mut screen: impl Write) -> Item {
    writeln!(screen, "{INSTRUCTIONS}")?;
    let mut values = Vec::new();
    while values.len() < 81 {
        let row = values.len() / 9 + 1;
        write!(screen, "Row {row}: ")?;
        screen.flush()?;
        let mut line = Vec::new();
        if keyboard.read_until(b'\n', &mut line)? == 0 {
            writeln!(screen)?;
            return Err(io::Error::other(format!("the input ended before row {row}")).into());
        }
        if let Some(Ok(puzzle)) = format::read(&line[..]).next().filter(|_| row == 1) {
            return Ok(puzzle);
        }
        match format::read_row(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n'])) {
            Some(Ok(cells)) => values.extend(cells),
            Some(Err(error)) => writeln!(screen, "Try again: {error}.")?,
            None => {}
        }
    }
    Ok(ClassicGrid::from_values(std::array::from_fn(|index| values[index])).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{EASY, grid};

    fn typed(text: &str) -> (Item, String) {
        let mut screen = Vec::new();
        let item = ask(text.as_bytes(), &mut screen);
        (item, String::from_utf8(screen).unwrap())
    }

    #[test]
    fn a_bad_row_is_asked_for_again() {
        let rest: String = (2..9).map(|row| format!("{}\n", &EASY[row * 9..][..9])).collect();
        let (item, screen) =
            typed(&format!("0 9 6 0 4 0 0 0 1\n1...6..4\n1...6..a4\n\n1...6...4\n---+---\n{rest}"));
        assert_eq!(item.unwrap().clues(), grid(EASY));
        assert!(screen.contains("Row 2: Try again: this row has 8 cells"), "{screen}");
        assert!(screen.contains("Row 2: Try again: \"a\" is neither"), "{screen}");
    }

    #[test]
    fn a_whole_puzzle_may_be_pasted_at_the_first_prompt() {
        assert_eq!(typed(&format!("{EASY}\n")).0.unwrap().clues(), grid(EASY));
    }

    #[test]
    fn an_early_end_names_the_missing_row() {
        let error = typed(".96.4...1\n").0.unwrap_err();
        assert!(error.to_string().contains("before row 2") && !error.is_item(), "{error}");
    }
}
