//! Turns key presses, pastes and dropped files into commands.

use super::keys::{Binding, COPY, GLOBAL, NEXT, PASTE, PREVIOUS, REDO, ZOOM_IN};
use crate::game::Action;
use crate::gui::look::board;
use crate::gui::protocol::Command;
use crate::gui::services::desktop::clipboard;
use crate::gui::transfer::Origin;
use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup};
use std::sync::Arc;

const BLANK: Command = Command::Edit(Action::Type(None));

/// Removes from this frame's input the events that mean a command, and returns those in order.
pub fn take_commands(ctx: &Context) -> Vec<Command> {
    let dropped = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>());
    let mut commands: Vec<Command> = Origin::of_files(dropped).map(Command::Read).into_iter().collect();
    let in_menu = Popup::is_any_open(ctx);
    let in_text = ctx.text_edit_focused();
    if clipboard::paste_came_up_empty(ctx) && !in_text {
        commands.push(Command::Paste(Some(String::new())));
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
                Event::Text(text) if text == "\u{66B}" && !in_menu => Some(BLANK),
                Event::Copy => Some((COPY.command)()),
                Event::Paste(text) => Some(Command::Paste(Some(text.clone()))),
                Event::PasteImage(image) => Some(Command::Read(Origin::Picture(Arc::clone(image)))),
                _ => None,
            };
            let Some(command) = command else { return true };
            on_board |= match command {
                Command::Typed(character) => for_letter(character).is_none(),
                _ => matches!(command, Command::Marked(_) | Command::Edit(Action::Type(_))),
            };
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
    let numeral = || numeral_of(key).or_else(|| numeral_of(physical?));
    if modifiers.alt {
        // Windows reports AltGr as Ctrl with Alt.
        let mark = || letter_of(key).or_else(numeral).map(Command::Marked);
        return bound_to(key, Modifiers::ALT).or_else(mark).filter(|_| !modifiers.ctrl);
    }
    if modifiers.command {
        return match key {
            Key::Z if modifiers.shift => Some((REDO.command)()),
            // The plus sign shares a key with this one.
            Key::Equals => Some((ZOOM_IN.command)()),
            // Only some layouts have keys for these.
            Key::OpenBracket => Some((PREVIOUS.command)()),
            Key::CloseBracket => Some((NEXT.command)()),
            Key::ArrowLeft => on_the_board(Key::Home).filter(|_| on_board),
            Key::ArrowRight => on_the_board(Key::End).filter(|_| on_board),
            // Some layouts need Shift for a key that is bound without it.
            _ => bound_to(key, Modifiers { shift: modifiers.shift, ..Modifiers::COMMAND })
                .or_else(|| bound_to(key, Modifiers::COMMAND))
                .or_else(|| numeral().map(Command::Marked)),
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
        Key::Period => Some(BLANK),
        Key::Comma if physical.is_none() => Some(BLANK),
        // Without NumLock, the numpad's 0 is Insert, and must not move the clues.
        Key::Insert if physical == Some(Key::Num0) => Some(BLANK),
        Key::Insert if modifiers.shift => Some((PASTE.command)()),
        _ => match on_the_board(key) {
            Some(_) if !on_board => None,
            Some(Command::Edit(Action::Move(down @ -1..=1, right @ -1..=1))) if modifiers.shift => {
                Some(Command::Edit(Action::ExtendBy(down, right)))
            }
            Some(command) => Some(command),
            None => (letter_of(key).map(Command::Typed))
                .or_else(|| bound_to(key, Modifiers::NONE))
                .or_else(|| numeral().map(Command::Typed)),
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
        Key::Home => step(0, isize::MIN),
        Key::End => step(0, isize::MAX),
        Key::Space => Some(Command::Space),
        Key::Enter => Some(Command::Enter),
        _ => None,
    }
}

/// What a bare letter is bound to, on a board whose digits do not use it.
pub fn for_letter(letter: char) -> Option<Command> {
    bound_to(Key::from_name(&letter.to_string())?, Modifiers::NONE)
}

fn bound_to(key: Key, modifiers: Modifiers) -> Option<Command> {
    let matches = |binding: &&&Binding| {
        binding.shortcut == KeyboardShortcut::new(modifiers, key)
            || modifiers == Modifiers::COMMAND && binding.stand_in == Some(key)
    };
    GLOBAL.iter().find(matches).map(|binding| (binding.command)())
}

fn numeral_of(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_digit)
}

fn letter_of(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_alphabetic)
}
