//! Many puzzles, in order, on all cores.
