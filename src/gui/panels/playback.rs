//! The controls of a replay, and its frames on the board.

use super::method_name;
use crate::board::words::grouped;
use crate::board::{CellSet, Grid};
use crate::game::replay::{Frame, Pace, Replay};
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::{Palette, Tone};
use crate::gui::look::widgets::{self, BUTTON_HEIGHT, Icon, icon_button};
use crate::gui::protocol::{Command, PanelKind, ViewContext};
use crate::search::{Choice, DeadEnd, Event, Method, Reason};
use crate::storage::Settings;
use clap::ValueEnum;
use egui::{ComboBox, Slider, Ui, vec2};
use std::time::Duration;

const PACES: [(Pace, &str); 5] = [
    (Pace::Automatic, "Auto speed"),
    (Pace::StepsPerSecond(1), "1 step/s"),
    (Pace::StepsPerSecond(5), "5 steps/s"),
    (Pace::StepsPerSecond(25), "25 steps/s"),
    (Pace::StepsPerSecond(250), "250 steps/s"),
];

pub struct Playback {
    pub replay: Replay,
    shows_candidates: bool,
}

/// Puts one moment of a search on the board.
pub fn show_frame(clues: &Grid, frame: &Frame, scene: &mut Scene) {
    scene.reset(clues);
    scene.fill(&frame.grid.without(frame.guesses), Ink::Solved);
    scene.fill(&frame.grid, Ink::Guess);
}

fn point_at(event: Event, scene: &mut Scene) {
    let (cell, house, tone) = match event {
        Event::Single(single, Reason::Naked) => (Some(single.cell), None, Tone::Accent),
        Event::Single(single, Reason::Hidden(house)) => (Some(single.cell), Some(house), Tone::Accent),
        Event::Guess(guess, Choice::Digits(..)) => (Some(guess.cell), None, Tone::Caution),
        Event::Guess(guess, Choice::Places(_, house, _)) => (Some(guess.cell), Some(house), Tone::Caution),
        Event::DeadEnd(DeadEnd::NoDigit(cell)) => (Some(cell), None, Tone::Bad),
        Event::DeadEnd(DeadEnd::NoPlace(_, house)) => (None, Some(house), Tone::Bad),
        Event::Backtrack(wrong) => {
            scene.struck.push(wrong);
            (Some(wrong.cell), None, Tone::Bad)
        }
    };
    let cell: CellSet = cell.into_iter().collect();
    scene.shades.push((house.map_or(cell, |house| house.cells()), tone));
    scene.frames.push((cell, tone));
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { replay, shows_candidates: false }
    }

    pub fn update(&mut self, elapsed: Duration, settings: &Settings) {
        self.shows_candidates = settings.replay_candidates;
        self.replay.advance(elapsed, settings.pace);
    }

    pub fn decorate(&self, clues: &Grid, scene: &mut Scene) {
        if self.replay.is_at_end() {
            return;
        }
        let frame = self.replay.frame();
        show_frame(clues, frame, scene);
        if self.shows_candidates {
            scene.marks = frame.grid.candidates();
        }
        if let Some(event) = frame.event {
            point_at(event, scene);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, method: Method, view: &mut ViewContext) {
        self.buttons(ui);
        self.scrubber(ui);
        widgets::fixed_height(ui, 54.0, |ui| self.caption(ui));
        options(ui, method, view);
        self.shows_candidates = view.settings.replay_candidates;
        if self.replay.is_playing() {
            ui.request_repaint();
        }
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let (replay, size) = (&mut self.replay, vec2(widgets::share(ui, 5), BUTTON_HEIGHT));
        let index = replay.index();
        let middle = if replay.is_playing() {
            (Icon::Pause, "Pause", Some(index))
        } else {
            (Icon::Play, "Play", None)
        };
        let buttons = [
            (Icon::ToStart, "Back to the start", Some(0)),
            (Icon::Back, "Step back", Some(index.saturating_sub(1))),
            middle,
            (Icon::Forward, "Step forward", Some(index + 1)),
            (Icon::ToEnd, "Skip to the end", Some(usize::MAX)),
        ];
        ui.horizontal(|ui| {
            for (icon, name, target) in buttons {
                if icon_button(ui, icon, name, size).clicked() {
                    match target {
                        Some(index) => replay.seek(index),
                        None => replay.play(),
                    }
                }
            }
        });
    }

    fn scrubber(&mut self, ui: &mut Ui) {
        let mut index = self.replay.index();
        let slider = ui.scope(|ui| {
            ui.spacing_mut().slider_width = ui.available_width();
            ui.spacing_mut().slider_rail_height = 5.0;
            ui.spacing_mut().interact_size.y = 16.0;
            ui.visuals_mut().selection.bg_fill = Palette::of(ui).accent;
            ui.add(Slider::new(&mut index, 0..=self.replay.last_index()).show_value(false).smart_aim(false))
        });
        ui.accesskit_node_builder(slider.inner.id, |node| node.set_label("Position in the replay"));
        if slider.inner.changed() {
            self.replay.seek(index);
        }
    }

    fn caption(&self, ui: &mut Ui) {
        let frame = self.replay.frame();
        let sampled = if self.replay.is_sampled_here() { " (sampled)" } else { "" };
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::faint(
            ui,
            format!("Step {} of {}{sampled}", grouped(frame.step), grouped(self.replay.total_steps())),
        );
        ui.label(match frame.event {
            _ if self.replay.is_at_end() => {
                "Every cell is filled. Play it again, or step back to see why.".to_owned()
            }
            Some(event) => event.to_string(),
            None => "The clues, before the search begins.".to_owned(),
        });
    }
}

fn options(ui: &mut Ui, method: Method, view: &mut ViewContext) {
    let methods: Vec<_> =
        Method::value_variants().iter().map(|&method| (method, method_name(method))).collect();
    let (width, mut chosen) = (widgets::share(ui, 2), method);
    ui.horizontal(|ui| {
        drop_down(ui, "Method", width, &mut chosen, &methods);
        drop_down(ui, "Speed", width, &mut view.settings.pace, &PACES);
    });
    ui.horizontal(|ui| {
        ui.checkbox(&mut view.settings.replay_candidates, "Candidates");
        ui.checkbox(&mut view.settings.animate, "Animate").on_hover_text("Play the replay after Solve");
    });
    if chosen != method {
        view.settings.method = chosen;
        view.ask(Command::ClosePanel);
        view.ask(Command::Open(PanelKind::Solve));
    }
}

fn drop_down<T: Copy + PartialEq>(ui: &mut Ui, name: &str, width: f32, value: &mut T, options: &[(T, &str)]) {
    let current = options.iter().find(|(option, _)| option == value).map_or(name, |(_, text)| text);
    let combo = ComboBox::from_id_salt(name).width(width).selected_text(current).show_ui(ui, |ui| {
        for &(option, text) in options {
            if ui.selectable_value(value, option, text).clicked() {
                ui.close();
            }
        }
    });
    ui.accesskit_node_builder(combo.response.id, |node| node.set_label(name));
}
