//! Colours cells and candidates, and keeps a digit highlighted. Both stay when it closes.

use crate::board::Digit;
use crate::game::{Action, Colour, Part};
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::look::{speech, swatch};
use crate::gui::panels::home;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use egui::Ui;

const MOST_IN_A_ROW: usize = 10;

#[derive(Default)]
pub struct Colours {
    colour: Colour,
    clicks_candidates: bool,
}

impl Colours {
    fn paint(&self, part: Part, view: &mut ViewContext) {
        view.ask(Command::Edit(Action::Colour(part, self.colour)));
    }

    /// A highlighted digit is a larger target than its mark: the whole cell.
    fn part_at(&self, nearest: Digit, view: &ViewContext) -> Part {
        self.clicks_candidates.then(|| view.game.now().highlighted.unwrap_or(nearest))
    }
}

impl Panel for Colours {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Working)
    }

    fn outlives_edit(&self, is_other_attempt: bool) -> bool {
        !is_other_attempt
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match *command {
            Command::Click(at) => {
                // A click within a selection of several colours them all.
                if !view.game.now().selection().contains(at.cell) {
                    view.ask(Command::Edit(Action::Select(at.cell)));
                }
                self.paint(self.part_at(at.digit, view), view);
            }
            Command::Edit(Action::Type(part)) => self.paint(part, view),
            Command::Space => self.paint(None, view),
            Command::Open(PanelKind::Colours) => self.colour = self.colour.next(),
            Command::Enter => view.ask(Command::ClosePanel),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let buttons = [("Done", Command::ClosePanel), ("Clear Colours", Command::Edit(Action::ClearColours))];
        view.ask_all(widgets::lead_row(ui, Emphasis::First, buttons));
        widgets::heading(ui, "Colour");
        self.colour = swatch::row(ui, self.colour).unwrap_or(self.colour);
        speech::say_on_arrival(ui, self.colour.name());
        widgets::choice(
            ui,
            &mut self.clicks_candidates,
            &[(false, "Click Cells"), (true, "Click Candidates")],
        );
        let keys =
            "Space colours the cell, and a digit that candidate. Again takes it off. O is the next colour.";
        speech::say_on_arrival(ui, keys);
        widgets::faint(ui, keys);

        ui.add_space(4.0);
        ui.heading("Highlight");
        let (before, mut chosen) = (view.game.now().highlighted, view.game.now().highlighted);
        let rules = view.game.rules();
        let digits = rules.size().digits().map(|digit| (Some(digit), rules.spell(digit)));
        let options = Vec::from_iter([(None, "None".to_owned())].into_iter().chain(digits));
        for row in options.chunks(options.len().div_ceil(options.len().div_ceil(MOST_IN_A_ROW))) {
            widgets::choice(ui, &mut chosen, row);
        }
        view.ask_all((chosen != before).then_some(Command::Edit(Action::Highlight(chosen))));
        ui.checkbox(&mut view.settings.show_pairs, "Cells with two candidates");
        home::candidates_switch(ui, view);
    }
}
