//! Puzzles leaving the board, and arriving on it.

use super::App;
use crate::board::{Position, Puzzle};
use crate::format::{self, Format, Transcript};
use crate::game::{Action, Attempt};
use crate::gui::look::theme::Tone;
use crate::gui::panels::Review;
use crate::gui::protocol::Command;
use crate::gui::services::saving;
use crate::gui::transfer::{Consent, Content, Origin, Output, Product, Purpose, Received, Saved};
use crate::picture::Scan;
use std::path::PathBuf;

/// The file that an attempt was last opened from or saved to.
pub(super) struct OwnFile {
    puzzle: Puzzle,
    path: PathBuf,
    /// None for a file that may hold more than Save would write back, such as a title or a picture.
    saved_as: Option<Format>,
}

impl App {
    /// Copy, unlike Save, takes a replay's or a step's board as it shows. A proposal is no board yet.
    pub(super) fn copy(&mut self, content: Content, format: Format) {
        let position = match (content, self.scene()) {
            (Content::Board, scene) if !scene.is_proposal => scene.position(),
            _ => saving::position_of(self.model.game.board(), content),
        };
        let text = match format {
            Format::Line if !format.holds(&position.rules) => self.json_to_copy(&position, content),
            _ => String::from_utf8_lossy(&saving::text_of(&position, format)).into_owned(),
        };
        let is_one_line = text.lines().count() == 1;
        self.ctx.copy_text(if is_one_line { text.trim_end() } else { &text }.to_owned());
        self.remark(format!("Copied {}.", content.name()));
    }

    /// The solver's digits are told apart from the player's.
    fn json_to_copy(&self, shown: &Position, content: Content) -> String {
        let board = self.model.game.board();
        match content == Content::Board
            && board.has_solution()
            && board.is_complete()
            && shown.digits() == board.shown()
        {
            true => format::text_to_copy(&saving::position_of(board, Content::Work), Some(&board.shown())),
            false => format::text_to_copy(shown, None),
        }
    }

    /// Asks for a name, unless Ninefold has saved this very puzzle in a form that still holds all of it.
    pub(super) fn save(&mut self) {
        let game = &self.model.game;
        let keeps_work =
            |format: &Format| format.keeps_work_of(&game.board().position) || !game.is_being_played();
        let is_fit = |format: &Format| format.holds(game.rules()) && keeps_work(format);
        let own = self.own_file().filter(|own| own.puzzle == game.puzzle());
        match own.and_then(|own| Some((own.path.clone(), own.saved_as.filter(is_fit)?))) {
            Some((path, format)) => {
                self.run(Command::Write(self.output(Content::Work, format), path, Consent::AFile))
            }
            None => {
                let last = Some(self.model.settings.format).filter(is_fit);
                self.save_as(Content::Work, last.unwrap_or(saving::whole_format(game.rules())));
            }
        }
    }

    pub(super) fn save_as(&mut self, content: Content, format: Format) {
        self.model.settings.format = format;
        self.files.choose(Purpose::Save(self.output(content, format)), &mut self.model.view());
    }

    fn output(&self, content: Content, format: Format) -> Output {
        let stem = self.own_file().and_then(|own| own.path.file_stem());
        saving::position_output(
            content,
            format,
            stem.map_or("puzzle".into(), |stem| stem.display().to_string()),
        )
    }

    fn own_file(&self) -> Option<&OwnFile> {
        self.own_files.get(&self.model.game.attempt().id)
    }

    pub(super) fn saved(&mut self, Saved { notice, path, product, attempt, puzzle }: Saved) {
        self.say(notice);
        match product {
            Product::Puzzle(content, format) => {
                self.model.settings.remember(&path);
                let format = format.for_extension(&path.extension().unwrap_or_default().to_string_lossy());
                let saved_as = (content == Content::Work).then_some(format);
                self.own_files.insert(attempt, OwnFile { puzzle, path, saved_as });
            }
            // In the queue, it comes after the form has closed.
            Product::Paper => self.model.commands.push(Command::OfferToOpen(path)),
            Product::Results => {}
        }
    }

    pub(super) fn take_in(&mut self, Received { origin, mut contents }: Received) {
        if let Origin::File(path) = &origin {
            self.model.settings.remember(path);
        }
        (self.panel, self.scan) = (None, None);
        self.close_list();
        let warning = contents.warnings.first().map(|warning| format!("In {}, {warning}.", origin.name()));
        match &contents.items[..] {
            [Ok(puzzle)] => {
                self.scan = contents.scans.remove(&0);
                self.open_puzzle(puzzle, &origin);
            }
            _ => self.open_list(&origin, contents),
        }
        // A list's own report of damage, which is still in the queue, matters more.
        self.model.commands.splice(..0, warning.map(|warning| Command::say(Tone::Caution, warning)));
    }

    fn open_puzzle(&mut self, puzzle: &Transcript, origin: &Origin) {
        let name = puzzle.title().map_or_else(|| origin.label(), str::to_owned);
        let mut fresh = Attempt::read(puzzle.position(), puzzle.unsure(), name);
        // A picture would only be misread again, so its corrections have to be found by what was read.
        fresh.as_read = fresh.as_read.or(self.scan.as_ref().map(|scan| scan.position.clone()));
        self.notice.take_if(|notice| notice.offer.is_some());
        self.load(fresh);
        if let Some(path) = origin.files().first().cloned() {
            let own = OwnFile { puzzle: puzzle.puzzle(), path, saved_as: None };
            self.own_files.insert(self.model.game.attempt().id, own);
        }
        if self.notice.as_ref().is_some_and(|notice| notice.offer.is_some()) {
            return;
        }
        if let Some(title) = puzzle.title() {
            self.remark(format!("Opened “{title}”."));
        }
        if let Some(scan) = self.scan.clone().filter(|_| self.panel.is_none()) {
            self.review(&scan);
        }
    }

    pub(super) fn review(&mut self, scan: &Scan) {
        self.edit(Action::HideSolution);
        self.panel = Some(Box::new(Review::new(scan, &self.ctx, &mut self.model.view())));
    }

    /// The picture that the board was read from, while the board is still that puzzle.
    pub(super) fn current_scan(&self) -> Option<Scan> {
        let mut scans = self.list.as_ref().and_then(|list| list.scan()).into_iter().chain(&self.scan);
        scans.find(|scan| scan.resembles(&self.model.game.board().position)).cloned()
    }
}
