//! The links of f-puzzles, SudokuPad and Sudocle that hold a whole puzzle as JSON, compressed by lz-string.

use crate::format::error::Cause;
use crate::format::limits;
use crate::format::node::{Node, drawn};
use crate::format::transcript::Reading;
use regex_lite::Captures;

/// The keys that SudokuPad shortens.
const KEYS: [(&str, &str); 10] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("u", "underlays"),
    ("v", "value"),
    ("wp", "wayPoints"),
];

/// `link` may be just the part after its last slash. Any text that starts with `{` is compressed to `N…`.
pub fn read(link: &str) -> Option<Reading> {
    let code = regex!(r"(?:[?&]load=|(?:^|[/=])(?:fpuz(?:zles=?)?|scl|ctc))(N[0-9A-Za-z+/$ -]{20,})")
        .captures(link)?;
    Some(unpacked(&code[1]).and_then(|text| {
        let node = serde_json::from_str::<Node>(&text).or_else(|_| serde_json::from_str(&as_json(&text)));
        node.ok().as_ref().and_then(drawn::read).unwrap_or_else(|| Err(damaged()))
    }))
}

fn damaged() -> Cause {
    Cause::Damaged("link", "its code does not unpack to a puzzle, and may be cut short".to_owned())
}

/// A code can unpack to the square of its length, and the crate cannot be stopped, so the length is limited too.
fn unpacked(code: &str) -> Result<String, Cause> {
    if code.len() > limits::CODE {
        return Err(Cause::LargeCode);
    }
    // An address has two spellings of Base64's last digits, and a space where a plus was decoded.
    let code = code.replace(' ', "+").replace('-', "/").replace('$', "=");
    match lz_str::decompress_from_base64(&format!("{code}=")).ok_or_else(damaged)? {
        text if text.len() > limits::LINE => Err(Cause::LargeCode),
        text => Ok(String::from_utf16_lossy(&text)),
    }
}

/// SudokuPad leaves out most quotes, and each empty object in a list, and writes `t` and `f` for the flags.
fn as_json(text: &str) -> String {
    let mut after_opening = None;
    let token = regex!(r#"'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s'"\[\]{},:]+:?|[\[\],]"#);
    let spell = |token: &Captures| {
        let (place, token) = (token.get(0).map(|token| token.range()).unwrap_or_default(), &token[0]);
        let is_after_gap = after_opening == Some(place.start);
        after_opening = ["[", ","].contains(&token).then_some(place.end);
        match token {
            "," if is_after_gap => "{},".to_owned(),
            "]" if is_after_gap && text[..place.start].ends_with(',') => "{}]".to_owned(),
            "t" | "true" => "true".to_owned(),
            "f" | "false" => "false".to_owned(),
            "[" | "]" | "," | "null" => token.to_owned(),
            _ if token.starts_with('"') || token.parse::<serde_json::Number>().is_ok() => token.to_owned(),
            _ if token.starts_with('\'') => {
                format!(
                    "\"{}\"",
                    token[1..token.len() - 1].replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"")
                )
            }
            _ => match token.strip_suffix(':') {
                Some(key) => format!(
                    "\"{}\":",
                    KEYS.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| long)
                ),
                None => format!("\"{token}\""),
            },
        }
    };
    token.replace_all(text, spell).into()
}
