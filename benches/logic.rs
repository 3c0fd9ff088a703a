//! The logic benchmark.

fn main() {}
