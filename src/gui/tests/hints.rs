//! Hints, press by press.

use super::*;
use crate::board::{CellSet, Digit, House};
use crate::cancel::Cancel;
use crate::gui::protocol::PanelKind;
use crate::logic::{Grade, Hint, hint};
use crate::testing::*;

/// A game in which the next hint only removes candidates.
fn stuck() -> Window {
    let cancel = Cancel::default();
    let mut position = generated(Aim::Grade(Grade::Expert));
    while let Ok(Hint::Step(step)) = hint(&position, &cancel)
        && !step.place.is_empty()
    {
        step.apply(&mut position);
    }
    Window::at(position)
}

#[test]
fn a_hint_names_the_place_then_the_digit_then_the_cell_and_only_the_last_press_writes() {
    let mut window = Window::with(EASY);
    window.press(Key::H);
    window.wait_for("Look at the top-left box.");
    assert!(window.scene().highlighted.is_empty() && !window.has("idden single"));
    window.click("Tell Me More");
    assert!(window.has("Look at the 3s.") && window.shown() == grid(EASY));
    assert_eq!(window.scene().highlighted.single(), Digit::new(3));
    window.click("Show Why");
    let scene = window.scene();
    assert_eq!(
        (scene.crossed, scene.rays.len()),
        (Rules::classic().cells_of(House::Box(0)) & scene.grid().blanks(), 2)
    );
    assert_eq!((scene.marks, window.board().shown()), (NO_CANDIDATES, grid(EASY)));
    window.click("Apply It");
    assert_eq!(window.board().position.entries, grid("3"));
}

#[test]
fn apply_it_leads_on_to_a_hint_that_counts_only_if_it_is_taken_further() {
    let mut window = playing(EASY);
    window.type_keys("HHHH");
    window.wait_until("the next hint", |window| window.shown() != grid(EASY) && window.has("Tell Me More"));
    assert_eq!(window.app().game().attempt().hints, 1);
    window.type_keys("HH");
    assert_eq!(window.app().game().attempt().hints, 2);
}

#[test]
fn one_request_runs_through_the_eliminations_and_is_one_step_to_undo() {
    let mut window = stuck();
    let before = window.board();
    window.press(Key::H);
    window.click("Skip to the Next Digit");
    window.wait_for("Removed");
    assert!(window.board().position.candidates() != before.position.candidates());
    window.type_keys("HHH");
    assert_eq!((window.board().shown().filled() - before.shown().filled()).len(), 1);
    (0..2).for_each(|_| window.ctrl(Key::Z));
    assert_eq!(window.board(), before);
}

#[test]
fn partial_notes_are_no_mistake_and_come_back_after_a_hint_that_removes_candidates() {
    let mut position = stuck().board().position;
    let (cell, solution) =
        (position.digits().blanks().first().unwrap(), plain_solutions(&position.clues, 1)[0]);
    position.marks[cell.index()] =
        position.candidates()[cell.index()] - solution.get(cell).into_iter().collect();
    let mut window = Window::at(position.clone());
    window.app().run(Command::Open(PanelKind::CheckWork));
    window.wait_for("No mistakes so far");
    window.press(Key::H);
    for label in ["Tell Me More", "Show Why", "Apply It"] {
        window.click(label);
    }
    window.wait_for("to see your own marks again");
    window.wait_for("Tell Me More");
    assert!(window.board().shown_marks()[cell.index()].contains(solution.get(cell).unwrap()));
    assert_eq!(window.board().marks_aside, position.marks);
}

#[test]
fn a_hint_hides_the_player_s_highlights_and_frames() {
    let mut window = playing(EASY);
    window.press(Key::O);
    window.click_all(&["1", "Cells with two candidates", "Done"]);
    assert!(!window.scene().frames.is_empty());
    window.type_keys("HHH");
    window.wait_for("Apply It");
    let scene = window.scene();
    let framed = scene.frames.iter().fold(CellSet::EMPTY, |all, frame| all | frame.0);
    assert!(scene.highlighted.is_empty() && !scene.guides && framed.len() == 2);
}

#[test]
fn hints_alone_finish_a_puzzle_of_each_grade() {
    for grade in Grade::ALL {
        let mut window = playing(&generated(Aim::Grade(grade)).clues.to_string());
        window.press(Key::H);
        while !window.board().is_finished_by_hand() {
            let before = window.board();
            window
                .harness
                .input_mut()
                .events
                .extend([Key::H; 3].into_iter().flat_map(|key| stroke(key, None, Modifiers::NONE)));
            window.wait_until("the hint is applied", |window| window.board() != before);
        }
        window.wait_for("Solved. Well done!");
        assert!(!window.has("The puzzle is solved"));
    }
}

#[test]
fn the_answer_to_a_hint_about_one_cell_lands_in_that_cell() {
    let solution = plain_solutions(&grid(EASY), 1)[0];
    let last = Size::CLASSIC.last();
    let mut window = Window::with(&solution.with(last, None).to_string());
    window.type_keys("HH");
    window.wait_for("Show Why");
    window.type_keys(&solution.get(last).unwrap().to_string());
    assert!(window.board().is_finished_by_hand());
}

#[test]
fn the_summary_calls_a_last_cell_what_its_step_does() {
    let solution = plain_solutions(&grid(EASY), 1)[0];
    let mut window = Window::with(&solution.with(Size::CLASSIC.last(), None).to_string());
    window.ctrl(Key::E);
    window.click("Summary");
    assert!(window.has("Last cell") && !window.has("Hidden single"));
}

#[test]
fn a_hint_ends_copying_row_by_row_and_explain_counts_as_one() {
    let mut window = Window::with(EASY);
    window.ctrl(Key::B);
    window.type_keys("3");
    window.click("Hint");
    assert_eq!(window.app().game().pen(), crate::game::Pen::Entry);
    let mut window = playing(EASY);
    window.ctrl(Key::E);
    window.click("Summary");
    assert!(window.app().game().attempt().hints == 1 && window.shown() == grid(EASY));
}
