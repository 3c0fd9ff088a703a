//! The items found so far. A solution, or the same puzzle shown again, joins the puzzle before it.

use super::error::Cause;
use super::symbols::continues;
use super::{Parsed, Puzzle, ReadError, variant};
use crate::board::{Grid, Position};
use std::collections::VecDeque;

/// How many unreadable links are remembered in case they turn out to start a list.
const DOUBTS: usize = 1000;
/// More puzzles than a book prints before their solutions.
const REMEMBERED: usize = 300;
const LONGEST_TITLE: usize = 80;

/// How a puzzle was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Line,
    Link,
    Rows,
    /// Rows in Simple Sudoku's frame, which it repeats with the player's digits.
    StarFramed,
    PencilMarks,
}

#[derive(Default)]
pub struct ItemQueue {
    items: VecDeque<Parsed>,
    /// How many items were ever queued.
    total: u64,
    /// The last item, unless it was an error.
    previous: Option<(Grid, Form)>,
    /// What may be damaged puzzles or may be prose. The first is reported if nothing else is.
    doubts: Vec<ReadError>,
    title: Option<String>,
    /// The line that declared a variant, and whether a puzzle has followed it.
    variant: Option<(ReadError, bool)>,
    under_solution_heading: bool,
    /// The first puzzles, whose solutions may be printed together after them.
    first_puzzles: Vec<Grid>,
    has_solutions: bool,
}

impl ItemQueue {
    #[inline]
    pub fn puzzle(&mut self, mut puzzle: Puzzle, form: Form) {
        let is_solved = puzzle.clues.is_full();
        let is_plain_list = matches!((self.previous, form), (Some((_, Form::Line)), Form::Line));
        if (is_solved || !is_plain_list || self.under_solution_heading) && self.absorb(&puzzle, form) {
            self.title = None;
            return;
        }
        if let Some((error, has_puzzle)) = &mut self.variant {
            *has_puzzle = true;
            let error = error.clone();
            return self.damaged(error);
        }
        if let Some(title) = self.title.take() {
            puzzle.set_title(&title);
        }
        if form == Form::Link {
            self.report_link_doubts();
        }
        if !is_solved && self.first_puzzles.len() < REMEMBERED {
            self.first_puzzles.push(puzzle.clues);
        }
        self.under_solution_heading &= is_solved;
        self.previous = Some((puzzle.clues, form));
        self.total += 1;
        self.items.push_back(Ok(puzzle));
    }

    /// Whether `puzzle` is only more about the item before it.
    fn absorb(&mut self, puzzle: &Puzzle, form: Form) -> bool {
        let grid = puzzle.clues;
        if grid.is_full() && self.is_solution(&grid) {
            self.has_solutions = true;
            return true;
        }
        let Some((previous, previous_form)) = self.previous else { return false };
        let may_follow_solution = form != Form::Line || self.under_solution_heading;
        if may_follow_solution && previous.is_full() && !grid.is_full() && continues(&grid, &previous) {
            self.total -= u64::from(self.items.pop_back_if(|last| last.is_ok()).is_some());
            return false;
        }
        let shows_progress = match form {
            Form::PencilMarks => previous_form != form,
            Form::StarFramed => previous_form == form,
            _ => false,
        };
        if shows_progress && continues(&previous, &grid) {
            let later = puzzle.position();
            self.amend(|position| (position.entries, position.marks) = (later.digits(), later.marks));
            return true;
        }
        form != previous_form && grid == previous
    }

    fn is_solution(&mut self, full: &Grid) -> bool {
        let Some((previous, _)) = self.previous else {
            return self.total > 0 && (self.under_solution_heading || self.has_solutions);
        };
        if !previous.is_full() {
            if let (Some(cause), Some(last)) = (variant::in_region_map(full), self.items.back_mut()) {
                *last = Err(cause.item());
                return true;
            }
            if continues(&previous, full) {
                return true;
            }
        }
        // A solution that is called one may differ from a mistyped puzzle in a clue or two.
        let is_near = |puzzle: &Grid| {
            let cells = puzzle.values().iter().zip(full.values());
            cells.filter(|&(&clue, &digit)| clue != 0 && clue != digit).nth(2).is_none() && !puzzle.is_full()
        };
        self.under_solution_heading && self.first_puzzles.iter().chain([&previous]).any(is_near)
    }

    /// Adds entries or marks to the last puzzle.
    pub fn amend(&mut self, change: impl FnOnce(&mut Position)) {
        if let Some(Ok(puzzle)) = self.items.back_mut() {
            puzzle.amend(change);
        }
    }

    pub fn damaged(&mut self, error: ReadError) {
        (self.previous, self.title) = (None, None);
        self.total += 1;
        self.items.push_back(Err(error));
    }

    pub fn doubt(&mut self, error: ReadError) {
        if self.doubts.is_empty() || (self.doubts.len() < DOUBTS && error.cause().is_foreign()) {
            self.doubts.push(error);
        }
    }

    /// A link without a puzzle is a reference beside other forms, but an item among links.
    pub fn empty_link(&mut self, error: ReadError) {
        match self.previous {
            Some((_, Form::Link)) => {
                let previous = self.previous;
                self.damaged(error);
                self.previous = previous;
            }
            _ => self.doubt(error),
        }
    }

    fn report_link_doubts(&mut self) {
        let doubts = std::mem::take(&mut self.doubts);
        if self.total == 0 {
            doubts
                .into_iter()
                .filter(|error| error.cause().is_foreign())
                .for_each(|error| self.damaged(error));
        }
    }

    pub fn look_for_variant(&mut self, line: u64, text: &str) {
        if let Some(cause) = variant::in_label(text) {
            self.variant = Some((cause.at(line), false));
        } else if self.variant.is_some() && variant::says_classic(text) {
            self.variant = None;
        }
    }

    /// Takes note of text that says something about the puzzles after it.
    pub fn heading(&mut self, line: u64, text: &str) {
        self.look_for_variant(line, text);
        let text = text.to_lowercase();
        let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(3);
        let names_solution = |word: &str| {
            ["solution", "answer", "solved", "lösung", "soluci"].iter().any(|start| word.starts_with(start))
        };
        self.under_solution_heading |= words.any(names_solution);
    }

    /// Names the next puzzle.
    pub fn title(&mut self, text: &str) {
        let title = text.trim_matches(|c: char| c.is_whitespace() || ",;:=*-".contains(c));
        let is_name =
            !title.is_empty() && title.len() <= LONGEST_TITLE && !title.contains(['=', '{', '[', '\t']);
        self.title = (is_name && !title.contains(char::is_control)).then(|| title.to_owned());
    }

    /// Ends the input. It must have given at least one item.
    pub fn finish(&mut self, otherwise: Cause) -> Result<(), ReadError> {
        if let Some((error, false)) = self.variant.take() {
            // Rules stated last are about the puzzle above them.
            match self.items.back_mut() {
                Some(last) if self.total == 1 => *last = Err(error),
                _ => self.doubts.insert(0, error),
            }
        }
        match self.total {
            0 => Err(self.doubts.drain(..).next().unwrap_or(otherwise.whole())),
            1 => self.items.pop_back_if(is_foreign).map_or(Ok(()), |only| only.map(drop)),
            _ => Ok(()),
        }
    }

    /// Ends the input early.
    pub fn refuse_rest(&mut self, error: ReadError) {
        self.damaged(error.for_whole_input());
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// How many items cannot change any more. For a live input, a line is not made to wait.
    pub fn settled(&mut self, is_live: bool) -> usize {
        let is_last_settled = is_live
            && match self.items.back_mut() {
                Some(Ok(_)) => matches!(self.previous, Some((_, Form::Line | Form::Link))),
                Some(error) => self.total > 1 || !is_foreign(error),
                None => true,
            };
        self.items.len().saturating_sub(usize::from(!is_last_settled))
    }

    pub fn take(&mut self, count: usize) -> impl Iterator<Item = Parsed> {
        self.items.drain(..count)
    }
}

fn is_foreign(item: &mut Parsed) -> bool {
    item.as_ref().is_err_and(|error| error.cause().is_foreign())
}
