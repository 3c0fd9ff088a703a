//! Highlights, marks by modifier, several cells and colours.

use super::*;
use crate::board::{Cell, CellSet, Digit};
use crate::game::{Colour, Pen};
use crate::testing::*;

impl Window {
    fn highlighted(&mut self) -> String {
        self.scene().highlighted.as_word()
    }

    pub(super) fn centre_of(&self, label: &str) -> Pos2 {
        self.harness.get_by_label_contains(label).rect().center()
    }

    fn selection(&mut self) -> String {
        format!("{:?}", self.app().game().now().selection())
    }
}

#[test]
fn the_digit_that_is_selected_or_pointed_at_is_highlighted() {
    let mut window = playing(EASY);
    window.press(Key::ArrowRight);
    assert_eq!(window.highlighted(), "9");
    for (label, digit) in [("row 1, column 3", "6"), ("Digit 4", "4")] {
        window.send([Event::PointerMoved(window.centre_of(label))]);
        window.wait_until("the mouse has rested", |window| window.highlighted() == digit);
    }
    window.press(Key::ArrowLeft);
    assert_eq!(window.highlighted(), "");
}

#[test]
fn the_highlighted_digit_s_pencil_marks_are_painted_on_discs() {
    let mut window = playing(EASY);
    let cells_with_a_disc = |window: &Window| -> CellSet {
        let has_one = |cell: &Cell| {
            let rect = window.harness.get_by_label_contains(&label_of(*cell)).rect();
            window.shapes().any(|shape| matches!(shape, Shape::Circle(disc) if rect.contains(disc.center)))
        };
        Size::CLASSIC.cells().filter(has_one).collect()
    };
    window.ctrl_shift(Key::P);
    assert_eq!(cells_with_a_disc(&window), CellSet::EMPTY);
    window.press(Key::ArrowRight);
    let nines = window.board().cells_marked(Digit::new(9).unwrap());
    assert!(!nines.is_empty() && cells_with_a_disc(&window) == nines);
}

#[test]
fn a_digit_stays_highlighted_with_its_places_until_esc() {
    let mut window = playing(EASY);
    window.ctrl_shift(Key::P);
    (0..2).for_each(|_| window.click("row 1, column 3"));
    window.press(Key::Home);
    assert_eq!(window.highlighted(), "6");
    window.press(Key::O);
    window.click_all(&["7", "Done"]);
    let places = window.board().cells_marked(Digit::new(7).unwrap());
    assert_eq!((window.highlighted().as_str(), window.scene().shades[0].0), ("7", places));
    window.press(Key::Escape);
    assert_eq!(window.highlighted(), "");
}

#[test]
fn a_placed_digit_is_counted_on_the_pad_and_leaves_its_peers_marks() {
    let mut window = playing(EASY);
    window.type_keys("P23M");
    assert!(window.has("Digit 2, 8 left"));
    window.click("row 1, column 4");
    window.click("Digit 2");
    assert!(window.has("Digit 2, 7 left") && window.has("row 1, column 1: candidates 3"));
}

#[test]
fn alt_ctrl_or_a_right_click_writes_a_mark_on_any_layout_and_shift_writes_the_digit() {
    let mut window = playing(EASY);
    // AZERTY's 4 and 6 keys, without Shift, and then a US keyboard's 2.
    window.send(stroke(Key::Quote, Some(Key::Num4), Modifiers::ALT));
    window.send(stroke(Key::Minus, Some(Key::Num6), Modifiers::ALT));
    window.ctrl(Key::Num2);
    window.right_click("Digit 8");
    assert!(window.has("row 1, column 1: candidates 2, 4, 6 and 8"));
    window.send(stroke(Key::Num3, Some(Key::Num3), Modifiers::SHIFT));
    assert_eq!((window.board().position.entries, window.app().game().pen()), (grid("3"), Pen::Entry));
}

#[test]
fn several_cells_are_selected_by_keys_by_clicks_or_by_dragging_and_marked_at_once() {
    let mut window = playing(EASY);
    window.send(stroke(Key::ArrowDown, None, Modifiers::SHIFT));
    window.harness.get_by_label_contains("row 1, column 4").click_modifiers(Modifiers::COMMAND);
    window.harness.run_steps(3);
    assert_eq!(window.selection(), "{r1c1, r1c4, r2c1}");
    window.press(Key::Num2);
    assert_eq!(format!("{:?}", window.board().cells_marked(Digit::new(2).unwrap())), "{r1c1, r1c4}");
    window.press(Key::Escape);
    assert_eq!(window.selection(), "{r1c4}");
    window.drag(
        &["row 5, column 1", "row 5, column 4", "row 7, column 6"].map(|label| window.centre_of(label)),
    );
    assert_eq!(window.selection(), "{r5c1, r5c2, r5c3, r5c4, r6c5, r7c6}");
}

#[test]
fn a_drag_so_quick_that_it_moves_in_its_first_frame_starts_where_it_was_pressed() {
    let mut window = playing(EASY);
    let [from, to] = ["row 5, column 1", "row 5, column 3"].map(|label| window.centre_of(label));
    let press = Event::PointerButton {
        pos: from,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    };
    window.send([Event::PointerMoved(from), press, Event::PointerMoved(to)]);
    assert_eq!(window.selection(), "{r5c1, r5c2, r5c3}");
}

#[test]
fn while_clues_are_entered_a_click_that_slips_selects_its_own_cell() {
    let mut window = Window::new();
    window.drag(&["row 5, column 1", "row 5, column 2"].map(|label| window.centre_of(label)));
    assert_eq!(window.selection(), "{r5c1}");
}

#[test]
fn cells_and_candidates_are_coloured_by_keys_and_by_clicks() {
    let mut window = playing(EASY);
    window.ctrl_shift(Key::P);
    window.press(Key::O);
    window.press(Key::Space);
    window.type_keys("O7");
    assert!(window.has("row 1, column 1: candidates 2, 3, 7 in blue and 8, coloured yellow"));
    window.click("Purple");
    window.click("Click Candidates");
    let cell = window.harness.get_by_label_contains("row 1, column 4").rect();
    window.drag(&[cell.lerp_inside(egui::vec2(0.5, 0.2))]);
    assert_eq!(window.board().colouring.get(Cell::new(0, 3), Digit::new(2)), Some(Colour::Purple));
    window.click("Clear Colours");
    assert!(window.board().colouring.is_empty() && window.shown() == grid(EASY));
    window.click("Done");
    window.ctrl(Key::Z);
    assert_eq!(window.scene().colouring.iter().count(), 3);
}

#[test]
fn colouring_outlasts_an_undo_but_not_one_to_another_puzzle() {
    let mut window = Window::with(INKALA);
    window.paste(EASY);
    window.press(Key::O);
    window.press(Key::Space);
    window.ctrl(Key::Z);
    assert!(window.has("Clear Colours") && window.board().colouring.is_empty());
    window.ctrl(Key::Z);
    assert!(!window.has("Clear Colours") && window.shown() == grid(INKALA));
}

#[test]
fn cells_with_two_candidates_are_framed_on_request() {
    let mut window = playing(EASY);
    assert!(window.scene().frames.is_empty());
    window.press(Key::O);
    window.click_all(&["Automatic candidates", "Cells with two candidates"]);
    let scene = window.scene();
    let pairs = Size::CLASSIC.cells().filter(|cell| scene.marks[cell.index()].len() == 2);
    assert!(!scene.frames[0].0.is_empty() && scene.frames[0].0 == pairs.collect());
}
