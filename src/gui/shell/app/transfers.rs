//! Puzzles leaving the board, and arriving on it.

use super::App;
use crate::board::{Grid, Position};
use crate::format::Format;
use crate::game::Action;
use crate::gui::look::scene::Scene;
use crate::gui::panels::Review;
use crate::gui::protocol::Command;
use crate::gui::services::collection::Collection;
use crate::gui::services::files;
use crate::gui::transfer::{Content, Origin, Purpose, Received};
use crate::picture::Scan;

impl App {
    /// What Copy and Save write. A proposal is not the board until it is accepted.
    fn position(&self, content: Content) -> Position {
        match (content, self.scene()) {
            (Content::Clues, _) => Position::new(self.model.game.clues()),
            (Content::Shown, scene) if scene.is_proposal => Scene::of(self.model.game.board()).position(),
            (Content::Shown, scene) => scene.position(),
        }
    }

    pub(super) fn copy(&mut self, content: Content, format: Format) {
        let bytes = files::render(&self.position(content), format);
        let text = String::from_utf8_lossy(&bytes);
        let is_one_line = text.lines().count() == 1;
        self.ctx.copy_text(if is_one_line { text.trim_end() } else { &text }.to_owned());
        self.remark(format!("Copied {}.", files::describe(content)));
    }

    pub(super) fn save(&mut self, content: Content, format: Format) {
        self.model.settings.format = format;
        let output = files::position_output(self.position(content), content, format);
        self.files.choose(Purpose::Save(output), &self.model.view());
    }

    pub(super) fn take_in(&mut self, Received { origin, mut contents }: Received) {
        if let Origin::File(path) = &origin {
            self.model.settings.remember(path);
        }
        self.panel = None;
        (self.collection, self.scan) = (None, None);
        match &contents.items[..] {
            [Ok(puzzle)] => {
                self.run(Command::Edit(Action::load(puzzle.position())));
                if let Some(title) = puzzle.title() {
                    self.remark(format!("Opened “{title}”."));
                }
                if let Some(scan) = contents.scans.remove(&0) {
                    self.review(&scan);
                    self.scan = Some(scan);
                }
            }
            _ => self.collection = Some(Collection::open(origin.name(), contents, &mut self.model.view())),
        }
    }

    pub(super) fn review(&mut self, scan: &Scan) {
        self.edit(Action::ShowSolution(Grid::EMPTY));
        self.panel = Some(Box::new(Review::new(scan, &self.ctx, &mut self.model.view())));
    }

    /// The picture that the board was read from, while the board is still that puzzle.
    pub(super) fn current_scan(&self) -> Option<Scan> {
        let scan = self.collection.as_ref().map_or(self.scan.as_ref(), Collection::scan);
        scan.filter(|scan| scan.resembles(&self.model.game.board().position)).cloned()
    }
}
