use super::*;
use crate::engine::count_solutions;
use crate::gui::look::scene::Ink;
use crate::testing::*;

#[test]
fn a_half_typed_board_is_not_nagged_and_no_solution_is_revealed() {
    let mut window = Window::new();
    window.type_keys(&EASY[..30]);
    window.wait_for("Several solutions fit so far");
    window.type_keys(&EASY[30..]);
    window.wait_for("40 clues, one solution");
    assert_eq!(window.shown(), grid(EASY));
}

#[test]
fn a_mistyped_clue_is_previewed_mended_and_taken_back() {
    let mistyped = EASY.replacen(".96.4", ".96.7", 1);
    let mut window = Window::with(&mistyped);
    window.press(Key::Enter);
    window.wait_for("Row 1, column 5: you typed 7. Is it 4?");
    window.harness.get_by_label_contains("you typed 7. Is it 4?").hover();
    window.harness.run_steps(3);
    assert_eq!((window.shown(), window.app().scene().cells_in(Ink::Preview).len()), (grid(EASY), 1));
    assert_eq!(window.app().game().clues(), grid(&mistyped));
    window.click("you typed 7. Is it 4?");
    assert_eq!(window.app().game().clues(), grid(EASY));
    window.ctrl(Key::Z);
    assert_eq!(window.app().game().clues(), grid(&mistyped));
}

#[test]
fn clues_that_no_single_slip_explains_are_marked() {
    let mut window = Window::with(&grid("11.......22").to_string());
    window.press(Key::Enter);
    window.wait_for("the 2 framed clues cannot all be right");
    assert!(window.has("The clues conflict"));
}

#[test]
fn several_solutions_can_be_stepped_through_and_made_unique() {
    let mut window = Window::with(TWO_SOLUTIONS);
    window.press(Key::Enter);
    window.wait_for("Solution 1 of 2");
    let first = window.shown();
    window.click("Next solution");
    let second = window.shown();
    assert!(first != second && second.solves(&grid(TWO_SOLUTIONS)));
    window.click("Add 1 Clue to Make It Unique");
    let clues = window.app().game().clues();
    assert!(count_solutions(&clues, 2) == 1 && second.solves(&clues));
}

#[test]
fn a_setter_is_told_whether_the_puzzle_is_minimal() {
    let mut window = Window::with(EASY);
    window.press(Key::D);
    window.wait_for("Not minimal");
    assert!(!window.app().scene().frames[0].0.is_empty());
}
