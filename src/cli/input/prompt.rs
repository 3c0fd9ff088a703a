//! Asks for a puzzle row by row.

use crate::format::{self, Entry};
use std::io::{self, BufRead, Write};

pub fn ask(input: impl BufRead, mut screen: impl Write) -> Entry {
    let mut rows = String::new();
    let mut lines = input.lines();
    while rows.len() < 81 {
        write!(screen, "Row {}: ", rows.len() / 9 + 1)?;
        let line = lines.next().ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))??;
        if line.len() == 9 {
            rows += &line;
        }
    }
    format::read(rows.as_bytes()).next().unwrap_or_else(|| Err(io::Error::other("no puzzle").into()))
}
