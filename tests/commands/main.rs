//! The commands, run from outside as a user would.

mod explaining;
mod formats;
mod kinds;
#[cfg(feature = "pictures")]
mod pictures;
#[path = "../../src/testing/puzzles.rs"]
mod puzzles;
mod setting;
mod solving;
mod usage;
mod workbooks;

use puzzles::*;
use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

#[derive(Debug, PartialEq, Eq)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }
}

/// With no display, and pipes for all three streams.
fn command(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

/// Gives `input` on standard input.
fn ninefold(arguments: &[impl AsRef<OsStr>], input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(arguments), input)
}

/// The puzzle in most of `tests/samples/`.
const IN_SAMPLES: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A position as a line of HoDoKu's library, where `+` marks an entry.
fn hodoku_line(digits: &str, deleted: &str) -> String {
    format!(":0000:x:{digits}:{deleted}::")
}
