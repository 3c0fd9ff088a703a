//! Every inference of a chain follows from the inferences before it, and says what it uses.

use super::{explained, thinned};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Position, Rules};
use crate::cancel::Cancel;
use crate::logic::finding::alternation;
use crate::logic::scale::Technique;
use crate::logic::sheet::{Choice, Sheet, are_rivals};
use crate::logic::step::inference::cells_of;
use crate::logic::step::{Basis, Inference, Step, eureka};
use crate::logic::{Hint, all_steps, hint};
use crate::testing::grid;
use fastrand::Rng;
use std::collections::BTreeSet;

/// Arto Inkala's of 2006. Its explanation has nested chains, and chains by cases.
const ESCARGOT: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// Replays `inferences` on `start`, and checks that they prove `place` and refute `eliminate`. Notes each basis in `seen`.
fn replay(
    inferences: &[Inference],
    start: &Sheet,
    place: &[Candidate],
    eliminate: &[Candidate],
    seen: &mut BTreeSet<&'static str>,
) {
    let rules_out = |all_of: &[Candidate], victim| {
        !all_of.is_empty() && all_of.iter().all(|&one| are_rivals(one, victim, start))
    };
    let (mut left, mut supposed, mut cases) = (start.clone(), &inferences[0], Vec::new());
    for (index, inference) in inferences.iter().enumerate() {
        let Inference { basis, holds, removes, .. } = inference;
        seen.insert(basis.id());
        let is_left = |choice: &Choice| match *choice {
            Choice::InCell(_) => left.among(start.all_digits(), choice.cells(start)),
            Choice::InHouse(_, digit) => left.of(digit, choice.cells(start)),
        };
        // A chain may end on the very candidate that it supposed false.
        let is_held = |candidates: Vec<Candidate>| candidates.iter().all(|one| holds.contains(one));
        let follows = match basis {
            Basis::Cases(choice) => {
                cases.clone_from(holds);
                is_left(choice) == *holds
            }
            Basis::Supposed => {
                (left, supposed) = (start.clone(), inference);
                cases.retain(|case| holds[..] != [*case]);
                holds.is_empty() || removes.iter().all(|&gone| rules_out(holds, gone))
            }
            Basis::Last(choice) => {
                is_held(is_left(choice)) && removes.iter().all(|&gone| rules_out(holds, gone))
            }
            Basis::Set(cells, digits) => {
                let is_locked = start.houses_holding(*cells).count() > 0
                    && (left.digits_in(*cells) - *digits).is_empty()
                    && digits.len() == cells.len();
                is_locked
                    && is_held(left.of(holds[0].digit, *cells))
                    && removes.iter().all(|&gone| rules_out(holds, gone))
            }
            Basis::Pair(choices) => {
                let [one, other] = choices.map(|choice| is_left(&choice));
                let crosswise =
                    [[0, 1], [1, 0]].map(|order| [[one[0], other[order[0]]], [one[1], other[order[1]]]]);
                let proves = |pairs: &[[Candidate; 2]; 2]| {
                    pairs.iter().all(|&[one, other]| are_rivals(one, other, start))
                        && removes.iter().all(|&gone| pairs.iter().any(|pair| rules_out(pair, gone)))
                };
                one.len() == 2 && other.len() == 2 && crosswise.iter().any(proves)
            }
            Basis::Sum(sum) => removes.iter().all(|&gone| {
                let mut supposed = left.clone();
                supposed.place(gone);
                !left.has(gone)
                    || !can_make(
                        sum.total - i32::from(gone.digit.get()),
                        sum.plus - CellSet::only(gone.cell),
                        &supposed,
                    )
            }),
            Basis::Nested(inner) => {
                replay(inner, &left, &[], removes, seen);
                true
            }
            Basis::DeadEnd(choice) => {
                is_left(choice).is_empty()
                    && BTreeSet::from_iter(&supposed.holds) == BTreeSet::from_iter(eliminate)
            }
            Basis::Either(first) => {
                let is_refuted = |&gone: &Candidate| rules_out(first, gone) && rules_out(holds, gone);
                let is_proved = |placed: &Candidate| first[..] == [*placed] && holds == first;
                (first, holds) == (&supposed.removes, &inferences[index - 1].holds)
                    && eliminate.iter().all(is_refuted)
                    && place.iter().all(is_proved)
            }
            Basis::Conclusion => (&holds[..], &removes[..]) == (place, eliminate) && cases.is_empty(),
        };
        assert!(
            follows,
            "inference {index}, {}, of {:#?}",
            inference.text(start),
            Vec::from_iter(inferences.iter().map(|one| one.text(start)))
        );
        names_what_it_uses(inference, start);
        removes.iter().for_each(|&gone| left.eliminate(gone));
        let ends_a_branch = inferences
            .get(index + 1)
            .is_none_or(|next| matches!(next.basis, Basis::Supposed | Basis::Conclusion));
        if ends_a_branch
            && !matches!(basis, Basis::Cases(_) | Basis::DeadEnd(_) | Basis::Either(_) | Basis::Conclusion)
        {
            assert!(
                matches!(inferences[0].basis, Basis::Cases(_))
                    && eliminate.iter().all(|&gone| !left.has(gone))
            );
        }
    }
}

/// By trying every candidate of every cell.
fn can_make(total: i32, cells: CellSet, sheet: &Sheet) -> bool {
    let Some(cell) = cells.first() else { return total == 0 };
    sheet.at(cell).iter().any(|digit| {
        let mut sheet = sheet.clone();
        sheet.place(Candidate::new(cell, digit));
        can_make(total - i32::from(digit.get()), cells - CellSet::only(cell), &sheet)
    })
}

fn names_what_it_uses(inference: &Inference, sheet: &Sheet) {
    let text = inference.text(sheet);
    if let Basis::Last(Choice::InHouse(house, _)) | Basis::DeadEnd(Choice::InHouse(house, _)) =
        inference.basis
    {
        assert!(text.contains(&sheet.name(house)), "{text}");
    }
    if !matches!(inference.basis, Basis::Conclusion | Basis::Either(_)) {
        let without_cells = regex!(r"r\dc\d|(row|column) \d").replace_all(&text, "");
        let digits: DigitSet = without_cells.chars().filter_map(Digit::from_char).collect();
        let named = [&inference.holds[..], &inference.removes].concat();
        assert!(named.iter().all(|one| digits.contains(one.digit)), "{text}");
        assert!(cells_of(&named).iter().all(|cell| text.contains(&cell.to_string())), "{text}");
    }
}

pub fn check(step: &Step, position: &Position, seen: &mut BTreeSet<&'static str>) {
    let is_chain = matches!(
        step.technique,
        Technique::XChain
            | Technique::XyChain
            | Technique::Aic
            | Technique::GroupedAic
            | Technique::ForcingChain
    );
    assert_eq!(step.inferences().is_empty(), !is_chain, "{step:?}");
    if is_chain {
        replay(step.inferences(), &Sheet::new(position, true), &step.place, &step.eliminate, seen);
        assert_eq!(step.eureka().is_none(), step.technique == Technique::ForcingChain);
    }
}

#[test]
fn every_inference_follows_from_those_before_it() {
    let (mut rng, mut seen, mut most_removed) = (Rng::with_seed(9), BTreeSet::new(), 0);
    for puzzle in (0..60).map(|_| thinned(&mut rng, 1)).chain([grid(ESCARGOT)]) {
        let explanation = explained(puzzle);
        let mut position = explanation.start;
        for step in &explanation.steps {
            check(step, &position, &mut seen);
            if step.technique == Technique::ForcingChain {
                most_removed = most_removed.max(step.eliminate.len());
            } else if step.technique == Technique::Aic {
                all_steps(&position, &Cancel::default())
                    .unwrap()
                    .iter()
                    .for_each(|step| check(step, &position, &mut seen));
            }
            step.apply(&mut position);
        }
    }
    assert!(seen.len() == 9 && most_removed > 1, "{seen:?}");
}

#[test]
fn so_do_the_inferences_of_the_deepest_chains() {
    // One of the hardest known.
    let loki = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
    let explanation = explained(grid(loki));
    let (index, hardest) = explanation.steps.iter().enumerate().max_by_key(|(_, step)| step.rating).unwrap();
    check(hardest, &explanation.position_before(index), &mut BTreeSet::new());
    assert_eq!((hardest.technique, hardest.rating.value()), (Technique::ForcingChain, 11.9));
}

#[test]
fn a_chain_says_what_each_cell_loses() {
    let text = include_str!("../../../tests/fixtures/chain_with_a_gap.json");
    let read = crate::format::read(text.as_bytes()).next().unwrap().unwrap().position();
    let position = Position { marks_are_complete: true, ..read };
    let Ok(Hint::Step(step)) = hint(&position, &Cancel::default()) else { panic!("there is a hint") };
    check(&step, &position, &mut BTreeSet::new());
    assert!(step.text().contains("That removes"), "{}", step.text());
}

#[test]
fn an_alternating_chain_is_written_as_the_forums_do() {
    let candidates = |names: &[usize]| -> Vec<Candidate> {
        let one = |name: &usize| {
            Candidate::new(Cell::new(name / 100 - 1, name / 10 % 10 - 1), Digit::from_index(name % 10 - 1))
        };
        names.iter().map(one).collect()
    };
    let link = |off: &[usize], on: &[usize]| {
        let basis = Basis::Last(Choice::InCell(candidates(on)[0].cell));
        alternation::StrongLink { off: candidates(off), on: candidates(on), basis }
    };
    let mut inferences = alternation::inferences(&[link(&[125], &[175, 185]), link(&[295], &[293])]);
    inferences.push(Inference::new(Basis::Conclusion, Vec::new(), candidates(&[223])));
    assert_eq!(eureka::of(&inferences, Rules::classic()).unwrap(), "(5)r1c2 = r1c78 - (5=3)r2c9 => r2c2<>3");
}
