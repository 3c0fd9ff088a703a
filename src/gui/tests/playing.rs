use super::*;
use crate::logic::{Grade, grade_up_to};
use crate::testing::*;

#[test]
fn the_switch_locks_the_clues_and_the_pencil_marks() {
    let mut window = playing(EASY);
    window.press(Key::P);
    window.type_keys("273");
    assert!(window.has("row 1, column 1: candidates 2, 3 and 7"));
    window.press(Key::ArrowRight);
    window.type_keys("1");
    assert!(window.has("The clues are locked") && window.shown() == grid(EASY));
}

#[test]
fn a_mistake_is_counted_first_and_shown_only_when_asked() {
    let mut window = playing(EASY);
    window.type_keys("2");
    window.press(Key::H);
    window.wait_for("First, a mistake");
    window.press(Key::W);
    window.wait_until("the check", |window| !window.app().is_busy());
    window.wait_for("Show Which");
    assert!(window.scene().frames.is_empty());
    window.click("Show Which");
    assert_eq!(window.scene().frames[0].0, grid("2").filled());
}

#[test]
fn solve_works_from_the_clues_and_says_that_a_digit_disagrees() {
    let mut window = playing(EASY);
    window.type_keys("2");
    window.click("Solve");
    window.wait_for("1 of your digits disagrees");
    assert!(solves(&window.shown(), &grid(EASY)));
}

#[test]
fn choosing_a_step_of_the_explanation_shows_the_board_at_that_point() {
    let mut window = Window::with(EASY);
    window.ctrl(Key::E);
    window.wait_for("Explanation: easy");
    window.click("4.  ");
    assert_eq!(window.shown().filled().len(), 44);
    assert_eq!(window.app().game().board().shown(), grid(EASY));
}

#[test]
fn a_new_puzzle_has_the_chosen_grade_and_can_be_undone() {
    let mut window = Window::with(EASY);
    window.ctrl(Key::N);
    window.click("Hard");
    window.click("Create");
    window.wait_for("A new hard puzzle");
    let puzzle = window.shown();
    assert_eq!(
        (
            is_unique(&puzzle),
            grade_up_to(&window.app().game().puzzle(), Grade::Extreme, &Cancel::default()).unwrap()
        ),
        (true, Some(Grade::Hard))
    );
    window.ctrl(Key::Z);
    assert_eq!(window.shown(), grid(EASY));
}

#[test]
fn one_cell_is_revealed_by_a_click_or_a_key_and_the_rest_stays_hidden() {
    let mut window = Window::with(EASY);
    window.click("Reveal a Cell");
    window.click("row 1, column 4");
    window.wait_for("Row 1, column 4 is 2.");
    window.press(Key::Home);
    window.type_keys("2");
    window.ctrl_shift(Key::R);
    window.wait_for("Row 1, column 1 is 3, not your 2.");
    assert_eq!((window.clues(), window.shown()), (grid(EASY), grid(EASY).over(&grid("3..2"))));
}

#[test]
fn no_cell_is_revealed_from_clues_that_are_mistyped() {
    let mut window = Window::with(TWO_SOLUTIONS);
    window.ctrl_shift(Key::R);
    window.wait_for("Check the paper");
    assert_eq!(window.app().game().board().shown(), grid(TWO_SOLUTIONS));
}

#[test]
fn a_half_done_paper_is_typed_row_by_row() {
    let mut window = Window::new();
    window.type_keys(EASY);
    window.ctrl(Key::B);
    window.type_keys("39624");
    assert_eq!((window.clues(), window.app().game().board().position.entries), (grid(EASY), grid("3..2")));
}

#[test]
fn digits_typed_as_clues_become_the_player_s() {
    let mut window = Window::with(&grid(EASY).over(&grid("3..2")).to_string());
    window.right_click("row 1, column 1");
    for label in [
        "This Is My Digit",
        "Puzzle",
        "Correct the Clues",
        "Sort Clues from My Digits",
        "row 1, column 4",
        "Done",
    ] {
        window.click(label);
    }
    assert_eq!((window.clues(), window.app().game().board().position.entries), (grid(EASY), grid("3..2")));
    assert!(window.has("Digit 3, 1 left"));
}

#[test]
fn a_whole_puzzle_is_played_by_the_mouse_alone() {
    let mut window = playing(EASY);
    for right in plain_solutions(&grid(EASY), 1)[0].without(grid(EASY).filled()).digits() {
        window.click(&label_of(right.cell));
        let pad = if window.has("Pick 1") { "Pick" } else { "Digit" };
        window.click(&format!("{pad} {}", right.digit));
    }
    assert!(window.board().is_finished_by_hand() && window.has("Well done"));
}
