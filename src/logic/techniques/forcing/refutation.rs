//! The part of a trail that a dead end rests on, in words and arrows.

use super::trail::{Cause, Choice, Fact, Trail};
use crate::board::words::and_list;
use crate::board::{Candidate, CellSet};
use crate::logic::drawing::Link;
use crate::logic::geometry::box_of;
use crate::logic::phrases::removals;
use crate::logic::sheet::Sheet;
use crate::logic::step::Pattern;
use crate::logic::{Drawing, Nudge, Step};

#[derive(Debug)]
pub struct Refutation {
    pub supposed: Candidate,
    facts: Vec<Fact>,
    patterns: Vec<Step>,
    links: Vec<Link>,
    dead_end: Choice,
}

impl Refutation {
    pub fn new(trail: &Trail, dead_end: Choice) -> Self {
        let needed = trail.ancestry(&trail.closing(dead_end));
        let mut links = Vec::new();
        for &index in &needed {
            let fact = trail.facts[index];
            if !matches!(fact.cause, Cause::Pattern(_)) {
                let link = |parent: usize| Link {
                    from: trail.facts[parent].candidate,
                    to: fact.candidate,
                    strong: fact.is_true(),
                };
                links.extend(trail.parents(index).into_iter().map(link));
            }
        }
        let facts = needed.into_iter().map(|index| trail.facts[index]).collect();
        Self { supposed: trail.facts[0].candidate, facts, patterns: trail.patterns.clone(), links, dead_end }
    }

    /// One line for a true fact, or for all the false ones that come from one pattern. That a digit
    /// rules out its rivals goes without saying, which keeps a long chain readable.
    fn line(&self, facts: &[Fact]) -> Option<String> {
        let Candidate { cell, digit } = facts[0].candidate;
        Some(match facts[0].cause {
            Cause::Rival(_) => return None,
            Cause::Supposed => format!("Suppose {cell} is {digit}. Then, in turn:"),
            Cause::Last(Choice::InCell(_)) => format!("{cell} is {digit} (its last candidate),"),
            Cause::Last(Choice::InHouse(house, _)) => format!("{cell} is {digit} (last place in {house}),"),
            Cause::Pattern(index) => {
                let step = &self.patterns[index];
                let (name, cells) =
                    (step.technique.name().to_lowercase(), and_list(step.drawing().cells.iter()));
                let removed: Vec<Candidate> = facts.iter().map(|fact| fact.candidate).collect();
                let from = |(digits, cells): (_, CellSet)| {
                    format!("{} from {}", and_list(digits), and_list(cells.iter()))
                };
                format!("{cells} ({name}) remove {},", and_list(removals(&removed).into_iter().map(from)))
            }
        })
    }

    fn candidates(&self, truth: bool) -> Vec<Candidate> {
        self.facts.iter().filter(|fact| fact.is_true() == truth).map(|fact| fact.candidate).collect()
    }
}

impl Pattern for Refutation {
    fn nudges(&self, _: &Sheet) -> [Nudge; 2] {
        let cell = self.supposed.cell;
        [
            Nudge::at_house(box_of(cell), "What one of its candidates forces leads to a dead end."),
            Nudge::at(CellSet::only(cell), format!("Try the candidates of {} in turn.", cell.in_words())),
        ]
    }

    fn argue(&self, _: &Sheet, drawing: &mut Drawing) -> String {
        (drawing.on, drawing.off) = (self.candidates(true), self.candidates(false));
        drawing.links.clone_from(&self.links);
        let share_a_pattern = |one: &Fact, other: &Fact| matches!((one.cause, other.cause), (Cause::Pattern(one), Cause::Pattern(other)) if one == other);
        let mut lines: Vec<String> =
            self.facts.chunk_by(share_a_pattern).filter_map(|facts| self.line(facts)).collect();
        let and = if lines.len() > 1 { "and " } else { "" };
        lines.push(match self.dead_end {
            Choice::InCell(cell) => {
                drawing.crossed.insert(cell);
                format!("{and}no digit fits in {cell}.")
            }
            Choice::InHouse(house, digit) => {
                format!("{and}{} has no place for {digit}.", drawing.house(house))
            }
        });
        lines.push("That is impossible.".to_owned());
        lines.join("\n")
    }
}
