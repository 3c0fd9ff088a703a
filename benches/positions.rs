//! Searches by hill climbing for the positions that take longest to judge, and to give a hint for.
//!
//! `cargo bench --features internals --bench positions -- [SECONDS [SEED]]`
//!
//! It prints the slowest of each, with its time as a multiple of the time for an empty board.

mod common;

use common::timed;
use fastrand::Rng;
use ninefold::internals::board::{Digit, DigitSet, Position, Rules, Size};
use ninefold::internals::cancel::Cancel;
use ninefold::internals::english::duration;
use ninefold::internals::format::Format;
use ninefold::internals::logic::{fault, hint};
use std::hint::black_box;
use std::io::{self, Write, stdout};
use std::time::{Duration, Instant};

/// A climb that has found nothing slower in this many tries starts afresh.
const PATIENCE: u32 = 300;
const NINE: Size = Size::CLASSIC;

fn main() -> io::Result<()> {
    let mut numbers = std::env::args().skip(1).filter_map(|argument| argument.parse().ok());
    let (seconds, seed) = (numbers.next().unwrap_or(60), numbers.next().unwrap_or(1));
    let never = Cancel::default();
    let judging = |position: &Position| drop(black_box(fault(position, &never)));
    let hinting = |position: &Position| drop(black_box(hint(position, &never)));
    for (name, work) in [("judging", &judging as &dyn Fn(&Position)), ("hinting", &hinting)] {
        let (mut rng, end) = (Rng::with_seed(seed), Instant::now() + Duration::from_secs(seconds) / 2);
        let climbs = std::iter::from_fn(|| (Instant::now() < end).then(|| climb(work, &mut rng, end)));
        let (time, position) = climbs.max_by_key(|(time, _)| *time).unwrap_or_default();
        let ratio = time.div_duration_f64(timed(|| work(&Position::default())).1);
        let mut line = format!("{name}: {}, {ratio:.0} times an empty board\n", duration(time)).into_bytes();
        // Each form reads back as one kind of marks.
        let format = if position.marks_are_complete { Format::Hodoku } else { Format::Json };
        format.write_position(&position, &mut line);
        stdout().write_all(&line)?;
    }
    Ok(())
}

fn climb(work: &dyn Fn(&Position), rng: &mut Rng, end: Instant) -> (Duration, Position) {
    let (mut slowest, mut position, mut failures) = (Duration::ZERO, start(rng), 0);
    while failures < PATIENCE && Instant::now() < end {
        let mut changed = position.clone();
        (0..rng.u8(1..4)).for_each(|_| change(&mut changed, rng));
        failures += 1;
        // A second run keeps an interruption from passing for a slow position.
        let time = timed(|| work(&changed)).1;
        let time = if time > slowest { time.min(timed(|| work(&changed)).1) } else { time };
        if time > slowest {
            (slowest, position, failures) = (time, changed, 0);
        }
    }
    (slowest, position)
}

/// Marks at random, around a solution's digits or not.
fn start(rng: &mut Rng) -> Position {
    let mut position = Position { marks_are_complete: rng.bool(), ..Position::default() };
    let planted = ninefold::solve(&ninefold::Grid::EMPTY).solution().filter(|_| rng.bool());
    let (marked, density) = (rng.f32().sqrt(), 0.2 + 0.6 * rng.f32());
    for cell in NINE.cells() {
        if rng.f32() < marked {
            let right = planted.and_then(|solution| Digit::new(solution.rows()[cell.row()][cell.column()]));
            position.marks[cell.index()] =
                NINE.digits().filter(|_| rng.f32() < density).chain(right).collect();
        }
    }
    position
}

fn change(position: &mut Position, rng: &mut Rng) {
    let (cell, digit) = (NINE.cell(rng.usize(..81)), Digit::from_index(rng.usize(..9)));
    let marks = &mut position.marks[cell.index()];
    match rng.u8(..12) {
        0 | 1 => {
            let mut grids = [&mut position.clues, &mut position.entries];
            grids.iter_mut().for_each(|grid| grid.set(cell, None));
            grids[rng.usize(..2)].set(cell, rng.bool().then_some(digit));
        }
        2 => *marks = DigitSet::from_bits(rng.u16(..)) & NINE.digit_set(),
        // Cells of a house with the same marks make the counting arguments that searches find hardest.
        3 | 4 => {
            let (marks, houses) = (*marks, Rules::classic().houses_of(cell));
            let cells = rng
                .choice(houses.collect::<Vec<_>>())
                .into_iter()
                .flat_map(|house| Rules::classic().cells_of(house).iter());
            cells.filter(|_| rng.u8(..3) == 0).for_each(|other| position.marks[other.index()] = marks);
        }
        _ if marks.is_empty() => *marks = NINE.digit_set() - DigitSet::only(digit),
        _ if marks.contains(digit) => marks.remove(digit),
        _ => marks.insert(digit),
    }
}
