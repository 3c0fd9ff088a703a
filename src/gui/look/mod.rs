//! How things look. Nothing here knows what a click leads to.

pub mod board;
pub mod list;
pub mod notice;
pub mod scene;
pub mod theme;
pub mod widgets;
