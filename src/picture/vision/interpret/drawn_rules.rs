//! The likeliest rules by the picture alone, and the alternatives to them.

use super::pieces::{self, Cutter, Cutting, Edge};
use super::reading::{Alternative, CONCEIVABLE, Change, DrawnCage, Reading};
use crate::board::{Cell, CellSet, Grid, House, Kind, Layout, Rules, Size};
use crate::picture::Refusal;
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::sight::{Sight, SumGlimpse, Trace};
use crate::picture::vision::statistics::median;

/// What each region scored, so that cells join until their region is full, even across a false wall.
const REGION_COST: f32 = 20.0;
/// Boxes may be drawn faintly or not at all, so a wall that they lack counts for this share of a stray one.
const UNDRAWN_WALL: f32 = 0.05;
/// The log-odds against boxes that are taller than wide, and against a jigsaw.
const TALL_BOXES: f32 = 2.0;
const JIGSAW: f32 = 4.0;
/// Regions are not believed if they contradict the walls by more log-odds than this for each row.
const MOST_CONTRADICTION: f32 = 3.0;
/// From this size on, clues hardly ever fit a further house by chance. It is then tried even if it is not seen.
const TELLING_SIDE: usize = 8;
/// A sign of another rule counts from these log-odds, and only in this many cells.
const PLAIN_SIGN: f32 = 2.0;
const FEWEST_SIGNS: usize = 3;

pub struct DrawnRules {
    /// With no clue.
    pub reading: Reading,
    pub alternatives: Vec<Alternative>,
    /// Whether most walls of the boxes or regions can be seen.
    pub has_walls: bool,
    /// Cells with signs of a rule that Ninefold does not have.
    pub other_rules: CellSet,
}

pub fn read(sight: &Sight) -> Result<DrawnRules, Refusal> {
    let (size, traces) = (sight.traces.size(), &sight.traces);
    let mut alternatives = Vec::new();
    let edges = pieces::edges(&traces.map(|trace| trace.region_walls));
    let regions = choose(regions(size, &edges), Change::Regions, &mut alternatives)
        .ok_or_else(|| without_regions(sight, &edges))?;
    let walls = Vec::from_iter(edges.iter().filter(|edge| edge.is_wall_of(&regions)).map(|edge| edge.odds));
    let mut reading = Reading {
        clues: Grid::empty(size),
        symbols: sight.alphabet.symbols,
        diagonals: false,
        windows: false,
        regions,
        cages: Vec::new(),
        sums: PerCell::new(size, |_| 0),
    };
    if let Some(sums) = &sight.sums {
        reading.cages = choose(cages(traces, sums), Change::Cages, &mut alternatives).unwrap_or_default();
        reading.sums = sums.map(SumGlimpse::sum);
        alternatives
            .extend(reading.cages.iter().flat_map(|cage| other_sums(cage.sum_at, &sums[cage.sum_at])));
    }
    let mut unexplained = traces.cells_where(|trace| trace.set_apart > PLAIN_SIGN);
    for (cells, change) in further_houses(size) {
        let odds = odds_of_house(traces, cells);
        reading = reading.with(&change(odds > 0.0));
        let is_worth_trying = odds <= 0.0 && size.side() >= TELLING_SIDE;
        let ratio = (-odds.abs()).exp().max(if is_worth_trying { 1.1 * CONCEIVABLE } else { 0.0 });
        alternatives.push(Alternative { change: change(odds <= 0.0), ratio });
        unexplained -= if odds > 0.0 { cells } else { CellSet::EMPTY };
    }
    let signs = [
        (traces.cells_where(|trace| trace.ornamented > PLAIN_SIGN), FEWEST_SIGNS),
        (unexplained, size.side() - 2),
    ];
    let other_rules = signs
        .into_iter()
        .filter(|(cells, fewest)| cells.len() >= *fewest)
        .flat_map(|sign| sign.0.iter())
        .collect();
    Ok(DrawnRules { reading, alternatives, has_walls: median(walls) > 0.0, other_rules })
}

/// The best of `scored`, whose scores are logarithms of likelihood. The others join `alternatives`.
fn choose<T>(
    mut scored: Vec<(T, f32)>,
    change: fn(T) -> Change,
    alternatives: &mut Vec<Alternative>,
) -> Option<T> {
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut ranked = scored.into_iter();
    let (best, highest) = ranked.next()?;
    alternatives.extend(
        ranked.map(|(other, score)| Alternative { change: change(other), ratio: (score - highest).exp() }),
    );
    Some(best)
}

fn regions(size: Size, edges: &[Edge]) -> Vec<(Vec<CellSet>, f32)> {
    let contradiction = |regions: &[CellSet], undrawn_wall: f32| -> f32 {
        let weight = |edge: &Edge| if edge.odds < 0.0 { undrawn_wall } else { 1.0 };
        edges.iter().map(|edge| (-edge.agreement(regions)).max(0.0) * weight(edge)).sum()
    };
    let mut scored: Vec<(Vec<CellSet>, f32)> = Vec::new();
    let mut offer = |regions: Vec<CellSet>, undrawn_wall, rarity| {
        let is_whole = regions.len() == size.side() && scored.iter().all(|(known, _)| *known != regions);
        if is_whole && contradiction(&regions, 0.0) < MOST_CONTRADICTION * size.side() as f32 {
            let score = -contradiction(&regions, undrawn_wall) - rarity;
            scored.push((regions, score));
        }
    };
    if let Some((short, long)) = size.box_shape() {
        let boxes = |rows, columns| {
            Layout::regions_of(size, size.cells().map(|cell| (cell.row() / rows, cell.column() / columns)))
        };
        offer(boxes(short, long), UNDRAWN_WALL, 0.0);
        offer(boxes(long, short), UNDRAWN_WALL, TALL_BOXES);
    }
    for cutting in (Cutter { size, edges, worth: &|_| -REGION_COST }).cuttings() {
        if contradiction(&cutting.pieces, 1.0) < MOST_CONTRADICTION * size.side() as f32 {
            offer(cutting.pieces, 1.0, JIGSAW);
        }
    }
    scored
}

/// Why a grid whose walls make no regions is refused. Only one with walls and clues was meant as a jigsaw.
fn without_regions(sight: &Sight, edges: &[Edge]) -> Refusal {
    let size = sight.traces.size();
    let walls = edges.iter().filter(|edge| edge.odds > 0.0).count();
    let digits = sight.glimpses.cells_where(|glimpse| glimpse.digit().is_some()).len();
    let has_clues = sight.sums.is_some() || digits >= size.side() && !sight.alphabet.is_letters();
    if has_clues && (size.area() / 3..size.area()).contains(&walls) {
        Refusal::Regions
    } else {
        Refusal::NoGrid
    }
}

/// A cage has exactly one sum, and a piece without one is no cage, so sums and walls are weighed together.
fn cages(traces: &PerCell<Trace>, sums: &PerCell<SumGlimpse>) -> Vec<(Vec<DrawnCage>, f32)> {
    let size = traces.size();
    let summed = PerCell::new(size, |cell| (traces[cell].summed + sums[cell].presence) / 2.0);
    let sum_at =
        |cells: CellSet| cells.iter().max_by(|&a, &b| summed[a].total_cmp(&summed[b])).unwrap_or_default();
    let as_cage = |cells: CellSet| summed[sum_at(cells)];
    let as_gap = |cells: CellSet| -cells.iter().map(|cell| traces[cell].caged).sum::<f32>();
    let edges = pieces::edges(&traces.map(|trace| trace.cage_walls));
    let cuttings =
        Cutter { size, edges: &edges, worth: &|cells| as_cage(cells).max(as_gap(cells)) }.cuttings();
    let drawn = |cells| (as_cage(cells) > as_gap(cells)).then(|| DrawnCage { cells, sum_at: sum_at(cells) });
    cuttings
        .into_iter()
        .map(|Cutting { pieces, score }| (pieces.into_iter().filter_map(drawn).collect(), score))
        .collect()
}

fn other_sums(cell: Cell, glimpse: &SumGlimpse) -> impl Iterator<Item = Alternative> {
    let best = glimpse.sum();
    let others = (0..).zip(&glimpse.values).filter(move |&(sum, _)| sum != best);
    others.map(move |(sum, chance)| Alternative {
        change: Change::Sum(cell, sum),
        ratio: chance / glimpse.values[best as usize],
    })
}

/// The change that adds or drops a rule.
type Switch = fn(bool) -> Change;

/// The cells of the diagonals, and those of any windows.
fn further_houses(size: Size) -> impl Iterator<Item = (CellSet, Switch)> {
    let rules = Rules::of_kind(Kind { size, diagonals: true, windows: true, ..Kind::default() });
    let cells = |is_wanted: fn(&House) -> bool| {
        rules.houses().filter(is_wanted).fold(CellSet::EMPTY, |all, house| all | rules.cells_of(house))
    };
    let houses = [
        (cells(|house| matches!(house, House::Diagonal(_))), Change::Diagonals as Switch),
        (cells(|house| matches!(house, House::Window(_))), Change::Windows),
    ];
    houses.into_iter().filter(|(cells, _)| !cells.is_empty())
}

/// Most of its cells must be set apart, since the windows cover half of the diagonals.
fn odds_of_house(traces: &PerCell<Trace>, cells: CellSet) -> f32 {
    let mut odds = Vec::from_iter(cells.iter().map(|cell| traces[cell].set_apart));
    odds.sort_by(f32::total_cmp);
    odds[odds.len() / 8]
}
