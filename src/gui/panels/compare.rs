//! The three methods side by side on the current clues.

use super::solving::PROGRESS_INTERVAL;
use super::{method_name, title};
use crate::board::Grid;
use crate::board::words::{duration, grouped};
use crate::cancel::Cancelled;
use crate::gui::look::theme::strong;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};
use crate::search::{Method, STEPS_PER_SLICE, Stats};
use crate::worker::{Job, Link};
use egui::{Align, Label, Layout, RichText, Ui, vec2};
use std::time::{Duration, Instant};

const METHODS: [Method; 3] = [Method::Singles, Method::Likeliest, Method::Backtracking];
/// The methods take turns this long on one thread, so a slow one holds up no other.
const TURN: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Default)]
struct Lap {
    stats: Stats,
    time: Duration,
    /// Whether it found a solution, once it has ended.
    solved: Option<bool>,
}

pub struct Comparison {
    job: Option<Job<[Lap; 3]>>,
    laps: [Lap; 3],
}

fn race(clues: &Grid, link: &Link<[Lap; 3]>) -> Result<(), Cancelled> {
    let mut searches = METHODS.map(|method| method.start(clues));
    let (mut laps, mut reported) = ([Lap::default(); 3], Instant::now());
    while laps.iter().any(|lap| lap.solved.is_none()) {
        for (search, lap) in searches.iter_mut().zip(&mut laps).filter(|(_, lap)| lap.solved.is_none()) {
            link.cancel.check()?;
            let (start, mut has_more) = (Instant::now(), true);
            while has_more && start.elapsed() < TURN {
                has_more = search.advance(STEPS_PER_SLICE);
            }
            let time = lap.time + start.elapsed();
            *lap =
                Lap { stats: search.stats(), time, solved: (!has_more).then(|| search.solution().is_some()) };
        }
        if reported.elapsed() >= PROGRESS_INTERVAL {
            reported = Instant::now();
            link.send(laps)?;
        }
    }
    link.send(laps)
}

impl Comparison {
    pub fn start(view: &ViewContext) -> Self {
        let clues = view.game.clues();
        Self { job: Some(Job::stream(view.wake, move |link| race(&clues, link))), laps: [Lap::default(); 3] }
    }

    fn outcome(&self, lap: &Lap) -> String {
        match lap.solved {
            Some(true) => "solved",
            Some(false) => "no solution",
            None if self.is_busy() => "searching…",
            None => "stopped",
        }
        .to_owned()
    }
}

impl Panel for Comparison {
    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        while let Some(laps) = self.job.as_mut().and_then(|job| view.collect(job)) {
            self.laps = laps;
        }
        self.job.take_if(|job| !job.is_running());
    }

    /// Stopping keeps the figures in view.
    fn intercept(&mut self, command: &Command, _: &mut ViewContext) -> bool {
        matches!(command, Command::Escape) && self.job.take().is_some()
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn wants_room(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, "The methods compared");
        let plain = |text: String| RichText::new(text).size(11.5);
        row(ui, "", METHODS.map(|method| RichText::new(method_name(method)).font(strong(11.5))));
        row(ui, "Result", self.laps.map(|lap| plain(self.outcome(&lap))));
        row(ui, "Time", self.laps.map(|lap| plain(duration(lap.time))));
        row(ui, "Singles", self.laps.map(|lap| plain(short(lap.stats.singles))));
        row(ui, "Guesses", self.laps.map(|lap| plain(short(lap.stats.guesses))));
        row(ui, "Backtracks", self.laps.map(|lap| plain(short(lap.stats.backtracks))));
        widgets::faint(ui, "Each runs to its first solution. Watch one:");
        if let Some(method) = widgets::button_row(ui, METHODS.map(|method| (method_name(method), method))) {
            view.settings.method = method;
            view.ask(Command::Open(PanelKind::Solve));
        }
    }
}

/// A count that fits a narrow column.
fn short(count: u64) -> String {
    if count < 1_000_000 { grouped(count) } else { format!("{:.1} M", count as f64 / 1e6) }
}

fn row(ui: &mut Ui, name: &str, cells: [RichText; 3]) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 15.0));
    let mut put = |text: RichText, right_edge: f32, layout: Layout| {
        let place = rect.with_max_x(rect.left() + rect.width() * right_edge);
        ui.new_child(egui::UiBuilder::new().max_rect(place).layout(layout)).add(Label::new(text).extend());
    };
    put(RichText::new(name).size(11.5).weak(), 1.0, Layout::left_to_right(Align::Center));
    for (text, right_edge) in cells.into_iter().zip([0.44, 0.69, 1.0]) {
        put(text, right_edge, Layout::right_to_left(Align::Center));
    }
}
