use super::*;
use crate::board::{Cage, Cell, CellSet, DigitSet, Layout, Size};
use crate::cancel::Cancel;
use crate::engine::ANY_DIGIT;
use crate::testing::{
    INKALA, grid, kind, layout, plain_solutions_under, random_kind, random_rules, shuffled,
};
use fastrand::Rng;
use std::collections::HashSet;

/// The solutions in the order in which they come. It fails after `sweeps`, which stand for time.
fn solutions(solver: &Solver, clues: &Grid, candidates: &Candidates, limit: u64, sweeps: u32) -> Vec<Grid> {
    let (mut found, mut sweeps) = (Vec::new(), 0..sweeps);
    let go_on = &mut || sweeps.next().map(drop).ok_or(Cancelled);
    let tally = solver.search(clues, candidates, limit, go_on, &mut |solution| found.push(*solution));
    assert_eq!(
        tally,
        Ok(Tally { count: found.len() as u64, first: found.first().copied() }),
        "{:?}",
        solver.models.rules
    );
    found
}

fn count_of_empty(layout: Layout, limit: u64, sweeps: u32) -> usize {
    let (empty, rules) = (Grid::empty(layout.size), Rules::draft(layout).unwrap());
    let found = solutions(&Solver::new(&rules), &empty, &ANY_DIGIT, limit, sweeps);
    assert!(found.iter().all(|solution| rules.is_solution(solution, &empty)));
    found.len()
}

/// Random rules and some clues, often with cages left out, with one of them wrong, or with a wrong clue.
fn random_case(rng: &mut Rng) -> (Rules, Grid) {
    let kind = random_kind(rng, &[4, 5, 6, 6, 7, 8, 9, 9]);
    let (rules, solution) = random_rules(rng, kind);
    let (size, mut layout) = (kind.size, rules.layout().clone());
    let blanks = rng.usize(size.area() / 3..=size.area().min(52));
    let mut clues = solution.without(shuffled(rng, size.cells()).into_iter().take(blanks).collect());
    if let Some(cages) = &mut layout.cages {
        rng.shuffle(cages);
        match rng.u8(..5) {
            0 => cages[0].sum += 1,
            1 => {
                let far = cages.pop().unwrap();
                cages[0] = Cage { sum: far.sum + cages[0].sum, cells: far.cells | cages[0].cells };
            }
            _ => {}
        }
        cages.truncate(rng.usize(1..2 * cages.len()));
    }
    if rng.u8(..4) == 0 {
        clues.set(size.cell(rng.usize(..size.area())), size.digit(rng.u8(1..=size.side() as u8)));
    }
    (Rules::new(layout).unwrap(), clues)
}

/// A solver that uses the implied rules from its first sweep.
fn knowing(rules: &Rules) -> Solver {
    let mut solver = Solver::new(rules);
    solver.models.stated = model::Model::implied(rules);
    solver
}

#[test]
fn the_solutions_are_those_of_a_plain_search() {
    let (rng, mut counts) = (&mut Rng::with_seed(1), HashSet::new());
    for _ in 0..100 {
        let (rules, clues) = random_case(rng);
        let expected = plain_solutions_under(&rules, &clues, 30);
        counts.insert(expected.len());
        for solver in [Solver::new(&rules), knowing(&rules)] {
            let found = solutions(&solver, &clues, &ANY_DIGIT, 30, 10_000);
            assert!(found.iter().all(|solution| rules.is_solution(solution, &clues)));
            assert_eq!(
                [found.len(), HashSet::<&Grid>::from_iter(&found).len()],
                [expected.len(); 2],
                "{rules:?} {clues}"
            );
        }
    }
    assert!([0, 1, 2, 30].iter().all(|count| counts.contains(count)));
}

#[test]
fn the_order_depends_on_neither_the_processor_nor_the_limit() {
    let rng = &mut Rng::with_seed(2);
    for (side, rules) in [(6, "jigsaw"), (9, "killer"), (9, "windoku diagonal"), (16, "killer")] {
        let (rules, solution) = random_rules(rng, kind(side, rules));
        let clues = solution.without(shuffled(rng, rules.size().cells()).into_iter().take(120).collect());
        let order = solutions(&knowing(&rules), &clues, &ANY_DIGIT, 5, 10_000);
        assert_eq!(solutions(&knowing(&rules), &clues, &ANY_DIGIT, 1, 10_000), order[..1]);
        for path in Path::available() {
            assert_eq!(solutions(&Solver { path, ..knowing(&rules) }, &clues, &ANY_DIGIT, 5, 10_000), order);
        }
    }
}

#[test]
fn a_restart_neither_loses_a_solution_nor_repeats_one() {
    // With one more clue this takes enough dead ends for a restart, which sometimes comes after the solution.
    let (solver, hard) = (Solver::new(Rules::classic()), grid(INKALA));
    let solution = solutions(&solver, &hard, &ANY_DIGIT, 1, 10_000)[0];
    for cell in hard.blanks().iter() {
        let clues = hard.with(cell, solution.get(cell));
        assert_eq!(solutions(&solver, &clues, &ANY_DIGIT, 2, 10_000), [solution]);
    }
}

#[test]
fn small_empty_boards_have_their_known_counts() {
    assert_eq!(count_of_empty(layout(4), 1000, 1000), 288);
    assert_eq!(count_of_empty(Layout { diagonals: true, ..layout(4) }, 1000, 1000), 48);
    // A jigsaw with no region yet is a Latin square.
    assert_eq!(count_of_empty(kind(4, "jigsaw").into(), 1000, 1000), 576);
}

#[test]
fn an_empty_board_of_every_side_is_soon_ambiguous() {
    for size in Size::all() {
        assert_eq!(count_of_empty(kind(size.side(), "").into(), 2, 1500), 2);
    }
}

#[test]
fn a_cage_that_cannot_be_filled_leaves_no_solution() {
    for (sum, rows, columns) in
        [(2, 1, 2), (18, 1, 2), (0, 1, 1), (u32::MAX, 2, 2), (44, 1, 9), (45, 2, 5), (405, 9, 9)]
    {
        let cage = Cage { sum, cells: CellSet::block(Cell::new(0, 0), rows, columns) };
        let rules = Rules::new(Layout { cages: Some(vec![cage]), ..layout(9) }).unwrap();
        for solver in [Solver::new(&rules), knowing(&rules)] {
            assert_eq!(solutions(&solver, &Grid::empty(rules.size()), &ANY_DIGIT, 2, 5), []);
        }
    }
}

#[test]
fn a_wrong_sum_in_an_empty_killer_is_soon_refuted() {
    let rng = &mut Rng::with_seed(4);
    for side in [6, 9, 9, 12] {
        let mut layout = random_rules(rng, kind(side, "killer")).0.layout().clone();
        layout.cages.as_mut().unwrap()[side].sum += 1;
        assert_eq!(count_of_empty(layout, 2, 500), 0);
    }
}

#[test]
fn solutions_keep_to_the_candidates() {
    let rules = Rules::new(layout(4)).unwrap();
    let (empty, mut candidates) = (Grid::empty(rules.size()), ANY_DIGIT);
    candidates[0] = DigitSet::from_bits(0b0110);
    let found = solutions(&Solver::new(&rules), &empty, &candidates, 1000, 1000);
    assert!(found.len() == 144 && found.iter().all(|solution| [2, 3].contains(&solution.values()[0])));
}

#[test]
fn twelve_cells_that_share_eleven_digits_are_soon_refuted() {
    let (rules, mut candidates) = (Rules::new(layout(16)).unwrap(), ANY_DIGIT);
    candidates[..12].fill(DigitSet::from_bits(0x7FF));
    assert_eq!(solutions(&Solver::new(&rules), &Grid::empty(rules.size()), &candidates, 2, 500), []);
}

#[test]
fn a_search_stops_when_it_is_cancelled() {
    let (rules, cancel) = (Rules::new(layout(6)).unwrap(), Cancel::default());
    let solver = crate::engine::Solver::new(&rules);
    let counted =
        solver.for_each_solution(&Grid::empty(rules.size()), u64::MAX, &cancel, &mut |_| cancel.raise());
    assert_eq!(counted, Err(Cancelled));
}

#[test]
fn regions_that_allow_no_solution_are_soon_refuted() {
    for labels in [
        "daaeeecccdabbeeeccdaabeeeccddabbiiccgdabbbiffgdaibiiffgdaiiihhfgdhhhhhffggggghhff",
        "daabbccccdaabccbccdaabbbbbcdaaeeffffddaeeeeffgdgeeiiifgdghehhifgdghhhiifggghhhiii",
    ] {
        let regions = Some(Layout::regions_of(Size::CLASSIC, labels.bytes()));
        assert_eq!(count_of_empty(Layout { regions, ..layout(9) }, 2, 1000), 0);
    }
}
