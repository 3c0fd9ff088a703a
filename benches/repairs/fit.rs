//! Fits the weights of the traits by which repairs are ranked.

use super::KINDS;
use fastrand::Rng;
use ninefold::Grid;
use ninefold::internals::board::Puzzle;
use ninefold::internals::cancel::Cancel;
use ninefold::internals::diagnose::{self, TRAIT_WEIGHTS, Traits, traits};

/// One repair, as the fit sees it.
struct Rival {
    /// The logarithm of its weight, without the traits' part.
    base: f64,
    traits: Traits,
    is_printed: bool,
}

fn dot(a: &Traits, b: &Traits) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The weights under which the printed puzzles are likeliest, each collection counting equally.
pub fn fit(collections: &[Vec<Grid>]) -> Traits {
    const SHRINKAGE: f64 = 0.006;
    let mut rng = Rng::with_seed(1);
    let mut cases_of = |printed: &Grid| {
        let rivals = |typed: Grid| {
            let repairs =
                diagnose::repairs_of_one_slip(&Puzzle::classic(typed.into()).into(), &Cancel::default())
                    .unwrap();
            let rival = |repair: &diagnose::Repair| {
                let traits = traits(&repair.puzzle.clues);
                Rival {
                    base: repair.weight.ln() - dot(&traits, &TRAIT_WEIGHTS),
                    traits,
                    is_printed: repair.puzzle == Puzzle::classic((*printed).into()),
                }
            };
            repairs
                .iter()
                .filter(|repair| repair.resume.is_none() && repair.puzzle.rules.is_classic())
                .map(rival)
                .collect::<Vec<_>>()
        };
        KINDS[..3].iter().flat_map(|kind| kind.mistype(printed, &mut rng)).map(rivals).collect::<Vec<_>>()
    };
    let cases: Vec<Vec<Vec<Rival>>> =
        collections.iter().map(|puzzles| puzzles.iter().flat_map(&mut cases_of).collect()).collect();

    let mut weights = Traits::default();
    for _ in 0..1000 {
        let mut slope = weights.map(|weight| -SHRINKAGE * weight);
        for (rivals, share) in
            cases.iter().flat_map(|all| all.iter().map(|rivals| (rivals, (all.len() * cases.len()) as f64)))
        {
            let weight = |rival: &Rival| (rival.base + dot(&rival.traits, &weights)).exp();
            let total: f64 = rivals.iter().map(weight).sum();
            for rival in rivals {
                let surprise = f64::from(rival.is_printed) - weight(rival) / total;
                slope
                    .iter_mut()
                    .zip(rival.traits)
                    .for_each(|(slope, value)| *slope += surprise * value / share);
            }
        }
        weights.iter_mut().zip(slope).for_each(|(weight, slope)| *weight += 2.0 * slope);
    }
    weights
}
