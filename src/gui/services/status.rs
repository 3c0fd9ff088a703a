//! The top of the sidebar: the verdict of the last Solve, or else the live state of the clues.

use crate::board::words::{counted, duration};
use crate::board::{FEWEST_CLUES, Grid, Verdict};
use crate::engine;
use crate::game::{Board, Mode};
use crate::gui::look::theme::{Palette, Tone, strong};
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, SolveResult, ViewContext};
use crate::worker::Job;
use egui::{Align, Context, Layout, RichText, Ui};

/// How long typing has to rest before the clues are judged, in seconds.
const PAUSE: f64 = 0.4;

#[derive(Default)]
pub struct Status {
    pub result: Option<SolveResult>,
    clues: Grid,
    live: Live,
}

#[derive(Default)]
enum Live {
    #[default]
    Unknown,
    /// Until this time on egui's clock.
    Resting(f64),
    Judging(Job<Verdict>),
    Known(Verdict),
}

struct Words {
    tone: Tone,
    headline: String,
    detail: String,
}

impl Status {
    pub fn verdict(&self) -> Option<Verdict> {
        match self.live {
            Live::Known(verdict) => Some(verdict),
            _ => None,
        }
    }

    /// Keeps the live verdict in step with the clues.
    pub fn follow(&mut self, ctx: &Context, view: &mut ViewContext) {
        let (clues, now) = (view.game.clues(), ctx.input(|input| input.time));
        if std::mem::replace(&mut self.clues, clues) != clues {
            self.live = Live::Resting(now + PAUSE);
        }
        match &mut self.live {
            Live::Resting(until) if now < *until => ctx.request_repaint_after_secs((*until - now) as f32),
            Live::Resting(_) => {
                self.live = Live::Judging(Job::once(view.wake, move |_| Ok(engine::solve(&clues))))
            }
            Live::Judging(job) => match job.poll() {
                Some(Ok(verdict)) => self.live = Live::Known(verdict),
                Some(Err(crash)) => view.ask(Command::say(Tone::Bad, crash)),
                None => {}
            },
            Live::Unknown | Live::Known(_) => {}
        }
    }

    pub fn show(&self, ui: &mut Ui, board: &Board) {
        let words = match &self.result {
            Some(result) => result.words(board),
            None => live_words(board, self.verdict()),
        };
        widgets::fixed_height(ui, 88.0, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().extra_text_line_spacing = 0.0;
            ui.horizontal(|ui| {
                let headline = RichText::new(words.headline).font(strong(18.0));
                let label = ui.label(headline.color(Palette::of(ui).tone(words.tone)));
                ui.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
                if let Some(result) = &self.result {
                    let meaning = if result.stats.is_some() {
                        "The method's own search time"
                    } else {
                        "The time to prove this"
                    };
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.weak(duration(result.time)).on_hover_text(meaning)
                    });
                }
            });
            ui.label(RichText::new(words.detail).size(12.5).weak());
        });
    }
}

impl Words {
    fn new(tone: Tone, headline: impl ToString, detail: impl ToString) -> Self {
        Self { tone, headline: headline.to_string(), detail: detail.to_string() }
    }

    fn conflict(digits: &Grid, headline: &str) -> Self {
        let conflicts = digits.conflicts();
        let mut sentences: Vec<String> =
            conflicts.iter().take(2).map(|conflict| format!("{conflict}.")).collect();
        if conflicts.len() > 2 {
            sentences[1] = format!("{} more conflicts are marked.", conflicts.len() - 1);
        }
        Self::new(Tone::Bad, headline, sentences.join(" "))
    }
}

impl SolveResult {
    fn words(&self, board: &Board) -> Words {
        let clues = board.position.clues;
        let mut words = match self.verdict {
            Verdict::Conflict => return Words::conflict(&clues, "The clues conflict"),
            Verdict::Unsolvable if board.has_solution() => {
                let detail = "No way to fill the board fits these clues. The lighter digits are as far as singles got.";
                return Words::new(Tone::Bad, "No solution", detail);
            }
            Verdict::Unsolvable => {
                let detail = "No way to fill the board fits these clues. Singles could not place a digit.";
                return Words::new(Tone::Bad, "No solution", detail);
            }
            Verdict::Unique(_) => Words::new(Tone::Good, "One solution", "No other fits these clues."),
            Verdict::Multiple(_) => {
                Words::new(Tone::Caution, "Several solutions", "The board shows one of them.")
            }
        };
        let disagreements = board.disagreements().len() as u64;
        if disagreements > 0 {
            let digits = counted(disagreements, "of your digits disagrees", "of your digits disagree");
            words.detail = format!("{digits} with the solution shown. Yours are in the corners.");
        } else if clues.filled().len() < FEWEST_CLUES {
            words.detail += &format!(" Fewer than {FEWEST_CLUES} clues can never be unique.");
        }
        if let Some(stats) = self.stats {
            words.detail += &format!("\n{stats}.");
        }
        words
    }
}

/// A half-typed puzzle has several solutions, so that is said calmly. One that has none already holds
/// a slip, however few its clues.
fn live_words(board: &Board, verdict: Option<Verdict>) -> Words {
    let (clues, digits) = (board.position.clues, board.position.digits());
    let count = counted(clues.filled().len() as u64, "clue", "clues");
    if !clues.conflicts().is_empty() {
        return Words::conflict(&clues, "The clues conflict");
    } else if !digits.conflicts().is_empty() {
        return Words::conflict(&digits, "Digits conflict");
    } else if board.is_finished_by_hand() {
        return Words::new(Tone::Good, "Solved. Well done!", "Every row, column and box holds 1 to 9.");
    } else if digits == Grid::EMPTY && board.mode == Mode::Clues && !board.has_solution() {
        let detail = "Type the clues row by row, with 0 or Space for a blank, or click a cell. You can also paste a puzzle.";
        return Words::new(Tone::Plain, "Enter a puzzle", detail);
    }
    let to_go = format!("{} to go.", counted(digits.blanks().len() as u64, "cell", "cells"));
    let detail = match (verdict, board.mode) {
        (Some(Verdict::Unsolvable), _) => {
            let detail = "A clue may be mistyped. Press Solve to see the suspects.";
            return Words::new(Tone::Caution, format!("{count}, no solution"), detail);
        }
        (Some(Verdict::Unique(_)), mode) => {
            let detail = match mode {
                _ if board.has_solution() => "The solver's digits are the lighter ones.",
                Mode::Clues => "Press Solve to see it.",
                Mode::Play => &to_go,
            };
            return Words::new(Tone::Plain, format!("{count}, one solution"), detail);
        }
        (Some(Verdict::Multiple(_)), Mode::Clues) => "Several solutions fit so far.".to_owned(),
        (Some(Verdict::Multiple(_)), Mode::Play) => format!("{to_go} Several solutions fit these clues."),
        (_, Mode::Play) => to_go,
        _ => String::new(),
    };
    Words::new(Tone::Plain, count, detail)
}
