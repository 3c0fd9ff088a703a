//! What one line holds.

use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::transcript::Reading;
use crate::format::{prose, variant};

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

    /// Heeds a variant that `label`, the other words of `line`, names.
    pub fn labelled(mut self, label: &str, line: &str) -> Self {
        if !label.is_empty()
            && let Some(name) = variant::in_label(label, prose::is_code(line))
        {
            match prose::is_code(line) || regex!(r"\s(#|//|%)").is_match(line) {
                true => self.warning = Some(Cause::VariantAside(name)),
                false => self.readings = vec![Err(Cause::Variant(name))],
            }
        }
        self
    }

    pub fn is_miscounted(&self) -> bool {
        self.style == Style::Line
            && self.readings.iter().all(|reading| matches!(reading, Err(Cause::CellCount(_))))
    }
}
