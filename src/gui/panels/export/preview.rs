//! One page of an order, in place of the board.

use super::order::{DrawnPage, Order};
use crate::english::capitalized;
use crate::game::Board;
use crate::gui::look::{paper, widgets};
use crate::gui::panels::parts::pending::UNNOTICED_WAIT;
use crate::gui::protocol::ViewContext;
use crate::worker::Job;
use egui::{Rect, Spinner, Ui, UiBuilder, vec2};
use std::time::Instant;

#[derive(Default)]
pub struct Preview {
    page: usize,
    pages: usize,
    /// What the job draws.
    wanted: Option<(Order, usize, Board)>,
    job: Option<Job<Result<DrawnPage, String>>>,
    asked: Option<Instant>,
    /// It stays until the next is ready.
    drawn: Option<Result<DrawnPage, String>>,
}

impl Preview {
    pub fn follow(&mut self, order: Order, view: &mut ViewContext) {
        if let Some(drawn) = self.job.as_mut().and_then(|job| view.collect(job)) {
            (self.job, self.drawn) = (None, Some(drawn));
        }
        if self.wanted.as_ref().is_none_or(|(wanted, ..)| *wanted != order) {
            self.pages = order.page_count();
        }
        self.page = self.page.min(self.pages.saturating_sub(1));
        let (page, board) = (self.page, view.game.board().clone());
        let wanted = Some((order.clone(), page, board.clone()));
        if self.wanted != wanted {
            (self.wanted, self.asked) = (wanted, Some(Instant::now()));
            self.job = Some(Job::once(view.wake, move |cancel| Ok(order.draw_page(page, &board, cancel))));
        }
    }

    pub fn warning(&self) -> Option<&str> {
        self.drawn.as_ref()?.as_ref().ok()?.warning.as_deref()
    }

    pub fn turn(&mut self, pages: isize) {
        self.page = self.page.saturating_add_signed(pages).min(self.pages.saturating_sub(1));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let whole = ui.max_rect();
        let (space, foot) = whole.split_top_bottom_at_y(whole.bottom() - widgets::BUTTON_HEIGHT - 8.0);
        match &self.drawn {
            Some(Ok(page)) => paper::show(ui, space, &page.artwork, "Preview of the page"),
            Some(Err(reason)) => drop(widgets::prose(ui, format!("{}.", capitalized(reason)))),
            None => {}
        }
        // New puzzles of some kinds take seconds, while the page before them still shows.
        if self.job.is_some() {
            ui.request_repaint_after(UNNOTICED_WAIT);
            if self.asked.is_some_and(|asked| asked.elapsed() >= UNNOTICED_WAIT) {
                ui.painter().rect_filled(space, 0, ui.visuals().panel_fill.gamma_multiply(0.7));
                Spinner::new().paint_at(ui, Rect::from_center_size(space.center(), vec2(40.0, 40.0)));
            }
        }
        if self.pages > 1 {
            let place =
                Rect::from_center_size(foot.center() + vec2(0.0, 4.0), vec2(240.0, widgets::BUTTON_HEIGHT));
            let text = format!("Page {} of {}", self.page + 1, self.pages);
            let mut ui = ui.new_child(UiBuilder::new().id_salt("pages").max_rect(place));
            let turned = widgets::stepper(&mut ui, "page", self.page, self.pages, |ui| drop(ui.label(text)));
            self.page = turned.unwrap_or(self.page);
        }
    }
}
