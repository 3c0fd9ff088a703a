//! What is still missing while cages and regions are entered, in words and on the board.

use crate::board::{CellSet, Verdict};
use crate::english::counted;
use crate::game::{Pen, State};
use crate::gui::look::headline::Headline;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;

/// None once there is nothing to add to the usual headline.
pub fn headline(now: &State, verdict: Option<Verdict>) -> Option<Headline> {
    match now.pen {
        _ if now.rules().unfinished().is_some() => Some(of_regions(now)),
        Pen::Cage | Pen::Clue if now.rules().kind().killer => of_cages(now, verdict),
        _ => None,
    }
}

fn cells(cells: CellSet) -> String {
    counted(cells.len() as u64, "cell", "cells")
}

fn of_regions(now: &State) -> Headline {
    let (regions, side) = (now.rules().blocks(), now.size().side());
    if regions.is_empty() {
        let detail = "Drag over each region, or hold Shift with the arrows. The last fills itself.";
        return Headline::new(Tone::Plain, "Paint the regions", detail);
    }
    let whole = regions.iter().filter(|region| region.len() == side).count();
    let at_hand = regions.iter().find(|region| region.contains(now.selected) && region.len() != side);
    let detail = match at_hand.map(|region| region.len()) {
        Some(count) if count < side => {
            format!("This one has {count} of its {side} cells. Drag on from any of them.")
        }
        Some(count) => format!("This one has {count} cells, and needs {side}. Delete takes a cell out."),
        None if whole < regions.len() => {
            format!("A number marks each region that does not have {side} cells.")
        }
        None => format!(
            "{} in no region yet.",
            counted(now.rules().unpainted().len() as u64, "cell is", "cells are")
        ),
    };
    Headline::new(Tone::Plain, format!("{whole} of {side} regions"), detail)
}

fn of_cages(now: &State, verdict: Option<Verdict>) -> Option<Headline> {
    let (rules, clues) = (now.rules(), now.board.position.clues);
    let (uncaged, needed) = (rules.uncaged(), rules.size().total(rules.size().cell_set()));
    let total = rules.cages().iter().fold(0_u32, |total, cage| total.saturating_add(cage.sum));
    let mut ended = rules.cages().iter().filter(|cage| !now.is_mid_sum || !cage.cells.contains(now.selected));
    Some(if let Some(cage) = ended.find(|cage| cage.is_missed(&clues)) {
        let place = cage.cells.first().unwrap_or_default().in_words();
        let detail = format!("Check the sum and the shape of the cage at {place}.");
        Headline::new(Tone::Caution, format!("{} cannot make {}", cells(cage.cells), cage.sum), detail)
    } else if uncaged.is_empty() && total != needed && !now.is_mid_sum {
        let detail =
            format!("A full board adds up to {needed}, so a sum is wrong. Click its cage and type it again.");
        Headline::new(Tone::Caution, format!("The sums make {total}"), detail)
    } else if now.pen != Pen::Cage || uncaged.is_empty() || matches!(verdict, Some(Verdict::Unique(_))) {
        return None;
    } else if rules.cages().is_empty() {
        let detail = "Drag over a cage, or hold Shift with the arrows. Then type its sum.";
        Headline::new(Tone::Plain, "Enter the cages", detail)
    } else {
        let doubt = if verdict == Some(Verdict::Unsolvable) {
            " No solution fits them, so one is wrong."
        } else {
            ""
        };
        let detail = format!("The sums so far make {total} of {needed}.{doubt}");
        Headline::new(Tone::Plain, format!("{} in no cage", cells(uncaged)), detail).spoken_as(doubt)
    })
}

pub fn decorate(now: &State, scene: &mut Scene) {
    let rules = now.rules();
    if now.pen == Pen::Cage {
        scene.vacant = if rules.cages().is_empty() { CellSet::EMPTY } else { rules.uncaged() };
        scene.open_sum = if now.is_mid_sum { now.cage_at_hand() } else { CellSet::EMPTY };
        scene.shades.push((now.cage_at_hand(), Tone::Accent));
    }
    if now.pen == Pen::Region || rules.unfinished().is_some() {
        scene.vacant = rules.unpainted();
        for region in rules.blocks().into_iter().filter(|region| region.len() != now.size().side()) {
            scene.shades.push((region, Tone::Caution));
            scene.counted.push(region);
        }
        scene.shades.extend((now.pen == Pen::Region).then(|| (now.region_at_hand(), Tone::Accent)));
    }
}
