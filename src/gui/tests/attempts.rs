//! The timer, going back, restarting, finishing, and coming back to it all.

use super::*;
use crate::logic::{Grade, grade_up_to};
use crate::testing::*;

impl Window {
    pub(super) fn seconds(&mut self) -> u64 {
        self.app().game().attempt().time.as_secs()
    }

    /// With no frame in between.
    pub(super) fn let_pass(&mut self, seconds: f64) {
        let now = self.harness.ctx.input(|input| input.time);
        self.harness.input_mut().time = Some(now + seconds);
        self.harness.run_steps(2);
    }

    fn set_focus(&mut self, has_it: bool) {
        self.harness.input_mut().focused = has_it;
        self.send([Event::WindowFocused(has_it)]);
    }

    /// Whether it stops asking for frames, even for later ones.
    fn comes_to_rest(&mut self) -> bool {
        self.harness.run_steps(40);
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
    }

    pub(super) fn fill_in_the_solution(&mut self) {
        let clues = self.clues();
        for right in plain_solutions(&clues, 1)[0].without(clues.filled()).digits() {
            for action in [Action::Select(right.cell), Action::Type(Some(right.digit))] {
                self.app().run(Command::Edit(action));
            }
        }
        self.harness.step();
    }
}

#[test]
fn the_timer_runs_only_in_a_game_and_pauses_while_the_window_is_left() {
    let mut window = Window::with(EASY);
    window.let_pass(30.0);
    assert!(window.seconds() == 0 && !window.has("0:00"));
    window.press(Key::M);
    window.let_pass(65.0);
    window.wait_for("Easy · 1:0");
    window.set_focus(false);
    let seconds = window.seconds();
    window.let_pass(600.0);
    assert!(window.has(", paused") && window.seconds() == seconds && window.comes_to_rest());
}

#[test]
fn no_timer_shows_beside_a_question_about_a_game_that_has_not_begun() {
    let mut window = Window::with(EASY);
    window.send(
        [(Key::M, Modifiers::NONE), (Key::N, Modifiers::COMMAND)]
            .into_iter()
            .flat_map(|(key, held)| stroke(key, None, held)),
    );
    assert!(window.has("New puzzle") && !window.has("0:00"));
}

#[test]
fn a_hidden_timer_goes_on_without_a_frame() {
    let mut window = playing(EASY);
    window.wait_for("Easy · 0:");
    assert!(!window.comes_to_rest());
    window.click("Easy · 0:");
    window.send([Event::PointerGone]);
    assert!(window.comes_to_rest() && window.has("Easy") && !window.has("0:0"));
    window.let_pass(100.0);
    assert!(window.seconds() >= 100);
}

#[test]
fn check_my_work_goes_back_to_the_last_right_board_and_that_can_be_undone() {
    let mut window = playing(EASY);
    for (cell, digit) in [("row 1, column 1", "3"), ("row 1, column 4", "7"), ("row 2, column 2", "7")] {
        window.click(cell);
        window.type_keys(digit);
    }
    let wrong = window.board();
    window.press(Key::W);
    window.click("Go Back to Where All Was Right");
    assert!(window.has("Went back 2 moves") && window.board().position.entries == grid("3"));
    window.ctrl(Key::Z);
    assert_eq!(window.board(), wrong);
}

#[test]
fn work_that_came_with_its_mistake_has_no_board_to_go_back_to() {
    let mut window = Window::with(EASY);
    window.paste(&format!(":0000:x:+2{}:::", &EASY[1..]));
    window.press(Key::W);
    window.wait_for("Show Which");
    assert!(!window.has("Go Back"));
}

#[test]
fn starting_afresh_keeps_the_clues_and_begins_the_time_again() {
    let mut window = playing(EASY);
    window.type_keys("3");
    window.let_pass(100.0);
    window.click("Play");
    window.click("Start Afresh");
    assert!(window.shown() == grid(EASY) && window.seconds() < 100 && window.has("Started afresh."));
}

#[test]
fn finishing_gives_the_time_and_the_hints_and_then_another_of_the_grade() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    window.click("Hard");
    window.click("Create");
    window.wait_for("Hard · 0:");
    window.press(Key::H);
    window.wait_for("Tell Me More");
    window.let_pass(600.0);
    window.fill_in_the_solution();
    assert!(
        window.scene().wave.is_some() && window.has("You finished it in 10:") && window.has("with 1 hint.")
    );
    window.let_pass(5.0);
    assert!(window.scene().wave.is_none() && window.comes_to_rest());
    let finished = window.clues();
    window.app().view().settings.grade = Grade::Easy;
    window.click("Another Puzzle");
    window.wait_until("there is another", |window| window.clues() != finished);
    assert_eq!(
        (
            grade_up_to(&Puzzle::classic(window.clues()), Grade::Extreme, &Cancel::default()).unwrap(),
            window.seconds()
        ),
        (Some(Grade::Hard), 0)
    );
}
