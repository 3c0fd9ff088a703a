//! The `--threads` option.

use std::num::NonZeroUsize;

/// More threads than this only use memory.
const MOST_THREADS: usize = 1024;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let wanted = self.threads.or_else(|| std::thread::available_parallelism().ok());
        wanted.map_or(1, NonZeroUsize::get).min(MOST_THREADS)
    }
}
