//! Keeps up with the clues as they are typed: their verdict and, at the end of the board, the suspects.

use crate::board::{Cell, Puzzle, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::diagnose::{Diagnosis, Typed, diagnose};
use crate::engine;
use crate::game::{Game, Pen};
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::logic::{Grade, grade_up_to};
use crate::worker::Job;
use egui::Context;

/// How long typing has to rest before the clues are judged, in seconds.
const PAUSE: f64 = 0.4;
/// After the last cell, just long enough to see whether more keys follow.
const PAUSE_AT_THE_END: f64 = 0.2;
/// Short of the last cell, long enough not to interrupt a slow typist.
const PAUSE_NEAR_THE_END: f64 = 2.5;

#[derive(Default)]
pub struct LiveVerdict {
    puzzle: Puzzle,
    judging: Delayed<Verdict>,
    verdict: Option<Verdict>,
    /// After the verdict, which must not wait for it.
    grading: Delayed<Option<Grade>>,
    grade: Option<Grade>,
    last_row: Option<LastRow>,
    diagnosing: Delayed<Option<Diagnosis>>,
}

/// A run of typing that has come to the last row. Someone who missed a key or a row stops there.
#[derive(Clone, PartialEq, Eq)]
struct LastRow {
    typed: Typed,
    cursor: Cell,
    is_past_end: bool,
}

/// A job that starts once typing has rested.
#[derive(Default)]
enum Delayed<R> {
    #[default]
    Idle,
    /// Until this time on egui's clock.
    Resting(f64),
    Running(Job<R>),
}

impl LiveVerdict {
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    pub fn follow(&mut self, ctx: &Context, view: &mut ViewContext) {
        let (puzzle, now) = (view.game.puzzle(), ctx.input(|input| input.time));
        if self.puzzle != puzzle {
            (self.verdict, self.grading, self.grade) = (None, Delayed::Idle, None);
            self.judging = match puzzle.rules.unfinished() {
                Some(_) => Delayed::Idle,
                None => Delayed::Resting(if view.game.is_typing() { now + PAUSE } else { now }),
            };
            self.puzzle = puzzle.clone();
        }
        if let Some(verdict) = self.judging.advance(ctx, view, move |cancel| engine::verdict(&puzzle, cancel))
        {
            self.verdict = Some(verdict);
            self.grading =
                if matches!(verdict, Verdict::Unique(_)) { Delayed::Resting(now) } else { Delayed::Idle };
        }
        let puzzle = self.puzzle.clone();
        if let Some(grade) =
            self.grading.advance(ctx, view, move |cancel| grade_up_to(&puzzle, Grade::Extreme, cancel))
        {
            self.grade = grade;
        }

        let last_row = LastRow::of(view.game);
        if std::mem::replace(&mut self.last_row, last_row.clone()) != last_row {
            self.diagnosing =
                last_row.as_ref().map_or(Delayed::Idle, |last_row| Delayed::Resting(now + last_row.pause()));
        }
        if let Some(last_row) = last_row {
            let diagnosis =
                self.diagnosing.advance(ctx, view, move |cancel| last_row.diagnose(cancel)).flatten();
            view.ask_all(diagnosis.map(|diagnosis| Command::Offer(Box::new(diagnosis))));
        }
    }
}

impl LastRow {
    fn of(game: &Game) -> Option<Self> {
        let is_ending = game.is_typing()
            && game.pen() == Pen::Clue
            && game.selected().row() == game.size().last().row()
            && game.rules().unfinished().is_none();
        is_ending.then(|| Self {
            typed: game.typed(),
            cursor: game.selected(),
            is_past_end: game.now().is_past_end,
        })
    }

    const fn pause(&self) -> f64 {
        if self.is_past_end { PAUSE_AT_THE_END } else { PAUSE_NEAR_THE_END }
    }

    /// A diagnosis with suspects to offer. Several solutions are no fault while cells are still to be typed.
    fn diagnose(&self, cancel: &Cancel) -> Result<Option<Diagnosis>, Cancelled> {
        match engine::verdict(&self.typed.puzzle(), cancel)? {
            Verdict::Unique(_) => Ok(None),
            Verdict::Multiple(_) if self.cursor != self.typed.clues.size().last() => Ok(None),
            _ => Ok(Some(diagnose(&self.typed, cancel)?).filter(|diagnosis| !diagnosis.repairs.is_empty())),
        }
    }
}

impl<R: Send + 'static> Delayed<R> {
    /// Starts `work` when the rest is over, and returns its reply once.
    fn advance(
        &mut self,
        ctx: &Context,
        view: &mut ViewContext,
        work: impl FnOnce(&Cancel) -> Result<R, Cancelled> + Send + 'static,
    ) -> Option<R> {
        let now = ctx.input(|input| input.time);
        match self {
            Self::Idle => {}
            Self::Resting(until) if now < *until => ctx.request_repaint_after_secs((*until - now) as f32),
            Self::Resting(_) => *self = Self::Running(Job::once(view.wake, work)),
            Self::Running(job) => {
                let reply = job.poll()?;
                *self = Self::Idle;
                return reply.map_err(|crash| view.ask(Command::say(Tone::Bad, crash))).ok();
            }
        }
        None
    }
}
