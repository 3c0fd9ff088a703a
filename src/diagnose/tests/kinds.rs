//! Slips under other rules, and slips in the rules themselves.

use super::*;
use crate::board::{Cage, Layout, Stretch, Symbols};

fn diagnosis_of(puzzle: &Puzzle) -> Diagnosis {
    diagnose(&puzzle.clone().into(), &Cancel::default()).unwrap()
}

fn changed(puzzle: &Puzzle, change: impl FnOnce(&mut Layout)) -> Puzzle {
    let mut layout = puzzle.rules.layout().clone();
    change(&mut layout);
    Puzzle::new(&Rules::new(layout).unwrap(), puzzle.clues)
}

fn with_cages(puzzle: &Puzzle, change: impl FnOnce(&mut Vec<Cage>)) -> Puzzle {
    changed(puzzle, |layout| change(layout.cages.get_or_insert_default()))
}

fn printed(seed: u64, side: usize, rules: &str) -> Puzzle {
    random_puzzle(&mut Rng::with_seed(seed), kind(side, rules), 0).0
}

/// The repair that gives `printed` back and its place, unless `typed` is sound by chance.
fn found(typed: &Puzzle, printed: &Puzzle) -> Option<(usize, Repair)> {
    let Diagnosis { verdict, repairs, .. } = diagnosis_of(typed);
    for Repair { puzzle, .. } in repairs.iter().filter(|repair| repair.resume.is_none()).take(3) {
        assert_eq!(plain_solutions_under(&puzzle.rules, &puzzle.clues, 2).len(), 1, "{puzzle:?}");
    }
    let listed = repairs.into_iter().enumerate().find(|(_, repair)| repair.puzzle == *printed);
    assert!(listed.is_some() || matches!(verdict, Verdict::Unique(_)), "{typed:?}");
    listed
}

/// Nearly all of `slips` must spoil the puzzle, and `printed` must be listed for each that does.
fn assert_all_found(slips: impl Iterator<Item = Puzzle>, printed: &Puzzle) {
    let places = Vec::from_iter(slips.map(|typed| found(&typed, printed)));
    assert!(places.len() >= 3 && 2 * places.iter().flatten().count() > places.len());
}

#[test]
fn a_wrong_or_missed_key_is_found_on_every_kind() {
    let mut rng = Rng::with_seed(1);
    for (side, rules) in [(4, ""), (5, "jigsaw"), (6, "diagonal killer"), (9, "windoku"), (12, ""), (16, "")]
    {
        let (printed, _) = random_puzzle(&mut rng, kind(side, rules), side * side * (side + 4) / 30);
        let size = printed.rules.size();
        let clue = printed.clues.digits().nth(2).unwrap();
        let wrong = printed.clues.with(clue.cell, Some(Digit::from_index(clue.digit.get() as usize % side)));
        let early = printed.clues.pulled(Stretch::onward(clue.cell), 1);
        let late = printed.clues.pushed(Stretch::onward(size.cell(side + 1)), 1);
        assert_all_found(
            [wrong, early, late].into_iter().map(|clues| Puzzle::new(&printed.rules, clues)),
            &printed,
        );
    }
}

#[test]
fn a_suspect_spells_digits_as_the_paper_does() {
    let letters = |layout: &mut Layout| layout.symbols = Symbols::of("WORD", layout.size).unwrap();
    let plain = Puzzle::new(&Rules::new(layout(4)).unwrap(), Grid::from_line("12343412214343.1").unwrap());
    let printed = changed(&plain, letters);
    let typed = Puzzle::new(&printed.rules, printed.clues.with(Cell::new(0, 0), Digit::new(2)));
    assert_eq!(found(&typed, &printed).unwrap().1.text, "Row 1, column 1 has O. Is it W?");
}

#[test]
fn a_forgotten_rule_is_the_first_suspect() {
    for (rules, text) in [
        ("diagonal", "This may be a Sudoku X: with the diagonals it has one solution."),
        ("windoku", "This may be a windoku: with the four windows it has one solution."),
    ] {
        let (printed, _) = random_puzzle(&mut Rng::with_seed(2), kind(9, rules), 28);
        let (place, repair) = found(&Puzzle::classic(printed.clues), &printed).unwrap();
        assert_eq!((place, repair.text.as_str()), (0, text));
    }
}

#[test]
fn so_is_a_rule_switched_on_by_mistake_or_in_place_of_another() {
    let classic = Puzzle::classic(grid(PRINTED));
    let (place, repair) = found(&changed(&classic, |layout| layout.diagonals = true), &classic).unwrap();
    assert_eq!(
        (place, repair.text.as_str()),
        (0, "This may not be a Sudoku X: without the diagonals it has one solution.")
    );

    let (windoku, _) = random_puzzle(&mut Rng::with_seed(2), kind(9, "windoku"), 28);
    let typed = changed(&windoku, |layout| (layout.diagonals, layout.windows) = (true, false));
    let (place, repair) = found(&typed, &windoku).unwrap();
    assert_eq!(place, 0);
    assert!(repair.text.contains("a windoku: with the four windows and without the diagonals"));
}

#[test]
fn a_wrong_sum_is_found_whether_or_not_the_cages_cover_the_board() {
    let whole = printed(3, 6, "killer");
    let partial = with_cages(&whole, |cages| cages.truncate(cages.len() - 1));
    for printed in [whole, partial] {
        let slip = |(number, more): (usize, u32)| with_cages(&printed, |cages| cages[number].sum += more);
        assert_all_found([(0, 1), (3, 2), (5, 10), (8, 100)].into_iter().map(slip), &printed);
        let (cage, (_, repair)) = (printed.rules.cages()[0], found(&slip((0, 10)), &printed).unwrap());
        assert_eq!(
            repair.text,
            format!("The cage of {} at row 1, column 1: is its sum {}?", cage.sum + 10, cage.sum)
        );
        assert_eq!(repair.to_check, cage.cells);
    }
}

#[test]
fn two_sums_that_changed_places_are_put_back() {
    let printed = printed(4, 6, "killer");
    let exchanged = |at: usize| {
        with_cages(&printed, |cages| (cages[at].sum, cages[at + 1].sum) = (cages[at + 1].sum, cages[at].sum))
    };
    assert_all_found((0..6).map(exchanged), &printed);
}

#[test]
fn a_cell_in_the_wrong_cage_is_put_back() {
    let printed = printed(5, 6, "killer");
    let (size, cages) = (printed.rules.size(), printed.rules.cages());
    let number = |cell| cages.iter().position(|cage| cage.cells.contains(cell)).unwrap();
    let moves = size.cells().filter_map(|cell| Some((cell, number(cell), number(size.offset(cell, 1, 0)?))));
    let moves = moves
        .filter(|&(cell, from, to)| from != to && size.is_joined(cages[from].cells - CellSet::only(cell)));
    let slip = |(cell, from, to): (Cell, usize, usize)| {
        with_cages(&printed, |cages| {
            cages[from].cells.remove(cell);
            cages[to].cells.insert(cell);
        })
    };
    assert_all_found(moves.take(6).map(slip), &printed);
}

#[test]
fn two_regions_that_exchanged_cells_get_them_back() {
    let printed = printed(6, 6, "jigsaw");
    let (size, regions) = (printed.rules.size(), printed.rules.blocks());
    let pairs = size.cells().flat_map(|a| size.cells().map(move |b| CellSet::from_iter([a, b])));
    let slips = pairs.filter_map(|moved| {
        let exchanged = |&cells: &CellSet| {
            if (cells & moved).len() == 1 { (cells - moved) | (moved - cells) } else { cells }
        };
        let typed = Vec::from_iter(regions.iter().map(exchanged));
        let is_drawn =
            moved.len() == 2 && typed != regions && typed.iter().all(|&cells| size.is_joined(cells));
        is_drawn.then(|| changed(&printed, |layout| layout.regions = Some(typed)))
    });
    assert_all_found(slips.step_by(3).take(6), &printed);
}

#[test]
fn a_sum_that_cannot_be_reached_or_does_not_add_up_is_named() {
    let said = |line: &str, cages: &[(u32, usize, usize)]| {
        let cage =
            |&(sum, column, cells)| Cage { sum, cells: CellSet::block(Cell::new(0, column), 1, cells) };
        let typed = with_cages(&Puzzle::classic(grid(line)), |all| all.extend(cages.iter().map(cage)));
        Vec::from_iter(sums::faults(&typed.rules, &typed.clues).into_iter().map(|fault| fault.text)).join(" ")
    };
    assert_eq!(
        said("", &[(18, 0, 2)]),
        "The cage of 18 at row 1, column 1 cannot reach its sum: 2 cells can only make 3 to 17."
    );
    assert_eq!(
        said("9", &[(8, 0, 2)]),
        "The cage of 8 at row 1, column 1 cannot reach its sum with the clues in it."
    );
    assert_eq!(said("", &[(20, 0, 4), (26, 4, 5)]), "The cages of row 1 add up to 46, but must make 45.");
    assert_eq!(said("", &[(20, 0, 4), (25, 4, 5)]), "");
}

#[test]
fn a_contradiction_keeps_only_the_clues_and_cages_that_make_it() {
    let pair = |sum, row, column| Cage { sum, cells: CellSet::block(Cell::new(row, column), 1, 2) };
    let clues = grid("").with(Cell::new(0, 8), Digit::new(4)).with(Cell::new(8, 8), Digit::new(9));
    // The 4 is 1 and 3, so the 6 is 2 and 4, but the row has its 4.
    let typed = with_cages(&Puzzle::classic(clues), |cages| {
        *cages = vec![pair(4, 0, 0), pair(6, 0, 3), pair(9, 5, 5)]
    });
    let expected =
        Contradiction { clues: CellSet::only(Cell::new(0, 8)), cages: vec![pair(4, 0, 0), pair(6, 0, 3)] };
    assert_eq!(Contradiction::of(&typed, &Cancel::default()), Ok(expected));
}

#[test]
fn a_search_that_runs_out_of_time_is_told_from_one_that_is_stopped() {
    let (cancel, solver) = (Cancel::default(), Solver::new(Rules::classic()));
    let mut budget = Budget::new(Duration::ZERO, &cancel);
    assert_eq!((budget.count(&solver, &grid(""), u64::MAX), budget.ran_out), (Ok(None), true));
    cancel.raise();
    assert_eq!(budget.count(&solver, &grid(""), u64::MAX), Err(Cancelled));
}
