//! The setting benchmark.

fn main() {}
