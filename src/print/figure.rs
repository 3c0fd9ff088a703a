//! One board and the caption under it.

use super::artwork::{Anchor, Artwork, Bar, Style};
use super::fonts::CAP_HEIGHT;
use crate::board::{Grid, Puzzle, Verdict};
use crate::cancel::to_the_end;
use crate::engine;
use crate::english::capitalized;
use crate::format::Transcript;
use crate::logic::{Grade, grade_up_to};
use crate::named::Named;

/// The height that a caption takes below its board.
pub const CAPTION_HEIGHT: f32 = 22.0;
/// More characters than fit under the widest board.
const LONGEST_TITLE: usize = 240;

/// One puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printable {
    pub puzzle: Puzzle,
    /// Digits to show besides the clues, in lighter type.
    pub entries: Grid,
    pub title: Option<String>,
}

impl Printable {
    pub fn new(puzzle: Puzzle, title: Option<&str>) -> Self {
        Self { entries: Grid::empty(puzzle.rules.size()), puzzle, title: title.map(str::to_owned) }
    }
}

impl From<&Transcript> for Printable {
    fn from(puzzle: &Transcript) -> Self {
        Self::new(puzzle.puzzle(), puzzle.title())
    }
}

#[derive(Clone)]
pub struct Figure {
    clues: Grid,
    entries: Grid,
    number: Option<usize>,
    title: String,
    /// The grade, or what stands in its place.
    remark: String,
}

impl Figure {
    pub fn puzzle_and_solution(printable: &Printable, number: Option<usize>) -> (Self, Self) {
        let verdict = to_the_end(|cancel| engine::verdict(&printable.puzzle, cancel));
        let (on_puzzle, on_solution) = match verdict {
            Verdict::Unique(_) => (grade(&printable.puzzle.clues), "Solution"),
            // An empty board is printed to be written on.
            Verdict::Multiple(_) if printable.puzzle.clues.is_empty() => {
                (String::new(), "One of several solutions")
            }
            Verdict::Multiple(_) => ("Several solutions".to_owned(), "One of several solutions"),
            Verdict::Unsolvable | Verdict::Conflict => ("No solution".to_owned(), "No solution"),
        };
        let title = printable.title.as_deref().map(one_line).unwrap_or_default();
        let puzzle = Self {
            clues: printable.puzzle.clues,
            entries: printable.entries,
            number,
            title,
            remark: on_puzzle,
        };
        let entries = verdict.solution().unwrap_or(printable.puzzle.clues);
        let solution = Self { entries, remark: on_solution.to_owned(), ..puzzle.clone() };
        (puzzle, solution)
    }

    /// Draws a board `side` wide, and the caption below it.
    pub fn draw(&self, artwork: &mut Artwork, left: f32, top: f32, side: f32) {
        draw_rules(artwork, left, top, side);
        let cell_side = side / 9.0;
        let size = cell_side * 0.6;
        for placed in self.clues.over(&self.entries).digits() {
            let is_clue = self.clues.get(placed.cell).is_some();
            let style = if is_clue { Style::strong(size) } else { Style::quiet(size) };
            let x = left + (placed.cell.column() as f32 + 0.5) * cell_side;
            let middle = top + (placed.cell.row() as f32 + 0.5) * cell_side;
            artwork.label(placed.digit, style, Anchor::Middle, x, middle + size * CAP_HEIGHT / 2.0);
        }
        self.draw_caption(artwork, left, top + side, side);
    }

    fn draw_caption(&self, artwork: &mut Artwork, left: f32, top: f32, width: f32) {
        let size = (width / 28.0).clamp(8.5, 12.0);
        let (strong, quiet) = (Style::strong(size), Style::quiet(size));
        let (baseline, gap) = (top + size * 1.6, size * 0.7);
        let number = self.number.map(|number| format!("No. {number}"));
        let indent = number.as_ref().map_or(0.0, |number| strong.width_of(number) + gap);
        let title = quiet.fitted(&self.title, width - indent - gap - quiet.width_of(&self.remark));
        artwork.label(number.unwrap_or_default(), strong, Anchor::Start, left, baseline);
        artwork.label(title, quiet, Anchor::Start, left + indent, baseline);
        artwork.label(&self.remark, quiet, Anchor::End, left + width, baseline);
    }
}

fn draw_rules(artwork: &mut Artwork, left: f32, top: f32, side: f32) {
    let between_cells = [1, 2, 4, 5, 7, 8].map(|line| (line, (side / 600.0).max(0.45), 120));
    let around_boxes = [0, 3, 6, 9].map(|line| (line, side / 170.0, 0));
    for (line, thickness, grey) in between_cells.into_iter().chain(around_boxes) {
        let (left, top) = (left - thickness / 2.0, top - thickness / 2.0);
        let (along, length) = (side * line as f32 / 9.0, side + thickness);
        artwork.bars.push(Bar { left, top: top + along, width: length, height: thickness, grey });
        artwork.bars.push(Bar { left: left + along, top, width: thickness, height: length, grey });
    }
}

fn grade(puzzle: &Grid) -> String {
    capitalized(
        grade_up_to(&crate::board::Puzzle::classic(*puzzle), Grade::Extreme).unwrap_or(Grade::Extreme).id(),
    )
}

/// A title from a file as one line, without characters that XML forbids or that reorder text.
pub fn one_line(title: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let unprintable = |c: char| c.is_control() || reorders(c) || "\u{feff}\u{fffe}\u{ffff}".contains(c);
    let words = title.split(|c: char| c.is_whitespace() || unprintable(c)).filter(|word| !word.is_empty());
    words.flat_map(|word| " ".chars().chain(word.chars())).skip(1).take(LONGEST_TITLE).collect()
}
