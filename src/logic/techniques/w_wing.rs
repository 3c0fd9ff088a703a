//! Two cells with the same two candidates, which a house keeps from both taking the first.

use crate::board::words::or_list;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Technique;
use crate::logic::collector::{Collector, Flow};
use crate::logic::geometry::{common_peers, houses};
use crate::logic::phrases::{all_of, one_of, only_places, so_their_peers_lack};
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Pattern};

#[derive(Debug)]
struct WWing {
    twins: [Cell; 2],
    /// Its two places for `linking` are `ends`, each a peer of one twin.
    house: House,
    ends: [Cell; 2],
    linking: Digit,
    digit: Digit,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let pairs = sheet.cells_with(2);
    for one in pairs.iter() {
        let is_twin = |&other: &Cell| other > one && sheet.at(other) == sheet.at(one);
        for other in (pairs - one.peers()).iter().filter(is_twin) {
            for digit in sheet.at(one).iter() {
                offer([one, other], digit, sheet, collector)?;
            }
        }
    }
    Ok(())
}

fn offer(twins: [Cell; 2], digit: Digit, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let victims = sheet.of(digit, common_peers(twins.into_iter().collect()));
    let linking = (sheet.at(twins[0]) - DigitSet::only(digit)).single();
    let Some(linking) = linking.filter(|_| !victims.is_empty()) else { return Ok(()) };
    for house in houses() {
        let places = sheet.places_in(linking, house);
        if let [Some(one), Some(other)] = twins.map(|twin| (places & twin.peers()).single())
            && one != other
            && places == CellSet::only(one) | CellSet::only(other)
        {
            let pattern = WWing { twins, house, ends: [one, other], linking, digit };
            collector.eliminate(Technique::WWing, victims.clone(), pattern)?;
        }
    }
    Ok(())
}

impl Pattern for WWing {
    fn nudge(&self) -> String {
        let [one, other] = self.twins;
        format!(
            "The cells {one} and {other} have the same two candidates. See how {} connects them.",
            self.house
        )
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        self.house.cells() | self.twins.into_iter().collect()
    }

    fn reasoning(&self, sheet: &Sheet) -> String {
        let Self { house, linking, digit, .. } = *self;
        let twins: CellSet = self.twins.into_iter().collect();
        format!(
            "Both {} can only be {}. {} Whichever it is, it takes {linking} away from one of the \
             two, so {} is {digit}. {}",
            all_of(twins),
            or_list(sheet.digits_in(twins).iter()),
            only_places(linking, house, sheet.places(linking)),
            one_of(twins),
            so_their_peers_lack(digit, twins),
        )
    }

    fn drawing(&self, _: &Sheet) -> Drawing {
        let Self { twins: [first, last], ends: [one, other], house, linking, digit } = *self;
        let mut chain = vec![Candidate::new(first, digit)];
        chain.extend([first, one, other, last].map(|cell| Candidate::new(cell, linking)));
        chain.push(Candidate::new(last, digit));
        Drawing { houses: vec![house], ..Drawing::of_chain(&chain) }
    }
}
