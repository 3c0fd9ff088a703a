use super::*;
use crate::game::replay::Pace;
use crate::gui::look::scene::Ink;
use crate::gui::panels;
use crate::gui::protocol::{Command, PanelKind};
use crate::search::Method;
use crate::testing::*;

/// One of Gordon Royle's puzzles, rearranged so that plain backtracking outlasts any test.
const SLOW: &str = ".................4..3..8......7.......6...1.....4...52.....6.8..2...1...47..2...9";

fn slow_search() -> Window {
    let mut window = Window::with(SLOW);
    window.app().view().settings.method = Method::Backtracking;
    // Otherwise the search gives way after a while.
    window.app().view().settings.show_search = true;
    window.press(Key::Enter);
    window.wait_for("Backtracking is still searching");
    window
}

#[test]
fn solve_fills_the_board_by_steps_reports_and_then_rests() {
    let mut window = Window::with(EASY);
    window.click("Solve");
    window.wait_for("of 41");
    assert!(window.has("One solution") && !window.shown().blanks().is_empty() && !window.has(" ms"));
    window.wait_for("Solved in");
    assert!(solves(&window.shown(), &grid(EASY)) && !window.scene().guides);
    window.wait_until("rest", |window| window.app().status.verdict().is_some());
    assert!(window.harness.try_run().is_ok());
}

#[test]
fn the_replay_steps_both_ways_and_shows_guesses_as_guesses() {
    let mut window = Window::with(INKALA);
    window.press(Key::Enter);
    for label in ["How it searches", "Back to the start", "Step forward", "Step forward", "Step back"] {
        window.click(label);
    }
    assert!(window.has("Step 1 of") && window.has("Guess "));
    assert_eq!(window.scene().cells_in(Ink::Guess).len(), 1);
    window.click("Candidates in replay");
    assert!(window.has("row 1, column 2: candidates 1, 2, 4 and 6"));
    window.press(Key::Enter);
    assert!(solves(&window.shown(), &grid(INKALA)));
}

#[test]
fn without_animation_the_solution_is_there_with_the_figures() {
    // It ends before its first report, however busy the machine is.
    let mut window = Window::with(EASY);
    window.app().view().settings.animate = false;
    window.press(Key::Enter);
    window.wait_for("Solved in");
    window.click("How it searches");
    assert!(window.has("Backtracks"));
    assert!(solves(&window.shown(), &grid(EASY)));
    window.ctrl(Key::R);
    assert_eq!(window.shown(), grid(EASY));
}

#[test]
fn stopping_the_replay_leaves_the_clues() {
    let mut window = Window::with(INKALA);
    window.press(Key::Enter);
    window.wait_for("Pause");
    window.press(Key::Escape);
    assert_eq!(window.shown(), grid(INKALA));
}

#[test]
fn the_verdict_does_not_wait_for_a_slow_method_which_can_be_stopped() {
    let mut window = slow_search();
    assert!(window.has("One solution"));
    let times = [" ms", " s ", "µs"].map(|unit| window.harness.query_all_by_label_contains(unit).count());
    assert_eq!(times.iter().sum::<usize>(), 1);
    window.harness.get_by_label("Stop").click_accesskit();
    window.harness.run_steps(2);
    assert!(!window.has("still searching"));
    assert_eq!(window.shown(), grid(SLOW));
}

#[test]
fn enter_skips_a_slow_method() {
    let mut window = slow_search();
    window.press(Key::Enter);
    assert!(solves(&window.shown(), &grid(SLOW)));
}

#[test]
fn a_late_reply_never_lands_on_a_changed_board() {
    let mut window = Window::with(EASY);
    window.send(
        [stroke(Key::Enter, None, Modifiers::NONE).to_vec(), vec![Event::Paste(INKALA.to_owned())]].concat(),
    );
    window.wait_for("21 clues, one solution");
    assert_eq!(window.shown(), grid(INKALA));
}

#[test]
fn a_panic_in_the_worker_becomes_a_message() {
    let mut window = Window::with(EASY);
    let doomed = panels::pending::prepared(&window.app().view(), "", |_| panic!("a bug"));
    window.app().run(Command::Present(doomed));
    window.wait_for("Something went wrong inside Ninefold (a bug)");
    assert_eq!(window.shown(), grid(EASY));
}

#[test]
fn few_clues_are_said_to_be_too_few_only_when_there_are_several_solutions() {
    let mut window = Window::with(&grid("123").to_string());
    window.press(Key::Enter);
    window.wait_for("Fewer than 17 clues can never be unique");
    window.paste("12..........12..........12.21..........21..........21............2..1.....1..2...");
    window.press(Key::Enter);
    window.wait_for("No solution");
    assert!(!window.has("Fewer than 17"));
}

#[test]
fn the_methods_are_compared_side_by_side() {
    let mut window = Window::with(EASY);
    window.app().run(Command::Open(PanelKind::Compare));
    window.wait_until("three results", |window| {
        window.harness.query_all_by_label_contains("Solved: ").count() == 3
    });
    assert_eq!(window.shown(), grid(EASY));
}

#[test]
fn the_three_methods_race_at_one_rate_on_boards_of_their_own() {
    let mut window = Window::with(EASY);
    window.app().view().settings.pace = Pace::StepsPerSecond(250);
    window.click_all(&["How it searches", "Compare Methods", "Race Them"]);
    window.wait_until("three finishers", |window| {
        let outcomes = window.harness.query_all_by_label_contains("Solved: ");
        outcomes.filter(|outcome| outcome.value().is_some_and(|text| text.ends_with(" steps"))).count() == 3
    });
    let steps = Method::Backtracking.start(Rules::classic(), &grid(EASY)).count();
    assert!(
        window.has("41 steps") && window.has(&format!("{steps} steps")) && !window.has("row 1, column 1")
    );
    window.press(Key::Escape);
    assert!(window.has("row 1, column 1") && window.shown() == grid(EASY));
}

#[test]
fn method_and_speed_are_chosen_before_solving_and_the_counters_follow_the_replay() {
    let mut window = Window::with(EASY);
    for label in
        ["How it searches", "Method", "Backtracking", "Speed", "1 step/s", "Solve", "Back to the start"]
    {
        window.click(label);
    }
    assert_eq!(window.app().view().settings.pace, Pace::StepsPerSecond(1));
    assert!(window.has("Guesses") && window.harness.query_all_by_label("0").count() == 3);
    window.press(Key::ArrowRight);
    window.press(Key::ArrowRight);
    assert_eq!(["0", "2"].map(|count| window.harness.query_all_by_label(count).count()), [2, 1]);
}
