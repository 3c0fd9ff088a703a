//! How likely it is that a repaired puzzle is the one on the paper.

use super::slip::Slip;
use crate::board::{Grid, Symmetry};
use crate::cancel::{Cancel, Cancelled};

pub fn of(slip: Slip, printed: &Grid, cancel: &Cancel) -> Result<f64, Cancelled> {
    cancel.check()?;
    let symmetric = Symmetry::ALL.iter().any(|symmetry| symmetry.holes(printed.filled()).is_empty());
    let kept = !matches!(slip, Slip::Extra(_));
    Ok(f64::from(u8::from(symmetric) * 2 + u8::from(kept)))
}
