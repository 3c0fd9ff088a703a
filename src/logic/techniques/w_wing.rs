//! Two cells with the same two candidates, which a house keeps from both taking the first.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::step::phrases::all_of;
use crate::logic::step::{Drawing, Nudge, Pattern};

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
        for other in (pairs - sheet.peers(one)).iter().filter(is_twin) {
            for digit in sheet.at(one).iter() {
                offer([one, other], digit, sheet, collector)?;
            }
        }
    }
    Ok(())
}

fn offer(twins: [Cell; 2], digit: Digit, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let victims = sheet.of(digit, sheet.common_peers(twins.into_iter().collect()));
    let linking = (sheet.at(twins[0]) - DigitSet::only(digit)).single();
    let Some(linking) = linking.filter(|_| !victims.is_empty()) else { return Ok(()) };
    for house in sheet.blocks_and_lines() {
        let places = sheet.places_in(linking, house);
        if let [Some(one), Some(other)] = twins.map(|twin| (places & sheet.peers(twin)).single())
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
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let twins = self.twins.into_iter().collect();
        let nearer = format!(
            "Look at {}. How do the {}s of {} connect them?",
            all_of(twins),
            sheet.spell(self.linking),
            sheet.name(self.house)
        );
        [
            Nudge::at_pairs(sheet, "Two of them, some way apart, have the same two."),
            Nudge::over(sheet.cells_of(self.house), nearer).and_at(twins).about(DigitSet::only(self.linking)),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { twins: [first, last], ends: [one, other], house, linking, digit } = *self;
        let mut chain = vec![Candidate::new(first, digit)];
        chain.extend([first, one, other, last].map(|cell| Candidate::new(cell, linking)));
        chain.push(Candidate::new(last, digit));
        drawing.chain(&chain);
        let twins: CellSet = self.twins.into_iter().collect();
        format!(
            "The cells in {} can both only be {}. {} Whichever it is, it takes {} away from one of the first \
             two cells, which is then {}. {}",
            drawing.all_of(twins),
            sheet.spell_any(sheet.digits_in(twins)),
            drawing.only_places(linking, house, sheet),
            sheet.spell(linking),
            sheet.spell(digit),
            sheet.so_their_peers_lack(digit, twins),
        )
    }
}
