//! Chooses what to put on paper, and how.

mod order;
mod preview;
mod saved;

pub use saved::offer_to_open;

use crate::board::Kind;
use crate::format::Item;
use crate::game::{Action, Board};
use crate::gui::look::headline::Headline;
use crate::gui::look::reading_order;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::close_once_saved;
use crate::gui::panels::parts::wish::Wish;
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::gui::transfer::Purpose;
use crate::logic::Technique;
use crate::print::{Layout, Paper, PerPage};
use crate::storage::Settings;
use egui::{DragValue, Response, TextEdit, Ui};
use order::{Order, Puzzles};
use preview::Preview;
use std::sync::Arc;
use std::time::Duration;

/// A second's work for classic puzzles of the slowest grade, though far more for others.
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
    wish: Wish,
    shows_kinds: bool,
    shows_filled_in: bool,
    is_svg: bool,
    preview: Preview,
}

impl Export {
    /// For the open list if there is one, and otherwise for the board, which is of `kind`.
    pub fn at_hand(list: Option<Arc<Vec<Item>>>, kind: Kind) -> Self {
        let source = if list.is_some() { WhatToPrint::List } else { WhatToPrint::Board };
        Self {
            list,
            source,
            wish: Wish { kind, technique: None },
            shows_kinds: false,
            shows_filled_in: false,
            is_svg: false,
            preview: Preview::default(),
        }
    }

    pub fn of_new_puzzles(self, kind: Kind, technique: Option<Technique>) -> Self {
        Self { source: WhatToPrint::New, wish: Wish { kind, technique }, ..self }
    }

    fn order(&self, settings: &mut Settings) -> Order {
        let seed = *settings.worksheet.seed.get_or_insert_with(|| fastrand::u64(..));
        let Settings { paper, per_page, print_solutions: solutions, .. } = *settings;
        let (puzzles, per_page) = match (self.source, &self.list) {
            (WhatToPrint::New, _) => {
                (Puzzles::New { series: self.wish.series(settings, seed), count: count(settings) }, per_page)
            }
            (WhatToPrint::List, Some(list)) => (Puzzles::List(Arc::clone(list)), per_page),
            _ => {
                (Puzzles::Board { shows_filled_in: self.shows_filled_in, is_svg: self.is_svg }, PerPage::One)
            }
        };
        Order {
            puzzles,
            layout: Layout { title: settings.worksheet.title.clone(), paper, per_page, solutions },
        }
    }

    fn new_puzzle_options(&mut self, ui: &mut Ui, settings: &mut Settings) {
        self.wish.choose_kind(ui, &mut self.shows_kinds);
        self.wish.choose_grade(ui, settings);
        let before = count(settings);
        let mut count = before;
        labelled(ui, "How many", |ui, label| {
            let field = DragValue::new(&mut count).range(1..=MOST_NEW_PUZZLES).speed(0.1);
            // Twice as long a range keeps the stepper from going round at either end.
            let stepped = widgets::stepper(ui, "number", before, 2 * MOST_NEW_PUZZLES, |ui| {
                drop(ui.add(field).labelled_by(label.id))
            });
            count = stepped.unwrap_or(count).clamp(1, MOST_NEW_PUZZLES);
        });
        settings.worksheet.count = (count != before).then_some(count).or(settings.worksheet.count);
    }
}

impl Panel for Export {
    fn outlives_edit(&self, _: bool) -> bool {
        true
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Watching)
    }

    fn headline(&self, _: &Board) -> Option<Headline> {
        let detail =
            match (self.preview.warning(), self.wish.technique.filter(|_| self.source == WhatToPrint::New)) {
                (Some(warning), _) => warning.to_owned(),
                (None, Some(technique)) => {
                    format!("Each puzzle needs “{}”. Choose a grade for others.", technique.name())
                }
                (None, None) => "The page is shown as it will be printed.".to_owned(),
            };
        Some(Headline::new(Tone::Plain, "Export for printing", detail))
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
        let buttons = [("Export…", Command::Enter), ("Close", Command::ClosePanel)];
        view.ask_all(widgets::lead_row(ui, Emphasis::First, buttons));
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
            let mut layouter = reading_order::for_field;
            let field = TextEdit::singleline(&mut settings.worksheet.title)
                .layouter(&mut layouter)
                .hint_text("None")
                .char_limit(240)
                .margin(5);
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
        if self.source == WhatToPrint::New && widgets::wide_button(ui, "Different Puzzles") {
            settings.worksheet.seed = None;
        }
        self.preview.follow(self.order(view.settings), view);
    }

    /// It stays open until the file is written, so that a failure costs none of the choices.
    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match *command {
            Command::TurnPage(pages) | Command::Edit(Action::Move(0, pages @ (-1 | 1))) => {
                self.preview.turn(pages)
            }
            Command::Edit(Action::Move(0, far)) => self.preview.turn(far.signum() * isize::MAX),
            Command::Enter => {
                let output = self.order(view.settings).output();
                view.ask(Command::ChooseFile(Purpose::Save(output)));
            }
            _ => return close_once_saved(command, view),
        }
        Handled::Yes
    }
}

fn count(settings: &Settings) -> usize {
    settings.worksheet.count.unwrap_or(settings.per_page.count())
}

fn labelled(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui, &Response)) {
    ui.horizontal(|ui| {
        ui.set_min_height(widgets::BUTTON_HEIGHT);
        let label = ui.label(label);
        ui.add_space(74.0 - label.rect.width());
        control(ui, &label);
    });
}
