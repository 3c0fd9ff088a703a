//! The lines of an alternating chain, whatever its nodes are.

use super::line::{Basis, Line};
use crate::board::Candidate;

/// If none of `off` is true, then one of `on` is.
#[derive(Clone, Debug)]
pub struct StrongLink {
    pub off: Vec<Candidate>,
    pub on: Vec<Candidate>,
    pub basis: Basis,
}

/// Each link's `on` rules out the next one's `off`.
pub fn lines(links: &[StrongLink]) -> Vec<Line> {
    let (Some(first), Some(last)) = (links.first(), links.last()) else { return Vec::new() };
    let mut lines = vec![Line::new(Basis::Supposed, Vec::new(), first.off.clone())];
    for (index, StrongLink { off, on, basis }) in links.iter().cloned().enumerate() {
        let removes = links.get(index + 1).map_or(Vec::new(), |next| next.off.clone());
        lines.push(Line { basis, premises: off, holds: on, removes });
    }
    lines.push(Line::new(Basis::Either(first.off.clone()), last.on.clone(), Vec::new()));
    lines
}
