//! How things look. Nothing here knows what a click leads to.

pub mod activity;
pub mod board;
pub mod cards;
pub mod headline;
pub mod icons;
pub mod list;
pub mod notice;
pub mod pad;
pub mod paper;
pub mod photo;
pub mod pointer;
pub mod scene;
pub mod speech;
pub mod swatch;
pub mod theme;
pub mod widgets;
