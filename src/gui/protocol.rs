//! How the parts of the window talk: commands, panels, and what a view may see.

use crate::board::{Digit, Grid, Verdict};
use crate::format::Format;
use crate::game::{Action, Game};
use crate::gui::look::notice::Notice;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::transfer::{Consent, Content, Origin, Output, Purpose, Received, Replacement};
use crate::search::Stats;
use crate::storage::Settings;
use crate::worker::{Job, Waker};
use egui::Ui;
use std::path::PathBuf;
use std::time::Duration;

pub enum Command {
    /// Changes the board, which ends the current panel and its work.
    Edit(Action),
    /// A digit key or the pad: a digit or a pencil mark, as the pen is set.
    Type(Option<Digit>),
    SetPen(Pen),
    /// Takes up this pen, or the one before it if it is in hand already.
    TogglePen(Pen),
    ToggleCandidates,
    /// The solver's answer. Unlike an edit, it leaves the panel open.
    ShowSolution(Grid),
    SolveResult(SolveResult),

    Open(PanelKind),
    /// A panel that is ready to take the sidebar.
    Present(Box<dyn Panel + Send>),
    /// Esc: stops what is running, or else dismisses the message, or else closes the panel.
    Escape,
    ClosePanel,
    Say(Notice),
    Dismiss,

    Copy(Content, Format),
    RequestPaste,
    Read(Origin),
    Received(Received),
    /// Saves as last time: the clues or, while playing, the board.
    QuickSave,
    Save(Content, Format),
    ChooseFile(Purpose),
    /// Where there is no file dialog.
    AskForPath(Purpose),
    AskToReplace(Replacement),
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

/// What the sidebar can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelKind {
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

impl Command {
    pub fn say(tone: Tone, text: impl ToString) -> Self {
        Self::Say(Notice { tone, text: text.to_string() })
    }
}

/// What Solve found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveResult {
    pub verdict: Verdict,
    /// The chosen method's time if it has `stats`, and otherwise the time to prove the verdict.
    pub time: Duration,
    pub stats: Option<Stats>,
}

/// What a view has at hand. It can read the game, but changes it only by asking.
pub struct ViewContext<'a> {
    pub game: &'a Game,
    pub settings: &'a mut Settings,
    pub wake: &'a Waker,
    pub commands: &'a mut Vec<Command>,
}

impl ViewContext<'_> {
    pub fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn ask_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        self.commands.extend(commands);
    }

    /// The next reply to a panel's job. A crash becomes a message and closes the panel.
    pub fn collect<R>(&mut self, job: &mut Job<R>) -> Option<R> {
        job.poll()?.map_err(|crash| self.ask_all([Command::say(Tone::Bad, crash), Command::ClosePanel])).ok()
    }
}

/// What the sidebar is about for now. A panel owns its work: closing it cancels the work and discards
/// any reply on its way.
pub trait Panel {
    /// Draws the panel.
    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext);

    /// Takes in worker replies, and the time since the last call.
    fn update(&mut self, _desk: &mut ViewContext, _elapsed: Duration) {}

    fn decorate(&self, _scene: &mut Scene) {}

    /// Returns true to take `command` over, as a hint does with a second press of Hint.
    fn intercept(&mut self, _command: &Command, _desk: &mut ViewContext) -> bool {
        false
    }

    /// Whether there is something for Stop to stop.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it still applies once the board has changed.
    fn outlives_edits(&self) -> bool {
        false
    }

    /// Whether it needs the digit pad's room in a small window.
    fn wants_room(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}
