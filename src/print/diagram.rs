//! One board: its lines, its cages and its digits.

use super::artwork::{Anchor, Artwork, Bar, Grey, Line, Shape, Style};
use super::fonts::CAP_HEIGHT;
use crate::board::{Cage, Cell, Grid, House, Puzzle, Symbols};
use crate::outline::{self, Point};

/// Both are dark enough for a photocopier, and light enough to write on.
const WINDOW: Grey = 218;
const DIAGONAL: Grey = 160;

/// These are in cells.
const CAGE_INSET: f32 = 0.1;
const SUM_SIZE: f32 = 0.27;
const DASH: f32 = 0.075;

/// A board `side` wide, on its way into `artwork`.
pub struct Diagram<'a> {
    pub artwork: &'a mut Artwork,
    pub puzzle: &'a Puzzle,
    pub left: f32,
    pub top: f32,
    pub side: f32,
}

impl Diagram<'_> {
    pub fn draw(mut self, entries: &Grid) {
        let rules = &self.puzzle.rules;
        for window in rules.houses().filter(|house| matches!(house, House::Window(_))) {
            let corners = &outline::around(rules.cells_of(window), 0.0)[0];
            self.bar([corners[0], corners[2]], 0.0, WINDOW);
        }
        let digits = self.puzzle.clues.over(entries);
        outline::diagonals(rules).into_iter().for_each(|ends| self.draw_diagonal(ends, &digits));
        self.draw_grid();
        rules.cages().iter().for_each(|cage| self.draw_cage(cage));
        self.draw_digits(&digits);
    }

    /// In fifths of a cell, without those that would strike out a digit or a sum.
    fn draw_diagonal(&mut self, [from, to]: [Point; 2], digits: &Grid) {
        let rules = &self.puzzle.rules;
        let fifths = Vec::from_iter((0..5 * rules.size().side()).map(|fifth| fifth as f32));
        let along = |fifth: f32| {
            [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * fifth / fifths.len() as f32)
        };
        let is_free = |fifth: f32| {
            let [x, y] = along(fifth + 0.5);
            let cell = Cell::new(y as usize, x as usize);
            let has_sum = rules.cage_of(cell).is_some_and(|cage| cage.cells.first() == Some(cell));
            let is_on_sum = has_sum && x.fract().max(y.fract()) < 0.4;
            !is_on_sum && (digits.get(cell).is_none() || !(0.2..0.8).contains(&x.fract()))
        };
        for run in fifths.chunk_by(|&a, &b| is_free(a) == is_free(b)).filter(|run| is_free(run[0])) {
            let ends = [run[0], run[0] + run.len() as f32].map(along);
            self.line(ends, self.cell_side() * 0.05, None, DIAGONAL);
        }
    }

    fn draw_grid(&mut self) {
        let (rules, end) = (&self.puzzle.rules, self.cells_across());
        let crossing = |at: f32| [[[0.0, at], [end, at]], [[at, 0.0], [at, end]]];
        let mut walls = [outline::walls(rules), crossing(0.0).to_vec(), crossing(end).to_vec()].concat();
        walls.sort_by_key(|[from, to]| (from[0].max(from[1]) as usize, from[0] == to[0]));
        let inner = (1..rules.size().side()).flat_map(|line| crossing(line as f32));
        for ends in inner.filter(|ends| !walls.contains(ends)) {
            self.bar(ends, (self.side / 600.0).max(0.45), 120);
        }
        // Regions have to be seen at a glance, whereas boxes are known.
        let thickness = self.side / if rules.kind().jigsaw { 120.0 } else { 170.0 };
        walls.into_iter().for_each(|ends| self.bar(ends, thickness, 0));
    }

    fn draw_cage(&mut self, cage: &Cage) {
        let (sum, cell_side) = (cage.sum.to_string(), self.cell_side());
        let style = Style::strong(cell_side * SUM_SIZE);
        let (start, width) = (CAGE_INSET * 0.8, style.width_of(&sum) / cell_side);
        let baseline = start + SUM_SIZE * CAP_HEIGHT;
        for line in outline::around_cage(cage, CAGE_INSET, [start + width + 0.04, baseline + 0.06]) {
            for (&from, &to) in line.iter().zip(&line[1..]) {
                // A dash at each end makes the corners sharp.
                let length = (to[0] - from[0]).hypot(to[1] - from[1]);
                let dash = length / ((length / DASH / 2.0).floor() * 2.0 + 1.0);
                self.line([from, to], (cell_side * 0.018).max(0.45), Some(dash * cell_side), 0);
            }
        }
        let corner = outline::sum_corner(cage);
        let [x, y] = self.place([corner[0] + start, corner[1] + baseline]);
        self.artwork.label(sum, style, Anchor::Start, x, y);
    }

    fn draw_digits(&mut self, digits: &Grid) {
        let Puzzle { rules, clues } = self.puzzle;
        let is_wide = rules.symbols() == Symbols::Numbers && rules.size().side() > 9;
        let (share, drop) = match rules.cages() {
            [] => (if is_wide { 0.52 } else { 0.6 }, 0.5),
            // Clear of the sums.
            _ => (0.5, 0.54),
        };
        let size = self.cell_side() * share;
        for placed in digits.digits() {
            let style =
                if clues.get(placed.cell).is_some() { Style::strong(size) } else { Style::quiet(size) };
            let [x, middle] =
                self.place([placed.cell.column() as f32 + 0.5, placed.cell.row() as f32 + drop]);
            self.artwork.label(
                rules.spell(placed.digit),
                style,
                Anchor::Middle,
                x,
                middle + size * CAP_HEIGHT / 2.0,
            );
        }
    }

    /// The rectangle from a top left corner to a bottom right one, with half of `thickness` all round it.
    fn bar(&mut self, [from, to]: [Point; 2], thickness: f32, grey: Grey) {
        let start =
            |edge: f32, axis: usize| edge - thickness / 2.0 + self.side * from[axis] / self.cells_across();
        let [width, height] =
            [0, 1].map(|axis| self.side * ((to[axis] - from[axis]) / self.cells_across()) + thickness);
        let bar = Bar { left: start(self.left, 0), top: start(self.top, 1), width, height, grey };
        self.artwork.shapes.push(Shape::Bar(bar));
    }

    fn line(&mut self, ends: [Point; 2], thickness: f32, dash: Option<f32>, grey: Grey) {
        let ends = ends.map(|end| self.place(end));
        self.artwork.shapes.push(Shape::Line(Line { ends, thickness, dash, grey }));
    }

    /// From cells to points on the page.
    fn place(&self, [across, down]: Point) -> [f32; 2] {
        [self.left + across * self.cell_side(), self.top + down * self.cell_side()]
    }

    fn cell_side(&self) -> f32 {
        self.side / self.cells_across()
    }

    fn cells_across(&self) -> f32 {
        self.puzzle.rules.size().side() as f32
    }
}
