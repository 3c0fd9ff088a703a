//! The system's file dialogs. They block, so they are only for a worker thread.

use crate::gui::transfer::Purpose;
use std::cell::Cell;
use std::path::{Path, PathBuf};

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    Unavailable,
}

pub type Dialog = fn(&Purpose, Option<&Path>) -> Answer;

thread_local! {
    static LAST_WORD_WAS_AN_ERROR: Cell<bool> = const { Cell::new(false) };
}

/// rfd returns `None` both for Cancel and for having no dialog to show. Only its log tells them apart:
/// it warns before each fallback, and ends on an error when the last one fails.
struct RfdListener;

impl log::Log for RfdListener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            LAST_WORD_WAS_AN_ERROR.set(record.level() == log::Level::Error);
        }
    }

    fn flush(&self) {}
}

pub fn system_dialog(purpose: &Purpose, folder: Option<&Path>) -> Answer {
    if log::set_logger(&RfdListener).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    LAST_WORD_WAS_AN_ERROR.set(false);
    let dialog = folder.into_iter().fold(rfd::FileDialog::new(), rfd::FileDialog::set_directory);
    let chosen = match purpose {
        // No filter: puzzles are recognised by their content.
        Purpose::Open => dialog.set_title("Open a Puzzle").pick_file(),
        Purpose::Save(output) => {
            dialog.set_title(format!("Save {}", output.what)).set_file_name(output.file_name()).save_file()
        }
    };
    match chosen {
        Some(path) => Answer::Chosen(path),
        None if LAST_WORD_WAS_AN_ERROR.get() => Answer::Unavailable,
        None => Answer::Cancelled,
    }
}
