//! Whatever is done on a board of any kind comes back from its record.

use crate::board::{Digit, Rules};
use crate::game::{Action, Attempt, Colour, Game, Pen, Unit};
use crate::storage::record::Record;
use crate::storage::wire::{decode_record, encode_record};
use crate::testing::random_kind;
use fastrand::Rng;
use std::time::SystemTime;

fn random_action(rng: &mut Rng, game: &Game) -> Action {
    let size = game.size();
    let (cell, digit) = (size.cell(rng.usize(..size.area())), Digit::from_index(rng.usize(..size.side())));
    let pens = [Pen::for_entering(game.rules()), vec![Pen::Entry, Pen::Pencil]].concat();
    match rng.u8(..24) {
        0 if rng.u8(..4) == 0 => Action::SetRules(Rules::of_kind(random_kind(rng, &[4, 5, 9, 16]))),
        0 | 1 => Action::SetPen(*rng.choice(&pens).unwrap()),
        2 => Action::Click(cell),
        3 => Action::ToggleSelected(cell),
        4..=9 => Action::ExtendBy(rng.isize(-1..=1), rng.isize(-1..=1)),
        10..=15 if game.pen() == Pen::Cage => Action::Figure(rng.u8(..10)),
        10..=15 => Action::Type(Some(digit).filter(|_| rng.bool())),
        16 => Action::Delete,
        17 => Action::Backspace,
        18 => Action::Push(if rng.bool() { Unit::Row } else { Unit::Cell }),
        19 => Action::Pull(if rng.bool() { Unit::Row } else { Unit::Cell }),
        20 => Action::Colour(Some(digit).filter(|_| rng.bool()), Colour::Blue),
        21 => Action::SetAutoCandidates(rng.bool()),
        _ => rng.choice([Action::Undo, Action::Redo]).unwrap(),
    }
}

#[test]
fn boards_and_histories_of_every_kind_read_back_whole() {
    let rng = &mut Rng::with_seed(24);
    for _ in 0..40 {
        let mut game =
            Game::default().after([Action::SetRules(Rules::of_kind(random_kind(rng, &[4, 6, 7, 9, 12])))]);
        for _ in 0..120 {
            game.apply(random_action(rng, &game));
        }
        for attempt in game.trail().attempts() {
            let bytes =
                encode_record(&Record { attempt: attempt.clone(), seen: SystemTime::UNIX_EPOCH }).unwrap();
            let read = decode_record(attempt.id, &bytes).unwrap().attempt;
            let boards = |attempt: &Attempt| {
                let states = attempt.past.iter().chain([&attempt.now]).chain(&attempt.future);
                Vec::from_iter(states.map(|state| (state.board.clone(), state.selected)))
            };
            assert_eq!(boards(&read), boards(attempt));
        }
    }
}
