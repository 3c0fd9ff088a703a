//! The rule that tells a new puzzle from more about the one before it.

use super::part::Style;
use super::symbols::continues;
use super::transcript::Transcript;
use crate::board::{Kind, Layout};

/// A grid that was read, and how it was written.
pub struct Written {
    pub puzzle: Transcript,
    pub style: Style,
}

/// What a grid is to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    None,
    Solution,
    /// The grid before it was its solution.
    Puzzle,
    /// The same clues, written another way.
    Repeat,
    /// The same puzzle with the player's digits or pencil marks.
    Work,
}

/// `is_called_solution` says whether one of the two stands under a heading such as "Solution".
pub fn relation(earlier: &Written, later: &Written, is_called_solution: bool) -> Relation {
    let are_lines = (earlier.style, later.style) == (Style::Line, Style::Line);
    let after = later.puzzle.clues();
    let is_full = after.is_full();
    if are_lines && !is_full && !is_called_solution {
        return Relation::None;
    }
    // A solution is written without its rules, but another puzzle may have the same clues.
    let (before, rules) = (earlier.puzzle.clues(), later.puzzle.layout());
    let is_bare = || rules.kind() == Layout::from(Kind { size: rules.size, ..Kind::default() }).kind();
    if earlier.puzzle.layout() != rules && !(is_full && is_bare()) {
        return Relation::None;
    }
    let goes_on = continues(&before, &after);
    let shows_work = match later.style {
        Style::PencilMarks => earlier.style != Style::PencilMarks,
        Style::Framed => earlier.style == Style::Framed,
        _ => false,
    };
    match (before.is_full(), is_full) {
        (false, true) if goes_on => Relation::Solution,
        (true, false) if continues(&after, &before) => Relation::Puzzle,
        _ if goes_on && shows_work => Relation::Work,
        _ if before == after && earlier.style != later.style => Relation::Repeat,
        // A solution stays one when a cell of it is lost.
        _ if goes_on && is_called_solution && before != after => Relation::Solution,
        _ => Relation::None,
    }
}

/// Whether a map can be that of `puzzle`, rather than of one below it. Clues that break their boxes need one.
pub fn suits(map: &Transcript, puzzle: &Transcript) -> bool {
    let has_conflict = |rules: &Transcript| rules.rules().has_conflict(&puzzle.clues());
    map.size() == puzzle.size()
        && match &puzzle.layout().regions {
            Some(regions) => regions.is_empty(),
            None => has_conflict(puzzle) || !has_conflict(map),
        }
}
