use super::*;
use crate::board::DigitSet;
use crate::testing::{EASY, grid, plain_solutions};

const R1C1: Cell = Cell::new(0, 0);

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn after(actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = Game::default();
    for action in actions {
        game.apply(action);
    }
    game
}

fn typed(keys: &str) -> Game {
    after(keys.chars().map(|key| Action::Type(Digit::from_char(key))))
}

fn playing() -> Game {
    after([Action::Load(Box::new(Position::new(grid(EASY))), Mode::Play)])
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
    let shown = steps.map(|step| (game.apply(step), game.board().shown()));
    assert_eq!(shown, [solution(), grid(EASY), solution(), Grid::EMPTY].map(|board| (true, board)));
    assert!(!game.apply(Action::Redo));
}

#[test]
fn what_changes_nothing_is_not_a_step_to_undo() {
    assert_eq!(typed("0001").past().len(), 1);
}

#[test]
fn the_history_is_bounded() {
    let game = after((0..HISTORY_LIMIT).flat_map(|_| [Action::Type(Some(digit(1))), Action::Clear]));
    assert_eq!(game.past().len(), HISTORY_LIMIT);
}

#[test]
fn while_playing_clues_are_locked_and_typing_stays_put() {
    let mut game = playing();
    game.apply(Action::Type(Some(digit(3))));
    assert_eq!((game.board().position.entries, game.selected()), (grid("3"), R1C1));
    game.apply(Action::Move(0, 1));
    for action in
        [Action::Type(Some(digit(2))), Action::Delete, Action::Backspace, Action::ToggleMark(digit(2))]
    {
        assert!(!game.apply(action));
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
    game.apply(Action::ShowSolution(Grid::EMPTY));
    assert_eq!(game.board().shown().get(R1C1), Some(digit(2)));
}

#[test]
fn automatic_candidates_follow_entries_and_keep_what_was_ruled_out() {
    let marks = |game: &Game| game.board().shown_marks()[0];
    let of = |values: &[u8]| values.iter().copied().map(digit).collect::<DigitSet>();
    let mut game = playing();
    game.apply(Action::SetAutoCandidates(true));
    assert_eq!(marks(&game), of(&[2, 3, 7, 8]));
    game.apply(Action::ToggleMark(digit(8)));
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
