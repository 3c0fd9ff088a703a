//! Chains link by link, Explain, all steps, practice and setting.

use super::*;
use crate::cancel::Cancel;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::PanelKind;
use crate::gui::services::generating::new_puzzle;
use crate::logic::{Group, Hint, Step, Technique, all_steps, explain, grouped, hint};
use crate::testing::*;

fn hint_from(position: &Position) -> Step {
    let Ok(Hint::Step(step)) = hint(position, &Cancel::default()) else { panic!("there is a hint") };
    step
}

/// With the reasoning of the hint from `position` on show.
fn reading(position: Position) -> Window {
    let mut window = Window::at(position);
    window.type_keys("HHH");
    window.wait_for("Apply It");
    window
}

#[test]
fn a_chain_is_read_link_by_link_with_the_board_and_copied_in_eureka() {
    let position = generated(Aim::Technique(Technique::GroupedAic));
    let (step, mut window) = (hint_from(&position), reading(position));
    assert!(window.scene().arrows.is_empty() && window.scene().badges[0].1 == "?");
    let mut spots = 0;
    for inference in step.inferences() {
        let scene = window.scene();
        assert!(
            window.has(&step.text_of(inference)) && scene.spots.len() + scene.pale_spots.len() >= spots,
            "{}",
            step.text_of(inference)
        );
        assert_eq!(scene.struck.is_empty(), inference != step.inferences().last().unwrap());
        if matches!(inference.basis, crate::logic::Basis::Last(_)) {
            assert!(inference.holds.array_windows().all(|pair| scene.bonds.contains(pair)));
        }
        spots = scene.spots.len() + scene.pale_spots.len();
        window.press(Key::ArrowRight);
    }
    window.harness.get_by_label("Copy as Eureka").click_accesskit();
    window.harness.step();
    assert_eq!(Some(window.just_copied()), step.eureka());
}

#[test]
fn a_nested_chain_folds_open_and_ends_at_its_marked_contradiction() {
    let explanation = explain(&classic(grid(INKALA)), &Cancel::default()).unwrap();
    let nested_at =
        |step: &Step| step.inferences().iter().position(|inference| !inference.inner().is_empty());
    let position = explanation
        .position_before(explanation.steps.iter().position(|step| nested_at(step).is_some()).unwrap());
    let (step, mut window) = (hint_from(&position), reading(position.clone()));
    let index = nested_at(&step).unwrap();
    window.send((0..index).flat_map(|_| stroke(Key::ArrowRight, None, Modifiers::NONE)));
    window.click("Open That Chain");
    let inner = step.inferences()[index].inner();
    assert!(window.has(&step.text_of(&inner[0])) && window.shown() != position.digits());
    window.press(Key::End);
    assert!(window.has("But then") && window.scene().badges.iter().any(|badge| badge.1 == "!"));
    window.press(Key::Escape);
    assert!(window.has("Open That Chain") && window.board() == Board::new(position));
}

#[test]
fn explain_gives_results_a_summary_and_the_hardest_step_from_which_the_player_goes_on() {
    let puzzle = generated(Aim::Technique(Technique::XWing)).clues;
    let mut window = Window::with(&puzzle.to_string());
    window.ctrl(Key::E);
    window.wait_for(&explain(&classic(puzzle), &Cancel::default()).unwrap().steps[1].result());
    window.press(Key::End);
    assert!(window.has("Rated 3.2") && window.harness.query_by_label("X-wing").is_some());
    window.click("Hardest");
    assert!(window.has("can only go in") && !window.scene().struck.is_empty());
    window.click("Take Over");
    let board = window.board();
    assert!(board.has_auto_candidates() && hint_from(&board.position).technique == Technique::XWing);
    window.ctrl(Key::Z);
    assert_eq!(window.shown(), puzzle);
}

#[test]
fn neither_enter_nor_playing_on_from_the_summary_gives_the_solution_away() {
    let mut window = Window::with(EASY);
    window.ctrl(Key::E);
    window.wait_for("Take Over");
    window.press(Key::Enter);
    window.press(Key::End);
    window.click("Take Over");
    assert!(window.has("First choose the step") && window.board().shown() == grid(EASY));
}

#[test]
fn a_step_is_copied_as_text_and_its_two_sets_have_two_colours() {
    let position = generated(Aim::Technique(Technique::AlsXz));
    let (step, mut window) = (hint_from(&position), reading(position));
    window.press(Key::End);
    let frames =
        window.scene().frames.into_iter().filter(|(cells, tone)| !cells.is_empty() && *tone != Tone::Plain);
    assert!(matches!(frames.collect::<Vec<_>>()[..], [one, other] if one.0 != other.0 && one.1 != other.1));
    window.harness.get_by_label("Copy as Text").click_accesskit();
    window.harness.step();
    assert!(window.just_copied().ends_with(&step.text()));
}

/// With All Steps from Here open on `EASY`, and what it lists.
fn choosing_a_step() -> (Window, Vec<Group>) {
    let mut window = Window::with(EASY);
    let groups = grouped(all_steps(&classic(grid(EASY)), &Cancel::default()).unwrap());
    window.app().run(Command::Open(PanelKind::AllSteps));
    window.wait_for("All steps from here");
    (window, groups)
}

#[test]
fn the_arrows_go_through_all_steps_from_one_technique_to_the_next_and_enter_applies_one() {
    let (mut window, groups) = choosing_a_step();
    let [first, second] = [0, 1].map(|index| groups[index].results.last().unwrap()[0].clone());
    (0..groups[0].results.len()).for_each(|_| window.press(Key::ArrowDown));
    window.press(Key::End);
    assert!(window.has(&second.result()) && !window.has(&first.result()));
    window.press(Key::Home);
    window.press(Key::ArrowUp);
    window.press(Key::Enter);
    assert_eq!(window.shown(), grid(EASY).with_all(&first.place));
}

#[test]
fn a_technique_is_chosen_by_name_and_a_folded_step_can_still_be_read() {
    let (mut window, groups) = choosing_a_step();
    let (group, row) = (groups[1..].iter())
        .find_map(|group| Some((group, group.results.iter().position(|ways| ways.len() > 1)?)))
        .unwrap();
    window.click("Technique");
    window.click(&format!("{} ({})", group.technique.name(), group.results.len()));
    window.click(&group.results[row][0].result());
    let other = &group.results[row][1];
    window.harness.get_by_label(other.name()).click_accesskit();
    window.wait_for(other.technique.about());
}

#[test]
fn a_puzzle_for_practice_opens_at_its_step() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    for label in ["Technique to practise", "Naked single", "Create"] {
        window.click(label);
    }
    window.wait_for("The next step here is “Naked single”");
    assert_eq!(hint_from(&window.board().position).technique, Technique::NakedSingle);
}

#[test]
fn a_puzzle_for_practice_can_open_at_its_start() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    for label in ["Technique to practise", "Naked single", "From the Start", "Create"] {
        window.click(label);
    }
    window.wait_until("there is a puzzle", |window| window.clues() != grid(""));
    let position = window.board().position;
    let steps = explain(&position, &Cancel::default()).unwrap().steps;
    assert!(!position.has_work() && steps.iter().any(|step| step.technique == Technique::NakedSingle));
}

#[test]
fn a_wish_that_no_puzzle_meets_ends_with_a_message() {
    let mut window = Window::with(EASY);
    let series = Series::classic(Aim::Technique(Technique::Trial), None, 1);
    new_puzzle(series, true, &Cancel::default(), &|_| {})
        .unwrap()
        .into_iter()
        .for_each(|command| window.app().run(command));
    window.wait_for("found no puzzle that needs");
    assert_eq!(window.clues(), grid(EASY));
}

#[test]
fn check_the_clues_stays_open_and_follows_a_setter_s_edits() {
    let mut window = Window::with(INKALA);
    window.ctrl(Key::D);
    window.wait_for("(extreme)");
    window.press(Key::Delete);
    window.wait_for("292");
    assert!(window.has("Show the Solutions") && !window.has("(extreme)"));
    window.type_keys("8");
    window.wait_for("Minimal: every clue is needed");
    window.ctrl(Key::L);
    assert!(!window.has("Solutions"));
}

#[test]
fn a_setter_with_several_solutions_gets_their_number_and_a_second_d_the_suspects() {
    let mut window = Window::with(TWO_SOLUTIONS);
    window.ctrl(Key::D);
    window.click("Show the Solutions");
    window.wait_for("Solution 1 of 2");
    window.ctrl(Key::D);
    window.wait_for("Find the Slip");
    window.ctrl(Key::D);
    window.wait_for("Check the paper");
}

#[test]
fn every_arrow_of_a_nested_chain_joins_two_candidates_that_are_drawn() {
    let mut window = Window::with(INKALA);
    window.ctrl(Key::E);
    window.click("Hardest");
    let mut inner_arrows = 0;
    for _ in 0..60 {
        let scene = window.scene();
        let spots: Vec<_> = scene.spots.iter().chain(&scene.pale_spots).map(|spot| spot.0).collect();
        assert!(scene.arrows.iter().all(|arrow| spots.contains(&arrow.from) && spots.contains(&arrow.to)));
        let is_inner = window.has("Inner link");
        inner_arrows += if is_inner { scene.arrows.len() } else { 0 };
        window.press(if window.has("Open That Chain") { Key::Enter } else { Key::ArrowRight });
        if is_inner && !window.has("Inner link") {
            window.press(Key::ArrowRight);
        }
    }
    assert!(inner_arrows > 0);
}

#[test]
fn hints_alone_solve_a_killer_and_tint_the_cages_that_they_speak_of() {
    let (puzzle, solution) = random_puzzle(&mut fastrand::Rng::with_seed(2), kind(4, "killer"), 0);
    let mut window = Window::at(Position::new(puzzle));
    let mut tinted = 0;
    while window.board().position.digits() != solution {
        let step = hint_from(&window.board().position);
        window.press(Key::Escape);
        window.type_keys("HHH");
        window.wait_for("Apply It");
        let cages = step.drawing().tinted;
        assert!(window.scene().shades.contains(&(cages, Tone::Good)));
        tinted += cages.len();
        window.type_keys("H");
    }
    assert!(tinted > 0);
}
