//! A chain on the board, as far as one of its inferences.

use super::step_scene::arrow;
use crate::board::{Candidate, CellSet, Grid, Rules};
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::logic::{Basis, Inference, Link};

/// A chain of up to this many inferences, without groups, keeps its earlier arrows. More would tangle.
const MOST_INFERENCES_WITH_ARROWS: usize = 9;

/// The inferences that the one at `index` builds on, and that one last.
fn branch(inferences: &[Inference], index: usize) -> &[Inference] {
    let start = inferences[..=index].iter().rposition(|inference| inference.basis == Basis::Supposed);
    &inferences[start.unwrap_or(index)..=index]
}

/// Makes the board what it is for the chain that is nested in the inference at `index`.
pub fn assume(inferences: &[Inference], index: usize, rules: &Rules, scene: &mut Scene) {
    let [before @ .., _] = branch(inferences, index) else { return };
    for inference in before {
        inference.removes.iter().for_each(|gone| scene.marks[gone.cell.index()].remove(gone.digit));
        if let [held] = inference.holds[..] {
            scene.fill(&Grid::empty(rules.size()).with(held.cell, Some(held.digit)), Ink::Guess);
            rules.peers(held.cell).iter().for_each(|peer| scene.marks[peer.index()].remove(held.digit));
        }
    }
}

pub fn draw(inferences: &[Inference], index: usize, rules: &Rules, scene: &mut Scene) {
    let (inference, branch) = (&inferences[index], branch(inferences, index));
    let is_conclusion = inference.basis == Basis::Conclusion;
    let drawn = &branch[..branch.len() - usize::from(is_conclusion)];
    let is_simple = inferences.len() <= MOST_INFERENCES_WITH_ARROWS
        && inferences.iter().all(|inference| inference.links(rules).len() <= 2);
    let matters_now = |(one, _): &(Candidate, Tone)| {
        is_simple
            || [&inference.premises, &inference.holds, &inference.removes]
                .iter()
                .any(|some| some.contains(one))
    };
    for inference in drawn {
        let (removed, held) = (inference.removes.iter(), inference.holds.iter());
        for spot in removed.map(|&gone| (gone, Tone::Caution)).chain(held.map(|&held| (held, Tone::Accent))) {
            if matters_now(&spot) { scene.spots.push(spot) } else { scene.pale_spots.push(spot) }
        }
        match inference.basis {
            Basis::Supposed => {
                mark(if inference.holds.is_empty() { &inference.removes } else { &inference.holds }, scene)
            }
            Basis::DeadEnd(choice) => {
                scene.shades.push((choice.cells(rules), Tone::Bad));
                scene
                    .badges
                    .extend(choice.cells(rules).first().map(|cell| (cell, "!".to_owned(), Tone::Bad)));
            }
            _ => {}
        }
    }
    // In a nested chain, these may have been removed by the outer one.
    let is_on_show = |one: &Candidate| scene.digits[one.cell.index()].is_none();
    let premises = inference.premises.iter().filter(|one| is_on_show(one)).map(|&gone| (gone, Tone::Caution));
    let premises: Vec<_> = premises.filter(|spot| !scene.spots.contains(spot)).collect();
    scene.spots.extend(premises);
    let is_one_of =
        |inference: &&Inference| matches!(inference.basis, Basis::Supposed | Basis::Last(_) | Basis::Set(..));
    drawn.iter().filter(|_| is_simple).filter(is_one_of).for_each(|earlier| bond(&earlier.holds, scene));
    match drawn.last() {
        Some(Inference { basis: Basis::Either(first), holds, .. }) if first != holds => {
            [first, holds].into_iter().for_each(|end| hold(end, scene));
        }
        _ if is_one_of(&inference) => hold(&inference.holds, scene),
        _ => {}
    }
    let sets = drawn
        .iter()
        .filter_map(|inference| if let Basis::Set(cells, _) = inference.basis { Some(cells) } else { None });
    scene.frames.extend(sets.zip([Tone::Good, Tone::Caution].into_iter().cycle()));
    if !matches!(inference.basis, Basis::DeadEnd(_)) {
        scene.shades.push((inference.area(rules), Tone::Accent));
    }
    if is_conclusion {
        scene.spots.retain(|(candidate, _)| !inference.removes.contains(candidate));
        scene.spots.extend(inference.holds.iter().map(|&placed| (placed, Tone::Good)));
        scene.struck.clone_from(&inference.removes);
    }
    let links = if is_simple {
        drawn.iter().flat_map(|drawn| drawn.links(rules)).collect()
    } else {
        inference.links(rules)
    };
    let is_drawn = |link: &&Link| {
        // Within a cell, a dense chain's arrows would only cover the digits.
        (is_simple || link.from.cell != link.to.cell) && scene.digits[link.from.cell.index()].is_none()
    };
    scene.arrows = links.iter().filter(is_drawn).map(arrow).collect();
}

/// Shows that one of `group` is true.
fn hold(group: &[Candidate], scene: &mut Scene) {
    for spots in [&mut scene.spots, &mut scene.pale_spots] {
        spots.retain(|(candidate, _)| !group.contains(candidate));
    }
    scene.spots.extend(group.iter().map(|&held| (held, Tone::Accent)));
    bond(group, scene);
}

fn bond(group: &[Candidate], scene: &mut Scene) {
    for &pair in group.array_windows() {
        if !scene.bonds.contains(&pair) {
            scene.bonds.push(pair);
        }
    }
}

fn mark(supposed: &[Candidate], scene: &mut Scene) {
    let cells: CellSet = supposed.iter().map(|candidate| candidate.cell).collect();
    scene.frames.push((cells, Tone::Plain));
    scene.badges.extend(cells.iter().map(|cell| (cell, "?".to_owned(), Tone::Plain)));
}
