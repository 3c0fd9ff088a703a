//! Other kinds of puzzle in the window: entering, solving, playing, copying and keeping them.

use super::*;
use crate::format;
use crate::testing::{kind, random_puzzle};
use fastrand::Rng;

fn made(side: usize, rules: &str) -> (Puzzle, Grid) {
    let clues = if rules.contains("killer") { 0 } else { side * side * 3 / 5 };
    random_puzzle(&mut Rng::with_seed(1), kind(side, rules), clues)
}

fn json(puzzle: &Puzzle) -> String {
    let mut text = Vec::new();
    format::Format::Json.write_position(&Position::new(puzzle.clone()), &mut text);
    String::from_utf8(text).unwrap()
}

impl Window {
    fn of_kind(choices: &[&str]) -> Self {
        let mut window = Self::new();
        window.click("Kind: Classic");
        window.click_all(choices);
        window.click("Done");
        window
    }

    fn puzzle(&mut self) -> Puzzle {
        self.app().game().puzzle()
    }

    fn middle_of(&self, cell: Cell) -> Pos2 {
        self.centre_of(&(label_of(cell) + ":"))
    }

    pub(super) fn drag_over(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let points = Vec::from_iter(cells.into_iter().map(|cell| self.middle_of(cell)));
        self.drag(&points);
    }
}

#[test]
fn every_kind_is_pasted_solved_copied_and_found_again_after_a_restart() {
    for (side, rules) in [(6, "killer"), (7, "jigsaw"), (9, "diagonal windoku"), (16, "")] {
        let ((puzzle, solution), folder) = (made(side, rules), tempfile::tempdir().unwrap());
        let mut window = Window::keeping(Some(folder.path()));
        window.paste(&json(&puzzle));
        window.press(Key::Enter);
        window.wait_for("Solved in");
        let copied = window.copied();
        assert!(copied.contains(&solution.to_string()) && copied.starts_with('{') != puzzle.rules.is_plain());
        drop(window);
        assert_eq!(Window::keeping(Some(folder.path())).puzzle(), puzzle);
    }
}

#[test]
fn cages_are_dragged_and_summed_with_the_running_total_in_view() {
    let mut window = Window::of_kind(&["Killer"]);
    window.drag_over([Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 1)]);
    window.type_keys("20");
    window.press(Key::Enter);
    assert!(window.has("78 cells in no cage") && window.has("20 of 405") && !window.has("Solved"));
    assert!(window.has("row 2, column 2: empty; cage of 20 in 3 cells"));
    window.drag_over([Cell::new(4, 4), Cell::new(4, 5)]);
    window.click_all(&["Figure 2", "Figure 0"]);
    assert!(window.has("2 cells cannot make 20"));
}

#[test]
fn drags_and_sums_that_arrive_in_one_slow_frame_keep_their_order_and_their_corners() {
    let mut window = Window::of_kind(&["Killer"]);
    let mut events = Vec::new();
    for (cells, sum) in [([(0, 0), (0, 1), (1, 1)], Key::Num7), ([(1, 0), (2, 0), (2, 1)], Key::Num9)] {
        let points = cells.map(|(row, column)| window.middle_of(Cell::new(row, column)));
        events.extend([Event::PointerMoved(points[0]), button(points[0], true)]);
        events.extend(points.map(Event::PointerMoved).into_iter().chain([button(points[2], false)]));
        events.extend(stroke(sum, None, Modifiers::NONE));
    }
    window.send(events);
    window.wait_for("75 cells in no cage");
    assert!(
        window.has("row 1, column 2: empty; cage of 7") && window.has("row 3, column 1: empty; cage of 9")
    );
}

#[test]
fn half_painted_regions_outlast_a_restart_and_hold_back_solve_and_copy() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::keeping(Some(folder.path()));
    window.click_all(&["Kind: Classic", "Jigsaw", "Done"]);
    window.drag_over((0..4).map(|column| Cell::new(0, column)));
    drop(window);
    let mut window = Window::keeping(Some(folder.path()));
    assert!(window.has("This one has 4 of its 9 cells"));
    window.press(Key::Enter);
    assert!(
        window.has("Finish the regions first: the region at r1c1 has 4 cells") && !window.app().is_busy()
    );
    window.send([Event::Copy]);
    assert!(window.harness.output().platform_output.commands.is_empty());
}

#[test]
fn a_rule_that_is_switched_off_and_on_again_has_its_cages_back() {
    let (puzzle, _) = made(6, "killer");
    let mut window = Window::with(&json(&puzzle));
    window.click_all(&["Kind: Killer 6×6", "Killer: cages"]);
    assert!(window.puzzle().rules.is_plain());
    window.click("Killer: cages");
    assert_eq!(window.puzzle(), puzzle);
}

#[test]
fn keys_write_the_digits_as_the_paper_spells_them() {
    let large = |symbols: &str| format!(r#"{{"puzzle":"{:.<256}","symbols":"{symbols}"}}"#, "");
    for (symbols, keys) in
        [("123456789ABCDEFG", "1G0A"), ("0123456789ABCDEF", "0F.9"), ("ABCDEFGHIJKLMNOP", "AP0J")]
    {
        let mut window = Window::with(&large(symbols));
        window.type_keys(keys);
        assert_eq!(window.clues().values()[..5], [1, 16, 0, 10, 0], "{symbols}");
        assert!(window.has(&format!("row 1, column 2: clue {}", &keys[1..2])));
    }
}

#[test]
fn a_digit_that_a_small_board_lacks_changes_nothing_and_says_so() {
    let mut window = Window::of_kind(&["Size", "6×6"]);
    window.type_keys("67");
    assert!(
        window.has("This 6×6 board has the digits 1 to 6") && window.has("Digit 6") && !window.has("Digit 7")
    );
    assert_eq!(window.clues().filled().len(), 1);
}

#[test]
fn conflicts_follow_the_rules() {
    let mut window = Window::with(&format!("{:.<80}5", 5));
    assert!(!window.has("conflict"));
    window.click_all(&["Kind: Classic", "Diagonal", "Done"]);
    assert!(window.has("5 appears twice in the diagonal from the top left"));
}

#[test]
fn a_player_sees_the_combinations_that_the_selected_cage_has_left() {
    let cage = r#"{"sum":8,"cells":["r1c1","r1c2","r1c3"]}"#;
    let mut window = playing(&format!(r#"{{"puzzle":"{:.<81}","cages":[{cage}]}}"#, ""));
    assert!(window.has("1+2+5   1+3+4"));
    window.type_keys("3");
    assert!(window.has("1+3+4") && !window.has("1+2+5"));
    window.type_keys("7");
    assert!(window.has("A cage misses its sum") && window.has("can no longer be made"));

    let line = format!(r#"{{"puzzle":"{:.<81}","cages":[{cage}]}}"#, "");
    let mut window = Window::with(&format!("{line}\n{line}"));
    window.click("My Digits");
    assert!(window.has("Solve All") && window.has("1+2+5   1+3+4"));
}

#[test]
fn reveal_follows_the_rules() {
    let (puzzle, solution) = made(6, "killer");
    let (mut window, cell) = (Window::with(&json(&puzzle)), puzzle.clues.blanks().first().unwrap());
    window.app().run(Command::Edit(Action::Select(cell)));
    window.ctrl_shift(Key::R);
    window.wait_until("a digit is revealed", |window| window.shown().get(cell).is_some());
    assert_eq!(window.shown().get(cell), solution.get(cell));
}
