//! The window's state, and what each command does to it.

use super::layout;
use super::menu;
use super::views::Views;
use crate::board::{Digit, Grid, Position};
use crate::format::Format;
use crate::game::{Action, Game, Mode};
use crate::gui::look::notice::Notice;
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::{self, Tone};
use crate::gui::panels;
use crate::gui::protocol::{Command, Panel, PanelKind, Pen, ViewContext};
use crate::gui::services::collection::Collection;
use crate::gui::services::files::{self, Files};
use crate::gui::services::keys;
use crate::gui::services::status::Status;
use crate::gui::transfer::Content;
use crate::gui::transfer::{Origin, Purpose, Received};
use crate::storage::{Session, Settings, Store};
use crate::worker::Waker;
use egui::{Context, Ui, ViewportCommand};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// What the app owns and a [`ViewContext`] borrows.
struct Model {
    game: Game,
    settings: Settings,
    wake: Waker,
    commands: Vec<Command>,
}

impl Model {
    fn view(&mut self) -> ViewContext<'_> {
        let Self { game, settings, wake, commands } = self;
        ViewContext { game, settings, wake, commands }
    }
}

pub struct App {
    model: Model,
    pub(in crate::gui) status: Status,
    pub(in crate::gui) panel: Option<Box<dyn Panel>>,
    pub(in crate::gui) collection: Option<Collection>,
    pub(in crate::gui) notice: Option<Notice>,
    pub(in crate::gui) files: Files,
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
            model: Model { game, settings, wake, commands: Vec::new() },
            status: Status::default(),
            panel: None,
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
        if let Some(panel) = &mut self.panel {
            panel.update(&mut self.model.view(), elapsed);
        }
        if let Some(collection) = &mut self.collection {
            collection.update(&mut self.model.view());
        }
        self.files.update(&mut self.model.view());
        if let Some(warning) = self.store.as_ref().and_then(Store::warning) {
            self.ask(Command::say(Tone::Caution, warning));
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
        self.status.follow(&self.ctx, &mut self.model.view());
        let scene = self.scene();
        layout::show(ui, &mut self.views(), &scene);
        if self.run_queue() || self.scene() != scene {
            ui.request_repaint();
        }
        self.keep();
    }

    /// Whether a search or a replay is under way, for Stop to stop.
    #[cfg(feature = "internals")]
    pub fn is_busy(&self) -> bool {
        self.panel.as_ref().is_some_and(|panel| panel.is_busy())
    }

    pub(in crate::gui) fn scene(&self) -> Scene {
        let mut scene = Scene::of(self.model.game.board());
        if let Some(panel) = &self.panel {
            panel.decorate(&mut scene);
        }
        scene
    }

    pub(in crate::gui) fn pen(&self) -> Pen {
        match self.model.game.board().mode {
            Mode::Clues => Pen::Clue,
            Mode::Play if self.pencil => Pen::Pencil,
            Mode::Play => Pen::Entry,
        }
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.model.game
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn view(&mut self) -> ViewContext<'_> {
        self.model.view()
    }

    /// Queues `command` for the next frame at the latest.
    pub(super) fn ask(&mut self, command: Command) {
        self.model.commands.push(command);
    }

    fn views(&mut self) -> Views<'_> {
        Views {
            pen: self.pen(),
            view: self.model.view(),
            status: &self.status,
            panel: self.panel.as_mut(),
            collection: self.collection.as_mut(),
            notice: self.notice.clone(),
            activity: self.files.activity(),
        }
    }

    fn keep(&mut self) {
        if let Some(store) = &mut self.store {
            store.keep(&self.model.game, &self.model.settings);
        }
    }

    /// Says whether there was anything to run.
    fn run_queue(&mut self) -> bool {
        let commands = std::mem::take(&mut self.model.commands);
        let any = !commands.is_empty();
        commands.into_iter().for_each(|command| self.run(command));
        any
    }

    /// Carries out `command`, and whatever it asks for in turn.
    pub(in crate::gui) fn run(&mut self, command: Command) {
        if !self.panel.as_mut().is_some_and(|panel| panel.intercept(&command, &mut self.model.view())) {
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
                self.edit(Action::SetAutoCandidates(!self.model.game.board().auto_candidates))
            }
            Command::ShowSolution(solution) => drop(self.model.game.apply(Action::ShowSolution(solution))),
            Command::SolveResult(result) => self.status.result = Some(result),
            Command::Open(kind) => self.open(kind),
            Command::Present(panel) => self.panel = Some(panel),
            Command::Escape => self.escape(),
            Command::ClosePanel => self.panel = None,
            Command::Say(notice) => self.say(notice),
            Command::Dismiss => self.notice = None,
            Command::Copy(content, format) => self.copy(content, format),
            Command::RequestPaste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Read(origin) => self.files.read(origin, &mut self.model.view()),
            Command::Received(opened) => self.take_in(opened),
            Command::QuickSave => {
                let content =
                    if self.model.game.board().position.has_work() { Content::Shown } else { Content::Clues };
                self.save(content, self.model.settings.format);
            }
            Command::Save(content, format) => self.save(content, format),
            Command::ChooseFile(purpose) => self.files.choose(purpose, &self.model.view()),
            Command::AskForPath(purpose) => self.panel = Some(panels::path_prompt(purpose)),
            Command::AskToReplace(replacement) => self.panel = Some(panels::confirm_replacing(replacement)),
            Command::Write(output, path, consent) => {
                self.files.write(output, path, consent, &self.model.view())
            }
            Command::Saved(message) => self.ask(Command::say(Tone::Good, message)),
            Command::TurnPage(pages) => {
                self.collection.iter_mut().for_each(|list| list.turn(pages, &mut self.model.view()))
            }
            Command::CloseCollection => self.collection = None,
            Command::Zoom(steps) => layout::zoom(&self.ctx, steps, &mut self.model.view()),
            Command::OpenMenu => menu::open(&self.ctx, 0),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn edit(&mut self, action: Action) {
        // These end a search even when they happen to change nothing, as on an empty board.
        let starts_over = matches!(action, Action::Clear | Action::Load(..));
        if self.model.game.apply(action) || starts_over {
            self.status.result = None;
            self.notice.take_if(|notice| !notice.is_lasting());
            self.panel.take_if(|panel| !panel.outlives_edits());
        }
    }

    fn say(&mut self, notice: Notice) {
        if notice.tone != Tone::Plain || !self.notice.as_ref().is_some_and(Notice::is_lasting) {
            self.notice = Some(notice);
        }
    }

    fn type_digit(&mut self, digit: Option<Digit>) {
        let game = &self.model.game;
        if game.board().is_locked(game.selected()) {
            return self.ask(Command::say(Tone::Plain, "That is a clue. Switch to Clues to change it."));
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

    fn open(&mut self, kind: PanelKind) {
        let board = self.model.game.board();
        // A hint is about the player's own position, which the solver's digits would hide.
        if matches!(kind, PanelKind::Hint | PanelKind::CheckWork) && board.has_solution() {
            self.edit(Action::ShowSolution(Grid::EMPTY));
        }
        self.notice.take_if(|notice| !notice.is_lasting());
        self.panel = Some(panels::open(kind, &self.model.view(), self.collection.as_ref()));
    }

    fn escape(&mut self) {
        if self.panel.take_if(|panel| panel.is_busy()).is_some()
            || self.files.stop()
            || self.collection.as_mut().is_some_and(Collection::stop)
            || self.notice.take().is_some()
        {
            return;
        }
        self.panel = None;
    }

    /// What Copy and Save write. The solver's digits count as entries, so the clues stay apart.
    fn position(&self, content: Content) -> Position {
        match content {
            Content::Clues => Position::new(self.model.game.clues()),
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
        self.ask(Command::say(Tone::Plain, format!("Copied {}.", files::describe(content))));
    }

    fn save(&mut self, content: Content, format: Format) {
        self.model.settings.format = format;
        let output = files::position_output(self.position(content), content, format);
        self.files.choose(Purpose::Save(output), &self.model.view());
    }

    fn take_in(&mut self, Received { origin, items }: Received) {
        if let Origin::File(path) = &origin {
            self.model.settings.remember(path);
        }
        self.panel = None;
        self.collection = None;
        match &items[..] {
            [Ok(puzzle)] => {
                self.edit(Action::load(puzzle.position()));
                if let Some(title) = puzzle.title() {
                    self.ask(Command::say(Tone::Plain, format!("Opened “{title}”.")));
                }
            }
            _ => self.collection = Some(Collection::open(origin.name(), items, &mut self.model.view())),
        }
    }
}
