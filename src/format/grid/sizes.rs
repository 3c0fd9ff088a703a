//! Finds how large a block's boards are, by reading it as each size that its lines leave room for.

use super::shape::{self, Kind, Line};
use crate::board::{DigitSet, Size};
use crate::format::error::Cause;
use crate::format::part::Part;
use crate::format::symbols::fewest_clues;
use crate::format::transcript::Transcript;

/// The rows of five overlapping boards, and the cells of the widest.
const SAMURAI: (usize, usize) = (21, 21);
/// More repeats on one line are no slips of the finger, but cells in the wrong places.
const MOST_SLIPS: usize = 2;

/// Cuts a block where whole boards of one make are followed by those of another.
pub fn runs(lines: &[Line]) -> Vec<&[Line]> {
    if shape::content(lines).count() == Size::CLASSIC.side() {
        return vec![lines];
    }
    // On a small board, letters are a map's.
    let make = |line: &Line| {
        let width = shape::width(&line.text);
        (
            width,
            width <= Size::CLASSIC.side()
                && line.text.contains(char::is_alphabetic)
                && !line.text.contains(char::is_numeric),
        )
    };
    let rows = (0..)
        .zip(lines)
        .filter(|(_, line)| line.kind == Kind::Cells)
        .map(|(index, line)| (index, make(line)));
    let rows: Vec<(usize, (usize, bool))> =
        rows.filter(|&(_, (width, _))| width >= Size::SMALLEST.side()).collect();
    let stretches: Vec<_> = rows.chunk_by(|above, below| above.1 == below.1).collect();
    let is_whole = |rows: &[(usize, (usize, bool))]| {
        Size::new(rows[0].1.0).is_some_and(|size| rows.len().is_multiple_of(size.side()))
    };
    let mut cuts = vec![0];
    for pair in stretches.windows(2).filter(|pair| is_whole(pair[0]) && is_whole(pair[1])) {
        let last = pair[0][pair[0].len() - 1].0;
        cuts.push(last + 1 + usize::from(lines[last + 1].kind == Kind::Rule));
    }
    cuts.push(lines.len());
    cuts.windows(2).map(|cuts| &lines[cuts[0]..cuts[1]]).collect()
}

/// A 9×9 if that is sound. Failing that, another size that is, and failing that, the size that the lines have.
pub fn best_reading(lines: &[Line], read_as: fn(&[Line], Size) -> Vec<Part>) -> Vec<Part> {
    let classic = read_as(lines, Size::CLASSIC);
    // An 8×8 with a margin has no 9, and breaks the boxes.
    let is_sound = |puzzle: &Transcript| {
        !puzzle.rules().has_conflict(&puzzle.clues())
            || (repeats(puzzle) == 0 && puzzle.clues().values().contains(&9))
    };
    let is_work = classic.iter().any(|part| matches!(part, Part::Work(_) | Part::Flaw(_)));
    if is_work || is_all(&classic, is_sound) {
        return classic;
    }
    let mut widths: Vec<usize> =
        shape::content(lines).map(|line| shape::width(&line.text)).filter(|&width| width > 2).collect();
    widths.sort_unstable();
    let (Some(&usual), Some(&widest), rows) = (widths.get(widths.len() / 2), widths.last(), widths.len())
    else {
        return classic;
    };
    let has_room =
        |size: &Size| (size.side() <= widest + 2 && size.side() <= rows + 2) || size.area() == widest;
    let others = || Size::all().filter(|&size| size != Size::CLASSIC).filter(has_room);
    let has_classic = classic.iter().any(|part| matches!(part, Part::Item(Ok(_), _)));
    // A few clues of a 9×9 would fit any smaller board.
    let beats_classic = |puzzle: &Transcript| {
        puzzle.fault().is_none() && puzzle.clues().filled().len() >= fewest_clues(puzzle.size())
    };
    let is_likely = |puzzle: &Transcript| {
        fills_its_size(puzzle) && repeats(puzzle) == 0 && (!has_classic || beats_classic(puzzle))
    };
    if let Some(parts) = others().map(|size| read_as(lines, size)).find(|parts| is_all(parts, is_likely)) {
        return parts;
    } else if has_classic {
        return classic;
    }
    let refusal = |cause: Cause| {
        shape::content(lines).take(1).map(|line| Part::damage(cause.clone().at(line.number))).collect()
    };
    let as_written = |size: Size| {
        let is_square = size.side() == usual
            && rows != Size::CLASSIC.side()
            && rows + 1 >= usual
            && (rows + 1) % usual <= 2;
        let parts = (is_square || size.area() == usual).then(|| read_as(lines, size))?;
        // A line may be a 9×9 that was cut short, and a few short numbers may be anything.
        let is_meant = |part: &Part| match part {
            Part::Item(Ok(puzzle), _) => {
                (is_square || repeats(puzzle) <= MOST_SLIPS)
                    && (fills_its_size(puzzle) || size < Size::CLASSIC || puzzle.clues().is_empty())
            }
            Part::Item(Err(_), _) => is_square && size.side() > 5,
            _ => true,
        };
        (parts.iter().any(Part::is_item) && parts.iter().all(is_meant)).then_some(parts)
    };
    match (rows, widest) {
        SAMURAI => refusal(Cause::variant("samurai")),
        (20..=49, _) if rows == usual => refusal(Cause::Size(usual)),
        _ => others().find_map(as_written).unwrap_or(classic),
    }
}

/// Without a high digit, lines of sixteen cells are each a 4×4, and a table is a smaller board with a margin.
fn fills_its_size(puzzle: &Transcript) -> bool {
    let lowest = if puzzle.size() < Size::CLASSIC { puzzle.size().side() as u8 - 1 } else { 10 };
    puzzle.is_map() || puzzle.clues().values().iter().any(|&value| value >= lowest)
}

/// Whether there are items, and all are puzzles that pass `test`.
fn is_all(parts: &[Part], test: impl Fn(&Transcript) -> bool) -> bool {
    parts.iter().any(Part::is_item)
        && parts.iter().all(|part| !matches!(part, Part::Item(item, _) if !item.as_ref().is_ok_and(&test)))
}

/// How many clues repeat an earlier one of their row or column. The boxes may yet give way to regions.
fn repeats(puzzle: &Transcript) -> usize {
    let mut seen = [[DigitSet::EMPTY; Size::LARGEST.side()]; 2];
    let repeats = puzzle.clues().digits().filter(|clue| {
        let is_seen = (seen[0][clue.cell.row()] | seen[1][clue.cell.column()]).contains(clue.digit);
        seen[0][clue.cell.row()].insert(clue.digit);
        seen[1][clue.cell.column()].insert(clue.digit);
        is_seen
    });
    repeats.count()
}
