//! Work on another thread, reporting back over a channel.
//!
//! Each job has a channel of its own. Dropping the job cancels the work and closes the channel, so a
//! late reply has nowhere to land.

use crate::cancel::{Cancel, Cancelled};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

/// Tells the thread that started a job that there is something to collect.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// The work panicked, or its thread could not start.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("Something went wrong inside Ninefold ({0}). Your board is unchanged.")]
pub struct Crash(String);

/// The worker's end of a job.
pub struct Reporter<R> {
    pub cancel: Cancel,
    replies: Sender<Result<R, Crash>>,
    wake: Waker,
}

/// The starter's end of a job. No method of it waits.
pub struct Job<R> {
    cancel: Cancel,
    replies: Receiver<Result<R, Crash>>,
    running: bool,
}

impl<R> Reporter<R> {
    pub fn send(&self, reply: R) -> Result<(), Cancelled> {
        self.replies.send(Ok(reply)).map_err(|_| Cancelled)?;
        (self.wake)();
        Ok(())
    }
}

impl<R: Send + 'static> Job<R> {
    /// Starts work that may reply many times.
    pub fn stream(
        wake: &Waker,
        work: impl FnOnce(&Reporter<R>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Self {
        let (sender, mut replies) = channel();
        let cancel = Cancel::default();
        let reporter = Reporter { cancel: cancel.clone(), replies: sender, wake: Arc::clone(wake) };
        let spawned = std::thread::Builder::new().name("worker".to_owned()).spawn(move || {
            if let Err(crash) = guarded(|| work(&reporter)) {
                let _ = reporter.replies.send(Err(crash));
            }
            // Closing first lets the woken thread see that the job is over.
            drop(reporter.replies);
            (reporter.wake)();
        });
        if let Err(error) = spawned {
            let sender;
            (sender, replies) = channel();
            let _ = sender.send(Err(Crash(error.to_string())));
            wake();
        }
        Self { cancel, replies, running: true }
    }

    /// Starts work that replies once.
    pub fn once(wake: &Waker, work: impl FnOnce(&Cancel) -> Result<R, Cancelled> + Send + 'static) -> Self {
        Self::stream(wake, |reporter| reporter.send(work(&reporter.cancel)?))
    }
}

impl<R> Job<R> {
    /// The next reply, if one has arrived.
    pub fn poll(&mut self) -> Option<Result<R, Crash>> {
        let reply = self.replies.try_recv();
        self.running = !matches!(reply, Err(TryRecvError::Disconnected));
        reply.ok()
    }

    /// Asks the work to stop, and goes on listening for what it made of that.
    pub fn ask_to_stop(&self) {
        self.cancel.raise();
    }

    /// True until the work has ended and every reply has been collected.
    pub fn is_running(&self) -> bool {
        self.running
    }
}

impl<R> Drop for Job<R> {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}

/// Does `work` on this thread, and lives through its panic.
pub fn guarded<R>(work: impl FnOnce() -> R) -> Result<R, Crash> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| Crash(panic_text(panic.as_ref())))
}

/// The message that a panic carried.
pub fn panic_text(panic: &(dyn Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(|text| (*text).to_owned());
    literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_else(|| "no message".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;
    use crate::search::{self, Method};
    use crate::testing::{IMPOSSIBLE, grid};

    /// A waker, and a channel that hears each wake.
    fn alarm() -> (Waker, Receiver<()>) {
        let (ring, rings) = channel();
        (Arc::new(move || ring.send(()).unwrap_or(())), rings)
    }

    fn collect<R>(mut job: Job<R>, rings: &Receiver<()>) -> Vec<Result<R, Crash>> {
        let mut replies = Vec::new();
        while job.is_running() {
            rings.recv().unwrap();
            replies.extend(std::iter::from_fn(|| job.poll()));
        }
        replies
    }

    #[test]
    fn replies_arrive_in_order_and_wake_the_starter() {
        let (wake, rings) = alarm();
        let job = Job::stream(&wake, |reporter| (1..=3).try_for_each(|reply| reporter.send(reply)));
        assert_eq!(collect(job, &rings), [Ok(1), Ok(2), Ok(3)]);
    }

    #[test]
    fn a_panic_becomes_a_message() {
        let (wake, rings) = alarm();
        let job = Job::<()>::once(&wake, |_| panic!("out of {}", "luck"));
        assert_eq!(collect(job, &rings), [Err(Crash("out of luck".to_owned()))]);
    }

    #[test]
    fn dropping_a_job_stops_an_endless_search_and_refuses_its_late_reply() {
        let (report, reports) = channel();
        let job = Job::stream(&alarm().0, move |reporter| {
            let stopped =
                search::run(Method::Backtracking, Rules::classic(), &grid(IMPOSSIBLE), &reporter.cancel)
                    .err();
            while reporter.send(()).is_ok() {}
            report.send(stopped).map_err(|_| Cancelled)
        });
        drop(job);
        assert_eq!(reports.recv(), Ok(Some(Cancelled)));
    }
}
