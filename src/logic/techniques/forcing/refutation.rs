//! The part of a trail that a dead end rests on, in words and arrows.

use super::trail::{Cause, Choice, Fact, Trail};
use crate::board::{Candidate, CellSet};
use crate::logic::Step;
use crate::logic::phrases::{all_of, removals};
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Link, Pattern};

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
                let (name, cells) = (step.technique.name().to_lowercase(), all_of(step.drawing().cells));
                let removed: Vec<Candidate> = facts.iter().map(|fact| fact.candidate).collect();
                format!("{cells} ({name}) remove {},", removals(&removed).join(" and "))
            }
        })
    }

    fn candidates(&self, truth: bool) -> Vec<Candidate> {
        self.facts.iter().filter(|fact| fact.is_true() == truth).map(|fact| fact.candidate).collect()
    }
}

impl Pattern for Refutation {
    fn nudge(&self) -> String {
        format!(
            "Try the candidates of {} in turn. What one of them forces leads to a dead end.",
            self.supposed.cell
        )
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        CellSet::only(self.supposed.cell)
    }

    fn reasoning(&self, _: &Sheet) -> String {
        let share_a_pattern = |one: &Fact, other: &Fact| matches!((one.cause, other.cause), (Cause::Pattern(one), Cause::Pattern(other)) if one == other);
        let mut lines: Vec<String> =
            self.facts.chunk_by(share_a_pattern).filter_map(|facts| self.line(facts)).collect();
        let and = if lines.len() > 1 { "and " } else { "" };
        lines.push(match self.dead_end {
            Choice::InCell(cell) => format!("{and}no digit fits in {cell}."),
            Choice::InHouse(house, digit) => format!("{and}{house} has no place for {digit}."),
        });
        lines.push("That is impossible.".to_owned());
        lines.join("\n")
    }

    fn drawing(&self, _: &Sheet) -> Drawing {
        let (houses, emptied) = match self.dead_end {
            Choice::InCell(cell) => (vec![], CellSet::only(cell)),
            Choice::InHouse(house, _) => (vec![house], CellSet::EMPTY),
        };
        Drawing {
            houses,
            cover_houses: Vec::new(),
            cells: emptied | CellSet::only(self.supposed.cell),
            on: self.candidates(true),
            off: self.candidates(false),
            links: self.links.clone(),
        }
    }
}
