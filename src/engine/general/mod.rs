//! A search under any rules.

use crate::board::{Candidate, Candidates, Grid, Rules};
use crate::cancel::{Cancel, Cancelled};

pub struct Model(Rules);

impl Model {
    pub fn new(rules: &Rules) -> Self {
        Self(rules.clone())
    }

    /// Shows `visit` up to `limit` solutions that keep `digits` and stay `within` the candidates.
    pub fn search(
        &self,
        digits: &Grid,
        within: &Candidates,
        limit: u64,
        cancel: &Cancel,
        visit: &mut dyn FnMut(&Grid),
    ) -> Result<u64, Cancelled> {
        let (rules, mut count) = (&self.0, 0);
        let mut pending = Vec::from_iter((!rules.has_conflict(digits)).then_some(*digits));
        while count < limit
            && let Some(board) = pending.pop()
        {
            cancel.check()?;
            let candidates = rules.candidates(&board);
            let in_cell = |cell| {
                let digits = candidates[crate::board::Cell::index(cell)] & within[cell.index()];
                digits.iter().map(move |digit| Candidate::new(cell, digit))
            };
            let mut choices: Vec<Vec<Candidate>> =
                board.blanks().iter().map(|cell| in_cell(cell).collect()).collect();
            for cells in rules.houses().map(|house| rules.cells_of(house)) {
                let open: Vec<Candidate> = cells.iter().flat_map(in_cell).collect();
                let missing =
                    rules.size().digit_set() - cells.iter().filter_map(|cell| board.get(cell)).collect();
                choices.extend(
                    missing.iter().map(|digit| open.iter().copied().filter(|it| it.digit == digit).collect()),
                );
            }
            match choices.into_iter().min_by_key(Vec::len) {
                Some(choice) => pending.extend(choice.iter().map(|placed| board.with_all([placed]))),
                None if rules.is_solution(&board, digits) => {
                    visit(&board);
                    count += 1;
                }
                None => {}
            }
        }
        Ok(count)
    }
}
