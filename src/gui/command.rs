//! Everything the window can be asked to do.

use super::files::{Consent, Opened, Origin, Output, Purpose};
use super::notice::Notice;
use super::status::SolveResult;
use super::theme::Tone;
use super::topics::Topic;
use crate::board::{Digit, Grid};
use crate::format::Format;
use crate::game::{Action, Game};
use crate::storage::Settings;
use crate::worker::{Job, Waker};
use std::path::PathBuf;

pub enum Command {
    /// Changes the board, which ends the current topic and its work.
    Edit(Action),
    /// A digit key or the pad: a digit or a pencil mark, as the pen is set.
    Type(Option<Digit>),
    SetPen(Pen),
    /// Takes up this pen, or the one before it if it is in hand already.
    TogglePen(Pen),
    ToggleCandidates,
    /// The solver's answer. Unlike an edit, it leaves the topic open.
    ShowSolution(Grid),
    SolveResult(SolveResult),

    Show(Subject),
    /// A topic that is ready to take the panel.
    Present(Box<dyn Topic + Send>),
    /// Esc: stops what is running, or else dismisses the message, or else closes the topic.
    Escape,
    CloseTopic,
    Say(Notice),
    Dismiss,

    Copy(Content, Format),
    RequestPaste,
    Read(Origin),
    Opened(Opened),
    /// Saves as last time: the clues or, while playing, the board.
    QuickSave,
    Save(Content, Format),
    ChooseFile(Purpose),
    Write(Output, PathBuf, Consent),
    /// With the message that says so.
    Saved(String),
    /// Moves through the open collection.
    TurnPage(isize),
    CloseCollection,

    /// Steps the zoom by tenths; 0 resets it.
    Zoom(i8),
    OpenMenu,
    Quit,
}

/// What the side panel can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Solve,
    Compare,
    Diagnosis,
    Hint,
    CheckWork,
    Explain,
    NewPuzzle,
    Export,
    Keys,
    About,
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Clue,
    Entry,
    Pencil,
}

/// What to copy or save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Clues,
    Shown,
}

impl Command {
    pub fn say(tone: Tone, text: impl ToString) -> Self {
        Self::Say(Notice { tone, text: text.to_string() })
    }
}

/// What a view has at hand: the game to read, the settings, and a queue for its commands.
pub struct Desk {
    pub game: Game,
    pub settings: Settings,
    pub wake: Waker,
    pub(super) queue: Vec<Command>,
}

impl Desk {
    pub fn ask(&mut self, command: Command) {
        self.queue.push(command);
    }

    /// The next reply to a topic's job. A crash becomes a message and closes the topic.
    pub fn collect<R>(&mut self, job: &mut Job<R>) -> Option<R> {
        job.poll()?
            .map_err(|crash| self.queue.extend([Command::say(Tone::Bad, crash), Command::CloseTopic]))
            .ok()
    }
}
