//! The slips that could explain the board, to check against the paper.

use super::several::Several;
use crate::board::{Cage, Grid, Puzzle, Verdict};
use crate::diagnose::{Diagnosis, Finding, Repair, repairs_of_two_slips};
use crate::game::{Action, Board};
use crate::gui::look::cards;
use crate::gui::look::headline::Headline;
use crate::gui::look::photo::{GridView, Photo};
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::speech;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::pending::{prepared, present};
use crate::gui::panels::parts::title;
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use egui::Ui;

const SHORTLIST: usize = 3;
const ROOM_FOR_SUSPECTS: f32 = 190.0;
/// When more cells change, rings around them all would hide the slip.
const MOST_RINGS: usize = 4;

pub struct Suspects {
    typed: Puzzle,
    /// Has at least one repair.
    diagnosis: Diagnosis,
    /// If the board was read from it.
    photo: Option<Photo>,
    chosen: usize,
    listed: usize,
    /// Off once the person turns to the board, which then shows what they typed.
    previews: bool,
    wants_scroll: bool,
}

impl Suspects {
    pub fn new(typed: Puzzle, diagnosis: Diagnosis, photo: Option<Photo>) -> Self {
        let listed = diagnosis.repairs.len().min(SHORTLIST);
        Self { typed, diagnosis, photo, chosen: 0, listed, previews: true, wants_scroll: false }
    }

    fn repair(&self) -> &Repair {
        &self.diagnosis.repairs[self.chosen]
    }

    fn choose(&mut self, index: usize) {
        (self.chosen, self.previews, self.wants_scroll) = (index, true, true);
        self.listed = self.listed.max(index + 1);
    }

    fn accept(&self, view: &mut ViewContext) {
        let Repair { puzzle, resume, .. } = self.repair().clone();
        let message = match resume {
            Some(cell) => format!("Now type row {} from the cursor on.", cell.row() + 1),
            None => "Mended. If the paper says otherwise, Undo takes it back.".to_owned(),
        };
        view.ask_all([
            Command::Edit(Action::Mend(puzzle, resume)),
            Command::ClosePanel,
            Command::say(Tone::Plain, message),
        ]);
    }

    fn look_for_two_slips(&self, view: &mut ViewContext) {
        let (typed, diagnosis, photo) = (view.game.typed(), self.diagnosis.clone(), self.photo.clone());
        let search = prepared(view, "Looking for two slips…", move |cancel| {
            let repairs = repairs_of_two_slips(&typed, cancel)?;
            if repairs.is_empty() {
                let none = "No pair of slips was found either. Compare the board with the paper, row by row.";
                return Ok(vec![Command::say(Tone::Plain, none)]);
            }
            Ok(present(Self::new(
                typed.puzzle(),
                Diagnosis { repairs, tried_two_slips: true, ..diagnosis },
                photo,
            )))
        });
        view.ask(Command::Present(search));
    }

    fn further_choices(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let hidden = self.diagnosis.repairs.len() - self.listed;
        if hidden > 0 && widgets::wide_button(ui, &format!("Show {hidden} Less Likely")) {
            self.listed += hidden;
        }
        let may_be_two = !self.diagnosis.tried_two_slips && !self.typed.clues.is_empty();
        if may_be_two && widgets::wide_button(ui, "Look for Two Slips") {
            self.look_for_two_slips(view);
        }
        if let Finding::Several(ambiguity) = &self.diagnosis.finding
            && widgets::wide_button(ui, "No Slip: Show the Solutions")
        {
            view.ask_all(present(Several::new(
                self.typed.clone(),
                &view.game.board().shown(),
                ambiguity.clone(),
            )));
        }
    }

    fn preview(&self, scene: &mut Scene) {
        let repair = self.repair();
        let Puzzle { rules, clues } = &repair.puzzle;
        let changed = clues.differences(&self.typed.clues);
        *scene = Scene::bare(Puzzle::new(rules, clues.without(changed)));
        scene.is_proposal = true;
        if *rules != self.typed.rules {
            // A frame would cover the very wall or sum that is in question.
            scene.shades.push((repair.to_check, Tone::Good));
            let is_resummed =
                |old: &&Cage| rules.cages().iter().any(|new| new.cells == old.cells && new != *old);
            let replaced = self.typed.rules.cages().iter().filter(is_resummed);
            let badge = |old: &Cage| Some((old.cells.first()?, old.sum.to_string(), Tone::Bad));
            return scene.badges.extend(replaced.filter_map(badge));
        }
        if changed.len() > MOST_RINGS {
            scene.fill(clues, Ink::Moved);
            return scene.point_at(repair.to_check, Tone::Good);
        }
        scene.fill(clues, Ink::Preview);
        scene.point_at(changed | repair.to_check, Tone::Good);
        let replaced = self.typed.clues.digits().filter(|clue| changed.contains(clue.cell));
        scene.badges.extend(replaced.map(|clue| (clue.cell, rules.spell(clue.digit), Tone::Bad)));
    }
}

impl Panel for Suspects {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn takes_answers(&self) -> bool {
        true
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match command {
            Command::Accept => self.accept(view),
            Command::Decline => self.choose((self.chosen + 1) % self.diagnosis.repairs.len()),
            // Enter may have been meant for Solve, so it must not change a clue.
            Command::Enter => {
                view.ask(Command::say(Tone::Plain, "Y mends it, and N goes to the next suspect."))
            }
            Command::Click(_) | Command::Edit(Action::Select(_) | Action::Click(_) | Action::Move(..)) => {
                self.previews = false;
                return Handled::No;
            }
            // Solve has left digits under the preview, which would be in the way of mending by hand.
            Command::Escape | Command::ClosePanel => {
                view.ask(Command::ShowSolution(Grid::empty(self.typed.rules.size())));
                return Handled::No;
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    /// The usual one would tell of conflicts that the preview does not have.
    fn headline(&self, _: &Board) -> Option<Headline> {
        let (tone, title) = match self.diagnosis.verdict {
            Verdict::Conflict => (Tone::Bad, "The clues conflict"),
            Verdict::Unsolvable => (Tone::Bad, "No solution"),
            _ => (Tone::Caution, "Several solutions"),
        };
        let detail = "Green shows the board as it would be. Y mends it, N tries the next, and Esc leaves it as it was.";
        self.previews.then(|| Headline::new(tone, title, detail).spoken_as(title))
    }

    fn decorate(&self, scene: &mut Scene) {
        if self.previews {
            return self.preview(scene);
        }
        scene.reset(&self.typed.clues);
        scene.guides = true;
        scene.point_at(self.repair().to_check, Tone::Caution);
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let answers = [("Yes, Mend It", Command::Accept), ("No, Next", Command::Decline)];
        view.ask_all(widgets::lead_row(ui, Emphasis::First, answers));
        title(
            ui,
            view,
            if self.diagnosis.tried_two_slips { "Two slips? Check the paper" } else { "Check the paper" },
        );
        let (rank, count) = (self.chosen + 1, self.diagnosis.repairs.len());
        speech::say_on_arrival(ui, &format!("Suspect {rank} of {count}. {}", self.repair().text));
        speech::say_on_arrival(ui, "Y mends it, and N goes to the next");
        self.diagnosis.remarks.iter().for_each(|remark| drop(widgets::faint(ui, remark)));
        if let Some(photo) = &self.photo {
            let (rules, to_check) = (view.game.rules(), self.repair().to_check);
            let part =
                GridView { size: rules.size(), near: to_check.first().filter(|_| rules.kind().killer) };
            photo.show_grid(ui, part, ROOM_FOR_SUSPECTS, &[(to_check, Tone::Good)]);
        }
        widgets::scrolling(ui, "suspects", |ui| {
            let mut clicked = None;
            for (index, repair) in self.diagnosis.repairs[..self.listed].iter().enumerate() {
                let option = cards::option(ui, index, &repair.text, index == self.chosen);
                if index == self.chosen && std::mem::take(&mut self.wants_scroll) {
                    option.scroll_to_me(None);
                }
                clicked = clicked.or(option.clicked().then_some(index));
            }
            if let Some(index) = clicked {
                self.choose(index);
            }
            self.further_choices(ui, view);
        });
    }
}
