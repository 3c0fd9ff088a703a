//! What one line holds.

use crate::board::Size;
use crate::format::error::Cause;
use crate::format::naming::Naming;
use crate::format::part::Style;
use crate::format::prose;
use crate::format::transcript::Reading;

pub struct Found {
    /// At least one, without the solutions printed beside them.
    pub readings: Vec<Reading>,
    pub style: Style,
    pub warning: Option<Cause>,
}

impl Found {
    pub fn one(reading: Reading, style: Style) -> Self {
        Self { readings: vec![reading], style, warning: None }
    }

    /// Heeds the rules that `label`, the other words of `line`, names.
    pub fn labelled(mut self, label: &str, line: &str) -> Self {
        if label.is_empty() {
            return self;
        }
        let naming = Naming::in_label(label, prose::is_code(line));
        if !naming.is_empty() && (prose::is_code(line) || regex!(r"\s(#|//|%)").is_match(line)) {
            self.warning = Some(naming.aside());
        } else {
            self.readings = self.readings.into_iter().map(|reading| naming.apply(reading?)).collect();
        }
        self
    }

    /// Whether the line may be part of a larger board. A whole 4×4 is as long as a row of a 16×16.
    pub fn may_be_piece(&self, line: &str) -> bool {
        let is_piece = |reading: &Reading| match reading {
            Ok(puzzle) => puzzle.size() == Size::SMALLEST && line.trim().len() < 2 * puzzle.size().area(),
            Err(cause) => matches!(cause, Cause::CellCount(..)),
        };
        self.style == Style::Line
            && (self.readings.iter().all(is_piece) || self.broken_small_board().is_some())
    }

    /// The size of the line's one puzzle, if that is below 9×9 and cannot be right.
    pub fn broken_small_board(&self) -> Option<Size> {
        let [Ok(puzzle)] = &self.readings[..] else { return None };
        let is_broken = || puzzle.fault().is_some() || puzzle.rules().has_conflict(&puzzle.clues());
        (puzzle.size() < Size::CLASSIC && is_broken()).then_some(puzzle.size())
    }
}
