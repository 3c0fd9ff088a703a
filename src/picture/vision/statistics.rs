//! Odds and middles.

/// 0 if there are no values.
pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

/// The probability that these log-odds mean.
pub fn probability(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// The probabilities of classes that exclude each other, from a network's scores for them. None is quite 0.
pub fn shares(scores: &[f32]) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights = || scores.iter().map(|score| (score - highest).exp().max(1e-12));
    let total: f32 = weights().sum();
    weights().map(|weight| weight / total).collect()
}

/// Where the highest value is.
pub fn highest(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or_default()
}
