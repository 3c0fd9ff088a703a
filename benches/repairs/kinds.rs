//! Slips in the rules, on generated puzzles of each kind.

use super::{heading, row, trial};
use fastrand::Rng;
use ninefold::internals::board::{CellSet, Kind, Layout, Puzzle, Rules, Symmetry, Verdict};
use ninefold::internals::cancel::to_the_end;
use ninefold::internals::engine::verdict;
use ninefold::internals::generate::{Aim, Series};
use ninefold::internals::logic::Grade;

const PUZZLES: u64 = 100;

/// Makes a slip at a random place, unless none can be made there.
type Slip = fn(&mut Layout, &mut Rng) -> Option<()>;

pub fn score() {
    let (classic, mut rng) = (Kind::default(), Rng::with_seed(1));
    let killer = Kind { killer: true, ..classic };
    let slips: [(&str, Kind, Slip); 7] = [
        ("diagonals forgotten", Kind { diagonals: true, ..classic }, switched_diagonals),
        ("windows forgotten", Kind { windows: true, ..classic }, switched_windows),
        ("diagonals by mistake", classic, switched_diagonals),
        ("wrong sum", killer, wrong_sum),
        ("sums exchanged", killer, exchanged_sums),
        ("cage's wall", killer, cage_wall),
        ("regions' walls", Kind { jigsaw: true, ..classic }, region_walls),
    ];
    heading("generated kinds", PUZZLES as usize);
    for (name, kind, slip) in slips {
        let trials = (0..PUZZLES).filter_map(|index| {
            let aim = Aim::Grade([Grade::Easy, Grade::Medium, Grade::Hard][index as usize % 3]);
            let series = Series { kind, aim, symmetry: Some(Symmetry::HalfTurn), seed: 1 };
            let printed = series.puzzle(index, &Default::default()).unwrap();
            Some(trial(&(0..3000).find_map(|_| spoiled(&printed, slip, &mut rng))?, &printed))
        });
        row(name, &Vec::from_iter(trials));
    }
}

fn spoiled(printed: &Puzzle, slip: Slip, rng: &mut Rng) -> Option<Puzzle> {
    let mut layout = printed.rules.layout().clone();
    slip(&mut layout, rng)?;
    let typed = Puzzle::new(&Rules::new(layout).ok()?, printed.clues);
    (!matches!(to_the_end(|cancel| verdict(&typed, cancel)), Verdict::Unique(_))).then_some(typed)
}

fn switched_diagonals(layout: &mut Layout, _: &mut Rng) -> Option<()> {
    layout.diagonals ^= true;
    Some(())
}

fn switched_windows(layout: &mut Layout, _: &mut Rng) -> Option<()> {
    layout.windows ^= true;
    Some(())
}

fn wrong_sum(layout: &mut Layout, rng: &mut Rng) -> Option<()> {
    let cage = rng.choice(layout.cages.as_mut()?)?;
    cage.sum = cage.sum.checked_add_signed(rng.choice([-10, -3, -2, -1, 1, 2, 3, 10])?)?;
    Some(())
}

fn exchanged_sums(layout: &mut Layout, rng: &mut Rng) -> Option<()> {
    let cages = layout.cages.as_mut()?;
    let at = rng.usize(1..cages.len());
    (cages[at - 1].sum, cages[at].sum) = (cages[at].sum, cages[at - 1].sum);
    Some(())
}

fn cage_wall(layout: &mut Layout, rng: &mut Rng) -> Option<()> {
    let (size, cages) = (layout.size, layout.cages.as_mut()?);
    let cell = rng.choice(size.cells())?;
    cages.iter_mut().for_each(|cage| cage.cells.remove(cell));
    rng.choice(cages.iter_mut())?.cells.insert(cell);
    cages.iter().all(|cage| size.is_joined(cage.cells)).then_some(())
}

fn region_walls(layout: &mut Layout, rng: &mut Rng) -> Option<()> {
    let (size, regions) = (layout.size, layout.regions.as_mut()?);
    let moved: CellSet = [(); 2].map(|()| rng.choice(size.cells())).into_iter().collect::<Option<_>>()?;
    for cells in regions.iter_mut().filter(|cells| (**cells & moved).len() == 1) {
        *cells = (*cells - moved) | (moved - *cells);
    }
    regions.iter().all(|&cells| size.is_joined(cells)).then_some(())
}
