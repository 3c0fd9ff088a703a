//! Makes items of parts. A puzzle's heading, its solution, its repeats and the work on it join it.
//!
//! Only the last item can still change. If the input starts with a puzzle on one line, each such puzzle is
//! **final** at once, since its writer may be waiting for the answer: it is neither refused nor replaced later.

use super::error::{Cause, ReadError};
use super::pairing::{Relation, Written, relation};
use super::part::{Heading, Part, Style};
use super::transcript::{Item, Transcript};
use super::{limits, variant};
use crate::board::{ClassicGrid, DigitSet, Grid, Position};
use std::collections::VecDeque;

#[derive(Default)]
pub struct List {
    /// The items that have not been taken yet.
    pub items: VecDeque<Item>,
    pub warnings: Vec<ReadError>,
    pub last_is_final: bool,
    /// The last puzzle whose work came only after it had been taken.
    pub late_work: Option<Grid>,
    /// The last item's grid, if it had one.
    last: Option<Written>,
    last_has_entries: bool,
    /// The heading that named a variant for the last item.
    last_variant: Option<ReadError>,
    /// For the next item.
    heading: Option<Heading>,
    count: u64,
    starts_with_line: bool,
    /// How many items have not met their solution.
    unsolved: u64,
    has_solutions: bool,
    is_among_solutions: bool,
    /// The first line that is just a number.
    first_number: Option<(u64, String)>,
    /// How many gaps between items have such a line, and how many items stood above the last.
    numbered_gaps: (u64, Option<u64>),
    near_miss: Option<ReadError>,
    warning_count: usize,
}

impl List {
    pub fn add(&mut self, part: Part) {
        match part {
            Part::Item(item, style) => self.add_item(item, style),
            Part::Work(change) => self.add_work(change),
            Part::Flaw(error) => self.refuse_last(error),
            Part::Heading(heading) => {
                self.is_among_solutions |= heading.names_solutions;
                self.heading = Some(heading);
            }
            Part::Number(line, text) => {
                let (gaps, last) = self.numbered_gaps;
                self.numbered_gaps = (gaps + u64::from(last != Some(self.count)), Some(self.count));
                self.first_number.get_or_insert((line, text));
            }
            Part::NearMiss(error) => drop(self.near_miss.get_or_insert(error)),
            Part::Unread(line, text) => self.warn(Cause::skipped(&text).at(line)),
            Part::Warning(warning) => self.warn(warning),
        }
    }

    /// A line of just digits and dots. In a long list, most say nothing about their neighbours.
    #[inline]
    pub fn add_plain(&mut self, grid: ClassicGrid) {
        let is_quiet = self.heading.is_none() && self.last_variant.is_none() && !self.is_among_solutions;
        match &mut self.last {
            Some(Written { puzzle, style: Style::Line }) if is_quiet && !grid.is_full() => {
                *puzzle = grid.into();
                (self.count, self.unsolved) = (self.count + 1, self.unsolved + 1);
                (self.last_is_final, self.last_has_entries) = (self.starts_with_line, false);
                self.items.push_back(Ok(grid.into()));
            }
            _ => self.add_item(Ok(grid.into()), Style::Line),
        }
    }

    fn add_item(&mut self, mut item: Item, style: Style) {
        let written = item.as_ref().ok().map(|puzzle| Written { puzzle: puzzle.clone(), style });
        let is_full = item.as_ref().is_ok_and(|puzzle| puzzle.clues().is_full());
        if let (Ok(puzzle), Some(written)) = (&item, &written)
            && self.join_earlier(puzzle, written, is_full)
        {
            self.heading.iter_mut().for_each(|heading| heading.title = None);
            return;
        }
        let Heading { lines, title, variant, .. } = self.heading.take().unwrap_or_default();
        if let Some(heading) = std::mem::replace(&mut self.last_variant, variant).filter(|_| lines == 0) {
            self.warn(heading.with_cause(Cause::VariantAbove));
        }
        match (&mut item, &self.last_variant, title) {
            (Ok(_), Some(variant), _) => item = Err(variant.clone()),
            (Ok(puzzle), None, Some(title)) => puzzle.set_title(&title),
            _ => {}
        }
        let is_one_line = matches!(style, Style::Line | Style::Link);
        // One line above a list is its title or the names of its columns.
        self.starts_with_line |= self.count == 0 && is_one_line && lines <= 1;
        self.count += 1;
        self.unsolved += u64::from(!is_full);
        self.is_among_solutions &= is_full || written.is_none();
        self.last_is_final = match &item {
            // If nothing follows, the input is refused as a whole.
            Err(error) => self.count > 1 || !error.cause().is_unsupported(),
            // A solution that is called one may stand before its puzzle.
            Ok(_) => self.starts_with_line && is_one_line && !self.is_among_solutions,
        };
        (self.last, self.last_has_entries) = (written, false);
        self.items.push_back(item);
    }

    /// Whether `puzzle` is only more about an earlier item, to which it is then added.
    #[inline]
    fn join_earlier(&mut self, puzzle: &Transcript, written: &Written, is_full: bool) -> bool {
        let to_last = |last| relation(last, written, self.is_among_solutions);
        let relation = self.last.as_ref().map_or(Relation::None, to_last);
        // A book's solutions are counted off and not compared, so a book may have any length.
        let is_due = self.is_among_solutions || (self.last.is_none() && self.has_solutions);
        match relation {
            Relation::Regions => self.refuse_last(variant::named("jigsaw").item()),
            _ if relation == Relation::Solution || (is_full && is_due && self.unsolved > 0) => {
                (self.unsolved, self.has_solutions) = (self.unsolved.saturating_sub(1), true);
            }
            Relation::Puzzle if !self.last_is_final => {
                self.count -= u64::from(self.items.pop_back_if(|solution| solution.is_ok()).is_some());
                return false;
            }
            Relation::Work if self.last_has_entries && written.style == Style::Framed => return false,
            Relation::Repeat if !puzzle.has_work() => {}
            Relation::Work | Relation::Repeat => {
                let (later, has_entries) = (puzzle.position(), self.last_has_entries);
                self.last_has_entries |= written.style == Style::Framed;
                self.add_work(|position| take_work(position, &later, has_entries));
            }
            _ => return false,
        }
        true
    }

    fn add_work(&mut self, change: impl FnOnce(&mut Position)) {
        match self.items.back_mut() {
            Some(Ok(puzzle)) => puzzle.amend(change),
            Some(Err(_)) => {}
            None => self.late_work = self.last.as_ref().map(|last| last.puzzle.clues()),
        }
    }

    fn refuse_last(&mut self, error: ReadError) {
        match self.items.back_mut().filter(|_| !self.last_is_final) {
            Some(Err(_)) => {}
            Some(item) => *item = Err(error),
            None => self.warn(error.unheeded()),
        }
    }

    pub fn warn(&mut self, warning: ReadError) {
        self.warning_count += 1;
        self.warnings.extend((self.warning_count <= limits::WARNINGS).then_some(warning));
    }

    /// Ends the input. If it gave no item, the error is the best reason known, or else `otherwise`.
    pub fn finish(&mut self, otherwise: Cause) -> Result<(), ReadError> {
        let variant = self.heading.take().and_then(|heading| heading.variant);
        match (self.count, variant) {
            (0, variant) => return Err(variant.or(self.near_miss.take()).unwrap_or(otherwise.whole())),
            (1, Some(variant)) => self.refuse_last(variant),
            (_, Some(variant)) => self.warn(variant.unheeded()),
            (_, None) => {}
        }
        if let (Some((line, text)), (gaps, _)) = (self.first_number.take(), self.numbered_gaps) {
            let counts_items = line == 1 && text == self.count.to_string();
            let labels_items = gaps * 2 > self.count && (gaps > 1 || !self.starts_with_line);
            if !counts_items && !labels_items {
                self.warn(Cause::skipped(&text).at(line));
            }
        }
        let is_unsupported =
            |item: &mut Item| item.as_ref().is_err_and(|error| error.cause().is_unsupported());
        self.items.pop_back_if(|only| self.count == 1 && is_unsupported(only)).transpose().map(drop)
    }
}

/// Takes the marks of a later grid, and its further digits as the player's unless those are known already.
fn take_work(position: &mut Position, later: &Position, has_entries: bool) {
    (position.marks, position.marks_are_complete) = (later.marks, later.marks_are_complete);
    if has_entries {
        later.clues.digits().for_each(|lone| position.marks[lone.cell.index()] = DigitSet::only(lone.digit));
    } else {
        position.entries = later.digits();
    }
}
