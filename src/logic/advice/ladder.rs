//! The order in which the techniques are tried.

use crate::cancel::{Cancel, Cancelled};
use crate::logic::finding::{Collector, Finder};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::step::Step;
use crate::logic::techniques::forcing::Power;
use crate::logic::techniques::*;
use std::collections::HashSet;

/// A way to look, and the simplest form that it can find.
type Rung = (Rated, Finder);

const fn rung(technique: Technique, finder: Finder) -> Rung {
    (Rated(technique, technique.rating()), finder)
}

const ONE_INNIE: Rung = (killer::in_house(1), killer::fitting::find_in_houses::<1>);

const PATTERNS: &[Rung] = &[
    rung(Technique::HiddenSingle, hidden_single::find_last_cell),
    (killer::in_cage(1), killer::fitting::find_in_cages::<1, 1>),
    (Rated(Technique::HiddenSingle, hidden_single::IN_BOX), hidden_single::find_in_boxes),
    (killer::in_cage(2), killer::fitting::find_in_cages::<2, 2>),
    ONE_INNIE,
    (Rated(Technique::HiddenSingle, hidden_single::IN_LINE), hidden_single::find_in_lines),
    rung(Technique::CageDigit, killer::held::find_in_cages),
    rung(Technique::DirectPointing, locked::find_direct_pointing),
    rung(Technique::DirectClaiming, locked::find_direct_claiming),
    rung(Technique::DirectHiddenPair, hidden_subset::find_direct::<2>),
    rung(Technique::NakedSingle, naked_single::find),
    (killer::in_cage(3), killer::fitting::find_in_cages::<3, 16>),
    rung(Technique::HiddenGroup, hidden_group::find),
    rung(Technique::DirectHiddenTriple, hidden_subset::find_direct::<3>),
    rung(Technique::Leftovers, leftovers::find),
    (killer::in_house(2), killer::fitting::find_in_houses::<2>),
    rung(Technique::Pointing, locked::find_pointing),
    rung(Technique::Claiming, locked::find_claiming),
    rung(Technique::CageClaiming, killer::claiming::find),
    rung(Technique::NakedPair, naked_subset::find::<2>),
    (killer::held::IN_HOUSES, killer::held::find_in_houses),
    rung(Technique::Crossover, crossover::find),
    (killer::in_house(3), killer::fitting::find_in_houses::<3>),
    rung(Technique::XWing, fish::find::<2>),
    rung(Technique::HiddenPair, hidden_subset::find::<2>),
    rung(Technique::CageSharing, killer::sharing::find_two),
    rung(Technique::NakedTriple, naked_subset::find::<3>),
    rung(Technique::Swordfish, fish::find::<3>),
    (killer::in_house(4), killer::fitting::find_in_houses::<4>),
    rung(Technique::HiddenTriple, hidden_subset::find::<3>),
    rung(Technique::Skyscraper, turbot::find),
    rung(Technique::XyWing, wing::find::<2>),
    rung(Technique::FinnedXWing, fish::find_finned::<2>),
    rung(Technique::XyzWing, wing::find::<3>),
    rung(Technique::WWing, w_wing::find),
    (killer::sharing::THREE_PARTS, killer::sharing::find_three),
    rung(Technique::UniqueRectangle, unique_rectangle::find),
    (killer::in_house(5), killer::fitting::find_in_houses::<5>),
    rung(Technique::NakedQuad, naked_subset::find::<4>),
    rung(Technique::Jellyfish, fish::find::<4>),
    (killer::in_house(6), killer::fitting::find_in_houses::<6>),
    (killer::sharing::WHOLE_HOUSE, killer::sharing::find_all),
    rung(Technique::HiddenQuad, hidden_subset::find::<4>),
    rung(Technique::SimpleColouring, simple_colouring::find),
    rung(Technique::XChain, chain::find_x),
    rung(Technique::AlsXz, als_xz::find_wings),
    rung(Technique::BugPlusOne, bug::find),
    rung(Technique::FinnedSwordfish, fish::find_finned::<3>),
    rung(Technique::FinnedJellyfish, fish::find_finned::<4>),
    rung(Technique::HiddenRectangle, hidden_rectangle::find),
    rung(Technique::XyChain, chain::find_xy),
    rung(Technique::Aic, chain::find_any),
    rung(Technique::GroupedAic, grouped_chain::find),
    rung(Technique::SueDeCoq, sue_de_coq::find),
];

/// Each of these, and of the forcing chains, is tried only when nothing before it has found anything.
const LARGE_SETS: &[Rung] = &[
    (Rated(Technique::AlsXz, als_xz::ANY_SIZES), als_xz::find_any),
    rung(Technique::AlsXyWing, als_xy_wing::find),
    (Rated(Technique::GroupedAic, grouped_chain::WITH_SETS), grouped_chain::find_with_sets),
];

pub const FORCING: &[Rung] = &[
    (Power::OneDigit.form(), |sheet, collector| forcing::find(Power::OneDigit, sheet, collector)),
    (Power::Static.form(), |sheet, collector| forcing::find(Power::Static, sheet, collector)),
    (Power::Dynamic.form(), |sheet, collector| forcing::find(Power::Dynamic, sheet, collector)),
    (Power::Patterns.form(), |sheet, collector| forcing::find(Power::Patterns, sheet, collector)),
];

/// The lowest-rated pattern or else, rung by rung, large set or forcing chain, if any is rated `ceiling` or less.
pub fn simplest(sheet: &Sheet, ceiling: Rating, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    let mut collector = Collector::simplest(sheet, ceiling, cancel);
    for &(form, finder) in PATTERNS {
        collector.run(form, finder);
    }
    for &(form, finder) in LARGE_SETS.iter().chain(FORCING) {
        if collector.is_empty() {
            collector.run(form, finder);
        }
    }
    cancel.check()?;
    Ok(collector.into_steps().pop())
}

/// The lowest-rated single, hidden or naked, or last cell of a cage. Failing that, one cell by the rule of 45.
pub fn single(sheet: &Sheet, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    let mut collector = Collector::simplest(sheet, Rating::MAX, cancel);
    for &(form, finder) in PATTERNS {
        if matches!(form.0, Technique::HiddenSingle | Technique::LastInCage | Technique::NakedSingle) {
            collector.run(form, finder);
        }
    }
    if collector.is_empty() {
        collector.run(ONE_INNIE.0, ONE_INNIE.1);
    }
    cancel.check()?;
    Ok(collector.into_steps().pop())
}

/// Every step but the forcing chains, simplest first. A technique gives each result once.
pub fn every(sheet: &Sheet, cancel: &Cancel) -> Result<Vec<Step>, Cancelled> {
    let mut collector = Collector::all(sheet, cancel);
    for &(form, finder) in PATTERNS.iter().chain(LARGE_SETS) {
        collector.run(form, finder);
    }
    cancel.check()?;
    let mut steps = collector.into_steps();
    steps.sort_by_key(|step| step.rating);
    let mut seen = HashSet::new();
    steps.retain(|step| seen.insert((step.technique, step.place.clone(), step.eliminate.clone())));
    Ok(steps)
}
