//! The controls of a replay, and its frames on the board.

use crate::board::{CellSet, Grid, Rules};
use crate::english::grouped;
use crate::game::replay::{Frame, Replay};
use crate::gui::look::cards;
use crate::gui::look::icons::{Icon, icon_button};
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::{Palette, Tone};
use crate::gui::look::widgets::{self, BUTTON_HEIGHT};
use crate::search::{DeadEnd, Event, Options, Reason, Stats};
use egui::{Slider, Ui, vec2};

/// Puts one moment of a search on the board.
pub fn show_board(clues: &Grid, grid: &Grid, guesses: CellSet, scene: &mut Scene) {
    scene.reset(clues);
    scene.fill(&grid.without(guesses), Ink::Solved);
    scene.fill(grid, Ink::Guess);
}

/// The same, with the step that led there.
pub fn show_frame(clues: &Grid, frame: &Frame, with_candidates: bool, scene: &mut Scene) {
    show_board(clues, &frame.grid, frame.guesses, scene);
    if with_candidates {
        scene.marks = scene.rules.candidates(&frame.grid);
    }
    if let Some(event) = frame.event {
        point_at(event, scene);
    }
}

fn point_at(event: Event, scene: &mut Scene) {
    let (cell, house, tone) = match event {
        Event::Single(single, Reason::Naked) => (Some(single.cell), None, Tone::Accent),
        Event::Single(single, Reason::Hidden(house)) => (Some(single.cell), Some(house), Tone::Accent),
        Event::Guess(guess, Options::Digits(..)) => (Some(guess.cell), None, Tone::Caution),
        Event::Guess(guess, Options::Places(_, house, _)) => (Some(guess.cell), Some(house), Tone::Caution),
        Event::DeadEnd(DeadEnd::NoDigit(cell)) => (Some(cell), None, Tone::Bad),
        Event::DeadEnd(DeadEnd::NoPlace(_, house)) => (None, Some(house), Tone::Bad),
        Event::Backtrack(wrong) => {
            scene.struck.push(wrong);
            (Some(wrong.cell), None, Tone::Bad)
        }
    };
    let cell: CellSet = cell.into_iter().collect();
    scene.shades.push((house.map_or(cell, |house| scene.rules.cells_of(house)), tone));
    scene.frames.push((cell, tone));
}

pub fn counters(ui: &mut Ui, Stats { singles, guesses, backtracks }: Stats) {
    let counts = [("Singles", singles), ("Guesses", guesses), ("Backtracks", backtracks)];
    cards::figures(ui, counts.map(|(name, count)| (name, grouped(count))));
}

/// The scrubber and the step buttons.
pub fn controls(ui: &mut Ui, replay: &mut Replay) {
    scrubber(ui, replay);
    let (index, size) = (replay.index(), vec2(widgets::share(ui, 4), BUTTON_HEIGHT));
    let buttons = [
        (Icon::ToStart, "Back to the start", 0),
        (Icon::Back, "Step back", index.saturating_sub(1)),
        (Icon::Forward, "Step forward", index + 1),
        (Icon::ToEnd, "Skip to the end", usize::MAX),
    ];
    ui.horizontal(|ui| {
        for (icon, name, target) in buttons {
            if icon_button(ui, icon, name, size).clicked() {
                replay.seek(target);
            }
        }
    });
}

fn scrubber(ui: &mut Ui, replay: &mut Replay) {
    let mut index = replay.index();
    let slider = ui.scope(|ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().slider_rail_height = 5.0;
        ui.spacing_mut().interact_size.y = 16.0;
        ui.visuals_mut().selection.bg_fill = Palette::of(ui).accent;
        ui.add(Slider::new(&mut index, 0..=replay.last_index()).show_value(false).smart_aim(false))
    });
    ui.accesskit_node_builder(slider.inner.id, |node| node.set_label("Position in the replay"));
    if slider.inner.changed() {
        replay.seek(index);
    }
}

pub fn caption(ui: &mut Ui, replay: &Replay, rules: &Rules) {
    // The step's number, and three lines.
    widgets::fixed_height(ui, (22.0 + 3.9 * widgets::prose_size(ui)).floor(), |ui| {
        step_in_words(ui, replay, rules)
    });
}

fn step_in_words(ui: &mut Ui, replay: &Replay, rules: &Rules) {
    let frame = replay.frame();
    let sampled = if replay.is_sampled_here() { " (sampled)" } else { "" };
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::faint(ui, format!("Step {} of {}{sampled}", grouped(frame.step), grouped(replay.total_steps())));
    let text =
        frame.event.map_or("The clues, before the search begins.".to_owned(), |event| event.caption(rules));
    if replay.is_playing() || replay.is_at_end() {
        widgets::ticker(ui, text)
    } else {
        widgets::prose(ui, text)
    };
}
