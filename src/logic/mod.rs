//! Solving as a person does: hints, explanations and ratings. Each part uses only those above it.
//!
//! - `scale` names and rates the techniques.
//! - `sheet` holds the rules and the candidates, which are all that a technique sees, and the sums that follow.
//! - `step` keeps a pattern as data, and makes words, a `Drawing` or [`Inference`]s of it only when asked.
//! - `finding` has what the techniques share, and the `Collector` to which they offer their patterns.
//! - `techniques` finds, words and draws each pattern.
//! - `advice` tries them from the simplest up. It alone calls the engine.

mod advice;
mod finding;
mod scale;
mod sheet;
mod step;
mod techniques;
#[cfg(test)]
mod tests;

pub use advice::grouping::{Group, grouped};
pub use advice::mistakes::Mistakes;
pub use advice::practice::{Need, need_for};
pub use advice::{
    Difficulty, Ending, Explanation, Hint, all_steps, explain, explain_telling, fault, grade_up_to, hint,
    hint_for_a_digit,
};
pub use scale::{Grade, Rating, Technique};
pub use step::{Basis, Inference, Link, Nudge, Step};
