//! The moves that Simple Sudoku and HoDoKu list under the grid in a `.ss` file.

use crate::board::Size;
use crate::format::part::Part;

/// `I022` writes a 2 in cell 02, and `E08001` rules out the 1 in cell 08.
pub fn step(line: &str) -> Option<Part> {
    let line = line.trim();
    let is_entry = match (line.get(..1)?, line.len()) {
        ("I", 4) => true,
        ("E", 6) => false,
        _ => return None,
    };
    let cell = Size::CLASSIC.cells().nth(line.get(1..3)?.parse().ok()?)?;
    let digit = Size::CLASSIC.digit(line.get(3..)?.parse().ok()?)?;
    Some(Part::Work(Box::new(move |position| {
        if position.size() != Size::CLASSIC {
            return;
        }
        if is_entry {
            position.entries.set(cell, Some(digit));
        } else {
            position.marks_are_complete = true;
            position.marks[cell.index()] = position.candidates()[cell.index()];
            position.marks[cell.index()].remove(digit);
        }
    })))
}
