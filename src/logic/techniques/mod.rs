//! One file to a technique: how to find it, word it and draw it.

pub mod als_xy_wing;
pub mod als_xz;
pub mod bug;
pub mod chain;
pub mod crossover;
pub mod fish;
pub mod forcing;
pub mod grouped_chain;
pub mod hidden_group;
pub mod hidden_rectangle;
pub mod hidden_single;
pub mod hidden_subset;
pub mod killer;
pub mod leftovers;
pub mod locked;
pub mod naked_single;
pub mod naked_subset;
pub mod simple_colouring;
pub mod sue_de_coq;
pub mod turbot;
pub mod unique_rectangle;
pub mod w_wing;
pub mod wing;
