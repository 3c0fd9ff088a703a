//! Marks, several cells, colours and attempts.

use super::*;
use std::time::Duration;

/// Blank in `EASY`, as R1C1 is.
const R1C4: Cell = Cell::new(0, 3);
const MINUTE: Duration = Duration::from_secs(60);

fn marks(game: &Game) -> [String; 2] {
    [R1C1, R1C4].map(|cell| game.board().shown_marks()[cell.index()].as_word())
}

/// With the marks 2 and 3 in R1C1, and the cursor on R1C4.
fn marked() -> Game {
    playing().after([Action::Mark(digit(2)), Action::Mark(digit(3)), Action::Select(R1C4)])
}

#[test]
fn striking_out_a_cell_s_last_candidate_brings_none_back() {
    let strikes = [2, 3, 7, 8].map(|value| Action::Mark(digit(value)));
    let game = playing().after([Action::SetAutoCandidates(true)]).after(strikes);
    assert_eq!(marks(&game)[0], "");
    assert_eq!(marks(&game.after([Action::Mark(digit(3))]))[0], "3");
}

#[test]
fn a_digit_leaves_its_peers_marks_and_no_others() {
    let (mut game, far) = (marked(), Cell::new(4, 2));
    game = game.after([Action::Select(far), Action::Mark(digit(2)), Action::Select(R1C4)]);
    type_on(&mut game, "2");
    assert_eq!((marks(&game)[0].as_str(), game.board().cells_marked(digit(2)).single()), ("3", Some(far)));
    game.apply(Action::Undo);
    assert_eq!(marks(&game)[0], "23");
}

#[test]
fn a_digit_that_is_changed_at_once_gives_its_peers_their_marks_back() {
    let changes = [(Action::Delete, "23"), (Action::Backspace, "23"), (Action::Type(Some(digit(3))), "2")];
    for (change, left) in changes {
        let mut game = marked();
        game = game.after([Action::Type(Some(digit(2))), change]);
        assert_eq!(marks(&game)[0], left);
    }
    let mut game = marked();
    type_on(&mut game, "237");
    assert_eq!(marks(&game)[0], "23");
}

#[test]
fn a_slip_costs_no_notes_however_late_it_is_corrected() {
    let elsewhere = [Action::Select(Cell::new(4, 2)), Action::Mark(digit(5)), Action::Select(R1C4)];
    for correction in [Action::Delete, Action::Type(Some(digit(7)))] {
        let game = marked().after([Action::Type(Some(digit(3)))]).after(elsewhere.clone());
        assert_eq!(game.board().shown_position().marks[R1C1.index()].as_word(), "2");
        assert_eq!(marks(&game.after([correction]))[0], "23");
    }
}

#[test]
fn erasing_an_entry_of_a_candidate_grid_gives_its_peers_the_digit_back() {
    let played = Position { entries: grid("...3"), ..classic(grid(EASY)) };
    let read = Position { marks: played.candidates(), marks_are_complete: true, ..played };
    let game = Game::default().after([Action::load(read), Action::Select(R1C4)]);
    assert_eq!(marks(&game)[0], "278");
    assert_eq!(marks(&game.after([Action::Delete]))[0], "2378");
}

#[test]
fn automatic_candidates_neither_trust_notes_nor_lose_them() {
    let game = marked().after([Action::SetAutoCandidates(true)]);
    assert_eq!(marks(&game)[0], "2378");
    assert_eq!(game.after([Action::SetAutoCandidates(false)]).board(), marked().board());
}

#[test]
fn what_was_struck_out_stays_so_when_automatic_candidates_come_back() {
    let game = playing().after([Action::SetAutoCandidates(true), Action::Mark(digit(8))]);
    assert_eq!(marks(&game.after([false, true].map(Action::SetAutoCandidates)))[0], "237");
}

#[test]
fn an_elimination_sets_partial_notes_aside_and_is_made_in_full_ones() {
    let deduce = Action::Deduce { place: Vec::new(), eliminate: vec![Candidate::new(R1C1, digit(2))] };
    let game = marked().after([deduce.clone()]);
    assert_eq!(marks(&game)[0], "378");
    assert_eq!(marks(&game.after([Action::SetAutoCandidates(false)]))[0], "3");

    let full = Position { marks: Rules::classic().candidates(&grid(EASY)), ..classic(grid(EASY)) };
    let game = Game::default().after([Action::load(full), deduce]);
    assert!(marks(&game)[0] == "378" && !game.board().has_auto_candidates());
}

#[test]
fn several_cells_are_marked_alike_and_emptied_in_one_step_each() {
    let mut game = marked();
    game = game.after([Action::Extend(R1C1), Action::ExtendBy(0, 1)]);
    let steps = game.attempt().past.len();
    assert_eq!((type_on(&mut game, "2"), marks(&game)), (vec![], ["23", "2"].map(String::from)));
    type_on(&mut game, "2");
    assert_eq!(marks(&game), ["3", ""]);
    game.apply(Action::Delete);
    assert_eq!((game.board().position.clone(), game.attempt().past.len()), (classic(grid(EASY)), steps + 3));
}

#[test]
fn of_several_cells_those_with_an_automatic_candidate_lose_it_first() {
    let mut game = playing();
    let mark = Action::Mark(digit(2));
    game = game.after([Action::SetAutoCandidates(true), mark.clone(), Action::Extend(R1C4), mark.clone()]);
    assert!(marks(&game).iter().all(|marks| !marks.contains('2')));
    game.apply(mark);
    assert!(marks(&game).iter().all(|marks| marks.contains('2')));
}

#[test]
fn a_cell_leaves_the_selection_but_the_last_stays_and_clues_are_typed_one_by_one() {
    let mut game = playing();
    game = game.after([R1C4, R1C4, R1C1].map(Action::ToggleSelected));
    assert_eq!(game.now().selection().single(), Some(R1C1));
    game = game.after([Action::Extend(R1C4), Action::SetPen(Pen::Clue), Action::ExtendBy(1, 0)]);
    assert_eq!(game.now().selection().single(), Some(Cell::new(1, 3)));
}

#[test]
fn only_a_candidate_that_shows_is_coloured_and_the_same_colour_again_comes_off() {
    let mut game = marked();
    let colour = Action::Colour(Some(digit(3)), Colour::Blue);
    game = game.after([Action::Extend(R1C1), colour.clone()]);
    assert_eq!(Vec::from_iter(game.board().colouring.iter()), [(R1C1, Some(digit(3)), Colour::Blue)]);
    game.apply(colour);
    assert!(game.board().colouring.is_empty());
    game.apply(Action::Undo);
    assert!(!game.board().colouring.is_empty());
}

#[test]
fn restart_clears_only_the_player_s_work_and_undo_brings_it_back_with_its_time() {
    let mut game = marked();
    let invented = vec![Candidate::new(R1C4, digit(2))];
    game = game.after([Action::Invent(invented), Action::SetAutoCandidates(true), Action::Select(R1C1)]);
    game =
        game.after([Action::Type(Some(digit(3))), Action::Colour(None, Colour::Blue), Action::Spend(MINUTE)]);
    let before = game.now().clone();
    game.apply(Action::StartAfresh);
    let board = game.board();
    assert!(!board.has_work() && board.has_auto_candidates() && game.attempt().time.is_zero());
    assert_eq!(
        (game.clues(), board.invented.len(), game.pen()),
        (before.board.position.clues, 1, Pen::Entry)
    );
    game.apply(Action::Undo);
    assert_eq!(*game.now(), before);
}

#[test]
fn taking_a_move_back_gives_back_neither_time_nor_hints() {
    for back in [Action::Undo, Action::Backspace] {
        let mut game = playing();
        game = game.after([Action::CountHint, Action::CountHint, Action::Type(Some(digit(3)))]);
        game = game.after([Action::Spend(MINUTE), back]);
        let attempt = game.attempt();
        assert_eq!((attempt.time, attempt.hints, game.board().shown()), (MINUTE, 1, grid(EASY)));
    }
}

#[test]
fn a_mark_that_an_entry_would_hide_is_refused_with_a_remark() {
    let mut game = playing().after([Action::Type(Some(digit(3))), Action::Select(R1C4)]);
    assert_eq!(game.apply(Action::Mark(digit(3))).remark, Some(Remark::PeerHolds(digit(3))));
    assert_eq!(game.apply(Action::Mark(digit(2))).remark, None);
}
