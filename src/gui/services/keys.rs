//! The commands that have a key.

use crate::board::{House, Rules};
use crate::format::Format;
use crate::game::{Action, Pen, Unit};
use crate::gui::protocol::{Command, PanelKind};
use crate::gui::transfer::{Content, Purpose};
use egui::{Context, Key, KeyboardShortcut, Modifiers};

/// A command with a name and a key, for the menus and the list of keys.
pub struct Binding {
    pub name: &'static str,
    pub shortcut: KeyboardShortcut,
    /// In place of a key that a Mac's keyboard lacks, with Cmd. It works on every system.
    pub stand_in: Option<Key>,
    pub command: fn() -> Command,
}

impl Binding {
    const fn or_ctrl(self, key: Key) -> Self {
        Self { stand_in: Some(key), ..self }
    }

    /// The keys to press, as this system writes them.
    pub fn keys(&self, ctx: &Context) -> String {
        let stand_in = self.stand_in.filter(|_| ctx.os().is_mac());
        ctx.format_shortcut(
            &stand_in.map_or(self.shortcut, |key| KeyboardShortcut::new(Modifiers::COMMAND, key)),
        )
    }
}

const fn bound(modifiers: Modifiers, key: Key, name: &'static str, command: fn() -> Command) -> Binding {
    Binding { name, shortcut: KeyboardShortcut::new(modifiers, key), stand_in: None, command }
}

const fn plain(key: Key, name: &'static str, command: fn() -> Command) -> Binding {
    bound(Modifiers::NONE, key, name, command)
}

const fn ctrl(key: Key, name: &'static str, command: fn() -> Command) -> Binding {
    bound(Modifiers::COMMAND, key, name, command)
}

const fn ctrl_shift(key: Key, name: &'static str, command: fn() -> Command) -> Binding {
    bound(Modifiers::COMMAND.plus(Modifiers::SHIFT), key, name, command)
}

const fn alt(key: Key, name: &'static str, command: fn() -> Command) -> Binding {
    bound(Modifiers::ALT, key, name, command)
}

pub const OPEN: Binding = ctrl(Key::O, "Open…", || Command::ChooseFile(Purpose::Open));
pub const MY_PUZZLES: Binding = ctrl_shift(Key::O, "My Puzzles", || Command::Open(PanelKind::MyPuzzles));
pub const SAVE: Binding = ctrl(Key::S, "Save", || Command::Save);
pub const EXPORT: Binding = ctrl(Key::P, "Export for Printing…", || Command::Open(PanelKind::Export));
pub const QUIT: Binding = ctrl(Key::Q, "Quit", || Command::Quit);
pub const UNDO: Binding = ctrl(Key::Z, "Undo", || Command::Edit(Action::Undo));
pub const REDO: Binding = ctrl(Key::Y, "Redo", || Command::Edit(Action::Redo));
pub const COPY: Binding = ctrl(Key::C, "Copy", || Command::Copy(Content::Board, Format::Line));
pub const PASTE: Binding = ctrl(Key::V, "Paste", || Command::RequestPaste);
pub const UNSOLVE: Binding = ctrl(Key::R, "Hide Solution", || Command::Edit(Action::HideSolution));
pub const CLEAR: Binding = ctrl(Key::L, "Clear Board", || Command::Edit(Action::Clear));
pub const PUSH: Binding =
    plain(Key::Insert, "Push Clues On", || Command::Edit(Action::Push(Unit::Cell))).or_ctrl(Key::I);
pub const PULL: Binding =
    ctrl(Key::Delete, "Pull Clues Back", || Command::Edit(Action::Pull(Unit::Cell))).or_ctrl(Key::Backspace);
pub const REASSIGN: Binding = ctrl(Key::T, "Clue or My Digit", || Command::Edit(Action::Reassign));
pub const ROW_BY_ROW: Binding =
    ctrl(Key::B, "My Digits, Row by Row", || Command::TogglePen(Pen::EntryRowByRow));
pub const MY_DIGITS: Binding = plain(Key::M, "My Digits", || Command::TogglePen(Pen::Entry));
pub const PENCIL: Binding = plain(Key::P, "Pencil", || Command::TogglePen(Pen::Pencil));
pub const OUTLINE: Binding = plain(Key::R, "Regions, Cages or Clues", || Command::NextEnteringPen);
pub const KIND: Binding = ctrl_shift(Key::K, "Kind of Puzzle…", || Command::Open(PanelKind::Kind));
pub const CANDIDATES: Binding = ctrl_shift(Key::P, "Automatic Candidates", || Command::ToggleCandidates);
pub const COLOURS: Binding = plain(Key::O, "Colour and Highlight…", || Command::Open(PanelKind::Colours));
pub const NEW: Binding = ctrl(Key::N, "New…", || Command::Open(PanelKind::NewPuzzle));
pub const SOLVE: Binding = plain(Key::Enter, "Solve", || Command::Open(PanelKind::Solve));
pub const SOLVE_IN_A_GAME: Binding = ctrl(Key::Enter, "Solve, in a game too", SOLVE.command);
pub const ACCEPT: Binding = plain(Key::Y, "Accept Suspect or Picture", || Command::Accept);
pub const DECLINE: Binding = plain(Key::N, "Next Suspect or Doubt", || Command::Decline);
pub const REVEAL: Binding =
    ctrl_shift(Key::R, "Reveal This Cell", || Command::Open(PanelKind::RevealSelected));
pub const DIAGNOSE: Binding = ctrl(Key::D, "Check the Clues", || Command::Open(PanelKind::ClueCheck));
pub const HINT: Binding = plain(Key::H, "Hint", || Command::Open(PanelKind::Hint));
pub const NEXT_DIGIT: Binding =
    ctrl(Key::G, "Skip to the Next Digit", || Command::Open(PanelKind::HintForADigit));
pub const ALL_STEPS: Binding =
    ctrl_shift(Key::H, "All Steps from Here", || Command::Open(PanelKind::AllSteps));
pub const CHECK_WORK: Binding = plain(Key::W, "Check My Work", || Command::Open(PanelKind::CheckWork));
pub const EXPLAIN: Binding = ctrl(Key::E, "Explain", || Command::Open(PanelKind::Explain));
pub const NEXT: Binding =
    plain(Key::PageDown, "Next in List", || Command::TurnPage(1)).or_ctrl(Key::ArrowDown);
pub const PREVIOUS: Binding =
    plain(Key::PageUp, "Previous in List", || Command::TurnPage(-1)).or_ctrl(Key::ArrowUp);
pub const ZOOM_IN: Binding = ctrl(Key::Plus, "Zoom In", || Command::Zoom(1));
pub const ZOOM_OUT: Binding = ctrl(Key::Minus, "Zoom Out", || Command::Zoom(-1));
pub const ZOOM_RESET: Binding = ctrl(Key::Num0, "Reset Zoom", || Command::Zoom(0));
pub const FULL_SCREEN: Binding = plain(Key::F11, "Full Screen", || Command::ToggleFullScreen).or_ctrl(Key::F);
pub const MENU: Binding = plain(Key::F10, "Go to the Menus", || Command::OpenMenu).or_ctrl(Key::U);
pub const HELP: Binding = plain(Key::F1, "Help and Keys", || Command::Open(PanelKind::Help)).or_ctrl(Key::K);
pub const READ_ROW: Binding =
    alt(Key::J, "Read Out This Row", || Command::ReadOut(|_, cell| Some(House::Row(cell.row() as u8))));
pub const READ_COLUMN: Binding = alt(Key::K, "Read Out This Column", || {
    Command::ReadOut(|_, cell| Some(House::Column(cell.column() as u8)))
});
pub const READ_BOX: Binding = alt(Key::L, "Read Out This Box", || Command::ReadOut(Rules::block_of));

/// The bindings that work wherever the keyboard is, short of a text field or an open menu. A to G are never
/// bound alone, since boards larger than 9×9 write their digits so.
#[rustfmt::skip]
pub const GLOBAL: &[&Binding] = &[
    &PUSH, &PULL, &ACCEPT, &DECLINE, &HINT, &CHECK_WORK, &MY_DIGITS, &PENCIL, &COLOURS, &OUTLINE, &KIND,
    &NEXT_DIGIT, &REVEAL,
    &ALL_STEPS, &EXPLAIN, &DIAGNOSE, &ROW_BY_ROW, &CANDIDATES, &REASSIGN, &SOLVE_IN_A_GAME, &CLEAR, &UNSOLVE,
    &UNDO, &REDO, &COPY, &PASTE, &NEW, &OPEN, &MY_PUZZLES, &SAVE, &EXPORT, &NEXT, &PREVIOUS, &ZOOM_IN, &ZOOM_OUT, &ZOOM_RESET,
    &FULL_SCREEN, &READ_ROW, &READ_COLUMN, &READ_BOX, &MENU, &HELP, &QUIT,
];
