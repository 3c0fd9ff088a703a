//! Asking long work to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A flag shared between the work, which polls it, and whoever may raise it.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

/// The work was asked to stop before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub struct Cancelled;

impl Cancel {
    pub fn raise(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Fails once the flag is raised, so that work can leave with `?`.
    pub fn check(&self) -> Result<(), Cancelled> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.flag.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Does `work`, but stops it after `time`, and then gives None.
    pub fn within<T>(
        &self,
        time: Duration,
        work: impl FnOnce(&Self) -> Result<T, Cancelled>,
    ) -> Result<Option<T>, Cancelled> {
        self.check()?;
        let deadline = self.deadline.into_iter().chain([Instant::now() + time]).min();
        work(&Self { flag: self.flag.clone(), deadline }).map(Some).or_else(|_| self.check().map(|()| None))
    }
}

/// Does `work` with a flag that nobody else holds.
pub fn to_the_end<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
    work(&Cancel::default()).expect("nothing can raise the flag")
}
