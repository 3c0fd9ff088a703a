//! Solve: the verdict at once, then the chosen method's search, then its replay.

use super::method_name;
use super::playback::{Playback, show_frame};
use crate::batch::board_to_show;
use crate::board::words::duration;
use crate::board::{Grid, Verdict};
use crate::cancel::Cancelled;
use crate::engine;
use crate::game::Action;
use crate::game::replay::{Frame, Recording, Replay};
use crate::gui::look::scene::Scene;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Panel, PanelKind, SolveResult, ViewContext};
use crate::search::{self, Method, Run, Stats};
use crate::worker::{Job, Link};
use egui::Ui;
use std::time::{Duration, Instant};

/// How often a slow search reports. One that ends sooner is run again, unrecorded, for its true time.
pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

enum Reply {
    /// With a solution, or else the board as far as singles go.
    Proved(SolveResult, Grid),
    Progress(Progress),
    Found(Run, Recording),
}

struct Progress {
    frame: Frame,
    stats: Stats,
    time: Duration,
}

pub struct Solving {
    clues: Grid,
    method: Method,
    job: Option<Job<Reply>>,
    verdict: Option<Verdict>,
    progress: Option<Progress>,
    playback: Option<Playback>,
    /// Enter was pressed again before there was anything to skip.
    wants_skip: bool,
    has_reached_end: bool,
}

fn solve(clues: &Grid, method: Method, link: &Link<Reply>) -> Result<(), Cancelled> {
    let start = Instant::now();
    let verdict = engine::solve(clues);
    let result = SolveResult { verdict, time: start.elapsed(), stats: None };
    link.send(Reply::Proved(result, board_to_show(clues, &verdict)))?;
    if verdict.solution().is_none() {
        return Ok(());
    }

    let (start, mut next_report) = (Instant::now(), PROGRESS_INTERVAL);
    let (mut search, mut recording) = (method.start(clues), Recording::new(clues));
    while recording.record_slice(search.as_mut()) {
        link.cancel.check()?;
        let time = start.elapsed();
        if time >= next_report {
            next_report = time + PROGRESS_INTERVAL;
            link.send(Reply::Progress(Progress {
                frame: recording.latest(search.as_ref()),
                stats: search.stats(),
                time,
            }))?;
        }
    }
    let run = match start.elapsed() {
        time if time < PROGRESS_INTERVAL => search::run(method, clues, &link.cancel)?,
        time => Run { solution: search.solution(), stats: search.stats(), time },
    };
    link.send(Reply::Found(run, recording))
}

impl Solving {
    pub fn start(view: &ViewContext) -> Self {
        let (clues, method) = (view.game.clues(), view.settings.method);
        let job = Some(Job::stream(view.wake, move |link| solve(&clues, method, link)));
        Self {
            clues,
            method,
            job,
            verdict: None,
            progress: None,
            playback: None,
            wants_skip: false,
            has_reached_end: false,
        }
    }

    fn receive(&mut self, reply: Reply, view: &mut ViewContext) {
        match reply {
            Reply::Proved(result, board) => {
                self.verdict = Some(result.verdict);
                view.ask(Command::SolveResult(result));
                if result.verdict.solution().is_none() {
                    view.ask(Command::ShowSolution(board));
                    view.ask(Command::Open(PanelKind::Diagnosis));
                }
            }
            Reply::Progress(progress) => {
                self.progress = Some(progress);
                if self.wants_skip {
                    self.skip(view);
                }
            }
            Reply::Found(Run { solution, stats, time }, recording) => {
                self.job = None;
                view.ask_all(
                    self.verdict.map(|verdict| {
                        Command::SolveResult(SolveResult { verdict, time, stats: Some(stats) })
                    }),
                );
                view.ask_all(solution.map(Command::ShowSolution));
                self.playback = Some(Playback::new(Replay::new(recording)));
                if self.wants_skip || !view.settings.animate {
                    self.skip(view);
                }
            }
        }
    }

    /// Ends the replay. A method that is still searching is given up for the proved solution.
    fn skip(&mut self, view: &mut ViewContext) {
        match (&mut self.playback, self.verdict.and_then(|verdict| verdict.solution())) {
            (Some(playback), _) => playback.replay.seek(usize::MAX),
            (None, Some(solution)) if self.progress.is_some() => {
                self.job = None;
                view.ask(Command::ShowSolution(solution));
                view.ask(self.follow_up().unwrap_or(Command::ClosePanel));
            }
            (None, _) => self.wants_skip = true,
        }
    }

    /// Several solutions usually mean a skipped clue, so that is what the panel turns to.
    fn follow_up(&self) -> Option<Command> {
        matches!(self.verdict, Some(Verdict::Multiple(_))).then_some(Command::Open(PanelKind::Diagnosis))
    }

    fn is_replaying(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| !playback.replay.is_at_end())
    }
}

impl Panel for Solving {
    fn update(&mut self, view: &mut ViewContext, elapsed: Duration) {
        if let Some(playback) = &mut self.playback {
            playback.update(elapsed, view.settings);
        }
        while let Some(reply) = self.job.as_mut().and_then(|job| view.collect(job)) {
            self.receive(reply, view);
        }
        if self.playback.is_some()
            && !self.is_replaying()
            && !std::mem::replace(&mut self.has_reached_end, true)
        {
            view.ask_all(self.follow_up());
        }
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> bool {
        match command {
            Command::Open(PanelKind::Solve) if self.job.is_some() || self.is_replaying() => {
                self.skip(view);
                (view.wake)();
            }
            // Whoever stops the first showing has not asked to see the answer.
            Command::Escape if self.is_replaying() && !self.has_reached_end => {
                view.ask(Command::Edit(Action::ShowSolution(Grid::EMPTY)));
            }
            _ => return false,
        }
        true
    }

    fn is_busy(&self) -> bool {
        self.job.is_some() || self.playback.as_ref().is_some_and(|playback| playback.replay.is_playing())
    }

    fn decorate(&self, scene: &mut Scene) {
        match (&self.playback, &self.progress) {
            (Some(playback), _) => playback.decorate(&self.clues, scene),
            (None, Some(progress)) => show_frame(&self.clues, &progress.frame, scene),
            (None, None) => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        if let Some(playback) = &mut self.playback {
            playback.show(ui, self.method, view);
        } else if let Some(Progress { stats, time, .. }) = &self.progress {
            ui.heading(format!("{} is still searching", method_name(self.method)));
            widgets::fixed_height(ui, 52.0, |ui| {
                drop(ui.label(format!("{} so far.\n{stats}.", duration(*time))))
            });
            if widgets::wide_button(ui, "Skip to the Solution") {
                self.skip(view);
            }
        }
    }
}
