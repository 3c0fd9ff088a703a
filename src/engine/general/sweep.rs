//! One pass of deductions over all lanes, with no branch that depends on a board until one fails.

use super::model::{Digits, Equation, Model, Split};
use crate::board::{CellSet, DigitSet};
use crate::engine::vector::{Lanes, Narrow, NarrowKernel};

/// Narrows the board in each lane.
pub struct Sweep<'a> {
    pub model: &'a Model,
    /// For each cell and group: the digits that it may hold, and those that it must.
    pub known: &'a mut [[Lanes; 2]],
    /// For each cell: how far its digit is at least from the lowest, and from the highest. Only scratch.
    pub margins: &'a mut [[Lanes; 2]],
    pub faults: &'a mut Faults,
}

#[derive(Default)]
pub struct Faults {
    /// A bit for each lane whose board has shown no fault.
    pub sound: u16,
    /// The cells in which some lanes first showed one.
    pub found: Vec<(CellSet, u16)>,
}

impl Faults {
    /// A lane that is not zero has a fault in `cells`.
    #[inline(always)]
    fn note<V: Narrow>(&mut self, fault: V, cells: impl FnOnce() -> CellSet) {
        let lanes = self.sound & !fault.zero_lanes();
        if lanes != 0 {
            self.sound &= !lanes;
            self.found.push((cells(), lanes));
        }
    }
}

/// A bit for each lane.
pub struct Progress {
    /// The sweep took no candidate away.
    pub settled: u16,
    pub full: u16,
}

impl NarrowKernel for Sweep<'_> {
    type Output = Progress;

    #[inline(always)]
    fn run<V: Narrow>(self) -> Progress {
        let Self { model, faults, .. } = self;
        let (known, size) = (V::view(self.known), model.size);
        let (all, mut lost) = (V::splat(size.digit_set().bits()), V::splat(0));
        for split in &model.splits {
            // A length that the compiler knows spares the commonest splits their loops.
            let fault = match split.parts.len() {
                2 => share_out(split, &split.parts[..2], known, all, &mut lost),
                3 => share_out(split, &split.parts[..3], known, all, &mut lost),
                4 => share_out(split, &split.parts[..4], known, all, &mut lost),
                _ => share_out(split, &split.parts, known, all, &mut lost),
            };
            faults.note(fault, || split.cells);
        }
        let cells = &mut known[..size.area()];
        if !model.equations.is_empty() {
            let (margins, span) = (V::view(self.margins), V::splat(size.side() as u16 - 1));
            for (margins, &[may, _]) in margins.iter_mut().zip(&*cells) {
                *margins = margins_of(may, span);
            }
            for equation in &model.equations {
                faults.note(balance(equation, margins, span), || equation.cells);
            }
            for (&[below, above], [may, _]) in margins.iter().zip(&mut *cells) {
                let (lowest, highest) = (below.power_of_two(), (span - above).power_of_two());
                keep(may, highest + highest - lowest, &mut lost);
            }
        }
        let mut full = V::splat(u16::MAX);
        for (place, [may, must]) in cells.iter_mut().enumerate() {
            keep(may, *must | must.is_zero(), &mut lost);
            faults.note(may.is_zero() | without_lowest(*must), || CellSet::only(size.cell(place)));
            let is_placed = without_lowest(*may).is_zero();
            (*must, full) = (*may & is_placed, full & is_placed);
        }
        Progress { settled: lost.zero_lanes(), full: !full.zero_lanes() }
    }
}

#[inline(always)]
fn keep<V: Narrow>(may: &mut V, kept: V, lost: &mut V) {
    (*may, *lost) = (*may & kept, *lost | *may & !kept);
}

#[inline(always)]
fn without_lowest<V: Narrow>(digits: V) -> V {
    digits & (digits - V::splat(1))
}

/// Tells a group what its parts hold, and the parts what is left for each. That is singles in a house, pointing
/// and claiming in an overlap, and combinations in a cage. It returns the fault.
#[inline(always)]
fn share_out<V: Narrow>(split: &Split, parts: &[u16], known: &mut [[V; 2]], all: V, lost: &mut V) -> V {
    let [mut once, mut twice, mut taken, mut taken_twice] = [V::splat(0); 4];
    for &part in parts {
        let [may, must] = known[usize::from(part)];
        (once, twice) = (once | may, twice | once & may);
        (taken, taken_twice) = (taken | must, taken_twice | taken & must);
    }
    let [may, must] = known[split.whole];
    let (may, must) = (may & once, must | taken);
    let (may, must, fault) = match &split.digits {
        Digits::All => (may, all, V::splat(0)),
        &Digits::Any(count) => any_of_count(V::splat(count), may, must),
        Digits::OneOf(sets) => one_of(sets, parts, known, may, must),
    };
    known[split.whole] = [may, must];
    let (free, in_one_part) = (may & !taken, must & !twice);
    for &part in parts {
        let [may, must] = &mut known[usize::from(part)];
        keep(may, free | *must, lost);
        *must = *must | *may & in_one_part;
    }
    fault | taken_twice | must & !may
}

#[inline(always)]
fn any_of_count<V: Narrow>(count: V, may: V, must: V) -> (V, V, V) {
    let (most, fewest) = (may.count_ones(), must.count_ones());
    let fault = count.saturating_sub(most) | fewest.saturating_sub(count);
    (may & (must | !fewest.equals(count)), must | may & most.equals(count), fault)
}

/// What the sets that still fit have between them, and what they have in common.
#[inline(always)]
fn one_of<V: Narrow>(sets: &[DigitSet], parts: &[u16], known: &[[V; 2]], may: V, must: V) -> (V, V, V) {
    let (mut in_any, mut in_all) = (V::splat(0), may);
    for set in sets {
        let set = V::splat(set.bits());
        // Zero if some part has none of its digits.
        let mut shared = set;
        for &part in parts {
            shared = shared.min(set & known[usize::from(part)][0]);
        }
        let fits = (set & may | must).equals(set) & !shared.is_zero();
        (in_any, in_all) = (in_any | set & fits, in_all & (set | !fits));
    }
    (in_any, in_all, in_any.is_zero() | must & !may)
}

#[inline(always)]
fn margins_of<V: Narrow>(may: V, span: V) -> [V; 2] {
    let mut up_to_highest = may;
    for shift in [1, 2, 4, 8] {
        up_to_highest = up_to_highest | up_to_highest >> shift;
    }
    let one = V::splat(1);
    [((may - one) & !may).count_ones(), span + one - up_to_highest.count_ones()]
}

/// No digit can be further from its end than the total allows when the others are as near to theirs as they can be.
#[inline(always)]
fn balance<V: Narrow>(equation: &Equation, margins: &mut [[V; 2]], span: V) -> V {
    let Some([near_total, far_total]) = equation.totals else { return V::splat(1) };
    let [mut near, mut far] = [V::splat(0); 2];
    for &(place, end) in &equation.terms {
        let margins = &margins[usize::from(place)];
        (near, far) = (near + margins[usize::from(end)], far + margins[usize::from(!end)]);
    }
    let (near_total, far_total) = (V::splat(near_total), V::splat(far_total));
    let (near_slack, far_slack) = (near_total - near, far_total - far);
    for &(place, end) in &equation.terms {
        let margins = &mut margins[usize::from(place)];
        let (near, far) = (margins[usize::from(end)], margins[usize::from(!end)]);
        margins[usize::from(end)] = near.max(span.saturating_sub(far + far_slack));
        margins[usize::from(!end)] = far.max(span.saturating_sub(near + near_slack));
    }
    near.saturating_sub(near_total) | far.saturating_sub(far_total)
}
