//! What a full shelf costs: the launch, opening My Puzzles, and a key's write.

#[path = "common/screen.rs"]
mod screen;

use egui::{Key, Modifiers, vec2};
use ninefold::internals::board::{Digit, Position, Puzzle, Size};
use ninefold::internals::game::{Action, Attempt};
use ninefold::internals::storage::{Resumed, Store};
use screen::{Screen, press};
use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

const RECORDS: usize = 10_000;
const RUNS: usize = 15;
const OPENING_BUDGET: Duration = Duration::from_millis(100);
const SOLUTION: &str = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

fn open(folder: &Path) -> (Store, Resumed) {
    let wake: Arc<dyn Fn() + Send + Sync> = Arc::new(|| {});
    Store::open(Some(folder.to_owned()), &wake)
}

/// Games of about 30 clues and 30 moves each, played one after another.
fn fill(folder: &Path, count: usize) -> Result<(), Box<dyn Error>> {
    let (mut store, Resumed { mut game, settings, .. }) = open(folder);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..count {
        let clues: String =
            SOLUTION.chars().map(|digit| if rng.u8(..81) < 30 { digit } else { '.' }).collect();
        game.apply(Action::Begin(Box::new(Attempt::generated(Position::new(Puzzle::classic(
            clues.parse::<ninefold::Grid>()?.into(),
        ))))));
        for (index, _) in clues.match_indices('.').take(30) {
            game.apply(Action::Select(Size::CLASSIC.cell(index)));
            game.apply(Action::Type(Digit::new(SOLUTION.as_bytes()[index] - b'0')));
        }
        store.keep(&game, &settings, 0);
        store.news();
    }
    Ok(())
}

/// To the first frame, to the whole shelf, and of the frame that opens My Puzzles.
fn launch(folder: &Path) -> [Duration; 3] {
    let start = Instant::now();
    let mut screen = Screen::new(vec2(980.0, 720.0), Some(folder.to_owned()));
    screen.frame(Vec::new());
    let first_frame = start.elapsed();
    while !screen.app.has_read_the_shelf() {
        std::thread::sleep(Duration::from_millis(5));
        screen.frame(Vec::new());
    }
    [first_frame, start.elapsed(), screen.frame(vec![press(Key::O, Modifiers::COMMAND | Modifiers::SHIFT)])]
}

/// From the key until it is on the disk, without the wait for further keys.
fn write_a_key(folder: &Path, digit: Option<Digit>) -> Duration {
    let (mut store, Resumed { mut game, settings, .. }) = open(folder);
    store.refresh();
    while !store.has_read_the_shelf() {
        std::thread::sleep(Duration::from_millis(1));
        store.news();
    }
    let record = folder.join(format!("puzzles/{:016x}.jsonl", game.attempt().id.0));
    let before = std::fs::read(&record).ok();
    let blank = game.clues().to_string().find('.').unwrap_or_default();
    game.apply(Action::Select(Size::CLASSIC.cell(blank)));
    game.apply(Action::Type(None));
    let start = Instant::now();
    game.apply(Action::Type(digit));
    store.keep(&game, &settings, 0);
    // Closing the store has it write at once. Freeing the shelf afterwards is no part of that.
    std::thread::scope(|scope| {
        scope.spawn(|| drop(store));
        while std::fs::read(&record).ok() == before {
            std::thread::yield_now();
        }
        start.elapsed()
    })
}

fn median(times: impl Iterator<Item = Duration>) -> f64 {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

fn main() -> Result<(), Box<dyn Error>> {
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?, tempfile::tempdir()?];
    let [none, one, full] = folders.each_ref().map(tempfile::TempDir::path);
    fill(one, 1)?;
    fill(full, RECORDS)?;

    let launches = Vec::from_iter((0..RUNS).map(|_| [none, full].map(launch)));
    let figure = |folder: usize, part: usize| median(launches.iter().map(|run| run[folder][part]));
    let (bare, loaded, opening) = (figure(0, 0), figure(1, 0), figure(1, 2));
    println!("first frame, without a window: {bare:.1} ms with none, {loaded:.1} ms with {RECORDS}");
    println!("shelf read in the background after {:.0} ms", figure(1, 1));
    println!(
        "My Puzzles opens in {opening:.1} ms, budget/time {:.1}",
        OPENING_BUDGET.as_secs_f64() * 1e3 / opening
    );

    let digits = Size::CLASSIC.digits().cycle().take(RUNS);
    let writes =
        Vec::from_iter(digits.map(|digit| [one, full].map(|folder| write_a_key(folder, Some(digit)))));
    let [alone, among] = [0, 1].map(|folder| median(writes.iter().map(|run| run[folder])));
    println!(
        "a key's write: {alone:.1} ms with one, {among:.1} ms with {RECORDS}, ratio {:.2}",
        among / alone
    );
    Ok(())
}
