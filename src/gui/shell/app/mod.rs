//! The window's state, and the course of a frame.

mod dispatch;
mod editing;
mod lists;
mod playing;
mod shelving;
mod transfers;

use super::picker::Picker;
use super::views::Views;
use super::{layout, scale};
use crate::game::{Amendment, Attempt, AttemptId, Game};
use crate::gui::look::fallback;
use crate::gui::look::notice::Notice;
use crate::gui::look::pointer::Pointer;
use crate::gui::look::scene::Scene;
use crate::gui::look::speech;
use crate::gui::look::theme::{self, Tone};
use crate::gui::panels::pending::UNNOTICED_WAIT;
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::gui::services::event_order::EventOrder;
use crate::gui::services::files::Files;
use crate::gui::services::puzzle_list::PuzzleList;
use crate::gui::services::reading;
use crate::gui::services::status::LiveVerdict;
use crate::gui::services::{keyboard, outlining};
use crate::gui::transfer::Purpose;
use crate::picture::Scan;
use crate::storage::{Resumed, Settings, Store};
use crate::worker::{Job, Waker};
use egui::{Context, Ui, ViewportCommand};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use transfers::OwnFile;

/// What the app owns and a [`ViewContext`] borrows.
struct Model {
    game: Game,
    store: Store,
    settings: Settings,
    wake: Waker,
    commands: Vec<Command>,
}

impl Model {
    fn view(&mut self) -> ViewContext<'_> {
        let Self { game, store, settings, wake, commands } = self;
        ViewContext { game, shelf: store.shelf(), settings, wake, commands }
    }
}

pub struct App {
    model: Model,
    pub(in crate::gui) status: LiveVerdict,
    pub(in crate::gui) files: Files,
    panel: Option<Box<dyn Panel>>,
    list: Option<PuzzleList>,
    /// It outlasts the list, while that is read again.
    place_in_list: usize,
    /// The last picture that held one puzzle.
    scan: Option<Scan>,
    own_files: HashMap<AttemptId, OwnFile>,
    /// Puzzles that arrived before the shelf was read, and may have work on it.
    awaiting_the_shelf: Vec<Command>,
    /// Whether the clues have been edited since they were last looked for on the shelf.
    has_new_clues: bool,
    /// From My Puzzles, latest last.
    removed: Vec<Attempt>,
    /// What the last dialog that gave no file was for.
    awaiting_a_path: Option<Purpose>,
    had_focus: bool,
    notice: Option<Notice>,
    picker: Picker,
    pointer: Pointer,
    /// Whether the attempt's time has been running since the last update.
    is_timing: bool,
    /// When the player last finished a board, on egui's clock.
    finished_at: Option<f64>,
    /// egui's clock at the last update, in seconds.
    clock: f64,
    ctx: Context,
}

impl App {
    /// Resumes the session kept in `folder`. With none, nothing is kept.
    pub fn new(ctx: &Context, folder: Option<PathBuf>) -> Self {
        theme::install(ctx);
        ctx.add_plugin(EventOrder::default());
        let repainter = ctx.clone();
        let wake: Waker = Arc::new(move || repainter.request_repaint());
        let (store, Resumed { game, settings, list }) = Store::open(folder, &wake);
        let (mut files, place_in_list) = (Files::default(), list.as_ref().map_or(0, |(_, place)| *place));
        files.reopening = list.map(|(list, place)| {
            Job::once(&wake, move |cancel| Ok(reading::read_again(list, place, cancel)))
        });
        Self {
            model: Model { game, store, settings, wake, commands: Vec::new() },
            status: LiveVerdict::default(),
            files,
            panel: None,
            list: None,
            place_in_list,
            scan: None,
            own_files: HashMap::new(),
            awaiting_the_shelf: Vec::new(),
            has_new_clues: false,
            removed: Vec::new(),
            awaiting_a_path: None,
            had_focus: true,
            notice: None,
            picker: Picker::default(),
            pointer: Pointer::default(),
            is_timing: false,
            finished_at: None,
            clock: 0.0,
            ctx: ctx.clone(),
        }
    }

    /// Takes in what the workers sent and what time did. It runs even while the window is hidden.
    pub fn update(&mut self) {
        let now = self.ctx.input(|input| input.time);
        let elapsed =
            Duration::try_from_secs_f64(now - std::mem::replace(&mut self.clock, now)).unwrap_or_default();
        self.keep_time(elapsed);
        self.hear_from_the_store();
        let view = &mut self.model.view();
        if let Some(panel) = &mut self.panel {
            panel.update(view, elapsed);
        }
        if let Some(list) = &mut self.list {
            list.update(view);
        }
        self.files.update(view);
        self.run_queue();
        if self.ctx.input(|input| input.viewport().close_requested()) && !self.files.allows_quitting() {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        self.is_timing = self.is_at_work();
        self.keep();
    }

    /// Handles the input of one frame and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        self.pointer.see_input(ui.ctx());
        // One by one, because what a key means depends on the keys before it.
        for command in keyboard::take_commands(ui.ctx()) {
            self.run(command);
        }
        self.status.follow(&self.ctx, &mut self.model.view());
        if let Some(grade) = self.status.grade() {
            self.model.game.amend(self.model.game.attempt().id, Amendment::Graded(grade));
        }
        // The verdict waits for typing to rest. Before the last cell, blanks may still follow.
        if self.status.verdict().is_some()
            && (!self.model.game.is_mid_puzzle() || self.model.game.is_correcting())
        {
            self.recognise_typed_puzzle();
        }
        scale::follow(&self.ctx, &mut self.model.settings);
        let scene = self.scene();
        self.is_timing = self.is_at_work();
        layout::show(ui, &mut self.views(), &scene);
        self.pointer.settle(ui.ctx());
        if !self.notice.as_ref().is_some_and(Notice::is_lasting) {
            self.view().ask_all(fallback::warning(ui).map(|warning| Command::say(Tone::Caution, warning)));
        }
        let has_commands = !self.model.commands.is_empty();
        self.run_queue();
        if has_commands || scene.wave.is_some() || self.scene() != scene {
            ui.request_repaint();
        } else if self.panel.as_ref().is_some_and(|panel| !panel.is_ready()) {
            ui.request_repaint_after(UNNOTICED_WAIT);
        }
        self.keep();
    }

    /// Whether a search or a replay is under way, for Esc to stop.
    pub fn is_busy(&self) -> bool {
        self.panel.as_ref().is_some_and(|panel| panel.is_busy())
    }

    pub fn view(&mut self) -> ViewContext<'_> {
        self.model.view()
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn has_read_the_shelf(&self) -> bool {
        self.model.store.has_read_the_shelf()
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.model.game
    }

    pub(in crate::gui) fn scene(&self) -> Scene {
        let mut scene = Scene::of(self.model.game.board());
        if let Some(panel) = &self.panel {
            panel.decorate(&mut scene);
        }
        if scene.guides {
            outlining::decorate(self.model.game.now(), &mut scene);
            self.add_highlights(&mut scene);
        }
        scene.wave = self.wave();
        scene
    }

    fn stage(&self) -> Stage {
        let panel = self.panel.as_ref().filter(|panel| panel.is_ready());
        panel.and_then(|panel| panel.stage()).unwrap_or_else(|| Stage::of(&self.model.game))
    }

    fn views(&mut self) -> Views<'_> {
        let (scan, stage) = (self.current_scan(), self.stage());
        let panel = self.panel.as_mut().filter(|panel| panel.is_ready());
        Views {
            stage,
            is_timing: self.is_timing,
            view: self.model.view(),
            status: &self.status,
            panel,
            list: self.list.as_mut(),
            picker: &mut self.picker,
            notice: self.notice.clone(),
            transfer: self.files.under_way(),
            scan,
        }
    }

    fn run_queue(&mut self) {
        std::mem::take(&mut self.model.commands).into_iter().for_each(|command| self.run(command));
    }

    /// Carries out `command`, and whatever it asks for in turn.
    pub(in crate::gui) fn run(&mut self, command: Command) {
        let handled = match &mut self.panel {
            Some(panel) => panel.intercept(&command, &mut self.model.view()),
            None => Handled::No,
        };
        if handled == Handled::No {
            self.dispatch(command);
            self.keep();
        }
        self.run_queue();
    }

    fn say(&mut self, notice: Notice) {
        speech::say(&self.ctx, &notice.text);
        if notice.tone != Tone::Plain || !self.notice.as_ref().is_some_and(Notice::is_lasting) {
            self.notice = Some(notice);
        }
    }

    fn drop_passing_notice(&mut self) {
        self.notice.take_if(|notice| !notice.is_lasting());
    }

    fn remark(&mut self, text: impl ToString) {
        self.say(Notice::new(Tone::Plain, text));
    }
}
