//! Holds the parts together. Only `app` owns the game.

mod app;
mod launch;
mod layout;
mod menu;
mod pad;
mod sidebar;
mod views;

#[cfg(any(test, feature = "internals"))]
pub use app::App;
pub use launch::launch;
