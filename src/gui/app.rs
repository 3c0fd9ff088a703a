//! The window's state, and what each command does to it.

use super::collection::Collection;
use super::command::{Command, Content, Desk, Pen, Subject};
use super::files::{self, Files, Opened, Origin, Output, Purpose};
use super::notice::Notice;
use super::scene::{Ink, Scene};
use super::status::Status;
use super::theme::{self, Tone};
use super::topics::{self, Topic};
use super::{keys, layout, menu};
use crate::board::{Digit, Grid, Position};
use crate::format::Format;
use crate::game::{Action, Mode};
use crate::storage::{Session, Store};
use crate::worker::Waker;
use egui::{Context, Ui, ViewportCommand};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub struct App {
    pub desk: Desk,
    pub(super) status: Status,
    pub(super) topic: Option<Box<dyn Topic>>,
    pub(super) collection: Option<Collection>,
    pub(super) notice: Option<Notice>,
    pub(super) files: Files,
    pencil: bool,
    store: Option<Store>,
    /// egui's clock at the last update, in seconds.
    clock: f64,
    ctx: Context,
}

impl App {
    /// Resumes the session kept in `folder`. With none, nothing is kept.
    pub fn new(ctx: &Context, folder: Option<PathBuf>) -> Self {
        theme::install(ctx);
        let repainter = ctx.clone();
        let wake: Waker = Arc::new(move || repainter.request_repaint());
        let (store, session) = folder.map(|folder| Store::open(folder, Arc::clone(&wake))).unzip();
        let Session { game, settings } = session.unwrap_or_default();
        Self {
            desk: Desk { game, settings, wake, queue: Vec::new() },
            status: Status::default(),
            topic: None,
            collection: None,
            notice: None,
            files: Files::default(),
            pencil: false,
            store,
            clock: 0.0,
            ctx: ctx.clone(),
        }
    }

    /// Takes in what the workers sent and what time did. It runs even while the window is hidden.
    pub fn update(&mut self) {
        let now = self.ctx.input(|input| input.time);
        let elapsed =
            Duration::try_from_secs_f64(now - std::mem::replace(&mut self.clock, now)).unwrap_or_default();
        if let Some(topic) = &mut self.topic {
            topic.update(&mut self.desk, elapsed);
        }
        if let Some(collection) = &mut self.collection {
            collection.update(&mut self.desk);
        }
        self.files.update(&mut self.desk);
        if let Some(warning) = self.store.as_ref().and_then(Store::warning) {
            self.desk.ask(Command::say(Tone::Caution, warning));
        }
        self.run_queue();
        self.keep();
    }

    /// Handles the input of one frame and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        // One by one, because what a key means depends on the keys before it.
        for command in keys::take_commands(ui.ctx()) {
            self.run(command);
        }
        self.status.follow(&self.ctx, &mut self.desk);
        let scene = self.scene();
        layout::show(ui, self, &scene);
        if self.run_queue() || self.scene() != scene {
            ui.request_repaint();
        }
        self.keep();
    }

    /// Whether a search or a replay is under way, for Stop to stop.
    pub fn is_busy(&self) -> bool {
        self.topic.as_ref().is_some_and(|topic| topic.is_busy())
    }

    pub(super) fn scene(&self) -> Scene {
        let mut scene = Scene::of(self.desk.game.board());
        if let Some(topic) = &self.topic {
            topic.decorate(&mut scene);
        }
        scene
    }

    pub(super) fn pen(&self) -> Pen {
        match self.desk.game.board().mode {
            Mode::Clues => Pen::Clue,
            Mode::Play if self.pencil => Pen::Pencil,
            Mode::Play => Pen::Entry,
        }
    }

    fn keep(&mut self) {
        if let Some(store) = &mut self.store {
            store.keep(&self.desk.game, &self.desk.settings);
        }
    }

    /// Says whether there was anything to run.
    fn run_queue(&mut self) -> bool {
        let commands = std::mem::take(&mut self.desk.queue);
        let any = !commands.is_empty();
        commands.into_iter().for_each(|command| self.run(command));
        any
    }

    /// Carries out `command`, and whatever it asks for in turn.
    pub(super) fn run(&mut self, command: Command) {
        if !self.topic.as_mut().is_some_and(|topic| topic.intercept(&command, &mut self.desk)) {
            self.dispatch(command);
        }
        self.run_queue();
    }

    fn dispatch(&mut self, command: Command) {
        match command {
            Command::Edit(action) => self.edit(action),
            Command::Type(digit) => self.type_digit(digit),
            Command::SetPen(pen) => self.set_pen(pen),
            Command::TogglePen(Pen::Pencil) if self.pen() == Pen::Pencil => self.set_pen(Pen::Entry),
            Command::TogglePen(Pen::Entry) if self.pen() != Pen::Clue => self.set_pen(Pen::Clue),
            Command::TogglePen(pen) => self.set_pen(pen),
            Command::ToggleCandidates => {
                self.edit(Action::SetAutoCandidates(!self.desk.game.board().auto_candidates))
            }
            Command::ShowSolution(solution) => drop(self.desk.game.apply(Action::ShowSolution(solution))),
            Command::SolveResult(result) => self.status.result = Some(result),
            Command::Show(subject) => self.open(subject),
            Command::Present(topic) => self.topic = Some(topic),
            Command::Escape => self.escape(),
            Command::CloseTopic => self.topic = None,
            Command::Say(notice) => self.say(notice),
            Command::Dismiss => self.notice = None,
            Command::Copy(content, format) => self.copy(content, format),
            Command::RequestPaste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Read(origin) => self.files.read(origin, &mut self.desk),
            Command::Opened(opened) => self.take_in(opened),
            Command::QuickSave => {
                let content =
                    if self.desk.game.board().position.has_work() { Content::Shown } else { Content::Clues };
                self.save(content, self.desk.settings.format);
            }
            Command::Save(content, format) => self.save(content, format),
            Command::ChooseFile(purpose) => self.files.choose(purpose, &self.desk),
            Command::Write(output, path, consent) => self.files.write(output, path, consent, &self.desk),
            Command::Saved(message) => self.desk.ask(Command::say(Tone::Good, message)),
            Command::TurnPage(pages) => {
                self.collection.iter_mut().for_each(|list| list.turn(pages, &mut self.desk))
            }
            Command::CloseCollection => self.collection = None,
            Command::Zoom(steps) => layout::zoom(&self.ctx, steps, &mut self.desk),
            Command::OpenMenu => menu::open(&self.ctx, 0),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn edit(&mut self, action: Action) {
        // These end a search even when they happen to change nothing, as on an empty board.
        let starts_over = matches!(action, Action::Clear | Action::Load(..));
        if self.desk.game.apply(action) || starts_over {
            self.status.result = None;
            self.notice.take_if(|notice| !notice.is_lasting());
            self.topic.take_if(|topic| !topic.outlives_edits());
        }
    }

    fn say(&mut self, notice: Notice) {
        if notice.tone != Tone::Plain || !self.notice.as_ref().is_some_and(Notice::is_lasting) {
            self.notice = Some(notice);
        }
    }

    fn type_digit(&mut self, digit: Option<Digit>) {
        let game = &self.desk.game;
        if game.board().is_locked(game.selected()) {
            return self.desk.ask(Command::say(Tone::Plain, "That is a clue. Switch to Clues to change it."));
        }
        self.edit(match digit {
            Some(digit) if self.pen() == Pen::Pencil => Action::ToggleMark(digit),
            _ => Action::Type(digit),
        });
    }

    fn set_pen(&mut self, pen: Pen) {
        self.pencil = pen == Pen::Pencil;
        self.edit(Action::SetMode(if pen == Pen::Clue { Mode::Clues } else { Mode::Play }));
    }

    fn open(&mut self, subject: Subject) {
        let board = self.desk.game.board();
        // A hint is about the player's own position, which the solver's digits would hide.
        if matches!(subject, Subject::Hint | Subject::CheckWork) && board.has_solution() {
            self.edit(Action::ShowSolution(Grid::EMPTY));
        }
        self.notice.take_if(|notice| !notice.is_lasting());
        self.topic = Some(topics::open(subject, &self.desk, self.collection.as_ref()));
    }

    fn escape(&mut self) {
        if self.topic.take_if(|topic| topic.is_busy()).is_some()
            || self.files.stop()
            || self.collection.as_mut().is_some_and(Collection::stop)
            || self.notice.take().is_some()
        {
            return;
        }
        self.topic = None;
    }

    /// What Copy and Save write. The solver's digits count as entries, so the clues stay apart.
    fn position(&self, content: Content) -> Position {
        match content {
            Content::Clues => Position::new(self.desk.game.clues()),
            Content::Shown => {
                let scene = self.scene();
                let entries = scene.grid().without(scene.cells_in(Ink::Clue));
                Position { clues: scene.grid().without(entries.filled()), entries, marks: scene.marks }
            }
        }
    }

    fn copy(&mut self, content: Content, format: Format) {
        let bytes = files::render(&self.position(content), format);
        let text = String::from_utf8_lossy(&bytes);
        let is_one_line = text.lines().count() == 1;
        self.ctx.copy_text(if is_one_line { text.trim_end() } else { &text }.to_owned());
        self.desk.ask(Command::say(Tone::Plain, format!("Copied {}.", files::describe(content))));
    }

    fn save(&mut self, content: Content, format: Format) {
        self.desk.settings.format = format;
        let output = Output::of_position(self.position(content), content, format);
        self.files.choose(Purpose::Save(output), &self.desk);
    }

    fn take_in(&mut self, Opened { origin, items }: Opened) {
        if let Origin::File(path) = &origin {
            self.desk.settings.remember(path);
        }
        self.topic = None;
        self.collection = None;
        match &items[..] {
            [Ok(puzzle)] => {
                self.edit(Action::load(puzzle.position()));
                if let Some(title) = puzzle.title() {
                    self.desk.ask(Command::say(Tone::Plain, format!("Opened “{title}”.")));
                }
            }
            _ => self.collection = Some(Collection::open(origin.name(), items, &mut self.desk)),
        }
    }
}
