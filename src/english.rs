//! English for lists, counts and durations, shared by everything that words a message.

use std::fmt::Display;
use std::time::Duration;

/// "1", "1 and 2", "1, 2 and 3".
pub fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// "1", "1 or 2", "1, 2 or 3".
pub fn or_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

/// Before a digit as any board spells it: "a 7", "an 11", "an F".
pub fn with_article(symbol: &str) -> String {
    let is_vowel =
        symbol == "11" || symbol.to_uppercase().starts_with(|first| "8AEFHILMNORSX".contains(first));
    format!("{} {symbol}", if is_vowel { "an" } else { "a" })
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}

/// "1,234,567".
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 guess", "1,200 guesses".
pub fn counted(number: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}

/// The text with its first letter in upper case.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "42 µs", "3.1 ms", "12.0 s".
pub fn duration(time: Duration) -> String {
    match time.as_micros() {
        micros @ 0..1000 => format!("{} µs", micros.max(1)),
        1000..999_950 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

/// The same without a unit that few people know: "0.04 ms", "3.1 ms", "12.0 s".
pub fn plain_duration(time: Duration) -> String {
    match time.as_micros() {
        micros @ 0..1000 => format!("{:.2} ms", micros.max(10) as f64 / 1e3),
        _ => duration(time),
    }
}

/// "0:07", "12:04", "1:02:03".
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// "just now", "5 min ago", "3 days ago".
pub fn ago(time: Duration) -> String {
    match time.as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ 1..60 => format!("{minutes} min ago"),
        minutes @ 60..1440 => format!("{} h ago", minutes / 60),
        minutes => format!("{} ago", counted(minutes / 1440, "day", "days")),
    }
}

/// With each control character written out, so that a name cannot command a terminal.
pub fn printable(text: impl Display) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    text.to_string().chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_counts_and_times_read_as_english() {
        assert_eq!(and_list([1]), "1");
        assert_eq!(or_list([1, 2, 3]), "1, 2 or 3");
        assert_eq!(counted(1, "guess", "guesses"), "1 guess");
        assert_eq!(counted(1_002_030, "guess", "guesses"), "1,002,030 guesses");
        assert_eq!(duration(Duration::from_micros(3140)), "3.1 ms");
        assert_eq!(plain_duration(Duration::from_micros(42)), "0.04 ms");
        assert_eq!([7, 3723].map(|seconds| clock(Duration::from_secs(seconds))), ["0:07", "1:02:03"]);
        assert_eq!(
            [59, 3600, 200_000].map(|seconds| ago(Duration::from_secs(seconds))),
            ["just now", "1 h ago", "2 days ago"]
        );
        assert_eq!(capitalized("row 4"), "Row 4");
    }
}
