//! How things look. Nothing here knows what a click leads to.

pub mod board;
pub mod cards;
pub mod headline;
pub mod icons;
pub mod list;
pub mod notice;
pub mod pad;
pub mod scene;
pub mod theme;
pub mod widgets;
