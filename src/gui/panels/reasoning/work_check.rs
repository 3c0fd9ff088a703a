//! Check My Work: how many of the player's digits are wrong, which if asked, and the way back.

use crate::board::{Cell, CellSet, Notes, Rules};
use crate::cancel::{Cancel, Cancelled};
use crate::english::{and_list, counted};
use crate::game::{Action, Board, Game};
use crate::gui::look::scene::Scene;
use crate::gui::look::speech;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::pending::{prepared, present};
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::logic::{self, Ending, Mistakes};
use egui::Ui;

const TITLE: &str = "Check My Work";

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let (position, earlier) = (view.game.board().position.clone(), EarlierBoards::of(view.game));
    prepared(view, "Checking your work…", move |cancel| {
        Ok(match logic::fault(&position, cancel)? {
            Some(Ending::Mistakes(mistakes)) => {
                present(WorkMistakes::new(TITLE, PanelKind::CheckWork, mistakes, earlier.last_right(cancel)?))
            }
            Some(broken) => no_step(&broken, &position.rules),
            None if !Notes::of(&position).is_empty() => {
                vec![Command::say(Tone::Good, "No mistakes so far. Your own pencil marks are not judged.")]
            }
            None if position.has_work() => vec![Command::say(Tone::Good, "No mistakes so far.")],
            None => {
                vec![Command::say(Tone::Plain, "Nothing to check yet. Choose My Digits, and write some.")]
            }
        })
    })
}

/// Says why there is nothing to reason about, and looks into the clues if they are the cause.
pub fn no_step(ending: &Ending, rules: &Rules) -> Vec<Command> {
    let is_the_clues = matches!(ending, Ending::Conflict | Ending::Unsolvable | Ending::Ambiguous);
    let diagnosis = is_the_clues.then_some(Command::Open(PanelKind::Diagnosis));
    diagnosis.into_iter().chain([Command::say(Tone::Plain, ending.text(rules))]).collect()
}

/// The earlier boards of this attempt, latest first.
pub struct EarlierBoards(Vec<Board>);

/// The last board without a mistake, and how many moves ago that was.
pub struct LastRight(Box<Board>, u64);

impl EarlierBoards {
    pub fn of(game: &Game) -> Self {
        Self(game.earlier_boards().collect())
    }

    /// There is none if the work came with its mistakes, as from a picture.
    pub fn last_right(&self, cancel: &Cancel) -> Result<Option<LastRight>, Cancelled> {
        for (board, moves) in self.0.iter().zip(1..) {
            cancel.check()?;
            if logic::fault(&board.position, cancel)?.is_none() {
                return Ok(Some(LastRight(Box::new(board.clone()), moves)));
            }
        }
        Ok(None)
    }
}

impl LastRight {
    fn offer(&self, ui: &mut Ui, view: &mut ViewContext) {
        let moves = counted(self.1, "move", "moves");
        if widgets::wide_button(ui, "Go Back to Where All Was Right") {
            let text = format!("Went back {moves}. Undo returns to where you were.");
            view.ask_all([Command::Edit(Action::GoTo(self.0.clone())), Command::say(Tone::Plain, text)]);
        }
        widgets::faint(ui, format!("That was {moves} ago."));
    }
}

pub struct WorkMistakes {
    title: &'static str,
    /// Asking for this again shows which cells.
    kind: PanelKind,
    mistakes: Mistakes,
    last_right: Option<LastRight>,
    shows_which: bool,
}

impl WorkMistakes {
    pub fn new(
        title: &'static str,
        kind: PanelKind,
        mistakes: Mistakes,
        last_right: Option<LastRight>,
    ) -> Self {
        Self { title, kind, mistakes, last_right, shows_which: false }
    }
}

impl Panel for WorkMistakes {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Working)
    }

    fn intercept(&mut self, command: &Command, _: &mut ViewContext) -> Handled {
        if !matches!(command, Command::Open(kind) if *kind == self.kind) {
            return Handled::No;
        }
        self.shows_which = true;
        Handled::Yes
    }

    fn decorate(&self, scene: &mut Scene) {
        if !self.shows_which {
            return;
        }
        let short_of_a_mark: CellSet = self.mistakes.missing_marks.iter().map(|mark| mark.cell).collect();
        scene.guides = false;
        for (cells, badge, tone) in
            [(self.mistakes.wrong, "×", Tone::Bad), (short_of_a_mark, "?", Tone::Caution)]
        {
            scene.point_at(cells, tone);
            scene.badges.extend(cells.iter().map(|cell| (cell, badge.to_owned(), tone)));
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let close = ("Back to the Pad", Command::ClosePanel);
        view.ask_all(match self.shows_which {
            true => widgets::lead_row(ui, Emphasis::First, [close]),
            false => widgets::lead_row(
                ui,
                Emphasis::First,
                [("Show Which", Command::Open(self.kind)), ("I Will Look", close.1)],
            ),
        });
        widgets::heading(ui, self.title);
        widgets::prose(ui, self.mistakes.to_string());
        self.last_right.iter().for_each(|last_right| last_right.offer(ui, view));
        if self.shows_which {
            let cells = self.mistakes.cells().iter().map(Cell::in_words);
            speech::say_on_arrival(ui, &format!("Look at {}", and_list(cells)));
            widgets::faint(
                ui,
                "A cross marks a wrong digit, and a question mark a cell whose pencil marks lack the right one.",
            );
        }
    }
}
