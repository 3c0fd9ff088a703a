//! How the window responds: the CPU cost of a frame during the replay (layout and tessellation, without
//! the GPU), and how soon a search heeds Stop.

mod common;

use common::puzzles::{IMPOSSIBLE, INKALA};
use common::time_to_stop;
use egui::{Context, Event, Key, Modifiers, RawInput, Rect, vec2};
use ninefold::internals::gui::App;
use ninefold::internals::search::{self, Method};
use std::hint::black_box;
use std::time::{Duration, Instant};

const STOP_BUDGET: Duration = Duration::from_millis(50);
const BUDGET: Duration = Duration::from_micros(1400);
const FRAMES: usize = 2000;
/// Small enough that all the frames fall within one replay.
const SECONDS_PER_FRAME: f64 = 0.001;

struct Screen {
    ctx: Context,
    app: App,
    size: egui::Vec2,
    time: f64,
}

impl Screen {
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.time += SECONDS_PER_FRAME;
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, self.size / self.ctx.zoom_factor()));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.update();
            self.app.show(ui);
        });
        black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.textures_delta.clear();
        start.elapsed()
    }

    /// The median and the 99th percentile.
    fn measure(&mut self) -> (Duration, Duration) {
        let mut times: Vec<Duration> = (0..FRAMES).map(|_| self.frame(Vec::new())).collect();
        times.sort();
        (times[FRAMES / 2], times[FRAMES * 99 / 100])
    }
}

fn main() {
    frames();
    stops();
}

fn stops() {
    println!("\nmethod        worst stop µs  budget/stop");
    let Ok(puzzle) = IMPOSSIBLE.parse() else { return };
    for method in [Method::Singles, Method::Backtracking, Method::Likeliest] {
        let stop_once =
            |_| time_to_stop(Duration::from_millis(5), |cancel| search::run(method, &puzzle, cancel));
        let worst = (0..50).map(stop_once).max().unwrap_or_default();
        println!(
            "{:<13} {:>13} {:>12.0}",
            format!("{method:?}"),
            worst.as_micros(),
            STOP_BUDGET.div_duration_f64(worst)
        );
    }
}

fn frames() {
    let enter = Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    println!("window      candidates  still µs  replay µs  p99 µs  replay/still  budget/replay");
    for (width, height, candidates) in [(980, 720, false), (980, 720, true), (3840, 2160, true)] {
        let ctx = Context::default();
        let mut app = App::new(&ctx, None);
        app.view().settings.replay_candidates = candidates;
        let mut screen = Screen { ctx, app, size: vec2(width as f32, height as f32), time: 0.0 };
        screen.frame(vec![Event::Paste(INKALA.to_owned())]);
        let (still, _) = screen.measure();
        screen.frame(vec![enter.clone()]);
        std::thread::sleep(Duration::from_millis(200));
        let (median, p99) = screen.measure();
        assert!(screen.app.is_busy(), "the replay ended before the measurement did");
        println!(
            "{width:>4}×{height:<6} {candidates:<11} {:>8} {:>10} {:>7} {:>13.2} {:>14.1}",
            still.as_micros(),
            median.as_micros(),
            p99.as_micros(),
            median.div_duration_f64(still),
            BUDGET.div_duration_f64(median),
        );
    }
}
