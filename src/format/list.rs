//! Makes items of parts. A puzzle's heading, its regions, its solution, its repeats and the work on it join it.
//!
//! Only the last item can still change. If the input starts with a puzzle on one line, each such puzzle is
//! **final** at once, since its writer may be waiting for the answer: it is neither refused nor replaced later.

use super::error::{Cause, ReadError};
use super::limits;
use super::naming::Naming;
use super::pairing::{self, Relation, Written, relation};
use super::part::{Heading, Part, Style};
use super::standing::Standing;
use super::transcript::{Item, Reading, Transcript};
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
    /// Where the next item starts.
    pub line: u64,
    /// Where to look if the last item's rules are at fault.
    last_line: u64,
    /// For the next item.
    heading: Option<Heading>,
    standing: Standing,
    count: u64,
    starts_with_line: bool,
    has_maps: bool,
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
            Part::Item(Ok(map), _) if map.is_map() => self.add_map(map),
            Part::Item(item, style) => self.add_item(item, style),
            Part::Work(change) => self.add_work(change),
            Part::Flaw(error) => self.change_last(error.clone(), |_| Err(error)),
            Part::Note(naming, line) => self.add_note(&naming, line),
            Part::Heading(mut heading) => {
                self.is_among_solutions |= heading.names_solutions;
                // A map has a heading of its own, and so may the clues under it.
                if let Some(above) = self.heading.take().filter(|_| self.standing.unused_map.is_some()) {
                    heading = above.followed_by(heading);
                }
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

    /// Takes a puzzle of a long list, if nothing around it bears on it.
    #[inline]
    pub fn add_plain(&mut self, grid: ClassicGrid) -> bool {
        let is_quiet = self.heading.is_none()
            && self.standing.naming.is_none()
            && !self.has_maps
            && !self.is_among_solutions;
        let Some(Written { puzzle, style: Style::Line }) = &mut self.last else { return false };
        if !is_quiet || puzzle.as_classic().is_none() || grid.is_full() {
            return false;
        }
        *puzzle = grid.into();
        (self.count, self.unsolved) = (self.count + 1, self.unsolved + 1);
        (self.last_is_final, self.last_has_entries) = (self.starts_with_line, false);
        self.items.push_back(Ok(grid.into()));
        true
    }

    fn add_item(&mut self, item: Item, style: Style) {
        let written = item.as_ref().ok().map(|puzzle| Written { puzzle: puzzle.clone(), style });
        let is_full = item.as_ref().is_ok_and(|puzzle| puzzle.clues().is_full());
        if written.as_ref().is_some_and(|written| self.join_earlier(written, is_full)) {
            self.heading.iter_mut().for_each(|heading| heading.title = None);
            return;
        }
        self.close_last();
        let heading = self.heading.take().unwrap_or_default();
        self.standing.pass(&heading);
        self.last_line = self.standing.naming.as_ref().map_or(self.line, |&(_, line)| line);
        let item = item.and_then(|puzzle| {
            self.standing
                .apply(puzzle.titled(heading.title.as_deref()))
                .map_err(|cause| cause.at(self.last_line))
        });
        let is_one_line = matches!(style, Style::Line | Style::Link);
        // One line above a list is its title or the names of its columns.
        self.starts_with_line |= self.count == 0 && is_one_line && heading.lines <= 1;
        self.count += 1;
        self.unsolved += u64::from(!is_full);
        self.is_among_solutions &= is_full || written.is_none();
        self.last_is_final = match &item {
            // If nothing follows, the input is refused as a whole.
            Err(error) => self.count > 1 || !error.cause().is_unsupported(),
            Ok(puzzle) if self.has_maps || puzzle.fault().is_some() => false,
            // A solution that is called one may stand before its puzzle.
            Ok(_) => self.starts_with_line && is_one_line && !self.is_among_solutions,
        };
        (self.last, self.last_has_entries) = (written, false);
        self.items.push_back(item);
    }

    /// Whether `written` is only more about an earlier item, to which it is then added.
    fn join_earlier(&mut self, written: &Written, is_full: bool) -> bool {
        let to_last = |last| relation(last, written, self.is_among_solutions);
        let relation = self.last.as_ref().map_or(Relation::None, to_last);
        // A book's solutions are counted off and not compared, so a book may have any length.
        let is_due = self.is_among_solutions || (self.last.is_none() && self.has_solutions);
        match relation {
            _ if relation == Relation::Solution || (is_full && is_due && self.unsolved > 0) => {
                (self.unsolved, self.has_solutions) = (self.unsolved.saturating_sub(1), true);
            }
            Relation::Puzzle if !self.last_is_final => {
                self.count -= u64::from(self.items.pop_back_if(|solution| solution.is_ok()).is_some());
                return false;
            }
            Relation::Work if self.last_has_entries && written.style == Style::Framed => return false,
            Relation::Repeat if !written.puzzle.has_work() => {}
            Relation::Work | Relation::Repeat => {
                let (later, has_entries) = (written.puzzle.position(), self.last_has_entries);
                self.last_has_entries |= written.style == Style::Framed;
                self.add_work(|position| take_work(position, &later, has_entries));
            }
            _ => return false,
        }
        true
    }

    /// A map is the last puzzle's if it can be, and otherwise that of those below it.
    fn add_map(&mut self, map: Transcript) {
        self.has_maps = true;
        let is_for_last = self.standing.map.is_none()
            && match self.items.back() {
                Some(Ok(puzzle)) => pairing::suits(&map, puzzle),
                Some(Err(_)) => true,
                None => self.last.as_ref().is_some_and(|last| pairing::suits(&map, &last.puzzle)),
            };
        if is_for_last {
            (self.heading, self.last_line, self.last_is_final) = (None, self.line, false);
            if self.items.is_empty() {
                self.add_item(Err(Cause::LateRegions.at(self.line)), Style::Line);
            }
            return self.give_last(&map, self.line);
        }
        self.refuse_unused_map();
        (self.standing.map, self.standing.unused_map) = (Some(map), Some(self.line));
    }

    fn give_last(&mut self, map: &Transcript, line: u64) {
        if let Some(item @ Ok(_)) = self.items.back_mut() {
            *item = item.clone().and_then(|puzzle| puzzle.with_map(map).map_err(|cause| cause.at(line)));
        }
    }

    fn refuse_unused_map(&mut self) {
        if let Some(line) = self.standing.unused_map {
            self.add_item(Err(Cause::OnlyRegions.at(line)), Style::Rows);
        }
    }

    fn add_work(&mut self, change: impl FnOnce(&mut Position)) {
        match self.items.back_mut() {
            Some(Ok(puzzle)) => puzzle.amend(change),
            Some(Err(_)) => {}
            None => self.late_work = self.last.as_ref().map(|last| last.puzzle.clues()),
        }
    }

    fn add_note(&mut self, naming: &Naming, line: u64) {
        self.last_line = line;
        self.change_last(naming.aside().at(line), |puzzle| {
            naming.apply(puzzle).map_err(|cause| cause.at(line))
        });
    }

    /// Gives `warning` if it is too late for that.
    fn change_last(&mut self, warning: ReadError, change: impl FnOnce(Transcript) -> Item) {
        match self.items.back_mut().filter(|_| !self.last_is_final) {
            Some(item) => *item = item.clone().and_then(change),
            None => self.warn(warning.unheeded()),
        }
    }

    /// Nothing more will join the last item, so its rules must be whole.
    pub fn close_last(&mut self) {
        if let Some(item) = self.items.back_mut().filter(|_| !self.last_is_final)
            && let Some(cause) = item.as_ref().ok().and_then(Transcript::fault)
        {
            *item = Err(cause.at(self.last_line));
        }
    }

    pub fn warn(&mut self, warning: ReadError) {
        self.warning_count += 1;
        self.warnings.extend((self.warning_count <= limits::WARNINGS).then_some(warning));
    }

    /// The items of a string within a document, whose keys may yet give them rules or clues.
    pub fn into_readings(self) -> Vec<Reading> {
        let readings = self.items.into_iter().map(|item| item.map_err(|error| error.cause().clone()));
        readings.chain(self.standing.map.filter(|_| self.standing.unused_map.is_some()).map(Ok)).collect()
    }

    /// Ends the input. If it gave no item, the error is the best reason known, or else `otherwise`.
    pub fn finish(&mut self, otherwise: Cause) -> Result<(), ReadError> {
        self.refuse_unused_map();
        match (self.count, self.heading.take().and_then(|heading| heading.naming)) {
            (0, naming) => {
                let refusal = naming.and_then(|(naming, line)| Some(naming.refusal()?.at(line)));
                return Err(refusal.or(self.near_miss.take()).unwrap_or(otherwise.whole()));
            }
            (1, Some((naming, line))) => self.add_note(&naming, line),
            (_, Some((naming, line))) => self.warn(naming.aside().at(line).unheeded()),
            (_, None) => {}
        }
        self.close_last();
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
