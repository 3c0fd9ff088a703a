mod outlining;
mod playing;
mod trail;

use super::attempt::HISTORY_LIMIT;
use super::*;
use crate::board::{Candidate, Digit, DigitSet, Layout};
use crate::testing::{EASY, classic, grid, plain_solutions};

const R1C1: Cell = Cell::new(0, 0);

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn after(actions: impl IntoIterator<Item = Action>) -> Game {
    Game::default().after(actions)
}

fn type_on(game: &mut Game, keys: &str) -> Vec<Remark> {
    keys.chars().filter_map(|key| game.apply(Action::Type(Digit::from_char(key))).remark).collect()
}

fn typed(keys: &str) -> Game {
    let mut game = Game::default();
    type_on(&mut game, keys);
    game
}

fn playing() -> Game {
    after([Action::load(classic(grid(EASY))), Action::SetPen(Pen::Entry)])
}

fn solution() -> Grid {
    plain_solutions(&grid(EASY), 1)[0]
}

#[test]
fn a_puzzle_is_81_keystrokes_and_typing_stops_at_the_last_cell() {
    let game = typed(EASY);
    assert_eq!((game.clues(), game.selected()), (grid(EASY), Cell::new(8, 8)));
}

#[test]
fn backspace_empties_the_cell_or_else_the_one_before() {
    let mut game = typed("123");
    game.apply(Action::Move(0, 0));
    game.apply(Action::Backspace);
    assert_eq!((game.clues(), game.selected()), (grid("12"), Cell::new(0, 2)));
    game.apply(Action::Select(R1C1));
    game.apply(Action::Backspace);
    game.apply(Action::Backspace);
    assert_eq!((game.clues(), game.selected()), (grid(".2"), R1C1));
}

#[test]
fn editing_a_solved_board_drops_the_solution_and_keeps_the_clues() {
    let mut game = typed(EASY);
    game.apply(Action::ShowSolution(solution()));
    assert_eq!(game.board().shown(), solution());
    game.apply(Action::Select(R1C1));
    game.apply(Action::Type(Some(digit(3))));
    assert_eq!(game.board().shown(), grid(EASY).with(R1C1, Some(digit(3))));
}

#[test]
fn undo_and_redo_cover_solving_and_clearing() {
    let mut game = typed(EASY);
    game.apply(Action::ShowSolution(solution()));
    game.apply(Action::Clear);
    let steps = [Action::Undo, Action::Undo, Action::Redo, Action::Redo];
    let shown = steps.map(|step| (game.apply(step).changed, game.board().shown()));
    assert_eq!(shown, [solution(), grid(EASY), solution(), grid("")].map(|board| (true, board)));
    assert!(!game.apply(Action::Redo).changed);
}

#[test]
fn what_changes_nothing_is_not_a_step_to_undo() {
    assert_eq!(typed("0001").attempt().past.len(), 1);
}

#[test]
fn the_history_is_bounded() {
    let game = after((0..HISTORY_LIMIT).flat_map(|_| [Action::Type(Some(digit(1))), Action::Backspace]));
    assert_eq!(game.attempt().past.len(), HISTORY_LIMIT);
}

#[test]
fn while_playing_clues_are_locked_and_typing_stays_put() {
    let mut game = playing();
    game.apply(Action::Type(Some(digit(3))));
    assert_eq!((game.board().position.entries, game.selected()), (grid("3"), R1C1));
    game.apply(Action::Move(0, 1));
    for action in [
        Action::Type(Some(digit(2))),
        Action::Delete,
        Action::Backspace,
        Action::Push(Unit::Cell),
        Action::Pull(Unit::Row),
    ] {
        assert_eq!(game.apply(action), Effect { changed: false, remark: Some(Remark::CluesAreLocked) });
    }
    assert_eq!(game.clues(), grid(EASY));
}

#[test]
fn the_solution_covers_a_wrong_entry_without_erasing_it() {
    let mut game = playing();
    game.apply(Action::Type(Some(digit(2))));
    game.apply(Action::ShowSolution(solution()));
    assert_eq!(game.board().shown(), solution());
    assert_eq!(game.board().disagreements().single(), Some(R1C1));
    game.apply(Action::HideSolution);
    assert_eq!(game.board().shown().get(R1C1), Some(digit(2)));
}

#[test]
fn automatic_candidates_follow_entries_and_keep_what_was_ruled_out() {
    let marks = |game: &Game| game.board().shown_marks()[0];
    let of = |values: &[u8]| values.iter().copied().map(digit).collect::<DigitSet>();
    let mut game = playing();
    game.apply(Action::SetAutoCandidates(true));
    assert_eq!(marks(&game), of(&[2, 3, 7, 8]));
    game.apply(Action::SetPen(Pen::Pencil));
    game.apply(Action::Type(Some(digit(8))));
    game.apply(Action::SetPen(Pen::Entry));
    game.apply(Action::Select(Cell::new(0, 3)));
    game.apply(Action::Type(Some(digit(2))));
    assert_eq!(marks(&game), of(&[3, 7]));
    game.apply(Action::Delete);
    assert_eq!(marks(&game), of(&[2, 3, 7]));
    game.apply(Action::SetAutoCandidates(false));
    assert_eq!(marks(&game), of(&[2, 3, 7]));
}

#[test]
fn finishing_by_hand_needs_a_full_board_that_obeys_the_rules() {
    let mut game = playing();
    game.apply(Action::Deduce { place: solution().digits().collect(), eliminate: Vec::new() });
    assert!(game.board().is_finished_by_hand());
    game.apply(Action::Type(Some(digit(2))));
    assert!(!game.board().is_finished_by_hand());
}

#[test]
fn backspace_takes_back_the_keys_just_typed_and_no_other_clue() {
    let mut game = typed(".34");
    game.apply(Action::Select(R1C1));
    type_on(&mut game, "8.");
    game.apply(Action::Backspace);
    assert_eq!((game.clues(), game.selected()), (grid("834"), Cell::new(0, 1)));
    game.apply(Action::Backspace);
    assert_eq!((game.clues(), game.selected()), (grid(".34"), R1C1));
}

#[test]
fn a_key_past_the_last_cell_is_kept_aside_and_comes_in_when_a_cell_is_deleted() {
    let mut game = Game::default();
    assert_eq!(type_on(&mut game, &format!(".{EASY}")), [Remark::TooManyKeys]);
    assert_eq!(
        game.typed(),
        Typed {
            rules: Default::default(),
            clues: grid(&format!(".{}", &EASY[..80])),
            overflow: vec![Digit::new(7)]
        }
    );
    game.apply(Action::Select(R1C1));
    game.apply(Action::Pull(Unit::Cell));
    assert_eq!(game.typed(), Puzzle::classic(grid(EASY)).into());
}

#[test]
fn the_last_cell_can_be_typed_again_after_backspace_or_a_click() {
    for action in [Action::Backspace, Action::Select(Size::CLASSIC.last())] {
        let mut game = typed(EASY);
        game.apply(action);
        assert_eq!(
            (type_on(&mut game, "2"), game.clues().get(Size::CLASSIC.last())),
            (Vec::new(), Digit::new(2))
        );
    }
}

#[test]
fn what_an_inserted_cell_or_row_pushes_off_the_board_is_not_lost() {
    for (unit, count) in [(Unit::Cell, 1), (Unit::Row, 9)] {
        let mut game = typed(EASY);
        game.apply(Action::Select(Cell::new(1, 0)));
        assert_eq!(game.apply(Action::Push(unit)).remark, Some(Remark::PushedOff));
        assert_eq!(
            game.clues(),
            grid(&format!("{}{}{}", &EASY[..9], ".".repeat(count), &EASY[9..81 - count]))
        );
        game.apply(Action::Pull(unit));
        assert_eq!(game.typed(), Puzzle::classic(grid(EASY)).into());
    }
}

#[test]
fn a_shift_takes_the_player_s_digits_and_invented_clues_along() {
    let invented = Action::Invent(vec![Candidate::new(Cell::new(0, 2), digit(3))]);
    let game =
        typed("12").after([invented, Action::Select(R1C1), Action::Reassign, Action::Push(Unit::Cell)]);
    let board = game.board();
    assert_eq!((game.clues(), board.position.entries), (grid("..23"), grid(".1")));
    assert_eq!(board.invented.single(), Some(Cell::new(0, 3)));
}

#[test]
fn taking_another_pen_is_no_step_to_undo_and_keeps_redo() {
    let mut game = playing();
    type_on(&mut game, "32");
    game.apply(Action::Undo);
    let history = (game.attempt().past.len(), game.attempt().future.len());
    for pen in [Pen::Clue, Pen::Pencil] {
        assert!(!game.apply(Action::SetPen(pen)).changed);
    }
    assert_eq!((game.attempt().past.len(), game.attempt().future.len()), history);
    game.apply(Action::Redo);
    assert_eq!((game.board().position.entries, game.pen()), (grid("2"), Pen::Pencil));
}

#[test]
fn a_half_done_paper_is_copied_in_81_keys_and_a_key_out_of_step_is_refused() {
    let paper = grid(EASY).over(&solution().without(Size::CLASSIC.cells().step_by(2).collect()));
    let mut game = typed(EASY);
    game.apply(Action::SetPen(Pen::EntryRowByRow));
    assert_eq!(type_on(&mut game, &paper.to_string()), [Remark::Copied]);
    assert_eq!((game.clues(), game.board().shown()), (grid(EASY), paper));
    game.apply(Action::SetPen(Pen::EntryRowByRow));
    assert_eq!(type_on(&mut game, ".6"), [Remark::OutOfStep(Cell::new(0, 1))]);
    assert_eq!((game.board().shown(), game.selected()), (paper, Cell::new(0, 1)));
}

#[test]
fn after_a_click_the_cursor_stays_unless_typing_begins_or_goes_on_there() {
    for (before, clicked, expected) in [
        ("12", Cell::new(0, 5), "12...8"),
        ("12", R1C1, "82"),
        ("12", Cell::new(0, 2), "1278"),
        ("12", Cell::new(1, 0), "12.......78"),
        ("", R1C1, "78"),
    ] {
        let mut game = typed(before).after([Action::Click(clicked)]);
        type_on(&mut game, "78");
        assert_eq!(game.clues(), grid(expected), "{clicked}");
    }
}

#[test]
fn a_blank_an_arrow_or_a_new_board_sets_the_cursor_moving_again() {
    let clicked = || typed("12").after([Action::Click(R1C1)]);
    for (action, expected) in
        [(Action::Type(None), ".78"), (Action::Move(0, 1), "178"), (Action::Clear, "78")]
    {
        let mut game = clicked().after([action]);
        type_on(&mut game, "78");
        assert_eq!(game.clues(), grid(expected));
    }
}

#[test]
fn delete_removes_the_digit_just_typed_and_otherwise_stays() {
    let mut game = typed("123").after([Action::Select(R1C1)]);
    type_on(&mut game, "9");
    game.apply(Action::Delete);
    assert_eq!((game.clues(), game.selected()), (grid(".23"), R1C1));
    type_on(&mut game, "8.");
    game.apply(Action::Delete);
    assert_eq!((game.clues(), game.selected()), (grid("8"), Cell::new(0, 2)));
}

#[test]
fn delete_removes_the_last_cell_s_digit_or_the_key_past_it() {
    assert_eq!(typed(EASY).after([Action::Delete]).typed(), Puzzle::classic(grid(&EASY[..80])).into());
    assert_eq!(
        typed(&format!("{EASY}5")).after([Action::Delete]).typed(),
        Puzzle::classic(grid(EASY)).into()
    );
}
