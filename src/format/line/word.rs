//! Puzzles written as one word, wherever on a line they stand.

use super::found::Found;
use crate::board::{ClassicGrid, Digit, Grid, Rules, Size};
use crate::format::board;
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::symbols::{self, CELLS, SIDE, continues, count, is_mask};
use crate::format::transcript::{Reading, Square, Transcript};

/// The shortest run of cells that counts as a damaged puzzle at the start of a line.
const SHORTEST_FIRST: usize = 20;
/// The same further on, where ids and dates are about.
const SHORTEST: usize = 45;
/// How many digits of a number a spreadsheet keeps, at most.
const SIGNIFICANT: usize = 17;

pub fn read(line: &str) -> Option<Found> {
    let mut found = Found { readings: Vec::new(), style: Style::Line, warning: None };
    let (mut label, mut zero_tails) = (String::new(), 0);
    for (index, word) in Split(line).enumerate() {
        let Some(reading) = read_word(word, index == 0) else {
            if word.bytes().any(|byte| byte.is_ascii_alphabetic()) {
                label.extend([word, " "]);
            }
            continue;
        };
        zero_tails += usize::from(word.len() > SHORTEST && word.bytes().skip(SIGNIFICANT).all(|b| b == b'0'));
        // A puzzle has more blanks than this.
        let is_spoilt_solution = reading.is_err() && count(word, symbols::is_blank_sign) < 5;
        if !(is_spoilt_solution && found.readings.iter().any(Result::is_ok)) {
            add(&mut found, reading);
        }
        // One such number could be a sparse puzzle, but not its solution as well.
        if zero_tails == 2 {
            let number = word.chars().take(SIGNIFICANT).chain(['…']).collect();
            return Some(Found::one(Err(Cause::Rounded(number)), Style::Line));
        }
    }
    if found.readings.len() > 1 && !found.readings.iter().all(|reading| reading.is_err() || is_small(reading))
    {
        found.readings.retain(|reading| !is_long_id(reading));
    }
    // Among many words of its length, a 4×4 is a row of a 16×16.
    let rows = || Split(line).filter(|word| word.len() == Size::LARGEST.side()).count();
    if found.readings.iter().any(is_small) && rows() == Size::LARGEST.side() {
        return None;
    }
    (!found.readings.is_empty()).then(|| found.labelled(&label, line))
}

/// Beside a sound puzzle, a much shorter run of digits is its id or its hash: SHA-256 has 64.
pub fn is_long_id(reading: &Reading) -> bool {
    matches!(reading, Err(Cause::CellCount(..=64, _))) || is_small(reading)
}

pub fn is_small(reading: &Reading) -> bool {
    reading.as_ref().is_ok_and(|puzzle| puzzle.size() < Size::CLASSIC)
}

/// A map, a solution, a mask or a later state beside a puzzle is no further puzzle.
fn add(found: &mut Found, reading: Reading) {
    let Some(last) = found.readings.last_mut() else { return found.readings.push(reading) };
    let is_solved = |reading: &Reading| reading.as_ref().is_ok_and(|puzzle| puzzle.clues().is_full());
    let solved = (is_solved(last), is_solved(&reading));
    match (&*last, &reading) {
        (Err(Cause::Rounded(_)), Err(_)) => {}
        (Ok(first), Ok(later)) if first.size() != later.size() => found.readings.push(reading),
        (_, Ok(map)) if map.is_map() => *last = last.clone().and_then(|puzzle| puzzle.with_map(map)),
        (Ok(map), _) if map.is_map() => *last = reading.and_then(|puzzle| puzzle.with_map(map)),
        _ if solved == (false, true) => {}
        _ if solved == (true, false) => *last = reading,
        (Ok(first), Ok(later)) if is_mask(&later.clues()) || continues(&first.clues(), &later.clues()) => {}
        (Ok(first), Ok(later)) if continues(&later.clues(), &first.clues()) => *last = reading,
        _ => found.readings.push(reading),
    }
}

/// The words of a line. A whole plain puzzle is stepped over at once.
struct Split<'a>(&'a str);

impl<'a> Iterator for Split<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let start = self.0.bytes().position(|byte| !ends_word(byte))?;
        let rest = &self.0[start..];
        let known =
            if rest.as_bytes().first_chunk().and_then(symbols::plain_grid).is_some() { CELLS } else { 0 };
        let end = rest.bytes().skip(known).position(ends_word).map_or(rest.len(), |end| known + end);
        self.0 = &rest[end..];
        Some(&rest[..end])
    }
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b'!' | b'"' | b'&'..=b')' | b',' | b'/' | b':'..=b'>' | b'[' | b']' | b'{'..=b'}')
}

/// `None` for a word that does not even resemble a puzzle.
fn read_word(word: &str, is_first: bool) -> Option<Reading> {
    if let Some(grid) = word.as_bytes().try_into().ok().and_then(symbols::plain_grid) {
        return Some(if board::may_be_map(&grid) { cells_of(word, Size::CLASSIC) } else { Ok(grid.into()) });
    }
    if let Some(reading) = Size::of_area(word.len()).and_then(|size| whole_board(word, size)) {
        return Some(reading);
    }
    if is_rounded(word) {
        return Some(Err(Cause::Rounded(word.to_owned())));
    }
    if word.len() < if is_first { SHORTEST_FIRST } else { SHORTEST } {
        return None;
    }
    let word = unwrapped(word, is_first);
    let length = count(word, |character| character != '+');
    let (digits, cells) = (count(word, symbols::is_digit), count(word, symbols::is_cell));
    let is_large_board = length > CELLS && has_large_boards_blanks(word);
    // With hardly a digit it may be a rule, unless its length is nearly right. A word has more letters.
    let is_like_puzzle = match digits {
        0..4 => (75..=87).contains(&length) && count(word, |c| matches!(c, '.' | '0')) + digits == length,
        _ => cells * 8 >= length * 7 || is_large_board,
    };
    is_like_puzzle.then(|| match length {
        _ if length == 2 * CELLS => with_solution(word).ok_or(Cause::CellCount(length, Size::CLASSIC)),
        _ if length == SIDE * CELLS => candidates(word).ok_or(Cause::CellCount(length, Size::CLASSIC)),
        _ => {
            let is_near = |size: &Size| size.box_shape().is_some() && size.area().abs_diff(length) <= 3;
            cells_of(
                word,
                Size::all().find(|size| *size > Size::CLASSIC && is_near(size)).unwrap_or_default(),
            )
        }
    })
}

fn has_large_boards_blanks(word: &str) -> bool {
    let is_cell = |character: char| character.is_ascii_alphanumeric() || symbols::is_blank_sign(character);
    word.chars().all(is_cell) && count(word, symbols::is_blank_sign) * 4 > word.len()
}

/// A word as long as a board, unless it is more likely a number, a hash or a rule.
fn whole_board(word: &str, size: Size) -> Option<Reading> {
    let puzzle = cells_of(word, size).ok()?;
    let (clues, has_dots) = (puzzle.clues(), word.contains('.'));
    let is_sound = || !puzzle.rules().has_conflict(&clues);
    let is_puzzle = match clues.filled().len() {
        _ if puzzle.is_map() => true,
        count if count < size.side() - 1 => {
            word.matches('.').count() + count == size.area() && (count > 0 || size > Size::CLASSIC)
        }
        _ => has_dots || clues.blanks().len() * 4 > size.area() || is_sound(),
    };
    is_puzzle.then_some(Ok(puzzle))
}

/// `5.3E+80`, or what follows the comma in `5,3E+80`.
fn is_rounded(word: &str) -> bool {
    word.contains(['E', 'e'])
        && regex!(r"^-?\d{1,20}(\.\d{0,20}[Ee]\+?|[Ee]\+)0?([5-7]\d|8[01])$").is_match(word)
}

/// Takes off what a sentence or markup glued to a puzzle, if exactly 81 cells remain.
fn unwrapped(word: &str, is_first: bool) -> &str {
    let is_sentence_end = |inner: &&str| !is_first && !inner.contains(['.', '?']);
    let peeled = [
        word.strip_suffix(['.', '?']).filter(is_sentence_end),
        word.split_once('#').map(|(before, _)| before),
        word.split_once('#').map(|(_, after)| after),
        Some(word.trim_matches(['*', '_']))
            .filter(|inner| word.starts_with(['*', '_']) && inner.contains(['.', '0'])),
        Some(word.trim_matches(|c: char| !c.is_ascii())),
    ];
    let is_whole = |inner: &&str| inner.len() == CELLS && !inner.contains('#');
    peeled.into_iter().flatten().find(is_whole).unwrap_or(word)
}

/// A character for each cell, where `+` marks the next digit as the player's.
pub fn cells_of(word: &str, size: Size) -> Reading {
    let length = count(word, |character| character != '+');
    if length != size.area() {
        return Err(Cause::CellCount(length, size));
    }
    let letters_are_blanks = symbols::letters_are_blanks([word], size);
    let mut characters = word.chars();
    let mut squares = Vec::with_capacity(length);
    while let Some(character) = characters.next() {
        let square = match character {
            '+' => characters.next().and_then(Digit::from_char).map(Square::Entry),
            _ => symbols::square_of(character, letters_are_blanks),
        };
        squares.push(square.ok_or_else(|| Cause::bad_cell(character, size))?);
    }
    board::read(size, &squares)
}

fn with_solution(word: &str) -> Option<Transcript> {
    let (first, second) = word.split_at_checked(CELLS)?;
    let (puzzle, solution) = (cells_of(first, Size::CLASSIC).ok()?, cells_of(second, Size::CLASSIC).ok()?);
    continues(&puzzle.clues(), &solution.clues()).then_some(puzzle)
}

fn candidates(word: &str) -> Option<Transcript> {
    let cells =
        word.as_bytes().chunks(SIDE).map(|slots| symbols::slotted_digits(slots).map(Square::of_candidates));
    Some(Transcript::of_squares(cells.collect::<Option<Vec<_>>>()?).into_candidate_grid())
}

/// 81 digits and spaces. Numbers in columns look the same, so it must also keep the rules.
pub fn with_spaces(line: &str) -> Option<Found> {
    if line.len() != CELLS || !line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
        return None;
    }
    let grid: Grid = line.replace(' ', ".").parse::<ClassicGrid>().ok()?.into();
    let is_puzzle =
        line.split_whitespace().count() > 9 && grid.filled().len() >= symbols::fewest_clues(grid.size());
    let is_sound = is_puzzle && !Rules::classic().has_conflict(&grid);
    grid.as_classic().filter(|_| is_sound).map(|grid| Found::one(Ok(grid.into()), Style::Line))
}
