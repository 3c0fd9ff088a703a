use super::*;
use crate::board::{Puzzle, Rules};
use crate::gui::look::scene::Ink;
use crate::gui::protocol::PanelKind;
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
    window.click("Row 1, column 5 has 7. Is it 4?");
    assert_eq!((window.shown(), window.scene().cells_in(Ink::Preview).len()), (grid(EASY), 1));
    assert_eq!(window.copied(), mistyped);
    window.click("Yes, Mend It");
    assert_eq!(window.clues(), grid(EASY));
    window.ctrl(Key::Z);
    assert_eq!(window.clues(), grid(&mistyped));
}

#[test]
fn a_missed_key_is_offered_without_solve_and_only_y_mends_it() {
    let typed = format!("{}{}", &EASY[..27], &EASY[28..]);
    for keys in [typed.clone(), typed.clone() + "0"] {
        let mut window = Window::new();
        window.type_keys(&keys);
        window.wait_for(
            "A blank seems to be missing at row 4, column 2; everything after it is one cell early",
        );
        assert_eq!((window.shown(), window.clues()), (grid(EASY), grid(&typed)));
        window.press(Key::Enter);
        window.wait_until("the suspects return", |window| !window.app().is_busy());
        assert_eq!(window.clues(), grid(&typed));
        window.press(Key::Y);
        assert_eq!(window.clues(), grid(EASY));
    }
}

#[test]
fn a_doubled_key_or_row_is_mended_with_the_keys_that_did_not_fit() {
    for (doubled, text) in [(13..14, "seems to be there twice"), (9..18, "Row 2 seems to be there twice")] {
        let mut window = Window::new();
        window.type_keys(&format!("{}{}", &EASY[..doubled.end], &EASY[doubled.start..]));
        window.wait_for(text);
        window.press(Key::Y);
        assert_eq!(window.clues(), grid(EASY));
    }
}

#[test]
fn after_a_row_left_out_the_cursor_is_where_typing_must_resume() {
    let mut window = Window::new();
    window.type_keys(&format!("{}{}", &EASY[..36], &EASY[45..]));
    window.click("Row 5 seems to be left out");
    window.press(Key::Y);
    window.type_keys(&EASY[36..45]);
    assert_eq!(window.clues(), grid(EASY));
}

#[test]
fn suspects_can_be_gone_through_and_two_slips_asked_for() {
    let mut window = Window::with(UNSOLVABLE);
    window.ctrl(Key::D);
    window.wait_for("Check the paper");
    let first = window.shown();
    window.press(Key::N);
    assert_ne!(window.shown(), first);
    window.click("row 5, column 1");
    assert_eq!(window.shown(), grid(UNSOLVABLE));
    window.click("Look for Two Slips");
    window.wait_for("Two slips?");
    assert!(is_unique(&window.shown()));
}

#[test]
fn esc_leaves_the_board_as_typed_even_after_solve() {
    let mut window = Window::with(TWO_SOLUTIONS);
    window.press(Key::Enter);
    window.wait_for("Check the paper");
    window.press(Key::Escape);
    assert_eq!(window.shown(), grid(TWO_SOLUTIONS));
}

#[test]
fn the_solutions_give_way_to_a_digit_of_the_player_s() {
    let mut window = several_solutions();
    window.type_keys("M4");
    window.wait_until("the digit shows", |window| window.shown() == grid(TWO_SOLUTIONS).over(&grid("4")));
}

#[test]
fn sorting_ends_with_its_puzzle() {
    let mut window = Window::with(EASY);
    window.app().run(Command::Open(PanelKind::Sorting));
    window.ctrl(Key::L);
    window.type_keys("1 2");
    assert_eq!(window.clues(), grid("1.2"));
}

#[test]
fn clues_that_no_single_slip_explains_are_marked() {
    let mut window = Window::with(&grid("11.......22").to_string());
    window.press(Key::Enter);
    window.wait_for("The 2 framed clues cannot all be right");
    assert!(window.has("The clues conflict") && window.has("type the rest"));
}

fn several_solutions() -> Window {
    let mut window = Window::with(TWO_SOLUTIONS);
    window.press(Key::Enter);
    window.wait_for("Check the paper");
    assert!(window.has("Several solutions") && !window.has("Invent"));
    window.click("No Slip: Show the Solutions");
    window.wait_for("Solution 1 of 2");
    window
}

#[test]
fn several_solutions_get_suspects_first_and_invented_clues_stay_marked() {
    let mut window = several_solutions();
    let first = window.shown();
    window.click("Next solution");
    let second = window.shown();
    assert!(first != second && solves(&second, &grid(TWO_SOLUTIONS)));
    window.click("Invent 1 Clue");
    let clues = window.clues();
    assert!(is_unique(&clues) && solves(&second, &clues));
    window.wait_for("1 clue, marked +, is invented");
    assert_eq!(window.scene().cells_in(Ink::Invented), clues.filled() - grid(TWO_SOLUTIONS).filled());
}

#[test]
fn possible_digits_shows_the_digit_that_every_solution_has() {
    let mut window = several_solutions();
    window.click("Possible Digits");
    let (scene, both) = (window.scene(), plain_solutions(&grid(TWO_SOLUTIONS), 2));
    for cell in Size::CLASSIC.cells() {
        let digits: crate::board::DigitSet = both.iter().filter_map(|solution| solution.get(cell)).collect();
        assert_eq!(scene.grid().get(cell), digits.single());
        assert!(digits.len() == 1 || scene.marks[cell.index()] == digits);
    }
}

#[test]
fn a_setter_is_told_whether_the_puzzle_is_minimal() {
    let mut window = Window::with(EASY);
    window.ctrl(Key::D);
    window.wait_for("Not minimal");
    assert!(!window.scene().frames[0].0.is_empty());
}

#[test]
fn a_forgotten_rule_or_a_wrong_sum_is_previewed_mended_and_taken_back() {
    let made =
        |side, rules, clues| random_puzzle(&mut fastrand::Rng::with_seed(2), kind(side, rules), clues).0;
    let (diagonal, killer) = (made(9, "diagonal", 28), made(6, "killer", 0));
    let mut layout = killer.rules.layout().clone();
    layout.cages.as_mut().unwrap()[0].sum += 10;
    let wrong_sum = Puzzle::new(&Rules::new(layout).unwrap(), killer.clues);
    for (typed, printed, text) in [
        (Puzzle::classic(diagonal.clues), diagonal, "This may be a Sudoku X"),
        (wrong_sum, killer, "at row 1, column 1: is its sum"),
    ] {
        let mut window = Window::at(Position::new(typed.clone()));
        window.press(Key::Enter);
        window.click(text);
        assert_eq!(
            (window.scene().rules, window.app().game().puzzle()),
            (printed.rules.clone(), typed.clone())
        );
        window.press(Key::Y);
        assert_eq!(window.app().game().puzzle(), printed);
        window.ctrl(Key::Z);
        assert_eq!(window.app().game().puzzle(), typed);
    }
}
