//! One board and the caption under it.

use super::artwork::{Anchor, Artwork, Style};
use super::diagram::Diagram;
use super::instructions::instructions;
use crate::board::{Grid, Puzzle, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::english::capitalized;
use crate::format::Transcript;
use crate::logic::{Grade, grade_up_to};
use crate::named::Named;

/// The height that a caption takes below its board.
const CAPTION_HEIGHT: f32 = 22.0;
/// What each sentence of instructions adds to that.
const INSTRUCTION_HEIGHT: f32 = 11.0;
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
    puzzle: Puzzle,
    entries: Grid,
    number: Option<usize>,
    /// With the name of the kind in front, unless that is classic.
    title: String,
    /// The grade, or what stands in its place.
    remark: String,
    instructions: Vec<String>,
}

impl Figure {
    pub fn puzzle_and_solution(
        Printable { puzzle, entries, title }: &Printable,
        number: Option<usize>,
        cancel: &Cancel,
    ) -> Result<(Self, Self), Cancelled> {
        let (rules, verdict) = (&puzzle.rules, engine::verdict(puzzle, cancel)?);
        let (remark, on_solution) = match verdict {
            Verdict::Unique(_) => (grade(puzzle, cancel)?, "Solution"),
            // An empty board is printed to be written on.
            Verdict::Multiple(_) if puzzle.clues.is_empty() && rules.cages().is_empty() => {
                (String::new(), "One of several solutions")
            }
            Verdict::Multiple(_) => ("Several solutions".to_owned(), "One of several solutions"),
            Verdict::Unsolvable | Verdict::Conflict => ("No solution".to_owned(), "No solution"),
        };
        let kind = (!rules.is_classic()).then(|| rules.kind().name());
        let title = title.as_deref().map(one_line).filter(|title| !title.is_empty());
        let title = Vec::from_iter(kind.into_iter().chain(title)).join(" · ");
        let instructions = instructions(rules);
        let unsolved =
            Self { puzzle: puzzle.clone(), entries: *entries, number, title, remark, instructions };
        let solved = Self {
            entries: verdict.solution().unwrap_or(puzzle.clues),
            remark: on_solution.to_owned(),
            instructions: Vec::new(),
            ..unsolved.clone()
        };
        Ok((unsolved, solved))
    }

    /// The most that the caption takes below the board.
    pub fn caption_height(&self) -> f32 {
        CAPTION_HEIGHT + INSTRUCTION_HEIGHT * self.instructions.len() as f32
    }

    /// Draws a board `side` wide, and the caption below it.
    pub fn draw(&self, artwork: &mut Artwork, left: f32, top: f32, side: f32) {
        Diagram { artwork, puzzle: &self.puzzle, left, top, side }.draw(&self.entries);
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
        self.draw_instructions(artwork, Style::quiet(size * 0.85), left, baseline, width);
    }

    /// On one line if they fit, and otherwise on a line each.
    fn draw_instructions(&self, artwork: &mut Artwork, style: Style, left: f32, top: f32, width: f32) {
        let whole = [self.instructions.join(" ")];
        let lines = if style.width_of(&whole[0]) <= width { &whole[..] } else { &self.instructions };
        let widest = lines.iter().map(|line| style.width_of(line)).fold(width, f32::max);
        let shrunk = Style { size: style.size * width / widest, ..style };
        for (line, number) in lines.iter().zip(1_u8..) {
            artwork.label(
                line,
                shrunk,
                Anchor::Start,
                left,
                top + style.size * (0.2 + 1.25 * f32::from(number)),
            );
        }
    }
}

fn grade(puzzle: &Puzzle, cancel: &Cancel) -> Result<String, Cancelled> {
    cancel.check()?;
    Ok(capitalized(grade_up_to(puzzle, Grade::Extreme, cancel)?.unwrap_or(Grade::Extreme).id()))
}

/// A title from a file as one line, without characters that XML forbids or that reorder text.
pub fn one_line(title: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let unprintable = |c: char| c.is_control() || reorders(c) || "\u{feff}\u{fffe}\u{ffff}".contains(c);
    let words = title.split(|c: char| c.is_whitespace() || unprintable(c)).filter(|word| !word.is_empty());
    words.flat_map(|word| " ".chars().chain(word.chars())).skip(1).take(LONGEST_TITLE).collect()
}
