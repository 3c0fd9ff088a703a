//! A board that was read from a picture, against that picture.

use super::diagnosis;
use crate::board::{Cell, CellSet, Position};
use crate::game::{Action, Board, Game, Role};
use crate::gui::look::headline::Headline;
use crate::gui::look::photo::Photo;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::gui::services::headlines;
use crate::picture::Scan;
use egui::{Context, Ui};

const ROOM_BELOW_PICTURE: f32 = 96.0;

const SIDE_BY_SIDE: &str = "Each cell shows the picture, then what was read.";

pub struct Review {
    as_read: Position,
    unsure: CellSet,
    photo: Photo,
}

impl Review {
    /// Asks for the cursor to go to the first doubt.
    pub fn new(scan: &Scan, ctx: &Context, view: &mut ViewContext) -> Self {
        view.ask_all(view.game.board().doubts.first().map(select));
        Self {
            as_read: scan.position.clone(),
            unsure: scan.unsure,
            photo: Photo::new(ctx, &scan.straightened.pixels()),
        }
    }
}

fn next_doubt(game: &Game) -> Option<Cell> {
    let doubts = game.board().doubts;
    doubts.iter().find(|cell| cell.index() > game.selected().index()).or(doubts.first())
}

fn select(cell: Cell) -> Command {
    Command::Edit(Action::Select(cell))
}

impl Panel for Review {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn outlives_edit(&self, is_other_attempt: bool) -> bool {
        !is_other_attempt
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
                view.ask_all([
                    Command::Edit(Action::Confirm),
                    Command::Present(diagnosis::of_picture(view, self.photo.clone())),
                ]);
                return Handled::Yes;
            }
            Command::Decline => view.ask_all(next_doubt(view.game).map(select)),
            _ => {}
        }
        Handled::No
    }

    fn headline(&self, board: &Board) -> Option<Headline> {
        let advice = format!("{SIDE_BY_SIDE} Type over any that is wrong.");
        (!board.doubts.is_empty()).then(|| headlines::doubts(board, &advice))
    }

    fn decorate(&self, scene: &mut Scene) {
        let inked = self.as_read.digits().filled() | scene.grid().filled();
        scene.insets = Some((self.photo.id(), inked | self.unsure));
        scene.guides = false;
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let doubts = view.game.board().doubts;
        let accept = ("Looks Right", Command::Accept);
        view.ask_all(match (doubts - CellSet::only(view.game.selected())).len() {
            0 => widgets::lead_row(ui, Emphasis::First, [accept]),
            _ => widgets::lead_row(ui, Emphasis::First, [accept, ("Next Doubt", Command::Decline)]),
        });
        let frames = [(doubts, Tone::Caution), (CellSet::only(view.game.selected()), Tone::Accent)];
        view.ask_all(self.photo.show_grid(ui, ROOM_BELOW_PICTURE, &frames).map(select));
        let role = Role::at(&view.game.board().position, view.game.selected());
        let mut chosen = role;
        let roles = [(Some(Role::Clue), "A Clue"), (Some(Role::Entry), "My Digit")];
        if ui.add_enabled_ui(role.is_some(), |ui| widgets::choice(ui, &mut chosen, &roles)).inner {
            view.ask(Command::Edit(Action::Reassign));
        }
        let first = if doubts.is_empty() { SIDE_BY_SIDE } else { "N goes to the next doubt." };
        widgets::faint(
            ui,
            format!("{first} To correct a cell, type over it or click it twice. Enter accepts."),
        );
    }
}
