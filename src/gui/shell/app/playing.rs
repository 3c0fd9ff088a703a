//! What goes with working on a puzzle: the clock, the highlights, and the finish.

use super::App;
use crate::board::CellSet;
use crate::game::Action;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::panels;
use crate::gui::protocol::Stage;
use std::time::Duration;

/// How long the wave over a finished board takes, in seconds.
const WAVE: f64 = 1.2;

impl App {
    /// Time counts from one frame to the next, so a hidden timer needs no frames of its own.
    pub(super) fn keep_time(&mut self, elapsed: Duration) {
        if self.is_timing {
            self.model.game.apply(Action::Spend(elapsed));
        }
    }

    pub(super) fn is_at_work(&self) -> bool {
        let game = &self.model.game;
        let is_on_a_puzzle =
            Stage::of(game) == Stage::Working && !game.pen().moves_on() && !game.puzzle().is_blank();
        is_on_a_puzzle && self.stage() == Stage::Working && self.ctx.input(|input| input.focused)
    }

    /// A digit that is kept highlighted comes before one that is pointed at, and that before the cursor's.
    pub(super) fn add_highlights(&self, scene: &mut Scene) {
        let (game, kept) = (&self.model.game, self.model.game.now().highlighted);
        let pointed_at = self.pointer.digit().filter(|_| game.pen().locks_clues());
        scene.highlighted = kept.or(pointed_at).or(scene.grid().get(game.selected())).into_iter().collect();
        scene.shades.extend(kept.map(|digit| (game.board().cells_marked(digit), Tone::Accent)));
        if self.model.settings.show_pairs && game.is_being_played() {
            let candidates = game.board().position.stated_candidates();
            let pairs: CellSet =
                game.size().cells().filter(|cell| candidates[cell.index()].len() == 2).collect();
            scene.frames.push((pairs, Tone::Good));
        }
    }

    pub(super) fn wave(&self) -> Option<f32> {
        let share = (self.clock - self.finished_at?) / WAVE;
        (share < 1.0 && self.model.settings.animate && self.model.game.board().is_finished_by_hand())
            .then_some(share as f32)
    }

    pub(super) fn another_puzzle(&mut self) {
        let grade = self.status.grade().unwrap_or(self.model.settings.grade);
        self.panel = Some(panels::another(grade, &self.model.view()));
    }
}
