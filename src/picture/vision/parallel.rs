//! Work on every core, in the networks' own pool of threads.
//!
//! Not in rayon's global pool: a program may wait for pictures on every thread of that.

use rayon::prelude::*;

pub fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    rten::thread_pool().run(|| items.par_iter().map(&work).collect())
}

/// `work` gets each row's number and its bytes.
pub fn fill_rows(bytes: &mut [u8], row_length: usize, work: impl Fn(usize, &mut [u8]) + Sync) {
    rten::thread_pool()
        .run(|| bytes.par_chunks_mut(row_length).enumerate().for_each(|(y, row)| work(y, row)));
}
