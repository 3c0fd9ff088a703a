//! What several panels are built from.

pub mod combinations;
pub mod finished;
pub mod kind;
pub mod pending;
pub mod wish;

use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Handled, ViewContext};
use egui::Ui;

/// A title whose cross closes the panel.
pub fn title(ui: &mut Ui, view: &mut ViewContext, text: &str) {
    if widgets::title(ui, text) {
        view.ask(Command::ClosePanel);
    }
}

pub fn close_once_saved(command: &Command, view: &mut ViewContext) -> Handled {
    if matches!(command, Command::Saved(..)) {
        view.ask(Command::ClosePanel);
    }
    Handled::No
}
