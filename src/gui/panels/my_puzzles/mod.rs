//! The shelf: every puzzle that was entered or begun, in the board's place.

mod card;

use crate::board::Kind;
use crate::english::{capitalized, clock, counted};
use crate::game::{Action, Board};
use crate::gui::look::headline::Headline;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::look::{cards, speech};
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::logic::Grade;
use crate::named::Named;
use crate::storage::{Shelf, Summary};
use egui::{Rect, ScrollArea, Ui, Vec2, vec2};

const GAP: f32 = 8.0;

#[derive(Default)]
pub struct MyPuzzles {
    is_only_unfinished: bool,
    /// The card that the keyboard is on.
    chosen: usize,
    wants_scroll: bool,
    columns: usize,
}

impl MyPuzzles {
    fn listed<'a>(&self, shelf: &'a Shelf) -> Vec<&'a Summary> {
        let mut listed = shelf.listed();
        listed.retain(|summary| !self.is_only_unfinished || !summary.is_finished);
        listed
    }
}

/// With the hints that each took.
fn best_times(listed: &[&Summary]) -> Vec<(String, String)> {
    let best = |grade: Grade| {
        let finished = listed.iter().filter(|go| {
            go.is_finished && !go.had_head_start && go.grade == Some(grade) && go.time.as_secs() > 0
        });
        let best = finished.min_by_key(|go| (go.time, go.hints))?;
        let hints = if best.hints > 0 {
            format!(", {}", counted(best.hints.into(), "hint", "hints"))
        } else {
            String::new()
        };
        Some((capitalized(grade.id()), clock(best.time) + &hints))
    };
    Grade::ALL.into_iter().filter_map(best).collect()
}

impl Panel for MyPuzzles {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Watching)
    }

    fn headline(&self, _: &Board) -> Option<Headline> {
        Some(Headline::new(
            Tone::Plain,
            "My Puzzles",
            "Click one to go on with it. Arrows choose, Enter opens and Delete removes.",
        ))
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        let chosen = || self.listed(view.shelf).get(self.chosen).map(|summary| summary.id);
        match *command {
            Command::Enter | Command::Space => view.ask_all(chosen().map(Command::Resume)),
            Command::Edit(Action::Delete | Action::Backspace) => view.ask_all(chosen().map(Command::Remove)),
            Command::Edit(Action::Undo) => view.ask(Command::PutBack),
            Command::Edit(Action::Move(down, right)) => {
                self.chosen = match right {
                    ..-1 => 0,
                    2.. => usize::MAX,
                    _ => self.chosen.saturating_add_signed(down * self.columns as isize + right),
                };
                self.wants_scroll = true;
            }
            Command::Open(PanelKind::MyPuzzles) => view.ask(Command::ClosePanel),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn replaces_board(&self) -> bool {
        true
    }

    fn show_in_place_of_board(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let listed = self.listed(view.shelf);
        self.chosen = self.chosen.min(listed.len().saturating_sub(1));
        let Some(chosen) = listed.get(self.chosen) else {
            let text = if view.shelf.is_empty() {
                "Each puzzle that you enter or begin is kept here."
            } else {
                "All are finished."
            };
            return drop(widgets::prose(ui, text));
        };
        speech::say_on_arrival(
            ui,
            &format!("{} of {}: {}", self.chosen + 1, listed.len(), card::lines(chosen).join(", ")),
        );
        self.columns = (((ui.available_width() + GAP) / (card::LEAST_SIZE.x + GAP)) as usize).max(1);
        let (columns, step) = (self.columns, card::LEAST_SIZE.y + GAP);
        ScrollArea::vertical().auto_shrink(false).show_viewport(ui, |ui, viewport| {
            let size = vec2((ui.available_width() + GAP) / columns as f32 - GAP, card::LEAST_SIZE.y);
            let (_, all) = ui.allocate_space(vec2(
                ui.available_width(),
                listed.len().div_ceil(columns) as f32 * step - GAP,
            ));
            let place = |index: usize| {
                let offset =
                    vec2((index % columns) as f32, (index / columns) as f32) * (size + Vec2::splat(GAP));
                Rect::from_min_size(all.min + offset, size)
            };
            if std::mem::take(&mut self.wants_scroll) {
                ui.scroll_to_rect(place(self.chosen), None);
            }
            let (first, end) = ((viewport.top() / step) as usize, (viewport.bottom() / step).ceil() as usize);
            for (index, summary) in listed.iter().enumerate().take(end * columns).skip(first * columns) {
                view.ask_all(card::show(ui, place(index), summary, index == self.chosen));
            }
        });
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        view.ask_all(widgets::lead_row(ui, Emphasis::First, [("Back to the Board", Command::ClosePanel)]));
        if widgets::choice(ui, &mut self.is_only_unfinished, &[(false, "All"), (true, "Unfinished")]) {
            (self.chosen, self.wants_scroll) = (0, true);
        }
        let (kind, mut listed) = (view.game.rules().kind(), view.shelf.listed());
        listed.retain(|go| go.puzzle.rules.kind() == kind);
        let best = best_times(&listed);
        if !best.is_empty() {
            ui.add_space(4.0);
            ui.heading(if kind == Kind::default() {
                "Best times".to_owned()
            } else {
                format!("Best times: {}", kind.name())
            });
            cards::figures(ui, best.iter().map(|(grade, time)| (grade.as_str(), time.clone())));
        }
    }
}
