//! Leads one picture from its pixels to its puzzles, trying each place where a grid might stand.

use super::SIZE;
use super::interpret::{self, Interpretation};
use super::locate::{self, Lattice, Mesh, Placing};
use super::pyramid::{Level, Pyramid};
use super::reader::{self, UprightGrid};
use crate::board::Cell;
use crate::cancel::{Cancel, Cancelled};
use crate::picture::{Refusal, Scan};
use kurbo::Point;

/// Larger levels cost the most and matter only for a tiny grid, so they are a last resort.
const USUAL_PIXELS: u32 = 1_300_000;
/// A square with this many of its cells seen is a whole grid.
const WHOLE: usize = 76;
/// One with this many may be a grid that is partly hidden, if its digits prove it.
const PARTIAL: usize = 50;
/// With this many, a lattice is worth a second look. Every page has such traces, and a look takes time.
const TRACE: usize = 12;
const TRACE_BESIDE_A_PUZZLE: usize = 40;
/// A lattice with more cells than this is some larger grid, unless its digits prove otherwise.
const OVERGROWN: usize = 81 + 14;
const SQUARES_TRIED: usize = 4;
/// Bounds the time spent on a page of tables.
const MOST_REJECTS: usize = 12;

#[derive(Default)]
pub struct Survey {
    pub puzzles: Vec<Placed>,
    /// Likeliest to have been meant first.
    pub rejects: Vec<Reject>,
}

/// A puzzle and where it stands.
pub struct Placed {
    pub scan: Scan,
    pub mesh: Mesh,
    /// Whether it is printed full, as answers are.
    pub is_solution: bool,
}

/// A grid that is no puzzle.
pub struct Reject {
    pub refusal: Refusal,
    pub mesh: Mesh,
}

pub fn whole(pyramid: &Pyramid, cancel: &Cancel) -> Result<Survey, Cancelled> {
    let is_large = |level: &Level| level.picture.width() * level.picture.height() > USUAL_PIXELS;
    let (large, usual) = pyramid.levels().split_at(pyramid.levels().partition_point(is_large));
    let mut survey = Survey::default();
    survey.search(pyramid, usual, cancel)?;
    if survey.puzzles.is_empty() {
        survey.search(pyramid, &large[large.len().saturating_sub(1)..], cancel)?;
    }
    Ok(survey)
}

pub fn within(pyramid: &Pyramid, corners: [Point; 4]) -> Result<Scan, Refusal> {
    let rough = Mesh::between(corners).ok_or(Refusal::BadCorners)?;
    let snapped = locate::second_look(pyramid, &rough).and_then(|lattice| {
        let miss = |mesh: &Mesh| mesh.middle().distance(rough.middle()) / rough.cell_size();
        let squares = lattice.squares().into_iter().filter(|square| square.seen >= PARTIAL);
        let scored = squares.map(|square| (square.merit, lattice.mesh(&square)));
        let near = scored
            .filter(|(_, mesh)| miss(mesh) < 1.5)
            .map(|(merit, mesh)| (merit - 5.0 * miss(&mesh), mesh));
        near.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mesh)| mesh)
    });
    let attempts = snapped.into_iter().chain([rough]).map(|mesh| MeshOutcome::new(pyramid, mesh));
    Ok(best_of(attempts).ok_or(Refusal::NoGrid)?.placed(pyramid).map_err(|reject| reject.refusal)?.scan)
}

impl Survey {
    fn search(&mut self, pyramid: &Pyramid, levels: &[Level], cancel: &Cancel) -> Result<(), Cancelled> {
        let mut lattices = Vec::new();
        for level in levels {
            cancel.check()?;
            lattices.extend(locate::lattices_on(level));
        }
        let clarity = |lattice: &Lattice| lattice.squares().first().map_or(0.0, Placing::clarity);
        lattices.sort_by_cached_key(|lattice| (-1000.0 * clarity(lattice)) as i64);
        for mut lattice in lattices {
            // Grids that touch form one lattice, and are taken out of it one by one.
            while self.rejects.len() < MOST_REJECTS && self.take_grid(pyramid, &mut lattice) {
                cancel.check()?;
            }
        }
        Ok(())
    }

    /// Returns whether it found a puzzle.
    fn take_grid(&mut self, pyramid: &Pyramid, lattice: &mut Lattice) -> bool {
        self.puzzles.iter().for_each(|placed| lattice.remove_within(&placed.mesh));
        let fewest = if self.puzzles.is_empty() { TRACE } else { TRACE_BESIDE_A_PUZZLE };
        let Some(square) = lattice.squares().first().copied().filter(|square| square.seen >= fewest) else {
            return false;
        };
        let mesh = lattice.mesh(&square);
        if !mesh.cell_size().is_normal() || self.has_rejected(&mesh) {
            return false;
        }
        let mut views = vec![lattice.clone()];
        if square.seen < 81
            && let Some(mut again) = locate::second_look(pyramid, &mesh)
        {
            self.puzzles.iter().for_each(|placed| again.remove_within(&placed.mesh));
            let is_better = again.squares().first().is_some_and(|other| other.merit > square.merit);
            views.insert(usize::from(!is_better), again);
        }
        match self.read_best(pyramid, &views) {
            Some(Ok(placed)) => {
                let before = lattice.len();
                lattice.remove_within(&placed.mesh);
                self.puzzles.push(placed);
                return lattice.len() < before;
            }
            Some(Err(reject)) => self.rejects.push(reject),
            None => self.rejects.push(Reject { refusal: other_size(&views[0]), mesh }),
        }
        false
    }

    /// Whether this very grid was rejected on another level, or others much like it twice, or one
    /// whose cells pass for its boxes.
    fn has_rejected(&self, mesh: &Mesh) -> bool {
        let rejected_within = |cells: f64| {
            let is_near = |other: &Mesh| {
                other.middle().distance(mesh.middle()) < cells * mesh.cell_size()
                    && (other.cell_size() / mesh.cell_size()).ln().abs() < 0.1
            };
            self.rejects.iter().filter(|reject| is_near(&reject.mesh)).count()
        };
        // A grid whose cells are three times as wide was the boxes of this one.
        let has_it_in_boxes = |Reject { mesh: other, .. }: &Reject| {
            other.contains(mesh.middle()) && (2.6..3.4).contains(&(other.cell_size() / mesh.cell_size()))
        };
        // Once in the very place, or twice within half a grid.
        rejected_within(0.3) > 0 || rejected_within(4.5) > 1 || self.rejects.iter().any(has_it_in_boxes)
    }

    /// The best reading among several views of one grid, or none if it is not nine by nine.
    fn read_best(&self, pyramid: &Pyramid, views: &[Lattice]) -> Option<Result<Placed, Reject>> {
        // Beside a puzzle, part of a grid is a neighbour that the picture cut off.
        let fewest = if self.puzzles.is_empty() { PARTIAL } else { WHOLE };
        let squares = views.iter().flat_map(|lattice| {
            let likely = lattice.squares().into_iter().filter(|square| square.seen >= fewest);
            likely.map(move |square| (lattice, square))
        });
        let is_whole =
            |lattice: &Lattice, square: Placing| square.seen >= WHOLE && lattice.len() <= OVERGROWN;
        let attempts = squares.take(SQUARES_TRIED).filter_map(|(lattice, square)| {
            let attempt = MeshOutcome::new(pyramid, lattice.mesh(&square));
            (is_whole(lattice, square) || attempt.is_proved()).then_some(attempt)
        });
        Some(best_of(attempts)?.placed(pyramid))
    }
}

fn other_size(lattice: &Lattice) -> Refusal {
    match lattice.size() {
        (9, 9) | (..4, _) | (_, ..4) => Refusal::NoGrid,
        (rows, columns) => Refusal::OtherSize { rows, columns },
    }
}

/// The first that is proved, or failing that the first of all.
fn best_of(mut attempts: impl Iterator<Item = MeshOutcome>) -> Option<MeshOutcome> {
    let first = attempts.next()?;
    Some(if first.is_proved() { first } else { attempts.find(MeshOutcome::is_proved).unwrap_or(first) })
}

/// The outcome of reading one mesh.
struct MeshOutcome {
    reading: UprightGrid,
    outcome: Result<Interpretation, Refusal>,
}

impl MeshOutcome {
    fn new(pyramid: &Pyramid, mesh: Mesh) -> Self {
        let reading = reader::read(pyramid, mesh);
        Self { outcome: interpret::interpret(&reading), reading }
    }

    /// Digits from a misplaced mesh hardly ever have exactly one solution.
    fn is_proved(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|interpretation| interpretation.has_one_solution)
    }

    fn placed(self, pyramid: &Pyramid) -> Result<Placed, Reject> {
        let UprightGrid { mesh, flat, .. } = self.reading;
        match self.outcome {
            Ok(Interpretation { position, unsure, is_solution, .. }) => {
                let centre = |cell: &Cell| mesh.at(cell.column() as f64 + 0.5, cell.row() as f64 + 0.5);
                let cut_off = SIZE.cells().filter(|cell| !pyramid.contains(centre(cell))).collect();
                let scan = Scan { position, unsure: unsure | cut_off, straightened: flat.keep() };
                Ok(Placed { scan, mesh, is_solution })
            }
            Err(refusal) => Err(Reject { refusal, mesh }),
        }
    }
}
