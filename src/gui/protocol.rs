//! How the parts of the window talk: commands, panels, and what a view may see.

use crate::board::{Candidate, Cell, Grid, House, Kind, Rules};
use crate::diagnose::Diagnosis;
use crate::format::Format;
use crate::game::{Action, Attempt, AttemptId, Board, Game, Pen, Role};
use crate::gui::look::headline::Headline;
use crate::gui::look::notice::Notice;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::transfer::{
    Consent, Content, Origin, Output, Purpose, Received, Replacement, Saved, UnreadPicture,
};
use crate::intake::Contents;
use crate::logic::Technique;
use crate::picture::Scan;
use crate::storage::{Settings, Shelf};
use crate::worker::{Job, Waker};
use egui::Ui;
use std::path::PathBuf;
use std::time::Duration;

pub enum Command {
    /// If it changes the board, that closes the panel and ends its work.
    Edit(Action),
    /// A key of the pad or the picker, pressed with the mouse.
    Pick(Action),
    /// On a cell, nearest to the place of this pencil mark.
    Click(Candidate),
    /// Puts a puzzle on the board, or in its place the last go at it that is on the shelf.
    Load(Box<Attempt>),
    /// Goes on with this very record.
    Resume(AttemptId),
    Remove(AttemptId),
    /// Undoes the last removal.
    PutBack,
    /// Takes up this pen, or puts it down if it is in hand already.
    TogglePen(Pen),
    ToggleCandidates,
    /// The solver's answer. Unlike an edit, it leaves the panel open.
    ShowSolution(Grid),
    /// Another of the grade of the one on the board.
    AnotherPuzzle,
    /// A numeral or a letter. What it means depends on the board's symbols and on the pen.
    Typed(char),
    /// The same for a pencil mark.
    Marked(char),
    /// Goes round the pens that enter the puzzle: regions, cages and clues.
    NextEnteringPen,

    // Keys whose meaning depends on the open panel.
    Enter,
    Space,
    Escape,
    Accept,
    Decline,

    Open(PanelKind),
    /// A panel that is ready to take the sidebar.
    Present(Box<dyn Panel>),
    /// Suspects that nobody asked for. They give way to any open panel.
    Offer(Box<Diagnosis>),
    ClosePanel,
    Say(Notice),
    /// Says the digits of one of the selected cell's houses.
    ReadOut(fn(&Rules, Cell) -> Option<House>),
    Dismiss,

    Copy(Content, Format),
    RequestPaste,
    /// The clipboard's text, or None if egui is still fetching that. Copied files count for more than their names.
    Paste(Option<String>),
    Read(Origin),
    Received(Received),
    /// Shows a picture against the board that was read from it.
    Review(Box<Scan>),
    OfferCorners(UnreadPicture),
    /// Saves the clues and the player's work, where they were last saved or else where the person says.
    Save,
    SaveAs(Content, Format),
    ChooseFile(Purpose),
    /// The dialog was cancelled, or failed, or there is none: rfd does not say which.
    NoFileChosen(Purpose),
    TypePath,
    AskToReplace(Replacement),
    Write(Output, PathBuf, Consent),
    Saved(Saved),
    OfferToOpen(PathBuf),
    /// Opens a file in the program that the system has for it.
    Launch(PathBuf),
    StopTransfer,
    /// Moves through the open list.
    TurnPage(isize),
    CloseList,
    /// The last run's list, read again, and the place in it.
    ListReopened(String, Contents, usize),
    /// With the message that says why it could not be.
    ListLost(String),

    /// Steps the zoom by tenths; 0 resets it.
    Zoom(i8),
    ToggleFullScreen,
    OpenMenu,
    Quit,
}

/// What the sidebar can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelKind {
    Solve,
    Compare,
    /// The suspects or, if there are none, whatever else there is to say of the clues.
    Diagnosis,
    /// The same for clues with no solution. Others get their figures first, as a setter wants.
    ClueCheck,
    /// Of clues that have several.
    Solutions,
    Hint,
    /// The one that follows an applied hint, unasked.
    NextHint,
    /// Takes the steps that only remove candidates first.
    HintForADigit,
    AllSteps,
    Colours,
    RevealSelected,
    /// Asks which cell first.
    RevealChosen,
    Sorting,
    CheckWork,
    Explain,
    Kind,
    NewPuzzle,
    MyPuzzles,
    Export,
    /// With a technique that they are to need.
    ExportNewPuzzles(Kind, Option<Technique>),
    Help,
    About,
}

/// What the person is doing, which decides the one accented button and what gets the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Entering,
    /// Answering a question: about a suspect, a picture or a file.
    Checking,
    /// The board shows a search or an explanation, or is hidden, so no key writes on it.
    Watching,
    Working,
    Finished,
}

impl Stage {
    /// As far as the game tells. A panel may know better.
    pub fn of(game: &Game) -> Self {
        let board = game.board();
        if board.is_finished_by_hand() || board.has_solution() && board.is_complete() {
            Self::Finished
        } else if game.pen().locks_clues() {
            Self::Working
        } else {
            Self::Entering
        }
    }
}

/// Whether a panel has taken a command over from the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Yes,
    No,
}

impl Command {
    pub fn say(tone: Tone, text: impl ToString) -> Self {
        Self::Say(Notice::new(tone, text))
    }

    /// Whether it has to wait until a jigsaw has all its regions.
    pub const fn needs_rules(&self) -> bool {
        use PanelKind::{About, ExportNewPuzzles, Help, Kind, MyPuzzles, NewPuzzle};
        match self {
            Self::Open(Kind | NewPuzzle | MyPuzzles | ExportNewPuzzles(..) | Help | About) => false,
            _ => matches!(self, Self::Open(_) | Self::Copy(..) | Self::Save | Self::SaveAs(..)),
        }
    }
}

/// What a view has at hand. It can read the game, but changes it only by asking.
pub struct ViewContext<'a> {
    pub game: &'a Game,
    pub shelf: &'a Shelf,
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
pub trait Panel: Send {
    /// Draws the panel.
    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext);

    /// Takes in worker replies, and the time since the last call.
    fn update(&mut self, _view: &mut ViewContext, _elapsed: Duration) {}

    fn decorate(&self, _scene: &mut Scene) {}

    /// Sees each command before the app does, as a hint does a second press of Hint.
    fn intercept(&mut self, _command: &Command, _view: &mut ViewContext) -> Handled {
        Handled::No
    }

    /// None for a panel that only informs, and leaves the stage as it is.
    fn stage(&self) -> Option<Stage> {
        None
    }

    /// Words in place of the usual ones at the top of the sidebar.
    fn headline(&self, _board: &Board) -> Option<Headline> {
        None
    }

    /// Until it has something to show, the sidebar stays as it was.
    fn is_ready(&self) -> bool {
        true
    }

    /// Whether there is something for Esc to stop.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it asks about a suspect or a picture, which Accept and Decline answer.
    fn takes_answers(&self) -> bool {
        false
    }

    /// Whether it still applies once the board has changed.
    fn outlives_edit(&self, _is_other_attempt: bool) -> bool {
        false
    }

    /// Whose digit a key writes at the cursor, for a panel in which keys type over any cell and stay.
    fn overwrites_as(&self, _game: &Game) -> Option<Role> {
        None
    }

    fn replaces_board(&self) -> bool {
        false
    }

    fn show_in_place_of_board(&mut self, _ui: &mut Ui, _view: &mut ViewContext) {}

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}
