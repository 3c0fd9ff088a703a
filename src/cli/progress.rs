//! A bar on standard error, once a run has proved long.

use crate::english;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

/// A run that ends sooner shows no progress bar.
const QUIET_TIME: Duration = Duration::from_millis(500);

/// Dropping it clears it.
pub struct Progress {
    /// Hidden at first, so that it knows the pace by the time it shows.
    bar: Option<ProgressBar>,
    items: u64,
}

impl Progress {
    pub fn new(total_bytes: Option<u64>) -> Self {
        // Input of unknown size may be someone typing, or watching answers arrive.
        let interactive = total_bytes.is_none() && (io::stdin().is_terminal() || io::stdout().is_terminal());
        let template = match total_bytes {
            Some(_) => "{wide_bar} {percent:>3}%  {msg}, {eta} left",
            None => "{spinner} {msg}",
        };
        let bar = (io::stderr().is_terminal() && !interactive).then(|| {
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::with_draw_target(total_bytes, ProgressDrawTarget::hidden()).with_style(style)
        });
        Self { bar, items: 0 }
    }

    pub fn advance(&mut self, items: usize, bytes_read: u64) {
        self.items += items as u64;
        if let Some(bar) = &self.bar {
            bar.set_position(bytes_read);
            bar.set_message(english::counted(self.items, "puzzle", "puzzles"));
            if bar.is_hidden() && bar.elapsed() >= QUIET_TIME {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
        }
    }

    pub fn clear(&mut self) {
        self.bar = None;
    }

    /// Writes to standard output and to standard error, around the bar.
    pub fn print(&self, out: &[u8], messages: &str) -> io::Result<()> {
        let print = || {
            let mut stdout = io::stdout().lock();
            stdout.write_all(out)?;
            stdout.flush()?;
            let _ = io::stderr().write_all(messages.as_bytes());
            Ok(())
        };
        match &self.bar {
            Some(bar) if !messages.is_empty() || io::stdout().is_terminal() => bar.suspend(print),
            _ => print(),
        }
    }
}
