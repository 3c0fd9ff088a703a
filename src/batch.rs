//! Many puzzles, in order, on all cores.

use crate::board::{ClassicGrid, ClassicVerdict, Grid, Puzzle, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::format::{Format, Item};
use crate::{engine, search};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

/// Enough puzzles to keep the engine's lanes full, few enough to share a list between cores.
const PUZZLES_PER_TASK: usize = 256;
/// Long enough to make the locks and writes free, short enough for threads to finish together.
const TIME_PER_CHUNK: Duration = Duration::from_millis(8);
/// How many finished chunks may wait behind a slow one, which bounds the memory used.
const MOST_CHUNKS_WAITING: usize = 64;

/// A verdict in the room that a list of millions has for it.
#[derive(Clone, Debug)]
pub enum CompactVerdict {
    Classic(ClassicVerdict),
    Other(Box<Verdict>),
}

impl CompactVerdict {
    pub fn get(&self) -> Verdict {
        match self {
            Self::Classic(verdict) => (*verdict).into(),
            Self::Other(verdict) => **verdict,
        }
    }
}

/// A verdict for each item, and none for a damaged one, using all cores.
pub fn verdicts(items: &[Item], cancel: &Cancel) -> Result<Vec<Option<CompactVerdict>>, Cancelled> {
    let puzzles = || items.iter().flatten();
    let classic: Vec<ClassicGrid> = puzzles().filter_map(|puzzle| puzzle.as_classic().copied()).collect();
    let classic: Vec<_> =
        classic.par_chunks(PUZZLES_PER_TASK).flat_map_iter(engine::classic::verdicts).collect();
    let others: Vec<_> = puzzles().filter(|puzzle| puzzle.as_classic().is_none()).collect();
    let others =
        others.par_iter().with_max_len(1).map(|other| engine::verdict(&other.puzzle(), cancel).map(Box::new));
    let (mut classic, mut others) = (classic.into_iter(), others.collect::<Result<Vec<_>, _>>()?.into_iter());
    let verdict = |item: &Item| match item.as_ref().ok()?.as_classic() {
        Some(_) => classic.next().map(CompactVerdict::Classic),
        None => others.next().map(CompactVerdict::Other),
    };
    Ok(items.iter().map(verdict).collect())
}

/// Appends the line that `ninefold solve` prints for `puzzle`.
pub fn write_verdict_line(puzzle: &Puzzle, verdict: &Verdict, out: &mut Vec<u8>) {
    Format::Line.write_grid(&puzzle.rules, &board_to_show(puzzle, verdict), out);
    if !matches!(verdict, Verdict::Unique(_)) {
        out.pop();
        out.push(b' ');
        out.extend_from_slice(verdict.id().as_bytes());
        out.push(b'\n');
    }
}

/// A solution if there is one, and otherwise the board as far as it can be taken.
pub fn board_to_show(puzzle: &Puzzle, verdict: &Verdict) -> Grid {
    match verdict {
        Verdict::Unique(solution) | Verdict::Multiple(solution) => *solution,
        Verdict::Unsolvable => search::singles_only(&puzzle.rules, &puzzle.clues),
        Verdict::Conflict => puzzle.clues,
    }
}

/// Passes a stream of any length through `work`, a chunk at a time, on up to `threads` threads.
///
/// `read` appends at most the given number of items, which never exceeds `largest_chunk`, and returns false
/// at the end. `write` gets each result as soon as all earlier ones are written; its first error ends the run.
pub fn in_order<Item, Done: Send, Error: Send>(
    threads: usize,
    largest_chunk: usize,
    mut read: impl FnMut(&mut Vec<Item>, usize) -> bool + Send,
    work: impl Fn(&[Item]) -> Done + Sync,
    mut write: impl FnMut(Done) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let pipeline = Pipeline {
        largest_chunk,
        intake: Mutex::new(Intake { read: &mut read, chunks_read: 0, ended: false }),
        work: &work,
        outlet: Mutex::new(Outlet {
            write: &mut write,
            chunks_written: 0,
            waiting: BTreeMap::new(),
            stopped: false,
            error: None,
        }),
        room: Condvar::new(),
    };
    thread::scope(|scope| pipeline.serve(scope, threads));
    lock(&pipeline.outlet).error.take().map_or(Ok(()), Err)
}

/// Each thread reads, works and writes in turn, so that a chunk stays in one core's cache.
struct Pipeline<'a, Item, Done, Error> {
    largest_chunk: usize,
    intake: Mutex<Intake<'a, Item>>,
    work: &'a (dyn Fn(&[Item]) -> Done + Sync),
    outlet: Mutex<Outlet<'a, Done, Error>>,
    room: Condvar,
}

struct Intake<'a, Item> {
    read: &'a mut (dyn FnMut(&mut Vec<Item>, usize) -> bool + Send),
    chunks_read: u64,
    ended: bool,
}

struct Outlet<'a, Done, Error> {
    write: &'a mut (dyn FnMut(Done) -> Result<(), Error> + Send),
    chunks_written: u64,
    waiting: BTreeMap<u64, Done>,
    stopped: bool,
    error: Option<Error>,
}

impl<Item, Done: Send, Error: Send> Pipeline<'_, Item, Done, Error> {
    /// A thread starts the next only once it has work itself, so a short input starts few.
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, mut threads: usize) {
        let _guard = OnPanic(|| {
            lock(&self.outlet).stopped = true;
            self.room.notify_all();
        });
        let (mut chunk, mut size) = (Vec::new(), 1);
        while let Some(number) = self.take(&mut chunk, size) {
            if let others @ 1.. = std::mem::take(&mut threads).saturating_sub(1) {
                // If the system has no more threads to give, those running do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, move || self.serve(scope, others));
            }
            let start = Instant::now();
            let done = (self.work)(&chunk);
            let fitting = TIME_PER_CHUNK.div_duration_f64(start.elapsed()) * chunk.len() as f64;
            size = (fitting as usize).clamp(1, self.largest_chunk.min(size * 4));
            if !self.deliver(number, done) {
                return;
            }
        }
    }

    /// Refills `chunk` and returns its number.
    fn take(&self, chunk: &mut Vec<Item>, size: usize) -> Option<u64> {
        chunk.clear();
        let intake = &mut *self.intake.lock().ok()?;
        intake.ended = intake.ended || !(intake.read)(chunk, size);
        intake.chunks_read += 1;
        (!intake.ended).then_some(intake.chunks_read - 1)
    }

    /// Writes whatever is due, waits for room, and returns whether to go on.
    fn deliver(&self, number: u64, done: Done) -> bool {
        let mut guard = lock(&self.outlet);
        let outlet = &mut *guard;
        outlet.waiting.insert(number, done);
        while !outlet.stopped
            && let Some(due) = outlet.waiting.remove(&outlet.chunks_written)
        {
            outlet.error = (outlet.write)(due).err();
            outlet.stopped = outlet.error.is_some();
            outlet.chunks_written += 1;
        }
        self.room.notify_all();
        let is_full =
            |outlet: &mut Outlet<_, _>| !outlet.stopped && outlet.waiting.len() >= MOST_CHUNKS_WAITING;
        self.room.wait_while(guard, is_full).is_ok_and(|outlet| !outlet.stopped)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the other threads from waiting for ever for the chunk of one that panicked.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Layout, Rules, Size};
    use crate::testing::{self, grid};
    use std::sync::atomic::{AtomicUsize, Ordering};

    fn numbers(mut range: std::ops::Range<usize>) -> impl FnMut(&mut Vec<usize>, usize) -> bool {
        move |chunk, size| {
            chunk.extend(range.by_ref().take(size));
            !chunk.is_empty()
        }
    }

    #[test]
    fn results_keep_their_order_and_reading_waits_for_a_slow_chunk() {
        let (furthest, mut written) = (AtomicUsize::new(0), Vec::new());
        let work = |chunk: &[usize]| {
            furthest.fetch_max(chunk[0], Ordering::Relaxed);
            if chunk[0] == 0 {
                thread::sleep(Duration::from_millis(50));
                assert!(furthest.load(Ordering::Relaxed) <= (MOST_CHUNKS_WAITING + 4) * 10);
            }
            chunk.to_vec()
        };
        let write = |done| {
            written.extend(done);
            Ok::<(), ()>(())
        };
        assert_eq!(in_order(4, 10, numbers(0..20_000), work, write), Ok(()));
        assert!(written.into_iter().eq(0..20_000));
    }

    #[test]
    fn a_failed_write_ends_an_endless_stream() {
        let write = |first| if first < 500 { Ok(()) } else { Err(first) };
        assert_eq!(in_order(3, 1, numbers(0..usize::MAX), |chunk| chunk[0], write), Err(500));
    }

    #[test]
    fn a_panic_in_one_thread_ends_the_others() {
        let work = |chunk: &[usize]| assert_ne!(chunk[0], 7);
        assert!(
            std::panic::catch_unwind(|| in_order(3, 1, numbers(0..usize::MAX), work, Ok::<(), ()>)).is_err()
        );
    }

    #[test]
    fn verdicts_match_one_by_one_solving() {
        let classic = [testing::EASY, testing::TWO_SOLUTIONS, testing::UNSOLVABLE, "11", ""].map(grid);
        let small = Puzzle::empty(&Rules::new(Layout::plain(Size::SMALLEST)).unwrap());
        let puzzles: Vec<Puzzle> = classic.map(Puzzle::classic).into_iter().chain([small]).collect();
        let items: Vec<Item> =
            puzzles.iter().cycle().take(600).map(|puzzle| Ok(puzzle.clone().into())).collect();
        let cancel = Cancel::default();
        let together = verdicts(&items, &cancel).unwrap().into_iter().map(|verdict| verdict.unwrap().get());
        let alone = puzzles.iter().map(|puzzle| engine::verdict(puzzle, &cancel).unwrap());
        assert_eq!(Vec::from_iter(together), Vec::from_iter(alone).repeat(100));
    }
}
