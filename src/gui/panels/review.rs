//! A board that was read from a picture, against that picture.

use super::{close_with_the_puzzle, diagnosis};
use crate::board::{Cell, CellSet, Position};
use crate::english::counted;
use crate::game::{Action, Board, Game, Role};
use crate::gui::look::headline::Headline;
use crate::gui::look::photo::{self, Photo};
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::{Palette, Tone};
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::picture::Scan;
use egui::{Context, Sense, StrokeKind, Theme, Ui, WidgetInfo, vec2};

/// The picture gives up height down to this, so that what is below it stays in view.
const SMALLEST_PICTURE: f32 = 150.0;
const ROOM_BELOW_PICTURE: f32 = 96.0;

const SIDE_BY_SIDE: &str = "Each cell shows the picture, then what was read.";

pub struct Review {
    as_read: Position,
    /// The unsure cells that have not been typed over.
    doubts: CellSet,
    photo: Photo,
}

impl Review {
    /// Asks for the cursor to go to the first doubt.
    pub fn new(scan: &Scan, ctx: &Context, view: &mut ViewContext) -> Self {
        let doubts = scan.unsure - view.game.board().position.digits().differences(&scan.position.digits());
        view.ask_all(doubts.iter().next().map(select));
        Self { as_read: scan.position, doubts, photo: Photo::new(ctx, &scan.straightened.pixels()) }
    }

    fn next_doubt(&self, after: Cell) -> Option<Cell> {
        self.doubts.iter().find(|cell| cell.index() > after.index()).or(self.doubts.iter().next())
    }

    fn picture(&self, ui: &mut Ui, view: &mut ViewContext) {
        let width = ui.available_width();
        let side = (ui.available_height() - ROOM_BELOW_PICTURE).max(SMALLEST_PICTURE).min(width - 2.0);
        let (space, response) = ui.allocate_exact_size(vec2(width, side), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, "The picture, straightened"));
        let grid = self.photo.show(ui, space);
        // Paper is light in either theme.
        let palette = Palette::in_theme(Theme::Light);
        let doubts = self.doubts.iter().map(|cell| (cell, palette.caution));
        for (cell, colour) in doubts.chain([(view.game.selected(), palette.accent)]) {
            ui.painter().rect_stroke(photo::cell_in(grid, cell), 2, (2.0, colour), StrokeKind::Middle);
        }
        if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            view.ask_all(Cell::all().find(|&cell| photo::cell_in(grid, cell).contains(at)).map(select));
        }
    }
}

fn select(cell: Cell) -> Command {
    Command::Edit(Action::Select(cell))
}

impl Panel for Review {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn outlives_edits(&self) -> bool {
        true
    }

    /// A digit that is typed over keeps its role, even if it was emptied first.
    fn overwrites_as(&self, game: &Game) -> Option<Role> {
        let of_pen = if game.pen().locks_clues() { Role::Entry } else { Role::Clue };
        let cell = game.selected();
        Some(Role::at(&game.board().position, cell).or(Role::at(&self.as_read, cell)).unwrap_or(of_pen))
    }

    fn takes_answers(&self) -> bool {
        true
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match command {
            Command::Accept | Command::Enter => {
                view.ask_all([Command::Reviewed, Command::Present(diagnosis::unless_proper(view))]);
                return Handled::Yes;
            }
            Command::Decline => view.ask_all(self.next_doubt(view.game.selected()).map(select)),
            Command::Pick(Action::Type(_))
            | Command::Edit(Action::Type(_) | Action::Delete | Action::Reassign) => {
                self.doubts.remove(view.game.selected());
            }
            // This one takes the picture's board away.
            Command::Edit(Action::Undo) if view.game.board().position == self.as_read => {
                view.ask(Command::ClosePanel);
            }
            _ => {}
        }
        close_with_the_puzzle(command, view)
    }

    fn headline(&self, _: &Board) -> Option<Headline> {
        let title = format!("{} to check", counted(self.doubts.len() as u64, "cell", "cells"));
        let detail = format!("{SIDE_BY_SIDE} Type over any that is wrong.");
        (!self.doubts.is_empty()).then(|| Headline::new(Tone::Caution, title, detail))
    }

    fn decorate(&self, scene: &mut Scene) {
        let inked = self.as_read.digits().filled() | scene.grid().filled();
        scene.insets = Some((self.photo.id(), inked | self.doubts));
        scene.guides = false;
        scene.point_at(self.doubts, Tone::Caution);
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let accept = ("Looks Right", Command::Accept);
        view.ask_all(match self.doubts.len() {
            0 => widgets::lead_row(ui, Emphasis::First, [accept]),
            _ => widgets::lead_row(ui, Emphasis::First, [accept, ("Next Doubt", Command::Decline)]),
        });
        self.picture(ui, view);
        let role = Role::at(&view.game.board().position, view.game.selected());
        let mut chosen = role;
        let roles = [(Some(Role::Clue), "A Clue"), (Some(Role::Entry), "My Digit")];
        if ui.add_enabled_ui(role.is_some(), |ui| widgets::choice(ui, &mut chosen, &roles)).inner {
            view.ask(Command::Edit(Action::Reassign));
        }
        let first = if self.doubts.is_empty() { SIDE_BY_SIDE } else { "N goes to the next doubt." };
        widgets::faint(ui, format!("{first} Enter accepts, and Undo brings back the old board."));
    }
}
