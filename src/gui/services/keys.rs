//! Turns key presses, pastes and dropped files into commands.

use crate::board::{Digit, Grid, Keystroke};
use crate::format::Format;
use crate::game::{Action, Pen, Unit};
use crate::gui::look::board;
use crate::gui::protocol::{Command, PanelKind};
use crate::gui::services::desktop::clipboard;
use crate::gui::transfer::{Content, Origin, Purpose};
use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup};
use std::sync::Arc;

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

const fn plain(key: Key, name: &'static str, command: fn() -> Command) -> Binding {
    Binding { name, shortcut: KeyboardShortcut::new(Modifiers::NONE, key), stand_in: None, command }
}

const fn ctrl(key: Key, name: &'static str, command: fn() -> Command) -> Binding {
    Binding { name, shortcut: KeyboardShortcut::new(Modifiers::COMMAND, key), stand_in: None, command }
}

pub const OPEN: Binding = ctrl(Key::O, "Open…", || Command::ChooseFile(Purpose::Open));
pub const SAVE: Binding = ctrl(Key::S, "Save…", || Command::QuickSave);
pub const EXPORT: Binding = ctrl(Key::P, "Export for Printing…", || Command::Open(PanelKind::Export));
pub const QUIT: Binding = ctrl(Key::Q, "Quit", || Command::Quit);
pub const UNDO: Binding = ctrl(Key::Z, "Undo", || Command::Edit(Action::Undo));
pub const REDO: Binding = ctrl(Key::Y, "Redo", || Command::Edit(Action::Redo));
pub const COPY: Binding = ctrl(Key::C, "Copy", || Command::Copy(Content::Board, Format::Line));
pub const PASTE: Binding = ctrl(Key::V, "Paste", || Command::RequestPaste);
pub const UNSOLVE: Binding =
    ctrl(Key::R, "Hide Solution", || Command::Edit(Action::ShowSolution(Grid::EMPTY)));
pub const CLEAR: Binding = ctrl(Key::L, "Clear Board", || Command::Edit(Action::Clear));
pub const INSERT_CELL: Binding =
    plain(Key::Insert, "Insert a Cell", || Command::Edit(Action::Push(Unit::Cell))).or_ctrl(Key::I);
pub const DELETE_CELL: Binding =
    ctrl(Key::Delete, "Delete a Cell", || Command::Edit(Action::Pull(Unit::Cell))).or_ctrl(Key::Backspace);
pub const REASSIGN: Binding = ctrl(Key::T, "Clue or My Digit", || Command::Edit(Action::Reassign));
pub const ROW_BY_ROW: Binding =
    plain(Key::B, "My Digits, Row by Row", || Command::TogglePen(Pen::EntryRowByRow));
pub const MY_DIGITS: Binding = plain(Key::M, "My Digits", || Command::TogglePen(Pen::Entry));
pub const PENCIL: Binding = plain(Key::P, "Pencil", || Command::TogglePen(Pen::Pencil));
pub const CANDIDATES: Binding = plain(Key::A, "Automatic Candidates", || Command::ToggleCandidates);
pub const COLOURS: Binding = plain(Key::O, "Colour and Highlight…", || Command::Open(PanelKind::Colours));
pub const HIGHLIGHT: Binding = plain(Key::F, "Highlight the Next Digit", || Command::HighlightNext);
pub const PAIRS: Binding = plain(Key::T, "Cells with Two Candidates", || Command::TogglePairs);
pub const NEW: Binding = ctrl(Key::N, "New…", || Command::Open(PanelKind::NewPuzzle));
pub const SOLVE: Binding = plain(Key::Enter, "Solve", || Command::Open(PanelKind::Solve));
pub const SOLVE_IN_A_GAME: Binding = ctrl(Key::Enter, "Solve, in a game too", SOLVE.command);
pub const ACCEPT: Binding = plain(Key::Y, "Accept Suspect or Picture", || Command::Accept);
pub const DECLINE: Binding = plain(Key::N, "Next Suspect or Doubt", || Command::Decline);
pub const REVEAL: Binding = plain(Key::R, "Reveal This Cell", || Command::Open(PanelKind::RevealSelected));
pub const COMPARE: Binding = plain(Key::C, "Compare Methods", || Command::Open(PanelKind::Compare));
pub const DIAGNOSE: Binding = plain(Key::D, "Check the Clues", || Command::Open(PanelKind::ClueCheck));
pub const HINT: Binding = plain(Key::H, "Hint", || Command::Open(PanelKind::Hint));
pub const NEXT_DIGIT: Binding =
    plain(Key::G, "Skip to the Next Digit", || Command::Open(PanelKind::HintForADigit));
pub const ALL_STEPS: Binding = plain(Key::S, "All Steps from Here", || Command::Open(PanelKind::AllSteps));
pub const CHECK_WORK: Binding = plain(Key::W, "Check My Work", || Command::Open(PanelKind::CheckWork));
pub const EXPLAIN: Binding = plain(Key::E, "Explain", || Command::Open(PanelKind::Explain));
pub const NEXT: Binding =
    plain(Key::PageDown, "Next in List", || Command::TurnPage(1)).or_ctrl(Key::CloseBracket);
pub const PREVIOUS: Binding =
    plain(Key::PageUp, "Previous in List", || Command::TurnPage(-1)).or_ctrl(Key::OpenBracket);
pub const ZOOM_IN: Binding = ctrl(Key::Plus, "Zoom In", || Command::Zoom(1));
pub const ZOOM_OUT: Binding = ctrl(Key::Minus, "Zoom Out", || Command::Zoom(-1));
pub const ZOOM_RESET: Binding = ctrl(Key::Num0, "Reset Zoom", || Command::Zoom(0));
pub const FULL_SCREEN: Binding = plain(Key::F11, "Full Screen", || Command::ToggleFullScreen).or_ctrl(Key::F);
pub const MENU: Binding = plain(Key::F10, "Go to the Menus", || Command::OpenMenu).or_ctrl(Key::U);
pub const KEYS: Binding = plain(Key::F1, "Keys", || Command::Open(PanelKind::Keys)).or_ctrl(Key::K);
pub const READ_ROW: Binding =
    plain(Key::J, "Read Out This Row", || Command::ReadOut(|cell| cell.houses()[0]));
pub const READ_COLUMN: Binding =
    plain(Key::K, "Read Out This Column", || Command::ReadOut(|cell| cell.houses()[1]));
pub const READ_BOX: Binding =
    plain(Key::L, "Read Out This Box", || Command::ReadOut(|cell| cell.houses()[2]));

/// The bindings that work wherever the keyboard is, short of a text field or an open menu.
#[rustfmt::skip]
pub const GLOBAL: [&Binding; 42] = [
    &INSERT_CELL, &DELETE_CELL, &ACCEPT, &DECLINE, &HINT, &NEXT_DIGIT, &REVEAL, &CHECK_WORK, &EXPLAIN,
    &DIAGNOSE, &COMPARE, &MY_DIGITS, &ROW_BY_ROW, &PENCIL, &CANDIDATES, &HIGHLIGHT, &PAIRS, &COLOURS, &ALL_STEPS,
    &REASSIGN, &SOLVE_IN_A_GAME, &CLEAR, &UNSOLVE, &UNDO,
    &REDO, &COPY, &PASTE, &NEW, &OPEN, &SAVE, &EXPORT, &NEXT, &PREVIOUS, &ZOOM_IN, &ZOOM_OUT, &ZOOM_RESET,
    &FULL_SCREEN, &READ_ROW, &READ_COLUMN, &READ_BOX, &MENU, &QUIT,
];

/// Removes from this frame's input the events that mean a command, and returns those in order.
pub fn take_commands(ctx: &Context) -> Vec<Command> {
    let dropped = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>());
    let mut commands: Vec<Command> = Origin::of_files(dropped).map(Command::Read).into_iter().collect();
    let in_menu = Popup::is_any_open(ctx);
    let in_text = ctx.text_edit_focused();
    if clipboard::paste_came_up_empty(ctx) && !in_text {
        commands.push(Command::Paste(None));
    }
    let was_on_board = ctx.memory(|memory| memory.focused().is_none_or(|id| id == board::id()));
    let (mut on_board, is_mac) = (was_on_board, ctx.os().is_mac());

    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let command = match event {
                _ if in_text => None,
                Event::Key { .. } if in_menu => None,
                &Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    for_key(key, physical_key, modifiers, on_board, is_mac)
                }
                // The decimal key of an Arabic or Persian numpad arrives only as its text.
                Event::Text(text) if text == "\u{66B}" && !in_menu => Some(type_key(None)),
                Event::Copy => Some((COPY.command)()),
                Event::Paste(text) => Some(Command::Paste(Some(text.clone()))),
                Event::PasteImage(image) => Some(Command::Read(Origin::Picture(Arc::clone(image)))),
                _ => None,
            };
            let Some(command) = command else { return true };
            on_board |= matches!(command, Command::Edit(Action::Type(_) | Action::Mark(_)));
            commands.push(command);
            false
        });
    });
    // Asking for the focus anew would drop the board's hold on the arrow keys.
    if on_board && !was_on_board {
        ctx.memory_mut(|memory| memory.request_focus(board::id()));
    }
    // Until that hold is set, egui also reads an arrow as a wish to move its focus.
    if commands
        .iter()
        .any(|command| matches!(command, Command::Edit(Action::Move(..) | Action::ExtendBy(..))))
    {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    commands
}

fn for_key(
    key: Key,
    physical: Option<Key>,
    modifiers: Modifiers,
    on_board: bool,
    is_mac: bool,
) -> Option<Command> {
    // Shift cannot write a pencil mark, since it is how AZERTY types digits. With Ctrl, its 6 is Zoom Out.
    let mark = || Some(Command::Edit(Action::Mark(digit_of(key).or_else(|| digit_of(physical?))??)));
    if modifiers.alt {
        // Windows reports AltGr as Ctrl with Alt.
        return mark().filter(|_| !modifiers.ctrl);
    }
    if modifiers.command {
        return match key {
            Key::Z if modifiers.shift => Some((REDO.command)()),
            // The plus sign shares a key with this one.
            Key::Equals => Some((ZOOM_IN.command)()),
            Key::ArrowLeft => on_the_board(Key::Home).filter(|_| on_board),
            Key::ArrowRight => on_the_board(Key::End).filter(|_| on_board),
            _ => bound_to(key, true).or_else(mark),
        };
    }
    // Navigation goes by what the key means, since numpad 8 without NumLock is an arrow. Digits also go
    // by where the key is, since AZERTY's top row gives them only with Shift.
    match key {
        Key::Escape => Some(Command::Escape),
        Key::Delete => Some(Command::Edit(Action::Delete)),
        Key::Backspace if modifiers.shift && is_mac => Some(Command::Edit(Action::Delete)),
        Key::Backspace => Some(Command::Edit(Action::Backspace)),
        // Many numpads have a comma for their decimal key, whose place egui does not report.
        Key::Period => Some(type_key(None)),
        Key::Comma if physical.is_none() => Some(type_key(None)),
        // Without NumLock, the numpad's 0 is Insert, and must not move the clues.
        Key::Insert if physical == Some(Key::Num0) => Some(type_key(None)),
        Key::Insert if modifiers.shift => Some((PASTE.command)()),
        _ => match on_the_board(key) {
            Some(_) if !on_board => None,
            Some(Command::Edit(Action::Move(down @ -1..=1, right @ -1..=1))) if modifiers.shift => {
                Some(Command::Edit(Action::ExtendBy(down, right)))
            }
            Some(command) => Some(command),
            None => {
                bound_to(key, false).or_else(|| digit_of(key).or_else(|| digit_of(physical?)).map(type_key))
            }
        },
    }
}

/// The keys that work a button or a slider while that has the keyboard.
fn on_the_board(key: Key) -> Option<Command> {
    let step = |down, right| Some(Command::Edit(Action::Move(down, right)));
    match key {
        Key::ArrowUp => step(-1, 0),
        Key::ArrowDown => step(1, 0),
        Key::ArrowLeft => step(0, -1),
        Key::ArrowRight => step(0, 1),
        Key::Home => step(0, -8),
        Key::End => step(0, 8),
        Key::Space => Some(Command::Space),
        Key::Enter => Some(Command::Enter),
        _ => None,
    }
}

fn bound_to(key: Key, with_command: bool) -> Option<Command> {
    let matches = |binding: &&Binding| {
        (binding.shortcut.logical_key, binding.shortcut.modifiers.command) == (key, with_command)
            || with_command && binding.stand_in == Some(key)
    };
    GLOBAL.into_iter().chain([&KEYS]).find(matches).map(|binding| (binding.command)())
}

fn digit_of(key: Key) -> Option<Keystroke> {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    let value =
        [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9].iter().position(|&its| its == key)?;
    Some(Digit::new(value as u8))
}

const fn type_key(key: Keystroke) -> Command {
    Command::Edit(Action::Type(key))
}
