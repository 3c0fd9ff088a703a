//! A board that was read from a picture, against that picture.

use super::diagnosis;
use crate::board::{Cell, CellSet, Position};
use crate::english::capitalized;
use crate::game::{Action, Board, Game, Pen, Role};
use crate::gui::look::headline::Headline;
use crate::gui::look::photo::{GridView, Photo};
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::{Palette, Tone};
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::gui::services::headlines;
use crate::picture::{Scan, Unsure};
use egui::{Context, Ui};

const ROOM_BELOW_PICTURE: f32 = 96.0;
const ROOM_FOR_PENS: f32 = 34.0;

const SIDE_BY_SIDE: &str = "Each cell shows the picture beside what was read.";

pub struct Review {
    as_read: Position,
    unsure: Unsure,
    photo: Photo,
}

impl Review {
    /// Asks for the cursor to go to the first doubt.
    pub fn new(scan: &Scan, ctx: &Context, view: &mut ViewContext) -> Self {
        let photo = Photo::new(ctx, &scan.straightened.pixels());
        let review = Self { as_read: scan.position.clone(), unsure: scan.unsure, photo };
        review.go_to(view.game.board().doubts.first(), view);
        review
    }

    /// Selects `cell`, with the pen that corrects what is in doubt there.
    fn go_to(&self, cell: Option<Cell>, view: &mut ViewContext) {
        let Some(cell) = cell else { return };
        view.ask(Command::Edit(Action::Select(cell)));
        self.take_pen_for(cell, view);
    }

    fn take_pen_for(&self, cell: Cell, view: &mut ViewContext) {
        let Unsure { regions, cages, digits, .. } = self.unsure;
        let pens = [(regions, Pen::Region), (cages, Pen::Cage), (digits, self.pen_for_digits(view.game))];
        let is_doubted = |cells: CellSet| (cells & view.game.board().doubts).contains(cell);
        let pen = pens.into_iter().find_map(|(cells, pen)| is_doubted(cells).then_some(pen));
        view.ask_all(pen.filter(|&pen| pen != view.game.pen()).map(set_pen));
    }

    fn pen_for_digits(&self, game: &Game) -> Pen {
        if game.pen().outlines() { Pen::suiting(&self.as_read) } else { game.pen() }
    }

    /// Only a killer or a jigsaw has a choice.
    fn choose_pen(&self, ui: &mut Ui, view: &mut ViewContext) {
        let named = |pen| match pen {
            Pen::Region => (pen, "Regions"),
            Pen::Cage => (pen, "Cages"),
            _ => (self.pen_for_digits(view.game), "Digits"),
        };
        let pens = Vec::from_iter(Pen::for_entering(view.game.rules()).into_iter().map(named));
        let mut chosen = view.game.pen();
        if pens.len() > 1 && widgets::choice(ui, &mut chosen, &pens) {
            view.ask(set_pen(chosen));
        }
    }

    fn advice(&self, game: &Game) -> &'static str {
        match game.pen() {
            _ if (self.unsure.houses & game.board().doubts).contains(game.selected()) => {
                "Do the diagonals or the windows count? If they were misread, change the Kind."
            }
            Pen::Cage => "To correct a sum, type over it. To correct a cage, drag over it and type its sum.",
            Pen::Region => "To correct a wall, drag from a region into the cell that it lacks.",
            _ => "To correct a cell, type over it or click it twice.",
        }
    }
}

fn next_doubt(game: &Game) -> Option<Cell> {
    let doubts = game.board().doubts;
    doubts.iter().find(|cell| cell.index() > game.selected().index()).or(doubts.first())
}

fn set_pen(pen: Pen) -> Command {
    Command::Edit(Action::SetPen(pen))
}

fn choose_role(ui: &mut Ui, view: &mut ViewContext) {
    let role = Role::at(&view.game.board().position, view.game.selected());
    let mut chosen = role;
    let roles = [(Some(Role::Clue), "A Clue"), (Some(Role::Entry), "My Digit")];
    if ui.add_enabled_ui(role.is_some(), |ui| widgets::choice(ui, &mut chosen, &roles)).inner {
        view.ask(Command::Edit(Action::Reassign));
    }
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
        let role = Role::at(&game.board().position, cell).or(Role::at(&self.as_read, cell));
        (!game.pen().outlines()).then_some(role.unwrap_or(of_pen))
    }

    fn takes_answers(&self) -> bool {
        true
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match command {
            Command::Accept | Command::Enter if view.game.rules().unfinished().is_none() => {
                view.ask_all(view.game.pen().outlines().then(|| set_pen(self.pen_for_digits(view.game))));
                view.ask_all([
                    Command::Edit(Action::Confirm),
                    Command::Present(diagnosis::of_picture(view, self.photo.clone())),
                ]);
                return Handled::Yes;
            }
            Command::Decline => self.go_to(next_doubt(view.game), view),
            Command::Click(at) => self.take_pen_for(at.cell, view),
            _ => {}
        }
        Handled::No
    }

    fn headline(&self, board: &Board) -> Option<Headline> {
        let advice = format!("{SIDE_BY_SIDE} Type over any that is wrong.");
        let is_whole = board.rules().unfinished().is_none();
        (is_whole && !board.doubts.is_empty()).then(|| headlines::doubts(board, &advice))
    }

    fn decorate(&self, scene: &mut Scene) {
        let inked = self.as_read.digits().filled() | scene.grid().filled();
        scene.insets = Some((self.photo.id(), inked | self.unsure.digits));
        scene.guides = false;
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let doubts = view.game.board().doubts;
        let accept = ("Looks Right", Command::Accept);
        view.ask_all(match (doubts - CellSet::only(view.game.selected())).len() {
            0 => widgets::lead_row(ui, Emphasis::First, [accept]),
            _ => widgets::lead_row(ui, Emphasis::First, [accept, ("Next Doubt", Command::Decline)]),
        });
        if let Some(warning) = self.unsure.warning() {
            ui.colored_label(Palette::of(ui).caution, format!("{}.", capitalized(warning)));
        }
        let (rules, pen, selected) = (view.game.rules(), view.game.pen(), view.game.selected());
        let part = GridView { size: rules.size(), near: (pen == Pen::Cage).then_some(selected) };
        let room = ROOM_BELOW_PICTURE + if Pen::for_entering(rules).len() > 1 { ROOM_FOR_PENS } else { 0.0 };
        let frames = [(doubts, Tone::Caution), (CellSet::only(selected), Tone::Accent)];
        self.go_to(self.photo.show_grid(ui, part, room, &frames), view);
        self.choose_pen(ui, view);
        if !pen.outlines() {
            choose_role(ui, view);
        }
        let first = match (doubts.is_empty(), pen.outlines()) {
            (false, _) => "N goes to the next doubt. ",
            (true, false) => &format!("{SIDE_BY_SIDE} "),
            (true, true) => "",
        };
        widgets::faint(ui, format!("{first}{} Enter accepts.", self.advice(view.game)));
    }
}
