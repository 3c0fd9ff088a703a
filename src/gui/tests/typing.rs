use super::*;
use crate::board::Cell;
use crate::testing::{EASY, grid};

#[test]
fn the_first_screen_says_how_to_begin_and_then_rests() {
    let mut window = Window::new();
    assert!(
        ["Enter a puzzle", "Solve", "Clear Board", "row 1, column 1: empty"].map(|text| window.has(text))
            == [true; 4]
    );
    assert_eq!(window.harness.run(), 1);
}

#[test]
fn a_puzzle_typed_within_one_frame_loses_no_key() {
    let mut window = Window::new();
    window.type_keys(&EASY.replacen('.', "0", 9).replacen('.', " ", 9));
    assert_eq!(window.copied(), EASY);
}

#[test]
fn a_cell_can_be_clicked_and_filled_from_the_pad() {
    let mut window = Window::new();
    for label in ["row 2, column 1: empty", "Digit 7", "Skip This Cell", "Digit 4"] {
        window.click(label);
    }
    assert_eq!(window.shown(), grid(".........7.4"));
    assert!(window.has("row 2, column 1: clue 7"));
    window.click_all(&["row 2, column 3", "Erase"]);
    assert_eq!((window.shown(), window.app().game().selected()), (grid(".........7"), Cell::new(1, 2)));
}

#[test]
fn azerty_and_the_numpad_type_digits_and_the_numpad_without_num_lock_moves() {
    let mut window = Window::new();
    let keys = [
        (Key::Quote, Key::Num4, Modifiers::NONE),
        (Key::Minus, Key::Num6, Modifiers::NONE),
        (Key::Num1, Key::Num1, Modifiers::SHIFT),
        (Key::Period, Key::Comma, Modifiers::SHIFT),
        (Key::ArrowDown, Key::Num2, Modifiers::NONE),
    ];
    window
        .send(keys.into_iter().flat_map(|(key, physical, modifiers)| stroke(key, Some(physical), modifiers)));
    assert_eq!((window.shown(), window.app().game().selected()), (grid("461"), Cell::new(1, 4)));
}

#[test]
fn arrows_stay_on_the_board_and_tab_leaves_it_for_solve() {
    let mut window = Window::with(EASY);
    for key in [Key::End, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft] {
        window.press(key);
    }
    assert_eq!(window.app().game().selected(), Cell::new(1, 7));
    window.press(Key::Tab);
    assert!(window.harness.get_by_label("Solve").is_focused());
    window.press(Key::Tab);
    window.press(Key::Enter);
    assert_eq!(window.shown(), grid(""));
    window.type_keys("5 6");
    assert_eq!(window.shown(), grid("5.6"));
}

#[test]
fn conflicting_digits_are_named_and_marked_as_they_are_typed() {
    let mut window = Window::new();
    window.type_keys("5005");
    assert!(window.has("5 appears twice in row 1."));
    assert!(window.has("row 1, column 4: clue 5, conflicting"));
}

#[test]
fn clear_board_starts_over_at_the_first_cell_and_can_be_undone() {
    let mut window = Window::new();
    window.type_keys("123");
    window.click("Clear Board");
    assert!(window.has("brings the board back"));
    window.type_keys("9");
    assert_eq!(window.shown(), grid("9"));
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    assert_eq!(window.shown(), grid("123"));
    window.send(stroke(Key::Z, None, Modifiers::COMMAND | Modifiers::SHIFT));
    assert_eq!(window.shown(), grid(""));
}

#[test]
fn the_puzzle_menu_offers_the_examples() {
    let mut window = Window::new();
    for label in ["Puzzle", "Examples", "Arto Inkala, 2012"] {
        window.click(label);
    }
    assert_eq!(window.shown(), grid(crate::testing::INKALA));
}

#[test]
fn the_menus_can_be_worked_with_the_arrow_keys() {
    let mut window = Window::new();
    window.type_keys("12");
    for key in [Key::F10, Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft, Key::ArrowDown, Key::Enter] {
        window.press(key);
        window.harness.run_steps(2);
    }
    assert_eq!(window.shown(), grid("1"));
    window.type_keys("3");
    assert_eq!(window.shown(), grid("13"));
}

#[test]
fn a_message_moves_nothing() {
    let mut window = Window::new();
    let places = |window: &Window| {
        ["Solve", "Digit 9", "Try an Example"].map(|label| window.harness.get_by_label(label).rect())
    };
    let before = places(&window);
    window.paste("hello");
    window.wait_for("The board is unchanged");
    assert_eq!(places(&window), before);
    window.press(Key::Escape);
    assert!(!window.has("The board is unchanged"));
}

#[test]
fn enter_after_each_row_loses_no_row_and_a_second_one_solves() {
    let mut window = Window::new();
    for row in 0..8 {
        window.type_keys(&EASY[row * 9..][..9]);
        window.press(Key::Enter);
    }
    assert!(window.shown() == grid(&EASY[..72]) && window.has("A row needs no Enter"));
    window.press(Key::Enter);
    window.wait_until("it is solved", |window| window.board().has_solution());
}

#[test]
fn a_double_click_on_what_was_in_the_pad_s_place_writes_nothing() {
    let mut window = Window::new();
    let pad = window.harness.get_by_label("Digit 5").rect().center();
    let click = |pressed| Event::PointerButton {
        pos: pad,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.press(Key::F1);
    window.send([Event::PointerMoved(pad), click(true), click(false)]);
    window.press(Key::Escape);
    window.send([click(true), click(false)]);
    assert_eq!(window.clues(), grid(""));
    window.let_pass(1.0);
    (0..2).for_each(|_| window.send([click(true), click(false)]));
    assert_eq!(window.clues(), grid("55"));
}

#[test]
fn after_a_click_a_second_digit_replaces_the_first() {
    let mut window = Window::new();
    window.click("row 1, column 3");
    window.type_keys("71");
    assert_eq!(window.shown(), grid("..1"));
}

#[test]
fn delete_removes_the_digit_just_typed() {
    let mut window = Window::new();
    window.type_keys("45");
    window.press(Key::Delete);
    assert_eq!(window.shown(), grid("4"));
}

#[test]
fn a_letter_among_the_81_keys_changes_nothing() {
    for at in [1, 9, 40, 80] {
        let mut window = Window::new();
        window.type_keys(&format!("{}ABCDEFGHIJKLMNOPQRSTUVWXYZ{}", &EASY[..at], &EASY[at..]));
        assert_eq!(window.board().position, classic(grid(EASY)));
        window.wait_for("Reveal a Cell");
    }
}

#[test]
fn letters_work_again_after_esc_after_the_last_cell_and_on_a_mended_puzzle() {
    let mut stopped = Window::new();
    stopped.type_keys("12M");
    assert!(stopped.has("press Esc first"));
    stopped.press(Key::Escape);
    let mut complete = Window::new();
    complete.type_keys(EASY);
    let mut mended = Window::with(EASY);
    mended.click("row 1, column 4");
    mended.type_keys("2");
    mended.wait_for("41 clues, one solution");
    for mut window in [stopped, complete, mended] {
        window.press(Key::M);
        assert_eq!(window.app().game().pen(), crate::game::Pen::Entry);
    }
}
