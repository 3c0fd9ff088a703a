//! JSON and JSON Lines, also as Python and JavaScript print them.

use super::tree;
use crate::format::error::Cause;
use crate::format::limits;
use crate::format::node::Node;
use crate::format::transcript::Reading;
use regex_lite::Captures;

pub fn opens(line: &str) -> bool {
    let mut start = line.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (start.next(), start.next()),
        (Some(b'{'), None | Some(b'"' | b'\'')) | (Some(b'['), None | Some(b'"' | b'[' | b'{'))
    )
}

/// Counts the brackets of a line, and returns whether the value ends with it.
pub fn ends(line: &str, open: &mut usize) -> Result<bool, Cause> {
    let (mut in_string, mut is_escaped) = (false, false);
    for byte in line.bytes() {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' if *open == limits::NESTING => return Err(Cause::DeepNesting),
            b'[' | b'{' => *open += 1,
            b']' | b'}' => *open = open.saturating_sub(1),
            _ => {}
        }
    }
    Ok(*open == 0 || in_string)
}

/// Whether `line` is the next of JSON Lines, and `text` one that was cut short.
pub fn is_cut_off(text: &str, line: &str) -> bool {
    let has_no_room = || !text.trim_end().ends_with(['[', ',', ':']);
    let starts_alike =
        || line.ends_with('}') && line.split_once(':').is_some_and(|(key, _)| text.starts_with(key));
    match line.as_bytes() {
        [b'{', b'"', ..] => has_no_room() || starts_alike(),
        [b'[', b'"' | b'[' | b'{', ..] => has_no_room(),
        _ => false,
    }
}

/// `None` for a literal of another language, and for a list without a puzzle, which may be some rows of one.
pub fn read(text: &str) -> Option<Vec<Reading>> {
    // Only an object needs mending: its keys keep the solution and the player's work apart.
    let has_object = text.starts_with('{') || text.contains("\":") || text.contains("':");
    let parsed =
        serde_json::from_str(text.trim_end()).or_else(|error| match has_object && error.is_syntax() {
            true => serde_json::from_str(&mended(text)).map_err(|_| error),
            false => Err(error),
        });
    match parsed {
        Ok(list @ Node::List(_)) => Some(tree::read(&list)).filter(|readings| !readings.is_empty()),
        Ok(object) => Some(tree::read(&object)),
        Err(error) if error.is_eof() && has_object => {
            Some(vec![Err(Cause::Damaged("JSON", "it ends too early".to_owned()))])
        }
        Err(_) => None,
    }
}

/// Without comments and last commas, and with Python's quotes and constants as JSON has them.
fn mended(text: &str) -> String {
    let token =
        regex!(r#""(?:[^"\\]|\\.)*"|'[^'\n]*'|//.*|,\s*[}\]]|-?\b(NaN|nan|None|Infinity|True|False)\b"#);
    let mend = |token: &Captures| match &token[0] {
        string if string.starts_with('"') => string.to_owned(),
        string if string.starts_with('\'') => {
            serde_json::Value::from(&string[1..string.len() - 1]).to_string()
        }
        comment if comment.starts_with('/') => String::new(),
        comma if comma.starts_with(',') => comma[1..].to_owned(),
        flag @ ("True" | "False") => flag.to_lowercase(),
        _ => "null".to_owned(),
    };
    token.replace_all(text, mend).into()
}
