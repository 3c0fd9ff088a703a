//! One file to a technique: how to find it, word it and draw it.

pub mod fish;
pub mod hidden_single;
pub mod hidden_subset;
pub mod locked;
pub mod naked_single;
pub mod naked_subset;
