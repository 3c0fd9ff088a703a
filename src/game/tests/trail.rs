//! Undo and Redo across puzzles.

use super::*;
use crate::testing::INKALA;

fn shown_after(game: &mut Game, actions: impl IntoIterator<Item = Action>) -> Vec<Grid> {
    actions.into_iter().map(|action| (game.apply(action), game.board().shown()).1).collect()
}

#[test]
fn undo_takes_back_an_arrival_before_the_older_steps_of_what_arrived() {
    let begun = typed("12").attempt().clone();
    let mut game = typed("9").after([Action::Begin(Box::new(begun.clone())), Action::Type(Some(digit(3)))]);
    assert_eq!(shown_after(&mut game, vec![Action::Undo; 3]), ["12", "9", ""].map(grid));
    assert_eq!(shown_after(&mut game, vec![Action::Redo; 3]), ["9", "12", "123"].map(grid));

    let mut game = typed("9").after([Action::Resume(Box::new(begun))]);
    assert_eq!(shown_after(&mut game, vec![Action::Undo; 3]), ["1", "", "9"].map(grid));
}

#[test]
fn any_run_of_undos_is_retraced_by_as_many_redos() {
    let mut rng = fastrand::Rng::with_seed(22);
    for _ in 0..200 {
        let mut game = Game::default();
        for _ in 0..rng.usize(..18) {
            let known = rng.choice(Vec::from_iter(game.trail().attempts().cloned())).unwrap();
            game.apply(match rng.u8(..8) {
                0 => Action::Clear,
                1 => Action::Begin(Box::new(known)),
                2 => Action::Undo,
                _ => Action::Type(Some(digit(rng.u8(1..=9)))),
            });
        }
        let mut boards = Vec::new();
        while game.trail().can_undo() {
            boards.push((game.attempt().id, game.board().clone()));
            game.apply(Action::Undo);
        }
        for board in boards.into_iter().rev() {
            game.apply(Action::Redo);
            assert_eq!((game.attempt().id, game.board().clone()), board);
        }
    }
}

#[test]
fn a_puzzle_typed_over_another_leaves_that_one_whole() {
    let mut game = playing();
    type_on(&mut game, "3");
    let before = game.board().clone();
    game.apply(Action::SetPen(Pen::Clue));
    type_on(&mut game, INKALA);
    assert_eq!(game.board().position, classic(grid(INKALA)));
    let others = Vec::from_iter(
        game.trail().attempts().filter(|attempt| attempt.is_kept && attempt.id != game.attempt().id),
    );
    assert_eq!(Vec::from_iter(others.iter().map(|attempt| attempt.now.board.clone())), [before]);
}

#[test]
fn only_so_many_puzzles_are_held_for_undo() {
    let game = after((0..100).flat_map(|_| [Action::Type(Some(digit(1))), Action::Clear]));
    assert_eq!(game.trail().attempts().count(), TRAIL_LIMIT + 1);
}
