//! Reads on a thread of its own, since other people's decoders cannot be stopped and might panic.

use crate::cancel::Cancel;
use crate::picture::Refusal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(5);
/// A PDF's objects nest, and its interpreter recurses.
const STACK: usize = 32 << 20;

/// Waits for `work`, passing what it tells to `hear`. When `cancel` is raised this returns at once, and
/// the thread ends at its next look at the flag. A panic is taken for damage to the `kind` of input, its
/// likeliest cause.
pub fn run<T: Send + 'static, E: From<Refusal> + Send + 'static, News: Send + 'static>(
    kind: &'static str,
    cancel: &Cancel,
    mut hear: impl FnMut(News),
    work: impl FnOnce(&Cancel, &dyn Fn(News)) -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    let (sender, news) = mpsc::channel();
    let flag = cancel.clone();
    let job = move || work(&flag, &|told| drop(sender.send(told)));
    let thread = thread::Builder::new().stack_size(STACK).spawn(job).map_err(|_| Refusal::NoThread)?;
    loop {
        cancel.check().map_err(Refusal::from)?;
        match news.recv_timeout(POLL) {
            Ok(told) => hear(told),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return thread.join().map_err(|_| Refusal::Damaged(kind))?;
            }
        }
    }
}
