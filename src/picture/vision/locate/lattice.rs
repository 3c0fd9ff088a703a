//! Joins cell centres into rows and columns, growing outwards from a seed so as to follow a curved page.

use super::centres::Centre;
use super::mesh::Mesh;
use kurbo::{Affine, Point, Vec2};
use std::collections::{BTreeMap, VecDeque};

/// How far a centre may lie from where its neighbours expect it, in cells.
const TOLERANCE: f64 = 0.3;
/// The farthest apart that the locator sees two neighbouring centres, in pixels.
const WIDEST_CELL: f64 = 44.0;
const FEWEST_CELLS: usize = 12;
/// Enough for six grids that touch.
const MOST_CELLS: usize = 600;

/// A column and a row, counted from the seed.
type Place = (i32, i32);

/// Cells in rows and columns, with gaps where none was seen.
#[derive(Clone, Debug)]
pub struct Lattice(BTreeMap<Place, Centre>);

/// Nine by nine places of a lattice.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    corner: Place,
    /// How many of its 81 cells were seen.
    pub seen: usize,
    /// The strength of its cells, less a share of those just outside it.
    pub merit: f64,
}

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
    pub fn size(&self) -> (usize, usize) {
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
    pub fn squares(&self) -> Vec<Placing> {
        let starts = |line_of: fn(&Place) -> i32| {
            let lines = || self.0.keys().map(line_of);
            let (first, last) = (lines().min().unwrap_or_default(), lines().max().unwrap_or_default() - 8);
            first.min(last)..=first.max(last)
        };
        let corners = starts(|place| place.0).flat_map(|x| starts(|place| place.1).map(move |y| (x, y)));
        let mut squares: Vec<Placing> = corners.map(|corner| self.square_at(corner)).collect();
        squares.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        squares
    }

    fn square_at(&self, corner: Place) -> Placing {
        let mut square = Placing { corner, seen: 0, merit: 0.0 };
        for (&place, centre) in &self.0 {
            let beyond = square.distance_to(place);
            square.seen += usize::from(beyond == 0);
            square.merit += centre.strength * [1.0, -0.4].get(beyond).unwrap_or(&0.0);
        }
        square
    }

    /// A smooth mesh through the cells of `square`, turned as upright as the picture.
    pub fn mesh(&self, square: &Placing) -> Mesh {
        let inside = || self.0.iter().filter(|(place, _)| square.distance_to(**place) == 0);
        Mesh::through(|column, row| {
            let place = (square.corner.0 + column as i32, square.corner.1 + row as i32);
            frame_near(inside(), place) * Point::new(place.0.into(), place.1.into())
        })
        .upright()
    }
}

impl Placing {
    /// Few cells seen clearly count for more than many seen faintly, as the locator does within a cell
    /// that is too large for it.
    pub fn clarity(&self) -> f64 {
        let seen = self.seen.max(1) as f64;
        seen * (self.merit.max(0.0) / seen).powi(4)
    }

    /// 0 inside, 1 in the ring around it, and so on.
    fn distance_to(&self, (column, row): Place) -> usize {
        let from_middle = (column - self.corner.0 - 4).abs().max((row - self.corner.1 - 4).abs());
        (from_middle - 4).max(0) as usize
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
