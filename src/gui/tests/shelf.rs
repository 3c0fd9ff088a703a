//! My Puzzles, and work coming back with its puzzle.

use super::*;
use crate::testing::*;

impl Window {
    /// The entries of each record, newest first.
    fn shelved(&mut self) -> Vec<Grid> {
        self.app().view().shelf.listed().iter().map(|go| go.entries).collect()
    }

    fn entries(&mut self) -> Grid {
        self.board().position.entries
    }
}

/// With a 3 written on `EASY`, and then an empty board.
fn begun_and_cleared() -> Window {
    let mut window = playing(EASY);
    window.type_keys("3");
    window.ctrl(Key::L);
    window
}

#[test]
fn pasting_a_puzzle_again_brings_its_work_back_and_starting_afresh_keeps_that() {
    let mut window = begun_and_cleared();
    window.paste(EASY);
    assert!(window.entries() == grid("3") && window.has("Your work on this puzzle is back"));
    window.click("Start Afresh");
    assert_eq!((window.shown(), window.shelved()), (grid(EASY), vec![grid(""), grid("3")]));
    window.ctrl(Key::Z);
    assert_eq!(window.entries(), grid("3"));
    window.ctrl(Key::Z);
    assert_eq!(window.shown(), grid(""));
}

#[test]
fn typing_a_puzzle_again_brings_its_work_back_only_after_the_last_blank() {
    let mut window = playing(INKALA);
    window.press(Key::ArrowRight);
    window.type_keys("1");
    window.ctrl(Key::L);
    window.type_keys(&INKALA[..79]);
    window.wait_for("one solution");
    window.type_keys("00");
    window.wait_for("Your work on this puzzle is back");
    assert_eq!((window.entries(), window.shelved()), (grid(".1"), vec![grid(".1")]));
}

#[test]
fn mending_a_slip_into_a_puzzle_that_was_begun_brings_its_work_back() {
    let mut window = begun_and_cleared();
    window.type_keys(&EASY.replacen(".96.4", ".96.7", 1));
    window.click_all(&["Row 1, column 5 has 7. Is it 4?", "Yes, Mend It"]);
    window.wait_until("the work is back", |window| window.entries() == grid("3"));
}

#[test]
fn a_puzzle_without_work_comes_back_unsolved_and_ready_for_corrections() {
    let mut window = Window::with(EASY);
    window.press(Key::Enter);
    window.wait_for("Solved in");
    window.type_keys("M");
    window.paste(INKALA);
    window.paste(EASY);
    assert!(
        window.shown() == grid(EASY) && !window.app().game().pen().locks_clues() && !window.has("is back")
    );
    assert_eq!(window.shelved().len(), 2);
}

#[test]
fn a_saved_game_opens_with_its_own_work_or_with_what_was_done_since() {
    let saved = format!(r#"{{"puzzle":"{EASY}","entries":"{}"}}"#, grid("...2"));
    let mut window = begun_and_cleared();
    window.paste(&saved);
    assert_eq!(window.entries(), grid("...2"));
    window.type_keys("7");
    window.ctrl(Key::L);
    window.paste(&saved);
    assert_eq!(window.shelved(), [grid("7..2"), grid("3")]);
}

#[test]
fn an_old_puzzle_s_work_outlasts_any_number_of_changes_to_others() {
    let mut window = begun_and_cleared();
    for action in (0..1100).flat_map(|_| [Action::Type(crate::board::Digit::new(1)), Action::Clear]) {
        window.app().run(Command::Edit(action));
    }
    window.paste(EASY);
    assert_eq!(window.entries(), grid("3"));
}

#[test]
fn paging_and_a_few_digits_leave_no_litter_and_no_way_in() {
    let mut window = Window::with(&format!("{EASY}\n{INKALA}"));
    window.press(Key::PageDown);
    window.press(Key::Enter);
    window.wait_for("Pause");
    window.ctrl(Key::L);
    window.type_keys("123");
    window.ctrl(Key::L);
    window.click("Close");
    assert!(window.shelved().is_empty() && window.has("Try an Example") && !window.has("My Puzzles"));
}

#[test]
fn my_puzzles_tells_of_each_filters_gives_best_times_and_resumes_by_one_click() {
    let mut window = playing(EASY);
    window.wait_for("Easy · 0:");
    window.let_pass(125.0);
    window.fill_in_the_solution();
    window.paste(INKALA);
    window.press(Key::ArrowRight);
    window.type_keys("M1H");
    window.wait_for("Extreme · ");
    window.wait_for("Tell Me More");
    window.ctrl(Key::L);
    window.click("My Puzzles");
    assert!(window.has("Pasted text, Easy · Finished, 2:0") && window.has("Best times"));
    assert!(window.has("1 hint · just now"));
    window.click("Unfinished");
    assert!(!window.has("Easy · Finished"));
    window.click("Extreme · 59 cells to go");
    assert!(window.entries() == grid(".1") && window.has("Check My Work"));
    window.ctrl(Key::Z);
    assert_eq!(window.shown(), grid(INKALA));
}

#[test]
fn a_removal_lasts_and_can_be_undone_by_mouse_or_by_keys() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::keeping(Some(folder.path()));
    window.paste(INKALA);
    window.paste(EASY);
    window.type_keys("M3");
    window.ctrl_shift(Key::O);
    window.click("Remove");
    assert_eq!(window.shelved(), [grid("")]);
    window.click("Put It Back");
    window.type_keys("5");
    window.press(Key::Delete);
    window.ctrl(Key::Z);
    assert_eq!(window.shelved(), [grid("3"), grid("")]);
    window.press(Key::ArrowRight);
    window.press(Key::Delete);
    drop(window);
    let mut window = Window::keeping(Some(folder.path()));
    assert_eq!(window.shelved(), [grid("3")]);
    window.ctrl_shift(Key::O);
    window.press(Key::Enter);
    assert_eq!(window.entries(), grid("3"));
}

#[test]
fn whoever_works_on_what_another_window_has_changed_is_told_that_both_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    Window::keeping(Some(folder.path())).paste(EASY);
    let [mut one, mut other] = [(); 2].map(|()| Window::keeping(Some(folder.path())));
    one.type_keys("M3");
    drop(one);
    other.type_keys("M7");
    other.wait_for("Both goes are kept");
    assert_eq!(other.shelved(), [grid("7"), grid("3")]);
}

#[test]
fn a_game_that_arrived_half_done_sets_no_best_time() {
    let mut window = Window::with(&format!(r#"{{"puzzle":"{EASY}","entries":"{}"}}"#, grid("3")));
    window.wait_for("Easy · 0:");
    window.let_pass(60.0);
    window.fill_in_the_solution();
    window.ctrl_shift(Key::O);
    assert!(window.has("Easy · Finished") && !window.has("Best times"));
}
