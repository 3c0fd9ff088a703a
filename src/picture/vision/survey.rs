//! Leads one picture from its pixels to its puzzles, trying each place where a grid might stand.

use super::interpret::{self, Interpretation, Solutions};
use super::locate::{self, Lattice, Mesh, Square};
use super::pyramid::{Level, Pyramid};
use super::sight::{self, Sight};
use crate::board::Size;
use crate::cancel::{Cancel, Cancelled};
use crate::picture::{Refusal, Scan};
use kurbo::Point;

/// Larger levels cost the most and matter only for a tiny grid, so they are a last resort.
const USUAL_PIXELS: u32 = 1_300_000;
/// The locator may miss cells of fewer pixels.
const SMALLEST_CELL: f64 = 11.0;
/// A square with this share of its cells seen may be a grid that is partly hidden, if its digits prove it.
const PARTIAL: f64 = 0.61;
/// With this share, a lattice is worth a second look. Every page has such traces, and a look takes time.
const TRACE: f64 = 0.14;
const TRACE_BESIDE_A_PUZZLE: f64 = 0.49;
/// What is tried between corners that a person has pointed out, likeliest first.
const USUAL_SIDES: [usize; 6] = [9, 6, 16, 4, 12, 8];
const SQUARES_TRIED: usize = 4;
/// How many cells may be looked at in vain, which bounds the time spent on a page of tables.
const MOST_WASTED: usize = 5000;
/// A second look takes about as long as so many cells.
const SECOND_LOOK: usize = 50;

#[derive(Default)]
pub struct Survey {
    pub puzzles: Vec<Placed>,
    /// Likeliest to have been meant first.
    pub rejects: Vec<Reject>,
    wasted: usize,
}

/// A puzzle and where it stands.
pub struct Placed {
    pub scan: Scan,
    pub mesh: Mesh,
    pub solutions: Solutions,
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
    // A page may have a 16×16 that is no larger than the grids that were found.
    let is_small = |placed: &Placed| {
        usual.first().is_some_and(|level| {
            placed.mesh.side() / level.scale < SMALLEST_CELL * Size::LARGEST.side() as f64
        })
    };
    if survey.puzzles.is_empty() || survey.puzzles.iter().all(is_small) {
        survey.search(pyramid, &large[large.len().saturating_sub(1)..], cancel)?;
    }
    Ok(survey)
}

pub fn within(pyramid: &Pyramid, corners: [Point; 4]) -> Result<Scan, Refusal> {
    let rough = USUAL_SIDES.into_iter().filter_map(|side| Mesh::between(Size::new(side)?, corners));
    let meshes = rough.flat_map(|rough| snapped(pyramid, &rough).into_iter().chain([rough]));
    let best = best_of(meshes.map(|mesh| MeshOutcome::new(pyramid, mesh))).ok_or(Refusal::BadCorners)?;
    Ok(best.placed(pyramid).map_err(|reject| reject.refusal)?.scan)
}

/// The grid that the locator sees about where `rough` is.
fn snapped(pyramid: &Pyramid, rough: &Mesh) -> Option<Mesh> {
    let lattice = locate::second_look(pyramid, rough)?;
    let miss = |mesh: &Mesh| mesh.middle().distance(rough.middle()) / rough.cell_size();
    let squares = lattice.squares().into_iter().filter(|square| square.share_seen() >= PARTIAL);
    let meshes = squares.map(|square| (square, lattice.mesh(&square))).filter(|(_, mesh)| miss(mesh) < 1.5);
    let merit = |(square, mesh): &(Square, Mesh)| square.merit() - 5.0 * miss(mesh);
    meshes.max_by(|a, b| merit(a).total_cmp(&merit(b))).map(|(_, mesh)| mesh)
}

impl Survey {
    /// The rejects that look like puzzles, one for each place.
    pub fn unread_puzzles(&self) -> Vec<&Reject> {
        let mut taken = Vec::from_iter(self.puzzles.iter().map(|placed| &placed.mesh));
        let mut unread = Vec::new();
        for reject @ Reject { refusal, mesh } in &self.rejects {
            let is_puzzle = matches!(refusal, Refusal::OtherRules | Refusal::Regions | Refusal::Illegible);
            if is_puzzle && !taken.iter().any(|other| other.overlaps(mesh)) {
                taken.push(mesh);
                unread.push(reject);
            }
        }
        unread
    }

    fn search(&mut self, pyramid: &Pyramid, levels: &[Level], cancel: &Cancel) -> Result<(), Cancelled> {
        let mut lattices = Vec::new();
        for level in levels {
            cancel.check()?;
            lattices.extend(locate::lattices_on(level));
        }
        let clarity = |lattice: &Lattice| lattice.squares().first().map_or(0.0, Square::clarity);
        lattices.sort_by_cached_key(|lattice| (-1000.0 * clarity(lattice)) as i64);
        for mut lattice in lattices {
            // Grids that touch form one lattice, and are taken out of it one by one.
            while self.wasted < MOST_WASTED && self.take_grid(pyramid, &mut lattice) {
                cancel.check()?;
            }
        }
        Ok(())
    }

    /// Returns whether it found a puzzle.
    fn take_grid(&mut self, pyramid: &Pyramid, lattice: &mut Lattice) -> bool {
        self.puzzles.iter().for_each(|placed| lattice.remove_within(&placed.mesh));
        let is_promising = |square: &Square| match self.puzzles.is_empty() {
            true => square.share_seen() >= TRACE,
            false => square.share_seen() >= TRACE_BESIDE_A_PUZZLE && !square.is_faint(),
        };
        let Some(square) = lattice.squares().first().copied().filter(is_promising) else { return false };
        let mesh = lattice.mesh(&square);
        if !mesh.cell_size().is_normal() || self.has_rejected(&mesh) {
            return false;
        }
        let mut views = vec![lattice.clone()];
        // A small grid may be all that a first look saw of a larger one.
        if square.seen < square.size.area().max(Size::CLASSIC.area())
            && let Some(mut again) = locate::second_look(pyramid, &mesh)
        {
            self.puzzles.iter().for_each(|placed| again.remove_within(&placed.mesh));
            let is_better = again.squares().first().is_some_and(|other| other.merit() > square.merit());
            views.insert(usize::from(!is_better), again);
        }
        let shape = other_shape(&views[0]);
        views.splice(..0, (!square.stands_alone()).then(|| lattice.written_part()).flatten());
        match self.read_best(pyramid, &views) {
            Some(Ok(placed)) => {
                self.rejects.retain(|reject| !reject.mesh.overlaps(&placed.mesh));
                let before = lattice.len();
                lattice.remove_within(&placed.mesh);
                self.puzzles.push(placed);
                return lattice.len() < before;
            }
            Some(Err(reject)) => self.rejects.push(reject),
            None => self.rejects.push(Reject { refusal: shape, mesh }),
        }
        self.wasted += SECOND_LOOK;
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
        rejected_within(0.3) > 0
            || rejected_within(mesh.size().side() as f64 / 2.0) > 1
            || self.rejects.iter().any(has_it_in_boxes)
    }

    /// The best reading among several views of one grid, or none if it has no size that a Sudoku has.
    fn read_best(&mut self, pyramid: &Pyramid, views: &[Lattice]) -> Option<Result<Placed, Reject>> {
        // Beside a puzzle, part of a grid is a neighbour that the picture cut off.
        let is_first = self.puzzles.is_empty();
        let is_enough = |square: &Square| square.is_whole() || is_first && square.share_seen() >= PARTIAL;
        let squares = views.iter().flat_map(|lattice| {
            lattice.squares().into_iter().filter(is_enough).map(move |square| (lattice, square))
        });
        let attempts = squares.take(SQUARES_TRIED).filter_map(|(lattice, square)| {
            let attempt = MeshOutcome::new(pyramid, lattice.mesh(&square));
            self.wasted += if attempt.is_proved() { 0 } else { square.size.area() };
            (square.is_whole() && square.stands_alone() || attempt.is_proved()).then_some(attempt)
        });
        // No other square of a crossword will do better, and a page may have several.
        let mut attempts = attempts.peekable();
        let best = attempts.next_if(MeshOutcome::has_no_digits).or_else(|| best_of(attempts))?;
        Some(best.placed(pyramid))
    }
}

/// A shape is stated only if the lattice is a clean oblong, or else it may be wrong.
fn other_shape(lattice: &Lattice) -> Refusal {
    let (rows, columns) = lattice.shape();
    let is_clean = rows.min(columns) >= Size::SMALLEST.side() && lattice.len().abs_diff(rows * columns) <= 2;
    let is_other = rows.abs_diff(columns) > 1 || rows.min(columns) > Size::LARGEST.side();
    if is_clean && is_other { Refusal::OtherShape { rows, columns } } else { Refusal::NoGrid }
}

/// The first that is proved, or failing that the first of all.
fn best_of(mut attempts: impl Iterator<Item = MeshOutcome>) -> Option<MeshOutcome> {
    let first = attempts.next()?;
    Some(if first.is_proved() { first } else { attempts.find(MeshOutcome::is_proved).unwrap_or(first) })
}

/// The outcome of reading one mesh.
struct MeshOutcome(Result<(Sight, Interpretation), Reject>);

impl MeshOutcome {
    fn new(pyramid: &Pyramid, mesh: Mesh) -> Self {
        let read =
            sight::see(pyramid, &mesh).and_then(|sight| interpret::interpret(&sight).map(|it| (sight, it)));
        Self(read.map_err(|refusal| Reject { refusal, mesh }))
    }

    /// Digits from a misplaced mesh hardly ever have exactly one solution.
    fn is_proved(&self) -> bool {
        self.0.as_ref().is_ok_and(|(_, interpretation)| interpretation.solutions == Solutions::One)
    }

    fn has_no_digits(&self) -> bool {
        matches!(self.0, Err(Reject { refusal: Refusal::NotDigits | Refusal::TooFewDigits, .. }))
    }

    fn placed(self, pyramid: &Pyramid) -> Result<Placed, Reject> {
        let (Sight { mesh, flat, .. }, Interpretation { position, mut unsure, solutions, is_solution }) =
            self.0?;
        unsure.digits |= mesh.size().cells().filter(|&cell| !pyramid.contains(mesh.centre(cell))).collect();
        Ok(Placed {
            scan: Scan { position, unsure, straightened: flat.keep() },
            mesh,
            solutions,
            is_solution,
        })
    }
}
