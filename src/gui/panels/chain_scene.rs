//! A chain on the board, as far as one of its lines.

use crate::board::{Candidate, CellSet, Grid};
use crate::gui::look::scene::{Arrow, Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::logic::{Basis, Line};

/// Up to this many, the arrows of earlier lines stay. More would tangle.
const MOST_ARROWS: usize = 14;

/// The lines that the one at `index` builds on, and that one last.
fn branch(lines: &[Line], index: usize) -> &[Line] {
    let start = lines[..=index].iter().rposition(|line| line.basis == Basis::Supposed);
    &lines[start.unwrap_or(index)..=index]
}

/// Makes the board what it is for the chain that is nested in the line at `index`.
pub fn assume(lines: &[Line], index: usize, scene: &mut Scene) {
    let [before @ .., _] = branch(lines, index) else { return };
    for line in before {
        line.removes.iter().for_each(|gone| scene.marks[gone.cell.index()].remove(gone.digit));
        if let [held] = line.holds[..] {
            scene.fill(&Grid::EMPTY.with(held.cell, Some(held.digit)), Ink::Guess);
        }
    }
}

pub fn draw(lines: &[Line], index: usize, scene: &mut Scene) {
    let (line, branch) = (&lines[index], branch(lines, index));
    let is_conclusion = line.basis == Basis::Conclusion;
    let drawn = &branch[..branch.len() - usize::from(is_conclusion)];
    for line in drawn {
        scene.spots.extend(line.removes.iter().map(|&gone| (gone, Tone::Caution)));
        scene.spots.extend(line.holds.iter().map(|&held| (held, Tone::Accent)));
        match line.basis {
            Basis::Supposed => mark(if line.holds.is_empty() { &line.removes } else { &line.holds }, scene),
            Basis::DeadEnd(choice) => {
                scene.shades.push((choice.cells(), Tone::Bad));
                scene.badges.extend(choice.cells().first().map(|cell| (cell, "!".to_owned(), Tone::Bad)));
            }
            _ => {}
        }
    }
    let sets = drawn
        .iter()
        .filter_map(|line| if let Basis::Set(cells, _) = line.basis { Some(cells) } else { None });
    scene.frames.extend(sets.zip([Tone::Good, Tone::Caution].into_iter().cycle()));
    if !matches!(line.basis, Basis::DeadEnd(_)) {
        scene.shades.push((line.area(), Tone::Accent));
    }
    if is_conclusion {
        scene.spots.retain(|(candidate, _)| !line.removes.contains(candidate));
        scene.spots.extend(line.holds.iter().map(|&placed| (placed, Tone::Good)));
        scene.struck.clone_from(&line.removes);
    }
    let all: Vec<_> = drawn.iter().flat_map(Line::links).collect();
    let links = if all.len() <= MOST_ARROWS { all } else { line.links() };
    scene.arrows.extend(links.iter().map(|link| Arrow { from: link.from, to: link.to, solid: link.strong }));
}

fn mark(supposed: &[Candidate], scene: &mut Scene) {
    let cells: CellSet = supposed.iter().map(|candidate| candidate.cell).collect();
    scene.frames.push((cells, Tone::Plain));
    scene.badges.extend(cells.iter().map(|cell| (cell, "?".to_owned(), Tone::Plain)));
}
