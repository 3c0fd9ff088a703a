//! Times diagnosis and generation on one thread, and generation beside `qqwing` if it is installed.
//! The `repairs` benchmark times the diagnosis of slips.
//!
//! `cargo bench --no-default-features --features internals --bench setting`

mod common;

use common::puzzles::IMPOSSIBLE;
use common::{best_of, time_to_stop, timed};
use ninefold::Grid;
use ninefold::internals::board::{Kind, Puzzle, Size, Symmetry};
use ninefold::internals::cancel::Cancel;
use ninefold::internals::diagnose::diagnose;
use ninefold::internals::english::duration;
use ninefold::internals::generate::{Aim, Series, hardest_grade};
use ninefold::internals::logic::{Grade, grade_up_to};
use std::process::Command;
use std::time::Duration;

const HALF_TURN: Option<Symmetry> = Some(Symmetry::HalfTurn);
const SAMPLES: u64 = 200;

fn main() {
    diagnosis();
    generation();
    other_kinds();
    beside_qqwing();
}

fn diagnosis() {
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard].into_iter().cycle();
    let printed: Vec<Grid> = (0..SAMPLES).zip(grades).map(|(i, grade)| made(grade, HALF_TURN, i)).collect();
    let impossible: Grid = IMPOSSIBLE.parse().unwrap();
    heading("diagnosis");
    for (name, boards) in [
        ("one solution", printed),
        ("the empty board", vec![Grid::EMPTY]),
        ("sparse, no solution", vec![impossible]),
    ] {
        row(
            name,
            boards.iter().map(|&board| {
                best_of(3, || diagnose(&Puzzle::classic(board.into()).into(), &Cancel::default()))
            }),
        );
    }
    let stop = |millis| {
        time_to_stop(Duration::from_millis(millis), |cancel| {
            diagnose(&Puzzle::classic(impossible.into()).into(), cancel)
        })
    };
    row("stopping that last one", (1..=20).map(stop));
}

fn generation() {
    heading("generation");
    for (name, symmetry) in [
        ("half-turn", HALF_TURN),
        ("mirror", Some(Symmetry::Mirror)),
        ("diagonal", Some(Symmetry::Diagonal)),
        ("none", None),
    ] {
        for grade in Grade::all().iter().copied() {
            let times = (0..SAMPLES).map(|index| best_of(3, || made(grade, symmetry, index)));
            row(&format!("{grade}, {name}"), times);
        }
    }
}

fn other_kinds() {
    let plain = |side| Kind { size: Size::new(side).unwrap(), ..Kind::default() };
    let variants = |side| {
        let kind = plain(side);
        [Kind { diagonals: true, ..kind }, Kind { jigsaw: true, ..kind }, Kind { killer: true, ..kind }]
    };
    let kinds = [plain(4), plain(6), plain(12), plain(16), Kind { windows: true, ..plain(9) }];
    for kind in kinds.into_iter().chain(variants(9)).chain(variants(16)) {
        heading(&kind.name());
        for &grade in Grade::all().iter().filter(|&&grade| grade <= hardest_grade(kind)) {
            let series = Series { kind, aim: Aim::Grade(grade), symmetry: HALF_TURN, seed: 1 };
            let time = |index| timed(|| series.puzzle(index, &Cancel::default()).unwrap()).1;
            row(&grade.to_string(), (0..SAMPLES / 10).map(time));
        }
    }
}

/// For each puzzle that qqwing makes, Ninefold makes one of the grade that that puzzle turns out to have.
fn beside_qqwing() {
    println!("\n{:24}{:>10}{:>10}{:>8}  easy to extreme", "qqwing's level", "qqwing", "Ninefold", "ratio");
    for (level, pattern, symmetry) in [
        ("easy", "rotate180", HALF_TURN),
        ("expert", "rotate180", HALF_TURN),
        ("expert", "none", None),
        ("any", "rotate180", HALF_TURN),
    ] {
        let arguments = format!("--generate {SAMPLES} --one-line --difficulty {level} --symmetry {pattern}");
        let qqwing = || timed(|| Command::new("qqwing").args(arguments.split(' ')).output());
        let (output, theirs) = (0..3).map(|_| qqwing()).min_by_key(|(_, time)| *time).unwrap();
        let Ok(output) = output else { return println!("not measured: qqwing is not installed") };
        let grade = |line: &str| {
            grade_up_to(
                &ninefold::internals::board::Puzzle::classic(line.parse::<Grid>().unwrap().into()),
                Grade::Extreme,
                &Cancel::default(),
            )
            .unwrap()
            .unwrap()
        };
        let grades: Vec<Grade> = String::from_utf8_lossy(&output.stdout).lines().map(grade).collect();
        let ours = best_of(3, || Vec::from_iter(grades.iter().zip(0..).map(|(&g, i)| made(g, symmetry, i))));
        let mix = Vec::from_iter(
            Grade::all().iter().map(|grade| grades.iter().filter(|&other| other == grade).count()),
        );
        let (name, ratio) = (format!("{level}, {pattern}"), theirs.div_duration_f64(ours));
        let [theirs, ours] = [theirs, ours].map(|time| duration(time / SAMPLES as u32));
        println!("{name:24}{theirs:>10}{ours:>10}{ratio:>7.1}x  {mix:?}");
    }
}

fn made(grade: Grade, symmetry: Option<Symmetry>, index: u64) -> Grid {
    Series::classic(Aim::Grade(grade), symmetry, 1)
        .puzzle(index, &Cancel::default())
        .unwrap()
        .clues
        .as_classic()
        .unwrap()
}

fn heading(name: &str) {
    println!("\n{name:24}{:>10}{:>10}{:>10}", "median", "95th", "worst");
}

fn row(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    let [median, high, worst] =
        [50, 95, 100].map(|percent| duration(times[(times.len() - 1) * percent / 100]));
    println!("{name:24}{median:>10}{high:>10}{worst:>10}");
}
