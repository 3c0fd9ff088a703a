//! What each command does.

use super::App;
use crate::game::{Action, Pen};
use crate::gui::look::notice::{Notice, Offer};
use crate::gui::look::theme::Tone;
use crate::gui::panels;
use crate::gui::protocol::{Command, PanelKind};
use crate::gui::services::keys;
use crate::gui::shell::{echo, menu, scale};
use egui::ViewportCommand;

impl App {
    pub(super) fn dispatch(&mut self, command: Command) {
        let game = &self.model.game;
        if let Some(lack) = game.rules().unfinished().filter(|_| command.needs_rules()) {
            self.edit(Action::SetPen(Pen::Region));
            return self.remark(format!("Finish the regions first: {lack}."));
        }
        match command {
            Command::Edit(action) => {
                match action {
                    Action::Type(_) | Action::Figure(_) | Action::Mark(_) => self.picker.digit_typed(),
                    _ => self.picker.close(),
                }
                self.edit(action);
            }
            Command::Load(_) | Command::Received(_) if !self.model.store.has_read_the_shelf() => {
                self.awaiting_the_shelf.push(command)
            }
            Command::Load(attempt) => self.load(*attempt),
            Command::Resume(id) => self.resume(id),
            Command::Remove(id) => self.remove(id),
            Command::PutBack => self.put_back(),
            Command::Pick(action) => self.pick(action),
            Command::Click(at) => self.click(at.cell),
            Command::TogglePen(pen) => self.run(Command::Edit(Action::SetPen(pen.toggled_from(game.pen())))),
            Command::ToggleCandidates => {
                self.edit(Action::SetAutoCandidates(!game.board().has_auto_candidates()))
            }
            Command::ShowSolution(solution) => drop(self.model.game.apply(Action::ShowSolution(solution))),
            Command::AnotherPuzzle => self.another_puzzle(),
            Command::Typed(character) => self.typed(character),
            Command::Marked(character) => {
                let digit = game.rules().symbols().digit(character, game.size());
                digit.into_iter().for_each(|digit| self.run(Command::Edit(Action::Mark(digit))));
            }
            Command::NextEnteringPen => self.next_entering_pen(),

            Command::Enter if game.is_being_played() => {
                let key = keys::SOLVE_IN_A_GAME.keys(&self.ctx);
                self.remark(format!(
                    "Enter does not give a game away. For the whole solution, press Solve or {key}."
                ));
            }
            // It ends a sum, as it does a number anywhere else. A second one solves.
            Command::Enter if game.is_mid_cages() => {
                self.edit(Action::Type(None));
                self.stop_typing();
            }
            Command::Enter if game.has_just_typed_a_row() => {
                // So that a second Enter solves.
                self.stop_typing();
                self.remark("A row needs no Enter. Keep typing, or press it again to solve what is there.");
            }
            Command::Enter => self.run(Command::Open(PanelKind::Solve)),
            // It may have been meant for a replay that has just ended.
            Command::Space if game.board().has_solution() => {}
            Command::Space => self.run(Command::Edit(Action::Type(None))),
            Command::Escape => self.escape(),
            Command::Accept | Command::Decline => {}

            Command::Open(kind) => self.open(kind),
            Command::Present(panel) => self.panel = Some(panel),
            Command::Offer(diagnosis) => {
                let (puzzle, shown) = (game.puzzle(), game.board().shown());
                self.panel.get_or_insert_with(|| panels::for_diagnosis(*diagnosis, puzzle, &shown));
            }
            Command::ClosePanel => self.panel = None,
            Command::Say(notice) => self.say(notice),
            Command::ReadOut(house_of) => {
                let house = house_of(game.rules(), game.selected());
                let words = house.map(|house| echo::of_house(house, &self.scene()));
                self.remark(words.unwrap_or_else(|| "This cell has no whole region yet.".to_owned()));
            }
            Command::Dismiss => self.notice = None,

            Command::Copy(content, format) => self.copy(content, format),
            Command::RequestPaste => {
                self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                // No event will answer if the clipboard holds only files.
                self.run(Command::Paste(None));
            }
            Command::Paste(text) => self.files.paste(text, &mut self.model.view()),
            Command::Read(origin) => self.files.read(origin, &mut self.model.view()),
            Command::Received(received) => self.take_in(received),
            Command::Review(scan) => self.review(&scan),
            Command::OfferCorners(picture) => {
                self.drop_passing_notice();
                self.panel = Some(Box::new(panels::Corners::new(picture, &self.ctx)));
            }
            Command::Save => self.save(),
            Command::SaveAs(content, format) => self.save_as(content, format),
            Command::ChooseFile(purpose) => self.files.choose(purpose, &mut self.model.view()),
            Command::NoFileChosen(purpose) => {
                (self.awaiting_a_path, self.notice) = (Some(purpose), None);
                self.say(Notice::offering(Offer::TypePath, "No file was chosen."));
            }
            Command::TypePath => {
                (self.panel, self.notice) = (self.awaiting_a_path.take().map(panels::path_prompt), None)
            }
            Command::AskToReplace(replacement) => self.panel = Some(panels::confirm_replacing(replacement)),
            Command::Write(output, path, consent) => {
                self.files.write(output, path, consent, &self.model.view())
            }
            Command::Saved(saved) => self.saved(saved),
            Command::OfferToOpen(path) => drop(self.panel.get_or_insert_with(|| panels::offer_to_open(path))),
            Command::Launch(path) => self.files.launch(path, &self.model.view()),
            Command::StopTransfer => self.files.stop(),
            Command::TurnPage(pages) => {
                self.list.iter_mut().for_each(|list| list.turn(pages, &mut self.model.view()))
            }
            Command::CloseList => self.close_list(),
            Command::ListReopened(name, contents, place) => self.resume_list(name, contents, place),
            Command::ListLost(message) => {
                self.close_list();
                self.run(Command::say(Tone::Caution, message));
            }

            Command::Zoom(steps) => scale::zoom(&self.ctx, steps, &mut self.model.view()),
            Command::ToggleFullScreen => {
                let is_full = self.ctx.input(|input| input.viewport().fullscreen) == Some(true);
                self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::OpenMenu => menu::open(&self.ctx, 0),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn open(&mut self, kind: PanelKind) {
        self.recognise_typed_puzzle();
        if kind == PanelKind::MyPuzzles {
            self.model.store.refresh();
        }
        // These are about the player's own position, which the solver's digits would hide.
        if matches!(
            kind,
            PanelKind::Hint
                | PanelKind::HintForADigit
                | PanelKind::AllSteps
                | PanelKind::Colours
                | PanelKind::CheckWork
                | PanelKind::RevealChosen
                | PanelKind::Sorting
        ) {
            self.edit(Action::HideSolution);
            self.end_copying();
        }
        if kind == PanelKind::Colours && !self.model.game.pen().locks_clues() {
            self.edit(Action::SetPen(Pen::Entry));
        }
        self.picker.close();
        self.drop_passing_notice();
        self.panel = Some(panels::open(kind, &self.model.view(), self.list.as_ref()));
    }

    /// Whoever mends a digit must not have the cursor move on to the next.
    fn end_copying(&mut self) {
        if self.model.game.pen() == Pen::EntryRowByRow {
            self.edit(Action::SetPen(Pen::Entry));
        }
    }

    /// Ends a run of typing and one thing more, the most pressing first.
    fn escape(&mut self) {
        if self.model.game.is_mid_puzzle() {
            self.stop_typing();
        }
        if self.picker.is_open() {
            self.picker.close();
        } else if self.is_busy() {
            self.panel = None;
        } else if self.files.under_way().is_some() {
            self.files.stop();
        } else if let Some(list) = self.list.as_mut().filter(|list| list.is_solving()) {
            list.stop();
        } else if self.notice.is_some() && !self.is_watching() {
            self.notice = None;
        } else if self.panel.is_some() {
            self.drop_passing_notice();
            self.panel = None;
        } else if self.model.game.pen() == Pen::EntryRowByRow {
            self.end_copying();
        } else if self.model.game.now().also_selected.is_empty() {
            self.edit(Action::Highlight(None));
        } else {
            self.edit(Action::Select(self.model.game.selected()));
        }
    }
}
