//! Seeded random rules of every kind, each with a solution.

use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Kind, Layout, Puzzle, Rules, Size};
use crate::cancel::to_the_end;
use crate::engine::Solver;
use fastrand::Rng;

/// With boxes, and nothing more.
pub fn layout(side: usize) -> Layout {
    Layout::plain(Size::new(side).unwrap())
}

/// From words such as "killer diagonal".
pub fn kind(side: usize, rules: &str) -> Kind {
    let [diagonals, windows, jigsaw, killer] =
        ["diagonal", "windoku", "jigsaw", "killer"].map(|rule| rules.contains(rule));
    Layout::from(Kind { size: layout(side).size, diagonals, windows, jigsaw, killer }).kind()
}

/// Any mix of rules, on one of `sides`.
pub fn random_kind(rng: &mut Rng, sides: &[usize]) -> Kind {
    let rules =
        ["diagonal", "windoku", "jigsaw", "killer"].map(|rule| if rng.u8(..3) == 0 { rule } else { "" });
    kind(*rng.choice(sides).unwrap(), &rules.concat())
}

/// Rules of `kind` and one of their solutions. Regions and cages are joined, and the cages cover the board.
pub fn random_rules(rng: &mut Rng, kind: Kind) -> (Rules, Grid) {
    let size = kind.size;
    let rows = || Layout::regions_of(size, size.cells().map(Cell::row));
    let regions = size.box_shape().is_none().then(rows);
    let start = Rules::new(Layout { regions, cages: None, ..kind.into() }).unwrap();
    let solution = random_solution_under(rng, &start);
    let regions = kind.jigsaw.then(|| bent(rng, start.blocks(), &solution));
    let cages = kind.killer.then(|| random_cages(rng, &solution));
    (Rules::new(Layout { regions, cages, ..kind.into() }).unwrap(), solution)
}

/// Plain rules and one of their solutions, made without a search.
pub fn plain_board(rng: &mut Rng, side: usize) -> (Rules, Grid) {
    let rules = Rules::new(layout(side)).unwrap();
    let ((rows, columns), digits) = (rules.size().box_shape().unwrap(), shuffled(rng, 1..=side as u8));
    let value = |cell: Cell| digits[(cell.row() * columns + cell.row() / rows + cell.column()) % side];
    let solution = Grid::from_values(rules.size(), &Vec::from_iter(rules.size().cells().map(value)));
    (rules, solution)
}

/// A puzzle of `kind` with one solution, thinned to `clues` or until no clue can go, and that solution.
pub fn random_puzzle(rng: &mut Rng, kind: Kind, clues: usize) -> (Puzzle, Grid) {
    let (rules, solution) = random_rules(rng, kind);
    thinned_under(rng, &rules, solution, clues)
}

/// The same with no clue to spare, in which some cages are left out and some are run together.
pub fn loose_puzzle(rng: &mut Rng, kind: Kind) -> (Puzzle, Grid) {
    let (rules, solution) = random_rules(rng, kind);
    let (mut cages, gaps) = (Vec::<Cage>::new(), rng.u8(..3));
    for &cage in rules.cages() {
        let are_apart = |last: &&mut Cage| {
            let cells = last.cells | cage.cells;
            cells.iter().filter_map(|cell| solution.get(cell)).collect::<DigitSet>().len() == cells.len()
        };
        match cages.last_mut().filter(are_apart) {
            _ if rng.u8(..12) < gaps => {}
            Some(last) if rng.bool() => {
                *last = Cage { sum: last.sum + cage.sum, cells: last.cells | cage.cells }
            }
            _ => cages.push(cage),
        }
    }
    thinned_under(
        rng,
        &Rules::new(Layout { cages: Some(cages), ..rules.layout().clone() }).unwrap(),
        solution,
        0,
    )
}

fn thinned_under(rng: &mut Rng, rules: &Rules, solution: Grid, clues: usize) -> (Puzzle, Grid) {
    let (solver, mut kept) = (Solver::new(rules), solution);
    for cell in shuffled(rng, rules.size().cells()) {
        let thinner = kept.with(cell, None);
        if kept.filled().len() > clues && to_the_end(|cancel| solver.count(&thinner, 2, cancel)) == 1 {
            kept = thinner;
        }
    }
    (Puzzle::new(rules, kept), solution)
}

/// The solutions of `clues`, up to `limit`, by a search too plain to share a fault with the others.
pub fn plain_solutions_under(rules: &Rules, clues: &Grid, limit: usize) -> Vec<Grid> {
    let mut solutions = Vec::new();
    let mut pending = if rules.has_conflict(clues) { Vec::new() } else { vec![*clues] };
    while solutions.len() < limit
        && let Some(board) = pending.pop()
    {
        let candidates = rules.candidates(&board);
        let choices = |cell: Cell| candidates[cell.index()];
        match board.blanks().iter().min_by_key(|&cell| choices(cell).len()) {
            Some(cell) => pending.extend(choices(cell).iter().map(|digit| board.with(cell, Some(digit)))),
            None => solutions.extend(rules.is_solution(&board, clues).then_some(board)),
        }
    }
    solutions
}

pub fn shuffled<T>(rng: &mut Rng, items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    rng.shuffle(&mut items);
    items
}

fn random_solution_under(rng: &mut Rng, rules: &Rules) -> Grid {
    let (size, solver) = (rules.size(), Solver::new(rules));
    let mut board = Grid::empty(size);
    let mut solution = None;
    for cell in &shuffled(rng, size.cells())[..size.side() + 2] {
        let digit = rng.choice(Vec::from_iter(rules.candidates(&board)[cell.index()].iter()));
        if let Some(found) = to_the_end(|cancel| solver.tally(&board.with(*cell, digit), 1, cancel)).first {
            board.set(*cell, digit);
            solution = Some(found);
        }
    }
    solution.unwrap()
}

/// Two regions that exchange cells with the same digit keep the solution.
fn bent(rng: &mut Rng, mut regions: Vec<CellSet>, solution: &Grid) -> Vec<CellSet> {
    let size = solution.size();
    for _ in 0..size.area() * size.side() * 4 {
        let [a, b, digit] = [(); 3].map(|()| rng.usize(..size.side()));
        let cells = solution.cells_of(Digit::from_index(digit));
        let swapped = [(a, b), (b, a)].map(|(own, other)| (regions[own] - cells) | (regions[other] & cells));
        if swapped.iter().all(|&region| size.is_joined(region)) {
            [regions[a], regions[b]] = swapped;
        }
    }
    regions
}

fn random_cages(rng: &mut Rng, solution: &Grid) -> Vec<Cage> {
    let (size, mut cages) = (solution.size(), Vec::new());
    let mut free = size.cell_set();
    while let Some(start) = free.first() {
        let (mut cage, mut reach, mut open) =
            (Cage { sum: 0, cells: CellSet::EMPTY }, CellSet::only(start), free);
        for _ in 0..rng.usize(2..=4) {
            let Some(cell) = rng.choice(Vec::from_iter((reach & open).iter())) else { break };
            let digit = solution.get(cell).unwrap();
            cage = Cage { sum: cage.sum + u32::from(digit.get()), cells: cage.cells | CellSet::only(cell) };
            (reach, open) = (reach | size.neighbours(cell), open - solution.cells_of(digit));
        }
        free -= cage.cells;
        cages.push(cage);
    }
    cages
}
