//! A recorded search, and a position in it that moves with time.

use crate::board::{CellSet, Grid};
use crate::search::{Event, STEPS_PER_SLICE, Search, Stats};
use std::time::Duration;

/// A recording holds at most this many frames, 24 MiB, however long the search.
const MOST_FRAMES: usize = 1 << 16;
/// The opening is never thinned, because that is what people step through.
const EXACT_STEPS: u64 = 1 << 14;

/// The whole replay at the automatic pace, leaving room for a slow last frame within three seconds.
const AUTOMATIC_SECONDS: f64 = 2.7;
/// The automatic pace for a short search, in steps a second.
const AUTOMATIC_LEAST_RATE: f64 = 30.0;

/// The board after one step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub step: u64,
    /// None before the first step.
    pub event: Option<Event>,
    pub grid: Grid,
    pub guesses: CellSet,
    pub stats: Stats,
}

/// Every step of a short search, or the opening and an even sample of a long one.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Never empty.
    frames: Vec<Frame>,
    /// A power of two: past the opening, one step in this many is kept.
    stride: u64,
    steps: u64,
    last_event: Option<Event>,
}

impl Recording {
    pub fn new(puzzle: &Grid) -> Self {
        let start =
            Frame { step: 0, event: None, grid: *puzzle, guesses: CellSet::EMPTY, stats: Stats::default() };
        Self { frames: vec![start], stride: 1, steps: 0, last_event: None }
    }

    /// Records a short stretch of `search`, and says whether there is more.
    pub fn record_slice(&mut self, search: &mut dyn Search) -> bool {
        for _ in 0..STEPS_PER_SLICE {
            let Some(event) = search.next() else {
                if self.frames.last().is_some_and(|last| last.step < self.steps) {
                    self.frames.push(self.latest(search));
                }
                return false;
            };
            self.steps += 1;
            self.last_event = Some(event);
            if self.steps & (self.stride - 1) == 0 {
                self.keep(self.latest(search));
            }
        }
        true
    }

    /// Where the recorded search stands now.
    pub fn latest(&self, search: &dyn Search) -> Frame {
        Frame {
            step: self.steps,
            event: self.last_event,
            grid: search.grid(),
            guesses: search.guesses(),
            stats: search.stats(),
        }
    }

    fn keep(&mut self, frame: Frame) {
        self.frames.push(frame);
        if self.frames.len() == MOST_FRAMES {
            self.stride *= 2;
            self.frames.retain(|frame| frame.step <= EXACT_STEPS || frame.step.is_multiple_of(self.stride));
        }
    }
}

/// How fast a replay plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// Whatever finishes within three seconds.
    #[default]
    Automatic,
    StepsPerSecond(u32),
}

#[derive(Clone, Debug)]
pub struct Replay {
    recording: Recording,
    /// In frames. The fraction carries time over to the next call.
    position: f64,
    playing: bool,
}

impl Replay {
    pub fn new(recording: Recording) -> Self {
        let playing = recording.frames.len() > 1;
        Self { recording, position: 0.0, playing }
    }

    pub fn frame(&self) -> &Frame {
        &self.recording.frames[self.index()]
    }

    pub fn index(&self) -> usize {
        self.position as usize
    }

    pub fn last_index(&self) -> usize {
        self.recording.frames.len() - 1
    }

    pub fn total_steps(&self) -> u64 {
        self.recording.steps
    }

    /// Whether steps were left out just before this frame.
    pub fn is_sampled_here(&self) -> bool {
        self.recording.stride > 1 && self.frame().step > EXACT_STEPS
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_at_end(&self) -> bool {
        self.index() == self.last_index()
    }

    /// Plays, from the start if it had ended.
    pub fn play(&mut self) {
        if self.is_at_end() {
            self.position = 0.0;
        }
        self.playing = true;
    }

    /// Goes to a frame and pauses there.
    pub fn seek(&mut self, index: usize) {
        self.position = index.min(self.last_index()) as f64;
        self.playing = false;
    }

    pub fn advance(&mut self, elapsed: Duration, pace: Pace) {
        if !self.playing {
            return;
        }
        let end = self.last_index() as f64;
        let rate = match pace {
            Pace::Automatic => (end / AUTOMATIC_SECONDS).max(AUTOMATIC_LEAST_RATE),
            Pace::StepsPerSecond(rate) => f64::from(rate),
        };
        self.position = (self.position + rate * elapsed.as_secs_f64()).min(end);
        self.playing = !self.is_at_end();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;
    use crate::search::Method;
    use crate::testing::{ANTI_BRUTE_FORCE, EASY, INKALA, grid};

    fn replay(method: Method, puzzle: &str) -> Replay {
        let (mut search, mut recording) =
            (method.start(Rules::classic(), &grid(puzzle)), Recording::new(&grid(puzzle)));
        while recording.record_slice(search.as_mut()) {}
        Replay::new(recording)
    }

    #[test]
    fn a_replay_holds_the_real_search_step_for_step() {
        let recorded =
            replay(Method::Singles, INKALA).recording.frames.into_iter().filter_map(|frame| frame.event);
        assert!(recorded.eq(Method::Singles.start(Rules::classic(), &grid(INKALA))));
    }

    #[test]
    fn the_automatic_pace_ends_on_the_solution_within_three_seconds() {
        for (method, puzzle) in [(Method::Singles, EASY), (Method::Backtracking, INKALA)] {
            let mut replay = replay(method, puzzle);
            replay.advance(Duration::from_secs(1), Pace::Automatic);
            assert!(replay.is_playing() && replay.index() > 0);
            replay.advance(Duration::from_millis(1900), Pace::Automatic);
            assert!(!replay.is_playing());
            assert!(Rules::classic().is_solution(&replay.frame().grid, &grid(puzzle)));
            assert_eq!(replay.frame().step, replay.total_steps());
        }
    }

    #[test]
    fn a_slow_pace_adds_up_short_frames_and_a_pause_holds() {
        let mut replay = replay(Method::Singles, EASY);
        (0..9).for_each(|_| replay.advance(Duration::from_millis(250), Pace::StepsPerSecond(1)));
        assert_eq!(replay.index(), 2);
        replay.seek(7);
        replay.advance(Duration::from_secs(60), Pace::Automatic);
        assert_eq!(replay.index(), 7);
    }

    #[test]
    fn a_long_search_is_thinned_to_a_bounded_recording_with_its_opening_whole() {
        let puzzle = grid(ANTI_BRUTE_FORCE);
        let (mut search, mut recording) =
            (Method::Backtracking.start(Rules::classic(), &puzzle), Recording::new(&puzzle));
        while recording.steps < 2_000_000 {
            assert!(recording.record_slice(search.as_mut()));
        }
        assert!(recording.frames.capacity() * size_of::<Frame>() <= 24 << 20);
        assert!((0..EXACT_STEPS).all(|step| recording.frames[step as usize].step == step));
        assert!(recording.frames.last().unwrap().step > 1_990_000);
    }
}
