//! Turns `INPUT` arguments into puzzles.

use crate::format::{self, Entry};
use std::io::{self, Cursor, Read};

#[derive(clap::Args)]
pub struct Inputs {
    /// A file, - for standard input, or the puzzle itself
    #[arg(value_name = "INPUT", default_value = "-")]
    pub inputs: Vec<String>,
}

impl Inputs {
    /// The entries of all inputs, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.inputs.iter().flat_map(|input| {
            format::read(match std::fs::File::open(input) {
                _ if input == "-" => Box::new(io::stdin()) as Box<dyn Read>,
                Ok(file) => Box::new(file),
                Err(_) => Box::new(Cursor::new(input.clone())),
            })
        })
    }
}
