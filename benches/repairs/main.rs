//! How often the repairs find a simulated slip, and the fit of the ranking's weights.
//!
//! `cargo bench --no-default-features --features internals --bench repairs -- [--fit] FILE...`
//!
//! Each file is a collection of printed puzzles. Fit on some, and score on others. With no file, it scores
//! generated puzzles, and slips in the rules of each kind.

#[path = "../common/mod.rs"]
mod common;
mod fit;
mod kinds;

use fastrand::Rng;
use ninefold::internals::board::{Puzzle, Symmetry};
use ninefold::internals::cancel::Cancel;
use ninefold::internals::diagnose;
use ninefold::internals::english::duration;
use ninefold::internals::generate::{Aim, Series};
use ninefold::internals::logic::Grade;
use ninefold::{Grid, Verdict, solve};
use std::time::{Duration, Instant};

type Keys = [u8; 81];
/// Makes a slip at a random place, unless none can be made there.
type Slip = fn(Keys, &mut Rng) -> Option<Keys>;

struct Kind {
    name: &'static str,
    slip: Slip,
    leaves: fn(Verdict) -> bool,
    per_puzzle: usize,
}

const UNNOTICED: fn(Verdict) -> bool = |verdict| verdict == Verdict::Unsolvable;
const SEVERAL: fn(Verdict) -> bool = |verdict| matches!(verdict, Verdict::Multiple(_));
const ANY_FAULT: fn(Verdict) -> bool = |verdict| !matches!(verdict, Verdict::Unique(_));

/// The first three are the typos, in the ratio 3:2:1, that the fit uses.
const KINDS: [Kind; 10] = [
    Kind { name: "wrong digit", slip: wrong_digit, leaves: UNNOTICED, per_puzzle: 12 },
    Kind { name: "one cell off", slip: one_cell_off, leaves: UNNOTICED, per_puzzle: 8 },
    Kind { name: "swap", slip: swap, leaves: UNNOTICED, per_puzzle: 4 },
    Kind {
        name: "wrong digit, conflict",
        slip: wrong_digit,
        leaves: |v| v == Verdict::Conflict,
        per_puzzle: 4,
    },
    Kind { name: "wrong digit, several", slip: wrong_digit, leaves: SEVERAL, per_puzzle: 4 },
    Kind { name: "extra clue", slip: extra_clue, leaves: ANY_FAULT, per_puzzle: 4 },
    Kind { name: "skipped clue", slip: skipped_clue, leaves: SEVERAL, per_puzzle: 4 },
    Kind { name: "key missed", slip: key_missed, leaves: ANY_FAULT, per_puzzle: 8 },
    Kind { name: "key doubled", slip: key_doubled, leaves: ANY_FAULT, per_puzzle: 8 },
    Kind { name: "two slips", slip: two_slips, leaves: ANY_FAULT, per_puzzle: 1 },
];

fn changed(mut keys: Keys, rng: &mut Rng, was_clue: bool, value: u8) -> Option<Keys> {
    let old = std::mem::replace(&mut keys[rng.usize(..81)], value);
    ((old != 0) == was_clue).then_some(keys)
}

fn wrong_digit(keys: Keys, rng: &mut Rng) -> Option<Keys> {
    changed(keys, &mut rng.fork(), true, rng.u8(1..=9))
}

fn extra_clue(keys: Keys, rng: &mut Rng) -> Option<Keys> {
    changed(keys, &mut rng.fork(), false, rng.u8(1..=9))
}

fn skipped_clue(keys: Keys, rng: &mut Rng) -> Option<Keys> {
    changed(keys, rng, true, 0)
}

fn exchanged(mut keys: Keys, at: usize, step: usize, clues: usize) -> Option<Keys> {
    let touches = at + step < 81 && (step == 9 || at % 9 < 8);
    (touches && [keys[at], keys[at + step]].iter().filter(|&&key| key != 0).count() == clues).then(|| {
        keys.swap(at, at + step);
        keys
    })
}

fn one_cell_off(keys: Keys, rng: &mut Rng) -> Option<Keys> {
    exchanged(keys, rng.usize(..81), if rng.bool() { 1 } else { 9 }, 1)
}

fn swap(keys: Keys, rng: &mut Rng) -> Option<Keys> {
    exchanged(keys, rng.usize(..81), 1, 2)
}

/// A place, and the end of the board or, one time in three, of its row.
fn stretch(rng: &mut Rng) -> (usize, usize) {
    let at = rng.usize(..81);
    (at, if rng.u8(..3) == 0 { at / 9 * 9 + 9 } else { 81 })
}

fn key_missed(mut keys: Keys, rng: &mut Rng) -> Option<Keys> {
    let (at, end) = stretch(rng);
    keys.copy_within(at + 1..end, at);
    keys[end - 1] = 0;
    Some(keys)
}

fn key_doubled(mut keys: Keys, rng: &mut Rng) -> Option<Keys> {
    let (at, end) = stretch(rng);
    keys.copy_within(at..end - 1, at + 1);
    Some(keys)
}

fn two_slips(keys: Keys, rng: &mut Rng) -> Option<Keys> {
    let mut another = |keys: Keys| {
        let slip = rng.choice([wrong_digit as Slip, one_cell_off, key_missed, key_doubled])?;
        (0..20).find_map(|_| slip(keys, rng).filter(|slipped| *slipped != keys))
    };
    let once = another(keys)?;
    another(once)
}

impl Kind {
    fn mistype(&self, printed: &Grid, rng: &mut Rng) -> Vec<Grid> {
        let keys: Keys = printed.rows().as_flattened().try_into().unwrap();
        let grid = |keys: Keys| Grid::from_rows(keys.as_chunks().0.try_into().unwrap()).unwrap();
        let mut boards = Vec::new();
        for typed in (0..3000).filter_map(|_| (self.slip)(keys, rng)).map(grid) {
            if (self.leaves)(solve(&typed)) && !boards.contains(&typed) {
                boards.push(typed);
            }
            if boards.len() == self.per_puzzle {
                break;
            }
        }
        boards
    }
}

fn main() {
    let (flags, files): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
    let read = |file: &String| {
        let puzzles = common::puzzles_in(file).expect("a readable file").into_iter();
        puzzles.filter(|clues| matches!(solve(clues), Verdict::Unique(_))).collect()
    };
    let collections: Vec<Vec<Grid>> = files.iter().map(read).collect();
    if flags.iter().any(|flag| flag == "--fit") {
        println!("TRAIT_WEIGHTS = {:.2?}", fit::fit(&collections));
    } else if files.is_empty() {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard].into_iter().cycle();
        let made = |(index, grade)| {
            Series::classic(Aim::Grade(grade), Some(Symmetry::HalfTurn), 1)
                .puzzle(index, &Cancel::default())
                .unwrap()
                .clues
        };
        score(
            "generated",
            &Vec::from_iter((0..60).zip(grades).map(made).map(|clues| clues.as_classic().unwrap())),
        );
        kinds::score();
    } else {
        files.iter().zip(&collections).for_each(|(file, puzzles)| score(file, puzzles));
    }
}

fn heading(name: &str, puzzles: usize) {
    println!("\n{name}: {puzzles} puzzles");
    println!(
        "{:24}{:>7}{:>8}{:>8}{:>8}{:>10}{:>10}",
        "slip", "cases", "first", "three", "listed", "median", "worst"
    );
}

fn score(name: &str, puzzles: &[Grid]) {
    heading(name, puzzles.len());
    let classic = |clues: Grid| Puzzle::classic(clues.into());
    let (mut rng, mut typos) = (Rng::with_seed(1), Vec::new());
    for (index, kind) in KINDS.iter().enumerate() {
        let cases = puzzles.iter().flat_map(|printed| {
            kind.mistype(printed, &mut rng).into_iter().map(move |typed| (typed, printed))
        });
        let trials: Vec<_> =
            cases.map(|(typed, printed)| trial(&classic(typed), &classic(*printed))).collect();
        row(kind.name, &trials);
        typos.extend(trials);
        if index == 2 {
            row("those three together", &typos);
        }
    }
}

/// The place of `printed` among the repairs, and the best of three times for the whole diagnosis.
fn trial(typed: &Puzzle, printed: &Puzzle) -> (Option<usize>, Duration) {
    let once = |_| {
        let start = Instant::now();
        let repairs = diagnose::diagnose(&typed.clone().into(), &Cancel::default()).unwrap().repairs;
        (repairs.iter().position(|repair| repair.puzzle == *printed), start.elapsed())
    };
    (0..3).map(once).min_by_key(|(_, time)| *time).unwrap()
}

fn row(name: &str, trials: &[(Option<usize>, Duration)]) {
    let within =
        |places| trials.iter().filter(|(place, _)| place.is_some_and(|place| place < places)).count();
    let [first, three, listed] =
        [1, 3, usize::MAX].map(|places| 100.0 * within(places) as f64 / trials.len() as f64);
    let mut times: Vec<Duration> = trials.iter().map(|(_, time)| *time).collect();
    times.sort();
    let [median, worst] = [times.get(times.len() / 2), times.last()]
        .map(|time| time.map_or_else(String::new, |&time| duration(time)));
    println!("{name:24}{:>7}{first:>7.1}%{three:>7.1}%{listed:>7.1}%{median:>10}{worst:>10}", trials.len());
}
