//! Finds which rows or columns of a table are puzzles, knowing only which of them hold cells.

use crate::board::Size;

/// Digits beside a puzzle in no more columns than this are a note.
const WIDEST_NOTE: usize = 2;

pub enum Misfit {
    /// The used places span this many, which is no whole number of puzzles.
    Span(usize),
    /// Empty places leave more than one choice.
    Open,
}

/// The places of each puzzle in turn, a side of them apiece.
pub fn puzzles(is_used: &[bool], size: Size) -> Result<Vec<usize>, Misfit> {
    let (first, span) = extent(is_used);
    // An empty place may part the boxes.
    let boxes = size.side().isqrt();
    let spread = size.side() + boxes - 1;
    let start = if is_used.len() == spread { 0 } else { first };
    if boxes * boxes == size.side()
        && span > size.side()
        && first + span <= start + spread
        && (span == spread || is_used.len() == spread)
    {
        let (gaps, kept): (Vec<_>, Vec<_>) =
            (start..start + spread).partition(|place| (place - start) % (boxes + 1) == boxes);
        if gaps.iter().all(|&gap| !is_used[gap]) {
            return Ok(kept);
        }
    }
    let latest = latest_starts(is_used, size).ok_or(Misfit::Span(if span > size.side() {
        span
    } else {
        is_used.len()
    }))?;
    // Places beside a puzzle that are mostly unused are no second one.
    let is_thin = |&start: &usize| {
        is_used[start..][..size.side()].iter().filter(|&&used| used).count() * 2 < size.side()
    };
    if latest.len() > 1 && latest.iter().any(is_thin) {
        return Err(Misfit::Span(span));
    }
    let mirrored: Vec<bool> = is_used.iter().rev().copied().collect();
    let earliest = latest_starts(&mirrored, size)
        .into_iter()
        .flatten()
        .rev()
        .map(|start| is_used.len() - size.side() - start);
    match earliest.eq(latest.iter().copied()) {
        true => Ok(latest.into_iter().flat_map(|start| start..start + size.side()).collect()),
        false => Err(Misfit::Open),
    }
}

/// The same for columns, of which a few that stand apart at either end may be a note.
pub fn puzzles_beside_notes(is_used: &[bool], size: Size) -> Result<Vec<usize>, Misfit> {
    puzzles(is_used, size).or_else(|misfit| {
        let mut is_cells = is_used.to_vec();
        for _ in 0..2 {
            is_cells.reverse();
            let (first, span) = extent(&is_cells);
            let width = is_cells[first..].iter().take_while(|&&used| used).count();
            let (gap, rest) = extent(&is_cells[first + width..]);
            if span > size.side() && width <= WIDEST_NOTE && (gap > 1 || rest >= size.side()) {
                is_cells[first..first + width].fill(false);
            }
        }
        puzzles(&is_cells, size).map_err(|_| misfit)
    })
}

/// The first used place, and how many there are from it to the last.
pub fn extent(is_used: &[bool]) -> (usize, usize) {
    let first = is_used.iter().position(|&used| used).unwrap_or(0);
    (first, is_used.iter().rposition(|&used| used).map_or(0, |last| last + 1 - first))
}

/// Where the fewest puzzles that cover the used places start, if each starts as late as it can.
fn latest_starts(is_used: &[bool], size: Size) -> Option<Vec<usize>> {
    let mut starts = vec![extent(is_used).0];
    for place in (0..is_used.len()).filter(|&place| is_used[place]) {
        if place >= starts[starts.len() - 1] + size.side() {
            starts.push(place);
        }
    }
    let mut end = is_used.len();
    for start in starts.iter_mut().rev() {
        end = end.checked_sub(size.side())?.min(*start);
        *start = end;
    }
    Some(starts)
}
