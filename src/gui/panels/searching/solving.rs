//! Solve: the search, its replay, and the solved board.

use super::playback;
use super::search_options::{self, method_name};
use super::solve_job::{Reply, solve};
use crate::board::{Grid, Verdict};
use crate::english::plain_duration;
use crate::game::replay::{Frame, Replay};
use crate::game::{Action, Board};
use crate::gui::look::headline::Headline;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::finished;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::gui::services::headlines;
use crate::search::Method;
use crate::worker::Job;
use egui::Ui;
use std::time::Duration;

/// A method may take years on a large board. Only those who look into the search are left to wait for it.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub struct Solving {
    clues: Grid,
    method: Method,
    job: Option<Job<Reply>>,
    verdict: Option<Verdict>,
    /// The method's time once it has ended, and until then the engine's.
    time: Duration,
    progress: Option<(Frame, Duration)>,
    replay: Option<Replay>,
    phase: Phase,
    shows_candidates: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Until the answer has been seen once.
    FirstShowing,
    /// Enter was pressed again before there was anything to skip.
    Skipping,
    Done,
    ShowingAgain,
}

impl Solving {
    pub fn start(view: &ViewContext) -> Self {
        let (typed, method) = (view.game.typed(), view.settings.method);
        Self {
            clues: typed.clues,
            method,
            job: Some(Job::stream(view.wake, move |reporter| solve(&typed, method, reporter))),
            verdict: None,
            time: Duration::ZERO,
            progress: None,
            replay: None,
            phase: if view.settings.animate { Phase::FirstShowing } else { Phase::Skipping },
            shows_candidates: view.settings.replay_candidates,
        }
    }

    fn receive(&mut self, reply: Reply, view: &mut ViewContext) {
        match reply {
            Reply::Mistyped(board) => {
                view.ask_all([Command::ShowSolution(board), Command::Open(PanelKind::Diagnosis)])
            }
            Reply::Proved(verdict, time) => (self.verdict, self.time) = (Some(verdict), time),
            Reply::Progress(frame, time) => self.progress = Some((frame, time)),
            Reply::Searched(run, recording) => {
                (self.job, self.time, self.replay) = (None, run.time, Some(Replay::new(recording)));
                view.ask_all(run.solution.map(Command::ShowSolution));
            }
        }
    }

    /// Ends the replay. A method that is still searching is given up for the proved solution.
    fn skip(&mut self, view: &mut ViewContext) {
        match (&mut self.replay, self.verdict.and_then(|verdict| verdict.solution())) {
            (Some(replay), _) => replay.seek(usize::MAX),
            (None, Some(solution)) if self.progress.is_some() => {
                self.job = None;
                view.ask(Command::ShowSolution(solution));
            }
            (None, _) => return self.phase = Phase::Skipping,
        }
        self.finish(view);
    }

    fn finish(&mut self, view: &mut ViewContext) {
        self.phase = Phase::Done;
        if matches!(self.verdict, Some(Verdict::Multiple(_))) {
            view.ask(Command::Open(PanelKind::Diagnosis));
        }
    }

    fn pause_or_play(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        if replay.is_playing() {
            replay.seek(replay.index())
        } else {
            replay.play()
        }
        if self.phase == Phase::Done {
            self.phase = Phase::ShowingAgain;
        }
    }

    fn show_replay(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let Some(replay) = &mut self.replay else { return };
        let was_at_end = replay.is_at_end();
        let buttons =
            [(if replay.is_playing() { "Pause" } else { "Play" }, Command::Space), ("Stop", Command::Escape)];
        view.ask_all(widgets::lead_row(ui, Emphasis::First, buttons));
        playback::caption(ui, replay, view.game.rules());
        search_options::disclosure(ui, view, |ui, _| {
            playback::controls(ui, replay);
            playback::counters(ui, replay.frame().stats);
        });
        if replay.is_playing() {
            ui.request_repaint();
        }
        if replay.is_at_end() && !was_at_end {
            self.finish(view);
        }
    }

    fn show_solved(&self, ui: &mut Ui, view: &mut ViewContext) {
        finished::lead(ui, view);
        search_options::disclosure(ui, view, |ui, view| {
            if let Some(replay) = &self.replay {
                playback::counters(ui, replay.frame().stats);
                view.ask_all(widgets::wide_button(ui, "Watch Again").then_some(Command::Space));
            }
        });
    }
}

impl Panel for Solving {
    fn update(&mut self, view: &mut ViewContext, elapsed: Duration) {
        let was_playing = self.replay.as_ref().is_some_and(Replay::is_playing);
        if let Some(replay) = &mut self.replay {
            replay.advance(elapsed, view.settings.pace);
        }
        let had_replay = self.replay.is_some();
        while let Some(reply) = self.job.as_mut().and_then(|job| view.collect(job)) {
            self.receive(reply, view);
        }
        let has_run_out = self.replay.as_ref().is_some_and(Replay::is_at_end) && (was_playing || !had_replay);
        let is_overdue = self.progress.is_some_and(|(_, time)| time > LONGEST_WAIT) && self.job.is_some();
        if has_run_out || is_overdue && !view.settings.show_search || self.phase == Phase::Skipping {
            self.skip(view);
        }
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match (command, self.phase, &mut self.replay) {
            (Command::Space, ..) => self.pause_or_play(),
            (_, Phase::Done, _) => return Handled::No,
            (Command::Enter | Command::Open(PanelKind::Solve), ..)
            | (Command::Escape, Phase::ShowingAgain, _) => self.skip(view),
            // Whoever stops the first showing has not asked to see the answer.
            (Command::Escape, ..) => view.ask_all([Command::ClosePanel, Command::Edit(Action::HideSolution)]),
            (Command::Edit(Action::Move(0, steps)), _, Some(replay)) => {
                replay.seek(match steps {
                    ..-1 => 0,
                    2.. => usize::MAX,
                    _ => replay.index().saturating_add_signed(*steps),
                });
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn stage(&self) -> Option<Stage> {
        Some(if self.phase == Phase::Done { Stage::Finished } else { Stage::Watching })
    }

    fn is_ready(&self) -> bool {
        self.progress.is_some() || self.replay.is_some()
    }

    fn is_busy(&self) -> bool {
        self.job.is_some() || self.replay.as_ref().is_some_and(Replay::is_playing)
    }

    /// The time shows only when the search is over, and is then the only one in view.
    fn headline(&self, board: &Board) -> Option<Headline> {
        let verdict = self.verdict?;
        let keys = "Space pauses the search, and Enter skips to its end.";
        Some(match verdict {
            _ if self.phase == Phase::Done => headlines::solved(board, Some(verdict), Some(self.time)),
            Verdict::Unique(_) => Headline::new(Tone::Good, "One solution", keys),
            _ => Headline::new(Tone::Caution, "Several solutions", keys),
        })
    }

    fn decorate(&self, scene: &mut Scene) {
        match (&self.replay, &self.progress) {
            _ if self.phase == Phase::Done => {}
            (Some(replay), _) => {
                playback::show_frame(&self.clues, replay.frame(), self.shows_candidates, scene)
            }
            (None, Some((frame, _))) => playback::show_board(&self.clues, &frame.grid, frame.guesses, scene),
            (None, None) => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        match (&self.replay, self.progress) {
            _ if self.phase == Phase::Done => self.show_solved(ui, view),
            (None, Some((frame, time))) => {
                let buttons = [("Stop", Command::Escape), ("Skip to the End", Command::Enter)];
                view.ask_all(widgets::lead_row(ui, Emphasis::First, buttons));
                widgets::heading(ui, &format!("{} is still searching", method_name(self.method)));
                widgets::ticker(ui, format!("{} so far.", plain_duration(time)));
                search_options::disclosure(ui, view, |ui, _| playback::counters(ui, frame.stats));
            }
            _ => self.show_replay(ui, view),
        }
        self.shows_candidates = view.settings.replay_candidates;
        // Choosing another method here solves again with it.
        if view.settings.method != self.method {
            view.ask_all([Command::ClosePanel, Command::Open(PanelKind::Solve)]);
        }
    }
}
