//! Joins cell centres into rows and columns, growing outwards from a seed so as to follow a curved page.

use super::centres::Centre;
use super::mesh::Mesh;
use super::square::{Place, Square};
use crate::board::Size;
use crate::picture::vision::statistics::median;
use kurbo::{Affine, Point, Vec2};
use std::collections::{BTreeMap, VecDeque};

/// How far a centre may lie from where its neighbours expect it, in cells.
const TOLERANCE: f64 = 0.3;
/// The farthest apart that the locator sees two neighbouring centres, in pixels.
const WIDEST_CELL: f64 = 44.0;
/// A written cell has this many times the ink of a blank one.
const WRITTEN: f32 = 3.0;
const FEWEST_CELLS: usize = 12;
/// Enough for six grids that touch.
const MOST_CELLS: usize = 600;

/// Cells in rows and columns, with gaps where none was seen.
#[derive(Clone, Debug)]
pub struct Lattice(BTreeMap<Place, Centre>);

/// Every lattice that the centres form. A centre is in at most one.
pub fn join(mut centres: Vec<Centre>) -> Vec<Lattice> {
    centres.sort_by(|a, b| a.point.y.total_cmp(&b.point.y));
    let mut seeds: Vec<usize> = (0..centres.len()).collect();
    seeds.sort_by(|&a, &b| centres[b].strength.total_cmp(&centres[a].strength));
    let mut pool = Pool { is_taken: vec![false; centres.len()], centres };
    let grown = seeds.into_iter().filter_map(|seed| Some(pool.sprout(seed)?.grown(&mut pool)));
    grown.filter(|lattice| lattice.len() >= FEWEST_CELLS).collect()
}

/// The centres, sorted from top to bottom.
struct Pool {
    centres: Vec<Centre>,
    is_taken: Vec<bool>,
}

impl Pool {
    fn free_near(&self, point: Point, reach: f64) -> impl Iterator<Item = (usize, Vec2)> {
        let start = self.centres.partition_point(|centre| centre.point.y < point.y - reach);
        (start..self.centres.len())
            .map(move |index| (index, self.centres[index].point - point))
            .take_while(move |(_, offset)| offset.y <= reach)
            .filter(move |&(index, offset)| !self.is_taken[index] && offset.hypot2() <= reach * reach)
    }

    /// The free centre that stands at `place`, where `frame` takes places to pixels.
    fn free_at(&self, frame: Affine, (column, row): Place) -> Option<usize> {
        let place = Point::new(column.into(), row.into());
        let back = frame.inverse();
        self.free_near(frame * place, WIDEST_CELL * TOLERANCE)
            .map(|(index, _)| (index, (back * self.centres[index].point).distance(place)))
            .filter(|&(_, miss)| miss < TOLERANCE)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    /// The three by three cells around `seed`, if nearly all are there.
    fn sprout(&mut self, seed: usize) -> Option<Lattice> {
        if self.is_taken[seed] {
            return None;
        }
        let origin = self.centres[seed].point;
        let mut steps: Vec<Vec2> =
            self.free_near(origin, WIDEST_CELL).filter(|near| near.0 != seed).map(|near| near.1).collect();
        steps.sort_by(|a, b| a.hypot2().total_cmp(&b.hypot2()));
        let across = *steps.first()?;
        // At least 49° from the first, which a diagonal neighbour is not.
        let down = *steps.iter().find(|step| across.normalize().cross(step.normalize()).abs() > 0.75)?;
        // Never mirrored, so that only turns remain to be tried.
        let down = down * across.cross(down).signum();
        let frame = Affine::new([across.x, across.y, down.x, down.y, origin.x, origin.y]);
        let found: Vec<_> =
            around((0, 0)).filter_map(|place| Some((place, self.free_at(frame, place)?))).collect();
        // Most of the block of nine, and no steeper a view than anyone would take.
        (found.len() >= 7 && down.hypot() < 2.2 * across.hypot())
            .then(|| Lattice(found.into_iter().map(|(place, index)| (place, self.take(index))).collect()))
    }

    fn take(&mut self, index: usize) -> Centre {
        self.is_taken[index] = true;
        self.centres[index]
    }
}

/// A place and its eight neighbours.
fn around((column, row): Place) -> impl Iterator<Item = Place> {
    (0..9).map(move |index| (column + index % 3 - 1, row + index / 3 - 1))
}

impl Lattice {
    fn grown(mut self, pool: &mut Pool) -> Self {
        let mut waiting: VecDeque<Place> = self.0.keys().flat_map(|&place| around(place)).collect();
        while let Some(place) = waiting.pop_front().filter(|_| self.len() < MOST_CELLS) {
            // One neighbour is not enough: a stray centre would lead the lattice off into the text.
            let is_open = !self.0.contains_key(&place)
                && around(place).filter(|near| self.0.contains_key(near)).count() >= 2;
            if is_open && let Some(index) = pool.free_at(frame_near(self.0.iter(), place), place) {
                self.0.insert(place, pool.take(index));
                waiting.extend(around(place));
            }
        }
        self
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.values().map(|centre| centre.point)
    }

    pub fn moved(mut self, to: impl Fn(Point) -> Point) -> Self {
        self.0.values_mut().for_each(|centre| centre.point = to(centre.point));
        self
    }

    pub fn remove_within(&mut self, mesh: &Mesh) {
        self.0.retain(|_, centre| !mesh.contains(centre.point));
    }

    /// How many rows and columns it has as the picture stands, not counting ragged ones.
    pub fn shape(&self) -> (usize, usize) {
        let lines = |line_of: fn(&Place) -> i32| {
            let mut lengths = BTreeMap::new();
            self.0.keys().for_each(|place| *lengths.entry(line_of(place)).or_insert(0) += 1);
            let longest = lengths.values().copied().max().unwrap_or_default();
            lengths.values().filter(|&&length| 2 * length > longest).count()
        };
        let (rows, columns) = (lines(|place| place.1), lines(|place| place.0));
        let [x, y, ..] = frame_near(self.0.iter(), (0, 0)).as_coeffs();
        if x.abs() >= y.abs() { (rows, columns) } else { (columns, rows) }
    }

    /// Where a Sudoku might stand in it, likeliest first.
    pub fn squares(&self) -> Vec<Square> {
        // Small grids that stand side by side form one long lattice.
        let (rows, columns) = self.shape();
        let in_a_row = Size::new(rows.min(columns)).filter(|size| rows.max(columns) >= 2 * size.side());
        let sizes =
            Size::all().filter(|&size| Some(size) == in_a_row || Square::might_lie_among(size, self.len()));
        let mut squares: Vec<Square> = sizes.flat_map(|size| self.squares_of(size)).collect();
        let is_settled = squares.iter().any(Square::is_its_lattice);
        squares.retain(|square| {
            square.size == Size::CLASSIC
                || if is_settled { square.is_its_lattice() } else { square.is_plausible() }
        });
        squares.sort_by(|a, b| b.is_likely().cmp(&a.is_likely()).then(b.merit().total_cmp(&a.merit())));
        squares
    }

    /// The nine by nine that hold nearly all the writing, as on squared paper, where the cells go on and on.
    pub fn written_part(&self) -> Option<Self> {
        let blank = median(self.0.values().map(|centre| centre.ink));
        let written = Vec::from_iter(self.0.iter().filter(|(_, centre)| centre.ink > WRITTEN * blank));
        let held = |square: &Square| written.iter().filter(|(place, _)| square.holds(**place)).count();
        let square = self.squares_of(Size::CLASSIC).max_by_key(held)?;
        let cells = self.0.iter().filter(|(place, _)| square.holds(**place));
        let is_plain = square.is_whole() && held(&square) * 4 > written.len() * 3;
        is_plain.then(|| Self(cells.map(|(&place, &centre)| (place, centre)).collect()))
    }

    fn squares_of(&self, size: Size) -> impl Iterator<Item = Square> {
        let starts = move |line_of: fn(&Place) -> i32| {
            let lines = || self.0.keys().map(line_of);
            let first = lines().min().unwrap_or_default();
            let last = lines().max().unwrap_or_default() + 1 - size.side() as i32;
            first.min(last)..=first.max(last)
        };
        let corners = starts(|place| place.0).flat_map(move |x| starts(|place| place.1).map(move |y| (x, y)));
        let strengths = || self.0.iter().map(|(&place, centre)| (place, centre.strength));
        corners.map(move |corner| Square::new(size, corner, strengths()))
    }

    /// A smooth mesh through the cells of `square`, turned as upright as the picture.
    pub fn mesh(&self, square: &Square) -> Mesh {
        let inside = || self.0.iter().filter(|(place, _)| square.holds(**place));
        Mesh::through(square.size, |cell| {
            let place = square.place(cell);
            frame_near(inside(), place) * Point::new(place.0.into(), place.1.into())
        })
        .upright()
    }
}

/// The map from places to pixels that fits best around `place`, by weighted least squares.
fn frame_near<'a>(cells: impl Iterator<Item = (&'a Place, &'a Centre)>, place: Place) -> Affine {
    let vector = |(column, row): Place| Vec2::new(column.into(), row.into());
    let weighed: Vec<(f64, Vec2, Vec2)> = cells
        .map(|(&other, centre)| {
            let nearness = 1.0 / (1.0 + (vector(other) - vector(place)).hypot2() / 3.5);
            (centre.strength.powi(2) * nearness.powi(4), vector(other), centre.point.to_vec2())
        })
        .collect();
    let total: f64 = weighed.iter().map(|cell| cell.0).sum();
    let mean_place = weighed.iter().map(|cell| cell.1 * cell.0).sum::<Vec2>() / total;
    let mean_point = weighed.iter().map(|cell| cell.2 * cell.0).sum::<Vec2>() / total;
    let (mut spread, mut joint) = ([0.0; 6], [0.0; 6]);
    for (weight, place, point) in weighed {
        let (from, to) = (place - mean_place, point - mean_point);
        for (sums, of) in [(&mut spread, from), (&mut joint, to)] {
            let products = [of.x * from.x, of.y * from.x, of.x * from.y, of.y * from.y];
            sums.iter_mut().zip(products).for_each(|(sum, product)| *sum += weight * product);
        }
    }
    let linear = Affine::new(joint) * Affine::new(spread).inverse();
    Affine::translate(mean_point) * linear * Affine::translate(-mean_place)
}
