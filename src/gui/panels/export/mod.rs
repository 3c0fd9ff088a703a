//! Chooses what to put on paper, and how.

mod order;
mod preview;
mod saved;

pub use saved::offer_to_open;

use super::new_puzzle::choose_grade;
use super::{close_once_saved, title};
use crate::format::Item;
use crate::game::Action;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::gui::transfer::Purpose;
use crate::print::{Layout, Paper, PerPage};
use crate::storage::Settings;
use egui::{DragValue, Response, TextEdit, Ui};
use order::{Order, Puzzles};
use preview::Preview;
use std::sync::Arc;
use std::time::Duration;

/// A second's work at the slowest grade.
const MOST_NEW_PUZZLES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum WhatToPrint {
    Board,
    New,
    List,
}

pub struct Export {
    list: Option<Arc<Vec<Item>>>,
    source: WhatToPrint,
    title: String,
    /// Of new puzzles. Until one is given, they fill a page.
    count: Option<usize>,
    seed: u64,
    shows_filled_in: bool,
    is_svg: bool,
    preview: Preview,
    has_been_shown: bool,
}

impl Export {
    pub fn new(list: Option<Arc<Vec<Item>>>, of_new_puzzles: bool) -> Self {
        let at_hand = if list.is_some() { WhatToPrint::List } else { WhatToPrint::Board };
        Self {
            list,
            source: if of_new_puzzles { WhatToPrint::New } else { at_hand },
            title: String::new(),
            count: None,
            seed: fastrand::u64(..),
            shows_filled_in: false,
            is_svg: false,
            preview: Preview::default(),
            has_been_shown: false,
        }
    }

    fn count(&self, settings: &Settings) -> usize {
        self.count.unwrap_or(settings.per_page.count())
    }

    fn order(&self, settings: &Settings) -> Order {
        let &Settings { grade, symmetry, paper, per_page, print_solutions: solutions, .. } = settings;
        let (puzzles, per_page) = match (self.source, &self.list) {
            (WhatToPrint::New, _) => {
                (Puzzles::New { grade, symmetry, seed: self.seed, count: self.count(settings) }, per_page)
            }
            (WhatToPrint::List, Some(list)) => (Puzzles::List(Arc::clone(list)), per_page),
            _ => {
                (Puzzles::Board { shows_filled_in: self.shows_filled_in, is_svg: self.is_svg }, PerPage::One)
            }
        };
        Order { puzzles, layout: Layout { title: self.title.clone(), paper, per_page, solutions } }
    }

    fn new_puzzle_options(&mut self, ui: &mut Ui, settings: &mut Settings) {
        choose_grade(ui, &mut settings.grade);
        let (before, mut count) = (self.count(settings), self.count(settings));
        labelled(ui, "How many", |ui, label| {
            let field = DragValue::new(&mut count).range(1..=MOST_NEW_PUZZLES).speed(0.1);
            // Twice as long a range keeps the stepper from going round at either end.
            let stepped = widgets::stepper(ui, "number", before, 2 * MOST_NEW_PUZZLES, |ui| {
                drop(ui.add(field).labelled_by(label.id))
            });
            count = stepped.unwrap_or(count).clamp(1, MOST_NEW_PUZZLES);
        });
        self.count = (count != before).then_some(count).or(self.count);
    }
}

impl Panel for Export {
    fn outlives_edits(&self) -> bool {
        true
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Watching)
    }

    fn replaces_board(&self) -> bool {
        true
    }

    fn show_in_place_of_board(&mut self, ui: &mut Ui, _: &mut ViewContext) {
        self.preview.show(ui);
    }

    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        self.preview.follow(self.order(view.settings), view);
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, "Export for printing");
        let sources = [
            (WhatToPrint::Board, "This Board"),
            (WhatToPrint::New, "New Puzzles"),
            (WhatToPrint::List, "The List"),
        ];
        widgets::choice(ui, &mut self.source, &sources[..if self.list.is_some() { 3 } else { 2 }]);
        let (settings, is_board) = (&mut *view.settings, self.source == WhatToPrint::Board);
        match self.source {
            WhatToPrint::Board => labelled(ui, "Form", |ui, _| {
                widgets::choice(ui, &mut self.is_svg, &[(false, "PDF"), (true, "SVG")]);
            }),
            WhatToPrint::New => self.new_puzzle_options(ui, settings),
            WhatToPrint::List => {}
        }
        if !is_board {
            labelled(ui, "To a page", |ui, _| {
                widgets::choice(ui, &mut settings.per_page, &PerPage::ALL.map(|n| (n, n.count())));
            });
        }
        labelled(ui, "Title", |ui, label| {
            let field = TextEdit::singleline(&mut self.title).hint_text("None").char_limit(240).margin(5);
            ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        });
        ui.add_enabled_ui(!(is_board && self.is_svg), |ui| {
            labelled(ui, "Paper", |ui, _| {
                widgets::choice(ui, &mut settings.paper, &Paper::ALL.map(|paper| (paper, paper.name())));
            });
            ui.checkbox(&mut settings.print_solutions, "Solutions at the back");
        });
        if is_board {
            ui.checkbox(&mut self.shows_filled_in, "With the digits filled in so far");
        }
        if widgets::default_button(ui, "Export…", &mut self.has_been_shown) {
            view.ask(Command::ChooseFile(Purpose::Save(self.order(view.settings).output())));
        }
        self.preview.follow(self.order(view.settings), view);
    }

    /// It stays open until the file is written, so that a failure costs none of the choices.
    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match *command {
            Command::TurnPage(pages) | Command::Edit(Action::Move(0, pages)) => self.preview.turn(pages),
            Command::Enter => {
                view.ask(Command::ChooseFile(Purpose::Save(self.order(view.settings).output())))
            }
            _ => return close_once_saved(command, view),
        }
        Handled::Yes
    }
}

fn labelled(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui, &Response)) {
    ui.horizontal(|ui| {
        ui.set_min_height(widgets::BUTTON_HEIGHT);
        let label = ui.label(label);
        ui.add_space(74.0 - label.rect.width());
        control(ui, &label);
    });
}
