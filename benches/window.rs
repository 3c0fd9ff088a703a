//! How the window responds: the CPU cost of a frame during the replay (layout and tessellation, without
//! the GPU), and how soon a search heeds Stop.

mod common;
#[path = "common/screen.rs"]
mod screen;

use common::puzzles::{IMPOSSIBLE, INKALA};
use common::time_to_stop;
use egui::{Event, Key, Modifiers, vec2};
use ninefold::internals::board::Rules;
use ninefold::internals::search::{self, Method};
use screen::{Screen, press};
use std::time::Duration;

const STOP_BUDGET: Duration = Duration::from_millis(50);
const BUDGET: Duration = Duration::from_micros(1400);
const FRAMES: usize = 2000;

/// The median and the 99th percentile.
fn measure(screen: &mut Screen) -> (Duration, Duration) {
    let mut times: Vec<Duration> = (0..FRAMES).map(|_| screen.frame(Vec::new())).collect();
    times.sort();
    (times[FRAMES / 2], times[FRAMES * 99 / 100])
}

fn main() {
    frames();
    stops();
}

fn stops() {
    println!("\nmethod        worst stop µs  budget/stop");
    let Ok(puzzle) = IMPOSSIBLE.parse::<ninefold::Grid>().map(Into::into) else { return };
    for method in [Method::Singles, Method::Backtracking, Method::Likeliest] {
        let stop_once = |_| {
            time_to_stop(Duration::from_millis(5), |cancel| {
                search::run(method, Rules::classic(), &puzzle, cancel)
            })
        };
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
    println!("window      candidates  still µs  replay µs  p99 µs  replay/still  budget/replay");
    for (width, height, candidates) in [(980, 720, false), (980, 720, true), (3840, 2160, true)] {
        let mut screen = Screen::new(vec2(width as f32, height as f32), None);
        screen.app.view().settings.replay_candidates = candidates;
        screen.frame(vec![Event::Paste(INKALA.to_owned())]);
        let (still, _) = measure(&mut screen);
        screen.frame(vec![press(Key::Enter, Modifiers::NONE)]);
        std::thread::sleep(Duration::from_millis(200));
        let (median, p99) = measure(&mut screen);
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
