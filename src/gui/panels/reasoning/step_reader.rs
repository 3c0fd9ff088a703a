//! One step, as it is being read. A chain goes link by link, and a nested chain folds open.

use super::chain_scene;
use super::step_scene;
use crate::board::Cell;
use crate::game::{Action, Board};
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Handled, ViewContext};
use crate::logic::{Inference, Step};
use egui::{Label, RichText, Sense, Ui};

pub struct StepReader {
    pub step: Step,
    /// The inference that is open in each outer chain.
    outer: Vec<usize>,
    index: usize,
}

/// What to tell a player for whom a step has switched automatic candidates on.
pub fn why_marks_changed(before: &Board, after: &Board) -> Option<&'static str> {
    (after.has_auto_candidates() && !before.has_auto_candidates()).then(|| match after.has_marks_aside() {
        true => "Each empty cell now shows its candidates. Switch automatic candidates off to see your own marks again.",
        false => "Each empty cell now shows its candidates: the digits that it can still take.",
    })
}

impl StepReader {
    /// It works a chain out, so for a deep one call it on a worker.
    pub fn new(step: Step) -> Self {
        step.inferences();
        Self { step, outer: Vec::new(), index: 0 }
    }

    /// Those of the chain that is being read.
    fn inferences(&self) -> &[Inference] {
        self.outer.iter().fold(self.step.inferences(), |inferences, &index| inferences[index].inner())
    }

    fn can_open(&self) -> bool {
        self.inferences().get(self.index).is_some_and(|inference| !inference.inner().is_empty())
    }

    /// Opens the current inference's chain, or else returns to the outer one.
    fn fold(&mut self, opens: bool) {
        if opens {
            self.outer.push(std::mem::take(&mut self.index));
        } else {
            self.index = self.outer.pop().unwrap_or(self.index);
        }
    }

    /// Left and Right go through a chain, and Home and End to its ends. Enter opens a nested one, and Esc closes it.
    pub fn intercept(&mut self, command: &Command) -> Handled {
        let Some(last) = self.inferences().len().checked_sub(1) else { return Handled::No };
        match *command {
            Command::Edit(Action::Move(0, inferences @ (-1 | 1))) => {
                match self.index.checked_add_signed(inferences) {
                    Some(index) if index <= last => self.index = index,
                    _ => self.fold(false),
                }
            }
            Command::Edit(Action::Move(0, far)) => self.index = if far > 0 { last } else { 0 },
            Command::Enter if self.can_open() => self.fold(true),
            Command::Escape if !self.outer.is_empty() => self.fold(false),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    /// The player's board once the step is taken.
    pub fn board_after(&self, mut board: Board) -> Board {
        board.deduce(&self.step.place, &self.step.removals_from(&board.position));
        board
    }

    /// Takes the step on the player's board, and then asks for `onward`.
    pub fn apply(&self, onward: Vec<Command>, view: &mut ViewContext) {
        let board = view.game.board().clone();
        let (place, eliminate) = (self.step.place.clone(), self.step.removals_from(&board.position));
        view.ask_all(place.first().map(|placed| Command::Edit(Action::Select(placed.cell))));
        view.ask(Command::Edit(Action::Deduce { place, eliminate }));
        view.ask_all(onward);
        view.ask_all(
            why_marks_changed(&board, &self.board_after(board.clone()))
                .map(|why| Command::say(Tone::Plain, why)),
        );
    }

    /// Over the position that the step is taken from.
    pub fn decorate(&self, scene: &mut Scene) {
        self.step.write_needed_marks(&mut scene.marks);
        scene.guides = false;
        let mut inferences = self.step.inferences();
        if inferences.is_empty() {
            return step_scene::draw(&self.step, scene);
        }
        for &index in &self.outer {
            chain_scene::assume(inferences, index, self.step.rules(), scene);
            inferences = inferences[index].inner();
        }
        chain_scene::draw(inferences, self.index, self.step.rules(), scene);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        if self.inferences().is_empty() {
            self.step.text().lines().for_each(|paragraph| drop(widgets::prose(ui, paragraph)));
        } else {
            self.show_inference(ui);
        }
        let is_at_start = self.outer.is_empty() && self.index == 0;
        if is_at_start && (!self.inferences().is_empty() || !self.step.drawing().links.is_empty()) {
            widgets::faint(
                ui,
                "A solid arrow makes a candidate true (blue), and a dashed one makes it false (amber). Of candidates joined by a band, one is true.",
            );
        }
        if !self.outer.is_empty() && self.index == 0 {
            widgets::faint(
                ui,
                "The ringed digits are what the outer chain supposes, and what followed from that.",
            );
        }
        // A stop for Tab lets the keyboard scroll through a long argument.
        if let Some(lesson) = self.step.lesson().filter(|_| is_at_start) {
            ui.add(
                Label::new(RichText::new(lesson).size(12.5).weak()).sense(Sense::focusable_noninteractive()),
            );
        }
        let text = |step: &Step| format!("{}: {}\n{}", step.name(), step.result(), step.text());
        let copied = match self.step.eureka() {
            Some(eureka) => {
                widgets::button_row(ui, [("Copy as Text", None), ("Copy as Eureka", Some(eureka))])
            }
            None => widgets::wide_button(ui, "Copy as Text").then_some(None),
        };
        if let Some(eureka) = copied {
            ui.copy_text(eureka.unwrap_or_else(|| text(&self.step)));
            view.ask(Command::say(Tone::Plain, "Copied the step."));
        }
    }

    fn show_inference(&mut self, ui: &mut Ui) {
        let (count, name) =
            (self.inferences().len(), if self.outer.is_empty() { "Link" } else { "Inner link" });
        let place = format!("{name} {} of {count}", self.index + 1);
        let stepped = widgets::stepper(ui, "link", self.index, count, |ui| drop(ui.label(place)));
        // A chain has ends, so it does not go round.
        self.index = stepped.filter(|index| index.abs_diff(self.index) == 1).unwrap_or(self.index);
        let text = self.step.text_of(&self.inferences()[self.index]);
        let short_name =
            (self.index == 0).then(|| text.split([' ', ',', '.']).filter_map(Cell::named).min()).flatten();
        widgets::prose(ui, text);
        if self.can_open() && widgets::wide_button(ui, "Open That Chain") {
            self.fold(true);
        } else if !self.outer.is_empty() && widgets::wide_button(ui, "Back to the Outer Chain") {
            self.fold(false);
        } else if let Some(cell) = short_name {
            widgets::faint(
                ui,
                format!("{cell} is short for {}. Left and Right go through the links.", cell.in_words()),
            );
        } else if let Some(before) = self.index.checked_sub(1) {
            widgets::faint(ui, format!("Before: {}", self.step.text_of(&self.inferences()[before])));
        }
    }
}
