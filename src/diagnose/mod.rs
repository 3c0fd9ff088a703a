//! What is wrong with a puzzle and how to mend it.
