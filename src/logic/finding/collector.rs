//! Where techniques hand in what they see.

use crate::board::{Candidate, CellSet, DigitSet};
use crate::cancel::Cancel;
use crate::logic::scale::{Rated, Rating};
use crate::logic::sheet::Sheet;
use crate::logic::step::{Pattern, Step};

/// There is no need to look further.
pub struct Enough;

/// Lets a technique leave its loops with `?`.
pub type Flow = Result<(), Enough>;

/// Looks for one technique.
pub type Finder = fn(&Sheet, &mut Collector) -> Flow;

/// Keeps either every step on a sheet, or the first of the lowest rating.
pub struct Collector<'a> {
    sheet: &'a Sheet,
    pub cancel: &'a Cancel,
    keeps_all: bool,
    ceiling: Rating,
    /// The technique now looking cannot find a step rated lower.
    floor: Rating,
    steps: Vec<Step>,
}

impl<'a> Collector<'a> {
    pub fn simplest(sheet: &'a Sheet, ceiling: Rating, cancel: &'a Cancel) -> Self {
        Self { sheet, cancel, keeps_all: false, ceiling, floor: Rating::default(), steps: Vec::new() }
    }

    pub fn all(sheet: &'a Sheet, cancel: &'a Cancel) -> Self {
        Self { keeps_all: true, ..Self::simplest(sheet, Rating::MAX, cancel) }
    }

    /// Lets `finder` look, unless the rules do not suit it, or even its simplest form would be turned down.
    pub fn run(&mut self, Rated(technique, floor): Rated, finder: Finder) {
        if self.wants(floor) && technique.suits(self.sheet.kind()) {
            self.floor = floor;
            let (Ok(()) | Err(Enough)) = finder(self.sheet, self);
        }
    }

    /// Whether a step of this rating would be kept.
    pub fn wants(&self, rating: Rating) -> bool {
        match self.steps.last() {
            Some(best) if !self.keeps_all => rating < best.rating,
            _ => rating <= self.ceiling,
        }
    }

    /// For slow techniques to call often. Whoever made the `Collector` checks the flag again.
    pub fn poll(&self) -> Flow {
        self.cancel.check().map_err(|_| Enough)
    }

    pub fn place(
        &mut self,
        form: impl Into<Rated>,
        place: Candidate,
        pattern: impl Pattern + 'static,
    ) -> Flow {
        self.offer(form.into(), vec![place], Vec::new(), pattern)
    }

    /// A pattern that eliminates nothing is ignored.
    pub fn eliminate(
        &mut self,
        form: impl Into<Rated>,
        eliminate: Vec<Candidate>,
        pattern: impl Pattern + 'static,
    ) -> Flow {
        if eliminate.is_empty() { Ok(()) } else { self.offer(form.into(), Vec::new(), eliminate, pattern) }
    }

    /// Each of `digits` goes in one of `places`, so in the only one, or else in none of their common peers.
    pub fn confine(
        &mut self,
        form: Rated,
        digits: DigitSet,
        places: CellSet,
        pattern: impl Pattern + 'static,
    ) -> Flow {
        match places.single().zip(digits.single()) {
            Some((cell, digit)) => self.place(form, Candidate::new(cell, digit), pattern),
            None => self.eliminate(form, self.sheet.among(digits, self.sheet.common_peers(places)), pattern),
        }
    }

    fn offer(
        &mut self,
        form: Rated,
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
        pattern: impl Pattern + 'static,
    ) -> Flow {
        if self.wants(form.1) {
            if !self.keeps_all {
                self.steps.clear();
            }
            self.steps.push(Step::new(form, place, eliminate, self.sheet, pattern));
        }
        if self.wants(self.floor) { Ok(()) } else { Err(Enough) }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
